/* From the cells of a row to a sighting. */
#include "readers/table/shape.h"

#include "base/unicode.h"
#include "readers/item/numbers.h"
#include "readers/item/stored.h"
#include "readers/tagged/dialect.h"
#include "words/lexical.h"
#include "work/names.h"

enum { LONGEST_NAME = 128 };

#define NUMBER_SLOTS                                                                               \
    (SLOT_BIT(VOLUME) | SLOT_BIT(ISSUE) | SLOT_BIT(NUMBER) | SLOT_BIT(PAGES) |                     \
     SLOT_BIT(LAST_PAGE) | SLOT_BIT(ARTICLE_NUMBER) | SLOT_BIT(PMID))

/* Whether a new name starts at `at`: after a family name, but not inside `McDonald` or `WeiMin`. */
static bool is_seam(struct span names, size_t start, size_t at)
{
    const struct span before = span_slice(names, start, at),
                      after = span_slice(names, at, at + LONGEST_NAME);
    if (before.size > LONGEST_NAME || is_continuation(after.data[0]) ||
        unicode_letter(unicode_first(after).code) != LETTER_UPPER ||
        !(unicode_letter(unicode_last(before).code) == LETTER_LOWER ||
          span_ends(before, SPAN("Jr."))))
        return false;
    size_t word = before.size;
    while (word && !is_one_of(before.data[word - 1], " -"))
        word--;
    const struct span last = span_from(before, word);
    if (!word || !holds(after, ' ') || !holds(before, ' ') || span_equals(last, SPAN("Mc")))
        return false;
    /* `Ann DeWittBo Chan` has two places, and `Ann LeeWeiMin Zheng` too. */
    const struct span next = span_head(after, span_find_byte(after, ' '));
    bool has_later_place = false;
    for (size_t i = 2; i < next.size; i++)
        has_later_place |= is_lower(next.data[i - 1]) &&
                           unicode_letter(unicode_first(span_from(next, i)).code) == LETTER_UPPER;
    return !(has_later_place && (name_is_particle(last) || span_equals(last, SPAN("Mac"))));
}

static void put_glued_names(struct item *item, enum slot slot, struct span names)
{
    size_t start = 0;
    for (size_t at = 1; at < names.size; at++)
        if (!is_lower(names.data[at]) && is_seam(names, start, at)) {
            item_put(item, slot, '\0', span_slice(names, start, at));
            start = at;
        }
    if (start)
        item_put(item, slot, '\0', span_from(names, start));
    else
        item_put_marked(item, slot, LIST_MARK, names);
}

/* DSpace parts values by `||`, OpenAlex by `|`, and Ovid by blank lines. DSpace may add
 * `::authority::600` to each. */
static struct span next_value(struct span *values)
{
    size_t size = 0;
    while (size < values->size && values->data[size] != '|' &&
           !(values->data[size] == '\n' && span_at(*values, size + 1) == '\n'))
        size++;
    const struct span value = span_head(*values, size);
    *values = span_strip(span_from(*values, value.size), "|\n", "");
    return span_head(value, span_find(value, SPAN("::")));
}

static void put_names(struct item *item, const struct header *header, enum slot slot,
                      struct span names)
{
    if (header->dialect->has_glued_names && !holds(names, ',')) {
        put_glued_names(item, slot, names);
        return;
    }
    /* Scopus has also written `Y., Abe, Yuki; H.J., Sips, Hal J.` */
    const struct span first = span_head(names, span_find_byte(names, ','));
    if (span_last(first) == '.' && span_at(first, 1) == '.' && first.size < names.size &&
        !has_lower_case(first)) {
        for (struct span name; (name = span_split(&names, SPAN(";"))).size;)
            item_put(item, slot, '\0', span_from(name, span_find_byte(name, ',') + 1));
        return;
    }
    const bool is_parted = holds(names, '|') || holds_text(names, SPAN("\n\n"));
    const bool has_lines = !is_parted && !holds(names, ';'); /* a name on each */
    if (!is_parted && !has_lines)
        item_put_marked(item, slot, LIST_MARK, names);
    while (is_parted && names.size)
        item_put(item, slot, '\0', span_strip(next_value(&names), "", " ,"));
    while (has_lines && names.size) {
        const struct span line = next_item(&names);
        item_put_marked(item, slot, LIST_MARK, span_head(line, span_find(line, SPAN("::"))));
    }
}

static void put_value(struct item *item, const struct header *header, enum slot slot,
                      struct span value)
{
    if (slot_in(slot, NAME_SLOTS)) {
        put_names(item, header, slot, value);
    } else if (slot_in(slot, NUMBER_SLOTS) ||
               (slot == SLOT_YEAR && value.size == strlen("2,004"))) {
        item_put(item, slot, '\0',
                 restored_number(item->context->matcher,
                                 span_head(value, span_find(value, SPAN("||"))), &item->scratch));
    } else if (slot_in(slot, LIST_SLOTS & ~PROSE_SLOTS)) {
        const bool holds_bars = holds(value, '|') || holds_text(value, SPAN("::"));
        while (value.size)
            item_put(item, slot, '\0',
                     holds_bars ? next_value(&value) : span_split(&value, SPAN("\n")));
    } else {
        item_put(item, slot, '\0', span_head(value, span_find(value, SPAN("||"))));
    }
}

static bool emit_own_row(struct item *item, const struct header *header, const struct cells *cells,
                         struct buffer *scratch)
{
    struct span values[FIELD_NONE + 1] = {0};
    item->scratch.size = 0;
    buffer_reserve(&item->scratch, cells->row.size); /* so that the values stay in place */
    for (size_t i = 0; i < header->column_count; i++) {
        const struct span value = cell_value(cells, header->columns[i].index, scratch);
        const size_t start = item->scratch.size;
        buffer_add(&item->scratch, value);
        values[header->columns[i].field] = span_from(buffer_span(&item->scratch), start);
    }
    const struct span all = buffer_span(&item->scratch);
    work_begin(item->context, &item->work, item->form, item->line);
    if (holds(all, '\n') || holds(all, '\t') || !stored_to_work(item->context, &item->work, values))
        return false;
    sink_take(item->sink, &item->work);
    return true;
}

void row_emit(struct item *item, const struct header *header, const struct cells *cells,
              struct buffer *scratch)
{
    if (header->is_own && emit_own_row(item, header, cells, scratch))
        return;
    struct draft *const draft = &item->draft;
    const struct column *last = NULL; /* that gave names */
    for (const struct column *column = header->columns;
         column < header->columns + header->column_count; column++) {
        const bool is_names = slot_in(column->slot, NAME_SLOTS);
        if (!draft_takes(draft, column->slot) ||
            (is_names && draft_has(draft, column->slot) && last && last->choice != column->choice))
            continue;
        const struct span value = cell_value(cells, column->index, scratch);
        if (value.size)
            put_value(item, header, column->slot, value);
        last = is_names && value.size ? column : last;
    }
    /* A spreadsheet's last row, unlike `Total,Eels near oil rigs,2019`. */
    if (span_equals_caseless(cell_text(cells, 0), SPAN("Total")) && !draft_has(draft, SLOT_DOI) &&
        !holds_year(cell_text(cells, header->year)))
        return;
    if (header->dialect->tags) {
        dialect_read_type(header->dialect->tags, draft);
        if (!draft_has(draft, SLOT_SHORT_AUTHORS))
            draft_fall_back(draft, SLOT_GROUP_AUTHOR, SLOT_AUTHORS);
        header->dialect->tags->adjust(draft);
    }
    if (header->dialect->adjust)
        header->dialect->adjust(draft);
    item_emit(item);
}
