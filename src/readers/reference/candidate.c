#include "readers/reference/candidate.h"

#include "readers/reference/glance.h"
#include "readers/reference/misprints.h"
#include "readers/text/line_break.h"

enum {
    MAX_LINES = 60,     /* after these, lone words count as lines */
    MAX_NUMBER_SIZE = 4 /* of a page, an item or a year */
};

/* The line is in the text already, from the offset `start`. */
static void note_line(struct candidate *candidate, struct span line, size_t start)
{
    buffer_add(&candidate->lines, line);
    buffer_add_byte(&candidate->lines, '\n');
    candidate->line_count++;
    candidate->last_width = count_characters(line);
    if (candidate->widest < candidate->last_width)
        candidate->widest = candidate->last_width;
    if (candidate->last_width < line.size)
        attach_accents(&candidate->text, start, &candidate->scratch);
    close_up_address(candidate->reading.tokens.context, &candidate->text, start);
    close_up_small_capitals(candidate->reading.tokens.context, &candidate->text, start);
    candidate->progress = UNREAD;
}

void candidate_start(struct candidate *candidate, const struct line *line, struct margin margin)
{
    buffer_set(&candidate->text, span_from(line->text, margin.end));
    candidate->lines.size = candidate->line_count = candidate->wordy_lines = 0;
    candidate->widest = candidate->searched = 0;
    candidate->first = *line;
    candidate->margin = margin;
    candidate->last_indent = margin.indent;
    /* A year in the margin, as in `[2004]`, is a key and dates nothing. */
    candidate->is_dated = has_year_or_id(buffer_span(&candidate->text));
    candidate->is_wrapped = candidate->is_later_part = candidate->lacks_plain_names = false;
    candidate->ends_with_names = candidate->ends_with_lone_word = candidate->has_line_per_field =
        false;
    note_line(candidate, line->text, 0);
}

bool candidate_cuts_doi(const struct candidate *candidate, struct span line)
{
    const struct span text = buffer_span(&candidate->text);
    if (!is_alnum(span_last(text)) || span_strip(line, "", ".").size <= MAX_NUMBER_SIZE ||
        holds(line, ' ') ||
        (!candidate->is_wrapped && candidate->last_width > MAX_WRAP_COLUMNS && line.data[0] != '.'))
        return false;
    return (is_lower(line.data[0]) || is_digit(line.data[0]) || line.data[0] == '.') &&
           2 * count_digits(line) > line.size && !opens_with_link(line) &&
           holds_doi(closing_word(text));
}

/* Some sites print the names, the title and the source on a line each, with no mark between:
 * `Y. Abe, S. Kato`, `Tides of the north`, `Port Notes, 3 (2019), pp. 1-9`. */
static bool ends_field(struct candidate *candidate, struct span line)
{
    const struct span text = buffer_span(&candidate->text);
    if (candidate->has_line_per_field)
        return holds_year(line) && !is_lower(line.data[0]) && !is_one_of(span_last(text), ".?,:") &&
               !candidate->is_dated;
    if (candidate->line_count > 1 || span_at(text, 1) != '.' || !is_alpha(span_last(text)) ||
        is_lower(line.data[0]) || is_one_of(span_last(opening_word(line)), ",.") ||
        !holds(line, ' '))
        return false;
    const struct reading *const reading = candidate_opening(candidate);
    const struct people *const authors = &reading->authors;
    candidate->has_line_per_field = authors->count && authors->end == reading->tokens.count &&
                                    authors->names[authors->count - 1].convention == INITIALS_FIRST;
    return candidate->has_line_per_field;
}

void candidate_extend(struct candidate *candidate, struct span line)
{
    const struct span words = span_trim(line);
    if (ends_field(candidate, words))
        buffer_add_byte(&candidate->text, '.');
    if (candidate_cuts_doi(candidate, words))
        buffer_add(&candidate->text, words);
    else
        append_wrapped(candidate->reading.tokens.context, &candidate->text, words);
    note_line(candidate, line, candidate->text.size - words.size);
    candidate->is_dated = candidate->is_dated || has_year_or_id(line);
    candidate->is_wrapped |= !opens_with_link(words);
    candidate->last_indent = (size_t)(words.data - line.data);
    candidate->ends_with_names = is_mostly_names(words);
    candidate->ends_with_lone_word = !holds(words, ' ');
    candidate->wordy_lines += !candidate->ends_with_names && !(candidate->ends_with_lone_word &&
                                                               candidate->line_count < MAX_LINES);
}

void candidate_skip_lines(struct candidate *candidate, size_t count)
{
    candidate->line_count += count;
    while (count--)
        buffer_add_byte(&candidate->lines, '\n');
}

void candidate_drop(struct candidate *candidate, size_t size)
{
    struct buffer *const text = &candidate->text;
    text->size -= size;
    memmove(text->data, text->data + size, text->size);
    buffer_set(&candidate->lines, buffer_span(text));
    buffer_add_byte(&candidate->lines, '\n');
    candidate->first.number += candidate->line_count - 1;
    candidate->line_count = 1;
    candidate->wordy_lines = candidate->searched = 0;
    candidate->is_dated = has_year_or_id(buffer_span(text));
    candidate->is_later_part = true;
    candidate->lacks_plain_names = false;
    candidate->progress = UNREAD;
}

void candidate_free(struct candidate *candidate)
{
    buffer_free(&candidate->text);
    buffer_free(&candidate->lines);
    buffer_free(&candidate->scratch);
    reading_free(&candidate->reading);
}

const struct reading *candidate_opening(struct candidate *candidate)
{
    if (candidate->progress == UNREAD) {
        reading_open(&candidate->reading, buffer_span(&candidate->text));
        candidate->progress = OPENED;
    }
    return &candidate->reading;
}

const struct reading *candidate_reading(struct candidate *candidate)
{
    candidate_opening(candidate);
    if (candidate->progress == OPENED)
        reading_finish(&candidate->reading);
    candidate->progress = DIVIDED;
    return &candidate->reading;
}

bool candidate_is_complete(struct candidate *candidate)
{
    const struct span text = buffer_span(&candidate->text);
    if (!candidate->is_dated || ends_in_midst(text))
        return false;
    const struct reading *const reading = candidate_reading(candidate);
    const struct parts *const parts = &reading->parts;
    const bool has_source =
        parts->pages.size || (parts->publisher.size && !is_alpha(span_last(text)));
    return reading->tokens.doi.size || (parts->year.size && has_source);
}
