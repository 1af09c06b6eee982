#include "readers/list/features.h"

#include "base/unicode.h"
#include "words/lexical.h"

#include <stdlib.h>

enum { MARK_BITS = 0xFF, RUN_WORDS = 4 };

static const struct term no_term;

static const struct term *term_at(const struct terms *terms, size_t index)
{
    return index < terms->count ? &terms->items[index] : &no_term;
}

/* Roles are numbered anew, as traits are. */
static uint32_t role_number(enum role role)
{
    static const role_set kept[] = {ROLE_BIT(NONE),
                                    ROLE_BIT(TITLE),
                                    ROLE_BIT(AUTHORS) | ROLE_BIT(MORE_AUTHORS),
                                    ROLE_BIT(CONTAINER) | ROLE_BIT(EVENT),
                                    ROLE_BIT(VOLUME) | ROLE_BIT(ISSUE) | ROLE_BIT(DATE),
                                    ROLE_BIT(PAGES),
                                    ROLE_BIT(PUBLISHER) | ROLE_BIT(IMPRINT),
                                    ROLE_BIT(ABSTRACT) | ROLE_BIT(DESCRIPTION) |
                                        ROLE_BIT(KEYWORDS)};
    uint32_t number = 0;
    while (number < COUNT_OF(kept) && !role_in(role, kept[number]))
        number++;
    return number;
}

/* A feature is known by its place among those of its level. */
static void add(struct keys *keys, enum level level, uint32_t value)
{
    keys->items[keys->count] = mix(mix((uint32_t)keys->count, level << 8), value);
    keys->count++;
}

static void add_all(struct keys *keys, enum level level, const uint32_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add(keys, level, values[i]);
}

static void describe_group(const struct walk *walk, enum level level, struct keys *keys)
{
    const struct group *const group = walk->at[level];
    const struct term *const first = term_at(walk->terms, group->first);
    const struct term *const last = term_at(walk->terms, group->end - 1U);
    const uint32_t values[] = {group->outline,
                               coarse(group->size, 12),
                               group->lower + 8U * first->kind,
                               coarse(group->initials, 3),
                               group->repeated,
                               stepped(group->scores.name, 6),
                               stepped(group->least_name, 8),
                               stepped(group->scores.container, 6),
                               stepped(group->scores.boilerplate, 6),
                               stepped(group->scores.popular, 8),
                               group->traits & 0xF,
                               group->traits >> 4 & 0x1F,
                               first->before,
                               last->after,
                               first->before & MARK_BITS,
                               last->after & MARK_BITS,
                               group[-2].outline,
                               group[2].outline};
    keys->count = 0;
    add_all(keys, level, values, COUNT_OF(values));
    for (const struct group *other = group - 1; other <= group + 1; other += 2) {
        const uint32_t beside[] = {other->outline,
                                   stepped(other->scores.name, 12) + 16U * other->repeated,
                                   other->traits & 0x2F, stepped(other->scores.container, 12)};
        add_all(keys, level, beside, COUNT_OF(beside));
    }
    add(keys, level, first->key);
}

static void describe_votes(const struct group *group, enum level level, struct keys *keys)
{
    add(keys, level, group->neighbours);
    for (size_t i = 0; i < VOTES; i++)
        add(keys, level, group->votes[i]);
}

static void describe_peers(const struct group *group, enum level level, struct keys *keys)
{
    const int step = abs(group->peers[0]), next_step = abs(group->peers[1]);
    const uint32_t values[] = {
        group->peer_count + 8U * (next_step && (step % next_step == 0 || next_step % step == 0)),
        coarse((size_t)step, 8),
        coarse(group->differences[0] / 12U, 6) + 8 * coarse(group->differences[1] / 12U, 6),
        stepped(group->pooled.name, 6),
        stepped(group->pooled.container, 6),
        stepped(group->pooled.boilerplate, 6),
        stepped(group->pooled.popular, 8),
        coarse(group->pooled_size, 10) + 16U * (group->pooled_lower / 2U),
        group->peer_vote,
        group->peer_margin};
    add_all(keys, level, values, COUNT_OF(values));
    for (const struct group *other = group - 1; other <= group + 1; other += 2) {
        const uint32_t beside[] = {
            stepped(other->pooled.name, 12) + 16 * coarse(other->pooled_size / 2U, 5),
            other->peer_vote,
            other->peer_margin / 2U + 16U * (step && abs(other->peers[0]) == step)};
        add_all(keys, level, beside, COUNT_OF(beside));
    }
}

static uint32_t compared(uint32_t a, uint32_t b)
{
    return a < b ? 0 : a == b ? 1 : 2;
}

/* Whether a title is due here, or one has just been. */
static void describe_titles(struct title_pattern titles, const struct group *block,
                            struct keys *keys)
{
    const uint32_t down = block->to_title[0], up = block->to_title[1], spacing = titles.spacing;
    const uint32_t values[] = {coarse(up, 6) + 8 * coarse(down, 6),
                               compared(up, spacing) + 3 * compared(down, spacing) +
                                   9U * (spacing > 0),
                               coarse(titles.count, 4) + 8U * (titles.whole / 4U)};
    add_all(keys, LEVEL_BLOCK, values, COUNT_OF(values));
}

static uint32_t cue_bits(const struct block *block)
{
    return (block->cues >> CUE_NAMES & 1) + 2 * (block->cues >> CUE_SOURCE & 1) +
           4 * (block->cues >> CUE_AFFILIATION & 1) + 8 * (block->cues >> CUE_PROSE & 1);
}

static void describe_block(const struct walk *walk, struct keys *keys)
{
    const struct window *const window = walk->terms->window;
    const struct group *const group = walk->at[LEVEL_BLOCK];
    const size_t index = walk->terms->items[group->first].block;
    const struct block *const block = window_block(window, index),
                              *const above = group->first ? block - 1 : &window->none,
                              *const below = group[1].outline ? block + 1 : &window->none;
    const uint32_t values[] = {
        coarse(group->phrases, 9),
        (block->layout.gap > 0) + 2U * (below->layout.gap > 0) + 4U * (above->layout.gap > 0),
        block->layout.is_item + 2U * below->layout.is_item + 4U * above->layout.is_item,
        block->layout.is_heading + 2U * above->layout.is_heading + 4U * below->layout.is_glued,
        (block->layout.indent > above->layout.indent) +
            2U * (below->layout.indent > block->layout.indent),
        role_number(block->label) + 16U * (block->value_at == block->size),
        role_number(block->layout.depth == 1 ? block->role : ROLE_NONE),
        (block->cues >> CUE_PROSE & 1) + 2 * (block->cues >> CUE_GENRE & 1)};
    describe_group(walk, LEVEL_BLOCK, keys);
    add_all(keys, LEVEL_BLOCK, values, COUNT_OF(values));
    describe_votes(group, LEVEL_BLOCK, keys);
    describe_titles(walk->groups->titles, group, keys);
    add(keys, LEVEL_BLOCK, cue_bits(block));
    add(keys, LEVEL_BLOCK, cue_bits(above));
    add(keys, LEVEL_BLOCK, cue_bits(below));
    describe_peers(group, LEVEL_BLOCK, keys);
    add(keys, LEVEL_BLOCK,
        group[-2].side + 3U * group[2].side +
            9U * (group->peer_count ? group[group->peers[0]].side : 0));
    add(keys, LEVEL_BLOCK, stepped(group->scores.affiliation, 8));
}

static void describe_phrase(const struct walk *walk, struct keys *keys)
{
    const struct group *const block = walk->at[LEVEL_BLOCK], *const phrase = walk->at[LEVEL_PHRASE];
    const uint32_t place = (phrase->first == block->first) + 2U * (phrase->end == block->end) +
                           4U * (phrase[-1].first == block->first) +
                           8U * (phrase[1].end == block->end);
    const uint32_t values[] = {place, term_at(walk->terms, phrase->end - 1U)->key,
                               term_at(walk->terms, phrase->first - 1U)->key,
                               term_at(walk->terms, phrase->end)->key,
                               term_at(walk->terms, phrase[1].end - 1U)->after};
    describe_group(walk, LEVEL_PHRASE, keys);
    describe_votes(phrase, LEVEL_PHRASE, keys);
    add_all(keys, LEVEL_PHRASE, values, COUNT_OF(values));
    describe_peers(phrase, LEVEL_PHRASE, keys);
    add(keys, LEVEL_PHRASE, stepped(phrase->scores.affiliation, 8));
}

/* How many capitalised words follow from this one on, in either direction, and how like a name the
 * least of them is. So a byline shows where only a blank parts it from the title. */
static uint32_t run_of_names(const struct terms *terms, size_t index, size_t step)
{
    uint32_t count = 0;
    int least = INT8_MAX;
    for (const struct term *term = term_at(terms, index);
         count < RUN_WORDS && term->kind > TERM_LOWER && term->kind < TERM_NUMBER;
         term = term_at(terms, index += step)) {
        count++;
        least =
            term->kind != TERM_INITIALS && term->scores.name < least ? term->scores.name : least;
        if (step == 1 ? term_at(terms, index + 1)->opens_phrase : term->opens_phrase)
            return count + RUN_WORDS + 16 * stepped(least, 12);
    }
    return count + 16 * stepped(least, 12);
}

static void describe_term(const struct walk *walk, size_t index, struct keys *keys)
{
    const struct term *const term = &walk->terms->items[index];
    const struct group *const block = walk->at[LEVEL_BLOCK], *const phrase = walk->at[LEVEL_PHRASE];
    const struct block *const source = window_block(walk->terms->window, term->block);
    const bool is_label =
        term->text.data < window_value(walk->terms->window, term->block).data && source->label;
    const uint32_t values[] = {term->kind + 16 * coarse(count_characters(term->text), 8),
                               (uint32_t)term->meaning.symbol,
                               term->traits,
                               stepped(term->scores.name, 6),
                               stepped(term->given, 12),
                               stepped(term->scores.container, 8),
                               stepped(term->scores.boilerplate, 8),
                               term->before,
                               term->after,
                               term->before & MARK_BITS,
                               term->after & MARK_BITS,
                               term->before >> 8 & MARK_BITS,
                               term->enclosure + 4U * is_label,
                               coarse(term->repeats, 4),
                               coarse(index - block->first, 9),
                               coarse(block->end - index - 1, 8),
                               coarse(index - phrase->first, 4) +
                                   8 * coarse(phrase->end - index - 1, 4)};
    keys->count = 0;
    add_all(keys, LEVEL_TERM, values, COUNT_OF(values));
    for (size_t at = index - 2; at != index + 3; at++) {
        const struct term *const other = term_at(walk->terms, at);
        const bool is_near = other->block == term->block;
        if (at != index)
            add(keys, LEVEL_TERM, is_near ? other->kind + 16 * stepped(other->scores.name, 16) : 0);
        if (at + 1 != index && at != index + 1)
            continue;
        add(keys, LEVEL_TERM, at < index ? other->before : other->after);
        add(keys, LEVEL_TERM, other->traits + ((uint32_t)other->meaning.symbol << 16));
    }
    add(keys, LEVEL_TERM, term->key);
    add(keys, LEVEL_TERM,
        term->kind == TERM_CJK ? (uint32_t)unicode_last(term->text).code
                               : term_at(walk->terms, index - 1)->key);
    add(keys, LEVEL_TERM, term_at(walk->terms, index + 1)->key);
    add(keys, LEVEL_TERM, run_of_names(walk->terms, index, 1));
    add(keys, LEVEL_TERM, run_of_names(walk->terms, index + 1, 1));
    add(keys, LEVEL_TERM, run_of_names(walk->terms, index - 1, (size_t)-1));
    add(keys, LEVEL_TERM, stepped(term_at(walk->terms, index + 1)->given, 12));
    add(keys, LEVEL_TERM, stepped(term_at(walk->terms, index + 1)->scores.container, 12));
}

enum level walk_to(struct walk *walk, size_t index)
{
    enum level changed = LEVEL_TERM;
    for (enum level level = LEVEL_TERM; level-- > LEVEL_BLOCK;)
        if (!index || index == walk->at[level]->end) {
            walk->at[level] = index ? walk->at[level] + 1 : walk->groups->first[level];
            changed = level;
        }
    if (changed == LEVEL_BLOCK)
        describe_block(walk, &walk->keys[LEVEL_BLOCK]);
    if (changed <= LEVEL_PHRASE)
        describe_phrase(walk, &walk->keys[LEVEL_PHRASE]);
    describe_term(walk, index, &walk->keys[LEVEL_TERM]);
    return changed;
}
