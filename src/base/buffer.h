/* Memory: allocation that ends the program on failure, and a growing array of bytes. */
#ifndef CITEFILT_BASE_BUFFER_H
#define CITEFILT_BASE_BUFFER_H

#include "base/span.h"

#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define WITH_ADDRESS_SANITIZER 1
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define WITH_ADDRESS_SANITIZER 1
#endif

#ifdef WITH_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#else
#define WITH_ADDRESS_SANITIZER 0
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#endif

/* Zero-filled. */
void *allocate(size_t size);
void *reallocate(void *memory, size_t count, size_t item_size);
/* Room for one more in an array of `count` items that only this call has allocated. */
void *with_room(void *items, size_t count, size_t item_size);
_Noreturn void out_of_memory(void);

/* All zeros is an empty buffer. To shorten one, lower `size`. */
struct buffer {
    char *data;
    size_t size;
    size_t capacity;
};

void buffer_grow(struct buffer *buffer, size_t extra);
void buffer_free(struct buffer *buffer);
void buffer_add_number(struct buffer *buffer, size_t number);

/* Gives back the room that a rare long text took, down to `usual` bytes. The text may move. */
static inline void buffer_trim(struct buffer *buffer, size_t usual)
{
    if (buffer->capacity > 2 * usual && buffer->size < usual / 2)
        buffer->data = reallocate(buffer->data, buffer->capacity = usual, 1);
}

/* A reused buffer has stale bytes past its size, and reading one is a fault that AddressSanitizer
 * would not see. So the first few are poisoned whenever the buffer is added to or viewed. */
static inline void buffer_poison_from(const struct buffer *buffer, size_t start)
{
    enum { POISONED_BYTES = 64 };
    if (WITH_ADDRESS_SANITIZER && start < buffer->capacity) {
        const size_t spare = buffer->capacity - start;
        ASAN_POISON_MEMORY_REGION(buffer->data + start,
                                  spare < POISONED_BYTES ? spare : POISONED_BYTES);
    }
}

/* Room for `extra` more bytes; the caller fills it and raises `size` before it takes a span. */
static inline char *buffer_reserve(struct buffer *buffer, size_t extra)
{
    if (buffer->capacity - buffer->size <= extra)
        buffer_grow(buffer, extra);
    ASAN_UNPOISON_MEMORY_REGION(buffer->data + buffer->size, extra);
    buffer_poison_from(buffer, buffer->size + extra);
    return buffer->data + buffer->size;
}

/* `text` must not point into the buffer. */
static inline void buffer_add(struct buffer *buffer, struct span text)
{
    if (text.size) {
        memcpy(buffer_reserve(buffer, text.size), text.data, text.size);
        buffer->size += text.size;
    }
}

static inline void buffer_add_byte(struct buffer *buffer, char byte)
{
    *buffer_reserve(buffer, 1) = byte;
    buffer->size++;
}

static inline void buffer_set(struct buffer *buffer, struct span text)
{
    buffer->size = 0;
    buffer_add(buffer, text);
}

static inline struct span buffer_span(const struct buffer *buffer)
{
    buffer_poison_from(buffer, buffer->size);
    return (struct span){buffer->data, buffer->size};
}

static inline void buffer_swap(struct buffer *a, struct buffer *b)
{
    const struct buffer held = *a;
    *a = *b;
    *b = held;
}

#endif
