#include "input/input.h"

#include "base/chunk.h"
#include "base/unicode.h"
#include "input/source.h"

#include <stdlib.h>

/* Line ends stand after the text, so the search for one needs no other bound. */
enum { STRIDE_BYTES = 4 * CHUNK_BYTES, SENTINEL_BYTES = STRIDE_BYTES + 1 };

enum syntax { SYNTAX_OTHER, SYNTAX_JSON, SYNTAX_XML, SYNTAX_HTML };

/* Their readers take a line in any pieces, so these need not be large. */
enum { SMALL_PIECE_BYTES = 64 * 1024 };

enum { USUAL_BYTES = 80 * 1024 }; /* one read, after what is left of a line */

struct input {
    struct log *log;
    struct byte_source source;
    struct buffer text;
    struct buffer scrubbed;

    struct cursor {
        size_t start;    /* of the line in hand */
        size_t searched; /* it has no line end before here */
        bool is_dirty;   /* and needs scrubbing */
        size_t at_sign;  /* there is none from the line's start up to here */
        size_t percent;
        bool has_tab;
        bool is_tail;
        enum syntax syntax; /* of the line whose tail this is */
        bool after_cr;      /* an LF that is read next belongs to the last line */
        bool ended;
        size_t lines;
        unsigned reported; /* SCRUBBED_ bits */
    } at;
};

struct input *input_create(struct log *log, const char *encoding)
{
    struct byte_source source;
    if (!source_init(&source, log, encoding))
        return NULL;
    struct input *const input = allocate(sizeof *input);
    *input = (struct input){.log = log, .source = source};
    return input;
}

void input_destroy(struct input *input)
{
    source_free(&input->source);
    buffer_free(&input->text);
    buffer_free(&input->scrubbed);
    free(input);
}

static void place_sentinel(struct buffer *text)
{
    memset(buffer_reserve(text, SENTINEL_BYTES), '\n', SENTINEL_BYTES);
}

void input_start(struct input *input, int descriptor)
{
    source_start(&input->source, descriptor);
    input->at = (struct cursor){0};
    input->text.size = 0;
    place_sentinel(&input->text);
}

bool input_is_binary(struct input *input)
{
    return source_is_binary(&input->source);
}

bool input_fill(struct input *input)
{
    struct cursor *const at = &input->at;
    if (at->ended)
        return false;
    if (at->start) {
        input->text.size -= at->start;
        memmove(input->text.data, input->text.data + at->start, input->text.size);
        at->searched -= at->start;
        at->start = at->at_sign = at->percent = 0;
        buffer_trim(&input->text, USUAL_BYTES);
    }
    at->ended = !source_read(&input->source, &input->text);
    if (at->after_cr && input->text.size) {
        at->after_cr = false;
        at->searched = at->start = input->text.data[0] == '\n';
    }
    place_sentinel(&input->text);
    return true;
}

/* Bits for the controls and non-ASCII bytes of one stride, which is as long as most lines. */
static uint64_t unprintable_in(const char *data)
{
    uint64_t printable = 0;
    for (size_t at = 0; at < STRIDE_BYTES; at += CHUNK_BYTES)
        printable |= (uint64_t)chunk_within(chunk_load(data + at), ' ', '~') << at;
    return ~printable;
}

/* Finds the line's end and checks its characters in one pass. */
static size_t find_line_end(struct input *input)
{
    const char *const data = input->text.data;
    for (size_t at = input->at.searched;;) {
        uint64_t marks = unprintable_in(data + at);
        for (; marks && data[at + bits_first(marks)] == '\t'; marks &= marks - 1)
            input->at.has_tab = true;
        if (!marks) {
            at += STRIDE_BYTES;
            continue;
        }
        at += bits_first(marks);
        if (data[at] == '\n' || data[at] == '\r')
            return at;
        const struct span rest = {data + at, input->text.size - at};
        const size_t plain = input->at.is_dirty ? 1 : unicode_count_plain(rest);
        input->at.is_dirty |= !plain;
        at += plain ? plain : 1;
    }
}

/* Whether the line in hand, which stops at `end`, is without a rare byte. One search serves all the
 * lines up to the `next` one. */
static inline bool lacks(const struct input *input, size_t end, char byte, size_t *next)
{
    if (*next >= end)
        return true;
    /* buffer_span() would poison the sentinel. */
    *next =
        span_find_from((struct span){input->text.data, input->text.size}, input->at.start, byte);
    return *next >= end;
}

/* Where to cut a long line: before a blank if there is one, else after punctuation that no DOI
 * ends in, else between characters. */
static size_t piece_size(const char *line, size_t most)
{
    const size_t least = most / 2;
    for (size_t at = most; at > least; at--)
        if (is_blank(line[at]) && !is_blank(line[at - 1]))
            return at;
    for (size_t at = most; at > least; at--)
        if (is_one_of(line[at - 1], ",;}|\""))
            return at;
    size_t at = most;
    while (at > most - 3 && is_continuation(line[at]))
        at--;
    return at;
}

static enum syntax syntax_of(const struct input *input, struct span line)
{
    const struct file_head *const head = &input->source.head;
    line = after_blanks(line, 0);
    if (span_at(line, 0) == '<')
        return head->is_xml ? SYNTAX_XML : SYNTAX_HTML;
    line = after_blanks(line, span_at(line, 0) == '[');
    if (span_at(line, 0) == '{' && span_at(after_blanks(line, 1), 0) == '"')
        return SYNTAX_JSON;
    return head->end_tag[0] && !head->is_xml ? SYNTAX_HTML : SYNTAX_OTHER;
}

/* JSON and XML often come as one line, and their readers take it in any pieces, so a slow pipe's
 * records need not wait for its end. The cut is after the last `},`, or in the last `><`, beyond
 * the bytes that were `seen` before; 0 if there is none. */
static size_t early_piece_size(enum syntax syntax, struct span line, size_t seen)
{
    const struct span mark = syntax == SYNTAX_JSON ? SPAN("},") : SPAN("><");
    for (size_t end = line.size; (syntax == SYNTAX_JSON || syntax == SYNTAX_XML) && end > seen;
         end--)
        if (span_ends(span_head(line, end), mark))
            return syntax == SYNTAX_JSON ? end : end - 1;
    return 0;
}

static void report_damage(struct input *input, unsigned damage)
{
    struct log *const log = input->log;
    const unsigned fresh = damage & ~input->at.reported;
    const struct byte_source *const source = &input->source;
    if (fresh & SCRUBBED_BAD_UTF8 && source->head.encoding[0])
        log_damage(log, log->line, "bytes that are not %s, the declared encoding",
                   source->head.encoding);
    else if (fresh & SCRUBBED_BAD_UTF8 && source->undeclared)
        log_damage(log, log->line, "bytes that are not %s; check --encoding", source->undeclared);
    else if (fresh & SCRUBBED_BAD_UTF8)
        log_damage(log, log->line,
                   "bytes that are not UTF-8; try --encoding=WINDOWS-1252 or --encoding=UTF-16");
    else if (fresh & SCRUBBED_NUL && !input->at.reported)
        log_damage(log, log->line, "NUL bytes: binary data, or text that needs --encoding=UTF-16");
    input->at.reported |= damage;
}

static struct span scrub(struct input *input, struct span text)
{
    struct buffer *const scrubbed = &input->scrubbed;
    scrubbed->size = 0;
    buffer_reserve(scrubbed, text.size);
    report_damage(input, unicode_scrub(scrubbed, text));
    if (text.size <= SMALL_PIECE_BYTES || scrubbed->size > text.size)
        return buffer_span(scrubbed);
    /* The readers make copies of their own, so a long line is not kept twice here. */
    text.size = scrubbed->size;
    memcpy((char *)text.data, scrubbed->data, text.size);
    buffer_free(scrubbed);
    return text;
}

/* In a buffer of its own, a read past the line's end shows. */
static struct span set_apart(struct input *input, struct span text)
{
    if (text.data == input->scrubbed.data)
        input->scrubbed.size = text.size;
    else
        buffer_set(&input->scrubbed, text);
    return buffer_span(&input->scrubbed);
}

/* The size past which the line in hand goes in pieces. */
static size_t most_bytes(struct input *input, struct span text)
{
    struct cursor *const at = &input->at;
    at->syntax = at->is_tail ? at->syntax : syntax_of(input, text);
    return at->syntax == SYNTAX_OTHER ? LINE_PIECE_BYTES : SMALL_PIECE_BYTES;
}

/* The first piece of a line that is very long, or has not all arrived. Empty if it is to wait. */
static struct span take_piece(struct input *input, struct span text, size_t seen)
{
    const size_t most = most_bytes(input, text);
    text.size = text.size > most ? piece_size(text.data, most)
                                 : early_piece_size(input->at.syntax, text, seen);
    input->at.start += text.size;
    return text;
}

bool input_next(struct input *input, struct line *line)
{
    struct cursor *const at = &input->at;
    const char *const data = input->text.data;
    const size_t start = at->start, searched = at->searched, size = input->text.size;
    if (start >= size)
        return false;
    const size_t end = find_line_end(input);
    const bool is_dirty = at->is_dirty;
    struct span text = {data + start, end - start};
    line->lacks_tab = !at->has_tab;
    line->lacks_at_sign = lacks(input, end, '@', &at->at_sign);
    line->lacks_percent = lacks(input, end, '%', &at->percent);
    line->continues = (text.size > SMALL_PIECE_BYTES && text.size > most_bytes(input, text)) ||
                      (end == size && !at->ended);
    if (line->continues) {
        at->searched = end;
        line->following = 0;
        if (!(text = take_piece(input, text, searched - start)).size)
            return false;
    } else {
        size_t next = end + (end < size);
        if (data[end] == '\r') {
            at->after_cr = next == size;
            next += next < size && data[next] == '\n';
        }
        at->searched = at->start = next;
        at->is_dirty = at->has_tab = false;
        line->following = bytes_load(data + next);
    }
    line->is_tail = at->is_tail;
    line->number = input->log->line = at->lines += !at->is_tail;
    at->is_tail = line->continues;

    line->follows_form_feed = is_dirty && data[start] == '\f';
    if (is_dirty)
        text = scrub(input, text);
    while (text.size && text.data[text.size - 1] == ' ' && !line->continues)
        text.size--;
    line->text = WITH_ADDRESS_SANITIZER ? set_apart(input, text) : text;
    return true;
}
