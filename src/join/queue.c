#include "join/queue.h"

#include "base/unicode.h"
#include "join/packed.h"
#include "join/same.h"
#include "work/merge.h"

#include <stdlib.h>

/* In a longer queue, the works that are not in use are packed. */
enum { MAX_UNPACKED = 32 };

/* A larger work's buffers are not kept for reuse. */
enum { LARGEST_SPARE_BYTES = 8 * 1024 };

enum { TITLE_END_BYTES = 20 };

struct unpacked {
    struct subject subject;
    struct work work;
};

/* One of `packed` and `unpacked` is NULL. */
struct queued {
    struct queued *previous;
    struct queued *next;
    size_t bytes; /* its share of the queue's; 0 unless it has waited for a page */
    struct packed_work *packed;
    struct unpacked *unpacked;
};

struct queue {
    struct context *context;
    struct sink sink;
    bool joins;
    bool page_is_open;
    struct queued *first;
    struct queued *last;
    size_t count;
    size_t bytes;
    struct unpacked *spares[MAX_UNPACKED];
    size_t spare_count;
    const char *page_file; /* of the last page */
    struct buffer page_doi;
    struct buffer scratch;
};

struct queue *queue_create(struct context *context, bool joins, struct sink sink)
{
    struct queue *const queue = allocate(sizeof *queue);
    *queue = (struct queue){.context = context, .sink = sink, .joins = joins};
    return queue;
}

static struct unpacked *take_spare(struct queue *queue)
{
    struct unpacked *const spare =
        queue->spare_count ? queue->spares[--queue->spare_count] : allocate(sizeof *spare);
    spare->subject.work = &spare->work;
    spare->subject.scratch = &queue->scratch;
    spare->subject.members = 0;
    return spare;
}

static void free_unpacked(struct unpacked *unpacked)
{
    work_free(&unpacked->work);
    free(unpacked);
}

static void recycle(struct queue *queue, struct queued *entry)
{
    if (queue->spare_count == MAX_UNPACKED || entry->bytes > LARGEST_SPARE_BYTES)
        free_unpacked(entry->unpacked);
    else
        queue->spares[queue->spare_count++] = entry->unpacked;
    entry->unpacked = NULL;
}

static void set_bytes(struct queue *queue, struct queued *entry, size_t bytes)
{
    queue->bytes += bytes - entry->bytes;
    entry->bytes = bytes;
}

/* The entry may be NULL. */
static void put_to_rest(struct queue *queue, struct queued *entry)
{
    if (queue->count <= MAX_UNPACKED || !entry || entry->packed)
        return;
    entry->packed = work_pack(&entry->unpacked->work);
    const size_t text_size = work_text_size(&entry->unpacked->work);
    recycle(queue, entry);
    set_bytes(queue, entry, sizeof *entry + sizeof *entry->packed + text_size);
}

static struct work *work_of(struct queue *queue, struct queued *entry)
{
    if (entry->packed) {
        entry->unpacked = take_spare(queue);
        work_unpack(entry->packed, &entry->unpacked->work);
        entry->packed = NULL;
    }
    return &entry->unpacked->work;
}

static struct subject *subject_of(struct queue *queue, struct queued *entry)
{
    work_of(queue, entry);
    return &entry->unpacked->subject;
}

/* The file, line or forms, without unpacking. */
#define SEEN(entry, member)                                                                        \
    ((entry)->packed ? (entry)->packed->member : (entry)->unpacked->work.member)

/* `previous` is NULL for the front. */
static void insert_after(struct queue *queue, struct queued *previous, struct queued *entry)
{
    struct queued **const from_front = previous ? &previous->next : &queue->first;
    entry->previous = previous;
    entry->next = *from_front;
    *(entry->next ? &entry->next->previous : &queue->last) = entry;
    *from_front = entry;
    queue->count++;
}

/* For an unpacked entry, as is the next. */
static void discard(struct queue *queue, struct queued *entry)
{
    *(entry == queue->first ? &queue->first : &entry->previous->next) = entry->next;
    *(entry == queue->last ? &queue->last : &entry->next->previous) = entry->previous;
    queue->count--;
    queue->bytes -= entry->bytes;
    recycle(queue, entry);
    free(entry);
}

static void weigh(struct queue *queue, struct queued *entry)
{
    const struct work *const work = &entry->unpacked->work;
    size_t bytes = sizeof *entry + sizeof *entry->unpacked + work->original.capacity;
    for (size_t i = 0; i < WORK_FIELDS; i++)
        bytes += work->values[i].capacity;
    set_bytes(queue, entry, bytes);
}

static void release_first(struct queue *queue)
{
    sink_take(queue->sink, work_of(queue, queue->first));
    discard(queue, queue->first);
}

static bool is_in_text(const struct queued *entry)
{
    return (SEEN(entry, forms) & (FORM_BIT(FORM_REFERENCE) | FORM_BIT(FORM_MENTION))) != 0;
}

/* The last work may yet be joined by the next sighting. Without joining, it still waits if it is
 * running text, as a page that opens later may have begun before it. */
static size_t count_unfinished(const struct queue *queue)
{
    return queue->joins || (queue->last && is_in_text(queue->last));
}

static void release_final(struct queue *queue)
{
    while (!queue->page_is_open && queue->count > count_unfinished(queue))
        release_first(queue);
    while (queue->count > 1 && (queue->count > QUEUE_MAX_WORKS || queue->bytes > QUEUE_MAX_BYTES))
        release_first(queue);
}

static void absorb(struct queue *queue, struct queued *entry, struct queued *later)
{
    const field_set changed =
        work_absorb(queue->context, work_of(queue, entry), work_of(queue, later));
    subject_note_changes(subject_of(queue, entry), changed);
    discard(queue, later);
}

static bool is_page(const struct queued *entry)
{
    return (SEEN(entry, forms) & FORM_BIT(FORM_PAGE)) != 0;
}

/* Stored rows were compared before they were written, when more was known of them. */
static bool were_kept_apart(const struct work *a, const struct work *b)
{
    return a->forms == FORM_BIT(FORM_ROW) && b->forms == FORM_BIT(FORM_ROW) &&
           !span_equals(buffer_span(&a->values[FIELD_ID]), buffer_span(&b->values[FIELD_ID]));
}

/* Returns the entry that now holds the work. */
static struct queued *join_to_previous(struct queue *queue, struct queued *entry)
{
    struct queued *const previous = entry->previous;
    if (!previous || were_kept_apart(work_of(queue, previous), work_of(queue, entry)) ||
        !is_same_work(subject_of(queue, previous), subject_of(queue, entry)))
        return entry;
    absorb(queue, previous, entry);
    return previous;
}

/* The last entry that was seen before a page that begins at `line`, or NULL. */
static struct queued *entry_before(const struct queue *queue, const char *file, size_t line)
{
    struct queued *entry = queue->last;
    while (entry && SEEN(entry, file) == file && SEEN(entry, line) >= line && !is_page(entry))
        entry = entry->previous;
    return entry;
}

/* Joins the page's own sightings among those that follow it. Returns whether there were any. */
static bool gather(struct queue *queue, struct queued *page)
{
    const size_t count = queue->count;
    for (struct queued *entry = page->next, *next; entry; entry = next) {
        next = entry->next;
        if (is_own_work(subject_of(queue, page), subject_of(queue, entry)))
            absorb(queue, page, entry);
        else
            put_to_rest(queue, entry);
    }
    return queue->count < count;
}

static struct queued *join_page(struct queue *queue, struct queued *page)
{
    if (gather(queue, page)) {
        /* What the first round added, such as the DOI, may show that further sightings belong. */
        gather(queue, page);
        /* The works that are left may have new neighbours. */
        for (struct queued *entry = page->next; entry && entry->next;) {
            entry = join_to_previous(queue, entry->next);
            put_to_rest(queue, entry->previous);
        }
    }
    return join_to_previous(queue, page);
}

/* With -e a page and its BibTeX are two rows, but TeX from the web must still not be written. */
static void drop_own_originals(struct queue *queue, struct queued *page)
{
    for (struct queued *entry = page->next; entry; entry = entry->next) {
        struct work *const work = work_of(queue, entry);
        if (work->original.size && is_own_work(subject_of(queue, page), subject_of(queue, entry)))
            work->original.size = 0;
        put_to_rest(queue, entry);
    }
}

/* A long page may have been ended early, and its tail prints its DOI under each figure. */
static bool repeats_page_doi(const struct queue *queue, const struct work *work)
{
    return work->forms == FORM_BIT(FORM_MENTION) && work->file == queue->page_file &&
           queue->page_doi.size &&
           span_equals(work_get(work, FIELD_DOI), buffer_span(&queue->page_doi));
}

void queue_add(struct queue *queue, struct work *work)
{
    struct queued *entry = reallocate(NULL, 1, sizeof *entry);
    *entry = (struct queued){.unpacked = take_spare(queue)};
    work_swap(&entry->unpacked->work, work);
    work = &entry->unpacked->work;
    /* The text of a page is read at its end, after any records in it. */
    const bool is_late = is_page(entry) || (queue->page_is_open && is_in_text(entry));
    const size_t line = work->line + !is_page(entry);
    insert_after(queue, is_late ? entry_before(queue, work->file, line) : queue->last, entry);
    if (queue->joins)
        entry = is_page(entry) ? join_page(queue, entry) : join_to_previous(queue, entry);
    else if (is_page(entry))
        drop_own_originals(queue, entry);
    if (queue->joins && entry->next)
        join_to_previous(queue, entry->next);
    work = work_of(queue, entry);
    if (queue->page_is_open) {
        weigh(queue, entry);
        put_to_rest(queue, entry->previous);
    }
    if (is_page(entry) && work_has(work, FIELD_DOI)) {
        queue->page_file = work->file;
        buffer_set(&queue->page_doi, work_get(work, FIELD_DOI));
    } else if (queue->joins && repeats_page_doi(queue, work)) {
        discard(queue, entry);
    }
    release_final(queue);
}

/* True if the entry is a page whose title holds neither end of this one. */
static bool is_other_page(struct queue *queue, struct queued *entry, struct span title)
{
    if (!is_page(entry) || !title.size || !work_has(work_of(queue, entry), FIELD_TITLE))
        return false;
    struct buffer *const keys = &queue->scratch;
    keys->size = 0;
    unicode_fold(keys, title);
    const size_t split = keys->size;
    unicode_fold(keys, work_get(work_of(queue, entry), FIELD_TITLE));
    const struct span next = span_head(buffer_span(keys), split),
                      held = span_from(buffer_span(keys), split);
    const size_t end = next.size > TITLE_END_BYTES ? next.size - TITLE_END_BYTES : 0;
    return span_find(held, span_head(next, TITLE_END_BYTES)) == NOT_FOUND &&
           span_find(held, span_from(next, end)) == NOT_FOUND && span_find(next, held) == NOT_FOUND;
}

void queue_hold(struct queue *queue, size_t first_line, struct span title)
{
    queue->page_is_open = first_line > 0;
    /* The work just before the page stays while it may be the same. */
    struct queued *const neighbour =
        first_line ? entry_before(queue, queue->context->log.file, first_line) : NULL;
    while (neighbour && queue->first != neighbour)
        release_first(queue);
    if (neighbour && is_other_page(queue, neighbour, title))
        release_first(queue);
    release_final(queue);
}

void queue_finish(struct queue *queue)
{
    while (queue->first)
        release_first(queue);
    while (queue->spare_count)
        free_unpacked(queue->spares[--queue->spare_count]);
    buffer_free(&queue->page_doi);
    buffer_free(&queue->scratch);
    free(queue);
}
