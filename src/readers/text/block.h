/* A paragraph or a labelled row: the unit that the model judges. No later step changes one. */
#ifndef CITEFILT_READERS_TEXT_BLOCK_H
#define CITEFILT_READERS_TEXT_BLOCK_H

#include "readers/text/label.h"
#include "readers/text/shape.h"

/* What a block plainly is, or may be. Other blocks are described by how far they are from each. */
enum cue {
    CUE_PROSE,
    CUE_ENTRY,  /* of a list of references */
    CUE_PHRASE, /* several words that are neither prose nor a menu's */
    CUE_NAMES,
    CUE_AFFILIATION,
    CUE_SOURCE, /* `Tidal Stud. 12(3), 101-109` */
    CUE_YEAR,
    CUE_DOI,
    CUE_ABSTRACT, /* these have a label */
    CUE_KEYWORDS,
    CUE_AUTHORS,
    CUE_ROW,
    CUE_CITATION,
    CUE_RECORD,
    CUE_OTHER_WORKS,
    CUE_TOP,
    CUE_HISTORY,
    CUE_STANDARD_NUMBER,
    CUE_FOOTER,
    CUE_GENRE,
    CUE_HEADING,
    CUE_SEAM,
    CUE_FORM_FEED, /* a printed page starts with it */
    CUES
};

#define CUE_NAMES_TEXT                                                                             \
    "prose entry phrase names affiliation source year doi abstract keywords authors row citation " \
    "record other_works top history standard_number footer genre heading seam form_feed"

typedef uint32_t cue_set;
#define CUE_BIT(name) ((cue_set)1 << CUE_##name)

/* How the block stood on the page, as features. */
struct layout {
    uint8_t gap; /* blank lines above */
    uint8_t indent;
    uint8_t is_item;
    uint8_t separator; /* enum separator: between the label and the value */
    uint8_t lines;
    uint8_t is_heading;
    uint8_t is_glued; /* to the block before, on its line and in its file */
    uint8_t is_navigation;
    uint8_t depth; /* how many blocks the label stands above */
};

enum { BLOCK_SEAMS = 3 };

struct block {
    size_t line;
    uint32_t offset, size;                    /* of its text, in the window's bytes */
    uint32_t lines_offset, lines_size;        /* of its lines as they came; none if it is glued */
    uint32_t value_at;                        /* after its label */
    uint32_t first_line_end, last_line_start; /* 0 unless it was wrapped */
    uint32_t seams[BLOCK_SEAMS];              /* near its end, where another file may start; or 0 */
    uint32_t cut_at;                          /* the likeliest of these */
    uint8_t cut;     /* its score, as scored() gives it; 0 if there is none */
    uint8_t opening; /* the score of the cut that has made it a file's first block */
    cue_set cues;
    uint16_t aside; /* how far below a heading such as `References` it stands; 0 if under none */
    uint8_t label;  /* enum role: its own */
    uint8_t role;   /* enum role: that of its value, by its own label or the one above */
    bool is_tail, continues; /* as for a line */
    bool is_element;         /* of a document, which has shown where it starts and ends */
    bool shares_line;        /* with the block before */
    bool opens_file;         /* as far as can be told */
    bool is_cut;             /* from the block before, in the middle of a line, to start a page */
    bool is_export;          /* it stands for a BibTeX or tagged record, and is its title */
    uint8_t export_type;     /* enum work_type */
    struct layout layout;
    struct shape shape; /* of its value */
};

/* Fills in all that follows from the text and the block above, given the layout. Returns how much
 * of the text is this block's: a further label starts another. */
size_t block_read(const struct resources *resources, struct span text, const struct block *above,
                  struct block *block);

/* The cues that need no label. */
cue_set cues_of_text(const struct resources *resources, const struct shape *shape,
                     struct span text);

/* True if the text starts as a reference does, and has a year. */
bool opens_entry(const struct resources *resources, struct span text);

static inline bool block_is_bare_label(const struct block *block)
{
    return block->label && block->value_at == block->size;
}

/* True if a label surely announces the block as a value of one of these roles. */
static inline bool block_is_value(const struct block *block, role_set roles)
{
    return role_in(block->role, roles) && block->layout.separator > SEPARATOR_SPACE &&
           block->layout.depth <= 1;
}

/* How many bytes after this offset the next seam is, or NOT_FOUND. */
static inline size_t block_seam_distance(const struct block *block, size_t offset)
{
    for (size_t i = 0; i < BLOCK_SEAMS; i++)
        if (block->seams[i] > offset)
            return block->seams[i] - offset;
    return NOT_FOUND;
}

/* Far down a list of names, one that looks odd is still a name. */
static inline bool block_goes_on_with_names(const struct block *block)
{
    enum { LONG_LIST = 8, MOST_WORDS = 4 };
    return block->cues & CUE_BIT(NAMES) ||
           (block->layout.depth > LONG_LIST && block->shape.commas == 1 &&
            block->shape.words <= MOST_WORDS);
}

void describe_layout(struct features *features, const struct layout *layout);
void describe_cues(struct features *features, const char *prefix, cue_set cues);
void describe_neighbour(struct features *features, const char *prefix, const struct block *block);

/* How surely a label announces the block as a value of one of these roles. */
void describe_label(struct features *features, const char *name, const struct block *block,
                    role_set roles);

#endif
