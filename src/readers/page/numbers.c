/* The volume, the issue, the pages and the year: each number of a source is a candidate. */
#include "readers/page/ranking.h"

#include "base/unicode.h"
#include "readers/reference/misprints.h"
#include "words/lexical.h"
#include "words/symbols.h"

enum { MAX_NUMBERS_IN_SOURCE = 24, MAX_NUMBER_BYTES = 24, DATE_REACH = 20, MAX_VOLUME_DIGITS = 5 };

/* A candidate's detail. */
enum kind { PLAIN, RANGE, ROMAN, IN_DATE, JOINED, PARSED, KINDS };

// clang-format off
#define NUMBER "[A-Za-z]{0,2} \\d++ [A-Za-z]?"
static const struct pattern number = {"number of a source", 0,
    "  (?: https?: | www\\. | \\b10\\.\\d{4,}/ | [\\w.]++@ | ar[Xx]iv: ) \\S*+ (*SKIP)(*FAIL)"
    "| (?<![\\d.]) \\d\\d (?:0[1-9]|1[0-2]) \\. \\d{4,5} (?:v\\d++)? \\b (*SKIP)(*FAIL)" /* arXiv */
    "| (?<!\\d) \\d\\d? (?: : [0-5]\\d ){1,2} [ ] \\(? (?:[AaPp][Mm]|UTC|GMT) \\b (*SKIP)(*FAIL)"
    "| (?<=[a-z]) (?!\\G) [a-z]++ (?!://) (*SKIP)(*FAIL)"
    "| (?<year>" YEAR_PATTERN ") (?: [-/.] \\d\\d? [-/.] \\d\\d? (?:T\\S*|[ ]\\d\\d:\\d\\d\\S*)? | - [01]\\d ) (?![\\d-])"
    "| (?<!\\d) \\d\\d? [-/.] (?: (?:\\d\\d?|[A-Za-z]{3}) [-/.] )? (?<year>" YEAR_PATTERN ") (?![\\d-])"
    "| (?<![A-Za-z]) (?<roman> [IVXLC]{1,7} ) (?![A-Za-z'\\d])"
    "| (?: (?:\\G|(?<![A-Za-z])) [A-Za-z]{1,2} (?=\\d) | (?<!\\d) ) \\d++ (?: [A-Za-z] (?![A-Za-z\\d]) )?"
    "  (?<range> (?: [ ]? (?:-{1,3}|[–—−~～/]) [ ]? | [ ] (?:à|to|a|تا) [ ] | [ ]{2} | e ) (?:P\\.)?" NUMBER "(?![A-Za-z]) )?"};

/* The usual shapes of a source. A capture says what its number is, if the shape is no accident. */
static const struct pattern shape = {"shape of a source", 0,
    "  (?<volume> \\b\\d{1,4} ) [ ]? [(（] (?<issue> (?!" YEAR_PATTERN "\\)) \\d{1,4} (?:[-/–]\\d+)? ) [)）]"
    "  (?: [ ]? [:,：] [ ]* (?:pp?\\.?[ ]?)? (?<pages> [A-Za-z]? \\d ) )?"       /* 12(3): 101 */
    "| (?<year>" YEAR_PATTERN ") (?:[ ][A-Za-z-]{3,9} (?:[ ]\\d\\d?)? )? [ ]? [;,] [ ]?"
    "  (?<volume> \\d{1,4} ) [ ]? [:,] [ ]* (?<pages> [A-Za-z]? \\d )"            /* 2014;12:101 */
    "| (?<volume> \\b\\d{1,4} ) [ ]? \\( (?<year>" YEAR_PATTERN ") \\)"
    "  (?: [:,]? [ ]* (?<pages> [A-Za-z]? \\d ) )?"                               /* 12 (2014) 101 */
    "| (?<volume> \\b\\d{1,4} ) [.:] (?<issue> \\d\\d? ) [ ]? \\( (?<year>" YEAR_PATTERN ")" /* 12.3 (2014) */
    "| (?<volume> \\b\\d{1,4} ) [,:] [ ]? (?<pages> [A-Za-z]? \\d++ )"
    "  (?: [ ]?[-–] [ ]? [A-Za-z]? \\d | [ ] \\( (?<year>" YEAR_PATTERN ") )"};   /* 12, 101-109 */
// clang-format on

static const struct target {
    enum decision decision;
    enum field field;
    const char *capture;
    role_set roles;
    trait_set traits;
} targets[] = {
    {DECISION_VOLUME, FIELD_VOLUME, "volume", ROLE_BIT(VOLUME), TRAIT_VOLUME},
    {DECISION_ISSUE, FIELD_ISSUE, "issue", ROLE_BIT(ISSUE), TRAIT_ISSUE},
    {DECISION_PAGES, FIELD_PAGES, "pages", ROLE_BIT(PAGES), TRAIT_PAGES},
    {DECISION_YEAR, FIELD_YEAR, "year", ROLE_BIT(DATE), 0},
};

/* A detail also has a bit for each target that a shape has captured the number as, and one for a
 * number that another target has taken. */
enum { CAPTURED = 8, TAKEN = CAPTURED << COUNT_OF(targets) };

static const struct target *target_of(enum decision decision)
{
    return &targets[decision - DECISION_VOLUME];
}

static void note_shapes(struct page_reader *page, struct span text, size_t from, size_t first)
{
    for (struct match match = {.end = from};
         pattern_find(page->context->matcher, &shape, text, match.end, &match);)
        for (size_t t = 0; t < COUNT_OF(targets); t++) {
            const struct span captured = match_group(&match, targets[t].capture);
            for (size_t i = first; i < page->candidate_count && captured.size; i++)
                if (text.data + page->candidates[i].start == captured.data)
                    page->candidates[i].detail |= (size_t)CAPTURED << t;
        }
}

static void propose_span(struct page_reader *page, const struct source *source, struct span part,
                         enum kind kind)
{
    const size_t start = (size_t)(part.data - page_text(page, source->block).data);
    if (part.size <= MAX_NUMBER_BYTES)
        propose_part(page, (struct candidate){.block = source->block,
                                              .start = start,
                                              .end = start + part.size,
                                              .detail = kind,
                                              .source = source,
                                              .key = words_key(part) + (kind == RANGE)});
}

static void propose_match(struct page_reader *page, const struct source *source,
                          const struct match *match)
{
    const struct span whole = match_text(match), range = match_group(match, "range");
    const struct span first = span_head(whole, whole.size - range.size);
    if (match_group(match, "year").size) {
        const bool is_issue =
            whole.size <= SPAN("12/2018").size && span_at(whole, span_count_digits(whole)) == '/';
        if (is_issue) /* `4/2018` */
            propose_span(page, source, span_head(whole, span_count_digits(whole)), PLAIN);
        propose_span(page, source, match_group(match, "year"), IN_DATE);
    } else if (match_group(match, "roman").size) {
        const struct span before = span_strip(span_head(match->subject, match->start), "", " .:");
        if (whole.size + source->start == source->end ||
            meaning_of_last(before).traits & (TRAIT_VOLUME | TRAIT_ISSUE))
            propose_span(page, source, whole, ROMAN);
    } else if (range.size) {
        propose_span(page, source,
                     is_one_of(whole.data[0], "pP") && !count_within(range, 'A', 'z')
                         ? span_from(whole, 1)
                         : whole,
                     RANGE);
        const struct span last = tail_of(whole, YEAR_SIZE);
        if (holds_year(first) || holds(range, ' ') || holds(range, '/'))
            propose_span(page, source, first, PLAIN);
        if (holds_year(range) && is_year_number(last))
            propose_span(page, source, last, PLAIN);
        else if (holds_year(first) && range.data[0] == '/') /* `2019/2` */
            propose_span(page, source, span_from(range, 1), PLAIN);
    } else if (span_count_digits(first) > YEAR_SIZE && first.size < 2 * YEAR_SIZE &&
               is_year_number(span_head(first, YEAR_SIZE))) {
        propose_span(page, source, span_head(first, YEAR_SIZE),
                     JOINED); /* `Tidal Studies20163:21` */
        propose_span(page, source, span_from(first, YEAR_SIZE), JOINED);
        propose_span(page, source, first, PLAIN);
    } else {
        const struct span digits = span_strip(first, "cCpPvVnNoO", "");
        propose_span(page, source, span_is_number(digits) ? digits : first,
                     PLAIN); /* `c2014`, `v12` */
    }
}

/* `First page: 101`, and a few rows on, `Last page: 109`. */
static void propose_page_rows(struct page_reader *page, const struct source *source)
{
    enum { REACH = 6 };
    const struct span first = page_value(page, source->block);
    for (size_t i = source->block - REACH; i != source->block + REACH; i++) {
        const struct span last = page_value(page, i);
        if (page_block(page, i)->role != ROLE_LAST_PAGE || page_block(page, i)->layout.depth > 1 ||
            !count_digits(last))
            continue;
        buffer_set(&page->scratch, first);
        buffer_add_byte(&page->scratch, '-');
        buffer_add(&page->scratch,
                   span_count_digits(last) ? span_head(last, span_count_digits(last)) : last);
        page->candidate_count--;
        propose(page,
                (struct candidate){.block = source->block,
                                   .start = source->end - first.size,
                                   .end = source->end,
                                   .detail = RANGE,
                                   .source = source,
                                   .key = words_key(buffer_span(&page->scratch)) + 1},
                buffer_span(&page->scratch));
        return;
    }
}

static void propose_parsed(struct page_reader *page, const struct source *source, size_t first)
{
    for (size_t t = 0; t < COUNT_OF(targets); t++) {
        const struct span value = work_get(source->parsed, targets[t].field);
        bool is_known = !value.size || value.size > MAX_NUMBER_BYTES;
        for (size_t i = first; i < page->candidate_count; i++)
            is_known |=
                page->candidates[i].key - words_key(value) <= 1 ||
                (targets[t].field == FIELD_PAGES && page->candidates[i].detail % CAPTURED == RANGE);
        if (!is_known)
            propose(page,
                    (struct candidate){.block = source->block, .detail = PARSED, .source = source},
                    value);
    }
}

static void propose_numbers(struct page_reader *page, const struct source *source)
{
    const struct block *const block = page_block(page, source->block);
    const struct span text = span_head(page_text(page, source->block), source->end);
    const size_t title_at = page_position(page, source->block)->title_at,
                 first = page->candidate_count;
    const bool is_named = role_in(block->label, ROLE_BIT(ISSN) | ROLE_BIT(ISBN)) &&
                          block->shape.numbers < 5 && !block->shape.counted;
    struct match match = {.end = source->start};
    while (!is_named && page->candidate_count - first < MAX_NUMBERS_IN_SOURCE &&
           pattern_find(page->context->matcher, &number, text, match.end, &match))
        if (match.start < title_at || match.start >= title_at + page->title_size)
            propose_match(page, source, &match);
    if (page->candidate_count == first + 1 && block->role == ROLE_PAGES &&
        block->layout.depth < 2 && page->candidates[first].detail == PLAIN)
        propose_page_rows(page, source);
    if (page->candidate_count > first + 1)
        note_shapes(page, text, source->start, first);
    if (source->parsed)
        propose_parsed(page, source, first);
}

static bool is_year(const struct page_reader *page, const struct candidate *candidate)
{
    const struct span value = candidate_value(page, candidate);
    return candidate->detail % CAPTURED != RANGE && span_count_digits(value) == YEAR_SIZE &&
           is_year_number(span_head(value, YEAR_SIZE));
}

/* The number beside it in the same source. */
static void describe_rival(struct features *features, const char *prefix,
                           const struct page_reader *page, const struct candidate *candidate,
                           size_t index)
{
    const struct candidate *const other =
        index < page->candidate_count ? &page->candidates[index] : NULL;
    uint8_t values[4] = {UINT8_MAX};
    if (other && other->block == candidate->block) {
        values[0] = scaled(other->start >= candidate->end ? other->start - candidate->end
                                                          : candidate->start - other->end);
        values[1] = is_year(page, other);
        values[2] = other->detail % CAPTURED == RANGE;
        values[3] = capped(other->value_size);
    }
    features_add(features, prefix, "distance year range size", values, sizeof values);
}

static void describe_word(struct features *features, const char *prefix, struct meaning meaning)
{
    const uint8_t values[] = {
        (meaning.traits & TRAIT_VOLUME) != 0,
        (meaning.traits & TRAIT_ISSUE) != 0,
        (meaning.traits & TRAIT_PAGES) != 0,
        (meaning.traits & TRAIT_ARTICLE) != 0,
        (meaning.traits & (TRAIT_PART | TRAIT_EDITION | TRAIT_STANDARD_NUMBER | TRAIT_PUBMED)) != 0,
        meaning.symbol == MONTH[0],
        meaning.symbol == ACCESS[0] || meaning.traits & TRAIT_NOTICE};
    features_add(features, prefix, "volume issue pages article other month notice", values,
                 sizeof values);
}

/* The label that governs a number: the nearest before it, past a day and a month. */
static enum role role_before(struct span before, bool is_date)
{
    for (size_t i = 0; is_date && i < 4; i++) {
        before = span_strip(before, "", " ,./-0123456789");
        const struct span word = closing_word(before);
        if (meaning_of_last(before).symbol != MONTH[0] && !span_equals(word, SPAN("de")))
            break;
        before.size -= word.size;
    }
    return label_at_end(before);
}

static void describe_roles(struct features *features, const char *prefix, enum role role)
{
    static const enum role roles[] = {
        ROLE_VOLUME, ROLE_ISSUE,   ROLE_PAGES,     ROLE_ARTICLE_NUMBER, ROLE_DATE,  ROLE_IMPRINT,
        ROLE_ONLINE, ROLE_HISTORY, ROLE_CONTAINER, ROLE_CITATION,       ROLE_EVENT, ROLE_OTHER};
    size_t chosen = 0;
    while (chosen < COUNT_OF(roles) && roles[chosen] != role)
        chosen++;
    features_choice(
        features, prefix,
        "volume issue pages article date imprint online history container citation event other",
        COUNT_OF(roles), chosen);
}

/* A page is saved after it is published, and updated after that. */
static void describe_year(struct features *features, const struct page_reader *page,
                          struct span value)
{
    const long year = span_number(value);
    long earliest = year, latest = year;
    for (size_t i = 0; i < page->candidate_count; i++) {
        if (!is_year(page, &page->candidates[i]))
            continue;
        const long other = span_number(candidate_value(page, &page->candidates[i]));
        earliest = other < earliest ? other : earliest;
        latest = other > latest ? other : latest;
    }
    feature(features, "after_earliest", scaled((size_t)(year - earliest)));
    feature(features, "before_latest", scaled((size_t)(latest - year)));
    feature(features, "is_plausible", year > 1800 && year < 2040);
}

static void describe_value(struct features *features, const struct page_reader *page,
                           struct span value)
{
    const struct span digits =
        span_strip(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", "");
    const struct span stem = span_strip(value, "", "0123456789"),
                      last = span_from(value, stem.size);
    const struct span doi = work_get(&page->work, FIELD_DOI);
    feature(features, "value", scaled(span_number(digits)));
    feature(features, "letters", value.size - digits.size);
    feature(features, "zero_first", span_at(digits, 0) == '0');
    feature(features, "extent",
            span_number(last) < span_number(digits)
                ? 0
                : 1U + scaled(span_number(last) - span_number(digits)));
    feature(features, "in_doi",
            holds_text(span_from(doi, span_find_byte(doi, '/')),
                       span_head(digits, span_count_digits(digits))));
}

/* When a record was made or changed: `2015-01-06T06:41:50Z`. */
static bool is_timestamp(struct span text)
{
    const struct span time = span_from(text, SPAN("2015-01-06").size);
    return span_at(text, YEAR_SIZE) == '-' && span_at(time, 0) == 'T' && span_at(time, 3) == ':' &&
           !span_starts(time, SPAN("T00:00"));
}

static bool may_be(const struct page_reader *page, enum decision decision,
                   const struct candidate *candidate)
{
    const enum kind kind = candidate->detail % CAPTURED;
    const struct block *const block = page_block(page, candidate->block);
    const struct span text = page_text(page, candidate->block);
    if (decision == DECISION_YEAR)
        return is_year(page, candidate) &&
               (block->role == ROLE_DATE || !is_timestamp(span_from(text, candidate->start)));
    if (candidate->detail & TAKEN || span_at(text, candidate->start - 1) == '\'' ||
        (decision == DECISION_VOLUME && block->role == ROLE_VOLUME &&
         is_aside(page, candidate->block)))
        return false; /* `SLOW '21`, or the volume of a series */
    const bool is_of_dates =
        block->cues & CUE_BIT(FOOTER) || block_is_value(block, ROLE_BIT(HISTORY) | ROLE_BIT(DATE));
    if (kind == IN_DATE || (is_of_dates && !(block->cues & CUE_BIT(SOURCE))))
        return false;
    return decision == DECISION_PAGES || kind == PARSED || kind == ROMAN ||
           candidate->value_size <= MAX_VOLUME_DIGITS + (kind == RANGE ? 2U : 0U);
}

static void glance_at_number(struct features *features, const struct page_reader *page,
                             const struct candidate *candidate)
{
    const struct block *const block = page_block(page, candidate->block);
    const struct span text = page_text(page, candidate->block);
    const size_t index = (size_t)(candidate - page->candidates);
    features_choice(features, "", "plain range roman in_date joined parsed", KINDS,
                    candidate->detail % CAPTURED);
    uint8_t *const captured =
        features_extend(features, "captured_", "volume issue pages year", COUNT_OF(targets));
    for (size_t t = 0; t < COUNT_OF(targets); t++)
        captured[t] = candidate->detail / CAPTURED >> t & 1;
    describe_edges(features, text, candidate->start, candidate->end);
    describe_roles(features, "row_", block->role);
    describe_rival(features, "previous_", page, candidate, index - 1);
    describe_rival(features, "next_", page, candidate, index + 1);
    feature(features, "is_whole_value",
            candidate->start == block->value_at && candidate->end == text.size);
    describe_shape(features, "", &block->shape);
    feature(features, "is_year", is_year(page, candidate));
    feature(features, "value_size", candidate->value_size);
    describe_block(features, page, candidate->block);
}

static bool describe_number(struct example *example, const struct page_reader *page,
                            const struct candidate *candidate)
{
    struct features *const features = &example->features;
    const enum decision decision = example->decision;
    const struct target *const target = target_of(decision);
    const struct span text = page_text(page, candidate->block),
                      value = candidate_value(page, candidate);
    const struct span before = span_head(text, candidate->start),
                      after = span_from(text, candidate->end);
    const struct work *const parsed = candidate->source->parsed;
    const struct span parsed_value = parsed ? work_get(parsed, target->field) : SPAN("");
    for (enum decision other = DECISION_VOLUME; other < decision; other++) {
        const size_t chosen = page->chosen[other];
        feature(features, target_of(other)->capture,
                chosen == NOT_FOUND ? 0 : centred((long)(candidate->block - chosen)));
        feature(features, "is_taken",
                span_equals(value, work_get(&page->work, target_of(other)->field)));
    }
    const bool agrees = span_number(parsed_value) ? span_number(parsed_value) == span_number(value)
                                                  : words_key(parsed_value) == words_key(value);
    feature(features, "parser_agrees", !parsed ? 2 : !parsed_value.size ? 1 : agrees ? 3 : 0);
    describe_value(features, page, value);
    if (decision == DECISION_YEAR)
        describe_year(features, page, value);
    describe_word(features, "before_", meaning_of_last(span_strip(before, "", " \t.:#(")));
    describe_word(features, "after_", meaning_of_first(span_strip(after, " .", "")));
    describe_roles(features, "label_", role_before(before, decision == DECISION_YEAR));
    const struct span near = tail_of(before, DATE_REACH);
    feature(features, "after_number_word",
            (meaning_of_last(span_strip(near, "", " .:#-(s)")).traits & target->traits) != 0);
    feature(features, "after_copyright", holds_text(tail_of(before, DATE_REACH), SPAN("©")));
    describe_cues(features, "above_", page_block(page, candidate->block - 1)->cues);
    return true;
}

/* The day and the month come from the words around the year, if they give the same year. */
static void offer_date(struct page_reader *page, const struct candidate *year)
{
    const struct span text = page_text(page, year->block),
                      value = span_head(candidate_value(page, year), YEAR_SIZE);
    if (context_wants(page->context, FIELD_DATE) && year->end) {
        const size_t start = year->start - tail_of(span_head(text, year->start), DATE_REACH).size;
        const struct span around = head_of(text, year->end + DATE_REACH);
        work_clear(&page->part);
        work_offer(page->context, &page->part, FIELD_DATE, span_from(around, start), RANK_LABELLED);
        if (span_equals(work_get(&page->part, FIELD_YEAR), value))
            page_offer(page, FIELD_DATE, work_get(&page->part, FIELD_DATE));
    }
    page_offer(page, FIELD_YEAR, value);
}

static void offer_number(struct page_reader *page, enum field field, struct span value)
{
    const size_t space = span_find_byte(value, ' ');
    char range[MAX_RANGE_BYTES];
    if (space == NOT_FOUND) {
        value = plain_range(value, range);
    } else if (field == FIELD_PAGES &&
               (!dash_size(span_from(value, space + 1)) || holds(value, '.'))) {
        buffer_set(&page->scratch, span_strip(span_head(value, space), "", "-")); /* `101 to 109` */
        buffer_add_byte(&page->scratch, '-');
        buffer_add(&page->scratch, span_strip(closing_word(value), "P.", ""));
        value = buffer_span(&page->scratch);
    }
    page_offer(page, field, value);
}

void choose_numbers(struct page_reader *page)
{
    static const struct ranker ranker = {may_be, glance_at_number, describe_number};
    bool is_proposed = false;
    forget_candidates(page);
    for (size_t t = 0; t < COUNT_OF(targets); t++) {
        if (page_states(page, targets[t].field))
            continue;
        for (size_t i = 0; i < page->source_count && !is_proposed; i++)
            propose_numbers(page, &page->sources[i]);
        is_proposed = true;
        const struct candidate *const best = choose(page, targets[t].decision, &ranker);
        if (!best)
            continue;
        page->candidates[best - page->candidates].detail |= TAKEN;
        if (targets[t].field == FIELD_YEAR)
            offer_date(page, best);
        else
            offer_number(page, targets[t].field, candidate_value(page, best));
    }
}
