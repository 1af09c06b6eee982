#include "readers/reference/acceptance.h"

#include "readers/reference/glance.h"

enum {
    /* A reference vouches for two weak candidates after it, and other text cancels most of that. */
    CREDIT_PER_REFERENCE = 2,
    MAX_CREDIT = 8,
    CREDIT_DECAY = 3,

    /* A wrapped reference is two votes for a wrapped list, and a very long line one against. */
    VOTES_PER_WRAP = 2,
    MOST_VOTES = 4,
    FEWEST_VOTES = -2,
    SMALL_PRINT_COLUMNS = 180, /* in a list that is wrapped, such a line is not yet very long */

    MAX_ITEM_LINES = 120 /* from one numbered item to the next, over a table or a figure */
};

void acceptance_init(struct acceptance *acceptance, struct context *context, struct sink sink)
{
    acceptance->context = context;
    acceptance->sink = sink;
    acceptance->mentions = mention_create(context, sink);
    reading_init(&acceptance->doubtful.reading, context);
}

void acceptance_free(struct acceptance *acceptance)
{
    mention_destroy(acceptance->mentions);
    candidate_free(&acceptance->doubtful);
    work_free(&acceptance->work);
    buffer_free(&acceptance->last_authors);
    buffer_free(&acceptance->last_container);
}

static void note_wrapping(struct acceptance *acceptance, const struct candidate *candidate)
{
    const size_t widest = acceptance->wrap_votes > 0 ? SMALL_PRINT_COLUMNS : MAX_WRAP_COLUMNS;
    if (candidate->is_wrapped && !candidate->reading.parts.is_title_first)
        acceptance->wrap_votes += acceptance->wrap_votes < MOST_VOTES ? VOTES_PER_WRAP : 0;
    else if (candidate->widest > widest)
        acceptance->wrap_votes -= acceptance->wrap_votes > FEWEST_VOTES;
}

static void note_item(struct acceptance *acceptance, const struct candidate *candidate)
{
    acceptance->last_margin = candidate->margin;
    acceptance->last_line = candidate->first.number;
}

static void read_other_line(struct acceptance *acceptance, const struct line *line)
{
    mention_read(acceptance->mentions, line);
    running_heads_add(&acceptance->heads, line);
}

static void give_up(struct acceptance *acceptance, struct candidate *candidate)
{
    struct span lines = buffer_span(&candidate->lines);
    for (struct line line = candidate->first; candidate->line_count; candidate->line_count--) {
        line.text = span_split(&lines, SPAN("\n"));
        read_other_line(acceptance, &line);
        line.number++;
        line.is_tail = false;
    }
}

/* With what it leaves to the reference before: `———. 1999.` and `...; ibid. 13, 678 (1976)`. */
static void fill_work(struct acceptance *acceptance, const struct candidate *candidate)
{
    struct work *const work = &acceptance->work;
    const struct reading *const reading = &candidate->reading;
    const enum field names = reading->parts.names_are_editors ? FIELD_EDITORS : FIELD_AUTHORS;
    const bool repeats_names =
        reading->parts.has_ditto || (candidate->is_later_part && !reading->authors.count);
    work_begin(acceptance->context, work, FORM_REFERENCE, candidate->first.number);
    if (repeats_names)
        work_set(work, names, buffer_span(&acceptance->last_authors), RANK_REFERENCE);
    if (is_keyword(KEYWORD_SAME_PLACE,
                   span_strip(opening_word(reading->parts.container), "", ".,")))
        work_set(work, FIELD_CONTAINER, buffer_span(&acceptance->last_container), RANK_REFERENCE);
    reading_offer(reading, work);
    if (acceptance->key.size)
        work_offer_decoded(acceptance->context, work, FIELD_CITEKEY, acceptance->key,
                           RANK_REFERENCE);
    acceptance->key.size = 0;
    if (!repeats_names)
        buffer_set(&acceptance->last_authors, work_get(work, names));
    buffer_set(&acceptance->last_container, work_get(work, FIELD_CONTAINER));
}

/* `Y. Abe et al. / Port Notes 17 (2018) 24-46`, outside any list, gives a row only once. */
static bool may_be_running_head(const struct acceptance *acceptance,
                                const struct candidate *candidate)
{
    return acceptance->credit <= CREDIT_PER_REFERENCE && candidate->stands_apart &&
           candidate->line_count == 1 && !candidate->margin.marker &&
           !candidate->reading.parts.title.size;
}

static void emit(struct acceptance *acceptance, struct candidate *candidate)
{
    mention_break(acceptance->mentions);
    fill_work(acceptance, candidate);
    note_wrapping(acceptance, candidate);
    note_item(acceptance, candidate);
    if (may_be_running_head(acceptance, candidate))
        running_heads_add(&acceptance->heads, &(struct line){.text = buffer_span(&candidate->text),
                                                             .number = candidate->first.number});
    candidate->line_count = 0;
    if (work_is_citable(&acceptance->work))
        sink_take(acceptance->sink, &acceptance->work);

    const struct span text = buffer_span(&candidate->text),
                      doi = buffer_span(&candidate->reading.tokens.doi);
    const size_t first = span_find(text, SPAN("10."));
    if (first != NOT_FOUND && holds_doi(span_from(text, first + doi.size)))
        mention_read_others(acceptance->mentions, text, doi, candidate->first.number);
}

static void accept(struct acceptance *acceptance, struct candidate *candidate,
                   enum evidence evidence)
{
    if (evidence == EVIDENCE_STRONG)
        acceptance->credit += CREDIT_PER_REFERENCE;
    else if (!candidate->margin.marker)
        acceptance->credit--;
    if (acceptance->credit > MAX_CREDIT)
        acceptance->credit = MAX_CREDIT;
    if (acceptance->doubtful.line_count)
        emit(acceptance, &acceptance->doubtful);
    emit(acceptance, candidate);
}

static void note_other_text(struct acceptance *acceptance)
{
    acceptance_break(acceptance);
    acceptance->credit /= CREDIT_DECAY;
    if (!acceptance->credit)
        acceptance->wrap_votes = 0;
    acceptance->last_authors.size = acceptance->last_container.size = 0;
}

bool acceptance_awaits(const struct acceptance *acceptance, struct margin margin, size_t line)
{
    const struct margin last = acceptance->last_margin;
    if (margin.number == 1)
        return acceptance->credit == MAX_CREDIT;
    return margin.number && margin.marker == last.marker && margin.number == last.number + 1 &&
           line <= acceptance->last_line + MAX_ITEM_LINES;
}

/* With no date, only a text among references counts, and only if marks divide it. */
static bool is_worth_reading(const struct acceptance *acceptance, const struct candidate *candidate)
{
    const struct span text = buffer_span(&candidate->text);
    return candidate->is_dated ||
           (acceptance->credit &&
            (candidate->margin.number || may_open_with_names(text) || holds(text, ',')));
}

/* The item that a list of references numbers next is one too, unless it is plainly a remark. */
static enum evidence evidence_for(struct acceptance *acceptance, struct candidate *candidate)
{
    const bool is_awaited =
        acceptance_awaits(acceptance, candidate->margin, candidate->first.number);
    if (is_awaited) {
        acceptance->credit += !acceptance->credit;
        note_item(acceptance, candidate);
    }
    if (!is_worth_reading(acceptance, candidate))
        return EVIDENCE_NONE;
    const struct reading *const reading = candidate_reading(candidate);
    return reading->evidence == EVIDENCE_NONE && is_awaited && is_bare_reference(reading)
               ? EVIDENCE_WEAK
               : reading->evidence;
}

void acceptance_judge(struct acceptance *acceptance, struct candidate *candidate)
{
    if (!candidate->line_count)
        return;
    const enum evidence evidence = evidence_for(acceptance, candidate);
    if (evidence == EVIDENCE_STRONG || (evidence == EVIDENCE_WEAK && acceptance->credit)) {
        accept(acceptance, candidate, evidence);
        return;
    }
    note_other_text(acceptance);
    if (evidence == EVIDENCE_WEAK) {
        const struct candidate unused = acceptance->doubtful;
        acceptance->doubtful = *candidate;
        *candidate = unused;
    } else {
        give_up(acceptance, candidate);
    }
}

void acceptance_pass(struct acceptance *acceptance, const struct line *line)
{
    note_other_text(acceptance);
    read_other_line(acceptance, line);
}

void acceptance_vouch(struct acceptance *acceptance)
{
    acceptance->credit = MAX_CREDIT;
}

bool acceptance_is_sure(const struct acceptance *acceptance)
{
    return acceptance->credit > MAX_CREDIT / 2 && acceptance_wrapping(acceptance) == WRAPPED;
}

void acceptance_break(struct acceptance *acceptance)
{
    if (acceptance->doubtful.line_count)
        give_up(acceptance, &acceptance->doubtful);
}

void acceptance_end(struct acceptance *acceptance)
{
    acceptance->credit = 0;
    note_other_text(acceptance);
    acceptance->last_margin = (struct margin){0};
    running_heads_clear(&acceptance->heads);
}
