#include "words/genre.h"

#include "base/unicode.h"

enum { MAX_GENRE_BYTES = 200, MAX_WORDS_BESIDE_GENRE = 1 };

/* Where a text names several, the earliest here is meant: `Conference article`, `Book chapter`. */
static const enum work_type by_precedence[] = {
    TYPE_THESIS,          TYPE_PAPER_CONFERENCE, TYPE_CHAPTER,  TYPE_ARTICLE,
    TYPE_PATENT,          TYPE_DATASET,          TYPE_SOFTWARE, TYPE_ARTICLE_NEWSPAPER,
    TYPE_ARTICLE_JOURNAL, TYPE_REPORT,           TYPE_BOOK,
};

static bool starts_word(struct span text, size_t at)
{
    const char before = span_at(text, at - 1);
    if (is_ascii(text.data[at]))
        return is_alpha(text.data[at]) && !is_alpha(before) && is_ascii(before);
    return !is_continuation(text.data[at]) &&
           ((is_ascii(before) && !is_alpha(before)) ||
            unicode_is_cjk(unicode_first(span_from(text, at)).code));
}

enum work_type genre_in(struct span text)
{
    uint64_t named = 0;
    text = span_head(text, MAX_GENRE_BYTES);
    for (size_t at = 0; at < text.size; at++) {
        if (!starts_word(text, at))
            continue;
        const struct phrase phrase = genre_phrase(span_from(text, at));
        named |= (uint64_t)1 << phrase.value;
        at += phrase.size ? phrase.size - 1 : 0;
    }
    for (size_t i = 0; i < COUNT_OF(by_precedence); i++)
        if (named >> by_precedence[i] & 1)
            return by_precedence[i];
    return TYPE_NONE;
}

enum work_type genre_alone(struct span text)
{
    size_t words = 1;
    for (size_t at = 0; at < text.size; at++)
        if (text.data[at] == ' ' && ++words > MAX_WORDS_BESIDE_GENRE + 2)
            return TYPE_NONE;
    return genre_in(text);
}

enum work_type genre_in_path(struct span text)
{
    const struct span step = holds_text(text, SPAN("›")) ? SPAN("›") : SPAN(">");
    const enum work_type broad = genre_in(span_split(&text, step));
    const enum work_type narrow = genre_in(span_split(&text, step));
    if (broad == TYPE_THESIS || broad == TYPE_ARTICLE || broad == TYPE_ARTICLE_JOURNAL)
        return broad;
    /* The broad kind `Chapter in Book/Report/Conference proceeding` says only "part of". */
    return narrow != TYPE_NONE ? narrow : broad;
}
