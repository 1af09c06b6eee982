/* Decides with hindsight whether two stretches of text that follow each other are two pages.
 *
 * A boundary is first judged from a few blocks, and so doubtful ones are let through. Here each
 * side is read, and the model compares what they say: a translated title, with the same year and
 * the rest of the page under it, does not get a row of its own. */
#ifndef CITEFILT_READERS_PAGE_SEQUENCE_H
#define CITEFILT_READERS_PAGE_SEQUENCE_H

#include "readers/page/page.h"

struct sequence {
    struct page_reader *reader; /* of the page that waits, or of its likeliest part */
    struct page_reader *spare;
    struct outline waiting; /* it has no blocks if none does */
    int score;              /* as a work's, once it has been read */
    enum { UNREAD, READ_IN_PART, READ } state;
};

/* A page that is final. It is valid until the sequence is next used. */
struct finished_page {
    struct stretch blocks;
    struct page_reader *reader;
    struct work *work; /* NULL if it is no work's page */
    int score;         /* of its being one */
};

void sequence_open(struct sequence *sequence, const struct window *window);
void sequence_close(struct sequence *sequence);

/* Adds the page that follows. Returns the one that waited, if that has turned out to be another. */
struct finished_page sequence_add(struct sequence *sequence, const struct outline *next);

/* Returns the page that waits, with the values of `stated` unless that is NULL. */
struct finished_page sequence_finish(struct sequence *sequence, struct work *stated);

#endif
