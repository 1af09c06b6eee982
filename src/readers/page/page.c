#include "readers/page/page.h"

#include "readers/page/reading.h"
#include "words/lexical.h"

#include <stdlib.h>

enum { MAX_RELATED_TITLE_BYTES = 600 };

struct page_reader *page_create(const struct window *window)
{
    struct page_reader *const page = allocate(sizeof *page);
    page->window = window;
    page->resources = window->resources;
    page->context = window->resources->context;
    page->parser = reference_parser_create(page->context);
    return page;
}

void page_destroy(struct page_reader *page)
{
    reference_parser_destroy(page->parser);
    for (size_t i = 0; i < MAX_PARSED; i++)
        work_free(&page->parsed[i]);
    work_free(&page->work);
    work_free(&page->part);
    buffer_free(&page->names);
    buffer_free(&page->values);
    buffer_free(&page->scratch);
    free(page->positions);
    free(page->authors);
    free(page);
}

/* The head of a page, its rows and its DOI are no references, however much they look like one. */
static void mark_own_blocks(struct page_reader *page)
{
    const struct position *const title = page_position(page, page->title.first);
    for (size_t i = page->blocks.first; i < page->blocks.end; i++) {
        const struct block *const block = page_block(page, i);
        struct position *const position = page_position(page, i);
        const bool is_in_head = position->prose == title->prose &&
                                position->entries == title->entries &&
                                !(block->cues & CUE_BIT(ENTRY));
        position->is_own |=
            !position->from_doi ||
            (!is_aside(page, i) &&
             (is_in_head || block->cues & (CUE_BIT(ROW) | CUE_BIT(STANDARD_NUMBER))));
    }
    for (enum decision decision = DECISION_DOI; decision < DECISION_TYPE; decision++)
        if (page->chosen[decision] != NOT_FOUND)
            page_position(page, page->chosen[decision])->is_own = true;
    /* An entry is another work's, unless it has the page's title, DOI or a label. */
    for (size_t i = page->blocks.first; i < page->blocks.end; i++) {
        struct position *const position = page_position(page, i);
        const bool is_sure =
            page->title_size && (position->title_at != NO_TITLE || !position->from_doi ||
                                 block_is_value(page_block(page, i), ROLE_BIT(CITATION)));
        position->is_own &=
            !is_foreign(page, i) && (is_sure || !(page_block(page, i)->cues & CUE_BIT(ENTRY)));
    }
}

/* A table of metadata has a last column for the language, which may have been run into the values.
 * A date or a sentence shows it: `dc.date.issued2019en`. */
static struct span glued_language(const struct window *window, struct stretch blocks)
{
    for (size_t i = blocks.first; i < blocks.end; i++) {
        const struct block *const block = window_block(window, i);
        if (block->layout.separator != SEPARATOR_KEY ||
            !role_in(block->role, ROLE_BIT(DATE) | ROLE_BIT(ABSTRACT)))
            continue;
        const struct span row = window_text(window, i),
                          value = span_strip(row, "", "abcdefghijklmnopqrstuvwxyz");
        const struct span code = span_from(row, value.size);
        if ((code.size == 2 || code.size == 3) && !ends_in_address(row) &&
            (span_last(value) == '.' || is_year_number(tail_of(value, YEAR_SIZE))))
            return code;
    }
    return SPAN("");
}

void page_read(struct page_reader *page, const struct outline *outline, struct work *stated)
{
    page->outline = outline;
    page->blocks = outline->blocks;
    page->summary = outline->whole;
    page->language = glued_language(page->window, page->blocks);
    for (size_t i = 0; i < DECISIONS; i++) {
        page->confidence[i] = 0;
        page->chosen[i] = NOT_FOUND;
    }
    if (stated)
        work_swap(&page->work, stated);
    else
        work_begin(page->context, &page->work, FORM_PAGE,
                   page_block(page, page->blocks.first)->line);

    choose_title(page);
    find_positions(page);
    choose_identifier(page);
    find_sources(page);
    count_type_votes(page);
    choose_authors(page);
    choose_numbers(page);
    choose_outlet(page);
    read_rows(page);
    choose_type(page);
    read_abstract(page);
    mark_own_blocks(page);
}

bool page_owns(const struct page_reader *page, size_t index)
{
    return page_position(page, index)->is_own;
}

/* A title, `by: Lind, Ada` and `Published: (1998)`. */
static bool opens_related(const struct page_reader *page, size_t index)
{
    const struct block *const title = page_block(page, index);
    return is_aside(page, index) && !title->label && title->size <= MAX_RELATED_TITLE_BYTES &&
           block_is_value(page_block(page, index + 1), ROLE_BIT(AUTHORS)) &&
           block_is_value(page_block(page, index + 2), ROLE_BIT(IMPRINT)) &&
           span_at(page_value(page, index + 2), 0) == '(';
}

void page_give_related(struct page_reader *page, struct sink sink)
{
    struct work *const work = &page->part;
    for (size_t i = page->title.end; i < page->blocks.end; i++) {
        if (!opens_related(page, i))
            continue;
        const struct span title = page_text(page, i), date = page_value(page, i + 2);
        work_begin(page->context, work, FORM_REFERENCE, page_block(page, i)->line);
        work_offer(page->context, work, FIELD_TITLE,
                   span_strip(span_head(title, span_find(title, SPAN(" / "))), "", " :/"),
                   RANK_REFERENCE);
        work_offer(page->context, work, FIELD_AUTHORS, page_value(page, i + 1), RANK_REFERENCE);
        if (work_offer(page->context, work, FIELD_YEAR,
                       span_head(span_from(date, find_year(date)), YEAR_SIZE), RANK_REFERENCE))
            sink_take(sink, work);
    }
}
