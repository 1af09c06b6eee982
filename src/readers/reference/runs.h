/* Numbers stand in runs, such as `2012 Mar;19(4):301-9` or `vol. 3, no. 1, pp. 7-9`. */
#ifndef CITEFILT_READERS_REFERENCE_RUNS_H
#define CITEFILT_READERS_REFERENCE_RUNS_H

#include "readers/reference/reading.h"

enum { MAX_ITEMS = 12, MAX_RUNS = 12, MAX_ISSUE_DIGITS = 4 };

/* What an item adds to its run's likeness to the numbers of an article. */
enum { WEIGHT_DATE = 1, WEIGHT_NUMBER, WEIGHT_RANGE, WEIGHT_LABELLED };

/* From ITEM_VOLUME on, a label says what the number is. */
enum item_kind {
    ITEM_NUMBER,
    ITEM_RANGE,
    ITEM_DATE,
    ITEM_VOLUME,
    ITEM_ISSUE,
    ITEM_PAGES,
    ITEM_ARTICLE,
    ITEM_OTHER /* a chapter, a supplement, a count of pages */
};

struct run_item {
    enum item_kind kind;
    struct range range;
    struct range value; /* without the label; of a date, its year */
    bool is_bracketed;
};

struct run {
    struct run_item items[MAX_ITEMS];
    size_t count;
    int weight;
};

struct runs {
    struct run items[MAX_RUNS];
    size_t count;
};

/* Finds the runs in what is left of the reference. Numbers inside a title are in none. */
void runs_read(struct runs *runs, const struct reading *reading);

/* `'Title' (1999) 56 Tidal Law Review 102`, as lawyers write. */
bool is_legal_volume(const struct reading *reading, const struct run *run);

/* From items.c. */

/* Reads the number, range or date at `at`, with its label; false if none stands there. */
bool read_item(const struct tokens *tokens, size_t at, struct run_item *item);

/* `39 (Database issue), D52` and `88(4 Pt 1):603` */
bool read_worded_issue(const struct tokens *tokens, size_t at, struct run_item *item);

/* True for the first word of `XII:757` or `IX (1967)`. */
bool is_roman_volume(const struct tokens *tokens, size_t at);

/* From phrase.c. */

/* True if a number that touches the word before it is part of that phrase: `TIDES 2017, pp. 1-9`,
 * `trisomy 21. 1999`. */
bool ends_phrase(const struct reading *reading, const struct run *run);

/* The days in `In Tides, Rome, June 1-6, 2008. Tern, 2009` are part of the proceedings' title, and
 * so is the first year in `In Tides (Rome, 2008), Tern, 2009`. */
bool is_meeting_date(const struct reading *reading, const struct run_item *item);

/* True for the number in `version 1.2`, unless the text is more like a line of a change log. */
bool is_version(const struct reading *reading, size_t at);

/* True if the title has ended before this token, or may have. */
bool is_past_title(const struct reading *reading, size_t at);

/* The volume in `Proc. SPIE 1234, Tides II, 123405`. */
static inline bool follows_society(const struct tokens *tokens, size_t at)
{
    return is_at(tokens, at, DIGITS) && is_at(tokens, at + 1, ",") &&
           is_at(tokens, at - 1, ACRONYM) && has_trait(tokens, at - 1, TRAIT_JOURNAL);
}

static inline bool is_bare(const struct run_item *item)
{
    return item->kind <= ITEM_RANGE;
}

static inline bool is_labelled(const struct run_item *item)
{
    return item->kind >= ITEM_VOLUME;
}

static inline bool is_year(const struct tokens *tokens, const struct run_item *item)
{
    return item->kind == ITEM_DATE
               ? !is_empty(item->value)
               : item->kind == ITEM_NUMBER && is_at(tokens, item->value.start, YEAR);
}

#endif
