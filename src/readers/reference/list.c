#include "readers/reference/list.h"

#include "readers/reference/acceptance.h"
#include "readers/reference/biblatex.h"
#include "readers/reference/columns.h"
#include "readers/reference/compound.h"
#include "readers/reference/glance.h"
#include "readers/reference/page_break.h"
#include "readers/reference/stack.h"

#include <stdlib.h>

enum {
    MIN_LINE_BYTES = 20,    /* a shorter line opens no reference */
    MAX_PLAIN_BYTES = 2000, /* a longer line is one only if it is mostly names */
    MAX_GAP_LINES = 80      /* of a page break: blank lines, heads, and markers that stand apart */
};

/* The lines since the last one with text. */
struct gap {
    size_t lines;
    bool is_inside; /* it may be inside a reference: a page break, or double spacing */
    size_t markers; /* that stood on lines of their own */
    struct margin last_marker;
};

struct reference_list {
    struct context *context;
    struct bibitem bibitem;
    struct columns columns;
    bool follows_gap; /* the last line was blank, or a page's head or number */
    struct page_break page_break;
    struct gap gap;
    bool is_double_spaced;
    struct buffer stacked_names;
    struct candidate *open;
    struct candidate *next; /* the line being read */
    struct candidate candidates[2];
    struct acceptance acceptance;
};

struct reference_list *reference_list_create(struct context *context, struct sink sink)
{
    struct reference_list *const list = allocate(sizeof *list);
    list->context = context;
    for (size_t i = 0; i < COUNT_OF(list->candidates); i++)
        reading_init(&list->candidates[i].reading, context);
    list->open = &list->candidates[0];
    list->next = &list->candidates[1];
    acceptance_init(&list->acceptance, context, sink);
    return list;
}

void reference_list_destroy(struct reference_list *list)
{
    for (size_t i = 0; i < COUNT_OF(list->candidates); i++)
        candidate_free(&list->candidates[i]);
    acceptance_free(&list->acceptance);
    buffer_free(&list->stacked_names);
    buffer_free(&list->page_break.text);
    buffer_free(&list->columns.text);
    bibitem_free(&list->bibitem);
    free(list);
}

static enum wrapping wrapping_of(const struct reference_list *list)
{
    return acceptance_wrapping(&list->acceptance);
}

static void close_candidate(struct reference_list *list)
{
    acceptance_judge(&list->acceptance, list->open);
}

/* Says so if what opens like a reference is longer than one may be. */
static void check_size(struct reference_list *list, struct span text, size_t line)
{
    if (text.size > REFERENCE_MAX_BYTES && reading_opens_with_names(&list->next->reading, text))
        log_damage(&list->context->log, line, "list of names longer than %d bytes, skipped",
                   REFERENCE_MAX_BYTES);
}

static bool may_open(struct reference_list *list, const struct line *line, struct margin margin)
{
    const struct span text = span_from(line->text, margin.end);
    if (!text.size || text.size > REFERENCE_MAX_BYTES || line->continues)
        return false;
    if (text.size > MAX_PLAIN_BYTES)
        return is_mostly_names(span_head(text, MAX_PLAIN_BYTES / 2));
    if (acceptance_awaits(&list->acceptance, margin, line->number))
        return true;
    if (text.size < MIN_LINE_BYTES)
        return false;
    if (list->acceptance.credit || has_spaced_slash(text) || has_dated_title(text))
        return true;
    if (!may_open_with_names(text))
        return false;
    const bool is_dated = has_year_or_id(text);
    const bool may_be_whole =
        is_dated && (is_one_of(span_last(text), ".)]0123456789") || ends_in_address(text));
    if (margin.marker || may_be_whole)
        return true;
    /* It may be the first line of a reference, but is more often one of a paragraph. */
    return (is_dated || text.size <= MAX_WRAP_COLUMNS) &&
           reading_may_open(&list->open->reading, text);
}

/* Opens a candidate with the line, which is in `next` if `is_started`, or else passes it on. */
static void open_candidate(struct reference_list *list, const struct line *line,
                           struct margin margin, bool is_started)
{
    const struct span text = span_from(line->text, margin.end);
    const bool has_names = text.size <= MAX_PLAIN_BYTES && !line->continues &&
                           stack_goes_on(&list->stacked_names, text);
    if (!has_names && !may_open(list, line, margin)) {
        if (!line->is_tail)
            check_size(list, text, line->number);
        acceptance_pass(&list->acceptance, line);
        return;
    }
    struct candidate *const opened = is_started ? list->next : list->open;
    if (is_started)
        list->next = list->open;
    else
        candidate_start(opened, line, margin);
    list->open = opened;
    if (has_names) {
        stack_prepend(&list->stacked_names, &opened->text);
        opened->progress = UNREAD;
    }
}

/* Gives each work but the last of an item that holds several. */
static void split_compound(struct reference_list *list)
{
    while (list->open->line_count && compound_take_first(list->open, list->next))
        acceptance_judge(&list->acceptance, list->next);
}

/* A reference stays open for as long as the gap may be inside it. */
static void read_gap(struct reference_list *list, bool has_text)
{
    struct candidate *const open = list->open;
    const bool is_wrapped = wrapping_of(list) == WRAPPED;
    list->gap.lines++;
    const bool may_be_spacing = list->gap.lines == 1 && open->line_count &&
                                (open->is_dated || list->acceptance.credit) &&
                                candidate_is_unfinished(open, !is_wrapped && open->is_dated);
    list->gap.is_inside |= has_text || may_be_spacing;
    if (!may_be_spacing && (!is_wrapped || list->gap.lines > MAX_GAP_LINES))
        close_candidate(list);
    mention_break(list->acceptance.mentions);
}

/* pdftotext may part a list's markers from their items. But `656.` may be the end of `650-`, and
 * `[2004]` is a year. */
static bool is_lone_marker(struct reference_list *list, struct margin margin, size_t line)
{
    struct candidate *const open = list->open;
    if (margin.number > MAX_ITEM_NUMBER)
        return false;
    if (list->gap.lines || !open->line_count || margin.marker == MARKER_KEY ||
        acceptance_awaits(&list->acceptance, margin, line) || margin_follows(open->margin, margin))
        return true;
    return !ends_in_midst(buffer_span(&open->text)) && !candidate_is_unfinished(open, false);
}

static bool goes_on(struct reference_list *list, struct gap gap)
{
    if (!gap.lines)
        return candidate_goes_on(list->open, list->next, wrapping_of(list));
    if (list->next->margin.is_detached && !opens_in_lower_case(buffer_span(&list->next->text)))
        return false;
    return candidate_resumes(list->open, list->next, wrapping_of(list));
}

static void read_words(struct reference_list *list, const struct line *line, struct margin margin)
{
    const struct span text = span_from(line->text, margin.end);
    const struct gap gap = list->gap;
    list->gap = (struct gap){0};
    if (gap.markers == 1 && !margin.marker) {
        margin.marker = gap.last_marker.marker;
        margin.number = gap.last_marker.number;
        margin.is_detached = true;
    }
    /* In a list, `literature` may be the last word of a title. */
    const bool is_heading = is_list_heading(text);
    const bool may_go_on = list->open->line_count && text.size <= MAX_PLAIN_BYTES &&
                           !line->is_tail && (!gap.lines || gap.is_inside) &&
                           !(is_heading && (gap.lines || !list->acceptance.credit));
    if (may_go_on)
        candidate_start(list->next, line, margin);

    if (may_go_on && goes_on(list, gap)) {
        list->is_double_spaced = gap.lines == 1;
        candidate_skip_lines(list->open, gap.lines);
        candidate_extend(list->open, line->text);
        check_size(list, buffer_span(&list->open->text), list->open->first.number);
    } else {
        close_candidate(list);
        if (is_heading) {
            acceptance_pass(&list->acceptance, line);
            acceptance_vouch(&list->acceptance);
        } else {
            open_candidate(list, line, margin, may_go_on);
            list->open->stands_apart = gap.lines > 0;
        }
    }
    stack_line(&list->stacked_names, text);
    split_compound(list);
    if (list->open->line_count && !candidate_may_go_on(list->open))
        close_candidate(list);
}

static void read_margin(struct reference_list *list, const struct line *line)
{
    const struct margin margin = margin_of(line->text);
    if (margin.indent == line->text.size) {
        read_gap(list, false);
    } else if (list->gap.lines && list->acceptance.credit && is_page_number(line->text)) {
        read_gap(list, true);
    } else if (margin.end < line->text.size) {
        read_words(list, line, margin);
    } else if (is_lone_marker(list, margin, line->number)) {
        list->gap.markers++;
        list->gap.last_marker = margin;
        read_gap(list, true);
    } else {
        read_words(list, line, (struct margin){.indent = margin.indent, .end = margin.indent});
    }
}

// clang-format off
static const struct pattern glued_item = {"first item of a list", PATTERN_BYTES,
    "1 [.\\])] [ ] [A-Z] (?<= \\)\\.1\\. .. | \\d{4}\\.1\\. .. | [a-z]\\.1\\. .. | [.\\d] \\[1\\] .. | \\. \\(1\\) .. )"};
// clang-format on

/* `cat` glues the first item of a list to a last line that has no end: `1-9 (2015).[1] Y. Abe`.
 * Returns where that item starts, or 0. */
static size_t find_glued_item(const struct reference_list *list, struct span line)
{
    enum { MIN_BYTES = 120 }; /* of two references */
    struct match match;
    if (line.size < MIN_BYTES || !(list->acceptance.credit || list->open->margin.number) ||
        !pattern_find(list->context->matcher, &glued_item, line, 0, &match))
        return 0;
    const size_t start = match.start - (line.data[match.start + 1] != '.');
    const struct span item = span_from(line, start);
    return has_year_or_id(span_head(line, start)) && has_year_or_id(item) &&
                   may_open_with_names(span_from(item, margin_of(item).end))
               ? start
               : 0;
}

static void read_line(struct reference_list *list, const struct line *line)
{
    const size_t glued = find_glued_item(list, line->text);
    struct line part = *line;
    if (glued) {
        part.text = span_head(line->text, glued);
        read_margin(list, &part);
        close_candidate(list);
        part.text = span_from(line->text, glued);
    }
    read_margin(list, &part);
}

/* Reads the lines that were held, of which the first `skipped` are a page's foot and head. */
static void end_page_break(struct reference_list *list, size_t skipped)
{
    struct page_break *const held = &list->page_break;
    if (skipped)
        list->gap = (struct gap){.lines = skipped, .is_inside = true};
    for (size_t i = 0; i < held->count; i++) {
        const struct line line = page_break_line(held, i);
        if (i < skipped)
            mention_read_others(list->acceptance.mentions, line.text, SPAN(""), line.number);
        else
            read_line(list, &line);
    }
    held->count = 0;
}

/* True if the line was taken for part of a page break, or for what ends one. */
static bool read_page_break(struct reference_list *list, const struct line *line)
{
    struct page_break *const held = &list->page_break;
    if (line->is_tail || line->continues || line->text.size > MAX_PLAIN_BYTES) {
        end_page_break(list, 0);
        return false;
    }
    if (!held->count) {
        if (!list->open->line_count || list->gap.lines || list->is_double_spaced ||
            wrapping_of(list) == NOT_WRAPPED || !page_break_may_start(list->open, line->text))
            return false;
        held->is_single_spaced = wrapping_of(list) == WRAPPED || list->open->line_count > 1;
    }
    if (!page_break_add(held, line, list->open, list->next))
        end_page_break(list, page_break_size(held, list->open, list->next, wrapping_of(list)));
    return true;
}

/* A known running head counts as a blank line, and gives only its DOIs. */
static void read_column_line(void *stage, const struct line *line)
{
    struct reference_list *const list = stage;
    struct acceptance *const acceptance = &list->acceptance;
    const struct line blank = {.text = SPAN(""), .number = line->number};
    if ((list->follows_gap || acceptance->credit) &&
        running_heads_find(&acceptance->heads, line, list->follows_gap) &&
        !is_list_heading(span_trim(line->text))) {
        mention_read_others(acceptance->mentions, line->text, SPAN(""), line->number);
        line = &blank;
    }
    list->follows_gap = !line->text.size || is_page_number(line->text);
    if (!read_page_break(list, line))
        read_line(list, line);
}

static struct line_sink column_sink(struct reference_list *list)
{
    return (struct line_sink){list, read_column_line};
}

/* `\bibitem` vouches for its text as a heading does for the first item of its list. */
static void end_bibitem(struct reference_list *list)
{
    if (!list->bibitem.source.size)
        return;
    if (bibitem_is_entry(&list->bibitem)) {
        struct work *const work = &list->acceptance.work;
        biblatex_finish(&list->bibitem, list->context, work);
        if (work_is_citable(work))
            sink_take(list->acceptance.sink, work);
        return;
    }
    const struct line line = bibitem_finish(&list->bibitem);
    acceptance_vouch(&list->acceptance);
    list->acceptance.key = buffer_span(&list->bibitem.key);
    open_candidate(list, &line, (struct margin){.marker = MARKER_KEY, .number = 1}, false);
    split_compound(list);
    close_candidate(list);
    list->acceptance.key.size = 0;
}

/* All but an open item of LaTeX: the text reader may break its line, as it takes the `)Abe` of
 * `[Abe(2019)Abe]` for the start of another file. */
static void give_up_all(struct reference_list *list)
{
    columns_flush(&list->columns, column_sink(list));
    end_page_break(list, 0);
    close_candidate(list);
    acceptance_break(&list->acceptance);
}

static void read_bibitems(struct reference_list *list, struct line line)
{
    do {
        if (bibitem_opens(line.text)) {
            end_bibitem(list);
            give_up_all(list);
        }
        struct line part = line;
        part.text = span_head(line.text, bibitem_next(line.text));
        bibitem_add(&list->bibitem, &part);
        line.text = span_from(line.text, part.text.size);
    } while (line.text.size);
}

void reference_list_read(struct reference_list *list, const struct line *line)
{
    if (list->bibitem.source.size && bibitem_ends_before(&list->bibitem, line))
        end_bibitem(list);
    if (list->bibitem.source.size || bibitem_opens(line->text))
        read_bibitems(list, *line);
    else
        columns_read(&list->columns, line, column_sink(list));
}

void reference_list_skip(struct reference_list *list, const struct line *line)
{
    if (acceptance_is_sure(&list->acceptance)) {
        reference_list_read(list, line);
        return;
    }
    end_bibitem(list);
    give_up_all(list);
    list->gap = (struct gap){0};
    mention_read(list->acceptance.mentions, line);
    running_heads_add(&list->acceptance.heads, line);
}

void reference_list_break(struct reference_list *list)
{
    give_up_all(list);
    mention_break(list->acceptance.mentions);
}

void reference_list_end(struct reference_list *list)
{
    end_bibitem(list);
    reference_list_break(list);
    acceptance_end(&list->acceptance);
    list->stacked_names.size = 0;
    list->gap = (struct gap){0};
    list->is_double_spaced = false;
}
