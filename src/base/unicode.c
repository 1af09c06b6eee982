#include "base/unicode.h"

#include "base/chunk.h"

#include <utf8proc.h>

struct character unicode_decode(struct span text)
{
    /* The common lengths are worth sparing a library call. */
    const unsigned char *const p = (const unsigned char *)text.data;
    if (is_continuation(span_at(text, 1)) && p[0] >= 0xC2 && p[0] < 0xE0)
        return (struct character){(p[0] & 0x1F) << 6 | (p[1] & 0x3F), 2};
    if (is_continuation(span_at(text, 2)) && is_continuation(text.data[1]) && p[0] > 0xE0 &&
        p[0] < 0xED)
        return (struct character){(p[0] & 0x0F) << 12 | (p[1] & 0x3F) << 6 | (p[2] & 0x3F), 3};
    utf8proc_int32_t code;
    const utf8proc_ssize_t size = utf8proc_iterate(
        (const utf8proc_uint8_t *)text.data, (utf8proc_ssize_t)span_head(text, 4).size, &code);
    return size > 0 ? (struct character){code, (size_t)size} : (struct character){-1, 1};
}

struct character unicode_last(struct span text)
{
    size_t start = text.size ? text.size - 1 : 0;
    while (start > 0 && is_continuation(text.data[start]))
        start--;
    return unicode_first(span_from(text, start));
}

void unicode_add(struct buffer *out, int32_t code)
{
    utf8proc_uint8_t *const room = (utf8proc_uint8_t *)buffer_reserve(out, 4);
    out->size +=
        (size_t)utf8proc_encode_char(utf8proc_codepoint_valid(code) ? code : REPLACEMENT, room);
}

enum letter unicode_letter(int32_t code)
{
    if (code < 0x80)
        return is_upper((char)code)   ? LETTER_UPPER
               : is_lower((char)code) ? LETTER_LOWER
                                      : LETTER_NONE;
    switch (utf8proc_category(code)) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LT:
        return LETTER_UPPER;
    case UTF8PROC_CATEGORY_LL:
        return LETTER_LOWER;
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
        return LETTER_CASELESS;
    default:
        return LETTER_NONE;
    }
}

int32_t unicode_lower(int32_t code)
{
    return utf8proc_tolower(code);
}

bool has_lower_case(struct span text)
{
    for (; text.size; text = span_from(text, unicode_first(text).size))
        if (starts_lower(text))
            return true;
    return false;
}

bool unicode_is_cjk(int32_t code)
{
    return (code >= 0x3040 && code <= 0x30FF) || (code >= 0x3400 && code <= 0x9FFF) ||
           (code >= 0xAC00 && code <= 0xD7A3) || (code >= 0xF900 && code <= 0xFAFF) ||
           (code >= 0x20000 && code <= 0x3FFFF) || code == 0x3005;
}

/* Letters whose accent Unicode does not separate. */
static const char *plain_spelling(int32_t code)
{
    // clang-format off
    switch (code) {
    case 0x00E6: return "ae";
    case 0x00F0: return "d";
    case 0x00F8: return "o";
    case 0x00FE: return "th";
    case 0x0111: return "d";
    case 0x0131: return "i";
    case 0x0142: return "l";
    case 0x0153: return "oe";
    default: return NULL;
    }
    // clang-format on
}

static bool is_word_character(int32_t code)
{
    return unicode_letter(code) != LETTER_NONE || utf8proc_category(code) == UTF8PROC_CATEGORY_ND;
}

/* Han and most small Cyrillic letters, which fill texts and are worth sparing the library. */
static bool is_own_key(int32_t code)
{
    return (code >= 0x430 && code <= 0x44F && code != 0x439) || (code >= 0x4E00 && code <= 0x9FA5);
}

/* In the scripts of South and South-East Asia marks are vowels and tones, and in kana they voice a
 * consonant: दिल is not दाल, nor ガラス カラス. Elsewhere they are optional accents. */
static bool marks_are_letters(int32_t code)
{
    static const int32_t blocks[][2] = {
        {0x0780, 0x07BF},  /* Thaana */
        {0x0900, 0x109F},  /* Devanagari to Myanmar */
        {0x1700, 0x17FF},  /* Tagalog to Khmer */
        {0x1900, 0x1AAF},  /* Limbu to Tai Tham */
        {0x1B00, 0x1C4F},  /* Balinese to Lepcha */
        {0x3040, 0x30FF},  /* kana */
        {0xA800, 0xABFF},  /* Syloti Nagri to Meetei Mayek */
        {0xFF66, 0xFF9F},  /* half-width kana */
        {0x11000, 0x11FFF} /* Brahmi and its other heirs */
    };
    for (size_t i = 0; i < COUNT_OF(blocks) && code >= blocks[i][0]; i++)
        if (code <= blocks[i][1])
            return true;
    return false;
}

/* Returns whether the key now ends in a word. */
static bool fold_character(struct buffer *out, int32_t code, bool in_word)
{
    if (is_own_key(code)) {
        unicode_add(out, code);
        return true;
    }
    utf8proc_int32_t parts[20]; /* the longest decomposition has 18 */
    const utf8proc_ssize_t count =
        utf8proc_decompose_char(code, parts, COUNT_OF(parts),
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                    (marks_are_letters(code) ? 0 : UTF8PROC_STRIPMARK),
                                NULL);
    for (utf8proc_ssize_t i = 0; i < count && count <= (utf8proc_ssize_t)COUNT_OF(parts); i++) {
        const char *const spelling = plain_spelling(parts[i]);
        const bool is_word = is_word_character(parts[i]);
        if (spelling)
            buffer_add(out, span_of(spelling));
        else if (is_word || in_word)
            unicode_add(out, is_word ? parts[i] : ' ');
        in_word = is_word;
    }
    return in_word;
}

/* Folds the leading ASCII of one chunk, up to where two signs become one space, as in `Eels, pike`.
 * Returns how many bytes it used. */
static size_t fold_ascii(struct buffer *out, struct span text, bool *in_word)
{
    const chunk bytes = chunk_load_some(text.data, text.size);
    const size_t size = bits_first(chunk_outside(bytes, 0, 0x7F) | ~chunk_present(text.size));
    const uint32_t word = chunk_within(bytes, 'a', 'z') | chunk_within(bytes, 'A', 'Z') |
                          chunk_within(bytes, '0', '9');
    const uint32_t follows_word = word << 1 | *in_word;
    const uint32_t dropped = ~(word | follows_word) & chunk_present(size);
    const size_t kept = bits_first(dropped | UINT32_C(1) << size);
    chunk_store_folded(buffer_reserve(out, CHUNK_BYTES), bytes);
    out->size += kept;
    *in_word = follows_word >> kept & 1;
    return kept + bits_first(~dropped >> kept);
}

void unicode_fold(struct buffer *out, struct span text)
{
    const size_t start = out->size;
    bool in_word = false;
    while (text.size) {
        size_t size;
        if (is_ascii(text.data[0])) {
            size = fold_ascii(out, text, &in_word);
        } else {
            const struct character next = unicode_first(text);
            in_word = next.code > 0 ? fold_character(out, next.code, in_word) : in_word;
            size = next.size;
        }
        text = (struct span){text.data + size, text.size - size};
    }
    out->size -= !in_word & (out->size > start);
}
