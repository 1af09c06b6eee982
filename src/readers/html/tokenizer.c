#include "readers/html/tokenizer.h"

#include "base/chunk.h"
#include "base/unicode.h"
#include "work/entities.h"
#include "work/work.h"

/* A longer value is a picture, or no field would take it: the draft says that it is cut. */
enum { LONGEST_CONTENT = FIELD_MAX_BYTES + 8, LONGEST_VALUE = 32 * 1024 };

void tokenizer_free(struct tokenizer *tokenizer)
{
    for (size_t i = 0; i < ATTRIBUTES; i++)
        buffer_free(&tokenizer->values[i]);
    buffer_free(&tokenizer->decoded);
}

static bool starts_with_name(struct span text, struct span name)
{
    return span_starts_caseless(text, name) &&
           (text.size == name.size || is_one_of(text.data[name.size], " \t/>"));
}

/* Scripts and attributes quote documents too: `write('<html>')`, `srcdoc="<!doctype html>"`. */
static bool is_opener_at(struct span text, size_t at)
{
    const struct span rest = span_from(text, at + 1);
    return is_one_of(span_at(rest, 0), "!?hH") && !is_one_of(span_at(text, at - 1), "\"'`") &&
           (span_starts_caseless(rest, SPAN("!doctype ")) || starts_with_name(rest, SPAN("html")) ||
            span_starts(rest, SPAN("?xml version")));
}

/* The offset of the first opener before `end`, or `end`. */
static size_t find_opener(const struct tokenizer *tokenizer, struct span text, size_t end)
{
    size_t at = tokenizer->is_trusting ? end : 0;
    while ((at = span_find_from(span_head(text, end), at, '<')) < end && !is_opener_at(text, at))
        at++;
    return at;
}

static struct span take(struct span *rest, size_t size)
{
    const struct span taken = span_head(*rest, size);
    *rest = span_from(*rest, size);
    return taken;
}

/* In `<!-- document.write("<script></script>") -->`, the end tag is the inner script's. */
static bool ends_raw(struct tokenizer *tokenizer, struct span passed, struct span text)
{
    const struct span name = span_of(tokenizer->name);
    if (tokenizer->escape && holds_text(passed, SPAN("-->")))
        tokenizer->escape = UNESCAPED;
    if (tokenizer->tag == TAG_TITLE && /* which has lost its end tag */
        (starts_with_name(text, SPAN("<meta")) || starts_with_name(text, SPAN("</head"))))
        return true;
    if (span_at(text, 1) == '/' && starts_with_name(span_from(text, 2), name)) {
        if (tokenizer->escape != DOUBLY_ESCAPED)
            return true;
        tokenizer->escape = ESCAPED;
    } else if (tokenizer->escape) {
        if (starts_with_name(span_from(text, 1), name))
            tokenizer->escape = DOUBLY_ESCAPED;
    } else if (tokenizer->tag == TAG_SCRIPT && span_starts(text, SPAN("<!--"))) {
        tokenizer->escape = ESCAPED;
    }
    return false;
}

static enum html_token read_raw(struct tokenizer *tokenizer, struct span *rest)
{
    size_t at;
    for (size_t from = 0;; from = at + 1) {
        at = span_find_from(*rest, from, '<');
        if (ends_raw(tokenizer, span_slice(*rest, from, at), span_from(*rest, at))) {
            tokenizer->state = IN_TEXT;
            break;
        }
        if (at == rest->size)
            break;
        if (!tokenizer->is_trusting && is_opener_at(*rest, at)) {
            if (!at)
                return TOKEN_OPENER;
            break;
        }
    }
    tokenizer->text = take(rest, at);
    return at ? TOKEN_RAW : TOKEN_NONE;
}

static enum html_token read_comment(struct tokenizer *tokenizer, struct span *rest)
{
    size_t end = span_find_from(*rest, 0, '>');
    while (tokenizer->state == IN_COMMENT && end < rest->size &&
           !span_ends(span_head(*rest, end), SPAN("--")) &&
           !span_ends(span_head(*rest, end), SPAN("--!")))
        end = span_find_from(*rest, end + 1, '>');
    const size_t opener = find_opener(tokenizer, *rest, end);
    if (opener == end && end < rest->size)
        tokenizer->state = IN_TEXT;
    take(rest, opener < end ? opener : end + 1);
    return opener < end ? TOKEN_OPENER : TOKEN_NONE;
}

/* A `<` is part of a name to browsers, but here the next file may start at it. */
static inline struct span take_name(struct span *rest)
{
    for (size_t size = 1;; size += CHUNK_BYTES) {
        const chunk bytes = chunk_at(*rest, size);
        const uint32_t ends =
            chunk_within(bytes, 0, ' ') | chunk_equal(bytes, '/') | chunk_within(bytes, '<', '>');
        if (ends)
            return take(rest, size + bits_first(ends));
    }
}

static void open_tag(struct tokenizer *tokenizer, struct span *rest, bool is_end)
{
    take(rest, is_end ? 2 : 1);
    const struct span name = take_name(rest);
    tokenizer->tag = lookup_get(&tokenizer->elements->tags, name);
    tokenizer->is_end = is_end;
    tokenizer->is_empty = false;
    tokenizer->state = IN_TAG;
    tokenizer->present = 0;
    take(rest, span_at(*rest, 0) == ' ');
    if (tokenizer->elements->traits[tokenizer->tag] & IS_RAW) {
        const size_t size = span_head(name, sizeof tokenizer->name - 1).size;
        memcpy(tokenizer->name, name.data, size);
        tokenizer->name[size] = '\0';
    }
}

static enum html_token read_text(struct tokenizer *tokenizer, struct span *rest)
{
    const char next = span_at(*rest, 1);
    if (rest->data[0] != '<' || !(is_alpha(next) || is_one_of(next, "/!?"))) {
        tokenizer->text = take(rest, find_any(*rest, 1, "<"));
        return TOKEN_TEXT;
    }
    if ((next == '?' || (next == '!' && !starts_with_name(*rest, SPAN("<!doctype html")))) &&
        !tokenizer->is_trusting && is_opener_at(*rest, 0))
        return TOKEN_OPENER;
    tokenizer->is_trusting = false;
    if (is_alpha(span_at(*rest, next == '/' ? 2 : 1)) ||
        starts_with_name(*rest, SPAN("<!doctype"))) {
        open_tag(tokenizer, rest, next == '/');
    } else { /* `<!-->` is a whole comment, so its dashes are read again */
        tokenizer->state = span_starts(*rest, SPAN("<!--")) ? IN_COMMENT : IN_DECLARATION;
        *rest = span_from(*rest, 2);
    }
    return TOKEN_NONE;
}

/* Of two with one name, the first counts. */
static void open_attribute(struct tokenizer *tokenizer, struct span name)
{
    const enum attribute attribute = lookup_get(&tokenizer->elements->attributes, name);
    const bool is_unread =
        attribute == ATTRIBUTE_CLASS && tokenizer->tag != TAG_DIV && tokenizer->tag != TAG_SPAN;
    tokenizer->attribute =
        is_unread || tag_has(tokenizer, attribute) ? ATTRIBUTE_UNKNOWN : attribute;
    tokenizer->present |= 1U << tokenizer->attribute;
    tokenizer->values[tokenizer->attribute].size = 0;
    tokenizer->state = AFTER_NAME;
}

static void open_value(struct tokenizer *tokenizer, struct span *rest)
{
    const bool is_quoted = is_one_of(rest->data[0], "\"'");
    tokenizer->quote = (char)(is_quoted ? rest->data[0] : '\0');
    tokenizer->state = IN_VALUE;
    *rest = span_from(*rest, is_quoted);
}

static void add_to_value(struct tokenizer *tokenizer, struct span text)
{
    if (!tokenizer->attribute)
        return;
    struct buffer *const value = &tokenizer->values[tokenizer->attribute];
    const size_t limit =
        tokenizer->attribute == ATTRIBUTE_CONTENT ? LONGEST_CONTENT : LONGEST_VALUE;
    buffer_add(value, span_head(text, limit - value->size));
}

/* Returns false at an opener. */
static bool read_value(struct tokenizer *tokenizer, struct span *rest)
{
    size_t end = tokenizer->quote ? span_find_from(*rest, 0, tokenizer->quote) : 0;
    while (!tokenizer->quote && end < rest->size && !is_one_of(rest->data[end], " \t>"))
        end++;
    /* A blank or the tag's end follows a closing quote, but not the one in `lang="en`. */
    const bool is_sound = tokenizer->quote && is_one_of(span_at(*rest, end + 1), " />");
    const size_t size = is_sound ? end : find_opener(tokenizer, *rest, end);
    add_to_value(tokenizer, span_head(*rest, size));
    if (size == end && end < rest->size)
        tokenizer->state = IN_TAG;
    *rest = span_from(*rest, size + (size == end && tokenizer->quote));
    return size == end;
}

/* `="eel"`, and any space after it, in one step. */
static inline void read_usual_value(struct tokenizer *tokenizer, struct span *rest)
{
    const size_t end = find_any(*rest, 2, "\"");
    const char next = span_at(*rest, end + 1);
    if (is_one_of(next, " />")) {
        add_to_value(tokenizer, span_slice(*rest, 2, end));
        tokenizer->state = IN_TAG;
        take(rest, end + 1 + (next == ' '));
    }
}

static enum html_token read_tag(struct tokenizer *tokenizer, struct span *rest)
{
    while (rest->size) {
        const char byte = rest->data[0];
        if (tokenizer->state == IN_VALUE) {
            if (!read_value(tokenizer, rest))
                return TOKEN_OPENER;
        } else if (is_blank(byte)) {
            *rest = span_from(*rest, 1);
        } else if (byte == '>') {
            const bool is_raw = tokenizer->elements->traits[tokenizer->tag] & IS_RAW &&
                                !tokenizer->is_end && !tokenizer->is_empty;
            tokenizer->state = is_raw ? IN_RAW : IN_TEXT;
            tokenizer->escape = UNESCAPED;
            *rest = span_from(*rest, 1);
            return tokenizer->is_end ? TOKEN_END : TOKEN_START;
        } else if (tokenizer->state == BEFORE_VALUE) {
            open_value(tokenizer, rest);
        } else if (byte == '/' || (byte == '=' && tokenizer->state == AFTER_NAME)) {
            tokenizer->is_empty = byte == '/' && span_at(*rest, 1) == '>';
            tokenizer->state = byte == '/' ? IN_TAG : BEFORE_VALUE;
            *rest = span_from(*rest, 1);
        } else if (byte == '<' && !tokenizer->is_trusting && is_opener_at(*rest, 0)) {
            return TOKEN_OPENER;
        } else {
            open_attribute(tokenizer, take_name(rest));
            if (span_starts(*rest, SPAN("=\"")))
                read_usual_value(tokenizer, rest);
        }
    }
    return TOKEN_NONE;
}

enum html_token tokenizer_next(struct tokenizer *tokenizer, struct span *rest)
{
    enum html_token token = TOKEN_NONE;
    struct span text = *rest; /* a copy can stay in registers */
    while (text.size && !token) {
        if (tokenizer->state == IN_TEXT)
            token = read_text(tokenizer, &text);
        else if (tokenizer->state < IN_TAG)
            token = tokenizer->state == IN_RAW ? read_raw(tokenizer, &text)
                                               : read_comment(tokenizer, &text);
        if (!token && tokenizer->state >= IN_TAG)
            token = read_tag(tokenizer, &text);
    }
    *rest = text;
    return token;
}

void tokenizer_end_line(struct tokenizer *tokenizer)
{
    if (tokenizer->state == IN_VALUE && tokenizer->quote)
        add_to_value(tokenizer, SPAN(" "));
    else if (tokenizer->state == IN_VALUE)
        tokenizer->state = IN_TAG;
}

size_t tokenizer_safe_size(struct span piece)
{
    for (size_t back = 1; back <= ENTITY_MAX_BYTES && back <= piece.size; back++)
        if (is_one_of(piece.data[piece.size - back], "<&"))
            return piece.size - back;
    const struct span end = span_from(piece, piece.size > 3 ? piece.size - 3 : 0);
    return piece.size - end.size + span_strip(end, "", "-!/").size;
}

bool add_decoded(struct buffer *out, struct span text, bool is_in_attribute)
{
    bool has_references = false;
    for (size_t at; (at = span_find_byte(text, '&')) != NOT_FOUND;) {
        buffer_add(out, span_head(text, at));
        const size_t size = entity_decode(out, span_from(text, at),
                                          is_in_attribute ? ENTITY_IN_ATTRIBUTE : ENTITY_IN_TEXT);
        if (!size)
            buffer_add_byte(out, '&');
        has_references |= size > 0;
        text = span_from(text, at + (size ? size : 1));
    }
    buffer_add(out, text);
    return has_references;
}

struct span tag_text(struct tokenizer *tokenizer, enum attribute attribute)
{
    const struct span value = tag_value(tokenizer, attribute);
    if (!holds(value, '&') && value.size < LONGEST_VALUE)
        return span_trim(value);
    struct buffer unscrubbed = {0};
    add_decoded(&unscrubbed, value, true);
    tokenizer->decoded.size = 0;
    unicode_scrub(&tokenizer->decoded, buffer_span(&unscrubbed));
    buffer_free(&unscrubbed);
    return span_trim(buffer_span(&tokenizer->decoded));
}
