#include "model/model.h"

#include "model/net.h"

/* model.bin holds words and journals (words.c), and then for each decision its number of features,
 * its number of batches, its `hopeful_parts`, its prior, the batches and a net (net.c). A batch is
 * eight trees and the least sum that is worth going on with. A tree is full: a feature and a
 * threshold for each fork, level by level, and then a signed byte for each leaf. */
enum {
    TREE_DEPTH = 4,
    FORKS = (1 << TREE_DEPTH) - 1,
    TREE_BYTES = 2 * FORKS + FORKS + 1,
    BATCH_TREES = 8,
    BATCH_BYTES = BATCH_TREES * TREE_BYTES + 2,
    FOREST_HEAD_BYTES = 8
};

enum { GLANCE_BATCHES = 2 }; /* as in fit/forest.py */

bool model_attach(struct model *model, const uint8_t *bytes, size_t size)
{
    size_t at = WORDS_BYTES + JOURNALS_BYTES;
    model->words = bytes;
    for (size_t i = 0; i < DECISIONS; i++) {
        if (at + FOREST_HEAD_BYTES > size)
            return false;
        struct forest *const forest = &model->forests[i];
        *forest = (struct forest){.feature_count = (size_t)number_at(bytes + at),
                                  .batch_count = (size_t)number_at(bytes + at + 2),
                                  .hopeful_parts = (uint64_t)number_at(bytes + at + 4),
                                  .prior = number_at(bytes + at + 6),
                                  .batches = bytes + at + FOREST_HEAD_BYTES};
        at += FOREST_HEAD_BYTES + forest->batch_count * BATCH_BYTES;
        if (at + 2 > size)
            return false;
        forest->net = bytes + at;
        at += net_size(forest->net);
    }
    return at == size;
}

/* The trees go down side by side and without a branch, which keeps the processor busy. */
static inline int score_batch(const uint8_t *batch, const uint8_t *values)
{
    size_t places[BATCH_TREES] = {0};
#pragma GCC unroll 8
    for (int level = 0; level < TREE_DEPTH; level++) {
#pragma GCC unroll 8
        for (size_t i = 0; i < BATCH_TREES; i++) {
            const uint8_t *const fork = batch + i * TREE_BYTES + 2 * places[i];
            places[i] = 2 * places[i] + 1 + (values[fork[0]] > fork[1]);
        }
    }
    int sum = 0;
    for (size_t i = 0; i < BATCH_TREES; i++)
        sum += (int8_t)batch[i * TREE_BYTES + FORKS + places[i]];
    return sum;
}

int model_glance(const struct model *model, enum decision decision, const uint8_t *values)
{
    const struct forest *const forest = &model->forests[decision];
    int score = forest->prior;
    for (size_t i = 0; i < GLANCE_BATCHES && forest->batch_count; i++)
        score += score_batch(forest->batches + i * BATCH_BYTES, values);
    return score;
}

/* A decision that is yet to be fitted needs all its candidates shown. */
bool model_is_hopeful(const struct model *model, enum decision decision, int glance,
                      uint64_t all_odds)
{
    const struct forest *const forest = &model->forests[decision];
    return forest->hopeful_parts * score_odds(glance) > all_odds || !forest->batch_count;
}

void example_note_glance(struct example *example, int glance)
{
    if (example->features.names)
        features_name(&example->features, "", "|");
    example->is_glanced = true;
    example->glance = glance;
}

bool model_passes(const struct model *model, struct example *example, uint64_t *all_odds)
{
    example_note_glance(example, model_glance(model, example->decision, example->features.values));
    const uint64_t sum = (all_odds ? *all_odds : ODDS_EVEN) + score_odds(example->glance);
    if (all_odds)
        *all_odds = sum;
    return model_is_hopeful(model, example->decision, example->glance, sum);
}

static int score_forest(const struct model *model, const struct example *example)
{
    const struct forest *const forest = &model->forests[example->decision];
    const uint8_t *const values = example->features.values;
    /* Features that have changed since the model was fitted need `make model`. */
    assert(!forest->feature_count || forest->feature_count == example->features.count);
    int score =
        example->is_glanced ? example->glance : model_glance(model, example->decision, values);
    for (size_t i = GLANCE_BATCHES; i < forest->batch_count; i++) {
        const uint8_t *const batch = forest->batches + i * BATCH_BYTES;
        score += score_batch(batch, values);
        if (score < number_at(batch + BATCH_TREES * TREE_BYTES))
            return SCORE_NEVER;
    }
    return forest->feature_count ? (score + net_score(forest->net, values)) / 2 : score;
}

int model_score(const struct model *model, const struct example *example)
{
    const int score = score_forest(model, example);
    if (model->observer.example)
        model->observer.example(model->observer.state, example, score);
    return score;
}

/* Between whole bits it is a straight line, which is at most 6% too high. */
uint64_t score_odds(int score)
{
    enum { LEAST_BITS = -14, MOST_BITS = 24 };
    if (score < LEAST_BITS * SCORE_PER_BIT)
        return 0;
    const int above = (score < MOST_BITS * SCORE_PER_BIT ? score : MOST_BITS * SCORE_PER_BIT) -
                      LEAST_BITS * SCORE_PER_BIT;
    return (uint64_t)(SCORE_PER_BIT + above % SCORE_PER_BIT) << above / SCORE_PER_BIT;
}
