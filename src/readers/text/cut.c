#include "readers/text/cut.h"

#include "base/unicode.h"
#include "readers/text/seam.h"
#include "words/lexical.h"

#include <stdlib.h>

enum {
    LEAST_CUT_SCORE = -SCORE_PER_BIT / 2,
    LEFT_BYTES = 48,
    NEAR_BLOCKS = 5,
    SIDE_BLOCKS = 12, /* and so many bytes, on each side, are compared */
    SIDE_BYTES = 300,
    SHOWN_BYTES = 80
};

void describe_seam(struct features *features, const struct window *window, struct place place)
{
    const struct span text = window_text(window, place.block);
    const struct span left = span_head(text, place.offset), right = span_from(text, place.offset);
    const struct span last = closing_word(left), first = opening_word(right);
    const struct block *const block = window_block(window, place.block);
    const struct shape shape =
        place.offset ? shape_of(window->resources, tail_of(left, LEFT_BYTES)) : (struct shape){0};
    feature(features, "seam", seam_at(text, place.offset));
    feature(features, "seam_cut", place.offset == block->cut_at ? block->cut : 0);
    feature(features, "seam_offset", scaled(place.offset));
    feature(features, "seam_left_word", last.size);
    feature(features, "seam_left_lower", last.size && is_lower(last.data[0]));
    feature(features, "seam_in_address", place.offset && ends_in_address(left));
    feature(features, "seam_right_lower",
            place.offset && starts_lower(span_from(first, unicode_first(first).size)));
    feature(features, "seam_left_words", place.offset > last.size + block->value_at);
    feature(features, "seam_right_capitals",
            place.offset ? first.size - span_strip(first, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "").size
                         : 0);
    feature(features, "seam_right_word", place.offset ? first.size : 0);
    describe_shape_briefly(features, "seam_left_", &shape);
}

void describe_change(struct features *features, const struct window *window, struct stretch bounds,
                     size_t index)
{
    long gaps = 0, indents = 0, scripts = 0;
    for (size_t i = 1; i <= NEAR_BLOCKS; i++) {
        const struct block *const before = block_within(window, bounds, index + 1 - i);
        const struct block *const after = block_within(window, bounds, index + i);
        gaps += (after->layout.gap > 0) - (before->layout.gap > 0);
        indents += (after->layout.indent > 0) - (before->layout.indent > 0);
        scripts += (after->shape.script > SCRIPT_LATIN) - (before->shape.script > SCRIPT_LATIN);
    }
    feature(features, "gaps_change", (size_t)labs(gaps));
    feature(features, "indents_change", (size_t)labs(indents));
    feature(features, "scripts_change", (size_t)labs(scripts));
}

/* The blocks on one side of a block. */
struct side {
    struct signature words;
    role_set labels;
    size_t seams, hard_seams;
};

/* `step` is 1, or SIZE_MAX to go upwards. */
static struct side side_of(const struct window *window, struct stretch bounds, size_t index,
                           size_t step)
{
    struct side side = {0};
    for (size_t i = 0, room = SIDE_BYTES; i < SIDE_BLOCKS && stretch_holds(bounds, index += step);
         i++) {
        const struct block *const block = window_block(window, index);
        const struct span text = span_head(window_value(window, index), room);
        signature_add(&side.words, text);
        room -= text.size / 2;
        side.labels |= (role_set)1 << block->label;
        side.seams += block->seams[0] || block->layout.is_glued;
        side.hard_seams += block->cues >> CUE_SEAM & 1;
    }
    return side;
}

struct search {
    const struct cutter *cutter;
    const struct window *window;
    struct stretch bounds;
    bool has_sides; /* they are costly, and most seams do not need them */
    struct side above, below;
};

/* Two files share few words, and each may have its own abstract or DOI. */
static void describe_sides(struct features *features, const struct search *search, struct span left,
                           struct span right)
{
    struct signature ending = {0}, opening = {0};
    signature_add(&ending, tail_of(left, SIDE_BYTES / 2));
    signature_add(&opening, span_head(right, SIDE_BYTES / 2));
    const uint8_t values[] = {
        signature_overlap(&opening, &search->above.words),
        signature_overlap(&opening, &search->below.words),
        signature_overlap(&opening, &ending),
        signature_overlap(&ending, &search->above.words),
        signature_overlap(&ending, &search->below.words),
        signature_overlap(&search->below.words, &search->above.words),
        capped(count_roles(search->below.labels & search->cutter->file.labels)),
        capped(search->above.seams),
        capped(search->above.hard_seams),
        capped(search->below.seams),
        capped(search->below.hard_seams)};
    features_add(features, "",
                 "right_in_above right_in_below right_in_left left_in_above left_in_below "
                 "below_in_above labels_repeated seams_above hard_above seams_below hard_below",
                 values, sizeof values);
}

/* `PubMed` and `McBride` are single words, and a file seldom starts with `Abstract`. */
static void describe_words(struct features *features, const struct resources *resources,
                           struct span left, struct span right)
{
    const struct label label = label_read(right);
    const enum role ending = label_at_end(left);
    struct word last, first;
    word_read(resources, closing_word(left), &last);
    word_read(resources, right, &first);
    feature(features, "last_spelling", last.spelling);
    feature(features, "last_name", centred(word_name_score(&last)));
    feature(features, "last_boilerplate", centred(last.scores[WORD_BOILERPLATE]));
    feature(features, "first_spelling", first.spelling);
    feature(features, "first_name", centred(word_name_score(&first)));
    feature(features, "first_boilerplate", centred(first.scores[WORD_BOILERPLATE]));
    feature(features, "ends_in_label", !ending ? 0 : role_takes_value(ending) ? 2 : 1);
    feature(features, "opens_with_row", role_takes_value(label.role) ? label.separator : 0);
    feature(features, "opens_with_top",
            role_in(label.role, ROLE_BIT(TOP) | ROLE_BIT(HANDLE) | ROLE_BIT(RECORD)));
    feature(features, "opens_with_button", label.role >= ROLE_DETAILS);
}

static int score_cut(struct search *search, struct place place, size_t number, size_t count)
{
    const struct window *const window = search->window;
    const struct resources *const resources = window->resources;
    const struct block *const block = window_block(window, place.block);
    const struct span text = window_text(window, place.block),
                      right = span_from(text, place.offset);
    const struct span left =
        place.offset ? span_head(text, place.offset) : window_text(window, place.block - 1);
    struct example example;
    struct features *const features = &example.features;
    example_begin(&example, &resources->model, DECISION_CUT, number);
    example.line = block->line;
    example.text = head_of(right, SHOWN_BYTES);

    describe_layout(features, &block->layout);
    feature(features, "is_tail", block->is_tail);
    feature(features, "at_form_feed", !place.offset && block->cues & CUE_BIT(FORM_FEED));
    feature(features, "in_value", role_takes_value(block->role));
    feature(features, "after_label", place.offset && place.offset == block->value_at);
    feature(features, "in_last_line", place.offset > block->last_line_start);
    feature(features, "in_prose", block->cues >> CUE_PROSE & 1);
    feature(features, "in_entry", block->cues >> CUE_ENTRY & 1);
    feature(features, "in_names", block->cues >> CUE_NAMES & 1);
    feature(features, "seams_before", number);
    feature(features, "seams_after", count - 1 - number);
    feature(features, "to_next_seam", scaled(block_seam_distance(block, place.offset)));
    feature(features, "aside", scaled(block->aside));
    describe_summary(features, "file_", &search->cutter->file);
    describe_neighbour(features, "above_", block_within(window, search->bounds, place.block - 1));
    describe_neighbour(features, "below_", block_within(window, search->bounds, place.block + 1));
    describe_neighbour(features, "below2_", block_within(window, search->bounds, place.block + 2));
    feature(features, "at_seam", seam_at(text, place.offset));
    feature(features, "left_bytes", scaled(left.size));
    feature(features, "right_bytes", scaled(right.size));
    feature(features, "left_ends", sign_of(unicode_last(left).code));
    feature(features, "left_word", closing_word(left).size);
    feature(features, "right_word", opening_word(right).size);
    feature(features, "links", block->shape.links);
    if (!model_passes(&resources->model, &example, NULL))
        return SCORE_NEVER;

    const struct shape shape = place.offset ? shape_of(resources, right) : block->shape;
    if (!search->has_sides) {
        search->above = side_of(window, search->bounds, place.block, SIZE_MAX);
        search->below = side_of(window, search->bounds, place.block, 1);
        search->has_sides = true;
    }
    describe_shape(features, "", &shape);
    describe_cues(features, "",
                  place.offset ? cues_of_text(resources, &shape, right) : block->cues);
    describe_seam(features, window, place);
    describe_words(features, resources, left, right);
    describe_sides(features, search, left, right);
    describe_change(features, window, search->bounds, place.block);
    describe_distances(features, window, search->bounds,
                       (struct stretch){place.block, place.block + 1});
    return model_score(&resources->model, &example);
}

/* A label or the end of a record may have parted the line already, and a paper ends in a form feed.
 */
static bool may_open_file(const struct cutter *cutter, const struct block *block)
{
    return (block->layout.is_glued || block->is_tail || block->cues & CUE_BIT(FORM_FEED)) &&
           cutter->file.blocks;
}

/* Returns whether a file has ended. */
static bool judge(struct cutter *cutter, struct window *window)
{
    const size_t index = cutter->judged;
    const struct block *const block = window_block(window, index);
    const struct stretch bounds = {cutter->first > window->first ? cutter->first : window->first,
                                   window->end};
    struct search search = {.cutter = cutter, .window = window, .bounds = bounds};
    size_t offsets[1 + BLOCK_SEAMS] = {0}, count = may_open_file(cutter, block);
    for (size_t i = 0; i < BLOCK_SEAMS && block->seams[i]; i++)
        offsets[count++] = block->seams[i];
    struct place best = {index, 0};
    int best_score = SCORE_NEVER;
    for (size_t i = 0; i < count && best_score <= LEAST_CUT_SCORE; i++) {
        const int score = score_cut(&search, (struct place){index, offsets[i]}, i, count);
        best.offset = score > best_score ? offsets[i] : best.offset;
        best_score = score > best_score ? score : best_score;
    }
    if (best_score <= LEAST_CUT_SCORE) {
        window_note_cut(window, best, best_score);
        return false;
    }
    const size_t first = window_open_file(window, best, best_score);
    *cutter = (struct cutter){.first = first, .judged = first};
    return true;
}

void cutter_advance(struct cutter *cutter, struct window *window, bool at_end)
{
    while (cutter->judged < window->end) {
        const struct block *const block = window_block(window, cutter->judged);
        if ((block->seams[0] || may_open_file(cutter, block)) &&
            !is_amid_entries(window, cutter->judged)) {
            if (!at_end && !has_waited(window, (struct stretch){cutter->judged, window->end}))
                return;
            if (block->seams[0] &&
                is_inside_word(window, (struct place){cutter->judged, block->seams[0]})) {
                window_drop_first_seam(window, cutter->judged);
                continue;
            }
            if (judge(cutter, window))
                continue;
        }
        summary_add(&cutter->file, block);
        cutter->judged++;
    }
}
