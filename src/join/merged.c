#include "join/merged.h"

#include "join/packed.h"
#include "work/merge.h"

#include <stdlib.h>

/* A larger work that has copies stays unpacked, or each copy would cost its whole size. */
enum { LARGEST_REPACKED_BYTES = 16 * 1024 };

/* One of the two is NULL. */
struct kept_work {
    struct packed_work *packed;
    struct work *whole;
};

/* A copy of one work may also be another. `maybe` names an earlier row, so the later gets it. */
static void note_doubt(struct merged *merged, size_t a, size_t b)
{
    const struct kept_work *const later = &merged->works[(a > b ? a : b) - 1];
    size_t *const maybe = later->whole ? &later->whole->maybe : &later->packed->maybe;
    if (!*maybe)
        *maybe = a < b ? a : b;
}

void merged_add(struct merged *merged, struct context *context, struct work *work)
{
    if (work->group > merged->count) {
        merged->works = with_room(merged->works, merged->count, sizeof *merged->works);
        merged->works[merged->count++] = (struct kept_work){.packed = work_pack(work)};
        return;
    }
    struct kept_work *const kept = &merged->works[work->group - 1];
    struct work *const first =
        kept->whole ? kept->whole : work_unpack(kept->packed, &merged->unpacked);
    work_absorb(context, first, work);
    if (!kept->whole && work_text_size(first) <= LARGEST_REPACKED_BYTES) {
        kept->packed = work_pack(first);
    } else if (!kept->whole) {
        *kept = (struct kept_work){.whole = allocate(sizeof *kept->whole)};
        work_swap(kept->whole, first);
    }
    if (work->maybe)
        note_doubt(merged, work->group, work->maybe);
}

struct work *merged_take(struct merged *merged, size_t group)
{
    struct kept_work *const kept = &merged->works[group - 1];
    if (!kept->whole)
        return work_unpack(kept->packed, &merged->unpacked);
    work_swap(&merged->unpacked, kept->whole);
    work_free(kept->whole);
    free(kept->whole);
    return &merged->unpacked;
}

void merged_free(struct merged *merged)
{
    work_free(&merged->unpacked);
    free(merged->works);
}
