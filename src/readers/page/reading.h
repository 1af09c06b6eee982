/* One page while it is being read, and the steps that read it; private to this folder. */
#ifndef CITEFILT_READERS_PAGE_READING_H
#define CITEFILT_READERS_PAGE_READING_H

#include "readers/reference/parse.h"
#include "readers/text/boundary.h"

/* Where a block stands on its page. */
struct position {
    uint32_t title_at;             /* where it holds the title, or NO_TITLE */
    uint16_t prose, entries;       /* how many such blocks stand above it */
    uint16_t from_title, to_title; /* the nearest block above and below that holds the title */
    uint16_t from_doi;             /* the nearest that holds the page's DOI */
    bool is_own;
};

#define NO_TITLE UINT32_MAX

/* A block that may say where and when the work appeared. */
struct source {
    size_t block;
    size_t start, end;         /* the part of its text that is worth reading */
    const struct work *parsed; /* what the parser of references makes of it, or NULL */
};

/* A value that a field might take. */
struct candidate {
    size_t block;
    size_t start, end; /* in the text of the block; both 0 if it is no one part of it */
    size_t value_offset, value_size;
    uint64_t key;  /* the same for equal values */
    size_t detail; /* its proposer's own */
    const struct source *source;
    int glance, score;
    bool has_features; /* those of the glance, which serve each decision that it is put to */
};

/* A name near the title or under a label. */
struct author {
    size_t block;
    struct span text;
    struct span family; /* a part of the text, if its form shows it */
    size_t lead_size;   /* of the words that would be its family name if that came first, or 0 */
    int words_score;    /* of its words as names */
    int first_score;    /* by itself */
    int score;          /* beside the others */
    int order;          /* above 0 if its family name seems to come first */
    int unity;          /* as in byline.h */
    size_t second_at;
    bool has_letter;       /* of an affiliation, which is glued to the first of two names too */
    uint8_t before, after; /* enum joint */
    uint8_t number;        /* in its block */
    uint8_t form;          /* the same for names that are spelt alike */
    size_t offset, size;   /* of its clean form, in the page's names */
    uint64_t key;          /* of its family name */
};

/* How often a page names a type of work. */
struct type_votes {
    uint8_t labelled;
    uint8_t lines;  /* that are little else: `Research article` */
    uint8_t notes;  /* in a source or a description: `Thesis (PhD)--Harbour College` */
    uint8_t parsed; /* as the form of a citation or an export shows it */
};

enum { MAX_CANDIDATES = 160, MAX_SOURCES = 48, MAX_PARSED = 6 };

struct page_reader {
    const struct window *window;
    const struct resources *resources;
    struct context *context;
    struct reference_parser *parser;

    const struct outline *outline;
    struct stretch blocks;
    struct summary summary;
    struct span language; /* that rows such as `dc.titleEelsen` end in, or empty */
    struct position *positions;
    size_t position_capacity;
    struct stretch title;   /* its blocks; those of the anchor if there is none */
    size_t title_size;      /* as the page prints it */
    bool is_title_unseen;   /* a document has stated it, but does not print it */
    struct signature prose; /* of its first paragraphs */

    struct source sources[MAX_SOURCES];
    size_t source_count;
    struct work parsed[MAX_PARSED];
    size_t parsed_count;

    struct type_votes type_votes[TYPE_LIMIT];

    struct author *authors;
    size_t author_count, author_capacity;
    struct buffer names;

    struct candidate candidates[MAX_CANDIDATES];
    struct features glanced[MAX_CANDIDATES];
    size_t candidate_count;
    struct buffer values;
    uint8_t confidence[DECISIONS]; /* in the value that was chosen, from 0 to 255 */
    size_t chosen[DECISIONS];      /* its block, or NOT_FOUND */

    struct work work;
    struct work part; /* for trying a value out */
    struct buffer scratch;
};

/* An empty block for any index outside the page. */
static inline const struct block *page_block(const struct page_reader *page, size_t index)
{
    return block_within(page->window, page->blocks, index);
}

static inline struct span page_text(const struct page_reader *page, size_t index)
{
    struct span text =
        stretch_holds(page->blocks, index) ? window_text(page->window, index) : SPAN("");
    if (page->language.size && page_block(page, index)->layout.separator == SEPARATOR_KEY &&
        span_ends(text, page->language))
        text.size -= page->language.size;
    return text;
}

static inline struct span page_value(const struct page_reader *page, size_t index)
{
    return span_from(page_text(page, index), page_block(page, index)->value_at);
}

static inline struct position *page_position(const struct page_reader *page, size_t index)
{
    return &page->positions[index - page->blocks.first];
}

/* True if the field has a value that the text cannot improve on. */
static inline bool page_states(const struct page_reader *page, enum field field)
{
    const enum field kept = field == FIELD_YEAR ? FIELD_DATE : field;
    return work_has(&page->work, field) && page->work.ranks[kept] >= RANK_LABELLED;
}

static inline bool page_offer(struct page_reader *page, enum field field, struct span raw)
{
    return work_offer(page->context, &page->work, field, raw, RANK_LABELLED);
}

/* The steps, in their order, each in the file of its name. */
void choose_title(struct page_reader *page);
void find_positions(struct page_reader *page);
void choose_identifier(struct page_reader *page);
void find_sources(struct page_reader *page);
void count_type_votes(struct page_reader *page);
void choose_authors(struct page_reader *page);
void choose_numbers(struct page_reader *page);
void choose_outlet(struct page_reader *page);
void read_rows(struct page_reader *page);
void choose_type(struct page_reader *page);
void read_abstract(struct page_reader *page);

/* badge.c: true for a word that a site may have run into a value. */
bool is_badge_word(const struct page_reader *page, struct span text);

/* badge.c: `Tidal Studies`, from `Tidal Studies logo` or `Tidal Studies Cover Image`. */
struct span before_button(struct span name);

/* persons.c: scores the names that may be authors. */
void find_persons(struct page_reader *page);

/* letters.c: takes the letters of affiliations off them. */
void drop_glued_letters(struct page_reader *page);

/* peers.c: scores them again, each beside the others. */
void weigh_peers(struct page_reader *page);

/* position.c: notes the blocks that hold the DOI. */
void find_doi_positions(struct page_reader *page, struct span doi);

/* position.c: a block's way from the title and the DOI, and the page as a whole. */
void describe_position(struct features *features, const struct page_reader *page, size_t index);
void describe_page(struct features *features, const struct page_reader *page);

/* position.c: true under a heading such as `References` that stands below the title. */
bool is_aside(const struct page_reader *page, size_t index);

/* position.c: true for a block that can say nothing about the page's work. */
bool is_foreign(const struct page_reader *page, size_t index);

#endif
