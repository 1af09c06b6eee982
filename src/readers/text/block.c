#include "readers/text/block.h"

#include "base/unicode.h"
#include "readers/text/seam.h"
#include "words/lexical.h"

enum {
    SEAM_REACH_BYTES = 1500, /* from the end: no first line of a page is longer, as a rule */
    MIN_GLUED_BYTES = 4,
    MAX_PARTICLE_BYTES = 3,
    MAX_DEPTH = 3, /* but for names */
    MAX_GENRE_BYTES = 40,
    MIN_ENTRY_BYTES = 40,
    MIN_PROSE_BYTES = 90,
    SHORT_BYTES = 300,
    MAX_ENTRY_BYTES = 1500
};

// clang-format off
/* `Abe, Y.`, `Abe Y,`, `Abe, Yuki, and`, `Y. Abe,`: how a reference starts. */
static const struct pattern first_name = {"first name of a reference", PATTERN_ANCHORED,
    "  \\p{Lu} [\\p{L}'’-]++ (?: [ ] [\\p{L}'’-]{2,}+ ){0,3}"
    "  (?: ,[ ] \\p{Lu} (?: \\. | \\p{Ll}++ (?: [ ] \\p{Lu} (?:\\.|\\p{Ll}++) )? [,.;] [ ] ) | [ ] \\p{Lu}{1,3} (?: [,.] [ ] | [ ] \\( ) )"
    "| (?: \\p{Lu} \\. [ -]? ){1,3} \\p{Lu} \\p{Ll}++ (?: ,[ ] | [ ]and[ ] )"};
// clang-format on

bool opens_entry(const struct resources *resources, struct span text)
{
    return text.size >= MIN_ENTRY_BYTES && holds_year(text) &&
           pattern_test(resources->context->matcher, &first_name, text);
}

/* True if the next file's first reference starts at the seam: `…pp. 101-109.Abe, Y. (2013). Tides.`
 */
static bool opens_glued_entry(const struct resources *resources, struct span text, size_t at,
                              bool is_hard)
{
    const struct span rest = span_from(text, at), left = closing_word(span_head(text, at));
    const bool may_end_text =
        is_hard || starts_lower(left) || count_digits(left) || holds_year(span_head(text, at));
    return may_end_text && left.size > MAX_PARTICLE_BYTES &&
           (left.data[0] != '(' || holds(left, ')')) && opens_entry(resources, rest);
}

/* `desJardins, M.`, `Abe Y, Kato S. A NavCom signal. 2013` */
static bool is_inside_reference(const struct resources *resources, struct span text, size_t at)
{
    const struct span left = span_head(text, at);
    return at <= MAX_PARTICLE_BYTES
               ? count_within(left, 'a', 'z') == at && opens_entry(resources, span_from(text, at))
               : is_lower(span_last(left)) && !holds_year(left) && opens_entry(resources, text);
}

/* `GateNet: counting eels` */
static bool is_inside_lead_word(struct span value, size_t at)
{
    const struct span word = opening_word(value);
    return at < word.size && span_last(word) == ':' && is_alpha(value.data[at - 1]) &&
           !holds(word, '.');
}

/* Notes the seams near the end of the text, up to one at which a label starts. Returns that one. */
static size_t read_seams(const struct resources *resources, struct span text, struct block *block)
{
    size_t at = text.size > block->value_at + SEAM_REACH_BYTES ? text.size - SEAM_REACH_BYTES
                                                               : block->value_at;
    size_t count = 0;
    bool has_hard = false;
    const struct span value = span_from(text, block->value_at);
    if (at && at == block->value_at && !is_blank(text.data[at - 1]) && !starts_lower(value) &&
        block->label != ROLE_TITLE && block->layout.separator != SEPARATOR_KEY &&
        (holds(span_head(text, at), ' ') || count_within(value, ' ', ' ') > 1))
        block->seams[count++] =
            (uint32_t)at; /* a file may end in a label: `Cite thisEels at gates` */
    while ((at = seam_after(text, at)) != NOT_FOUND) {
        const bool is_hard = seam_at(text, at) == SEAM_HARD;
        if (block->aside && is_inside_reference(resources, text, at))
            continue; /* though a label may follow: `Eels under iceIn: Mori K, editor` */
        if (label_is_glued(text, at, block->role != ROLE_NONE) ||
            opens_glued_entry(resources, text, at, is_hard))
            break;
        if ((!block->aside && is_inside_reference(resources, text, at)) ||
            is_inside_lead_word(value, at - block->value_at))
            continue;
        if (text.size - at < MIN_GLUED_BYTES || (count == BLOCK_SEAMS && !is_hard))
            continue;
        if (count == BLOCK_SEAMS)
            memmove(block->seams, block->seams + 1, --count * sizeof *block->seams);
        block->seams[count++] = (uint32_t)at;
        has_hard |= is_hard;
    }
    block->cues |= has_hard ? CUE_BIT(SEAM) : 0;
    return at;
}

/* Gives a block without a label the role of the label above it. */
static void inherit_role(const struct block *above, struct block *block)
{
    const bool is_first = block_is_bare_label(above) && role_takes_value(above->label);
    const bool is_list =
        role_in(above->role, ROLE_BIT(AUTHORS) | ROLE_BIT(MORE_AUTHORS) | ROLE_BIT(EDITORS));
    const bool goes_on =
        above->layout.separator > SEPARATOR_SPACE &&
        (above->layout.depth < MAX_DEPTH || (is_list && block_goes_on_with_names(above)));
    if (!is_first && !(above->role && goes_on))
        return;
    block->role = is_first ? above->label : above->role;
    block->layout.separator = SEPARATOR_LINE;
    /* The entries of a menu promise less. */
    block->layout.depth = is_first ? (above->layout.is_item && block->layout.is_item ? 2 : 1)
                                   : capped((above->layout.depth ? above->layout.depth : 1) + 1U);
}

static void read_label(struct span text, const struct block *above, struct block *block)
{
    struct label label = label_read(text);
    const bool is_bare = label.value_at == text.size;
    if (label.separator == SEPARATOR_SPACE && !is_bare && block_is_bare_label(above) &&
        !is_digit(text.data[label.value_at]))
        label = (struct label){0}; /* `Journal`, and under it `Journal Watch` */
    block->label = (uint8_t)label.role;
    block->value_at = (uint32_t)label.value_at;
    if (!label.role || (is_bare && label.role >= ROLE_BOILERPLATE)) {
        inherit_role(above, block);
        if (label.role && block->layout.depth)
            block->layout.depth--; /* a button is read past */
    } else if (!is_bare && role_takes_value(label.role)) {
        block->role = block->label;
        block->layout.separator = (uint8_t)label.separator;
    }
}

static cue_set cues_of_label(const struct block *block)
{
    static const cue_set cues[ROLE_LIMIT] = {[ROLE_ABSTRACT] = CUE_BIT(ABSTRACT),
                                             [ROLE_KEYWORDS] = CUE_BIT(KEYWORDS),
                                             [ROLE_AUTHORS] = CUE_BIT(AUTHORS),
                                             [ROLE_CITATION] = CUE_BIT(CITATION),
                                             [ROLE_RECORD] = CUE_BIT(RECORD),
                                             [ROLE_HANDLE] = CUE_BIT(RECORD),
                                             [ROLE_OUTPUT] = CUE_BIT(RECORD),
                                             [ROLE_OTHER_WORKS] = CUE_BIT(OTHER_WORKS),
                                             [ROLE_TOP] = CUE_BIT(TOP),
                                             [ROLE_HISTORY] = CUE_BIT(HISTORY),
                                             [ROLE_ONLINE] = CUE_BIT(HISTORY),
                                             [ROLE_ISSN] = CUE_BIT(STANDARD_NUMBER),
                                             [ROLE_ISBN] = CUE_BIT(STANDARD_NUMBER)};
    const bool is_row =
        block_is_value(block, ROLE_BIT(OTHER) - ROLE_BIT(TITLE)) && !block_is_bare_label(block);
    return cues[block->label] | (is_row ? CUE_BIT(ROW) : 0);
}

/* `Abe, Y., Kato, S. (2013). Tides.`, `Abe Y, Kato S. Tides. Sea Res. 2013;4:1-9.` */
static bool is_entry(const struct resources *resources, const struct shape *shape, struct span text)
{
    const int marks = shape->commas + shape->stops + shape->semicolons;
    if (marks >= 3 && shape->stops && shape->years && shape->words + shape->initials > 5 &&
        shape->prose_words < 2 && opens_entry(resources, text))
        return text.size <= MAX_ENTRY_BYTES;
    const bool has_names = shape->initials > 1 || shape->script == SCRIPT_CJK || shape->words > 12;
    return has_names && text.size >= MIN_ENTRY_BYTES && text.size <= MAX_ENTRY_BYTES &&
           marks >= 3 && shape->prose_words < 2 &&
           (shape->words > 6 || shape->script == SCRIPT_CJK) &&
           (shape->initials > 1 || (shape->stops > 1 && shape->ranges + shape->counted)) &&
           4 * marks > shape->words && (shape->years || holds_year(text));
}

static bool is_footer(struct span text)
{
    text = span_head(text, SHORT_BYTES);
    return (holds_text(text, SPAN("©")) || span_starts_caseless(text, SPAN("copyright")) ||
            span_ends(span_strip(text, "", "."), SPAN("eserved")));
}

cue_set cues_of_text(const struct resources *resources, const struct shape *shape, struct span text)
{
    cue_set cues =
        shape->links || text.size > SHORT_BYTES / 2 ? (holds_doi(text) ? CUE_BIT(DOI) : 0) : 0;
    if (is_entry(resources, shape, text))
        return cues | CUE_BIT(ENTRY);
    const bool is_wordy = shape->lower > 8 || shape->script >= SCRIPT_CASELESS;
    if (text.size >= MIN_PROSE_BYTES && is_wordy && shape->digits < 3 &&
        (text.size > SHORT_BYTES ||
         (shape->last == SIGN_STOP && shape->stops + shape->prose_words)))
        return cues | CUE_BIT(PROSE) |
               (is_footer(span_head(text, MIN_PROSE_BYTES)) ? CUE_BIT(FOOTER) : 0);
    if (shape_is_names(shape))
        cues |= CUE_BIT(NAMES);
    else if (text.size <= SHORT_BYTES && shape->boilerplate < centred(0) && shape->digits < 3 &&
             (shape->words > 3 || (shape->script == SCRIPT_CJK && shape->size > 20)))
        cues |= CUE_BIT(PHRASE);
    cues |= shape->institutions ? CUE_BIT(AFFILIATION) : 0;
    cues |= shape->years ? CUE_BIT(YEAR) : 0;
    cues |= shape->counted || (shape->ranges && shape->years) ? CUE_BIT(SOURCE) : 0;
    cues |= is_footer(text) ? CUE_BIT(FOOTER) : 0;
    if (text.size <= MAX_GENRE_BYTES && shape->words && genre_alone(text))
        cues |= CUE_BIT(GENRE);
    return cues;
}

/* The works that a page cites or recommends go on until a heading returns to its own. */
static uint16_t aside_depth(const struct block *above, const struct block *block)
{
    const role_set returns = ROLE_BIT(TOP) | ROLE_BIT(DETAILS) | ROLE_BIT(RECORD) |
                             ROLE_BIT(HANDLE) | ROLE_BIT(CITATION) | ROLE_BIT(ABSTRACT);
    if (role_in(block->label, ROLE_BIT(OTHER_WORKS) | ROLE_BIT(SERIES_TABLE)))
        return 1;
    const bool is_after_footer =
        (above->cues & (CUE_BIT(FOOTER) | CUE_BIT(PROSE) | CUE_BIT(ENTRY))) == CUE_BIT(FOOTER);
    if (!above->aside || (is_after_footer && block->label) ||
        (role_in(block->label, returns) && !block->layout.is_item))
        return 0;
    return (uint16_t)(above->aside + (above->aside < UINT16_MAX));
}

size_t block_read(const struct resources *resources, struct span text, const struct block *above,
                  struct block *block)
{
    read_label(text, above, block);
    block->aside = aside_depth(above, block);
    const size_t glued = read_seams(resources, text, block);
    const struct label label = {block->label, block->layout.separator, block->value_at};
    const size_t next = label_find_next(span_head(text, glued), label);
    const size_t used = next < glued ? next : glued < text.size ? glued : text.size;
    text = span_head(text, used);
    if (next != NOT_FOUND)
        text.size =
            block->value_at + span_strip(span_from(text, block->value_at), "", " \t|,;").size;
    block->size = (uint32_t)text.size;
    for (size_t i = 0; i < BLOCK_SEAMS; i++)
        block->seams[i] = block->seams[i] < text.size ? block->seams[i] : 0;

    const bool is_whole = block->layout.separator <= SEPARATOR_LINE;
    const struct span value = span_from(text, is_whole ? 0 : block->value_at);
    block->shape = shape_of(resources, value);
    block->cues |= cues_of_label(block) | (block->layout.is_heading ? CUE_BIT(HEADING) : 0);
    if (!block_is_bare_label(block))
        block->cues |= cues_of_text(resources, &block->shape, value);
    return used;
}

#define BRIEF_NAMES "gap indent item separator"

void describe_layout(struct features *features, const struct layout *layout)
{
    features_add(features, "", BRIEF_NAMES " lines heading glued navigation depth",
                 (const uint8_t *)layout, sizeof *layout);
}

void describe_cues(struct features *features, const char *prefix, cue_set cues)
{
    uint8_t *const values = features_extend(features, prefix, CUE_NAMES_TEXT, CUES);
    memset(values, 0, CUES);
    for (; cues; cues &= cues - 1)
        values[bits_first(cues)] = 1;
}

void describe_neighbour(struct features *features, const char *prefix, const struct block *block)
{
    describe_shape_briefly(features, prefix, &block->shape);
    features_add(features, prefix, BRIEF_NAMES, (const uint8_t *)&block->layout,
                 offsetof(struct layout, lines));
    *features_extend(features, prefix, "bare_label", 1) = block_is_bare_label(block);
}

void describe_label(struct features *features, const char *name, const struct block *block,
                    role_set roles)
{
    const size_t sureness = block->layout.depth > 1 ? 1 : 1U + block->layout.separator;
    feature(features, name, role_in(block->role, roles) ? sureness : 0);
}
