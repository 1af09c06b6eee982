#include "readers/text/anchor.h"

#include "readers/text/cut.h"
#include "readers/text/seam.h"
#include "words/lexical.h"

enum {
    MIN_TITLE_BYTES = 4,
    MAX_TITLE_BYTES = 700,
    SHOWN_BYTES = 600,
    SOUGHT_BYTES = 24,
    MIN_ECHOED_BYTES = 12,
    MOST_BOILERPLATE = 12,
    ECHO_BYTES = 240,
    CUT_ABOVE = 8, /* blocks */
    RECORD_ROWS = 2,
    WRAPPED_LINES = 2,
    MAX_WRAPPED_BYTES = 110
};

/* A catalogue may print the colon of a subtitle that is missing: `Handbook of Weirs:`. */
static bool may_be_title_with_colon(const struct block *block)
{
    return block->label == ROLE_OTHER && block_is_bare_label(block) && block->shape.words > 1;
}

static bool may_start_with_anchor(const struct block *block)
{
    const role_set citing = ROLE_BIT(TITLE) | ROLE_BIT(CONTAINER);
    if (block->is_export || block->size - block->value_at < MIN_TITLE_BYTES)
        return may_be_title_with_colon(block);
    if (block->role == ROLE_CITATION || block_is_value(block, citing))
        return block->size <= MAX_CITATION_BYTES;
    if (block->cues & CUE_BIT(PROSE))
        return block->shape.stops < 2 && block->size <= MAX_TITLE_BYTES / 2;
    return !(block->cues & CUE_BIT(ENTRY)) && block->size <= MAX_CITATION_BYTES &&
           block->shape.words > (block->cues & CUE_BIT(DOI) ? 2 : 0);
}

/* A line in the middle of a wrapped reference can look just like a title. */
static bool continues_entry(const struct window *window, struct stretch bounds, size_t index)
{
    for (size_t i = index;
         i + WRAPPED_LINES > index && i > bounds.first && !window_block(window, i)->layout.gap;
         i--) {
        const struct block *const above = window_block(window, i - 1);
        const struct span text = window_text(window, i - 1);
        if (window_block(window, i)->label || above->role || above->size > MAX_WRAPPED_BYTES ||
            above->shape.ranges + above->shape.links ||
            !(is_alpha(span_last(text)) || is_one_of(span_last(text), ",:-")))
            break;
        if (above->shape.years && above->shape.stops && opens_entry(window->resources, text))
            return true;
    }
    return false;
}

/* In a long text, a title follows a seam only if another file may start there. */
static bool may_have_anchor_at_seam(const struct window *window, size_t index)
{
    const struct block *const block = window_block(window, index);
    return block->seams[0] && !is_amid_entries(window, index) &&
           (block->cut || !(block->cues & (CUE_BIT(PROSE) | CUE_BIT(ENTRY))));
}

bool may_hold_anchor(const struct window *window, size_t index)
{
    const struct block *const block = window_block(window, index);
    return !block->layout.is_navigation &&
           (may_have_anchor_at_seam(window, index) || may_start_with_anchor(block));
}

/* A title's words recur in the abstract and the keywords, and it is often printed twice. */
static void describe_echoes(struct features *features, const struct window *window,
                            struct stretch bounds, size_t index, struct span text,
                            const struct shape *shape)
{
    const cue_set telling =
        CUE_BIT(PROSE) | CUE_BIT(KEYWORDS) | CUE_BIT(ENTRY) | CUE_BIT(PHRASE) | CUE_BIT(CITATION);
    const struct span start = span_head(text, SOUGHT_BYTES);
    struct signature own = {0}, below = {0};
    size_t signed_blocks = 0, copy_above = NOT_FOUND, copy_below = NOT_FOUND;
    if (shape->size >= MIN_ECHOED_BYTES && shape->boilerplate < centred(MOST_BOILERPLATE) &&
        shape->digits < 4) {
        signature_add(&own, span_head(text, MAX_TITLE_BYTES / 4));
        for (size_t i = 1; i <= BLOCKS_BELOW; i++) {
            const struct block *const next = block_within(window, bounds, index + i);
            if (next->cues & telling &&
                (next->cues & CUE_BIT(PROSE) ? signed_blocks++ < 2 : next->label == ROLE_KEYWORDS))
                signature_add(&below, span_head(window_value(window, index + i), ECHO_BYTES));
            if (copy_below == NOT_FOUND && next->size >= start.size &&
                span_starts(window_value(window, index + i), start))
                copy_below = i;
            if (copy_above == NOT_FOUND && stretch_holds(bounds, index - i) &&
                span_starts(window_value(window, index - i), start))
                copy_above = i;
        }
    }
    feature(features, "in_prose", signed_blocks ? 1U + signature_overlap(&own, &below) : 0);
    feature(features, "copy_above", copy_above);
    feature(features, "copy_below", copy_below);
}

static int score_anchor(const struct window *window, struct stretch bounds, struct place place,
                        size_t ordinal)
{
    const struct model *const model = &window->resources->model;
    const struct block *const block = window_block(window, place.block);
    const struct stretch own = {place.block, place.block + 1};
    const struct span text = span_from(window_text(window, place.block), place.offset);
    const struct shape shape = place.offset ? shape_of(window->resources, text) : block->shape;
    const struct block *const labelled = place.offset ? &window->none : block;
    struct example example;
    struct features *const features = &example.features;
    example_begin(&example, model, DECISION_ANCHOR, ordinal);
    example.line = block->line;
    example.text = head_of(text, SHOWN_BYTES);

    describe_shape(features, "", &shape);
    describe_layout(features, &block->layout);
    describe_cues(features, "",
                  place.offset ? cues_of_text(window->resources, &shape, text) : block->cues);
    feature(features, "at_seam", seam_at(window_text(window, place.block), place.offset));
    feature(features, "cut", block->cut);
    feature(features, "to_next_seam", scaled(block_seam_distance(block, place.offset)));
    describe_label(features, "title_label", labelled, ROLE_BIT(TITLE));
    describe_label(features, "citation_label", labelled, ROLE_BIT(CITATION));
    describe_label(features, "container_label", labelled, ROLE_BIT(CONTAINER));
    feature(features, "left_is_title", place.offset && block->role == ROLE_TITLE);
    feature(features, "aside", scaled(block->aside));
    describe_neighbour(features, "above_", block_within(window, bounds, place.block - 1));
    describe_neighbour(features, "below_", block_within(window, bounds, place.block + 1));
    if (!model_passes(model, &example, NULL))
        return SCORE_NEVER;
    describe_seam(features, window, place);
    uint8_t cut = 0;
    for (size_t i = 1; i <= CUT_ABOVE; i++)
        cut = block_within(window, bounds, place.block - i)->cut > cut
                  ? block_within(window, bounds, place.block - i)->cut
                  : cut;
    feature(features, "cut_above", cut);
    describe_echoes(features, window, bounds, place.block, text, &shape);
    describe_distances(features, window, bounds, own);
    describe_neighbour(features, "above2_", block_within(window, bounds, place.block - 2));
    describe_neighbour(features, "below2_", block_within(window, bounds, place.block + 2));
    describe_neighbour(features, "below3_", block_within(window, bounds, place.block + 3));
    return model_score(model, &example);
}

/* `Title: Eels`, and near it `Authors: Lind, Ada`. */
static bool opens_record(const struct window *window, struct stretch bounds, size_t index)
{
    const struct block *const block = window_block(window, index);
    if (block->label != ROLE_TITLE || !block_is_value(block, ROLE_BIT(TITLE)) || block->aside > 1)
        return false;
    for (size_t i = 1; i <= RECORD_ROWS; i++)
        if (block_is_value(block_within(window, bounds, index + i), ROLE_BIT(AUTHORS)))
            return true;
    return false;
}

struct anchor anchor_in(const struct window *window, struct stretch bounds, size_t index)
{
    const struct block *const block = window_block(window, index);
    struct anchor best = {{index, 0}, SCORE_NEVER};
    size_t ordinal = 0;
    if (may_start_with_anchor(block) && !continues_entry(window, bounds, index))
        best.score = score_anchor(window, bounds, best.place, ordinal++);
    if (best.score < 0 && opens_record(window, bounds, index))
        best.score = 0;
    if (!may_have_anchor_at_seam(window, index))
        return best;
    for (size_t i = 0; i < BLOCK_SEAMS && block->seams[i]; i++) {
        const struct place place = {index, block->seams[i]};
        const int score = score_anchor(window, bounds, place, ordinal++);
        if (score > best.score)
            best = (struct anchor){place, score};
    }
    return best;
}
