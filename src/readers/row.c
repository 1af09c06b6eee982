/* citefilt's own rows: the ten default columns or `all`, with or without a header. */
#include "readers/item/stored.h"
#include "readers/reader.h"
#include "readers/tagged/lookahead.h"
#include "words/lexical.h"

#include <stdlib.h>

enum {
    ROW_MAX_BYTES = 4 * FIELD_MAX_BYTES,
    MAX_CELLS = 64,
    /* An editor may strip the tabs after the last value, but a title is nearly always there. */
    FEWEST_CELLS = FIELD_TITLE + 1,
    MAX_CELL_LINES = 20
};

/* The start of a row that a spreadsheet has saved as CSV. */
static const struct pattern csv_pattern = {
    "row in CSV", PATTERN_BYTES | PATTERN_ANCHORED,
    "[^ ,;\t]++ [,;]\"? (?<type> [a-z_-]++ ) \"?[,;]\"? \\d{4} \"?[,;]"};

/* Columns that tell where a work was seen: `-`, `refs.bib`, `page; ris`. */
static const struct pattern provenance_pattern = {
    "provenance in a row", PATTERN_BYTES | PATTERN_ANCHORED,
    "(?: - | [^ ]* / [^ ]* [A-Za-z] | .* \\. [A-Za-z]{2,5} ) $"};

struct row_cells {
    struct span at[MAX_CELLS];
    size_t count;
    bool are_all_quoted;
    bool has_joined; /* a quoted cell holds a tab or a line break */
};

struct row_state {
    struct context *context;
    struct sink sink;
    struct scanner *scanner;
    struct work work;
    struct buffer pieces; /* of a very long line, or of a row with an open quote */
    size_t first_size;    /* of the first line of such a row, or 0 */
    struct buffer values; /* holds what unquoted() returns */
    const char *file;     /* where the last row or header stood */
    size_t line;
    const char *csv_file;         /* the last one that was reported */
    enum field headed[MAX_CELLS]; /* the columns that the header of this run of rows named */
    size_t headed_count;
};

static bool is_quoted(struct span text)
{
    return text.size >= 2 && text.data[0] == '"' && span_last(text) == '"';
}

/* `"Eels` or `"On ""eels""`. Unless another part of a row closes it, the quote means itself. */
static bool is_open_quote(struct span text)
{
    return span_at(text, 0) == '"' && count_within(text, '"', '"') % 2;
}

/* If it `joins`, a quoted cell goes on past tabs. */
static void split_cells(struct row_cells *cells, struct span text, bool joins)
{
    cells->are_all_quoted = span_at(text, 0) == '"';
    cells->has_joined = joins;
    for (cells->count = 0; cells->count < MAX_CELLS;) {
        size_t end = span_find_from(text, 0, '\t');
        for (size_t tabs = 0; joins && tabs < MAX_CELLS && is_open_quote(span_head(text, end));
             tabs++)
            end = span_find_from(text, end + 1, '\t');
        const struct span value = span_trim(span_head(text, end)),
                          inner = span_slice(value, 1, value.size - 1);
        const bool is_wrapped =
            cells->are_all_quoted && is_quoted(value) && !joins && !holds(inner, '"');
        cells->at[cells->count++] = is_wrapped ? inner : value;
        if (end == text.size)
            return;
        text = span_from(text, end + 1);
    }
}

static struct span cell(const struct row_cells *cells, size_t column)
{
    return column < cells->count ? cells->at[column] : (struct span){0};
}

static bool is_header(const struct row_cells *cells)
{
    for (size_t i = 0; i < cells->count; i++) {
        const enum field field = field_named(cells->at[i]);
        if (field == FIELD_NONE || (i <= FIELD_TYPE && field != i))
            return false;
    }
    return cells->count > FIELD_TYPE;
}

/* Our own CSV needs its header. Without one it gets a message, and is read as text. */
static void report_csv(struct row_state *state, struct span text)
{
    struct log *const log = &state->context->log;
    struct match match;
    if (state->csv_file == log->file || !(holds(text, ',') || holds(text, ';')) ||
        !pattern_find(state->context->matcher, &csv_pattern, span_head(text, LONGEST_ID), 0,
                      &match) ||
        type_named(match_group(&match, "type")) == TYPE_NONE)
        return;
    state->csv_file = log->file;
    log_damage(log, log->line,
               "of CSV without a header only the DOIs are read; add the header, or use tabs");
}

static bool follows_row(const struct row_state *state, const struct line *line)
{
    return state->line && line->number == state->line + 1 &&
           state->file == state->context->log.file;
}

/* Whether the cells after the first are like ours, and enough to tell them from another table's. */
static bool has_row_shape(const struct row_state *state, const struct line *line,
                          const struct row_cells *cells)
{
    const struct span type = cell(cells, FIELD_TYPE);
    /* A full row with a type is ours even if its year has been edited or reformatted. */
    const bool is_known = (state->headed_count && follows_row(state, line)) ||
                          (type.size && cells->count >= DEFAULT_FIELDS);
    const struct span year = is_known ? SPAN("") : cell(cells, FIELD_YEAR);
    if ((type.size && type_named(type) == TYPE_NONE) ||
        (year.size && (year.size != YEAR_DIGITS || !span_is_number(year))))
        return false;
    return cells->count >= DEFAULT_FIELDS || line->continues || follows_row(state, line) ||
           ((cells->count >= FEWEST_CELLS || is_open_quote(cells->at[cells->count - 1])) &&
            (type.size || year.size || span_starts(cells->at[0], SPAN("work:"))));
}

/* The file before may lack its last line end, so a row or header may close a line of text. */
static size_t find_glued(const struct row_state *state, const struct line *line)
{
    const size_t tab = span_find_byte(span_head(line->text, LINE_PIECE_BYTES), '\t');
    if (tab == NOT_FOUND)
        return NOT_FOUND;
    const struct span first = span_head(line->text, tab);
    struct row_cells cells;
    struct match id;
    if (span_ends(first, SPAN("id"))) {
        split_cells(&cells, span_from(line->text, tab - strlen("id")), false);
        if (is_header(&cells))
            return tab - strlen("id");
    }
    split_cells(&cells, line->text, false);
    if (!has_row_shape(state, line, &cells) || !stored_find_id(state->context, first, &id))
        return NOT_FOUND;
    const bool is_ours = cell(&cells, FIELD_TYPE).size || first.data[id.start] == 'w' ||
                         cells.count == DEFAULT_FIELDS;
    /* A DOI that ends a link is another table's way to write it. */
    return is_ours && span_at(first, id.start - 1) != '/' ? id.start : NOT_FOUND;
}

static size_t find_row(void *self, const struct line *line, bool interrupting)
{
    struct row_state *const state = self;
    const struct span text = span_from(line->text, span_at(line->text, 0) == '"');
    const bool may_be_header = span_starts(text, SPAN("id")) && is_one_of(span_at(text, 2), "\t\"");
    if (line->lacks_tab && interrupting)
        return NOT_FOUND;
    if (!starts_like_id(text) && !may_be_header)
        return line->lacks_tab ? NOT_FOUND : find_glued(state, line);
    if (line->lacks_tab || !holds(text, '\t')) {
        report_csv(state, text);
        /* A DOI alone is left to the reader of mentions, which knows how prose may end one. */
        if (is_digit(text.data[0]))
            return NOT_FOUND;
    }
    struct row_cells cells;
    struct match id;
    split_cells(&cells, line->text, false);
    if (is_header(&cells))
        return 0;
    if (has_row_shape(state, line, &cells) && stored_find_id(state->context, cells.at[0], &id) &&
        (!id.start ||
         (is_digit(text.data[0]) &&
          (follows_row(state, line) || span_equals(cells.at[0], cell(&cells, FIELD_DOI))))))
        return 0;
    return find_glued(state, line);
}

/* As a spreadsheet does it: any quotation marks inside are doubled. */
static bool is_quoted_cell(struct span text)
{
    if (!is_quoted(text))
        return false;
    text = span_slice(text, 1, text.size - 1);
    for (size_t at; (at = span_find_byte(text, '"')) != NOT_FOUND; text = span_from(text, at + 2))
        if (span_at(text, at + 1) != '"')
            return false;
    return true;
}

/* A spreadsheet quotes each cell that holds a comma or a quotation mark. A title may stand in
 * quotation marks of its own, but a list of names does not, and none are doubled. */
static bool is_from_spreadsheet(const struct span *values)
{
    if (is_quoted_cell(values[FIELD_AUTHORS]) && holds(values[FIELD_AUTHORS], ','))
        return true;
    for (enum field field = FIELD_ID; field <= FIELD_NOTE; field++)
        if (is_quoted_cell(values[field]) && holds_text(values[field], SPAN("\"\"")))
            return true;
    return false;
}

/* `out` has room, so that earlier values stay in place. */
static struct span unquoted(struct buffer *out, struct span text)
{
    const size_t start = out->size;
    for (size_t i = 1; i + 1 < text.size; i++) {
        buffer_add_byte(out, (char)(is_one_of(text.data[i], "\t\n") ? ' ' : text.data[i]));
        i += text.data[i] == '"' && text.data[i + 1] == '"';
    }
    return span_from(buffer_span(out), start);
}

/* Without a header, only the DOI and the date that open them tell the further columns of `all`
 * from those of some `-f +LIST`. */
static bool has_all_columns(const struct row_cells *cells)
{
    const struct span date = cell(cells, FIELD_DATE);
    const struct span doi = is_digit(span_at(cells->at[0], 0)) ? cells->at[0] : SPAN("");
    return span_equals(cell(cells, FIELD_DOI), doi) &&
           (date.size ? span_count_digits(date) == YEAR_DIGITS : !cell(cells, FIELD_YEAR).size);
}

/* `all` once ended with the citekey, and such a row may go on with others: `-f all,file,forms`. */
static bool has_last_columns(const struct row_state *state, const struct row_cells *cells)
{
    size_t numbers = 0, names = 0, count = 0;
    for (size_t i = FIELD_EDITION; i < WORK_FIELDS && i < cells->count; i++, count++) {
        struct span value = span_head(cells->at[i], LONGEST_ID);
        numbers += span_is_number(value);
        names +=
            (value.size && pattern_test(state->context->matcher, &provenance_pattern, value)) ||
            form_named(span_split(&value, LIST_SEPARATOR)) != FORM_NONE;
    }
    return !names || numbers + names < count;
}

static size_t count_columns(const struct row_state *state, const struct row_cells *cells)
{
    return state->headed_count              ? state->headed_count
           : !has_all_columns(cells)        ? DEFAULT_FIELDS
           : has_last_columns(state, cells) ? WORK_FIELDS
                                            : FIELD_EDITION;
}

static void take_row(struct row_state *state, const struct row_cells *cells, size_t size)
{
    struct span values[FIELD_NONE] = {0};
    for (size_t i = 0, count = count_columns(state, cells); i < count; i++)
        values[state->headed_count ? state->headed[i] : i] = cell(cells, i);
    if (cells->are_all_quoted || cells->has_joined || is_from_spreadsheet(values)) {
        state->values.size = 0;
        buffer_reserve(&state->values, size);
        for (size_t i = 0; i < WORK_FIELDS; i++)
            if (is_quoted(values[i]))
                values[i] = span_trim(unquoted(&state->values, values[i]));
    }
    work_begin(state->context, &state->work, FORM_ROW, state->line);
    if (stored_to_work(state->context, &state->work, values))
        sink_take(state->sink, &state->work);
}

/* A note may quote any opener. But it never has two spaces, and is hardly just `PMID- 1` or
 * `@book{key,`, nor does it start `%A `. A whole record on one line, `TY - JOUR TI - Eels`, is one.
 */
static bool may_be_note(struct span text, size_t opener)
{
    return !holds_text(text, SPAN("  ")) && span_at(text, 0) != '%' &&
           (opener || is_one_of(span_at(text, 0), "<[{") ||
            span_find_byte(text, ',') < text.size - 1 || holds(text, ';') ||
            holds_text(span_from(text, SPAN("TY - ").size), SPAN(" - ")));
}

/* Where the next file starts if the row ends with that column, and has lost its line end. */
static size_t find_next_file(struct row_state *state, const struct line *line,
                             const struct row_cells *cells, size_t column, bool is_last)
{
    if (column >= cells->count)
        return NOT_FOUND;
    const struct span last = cells->at[column];
    const size_t start = (size_t)(last.data - line->text.data);
    struct line rest = line_from(line, start);
    rest.lacks_tab = column + 1 == cells->count;
    size_t offset = NOT_FOUND;
    struct match id;
    if (cells->count >= column + FEWEST_CELLS) {
        rest.number = 0; /* so that it must show its shape */
        offset = find_glued(state, &rest);
    } else if (column == FIELD_PUBLISHER && !state->headed_count && holds(last, '/') &&
               stored_find_id(state->context, last, &id) && span_at(last, id.start - 1) != '/' &&
               span_at(last, id.start - 1) != ' ') {
        offset = id.start;
    }
    if (offset == NOT_FOUND && is_last) {
        offset = scanner_find_other(state->scanner, &rest, span_at(last, 0) != '%');
        if (column == FIELD_NOTE && rest.lacks_tab && may_be_note(last, offset))
            return NOT_FOUND;
    }
    if (column == FIELD_PUBLISHER && rest.lacks_tab) { /* `Tern PressOrme Y. Eels` */
        const size_t text = glued_text_in(state->context, SLOT_PUBLISHER, last);
        offset = text < offset ? text : offset;
    }
    return offset == NOT_FOUND ? offset : start + offset;
}

static bool is_full(const struct row_state *state, const struct row_cells *cells)
{
    return state->headed_count ? cells->count == state->headed_count
                               : cells->count == DEFAULT_FIELDS || cells->count == FIELD_EDITION ||
                                     cells->count == WORK_FIELDS;
}

/* Takes the row if it has its number of cells once each quoted one is whole. */
static bool take_with_breaks(struct row_state *state, struct span text)
{
    struct row_cells cells;
    split_cells(&cells, text, true);
    bool is_sound = is_full(state, &cells);
    for (size_t i = 0; is_sound && i < cells.count; i++)
        is_sound =
            is_quoted_cell(cells.at[i]) || !(holds(cells.at[i], '\t') || holds(cells.at[i], '\n'));
    if (is_sound)
        take_row(state, &cells, text.size);
    return is_sound;
}

/* Returns how much of the line is the row. */
static size_t take_line(struct row_state *state, const struct line *line)
{
    struct row_cells cells;
    split_cells(&cells, line->text, false);
    if (is_header(&cells)) {
        for (size_t i = 0; i < cells.count; i++)
            state->headed[i] = field_named(cells.at[i]);
        state->headed_count = cells.count;
        return line->text.size;
    }
    if (!is_full(state, &cells) && holds(line->text, '"') && take_with_breaks(state, line->text))
        return line->text.size;
    size_t end = NOT_FOUND;
    if (line->text.size <= LINE_PIECE_BYTES) {
        const size_t count = count_columns(state, &cells);
        if (!state->headed_count && count == WORK_FIELDS && cells.count != count)
            end = find_next_file(state, line, &cells, FIELD_CITEKEY, cells.count < count);
        if (end == NOT_FOUND)
            end = find_next_file(state, line, &cells, count - 1, true);
    }
    const struct span text = span_head(line->text, end);
    if (end != NOT_FOUND)
        split_cells(&cells, text, false);
    take_row(state, &cells, text.size);
    return text.size;
}

/* A quote that is still open was none of a spreadsheet's, so the later lines are read again. */
static void close_row(void *self)
{
    struct row_state *const state = self;
    const size_t size = state->first_size ? state->first_size : state->pieces.size;
    if (size)
        take_line(state, &(struct line){.text = span_head(buffer_span(&state->pieces), size),
                                        .number = state->line});
    if (state->pieces.size > size + 1)
        scanner_give_back(state->scanner, &state->pieces, size + 1, state->line + 1);
    buffer_free(&state->pieces);
    state->first_size = 0;
}

/* True if the row ends too early, in a quoted cell that the next line may go on with. */
static bool ends_in_open_quote(const struct row_state *state, struct span text)
{
    if (!holds_text(text, SPAN("\t\"")))
        return false;
    struct row_cells cells;
    split_cells(&cells, text, false);
    size_t last = cells.count - 1;
    while (last && !cells.at[last].size)
        last--;
    return is_open_quote(cells.at[last]) && (!is_full(state, &cells) || state->headed_count);
}

static size_t read_open_cell(struct row_state *state, const struct line *line)
{
    buffer_add(&state->pieces, line->text);
    if (!line->continues && holds(line->text, '"') &&
        take_with_breaks(state, buffer_span(&state->pieces))) {
        state->pieces.size = state->first_size = 0;
        state->line = line->number;
        return line->text.size;
    }
    if (!line->continues)
        buffer_add_byte(&state->pieces, '\n');
    if (!line->continues && !starts_like_id(line->text) &&
        line->number - state->line < MAX_CELL_LINES)
        return READER_STAYS_OPEN;
    close_row(state);
    return line->text.size;
}

static void add_piece(struct row_state *state, struct span piece)
{
    if (state->pieces.size > ROW_MAX_BYTES)
        return;
    buffer_add(&state->pieces, piece);
    if (state->pieces.size > ROW_MAX_BYTES)
        log_damage(&state->context->log, state->line, "row is over the limit of %d bytes",
                   ROW_MAX_BYTES);
}

static size_t read_row(void *self, const struct line *line)
{
    struct row_state *const state = self;
    if (state->first_size)
        return read_open_cell(state, line);
    if (!state->pieces.size) {
        if (!follows_row(state, line))
            state->headed_count = 0;
        state->file = state->context->log.file;
        state->line = line->number;
    }
    const bool is_whole = !state->pieces.size && !line->continues;
    if (is_whole && ends_in_open_quote(state, line->text)) {
        state->first_size = line->text.size;
        buffer_add(&state->pieces, line->text);
        buffer_add_byte(&state->pieces, '\n');
        return READER_STAYS_OPEN;
    }
    if (is_whole) {
        const size_t used = take_line(state, line);
        if (used < line->text.size)
            state->line = 0; /* the next row is another file's */
        return used;
    }
    add_piece(state, line->text);
    if (line->continues)
        return READER_STAYS_OPEN;
    close_row(state);
    return line->text.size;
}

static void *create_rows(struct context *context, struct sink sink, struct scanner *scanner)
{
    struct row_state *const state = allocate(sizeof *state);
    state->scanner = scanner;
    state->context = context;
    state->sink = sink;
    return state;
}

static void finish_rows(void *self)
{
    struct row_state *const state = self;
    work_free(&state->work);
    buffer_free(&state->pieces);
    buffer_free(&state->values);
    free(state);
}

const struct reader row_reader = {create_rows, find_row, read_row, close_row, finish_rows};
