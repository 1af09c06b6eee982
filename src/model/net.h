/* A neural net with one hidden layer, as fit/net.py has packed it. */
#ifndef CITEFILT_MODEL_NET_H
#define CITEFILT_MODEL_NET_H

#include <stddef.h>
#include <stdint.h>

/* In model.bin, a number that needs more than a byte has two, the low one first. */
static inline int number_at(const uint8_t *bytes)
{
    return (int16_t)(bytes[0] | bytes[1] << 8);
}

/* In bytes. It reads the first two. */
size_t net_size(const uint8_t *net);

int net_score(const uint8_t *net, const uint8_t *features);

#endif
