/* The label that a text starts with, and what parts it from its value. */
#ifndef CITEFILT_READERS_TEXT_LABEL_H
#define CITEFILT_READERS_TEXT_LABEL_H

#include "words/genre.h"
#include "words/labels.h"

/* From the least sure to the surest. */
enum separator {
    SEPARATOR_NONE,
    SEPARATOR_SPACE, /* `Volume 12`, but also `Volume Rendering of Eels` */
    SEPARATOR_LINE,  /* the label stands above */
    SEPARATOR_GLUED, /* `Volume12` */
    SEPARATOR_MARK,  /* a colon, a tab, a bar or padding */
    SEPARATOR_KEY    /* `dc.title` */
};

struct label {
    enum role role; /* ROLE_NONE if there is no label */
    enum separator separator;
    size_t value_at; /* the size of the text if the label stands alone */
};

/* A label that the table lacks has ROLE_OTHER, if a tab or a closing colon shows it. */
struct label label_read(struct span text);

/* True if a label starts at this seam: `WileyISSN`, `2016.DOI: 10.5555/x`. */
bool label_is_glued(struct span text, size_t seam, bool is_in_value);

/* Where the next label starts in `Journal: Tides | Year: 2021`, or NOT_FOUND. */
size_t label_find_next(struct span text, struct label first);

/* The role of the label that the text ends in: `… Sayı: `. */
enum role label_at_end(struct span text);

#endif
