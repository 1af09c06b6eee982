/* The list of authors: a run of the names that persons.c has scored, a labelled value as a whole,
 * or the names of the page's own citation. */
#include "readers/page/byline.h"
#include "readers/page/ranking.h"

#include "base/unicode.h"
#include "words/lexical.h"
#include "work/names.h"

#include <stdlib.h>

enum {
    MAX_STARTS = 5,
    MAX_ENDS = 4,
    MAX_GAP = 24, /* blocks between two names of one list */
    MAX_COMPARED = 64,
    MAX_DESCRIBED = 8, /* names of a list */
    SURE = 2 * SCORE_PER_BIT,
    ACCEPTED = -SCORE_PER_BIT / 2,
    DOUBTFUL = -3 * SCORE_PER_BIT
};

/* A candidate's detail. For a run, its `start` and `end` count the page's authors. */
enum origin {
    RUN,
    RUN_FAMILY_FIRST,
    RUN_DIVIDED_OTHERWISE,
    RUN_WITH_DOUBTS,
    RUN_OF_SURE,
    WHOLE_VALUE,
    BODY,
    CITED,
    ORIGINS
};

static uint64_t family_key(struct span name)
{
    return words_key(closing_word(span_head(name, span_find_byte(name, ','))));
}

/* The same for `Lind, Ada` and `Lind, A. M.` */
static uint64_t person_key(struct span name)
{
    return 31 * family_key(name) + (unsigned char)to_lower(span_at(name_parts(name).given, 0));
}

static uint64_t list_key(struct span list)
{
    uint64_t key = 0;
    while (list.size)
        key = 31 * key + person_key(span_split(&list, LIST_SEPARATOR));
    return key;
}

static size_t count_names(struct span list)
{
    return list.size ? count_within(list, ';', ';') + 1 : 0;
}

static void add_name(struct page_reader *page, struct span raw, enum origin origin)
{
    work_add_name(page->context, &page->part, FIELD_AUTHORS, raw,
                  origin == RUN_FAMILY_FIRST ? NAME_FAMILY_FIRST : NAME_ANY, RANK_LABELLED);
}

/* `family` is the start or the end of the name. */
static void add_person(struct page_reader *page, struct span name, struct span family)
{
    const struct span given = family.data == name.data ? span_from(name, family.size)
                                                       : span_between(name.data, family.data);
    work_add_person(page->context, &page->part, FIELD_AUTHORS,
                    (struct person){family, span_trim(given), {0}}, RANK_LABELLED);
}

/* One name, or two if it is rather two. */
static struct span clean_name(struct page_reader *page, const struct author *author,
                              enum origin origin)
{
    work_set(&page->part, FIELD_AUTHORS, SPAN(""), RANK_GUESSED);
    if (author->second_at && (author->unity < 0) != (origin == RUN_DIVIDED_OTHERWISE)) {
        struct span first = span_strip(span_head(author->text, author->second_at), "", ", ");
        first.size -= span_ends(first, SPAN("，")) ? SPAN("，").size : 0;
        first.size -= author->has_letter && is_one_of(span_last(first), "abcdef");
        add_name(page, first, origin);
        add_name(page, span_from(author->text, author->second_at), origin);
    } else if (author->family.size) {
        add_person(page, author->text, author->family);
    } else if (origin == RUN_FAMILY_FIRST && author->lead_size) {
        add_person(page, author->text, span_head(author->text, author->lead_size));
    } else {
        add_name(page, author->text, origin);
    }
    return work_get(&page->part, FIELD_AUTHORS);
}

static struct span name_of(const struct page_reader *page, const struct author *author)
{
    return span_slice(buffer_span(&page->names), author->offset, author->offset + author->size);
}

static void clean_names(struct page_reader *page)
{
    page->names.size = 0;
    for (size_t i = 0; i < page->author_count; i++) {
        struct author *const author = &page->authors[i];
        const struct span name =
            author->score > DOUBTFUL ? clean_name(page, author, RUN) : SPAN("");
        author->offset = page->names.size;
        author->size = name.size;
        author->key = person_key(span_head(name, span_find_byte(name, ';')));
        author->score = name.size || author->score < DOUBTFUL ? author->score : DOUBTFUL;
        buffer_add(&page->names, name);
    }
}

/* Many pages print each name again on a card, or the whole byline twice. Two who share a family
 * name and an initial are told apart by standing in one block, or by their full names. */
static bool is_repeat(const struct page_reader *page, size_t first, size_t index, int least)
{
    const struct author *const author = &page->authors[index];
    const struct span name = name_of(page, author), given = name_parts(name).given;
    for (size_t i = first; i < index;
         i = i == first + MAX_COMPARED && index - i > 4 ? index - 4 : i + 1) {
        const struct author *const other = &page->authors[i];
        const bool are_listed = i > first && page_block(page, other->block)->role == ROLE_AUTHORS &&
                                page_block(page, author->block)->role == ROLE_AUTHORS &&
                                index - first > MAX_COMPARED / 4;
        if (other->key != author->key || other->score <= least || are_listed)
            continue;
        const struct span earlier = name_of(page, other), other_given = name_parts(earlier).given;
        const bool is_brief = span_at(given, 1) == '.' || span_at(other_given, 1) == '.';
        if (other->block == author->block
                ? index - i == 1 && span_equals(name, earlier) && !is_brief
            : is_brief ? index - first < MAX_COMPARED || i == first
                       : span_starts_caseless(name, earlier) || span_starts_caseless(earlier, name))
            return true;
    }
    return false;
}

static int least_score(enum origin origin)
{
    return origin == RUN_WITH_DOUBTS ? DOUBTFUL : origin == RUN_OF_SURE ? SURE : ACCEPTED;
}

static void propose_run(struct page_reader *page, size_t first, size_t end, enum origin origin)
{
    struct buffer *const list = &page->scratch;
    list->size = 0;
    for (size_t i = first; i < end; i++) {
        const struct author *const author = &page->authors[i];
        if (author->score <= least_score(origin) || is_repeat(page, first, i, least_score(origin)))
            continue;
        if (list->size)
            buffer_add(list, LIST_SEPARATOR);
        buffer_add(list, origin == RUN_FAMILY_FIRST || origin == RUN_DIVIDED_OTHERWISE
                             ? clean_name(page, author, origin)
                             : name_of(page, author));
    }
    const uint64_t key = list_key(buffer_span(list));
    for (size_t i = 0; i < page->candidate_count; i++)
        if (page->candidates[i].key == key &&
            page->candidates[i].block == page->authors[first].block)
            return;
    propose(page,
            (struct candidate){.block = page->authors[first].block,
                               .start = first,
                               .end = end,
                               .key = key,
                               .detail = origin},
            buffer_span(list));
}

static int mean_order(const struct page_reader *page, size_t first, size_t end)
{
    int sum = 0, count = 0;
    for (size_t i = first; i < end; i++) {
        sum += page->authors[i].score > ACCEPTED ? page->authors[i].order : 0;
        count += page->authors[i].score > ACCEPTED;
    }
    return count ? sum / count : 0;
}

static void propose_orders(struct page_reader *page, size_t first, size_t end)
{
    propose_run(page, first, end, RUN);
    if (mean_order(page, first, end) > -4)
        propose_run(page, first, end, RUN_FAMILY_FIRST);
    bool has_unsure = false, may_divide = false;
    for (size_t i = first; i < end; i++) {
        has_unsure |= page->authors[i].score > ACCEPTED && page->authors[i].score <= SURE;
        may_divide |= page->authors[i].score > ACCEPTED && page->authors[i].second_at;
    }
    if (may_divide)
        propose_run(page, first, end, RUN_DIVIDED_OTHERWISE);
    if (has_unsure)
        propose_run(page, first, end, RUN_OF_SURE);
}

/* True if the second name, which is in a later block, may well belong to another list. */
static bool is_break(const struct page_reader *page, size_t a, size_t b, size_t usual_gap)
{
    const struct block *const x = page_block(page, a), *const y = page_block(page, b);
    return b - a > 2 * usual_gap + 1 || x->role != y->role ||
           x->shape.script / 2 != y->shape.script / 2 || x->layout.is_item != y->layout.is_item ||
           x->layout.indent != y->layout.indent ||
           (x->shape.commas + x->shape.semicolons > 1) !=
               (y->shape.commas + y->shape.semicolons > 1) ||
           page_position(page, b)->from_title < b - a;
}

static size_t next_author(const struct page_reader *page, size_t from, int least)
{
    while (from < page->author_count && page->authors[from].score <= least)
        from++;
    return from;
}

/* True if the list's first name comes again after others, as in a second byline or a citation. */
static bool starts_over(const struct page_reader *page, size_t first, size_t last, size_t next)
{
    const struct author *const authors = page->authors;
    const struct span name = name_of(page, &authors[first]), again = name_of(page, &authors[next]);
    return authors[next].key == authors[first].key && authors[last].key != authors[first].key &&
           authors[next].block != authors[last].block &&
           (span_starts_caseless(again, name) || span_at(name_parts(again).given, 1) == '.');
}

/* Returns where the next list may start. */
static size_t propose_runs(struct page_reader *page, size_t first, int least)
{
    size_t next_start = NOT_FOUND, ends = 0, usual_gap = 1, last = first, next;
    for (; (next = next_author(page, last + 1, least)) < page->author_count; last = next) {
        const size_t a = page->authors[last].block, b = page->authors[next].block;
        if (b - a > MAX_GAP || starts_over(page, first, last, next))
            break;
        const bool breaks = a != b && is_break(page, a, b, usual_gap);
        if ((breaks || (a != b && a == page->authors[first].block)) && ends++ < MAX_ENDS &&
            least == ACCEPTED)
            propose_orders(page, first, last + 1);
        next_start = breaks && next_start == NOT_FOUND ? next : next_start;
        usual_gap = b - a > usual_gap ? b - a : usual_gap;
        if (breaks && least == DOUBTFUL)
            break;
    }
    if (least == ACCEPTED)
        propose_orders(page, first, last + 1);
    else
        propose_run(page, first, last + 1, RUN_WITH_DOUBTS);
    return next_start < next ? next_start : next;
}

static void propose_list(struct page_reader *page, struct candidate candidate, struct span list)
{
    candidate.key = list_key(list);
    propose(page, candidate, list);
}

static void propose_whole_values(struct page_reader *page)
{
    for (size_t i = page->blocks.first, count = 0; i < page->blocks.end && count < 2; i++) {
        const struct block *const block = page_block(page, i);
        if (!block_is_value(block, ROLE_BIT(AUTHORS) | ROLE_BIT(BODY)) ||
            block->cues & CUE_BIT(PROSE))
            continue;
        count++;
        work_clear(&page->part);
        if (block->role == ROLE_BODY)
            work_add_name(page->context, &page->part, FIELD_AUTHORS, page_value(page, i), NAME_BODY,
                          RANK_LABELLED);
        else
            work_add_names(page->context, &page->part, FIELD_AUTHORS, page_value(page, i),
                           RANK_LABELLED);
        propose_list(
            page,
            (struct candidate){.block = i, .detail = block->role == ROLE_BODY ? BODY : WHOLE_VALUE},
            work_get(&page->part, FIELD_AUTHORS));
    }
}

/* About the logarithm of one plus the odds: how much it would surprise if this were no author. */
static int surprise(int score)
{
    const int beyond = score + 3 * SCORE_PER_BIT;
    return score > 3 * SCORE_PER_BIT ? score
           : beyond > 0              ? beyond * beyond / (12 * SCORE_PER_BIT)
                                     : 0;
}

static void describe_run(struct features *features, const struct page_reader *page,
                         const struct candidate *run)
{
    const int least = least_score((enum origin)run->detail);
    int lowest = 16 * SCORE_PER_BIT, best_left_out = SCORE_NEVER, best_above = SCORE_NEVER,
        best_below = SCORE_NEVER;
    long sum = 0, count = 0;
    int unity = 0, inner_doubt = 0, outer_doubt = 0;
    size_t listed_above = 0, next = NOT_FOUND, last_block = run->block;
    for (size_t i = 0; i < page->author_count; i++) {
        const struct author *const author = &page->authors[i];
        const bool is_inside =
            run->end ? i >= run->start && i < run->end : author->block == run->block;
        if (is_inside && (author->score > least || !run->end)) {
            lowest = author->score < lowest ? author->score : lowest;
            sum += author->score;
            inner_doubt += surprise(-author->score);
            count++;
            unity += author->second_at ? abs(author->unity) + 1 : 0;
            last_block = author->block;
        } else if (is_inside) {
            best_left_out = author->score > best_left_out ? author->score : best_left_out;
            outer_doubt += surprise(author->score);
        } else if (author->score <= DOUBTFUL) {
            continue;
        } else if (holds_text(span_head(candidate_value(page, run), 32 * MAX_COMPARED),
                              name_parts(name_of(page, author)).family)) {
            listed_above += !count && author->block <= run->block &&
                            !span_starts(candidate_value(page, run), name_of(page, author));
        } else {
            int *const best = count || author->block > run->block ? &best_below : &best_above;
            next = best == &best_below && next == NOT_FOUND ? author->block - last_block : next;
            *best = author->score > *best ? author->score : *best;
            outer_doubt += surprise(author->score);
        }
    }
    feature(features, "inner_doubt", scaled((size_t)inner_doubt / 8));
    feature(features, "outer_doubt", scaled((size_t)outer_doubt / 8));
    feature(features, "doubt", scaled((size_t)(inner_doubt + outer_doubt) / 8));
    feature(features, "listed_above", listed_above);
    feature_score(features, "mean_score", count ? (int)(sum / count) : SCORE_NEVER);
    feature_score(features, "lowest_score", lowest);
    feature_score(features, "best_left_out", best_left_out);
    feature_score(features, "best_above", best_above);
    feature_score(features, "best_below", best_below);
    feature(features, "to_next_name", scaled(next));
    feature(features, "blocks", scaled(last_block - run->block));
    feature(features, "names_read", scaled((size_t)count));
    feature(features, "more_than_read",
            centred((long)count_names(candidate_value(page, run)) - count));
    feature(features, "order_of_variant",
            run->detail == RUN_FAMILY_FIRST ? centred(mean_order(page, run->start, run->end))
                                            : centred(-mean_order(page, run->start, run->end)));
    feature(features, "division_sureness", (size_t)unity);
    feature(features, "order", centred(mean_order(page, run->start, run->end)));
    describe_neighbour(features, "last_", page_block(page, last_block));
    describe_neighbour(features, "below_", page_block(page, last_block + 1));
}

/* How the words that a list has as family names, or as given ones, fit there. */
struct fit {
    int sum, count, worst, most_words, least_name, places;
};

/* `sign` is 1 for a family name and -1 for a given one. */
static void add_fit(struct fit *fit, const struct page_reader *page, struct span part, int sign)
{
    int words = 0;
    while (part.size) {
        struct word word;
        word_read(page->resources, span_split(&part, SPAN(" ")), &word);
        if (word.spelling != SPELLING_CAPITAL && word.spelling != SPELLING_SHOUTED)
            continue;
        const int lead = sign * family_lead(&word), score = word_name_score(&word);
        fit->sum += lead;
        fit->worst = !fit->count || lead < fit->worst ? lead : fit->worst;
        fit->least_name = !fit->count || score < fit->least_name ? score : fit->least_name;
        fit->places += (word.meaning.traits & TRAIT_PLACE) != 0;
        fit->count++;
        words++;
    }
    fit->most_words = words > fit->most_words ? words : fit->most_words;
}

static void describe_fit(struct features *features, const char *prefix, const struct fit *fit)
{
    const uint8_t values[] = {centred(fit->count ? fit->sum / fit->count : 0), centred(fit->worst),
                              capped((size_t)fit->most_words), centred(fit->least_name),
                              capped((size_t)fit->places)};
    features_add(features, prefix, "fit worst_fit most_words least_name places", values,
                 sizeof values);
}

/* `Ada Lind, Yan Orme` is a poor single name, and `Ada, Lind` a poor order. */
static void describe_names(struct features *features, const struct page_reader *page,
                           struct span list)
{
    struct fit family = {0}, given = {0};
    size_t count = 0, brief = 0;
    for (; list.size && count < MAX_DESCRIBED; count++) {
        const struct person person = name_parts(span_split(&list, LIST_SEPARATOR));
        const int given_before = given.count;
        add_fit(&family, page, person.family, 1);
        add_fit(&given, page, person.given, -1);
        brief += given.count == given_before;
    }
    describe_fit(features, "family_", &family);
    describe_fit(features, "given_", &given);
    feature(features, "whole_fit", centred((family.sum + given.sum) / (int)(count + !count) / 2));
    feature(features, "forms_mixed", brief < count - brief ? brief : count - brief);
}

static const struct work *cited_list(const struct page_reader *page)
{
    for (size_t i = 0; i < page->parsed_count; i++)
        if (work_has(&page->parsed[i], FIELD_AUTHORS))
            return &page->parsed[i];
    return NULL;
}

static void describe_list(struct features *features, const struct page_reader *page,
                          const struct candidate *candidate)
{
    const struct block *const block = page_block(page, candidate->block);
    const struct span list = candidate_value(page, candidate);
    const struct work *const cited =
        candidate->source ? candidate->source->parsed : cited_list(page);
    struct span own = list, other = cited ? work_get(cited, FIELD_AUTHORS) : SPAN("");
    size_t longest = 0;
    for (size_t i = 0; i < page->candidate_count; i++) {
        const size_t count = count_names(candidate_value(page, &page->candidates[i]));
        longest = count > longest ? count : longest;
    }
    features_choice(features, "",
                    "run family_first divided_otherwise with_doubts of_sure whole_value body cited",
                    ORIGINS, candidate->detail);
    feature(features, "names", scaled(count_names(list)));
    feature(features, "fewer_than_longest", scaled(longest - count_names(list)));
    feature(features, "commas", share(count_within(list, ',', ','), count_names(list)));
    feature(features, "words_a_name",
            4 * count_within(list, ' ', ' ') / (count_within(list, ';', ';') + 1));
    feature(features, "bytes_a_name", list.size / (count_within(list, ';', ';') + 1));
    feature(features, "more_than_cited",
            cited ? centred((long)count_names(list) - (long)count_names(other)) : 0);
    feature(features, "cited_is_cut", cited && cited->cut_short & FIELD_BIT(FIELD_AUTHORS));
    feature(features, "first_as_cited",
            !cited ? 1
            : family_key(span_split(&own, LIST_SEPARATOR)) ==
                    family_key(span_split(&other, LIST_SEPARATOR))
                ? 2
                : 0);
    feature(features, "et_al", holds_et_al(page_text(page, candidate->block)));
    describe_names(features, page, list);
    describe_run(features, page, candidate);
    describe_label(features, "authors_label", block, ROLE_BIT(AUTHORS));
    describe_shape(features, "", &block->shape);
    describe_block(features, page, candidate->block);
}

/* Appends the byline's name, divided where the citation shows that the family name starts. */
static void add_divided(struct buffer *out, struct span full, struct span cited)
{
    const struct person person = name_parts(full), brief = name_parts(cited);
    const size_t moved = brief.family.size - person.family.size; /* with a space */
    const bool is_longer = moved > 1 && moved < person.given.size && !person.suffix.size &&
                           span_equals(span_from(brief.family, moved), person.family) &&
                           span_ends(person.given, span_head(brief.family, moved - 1));
    if (out->size)
        buffer_add(out, LIST_SEPARATOR);
    buffer_add(out, is_longer ? brief.family : full);
    if (is_longer) {
        buffer_add(out, SPAN(", "));
        buffer_add(out, head_of(person.given, person.given.size - moved));
    }
}

/* Of the lists with the same persons, one spells the given names out, and one that was printed
 * family name first knows where that starts. */
static void offer_list(struct page_reader *page, const struct candidate *best)
{
    const struct candidate *fullest = best, *divided = best;
    for (size_t i = 0; i < page->candidate_count; i++) {
        const struct candidate *const other = &page->candidates[i];
        if (other->key != best->key)
            continue;
        divided = other->detail == CITED && divided->detail != CITED ? other : divided;
        if (other->value_size > fullest->value_size &&
            page_block(page, fullest->block)->cues & CUE_BIT(ENTRY))
            fullest = other;
    }
    page->scratch.size = 0;
    for (struct span own = candidate_value(page, fullest), cited = candidate_value(page, divided);
         own.size;) {
        const struct span full = span_split(&own, LIST_SEPARATOR);
        add_divided(&page->scratch, full, span_split(&cited, LIST_SEPARATOR));
    }
    work_set(&page->work, FIELD_AUTHORS, buffer_span(&page->scratch), RANK_LABELLED);
    if (holds_et_al(page_text(page, best->block)))
        page->work.cut_short |= FIELD_BIT(FIELD_AUTHORS);
    for (size_t i = best->start; i < best->end; i++)
        page_position(page, page->authors[i].block)->is_own |= page->authors[i].score > ACCEPTED;
}

/* A label for a body leaves no doubt, however unlike a name its value is. */
static const struct candidate *labelled_body(const struct page_reader *page)
{
    for (size_t i = 0; i < page->candidate_count; i++)
        if (page->candidates[i].detail == BODY && !is_aside(page, page->candidates[i].block))
            return &page->candidates[i];
    return NULL;
}

/* A collaboration, a name to a line under one label. It needs no weighing, and would take long. */
static bool read_long_list(struct page_reader *page)
{
    size_t first = page->blocks.first, end = first;
    for (; end < page->blocks.end; end++) {
        const struct block *const block = page_block(page, end);
        if (block->role == ROLE_AUTHORS && block_goes_on_with_names(block) && !is_aside(page, end))
            continue;
        if (end - first > MAX_COMPARED)
            break;
        first = end + 1;
    }
    if (end <= first + MAX_COMPARED)
        return false;
    for (size_t i = first; i < end; i++)
        work_add_names(page->context, &page->work, FIELD_AUTHORS, page_value(page, i),
                       RANK_LABELLED);
    page->confidence[DECISION_AUTHORS] = UINT8_MAX;
    return true;
}

/* From 0xCD on, a byte starts a character of another script. */
static bool is_in_latin(struct span text)
{
    return count_within(text, 0xCD, 0xFF) <= count_within(text, 'A', 'z') / 2;
}

/* A byline is often repeated in Latin letters. The first is the one to take. */
static void drop_other_script(struct page_reader *page)
{
    const size_t first = next_author(page, 0, 0);
    const bool is_latin = first == page->author_count || is_in_latin(page->authors[first].text);
    size_t own = 0, others = 0;
    for (size_t i = first; i < page->author_count; i++) {
        const bool is_own = is_in_latin(page->authors[i].text) == is_latin;
        own += is_own && page->authors[i].score > 0;
        others += !is_own && page->authors[i].score > 0;
    }
    for (size_t i = 0; i < page->author_count && 2 * own > others; i++)
        if (is_in_latin(page->authors[i].text) != is_latin)
            page->authors[i].score = SCORE_NEVER;
}

/* Not those whom a label, or a note such as `(Editor)`, has shown to be the editors. */
static bool may_be_authors(const struct page_reader *page, enum decision decision,
                           const struct candidate *candidate)
{
    (void)decision;
    const struct block *const block = page_block(page, candidate->block);
    return candidate->key != list_key(work_get(&page->work, FIELD_EDITORS)) &&
           !(block_is_value(block, ROLE_BIT(EDITORS)) && block->layout.separator >= SEPARATOR_MARK);
}

void choose_authors(struct page_reader *page)
{
    if (page_states(page, FIELD_AUTHORS) || read_long_list(page))
        return;
    find_persons(page);
    drop_glued_letters(page);
    weigh_peers(page);
    drop_other_script(page);
    forget_candidates(page);
    clean_names(page);
    size_t first = next_author(page, 0, ACCEPTED);
    for (size_t i = 0; i < MAX_STARTS && first < page->author_count; i++)
        first = propose_runs(page, first, ACCEPTED);
    first = next_author(page, 0, DOUBTFUL);
    for (size_t i = 0; i < MAX_STARTS / 2 && first < page->author_count; i++)
        first = propose_runs(page, first, DOUBTFUL);
    propose_whole_values(page);
    for (size_t i = 0; i < page->source_count; i++) {
        const struct source *const source = &page->sources[i];
        if (source->parsed)
            propose_list(
                page, (struct candidate){.block = source->block, .detail = CITED, .source = source},
                work_get(source->parsed, FIELD_AUTHORS));
    }
    static const struct ranker ranker = {.may_be = may_be_authors, .glance = describe_list};
    const struct candidate *best = choose(page, DECISION_AUTHORS, &ranker);
    if (best || (best = labelled_body(page)))
        offer_list(page, best);
}
