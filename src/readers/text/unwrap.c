#include "readers/text/unwrap.h"

#include "base/unicode.h"
#include "readers/text/label.h"
#include "readers/text/line_break.h"
#include "readers/text/shape.h"
#include "words/lexical.h"
#include "work/names.h"

/* Text browsers wrap at 80 columns unless told otherwise, and lynx keeps a margin. */
enum { MARGIN_WRAP = 73, FULL_WRAP = 77, SCREEN_WIDTH = 80 };

enum { MIN_LABEL_COLUMNS = 6, LONG_WORD = 14, MAX_LINES = 60, MAX_TITLE_LINES = 3 };

void unwrap_open(struct unwrapper *unwrapper, const struct paragraph *first)
{
    buffer_set(&unwrapper->text, first->text);
    unwrapper->open = *first;
    unwrapper->open.text = buffer_span(&unwrapper->text);
    if (first->widest > unwrapper->margin + 2 * LONG_WORD &&
        holds(tail_of(first->text, LONG_WORD), ' '))
        unwrapper->margin = 0;
}

static bool opens_row(struct span text)
{
    const struct label label = label_read(text);
    return label.role && is_alpha(text.data[0]) == is_ascii(text.data[0]) &&
           (label.value_at == text.size ? !starts_lower(text) : label.separator > SEPARATOR_SPACE);
}

/* After a comma, `of`, `van` or `pp.`, or inside an address, a text must go on. */
static bool breaks_off(struct span text, struct span next)
{
    const struct span word = closing_word(text);
    if (is_one_of(span_last(word), ",&"))
        return true;
    if (is_one_of(span_last(word), ":/"))
        return span_ends(word, SPAN("https:")) || span_ends(word, SPAN("http:")) ||
               span_ends(word, SPAN("doi.org/")) ||
               holds_doi(tail_of(word, SPAN("10.55555/").size));
    const trait_set traits = meaning_of_last(span_strip(word, "", ".")).traits;
    if (traits & (TRAIT_VOLUME | TRAIT_ISSUE | TRAIT_PAGES) && word.size > 2)
        return is_digit(next.data[0]);
    return traits & TRAIT_FUNCTION && word.size > 1 && count_within(word, 'a', 0xFF) == word.size;
}

/* True if the line starts in the middle of a sentence. */
static bool resumes_sentence(struct span text, struct span next)
{
    return starts_lower(next) && span_last(text) != '.' && !holds(opening_word(next), '/') &&
           !span_starts(next, SPAN("by ")) && !ends_in_address(text);
}

/* True if the first word of the next line would not have fitted on the last. */
static bool is_full(const struct unwrapper *unwrapper, const struct paragraph *next)
{
    const struct paragraph *const open = &unwrapper->open;
    const size_t needed = open->last_width + 1 + count_characters(opening_word(next->text));
    if (!next->indent && ends_in_address(open->text))
        return false;
    if (unwrapper->margin && unwrapper->margin < MARGIN_WRAP)
        return needed > unwrapper->margin && open->last_width <= unwrapper->margin + LONG_WORD;
    if (needed < MARGIN_WRAP)
        return false;
    if (open->lines > 1)
        return needed > open->widest;
    if (unwrapper->margin > SCREEN_WIDTH)
        return needed > unwrapper->margin && open->last_width <= unwrapper->margin + LONG_WORD;
    if (next->indent)
        return open->last_width <= SCREEN_WIDTH || (next->indent > open->indent && !open->is_item);
    return (open->gap || unwrapper->margin) && needed >= FULL_WRAP &&
           open->last_width <= SCREEN_WIDTH && !holds_text(open->text, SPAN(" > "));
}

/* A title may fill its last line by chance. */
static bool is_byline_under_title(const struct unwrapper *unwrapper, struct span next)
{
    if (unwrapper->open.lines > MAX_TITLE_LINES ||
        holds(tail_of(unwrapper->open.text, NARROWEST_WRAP / 2), ','))
        return false;
    const struct shape shape = shape_of(unwrapper->resources, next);
    return shape_is_names(&shape);
}

/* w3m sets a label beside the middle line of its cell. Returns its size with the padding, or 0. */
static size_t centred_label_size(const struct paragraph *open, const struct paragraph *next)
{
    if (open->indent < next->indent + MIN_LABEL_COLUMNS || open->is_item ||
        open->widest + LONG_WORD < FULL_WRAP)
        return 0;
    size_t size = 0;
    for (size_t column = next->indent; column < open->indent && size < next->text.size; column++)
        size += unicode_first(span_from(next->text, size)).size;
    const struct span label = span_head(next->text, size);
    if (size == next->text.size || span_last(label) != ' ' || next->text.data[size] == ' ')
        return 0;
    return span_last(span_trim(label)) == ':' || span_ends(label, SPAN("  ")) ||
                   span_starts(label, SPAN("dc."))
               ? size
               : 0;
}

static bool goes_on(struct unwrapper *unwrapper, const struct paragraph *next)
{
    const struct paragraph *const open = &unwrapper->open;
    const struct span text = next->text;
    if (next->is_item || next->is_heading || next->indent < open->indent)
        return false;
    const bool resumes = resumes_sentence(open->text, text);
    const bool is_promised =
        (resumes && !name_is_particle(opening_word(text))) || breaks_off(open->text, text);
    if (!is_promised && !resumes && !is_full(unwrapper, next))
        return false;
    if (opens_row(text)) /* but a reference's `doi:` is none */
        return span_last(open->text) == ',' && is_lower(text.data[0]);
    if (resumes && open->lines > 1 && open->widest > unwrapper->margin)
        unwrapper->margin = open->widest;
    return is_promised || !is_byline_under_title(unwrapper, text);
}

bool unwrap_extend(struct unwrapper *unwrapper, const struct paragraph *next)
{
    struct paragraph *const open = &unwrapper->open;
    struct buffer *const text = &unwrapper->text;
    if (!next->text.size || open->lines == MAX_LINES || next->text.size > WIDEST_WRAP_BYTES)
        return false;
    const size_t label = centred_label_size(open, next);
    if (!label && !goes_on(unwrapper, next))
        return false;
    if (label) {
        buffer_reserve(text, label);
        memmove(text->data + label, text->data, text->size);
        memcpy(text->data, next->text.data, label);
        text->size += label;
        open->indent = next->indent;
    }
    if (open->lines++ == 1)
        open->first_line_end = text->size;
    append_wrapped(unwrapper->resources->context, text, span_from(next->text, label));
    open->last_line_start = text->size - (next->text.size - label);
    open->text = buffer_span(text);
    open->last_width = next->last_width;
    open->widest = next->widest > open->widest ? next->widest : open->widest;
    return true;
}
