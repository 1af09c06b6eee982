#include "readers/list/list.h"

#include "readers/list/fields.h"
#include "readers/list/gate.h"
#include "readers/list/mend.h"
#include "readers/list/rival.h"
#include "readers/list/tagger.h"
#include "readers/list/verdict.h"
#include "readers/text/zones.h"

#include <stdlib.h>

enum { HEAD_REACH_BLOCKS = 48, MAX_BREAK_BLOCKS = 6 };

struct list_reader {
    const struct window *window;
    struct tally waiting;
    size_t last_listed; /* the block after the last entry that was given, or 0 */
    uint32_t last_pattern;
    size_t top;        /* of the last list that was seen to start */
    size_t known_end;  /* of the list that the last page was an entry of, or 0 */
    size_t next;       /* the first entry that has not been given */
    size_t next_value; /* and the first value that has not been read */
    struct field_reader fields;
    struct entries entries;
    struct terms terms;
    struct groups groups;
};

struct list_reader *list_create(const struct window *window)
{
    struct list_reader *const list = allocate(sizeof *list);
    list->window = list->terms.window = window;
    list->fields.entries = &list->entries;
    list->fields.context = window->resources->context;
    list->fields.parser = reference_parser_create(list->fields.context);
    return list;
}

void list_destroy(struct list_reader *list)
{
    fields_free(&list->fields);
    free(list);
}

static bool is_traced(const struct list_reader *list)
{
    return list->window->resources->model.observer.term != NULL;
}

bool list_may_open(struct list_reader *list, struct stretch blocks)
{
    struct tally *const tally = &list->waiting;
    if (tally->blocks.first != blocks.first || tally->blocks.end > blocks.end)
        *tally = (struct tally){.blocks = {blocks.first, blocks.first}};
    tally_extend(tally, list->window, blocks.end);
    return tally_may_open_list(tally) || is_traced(list);
}

static bool follows_list(const struct list_reader *list, size_t block)
{
    return list->last_listed && block <= list->last_listed + MAX_APART_BLOCKS;
}

/* The terms and their blocks have been read. */
static void read_entries(struct list_reader *list, size_t first)
{
    tag_terms(&list->terms, &list->groups);
    mend_tags(&list->terms, &list->groups, follows_list(list, first));
    entries_find(&list->entries, &list->terms);
    judge_entries(&list->entries, &list->fields, follows_list(list, first));
}

bool list_includes(struct list_reader *list, size_t first, struct stretch blocks,
                   const struct work *work, int score)
{
    struct rival page = {blocks, work, score, 0};
    if (score > RICH_PAGE)
        return false;
    if (is_traced(list))
        return true;
    if (!find_title(list->window, &page))
        return false;
    if (page.title < list->known_end)
        return true;
    const struct stretch room = room_for_list(list->window, &page, first);
    if (room.first == room.end)
        return false;
    terms_read(&list->terms, room);
    groups_read(&list->groups, &list->terms, LEVEL_BLOCK);
    if (!may_be_entry(&list->groups, &page))
        return false;
    read_entries(list, room.first);
    list->known_end = end_of_its_list(&list->entries, &list->groups, &page);
    list->entries.count = 0;
    return list->known_end > 0;
}

size_t list_find(struct list_reader *list, struct stretch blocks, size_t seen)
{
    struct entries *const entries = &list->entries;
    list->next = list->next_value = entries->count = 0;
    struct stretch candidate = {blocks.first, seen};
    if (!is_traced(list))
        candidate = find_candidate(list->window, candidate);
    if (candidate.first >= blocks.end || candidate.first == candidate.end)
        return candidate.first < blocks.end ? candidate.first : blocks.end;
    const size_t read = terms_read(&list->terms, candidate);
    groups_read(&list->groups, &list->terms, LEVEL_BLOCK);
    read_entries(list, candidate.first);

    /* Where room ran out, the last blocks are read again with those that follow them. */
    const bool is_whole =
        read == seen || (read == candidate.end && (read - candidate.first < LEAD_BLOCKS ||
                                                   surely_opens_file(list->window, read)));
    const size_t sure = is_whole ? read : read - (read - candidate.first) / 8;
    size_t end = sure < blocks.end ? sure : blocks.end;
    while (entries->count &&
           entry_blocks(entries, &entries->items[entries->count - 1]).first >= end)
        entries->count--;
    if (entries->count && entry_blocks(entries, &entries->items[entries->count - 1]).end > end)
        end = entry_blocks(entries, &entries->items[entries->count - 1]).end;
    return end;
}

bool list_owns(const struct list_reader *list, struct stretch blocks)
{
    const struct entries *const entries = &list->entries;
    for (size_t i = list->next; i < entries->count; i++) {
        const struct stretch own = entry_blocks(entries, &entries->items[i]);
        if (own.first >= blocks.end)
            break;
        if (own.end > blocks.first && entries->items[i].is_listed)
            return true;
    }
    return false;
}

/* Reads what stands above the entry. Where another list starts, the head of the last is over. */
static void read_head(struct list_reader *list, const struct entry *entry)
{
    const struct entries *const entries = &list->entries;
    const size_t start = entry_blocks(entries, entry).first;
    struct stretch values = {list->next_value, entry->values.first};
    while (values.first < values.end &&
           (entries->values[values.first].last->block + HEAD_REACH_BLOCKS < start ||
            entries->values[values.first].last->block < entry->top))
        values.first++;
    const bool is_other = start > list->last_listed + MAX_BREAK_BLOCKS && entry->is_listed &&
                          entry->pattern != list->last_pattern;
    if (entry->top > list->top ||
        (list->last_listed &&
         (!follows_list(list, start) || is_other || fields_name_journal(&list->fields, values))))
        list_end(list);
    list->top = entry->top > list->top ? entry->top : list->top;
    fields_read_head(&list->fields, values, !list->last_listed);
}

void list_give(struct list_reader *list, struct stretch blocks, struct sink sink)
{
    const struct entries *const entries = &list->entries;
    for (; list->next < entries->count; list->next++) {
        const struct entry *const entry = &entries->items[list->next];
        if (entry_blocks(entries, entry).end > blocks.end)
            break;
        read_head(list, entry);
        list->next_value =
            entry->is_listed || list->last_listed ? entry->values.end : entry->values.first;
        if (!entry->is_listed)
            continue;
        list->last_listed = entry_blocks(entries, entry).end;
        list->last_pattern = entry->pattern;
        fields_read(&list->fields, entry);
        if (work_is_citable(&list->fields.work))
            sink_take(sink, &list->fields.work);
        fields_give_other_dois(&list->fields, entry, sink);
    }
}

void list_end(struct list_reader *list)
{
    work_clear(&list->fields.head);
    list->last_listed = 0;
}
