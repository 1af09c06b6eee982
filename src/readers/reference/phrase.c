/* Numbers that are part of a title or of the name of a meeting, and so in no run. */
#include "readers/reference/runs.h"

/* The traits of the words that run up to `end` without a mark; an acronym may follow a comma. */
static trait_set traits_before(const struct reading *reading, size_t end)
{
    const struct tokens *const tokens = &reading->tokens;
    size_t start = is_at(tokens, end - 1, ACRONYM) && is_at(tokens, end - 2, ",") ? end - 2 : end;
    while (start > reading->parts.rest &&
           (is_text(tokens, start - 1) || is_at(tokens, start - 1, "(:-")))
        start--;
    return range_profile(tokens, (struct range){start, end}).all_traits;
}

/* `12:345`, `12, 3` and `1999; 12` are a journal's numbers, whatever stands before them. */
static bool opens_journal_numbers(const struct tokens *tokens, const struct run *run)
{
    if (run->count < 2)
        return false;
    const struct run_item *const first = &run->items[0];
    const struct run_item *const next = &run->items[1];
    if (is_at(tokens, first->range.end, ":") && is_glued(tokens, first->range.end))
        return is_bare(next);
    const bool is_article_number = next->is_bracketed && is_year(tokens, first) &&
                                   range_text(tokens, next->value).size > MAX_ISSUE_DIGITS;
    return next->kind == ITEM_NUMBER && !is_year(tokens, next) && !is_article_number;
}

bool is_past_title(const struct reading *reading, size_t at)
{
    const struct parts *const parts = &reading->parts;
    return parts->title.size || (parts->host && parts->host <= at) ||
           has_symbol(&reading->tokens, (struct range){parts->rest, at}, ".?");
}

bool is_version(const struct reading *reading, size_t at)
{
    const struct tokens *const tokens = &reading->tokens;
    return is_at(tokens, at, NUMERAL) && has_trait(tokens, at - 1, TRAIT_NOTICE) &&
           is_keyword_at(tokens, at - 1, KEYWORD_VERSION) && reading->authors.count &&
           (reading->parts.is_dated_early || people_have_initials(&reading->authors));
}

/* True if the reference has a year before the title, or after this token. */
static bool is_dated_elsewhere(const struct reading *reading, size_t at)
{
    return reading->parts.year.size ||
           has_symbol(&reading->tokens, range_from(&reading->tokens, at), YEAR);
}

/* `Tidal Conference, TIDES 2011`, `Sea Studies (TIDES 2011)` and `In Sea Studies, TIDE 6` */
static bool ends_meeting_name(const struct reading *reading, const struct run *run)
{
    const struct tokens *const tokens = &reading->tokens;
    const size_t number = run->items[0].range.start;
    const bool is_extra_year = is_at(tokens, number, YEAR) &&
                               is_dated_elsewhere(reading, number + 1) &&
                               !(is_at(tokens, number + 1, ";") && is_glued(tokens, number + 2));
    const size_t acronym = number - 1 - !is_in_capitals(tokens, number - 1);
    if (!is_in_capitals(tokens, acronym) || !is_at(tokens, acronym - 1, ",(") ||
        !is_text(tokens, acronym - 2) ||
        has_trait(tokens, acronym, TRAIT_JOURNAL | TRAIT_SERIES | TRAIT_PLACE | TRAIT_PUBLISHER) ||
        !is_past_title(reading, acronym))
        return false;
    return is_extra_year ||
           (is_at(tokens, number, DIGITS) &&
            (traits_before(reading, acronym - 1) & TRAIT_MEETING) && run->count > 2);
}

/* A range after a word is pages where it ends the source: `in Tides of the bay 1-9 (Tern, 1999)`.
 * One of years is so only after a meeting. */
static bool range_ends_phrase(const struct reading *reading, struct range range)
{
    const struct tokens *const tokens = &reading->tokens;
    const bool ends_source = is_past_title(reading, range.start) &&
                             (is_at(tokens, range.end, "(") || !has_text_from(tokens, range.end));
    if (has_trait(tokens, range.start - 1, TRAIT_REPORT))
        return true;
    if (is_at(tokens, range.end - 1, YEAR))
        return !ends_source || !(traits_before(reading, range.start) & TRAIT_MEETING);
    return !ends_source && is_at(tokens, range.start - 1, LOWER);
}

/* What a number that touches the word before it has around it. */
struct setting {
    size_t word;
    const struct run_item *next; /* in the run, or NULL */
    trait_set traits;            /* of the phrase that the word ends */
    bool is_in_name;             /* that phrase names a meeting or a book */
    bool has_more_text;          /* after the run */
    bool is_in_midst;            /* so, and the number is alone in its run */
};

static bool year_ends_phrase(const struct reading *reading, struct setting setting)
{
    const struct tokens *const tokens = &reading->tokens;
    const size_t mark = setting.word + 2;
    if (has_trait(tokens, setting.word, TRAIT_PLACE | TRAIT_PUBLISHER))
        return false;
    if (setting.is_in_name && setting.next && !is_dated_elsewhere(reading, mark))
        return is_in_capitals(tokens, setting.word) &&
               !is_at(tokens, mark, ";"); /* TIDES 2019, 1-9 */
    if (setting.is_in_name || setting.is_in_midst)
        return true;
    if (!setting.next)
        return reading->parts.year.size && !tokens->doi.size;
    if (setting.next->kind == ITEM_RANGE) /* TIDES 2012 : 1-9 */
        return is_at(tokens, setting.word, ACRONYM) && !is_glued(tokens, mark);
    return is_year(tokens, setting.next) && is_at(tokens, mark, ".");
}

static bool number_ends_phrase(const struct reading *reading, struct setting setting)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct parts *const parts = &reading->parts;
    const struct run_item *const next = setting.next;
    if ((setting.traits & (TRAIT_INSTITUTION | TRAIT_JOURNAL)) == TRAIT_INSTITUTION &&
        has_trait(tokens, setting.word, TRAIT_PLACE) && (!next || is_year(tokens, next)) &&
        is_at(tokens, setting.word + 2, ",."))
        return true; /* Université Paris 6, 1971 */
    if (!next && follows_society(tokens, setting.word + 1) && is_past_title(reading, setting.word))
        return false;
    if (setting.is_in_name && !parts->host) /* but Proceedings of the IEEE 104, 148-175 */
        return (next ? !is_bare(next) && next->kind != ITEM_ISSUE
                     : setting.has_more_text || !tokens->doi.size) ||
               (is_at(tokens, setting.word, ACRONYM) &&
                !has_trait(tokens, setting.word, TRAIT_JOURNAL));
    if (setting.is_in_name) /* but In: Tides 12 (1999), and In: Tides 12, p. 3 with no publisher */
        return reading->editors.count || (setting.traits & TRAIT_MEETING) ||
               (setting.has_more_text && !(next && next->is_bracketed));
    const bool is_in_title = !is_past_title(reading, setting.word);
    const bool has_pages = /* Tide Rep 12 (1999) 1-9 */
        next && next->is_bracketed && is_at(tokens, next->range.end + 1, NUMERAL);
    return (setting.is_in_midst && (is_in_title || !parts->is_dated_early)) ||
           ((setting.traits & TRAIT_REPORT) && (!next || (is_year(tokens, next) && !has_pages)));
}

bool ends_phrase(const struct reading *reading, const struct run *run)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct run_item *const first = &run->items[0];
    struct setting setting = {.word = first->range.start - 1,
                              .next = run->count > 1 ? first + 1 : NULL};
    if (is_labelled(first))
        return false;
    if (!is_text(tokens, setting.word) || is_at(tokens, setting.word, FUNCTION IN AND) ||
        (first->kind == ITEM_DATE && first->range.end == first->range.start + 1))
        return true;
    if (first->kind == ITEM_RANGE)
        return range_ends_phrase(reading, first->range);
    if (is_at(tokens, first->range.start, DIGITS) && setting.next &&
        is_at(tokens, first->range.end, is_at(tokens, setting.word, LOWER) ? ".)" : ")"))
        return true; /* trisomy 21. 1999; Tides (Series 7) 41 */
    if (ends_meeting_name(reading, run))
        return true;
    if (opens_journal_numbers(tokens, run))
        return false;

    setting.traits = traits_before(reading, first->range.start);
    setting.is_in_name =
        (setting.traits & TRAIT_MEETING) || (reading->parts.host && !reading->parts.has_slashes &&
                                             !(setting.traits & (TRAIT_JOURNAL | TRAIT_SERIES)));
    setting.has_more_text = has_text_from(tokens, run->items[run->count - 1].range.end);
    setting.is_in_midst = !setting.next && setting.has_more_text;
    return is_year(tokens, first) ? year_ends_phrase(reading, setting)
                                  : number_ends_phrase(reading, setting);
}

bool is_meeting_date(const struct reading *reading, const struct run_item *item)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct range date = item->range;
    if (!is_at(tokens, date.start - 1, ","))
        return false;
    if (is_at(tokens, date.end, ")"))
        return is_past_title(reading, date.start) && is_year(tokens, item) &&
               has_symbol(tokens, range_from(tokens, date.end), YEAR);
    const struct range before = {reading->parts.rest, date.start};
    return item->kind == ITEM_DATE && has_symbol(tokens, date, DIGITS) &&
           (range_profile(tokens, before).all_traits & TRAIT_MEETING) &&
           is_dated_elsewhere(reading, date.end);
}
