#include "readers/list/groups.h"

#include <stdlib.h>

enum { BLOCK_REACH = 28, PHRASE_REACH = 48, MAX_DIFFERENCE = 110, SLACK = 30 };

struct score_sums {
    int name, container, boilerplate, popular, affiliation, count;
};

static void add_scores(struct score_sums *sums, struct scores scores)
{
    sums->name += scores.name;
    sums->container += scores.container;
    sums->boilerplate += scores.boilerplate;
    sums->popular += scores.popular;
    sums->affiliation += scores.affiliation;
    sums->count++;
}

static struct scores mean_scores(struct score_sums sums)
{
    const int count = sums.count ? sums.count : 1;
    return (struct scores){(int8_t)(sums.name / count), (int8_t)(sums.container / count),
                           (int8_t)(sums.boilerplate / count), (int8_t)(sums.popular / count),
                           (int8_t)(sums.affiliation / count)};
}

/* A hash makes things that differ at all differ by some points. */
static void draw_profile(struct group *group, const struct terms *terms)
{
    const struct term *const first = &terms->items[group->first], *const last =
                                                                      &terms->items[group->end - 1];
    const struct layout *const layout = &window_block(terms->window, first->block)->layout;
    const bool opens_block = !group->first || first[-1].block != first->block;
    const uint32_t values[PROFILE_BYTES] = {
        3 * coarse(group->size, 12),
        3U * group->lower,
        10U * (group->numbers > 0),
        10U * (group->numbers > 1),
        4U * group->repeated,
        stepped(group->scores.name, 5),
        5U * (group->initials > 0) + stepped(group->scores.container, 12),
        first->kind >= TERM_NUMBER ? 12 : 6U * (first->kind == TERM_LOWER),
        12U * (last->kind >= TERM_NUMBER),
        first->before >> 16 & 15,
        first->before >> 20 & 15,
        last->after >> 16 & 15,
        last->after >> 20 & 7,
        opens_block * (8U * (layout->gap > 0) + 3 * coarse(layout->indent, 4)),
        first->repeats ? 4 + first->key % 16 : 0,
        first->repeats ? first->key >> 4 & 15 : 8};
    for (size_t i = 0; i < PROFILE_BYTES; i++)
        group->profile[i] = (uint8_t)values[i];
}

static struct group group_at(const struct terms *terms, size_t first, enum level level)
{
    const size_t end = terms_group_end(terms, first, level), count = end > first ? end - first : 1;
    struct group group = {.first = (uint16_t)first, .end = (uint16_t)end, .least_name = INT8_MAX};
    struct score_sums sums = {0};
    size_t size = 0, lower = 0, numbers = 0, years = 0, repeated = 0;
    for (const struct term *term = terms->items + first; term < terms->items + end; term++) {
        group.traits |= term->traits;
        size += term->kind == TERM_CJK ? (term->text.size + 8) / 9 : 1;
        lower += term->kind == TERM_LOWER;
        numbers += term->kind >= TERM_NUMBER;
        years += term->kind == TERM_YEAR;
        repeated += term->repeats > 1;
        count_if(&group.initials, term->kind == TERM_INITIALS);
        count_if(&group.phrases, term->opens_phrase);
        if (term->kind >= TERM_NUMBER || term->kind == TERM_INITIALS)
            continue;
        add_scores(&sums, term->scores);
        if (term->scores.name < group.least_name)
            group.least_name = term->scores.name;
    }
    group.scores = mean_scores(sums);
    group.size = capped(size);
    group.lower = (uint8_t)((4 * lower + count - 1) / count);
    group.repeated = (uint8_t)(3 * repeated / count);
    group.numbers = years ? 2 + (years < numbers) : numbers > 0;
    group.outline =
        (uint8_t)(1 + group.numbers + 4U * (group.lower > 1) + 8U * (group.scores.name > 0) +
                  16 * (coarse(size, 9) / 2 + (sums.count > 0)));
    draw_profile(&group, terms);
    return group;
}

static int difference(const struct group *a, const struct group *b)
{
    int sum = 0;
#pragma GCC unroll 1 /* so that it is one instruction for vectors */
    for (size_t i = 0; i < PROFILE_BYTES; i++)
        sum += abs(a->profile[i] - b->profile[i]);
    return sum;
}

static void find_peers(struct group *group, const struct group *first, const struct group *end)
{
    int least[PEERS];
    size_t count = 0;
    group->differences[0] = group->differences[1] = NO_PEER;
    for (const struct group *other = first; other < end; other++) {
        int sum = 2 * difference(group, other);
        if (sum >= MAX_DIFFERENCE || other == group)
            continue;
        sum += difference(group - 1, other - 1) / 2 + difference(group + 1, other + 1) / 2;
        if (sum < group->differences[other > group])
            group->differences[other > group] = (uint8_t)sum;
        if (sum >= (count == PEERS ? least[PEERS - 1] : MAX_DIFFERENCE))
            continue;
        size_t at = count == PEERS ? PEERS - 1 : count++;
        for (; at && least[at - 1] > sum; at--) {
            least[at] = least[at - 1];
            group->peers[at] = group->peers[at - 1];
        }
        least[at] = sum;
        group->peers[at] = (int8_t)(other - group);
    }
    while (count && least[count - 1] > least[0] + SLACK)
        group->peers[--count] = 0;
    group->peer_count = (uint8_t)count;
}

static void pool_with_peers(struct group *group)
{
    struct score_sums sums = {0};
    int size = 0, lower = 0;
    for (size_t i = 0; i <= group->peer_count; i++) {
        const struct group *const peer = i ? group + group->peers[i - 1] : group;
        add_scores(&sums, peer->scores);
        size += peer->size;
        lower += peer->lower;
    }
    group->pooled = mean_scores(sums);
    group->pooled_size = (uint8_t)(size / sums.count);
    group->pooled_lower = (uint8_t)(2 * lower / sums.count);
}

void groups_read(struct groups *groups, const struct terms *terms, enum level level)
{
    const ptrdiff_t reach = level == LEVEL_BLOCK ? BLOCK_REACH : PHRASE_REACH;
    struct group *const first =
        (level == LEVEL_BLOCK ? groups->items : groups->end[LEVEL_BLOCK] + EMPTY_GROUPS) +
        EMPTY_GROUPS;
    struct group *end = first;
    for (size_t at = 0; at < terms->count; at = end++->end)
        *end = group_at(terms, at, level);
    memset(first - EMPTY_GROUPS, 0, EMPTY_GROUPS * sizeof *first);
    for (size_t i = 0; i < EMPTY_GROUPS; i++)
        end[i] = (struct group){.first = (uint16_t)terms->count, .end = (uint16_t)terms->count};
    for (struct group *group = first; group < end; group++) {
        find_peers(group, group - first > reach ? group - reach : first,
                   end - group > reach ? group + reach : end);
        pool_with_peers(group);
    }
    groups->terms = terms;
    groups->titles = (struct title_pattern){0};
    groups->first[level] = first;
    groups->end[level] = end;
}
