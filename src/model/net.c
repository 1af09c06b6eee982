/* A net is its number of ramps, an offset, a bias and an output weight for each unit, and then for
 * all the ramps their features, their knots, their signed slopes and their weights.
 *
 * A ramp is an input. It rises from its knot to its top, so that "more than two commas" is one. It
 * has a weight for each unit, stored with 128 added. Most ramps of a candidate are at 0. */
#include "model/net.h"

#include "base/chunk.h"

/* As in fit/net.py. */
enum { UNITS = 32, RAMP_TOP = 31, SLOPE_PARTS = 4, OUTPUT_PARTS = 1 << 14, MAX_RAMPS = 256 };

enum { BIASES = 4, OUTPUTS = BIASES + 2 * UNITS, RAMPS = OUTPUTS + 2 * UNITS };

size_t net_size(const uint8_t *net)
{
    return RAMPS + (size_t)number_at(net) * (3 + UNITS);
}

/* Two loops, as the compiler makes vectors only of the second. */
static void find_heights(const uint8_t *ramps, size_t count, const uint8_t *features,
                         uint8_t *restrict heights)
{
    const uint8_t *const knots = ramps + count, *const slopes = knots + count;
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++)
        heights[i] = features[ramps[i]];
    for (size_t i = 0; i < count; i++) {
        int16_t rise = (int16_t)((heights[i] - knots[i]) * (int8_t)slopes[i]);
        rise = (int16_t)(rise > 0 ? rise : 0);
        rise = (int16_t)(rise < RAMP_TOP * SLOPE_PARTS ? rise : RAMP_TOP * SLOPE_PARTS);
        heights[i] = (uint8_t)((uint16_t)rise / SLOPE_PARTS);
    }
}

int net_score(const uint8_t *net, const uint8_t *features)
{
    const size_t count = (size_t)number_at(net);
    const uint8_t *const weights = net + RAMPS + 3 * count;
    uint8_t heights[MAX_RAMPS] = {0};
    find_heights(net + RAMPS, count, features, heights);

    uint16_t sums[UNITS] = {0}; /* they wrap around, and are right again in the end */
    uint16_t total = 0;
    for (size_t at = 0; at < count; at += CHUNK_BYTES) {
        const chunk some = chunk_at((struct span){(const char *)heights, MAX_RAMPS}, at);
        for (uint32_t raised = chunk_within(some, 1, RAMP_TOP); raised; raised &= raised - 1) {
            const size_t ramp = at + bits_first(raised);
            const uint16_t height = heights[ramp];
            total = (uint16_t)(total + height);
            for (size_t unit = 0; unit < UNITS; unit++)
                sums[unit] = (uint16_t)(sums[unit] + height * weights[ramp * UNITS + unit]);
        }
    }

    int64_t score = 0;
    for (size_t unit = 0; unit < UNITS; unit++) {
        const int sum = (int16_t)(sums[unit] - 128 * total + number_at(net + BIASES + 2 * unit));
        score += (sum > 0 ? sum : 0) * (int64_t)number_at(net + OUTPUTS + 2 * unit);
    }
    return number_at(net + 2) + (int)(score / OUTPUT_PARTS);
}
