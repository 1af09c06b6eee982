/* How a reference opens: its authors, their role, and a year that follows them. */
#include "readers/reference/reading.h"
#include "words/lexical.h"
#include "work/names.h"

enum { MAX_BODY_TOKENS = 24, MAX_LABEL_TOKENS = 10, MAX_BROKEN_NAME_WORDS = 5 };

// clang-format off
#define IN_DATE ANY(MONTH DIGITS YEAR FUNCTION PARTICLE LOWER ".,/-")
#define IN_NAMES \
    CAPITAL INITIAL ACRONYM MONTH TERM LOWER PARTICLE AND JUNIOR OTHERS SIGN CLOSE_QUOTE
#define ONLY_PAGES "," DIGITS "(?: -" DIGITS ")? \\." /* after a volume that is a year */
#define LETTER ANY(LOWER FUNCTION)
#define GROUP_NAME ANY(CAPITAL TERM ACRONYM FUNCTION AND "()") "{1,20}" GROUP

static const struct pattern role = {"role of the names", SYMBOLS_HERE,
    "[.,]? (?: \\(" FUNCTION "?" EDITOR ANY("." PARTICLE) "? \\) |" EDITOR "(?= [.,:(" YEAR "] ) )"};

static const struct pattern early_year = {"year after the names", SYMBOLS_HERE,
    "[.,:;]{0,3} (?:"
    "  \\(" IN_DATE "{0,4}? (?<year>" YEAR ") (?:" IN_DATE "{0,8} | \\(" YEAR "\\) ) \\)"
    "| (?<year>" YEAR ") (?: \\(" YEAR "\\) | [/-]" YEAR "| ,?" MONTH "\\.?" DIGITS "? )?"
    "  (?=" ANY(".,:;(" OPEN_QUOTE STOP) "| $ )"
    "| (?<= , |" CAPITAL ") (?<year>" YEAR ") (?! -" ANY(NUMERAL LOWER) ")"
    /* With no mark after it, a year opens the title if the reference is dated further on. */
    "| (?<year>" YEAR ") (?! - | .{0,400}? (?: (?: [.;] | (?<! [.,]" DIGITS ") , )" YEAR "(?!" ONLY_PAGES ") [.,;] |" YEAR "; | \\(" YEAR "\\) ) )"
    /* in press, forthcoming, n.d. */
    "| \\( (?:" IN LOWER "|" FILLER "|" LETTER "\\." LETTER "\\. (?: -" LETTER ")? ) \\)"
    "|" LETTER "\\." LETTER "\\. (?!" LOWER ") | (?:" FILLER "|" IN LOWER ") (?= \\. )"
    ")"};

static const struct pattern year_ahead = {"year after a body", PATTERN_BYTES,
    "(?: \\(" YEAR "[),] | [.,]" YEAR "[.,:] | (?<=" GROUP "|" GROUP ACRONYM ")" YEAR ", )"
    "(?= [.,:]?" NONE_OF(NUMERAL LINK ".,:") ") (?! [.,:]?" FILLER ANY(FILLER FUNCTION ":") "*" LINK ")"};

static const struct pattern group_before = {"group before its members", SYMBOLS_HERE,
    "(?:" GROUP_NAME "| (?:" INITIAL "\\. ){3,}" GROUP ") \\.? [(,]"};

static const struct pattern group_after = {"group after its members", SYMBOLS_HERE,
    "\\.? (?: ; \\K" GROUP_NAME "(?= [.:] ) | ,? \\(" GROUP_NAME "\\.? \\) \\K"
    /* on behalf of the Tide Study Group */
    "| [,;]?" FUNCTION LOWER "?" FUNCTION "{0,2}+" GROUP_NAME "\\K (?= \\. .{1,200} \\. )"
    "| (?<=" OTHERS "\\. ) [,;]?" GROUP_NAME "\\K (?= \\. .{1,200} \\. .{1,50}" YEAR ") )"};

/* TIDE 2019 Eel Collaborators. */
static const struct pattern dated_group = {"group with a year", SYMBOLS_HERE,
    ACRONYM YEAR ANY(CAPITAL TERM ACRONYM FUNCTION AND ",") "{0,20}" GROUP "(?= [.,(] )"};

/* Capitalised words up to a year or a quoted title. */
static const struct pattern more_names = {"more names", SYMBOLS_HERE,
    ANY(IN_NAMES ".,;-") "{1,200}+"
    "(?: (?<= [.,] ) (?=" OPEN_QUOTE NONE_OF(CLOSE_QUOTE) "{3} )"
    "| (?= \\(?" YEAR "[).,:]*+" NONE_OF(NUMERAL LINK ";(-") ") )"};

/* Names that a lost accent or a stray blank has broken, up to initials and a year, or to "et al." */
static const struct pattern broken_names = {"broken names", SYMBOLS_HERE,
    "(?= [,;] | (?<= \\. )" ANY(LOWER PARTICLE) "\\." INITIAL ")"
    "(?:" ANY(IN_NAMES FUNCTION ",;-") "| (?<=" ANY(INITIAL LOWER) ") \\. (?! " ANY(CAPITAL TERM) LOWER ") ){1,80}?"
    "(?: (?<=" AND ")" OTHERS "\\.? |" ANY(INITIAL ACRONYM) "\\.? (?= \\(?" YEAR "[).]" NONE_OF(NUMERAL LINK ";(") ") )"};

/* see also: a), see, for example, */
static const struct pattern after_see = {"end of a lead-in", SYMBOLS_HERE,
    "(?:" ANY(LOWER FUNCTION AND ".,:") "(?! \\) ) ){0,8}+ (?: \\(?" LETTER "\\) )?"
    "(?=" INITIAL "\\. |" CAPITAL "," INITIAL "\\. )"};

static const struct pattern ditto = {"ditto mark", SYMBOLS_HERE,
    ANY(SIGN "-") "{2,} (?=" ANY(".,:(" YEAR AND) ")"};
// clang-format on

/* `In press.` or `Submitted.` */
static bool is_undated(const struct tokens *tokens, size_t at)
{
    return is_at(tokens, at, IN) ? has_trait(tokens, at + 1, TRAIT_PUBLISHER)
                                 : is_at(tokens, at, FILLER);
}

/* Reads the year, if the text goes on with one. */
static bool read_early_year(struct reading *reading)
{
    struct parts *const parts = &reading->parts;
    const struct tokens *const tokens = &reading->tokens;
    struct match match;
    const size_t next = skip_symbols(tokens, parts->rest, ".,:;");
    if ((!is_at(tokens, next, "(" YEAR LOWER) && !is_undated(tokens, next)) ||
        !tokens_match(tokens, &early_year, parts->rest, &match))
        return false;
    parts->year = range_text(tokens, tokens_group(&match, "year"));
    parts->is_dated_early = true;
    parts->has_month = has_symbol(tokens, (struct range){next, match.end}, MONTH);
    parts->rest = match.end;
    return true;
}

static void read_role(struct reading *reading)
{
    const struct tokens *const tokens = &reading->tokens;
    struct match match;
    const size_t word = skip_symbols(tokens, reading->parts.rest, ".,(" FUNCTION);
    if (is_at(tokens, word, EDITOR) && tokens_match(tokens, &role, reading->parts.rest, &match)) {
        reading->parts.names_are_editors = !has_trait(tokens, word, TRAIT_TRANSLATOR);
        reading->parts.rest = match.end;
    }
}

/* `Abe Y, Kato S, Office of Tides (1999) Measuring the ebb` */
static void read_body_after_persons(struct reading *reading)
{
    const struct tokens *const tokens = &reading->tokens;
    struct people *const authors = &reading->authors;
    if (!is_at(tokens, authors->end, ",;") || !people_have_initials(authors))
        return;
    const struct range body = up_to_symbol(
        tokens, range_ahead(tokens, skip_symbols(tokens, authors->end, ",;" AND), MAX_BODY_TOKENS),
        ".,:(" NUMERAL OPEN_QUOTE);
    if (!is_at(tokens, body.end, "(") || !is_at(tokens, body.end + 1, YEAR) ||
        range_profile(tokens, up_to_symbol(tokens, range_from(tokens, body.end + 4), ".")).lower <
            3 ||
        (range_profile(tokens, body).lower && !is_at(tokens, body.start - 1, AND)) ||
        !name_is_body(range_text(tokens, body)))
        return;
    if (!authors->cut_short)
        people_add(authors, (struct name){body, BODY});
    reading->parts.rest = body.end;
}

/* `Abe, Y. a S. Kato`: some words mean "and" only between names. */
static void read_after_conjunction(struct reading *reading, size_t start)
{
    struct tokens *const tokens = &reading->tokens;
    const size_t word =
        skip_symbols(tokens, reading->authors.end, CAPITAL MONTH ACRONYM INITIAL ",-");
    const char symbol = symbol_at(tokens, word);
    if (!is_one_of(symbol, LOWER FUNCTION PARTICLE IN) ||
        !has_trait(tokens, word + 1, TRAIT_CAPITAL) || has_trait(tokens, word, TRAIT_CAPITAL) ||
        !is_keyword_at(tokens, word, KEYWORD_AND))
        return;
    tokens->symbols[word] = AND[0];
    if (people_read(&reading->spare, tokens, start) && reading->spare.end > word &&
        (people_have_initials(&reading->spare) || is_in_capitals(tokens, start) ||
         (is_end_of_names(tokens, reading->spare.end) &&
          !is_at(tokens, reading->spare.end + 1, YEAR)) ||
         is_at(tokens, reading->spare.end, "(")))
        people_swap(&reading->authors, &reading->spare);
    else
        tokens->symbols[word] = symbol;
}

/* A list of persons, and the research group that may stand before or after it. */
static void read_persons(struct reading *reading)
{
    const struct tokens *const tokens = &reading->tokens;
    struct people *const authors = &reading->authors;
    const size_t start = reading->parts.rest;
    const bool has_group = tokens->count && memchr(tokens->symbols, GROUP[0], tokens->count);
    struct match match;
    if (has_group && tokens_match(tokens, &group_before, start, &match) &&
        people_read(authors, tokens, match.end) && people_have_initials(authors)) {
        reading->parts.rest = authors->end + is_at(tokens, authors->end, ")");
        return;
    }
    if (has_group && tokens_match(tokens, &dated_group, start, &match))
        people_add(authors, (struct name){{start, match.end}, BODY});
    else {
        people_read(authors, tokens, start);
        read_after_conjunction(reading, start);
    }
    reading->parts.rest = authors->end;
    if (has_group && authors->count && tokens_match(tokens, &group_after, authors->end, &match)) {
        if (match.start < match.end && !authors->cut_short)
            people_add(authors, (struct name){{match.start, match.end}, BODY});
        reading->parts.rest = match.end;
    } else {
        read_body_after_persons(reading);
    }
}

static bool may_be_body(const struct tokens *tokens, struct range range)
{
    const struct profile profile = range_profile(tokens, range);
    return profile.words && !has_symbol(tokens, range, NUMERAL OPEN_QUOTE LINK "?") &&
           (profile.lower == 0 || (profile.lower <= 3 && name_is_body(range_text(tokens, range))));
}

/* The opening sentence or clause, if it names an organisation or is one word. */
static struct range find_undated_body(const struct tokens *tokens, size_t start)
{
    struct range body = {start, start};
    do
        body.end = find_symbol(tokens, range_from(tokens, body.end + 1), ".,:");
    while (body.end < tokens->count && is_at(tokens, body.end - 1, INITIAL));

    if (body.end >= tokens->count || !may_be_body(tokens, body) ||
        range_profile(tokens, body).lower > 1 ||
        (range_profile(tokens, body).traits & (TRAIT_JOURNAL | TRAIT_MEETING)))
        return (struct range){0};
    const struct range next = up_to_symbol(tokens, range_from(tokens, body.end + 1), ".,:");
    if ((range_profile(tokens, next).traits & TRAIT_PUBLISHER) ||
        (is_place(tokens, next) && imprint_colon(tokens, range_from(tokens, next.start))) ||
        is_at(tokens, skip_symbols(tokens, next.start, FILLER FUNCTION ":"), LINK))
        return (struct range){0}; /* it is the title */
    const bool is_one_word = body.end == start + 1 && is_at(tokens, body.end, ".") &&
                             !has_trait(tokens, start, TRAIT_ABBREVIATION);
    return is_one_word || name_is_body(range_text(tokens, body)) ? body : (struct range){0};
}

/* Whatever is capitalised before an early year is the author. */
static void read_body(struct reading *reading, size_t start)
{
    struct tokens head = reading->tokens;
    head.count = range_ahead(&head, start, MAX_BODY_TOKENS).end;
    struct match match;
    struct range body = {start, has_symbol(&head, range_from(&head, start), YEAR) &&
                                        tokens_match(&head, &year_ahead, start, &match)
                                    ? match.start
                                    : 0};
    if (!may_be_body(&head, body))
        body = find_undated_body(&head, start);
    if (body.end <= reading->authors.end)
        return;
    people_clear(&reading->authors, start);
    people_add(&reading->authors, (struct name){range_trim(&head, body), BODY});
    reading->parts.rest = body.end;
    read_early_year(reading);
}

/* The slash, with blanks around it, that may part a title from its names; 0 if there is none. */
static size_t find_slash(const struct tokens *tokens, size_t start)
{
    struct range ahead = range_ahead(tokens, start + 1, MAX_TITLE_TOKENS);
    for (; (ahead.start = find_symbol(tokens, ahead, "/")) < ahead.end; ahead.start++)
        if (!is_glued(tokens, ahead.start) && !is_at(tokens, ahead.start - 2, EDITOR))
            return ahead.start;
    return 0;
}

/* `Title / Names`, perhaps with the first name once more in front as a heading. */
static bool read_title_first(struct reading *reading, size_t start)
{
    const struct tokens *const tokens = &reading->tokens;
    const bool has_heading = people_have_initials(&reading->authors) &&
                             !is_at(tokens, start + 1, CAPITAL) &&
                             is_at(tokens, reading->authors.end - 1, ".");
    if (has_heading)
        start = reading->authors.end;
    const size_t slash = find_slash(tokens, start);
    struct people *const names = &reading->spare;
    if (!slash || (people_have_initials(&reading->authors) && reading->authors.count > 2) ||
        (reading->authors.end > slash && reading->authors.names[0].convention == INVERTED_FULL) ||
        !people_read(names, tokens, slash + 1))
        return false;
    const bool is_plain = is_at(tokens, slash - 1, ".?") ||
                          (names->count > 1 && names->names[0].convention != FAMILY_ONLY) ||
                          names->names[0].convention == INVERTED_FULL;
    if (!people_have_initials(names) && (has_heading || !is_plain))
        return false;

    people_swap(&reading->authors, names);
    reading->parts.title = trimmed_text(tokens, (struct range){start, slash});
    reading->parts.is_title_first = true;
    reading->parts.rest = reading->authors.end;
    read_role(reading);
    return true;
}

/* Whether the words after the names are more of them, and not a short title. */
static bool are_more_names(const struct tokens *tokens, struct range more)
{
    const struct profile profile = range_profile(tokens, more);
    const size_t first = next_text(tokens, more.start);
    const bool goes_on = is_at(tokens, more.start, ",;" AND);
    const bool has_initial = has_symbol(tokens, more, INITIAL);
    if (!profile.words || profile.lower > (goes_on && has_initial) ||
        (profile.traits & (TRAIT_MEETING | TRAIT_PUBLISHER)) || is_at(tokens, first, TERM) ||
        opens_journal(tokens, first))
        return false;
    const bool is_list = goes_on || has_symbol(tokens, range_trim(tokens, more), ",");
    if (has_symbol(tokens, more, AND))
        return is_list || has_initial;
    return (has_initial && (is_list || !is_at(tokens, first - 1, "."))) ||
           is_at(tokens, more.end, OPEN_QUOTE);
}

/* No name has two words in lower case in a row, as most titles have. */
static bool are_broken_names(const struct tokens *tokens, struct range names)
{
    for (size_t at = names.start; at + 1 < names.end; at++)
        if (is_at(tokens, at, LOWER FUNCTION) && is_at(tokens, at + 1, LOWER FUNCTION))
            return false;
    const size_t commas = count_within(range_text(tokens, names), ',', ',');
    return has_symbol(tokens, names, INITIAL ACRONYM) &&
           range_profile(tokens, names).words <= MAX_BROKEN_NAME_WORDS * commas;
}

/* A list that breaks off at an odd name goes on to the year or the quoted title, if nothing but
 * names lies between. */
static void read_more_names(struct reading *reading)
{
    const struct tokens *const tokens = &reading->tokens;
    struct people *const authors = &reading->authors;
    struct match match;
    if (authors->cut_short)
        return;
    const size_t end = skip_symbols(tokens, authors->end, IN_NAMES ".,;-");
    const bool has_more = is_at(tokens, skip_one(tokens, end, "("), OPEN_QUOTE YEAR) &&
                          tokens_match(tokens, &more_names, authors->end, &match) &&
                          are_more_names(tokens, (struct range){authors->end, match.end});
    if (!has_more &&
        !(people_have_initials(authors) && is_at(tokens, authors->end, ",;" LOWER PARTICLE) &&
          tokens_match(tokens, &broken_names, authors->end, &match) &&
          are_broken_names(tokens, (struct range){authors->end, match.end})))
        return;
    const struct range names = {authors->names[--authors->count].range.start, match.end};
    people_add(authors, (struct name){range_trim(tokens, names), UNDIVIDED});
    reading->parts.rest = match.end;
    read_early_year(reading);
}

static bool is_same_word(const struct tokens *tokens, size_t one, size_t other)
{
    return span_equals_caseless(token_text(tokens, one), token_text(tokens, other));
}

/* In `Abe & Kato 2013, ABE Y., KATO S., Title` and `Abe 2013 = Y. Abe, Title`, the first names and
 * their year are only a label. */
static bool read_after_label(struct reading *reading)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct range label =
        up_to_symbol(tokens, range_ahead(tokens, 0, MAX_LABEL_TOKENS), YEAR INITIAL);
    const size_t start = skip_symbols(tokens, label.end + 1, ").,:" SIGN);
    struct people *const names = &reading->authors;
    if (!is_at(tokens, label.end, YEAR))
        return false;
    size_t family = skip_symbols(tokens, start, INITIAL ".-");
    const bool is_defined = is_at(tokens, start - 1, SIGN) ||
                            (is_at(tokens, start - 1, ":") && is_at(tokens, start - 2, YEAR));
    while (is_defined && is_at(tokens, family + 1, CAPITAL INITIAL PARTICLE ".") &&
           !is_same_word(tokens, 0, family))
        family++;
    if (!is_same_word(tokens, 0, family) || !people_read(names, tokens, start) ||
        (names->names[0].convention == NATURAL &&
         !(is_defined && is_at(tokens, names->end, ","))) ||
        names->names[0].convention == FAMILY_ONLY)
        return false;
    reading->parts.year = token_text(tokens, label.end);
    reading->parts.is_dated_early = true;
    reading->parts.rest = names->end;
    read_role(reading);
    return true;
}

/* Brackets between the names and the title: another name, or a short title. */
static void skip_brackets(struct reading *reading)
{
    const struct tokens *const tokens = &reading->tokens;
    struct parts *const parts = &reading->parts;
    if (!is_at(tokens, parts->rest, "("))
        return;
    const struct range inside =
        up_to_symbol(tokens, range_ahead(tokens, parts->rest, MAX_TITLE_TOKENS), ")");
    const bool is_round = span_at(token_text(tokens, inside.start), 0) == '(';
    if (!is_at(tokens, inside.end, ")") || !is_text(tokens, inside.end + 2) ||
        !(is_at(tokens, inside.end + 1, ":") || (is_round && is_at(tokens, inside.end + 1, ".,"))))
        return;
    parts->rest = inside.end + 1;
}

/* `and Y. Abe` or `Y. Abe, and S. Kato`; one name after a comma may as well be a title. */
static bool read_coauthors(struct reading *reading, size_t start)
{
    const struct tokens *const tokens = &reading->tokens;
    struct people *const names = &reading->spare;
    if (!is_at(tokens, start - 1, "," AND) || !people_read(names, tokens, start))
        return false;
    const bool is_dated = is_at(tokens, skip_symbols(tokens, names->end, ".,("), YEAR);
    if (!is_at(tokens, start - 1, AND) && !people_have_initials(names) &&
        !(names->count > 1 && is_dated && is_at(tokens, names->end, ".(")))
        return false;
    people_swap(&reading->authors, names);
    return true;
}

/* A dash for the authors of the reference before, perhaps with more names after it. */
static bool read_ditto(struct reading *reading)
{
    const struct tokens *const tokens = &reading->tokens;
    struct match match;
    if (!is_at(tokens, 0, SIGN "-") || !tokens_match(tokens, &ditto, 0, &match))
        return false;
    const size_t next = skip_symbols(tokens, match.end, "," AND);
    reading->parts.rest = match.end;
    if (is_at(tokens, next, OTHERS))
        reading->parts.rest = next + 1;
    else if (read_coauthors(reading, next))
        reading->parts.rest = reading->authors.end;
    reading->parts.has_ditto = true;
    read_role(reading);
    read_early_year(reading);
    return true;
}

/* True if what was read as one name may be the start of a body's. */
static bool is_doubtful(const struct people *authors, const struct tokens *tokens)
{
    if (authors->count != 1 || authors->cut_short)
        return !authors->count;
    const struct name name = authors->names[0];
    return name.convention == NATURAL || name.convention == FAMILY_ONLY ||
           (name.convention == INITIALS_FIRST && is_at(tokens, name.range.start, ACRONYM));
}

/* Where the names start after `For a review, see` or `See, e.g.,`; else 0. */
static size_t skip_lead_in(const struct tokens *tokens)
{
    const struct range ahead = range_ahead(tokens, 0, MAX_BODY_TOKENS);
    if (!is_at(tokens, 0, TERM) || !has_trait(tokens, 0, TRAIT_FUNCTION | TRAIT_NOTICE))
        return 0;
    for (size_t at = 0; at < ahead.end && !is_at(tokens, at, "." YEAR); at++) {
        struct match match;
        if (has_trait(tokens, at, TRAIT_PROSE) && is_keyword_at(tokens, at, KEYWORD_SEE) &&
            tokens_match(tokens, &after_see, at + 1, &match))
            return match.end;
    }
    return 0;
}

/* In `Y. Abe, S. Kato Tides, Rips, and Eddies` no mark ends the names; but the title cannot be
 * `Rips, and Eddies`, as a list with that comma has three items. */
static void return_title_word(struct reading *reading)
{
    const struct tokens *const tokens = &reading->tokens;
    struct people *const authors = &reading->authors;
    struct name *const last = &authors->names[authors->count - 1];
    const size_t end = last->range.end;
    if (last->convention == INITIALS_FIRST && end == authors->end && is_at(tokens, end, ",") &&
        is_at(tokens, end - 2, CAPITAL) && !has_trait(tokens, end - 2, TRAIT_FUNCTION) &&
        is_at(tokens, end + 1, CAPITAL) && is_at(tokens, end + 2, ",") &&
        is_at(tokens, end + 3, AND))
        reading->parts.rest = authors->end = --last->range.end;
}

void read_opening(struct reading *reading)
{
    const struct tokens *const tokens = &reading->tokens;
    struct parts *const parts = &reading->parts;
    if (read_ditto(reading) || read_after_label(reading))
        return;
    if ((is_at(tokens, 0, "(") || (is_at(tokens, 0, YEAR) && !is_text(tokens, 1))) &&
        read_early_year(reading))
        parts->rest = skip_symbols(tokens, parts->rest, ".,:");

    if (is_at(tokens, 0, SIGN) && !is_ascii(tokens->text.data[0])) /* a bullet of any shape */
        parts->rest = 1;
    else if (!parts->rest)
        parts->rest = skip_lead_in(tokens);

    const size_t start = parts->rest;
    read_persons(reading);
    read_role(reading);
    if (parts->rest > start && read_early_year(reading))
        return;
    if (read_title_first(reading, start) || parts->names_are_editors)
        return;
    if (!start && is_doubtful(&reading->authors, tokens))
        read_body(reading, start);
    if (reading->authors.count && !parts->is_dated_early && parts->rest == reading->authors.end) {
        read_more_names(reading);
        return_title_word(reading);
        skip_brackets(reading);
    }
}
