/* A list may have been read as a page, or as a page for each entry. This tells which it is, in
 * three steps that each cost more than the last. */
#ifndef CITEFILT_READERS_LIST_RIVAL_H
#define CITEFILT_READERS_LIST_RIVAL_H

#include "readers/list/entries.h"
#include "readers/list/groups.h"
#include "work/work.h"

/* Scores as a work's page. An entry with a snippet of its abstract is not yet rich. */
enum {
    WEAK_PAGE = 3 * SCORE_PER_BIT,
    FAIR_PAGE = 5 * SCORE_PER_BIT,
    STRONG_PAGE = 8 * SCORE_PER_BIT,
    RICH_PAGE = 11 * SCORE_PER_BIT
};

/* What has been read as a work's page. */
struct rival {
    struct stretch blocks;
    const struct work *work;
    int score;
    size_t title; /* its block, which find_title() sets */
};

/* False if the page does not print its title as an entry does: once, and with little under it. */
bool find_title(const struct window *window, struct rival *page);

/* The blocks, from `first` on, in which the other entries would stand; none if there is no room. */
struct stretch room_for_list(const struct window *window, const struct rival *page, size_t first);

/* False if the page is a likely one, and nothing near is laid out like its head. */
bool may_be_entry(const struct groups *groups, const struct rival *page);

/* If the page is an entry, returns the block after the last one that is surely of its list, or
 * after its title. Else 0. */
size_t end_of_its_list(const struct entries *entries, const struct groups *groups,
                       const struct rival *page);

#endif
