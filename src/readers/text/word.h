/* One word of free text, with all that is known of it. */
#ifndef CITEFILT_READERS_TEXT_WORD_H
#define CITEFILT_READERS_TEXT_WORD_H

#include "model/model.h"
#include "words/genre.h"
#include "words/labels.h"
#include "words/lexicon.h"
#include "work/context.h"

/* What the readers of free text consult. */
struct resources {
    struct context *context;
    struct model model;
};

enum spelling {
    SPELLING_NONE, /* no letter starts the text */
    SPELLING_LOWER,
    SPELLING_CAPITAL,
    SPELLING_SHOUTED,  /* `LIND`, `GPU` */
    SPELLING_INITIALS, /* `A`, `HJ`, `W-F` */
    SPELLING_CASELESS,
};

enum script { SCRIPT_ASCII, SCRIPT_LATIN, SCRIPT_CASED, SCRIPT_CASELESS, SCRIPT_CJK };

struct word {
    struct span text;
    enum spelling spelling;
    enum script script;
    struct meaning meaning;
    int scores[WORD_CLASSES];
};

/* The letters that the text starts with, and the hyphens and apostrophes among them. */
void word_read(const struct resources *resources, struct span text, struct word *word);

static inline int word_name_score(const struct word *word)
{
    return word->scores[WORD_FAMILY] > word->scores[WORD_GIVEN] ? word->scores[WORD_FAMILY]
                                                                : word->scores[WORD_GIVEN];
}

/* How much likelier it is a family name than a given one. */
static inline int family_lead(const struct word *word)
{
    return word->scores[WORD_FAMILY] - word->scores[WORD_GIVEN];
}

/* How much likelier it is a name than a word of an affiliation, such as a town. */
static inline int person_lead(const struct word *word)
{
    return word_name_score(word) - word->scores[WORD_AFFILIATION];
}

/* What the lexicon says of the letters that the text starts with, or ends in. */
struct meaning meaning_of_first(struct span text);
struct meaning meaning_of_last(struct span text);

/* The longer words of a text, by their first letters, as bits. All zeros is none. */
struct signature {
    uint64_t bits[8];
};

void signature_add(struct signature *signature, struct span text);

/* The share of the words of `part` that `whole` has too, in sixteenths. */
uint8_t signature_overlap(const struct signature *part, const struct signature *whole);

#endif
