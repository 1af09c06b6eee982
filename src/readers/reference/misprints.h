/* What pdftotext and fonts have spoilt. A buffer is mended from the offset `from` on. */
#ifndef CITEFILT_READERS_REFERENCE_MISPRINTS_H
#define CITEFILT_READERS_REFERENCE_MISPRINTS_H

#include "work/context.h"

/* Puts accents on their letters: `M¨uller`, `Garcı´a` and `P€a€abo`. */
void attach_accents(struct buffer *text, size_t from, struct buffer *scratch);

/* Joins the first letter of a name in small capitals to the rest: `B ARR -K ATO , Y.` */
void close_up_small_capitals(struct context *context, struct buffer *text, size_t from);

/* Drops the blanks that BibLaTeX puts in an address: `https : / / doi . org / 10 . 5555 / t`. */
void close_up_address(struct context *context, struct buffer *text, size_t from);

enum { MAX_RANGE_BYTES = 20 };

/* Some fonts give an `e` for the dash of `527e529`, and some journals a blank for the thousands of
 * `13 757-13 762`. The space is that of the result. */
struct span plain_range(struct span pages, char space[static MAX_RANGE_BYTES]);

#endif
