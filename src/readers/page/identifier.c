/* The page's own DOI, among those of its figures, its versions and the works that it cites. */
#include "readers/page/ranking.h"

#include "readers/text/seam.h"
#include "words/lexical.h"
#include "work/doi.h"

enum { MAX_DOIS = 32, MAX_IN_BLOCK = 3, MAX_ENTRIES = 3, MAX_SEARCHED_BYTES = 4000 };

static size_t count_suffix_digits(struct span doi)
{
    return count_digits(span_from(doi, span_find_byte(doi, '/')));
}

/* The candidates that start with the DOI, and go on. */
static size_t count_longer(const struct page_reader *page, struct span doi)
{
    size_t count = 0;
    for (size_t i = 0; i < page->candidate_count; i++) {
        const struct span other = candidate_value(page, &page->candidates[i]);
        count += other.size > doi.size && span_starts(other, doi);
    }
    return count;
}

static void propose_dois(struct page_reader *page, size_t index)
{
    const struct span text = head_of(page_text(page, index), MAX_SEARCHED_BYTES);
    struct doi_place place = {0};
    for (size_t i = 0; i < MAX_IN_BLOCK; i++) {
        page->scratch.size = 0;
        if (!doi_find(page->context, text, place.end, &place, &page->scratch))
            return;
        const struct span whole = span_from(text, place.start), bare = without_glued_word(whole);
        if (bare.size < place.end - place.start) {
            page->scratch.size = 0;
            doi_find(page->context, span_head(text, place.start + bare.size), place.start, &place,
                     &page->scratch);
        }
        const struct span doi = buffer_span(&page->scratch);
        const struct span rest = after_blanks(text, place.end + 1);
        if (span_at(text, place.end) == '.' &&
            is_lower(span_at(rest.size ? rest : page_text(page, index + 1), 0)) &&
            !count_suffix_digits(doi))
            continue; /* a line has broken it: `10.5555/journal.`, `eel.7` */
        propose(
            page,
            (struct candidate){.block = index, .start = place.start, .end = place.end, .detail = i},
            doi);
    }
}

/* Not `10.5555/journal.eel`, where a line has broken the `10.5555/journal.eel.7` of the others. */
static bool may_be_doi(const struct page_reader *page, enum decision decision,
                       const struct candidate *candidate)
{
    (void)decision;
    const struct span doi = candidate_value(page, candidate);
    return count_suffix_digits(doi) || !count_longer(page, doi);
}

static void glance_at_doi(struct features *features, const struct page_reader *page,
                          const struct candidate *candidate)
{
    const struct span doi = candidate_value(page, candidate);
    size_t extends = 0;
    for (size_t i = 0; i < page->candidate_count; i++) {
        const struct span other = candidate_value(page, &page->candidates[i]);
        extends += other.size < doi.size && span_starts(doi, other);
    }
    feature(features, "start_of_others", count_longer(page, doi)); /* a figure's DOI adds `.g001` */
    feature(features, "starts_with_other", extends);
    feature(features, "doi_size", doi.size);
    feature(features, "doi_digits", count_suffix_digits(doi));
    feature(features, "of_preprint", span_starts(doi, SPAN("10.48550/")));
    feature(features, "number_in_block", candidate->detail);
    describe_block(features, page, candidate->block);
}

static bool describe_doi(struct example *example, const struct page_reader *page,
                         const struct candidate *candidate)
{
    struct features *const features = &example->features;
    const struct block *const block = page_block(page, candidate->block);
    const struct span text = page_text(page, candidate->block);
    feature(features, "label_before", label_at_end(span_head(text, candidate->start)) == ROLE_DOI);
    describe_label(features, "doi_label", block, ROLE_BIT(DOI));
    describe_label(features, "link_label", block, ROLE_BIT(LINK) | ROLE_BIT(HANDLE));
    describe_label(features, "citation_label", block, ROLE_BIT(CITATION));
    describe_edges(features, text, candidate->start, candidate->end);
    describe_shape(features, "", &block->shape);
    describe_neighbour(features, "above_", page_block(page, candidate->block - 1));
    describe_distances(features, page->window, page->blocks,
                       (struct stretch){candidate->block, candidate->block + 1});
    return true;
}

/* Bare DOIs, one under another, are a list that stands beside the page. */
static bool are_listed(const struct page_reader *page, size_t a, size_t b)
{
    enum { COMPARED_BYTES = 8 };
    const struct span x = page_text(page, a), y = page_text(page, b);
    return page_block(page, b)->cues & CUE_BIT(DOI) && !holds(x, ' ') && !holds(y, ' ') &&
           words_key(tail_of(x, COMPARED_BYTES)) != words_key(tail_of(y, COMPARED_BYTES)) &&
           !page_block(page, a)->role;
}

void choose_identifier(struct page_reader *page)
{
    if (page_states(page, FIELD_DOI)) {
        find_doi_positions(page, work_get(&page->work, FIELD_DOI));
        return;
    }
    forget_candidates(page);
    for (size_t i = page->blocks.first, others = 0;
         i < page->blocks.end && page->candidate_count < MAX_DOIS; i++) {
        const struct block *const block = page_block(page, i);
        const bool is_cited = (block->cues | page_block(page, i - 1)->cues) & CUE_BIT(ENTRY) ||
                              (is_aside(page, i) && !block_is_value(block, ROLE_BIT(DOI)));
        if (block->cues & CUE_BIT(DOI) && !is_foreign(page, i) && !are_listed(page, i, i - 1) &&
            !are_listed(page, i, i + 1) &&
            (!is_cited || page_position(page, i)->from_title <= 2 ||
             page_position(page, i)->to_title <= 2 || block->role == ROLE_CITATION ||
             others++ < MAX_ENTRIES))
            propose_dois(page, i);
    }
    static const struct ranker ranker = {may_be_doi, glance_at_doi, describe_doi};
    const struct candidate *const best = choose(page, DECISION_DOI, &ranker);
    if (!best)
        return;
    work_set_doi(page->context, &page->work, candidate_value(page, best), RANK_LABELLED);
    find_doi_positions(page, candidate_value(page, best));
}
