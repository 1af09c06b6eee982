/* The labels and headings of landing pages, and what each says about the text that follows it. */
#ifndef CITEFILT_WORDS_LABELS_H
#define CITEFILT_WORDS_LABELS_H

#include "words/phrases.h"

enum role {
    ROLE_NONE,

    /* Labels with a value. */
    ROLE_TITLE,
    ROLE_AUTHORS,
    ROLE_MORE_AUTHORS, /* further authors, or else departments */
    ROLE_BODY,         /* a corporate author */
    ROLE_EDITORS,
    ROLE_EDITOR, /* the editor in some languages, the publisher in others */
    ROLE_PUBLISHER,
    ROLE_INSTITUTION, /* the publisher of a thesis or report */
    ROLE_PLACE,
    ROLE_CONTAINER, /* perhaps with volume and pages */
    ROLE_VOLUME,
    ROLE_ISSUE, /* a number, or all of `Vol. 3 No. 1 (2006)` */
    ROLE_PAGES,
    ROLE_LAST_PAGE,
    ROLE_ARTICLE_NUMBER,
    ROLE_DATE,
    ROLE_IMPRINT, /* `[place : publisher,] date`, where the date may be that of the deposit */
    ROLE_ONLINE,  /* a date that counts only if there is no other */
    ROLE_HISTORY, /* a date that never counts, but shows that the page is an article's */
    ROLE_TYPE,
    ROLE_OUTPUT, /* a type that stands directly under the heading and byline */
    ROLE_DOI,
    ROLE_LINK,   /* an address, perhaps a DOI */
    ROLE_HANDLE, /* the sentence that gives a repository item's address */
    ROLE_ISBN,
    ROLE_ISSN,
    ROLE_PMID,
    ROLE_PMCID,
    ROLE_ARXIV,
    ROLE_ABSTRACT,
    ROLE_DESCRIPTION, /* an abstract if it is long enough, and there is no other */
    ROLE_KEYWORDS,
    ROLE_LANGUAGE,
    ROLE_SERIES,
    ROLE_EVENT,
    ROLE_CITATION, /* a formatted reference to the page's own work */
    ROLE_OTHER,    /* its value is of no use, and must not be taken for anything else */

    /* Headings with none. */
    ROLE_RECORD,        /* the record of a catalogue or repository item is near */
    ROLE_DETAILS,       /* more about the page's own work follows */
    ROLE_OTHER_WORKS,   /* cited or similar works follow */
    ROLE_SERIES_TABLE,  /* the rows that follow describe a series */
    ROLE_TOP,           /* the first link of a web page */
    ROLE_BOILERPLATE,   /* a button or the like, to be read past */
    ROLE_AFTER_NAME,    /* a degree, or a link that follows each author */
    ROLE_AFTER_JOURNAL, /* a picture or a link that follows a journal's name */

    ROLE_LIMIT
};

typedef uint64_t role_set;
#define ROLE_BIT(name) ((role_set)1 << ROLE_##name)

static inline bool role_in(enum role role, role_set set)
{
    return set >> role & 1;
}

/* How many of the roles say something. */
static inline size_t count_roles(role_set roles)
{
    size_t count = 0;
    for (roles &= ~(ROLE_BIT(NONE) | ROLE_BIT(BOILERPLATE)); roles; roles &= roles - 1)
        count++;
    return count;
}

static inline bool role_takes_value(enum role role)
{
    return role > ROLE_NONE && role <= ROLE_OTHER;
}

#endif
