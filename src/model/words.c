/* Scores a word as a name, a word of a journal or a word of a menu.
 *
 * model.bin starts with a signed byte for each class in each row of letters. Then come the common
 * words, four to a bucket: twelve bits of the word's hash, and four for each class. The journals
 * are a Bloom filter. */
#include "base/bytes.h"
#include "base/unicode.h"
#include "model/model.h"

enum { ENTRY_BYTES = 5, CHECK_BITS = 12, CODE_BITS = 21, FIRST_HAN = 0x2E80, UNITS_PER_STEP = 8 };

/* A row is added up with the byte after it, which the compiler does in one step. */
enum { ROW_LANES = 8 };

static inline void add_row(struct word_rows *rows, uint64_t letters)
{
    rows->rows[rows->count++] =
        (uint32_t)(letters * UINT64_C(0x9E3779B97F4A7C15) >> 40) % LETTER_ROWS;
}

/* Three letters at a time, with a mark before the first and after the last; Han one at a time. */
static void find_rows(struct span word, struct word_rows *rows)
{
    const uint64_t two = (UINT64_C(1) << 2 * CODE_BITS) - 1;
    uint64_t last = '^';
    size_t count = 0;
    int32_t code = 0;
    rows->count = 0;
    for (; word.size; count++) {
        const struct character next =
            is_ascii(word.data[0]) ? (struct character){.code = to_lower(word.data[0]), .size = 1}
                                   : unicode_decode(word);
        code = next.size == 1 ? next.code : unicode_lower(next.code);
        word = (struct span){word.data + next.size, word.size - next.size};
        last = (last & two) << CODE_BITS | (uint64_t)code;
        if (rows->count < MAX_WORD_ROWS - 3)
            add_row(rows, code >= FIRST_HAN && count ? (uint64_t)code : last);
    }
    add_row(rows, (last & (code >= FIRST_HAN ? two >> CODE_BITS : two)) << CODE_BITS | '$');
    add_row(rows, code >= FIRST_HAN ? last & two : last << 1 | 1);
    add_row(rows,
            (uint64_t)(code >> 8 << 4) + (count < 15 ? count : 15)); /* its script and length */
}

void model_score_word(const struct model *model, struct span word, uint64_t hash,
                      int scores[WORD_CLASSES])
{
    struct word_rows rows;
    const uint32_t check = (uint32_t)(hash >> (64 - CHECK_BITS)) | 1,
                   bucket = (uint32_t)(hash >> 32) % WORD_BUCKETS;
    if (model->observer.word) {
        rows.key = bucket << 16 | check;
        find_rows(word, &rows);
        model->observer.word(model->observer.state, word, &rows);
    }
    const uint8_t *entry = model->words + LETTER_ROWS * WORD_CLASSES + bucket * BUCKET_BYTES;
    for (const uint8_t *const end = entry + BUCKET_BYTES; entry < end; entry += ENTRY_BYTES) {
        const uint64_t bits = bytes_load_some((const char *)entry, ENTRY_BYTES);
        if (bits % (1 << CHECK_BITS) != check)
            continue;
        for (size_t kind = 0; kind < WORD_CLASSES; kind++)
            scores[kind] = ((int)(bits >> (CHECK_BITS + 4 * kind) & 15) - 8) * UNITS_PER_STEP;
        return;
    }
    find_rows(word, &rows);
    int16_t sums[ROW_LANES] = {0};
    for (size_t i = 0; i < rows.count; i++)
        for (size_t kind = 0; kind < ROW_LANES; kind++)
            sums[kind] =
                (int16_t)(sums[kind] + (int8_t)model->words[rows.rows[i] * WORD_CLASSES + kind]);
    for (size_t kind = 0; kind < WORD_CLASSES; kind++)
        scores[kind] = sums[kind] / 2; /* the rows have finer steps */
}

bool model_knows_journal(const struct model *model, uint64_t key)
{
    enum { PROBES = 5 }; /* as in fit/journals.py */
    for (size_t i = 0; i < PROBES; i++) {
        key = (key ^ key >> 32) * UINT64_C(0x9E3779B97F4A7C15);
        const size_t bit = (size_t)(key >> 32) % (8 * JOURNALS_BYTES);
        if (!(model->words[WORDS_BYTES + bit / 8] >> bit % 8 & 1))
            return false;
    }
    return true;
}
