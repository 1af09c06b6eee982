/* One item of a run: a number, a range or a date, with its label. */
#include "readers/reference/runs.h"

enum { MAX_ISSUE_TOKENS = 6 };

/* The marks of the pattern. No two start with the same letter. */
static const char *const kind_names[] = {
    [ITEM_NUMBER] = "number",   [ITEM_RANGE] = "range", [ITEM_DATE] = "date",
    [ITEM_VOLUME] = "volume",   [ITEM_ISSUE] = "issue", [ITEM_PAGES] = "pages",
    [ITEM_ARTICLE] = "article", [ITEM_OTHER] = "other"};

// clang-format off
#define NUM ANY(NUMERAL)
#define NUMS NUM "(?: -{1,2}" NUM ")?"
#define ARTICLE_PAGES /* 48:1-48:9, 379.e9-379.e13 */ \
    NUM ":" NUM "-" NUM ":" NUM "|" NUM "\\." CODE "-" NUM "\\." CODE
#define AFTER_LABEL "\\.? :? (?:" ANY(ISSUE_LABEL PART_LABEL) "\\.? :? )?"
#define ROMAN ANY(INITIAL ACRONYM CAPITAL)
#define DAYS ANY(DIGITS ORDINAL) "(?: -" ANY(DIGITS ORDINAL) ")?"
#define MONTHS MONTH "\\.? (?: [/-]" MONTH "\\.? )?"
#define DAY_AFTER "(?:" DIGITS "(?: -" MONTH "?" DIGITS ")? (?= [;:.,)] | \\(?" ANY(ASIDE PAGES_LABEL) "| $ ) )"
#define VALUE(what) "(?<value>" what ")"
#define IS(kind) "(*MARK:" kind ")"
#define DOUBLE_ISSUE "(?:" NUM "/" NUM "|" DIGITS "," DIGITS "(?= \\) ) )" /* 1/2, 1,2 */
#define ENDS_ITEM "(?! [.:]?" NUM ")"

#define LABELLED_AFTER \
    VALUE(NUMS) "(?: \\.?" VOLUME_AFTER IS("volume") "|" ISSUE_AFTER IS("issue") \
    "|" PAGES_AFTER IS("pages") ")"

static const struct pattern item_pattern = {"number", SYMBOLS_HERE,
    "(?=" NUM ") (?:"
    /* 2012 Mar 4, 2012-03-04, 4.3.2012, 4 March 2012 */
    "   " VALUE(YEAR) "(?: ,?" MONTHS DAY_AFTER "? (?!" YEAR ") | -" DIGITS "-" DIGITS ")"
          IS("date")
    "  | (?:" DIGITS ANY(POINT "/") "){1,2}" VALUE(YEAR) IS("date")
    "  |" DAYS PARTICLE "?" MONTHS "(?: ,?" PARTICLE "?" VALUE(YEAR) ")?" IS("date")
    "  |" LABELLED_AFTER
    /* 1-9, 1-9 p., 127 p., 12, (1/2) */
    "  |" VALUE(ARTICLE_PAGES "|" NUM "-{1,2}" NUM)
    "    (?:" PAGES_LABEL ENDS_ITEM IS("pages") "|" IS("range") ")"
    "  |" NUM ANY(PAGES_LABEL VOLUME_LABEL) ENDS_ITEM IS("other")
    "  |" VALUE("(?<= \\( )" DOUBLE_ISSUE "|" NUM) IS("number") ")"
    /* March 4-6, 2012 */
    "|" MONTHS "(?:" DAYS "(?: -" MONTHS DIGITS ")? (?! [:(] ) )? (?: ,?" VALUE(YEAR) ")?"
        IS("date")
    "|" VOLUME_LABEL AFTER_LABEL VALUE(NUMS "|" ROMAN) IS("volume")
    "|" ISSUE_LABEL AFTER_LABEL VALUE(NUM "(?: [/-]" NUM ")? |" ROMAN) IS("issue")
    "|" PAGES_LABEL AFTER_LABEL VALUE(ARTICLE_PAGES "|" NUMS "|" ROMAN "(?: -" ROMAN ")?")
        IS("pages")
    "|" ARTICLE_LABEL AFTER_LABEL VALUE(NUM) IS("article")
    /* 第12卷, Suppl 2 */
    "|" PART_LABEL "(?:" LABELLED_AFTER "|" AFTER_LABEL "(?:" NUM "|" ROMAN ")" IS("other") ")"};
// clang-format on

/* A Roman numeral counts only where it is plainly a volume: `XII:757`, `, IX (1967)`. */
bool is_roman_volume(const struct tokens *tokens, size_t at)
{
    if (!is_text(tokens, at))
        return false;
    if (is_at(tokens, at - 1, ","))
        return is_at(tokens, at + 1, ",:(/") && is_at(tokens, at + 2, NUMERAL MONTH LABELS) &&
               (has_trait(tokens, at, TRAIT_ROMAN) ||
                (is_at(tokens, at + 1, "(/") &&
                 !span_strip(token_text(tokens, at), "ivxlc", "").size));
    return has_trait(tokens, at, TRAIT_ROMAN) && !is_at(tokens, at, INITIAL) &&
           is_at(tokens, at + 1, ":") && is_at(tokens, at + 2, DIGITS);
}

bool read_worded_issue(const struct tokens *tokens, size_t at, struct run_item *item)
{
    if (!is_at(tokens, at - 1, "(") || !is_at(tokens, at - 2, DIGITS) ||
        (is_at(tokens, at, NUMERAL) && !is_text(tokens, skip_one(tokens, at + 1, SIGN))))
        return false;
    const struct range words = up_to_symbol(tokens, range_ahead(tokens, at, MAX_ISSUE_TOKENS), ")");
    if (!is_at(tokens, words.end, ")") ||
        has_symbol(tokens, words, YEAR MONTH AND PAGES_LABEL ISSUE_LABEL VOLUME_LABEL EXPLAINED) ||
        !is_at(tokens, skip_symbols(tokens, words.end + 1, ",:"), NUMERAL PAGES_LABEL))
        return false;
    *item = (struct run_item){ITEM_NUMBER, words, words, true};
    return true;
}

/* `21 (1989-90)` and `2021-03, Vol. 24` are dates, not pages. */
static bool is_dated_range(const struct tokens *tokens, const struct run_item *item)
{
    return item->kind == ITEM_RANGE && is_at(tokens, item->range.start, YEAR) &&
           ((item->is_bracketed && is_at(tokens, item->range.start - 2, DIGITS)) ||
            is_at(tokens, item->range.end + 1, VOLUME_LABEL));
}

/* `13 757-13 762` */
static bool read_spaced_pages(const struct tokens *tokens, size_t at, struct run_item *item)
{
    enum { TOKENS = 5 };
    if (!is_at(tokens, at + 1, DIGITS) || !is_at(tokens, at + 2, "-") ||
        !is_at(tokens, at + 4, DIGITS) || token_text(tokens, at + 1).size != SPAN("757").size ||
        span_number(token_text(tokens, at + 3)) - span_number(token_text(tokens, at)) > 1 ||
        !is_at(tokens, at, DIGITS) || !is_at(tokens, at + 3, DIGITS))
        return false;
    item->kind = ITEM_RANGE;
    item->range.end = item->value.end = at + TOKENS;
    return true;
}

/* `12(`, `12:`, `1999;` and `1-9.` are most items, and need no pattern. */
static bool read_plain_item(const struct tokens *tokens, size_t at, struct run_item *item)
{
    const bool is_range = is_at(tokens, at + 1, "-") && is_at(tokens, at + 2, NUMERAL);
    const size_t end = at + 1 + 2 * is_range;
    const bool is_volume = !is_range && is_at(tokens, end, ":") && !is_at(tokens, end + 4, ":");
    /* Not those of `1999, May`, `3. Jg.`, `379.e9` or `(1,2)`. */
    const bool has_plain_mark = is_at(tokens, end, ".,") &&
                                !is_at(tokens, end + 1, MONTH VOLUME_AFTER CODE) &&
                                (is_range || !item->is_bracketed);
    if (!is_at(tokens, at, NUMERAL) ||
        !(has_plain_mark || is_volume || is_at(tokens, end, "();") || end == tokens->count))
        return false;
    item->kind = is_range ? ITEM_RANGE : ITEM_NUMBER;
    item->range.end = item->value.end = end;
    return true;
}

static bool match_item(const struct tokens *tokens, size_t at, struct run_item *item)
{
    struct match match;
    if (!tokens_match(tokens, &item_pattern, at, &match))
        return false;
    while (match.mark[0] != kind_names[item->kind][0])
        item->kind++;
    item->range.end = match.end;
    item->value = tokens_group(&match, "value");
    return true;
}

bool read_item(const struct tokens *tokens, size_t at, struct run_item *item)
{
    *item = (struct run_item){ITEM_NUMBER, {at, at + 1}, {at, at + 1}, is_at(tokens, at - 1, "(")};
    if (!is_at(tokens, at, NUMERAL MONTH LABELS))
        return is_roman_volume(tokens, at);
    if (!read_plain_item(tokens, at, item) && !read_spaced_pages(tokens, at, item) &&
        !match_item(tokens, at, item))
        return false;
    if (is_dated_range(tokens, item)) {
        item->kind = ITEM_DATE;
        item->value.end = at + 1;
    }
    return true;
}
