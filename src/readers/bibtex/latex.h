/* LaTeX to Unicode. */
#ifndef CITEFILT_READERS_BIBTEX_LATEX_H
#define CITEFILT_READERS_BIBTEX_LATEX_H

#include "base/map.h"

/* All zeros is ready for use. */
struct latex {
    struct map commands; /* filled on first use */
    struct buffer decoded;
};

void latex_free(struct latex *latex);

/* Appends the text with its letter case, and without its markup. Accents come out as combining
 * marks, and HTML is left alone: both are for the cleaners. A link or an identifier `is_verbatim`:
 * there `--` and `~` mean themselves. */
void latex_decode(struct latex *latex, struct buffer *out, struct span text, bool is_verbatim);

/* The same, in `decoded`; or the text itself if it has no markup. */
struct span latex_decoded(struct latex *latex, struct span text, bool is_verbatim);

#endif
