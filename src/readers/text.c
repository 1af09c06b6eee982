#include "readers/text.h"

#include "readers/list/list.h"
#include "readers/page/sequence.h"
#include "readers/reference/list.h"
#include "readers/text/markup.h"
#include "readers/text/unwrap.h"
#include "readers/text/zones.h"
#include "words/lexical.h"
#include "work/merge.h"

#include <stdlib.h>

enum {
    /* A page ends at the first of these that it reaches. */
    PAGE_MAX_BLOCKS = 16 * 1024,
    PAGE_MAX_BYTES = 1024 * 1024,
    PAGE_MAX_ENTRIES = 1000,
    DOUBTFUL_PAGE_MAX_ENTRIES = 400, /* its title may well be a line of a list */
    PAGE_MAX_EXPORTS = 4,            /* of different works */

    LIST_ENTRIES = 3, /* so many references or DOIs are a list, and no page's first lines */
    MAX_GAP = 8,
    USUAL_LINE_BYTES = 16 * 1024
};

struct text_reader {
    struct resources resources;
    struct sink sink;
    struct reference_list *references; /* NULL until there is text */
    struct list_reader *lists;
    struct sequence sequence;
    struct work *own;  /* of the page whose blocks are being passed, or NULL */
    size_t aside_line; /* where that page turns to other works */
    struct unwrapper unwrapper;
    struct window window;
    struct zones zones;
    size_t gap;         /* blank lines since the last paragraph */
    bool has_form_feed; /* among them */

    size_t passed;  /* the first block that the reader of references has not had */
    size_t counted; /* and the first that has not been counted among those that wait for it: */
    size_t entries;
    size_t others;
    size_t exports;
    uint64_t last_export; /* the key of its title */
    bool is_holding;

    bool is_in_document;
    struct work *stated; /* by the document that is ending */
    struct work *early;  /* the work of a document that has passed a page's limit, or NULL */

    struct buffer unmarked;
    struct buffer visible;
    struct buffer cells;
};

struct text_reader *text_create(struct context *context, struct sink sink)
{
    struct text_reader *const text = allocate(sizeof *text);
    text->resources.context = context;
    text->sink = sink;
    text->unwrapper.resources = text->window.resources = &text->resources;
    text->zones.window = &text->window;
    text->gap = 1;
    return text;
}

/* The page has cut from its DOI a word that was glued on. */
static bool is_own_doi(struct span doi, struct span own)
{
    return own.size && span_starts(doi, own) &&
           !span_strip(span_from(doi, own.size), "abcdefghijklmnopqrstuvwxyz", "").size;
}

/* The page's citation in its second language has another title and journal, but these numbers. */
static bool has_own_numbers(const struct work *work, const struct work *own)
{
    static const enum field numbers[] = {FIELD_YEAR, FIELD_VOLUME, FIELD_PAGES};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (!work_has(own, numbers[i]) ||
            !span_equals(work_get(work, numbers[i]), work_get(own, numbers[i])))
            return false;
    return !work_has(work, FIELD_DOI) && holds(work_get(own, FIELD_PAGES), '-');
}

/* Buttons such as `Crossref` link to the page's DOI, and look like a reference with another title.
 */
static void take_cited(void *stage, struct work *work)
{
    const struct text_reader *const text = stage;
    const struct span doi = work_get(work, FIELD_DOI);
    if (text->own && work->line < text->aside_line && has_own_numbers(work, text->own)) {
        if (!work_has(text->own, FIELD_TITLE))
            work_merge(text->resources.context, text->own, work);
        return;
    }
    if (text->own && work_has(text->own, FIELD_TITLE) &&
        is_own_doi(doi, work_get(text->own, FIELD_DOI))) {
        work_begin(text->resources.context, work, FORM_MENTION, work->line);
        work_set_doi(text->resources.context, work, work_get(text->own, FIELD_DOI), RANK_REFERENCE);
    }
    sink_take(text->sink, work);
}

/* Exports alone should not pay for the tables. */
static void load(struct text_reader *text)
{
    struct resources *const resources = &text->resources;
    model_open(&resources->model, &resources->context->log);
    sequence_open(&text->sequence, &text->window);
    text->lists = list_create(&text->window);
    text->references =
        reference_list_create(resources->context, (struct sink){text, take_cited, NULL});
}

void text_destroy(struct text_reader *text)
{
    if (text->references) {
        reference_list_destroy(text->references);
        list_destroy(text->lists);
        sequence_close(&text->sequence);
        model_close(&text->resources.model);
    }
    window_free(&text->window);
    buffer_free(&text->unwrapper.text);
    buffer_free(&text->unmarked);
    buffer_free(&text->visible);
    buffer_free(&text->cells);
    free(text);
}

/* Gives the lines of a block to the reader of references; a page's own, for their DOIs alone. */
static void pass_block(struct text_reader *text, size_t index, struct span lines, bool is_own)
{
    const struct block *const block = window_block(&text->window, index);
    struct line line = {.text = SPAN(""),
                        .number = block->line - (block->opens_file ? 0 : block->layout.gap)};
    if (block->is_export || (block->shares_line && block->lines_size) ||
        (block->is_element && block->layout.is_item))
        reference_list_break(text->references);
    for (; line.number < block->line && !is_own; line.number++)
        reference_list_read(text->references, &line);
    line = (struct line){
        .number = block->line, .is_tail = block->is_tail, .continues = block->continues};
    for (; lines.size; line.number++) {
        line.text = span_split(&lines, SPAN("\n"));
        if (is_own)
            reference_list_skip(text->references, &line);
        else
            reference_list_read(text->references, &line);
    }
}

/* A line that was cut for a page which then came to nothing is made whole again. */
static void pass_blocks(struct text_reader *text, size_t end, const struct page_reader *page)
{
    while (text->passed < end) {
        const size_t first = text->passed;
        struct span lines = window_lines(&text->window, first);
        while (++text->passed < end) {
            const struct block *const next = window_block(&text->window, text->passed);
            if (!lines.size || !next->shares_line || (next->lines_size && !next->is_cut))
                break;
            lines.size += next->lines_size;
        }
        const struct stretch blocks = {first, text->passed};
        if (list_owns(text->lists, blocks)) {
            reference_list_break(text->references);
            list_give(text->lists, blocks, text->sink);
        } else {
            pass_block(text, first, lines, page && page_owns(page, first));
        }
    }
}

/* Passes blocks that are no page's. Those up to `seen` show where the last entry of a list ends. */
static void pass_others(struct text_reader *text, size_t end, size_t seen)
{
    while (text->passed < end)
        pass_blocks(text, list_find(text->lists, (struct stretch){text->passed, end}, seen), NULL);
}

/* A list may have been parted into pages, and so its start waits for the rest. So does a line that
 * was cut at `end`. */
static void pass_unless_listed(struct text_reader *text, size_t end)
{
    if (window_block(&text->window, end)->is_cut)
        while (end > text->passed && window_block(&text->window, end)->shares_line)
            end--;
    if (end > text->passed && (end - text->passed > LEAD_BLOCKS ||
                               !list_may_open(text->lists, (struct stretch){text->passed, end})))
        pass_others(text, end, text->window.end);
}

static void restart_count(struct text_reader *text)
{
    text->counted = text->passed;
    text->entries = text->others = text->exports = 0;
}

static size_t first_aside_line(const struct window *window, struct stretch blocks)
{
    for (size_t i = blocks.first; i < blocks.end; i++)
        if (window_block(window, i)->aside)
            return window_block(window, i)->line;
    return SIZE_MAX;
}

/* The page's own sighting comes last, so that it finds all those that may be of its work. */
static void finish_page(struct text_reader *text, struct finished_page page)
{
    if (page.work && list_includes(text->lists, text->passed, page.blocks, page.work, page.score))
        page.work = NULL;
    if (!page.work) {
        pass_unless_listed(text, page.blocks.end);
        return;
    }
    pass_others(text, page.blocks.first, page.blocks.first);
    list_end(text->lists);
    reference_list_break(text->references);
    page.work->line = window_block(&text->window, text->passed)->line;
    text->own = page.work;
    text->aside_line = first_aside_line(&text->window, page.blocks);
    pass_blocks(text, page.blocks.end, page.reader);
    reference_list_end(text->references);
    text->own = NULL;
    page_give_related(page.reader, text->sink);
    if (text->is_in_document)
        text->early = page.work;
    else
        sink_take(text->sink, page.work);
}

/* `is_final` says that what follows is surely not the same page. */
static void close_page(struct text_reader *text, const struct outline *page, bool is_final)
{
    if (page->blocks.end > page->blocks.first && !text->early)
        finish_page(text, sequence_add(&text->sequence, page));
    if (is_final) {
        const struct finished_page last = sequence_finish(&text->sequence, text->stated);
        text->stated = last.work ? NULL : text->stated;
        finish_page(text, last);
        pass_unless_listed(text, page->blocks.end);
    }
    restart_count(text);
}

static void hold(struct text_reader *text, struct span title)
{
    sink_hold(text->sink, window_block(&text->window, text->passed)->line, title);
    text->is_holding = true;
}

/* A page without a title is known only when it has closed. */
static void hold_for(struct text_reader *text, const struct outline *closed)
{
    if (!text->is_holding && closed->blocks.end > closed->blocks.first)
        hold(text, SPAN(""));
}

static void release(struct text_reader *text)
{
    if (text->is_holding)
        sink_release(text->sink);
    text->is_holding = false;
}

static void read_pages(struct text_reader *text, bool at_end)
{
    for (struct outline closed; zones_advance(&text->zones, text->passed, at_end, &closed);) {
        const struct anchor anchor = text->zones.page.main;
        const bool is_final = text->zones.page.boundary_score >= SURE_BOUNDARY;
        hold_for(text, &closed);
        close_page(text, &closed, is_final);
        const size_t first = is_final ? closed.blocks.end : text->sequence.waiting.blocks.first;
        window_drop(&text->window, first < text->passed ? first : text->passed);
        hold(text, is_final && anchor.score > 0 ? anchor_text(&text->window, anchor) : SPAN(""));
    }
}

/* Ends the open page here, and leaves nothing waiting. */
static void flush(struct text_reader *text)
{
    struct outline closed;
    read_pages(text, true);
    zones_close(&text->zones, text->passed, &closed);
    hold_for(text, &closed);
    close_page(text, &closed, true);
    pass_others(text, closed.blocks.end, closed.blocks.end);
    window_drop(&text->window, text->passed);
    if (text->is_in_document)
        zones_open_document(&text->zones);
    else
        release(text);
}

/* What follows the limit of a long page is its body, which is no loss, unless it is more names. */
static void report_cut_names(struct text_reader *text)
{
    const struct block *const last = window_block(&text->window, text->window.end - 1);
    if (text->zones.is_open && last->role == ROLE_AUTHORS && !last->aside &&
        (last->layout.depth > 1 || last->layout.separator == SEPARATOR_KEY))
        log_damage(&text->resources.context->log, last->line,
                   "authors cut at a page's limit of %d paragraphs or %d MB", PAGE_MAX_BLOCKS,
                   PAGE_MAX_BYTES >> 20);
}

static void count_waiting(struct text_reader *text)
{
    for (; text->counted < text->zones.judged; text->counted++) {
        const struct block *const block = window_block(&text->window, text->counted);
        const bool is_entry = block->cues & (CUE_BIT(ENTRY) | CUE_BIT(DOI)) || block->is_export;
        text->entries += is_entry;
        text->others += !is_entry || block->cues & (CUE_BIT(SOURCE) | CUE_BIT(ROW));
    }
}

/* Outside a page, text waits only while it may lead in to one. */
static void pass_outside(struct text_reader *text)
{
    struct window *const window = &text->window;
    if ((!text->others || text->entries >= LIST_ENTRIES) &&
        !list_may_open(text->lists, (struct stretch){text->passed, text->zones.judged})) {
        pass_blocks(text, text->zones.judged, NULL);
        restart_count(text);
    }
    if (text->passed == window->end && text->is_holding) {
        reference_list_break(text->references);
        release(text);
    }
    const bool is_long =
        text->zones.judged - window->first > 2 * LEAD_BLOCKS || window->bytes.size > 3 * LEAD_BYTES;
    if (is_long && window_block(window, window->end - 1)->role != ROLE_AUTHORS) {
        const size_t lead = zones_lead(&text->zones);
        pass_others(text, lead, text->zones.judged);
        window_drop(window, lead);
    }
}

static void advance(struct text_reader *text)
{
    const struct window *const window = &text->window;
    read_pages(text, false);
    count_waiting(text);
    if (!text->zones.is_open)
        pass_outside(text);
    const size_t most_entries = text->zones.page.main.score > 0 || text->is_in_document
                                    ? PAGE_MAX_ENTRIES
                                    : DOUBTFUL_PAGE_MAX_ENTRIES;
    if (window->end - window->first >= PAGE_MAX_BLOCKS || window->bytes.size >= PAGE_MAX_BYTES) {
        report_cut_names(text);
        flush(text);
    } else if (text->entries > most_entries || text->exports > PAGE_MAX_EXPORTS) {
        flush(text);
    }
}

static void end_paragraph(struct text_reader *text)
{
    struct paragraph *const open = &text->unwrapper.open;
    if (!open->lines)
        return;
    window_add(&text->window, open, &(struct line){0});
    open->lines = 0;
    advance(text);
}

/* `visible` is the line without the widgets of a text browser, which only pages are spared. */
static void read_plain(struct text_reader *text, const struct line *line, struct span visible)
{
    struct paragraph next = paragraph_of_line(visible, &text->cells);
    const bool is_whole = !line->is_tail && !line->continues;
    if (text->unwrapper.open.lines && is_whole && unwrap_extend(&text->unwrapper, &next)) {
        window_add_line(&text->window, line->text);
        if (!text->unwrapper.open.last_width)
            end_paragraph(text);
        return;
    }
    end_paragraph(text);
    text->has_form_feed |= line->follows_form_feed;
    if (!next.text.size && !holds_doi(line->text)) {
        text->gap += text->gap < MAX_GAP;
        return;
    }
    next.text = next.text.size ? next.text : span_trim(line->text);
    next.line = line->number;
    next.gap = text->gap < line->number ? text->gap : line->number;
    next.follows_form_feed = text->has_form_feed;
    text->gap = 0;
    text->has_form_feed = false;
    window_add_line(&text->window, line->text);
    if (next.last_width && is_whole) {
        unwrap_open(&text->unwrapper, &next);
    } else {
        window_add(&text->window, &next, line);
        advance(text);
    }
}

void text_read(struct text_reader *text, const struct line *line)
{
    if (!text->references && !line->text.size)
        return;
    if (!text->references)
        load(text);
    if (!markup_may_be_in(line->text)) {
        read_plain(text, line, line->text);
        return;
    }
    struct line plain = *line;
    plain.text = without_markdown(line->text, &text->unmarked);
    read_plain(text, &plain, without_widgets(plain.text, &text->visible));
    text->unmarked.size = 0;
    buffer_trim(&text->unmarked, USUAL_LINE_BYTES);
}

void text_begin_document(struct text_reader *text)
{
    if (!text->references)
        load(text);
    text_end(text);
    text->is_in_document = true;
    zones_open_document(&text->zones);
}

void text_read_block(struct text_reader *text, struct span block, struct element element)
{
    const struct paragraph paragraph = {.text = block,
                                        .line = element.line,
                                        .lines = 1,
                                        .gap = element.follows_gap && element.line > 1,
                                        .is_element = true,
                                        .is_item = element.is_item,
                                        .is_heading = element.is_heading,
                                        .is_navigation = element.is_navigation};
    end_paragraph(text);
    if (!text->is_holding) {
        sink_hold(text->sink, element.line, SPAN(""));
        text->is_holding = true;
    }
    window_add_line(&text->window, block);
    window_add(&text->window, &paragraph, &(struct line){0});
    advance(text);
}

void text_end_document(struct text_reader *text, struct work *stated)
{
    struct outline closed;
    end_paragraph(text);
    zones_judge_document(&text->zones, stated ? work_get(stated, FIELD_TITLE) : SPAN(""));
    zones_close(&text->zones, text->passed, &closed);
    text->is_in_document = false;
    text->stated = stated;
    close_page(text, &closed, true);
    pass_others(text, closed.blocks.end, closed.blocks.end);
    reference_list_end(text->references);
    if (text->stated && text->early)
        work_merge(text->resources.context, text->stated, text->early);
    if (text->stated || text->early)
        sink_take(text->sink, text->stated ? text->stated : text->early);
    text->stated = text->early = NULL;
    text_end(text);
}

void text_break(struct text_reader *text)
{
    if (!text->references)
        return;
    end_paragraph(text);
    text->gap = 1;
    if (text->zones.is_open)
        return;
    if (text->zones.judged < text->window.end) {
        hold(text, SPAN(""));
        return;
    }
    pass_others(text, text->window.end, text->window.end);
    restart_count(text);
    reference_list_break(text->references);
}

/* A record among text may be the page's own export, and so a candidate for its title. */
static void take_sighting(void *stage, struct work *work)
{
    struct text_reader *const text = stage;
    const bool is_in_text = text->is_holding && !text->unwrapper.open.lines;
    if (is_in_text) {
        const struct span title = work_get(work, FIELD_TITLE);
        const uint64_t key = words_key(title);
        text->exports += key != text->last_export || !key;
        text->last_export = key;
        window_add_export(&text->window, title, work->type, work->line);
    }
    sink_take(text->sink, work);
    if (is_in_text)
        advance(text);
}

struct sink text_sink(struct text_reader *text)
{
    return (struct sink){text, take_sighting, NULL};
}

void text_end(struct text_reader *text)
{
    if (!text->references)
        return;
    end_paragraph(text);
    flush(text);
    reference_list_end(text->references);
    list_end(text->lists);
    text->unwrapper.margin = 0;
    text->has_form_feed = false;
    text->gap = 1;
}
