/* What a piece of text is made of, as features: a pure function of the text. */
#ifndef CITEFILT_READERS_TEXT_SHAPE_H
#define CITEFILT_READERS_TEXT_SHAPE_H

#include "readers/text/word.h"

/* Counts, but where it says otherwise. A neighbour is described by the brief part alone. */
struct shape {
    uint8_t size;        /* scaled */
    uint8_t name;        /* the mean score of its words as names, centred */
    uint8_t boilerplate; /* the same as words of menus */
    uint8_t container;   /* and of journals */
    uint8_t lower;       /* the share of its words */
    uint8_t numbers;
    uint8_t last;   /* enum sign */
    uint8_t script; /* enum script */
    uint8_t first;  /* enum sign */

    uint8_t words;
    uint8_t popular; /* the mean score as words of news */
    uint8_t affiliation;
    uint8_t publisher;
    uint8_t shouted; /* the share of its words */
    uint8_t initials;
    uint8_t least_name;
    uint8_t most_boilerplate;
    uint8_t most_container;
    uint8_t digits; /* the share of its bytes */
    uint8_t years;
    uint8_t ranges;
    uint8_t counted; /* numbers that are labelled or bracketed like a volume: `Vol. 3`, `3(2)` */
    uint8_t commas;
    uint8_t stops; /* before a blank */
    uint8_t semicolons;
    uint8_t colons;
    uint8_t brackets;
    uint8_t bars; /* and the like: `|`, `>`, ` / `, a tab */
    uint8_t quotes;
    uint8_t links; /* URLs, DOIs and mail addresses */
    uint8_t function_words;
    uint8_t prose_words;
    uint8_t institutions;
    uint8_t journals;
    uint8_t meetings;
    uint8_t publishers;
    uint8_t places;
    uint8_t months;
    uint8_t abbreviations;
};

/* The kinds of character. */
enum sign {
    SIGN_NONE,
    SIGN_LOWER,
    SIGN_CASELESS,
    SIGN_UPPER,
    SIGN_QUOTE, /* or a question mark */
    SIGN_CLOSE,
    SIGN_DIGIT,
    SIGN_STOP,
    SIGN_COMMA,
    SIGN_SEMICOLON,
    SIGN_COLON,
    SIGN_OPEN,
    SIGN_DASH,
    SIGN_BAR,
    SIGN_OTHER,
    SIGNS
};

enum sign sign_of(int32_t code);

/* Of a long text, only the start is looked at. */
struct shape shape_of(const struct resources *resources, struct span text);

/* True for `Ada Lind, Yan Orme^2`. */
bool shape_is_names(const struct shape *shape);

void describe_shape(struct features *features, const char *prefix, const struct shape *shape);
void describe_shape_briefly(struct features *features, const char *prefix,
                            const struct shape *shape);

/* What stands on each side of a part of the text, past any blanks. */
void describe_edges(struct features *features, struct span text, size_t start, size_t end);

#endif
