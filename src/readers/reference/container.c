/* The journal, proceedings or book that a work is part of. */
#include "readers/reference/reading.h"

enum { MAX_PUBLISHER_WORDS = 3, MAX_TOWN_WORDS = 2 }; /* of those that are not in the lexicon */

/* IEEE or ACM, which alone is a publisher. */
static bool is_society(const struct tokens *tokens, struct range piece)
{
    return piece.end == piece.start + 1 && is_at(tokens, piece.start, ACRONYM) &&
           has_trait(tokens, piece.start, TRAIT_JOURNAL);
}

/* `Tern Press`, `ACM`, `IEEE Computer Society` */
static bool is_publisher(const struct tokens *tokens, struct range piece)
{
    const trait_set traits = range_profile(tokens, piece).traits;
    const bool is_learned = is_society(tokens, (struct range){piece.start, piece.start + 1}) &&
                            (traits & TRAIT_INSTITUTION);
    return is_society(tokens, piece) ||
           (((traits & FIRM_TRAITS) || is_learned) && !(traits & TRAIT_MEETING));
}

/* A town that the lexicon lacks is known by its state, `Tern, Elm Park, OH`, or by standing before
 * the year of an edited book, `Tide Tables, Tern, Ely, 1999`. */
static bool is_before_place(const struct reading *reading, struct range town, struct range rest)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct profile profile = range_profile(tokens, town);
    if (is_place(tokens, town))
        return true;
    if (!reading->parts.host || profile.lower || profile.words > MAX_TOWN_WORDS ||
        town.end - town.start > profile.words || !is_at(tokens, town.start, CAPITAL))
        return false;
    const struct range state = next_piece(tokens, town, rest);
    return is_empty(state)
               ? reading->editors.count && commas_part_fields(reading) &&
                     !has_symbol(tokens, town, AND)
               : is_place(tokens, state) && !(profile.all_traits & TRAIT_MEETING) &&
                     !(range_profile(tokens, (struct range){reading->parts.host, town.start})
                           .all_traits &
                       TRAIT_MEETING);
}

/* Whether the piece that starts `rest`, after a comma, is no longer part of a book's title. */
static bool ends_book(const struct reading *reading, struct range piece, struct range rest)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct profile profile = range_profile(tokens, piece);
    if (is_publisher(tokens, piece))
        return true;
    if ((range_profile(tokens, rest).all_traits & TRAIT_MEETING) ||
        (reading->parts.host && is_at(tokens, rest.end, EDITORS)))
        return false;
    if (is_at(tokens, piece.start, MONTH NUMERAL) || !is_text(tokens, piece.start) ||
        (profile.traits & TRAIT_SERIES) || is_place(tokens, piece) || imprint_colon(tokens, rest))
        return true;
    if (is_at(tokens, piece.end + 1, AND) || has_symbol(tokens, piece, NUMERAL) ||
        (has_symbol(tokens, piece, AND) && (range_profile(tokens, rest).traits & FIRM_TRAITS)))
        return false;
    if (profile.traits & TRAIT_INSTITUTION)
        return true;

    /* A few capitalised words are the publisher before a place, or if nothing else can be. */
    if (profile.lower || profile.words > MAX_PUBLISHER_WORDS)
        return false;
    if (piece.end < rest.end)
        return is_before_place(reading, next_piece(tokens, piece, rest), rest);
    return reading->editors.count && profile.words < MAX_PUBLISHER_WORDS &&
           is_at(tokens, piece.start, CAPITAL) && !has_text_from(tokens, rest.end);
}

static bool ends_container(const struct reading *reading, struct range rest)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct range piece = first_piece(tokens, rest);
    const struct profile profile = range_profile(tokens, piece);
    if (is_at(tokens, piece.start, AND))
        return false;
    if ((profile.traits & FIRM_TRAITS) && !(profile.traits & TRAIT_MEETING))
        return true;
    if (!is_journal_article(&reading->parts))
        return ends_book(reading, piece, rest);
    const bool follows_meeting =
        range_profile(tokens, (struct range){reading->parts.rest, rest.start}).traits &
        TRAIT_MEETING;
    return (is_place(tokens, piece) && !is_at(tokens, piece.end + 1, AND)) ||
           (follows_meeting && (profile.traits & HOST_TRAITS) == TRAIT_JOURNAL &&
            profile.words > 1) ||
           ((profile.traits & TRAIT_SERIES) && profile.words > 2);
}

/* Whether the next sentence still belongs to the name that began at `start`:
 * `Journal of Tides. Series B`, `Tides, 2009. TIDE 2009. IEEE Conference on` */
static bool goes_on(const struct reading *reading, size_t start, struct range next)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct profile profile = range_profile(tokens, next);
    if ((profile.traits & FIRM_TRAITS) || imprint_colon(tokens, next))
        return false;
    if (has_trait(tokens, next.start, TRAIT_SERIES) && is_at(tokens, next.start + 1, INITIAL))
        return true;
    if (is_journal_article(&reading->parts))
        return !(profile.traits & TRAIT_INSTITUTION) ||
               (profile.traits & (TRAIT_SERIES | TRAIT_JOURNAL));
    const bool is_series = has_trait(tokens, start, TRAIT_MEETING) &&
                           has_trait(tokens, next.start, TRAIT_MEETING) &&
                           has_trait(tokens, next.start + 1, TRAIT_FUNCTION);
    return ((profile.all_traits & TRAIT_MEETING) && !is_series) ||
           (is_in_capitals(tokens, next.start) && !reading->editors.count &&
            is_at(tokens, next.start + 1, YEAR OPEN_QUOTE CLOSE_QUOTE));
}

static struct range container_phrase(const struct reading *reading, size_t start)
{
    const struct tokens *const tokens = &reading->tokens;
    struct range phrase = phrase_at(tokens, start);
    const size_t question = find_symbol(tokens, phrase, "?");
    if (question < phrase.end && imprint_colon(tokens, (struct range){question + 1, phrase.end}))
        phrase.end = question + 1;
    while (is_at(tokens, phrase.end, is_journal_article(&reading->parts) ? STOP ";" : STOP) &&
           is_text(tokens, phrase.end + 1) && phrase.end < reading->parts.numbers.start) {
        const struct range next = phrase_at(tokens, phrase.end + 1);
        if (!goes_on(reading, start, next))
            break;
        phrase.end = next.end;
    }
    return phrase;
}

/* Up to brackets that hold a place, a publisher or a series. */
static struct range without_brackets(const struct tokens *tokens, struct range container)
{
    /* The brackets of `Tidal Association (TA)` only repeat it. */
    const bool is_issuer = has_trait(tokens, container.start, TRAIT_INSTITUTION);
    struct range rest = {container.start + 1, container.end};
    for (; (rest.start = find_symbol(tokens, rest, "(")) < rest.end; rest.start++) {
        const struct range inside = phrase_at(tokens, rest.start + 1);
        if (imprint_colon(tokens, inside) || is_place(tokens, first_piece(tokens, inside)) ||
            has_symbol(tokens, inside, MONTH) ||
            (is_publisher(tokens, first_piece(tokens, inside)) && !is_issuer))
            return (struct range){container.start, rest.start};
    }
    return container;
}

/* A date that is still text belongs to the title of proceedings, with all that is around it up to
 * the publisher. Without one, this is the first piece. */
static struct range through_meeting_date(const struct tokens *tokens, struct range phrase)
{
    const size_t month = find_symbol(tokens, phrase, MONTH);
    if (month == phrase.end ||
        !(is_at(tokens, month + 1, DIGITS) || is_at(tokens, month - 1, DIGITS)))
        return first_piece(tokens, phrase);
    struct range piece = first_piece(tokens, phrase);
    while (piece.end < phrase.end) {
        const struct range next = next_piece(tokens, piece, phrase);
        if (is_publisher(tokens, next))
            break;
        piece = next;
    }
    return (struct range){phrase.start, piece.end};
}

/* Up to the imprint of `Tide Tables : Tern Press` or `Tide Tables London: Tern`. */
static struct range without_publisher(const struct tokens *tokens, struct range container)
{
    struct range book = container;
    for (size_t colon = container.start;
         (colon = find_symbol(tokens, (struct range){colon + 1, container.end}, ":")) <
         container.end;)
        book.end = colon;
    if (book.end == container.end || book.end < book.start + 2 || is_place(tokens, book))
        return container;
    if (is_glued(tokens, book.end) &&
        (leading_town(tokens, book.end) || !is_at(tokens, book.end - 1, LOWER))) {
        const size_t city = leading_town(tokens, book.end);
        return city > book.start + 1 && is_text(tokens, city - 1) &&
                       !is_at(tokens, city - 1, FUNCTION IN AND) &&
                       !has_text_from(tokens, container.end) &&
                       imprint_colon(tokens, (struct range){city, container.end})
                   ? (struct range){book.start, city}
                   : container;
    }
    return is_publisher(tokens, next_piece(tokens, book, container)) ? book : container;
}

static struct range find_container(const struct reading *reading, size_t start)
{
    const struct tokens *const tokens = &reading->tokens;
    struct range phrase = container_phrase(reading, start);
    if (!is_journal_article(&reading->parts))
        phrase = without_brackets(tokens, phrase);
    if (reading->parts.host)
        phrase = without_publisher(tokens, phrase);
    struct range container = through_meeting_date(tokens, phrase);
    while (container.end + 1 < phrase.end &&
           !ends_container(reading, (struct range){container.end + 1, phrase.end}))
        container.end = next_piece(tokens, container, phrase).end;
    const size_t last = range_trim(tokens, container).end - 1; /* Conference on Tides 1999. */
    if (token_text(tokens, last).data == reading->parts.year.data &&
        last > start + MAX_PUBLISHER_WORDS && is_at(tokens, last - 1, CAPITAL LOWER TERM) &&
        !is_in_capitals(tokens, last - 1))
        container.end = last;
    if (is_at(tokens, start - 1, OPEN_QUOTE))
        container = up_to_symbol(tokens, container, CLOSE_QUOTE);
    return range_trim(tokens, container);
}

/* `Title. Some Words.` may as well name a publisher. */
static bool is_likely_journal(const struct reading *reading, struct range candidate,
                              struct profile profile)
{
    const struct tokens *const tokens = &reading->tokens;
    if (is_at(tokens, candidate.start - 1, "(") || has_text_from(tokens, candidate.end))
        return false;
    const bool has_article_doi =
        tokens->doi.size && span_find(buffer_span(&tokens->doi), SPAN("/978")) == NOT_FOUND;
    const bool is_meeting = /* TIDES-99 */
        is_in_capitals(tokens, candidate.start) &&
        is_digit(span_last(range_text(tokens, candidate)));
    return is_meeting || (profile.traits & TRAIT_ABBREVIATION) ||
           (profile.all_traits & TRAIT_SUBJECT) ||
           profile.words - has_symbol(tokens, candidate, AND) > MAX_PUBLISHER_WORDS ||
           (commas_part_fields(reading) && is_at(tokens, candidate.end, "(")) ||
           reading->parts.is_undated || reading->parts.has_month || has_article_doi ||
           is_at(tokens, candidate.start, CASELESS);
}

/* Whether the first phrase after the title names a container, not a publisher or a series. */
static bool is_container(const struct reading *reading, struct range candidate)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct parts *const parts = &reading->parts;
    const bool numbers_follow = candidate.start < parts->numbers.start;
    if (parts->host && !parts->volume.size && candidate.end == candidate.start + 1 &&
        is_publisher(tokens, candidate))
        return false; /* in (Tern, 1999) */
    if (!parts->host && is_at(tokens, candidate.start - 1, ";") &&
        imprint_colon(tokens, phrase_at(tokens, candidate.start)))
        return false; /* Tides; Tern: Ely, 1999; Vol. 3, pp. 1-9 */
    if (parts->host || !parts->title.size || (has_journal_numbers(parts) && numbers_follow))
        return true;
    const struct range piece = first_piece(tokens, candidate);
    const struct profile profile = range_profile(tokens, piece);
    if ((profile.traits & FIRM_TRAITS) || is_society(tokens, piece) || is_place(tokens, piece) ||
        imprint_colon(tokens, phrase_at(tokens, candidate.start)))
        return false;
    if ((range_profile(tokens, candidate).all_traits & TRAIT_MEETING) ||
        (profile.all_traits & TRAIT_JOURNAL))
        return true;
    if (parts->has_edition || ((profile.traits & TRAIT_SERIES) && !has_page_range(parts)))
        return false;
    if (parts->pages.size || parts->volume.size)
        return numbers_follow;
    return !(profile.traits & TRAIT_INSTITUTION) &&
           (parts->is_title_quoted || is_likely_journal(reading, candidate, profile));
}

/* In `Phys. Lett. B511` the letter belongs to the journal. */
static void move_series_letter(struct reading *reading, struct range container)
{
    struct parts *const parts = &reading->parts;
    const struct span volume = parts->volume;
    if (volume.size < 2 || !is_upper(volume.data[0]) || !span_is_number(span_from(volume, 1)) ||
        parts->has_labelled_number ||
        skip_symbols(&reading->tokens, container.end, "." STOP) != parts->numbers.start ||
        token_text(&reading->tokens, parts->numbers.start).data != volume.data)
        return;
    parts->container = span_between(parts->container.data, volume.data + 1);
    parts->volume = span_from(volume, 1);
}

static enum work_type type_of_part(const struct reading *reading)
{
    const struct parts *const parts = &reading->parts;
    const trait_set traits = parts->container_traits;
    if ((traits & TRAIT_MEETING) && (parts->host || !has_journal_numbers(parts)))
        return TYPE_PAPER_CONFERENCE;
    if (reading->editors.count)
        return TYPE_CHAPTER;
    if (parts->host && !parts->issue.size && !(traits & TRAIT_JOURNAL))
        return TYPE_NONE; /* a chapter or a paper */
    if (span_starts_caseless(parts->container, SPAN("arxiv")))
        return TYPE_ARTICLE;
    return has_journal_numbers(parts) || parts->volume.size ||
                   (traits & (TRAIT_JOURNAL | TRAIT_ABBREVIATION))
               ? TYPE_ARTICLE_JOURNAL
               : TYPE_NONE;
}

size_t skip_presented(const struct tokens *tokens, size_t start)
{
    for (size_t i = start; i < start + 2 && i + 2 < tokens->count; i++)
        if (is_at(tokens, i + 1, FUNCTION IN ":") && is_keyword_at(tokens, i, KEYWORD_PRESENTED))
            return skip_symbols(tokens, i + 1, FUNCTION IN ":");
    return start;
}

size_t read_container(struct reading *reading, size_t start)
{
    const struct tokens *const tokens = &reading->tokens;
    struct parts *const parts = &reading->parts;
    const size_t meeting = skip_presented(tokens, start);
    const bool has_of = is_at(tokens, start, FUNCTION) && is_at(tokens, start - 1, NUMBERS);
    struct range container = find_container(reading, meeting + has_of); /* volume 8 of */
    if (is_empty(container) || (meeting == start && !is_container(reading, container)))
        return start;
    if (is_at(tokens, container.end, LINK) && has_trait(tokens, container.end, TRAIT_ARXIV) &&
        has_trait(tokens, container.start, TRAIT_JOURNAL) && !parts->volume.size)
        container.end++; /* arXiv preprint arXiv:1234.5678 */
    parts->container = abbreviated_text(tokens, container);
    const struct profile profile = range_profile(tokens, container);
    parts->container_traits = profile.traits | (profile.all_traits & HOST_TRAITS);
    parts->container_lower = profile.lower;
    move_series_letter(reading, container);
    parts->type = type_of_part(reading);
    return container.end;
}
