#include "readers/text/word.h"

#include "base/chunk.h"
#include "base/unicode.h"

enum { STEM_BYTES = 6, MIN_SIGNED_BYTES = 4, MAX_SIGNED_TEXT_BYTES = 500, MAX_LETTERS_BYTES = 48 };

static enum script script_of(int32_t code, enum letter letter)
{
    if (letter == LETTER_CASELESS)
        return unicode_is_cjk(code) || code == 0x3005 /* 々 */ ? SCRIPT_CJK : SCRIPT_CASELESS;
    return code < 0x370 || (code >= 0x1E00 && code < 0x1F00) ? SCRIPT_LATIN : SCRIPT_CASED;
}

static size_t link_size(struct span text)
{
    return is_one_of(span_at(text, 0), "-'") ? 1
           : span_starts(text, SPAN("’"))    ? SPAN("’").size
                                             : 0;
}

/* Most words are a few letters of ASCII, in lower case but for the first. */
static inline bool read_plain_letters(struct span text, struct word *word)
{
    if (!is_alpha(span_at(text, 0)))
        return false;
    const uint32_t lower = chunk_within(chunk_at(text, 0), 'a', 'z') & chunk_present(text.size);
    const size_t size = bits_first(~(lower | 1));
    const char next = span_at(text, size);
    if (size < 2 || !is_ascii(next) || is_alpha(next) || next == '-' || next == '\'')
        return false;
    word->text = span_head(text, size);
    word->script = SCRIPT_ASCII;
    word->spelling = lower & 1 ? SPELLING_LOWER : SPELLING_CAPITAL;
    return true;
}

/* Sets the word's text, spelling and script. */
static void read_letters(struct span text, struct word *word)
{
    if (read_plain_letters(text, word))
        return;
    size_t counts[LETTER_CASELESS + 1] = {0}, end = 0;
    enum letter first = LETTER_NONE;
    word->script = SCRIPT_ASCII;
    for (size_t at = 0; at < text.size;) {
        const char byte = text.data[at];
        enum letter letter = is_lower(byte) ? LETTER_LOWER : is_upper(byte) ? LETTER_UPPER : 0;
        size_t size = 1;
        if (!is_ascii(byte)) {
            const struct character wide = unicode_decode(span_from(text, at));
            letter = unicode_letter(wide.code);
            size = wide.size;
            const enum script script = letter ? script_of(wide.code, letter) : SCRIPT_ASCII;
            if (at && letter && (script == SCRIPT_CJK) != (word->script == SCRIPT_CJK))
                break;
            word->script = script > word->script ? script : word->script;
        } else if (word->script == SCRIPT_CJK) {
            break;
        }
        if (!letter) {
            if (!at || at > end || !link_size(span_from(text, at)))
                break;
            at += size;
            continue;
        }
        first = at ? first : letter;
        counts[letter]++;
        for (at += size; at < text.size && is_lower(text.data[at]) && word->script != SCRIPT_CJK;)
            at++, counts[LETTER_LOWER]++;
        end = at;
    }
    word->text = span_head(text, end);
    word->spelling = first == LETTER_NONE       ? SPELLING_NONE
                     : first == LETTER_CASELESS ? SPELLING_CASELESS
                     : first == LETTER_LOWER    ? SPELLING_LOWER
                     : counts[LETTER_LOWER]     ? SPELLING_CAPITAL
                     : counts[LETTER_UPPER] > 2 ? SPELLING_SHOUTED
                                                : SPELLING_INITIALS;
}

static uint64_t lower_case_hash(struct span word)
{
    uint64_t hash = 0;
    while (word.size) {
        const struct character next = unicode_first(word);
        hash = (hash + (uint64_t)unicode_lower(next.code)) * UINT64_C(0x9E3779B97F4A7C15);
        word = span_from(word, next.size);
    }
    return hash ^ hash << 29;
}

void word_read(const struct resources *resources, struct span text, struct word *word)
{
    read_letters(text, word);
    if (!word->text.size) {
        *word = (struct word){.text = word->text};
        return;
    }
    const uint64_t hash = lexicon_hash_word(word->text);
    word->meaning = lexicon_find(hash);
    const bool has_wide_case = word->script == SCRIPT_LATIN || word->script == SCRIPT_CASED;
    model_score_word(&resources->model, word->text,
                     has_wide_case ? lower_case_hash(word->text) : hash, word->scores);
}

static struct meaning meaning_of(struct span word)
{
    return word.size ? lexicon_find(lexicon_hash_word(word)) : (struct meaning){0};
}

/* Han has no blanks, so its first or last character must do: `12卷第3期`. */
struct meaning meaning_of_first(struct span text)
{
    struct word word;
    read_letters(span_head(text, MAX_LETTERS_BYTES), &word);
    if (word.script == SCRIPT_CJK)
        word.text.size = unicode_first(text).size;
    return meaning_of(word.text);
}

struct meaning meaning_of_last(struct span text)
{
    const struct character last = unicode_last(text);
    size_t start = text.size - last.size;
    if (unicode_letter(last.code) == LETTER_NONE && last.code != 0x2116) /* № */
        return (struct meaning){0};
    while (start && text.size - start < MAX_LETTERS_BYTES && !unicode_is_cjk(last.code)) {
        const struct character before = unicode_last(span_head(text, start));
        if (unicode_letter(before.code) == LETTER_NONE)
            break;
        start -= before.size;
    }
    return meaning_of(span_from(text, start));
}

void signature_add(struct signature *signature, struct span text)
{
    text = span_head(text, MAX_SIGNED_TEXT_BYTES);
    for (size_t at = 0; at + MIN_SIGNED_BYTES <= text.size;) {
        const bool is_han = (unsigned char)text.data[at] >= 0xE3;
        const chunk bytes = chunk_at(text, at);
        const uint32_t letters = chunk_within(bytes, 'a', 'z') | chunk_within(bytes, 'A', 'Z') |
                                 chunk_within(bytes, '0', '9') | chunk_within(bytes, 0x80, 0xFF);
        const size_t length = bits_first(~(letters & chunk_present(text.size - at)));
        const size_t size = length < STEM_BYTES ? length : STEM_BYTES;
        if (size >= MIN_SIGNED_BYTES) {
            const uint64_t bit = lexicon_hash(bytes_load_some(text.data + at, size), 0) >> 55;
            signature->bits[bit / 64] |= UINT64_C(1) << bit % 64;
        }
        at += is_han && size == STEM_BYTES ? STEM_BYTES / 2 : length + 1; /* Han by pairs */
    }
}

uint8_t signature_overlap(const struct signature *part, const struct signature *whole)
{
    size_t all = 0, shared = 0;
    for (size_t i = 0; i < COUNT_OF(part->bits); i++) {
        for (uint64_t bits = part->bits[i]; bits; bits &= bits - 1) {
            all++;
            shared += whole->bits[i] >> bits_first(bits) & 1;
        }
    }
    return share(shared, all);
}
