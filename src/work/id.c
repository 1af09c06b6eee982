/* The first column. Users store it, so nothing here may change a value's id. */
#include "base/chunk.h"
#include "work/compared.h"
#include "work/names.h"

static uint64_t hash_folded(struct buffer *scratch, struct span value, uint64_t hash)
{
    const bool is_folded = value.size <= YEAR_DIGITS && span_count_digits(value) == value.size;
    return span_hash(is_folded ? value : folded(scratch, value), hash);
}

static uint64_t hash_names(struct context *context, struct span names, uint64_t hash)
{
    if (!names_are_printable(names)) {
        context->plain.size = 0;
        names_add_printed(&context->plain, names);
        names = buffer_span(&context->plain);
    }
    while (names.size)
        hash = hash_folded(&context->cleaned, name_in_id(list_next(&names)), hash);
    return hash;
}

/* Folding drops the signs that tell "C" from "C++" and "C#". */
static uint64_t count_signs(struct span title)
{
    uint64_t count = 0;
    for (size_t at = 0; (at = find_any(title, at, "+#")) < title.size; at++)
        count += title.data[at] == '+' ? UINT64_C(1) << 32 : 1;
    return count;
}

static uint64_t hash_work(struct context *context, const struct work *work)
{
    struct buffer *const scratch = &context->cleaned;
    static const enum field hashed[] = {FIELD_TITLE, FIELD_YEAR, FIELD_VOLUME, FIELD_ISSUE,
                                        FIELD_PAGES};
    uint64_t hash = count_signs(work_get(work, FIELD_TITLE));
    for (size_t i = 0; i < COUNT_OF(hashed); i++)
        hash = hash_folded(scratch, work_get(work, hashed[i]), hash);
    const enum field source = work_has(work, FIELD_CONTAINER) ? FIELD_CONTAINER : FIELD_PUBLISHER;
    const enum field names = work_has(work, FIELD_AUTHORS) ? FIELD_AUTHORS : FIELD_EDITORS;
    hash = hash_folded(scratch, work_get(work, source), hash);
    return hash_names(context, work_get(work, names), hash);
}

void work_add_id(struct context *context, const struct work *work, struct buffer *out)
{
    static const struct {
        enum field field;
        struct span prefix;
    } identifiers[] = {{FIELD_DOI, SPAN_INIT("")},
                       {FIELD_PMID, SPAN_INIT("pmid:")},
                       {FIELD_ARXIV, SPAN_INIT("arxiv:")},
                       {FIELD_ID, SPAN_INIT("")}};
    for (size_t i = 0; i < COUNT_OF(identifiers); i++) {
        if (work_has(work, identifiers[i].field)) {
            buffer_add(out, identifiers[i].prefix);
            buffer_add(out, work_get(work, identifiers[i].field));
            return;
        }
    }
    const uint64_t hash = hash_work(context, work);
    buffer_add(out, SPAN("work:"));
    char digits[16];
    for (size_t i = 0; i < sizeof digits; i++)
        digits[i] = "0123456789abcdef"[hash >> (60 - 4 * i) & 15];
    buffer_add(out, (struct span){digits, sizeof digits});
}
