/* Labels and genres in any script, matched against the start of a text in any letter case. */
#ifndef CITEFILT_WORDS_PHRASES_H
#define CITEFILT_WORDS_PHRASES_H

#include "base/span.h"

enum { PHRASES_MAX_VALUE = 0x7F, PHRASE_STEM = 0x80 };

/* A node of a trie that lies in one array, with the root first. No two nodes have the same base,
 * so the node at `base + b` is the child for the byte b if b is its byte. */
struct phrase_node {
    uint16_t base;       /* 0 if it has no children */
    unsigned char byte;  /* 0 marks a free place */
    unsigned char value; /* of the phrase that ends here, perhaps with PHRASE_STEM */
};

struct phrase {
    unsigned value; /* 0 if there is none */
    size_t size;
    bool is_stem;
};

/* The longest phrase that the text starts with. Unless it is a stem, no small letter follows it,
 * but for that of a number: `Article numbere132`. */
struct phrase label_phrase(struct span text); /* its value is an enum role */
struct phrase genre_phrase(struct span text); /* and here an enum work_type */

#endif
