/* Scores each name near the title, under a label or in the page's own citation as an author's. */
#include "readers/page/byline.h"
#include "readers/page/ranking.h"

#include "words/lexical.h"
#include "words/symbols.h"
#include "work/names.h"

#include <limits.h>

enum {
    REACH_ABOVE = 5,
    REACH_BELOW = 14, /* from the title, or from the last block of names */
    REACH_OF_COPY = 3,
    MAX_CITATIONS = 2,
    MAX_OTHER_BYTES = 300, /* that are read of a block which does not look like names */
    MAX_MISSES = 8,        /* in a row, after which the rest of a block is no byline */
    SHOUTED_SHARE = 3,     /* in sixteenths */
    LEAST_NAME_SCORE = -40
};

/* What has been read of the page and of the block. */
struct progress {
    size_t blocks;                  /* that had something like a name */
    size_t first_block, last_block; /* of these */
    size_t editors_block;           /* the last that noted some, or 0 */
    size_t names;                   /* in this block */
    size_t misses;
    bool is_past_institution;
    int last_name_score;
};

static int mean_name_score(const struct byline_name *name)
{
    int sum = 0;
    for (size_t i = 0; i < name->word_count; i++)
        sum += word_name_score(&name->words[i]);
    return name->word_count ? sum / (int)name->word_count : LEAST_NAME_SCORE;
}

static void describe_words(struct features *features, const struct byline_name *name)
{
    int least = INT_MAX, least_lead = INT_MAX, leads = 0, most[WORD_CLASSES];
    memcpy(most, name->words[0].scores, sizeof most);
    trait_set traits = 0;
    size_t shouted = 0, terms = 0;
    for (size_t i = 0; i < name->word_count; i++) {
        const struct word *const word = &name->words[i];
        least = word_name_score(word) < least ? word_name_score(word) : least;
        for (size_t kind = 0; kind < WORD_CLASSES; kind++)
            most[kind] = word->scores[kind] > most[kind] ? word->scores[kind] : most[kind];
        least_lead = person_lead(word) < least_lead ? person_lead(word) : least_lead;
        leads += person_lead(word);
        traits |= word->meaning.traits;
        shouted += word->spelling == SPELLING_SHOUTED;
        terms += is_one_of(word->meaning.symbol, TERM MONTH FILLER ACCESS EDITOR FUNCTION);
    }
    const struct word *const last = &name->words[name->word_count - 1];
    const uint8_t values[] = {
        capped(name->text.size),
        capped(name->word_count),
        capped(name->initials),
        name->is_inverted,
        capped(shouted),
        capped(terms),
        (uint8_t)name->words[0].script,
        centred(mean_name_score(name)),
        centred(least),
        centred(most[WORD_FAMILY]),
        centred(most[WORD_GIVEN]),
        centred(most[WORD_CONTAINER]),
        centred(most[WORD_BOILERPLATE]),
        centred(least_lead),
        centred(name->word_count ? leads / (int)name->word_count : 0),
        centred(family_lead(name->words)),
        centred(family_lead(last)),
        centred(word_name_score(last)),
        (traits & TRAIT_PLACE) != 0,
        (traits & (TRAIT_INSTITUTION | FIRM_TRAITS | HOST_TRAITS | TRAIT_SUBJECT)) != 0};
    features_add(
        features, "name_",
        "size words initials inverted shouted terms script mean least family given container boilerplate least_person mean_person first_lead last_lead last place body",
        values, sizeof values);
}

/* 0 if the page has no citation of itself, 1 if that lacks the word, 2 if it has it. */
static size_t citation_agrees(const struct page_reader *page, struct span word)
{
    size_t verdict = 0;
    for (size_t i = 0; i < page->parsed_count; i++) {
        const struct span authors =
            span_head(work_get(&page->parsed[i], FIELD_AUTHORS), 4 * MAX_OTHER_BYTES);
        const size_t at = find_caseless(authors, word);
        verdict |= authors.size > 0;
        if (at != NOT_FOUND && !is_alpha(span_at(authors, at + word.size)))
            return 2;
    }
    return verdict;
}

/* A name as byline.c has found it, and one way of reading it. */
struct name_reading {
    const struct byline_name *whole;
    enum excess excess;
    struct byline_name name;
    int score;
};

/* The first word that the reading leaves out, or else the name's last. */
static void describe_excess(struct features *features, const struct name_reading *reading)
{
    const struct byline_name *const whole = reading->whole, *const name = &reading->name;
    const struct word *const word =
        &whole->words[reading->excess == EXCESS_FIRST_WORD   ? 0
                      : name->word_count < whole->word_count ? name->word_count
                                                             : whole->word_count - 1];
    const uint8_t values[] = {
        centred(word->scores[WORD_FAMILY]),
        centred(word->scores[WORD_GIVEN]),
        centred(word->scores[WORD_CONTAINER]),
        centred(person_lead(word)),
        centred(word->scores[WORD_FAMILY] - name->words[name->word_count - 1].scores[WORD_FAMILY]),
        (uint8_t)word->spelling,
        (word->meaning.traits & TRAIT_PLACE) != 0,
        capped(word->text.size),
        whole->after == JOINT_INSTITUTION};
    features_choice(features, "without_",
                    "nothing first_word last_word two_words three_words capitals", EXCESSES,
                    reading->excess);
    features_add(features, "excess_",
                 "family given container person lead spelling place size before_institution",
                 values, sizeof values);
}

/* A place, a button or an institution recurs beside several authors. */
static size_t count_repeats(const struct page_reader *page, struct span name)
{
    enum { COMPARED = 24 };
    size_t count = 0;
    for (size_t i = page->author_count > COMPARED ? page->author_count - COMPARED : 0;
         i < page->author_count; i++)
        count += span_equals(page->authors[i].text, name);
    return count;
}

static int score_reading(const struct page_reader *page, size_t index, const struct byline *byline,
                         const struct name_reading *reading, const struct progress *progress)
{
    const struct byline_name *const name = &reading->name;
#define JOINT_NAMES "edge comma list mark bracket seam institution word other"
    const struct block *const block = page_block(page, index);
    const struct span text = page_text(page, index);
    const size_t start = (size_t)(name->text.data - text.data), end = start + name->text.size;
    struct example example;
    struct features *const features = &example.features;
    begin_example(&example, page, DECISION_NAME, reading->excess, index, name->text);
    describe_words(features, name);
    describe_excess(features, reading);
    const struct block *const first = page_block(page, progress->first_block);
    feature(features, "from_first_names",
            progress->blocks ? scaled(index - progress->first_block) : UINT8_MAX);
    feature(features, "like_first_names",
            !progress->blocks ? 4
                              : (size_t)(first->layout.is_item == block->layout.is_item) +
                                    (first->layout.indent == block->layout.indent) +
                                    (first->shape.institutions == block->shape.institutions));
    describe_label(features, "authors_label", block, ROLE_BIT(AUTHORS));
    describe_label(features, "more_label", block, ROLE_BIT(MORE_AUTHORS));
    describe_label(features, "other_label", block,
                   ~(ROLE_BIT(NONE) | ROLE_BIT(AUTHORS) | ROLE_BIT(MORE_AUTHORS) |
                     ROLE_BIT(CITATION) | ROLE_BIT(TITLE)));
    describe_shape(features, "", &block->shape);
    describe_block(features, page, index);
    if (!model_passes(&page->resources->model, &example, NULL))
        return SCORE_NEVER;
    feature(features, "repeats", count_repeats(page, name->text));
    feature(features, "unity", name->second_at ? centred(name->unity) : 0);
    features_choice(features, "before_", JOINT_NAMES, JOINTS, name->before);
    features_choice(features, "after_", JOINT_NAMES, JOINTS, name->after);
    feature(features, "number_in_block", scaled(progress->names));
    feature(features, "bytes_before",
            scaled(start - (start >= block->value_at ? block->value_at : 0)));
    feature(features, "bytes_after", scaled(text.size - end));
    feature(features, "past_institution", progress->is_past_institution);
    feature(features, "previous_name", progress->names ? centred(progress->last_name_score) : 0);
    feature(features, "next_name",
            byline->ahead.text.size ? centred(mean_name_score(&byline->ahead)) : 0);
    feature(features, "blocks_of_names", scaled(progress->blocks));
    feature(features, "from_names",
            progress->blocks ? scaled(index - progress->last_block) : UINT8_MAX);
    feature(features, "first_in_citation", citation_agrees(page, name->words[0].text));
    feature(features, "last_in_citation",
            citation_agrees(page, name->words[name->word_count - 1].text));
    feature(features, "institution_ends", byline->ahead.word_count == 1);
    describe_neighbour(features, "above_", page_block(page, index - 1));
    describe_neighbour(features, "below_", page_block(page, index + 1));
    describe_distances(features, page->window, page->blocks, (struct stretch){index, index + 1});
    return model_score(&page->resources->model, &example);
}

static struct name_reading best_reading(const struct page_reader *page, size_t index,
                                        const struct byline *byline, const struct byline_name *name,
                                        const struct progress *progress)
{
    struct name_reading best = {.name = *name, .score = SCORE_NEVER};
    for (enum excess excess = EXCESS_NONE; excess < EXCESSES; excess++) {
        struct name_reading reading = {name, excess, *name, SCORE_NEVER};
        if (name_drop(&reading.name, excess) &&
            (reading.score = score_reading(page, index, byline, &reading, progress)) > best.score)
            best = reading;
    }
    return best;
}

static void keep_author(struct page_reader *page, size_t index, const struct byline_name *name,
                        size_t number, int score)
{
    const struct word *const last = &name->words[name->word_count - 1];
    const unsigned form = name->is_inverted + 2U * (name->initials > 0) +
                          4U * (last->spelling == SPELLING_SHOUTED) + 8U * (last->script / 2);
    if (page->author_count == page->author_capacity)
        page->authors =
            reallocate(page->authors, page->author_capacity = 2 * page->author_count + 16,
                       sizeof *page->authors);
    page->authors[page->author_count++] =
        (struct author){.block = index,
                        .text = name->text,
                        .family = name_sure_family(name),
                        .lead_size = name_lead_size(name),
                        .words_score = mean_name_score(name),
                        .first_score = score,
                        .order = name_order_score(name),
                        .unity = name->unity,
                        .second_at = name->second_at,
                        .before = (uint8_t)name->before,
                        .after = (uint8_t)name->after,
                        .number = capped(number),
                        .form = (uint8_t)form,
                        .key = words_key(name->is_inverted ? name->words[0].text : last->text)};
}

/* In a block that holds the title, the names stand before it or else after it. */
static struct span byline_in(const struct page_reader *page, size_t index)
{
    const struct block *const block = page_block(page, index);
    const size_t title_at = page_position(page, index)->title_at;
    const bool is_labelled =
        block->role == ROLE_AUTHORS || block->layout.separator > SEPARATOR_LINE;
    const size_t start = is_labelled ? block->value_at : 0;
    const struct span text = page_text(page, index);
    if (title_at != NO_TITLE && title_at > start + 2 &&
        !is_one_of(span_at(after_blanks(text, title_at + page->title_size + 1), 0), "/"))
        return span_slice(text, start, title_at);
    if (title_at != NO_TITLE)
        return tail_of(text, text.size > title_at + page->title_size
                                 ? text.size - title_at - page->title_size
                                 : 0);
    const bool is_names = block->cues & CUE_BIT(NAMES) || block->role == ROLE_AUTHORS ||
                          block->shape.name > centred(-8);
    return is_names ? span_from(text, start) : head_of(span_from(text, start), MAX_OTHER_BYTES);
}

/* The role that a note after a name gives: `(Editor)`, `, translator`. */
static enum role role_after(struct span after)
{
    after = span_strip(after, " ,.0123456789-", "");
    const bool is_bracketed = is_one_of(span_at(after, 0), "([");
    const struct span note = span_from(after, is_bracketed);
    const struct phrase label = label_phrase(note);
    const char next = span_at(span_strip(span_from(note, label.size), ".", ""), 0);
    const bool is_note = is_bracketed
                             ? is_one_of(next, ")]")
                             : is_lower(span_at(note, 0)) && (!next || is_one_of(next, ",;"));
    return is_note && role_in(label.value, ROLE_BIT(EDITOR) | ROLE_BIT(EDITORS) | ROLE_BIT(OTHER))
               ? label.value
               : ROLE_NONE;
}

/* Catalogues list editors among the authors. A note in the plural is about all the names before it.
 */
static void take_editors(struct page_reader *page, size_t index, const struct byline_name *name,
                         enum role role)
{
    size_t first = page->author_count;
    while (role == ROLE_EDITORS && first && page->authors[first - 1].block == index)
        first--;
    for (size_t i = first; i < page->author_count; i++)
        if (page->authors[i].first_score > -2 * SCORE_PER_BIT)
            work_add_names(page->context, &page->work, FIELD_EDITORS, page->authors[i].text,
                           RANK_REFERENCE);
    page->author_count = first;
    work_add_names(page->context, &page->work, FIELD_EDITORS, name->text, RANK_REFERENCE);
}

static void read_block(struct page_reader *page, size_t index, struct progress *progress)
{
    const struct block *const block = page_block(page, index);
    struct byline byline = {.resources = page->resources,
                            .rest = byline_in(page, index),
                            .is_listed = block->role == ROLE_AUTHORS ||
                                         block->role == ROLE_MORE_AUTHORS ||
                                         block->shape.semicolons,
                            .shouts = block->shape.shouted >= SHOUTED_SHARE};
    bool has_name = false;
    progress->names = progress->misses = 0;
    progress->is_past_institution = false;
    for (struct byline_name name; progress->misses < MAX_MISSES && byline_next(&byline, &name);
         progress->names++) {
        const int score = mean_name_score(&name);
        const bool is_whole =
            name.word_count + name.initials > 1 || name.words[0].script >= SCRIPT_CASELESS;
        const struct span text = page_text(page, index);
        const enum role noted =
            role_after(span_from(text, (size_t)(name.text.data - text.data) + name.text.size));
        if (noted && noted != ROLE_OTHER && is_whole &&
            (!progress->editors_block || progress->editors_block + 1 >= index) &&
            !is_aside(page, index)) {
            take_editors(page, index, &name, noted);
            progress->editors_block = index;
        } else if (!noted && name.word_count &&
                   (is_whole ? score > LEAST_NAME_SCORE
                             : score > 0 || block->role == ROLE_AUTHORS ||
                                   (has_name && name.after == JOINT_MARK))) {
            const struct name_reading best = best_reading(page, index, &byline, &name, progress);
            keep_author(page, index, &best.name, progress->names, best.score);
        }
        const bool is_like_name = name.word_count && is_whole && score > -8;
        progress->misses = is_like_name || name.after == JOINT_LIST ? 0 : progress->misses + 1;
        has_name |= is_like_name && score > 0 && (block->cues & CUE_BIT(NAMES) || !progress->names);
        progress->last_name_score = score;
        if (name.after == JOINT_INSTITUTION ||
            (name.word_count && name.words[0].meaning.traits & TRAIT_INSTITUTION))
            progress->is_past_institution = true;
        else if (name.after == JOINT_LIST)
            progress->is_past_institution = false;
    }
    if (has_name && index >= page->title.first) {
        progress->first_block = progress->blocks++ ? progress->first_block : index;
        progress->last_block = index;
    }
}

void find_persons(struct page_reader *page)
{
    struct progress progress = {0};
    size_t reach = page->title.end + REACH_BELOW, citations = 0;
    page->author_count = 0;
    for (size_t i = page->blocks.first; i < page->blocks.end; i++) {
        const struct block *const block = page_block(page, i);
        const struct position *const position = page_position(page, i);
        if (block->value_at == block->size || block->is_export ||
            (stretch_holds(page->title, i) && position->title_at == NO_TITLE && page->title_size))
            continue;
        const bool is_near = i + REACH_ABOVE >= page->title.first && i < reach;
        const bool is_labelled = role_in(block->role, ROLE_BIT(AUTHORS) | ROLE_BIT(MORE_AUTHORS)) &&
                                 (block->layout.depth < 3 || block->cues & CUE_BIT(NAMES));
        const bool is_names = block->cues & CUE_BIT(NAMES);
        const bool is_in_head =
            i > page->title.first &&
            position->prose <= page_position(page, page->title.first)->prose + 1 &&
            !position->entries && !block->aside;
        if (position->title_at != NO_TITLE ? is_near || citations++ < MAX_CITATIONS
            : block->cues & CUE_BIT(ENTRY)
                ? i - page->title.end < REACH_OF_COPY || (is_near && !position->entries)
            : block->cues & CUE_BIT(PROSE)
                ? i == page->title.end || is_labelled
                : is_near || is_labelled ||
                      (is_names && (is_in_head || position->from_title <= REACH_OF_COPY)))
            read_block(page, i, &progress);
        if ((is_names || progress.last_block == i) && i >= page->title.end &&
            (is_near || is_in_head))
            reach = i + REACH_BELOW;
    }
}
