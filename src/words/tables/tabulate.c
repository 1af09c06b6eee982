/* Writes the vocabularies as C arrays on standard output. */
#include "words/tables/tables.h"

#include "base/buffer.h"
#include "words/phrases.h"

#include <stdio.h>
#include <stdlib.h>

enum { BASES = UINT16_MAX + 1, BYTES = UINT8_MAX + 1 };

struct listed_phrase {
    struct span text;
    unsigned value;
    size_t order;
};

struct trie {
    struct phrase_node nodes[BASES + BYTES];
    bool is_base_taken[BASES];
    size_t first_free; /* every place before it is taken, or given up */
    size_t last_base;
};

void require_room(bool has_room, const char *message)
{
    if (!has_room) {
        fprintf(stderr, "tabulate: %s\n", message);
        exit(1);
    }
}

void phrases_add(struct phrase_list *list, const char *phrases, unsigned value)
{
    for (struct span rest = span_of(phrases ? phrases : ""); rest.size; list->count++) {
        const struct span phrase = span_split(&rest, SPAN("|"));
        const bool is_stem = span_ends(phrase, SPAN("*"));
        list->items = with_room(list->items, list->count, sizeof *list->items);
        list->items[list->count] =
            (struct listed_phrase){span_head(phrase, phrase.size - is_stem),
                                   value | (is_stem ? PHRASE_STEM : 0), list->count};
    }
}

static int compare_phrases(const void *left, const void *right)
{
    const struct listed_phrase *const a = left, *const b = right;
    const int sign = memcmp(a->text.data, b->text.data, span_head(a->text, b->text.size).size);
    if (sign || a->text.size != b->text.size)
        return sign ? sign : a->text.size < b->text.size ? -1 : 1;
    return a->order < b->order ? -1 : a->order > b->order;
}

static unsigned char byte_at(const struct listed_phrase *phrase, size_t depth)
{
    return (unsigned char)phrase->text.data[depth];
}

/* The lowest that no node has, and where the place of each phrase's next byte is free. */
static size_t take_base(struct trie *trie, const struct listed_phrase *first,
                        const struct listed_phrase *end, size_t depth)
{
    while (trie->nodes[trie->first_free].byte || trie->first_free + BYTES < trie->last_base)
        trie->first_free++;
    for (size_t base = trie->first_free > BYTES ? trie->first_free - BYTES : 1;; base++) {
        require_room(base < BASES, "too many phrases for the base of struct phrase_node");
        const struct listed_phrase *phrase = first;
        while (phrase < end && !trie->nodes[base + byte_at(phrase, depth)].byte)
            phrase++;
        if (phrase == end && !trie->is_base_taken[base]) {
            trie->is_base_taken[base] = true;
            trie->last_base = base > trie->last_base ? base : trie->last_base;
            return base;
        }
    }
}

/* Completes the node of sorted phrases that share their first `depth` bytes. */
static void place(struct trie *trie, struct phrase_node *node, const struct listed_phrase *first,
                  const struct listed_phrase *end, size_t depth)
{
    if (first->text.size == depth)
        node->value = (unsigned char)first->value;
    while (first < end && first->text.size == depth)
        first++;
    if (first == end)
        return;
    node->base = (uint16_t)take_base(trie, first, end, depth);
    struct phrase_node *const children = trie->nodes + node->base;
    for (const struct listed_phrase *phrase = first; phrase < end; phrase++)
        children[byte_at(phrase, depth)].byte = byte_at(phrase, depth);
    for (const struct listed_phrase *next = first; first < end; first = next) {
        while (next < end && byte_at(next, depth) == byte_at(first, depth))
            next++;
        place(trie, &children[byte_at(first, depth)], first, next, depth + 1);
    }
}

static void write_trie(const char *name, void add(struct phrase_list *list))
{
    struct phrase_list list = {0};
    add(&list);
    qsort(list.items, list.count, sizeof *list.items, compare_phrases);
    struct trie *const trie = allocate(sizeof *trie);
    place(trie, trie->nodes, list.items, list.items + list.count, 0);

    printf("static const struct phrase_node %s[] = {\n", name);
    for (size_t i = 0; i < trie->last_base + BYTES; i++)
        printf("{%d, %d, %d},\n", trie->nodes[i].base, trie->nodes[i].byte, trie->nodes[i].value);
    puts("};");
    free(trie);
    free(list.items);
}

static void write_lexicon(void)
{
    struct lexicon lexicon = {0};
    lexicon_fill(&lexicon);
    puts("const struct lexicon builtin_lexicon = {{");
    for (size_t i = 0; i < COUNT_OF(lexicon.slots); i++)
        printf("%luu,\n", (unsigned long)lexicon.slots[i]);
    puts("}, {");
    for (size_t i = 0; i < COUNT_OF(lexicon.meanings); i++)
        printf("{%luu, %d},\n", (unsigned long)lexicon.meanings[i].traits,
               lexicon.meanings[i].symbol);
    puts("}};");
}

int main(void)
{
    write_trie("label_nodes", labels_add);
    write_trie("genre_nodes", genres_add);
    write_lexicon();
    return ferror(stdout) || fclose(stdout) != 0;
}
