#include "readers/reference/stack.h"

#include "readers/reference/glance.h"
#include "readers/reference/margin.h"
#include "readers/reference/reading.h"

enum { MAX_NAME_LINE_BYTES = 48 };

/* `Abe YK`, `Abe Y. K.` or `Abe Y Jr.` */
static bool ends_with_initials(struct span line)
{
    const struct span word = span_strip(closing_word(line), "", ".");
    return word.size < line.size - 1 && word.size <= SPAN("YKL").size &&
           is_upper(span_at(word, 0)) && (!count_within(word, 'a', 'z') || span_last(line) == '.');
}

/* `Abe, Y.,`, `Abe, Y. &`, `Abe, Yuki`, `Abe YK,` */
static bool is_name_line(struct span line)
{
    if (line.size > MAX_NAME_LINE_BYTES)
        return false;
    const size_t comma = span_find_byte(line, ',');
    if (comma == NOT_FOUND)
        return span_starts(line, SPAN("et al")) || ends_with_initials(line);
    return !is_lower(span_at(line, comma + 2)) && may_open_with_names(line) &&
           !has_year_or_id(line);
}

void stack_line(struct buffer *names, struct span line)
{
    if (is_digit(span_at(line, 0))) /* the first of a numbered item: `4. 1. Abe Y.,` */
        line = span_from(line, margin_of(line).end);
    if (!is_name_line(line)) {
        names->size = 0;
    } else if (names->size <= REFERENCE_MAX_BYTES) {
        const struct span held = buffer_span(names);
        if (is_one_of(span_last(held), ",;&"))
            buffer_add_byte(names, ' ');
        else if (holds(span_head(held, MAX_NAME_LINE_BYTES), ',') &&
                 (holds(line, ',') || is_lower(line.data[0])))
            buffer_add(names, SPAN("; "));
        else
            names->size = 0;
        buffer_add(names, line);
    }
}

bool stack_goes_on(const struct buffer *names, struct span line)
{
    if (!names->size)
        return false;
    const bool has_bare_year = is_year_number(opening_word(line)) &&
                               span_last(buffer_span(names)) == '.' &&
                               ends_with_initials(buffer_span(names));
    return opens_with_year(line) || span_starts(line, SPAN(". ")) || has_bare_year;
}

void stack_prepend(const struct buffer *names, struct buffer *text)
{
    const size_t size = names->size + 1;
    buffer_reserve(text, size);
    memmove(text->data + size, text->data, text->size);
    memcpy(text->data, names->data, names->size);
    text->data[names->size] = ' ';
    text->size += size;
}
