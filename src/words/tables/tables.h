/* The vocabularies of free text. A new label, language or word is a row of one of these files:
 *
 *     labels.c    what a page prints before a value   `Erscheinungsjahr` is the date
 *     genres.c    names of the types of work          `Tesis doctoral` is a thesis
 *     lexicon.c   single words with their traits      `Vol` labels a volume, `Verlag` a publisher
 *
 * They are not part of citefilt, but of a program that `make` runs to write word-tables.h. That
 * holds the same words as constant arrays without pointers, which cost nothing at the start. */
#ifndef CITEFILT_WORDS_TABLES_TABLES_H
#define CITEFILT_WORDS_TABLES_TABLES_H

#include "words/lexicon.h"

/* All zeros is empty. */
struct phrase_list {
    struct listed_phrase *items;
    size_t count;
};

/* `phrases` are in lower case and parted by `|`; one that ends in `*` is a stem. NULL is none. A
 * phrase keeps the first value it was given, which is from 1 to PHRASES_MAX_VALUE. */
void phrases_add(struct phrase_list *list, const char *phrases, unsigned value);

void labels_add(struct phrase_list *list);
void genres_add(struct phrase_list *list);

/* The lexicon starts as all zeros. */
void lexicon_fill(struct lexicon *lexicon);

/* Ends the build with the message, unless there is room. */
void require_room(bool has_room, const char *message);

#endif
