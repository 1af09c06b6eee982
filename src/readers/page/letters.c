/* Takes off the letters of affiliations that a page has glued to its names.
 *
 *     Ada Linda,c, Yan Ormeb, Mai Peela        Ada Lind,a Yan Ormeb and Mai Peela
 *
 * One name could end so, but hardly all of a byline, from `a` on. Weighing each name by itself does
 * worse than this rule. */
#include "readers/page/reading.h"

#include "readers/page/byline.h"
#include "words/lexical.h"

#define LETTERS "abcdef"

static struct span text_after(const struct page_reader *page, const struct author *author)
{
    const struct span text = page_text(page, author->block);
    return span_from(text, (size_t)(author->text.data - text.data) + author->text.size);
}

/* The letter of an affiliation after a comma or an asterisk, as in `Lind,b`; or NUL. */
static char letter_after(const struct page_reader *page, const struct author *author)
{
    const struct span after = text_after(page, author), mark = span_strip(after, ",*", "");
    const bool is_mark = is_one_of(span_at(mark, 0), LETTERS) && !is_lower(span_at(mark, 1));
    return is_mark ? mark.data[0] : '\0';
}

/* The one that may be glued to the name, or NUL. Letters come in their order. */
static char glued_letter(const struct page_reader *page, const struct author *author)
{
    const char letter = span_last(author->text), next = letter_after(page, author);
    return is_one_of(letter, LETTERS) && (!next || letter < next) && !author->family.size ? letter
                                                                                          : '\0';
}

/* Two names that are yet to be parted. */
static bool is_pair(const struct author *author)
{
    return author->second_at && author->unity < 0;
}

/* Not for `Ana Costa a`. Only the first name tells, as a last one may have run into the first
 * affiliation: `Mai Peela a Harbour College`. */
static bool has_first_letter(const struct page_reader *page, const struct author *author)
{
    const struct span after = text_after(page, author);
    const bool is_spaced =
        span_at(after, 0) == ' ' && is_lower(span_at(after, 1)) && !is_alpha(span_at(after, 2));
    const char glued = glued_letter(page, author);
    if (is_pair(author) && glued)
        return span_last(span_strip(span_head(author->text, author->second_at), "", ", ")) == 'a';
    return !is_spaced && (glued ? glued : letter_after(page, author)) == 'a';
}

/* True for `Jacob` and `Webb`, which are more like names with their `b` than without. */
static bool needs_last_letter(const struct page_reader *page, const struct author *author)
{
    const struct span last = closing_word(author->text);
    struct word whole, stem;
    word_read(page->resources, last, &whole);
    word_read(page->resources, span_head(last, last.size - 1), &stem);
    return is_one_of(span_last(stem.text), "aeioub") && word_name_score(&whole) > 0 &&
           word_name_score(&whole) > word_name_score(&stem);
}

static bool may_be_author(const struct author *author)
{
    return author->first_score > -2 * SCORE_PER_BIT;
}

/* The last of the names from `first` on that all have a letter, or NULL if they may end so by
 * chance. */
static struct author *end_of_lettered(const struct page_reader *page, struct author *first)
{
    struct author *last = first;
    const struct author *with_b = NULL; /* many a name ends in `a` or `c`, but few in this */
    bool has_one_apart = false;
    size_t count = 0;
    for (struct author *author = first; author < page->authors + page->author_count; author++) {
        const char glued = glued_letter(page, author), apart = letter_after(page, author);
        const bool is_in_block = author->block == last->block;
        if (may_be_author(author) && (glued || apart) &&
            (is_in_block || last->after == JOINT_INSTITUTION)) {
            with_b = glued == 'b' ? author : with_b;
            has_one_apart |= apart != '\0';
            count += is_pair(author) ? 2 : 1;
            last = author;
        } else if (author->first_score > 0 && is_in_block) {
            return NULL;
        } else if (author->first_score > 0) {
            break;
        }
    }
    const bool is_sure =
        has_one_apart || (with_b && (count > 3 || !needs_last_letter(page, with_b)));
    return count > 1 && is_sure ? last : NULL;
}

static void drop_letters(const struct page_reader *page, struct author *first,
                         const struct author *last)
{
    bool follow_commas = false; /* then a letter before a comma is the name's own */
    for (const struct author *author = first; author <= last; author++)
        follow_commas |=
            may_be_author(author) && letter_after(page, author) && !glued_letter(page, author);
    for (struct author *author = first; author <= last; author++) {
        author->has_letter =
            glued_letter(page, author) && !(follow_commas && letter_after(page, author));
        author->text.size -= author->has_letter;
    }
}

void drop_glued_letters(struct page_reader *page)
{
    size_t read_block = NOT_FOUND; /* the last in which a byline has started */
    for (size_t i = 0; i < page->author_count; i++) {
        struct author *const first = &page->authors[i];
        if (!may_be_author(first) || first->block == read_block)
            continue;
        const struct author *const last =
            has_first_letter(page, first) ? end_of_lettered(page, first) : NULL;
        if (last) {
            drop_letters(page, first, last);
            i = (size_t)(last - page->authors);
        }
        read_block = last || first->first_score > 0 ? page->authors[i].block : read_block;
    }
}
