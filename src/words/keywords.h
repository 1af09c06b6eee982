/* Words that one rule of the reference parser each asks for. The lexicon has those that many do. */
#ifndef CITEFILT_WORDS_KEYWORDS_H
#define CITEFILT_WORDS_KEYWORDS_H

#include "base/span.h"

enum keyword {
    KEYWORD_CLAN,    /* is written as one word with the rest of a name */
    KEYWORD_AND,     /* means "and", but only between names */
    KEYWORD_ORDINAL, /* ends an ordinal number */
    KEYWORD_SEE,     /* ends a lead-in: `For a review, see` */
    KEYWORD_VERSION,
    KEYWORD_SUBMITTED,
    KEYWORD_PRESENTED,    /* `Paper presented at` */
    KEYWORD_AFTER_IN,     /* makes "In" part of a title */
    KEYWORD_SPECIES,      /* may end a title, though it is abbreviated */
    KEYWORD_TRANSACTIONS, /* may have the number of a series after it */
    KEYWORD_EDITION,      /* means an edition after any word in lower case */
    KEYWORD_VOLUME,       /* labels a volume only if another label follows */
    KEYWORD_TOWN,         /* is the first word of a town */
    KEYWORD_SAME_PLACE,
    KEYWORD_GLUED_EDITOR, /* ends the names of editors, with no blank before it */
};

/* Ignores the case of ASCII letters. */
bool is_keyword(enum keyword keyword, struct span word);

bool ends_with_keyword(enum keyword keyword, struct span text);

#endif
