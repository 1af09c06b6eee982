/* Publisher and place. */
#include "readers/reference/reading.h"

enum {
    MAX_PLACE_WORDS = 4,
    MAX_PLACES_TOKENS = 14,
    MAX_PUBLISHER_WORDS = 12,
    MAX_SMALL_PUBLISHER_WORDS = 5,
    MAX_INSTITUTION_WORDS = 20
};

#define NEVER_PLACE                                                                                \
    (TRAIT_PUBLISHER | TRAIT_INSTITUTION | TRAIT_JOURNAL | TRAIT_MEETING | TRAIT_COMPANY |         \
     TRAIT_SERIES)

/* How much a piece is like a publisher, from least to most. */
enum likeness {
    LIKE_NOTHING,
    LIKE_ANY_NAME,
    LIKE_NAME_BEFORE_PLACE,
    LIKE_INSTITUTION,
    LIKE_FIRM,
    LIKE_IMPRINT /* Place: Publisher */
};

/* MA, N.J. */
static bool is_state(const struct tokens *tokens, struct range range)
{
    const size_t size = range.end - range.start;
    return (size == 1 && is_at(tokens, range.start, ACRONYM) &&
            token_text(tokens, range.start).size == 2) ||
           (size == 3 && is_at(tokens, range.start, INITIAL) &&
            is_at(tokens, range.end - 1, INITIAL));
}

bool is_place(const struct tokens *tokens, struct range range)
{
    range = range_trim(tokens, range);
    const struct profile profile = range_profile(tokens, range);
    if (!profile.words || profile.lower || profile.words > MAX_PLACE_WORDS)
        return false;
    if (is_state(tokens, range))
        return !(profile.traits & NEVER_PLACE & ~(trait_set)TRAIT_COMPANY); /* Denver, CO */
    if (profile.traits & NEVER_PLACE)
        return false;
    if ((is_at(tokens, range.start, TERM) && profile.words > 2) ||
        (is_at(tokens, range.start, ACRONYM) && profile.words > 1 &&
         !has_trait(tokens, range.start, TRAIT_PLACE)))
        return false;
    return (profile.traits & TRAIT_PLACE) && !has_symbol(tokens, range, IN FUNCTION) &&
           (range_profile(tokens, up_to_symbol(tokens, range, AND)).traits & TRAIT_PLACE);
}

size_t leading_town(const struct tokens *tokens, size_t colon)
{
    if (!has_trait(tokens, colon - 1, TRAIT_PLACE))
        return 0;
    return colon - 1 -
           (has_trait(tokens, colon - 2, TRAIT_CAPITAL) &&
            is_keyword_at(tokens, colon - 2, KEYWORD_TOWN));
}

/* One or two capitalised words before a colon, and a few after it that end the reference. */
static bool is_bare_imprint(const struct tokens *tokens, struct range after)
{
    const struct profile profile = range_profile(tokens, first_piece(tokens, after));
    return profile.words <= MAX_PLACE_WORDS && !profile.lower &&
           !is_at(tokens, after.start, TERM) &&
           (!(profile.traits & TRAIT_JOURNAL) || is_at(tokens, after.start, ACRONYM)) &&
           (!has_text_from(tokens, after.end) || is_at(tokens, after.end - 1, ",")) &&
           !tokens->doi.size;
}

/* `; Tern: Ely, UK, 1999`, as chemists write. */
static bool has_publisher_first(const struct tokens *tokens, struct range before,
                                struct range after)
{
    if (!is_at(tokens, before.start - 1, ";") || has_trait(tokens, before.start - 2, TRAIT_PLACE) ||
        is_at(tokens, before.start - 2, ACRONYM) || has_symbol(tokens, before, NUMERAL ";"))
        return false;
    const struct range town = first_piece(tokens, after);
    const struct profile name = range_profile(tokens, before), place = range_profile(tokens, town);
    return is_at(tokens, town.end, ",") && !name.lower && !(name.traits & TRAIT_MEETING) &&
           !is_place(tokens, first_piece(tokens, before)) && place.words && !place.lower &&
           place.words < MAX_PLACE_WORDS && !(place.traits & NEVER_PLACE);
}

static bool is_imprint(const struct tokens *tokens, struct range places, struct range after)
{
    if (has_publisher_first(tokens, places, after))
        return true;
    const struct profile before = range_profile(tokens, places);
    const trait_set publisher = range_profile(tokens, first_piece(tokens, after)).traits;
    if ((before.traits & NEVER_PLACE) || (publisher & TRAIT_MEETING) ||
        has_symbol(tokens, places, NUMERAL ORDINAL FUNCTION IN))
        return false;
    if (before.lower) /* Frankfurt am Main */
        return before.lower == 1 && before.words == 3 && (before.traits & TRAIT_PLACE);
    const struct range first = first_piece(tokens, places);
    const size_t words = range_profile(tokens, first).words;
    if (is_place(tokens, first))
        return first.end < places.end || !is_place(tokens, first_piece(tokens, after));
    if (first.end < places.end)
        return words <= 2 && is_place(tokens, next_piece(tokens, first, places));
    if (publisher & (FIRM_TRAITS | TRAIT_INSTITUTION))
        return words < MAX_PLACE_WORDS;
    return words <= 2 && is_bare_imprint(tokens, after);
}

size_t imprint_colon(const struct tokens *tokens, struct range range)
{
    const struct range places = up_to_symbol(tokens, range, ":");
    const struct range after = {places.end + 1, range.end};
    return !is_empty(places) && !is_empty(after) &&
                   places.end - places.start <= MAX_PLACES_TOKENS &&
                   is_imprint(tokens, places, after)
               ? places.end
               : 0;
}

/* `Paris, Tern` or `Boston, MA, Tern` */
static bool follows_city(const struct reading *reading, struct range piece, struct range phrase)
{
    const struct range city = first_piece(&reading->tokens, phrase);
    const bool has_state =
        is_state(&reading->tokens, (struct range){city.end + 1, piece.start - 1});
    return reading->parts.type != TYPE_PAPER_CONFERENCE &&
           (city.end + 1 == piece.start || has_state) && is_place(&reading->tokens, city);
}

/* By its position alone. */
static enum likeness likeness_by_position(const struct reading *reading, struct range piece,
                                          struct range phrase)
{
    const struct tokens *const tokens = &reading->tokens;
    const bool is_acronym = has_symbol(tokens, piece, ACRONYM);
    if (piece.end == phrase.end)
        return piece.start == phrase.start || is_acronym || follows_city(reading, piece, phrase)
                   ? LIKE_ANY_NAME
                   : LIKE_NOTHING;
    const struct range next = next_piece(tokens, piece, phrase);
    const bool may_be_venue = reading->parts.type == TYPE_PAPER_CONFERENCE && !is_acronym &&
                              is_at(tokens, phrase.start - 1, ",");
    if (may_be_venue || is_state(tokens, range_trim(tokens, next)))
        return LIKE_NOTHING;
    return is_place(tokens, next) ? LIKE_NAME_BEFORE_PLACE : LIKE_ANY_NAME;
}

static enum likeness likeness_of(const struct reading *reading, struct range piece,
                                 struct range phrase)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct profile profile = range_profile(tokens, piece);
    if (!profile.words ||
        profile.words > (reading->parts.container.size || (profile.traits & FIRM_TRAITS)
                             ? MAX_PUBLISHER_WORDS
                             : MAX_INSTITUTION_WORDS))
        return LIKE_NOTHING;
    if ((profile.traits & FIRM_TRAITS) && profile.lower <= 2)
        return profile.traits & TRAIT_SERIES ? LIKE_ANY_NAME : LIKE_FIRM;
    if ((profile.traits & (TRAIT_MEETING | TRAIT_SERIES)) ||
        has_symbol(tokens, piece, NUMERAL ORDINAL))
        return LIKE_NOTHING;
    if ((profile.traits & TRAIT_INSTITUTION) && profile.lower <= MAX_PLACE_WORDS)
        return LIKE_INSTITUTION;
    return profile.lower <= 1 && (profile.traits & TRAIT_CAPITAL)
               ? likeness_by_position(reading, piece, phrase)
               : LIKE_NOTHING;
}

/* `Wiley & Sons, Inc.`, `Ticknor, Reed, and Fields` and `Dept. of Tides, Bay University` go on
 * after a comma. */
static size_t publisher_end(const struct tokens *tokens, struct range piece, struct range phrase)
{
    const bool is_institution =
        (range_profile(tokens, piece).traits & TRAIT_INSTITUTION) ||
        (piece.end == piece.start + 1 && is_upper(span_last(token_text(tokens, piece.start))));
    size_t end = piece.end;
    while (is_at(tokens, piece.end, ",") && piece.end < phrase.end) {
        piece = next_piece(tokens, piece, phrase);
        const struct profile profile = range_profile(tokens, piece);
        const bool is_parent = is_institution && (profile.traits & TRAIT_INSTITUTION) &&
                               !has_symbol(tokens, piece, ":");
        if (!is_parent && (is_place(tokens, piece) || profile.words > MAX_PLACE_WORDS))
            break;
        const bool is_partner = /* Boston: Tern, Gull */
            piece.end == phrase.end - is_at(tokens, phrase.end - 1, ",") &&
            piece.start == end + 1 && profile.words == 1 && is_at(tokens, piece.start, CAPITAL) &&
            (is_at(tokens, end - 2, ":") ||
             (has_trait(tokens, end - 1, TRAIT_PUBLISHER) && (profile.traits & TRAIT_PUBLISHER)));
        if (is_parent || is_partner || has_trait(tokens, piece.start, TRAIT_COMPANY) ||
            is_at(tokens, piece.start, AND) || is_at(tokens, piece.start + 1, AND))
            end = piece.end;
    }
    return end;
}

/* Without a series or a place in brackets at its end. */
static struct span publisher_text(const struct tokens *tokens, struct range publisher)
{
    const struct range brackets = {find_symbol(tokens, publisher, "("), publisher.end};
    if (brackets.start > publisher.start && !is_empty(brackets) &&
        (range_profile(tokens, brackets).words > 1 || is_place(tokens, brackets)))
        publisher.end = brackets.start;
    if (is_at(tokens, publisher.end - 1, CASELESS) &&
        has_trait(tokens, publisher.end - 1, TRAIT_THESIS))
        publisher.end--; /* 한국대학교 박사학위논문 */
    const size_t last = range_trim(tokens, publisher).end - 1;
    return is_at(tokens, last, INITIAL) || has_trait(tokens, last, TRAIT_ABBREVIATION)
               ? abbreviated_text(tokens, publisher)
               : trimmed_text(tokens, publisher);
}

static void take_colon_form(struct reading *reading, struct range phrase, size_t colon)
{
    const struct tokens *const tokens = &reading->tokens;
    struct range place = {phrase.start, colon};
    struct range publisher = first_piece(tokens, (struct range){colon + 1, phrase.end});
    if ((is_place(tokens, publisher) && !is_place(tokens, first_piece(tokens, place))) ||
        has_publisher_first(tokens, place, (struct range){colon + 1, phrase.end})) {
        publisher = place;
        place = (struct range){colon + 1, phrase.end};
    } else {
        publisher.end = publisher_end(tokens, publisher, phrase);
    }
    reading->parts.place = abbreviated_text(tokens, place);
    reading->parts.publisher = publisher_text(tokens, publisher);
}

/* `Berlin (Tern)`, as Germans write. */
static bool take_bracket_form(struct reading *reading, struct range phrase, struct range piece)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct range city = up_to_symbol(tokens, piece, "(");
    const struct range inside = up_to_symbol(tokens, (struct range){city.end + 1, piece.end}, ")");
    const bool is_name = inside.end == inside.start + 1 && is_at(tokens, inside.start, CAPITAL) &&
                         !is_place(tokens, inside) && !has_text_from(tokens, inside.end) &&
                         reading->parts.is_dated_early;
    if (is_empty(inside) || !is_place(tokens, city) ||
        !(is_name || (range_profile(tokens, inside).traits & FIRM_TRAITS)))
        return false;
    reading->parts.place = abbreviated_text(tokens, (struct range){phrase.start, city.end});
    reading->parts.publisher = abbreviated_text(tokens, inside);
    return true;
}

static void take_piece(struct reading *reading, struct range piece, struct range phrase)
{
    const struct tokens *const tokens = &reading->tokens;
    const size_t colon = find_symbol(tokens, piece, ":");
    struct range place = {piece.end + 1, phrase.end};
    if (colon < piece.end &&
        range_profile(tokens, (struct range){colon, piece.end}).words <= MAX_PLACE_WORDS) {
        piece.end = colon; /* Tern Press: Norwich */
        place.start = colon + 1;
    } else if (is_at(tokens, piece.end - 2, TERM) &&
               has_trait(tokens, piece.end - 2, TRAIT_PUBLISHER) &&
               has_trait(tokens, piece.end - 1, TRAIT_PLACE)) {
        place.start = --piece.end; /* Tern Verlag Berlin */
    }
    reading->parts.publisher = publisher_text(tokens, piece);
    const struct range city = first_piece(tokens, place);
    if (is_place(tokens, city) || is_place(tokens, next_piece(tokens, city, place)))
        reading->parts.place = abbreviated_text(tokens, place);
}

/* Takes any piece of the phrase that is more like a publisher than the `best` so far. Of two that
 * open a phrase the later wins, as the earlier may be a series. */
static enum likeness read_phrase(struct reading *reading, struct range phrase, enum likeness best)
{
    const struct tokens *const tokens = &reading->tokens;
    struct parts *const parts = &reading->parts;
    const enum likeness least =
        parts->type == TYPE_ARTICLE_JOURNAL ? LIKE_INSTITUTION : LIKE_ANY_NAME;
    for (struct range rest = phrase, piece; !is_empty(rest); rest.start = piece.end + 1) {
        const size_t colon = imprint_colon(tokens, rest);
        if (colon) {
            take_colon_form(reading, rest, colon);
            return LIKE_IMPRINT;
        }
        piece = first_piece(tokens, rest);
        if (take_bracket_form(reading, phrase, piece))
            return LIKE_IMPRINT;
        if (is_place(tokens, piece)) {
            if (!parts->place.size && parts->type != TYPE_PAPER_CONFERENCE)
                parts->place = abbreviated_text(tokens, piece);
            continue;
        }
        piece.end = publisher_end(tokens, piece, phrase);
        const enum likeness likeness = likeness_of(reading, piece, phrase);
        const bool wins_tie = piece.start == phrase.start && likeness != LIKE_INSTITUTION;
        if (likeness >= least && (likeness > best || (likeness == best && wins_tie))) {
            best = likeness;
            take_piece(reading, piece, phrase);
        }
    }
    return best;
}

/* `Bay UP, 1999` and `U of the Bay P, 1999`, as the MLA shortens a press. */
static void mark_short_press(struct tokens *tokens, size_t numbers)
{
    const size_t word = numbers - 2;
    if (is_at(tokens, word + 1, ",") && is_at(tokens, word - 1, CAPITAL ACRONYM) &&
        is_at(tokens, word, INITIAL ACRONYM) &&
        span_equals(span_strip(token_text(tokens, word), "U", ""), SPAN("P")))
        tokens->items[word].traits |= TRAIT_PUBLISHER;
}

/* Google Scholar prints `Tides. Bay university press, 1999.` Its words count as capitalised. */
void mark_publisher(struct reading *reading)
{
    struct tokens *const tokens = &reading->tokens;
    if (has_journal_numbers(&reading->parts))
        return;
    mark_short_press(tokens, reading->parts.numbers.start);
    for (size_t at = reading->parts.rest;
         (at = find_trait(tokens, at, TRAIT_PUBLISHER)) < tokens->count; at++) {
        struct range name = {at, skip_symbols(tokens, at, LOWER FUNCTION AND CAPITAL TERM)};
        while (name.start > reading->parts.rest && is_text(tokens, name.start - 1))
            name.start--;
        const bool is_one_word = name.end == name.start + 1 && is_at(tokens, name.start - 1, ".");
        if (name.end == at || name.end > name.start + MAX_SMALL_PUBLISHER_WORDS ||
            !has_symbol(tokens, name, LOWER) ||
            !(is_one_word || has_trait(tokens, name.start, TRAIT_CAPITAL)) ||
            has_trait(tokens, name.start, TRAIT_FUNCTION) ||
            (name.start == reading->parts.rest && !reading->parts.title.size) ||
            !is_at(tokens, name.start - 1, ".,?" ASIDE CLOSE_QUOTE NUMBERS) ||
            has_text_from(tokens, name.end))
            continue;
        for (size_t i = name.start; i < name.end; i++)
            if (is_at(tokens, i, LOWER)) {
                tokens->symbols[i] = CAPITAL[0];
                tokens->items[i].traits |= TRAIT_CAPITAL;
            }
    }
}

void read_imprint(struct reading *reading, size_t start)
{
    const struct tokens *const tokens = &reading->tokens;
    struct parts *const parts = &reading->parts;
    enum likeness best = LIKE_NOTHING;
    while ((start = next_text(tokens, start)) < tokens->count) {
        const struct range phrase = phrase_at(tokens, start);
        const struct profile profile = range_profile(tokens, phrase);
        if (parts->type == TYPE_ARTICLE_JOURNAL && has_symbol(tokens, phrase, FILLER))
            best = LIKE_IMPRINT; /* View at Publisher · View at Google Scholar */
        if (parts->type == TYPE_THESIS && best == LIKE_INSTITUTION &&
            (profile.traits & FIRM_TRAITS))
            best = LIKE_IMPRINT; /* the firm only sells copies */
        parts->unexplained += profile.lower;
        if ((profile.traits & TRAIT_SERIES) && !parts->series.size)
            parts->series = trimmed_text(tokens, first_piece(tokens, phrase));
        if (best < LIKE_IMPRINT)
            best = read_phrase(reading, phrase, best);
        start = phrase.end + 1;
    }
    parts->has_known_imprint = best > LIKE_ANY_NAME && parts->publisher.size;
}

/* The places that open an imprint with no mark after them: `New York Tern`. */
static size_t leading_place_end(const struct tokens *tokens, struct range imprint)
{
    size_t end =
        has_trait(tokens, 1, TRAIT_PLACE) && token_text(tokens, 0).size <= SPAN("New").size;
    if (!has_trait(tokens, end, TRAIT_PLACE))
        return 0;
    while (has_trait(tokens, end, TRAIT_PLACE) || is_at(tokens, end, ",;"))
        end++;
    /* Oxford University Press */
    return end < imprint.end && !is_at(tokens, end, TERM) ? end : 0;
}

void read_bare_imprint(struct reading *reading)
{
    const struct tokens *const tokens = &reading->tokens;
    struct parts *const parts = &reading->parts;
    struct range imprint = range_from(tokens, 0);
    for (size_t i = tokens->count; i-- > 0;) {
        const struct span year = span_strip(token_text(tokens, i), "cp", "");
        if (is_at(tokens, i, YEAR CODE) && span_count_digits(year) == 4) {
            parts->year = year;
            imprint.end = i;
        }
    }
    while (imprint.end && is_at(tokens, imprint.end - 1, SIGN "(,"))
        imprint.end--;
    const size_t colon = find_symbol(tokens, imprint, ":");
    const size_t place_end = colon < imprint.end ? colon : leading_place_end(tokens, imprint);
    const struct range publisher = range_trim(tokens, (struct range){place_end, imprint.end});
    const bool is_only_place = !place_end && is_place(tokens, first_piece(tokens, imprint));
    parts->place = abbreviated_text(tokens, is_only_place ? imprint : (struct range){0, place_end});
    if (!is_only_place)
        parts->publisher = abbreviated_text(
            tokens, (struct range){publisher.start, find_symbol(tokens, publisher, ";")});
}
