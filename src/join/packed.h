/* A work at rest, in one allocation of just its size. */
#ifndef CITEFILT_JOIN_PACKED_H
#define CITEFILT_JOIN_PACKED_H

#include "work/work.h"

/* The values, and then `original` and `files`. */
enum { PACKED_TEXTS = WORK_FIELDS + 2 };

struct packed_work {
    const char *file;
    size_t line;
    size_t count;
    size_t maybe;
    field_set cut_short;
    field_set overflowed;
    form_set forms;
    enum work_type type;
    uint32_t sizes[PACKED_TEXTS];
    unsigned char ranks[WORK_FIELDS];
    char text[];
};

size_t work_text_size(struct work *work);
struct packed_work *work_pack(struct work *work);

/* Frees the packed work, and returns the other. */
struct work *work_unpack(struct packed_work *packed, struct work *work);

#endif
