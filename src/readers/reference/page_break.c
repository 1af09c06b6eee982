#include "readers/reference/page_break.h"

#include "readers/reference/glance.h"
#include "readers/reference/running_head.h"

enum { MAX_HEAD_LINES = 2 }; /* with no blank line between */

/* True if the line stops well before the margin, as none in the midst of a reference does. */
static bool is_short(const struct candidate *open, struct span line)
{
    return 4 * count_characters(span_trim(line)) < 3 * open->widest;
}

/* `old harbours` or `harbours. Port Notes`, but not `iTides 4` or `www.example.org` */
static bool opens_mid_sentence(struct span line)
{
    const struct span word = span_strip(opening_word(span_trim(line)), "", ".,:");
    return word.size > 1 && count_within(word, 'a', 'z') == word.size;
}

/* A head has no list marker, and neither goes on with a sentence nor ends one. */
static bool has_shape_of_head(struct span line)
{
    const struct span text = span_trim(line);
    return text.size <= MAX_WRAP_COLUMNS && !opens_mid_sentence(text) &&
           (span_last(text) != '.' || span_ends(text, SPAN(" et al."))) &&
           !is_one_of(span_last(text), ",-") && !margin_of(line).marker;
}

/* With no blank line before it, a head looks much like the last line of the reference. Only in a
 * list with markers is it plain that more of the same reference follows. A lone word may be one of
 * a justified line. */
static bool may_be_unspaced_head(const struct candidate *open, struct span line)
{
    return open->margin.marker && is_short(open, line) && has_shape_of_head(line) &&
           holds(span_trim(line), ' ') &&
           (is_upper(span_trim(line).data[0]) || is_page_number(opening_word(span_trim(line)))) &&
           !holds_text(line, SPAN(". "));
}

bool page_break_may_start(struct candidate *open, struct span line)
{
    return (!line.size || is_page_number(line) || may_be_unspaced_head(open, line)) &&
           candidate_is_unfinished(open, line.size > 0);
}

struct line page_break_line(const struct page_break *held, size_t index)
{
    const size_t start = index ? held->ends[index - 1] + 1 : 0;
    return (struct line){.text = span_slice(buffer_span(&held->text), start, held->ends[index]),
                         .number = held->first_number + index};
}

bool page_break_add(struct page_break *held, const struct line *line, const struct candidate *open,
                    struct candidate *spare)
{
    if (!held->count) {
        held->text.size = held->paragraph = 0;
        held->first_number = line->number;
    }
    buffer_add(&held->text, line->text);
    held->ends[held->count++] = held->text.size;
    buffer_add_byte(&held->text, '\n');
    if (!line->text.size)
        held->paragraph = held->count;
    if (held->count > MAX_BREAK_LINES || held->count > held->paragraph + MAX_HEAD_LINES)
        return false;
    if (!line->text.size || is_page_number(line->text))
        return true;
    if (!has_shape_of_head(line->text) ||
        (held->paragraph && !held->is_single_spaced && !is_short(open, line->text)))
        return false;
    candidate_start(spare, line, margin_of(line->text));
    return !candidate_is_plain_start(spare);
}

/* The line with which the reference may go on, or 0. */
static size_t find_sequel(const struct page_break *held, struct candidate *open)
{
    const size_t last = held->count - 1;
    const struct span first = page_break_line(held, 0).text;
    if (first.size && !(held->paragraph && is_page_number(first)))
        return !held->paragraph && may_be_unspaced_head(open, first) &&
                       opens_mid_sentence(page_break_line(held, last).text)
                   ? last
                   : 0;
    if (held->paragraph >= last)
        return held->paragraph > last ? 0 : last;
    /* The page's text may follow its head directly: `Port Notes (2023) 16:21`. */
    const struct span top = page_break_line(held, held->paragraph).text;
    return held->paragraph + (is_short(open, top) && holds(span_trim(top), ' '));
}

size_t page_break_size(const struct page_break *held, struct candidate *open,
                       struct candidate *spare, enum wrapping wrapping)
{
    const size_t size = find_sequel(held, open);
    bool has_text = false;
    bool has_number = false;
    for (size_t i = 0; i < size; i++) {
        const struct span text = page_break_line(held, i).text;
        has_text |= text.size > 0;
        has_number |= is_page_number(text);
    }
    const struct line sequel = page_break_line(held, size);
    /* Else it may be a heading after the list, and the text under it. */
    const bool is_awaited = opens_mid_sentence(sequel.text) || has_number ||
                            (wrapping == WRAPPED && candidate_is_unfinished(open, true));
    if (!has_text || !is_awaited || sequel.text.size > MAX_JOINED_COLUMNS)
        return 0;
    candidate_start(spare, &sequel, margin_of(sequel.text));
    return !opens_with_link(buffer_span(&spare->text)) && candidate_resumes(open, spare, wrapping)
               ? size
               : 0;
}
