/* Remarks that belong to no field: editions, media, notes on access. */
#include "readers/reference/runs.h"
#include "words/lexical.h"

enum { MAX_EDITION_TOKENS = 5, MAX_LONG_EDITION_TOKENS = 14 };

// clang-format off
#define BREAK "(?=" ANY(LINK ASIDE ".,;:()" STOP) "| /" LINK "| $ )"
#define NOTE_WORD ANY(ACCESS FILLER FUNCTION IN PARTICLE)
#define RELEASE ANY(NUMERAL) ANY(NUMERAL POINT "-") "*+"
#define DATE_WORD ANY(MONTH DIGITS YEAR ORDINAL POINT PARTICLE FUNCTION "/-")

static const struct pattern access_note = {"note on access", SYMBOLS_HERE,
    /* Retrieved March 23, 2016, from Tide Tables; (Rpt. 1982) */
    "(?=" NOTE_WORD "{0,2}?" ACCESS ")" NOTE_WORD "++ (?: : | \\. (?=" YEAR "\\) ) )?"
    "  (?:" DATE_WORD "| , (?=" ANY(YEAR FUNCTION) ") | (?<=" MONTH ") \\. )*+"
    "  (?: (?<=" FUNCTION ")" ANY(CAPITAL TERM ACRONYM) "{1,6} )?" BREAK
    /* Cited on pages 4 and 7. */
    "|" ACCESS FUNCTION PAGES_LABEL ANY(DIGITS AND ".,") "++"
    /* Available at SSRN:, Available at SSRN 1234567 */
    "|" FILLER FUNCTION "(?:" ANY(CAPITAL ACRONYM) "{1,2} (?= :" LINK ") |" ACRONYM DIGITS BREAK ")"
    /* Published Online First: 2016 */
    "|" FILLER "{2}" CAPITAL "(?= :" ANY(MONTH YEAR DIGITS) ")"
    /* Preprint at bioRxiv */
    "|" FILLER FUNCTION "(?=" TERM ANY(LINK "(") ")"
    /* , early access, */
    "|" LOWER ACCESS "(?= , )"
    /* Available at, Published online, to appear */
    "|" FUNCTION "?" FILLER NOTE_WORD "*+ (?:" BREAK "| (?=" ANY(MONTH YEAR DIGITS) ") )"
    "|" FUNCTION FILLER "(?=" IN ")"};

/* 2nd rev. ed. */
static const struct pattern edition = {"edition", SYMBOLS_HERE,
    PART_LABEL "? (?:" ANY(ORDINAL NUMERAL CAPITAL TERM LOWER) "\\.? ,? ){1,2}?" EDITION_LABEL "{1,2} \\.?"};

/* 3., überarb. und erw. Aufl. */
static const struct pattern long_edition = {"long edition", SYMBOLS_HERE,
    DIGITS "\\. ,? (?:" ANY(LOWER AND OTHERS) "\\.? ,? )++" EDITION_LABEL "\\.?"};

/* in press, n.d. */
static const struct pattern undated = {"lack of a date", SYMBOLS_HERE,
    "(?:" IN ANY(LOWER TERM) "|" LOWER "\\." LOWER "\\. |" INITIAL "\\." LOWER "\\. (?= [:,] ) )" BREAK};

/* [PMC free article], [Data set], [J], [EB/OL] */
static const struct pattern medium = {"medium", SYMBOLS_HERE,
    "\\( (?:" FILLER LOWER "{2} \\) |" ANY(CAPITAL CASELESS LOWER FILLER) "{1,2} \\) (?!" ANY(CAPITAL LOWER FUNCTION) ")"
    "|" ANY(INITIAL ACRONYM) "(?: /" ACRONYM ")? \\) (?= [./" STOP "] ) )"};

/* (in Korean), [S. l.: s. n.], [en ligne] */
static const struct pattern remark = {"remark in brackets", SYMBOLS_HERE,
    "\\( (?:" IN ANY(CAPITAL LOWER) ANY(FUNCTION CAPITAL LOWER) "{0,3}"
    "|" ANY(INITIAL LOWER) "\\.?" LOWER "\\. (?: :" LOWER "\\." LOWER "\\. )? |" IN FILLER ") \\) (?!" ANY(LOWER FUNCTION) ")"};

/* (Publication No. 1234567) */
static const struct pattern order_number = {"order number", SYMBOLS_HERE,
    "(?<!" DIGITS ") \\(" ANY(CAPITAL ACRONYM FILLER) ISSUE_LABEL "\\.?" ANY(NUMERAL CAPITAL) "\\)"};

/* R package version 1.0-2, (Version 1.2) */
static const struct pattern version = {"version", SYMBOLS_HERE,
    "(?: \\( " ANY(TERM LOWER) RELEASE " \\) | (?<= [.,] )" INITIAL LOWER LOWER RELEASE " )"};

/* Frankfurt a. M.:, Stuttgart u.a.: */
static const struct pattern place_tail = {"end of a place", SYMBOLS_HERE,
    ANY(LOWER FUNCTION OTHERS) "\\." ANY(INITIAL CAPITAL LOWER FUNCTION) "\\.?+ (?=" ANY(":,(" YEAR) ")"};

/* , to be published in; , submitted to */
static const struct pattern status = {"state of publication", SYMBOLS_HERE,
    "(?:" FUNCTION LOWER ")?" FILLER ANY(FUNCTION IN) "(?=" ANY(INITIAL CAPITAL TERM ACRONYM) ")"
    "|" FUNCTION LOWER FILLER BREAK};

/* PubMed's `Erratum in:` or `Comment on:`, with the numbers of another work. */
static const struct pattern other_work = {"note on another work", SYMBOLS_HERE,
    "(?<=" ANY(NUMERAL LINK) "\\. )" ANY(CAPITAL TERM) ANY(IN FUNCTION) ": .{1,40}?" YEAR NONE_OF(LINK) "*+"};

/* : дис. ... канд. биол. наук : 03.00.10 */
static const struct pattern degree = {"degree", SYMBOLS_HERE,
    ":" ANY(LOWER FUNCTION ".") "++ (?: :?" DIGITS "(?:" POINT DIGITS "){2} )?"};
// clang-format on

/* Returns where the aside that starts at `at` ends, or 0. */
static size_t take(struct tokens *tokens, const struct pattern *pattern, size_t at)
{
    struct match match;
    if (!tokens_match(tokens, pattern, at, &match))
        return 0;
    set_symbols(tokens, (struct range){at, match.end}, ASIDE);
    return match.end;
}

static bool opens_piece(const struct tokens *tokens, size_t at)
{
    if (is_at(tokens, at - 1, SIGN))
        return !is_glued(tokens, at);
    return !is_text(tokens, at - 1) || is_at(tokens, at - 1, NUMERAL);
}

/* `of [CO2] in`, `[CaH]+` and `[PtCl4] 2-` */
static bool is_formula(const struct tokens *tokens, size_t bracket)
{
    const struct span word = token_text(tokens, bracket + 1);
    return is_at(tokens, bracket + 1, CAPITAL) && is_at(tokens, bracket + 2, ")") &&
           count_within(word, 'A', 'Z') + count_digits(word) > 1;
}

static void read_brackets(struct tokens *tokens, size_t at)
{
    const size_t close = find_symbol(tokens, range_from(tokens, at), ")");
    const bool is_open_range = is_at(tokens, at + 1, DIGITS) && is_at(tokens, at + 2, "-") &&
                               skip_one(tokens, at + 3, ".") == close;
    /* (= Tern Books 12), Tides (80-. ) */
    if ((span_equals(token_text(tokens, at + 1), SPAN("=")) || is_open_range) &&
        close < tokens->count)
        set_symbols(tokens, (struct range){at, close + 1}, ASIDE);
    else if (is_at(tokens, at + 2, ISSUE_LABEL) && !has_trait(tokens, at + 1, GENRE_TRAITS))
        take(tokens, &order_number, at);
    else if ((is_at(tokens, at + 1, IN INITIAL) || is_at(tokens, at + 2, ".")) &&
             !is_at(tokens, at + 2, ")/"))
        take(tokens, &remark, at);
    else if (is_square_bracket(tokens, at) && !is_formula(tokens, at) &&
             !(is_at(tokens, at - 1, ")") && is_glued(tokens, at) &&
               !is_at(tokens, at + 1, INITIAL FILLER)) &&
             !(range_profile(tokens, range_ahead(tokens, at + 1, 2)).all_traits & GENRE_TRAITS))
        take(tokens, &medium, at);
}

/* A note needs no mark before it if a link follows, or if it opens with `Published Online`. */
static bool is_plain_note(const struct tokens *tokens, size_t at)
{
    if (has_trait(tokens, at, TRAIT_NOTICE))
        return has_trait(tokens, at, TRAIT_CAPITAL) && is_at(tokens, at + 1, FILLER);
    return is_at(tokens, skip_symbols(tokens, at + 1, ":"), LINK) &&
           !has_trait(tokens, at - 1, TRAIT_JOURNAL);
}

static bool read_status(struct tokens *tokens, size_t at)
{
    if (is_at(tokens, at - 2, FUNCTION) && is_at(tokens, at - 1, LOWER))
        at -= 2;
    return is_at(tokens, at - 1, ",(") && !has_trait(tokens, at, TRAIT_CAPITAL) &&
           take(tokens, &status, at);
}

static void read_access_note(struct tokens *tokens, size_t at)
{
    if (is_text(tokens, at - 2) && span_equals(token_text(tokens, at - 1), SPAN("(")) &&
        is_at(tokens, at + 1, ")") && is_at(tokens, at + 2, CAPITAL LOWER))
        return; /* into new (online) waters */
    if ((is_at(tokens, at - 1, FUNCTION) && opens_piece(tokens, at - 1)) ||
        (is_at(tokens, at - 1, LOWER) && is_at(tokens, at - 2, ",") &&
         is_at(tokens, at - 3, "." CAPITAL TERM)))
        take(tokens, &access_note, at - 1);
    else if (opens_piece(tokens, at) || is_plain_note(tokens, at))
        take(tokens, &access_note, at);
}

/* The words before the label that say which edition it is start a piece, or with `2nd`. */
static bool read_edition(struct tokens *tokens, size_t first, size_t label)
{
    for (size_t at = label; at-- > first && at + MAX_LONG_EDITION_TOKENS > label;) {
        if (is_at(tokens, at, DIGITS) && take(tokens, &long_edition, at))
            return true;
        if (is_at(tokens, at, ORDINAL) && is_at(tokens, at - 1, ".,"))
            first = at;
    }
    if (label >= first + MAX_EDITION_TOKENS)
        first = label - (MAX_EDITION_TOKENS - 1);
    for (size_t at = first; at < label; at++)
        if ((!is_text(tokens, at - 1) || is_at(tokens, at, ORDINAL)) &&
            !is_at(tokens, word_before(tokens, at), VOLUME_LABEL) && take(tokens, &edition, at))
            return true;
    return false;
}

/* `at` is the "in" of "in press", or the first dot of "n.d." or "s.l." */
static bool read_undated(struct tokens *tokens, size_t at)
{
    if (is_at(tokens, at, IN))
        return has_trait(tokens, at + 1, TRAIT_PUBLISHER) && opens_piece(tokens, at) &&
               take(tokens, &undated, at);
    return is_at(tokens, at + 1, LOWER) && has_trait(tokens, at - 1, TRAIT_ISSUE | TRAIT_PAGES) &&
           opens_piece(tokens, at - 1) && take(tokens, &undated, at - 1);
}

/* Brazilian references put `Anais...` or `Anais [...]` after the name of a meeting. */
static bool is_elided_title(const struct tokens *tokens, size_t at)
{
    const size_t dots = skip_one(tokens, at + 1, "(");
    return has_trait(tokens, at, TRAIT_MEETING) && is_at(tokens, at - 1, ".,") &&
           is_at(tokens, dots, ".") && is_at(tokens, dots + 1, ".");
}

/* The tail's dots end no sentence, and its letters are no words. */
static void join_place_tail(struct tokens *tokens, size_t at)
{
    struct match match;
    if (token_text(tokens, at).size == 1 && tokens_match(tokens, &place_tail, at, &match))
        set_symbols(tokens, (struct range){at, match.end}, "-");
}

static void read_notice(struct reading *reading, size_t at)
{
    struct tokens *const tokens = &reading->tokens;
    if (is_at(tokens, at - 1, ",(") && is_keyword_at(tokens, at, KEYWORD_SUBMITTED))
        tokens->symbols[at] = FILLER[0];
    else if (is_version(reading, at + 1))
        take(tokens, &version, at - 1 - is_text(tokens, at - 1));
}

void read_asides(struct reading *reading)
{
    struct tokens *const tokens = &reading->tokens;
    struct parts *const parts = &reading->parts;
    const size_t first = parts->rest + !parts->title.size;
    const size_t thesis = find_trait(tokens, first, TRAIT_THESIS);
    if (is_at(tokens, thesis, LOWER) && is_cyrillic(token_text(tokens, thesis)) &&
        take(tokens, &degree, thesis - 1))
        parts->type = TYPE_THESIS;
    for (size_t at = first; (at = find_trait(tokens, at, TRAIT_NOTICE)) < tokens->count; at++)
        read_notice(reading, at);
    for (size_t at = first;; at++) {
        at = find_symbol(tokens, range_from(tokens, at), "(." IN ACCESS FILLER EDITION_LABEL);
        if (at >= tokens->count)
            return;
        if (is_at(tokens, at, ".") && has_trait(tokens, at - 2, TRAIT_PLACE))
            join_place_tail(tokens, at - 1);
        if (is_elided_title(tokens, at - 1))
            set_symbols(tokens, (struct range){at - 1, skip_symbols(tokens, at + 1, ".)")}, ASIDE);
        else if (is_at(tokens, at, ".") && is_at(tokens, at + 3, ":") &&
                 has_symbol(tokens, (struct range){first, at}, ";"))
            take(tokens, &other_work, at + 1);
        else if (is_at(tokens, at, "." IN))
            parts->is_undated |= read_undated(tokens, at);
        else if (is_at(tokens, at, "("))
            read_brackets(tokens, at);
        else if (is_at(tokens, at, EDITION_LABEL))
            parts->has_edition |= read_edition(tokens, first, at);
        else if (read_status(tokens, at))
            parts->is_undated = true;
        else
            read_access_note(tokens, at);
    }
}
