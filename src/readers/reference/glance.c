#include "readers/reference/glance.h"

#include "base/chunk.h"

enum {
    NAME_REACH = 64,       /* a name and its first mark fit in this many bytes */
    MAX_PARTICLE_SIZE = 4, /* van, der, and */
    MAX_PARTICLES = 3,
    MAX_NAME_BYTES = 40, /* on average */
    MAX_HEADING_BYTES = 40
};

bool opens_with_year(struct span text)
{
    return span_at(text, 0) == '(' &&
           is_year_number(span_slice(text, 1, 1 + span_count_digits(span_from(text, 1))));
}

/* deVries, desRoches */
static bool has_prefix(struct span word)
{
    return word.data[0] == 'd' && (is_upper(span_at(word, 2)) || is_upper(span_at(word, 3)));
}

/* After a name and its mark, a word in lower case is a short one: `Abe, van`, `Abe, ed.` But
 * `However, these` and `cells. Next` are prose. */
static bool may_follow_name(struct span head, size_t mark)
{
    const size_t next = skip_blanks(head, mark + 1);
    const struct span rest = span_from(head, next);
    const size_t letters = rest.size - span_strip(rest, "abcdefghijklmnopqrstuvwxyz", "").size;
    const bool follows_initial = is_upper(span_at(head, mark - 1));
    return follows_initial || letters <= MAX_PARTICLE_SIZE || span_at(rest, letters) != ' ' ||
           span_starts(rest, SPAN("editor"));
}

/* Where the word at `at` ends, at a blank or a mark. */
static size_t word_end(struct span text, size_t at)
{
    for (; at < text.size; at += CHUNK_BYTES) {
        const uint32_t ends = chunk_any_of(chunk_at(text, at), " ,.(;:");
        if (ends)
            return at + bits_first(ends);
    }
    return text.size;
}

/* A mark must come before any long word in lower case does. */
bool may_open_with_names(struct span text)
{
    const struct span head = span_head(text, NAME_REACH);
    if (!head.size || is_digit(head.data[0]))
        return false;
    if (head.data[0] == '(') /* the names stood on lines of their own */
        return opens_with_year(head);
    size_t particles = 0;
    for (size_t at = 0, words = 1; at < head.size; at++, words++) {
        const size_t start = at;
        at = word_end(head, at);
        const struct span word = span_slice(head, start, at);
        if (is_lower(span_at(word, 0)) && !has_prefix(word) &&
            (word.size > MAX_PARTICLE_SIZE || ++particles > MAX_PARTICLES))
            return span_equals(word, SPAN("others"));
        if (at < head.size && head.data[at] != ' ')
            return at > 0 && (start > 0 || head.data[at] != ':') && particles < words &&
                   may_follow_name(head, at);
    }
    return holds_text(head, SPAN("，"));
}

/* The digits at `at` in `10.5555/`, `arXiv:0907.5424` or `hep-th/0401001`. */
static bool is_in_identifier(struct span text, size_t at, size_t digits)
{
    enum { OLD_ARXIV_DIGITS = 7 };
    const struct span before = span_head(text, at);
    return span_ends(before, SPAN("10.")) || span_ends(before, SPAN("Xiv:")) ||
           (digits == OLD_ARXIV_DIGITS && span_last(before) == '/');
}

bool has_year_or_id(struct span text)
{
    enum { STEP = CHUNK_BYTES - (YEAR_DIGITS - 1) };
    for (size_t at = 0; at + YEAR_DIGITS <= text.size;) {
        uint32_t bits = chunk_within(chunk_at(text, at), '0', '9');
        bits &= bits >> 1;
        bits &= bits >> 2;
        if (!bits) {
            at += STEP;
            continue;
        }
        at += bits_first(bits);
        const size_t digits = span_count_digits(span_from(text, at));
        if (is_year_number(span_slice(text, at, at + digits)) || is_in_identifier(text, at, digits))
            return true;
        at += digits;
    }
    return false;
}

bool opens_in_lower_case(struct span text)
{
    size_t end = 0;
    while (is_lower(span_at(text, end)))
        end++;
    return end > 1 && span_at(text, end) == ' ';
}

bool has_spaced_slash(struct span text)
{
    const size_t slash = span_find_byte(text, '/');
    return slash != NOT_FOUND &&
           span_find(span_from(text, slash ? slash - 1 : 0), SPAN(" / ")) != NOT_FOUND;
}

bool has_dated_title(struct span text)
{
    const size_t at = span_find(text, SPAN(". ("));
    return at != NOT_FOUND && opens_with_year(span_from(text, at + 2));
}

bool is_mostly_names(struct span text)
{
    size_t lower = 0, marks = 0, capitals = 0; /* or letters beyond ASCII */
    for (size_t at = 0; at < text.size; at += CHUNK_BYTES - 1) {
        const chunk bytes = chunk_at(text, at); /* its last is the first of the next */
        lower += count_bits((chunk_equal(bytes, ' ') << 1) & chunk_within(bytes, 'a', 'z'));
        marks += count_bits((chunk_equal(bytes, ',') | chunk_equal(bytes, ';')) >> 1);
        capitals +=
            count_bits((chunk_within(bytes, 'A', 'Z') | chunk_within(bytes, 0xC0, 0xFF)) >> 1);
    }
    return marks > lower && 2 * capitals > marks && marks * MAX_NAME_BYTES > text.size;
}

bool opens_with_link(struct span text)
{
    text = span_from(text, is_one_of(span_at(text, 0), "<("));
    return span_starts_caseless(text, SPAN("doi")) || span_starts(text, SPAN("http")) ||
           span_starts(text, SPAN("10.")) || span_starts(text, SPAN("PMID"));
}

bool ends_in_midst(struct span text)
{
    return is_one_of(span_last(text), ",-&(") || span_ends(text, SPAN(" and")) ||
           span_ends(text, SPAN("–"));
}

bool is_list_heading(struct span text)
{
    if (text.size > MAX_HEADING_BYTES || is_one_of(span_last(text), ".,)0123456789"))
        return false;
    text = span_strip(text, "#0123456789. ", ": ");
    char letters[MAX_HEADING_BYTES];
    size_t size = 0;
    for (size_t at = 0; at < text.size; at++) {
        letters[size] = text.data[at];
        size += text.data[at] != ' ';
    }
    return size &&
           (lexicon_find(lexicon_hash_word((struct span){letters, size})).traits & TRAIT_HEADING);
}
