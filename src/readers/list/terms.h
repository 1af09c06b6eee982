/* Some blocks cut into terms: words, numbers and links, with the marks that stand between them.
 *
 *     Eel counting (2017), K. Orme et al.
 *     --- --------  ----   -  ---- -- --      terms
 *     ------------  ----   -------------      phrases: only blanks part their terms */
#ifndef CITEFILT_READERS_LIST_TERMS_H
#define CITEFILT_READERS_LIST_TERMS_H

#include "readers/text/surroundings.h"

/* The fitted numbers depend on the order of the tags, and of the kinds of term. */
enum tag {
    TAG_OTHER,
    TAG_TITLE,
    TAG_NAMES,
    TAG_CONTAINER,
    TAG_NUMBERS, /* a date, volume, issue and pages, with their labels */
    TAG_PAGES,   /* where they stand apart from those */
    TAG_IMPRINT,
    TAG_LINK, /* a DOI or an arXiv id; a pattern finds these, and the model those before */
    TAGS
};

enum term_kind {
    TERM_NONE,
    TERM_LOWER,
    TERM_CAPITAL,
    TERM_SHOUTED,
    TERM_INITIALS,
    TERM_CASELESS,
    TERM_CJK,
    TERM_NUMBER,
    TERM_YEAR,
    TERM_ADDRESS,
    TERM_IDENTIFIER
};

enum level { LEVEL_BLOCK, LEVEL_PHRASE, LEVEL_TERM, LEVELS };

/* How like a word of each kind a word is, or several are on average. */
struct scores {
    int8_t name, container, boilerplate, popular, affiliation;
};

struct term {
    struct span text;
    size_t block;
    uint32_t key; /* of a word, whatever its case; of a number, its count of digits */
    /* The marks on either side: a byte for the first, one for the last, and a hash of all. */
    uint32_t before, after;
    struct meaning meaning;
    uint16_t traits; /* those that the tagger is told */
    struct scores scores;
    int8_t given;      /* its score as a given name rather than a family name */
    uint8_t kind;      /* enum term_kind */
    uint8_t enclosure; /* a bit for open brackets, and one for an open quotation */
    uint8_t repeats;   /* how many other blocks have it after the same term */
    bool opens_phrase;

    uint8_t tag;     /* enum tag */
    bool opens_tag;  /* it does not go on with the value of the term before */
    bool is_outside; /* above a list or below it, as its head and menus are */
    int8_t margin;   /* by how much it is a title rather than anything else, in quarters of a nat */
};

enum { MAX_TERMS = 2048 };

struct terms {
    const struct window *window;
    size_t count;
    struct term items[MAX_TERMS];
};

/* Reads as many of the blocks as there is room for, and returns the one after those. */
size_t terms_read(struct terms *terms, struct stretch blocks);

/* The term after the block or phrase that starts with this one. */
static inline size_t terms_group_end(const struct terms *terms, size_t first, enum level level)
{
    const struct term *const items = terms->items;
    size_t end = first + (first < terms->count);
    while (end < terms->count && (level == LEVEL_PHRASE ? !items[end].opens_phrase
                                                        : items[end].block == items[first].block))
        end++;
    return end;
}

/* True only for double quotation marks, as a single one may be an apostrophe. */
bool is_quotation_mark(int32_t code);

static inline uint32_t mix(uint32_t key, uint32_t value)
{
    const uint32_t product = (key + value + 1) * UINT32_C(0x9E3779B1);
    return product ^ product >> 15;
}

#endif
