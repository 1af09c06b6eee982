/* A reference cut into words, numbers, marks and links, each with its symbol. */
#ifndef CITEFILT_READERS_REFERENCE_TOKENS_H
#define CITEFILT_READERS_REFERENCE_TOKENS_H

#include "words/keywords.h"
#include "words/lexical.h"
#include "words/lexicon.h"
#include "words/symbols.h"
#include "work/context.h"

struct token {
    uint32_t start; /* offsets in the text */
    uint32_t end;
    trait_set traits;
};

/* All zeros, with a context, is ready for use. */
struct tokens {
    struct context *context;
    struct span text;
    struct token *items;
    char *symbols;
    size_t count;
    size_t capacity;
    trait_set traits; /* of all tokens together */
    bool has_quote;
    struct buffer doi; /* the first one, clean */
};

/* The tokens from `start` up to, but without, `end`. */
struct range {
    size_t start;
    size_t end;
};

/* NUL outside the text, on either side. */
static inline char symbol_at(const struct tokens *tokens, size_t at)
{
    return (char)(at < tokens->count ? tokens->symbols[at] : '\0');
}

static ALWAYS_INLINE bool is_at(const struct tokens *tokens, size_t at, const char *symbols)
{
    return is_one_of(symbol_at(tokens, at), symbols);
}

/* True if the token has any of the traits. */
static inline bool has_trait(const struct tokens *tokens, size_t at, trait_set traits)
{
    return at < tokens->count && (tokens->items[at].traits & traits);
}

/* Words and numbers have letters for symbols. */
static inline bool is_text_symbol(char symbol)
{
    return (is_alpha(symbol) & (symbol != LINK[0])) | (symbol == AND[0]);
}

/* True for a word or number that no step has explained yet. */
static inline bool is_text(const struct tokens *tokens, size_t at)
{
    return is_text_symbol(symbol_at(tokens, at));
}

static inline bool is_glued(const struct tokens *tokens, size_t at)
{
    return has_trait(tokens, at, TRAIT_GLUED);
}

/* True for a word such as ABE or TIDES, whatever accents it has. */
bool is_in_capitals(const struct tokens *tokens, size_t at);

static inline bool is_empty(struct range range)
{
    return range.start >= range.end;
}

static inline struct range range_from(const struct tokens *tokens, size_t start)
{
    return (struct range){start, tokens->count};
}

/* At most `size` tokens. */
static inline struct range range_ahead(const struct tokens *tokens, size_t start, size_t size)
{
    return (struct range){start, start + size < tokens->count ? start + size : tokens->count};
}

static inline struct span range_text(const struct tokens *tokens, struct range range)
{
    if (is_empty(range))
        return (struct span){0};
    return span_slice(tokens->text, tokens->items[range.start].start,
                      tokens->items[range.end - 1].end);
}

/* Empty outside the text, on either side. */
static inline struct span token_text(const struct tokens *tokens, size_t at)
{
    return range_text(tokens, range_ahead(tokens, at, 1));
}

static inline bool is_keyword_at(const struct tokens *tokens, size_t at, enum keyword keyword)
{
    return is_keyword(keyword, token_text(tokens, at));
}

static inline bool is_square_bracket(const struct tokens *tokens, size_t at)
{
    return span_equals(token_text(tokens, at), SPAN("[")) ||
           span_equals(token_text(tokens, at), SPAN("［"));
}

/* The first token of the range that is one of the symbols, or its end. */
static ALWAYS_INLINE size_t find_symbol(const struct tokens *tokens, struct range range,
                                        const char *symbols)
{
    for (size_t at = range.start; at < range.end; at += CHUNK_BYTES) {
        const uint32_t found = chunk_any_of(chunk_load(tokens->symbols + at), symbols);
        if (found)
            return at + bits_first(found) < range.end ? at + bits_first(found) : range.end;
    }
    return range.start > range.end ? range.start : range.end;
}

static ALWAYS_INLINE bool has_symbol(const struct tokens *tokens, struct range range,
                                     const char *symbols)
{
    return find_symbol(tokens, range, symbols) < range.end;
}

/* The range as far as the first of the symbols. */
static ALWAYS_INLINE struct range up_to_symbol(const struct tokens *tokens, struct range range,
                                               const char *symbols)
{
    return (struct range){range.start, find_symbol(tokens, range, symbols)};
}

/* The first token from `at` on that has any of the traits, or the end of all. */
static inline size_t find_trait(const struct tokens *tokens, size_t at, trait_set traits)
{
    if (!(tokens->traits & traits))
        return tokens->count;
    while (at < tokens->count && !(tokens->items[at].traits & traits))
        at++;
    return at;
}

/* The next token if this is one of the symbols, else this. */
static ALWAYS_INLINE size_t skip_one(const struct tokens *tokens, size_t at, const char *symbols)
{
    return at + is_at(tokens, at, symbols);
}

/* The token before, not counting a full stop. */
static inline size_t word_before(const struct tokens *tokens, size_t at)
{
    return at - 1 - is_at(tokens, at - 1, ".");
}

/* The first token from `at` on that is none of the symbols. */
static ALWAYS_INLINE size_t skip_symbols(const struct tokens *tokens, size_t at,
                                         const char *symbols)
{
    while (is_at(tokens, at, symbols))
        at++;
    return at;
}

/* The first token from `at` on that is text, or the end of all. */
static inline size_t next_text(const struct tokens *tokens, size_t at)
{
    while (at < tokens->count && !is_text(tokens, at))
        at++;
    return at;
}

static inline bool has_text_from(const struct tokens *tokens, size_t at)
{
    return next_text(tokens, at) < tokens->count;
}

static inline void set_symbols(struct tokens *tokens, struct range range, const char *symbol)
{
    for (size_t i = range.start; i < range.end; i++)
        tokens->symbols[i] = symbol[0];
}

/* Matches a pattern of symbols. The offsets in `match` are token numbers. */
static inline bool tokens_match(const struct tokens *tokens, const struct pattern *pattern,
                                size_t from, struct match *match)
{
    return pattern_find(tokens->context->matcher, pattern,
                        (struct span){tokens->symbols, tokens->count}, from, match);
}

#define SYMBOLS_HERE (PATTERN_BYTES | PATTERN_ANCHORED)

/* The tokens of a named group; empty if it took no part. */
struct range tokens_group(const struct match *match, const char *name);

/* Without the marks at either end, except those that belong to the words. */
struct range range_trim(const struct tokens *tokens, struct range range);

static inline struct span trimmed_text(const struct tokens *tokens, struct range range)
{
    return range_text(tokens, range_trim(tokens, range));
}

/* From `start` to the end of its sentence, or to the next thing that is already explained. */
struct range phrase_at(const struct tokens *tokens, size_t start);

/* From the start of the range to its first comma or semicolon outside brackets. */
struct range first_piece(const struct tokens *tokens, struct range range);

/* The text of a trimmed range, with the full stop of a closing abbreviation. */
struct span abbreviated_text(const struct tokens *tokens, struct range range);

/* The piece after `piece`, within the phrase; empty if there is none. */
static inline struct range next_piece(const struct tokens *tokens, struct range piece,
                                      struct range phrase)
{
    return first_piece(tokens, (struct range){piece.end + 1, phrase.end});
}

/* What the words of a range are like. */
struct profile {
    size_t words;
    size_t lower;         /* words in lower case, apart from function words */
    trait_set traits;     /* of the words that are not in lower case */
    trait_set all_traits; /* of those too */
};

struct profile range_profile(const struct tokens *tokens, struct range range);

#endif
