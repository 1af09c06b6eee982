/* Whether a line goes on with the reference before it. The layout is asked first, as that is cheap.
 * Then the line's likeness to an opening is weighed with the text's to a whole reference: in a
 * wrapped list by fitted points, and elsewhere by the sum of the two strengths. */
#ifndef CITEFILT_READERS_REFERENCE_CONTINUATION_H
#define CITEFILT_READERS_REFERENCE_CONTINUATION_H

#include "readers/reference/candidate.h"

/* What the references so far have shown of their list. */
enum wrapping { WRAPPING_UNKNOWN, WRAPPED, NOT_WRAPPED };

/* Whether the one line of `next` goes on with `open`. */
bool candidate_goes_on(struct candidate *open, struct candidate *next, enum wrapping wrapping);

/* The same for a line that others have parted from `open`, which takes more. */
bool candidate_resumes(struct candidate *open, struct candidate *next, enum wrapping wrapping);

/* True if `next` is a link that `open` lacks. */
bool candidate_takes_link(struct candidate *open, const struct candidate *next);

/* False if no next line could be part of it. */
bool candidate_may_go_on(struct candidate *candidate);

/* True if it has plain names and is not complete. With `in_sentence`, its last line must also break
 * off as no sentence does: `Abe, Y. (1999). Tides of the` */
bool candidate_is_unfinished(struct candidate *candidate, bool in_sentence);

/* True if it opens with names and initials, a year and a title, as no running head does. */
bool candidate_is_plain_start(struct candidate *candidate);

#endif
