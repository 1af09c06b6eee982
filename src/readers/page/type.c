/* The type of the work, by what the page calls it and by the fields that it has. */
#include "readers/page/ranking.h"

#include "words/lexical.h"

enum { NEAR = 8, HEAD_BLOCKS = 24, MAX_NOTE_BYTES = 300 };

static const enum work_type usual[] = {
    TYPE_ARTICLE_JOURNAL, TYPE_PAPER_CONFERENCE, TYPE_CHAPTER, TYPE_BOOK,
    TYPE_THESIS,          TYPE_REPORT,           TYPE_ARTICLE};

static void count_block(struct page_reader *page, size_t index)
{
    const struct block *const block = page_block(page, index);
    const struct position *const position = page_position(page, index);
    const struct span text = page_text(page, index), value = page_value(page, index);
    const bool is_near = position->from_title <= NEAR || position->to_title <= NEAR;
    struct type_votes *const votes = page->type_votes;
    if (block->is_export) {
        count_if(&votes[block->export_type].parsed, true);
    } else if (block->role == ROLE_OUTPUT && block->layout.depth <= 1 && !is_aside(page, index)) {
        const enum work_type type = genre_in_path(value); /* or `Student thesis: PhD` */
        count_if(&votes[type ? type : genre_in(text)].labelled, true);
    } else if (block->role == ROLE_TYPE && block->layout.depth <= 1 && !is_aside(page, index)) {
        count_if(&votes[genre_in(value)].labelled, true);
    } else if (block->cues & CUE_BIT(GENRE)) {
        count_if(is_near ? &votes[genre_in(text)].lines : &votes[genre_in(text)].notes, true);
    } else if (block->size <= MAX_NOTE_BYTES && !is_aside(page, index) &&
               !stretch_holds(page->title, index) &&
               !(block->cues & (CUE_BIT(PROSE) | CUE_BIT(NAMES))) &&
               (block->label || is_near || position->is_own)) {
        const size_t start =
            position->title_at == NO_TITLE ? 0 : position->title_at + page->title_size;
        count_if(&votes[genre_in(span_from(text, start))].notes, true);
    }
}

void count_type_votes(struct page_reader *page)
{
    memset(page->type_votes, 0, sizeof page->type_votes);
    for (size_t i = page->blocks.first; i < page->blocks.end; i++)
        count_block(page, i);
    for (size_t i = 0; i < page->parsed_count; i++)
        count_if(&page->type_votes[page->parsed[i].type].parsed, true);
}

static void describe_votes(struct features *features, const char *prefix,
                           const struct type_votes *votes)
{
    features_add(features, prefix, "labelled lines notes parsed", (const uint8_t *)votes,
                 sizeof *votes);
}

/* What the short lines around the title speak of. */
static void describe_head(struct features *features, const struct page_reader *page)
{
    uint8_t counts[7] = {0};
    for (size_t i = page->title.first - HEAD_BLOCKS / 2; i != page->title.end + HEAD_BLOCKS; i++) {
        const struct block *const block = page_block(page, i);
        if (block->cues & CUE_BIT(PROSE) || is_aside(page, i) || stretch_holds(page->title, i))
            continue;
        count_if(&counts[0], block->shape.meetings);
        count_if(&counts[1], block->shape.journals);
        count_if(&counts[2], block->shape.publishers);
        count_if(&counts[3], block->shape.institutions);
        count_if(&counts[4], block->shape.places);
        count_if(&counts[5], block->shape.counted);
        count_if(&counts[6], block->shape.months && block->shape.ranges);
    }
    features_add(features, "head_", "meetings journals publishers institutions places volumes days",
                 counts, sizeof counts);
}

static void glance_at_type(struct features *features, const struct page_reader *page,
                           const struct candidate *candidate)
{
    static const enum field fields[] = {FIELD_CONTAINER, FIELD_VOLUME,    FIELD_ISSUE,
                                        FIELD_PAGES,     FIELD_PUBLISHER, FIELD_DATE};
    struct type_votes others = {0};
    size_t number = 0;
    while (number < COUNT_OF(usual) && usual[number] != candidate->detail)
        number++;
    for (size_t type = TYPE_NONE + 1; type < TYPE_LIMIT; type++) {
        others.labelled |= type != candidate->detail && page->type_votes[type].labelled;
        others.lines |= type != candidate->detail && page->type_votes[type].lines;
        others.parsed |= type != candidate->detail && page->type_votes[type].parsed;
    }
    features_choice(features, "is_", "journal conference chapter book thesis report preprint",
                    COUNT_OF(usual), number);
    describe_votes(features, "", &page->type_votes[candidate->detail]);
    describe_votes(features, "others_", &others);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        feature(features, field_name(fields[i]), work_has(&page->work, fields[i]));
    describe_cues(features, "page_", page->summary.cues);
    describe_page(features, page);
    feature(features, "isbn", role_in(ROLE_ISBN, page->summary.labels));
    feature(features, "issn", role_in(ROLE_ISSN, page->summary.labels));
    feature(features, "editors", role_in(ROLE_EDITORS, page->summary.labels));
    feature(features, "event", role_in(ROLE_EVENT, page->summary.labels));
    feature(features, "institution", role_in(ROLE_INSTITUTION, page->summary.labels));
    feature(features, "arxiv", work_has(&page->work, FIELD_ARXIV));
    feature(features, "doi_has_isbn", holds_text(work_get(&page->work, FIELD_DOI), SPAN("978")));
    feature(features, "authors", count_within(work_get(&page->work, FIELD_AUTHORS), ',', ','));
}

static bool describe_type(struct example *example, const struct page_reader *page,
                          const struct candidate *candidate)
{
    struct features *const features = &example->features;
    feature(features, "named_by_container",
            genre_in(work_get(&page->work, FIELD_CONTAINER)) == candidate->detail);
    const struct shape container =
                           shape_of(page->resources, work_get(&page->work, FIELD_CONTAINER)),
                       publisher =
                           shape_of(page->resources, work_get(&page->work, FIELD_PUBLISHER));
    describe_shape(features, "container_", &container);
    describe_head(features, page);
    feature(features, "known_journal",
            model_knows_journal(&page->resources->model,
                                words_key(work_get(&page->work, FIELD_CONTAINER))));
    feature(features, "series", role_in(ROLE_SERIES, page->summary.labels));
    feature(features, "has_editors", work_has(&page->work, FIELD_EDITORS));
    feature(features, "has_isbn", work_has(&page->work, FIELD_ISBN));
    feature(features, "has_issn", work_has(&page->work, FIELD_ISSN));
    feature(features, "volume_value", scaled(span_number(work_get(&page->work, FIELD_VOLUME))));
    feature(features, "issue_value", scaled(span_number(work_get(&page->work, FIELD_ISSUE))));
    feature(features, "publisher_is_institution", publisher.institutions && !publisher.publishers);
    return true;
}

/* On the page of a thesis, a journal is that of a paper in it, a container the repository's
 * collection, and the pages their count. A book too has no issue and no range of pages. */
static void drop_unfitting(struct page_reader *page)
{
    static const struct {
        enum decision decision;
        enum field field;
        bool fits_book;
    } parts[] = {{DECISION_CONTAINER, FIELD_CONTAINER, true},
                 {DECISION_VOLUME, FIELD_VOLUME, true},
                 {DECISION_ISSUE, FIELD_ISSUE, false},
                 {DECISION_PAGES, FIELD_PAGES, false}};
    const enum work_type type = page->work.type;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (page->chosen[parts[i].decision] != NOT_FOUND &&
            (type == TYPE_THESIS || (type == TYPE_BOOK && !parts[i].fits_book)))
            work_set(&page->work, parts[i].field, SPAN(""), RANK_GUESSED);
}

void choose_type(struct page_reader *page)
{
    forget_candidates(page);
    for (enum work_type type = TYPE_NONE + 1; type < TYPE_LIMIT; type++) {
        const struct type_votes *const votes = &page->type_votes[type];
        bool is_possible = votes->labelled || votes->lines;
        for (size_t i = 0; i < COUNT_OF(usual); i++)
            is_possible |= usual[i] == type;
        if (is_possible)
            propose(page, (struct candidate){.block = page->title.first, .detail = type},
                    type_name(type));
    }
    static const struct ranker ranker = {.glance = glance_at_type, .describe = describe_type};
    const struct candidate *const best = choose(page, DECISION_TYPE, &ranker);
    const bool is_preprint = work_has(&page->work, FIELD_ARXIV) &&
                             !work_has(&page->work, FIELD_CONTAINER) &&
                             !work_has(&page->work, FIELD_VOLUME);
    if (best || is_preprint)
        work_offer_type(&page->work, is_preprint ? TYPE_ARTICLE : (enum work_type)best->detail,
                        RANK_LABELLED);
    drop_unfitting(page);
}
