#include "words/phrases.h"

#include "base/unicode.h"
#include "words/lexicon.h"

#include "word-tables.h"

/* A node of zeros if there is no such child, and it has no children either. */
static inline struct phrase_node child_of(const struct phrase_node *nodes,
                                          struct phrase_node parent, unsigned byte)
{
    const struct phrase_node child = nodes[parent.base + byte];
    return child.byte == byte ? child : (struct phrase_node){0};
}

/* Follows a character beyond ASCII. All letters with case that the tables use take two or three
 * bytes, and nothing in them takes four. */
static struct phrase_node follow_wide(const struct phrase_node *nodes, struct phrase_node node,
                                      int32_t wide)
{
    const unsigned code = wide == 0x2019 ? '\'' : (unsigned)unicode_lower(wide);
    if (code < 0x80)
        return child_of(nodes, node, code);
    if (code > 0xFFFF)
        return (struct phrase_node){0};
    node = child_of(nodes, node, code < 0x800 ? 0xC0 | code >> 6 : 0xE0 | code >> 12);
    if (code >= 0x800)
        node = child_of(nodes, node, 0x80 | (code >> 6 & 0x3F));
    return child_of(nodes, node, 0x80 | (code & 0x3F));
}

static struct phrase find_phrase(const struct phrase_node *nodes, struct span text)
{
    struct phrase longest = {0};
    struct phrase_node node = nodes[0];
    for (size_t at = 0; at < text.size && node.base;) {
        if (is_ascii(text.data[at])) {
            node = child_of(nodes, node, (unsigned char)to_lower(text.data[at++]));
        } else {
            const struct character next = unicode_first(span_from(text, at));
            node = follow_wide(nodes, node, next.code);
            at += next.size;
        }
        const bool is_stem = node.value & PHRASE_STEM;
        if (node.value &&
            (is_stem || !starts_lower(span_from(text, at)) || is_digit(span_at(text, at + 1))))
            longest = (struct phrase){node.value & PHRASES_MAX_VALUE, at, is_stem};
    }
    return longest;
}

struct phrase label_phrase(struct span text)
{
    return find_phrase(label_nodes, text);
}

struct phrase genre_phrase(struct span text)
{
    return find_phrase(genre_nodes, text);
}
