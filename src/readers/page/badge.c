/* The words that a site runs into a value: `Open Access`, `12 March`, `Research Article`. */
#include "readers/page/reading.h"

#include "words/lexical.h"
#include "words/symbols.h"

/* `COVID-19`, `TiO2`, `3D`, but not a poster's `P12` or `Vol.3` */
static bool is_technical_term(struct span text, const struct word *word)
{
    const struct span rest = span_strip(span_from(text, word->text.size), "-", ":,");
    return word->text.size > 1 ? span_is_number(rest) && rest.size < YEAR_SIZE - 1
                               : text.size == 2 && is_digit(text.data[0]) && is_upper(text.data[1]);
}

struct span before_button(struct span name)
{
    for (size_t at = opening_word(name).size + 1; at < name.size;
         at += opening_word(span_from(name, at)).size + 1) {
        if (label_phrase(span_from(name, at)).value == ROLE_AFTER_JOURNAL)
            return span_head(name, at - 1);
    }
    return name;
}

bool is_badge_word(const struct page_reader *page, struct span text)
{
    struct word word;
    word_read(page->resources, text, &word);
    if (is_technical_term(text, &word))
        return false;
    return !word.text.size || word.meaning.symbol == MONTH[0] ||
           (word.spelling != SPELLING_LOWER && word.scores[WORD_BOILERPLATE] > 0) ||
           genre_phrase(text).size == text.size;
}
