#include "readers/text/window.h"

#include "words/lexical.h"

#include <stdlib.h>

enum {
    USUAL_BYTES = 128 * 1024,
    USUAL_BLOCKS = 1024,
    FIRST_CAPACITY = 64,
    SOUGHT_BYTES = 16,
    MAX_EXPORT_TITLE_BYTES = 500
};

void window_free(struct window *window)
{
    free(window->blocks);
    buffer_free(&window->bytes);
}

struct span window_lines(const struct window *window, size_t index)
{
    const struct block *const block = window_block(window, index);
    return span_slice(buffer_span(&window->bytes), block->lines_offset,
                      block->lines_offset + block->lines_size);
}

void window_add_line(struct window *window, struct span line)
{
    buffer_add(&window->bytes, line);
    buffer_add_byte(&window->bytes, '\n');
}

static struct block *new_block(struct window *window)
{
    const size_t count = window->end++ - window->first;
    if (count == window->capacity) {
        window->capacity = count ? count + count / 2 : FIRST_CAPACITY;
        window->blocks = reallocate(window->blocks, window->capacity, sizeof *window->blocks);
    }
    return &window->blocks[count];
}

static size_t read_block(const struct window *window, size_t index, size_t size)
{
    struct block *const block = &window->blocks[index - window->first];
    return block_read(window->resources, (struct span){window->bytes.data + block->offset, size},
                      block->opens_file ? &window->none : window_block(window, index - 1), block);
}

/* Returns the offset of the text, which as a rule is the end of its line and needs no copy. */
static size_t keep_text(struct window *window, struct span text)
{
    const struct span lines = span_from(buffer_span(&window->bytes), window->lines_start);
    if (span_ends(span_head(lines, lines.size - 1), text))
        return window->bytes.size - 1 - text.size;
    buffer_add(&window->bytes, text);
    return window->bytes.size - text.size;
}

void window_add(struct window *window, const struct paragraph *paragraph, const struct line *last)
{
    struct block block = {.line = paragraph->line,
                          .lines_offset = (uint32_t)window->lines_start,
                          .lines_size = (uint32_t)(window->bytes.size - window->lines_start),
                          .first_line_end = (uint32_t)paragraph->first_line_end,
                          .last_line_start = (uint32_t)paragraph->last_line_start,
                          .is_tail = last->is_tail,
                          .continues = last->continues,
                          .is_element = paragraph->is_element,
                          .cues = paragraph->follows_form_feed ? CUE_BIT(FORM_FEED) : 0,
                          .layout = {.gap = capped(paragraph->gap),
                                     .indent = capped(paragraph->indent),
                                     .is_item = paragraph->is_item,
                                     .lines = capped(paragraph->lines),
                                     .is_heading = paragraph->is_heading,
                                     .is_navigation = paragraph->is_navigation}};
    block.offset = (uint32_t)keep_text(window, paragraph->text);
    window->lines_start = window->bytes.size;
    for (size_t rest = paragraph->text.size;;) {
        *new_block(window) = block;
        const size_t used = read_block(window, window->end - 1, rest);
        if (block.shares_line &&
            opens_entry(window->resources, window_text(window, window->end - 1)) &&
            !window_block(window, window->end - 1)->label)
            window_split(window, (struct place){window->end - 1, 0});
        if (!(rest -= used))
            return;
        block = (struct block){.line = block.line,
                               .offset = (uint32_t)(block.offset + used),
                               .lines_offset = block.lines_offset,
                               .shares_line = true,
                               .layout = {.lines = 1, .is_glued = true}};
    }
}

void window_add_export(struct window *window, struct span title, enum work_type type, size_t line)
{
    title = head_of(title, MAX_EXPORT_TITLE_BYTES);
    *new_block(window) = (struct block){.line = line,
                                        .offset = (uint32_t)window->bytes.size,
                                        .size = (uint32_t)title.size,
                                        .lines_offset = (uint32_t)window->bytes.size,
                                        .cues = CUE_BIT(CITATION),
                                        .is_export = true,
                                        .export_type = (uint8_t)type};
    buffer_add(&window->bytes, title);
    window->lines_start = window->bytes.size;
}

/* Moves the end of the lines that a glued block shares, from where its text starts, to it. */
static void split_lines(struct window *window, size_t index)
{
    size_t owner = index - 1;
    while (owner > window->first && !window_block(window, owner)->lines_size)
        owner--;
    struct block *const before = &window->blocks[owner - window->first],
                        *const block = &window->blocks[index - window->first];
    const struct span lines = window_lines(window, owner),
                      sought = span_head(window_text(window, index), SOUGHT_BYTES);
    size_t at = block->offset - before->lines_offset; /* unless the text is a copy */
    for (at = at < lines.size ? at : lines.size; at && !span_starts(span_from(lines, at), sought);)
        at--;
    if (!at)
        return;
    block->lines_offset = (uint32_t)(before->lines_offset + at);
    block->lines_size = (uint32_t)(lines.size - at);
    block->line = before->line + count_within(span_head(lines, at), '\n', '\n');
    before->lines_size = (uint32_t)at;
}

/* A part of a block is read like a block, but no label parts it further. */
static void read_again(struct window *window, size_t index, struct block whole, size_t size)
{
    struct block *const block = &window->blocks[index - window->first];
    *block =
        (struct block){.line = whole.line,
                       .offset = whole.offset,
                       .lines_offset = whole.lines_offset,
                       .lines_size = whole.lines_size,
                       .first_line_end = whole.first_line_end < size ? whole.first_line_end : 0,
                       .last_line_start = whole.last_line_start < size ? whole.last_line_start : 0,
                       .is_tail = whole.is_tail,
                       .continues = whole.continues,
                       .shares_line = whole.shares_line,
                       .opens_file = whole.opens_file,
                       .opening = whole.opening,
                       .cues = whole.cues & CUE_BIT(FORM_FEED),
                       .layout = whole.layout};
    block->layout.separator = block->layout.depth = 0;
    read_block(window, index, size);
    block->size = (uint32_t)size;
}

bool window_split(struct window *window, struct place place)
{
    const struct block whole = *window_block(window, place.block);
    if (place.offset) {
        new_block(window);
        struct block *const block = &window->blocks[place.block - window->first];
        memmove(block + 1, block, (window->end - 1 - place.block) * sizeof *block);
        read_again(window, place.block, whole, place.offset);
        block->continues = false;
        read_again(window, ++place.block,
                   (struct block){.line = whole.line,
                                  .offset = (uint32_t)(whole.offset + place.offset),
                                  .lines_offset = whole.lines_offset,
                                  .continues = whole.continues,
                                  .shares_line = true,
                                  .layout = {.lines = 1, .is_glued = true}},
                   whole.size - place.offset);
    }
    if (window_block(window, place.block)->shares_line && place.block > window->first)
        split_lines(window, place.block);
    return place.offset > 0;
}

/* True if the block has, or should have, something from those above it. */
static bool leans_on_above(const struct window *window, size_t index)
{
    const struct block *const block = window_block(window, index);
    const struct block *const above = window_block(window, index - 1);
    return !block->is_export && (block->aside > 1 || block->layout.separator == SEPARATOR_LINE ||
                                 above->aside || (above->label && !block->label));
}

size_t window_open_file(struct window *window, struct place place, int score)
{
    const size_t first = place.block + window_split(window, place);
    struct block *const block = &window->blocks[first - window->first];
    block->opens_file = true;
    block->cues &= ~CUE_BIT(FORM_FEED); /* that was the last file's */
    block->opening = scored(score);
    block->layout.is_glued = false;
    block->layout.gap = 1;
    for (size_t i = first; i < window->end && (i == first || leans_on_above(window, i)); i++)
        read_again(window, i, *window_block(window, i), window_block(window, i)->size);
    return first;
}

void window_mark_cut(struct window *window, size_t index)
{
    struct block *const block = &window->blocks[index - window->first];
    block->is_cut = block->shares_line && !(block->cues & CUE_BIT(ENTRY));
}

void window_drop_first_seam(struct window *window, size_t index)
{
    uint32_t *const seams = window->blocks[index - window->first].seams;
    memmove(seams, seams + 1, (BLOCK_SEAMS - 1) * sizeof *seams);
    seams[BLOCK_SEAMS - 1] = 0;
}

void window_note_cut(struct window *window, struct place place, int score)
{
    struct block *const block = &window->blocks[place.block - window->first];
    block->cut_at = (uint32_t)place.offset;
    block->cut = scored(score);
}

static size_t start_of(const struct window *window, size_t index)
{
    return index < window->end ? window_block(window, index)->lines_offset : window->lines_start;
}

size_t window_size_from(const struct window *window, size_t first)
{
    return window->bytes.size - start_of(window, first);
}

/* After a very long page, or the peaks of all stages would add up. */
static void give_back_room(struct window *window)
{
    buffer_trim(&window->bytes, USUAL_BYTES);
    if (window->capacity > 2 * USUAL_BLOCKS && window->end - window->first < USUAL_BLOCKS / 2)
        window->blocks =
            reallocate(window->blocks, window->capacity = USUAL_BLOCKS, sizeof *window->blocks);
}

void window_drop(struct window *window, size_t first)
{
    if (first <= window->first)
        return;
    size_t start = start_of(window, first);
    for (size_t i = first; i < window->end && window_block(window, i)->shares_line; i++)
        start = start_of(window, i) < start ? start_of(window, i) : start;
    const size_t count = window->end - first;
    memmove(window->blocks, window->blocks + (first - window->first),
            count * sizeof *window->blocks);
    if (start)
        memmove(window->bytes.data, window->bytes.data + start, window->bytes.size - start);
    window->bytes.size -= start;
    window->lines_start -= start;
    window->first = first;
    for (size_t i = 0; i < count; i++) {
        window->blocks[i].offset -= (uint32_t)start;
        window->blocks[i].lines_offset -= (uint32_t)start;
    }
    give_back_room(window);
}
