/* One reference, divided into its parts, and the steps that divide it. */
#ifndef CITEFILT_READERS_REFERENCE_READING_H
#define CITEFILT_READERS_REFERENCE_READING_H

#include "readers/reference/evidence.h"
#include "readers/reference/people.h"

enum {
    REFERENCE_MAX_BYTES = 256 * 1024, /* room for about 10,000 authors */
    REFERENCE_MAX_TOKENS = 400        /* after the authors; it bounds the work of every step */
};

struct parts {
    struct span title;
    struct span container;
    struct span year;
    struct span volume;
    struct span issue;
    struct span pages;
    struct span article; /* a number that stands for the pages */
    struct span publisher;
    struct span place;
    struct span series;
    enum work_type type;

    size_t rest;          /* the first token that the steps so far have left */
    size_t after_names;   /* where that was after the opening */
    size_t host;          /* the token after "In", or 0 */
    struct range numbers; /* the run that holds the volume or the pages */
    trait_set container_traits;
    size_t container_lower; /* its words in lower case */
    size_t unexplained;     /* words in lower case that belong to no field */

    bool has_ditto; /* a dash stands for the authors of the reference before */
    bool names_are_editors;
    bool is_dated_early; /* the year, or "n.d.", follows the names */
    bool is_undated;     /* "in press" or "n.d." stands further on */
    bool is_title_first; /* Title / Names */
    bool has_slashes;    /* Title // Journal */
    bool is_cited;       /* in the form of Web of Science */
    bool is_title_quoted;
    bool has_edition;
    bool has_month;
    bool has_stray_numbers; /* more than a reference has: 1.2.3, or a row of years */
    bool has_labelled_number;
    bool has_known_imprint; /* by its form or its words, not just by its position */
};

struct reading {
    struct tokens tokens;
    struct people authors;
    struct people editors;
    struct people spare; /* for trying a list out */

    struct parts parts;
    enum evidence evidence;
};

void reading_init(struct reading *reading, struct context *context);
void reading_free(struct reading *reading);

/* Divides the text, which must last as long as the reading is used, and weighs the evidence. */
void reading_divide(struct reading *reading, struct span text);

/* The same in two halves. The first gives the names, an early year and a quoted title. */
void reading_open(struct reading *reading, struct span text);
void reading_finish(struct reading *reading);

/* The same for what follows a title. */
void reading_divide_source(struct reading *reading, struct span text);

/* The same for place, publisher and year. */
void reading_divide_imprint(struct reading *reading, struct span text);

/* False if the text starts as a sentence does: with no names, or with a verb after them. The
 * reading holds nothing afterwards. */
bool reading_may_open(struct reading *reading, struct span text);

/* True if the text starts with a long list of persons. The reading holds nothing afterwards. */
bool reading_opens_with_names(struct reading *reading, struct span text);

void reading_offer(const struct reading *reading, struct work *work);

/* The steps, in their order: read_title() is in title.c, and so on. They work from parts.rest on.
 */
void read_opening(struct reading *reading); /* authors, and a year after them */
void read_quotation(struct reading *reading);
void mark_labels(struct reading *reading);
void read_asides(struct reading *reading);
void read_host(struct reading *reading); /* "In", and editors */
void read_numbers(struct reading *reading);
void mark_publisher(struct reading *reading); /* in imprint.c */
void mark_stops(struct reading *reading);
void read_title(struct reading *reading);
size_t read_genre(struct reading *reading, size_t start);     /* these two return where they end, */
size_t read_container(struct reading *reading, size_t start); /* or `start` if they find nothing */
void read_imprint(struct reading *reading, size_t start);
enum evidence weigh_evidence(const struct reading *reading); /* in points.c */
void drop_doubtful_fields(struct reading *reading);          /* in doubts.c */

/* True for a title with names, a year, a link or a publisher, and hardly a sign of prose: enough
 * for an item of a numbered list of references. */
bool is_bare_reference(const struct reading *reading);

/* True if a phrase such as "PhD thesis" or "Technical Report 12" starts here. */
bool is_genre(const struct tokens *tokens, size_t at);

/* The token after `Paper presented at the`, or `start`. */
size_t skip_presented(const struct tokens *tokens, size_t start);

/* Where the colon is, if `Place: Publisher` starts the range; else 0. */
size_t imprint_colon(const struct tokens *tokens, struct range range);

/* Where the known town before the colon starts; 0 if there is none. */
size_t leading_town(const struct tokens *tokens, size_t colon);

/* True for a range such as `New York` or `MA`. */
bool is_place(const struct tokens *tokens, struct range range);

/* In place of the steps, if the text is a cited reference of Web of Science. */
bool read_cited(struct reading *reading);

/* In place of the steps, for a text that is known to be an imprint and its year. */
void read_bare_imprint(struct reading *reading);

static inline bool has_page_range(const struct parts *parts)
{
    return span_find_byte(parts->pages, '-') != NOT_FOUND ||
           span_find(parts->pages, SPAN("–")) != NOT_FOUND;
}

/* True if the numbers are those of an article in a journal. */
static inline bool has_journal_numbers(const struct parts *parts)
{
    return parts->issue.size ||
           (parts->volume.size && (parts->pages.size || !parts->has_labelled_number));
}

/* The same, and nothing says that the work is part of a book. */
static inline bool is_journal_article(const struct parts *parts)
{
    return has_journal_numbers(parts) &&
           (!parts->host || (parts->volume.size && parts->issue.size));
}

/* A comma after the names shows a style in which commas, not full stops, part the fields. */
static inline bool commas_part_fields(const struct reading *reading)
{
    return is_at(&reading->tokens, reading->parts.after_names - 1, ",");
}

#endif
