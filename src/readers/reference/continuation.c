#include "readers/reference/continuation.h"

#include "readers/reference/glance.h"
#include "readers/reference/strength.h"
#include "work/doi.h"

enum {
    MIN_WRAP_COLUMNS = 30,
    MAX_PROBED_LINES = 4 /* after these, a run of names is not read again for every line */
};

bool candidate_may_go_on(struct candidate *candidate)
{
    if (candidate->wordy_lines >= MAX_WRAPPED_LINES || candidate->text.size > REFERENCE_MAX_BYTES)
        return false;
    return candidate->last_width <= MAX_JOINED_COLUMNS ||
           doi_may_be_broken(candidate->reading.tokens.context, buffer_span(&candidate->text));
}

/* Once two lines have shown no plain names, a paragraph is not read again for them. */
static bool opens_plainly(struct candidate *candidate)
{
    if (candidate->lacks_plain_names)
        return false;
    const bool is_plain = has_plain_names(candidate_opening(candidate));
    candidate->lacks_plain_names = !is_plain && candidate->is_wrapped;
    return is_plain;
}

bool candidate_is_unfinished(struct candidate *candidate, bool in_sentence)
{
    const struct span text = buffer_span(&candidate->text);
    return (in_sentence ? candidate->last_width : candidate->widest) >= MIN_WRAP_COLUMNS &&
           candidate->last_width <= MAX_JOINED_COLUMNS &&
           (!in_sentence || is_lower(span_last(text)) || ends_in_midst(text)) &&
           opens_plainly(candidate) && !candidate_is_complete(candidate);
}

bool candidate_is_plain_start(struct candidate *candidate)
{
    if (!candidate->is_dated)
        return false;
    const struct reading *const reading = candidate_reading(candidate);
    return people_have_initials(&reading->authors) && reading->parts.title.size;
}

/* True if the text so far is no more than the names of a reference. */
static bool is_among_names(struct candidate *open)
{
    if (open->is_dated)
        return false;
    const struct reading *const held = candidate_opening(open);
    return held->authors.count && (!has_text_from(&held->tokens, held->authors.end) ||
                                   is_mostly_names(buffer_span(&open->text)));
}

/* True if the text has no date yet, or stops at a word or a comma. */
static bool breaks_off(const struct candidate *candidate)
{
    const struct span text = buffer_span(&candidate->text);
    return !candidate->is_dated || ends_in_midst(text) ||
           (is_alpha(span_last(text)) && !ends_in_address(text));
}

static bool lacks_marker(const struct candidate *open, const struct candidate *next)
{
    return open->margin.marker > MARKER_BULLET && !open->margin.is_detached && !next->margin.marker;
}

/* In a list with markers, an item goes on after `Y. Abe, S.` or `1999, 3, 12;` whatever follows. */
static bool awaits_marker(const struct candidate *open, const struct candidate *next,
                          enum wrapping wrapping)
{
    const struct span held = buffer_span(&open->text);
    const bool ends_with_initial = span_last(held) == '.' && is_upper(span_at(held, held.size - 2));
    return lacks_marker(open, next) && wrapping != NOT_WRAPPED &&
           ((!open->is_dated && wrapping == WRAPPED) || ends_with_initial || ends_in_midst(held) ||
            span_last(held) == ';');
}

static bool is_long_run_of_names(const struct candidate *open)
{
    return open->line_count > MAX_PROBED_LINES && open->ends_with_names &&
           (!open->is_dated || open->line_count > MAX_WRAPPED_LINES);
}

/* Outside a wrapped list, where the layout does not tell: does the next line open a reference of
 * its own? */
static bool opens_another(struct candidate *open, struct candidate *next, enum wrapping wrapping)
{
    const struct span line = buffer_span(&next->text);
    const bool may_lack_names =
        next->is_dated && (wrapping == NOT_WRAPPED || !is_lower(span_at(line, 0)));
    if (!may_open_with_names(line) && !may_lack_names)
        return false;
    if (awaits_marker(open, next, wrapping) || is_long_run_of_names(open))
        return false;
    const struct reading *const reading = candidate_reading(next);
    const int opening = opening_strength(reading);
    if ((!opening && wrapping != NOT_WRAPPED) || is_among_names(open))
        return false;
    if (opening == SURE && reading->evidence == EVIDENCE_STRONG)
        return true;
    if (wrapping == NOT_WRAPPED && candidate_reading(open)->evidence != EVIDENCE_NONE &&
        (opening || reading->evidence != EVIDENCE_NONE) &&
        (open->is_dated || is_one_of(span_last(buffer_span(&open->text)), ".)")))
        return true;
    return opening &&
           opening + closing_strength(candidate_reading(open)) >= SURE + lacks_marker(open, next);
}

bool candidate_takes_link(struct candidate *open, const struct candidate *next)
{
    const struct span line = buffer_span(&next->text);
    return !next->margin.marker && opens_with_link(line) && next->last_width <= MAX_WRAP_COLUMNS &&
           candidate_reading(open)->evidence != EVIDENCE_NONE && !open->reading.tokens.doi.size;
}

/* A line was wrapped only if the next word would hardly have fitted on it. */
static bool is_full(const struct candidate *open, const struct candidate *next)
{
    struct span words = buffer_span(&next->text);
    const size_t widest = open->widest > next->widest ? open->widest : next->widest;
    const size_t needed = open->last_width + 1 + span_split(&words, SPAN(" ")).size;
    return open->last_width >= MIN_WRAP_COLUMNS && needed + widest / 5 >= widest;
}

/* True for `Abe, Y. (1999). Tides of the`, `... the north. Port Notes` and `Abe, Y. Tides.`, whose
 * last line need not look full: the widest may be two that pdftotext has joined. */
static bool lacks_end(struct candidate *open)
{
    const struct reading *const reading = candidate_opening(open);
    const struct parts *const parts = &reading->parts;
    if ((!reading->authors.count && !parts->has_ditto && !open->margin.marker) ||
        candidate_is_complete(open))
        return false;
    return span_last(buffer_span(&open->text)) != '.' || !open->is_dated ||
           !candidate_reading(open)->parts.year.size || !parts->container.size;
}

/* True if the last line of `open` may have been ended by the margin rather than by the author. */
static bool may_be_cut(struct candidate *open, const struct candidate *next, enum wrapping wrapping)
{
    if (is_full(open, next) || ends_in_midst(buffer_span(&open->text)))
        return true;
    if (wrapping == NOT_WRAPPED)
        return false;
    if (open->margin.marker == MARKER_KEY && open->margin.number && !open->is_dated)
        return true; /* [12] Yuki Abe. */
    return (open->ends_with_lone_word || (open->is_wrapped && opens_plainly(open))) &&
           lacks_end(open);
}

/* Among long lines most are whole references, so it takes a plain sign to join two. */
static bool goes_on_past_long_line(struct candidate *open, struct candidate *next,
                                   enum wrapping wrapping)
{
    const struct span line = buffer_span(&next->text);
    if (candidate_takes_link(open, next))
        return true;
    const bool is_sequel =
        !next->margin.marker && (opens_in_lower_case(line) || is_digit(span_at(line, 0)));
    return next->last_width <= MAX_JOINED_COLUMNS &&
           (is_sequel || (breaks_off(open) && wrapping != NOT_WRAPPED)) &&
           candidate_is_unfinished(open, false) && may_be_cut(open, next, wrapping) &&
           !opens_another(open, next, WRAPPING_UNKNOWN);
}

/* In a wrapped list, a reference ends where these points add up to more than 0. They are the
 * rounded weights of a logistic regression on the line ends of typeset lists. */
enum {
    ANY_LINE_END = -5,
    FULL_LINE = -3,
    AFTER_WORD = -4,
    AFTER_OPEN_MARK = -5, /* a comma, a colon, a hyphen */
    AFTER_ABBREVIATION = -6,
    AFTER_NAMES = -4,
    AFTER_SOURCE = 3,       /* a container or a publisher is there */
    AFTER_NO_REFERENCE = 2, /* no names, marker or year, as in a heading */
    MISSING_MARKER = -5,
    BEFORE_SHORT_LINE = -2, /* these four are signs of a reference's last line */
    BEFORE_CLOSED_LINE = -3,
    BEFORE_NUMBER = -4,
    BEFORE_BARE_SOURCE = -2,
    BOTH_DATED_EARLY = 3
};
static const int points_by_opening[SURE + 1] = {0, 4, 10, 12};
static const int points_by_closing[SURE + 2] = {-2, 0, 0, 4, 8}; /* from -1 on */

static int points_for_layout(const struct candidate *open, const struct candidate *next)
{
    const struct span held = buffer_span(&open->text), line = buffer_span(&next->text);
    return ANY_LINE_END + FULL_LINE * is_full(open, next) +
           MISSING_MARKER * lacks_marker(open, next) +
           AFTER_WORD * (is_alpha(span_last(held)) && !ends_in_address(held)) +
           AFTER_OPEN_MARK * (ends_in_midst(held) || is_one_of(span_last(held), ":;")) +
           BEFORE_SHORT_LINE * (3 * next->last_width < 2 * open->widest) +
           BEFORE_CLOSED_LINE *
               (span_last(line) == '.' && !is_upper(span_at(line, line.size - 2))) +
           BEFORE_NUMBER * (is_digit(span_at(line, 0)) && !span_is_number(line));
}

static int points_for_opening(struct candidate *open, struct candidate *next)
{
    if (!may_open_with_names(buffer_span(&next->text)) &&
        (!next->is_dated || (open->is_dated && breaks_off(open))))
        return 0;
    const struct reading *const reading = candidate_opening(next);
    const struct parts *const parts = &reading->parts;
    const int opening =
        is_plain_opening(reading) ? SURE : opening_strength(candidate_reading(next));
    if (parts->is_dated_early)
        return points_by_opening[opening] +
               BOTH_DATED_EARLY * candidate_opening(open)->parts.is_dated_early;
    return points_by_opening[opening] +
           BEFORE_BARE_SOURCE *
               ((parts->pages.size || parts->volume.size) && !has_plain_names(reading));
}

static int points_for_closing(struct candidate *open)
{
    const struct reading *const reading = candidate_reading(open);
    const struct tokens *const tokens = &reading->tokens;
    const size_t word = tokens->count - 2;
    const bool is_abbreviated =
        span_last(tokens->text) == '.' &&
        (has_trait(tokens, word, TRAIT_ABBREVIATION) || is_at(tokens, word, INITIAL EDITOR));
    const bool is_begun = reading->authors.count || reading->parts.has_ditto ||
                          open->margin.marker || reading->parts.year.size;
    return points_by_closing[closing_strength(reading) + 1] + AFTER_ABBREVIATION * is_abbreviated +
           AFTER_NAMES * is_among_names(open) + AFTER_NO_REFERENCE * !is_begun +
           AFTER_SOURCE * (reading->parts.container.size || reading->parts.publisher.size);
}

static bool ends_wrapped(struct candidate *open, struct candidate *next)
{
    if (awaits_marker(open, next, WRAPPED) || is_long_run_of_names(open))
        return false;
    const int points = points_for_layout(open, next) + points_for_opening(open, next);
    const int most = points_by_closing[SURE + open->is_dated] + AFTER_SOURCE +
                     AFTER_NO_REFERENCE * !open->is_dated;
    return points + most > 0 && points + points_for_closing(open) > 0;
}

/* Before the list has shown it, or against what it has: `Abe, Y. (1999). Tides of the` */
static bool looks_wrapped(struct candidate *open, struct candidate *next, enum wrapping wrapping)
{
    const bool stops_at_word = open->last_width >= MIN_WRAP_COLUMNS &&
                               is_alpha(span_last(buffer_span(&open->text))) && breaks_off(open);
    return (stops_at_word || (open->is_wrapped && wrapping == WRAPPING_UNKNOWN)) &&
           opens_plainly(open) && people_have_initials(&open->reading.authors) &&
           !candidate_is_complete(open) &&
           (open->is_wrapped || opening_strength(candidate_reading(next)) < 2);
}

/* `https://doi.` and `org/10.5555/x`, or `10.5555/su141` and `48296` */
static bool ends_link(const struct candidate *open, struct span line)
{
    const struct span held = buffer_span(&open->text), word = opening_word(line);
    return doi_is_broken(open->reading.tokens.context, held, line) ||
           candidate_cuts_doi(open, line) ||
           (is_lower(span_at(word, 0)) && holds(word, '/') && !opens_with_link(word) &&
            ends_in_address(held));
}

bool candidate_goes_on(struct candidate *open, struct candidate *next, enum wrapping wrapping)
{
    const struct span held = buffer_span(&open->text);
    const struct span line =
        span_slice(buffer_span(&next->lines), next->margin.indent, next->lines.size - 1);
    if (margin_follows(open->margin, next->margin) ||
        (next->margin.marker == MARKER_KEY && may_open_with_names(buffer_span(&next->text))))
        return false;
    if (next->margin.marker == MARKER_NUMBER && !ends_in_midst(held) &&
        people_have_initials(&candidate_opening(next)->authors) && has_plain_names(&next->reading))
        return false;
    if (ends_link(open, line))
        return true;
    if (open->line_count > 1 && next->margin.indent < open->last_indent)
        return false;
    /* No reference opens with `press, 2004.` or `url: https://`. */
    if (wrapping == WRAPPED && is_lower(span_at(line, 0)) && !next->margin.marker &&
        open->widest >= MIN_WRAP_COLUMNS && next->last_width <= MAX_JOINED_COLUMNS &&
        !opens_with_link(line) && !may_open_with_names(line))
        return true;
    const bool hangs = next->margin.indent > open->margin.indent + (wrapping == NOT_WRAPPED) &&
                       !next->margin.marker && open->last_width >= MIN_WRAP_COLUMNS;
    if ((wrapping == WRAPPED || looks_wrapped(open, next, wrapping)) && !hangs &&
        !opens_with_link(line))
        return open->last_width <= MAX_JOINED_COLUMNS && next->last_width <= MAX_JOINED_COLUMNS &&
               !ends_wrapped(open, next);
    if (open->last_width > MAX_WRAP_COLUMNS || next->last_width > MAX_WRAP_COLUMNS)
        return goes_on_past_long_line(open, next, wrapping);
    if (opens_with_link(line)) /* a list of DOIs may follow a reference */
        return !holds_doi(opening_word(line)) || !holds_doi(held);
    if (hangs)
        return true;
    return may_be_cut(open, next, wrapping) && !opens_another(open, next, wrapping);
}

bool candidate_resumes(struct candidate *open, struct candidate *next, enum wrapping wrapping)
{
    const struct span line = buffer_span(&next->text);
    if (candidate_is_complete(open))
        return candidate_takes_link(open, next) || (!next->margin.marker && ends_link(open, line));
    if (opens_with_link(line))
        return candidate_takes_link(open, next);
    return (!next->margin.marker || next->margin.is_detached) &&
           (opening_strength(candidate_reading(next)) < 2 || is_among_names(open)) &&
           candidate_goes_on(open, next, wrapping);
}
