/* Finds formatted references among lines of text, and divides each into its fields.
 *
 *     [4] Y. Abe, Tides of the far     ->   Abe, Y. | 2019 | Tides of the far north
 *         north, Port Notes 3 (2019)        | Port Notes | 3 | 1-9
 *         1-9.
 *
 * A line passes these stages, none of which holds more than a page:
 *
 *     bibitem, biblatex           LaTeX's items are taken out whole
 *     columns                     columns side by side are put one after the other
 *     running_head, page_break    the foot and head of a page are dropped
 *     margin, continuation        lines are joined into a candidate, and its misprints mended
 *     compound                    an item of several works is split
 *     acceptance                  a candidate gives a work, or else only its DOIs
 *
 * The parser, which other readers reach through parse.h, cuts a candidate into tokens with one
 * symbol each (words/symbols.h), and then takes the steps that reading.h lists. */
#ifndef CITEFILT_READERS_REFERENCE_LIST_H
#define CITEFILT_READERS_REFERENCE_LIST_H

#include "base/line.h"
#include "words/lexicon.h"
#include "work/sink.h"

struct reference_list;

struct reference_list *reference_list_create(struct context *context, struct sink sink);
void reference_list_destroy(struct reference_list *list);

/* Blank lines too. Text that turns out to be no reference is searched for mentions. */
void reference_list_read(struct reference_list *list, const struct line *line);

/* A line that is a page's own: only its DOIs count, unless it stands amid wrapped references. */
void reference_list_skip(struct reference_list *list, const struct line *line);

/* The next line will not be the one that follows the last: gives up all that is held. */
void reference_list_break(struct reference_list *list);

/* The same at the end of an operand, after which nothing is remembered. */
void reference_list_end(struct reference_list *list);

#endif
