#include "readers/reference/misprints.h"

#include "base/chunk.h"
#include "base/unicode.h"
#include "words/keywords.h"
#include "words/lexical.h"

enum { DOTLESS_I = 0x131, FIRST_COMBINING = 0x300, LAST_COMBINING = 0x36F };

/* TeX prints an accent before its letter, and other systems after it. */
static const struct accent {
    int32_t loose;
    int32_t combining;
    const char *next; /* the letters that it may stand before, */
    const char *last; /* and those that it may follow */
} accents[] = {
    // clang-format off
    {0x00A8, 0x308, "aeiou",    "aeiou"},  /* ¨ */
    {0x00B4, 0x301, "aeiouycz", "aeiou"},  /* ´ */
    {0x00B8, 0x327, "cs",       "cs"},     /* ¸ */
    {0x02C6, 0x302, "aeiou",    "aeiou"},  /* ˆ */
    {0x02C7, 0x30C, "cenrsz",   "cenrsz"}, /* ˇ */
    {0x02D8, 0x306, "ag",       "ag"},     /* ˘ */
    {0x02DA, 0x30A, "au",       "au"},     /* ˚ */
    {0x02DC, 0x303, "ano",      "ano"},    /* ˜ */
    {0x02DD, 0x30B, "ou",       "ou"},     /* ˝ */
    {0x20AC, 0x308, "aou",      ""},       /* €, in the fonts of some publishers */
    // clang-format on
};

static const struct accent *accent_for(int32_t code)
{
    for (size_t i = 0; i < COUNT_OF(accents); i++)
        if (accents[i].loose == code)
            return &accents[i];
    return NULL;
}

static bool is_letter_of(int32_t code, const char *letters)
{
    return code == DOTLESS_I ? is_one_of('i', letters)
                             : code > 0 && code < 0x80 && is_one_of(to_lower((char)code), letters);
}

/* `Alzheimer´s` and `O´Neill` have an apostrophe. */
static bool is_apostrophe(const struct accent *accent, struct span before, struct span after)
{
    return accent->loose == 0xB4 && ((span_at(after, 0) == 's' && !is_alpha(span_at(after, 1))) ||
                                     (is_upper(span_at(after, 0)) && is_alpha(span_last(before))));
}

/* Appends the first character, with its letter if it is an accent. Returns the size it took. */
static size_t add_character(struct buffer *out, struct span rest)
{
    const struct character first = unicode_first(rest);
    const struct span before = buffer_span(out), after = span_from(rest, first.size);
    const struct character last = unicode_last(before), next = unicode_first(after);
    const struct accent *const accent = accent_for(first.code);
    if (first.code == DOTLESS_I && next.code >= FIRST_COMBINING && next.code <= LAST_COMBINING) {
        buffer_add_byte(out, 'i');
    } else if (!accent || is_apostrophe(accent, before, after)) {
        buffer_add(out, span_head(rest, first.size));
    } else if (last.code == DOTLESS_I && is_letter_of(last.code, accent->last)) {
        out->size -= last.size;
        buffer_add_byte(out, 'i');
        unicode_add(out, accent->combining);
    } else if (is_letter_of(next.code, accent->next)) {
        unicode_add(out, next.code == DOTLESS_I ? 'i' : next.code);
        unicode_add(out, accent->combining);
        return first.size + next.size;
    } else {
        unicode_add(out, is_letter_of(last.code, accent->last) ? accent->combining : first.code);
    }
    return first.size;
}

/* The bytes CB and CC open hardly anything but accents. */
static bool may_have_accent(struct span text)
{
    for (size_t at = 0; at < text.size; at += CHUNK_BYTES) {
        const chunk bytes = chunk_at(text, at);
        if (chunk_within(bytes, 0xCB, 0xCC))
            return true;
        for (uint32_t bits = chunk_equal(bytes, '\xC2') | chunk_equal(bytes, '\xE2'); bits;
             bits &= bits - 1)
            if (accent_for(unicode_first(span_from(text, at + bits_first(bits))).code))
                return true;
    }
    return false;
}

void attach_accents(struct buffer *text, size_t from, struct buffer *scratch)
{
    struct span rest = span_from(buffer_span(text), from);
    if (!may_have_accent(rest))
        return;
    for (scratch->size = 0; rest.size;)
        rest = span_from(rest, add_character(scratch, rest));
    text->size = from;
    unicode_scrub(text, buffer_span(scratch)); /* composes them */
}

// clang-format off
static const struct pattern spaced_address = {"spaced address", PATTERN_BYTES,
    "(?: https? (?= [ ] : [ ] / ) | doi (?= [ ] \\. [ ] org ) | 10 (?= [ ] \\. [ ] \\d{4,5} [ ] / ) )"
    "(?: (?: [ ] [:/._-] )++ [ ]? [^ ]*+ )++"};

/* Only a full initial or a given name beside it tells `B ARR` from the `Y ABE` of other styles. */
#define SPLIT_WORD "\\p{Lu} [ ] (?! AND \\b ) \\p{Lu}++"
#define SPLIT_NAME \
    "(?: \\p{Lu}{2,}+ [ ]? - )?" SPLIT_WORD \
    "(?: [ ]" SPLIT_WORD "| [ ]? [-’] [ ]? (?:" SPLIT_WORD "| \\p{Lu}++ ) | [ ] (?! [A-Z] ) \\p{Lu}++ ){0,4}+"
static const struct pattern small_capitals = {"name in small capitals", 0,
    "(?<! [\\pL.] )" SPLIT_NAME "(?: [ ] \\p{Lu}{2,}+ )?"
    "  (?= [ ]? , [ ] \\p{Lu} (?: \\. | \\p{Ll} [\\pL .-]{0,24} [;:(] ) )"
    "| (?<= \\p{Lu} \\. [ ] ) (?: \\p{Lu}{2,3} [ ] ){0,2} \\K (?! A [ ] \\p{Lu}++ \\. )" SPLIT_NAME
    "  (?= [ ]? [,.(] | [ ] (?: AND | and | & ) [ ] \\p{Lu} \\. | [ ] AND $ | $ )"};
// clang-format on

/* Returns where the match ends without its blanks. With `in_name`, one stays between two words. */
static size_t drop_blanks(struct buffer *text, const struct match *match, bool in_name)
{
    size_t size = match->start, word = size;
    for (size_t at = size; at < match->end; at++) {
        const struct span before = {text->data + word, size - word};
        const bool is_blank = text->data[at] == ' ';
        const bool ends_word = is_blank && in_name && count_characters(before) > 1;
        if (!is_blank ||
            (ends_word && is_upper(text->data[at + 1]) && !is_keyword(KEYWORD_CLAN, before)))
            text->data[size++] = text->data[at];
        if (ends_word || text->data[at] == '-' ||
            span_ends((struct span){text->data, size}, SPAN("’")))
            word = size;
    }
    memmove(text->data + size, text->data + match->end, text->size - match->end);
    text->size -= match->end - size;
    return size;
}

void close_up_address(struct context *context, struct buffer *text, size_t from)
{
    struct match match;
    if (holds_text(span_from(buffer_span(text), from), SPAN(" /")) &&
        pattern_find(context->matcher, &spaced_address, buffer_span(text), from, &match))
        drop_blanks(text, &match, false);
}

/* A lone capital, a blank, and more capitals. */
static bool has_split_capitals(struct span text)
{
    enum { REACH = 5 };
    for (size_t at = 0; at < text.size; at += CHUNK_BYTES - REACH) {
        const chunk bytes = chunk_at(text, at);
        const uint32_t upper = chunk_within(bytes, 'A', 'Z') | chunk_within(bytes, 0x80, 0xFF);
        const uint32_t lower = chunk_within(bytes, 'a', 'z'), ascii = chunk_within(bytes, 'A', 'Z');
        if (upper & ~((ascii | lower) << 1) & (chunk_equal(bytes, ' ') >> 1) & (upper >> 2) &
            ~(lower >> 3))
            return true;
    }
    return false;
}

void close_up_small_capitals(struct context *context, struct buffer *text, size_t from)
{
    enum { SAMPLE_BYTES = 8, NAME_BYTES = 40 };
    const struct span sample = span_head(buffer_span(text), SAMPLE_BYTES);
    const size_t second = 1 + (span_at(sample, 1) == ' ');
    const bool opens_in_capitals =
        is_upper(span_at(sample, 0)) && !is_lower(span_at(sample, second + 1)) &&
        (is_upper(span_at(sample, second)) || !is_ascii(span_at(sample, second)));
    if (!opens_in_capitals && (span_at(sample, 1) != '.' || count_within(sample, 'a', 'z')))
        return;
    struct match match;
    from = text->size - tail_of(buffer_span(text), text->size - from + NAME_BYTES).size;
    while (has_split_capitals(span_from(buffer_span(text), from)) &&
           pattern_find(context->matcher, &small_capitals, buffer_span(text), from, &match))
        from = drop_blanks(text, &match, true);
}

struct span plain_range(struct span pages, char space[static MAX_RANGE_BYTES])
{
    const size_t first = span_count_digits(pages);
    if (span_at(pages, first) == ' ' && pages.size <= MAX_RANGE_BYTES) {
        size_t size = 0;
        for (size_t at = 0; at < pages.size; at++)
            if (pages.data[at] != ' ')
                space[size++] = pages.data[at];
        return (struct span){space, size};
    }
    const struct span last = span_from(pages, first + 1);
    if (!first || span_at(pages, first) != 'e' || !span_is_number(last) ||
        pages.size > MAX_RANGE_BYTES || last.size > first + 1 ||
        (last.size > first && last.data[0] > '2'))
        return pages;
    memcpy(space, pages.data, pages.size);
    space[first] = '-';
    return (struct span){space, pages.size};
}
