#include "readers/reference/tokenizer.h"

#include "readers/reference/links.h"
#include "readers/reference/word.h"

#include <stdlib.h>

static const struct {
    int32_t first;
    int32_t last;
    const char *symbol;
} wide_marks[] = {
    {0x00AB, 0x00AB, OPEN_QUOTE},  {0x00B7, 0x00B7, "/"},         {0x00BB, 0x00BB, CLOSE_QUOTE},
    {0x2010, 0x2015, "-"},         {0x2018, 0x201F, "\""},        {0x2026, 0x2026, "."},
    {0x2212, 0x2212, "-"},         {0x27E8, 0x27E8, "("},         {0x27E9, 0x27E9, ")"},
    {0x3001, 0x3001, ","},         {0x3002, 0x3002, STOP},        {0x300A, 0x300A, OPEN_QUOTE},
    {0x300B, 0x300B, CLOSE_QUOTE}, {0x300C, 0x300C, OPEN_QUOTE},  {0x300D, 0x300D, CLOSE_QUOTE},
    {0x300E, 0x300E, OPEN_QUOTE},  {0x300F, 0x300F, CLOSE_QUOTE}, {0x301C, 0x301C, "-"},
    {0x30FB, 0x30FB, "/"},         {0xFF08, 0xFF08, "("},         {0xFF09, 0xFF09, ")"},
    {0xFF0C, 0xFF0C, ","},         {0xFF0D, 0xFF0D, "-"},         {0xFF0E, 0xFF0E, STOP},
    {0xFF1A, 0xFF1A, ":"},         {0xFF1B, 0xFF1B, ";"},         {0xFF3B, 0xFF3B, "("},
    {0xFF3D, 0xFF3D, ")"},         {0xFF5E, 0xFF5E, "-"},
};

static const char narrow_marks[128] = {
    ['.'] = '.', [','] = ',', [';'] = ';', [':'] = ':', ['('] = '(',  [')'] = ')',
    ['['] = '(', [']'] = ')', ['<'] = '(', ['>'] = ')', ['?'] = '?',  ['!'] = '?',
    ['-'] = '-', ['/'] = '/', ['&'] = '&', ['"'] = '"', ['\''] = '"', ['`'] = '"',
};

/* Quotation marks face either way in some language, so the blanks around one decide. */
static char read_quote(const struct tokens *tokens, struct token *token)
{
    const struct span text = tokens->text;
    const char first = text.data[token->start];
    if (is_one_of(first, "'`") && span_at(text, token->end) == first)
        token->end++;
    const bool may_open = token->end < text.size && !is_one_of(text.data[token->end], " ,.;:)");
    const bool may_close =
        (token->traits & TRAIT_GLUED) && !is_at(tokens, tokens->count - 1, "(:" OPEN_QUOTE);
    if (may_open != may_close)
        return (char)(may_open ? OPEN_QUOTE[0] : CLOSE_QUOTE[0]);
    return (char)(tokens->has_quote ? CLOSE_QUOTE[0] : OPEN_QUOTE[0]);
}

static char wide_mark(int32_t code)
{
    for (size_t i = 0; i < COUNT_OF(wide_marks) && code >= wide_marks[i].first; i++)
        if (code <= wide_marks[i].last)
            return wide_marks[i].symbol[0];
    return '\0';
}

/* Directly after `12`, `12a` or `TIDE2`. */
static bool follows_number(const struct tokens *tokens, const struct token *token)
{
    return (token->traits & TRAIT_GLUED) &&
           (is_at(tokens, tokens->count - 1, NUMERAL) ||
            (is_text(tokens, tokens->count - 1) && is_digit(tokens->text.data[token->start - 1])));
}

static char read_mark(struct tokens *tokens, struct token *token)
{
    const struct span rest = span_from(tokens->text, token->start);
    const struct character mark =
        is_ascii(rest.data[0]) ? (struct character){rest.data[0], 1} : unicode_first(rest);
    char symbol = (char)(is_ascii(rest.data[0]) ? narrow_marks[mark.code] : wide_mark(mark.code));
    token->end = token->start + (uint32_t)mark.size;
    if (symbol == '.' && is_digit(span_at(rest, 1)) && follows_number(tokens, token))
        return POINT[0];
    if (rest.data[0] == '~' && is_digit(span_at(rest, 1)) && follows_number(tokens, token))
        return '-'; /* 45~56, as Koreans write */
    if (is_one_of(rest.data[0], "<>") && !(token->traits & TRAIT_GLUED) && span_at(rest, 1) == ' ')
        return SIGN[0];
    if (symbol == '"') {
        symbol = read_quote(tokens, token);
        tokens->has_quote = true;
    }
    return (char)(symbol ? symbol : SIGN[0]);
}

/* The `'t` of `G. 't Hooft` opens no quotation. */
static bool read_elided_particle(const struct tokens *tokens, struct token *token)
{
    const struct span rest = span_from(tokens->text, token->start);
    const size_t mark = span_starts(rest, SPAN("’")) ? SPAN("’").size : rest.data[0] == '\'';
    if (!mark || span_at(rest, mark) != 't' || span_at(rest, mark + 1) != ' ' ||
        letter_at(rest, mark + 2) != LETTER_UPPER)
        return false;
    token->end = token->start + (uint32_t)mark + 1;
    return true;
}

static inline char read_initial(struct token *token, char letter)
{
    token->traits |= is_one_of(letter, ROMAN_DIGITS) ? TRAIT_ROMAN : 0;
    if (token->traits & TRAIT_GLUED) /* the J of N.J. is no Journal */
        token->traits &= ~(trait_set)TRAIT_JOURNAL;
    return INITIAL[0];
}

/* A short word of ASCII letters, or a number, that a blank or a plain mark ends: nearly every word
 * is one, and is read without a loop. Returns NUL for any other. */
static ALWAYS_INLINE char read_plain_word(const struct tokens *tokens, struct span rest,
                                          struct token *token)
{
    const chunk bytes = chunk_load_some(rest.data, rest.size);
    if (is_digit(rest.data[0])) {
        const struct span digits = {rest.data, bits_first(~chunk_within(bytes, '0', '9'))};
        const struct span after = span_from(rest, digits.size);
        token->end = token->start + (uint32_t)digits.size;
        const bool goes_on = is_alnum(span_at(after, 0)) ||
                             (!is_ascii(span_at(after, 0)) && !span_starts(after, SPAN("–")));
        return (char)(goes_on ? '\0' : digits_symbol(digits));
    }
    const size_t size = bits_first(~(chunk_within(bytes, 'a', 'z') | 1));
    if (size == CHUNK_BYTES || (size < rest.size && !is_one_of(rest.data[size], " .,;:)")))
        return '\0';
    const struct meaning meaning =
        lexicon_find(rest.size < CHUNK_BYTES ? lexicon_hash_word(span_head(rest, size))
                                             : lexicon_hash_short(rest.data, size));
    const bool is_capital = is_upper(rest.data[0]);
    token->end = token->start + (uint32_t)size;
    token->traits |= meaning.traits | (is_capital ? TRAIT_CAPITAL : 0);
    if (is_capital & (size == 1))
        return read_initial(token, rest.data[0]);
    if ((meaning.symbol == 0) & (is_capital | !may_be_particle(tokens, size)))
        return (char)(is_capital ? CAPITAL[0] : LOWER[0]);
    if ((meaning.symbol == FUNCTION[0]) & !is_capital)
        return FUNCTION[0];
    const struct token whole = *token; /* so that `token` can stay in registers */
    return word_symbol(tokens, &whole, meaning);
}

/* `hep-th/`, `math.AG/` or `cond-mat.str-el/` */
static inline bool is_old_archive(const struct tokens *tokens, const struct token *token)
{
    const char next = span_at(tokens->text, token->end);
    return next == '/' || (next == '.' && is_lower(tokens->text.data[token->start]) &&
                           is_alpha(span_at(tokens->text, token->end + 1)));
}

static inline bool may_be_link(const struct tokens *tokens, const struct token *token, char symbol)
{
    if (!((token->traits & LINK_TRAITS) | is_one_of(symbol, NUMERAL)))
        return is_old_archive(tokens, token);
    return (token->traits & LINK_TRAITS) || span_at(tokens->text, token->end) == '.' ||
           symbol == CODE[0];
}

/* Any token; `symbol` and the token are what read_plain_word() has made of it. */
static char read_token(struct tokens *tokens, struct token *token, char symbol)
{
    const char first = tokens->text.data[token->start];
    if (!symbol) {
        if (!is_alnum(first) &&
            (is_ascii(first) || letter_at(tokens->text, token->start) == LETTER_NONE))
            return read_elided_particle(tokens, token) ? PARTICLE[0] : read_mark(tokens, token);
        symbol = read_any_word(tokens, token);
    }
    if (!may_be_link(tokens, token, symbol))
        return symbol;
    if (link_complete(tokens, token))
        return LINK[0];
    if (token->traits & TRAIT_ARXIV) /* a name, in spite of its first letter */
        token->traits |= TRAIT_CAPITAL;
    token->traits &= ~(trait_set)LINK_TRAITS;
    return symbol;
}

/* Room for one more token, and for a chunk of NULs after the symbols. */
static void make_room(struct tokens *tokens)
{
    tokens->capacity = tokens->capacity ? 2 * tokens->capacity : 256;
    tokens->items = reallocate(tokens->items, tokens->capacity, sizeof *tokens->items);
    tokens->symbols = reallocate(tokens->symbols, tokens->capacity + CHUNK_BYTES, 1);
}

/* The size of HTML that stands for a blank at most, `</i>` or `&nbsp;`; 0 if none starts the text.
 */
static size_t tag_size(struct span text)
{
    if (text.data[0] != '<')
        return span_starts(text, SPAN("&nbsp;")) || span_starts(text, SPAN("&#160;"))
                   ? SPAN("&nbsp;").size
                   : 0;
    const size_t name = 1 + (span_at(text, 1) == '/');
    size_t end = name;
    while (is_lower(span_at(text, end)))
        end++;
    return end > name && span_at(text, end) == '>' ? end + 1 : 0;
}

/* `ORCID: https://orcid.org/...` may stand after any name, and says nothing about the work. */
static void drop_orcid(struct tokens *tokens)
{
    if (span_find(token_text(tokens, tokens->count - 1), SPAN("orcid.org/")) == NOT_FOUND)
        return;
    do
        tokens->count--;
    while (tokens->count && (is_at(tokens, tokens->count - 1, ":") ||
                             span_ends(token_text(tokens, tokens->count - 1), SPAN("ORCID"))));
}

static ALWAYS_INLINE void add(struct tokens *tokens, struct token token, char symbol)
{
    const size_t count = tokens->count++;
    tokens->items[count] = token;
    tokens->traits |= token.traits;
    tokens->symbols[count] = symbol;
}

/* Adds a token that needs a closer look, and returns where the text goes on. */
static size_t add_other(struct tokens *tokens, struct token token, char symbol)
{
    symbol = read_token(tokens, &token, symbol);
    add(tokens, token, symbol);
    if (token.traits & TRAIT_URL)
        drop_orcid(tokens);
    const bool has_plural =
        symbol == EDITOR[0] && span_starts(span_from(tokens->text, token.end), SPAN("(s)"));
    return token.end + (has_plural ? SPAN("(s)").size : 0);
}

void tokens_read(struct tokens *tokens, struct span text)
{
    enum { KEPT_TOKENS = 2048 };
    if (tokens->capacity > KEPT_TOKENS && text.size < KEPT_TOKENS)
        tokens->capacity = 0; /* gives back the room that a long list of names took */
    if (!tokens->capacity)
        make_room(tokens);
    tokens->text = text;
    tokens->count = tokens->doi.size = 0;
    tokens->traits = 0;
    tokens->has_quote = false;
    trait_set glue = 0;
    for (size_t at = 0, size; at < text.size;) {
        const struct span rest = {text.data + at, text.size - at};
        const char first = rest.data[0];
        struct token token = {(uint32_t)at, (uint32_t)at + 1, glue};
        if (tokens->count == tokens->capacity)
            make_room(tokens);
        char symbol = '\0';
        bool is_plain = true;
        if (is_alnum(first)) {
            symbol = read_plain_word(tokens, rest, &token);
            is_plain = symbol && symbol != EDITOR[0] && !may_be_link(tokens, &token, symbol);
        } else if (is_one_of(first, ",;:()") || (first == '.' && !is_digit(span_at(rest, 1)))) {
            symbol = first;
        } else if ((size = is_blank(first) ? 1 : tag_size(rest)) != 0) {
            at += size;
            glue = 0;
            continue;
        } else {
            is_plain = false;
        }
        if (is_plain)
            add(tokens, token, symbol);
        at = is_plain ? token.end : add_other(tokens, token, symbol);
        const bool has_blank = span_at(text, at) == ' '; /* taken without a branch */
        at += has_blank;
        glue = has_blank ? 0 : TRAIT_GLUED;
    }
    memset(tokens->symbols + tokens->count, 0, CHUNK_BYTES);
}

void tokens_free(struct tokens *tokens)
{
    free(tokens->items);
    free(tokens->symbols);
    buffer_free(&tokens->doi);
}
