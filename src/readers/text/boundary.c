#include "readers/text/boundary.h"

#include "readers/text/cut.h"
#include "words/lexical.h"
#include "work/doi.h"

enum {
    HEAD_ABOVE = 4, /* blocks that count as being with an anchor */
    BYLINE_BELOW = 5,
    NEAR_BLOCKS = 5,
    MAX_LEAD_PROSE = 8, /* a page has no more than this above its anchor */
    MAX_LEAD_ENTRIES = 6,
    DISTINCT_BYTES = 20,
    SHOWN_BYTES = 80
};

/* What stands with an anchor. */
struct head {
    struct signature title, names, prose;
    struct summary summary;
    uint64_t doi; /* its key, or 0 */
};

static uint64_t doi_key(const struct window *window, size_t index)
{
    const struct span text = window_text(window, index);
    struct doi_place doi;
    return doi_find(window->resources->context, text, 0, &doi, NULL)
               ? words_key(span_slice(text, doi.start, doi.end))
               : 0;
}

static struct head head_of_anchor(const struct window *window, struct stretch bounds,
                                  struct anchor anchor)
{
    struct head head = {0};
    const size_t index = anchor.place.block;
    size_t doi = NOT_FOUND;
    signature_add(&head.title, anchor_text(window, anchor));
    for (size_t i = index; i <= index + BLOCKS_BELOW && i < bounds.end; i++) {
        const struct block *const block = window_block(window, i);
        const cue_set fresh = i > index ? block->cues & ~head.summary.cues : 0;
        if (fresh & CUE_BIT(NAMES) && i <= index + BYLINE_BELOW)
            signature_add(&head.names, window_value(window, i));
        if (fresh & CUE_BIT(PROSE))
            signature_add(&head.prose, window_value(window, i));
        if (doi == NOT_FOUND && block->cues & CUE_BIT(DOI) && (i > index || !anchor.place.offset))
            doi = i;
        if (i > index || !anchor.place.offset)
            summary_add(&head.summary, block);
    }
    for (size_t i = 1; i <= HEAD_ABOVE && doi == NOT_FOUND && !anchor.place.offset; i++)
        if ((block_within(window, bounds, index - i)->cues & (CUE_BIT(DOI) | CUE_BIT(ENTRY))) ==
            CUE_BIT(DOI))
            doi = index - i;
    head.doi = doi == NOT_FOUND ? 0 : doi_key(window, doi);
    return head;
}

static void describe_titles(struct features *features, const struct window *window,
                            const struct outline *open, struct anchor anchor,
                            const struct head *head)
{
    const uint64_t key = words_key(anchor_text(window, anchor));
    struct signature all = {0};
    bool is_repeated = false;
    for (size_t i = 0; i < open->anchor_count; i++) {
        const struct span text = anchor_text(window, open->anchors[i]);
        if (open->anchors[i].place.block + HEAD_ABOVE < anchor.place.block ||
            open->anchors[i].place.block <= open->main.place.block + HEAD_ABOVE) {
            is_repeated |= words_key(text) == key;
            signature_add(&all, text);
        }
    }
    feature(features, "title_repeated", is_repeated);
    feature(features, "title_in_anchors", signature_overlap(&head->title, &all));
}

/* Pages of one site have the same kinds of block around their titles. */
static void describe_likeness(struct features *features, const struct window *window,
                              struct stretch bounds, size_t a, size_t b)
{
    const struct block *const old = window_block(window, a), *const new = window_block(window, b);
    size_t alike = 0, labelled_alike = 0;
    for (size_t i = 1; i <= NEAR_BLOCKS; i++) {
        const struct block *const x = block_within(window, bounds, a + i), *const y = block_within(
                                                                               window, bounds,
                                                                               b + i);
        alike += x->cues == y->cues && x->label == y->label;
        labelled_alike += x->label && x->label == y->label;
    }
    feature(features, "blocks_alike", alike);
    feature(features, "labels_alike", labelled_alike);
    feature(features, "same_script", old->shape.script / 2 == new->shape.script / 2);
    feature(features, "same_role", old->role == new->role);
    feature(features, "indent_change", centred(new->layout.indent - old->layout.indent));
    describe_neighbour(features, "open_", old);
    describe_label(features, "open_title_label", old, ROLE_BIT(TITLE));
}

static void describe_heads(struct features *features, const struct window *window,
                           struct stretch bounds, const struct outline *open, struct anchor anchor)
{
    const struct stretch before = {open->blocks.first, anchor.place.block};
    struct head old = head_of_anchor(window, before, open->main);
    const struct head new = head_of_anchor(window, bounds, anchor);
    if (!old.doi && open->first_doi < anchor.place.block - HEAD_ABOVE)
        old.doi = doi_key(window, open->first_doi);
    if (open->first_prose != NOT_FOUND)
        signature_add(&old.prose, window_value(window, open->first_prose));
    describe_titles(features, window, open, anchor, &new);
    feature(features, "open_has_doi", old.doi != 0);
    feature(features, "doi_differs", !old.doi || !new.doi ? 1 : old.doi == new.doi ? 0 : 2);
    feature(features, "title_in_open", signature_overlap(&new.title, &old.title));
    feature(features, "open_in_title", signature_overlap(&old.title, &new.title));
    feature(features, "title_in_open_prose", signature_overlap(&new.title, &old.prose));
    feature(features, "title_in_own_prose", signature_overlap(&new.title, &new.prose));
    feature(features, "open_in_own_prose", signature_overlap(&old.title, &new.prose));
    feature(features, "names_in_open", signature_overlap(&new.names, &old.names));
    feature(features, "open_names_in_title", signature_overlap(&old.names, &new.title));
    feature(features, "labels_repeated", count_roles(new.summary.labels & open->whole.labels));
    feature(features, "labels_new", count_roles(new.summary.labels & ~open->whole.labels));
    describe_cues(features, "again_", new.summary.cues & open->after_main.cues);
}

bool cites_page(const struct window *window, const struct outline *page, size_t index)
{
    const struct span title = anchor_text(window, page->main), text = window_text(window, index);
    return page->main.score >= OPENING_SCORE &&
           window_block(window, index)->cues & CUE_BIT(ENTRY) && title.size >= DISTINCT_BYTES &&
           text.size >= title.size + DISTINCT_BYTES && holds_text(text, title);
}

/* Records that follow each other say `Title:` in the same words, and then other labels again. */
static bool repeats_record(const struct window *window, struct stretch bounds,
                           const struct outline *open, struct anchor anchor)
{
    const size_t a = open->main.place.block, b = anchor.place.block;
    const struct block *const first = window_block(window, a);
    if (first->label != ROLE_TITLE || anchor.place.offset || open->after_main.rows < 2 ||
        !span_starts(window_text(window, b), span_head(window_text(window, a), first->value_at)) ||
        span_equals(window_text(window, a), window_text(window, b)))
        return false;
    const role_set once = ROLE_BIT(AUTHORS) | ROLE_BIT(DATE) | ROLE_BIT(TYPE) | ROLE_BIT(PUBLISHER);
    for (size_t i = b + 1; i <= b + NEAR_BLOCKS; i++)
        if (role_in(block_within(window, bounds, i)->label, open->after_main.labels & once))
            return true;
    return false;
}

int score_boundary(const struct window *window, struct stretch bounds, const struct outline *open,
                   struct anchor anchor)
{
    const struct model *const model = &window->resources->model;
    const size_t index = anchor.place.block;
    const struct block *const block = window_block(window, index);
    struct example example;
    struct features *const features = &example.features;
    example_begin(&example, model, DECISION_BOUNDARY, 0);
    example.line = block->line;
    example.text = head_of(span_from(window_text(window, index), anchor.place.offset), SHOWN_BYTES);
    example.page_line = window_block(window, open->main.place.block)->line;

    feature_score(features, "score", anchor.score);
    feature_score(features, "open_score", open->main.score);
    feature(features, "open_anchors", open->anchor_count);
    feature(features, "aside", scaled(block->aside));
    describe_label(features, "title_label", block, ROLE_BIT(TITLE));
    describe_label(features, "citation_label", block, ROLE_BIT(CITATION));
    describe_neighbour(features, "", block);
    feature(features, "glued", block->layout.is_glued);
    describe_seam(features, window, anchor.place);
    describe_distances(features, window, (struct stretch){open->main.place.block, bounds.end},
                       (struct stretch){index, index + 1});
    feature(features, "since_cut", open->after_main.cut);
    describe_summary(features, "since_", &open->after_main);
    describe_cues(features, "since_", open->after_main.cues);
    describe_summary(features, "open_", &open->whole);
    describe_likeness(features, window, bounds, open->main.place.block, index);
    describe_heads(features, window, bounds, open, anchor);
    const int score = model_score(model, &example);
    return repeats_record(window, bounds, open, anchor) ? SURE_BOUNDARY : score;
}

struct search {
    const struct window *window;
    struct stretch bounds;
    const struct outline *open;
    size_t from;
    struct anchor anchor;
    struct summary lead;  /* of the blocks between the place that is tried and the anchor */
    struct summary below; /* of those after the anchor */
    size_t tried;
    uint64_t all_odds; /* of the places that have been tried, at a glance */
    struct place best;
    int best_score;
};

/* The pages of one site start alike, and no page has the same row both above and below its title.
 */
static void describe_parallel(struct features *features, const struct search *search,
                              struct place place)
{
    const struct window *const window = search->window;
    const struct outline *const open = search->open;
    const size_t lead = search->anchor.place.block - place.block;
    const struct block *const block = window_block(window, place.block);
    const struct block *const first =
        open ? window_block(window, open->blocks.first) : &window->none;
    const struct span start =
        open ? span_head(window_text(window, open->blocks.first), SHOWN_BYTES / 4) : SPAN("");
    const role_set own =
        place.block < search->anchor.place.block && !place.offset ? (role_set)1 << block->label : 0;
    feature(features, "starts_as_open",
            start.size &&
                span_starts(span_from(window_text(window, place.block), place.offset), start));
    feature(features, "cues_as_open",
            open && first->cues == block->cues && first->label == block->label);
    feature(features, "longer_lead",
            open ? centred((long)(lead - (open->main.place.block - open->blocks.first))) : 0);
    feature(features, "labels_below",
            count_roles((search->lead.labels | own) & search->below.labels));
    feature(features, "cues_below",
            ((search->lead.cues | (own ? block->cues : 0)) & search->below.cues &
             (CUE_BIT(DOI) | CUE_BIT(SOURCE))) != 0);
}

static void try_start(struct search *search, struct place place)
{
    const struct window *const window = search->window;
    const struct model *const model = &window->resources->model;
    const struct block *const block = window_block(window, place.block), *const above =
                                                                             block_within(
                                                                                 window,
                                                                                 search->bounds,
                                                                                 place.block - 1);
    const struct span text = span_from(window_text(window, place.block), place.offset);
    struct example example;
    struct features *const features = &example.features;
    example_begin(&example, model, DECISION_START, search->tried++);
    example.line = block->line;
    example.text = head_of(text, SHOWN_BYTES);
    example.page_line =
        search->open ? window_block(window, search->open->main.place.block)->line : 0;

    describe_layout(features, &block->layout);
    describe_cues(features, "", block->cues);
    feature(features, "at_seam", place.offset > 0);
    describe_shape_briefly(features, "block_", &block->shape);
    feature(features, "has_seam", block->seams[0] > 0);
    feature(features, "bare_label", block_is_bare_label(block));
    describe_neighbour(features, "above_", above);
    describe_cues(features, "above_", above->cues);
    describe_neighbour(features, "below_", block_within(window, search->bounds, place.block + 1));
    feature(features, "lead_cut", search->lead.cut);
    feature(features, "cut", block->cut);
    describe_summary(features, "lead_", &search->lead);
    describe_cues(features, "lead_", search->lead.cues);
    feature(features, "to_anchor", scaled(search->anchor.place.block - place.block));
    feature(features, "from_limit", scaled(place.block - search->from));
    describe_parallel(features, search, place);
    feature(features, "is_open", search->open != NULL);
    feature(features, "anchor_at_seam", search->anchor.place.offset > 0);
    feature_score(features, "anchor_score", search->anchor.score);
    if (!model_passes(model, &example, &search->all_odds) && search->tried > 1)
        return;
    const struct shape shape = place.offset ? shape_of(window->resources, text) : block->shape;
    describe_shape(features, "", &shape);
    describe_seam(features, window, place);
    describe_distances_above(features, window, search->bounds, place.block);
    describe_change(features, window, search->bounds, place.block - !place.offset);
    const int score = model_score(model, &example);
    if (search->tried == 1 || score > search->best_score) {
        search->best = place;
        search->best_score = score;
    }
}

/* No page starts in the middle of a list, or between a label and its value. */
static bool may_start_page(const struct block *block, const struct block *above)
{
    return !block->is_export &&
           !(block->layout.is_item && above->layout.is_item && !block->layout.gap &&
             block->layout.indent == above->layout.indent) &&
           !(block->role == ROLE_AUTHORS && above->role == ROLE_AUTHORS);
}

/* Nor at a label that a blank parts from its line: `Fen Stud. 7, 1-12. Title: Eels`. */
static bool goes_on_with_line(const struct window *window, size_t index)
{
    const struct block *const block = window_block(window, index);
    return block->layout.is_glued && window->bytes.data[block->offset - 1] == ' ';
}

struct place find_start(const struct window *window, struct stretch bounds,
                        const struct outline *open, size_t from, struct anchor anchor)
{
    struct search search = {.window = window,
                            .bounds = bounds,
                            .open = open,
                            .from = from,
                            .anchor = anchor,
                            .all_odds = ODDS_EVEN,
                            .best = anchor.place};
    for (size_t i = anchor.place.block + 1;
         i < bounds.end && i <= anchor.place.block + BLOCKS_BELOW; i++)
        summary_add(&search.below, window_block(window, i));
    for (size_t i = anchor.place.block + 1; i-- > from && search.lead.prose <= MAX_LEAD_PROSE &&
                                            search.lead.entries <= MAX_LEAD_ENTRIES;) {
        const struct block *const block = window_block(window, i);
        const bool is_anchor = i == anchor.place.block;
        const bool is_taken = !is_anchor && open && cites_page(window, open, i);
        for (size_t s = BLOCK_SEAMS; s--;)
            if (block->seams[s] && (!is_anchor || block->seams[s] <= anchor.place.offset))
                try_start(&search, (struct place){i, block->seams[s]});
        if (is_taken)
            break;
        if (i > from && goes_on_with_line(window, i))
            continue;
        if (is_anchor || i == from || may_start_page(block, window_block(window, i - 1)))
            try_start(&search, (struct place){i, 0});
        if (block->layout.is_glued && role_in(block->label, ROLE_BIT(TOP) | ROLE_BIT(HANDLE)))
            return (struct place){i, 0}; /* only cat glues such a line on */
        if (!is_anchor)
            summary_add(&search.lead, block);
    }
    return search.best;
}
