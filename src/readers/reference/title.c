/* Where a title without quotation marks ends, and its source begins. */
#include "base/unicode.h"
#include "readers/reference/reading.h"

enum {
    MAX_BARE_JOURNAL_WORDS = 8,
    MAX_ABBREVIATED_WORDS = 5,
    MAX_PUBLISHER_WORDS = 4,
    MIN_TITLE_WORDS = 4, /* of a title that no mark ends */
    MAX_MARKS_BEFORE_NUMBERS = 3,
    FIRST_HANGUL = 0xAC00 /* Korean has blanks between words */
};

struct split {
    size_t at;     /* where the source starts; 0 for nowhere */
    bool is_known; /* by its words, not just as the last of its kind */
};

/* `Journal of`, `Annals of` */
static bool opens_journal_name(const struct tokens *tokens, size_t at)
{
    return is_at(tokens, at, TERM) && has_trait(tokens, at, TRAIT_JOURNAL) &&
           is_at(tokens, at + 1, FUNCTION);
}

/* `Bay University Press`, `Institute of Tides`, and `Bay University` if no publisher follows. */
static bool names_issuer(const struct tokens *tokens, struct range piece, struct profile profile)
{
    if (profile.lower)
        return false;
    if ((profile.traits & (FIRM_TRAITS | TRAIT_SERIES)) ||
        has_trait(tokens, piece.start, TRAIT_INSTITUTION))
        return true;
    const struct range after = range_from(tokens, piece.end);
    if (!(profile.traits & TRAIT_INSTITUTION) || !is_at(tokens, piece.start, CAPITAL ACRONYM))
        return false;
    return is_genre(tokens, after.start + 1) ||
           (!tokens->doi.size &&
            !has_symbol(tokens, (struct range){after.start, tokens->count - 1}, STOP) &&
            !(range_profile(tokens, after).traits & (FIRM_TRAITS | HOST_TRAITS)));
}

/* Whether a phrase is recognisably about where the work appeared. */
static bool is_source(const struct reading *reading, struct range phrase)
{
    const struct tokens *const tokens = &reading->tokens;
    const size_t first = phrase.start;
    const struct range piece = first_piece(tokens, phrase);
    const struct profile profile = range_profile(tokens, piece);
    const bool is_article = has_journal_numbers(&reading->parts);
    if (has_trait(tokens, first, HOST_TRAITS) && !is_at(tokens, first, LOWER))
        return profile.lower < 2 || !is_article || has_trait(tokens, first + 1, TRAIT_FUNCTION);
    if ((profile.traits & HOST_TRAITS) && profile.lower < 2) /* but not `A Review` */
        return !has_trait(tokens, first, TRAIT_FUNCTION) || (profile.traits & TRAIT_MEETING) ||
               has_trait(tokens, first + 1, TRAIT_JOURNAL);
    if (is_at(tokens, first + has_trait(tokens, first, TRAIT_FUNCTION), ORDINAL YEAR) &&
        (profile.all_traits & TRAIT_MEETING))
        return true;
    if (skip_presented(tokens, first) > first)
        return true;
    if (is_article)
        return has_trait(tokens, first, TRAIT_ABBREVIATION) && !profile.lower;
    return names_issuer(tokens, piece, profile) || is_genre(tokens, first) ||
           imprint_colon(tokens, phrase) || is_place(tokens, piece);
}

/* No field starts after the marks of `Tides, Rips, and Eddies`, `Tern, Inc.`, `Tides. II, ` or
 * `Why?: A` */
static bool is_inner_mark(const struct tokens *tokens, size_t mark, size_t next)
{
    const size_t item_end = next + 1 + is_text(tokens, next + 1);
    return is_at(tokens, next, ")" AND) || has_trait(tokens, next, TRAIT_COMPANY) ||
           (is_at(tokens, mark, ",") && is_at(tokens, item_end, ",") &&
            is_at(tokens, item_end + 1, AND)) ||
           (has_trait(tokens, next, TRAIT_ROMAN) && is_at(tokens, next + 1, ",")) ||
           (is_at(tokens, mark, "?") && is_at(tokens, mark + 1, ":-"));
}

/* Splits after the first of the marks that a known source follows, or else after the last of them.
 * Marks in brackets do not count. */
static struct split split_at(const struct reading *reading, struct range region, const char *marks)
{
    const struct tokens *const tokens = &reading->tokens;
    struct split split = {0};
    struct range rest = {region.start + !is_at(tokens, region.start, "("), region.end};
    for (; !split.is_known; rest.start++) {
        rest.start = find_symbol(tokens, rest, "(.,;:?-" STOP);
        if (is_empty(rest))
            break;
        if (is_at(tokens, rest.start, "(") && has_symbol(tokens, rest, ")"))
            rest.start = find_symbol(tokens, rest, ")");
        if (!is_at(tokens, rest.start, marks))
            continue;
        const size_t next = skip_symbols(tokens, rest.start + 1, ".,:-" STOP CLOSE_QUOTE);
        if (next >= region.end || is_inner_mark(tokens, rest.start, next))
            continue;
        struct range phrase = phrase_at(tokens, skip_one(tokens, next, "("));
        if (phrase.end > region.end)
            phrase.end = region.end;
        split = (struct split){next, is_source(reading, phrase)};
    }
    return split;
}

/* The same at commas, where a few capitalised words before a place are its publisher. */
static struct split split_at_comma(const struct reading *reading, struct range region)
{
    const struct tokens *const tokens = &reading->tokens;
    struct split split = split_at(reading, region, ",;");
    const struct range after = {split.at, region.end};
    if (!split.at || has_journal_numbers(&reading->parts))
        return split;
    const struct range place = first_piece(tokens, after);
    if (!is_place(tokens, place) || imprint_colon(tokens, after) ||
        (place.end < after.end && place.end - place.start > is_at(tokens, place.start, ACRONYM) &&
         !is_place(tokens, next_piece(tokens, place, after))))
        return split;
    const size_t earlier = split_at(reading, (struct range){region.start, split.at - 1}, ",;").at;
    const struct profile between = range_profile(tokens, (struct range){earlier, split.at});
    if (earlier && !between.lower && between.words <= MAX_PUBLISHER_WORDS)
        split.at = earlier;
    return split;
}

/* PeerJ prints no stop after the brackets of `in the gulf (Red Sea) Marine Biology 63`. */
static bool ends_brackets(const struct tokens *tokens, size_t at, struct range region)
{
    return at < region.end && is_at(tokens, at - 1, ")") && is_text(tokens, at) &&
           range_profile(tokens, region).lower > 1;
}

/* With no mark at all between them, a journal shows by its abbreviations or its capitals. */
static size_t split_without_mark(const struct tokens *tokens, struct range region)
{
    if (is_at(tokens, region.end - 1, CASELESS)) /* a blank is mark enough: 潮汐の研究 海洋学研究 */
        return region.end > region.start + 1 && !is_glued(tokens, region.end - 1) &&
                       unicode_first(token_text(tokens, region.end - 1)).code < FIRST_HANGUL &&
                       unicode_is_cjk(unicode_first(token_text(tokens, region.end - 1)).code)
                   ? region.end - 1
                   : 0;
    size_t capitals = region.end;
    while (capitals > region.start && !ends_brackets(tokens, capitals, region) &&
           !range_profile(tokens, (struct range){capitals - 1, capitals}).lower)
        capitals--;
    size_t known = capitals;
    while (known < region.end && !(has_trait(tokens, known, HOST_TRAITS | TRAIT_ABBREVIATION) &&
                                   has_trait(tokens, known, TRAIT_CAPITAL)))
        known++;
    /* The telling word may be the second, or the third and last: `Tidal Process Letters`. */
    const bool is_near = known <= capitals + 1 + (known + 1 == region.end);
    if (capitals > region.start && has_trait(tokens, capitals, TRAIT_CAPITAL) &&
        (known == region.end || is_near))
        return capitals;
    return known > region.start && known < region.end ? known : 0;
}

/* `Title. Book. Tern Press, 1-9`: pages after an imprint show that there is a container. */
static size_t split_before_book(const struct reading *reading, struct range before)
{
    const struct tokens *const tokens = &reading->tokens;
    if (has_journal_numbers(&reading->parts) || !has_page_range(&reading->parts) ||
        (range_profile(tokens, phrase_at(tokens, before.end)).all_traits & HOST_TRAITS))
        return before.end;
    const size_t earlier = split_at(reading, before, STOP).at;
    const struct split comma = split_at(reading, before, ",");
    return earlier ? earlier : comma.is_known ? comma.at : before.end;
}

/* Whether the last sentence is still title as far as this comma. */
static bool is_end_of_subtitle(const struct reading *reading, struct range sentence,
                               struct split comma)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct profile first = range_profile(tokens, first_piece(tokens, sentence));
    const bool has_commas = commas_part_fields(reading);
    if (first.lower >= 2 && (comma.is_known || has_commas))
        return true;
    const bool is_answer = is_at(tokens, sentence.start - 1, "?");
    if (first.words < MIN_TITLE_WORDS) /* Why? A reply, Tides 12 */
        return is_answer && (comma.is_known || (has_commas && first.lower));
    if (is_answer) /* but not `Why? Journal of Wind, Waves and Water` */
        return has_commas || !has_symbol(tokens, (struct range){comma.at - 1, sentence.end}, AND);
    /* Y. Abe, Tides. The Long View Ahead, Tern, London */
    return comma.is_known && has_commas && !reading->parts.pages.size &&
           !reading->parts.volume.size;
}

/* The region has several sentences. A comma wins only if the stop is plainly inside a field. */
static size_t split_sentences(const struct reading *reading, struct range region, struct split stop)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct parts *const parts = &reading->parts;
    const struct range before = {region.start, stop.at};
    const struct range after = {stop.at, region.end};
    if (commas_part_fields(reading)) {
        const struct split early = split_at_comma(reading, before);
        if (early.is_known && !has_journal_numbers(parts))
            return early.at;
    }
    if (stop.is_known)
        return split_before_book(reading, before);

    const struct split comma = split_at_comma(reading, after);
    if (comma.at && is_end_of_subtitle(reading, after, comma))
        return comma.at;
    const struct profile last = range_profile(tokens, after);
    const bool is_answer = is_at(tokens, stop.at - 1, "?") && last.words > MAX_ABBREVIATED_WORDS &&
                           !comma.at && !(last.traits & TRAIT_INSTITUTION);
    const bool is_subtitle = (has_text_from(tokens, region.end) || is_answer) &&
                             !has_journal_numbers(parts) && !parts->pages.size && !comma.is_known &&
                             !is_at(tokens, region.end - 1, NUMERAL);
    return is_subtitle ? 0 : stop.at;
}

/* `Title (London: Tern, 1999)`, `Title (a remark) (Bay University (Norway))` */
static size_t split_at_bracket(const struct reading *reading, struct range region)
{
    const struct tokens *const tokens = &reading->tokens;
    if (has_journal_numbers(&reading->parts) || !is_at(tokens, region.end - 1, ")"))
        return 0;
    size_t open = region.end - 1;
    for (size_t depth = 1; depth && open > region.start;) {
        open--;
        depth += is_at(tokens, open, ")");
        depth -= is_at(tokens, open, "(");
    }
    if (open == region.start)
        return 0;
    const struct range inside = {open + 1, region.end - 1};
    if (is_place(tokens, inside) &&
        split_at_comma(reading, (struct range){region.start, open}).is_known)
        return 0; /* Tides, Bay University (Norway) */
    /* `Abe, Y. (1999). Tides (Tern).`, as Cell prints a book, has nothing else for a source. */
    const bool is_bare = reading->parts.is_dated_early && region.end + 1 == tokens->count &&
                         is_at(tokens, inside.start, CAPITAL) && !is_glued(tokens, open) &&
                         !range_profile(tokens, inside).lower &&
                         !has_symbol(tokens, inside, NUMERAL ".,") &&
                         range_profile(tokens, inside).words <= MAX_PUBLISHER_WORDS;
    const struct range name = first_piece(tokens, inside); /* (Tern, London) */
    const bool has_place = !has_text_from(tokens, region.end) &&
                           !range_profile(tokens, name).lower &&
                           is_place(tokens, next_piece(tokens, name, inside));
    return is_bare || has_place || is_source(reading, phrase_at(tokens, open + 1)) ? open : 0;
}

/* `Title; Tern: Norwich, 1999`, as chemists write. */
static size_t split_at_semicolon(const struct reading *reading, struct range region)
{
    const struct range imprint = {split_at(reading, region, ";").at, region.end};
    return imprint.start && !commas_part_fields(reading) &&
                   !range_profile(&reading->tokens, imprint).lower
               ? imprint.start
               : 0;
}

/* `Abe, Yuki: Title : Bay University, 1999`, as Germans write. */
static size_t split_at_spaced_colon(const struct reading *reading, struct range region)
{
    const struct tokens *const tokens = &reading->tokens;
    if (!is_at(tokens, reading->parts.after_names - 1, ":"))
        return 0;
    const struct split colon = split_at(reading, region, ":");
    const bool is_first_mark = !has_symbol(tokens, (struct range){region.start, colon.at}, ",");
    return colon.is_known && is_first_mark && !is_glued(tokens, colon.at - 1) ? colon.at : 0;
}

/* A book's imprint that neither a stop nor a comma sets off. */
static size_t split_before_imprint(const struct reading *reading, struct range region)
{
    const size_t bracket = split_at_bracket(reading, region);
    const bool has_late_year =
        !reading->parts.is_dated_early && is_at(&reading->tokens, region.end, ",");
    if (bracket || !has_late_year || has_journal_numbers(&reading->parts))
        return bracket;
    const size_t semicolon = split_at_semicolon(reading, region);
    return semicolon ? semicolon : split_at_spaced_colon(reading, region);
}

/* `Abe, Y., 1999, Tides, rips and eddies: Marine Geology, v. 3`, as geologists write. */
static size_t split_at_colon(const struct reading *reading, struct range region, size_t comma)
{
    const struct tokens *const tokens = &reading->tokens;
    if (!commas_part_fields(reading) || !reading->parts.is_dated_early)
        return 0;
    const struct split colon = split_at(reading, region, ":");
    if (!colon.at || !is_at(tokens, colon.at - 2, LOWER) || !is_glued(tokens, colon.at - 1))
        return 0;
    const struct profile source = range_profile(tokens, (struct range){colon.at, region.end});
    const bool is_likely =
        colon.is_known || (colon.at > comma && has_journal_numbers(&reading->parts));
    return is_likely && !source.lower ? colon.at : 0;
}

/* The numbers say that a journal must be there, though no stop or comma sets it off. */
static size_t split_at_any_mark(const struct reading *reading, struct range region)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct split colon = split_at(reading, region, ":-");
    const size_t unmarked = split_without_mark(tokens, region);
    if (unmarked &&
        (!colon.is_known || has_trait(tokens, unmarked, TRAIT_JOURNAL | TRAIT_ABBREVIATION)))
        return unmarked;
    const size_t dot = colon.is_known ? 0 : split_at(reading, region, ".").at;
    const bool is_subtitle = !colon.is_known && is_at(tokens, region.end, STOP) &&
                             range_profile(tokens, (struct range){colon.at, region.end}).lower;
    return dot ? dot : is_subtitle ? 0 : colon.at;
}

/* The last comma may be inside the title, `Rips, tides and eddies Marine Geology 3`, or inside the
 * journal, `Timing the tide, Wind, Waves and Water 3`. */
static size_t journal_start(const struct reading *reading, struct range region, size_t comma)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct range last = {comma, region.end};
    if (is_at(tokens, comma, LOWER) && !has_trait(tokens, comma, TRAIT_JOURNAL)) { /* not npj */
        const size_t unmarked = split_without_mark(tokens, last);
        return unmarked ? unmarked : comma;
    }
    const struct range earlier = {
        split_at(reading, (struct range){region.start, comma - 1}, ",").at, comma};
    const bool is_list =
        earlier.start && has_symbol(tokens, last, AND) &&
        (is_at(tokens, earlier.start - 2, LOWER) ||
         (earlier.start + 2 == comma && range_profile(tokens, region).lower > 2)) &&
        !range_profile(tokens, earlier).lower && !is_place(tokens, earlier);
    return is_list ? earlier.start : comma;
}

/* Whether what follows the last comma is no more of the title, though none of its words says so. */
static bool may_be_source(const struct reading *reading, struct range last)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct profile profile = range_profile(tokens, last);
    if (reading->parts.pages.size || commas_part_fields(reading))
        return profile.lower < 2;
    /* timing the tide, Marine Science, 2021 */
    return !profile.lower && (profile.traits & TRAIT_SUBJECT) &&
           is_at(tokens, last.start - 2, LOWER);
}

/* A book with no stop before its imprint, which ends the reference: `Tides London: Tern`,
 * `Tides: Tern Press`, `Tides: London, Tern`, `Timing the tide Tern Press`. */
static size_t split_before_issuer(const struct reading *reading, struct range region)
{
    const struct tokens *const tokens = &reading->tokens;
    if (has_journal_numbers(&reading->parts) || has_text_from(tokens, region.end) ||
        has_symbol(tokens, region, ";"))
        return 0;
    size_t colon = region.end;
    while (colon > region.start && !is_at(tokens, colon, ":"))
        colon--;
    const struct range after = {colon + 1, region.end}, piece = first_piece(tokens, after);
    const struct profile issuer = range_profile(tokens, piece);
    if (colon > region.start && !range_profile(tokens, after).lower &&
        issuer.words <= MAX_PUBLISHER_WORDS) {
        const size_t city = leading_town(tokens, colon);
        if (city > region.start + 1 && is_text(tokens, city - 1) &&
            !is_at(tokens, city - 1, FUNCTION IN AND) &&
            imprint_colon(tokens, (struct range){city, region.end}))
            return city;
        const bool is_firm =
            (issuer.traits & FIRM_TRAITS) && !has_trait(tokens, piece.start, TRAIT_FUNCTION);
        const bool is_town = is_place(tokens, piece) && piece.end < after.end &&
                             !is_place(tokens, next_piece(tokens, piece, after));
        if ((is_firm || is_town) && !is_place(tokens, (struct range){colon - 1, colon}))
            return after.start;
    }
    size_t name = region.end;
    while (name > region.start && is_at(tokens, name - 1, CAPITAL TERM ACRONYM))
        name--;
    return is_at(tokens, name - 1, LOWER) && name > region.start &&
                   region.end <= name + MAX_PUBLISHER_WORDS &&
                   (range_profile(tokens, (struct range){name, region.end}).traits &
                    TRAIT_PUBLISHER)
               ? name
               : 0;
}

static size_t split_sentence(const struct reading *reading, struct range region)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct parts *const parts = &reading->parts;
    const size_t imprint = split_before_imprint(reading, region);
    if (imprint)
        return imprint;
    const struct split comma = split_at_comma(reading, region);
    const size_t colon = split_at_colon(reading, region, comma.at);
    if (colon)
        return colon;
    const size_t issuer = split_before_issuer(reading, region);
    if (issuer && !(comma.is_known && comma.at < issuer))
        return issuer;
    if (comma.is_known)
        return comma.at;

    const bool is_article = has_journal_numbers(parts);
    const bool numbers_follow = parts->numbers.start <= region.end + MAX_MARKS_BEFORE_NUMBERS;
    if (has_text_from(tokens, region.end) && !(is_article && numbers_follow))
        return 0;
    if (comma.at && is_article)
        return journal_start(reading, region, comma.at);
    if (comma.at && may_be_source(reading, (struct range){comma.at, region.end}))
        return comma.at;
    if (is_at(tokens, region.end - 1, CASELESS) && has_trait(tokens, region.end - 1, FIRM_TRAITS))
        return split_without_mark(tokens, region);
    return is_article || parts->pages.size ? split_at_any_mark(reading, region) : 0;
}

/* `Tides at Low Water J. Mar. Res.` and `Tides at Low Water Journal of Tides` have a title in
 * capitals, and no mark after it. */
static bool hides_title(const struct tokens *tokens, struct range region)
{
    const struct range title = {region.start, split_without_mark(tokens, region)};
    if (title.end < title.start + MIN_TITLE_WORDS || has_symbol(tokens, title, "."))
        return false;
    return has_symbol(tokens, region, ".") || (opens_journal_name(tokens, title.end) &&
                                               !is_at(tokens, title.end - 1, ":," FUNCTION TERM));
}

/* `Annals of Wind, Waves, and Water` and `Ocean Wind, Waves & Water` */
static bool is_listing_journal(const struct tokens *tokens, struct range region)
{
    const struct range first = first_piece(tokens, region), rest = {first.end + 1, region.end};
    const struct profile profile = range_profile(tokens, rest);
    return is_at(tokens, skip_one(tokens, rest.start + 1, ","), AND) &&
           profile.words <= MAX_PUBLISHER_WORDS &&
           !has_trait(tokens, first.start, TRAIT_FUNCTION) && !(profile.traits & TRAIT_JOURNAL) &&
           !range_profile(tokens, region).lower &&
           (first.end <= first.start + 2 || has_trait(tokens, first.start, TRAIT_JOURNAL) ||
            has_trait(tokens, first.start + 1, TRAIT_JOURNAL));
}

/* Whether the words before a volume or pages are all the name of a journal. */
static bool is_only_journal(const struct reading *reading, struct range region)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct parts *const parts = &reading->parts;
    if (has_symbol(tokens, region, STOP "?") || is_at(tokens, region.start, CASELESS) ||
        next_text(tokens, region.end) < parts->numbers.start)
        return false;
    const struct profile all = range_profile(tokens, region);
    const bool is_short = all.words <= MAX_BARE_JOURNAL_WORDS;
    const bool may_be_in_lower_case =
        is_short && (all.all_traits & TRAIT_JOURNAL) && !has_symbol(tokens, region, ".");
    if ((all.lower > 1 && !may_be_in_lower_case) || hides_title(tokens, region))
        return false;
    const size_t colon = find_symbol(tokens, region, ":");
    if (parts->is_dated_early && colon < region.end && colon >= region.start + MIN_TITLE_WORDS &&
        is_glued(tokens, colon) && !is_at(tokens, region.start + 1, "."))
        return false; /* (1999). Notes on the Tides: Marine Geology, v. 3 */
    const struct range piece = first_piece(tokens, region);
    if (piece.end < region.end)
        return has_symbol(tokens, piece, ".")
                   ? range_profile(tokens, piece).words <= MAX_ABBREVIATED_WORDS
                   : is_listing_journal(tokens, region);
    if (all.traits & (HOST_TRAITS | TRAIT_ABBREVIATION))
        return true;
    const bool is_last = !has_text_from(tokens, parts->numbers.end);
    return is_short && (has_journal_numbers(parts)
                            ? parts->pages.size || !all.lower || is_last
                            : is_last && !(parts->is_dated_early && parts->has_labelled_number &&
                                           !parts->volume.size));
}

/* `Y. Abe, Tidal Research Letters (2021).` has no numbers yet. */
static bool is_undivided_journal(const struct reading *reading, struct range region,
                                 struct profile profile)
{
    const struct tokens *const tokens = &reading->tokens;
    const bool is_named = opens_journal_name(tokens, region.start) ||
                          has_trait(tokens, region.end - 1, TRAIT_JOURNAL);
    return is_named && commas_part_fields(reading) && !profile.lower &&
           profile.words <= MAX_ABBREVIATED_WORDS && !has_symbol(tokens, region, ",:" STOP) &&
           !has_text_from(tokens, region.end);
}

/* Physics and chemistry cite a paper without its title. */
static bool lacks_title(const struct reading *reading, struct range region)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct parts *const parts = &reading->parts;
    const size_t first = skip_one(tokens, region.start, ORDINAL);
    if (has_trait(tokens, first, TRAIT_MEETING) && !has_trait(tokens, first + 1, TRAIT_CAPITAL) &&
        reading->authors.count && !parts->names_are_editors && !has_symbol(tokens, region, STOP))
        return true;
    if (parts->volume.size || parts->issue.size || parts->pages.size)
        return is_only_journal(reading, region);
    const struct profile all = range_profile(tokens, region);
    if (is_undivided_journal(reading, region, all))
        return true;
    const bool ends_cut = is_at(tokens, region.end, ".") && is_at(tokens, region.end + 1, ",") &&
                          !all.lower && !has_symbol(tokens, region, ",:" STOP);
    return all.words < MAX_ABBREVIATED_WORDS &&
           (is_at(tokens, region.start + 1, ".") || ends_cut) && (all.traits & TRAIT_ABBREVIATION);
}

/* Up to the first thing that is explained already, or a bracket that holds it or a genre. */
static struct range title_region(const struct tokens *tokens, size_t start)
{
    size_t bracket = 0; /* the last one that is still open */
    size_t end = start;
    for (;; end++) {
        end = find_symbol(tokens, range_from(tokens, end), "()" EXPLAINED);
        if (!is_at(tokens, end, "()"))
            break;
        bracket = is_at(tokens, end, "(") ? end : 0;
        if (bracket > start && is_genre(tokens, bracket + 1))
            break;
    }
    return range_trim(tokens, (struct range){start, bracket > start ? bracket : end});
}

/* The `[J]` or `[EB/OL]` that follows the title in Chinese references. */
static bool is_type_code(const struct tokens *tokens, size_t at)
{
    return is_at(tokens, at, ASIDE) && is_at(tokens, at + 1, ASIDE) && is_glued(tokens, at) &&
           is_square_bracket(tokens, at) && token_text(tokens, at + 1).size <= 2;
}

void read_title(struct reading *reading)
{
    const struct tokens *const tokens = &reading->tokens;
    struct parts *const parts = &reading->parts;
    if (parts->title.size)
        return;
    struct range title = title_region(tokens, parts->rest);
    if (is_empty(title))
        return;
    const bool is_before_host = parts->host && parts->host <= next_text(tokens, title.end);
    if (!is_before_host && !is_type_code(tokens, skip_symbols(tokens, title.end, "." STOP))) {
        if (lacks_title(reading, title))
            return;
        const struct split stop = split_at(reading, title, "?" STOP);
        const size_t source =
            stop.at ? split_sentences(reading, title, stop) : split_sentence(reading, title);
        if (source)
            title.end = source;
    }
    parts->title = trimmed_text(tokens, title);
    parts->rest = title.end;
}
