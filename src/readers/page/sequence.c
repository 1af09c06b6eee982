#include "readers/page/sequence.h"

#include "readers/page/ranking.h"
#include "readers/text/zones.h"
#include "words/lexical.h"

enum {
    LEAST_WORK_SCORE = -SCORE_PER_BIT / 2,
    SURE_WORK = 2 * SCORE_PER_BIT,
    PLAIN_WORK = 5 * SCORE_PER_BIT
};

void sequence_open(struct sequence *sequence, const struct window *window)
{
    *sequence = (struct sequence){.reader = page_create(window), .spare = page_create(window)};
}

void sequence_close(struct sequence *sequence)
{
    page_destroy(sequence->reader);
    page_destroy(sequence->spare);
}

static bool is_waiting(const struct sequence *sequence)
{
    return sequence->waiting.blocks.end > sequence->waiting.blocks.first;
}

/* What was a work's page stays one when more text is added to it. */
static void read_waiting(struct sequence *sequence, struct work *stated)
{
    const int earlier = sequence->state == UNREAD ? SCORE_NEVER : sequence->score;
    page_read(sequence->reader, &sequence->waiting, stated);
    const int score = stated ? -SCORE_NEVER : page_score(sequence->reader);
    sequence->score = earlier > SURE_WORK && earlier > score ? earlier : score;
    sequence->state = READ;
}

static void describe_side(struct features *features, const char *prefix,
                          const struct page_reader *page, const struct outline *outline, int score)
{
    const uint8_t values[] = {scored(score), scored(outline->main.score),
                              scaled(page->title.first - outline->blocks.first),
                              scaled(window_block(page->window, page->title.first)->aside)};
    features_add(features, prefix, "score anchor_score lead aside", values, sizeof values);
    describe_confidence(features, prefix, page->confidence);
    describe_summary(features, prefix, &outline->whole);
    describe_cues(features, prefix, outline->whole.cues);
}

/* Returns how many exact values differ, if none is the same. */
static size_t describe_agreement(struct features *features, const struct page_reader *a,
                                 const struct page_reader *b)
{
    static const enum field exact[] = {FIELD_DOI, FIELD_YEAR, FIELD_VOLUME, FIELD_PAGES};
    static const enum field worded[] = {FIELD_TITLE, FIELD_AUTHORS, FIELD_CONTAINER};
    size_t same = 0, different = 0;
    for (size_t i = 0; i < COUNT_OF(exact); i++) {
        const struct span x = work_get(&a->work, exact[i]), y = work_get(&b->work, exact[i]);
        const size_t agreement = !x.size || !y.size ? 1 : span_equals(x, y) ? 2 : 0;
        feature(features, field_name(exact[i]), agreement);
        same += agreement == 2;
        different += !agreement;
    }
    feature(features, "same", same);
    feature(features, "different", different);
    struct signature titles[2] = {0};
    for (size_t i = 0; i < COUNT_OF(worded); i++) {
        const struct span x = work_get(&a->work, worded[i]), y = work_get(&b->work, worded[i]);
        struct signature words[2] = {0};
        signature_add(&words[0], x);
        signature_add(&words[1], y);
        const bool are_alike = is_ascii(span_at(x, 1)) == is_ascii(span_at(y, 1));
        const uint8_t values[] = {!x.size || !y.size ? 0
                                  : are_alike        ? 2
                                                     : 1,
                                  signature_overlap(&words[0], &words[1]),
                                  signature_overlap(&words[1], &words[0])};
        features_add(features, field_name(worded[i]), "_both _in_next _in_waiting", values,
                     sizeof values);
        if (worded[i] == FIELD_TITLE)
            memcpy(titles, words, sizeof titles);
    }
    feature(features, "title_in_next_prose", signature_overlap(&titles[0], &b->prose));
    feature(features, "title_in_waiting_prose", signature_overlap(&titles[1], &a->prose));
    feature(features, "prose_in_waiting", signature_overlap(&b->prose, &a->prose));
    feature(features, "more_authors",
            centred((long)count_within(work_get(&b->work, FIELD_AUTHORS), ';', ';') -
                    (long)count_within(work_get(&a->work, FIELD_AUTHORS), ';', ';')));
    return same ? 0 : different;
}

/* The spare reader has read `next`. */
static bool are_apart(const struct sequence *sequence, const struct outline *next, int next_score)
{
    const struct page_reader *const a = sequence->reader, *const b = sequence->spare;
    const struct window *const window = a->window;
    const struct block *const first = window_block(window, next->blocks.first);
    const struct block *const last = window_block(window, next->blocks.first - 1);
    struct example example;
    struct features *const features = &example.features;
    begin_example(&example, b, DECISION_APART, 0, b->title.first, page_text(b, b->title.first));
    example.page_line = window_block(window, a->title.first)->line;
    feature_score(features, "boundary_score", next->boundary_score);
    const int lower_score = next_score < sequence->score ? next_score : sequence->score;
    feature_score(features, "lower_score", lower_score);
    feature(features, "opens_file", first->opens_file);
    feature(features, "cut", first->opens_file ? first->opening : first->cut);
    feature(features, "labels_repeated",
            count_roles(sequence->waiting.whole.labels & next->whole.labels));
    describe_side(features, "waiting_", a, &sequence->waiting, sequence->score);
    describe_side(features, "next_", b, next, next_score);
    const size_t conflicts = describe_agreement(features, a, b);
    describe_layout(features, &first->layout);
    describe_neighbour(features, "first_", first);
    describe_neighbour(features, "last_", last);
    describe_cues(features, "last_", last->cues);
    return model_score(&a->resources->model, &example) > 0 ||
           (lower_score > PLAIN_WORK && conflicts);
}

static void swap_readers(struct sequence *sequence, int score)
{
    struct page_reader *const reader = sequence->reader;
    sequence->reader = sequence->spare;
    sequence->spare = reader;
    sequence->score = score;
}

struct finished_page sequence_add(struct sequence *sequence, const struct outline *next)
{
    if (!is_waiting(sequence)) {
        sequence->waiting = *next;
        sequence->state = UNREAD;
        return (struct finished_page){0};
    }
    if (sequence->state == UNREAD)
        read_waiting(sequence, NULL);
    page_read(sequence->spare, next, NULL);
    const int score = page_score(sequence->spare);
    if (are_apart(sequence, next, score)) {
        const struct finished_page done = sequence_finish(sequence, NULL);
        swap_readers(sequence, score);
        sequence->waiting = *next;
        return done;
    }
    if (score > sequence->score) {
        swap_readers(sequence, score);
        sequence->waiting.main = next->main;
    }
    outline_extend(&sequence->waiting, next);
    sequence->state = READ_IN_PART;
    return (struct finished_page){0};
}

struct finished_page sequence_finish(struct sequence *sequence, struct work *stated)
{
    if (!is_waiting(sequence))
        return (struct finished_page){0};
    if (sequence->state != READ)
        read_waiting(sequence, stated);
    const struct finished_page done = {
        sequence->waiting.blocks, sequence->reader,
        sequence->score > LEAST_WORK_SCORE ? &sequence->reader->work : NULL, sequence->score};
    sequence->waiting.blocks.end = sequence->waiting.blocks.first;
    return done;
}
