/* The type of a work, from the words that a page uses for it. */
#ifndef CITEFILT_WORDS_GENRE_H
#define CITEFILT_WORDS_GENRE_H

#include "words/phrases.h"
#include "words/types.h"

/* The most specific type that the text names, or TYPE_NONE. */
enum work_type genre_in(struct span text);

/* The same for a text that is a genre and little else, such as `Dataset Open`. */
enum work_type genre_alone(struct span text);

/* The same for `Contribution to journal › Conference article › peer-review`. */
enum work_type genre_in_path(struct span text);

#endif
