#include "readers/reference/runs.h"

enum { THOUSANDS_TOKENS = 5 };

/* The 2 of `Ann. of Tides (2) 51 (1950)` is part of the journal's name. */
static bool is_series_number(const struct tokens *tokens, const struct run *run)
{
    const size_t at = run->items[0].range.start;
    return run->count > 1 && run->items[0].is_bracketed && is_at(tokens, at, DIGITS) &&
           token_text(tokens, at).size == 1 && is_at(tokens, at + 1, ")") &&
           !is_at(tokens, at + 2, ":") && !is_at(tokens, at - 2, ";,") &&
           run->items[1].kind == ITEM_NUMBER;
}

/* So are the first numbers in `Tides (1979). 2014;345:406` and `Tides (1973-2006), 19(1), 94`. */
static bool ends_journal_name(const struct tokens *tokens, const struct run *run)
{
    const struct run_item *const first = &run->items[0], *const next = first + 1;
    if (run->count > 2 && is_year(tokens, first) && is_at(tokens, first->range.start - 1, ":") &&
        is_at(tokens, first->range.end, ")"))
        return true; /* Tides (Ely : 1987) 12:34 */
    if (run->count > 2 && is_at(tokens, first->range.start, CODE) && is_year(tokens, next) &&
        is_at(tokens, first->range.start - 1, ".") && is_at(tokens, next->range.end, ";"))
        return true; /* Tides. G3. 2016;6 */
    if (run->count > 2 && is_year(tokens, next) && !next->is_bracketed && is_bare(first) &&
        token_text(tokens, first->range.start).size == 1 &&
        is_keyword_at(tokens, word_before(tokens, first->range.start), KEYWORD_TRANSACTIONS))
        return true; /* Tidal Trans. 2, 1998, 1011 */
    if (run->count < 3 || !first->is_bracketed || !is_at(tokens, first->range.start, YEAR))
        return false;
    return first->kind == ITEM_RANGE ||
           (is_year(tokens, next) && is_at(tokens, first->range.end + 1, "." ASIDE) &&
            is_at(tokens, next->range.end, ";" ASIDE));
}

static void drop_first(struct run *run)
{
    memmove(run->items, run->items + 1, --run->count * sizeof *run->items);
}

/* In `1999. 3D maps` the last number opens a phrase. */
static bool opens_phrase(const struct tokens *tokens, const struct run *run)
{
    const struct run_item *const last = &run->items[run->count - 1];
    size_t next = last->range.end;
    next += is_at(tokens, next, "-" POINT) && is_glued(tokens, next + 1);
    next +=
        run->count == 1 && is_at(tokens, next - 1, CODE) && is_at(tokens, next, ":"); /* 3D: A */
    return (is_text(tokens, next) || is_at(tokens, next, SIGN)) && !is_at(tokens, next - 1, ".") &&
           !is_labelled(last) && (last->kind != ITEM_RANGE || run->count == 1);
}

bool is_legal_volume(const struct reading *reading, const struct run *run)
{
    const struct tokens *const tokens = &reading->tokens;
    const size_t year = run->items[0].range.start;
    return reading->parts.is_title_quoted && run->count > 1 && run->items[0].is_bracketed &&
           is_at(tokens, year, YEAR) && is_at(tokens, year + 2, DIGITS) &&
           has_trait(tokens, skip_symbols(tokens, year + 2, DIGITS "()"), TRAIT_CAPITAL);
}

/* True if no mark parts the token from the word before. */
static bool is_attached(const struct reading *reading, size_t at)
{
    const struct tokens *const tokens = &reading->tokens;
    return at > reading->parts.rest &&
           (is_text(tokens, at - 1) || is_at(tokens, at - 1, POINT SIGN OPEN_QUOTE) ||
            (is_at(tokens, at - 1, "-/") && is_glued(tokens, at)));
}

/* `1914-1918` is pages only after brackets or editors, or at the end of the source. */
static bool is_period(const struct reading *reading, const struct run_item *item)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct range range = item->range;
    if (item->kind != ITEM_RANGE || !is_at(tokens, range.end - 1, YEAR) ||
        is_at(tokens, range.start - 1, ")" EDITORS))
        return false;
    return item->is_bracketed || !reading->parts.year.size || has_text_from(tokens, range.end) ||
           !is_past_title(reading, range.start - 1);
}

/* `US Patent 7,123,456 B2` */
static bool has_thousands(const struct tokens *tokens, const struct run_item *item)
{
    const size_t at = item->value.start;
    const struct span number = range_text(tokens, range_ahead(tokens, at, THOUSANDS_TOKENS));
    return is_at(tokens, at + 3, ",") && count_digits(number) + 2 == number.size &&
           span_at(number, number.size - 4) == ',' && span_at(number, number.size - 8) == ',';
}

static int weigh(const struct reading *reading, const struct run *run)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct run_item *const first = &run->items[0];
    if (run->count == 1 && is_period(reading, first))
        return 0;
    int weight = 0;
    for (const struct run_item *item = first; item < first + run->count; item++) {
        if (is_at(tokens, item->range.end, POINT) &&
            (run->count == 2 || is_at(tokens, item->range.start, CODE)))
            continue; /* 0.05, Ni0.6Mn0.4 */
        if (item->kind == ITEM_DATE || item->kind == ITEM_OTHER || is_year(tokens, item))
            weight += WEIGHT_DATE;
        else if (is_labelled(item))
            weight += WEIGHT_LABELLED;
        else
            weight += item->kind == ITEM_RANGE ? WEIGHT_RANGE : WEIGHT_NUMBER;
    }
    return weight;
}

/* Reads the run at `start` and returns where it ends. What is only part of a phrase is left out. */
static size_t read_run(const struct reading *reading, size_t start, struct run *run)
{
    const struct tokens *const tokens = &reading->tokens;
    size_t end = start + 1;
    run->count = 0;
    run->weight = 0;
    if ((is_version(reading, start) && is_at(tokens, end, POINT)) ||
        (has_trait(tokens, start - 1, TRAIT_REPORT) &&
         is_at(tokens, end, "/"))) /* Report 2019/123 */
        return skip_symbols(tokens, end, NUMERAL POINT "/-");
    for (size_t at = start; run->count < MAX_ITEMS;
         at = skip_symbols(tokens, end, ".,;:()/-" STOP POINT ASIDE LINK)) {
        struct run_item *const item = &run->items[run->count];
        if (!(run->count && read_worded_issue(tokens, at, item)) && !read_item(tokens, at, item))
            break;
        if (!run->count && has_thousands(tokens, item))
            return skip_one(tokens, item->value.start + THOUSANDS_TOKENS, CODE);
        end = item->range.end;
        run->count++;
    }
    while (run->count && opens_phrase(tokens, run) && !is_legal_volume(reading, run))
        run->count--;
    if (run->count &&
        (is_attached(reading, start) ? ends_phrase(reading, run) : is_series_number(tokens, run)))
        drop_first(run);
    if (run->count && (ends_journal_name(tokens, run) || is_meeting_date(reading, &run->items[0])))
        drop_first(run);
    run->weight = weigh(reading, run);
    return end;
}

/* Where the next run may start: at a number, a month or a label, or at a volume before. */
static size_t find_run(const struct tokens *tokens, size_t from)
{
    const size_t at = find_symbol(tokens, range_from(tokens, from), NUMERAL MONTH LABELS);
    return at >= from + 2 && is_roman_volume(tokens, at - 2) ? at - 2 : at;
}

/* The sentence goes on after them in `of fish (types 6/11/16) in ditches` and `TIDE 4.5 - a model`.
 */
static bool is_inside_title(const struct reading *reading, const struct run *run)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct range all = {run->items[0].range.start, run->items[run->count - 1].range.end};
    const size_t next = skip_symbols(tokens, all.end, ")-:");
    return is_text(tokens, next) && !is_past_title(reading, all.start) &&
           (is_at(tokens, next, LOWER FUNCTION AND) || is_at(tokens, next - 1, "-:")) &&
           !has_symbol(tokens, all, LABELS MONTH ".;(") && !is_at(tokens, all.end - 1, YEAR) &&
           (reading->parts.year.size || has_symbol(tokens, range_from(tokens, next), YEAR));
}

void runs_read(struct runs *runs, const struct reading *reading)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct parts *const parts = &reading->parts;
    size_t at = parts->rest;
    if (parts->host) /* all before it is title, but for `Pages 1-9 in` */
        at = find_symbol(tokens, (struct range){at, parts->host}, PAGES_LABEL);
    runs->count = 0;
    while (runs->count < MAX_RUNS && (at = find_run(tokens, at)) < tokens->count) {
        struct run *const run = &runs->items[runs->count];
        const bool is_first = at == parts->rest && !parts->title.size;
        at = read_run(reading, at, run);
        const bool opens_title =
            is_first && run->weight <= WEIGHT_LABELLED && has_text_from(tokens, at);
        runs->count += run->weight && !opens_title && !is_inside_title(reading, run);
    }
}
