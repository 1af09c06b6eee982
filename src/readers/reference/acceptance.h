/* Which candidates count as references, given those before them; and their works.
 *
 * Strong evidence counts alone. Weak evidence, such as that of `Abe, Y. Tides. Tern.`, counts under
 * a heading, beside other references, or as the next item of their numbered list. */
#ifndef CITEFILT_READERS_REFERENCE_ACCEPTANCE_H
#define CITEFILT_READERS_REFERENCE_ACCEPTANCE_H

#include "readers/mention.h"
#include "readers/reference/continuation.h"
#include "readers/reference/running_head.h"

struct acceptance {
    struct context *context;
    struct sink sink;
    struct mention_reader *mentions; /* it gets the lines that are no reference */
    struct running_heads heads;      /* and so does this */
    struct candidate doubtful;       /* it has weak evidence, and waits to see what follows */
    struct work work;
    struct span key; /* for the next work, if it has one */

    size_t credit; /* above 0 while the text is a list of references */
    int wrap_votes;

    /* Of the reference before. */
    struct margin last_margin;
    size_t last_line;
    struct buffer last_authors;   /* what a ditto mark stands for, */
    struct buffer last_container; /* and what `ibid.` does */
};

void acceptance_init(struct acceptance *acceptance, struct context *context, struct sink sink);
void acceptance_free(struct acceptance *acceptance);

/* Gives the candidate's work or its DOIs, or keeps it waiting. It is not in use afterwards. */
void acceptance_judge(struct acceptance *acceptance, struct candidate *candidate);

/* A line that opens no candidate. */
void acceptance_pass(struct acceptance *acceptance, const struct line *line);

/* A heading or a `\bibitem` says that references follow. */
void acceptance_vouch(struct acceptance *acceptance);

/* Gives up the candidate that waits. */
void acceptance_break(struct acceptance *acceptance);

/* Forgets the list. */
void acceptance_end(struct acceptance *acceptance);

/* True if the item with this margin, on this line, is the next of a numbered list of references. */
bool acceptance_awaits(const struct acceptance *acceptance, struct margin margin, size_t line);

/* True in the midst of a wrapped list. */
bool acceptance_is_sure(const struct acceptance *acceptance);

static inline enum wrapping acceptance_wrapping(const struct acceptance *acceptance)
{
    return acceptance->wrap_votes > 0   ? WRAPPED
           : acceptance->wrap_votes < 0 ? NOT_WRAPPED
                                        : WRAPPING_UNKNOWN;
}

#endif
