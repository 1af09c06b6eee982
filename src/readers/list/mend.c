#include "readers/list/mend.h"

#include "readers/list/value.h"
#include "words/lexical.h"

enum { MAX_OPENING_TERMS = 3 };

static void retag(struct terms *terms, const struct group *block, enum tag tag)
{
    for (size_t i = block->first; i < block->end; i++) {
        terms->items[i].tag = (uint8_t)tag;
        terms->items[i].opens_tag = i == block->first;
        terms->items[i].is_outside = false;
    }
}

/* `lk 7-32`, under names. */
static bool is_page_range(const struct terms *terms, const struct group *block)
{
    const struct term *const first = &terms->items[block->first], *const last =
                                                                      &terms->items[block->end - 1];
    if (!block->first || first[-1].tag != TAG_NAMES || last == first || last > first + 2 ||
        last->kind != TERM_NUMBER || last[-1].kind != TERM_NUMBER || !block->peer_count)
        return false;
    const struct span dash = span_between(last[-1].text.data + last[-1].text.size, last->text.data);
    return dash_size(dash) == dash.size && span_number(last[-1].text) < span_number(last->text) &&
           (first + 1 == last ||
            (first->kind < TERM_NUMBER && first->repeats && !first->meaning.symbol));
}

static void restore_pages(struct terms *terms, const struct groups *groups)
{
    for (const struct group *block = groups->first[LEVEL_BLOCK]; block < groups->end[LEVEL_BLOCK];
         block++)
        if (!terms->items[block->end - 1].tag && is_page_range(terms, block))
            retag(terms, block, TAG_PAGES);
}

static bool opens_title(const struct term *term)
{
    return term->tag == TAG_TITLE && term->opens_tag;
}

/* Where most titles open their lines, so do `25 Years of Eels` and `COVID-19 in the Fens`. */
static void restore_openings(struct terms *terms)
{
    struct term *const items = terms->items;
    size_t titles = 0, opening_lines = 0;
    for (size_t i = 0; i < terms->count; i++) {
        titles += opens_title(&items[i]);
        opening_lines += opens_title(&items[i]) && (!i || items[i - 1].block != items[i].block);
    }
    for (size_t first = 0; first < terms->count && 2 * opening_lines > titles;
         first = terms_group_end(terms, first, LEVEL_BLOCK)) {
        const size_t end = terms_group_end(terms, first, LEVEL_PHRASE);
        size_t start = first;
        bool has_number = false;
        for (; start < end && items[start].tag != TAG_TITLE; start++)
            has_number |= items[start].kind == TERM_NUMBER || items[start].kind == TERM_YEAR;
        if (!has_number || start == end || start > first + MAX_OPENING_TERMS)
            continue;
        for (size_t i = first; i <= start; i++) {
            items[i].tag = TAG_TITLE;
            items[i].opens_tag = i == first;
        }
    }
}

/* `Orme Y. 1996 Eels in ditches`: the year has no mark after it. */
static void restore_years(struct terms *terms)
{
    for (size_t i = 1; i + 1 < terms->count; i++) {
        struct term *const year = &terms->items[i];
        if (year->kind == TERM_YEAR && opens_title(year) && year[-1].tag == TAG_NAMES &&
            span_ends(text_before(terms->window, year), SPAN(". ")) && year[1].tag == TAG_TITLE &&
            year[1].kind == TERM_CAPITAL) {
            year->tag = TAG_NUMBERS;
            year[1].opens_tag = true;
        }
    }
}

/* Where a long list is taken up again, the first title looks like its heading. */
static void restore_first_title(struct terms *terms, const struct group *first)
{
    if (first->peer_count && terms->items->tag != TAG_TITLE &&
        terms->items[first[1].first].tag == TAG_NAMES &&
        terms->items[first[first->peers[0]].first].tag == TAG_TITLE)
        retag(terms, first, TAG_TITLE);
}

/* A repository prints `(Fen Studies Journal, 2017)` just where it prints a publisher. */
static void restore_journals(struct terms *terms)
{
    struct term *const items = terms->items;
    for (size_t first = 0, end; first < terms->count; first = end) {
        end = first + 1;
        if (items[first].tag != TAG_IMPRINT)
            continue;
        trait_set traits = items[first].meaning.traits;
        for (; end < terms->count && items[end].tag == TAG_IMPRINT && !items[end].opens_tag; end++)
            traits |= items[end].meaning.traits;
        if ((traits & (TRAIT_JOURNAL | FIRM_TRAITS | TRAIT_INSTITUTION)) == TRAIT_JOURNAL)
            for (size_t i = first; i < end; i++)
                items[i].tag = TAG_CONTAINER;
    }
}

void mend_tags(struct terms *terms, const struct groups *groups, bool follows_list)
{
    if (follows_list)
        restore_first_title(terms, groups->first[LEVEL_BLOCK]);
    restore_pages(terms, groups);
    restore_openings(terms);
    restore_years(terms);
    restore_journals(terms);
}
