#include "readers/reference/reading.h"

#include "base/unicode.h"
#include "readers/reference/glance.h"
#include "readers/reference/links.h"
#include "readers/reference/misprints.h"
#include "readers/reference/tokenizer.h"

void reading_init(struct reading *reading, struct context *context)
{
    *reading = (struct reading){.tokens = {.context = context}};
}

void reading_free(struct reading *reading)
{
    tokens_free(&reading->tokens);
    people_free(&reading->authors);
    people_free(&reading->editors);
    people_free(&reading->spare);
}

static void begin(struct reading *reading, struct span text)
{
    reading->parts = (struct parts){0};
    reading->evidence = EVIDENCE_NONE;
    people_clear(&reading->authors, 0);
    people_clear(&reading->editors, 0);
    if (text.size > REFERENCE_MAX_BYTES)
        text.size = 0;
    tokens_read(&reading->tokens, text);
}

/* What follows the title: the kind of work or its container, and then the imprint. */
static void read_source(struct reading *reading)
{
    struct parts *const parts = &reading->parts;
    const size_t start =
        next_text(&reading->tokens, parts->host > parts->rest ? parts->host : parts->rest);
    if (start < reading->tokens.count) {
        const size_t genre_end = read_genre(reading, start);
        read_imprint(reading, genre_end > start ? genre_end : read_container(reading, start));
    }
    if (parts->type == TYPE_NONE && !parts->container.size && parts->title.size &&
        (parts->has_known_imprint || parts->has_edition))
        parts->type = TYPE_BOOK;
}

/* Some pages lose the marks of `1998;57:101-110`. Only the year can be told from what is left. */
static void drop_fused_numbers(struct parts *parts)
{
    const struct span year = span_head(parts->pages, YEAR_DIGITS);
    if (!parts->year.size && span_count_digits(parts->pages) > YEAR_DIGITS + 1 &&
        is_year_number(year) && has_page_range(parts)) {
        parts->year = year;
        parts->pages.size = 0;
    }
}

static bool is_too_long(const struct reading *reading)
{
    return reading->tokens.count - reading->parts.after_names > REFERENCE_MAX_TOKENS;
}

static void end_opening(struct reading *reading)
{
    struct parts *const parts = &reading->parts;
    parts->after_names = parts->rest = skip_symbols(&reading->tokens, parts->rest, ".,;:-" STOP);
    if (!is_too_long(reading))
        read_quotation(reading);
}

static void divide_rest(struct reading *reading)
{
    if (is_too_long(reading))
        return;
    mark_labels(reading);
    read_asides(reading);
    read_host(reading);
    read_numbers(reading);
    mark_publisher(reading);
    mark_stops(reading);
    read_title(reading);
    read_source(reading);
    drop_fused_numbers(&reading->parts);
    reading->evidence = weigh_evidence(reading);
}

void reading_open(struct reading *reading, struct span text)
{
    begin(reading, text);
    if (read_cited(reading))
        return;
    read_opening(reading);
    end_opening(reading);
}

void reading_finish(struct reading *reading)
{
    if (reading->parts.is_cited)
        return;
    divide_rest(reading);
    drop_doubtful_fields(reading);
}

void reading_divide(struct reading *reading, struct span text)
{
    reading_open(reading, text);
    reading_finish(reading);
}

void reading_divide_source(struct reading *reading, struct span text)
{
    begin(reading, text);
    /* The steps ask only whether there is a title. */
    reading->parts.title = SPAN("?");
    reading->parts.is_title_quoted = true;
    end_opening(reading);
    divide_rest(reading);
    reading->parts.title = (struct span){0};
}

void reading_divide_imprint(struct reading *reading, struct span text)
{
    begin(reading, text);
    if (reading->tokens.count <= REFERENCE_MAX_TOKENS)
        read_bare_imprint(reading);
}

/* `However, the` and `Tides that rise` have a word in lower case before any initial or year. */
static bool opens_as_sentence(const struct tokens *tokens)
{
    enum { OPENING_TOKENS = 3 };
    const struct range opening =
        up_to_symbol(tokens, range_ahead(tokens, 0, OPENING_TOKENS), INITIAL ACRONYM YEAR ".");
    return has_symbol(tokens, opening, LOWER DIGITS) ||
           (is_at(tokens, 1, ",") && is_at(tokens, 2, FUNCTION IN));
}

bool reading_may_open(struct reading *reading, struct span text)
{
    enum { SAMPLE_BYTES = 64 };
    const struct tokens *const tokens = &reading->tokens;
    const struct parts *const parts = &reading->parts;
    begin(reading, head_of(text, SAMPLE_BYTES));
    if (opens_as_sentence(tokens))
        return false;
    read_opening(reading);
    const size_t next = skip_symbols(tokens, parts->rest, ",");
    const bool has_verb = is_at(tokens, next, LOWER FUNCTION) && next + 1 < tokens->count &&
                          !people_have_initials(&reading->authors) && reading->authors.count < 2;
    return (reading->authors.count || parts->has_ditto || parts->is_dated_early) && !has_verb;
}

bool reading_opens_with_names(struct reading *reading, struct span text)
{
    enum { SAMPLE_BYTES = 2000, MANY_NAMES = 40 };
    begin(reading, head_of(text, SAMPLE_BYTES));
    return people_read(&reading->authors, &reading->tokens, 0) &&
           reading->authors.count >= MANY_NAMES;
}

void reading_offer(const struct reading *reading, struct work *work)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct parts *const parts = &reading->parts;
    char range[MAX_RANGE_BYTES];
    const struct {
        enum field field;
        struct span text;
    } values[] = {
        {FIELD_YEAR, span_head(parts->year, 4)},
        {FIELD_TITLE, parts->title},
        {FIELD_CONTAINER, parts->container},
        {FIELD_VOLUME, parts->volume},
        {parts->type == TYPE_REPORT ? FIELD_NUMBER : FIELD_ISSUE, parts->issue},
        {FIELD_PAGES, plain_range(parts->pages, range)},
        {FIELD_PUBLISHER, parts->publisher},
        {FIELD_PLACE, parts->place},
        {FIELD_SERIES, parts->series},
    };
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (values[i].text.size)
            work_offer(tokens->context, work, values[i].field, values[i].text, RANK_REFERENCE);
    people_offer(&reading->authors, tokens,
                 parts->names_are_editors ? FIELD_EDITORS : FIELD_AUTHORS, work);
    if (!parts->names_are_editors && context_wants(tokens->context, FIELD_EDITORS))
        people_offer(&reading->editors, tokens, FIELD_EDITORS, work);
    links_offer(tokens, range_from(tokens, reading->authors.end), work);
    work_offer_type(work, parts->type, RANK_GUESSED);
}
