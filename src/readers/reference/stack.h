/* Names that stand one to a line, above the rest of their reference. */
#ifndef CITEFILT_READERS_REFERENCE_STACK_H
#define CITEFILT_READERS_REFERENCE_STACK_H

#include "base/buffer.h"

/* Adds the line to `names` if it may be one name, and else empties them. */
void stack_line(struct buffer *names, struct span line);

/* True if the line is the rest of their reference: `(1999) Tides`, `1999 Tides` or `. Tides` */
bool stack_goes_on(const struct buffer *names, struct span line);

/* Puts the names before the text. */
void stack_prepend(const struct buffer *names, struct buffer *text);

#endif
