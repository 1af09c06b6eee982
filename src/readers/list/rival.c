#include "readers/list/rival.h"

#include "readers/list/gate.h"
#include "words/lexical.h"

enum {
    MAX_ENTRY_BLOCKS = 16, /* a longer one may be a page */
    REACH_BLOCKS = 36,
    HEAD_BLOCKS = 4,
    MAX_HEAD_ROWS = 3,
    DISTINCT_BYTES = 48,

    /* The mean difference of the blocks of a page's head from their peers. */
    CLOSE_DIFFERENCE = 34,
    MAX_DIFFERENCE = 45
};

/* True for a label that each entry has: `Research output: Contribution to journal`. */
static bool recurs(const struct window *window, size_t index)
{
    const struct block *const block = window_block(window, index);
    const struct span label = span_head(window_text(window, index), block->value_at);
    for (size_t i = index - MAX_ENTRY_BLOCKS; i != index + MAX_ENTRY_BLOCKS && label.size; i++)
        if (i != index && span_starts(window_text(window, i), label))
            return true;
    return false;
}

/* Pages that `cat` has joined follow each other as closely as entries do, but say more. */
static bool has_head_of_page(const struct window *window, size_t title)
{
    struct summary head = {0};
    bool has_affiliation = false; /* and no imprint: `(Fen University, 2019)` */
    for (size_t i = title; i < title + HEAD_BLOCKS; i++) {
        const struct block *const block = window_block(window, i);
        if (!(block->cues & CUE_BIT(RECORD)) || !recurs(window, i))
            summary_add(&head, block);
        has_affiliation |= block->cues & CUE_BIT(AFFILIATION) && !block->shape.years;
    }
    return (has_affiliation && head.cues & (CUE_BIT(ABSTRACT) | CUE_BIT(KEYWORDS))) ||
           head.cues & CUE_BIT(RECORD) || head.rows > MAX_HEAD_ROWS;
}

bool find_title(const struct window *window, struct rival *page)
{
    const struct span start = head_of(work_get(page->work, FIELD_TITLE), DISTINCT_BYTES);
    page->title = page->blocks.first;
    while (page->title < page->blocks.end && !holds_text(window_text(window, page->title), start))
        page->title++;
    /* A page repeats its title, as in a citation of itself, and a list does not. */
    for (size_t copy = page->title + 1; copy < page->blocks.end && start.size; copy++)
        if (!(window_block(window, copy)->cues & CUE_BIT(PROSE)) &&
            holds_text(window_text(window, copy), start))
            return false;
    return page->title < page->blocks.end && !has_head_of_page(window, page->title);
}

struct stretch room_for_list(const struct window *window, const struct rival *page, size_t first)
{
    struct stretch room = {page->title, page->title + 1};
    while (room.first > first && room.first + REACH_BLOCKS > page->title &&
           (room.first > page->blocks.first || !opens_other_file(window, room.first)))
        room.first--;
    while (room.end < window->end && room.end < page->title + REACH_BLOCKS &&
           (room.end < page->blocks.end || !opens_other_file(window, room.end)))
        room.end++;
    const cue_set facts = CUE_BIT(NAMES) | CUE_BIT(SOURCE) | CUE_BIT(ENTRY) | CUE_BIT(YEAR);
    size_t count = 0;
    for (size_t i = room.first; i < room.end; i++) {
        const struct block *const block = window_block(window, i);
        count += block->cues & facts || block->shape.initials || block->shape.ranges;
    }
    return count < MIN_ENTRIES && page->score > FAIR_PAGE ? (struct stretch){0} : room;
}

static size_t head_difference(const struct groups *groups, const struct rival *page)
{
    size_t sum = 0, count = 0;
    for (const struct group *block = groups->first[LEVEL_BLOCK]; block < groups->end[LEVEL_BLOCK];
         block++) {
        if (groups->terms->items[block->first].block < page->title || count == HEAD_BLOCKS)
            continue;
        sum += block->differences[block->differences[1] < block->differences[0]];
        count++;
    }
    return count ? sum / count : NO_PEER;
}

bool may_be_entry(const struct groups *groups, const struct rival *page)
{
    return page->score <= FAIR_PAGE || head_difference(groups, page) <= MAX_DIFFERENCE;
}

/* The other entries of a list, but for those under `Related works`. */
struct company {
    size_t count, alike, in_page;
    size_t end; /* of the last that is alike */
    bool is_near, has_link;
};

static struct company company_of(const struct entries *entries, const struct entry *own,
                                 const struct rival *page)
{
    const struct window *const window = entries->window;
    struct company company = {.end = page->title + 1};
    for (const struct entry *other = entries->items; other < entries->items + entries->count;
         other++) {
        const size_t title = pivot_of(entries, other)->first->block;
        if (other == own || other->top != own->top || !other->is_listed ||
            (window_block(window, title)->aside && !window_block(window, page->title)->aside))
            continue;
        company.count++;
        company.alike += other->pattern == own->pattern;
        company.in_page += stretch_holds(page->blocks, title);
        company.is_near |= title + MAX_ENTRY_BLOCKS - page->title <= 2 * MAX_ENTRY_BLOCKS;
        company.has_link |= (other->tags & TAG_BIT(LINK)) != 0;
        if (other->pattern == own->pattern && other > own)
            company.end = entry_blocks(entries, other).end;
    }
    return company;
}

size_t end_of_its_list(const struct entries *entries, const struct groups *groups,
                       const struct rival *page)
{
    if (!entries->count)
        return 0;
    const struct entry *own = entries->items;
    while (own + 1 < entries->items + entries->count &&
           entry_blocks(entries, own).end <= page->title)
        own++;
    const struct company others = company_of(entries, own, page);
    const struct stretch blocks = entry_blocks(entries, own);
    const bool has_doi = work_has(page->work, FIELD_DOI);

    /* A weak page, or one without authors, may have taken a list's heading for its title. */
    const int most = has_doi || work_has(page->work, FIELD_AUTHORS) ? WEAK_PAGE : FAIR_PAGE;
    if (others.in_page + own->is_listed >= MIN_ENTRIES && page->score <= most)
        return page->title + 1;
    if (blocks.first > page->title + 1 || blocks.end <= page->title || !others.is_near ||
        (has_doi && !others.has_link && !(own->tags & TAG_BIT(LINK))))
        return 0;
    const bool is_full = count_facts(own->tags) > 2;
    if (others.alike > 1 && (is_full || page->score <= STRONG_PAGE))
        return others.end;
    const bool is_entry = (is_full && head_difference(groups, page) <= CLOSE_DIFFERENCE) ||
                          (is_full && others.alike && page->score <= FAIR_PAGE) ||
                          (others.count > 1 && page->score <= WEAK_PAGE);
    return own->is_listed && is_entry ? page->title + 1 : 0;
}
