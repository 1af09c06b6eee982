/* The fitted model: for each decision, boosted trees and a net that score a candidate.
 *
 * A reader describes a candidate, such as the `12` of `Tidal Stud. 12(3)`, by numbers from 0 to
 * 255: is a bracket after it, how far is it from the title. The trees add up one leaf each. The
 * score is the mean of their sum and the net's, as the two err on different pages. It is the
 * logarithm of the odds against "none of the candidates", in integers, so every machine gives the
 * same rows. fit/ writes the numbers to model.bin, which is compiled in.
 */
#ifndef CITEFILT_MODEL_MODEL_H
#define CITEFILT_MODEL_MODEL_H

#include "base/log.h"
#include "model/features.h"

/* In the order of model.bin. A decision's features may depend on those before it. */
enum decision {
    DECISION_CUT,      /* does another file start at this seam? */
    DECISION_ANCHOR,   /* does this block hold the title of a page? */
    DECISION_BOUNDARY, /* is that another page than the open one? */
    DECISION_START,    /* where does it start? */
    DECISION_TITLE,
    DECISION_DOI,
    DECISION_NAME,   /* is this name that of an author? */
    DECISION_PERSON, /* and is it, beside the other names? */
    DECISION_AUTHORS,
    DECISION_VOLUME,
    DECISION_ISSUE,
    DECISION_PAGES,
    DECISION_YEAR,
    DECISION_CONTAINER,
    DECISION_PUBLISHER,
    DECISION_TYPE,
    DECISION_WORK,  /* is the page that of a work? */
    DECISION_APART, /* now that both sides are read, was the boundary right? */
    DECISIONS
};

/* One candidate. All but its features serves only a trace. */
struct example {
    enum decision decision;
    size_t ordinal; /* among its rivals */
    size_t line;
    size_t page_line; /* of the title of the page that is being read, or 0 */
    struct span text;
    struct features features;
    bool is_glanced;
    int glance; /* the score of its first features */
};

/* What a word is more likely to be than a word of a title. */
enum word_class {
    WORD_FAMILY,
    WORD_GIVEN,
    WORD_CONTAINER,
    WORD_BOILERPLATE,
    WORD_AFFILIATION, /* among the authors, but not one of their names */
    WORD_PUBLISHER,
    WORD_POPULAR, /* of news and shops, against the words of works' pages */
    WORD_CLASSES
};

/* A word that the model does not know is scored by its groups of letters, each of which has a row.
 */
enum { MAX_WORD_ROWS = 24 };

struct word_rows {
    uint32_t key; /* under which it would be known */
    size_t count;
    uint32_t rows[MAX_WORD_ROWS];
};

/* Who is told what the model is asked. */
struct observer {
    void *state;
    struct buffer *(*names)(void *state, enum decision decision);
    void (*example)(void *state, const struct example *example, int score);
    void (*word)(void *state, struct span word, const struct word_rows *rows);
    void (*term)(void *state, size_t ordinal, size_t line, struct span text, const uint32_t *keys,
                 size_t count); /* of the list reader's tagger */
};

struct model {
    const uint8_t *words;
    struct forest {
        const uint8_t *batches;
        const uint8_t *net;
        int prior; /* the score before any tree */
        size_t batch_count;
        size_t feature_count;
        uint64_t hopeful_parts; /* a hopeful candidate has one part in so many of all odds */
    } forests[DECISIONS];
    struct observer observer; /* all zeros in citefilt itself */
};

/* builtin.c has these two for citefilt, and trace.c for citefilt-trace. */
void model_open(struct model *model, const struct log *log);
void model_close(struct model *model);

/* Points the model into the bytes of a model.bin. False if they are not one. */
bool model_attach(struct model *model, const uint8_t *bytes, size_t size);

static inline void example_begin(struct example *example, const struct model *model,
                                 enum decision decision, size_t ordinal)
{
    const struct observer *const observer = &model->observer;
    example->decision = decision;
    example->ordinal = ordinal;
    example->page_line = 0;
    example->is_glanced = false;
    example->glance = 0;
    example->features.count = 0;
    example->features.names = observer->names ? observer->names(observer->state, decision) : NULL;
}

/* The odds that a score stands for, where ODDS_EVEN is one to one. */
#define ODDS_EVEN (UINT64_C(1) << 20)
uint64_t score_odds(int score);

/* Most candidates are plainly wrong. So the first trees, the glance, are fitted to a candidate's
 * first and cheap features alone, and only one that is hopeful after these gets the others. */
int model_glance(const struct model *model, enum decision decision, const uint8_t *values);

/* `all_odds` is the sum, at a glance, of the odds of all the rivals and of "none". */
bool model_is_hopeful(const struct model *model, enum decision decision, int glance,
                      uint64_t all_odds);

/* Notes that the features so far are those of the glance, and had this score. */
void example_note_glance(struct example *example, int glance);

/* All three, where candidates come one by one. `all_odds`, which this adds to, is that of the
 * rivals so far, or NULL if there are none. */
bool model_passes(const struct model *model, struct example *example, uint64_t *all_odds);

/* One that turns out hopeless is dropped after a few more trees, with SCORE_NEVER. */
int model_score(const struct model *model, const struct example *example);

/* Sets the logarithms of a word's odds, in eighths of a bit. `hash` is that of its lower case. */
void model_score_word(const struct model *model, struct span word, uint64_t hash,
                      int scores[WORD_CLASSES]);

/* True for the short name of a journal, such as `Gut`, and for one other text in a hundred. `key`
 * is its words_key(). */
bool model_knows_journal(const struct model *model, uint64_t key);

/* The words come first in model.bin, and then the journals. */
enum { LETTER_ROWS = 4096, WORD_BUCKETS = 3600, BUCKET_BYTES = 20, JOURNALS_BYTES = 6 * 1024 };
enum { WORDS_BYTES = LETTER_ROWS * WORD_CLASSES + WORD_BUCKETS * BUCKET_BYTES };

#endif
