#include "join/packed.h"

#include <stdlib.h>

static struct buffer *text_of(struct work *work, size_t i)
{
    return i < WORK_FIELDS ? &work->values[i] : i == WORK_FIELDS ? &work->original : &work->files;
}

size_t work_text_size(struct work *work)
{
    size_t total = 0;
    for (size_t i = 0; i < PACKED_TEXTS; i++)
        total += text_of(work, i)->size;
    return total;
}

struct packed_work *work_pack(struct work *work)
{
    struct packed_work *const packed = reallocate(NULL, 1, sizeof *packed + work_text_size(work));
    *packed = (struct packed_work){.file = work->file,
                                   .line = work->line,
                                   .count = work->count,
                                   .maybe = work->maybe,
                                   .forms = work->forms,
                                   .cut_short = work->cut_short,
                                   .overflowed = work->overflowed,
                                   .type = work->type};
    memcpy(packed->ranks, work->ranks, sizeof packed->ranks);
    char *text = packed->text;
    for (size_t i = 0; i < PACKED_TEXTS; i++) {
        packed->sizes[i] = (uint32_t)text_of(work, i)->size;
        if (packed->sizes[i])
            memcpy(text, text_of(work, i)->data, packed->sizes[i]);
        text += packed->sizes[i];
    }
    return packed;
}

struct work *work_unpack(struct packed_work *packed, struct work *work)
{
    work->file = packed->file;
    work->line = packed->line;
    work->count = packed->count;
    work->maybe = packed->maybe;
    work->forms = packed->forms;
    work->cut_short = packed->cut_short;
    work->overflowed = packed->overflowed;
    work->type = packed->type;
    memcpy(work->ranks, packed->ranks, sizeof work->ranks);
    const char *text = packed->text;
    for (size_t i = 0; i < PACKED_TEXTS; i++) {
        buffer_set(text_of(work, i), (struct span){text, packed->sizes[i]});
        text += packed->sizes[i];
    }
    free(packed);
    return work;
}
