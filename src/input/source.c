#include "input/source.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum { BINARY_PROBE_BYTES = 4096 };

/* A fuzzer's inputs are small, but should cross the ends of reads too. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { READ_BYTES = 384 };
#else
enum { READ_BYTES = 64 * 1024 };
#endif

static bool is_utf8(const char *encoding)
{
    return !encoding || span_equals_caseless(span_of(encoding), SPAN("UTF-8")) ||
           span_equals_caseless(span_of(encoding), SPAN("UTF8"));
}

/* False if iconv does not know it. */
static bool use_encoding(struct byte_source *source, const char *encoding)
{
    converter_close(source->converter);
    source->converter = is_utf8(encoding) ? NULL : converter_open(encoding_meant_by(encoding));
    return source->converter || is_utf8(encoding);
}

bool source_init(struct byte_source *source, struct log *log, const char *undeclared)
{
    *source = (struct byte_source){.log = log, .undeclared = undeclared};
    if (!use_encoding(source, undeclared))
        return false;
    source->matcher = matcher_create(log);
    return true;
}

void source_free(struct byte_source *source)
{
    converter_close(source->converter);
    matcher_destroy(source->matcher);
    buffer_free(&source->raw);
}

void source_start(struct byte_source *source, int descriptor)
{
    source->descriptor = descriptor;
    source->place = BEFORE_FILE;
    source->raw.size = 0;
    source->archive = (struct archive){0};
}

/* As read(2), but it waits. */
static ssize_t read_once(int descriptor, struct buffer *into)
{
    for (;;) {
        const ssize_t size = read(descriptor, buffer_reserve(into, READ_BYTES), READ_BYTES);
        if (size >= 0) {
            into->size += (size_t)size;
            return size;
        }
        if (errno == EAGAIN) /* the parent left the pipe non-blocking */
            poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, -1);
        else if (errno != EINTR)
            return size;
    }
}

bool source_is_binary(struct byte_source *source)
{
    read_once(source->descriptor, &source->raw); /* source_read() meets any error again */
    const struct span bytes = span_head(buffer_span(&source->raw), BINARY_PROBE_BYTES);
    struct file_head head;
    head_read(&head, source->matcher, bytes, true);
    if (head.binary || head.encoding[0] || head.kind == HEAD_ARCHIVE || !holds(bytes, '\0'))
        return head.binary != NULL;
    if (!use_encoding(source, source->undeclared) || !source->converter)
        return true;
    struct buffer text = {0};
    converter_add(source->converter, &text, bytes, false);
    const bool has_nul = holds(buffer_span(&text), '\0');
    buffer_free(&text);
    return has_nul;
}

static bool continues_document(const struct byte_source *source, const struct file_head *head)
{
    if (head->encoding[0] || !source->head.end_tag[0])
        return false;
    if (source->place == AT_PAGE)
        return head->kind != HEAD_PAGE;
    return source->place == AFTER_DOCUMENT && head->kind == HEAD_FRAGMENT && !source->head.is_xml;
}

/* False if the head is not all there yet. As in HTML, an unknown name declares nothing. */
static bool read_head(struct byte_source *source, struct span bytes, bool are_last)
{
    struct file_head head;
    if (!head_read(&head, source->matcher, bytes, are_last))
        return false;
    source->head_left = head.size;
    source->archive.is_open |= head.kind == HEAD_ARCHIVE;
    if (source->place != BEFORE_FILE)
        head.binary = NULL;
    if (!continues_document(source, &head)) {
        if (source->place == AFTER_DOCUMENT)
            source->archive.page_left = 0;
        if (!head.encoding[0] || !use_encoding(source, head.encoding)) {
            head.encoding[0] = '\0';
            use_encoding(source, source->undeclared);
        }
        source->head = head;
    }
    source->place = IN_TEXT;
    return true;
}

static struct next_head find_next_head(const struct byte_source *source, struct span bytes)
{
    const size_t from = span_head(bytes, source->head_left).size;
    struct next_head next =
        head_find_next(&source->head, (char)(from ? bytes.data[from - 1] : source->previous),
                       span_from(bytes, from));
    next.offset += from;
    return next;
}

static size_t pass(struct byte_source *source, struct span bytes)
{
    source->head_left -= span_head(bytes, source->head_left).size;
    source->previous = (char)(bytes.size ? span_last(bytes) : source->previous);
    return bytes.size;
}

/* Up to the next head. Returns how many bytes were used. */
static size_t convert(struct byte_source *source, struct buffer *text, struct span bytes,
                      bool are_last)
{
    const struct next_head next = find_next_head(source, bytes);
    if (next.kind || !are_last)
        bytes.size = next.offset + (next.kind == AT_END_TAG ? strlen(source->head.end_tag) : 0);
    are_last |= next.kind != NO_HEAD;
    if (source->converter)
        bytes.size = converter_add(source->converter, text, bytes, are_last);
    else
        buffer_add(text, bytes);
    if (are_last && source->converter && converter_take_garbled(source->converter))
        log_damage(source->log, 1, "UTF-8 text was read as %s, %s",
                   source->head.encoding[0] ? source->head.encoding : source->undeclared,
                   source->head.encoding[0] ? "which it declares" : "as --encoding asks");
    if (next.kind)
        source->place = next.kind == AT_END_TAG ? AFTER_DOCUMENT : AT_PAGE;
    return pass(source, bytes);
}

/* Returns how many bytes were used; those that are left wait for more. */
static size_t read_documents(struct byte_source *source, struct buffer *text, struct span bytes,
                             bool are_last)
{
    struct span rest = bytes;
    do {
        /* The last line of a document need not wait for the next. */
        while (source->place == AFTER_DOCUMENT && is_one_of(span_at(rest, 0), "\r\n")) {
            buffer_add_byte(text, rest.data[0]);
            rest = span_from(rest, 1);
        }
        if ((source->place != IN_TEXT && !read_head(source, rest, are_last)) ||
            source->head.binary || (source->archive.is_open && !source->archive.page_left))
            break;
        rest = span_from(rest, convert(source, text, rest, are_last));
    } while (source->place != IN_TEXT);
    return bytes.size - rest.size;
}

static size_t read_archive(struct byte_source *source, struct buffer *text, struct span bytes,
                           bool are_last)
{
    struct archive *const archive = &source->archive;
    if (!archive->page_left) {
        source->place = BEFORE_FILE;
        return archive_skip(archive, source->matcher, bytes);
    }
    const size_t used = read_documents(source, text, span_head(bytes, archive->page_left),
                                       are_last || bytes.size >= archive->page_left);
    archive->page_left -= archive->page_left ? used : 0;
    if (!archive->page_left)
        buffer_add_byte(text, '\n');
    return used;
}

static void hand_on(struct byte_source *source, struct buffer *text, bool is_at_end)
{
    struct span rest = buffer_span(&source->raw);
    for (bool goes_on = true; goes_on;) {
        const bool was_in_archive = source->archive.is_open;
        const enum place place = source->place;
        const size_t used =
            (was_in_archive ? read_archive : read_documents)(source, text, rest, is_at_end);
        rest = span_from(rest, used);
        goes_on = used > 0 || source->archive.is_open != was_in_archive || source->place != place;
    }
    memmove(source->raw.data, rest.data, rest.size);
    source->raw.size = rest.size;
}

/* UTF-8 is read straight into the text, and is taken out again from where the next head stands. */
static ssize_t read_direct(struct byte_source *source, struct buffer *text)
{
    const size_t start = text->size;
    const ssize_t size = read_once(source->descriptor, text);
    const struct span bytes = span_from(buffer_span(text), start);
    const size_t kept = find_next_head(source, bytes).offset;
    buffer_add(&source->raw, span_from(bytes, kept));
    text->size = start + pass(source, span_head(bytes, kept));
    return size;
}

bool source_read(struct byte_source *source, struct buffer *text)
{
    const bool is_direct = source->place == IN_TEXT && !source->converter && !source->raw.size &&
                           !source->archive.is_open;
    const ssize_t size =
        is_direct ? read_direct(source, text) : read_once(source->descriptor, &source->raw);
    if (size < 0)
        log_unreadable(source->log, errno);
    if (!is_direct || source->raw.size)
        hand_on(source, text, size <= 0);
    else if (size > 0 && !source->head.end_tag[0]) /* only the first read needed the room */
        buffer_trim(&source->raw, BINARY_PROBE_BYTES);
    if (source->place == IN_TEXT && source->head.binary) {
        log_damage(source->log, 1, "%s", source->head.binary);
        source->log->has_unread_file = true;
        return false;
    }
    if (size <= 0 && source->archive.is_open)
        log_damage(source->log, source->log->line + 1, "the web archive is cut off");
    return size > 0;
}
