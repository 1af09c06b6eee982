/* The words that mean something in a reference: labels, months, places, publishers and so on. */
#ifndef CITEFILT_WORDS_LEXICON_H
#define CITEFILT_WORDS_LEXICON_H

#include "base/bytes.h"
#include "base/span.h"

/* What is known about a token. A word may have several traits. */
enum trait {
    TRAIT_CAPITAL = 1 << 0, /* these three come from the text */
    TRAIT_GLUED = 1 << 1,   /* no blank stands before it */
    TRAIT_ROMAN = 1 << 2,

    TRAIT_FUNCTION = 1 << 3, /* articles, prepositions and conjunctions */
    TRAIT_ABBREVIATION = 1 << 4,
    TRAIT_RUNS_ON = 1 << 5, /* an abbreviation that ends no sentence: vs., St. */
    TRAIT_JOURNAL = 1 << 6,
    TRAIT_MEETING = 1 << 7,
    TRAIT_PUBLISHER = 1 << 8,
    TRAIT_INSTITUTION = 1 << 9,
    TRAIT_COMPANY = 1 << 10, /* a legal form, which may follow a comma */
    TRAIT_PLACE = 1 << 11,
    TRAIT_SERIES = 1 << 12,
    TRAIT_THESIS = 1 << 13,
    TRAIT_REPORT = 1 << 14,
    TRAIT_QUALIFIER = 1 << 15, /* may stand before "thesis", "report" or "edition" */
    TRAIT_PROSE = 1 << 16,     /* common in sentences and rare in titles */

    TRAIT_VOLUME = 1 << 17, /* labels of numbers */
    TRAIT_ISSUE = 1 << 18,
    TRAIT_PAGES = 1 << 19,
    TRAIT_ARTICLE = 1 << 20,
    TRAIT_PART = 1 << 21,

    TRAIT_EDITION = 1 << 22,
    TRAIT_TRANSLATOR = 1 << 23,
    TRAIT_NOTICE = 1 << 24, /* opens a notice or a remark, not a reference */

    TRAIT_DOI = 1 << 25, /* identifiers and their labels */
    TRAIT_URL = 1 << 26,
    TRAIT_ARXIV = 1 << 27,
    TRAIT_PUBMED = 1 << 28,
    TRAIT_STANDARD_NUMBER = 1 << 29,

    TRAIT_SUBJECT = 1 << 30 /* names a journal sooner than a publisher */
};

#define TRAIT_HEADING (UINT32_C(1) << 31) /* of a list of references; too large for the enum */

#define HOST_TRAITS (TRAIT_JOURNAL | TRAIT_MEETING)
#define FIRM_TRAITS (TRAIT_PUBLISHER | TRAIT_COMPANY)
#define GENRE_TRAITS (TRAIT_THESIS | TRAIT_REPORT)

typedef uint32_t trait_set;

struct meaning {
    trait_set traits;
    char symbol; /* NUL if the word's shape decides */
};

enum { LEXICON_BITS = 13, MEANING_BITS = 8 };

/* A cuckoo hash table. A slot holds more bits of the word's hash and the number of its meaning, so
 * that the whole table stays in the processor's cache. */
struct lexicon {
    uint32_t slots[1 << LEXICON_BITS];
    struct meaning meanings[1 << MEANING_BITS]; /* the first is that of unknown words */
};

/* Made from tables/lexicon.c. */
extern const struct lexicon builtin_lexicon;

/* Of a word's first sixteen bytes, with zeros after its end. It ignores the case of ASCII. */
static inline uint64_t lexicon_hash(uint64_t first, uint64_t second)
{
    const uint64_t mixed = (first | EACH_BYTE(0x20)) * UINT64_C(0x9E3779B97F4A7C15);
    return ((mixed ^ mixed >> 29) + (second | EACH_BYTE(0x20))) * UINT64_C(0xD6E8FEB86659FD93);
}

static inline uint64_t lexicon_hash_word(struct span word)
{
    if (word.size <= 8)
        return lexicon_hash(bytes_load_some(word.data, word.size), 0);
    const size_t size = word.size < 16 ? word.size : 16;
    const uint64_t hash =
        lexicon_hash(bytes_load(word.data), bytes_load(word.data + size - 8) >> 8 * (16 - size));
    return word.size == size ? hash : span_hash(span_from(word, size), hash);
}

/* The same, without a branch, for a word of fewer than sixteen bytes where sixteen may be read. */
static inline uint64_t lexicon_hash_short(const char *word, size_t size)
{
    const uint64_t part = (UINT64_C(1) << size % 8 * 8) - 1;
    const uint64_t is_long = 0 - (uint64_t)(size / 8);
    return lexicon_hash(bytes_load(word) & (part | is_long), bytes_load(word + 8) & part & is_long);
}

static inline uint32_t lexicon_check(uint64_t hash)
{
    return (uint32_t)(hash >> (32 - LEXICON_BITS)) >> MEANING_BITS;
}

static inline size_t lexicon_first_slot(uint64_t hash)
{
    return hash >> (64 - LEXICON_BITS);
}

/* A word stands in one of two slots, and each leads to the other. */
static inline size_t lexicon_other_slot(size_t slot, uint32_t check)
{
    return (slot ^ check) % (1 << LEXICON_BITS);
}

/* Looking in both slots costs less than a branch on the first. */
static inline struct meaning lexicon_search(const struct lexicon *lexicon, uint64_t hash)
{
    const uint32_t check = lexicon_check(hash);
    const size_t at = lexicon_first_slot(hash);
    const uint32_t first = lexicon->slots[at] ^ check << MEANING_BITS,
                   other = lexicon->slots[lexicon_other_slot(at, check)] ^ check << MEANING_BITS;
    const uint32_t number = first < other ? first : other;
    return lexicon->meanings[number & (0 - (uint32_t)(number < 1 << MEANING_BITS))];
}

static inline struct meaning lexicon_find(uint64_t hash)
{
    return lexicon_search(&builtin_lexicon, hash);
}

#endif
