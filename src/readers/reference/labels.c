/* A word such as "no" or "p" is a label only beside a number. */
#include "readers/reference/reading.h"

#define LABEL_TRAITS (TRAIT_VOLUME | TRAIT_ISSUE | TRAIT_PAGES | TRAIT_ARTICLE | TRAIT_PART)

static const struct {
    trait_set trait;
    const char *before; /* its symbol before a number */
    const char *after;
} labels[] = {
    {TRAIT_VOLUME, VOLUME_LABEL, VOLUME_AFTER}, {TRAIT_ISSUE, ISSUE_LABEL, ISSUE_AFTER},
    {TRAIT_PAGES, PAGES_LABEL, PAGES_AFTER},    {TRAIT_ARTICLE, ARTICLE_LABEL, ARTICLE_LABEL},
    {TRAIT_PART, PART_LABEL, PART_LABEL},
};

/* A single capital is a label only with its full stop, and where it is no one's initial; or in
 * `, S 33-58`. */
static bool is_letter_label(const struct tokens *tokens, size_t at, size_t value)
{
    if (!is_at(tokens, at + 1, "."))
        return is_at(tokens, at - 1, ",") && has_trait(tokens, at, TRAIT_PAGES) &&
               is_at(tokens, value, DIGITS) && is_at(tokens, value + 1, "-");
    return is_at(tokens, value, NUMERAL) &&
           (is_at(tokens, at - 1, ",;:)-") || is_at(tokens, at - 2, NUMERAL) ||
            is_at(tokens, value + 1, "-"));
}

/* `Social Issues 44` and `Tidal Res. Suppl. 17` */
static bool ends_journal_name(const struct tokens *tokens, size_t at)
{
    if (has_trait(tokens, at, TRAIT_ISSUE))
        return is_text(tokens, at - 1) && !is_at(tokens, at - 1, NUMERAL) &&
               token_text(tokens, at).size > SPAN("issue").size;
    return has_trait(tokens, at, TRAIT_PART) && has_trait(tokens, at, TRAIT_ABBREVIATION) &&
           has_trait(tokens, word_before(tokens, at), TRAIT_CAPITAL);
}

/* `Tides (Volume 1: Long Papers)`, but not `Vol. 1: Tern Press` */
static bool opens_subtitle(const struct tokens *tokens, size_t at, size_t value)
{
    const struct range words = up_to_symbol(tokens, range_from(tokens, value + 2), ".,;:()");
    return has_trait(tokens, at, TRAIT_VOLUME) && has_trait(tokens, at, TRAIT_CAPITAL) &&
           (is_at(tokens, at - 1, "(:.") || token_text(tokens, value).size == 1) &&
           is_at(tokens, value + 1, ":") && is_at(tokens, words.start, CAPITAL TERM INITIAL) &&
           !has_symbol(tokens, words, NUMERAL) &&
           !(range_profile(tokens, words).all_traits &
             (FIRM_TRAITS | LABEL_TRAITS | TRAIT_JOURNAL));
}

static bool labels_next_number(const struct tokens *tokens, size_t at)
{
    size_t value = skip_one(tokens, skip_one(tokens, at + 1, "."), ":");
    if (has_trait(tokens, value, TRAIT_ISSUE | TRAIT_PART)) /* Article no. 7 */
        value = skip_one(tokens, skip_one(tokens, value + 1, "."), ":");
    if (has_trait(tokens, at, TRAIT_ISSUE) && token_text(tokens, at).size == 1 &&
        (is_at(tokens, value, YEAR) || is_at(tokens, at - 1, LOWER FUNCTION SIGN)))
        return false; /* Abe, H. 1999; at z 3 */
    if (is_at(tokens, at, INITIAL))
        return is_letter_label(tokens, at, value);
    if (ends_journal_name(tokens, at) || opens_subtitle(tokens, at, value))
        return false;
    if (is_at(tokens, value, ACRONYM) && has_trait(tokens, at, TRAIT_ISSUE) &&
        is_at(tokens, at - 2, DIGITS))
        return !is_text(tokens, value + 1); /* 2, no. TIDE */
    if (is_at(tokens, value, NUMERAL))
        return !has_trait(tokens, at, TRAIT_PART) || !is_at(tokens, value, YEAR);
    if (has_trait(tokens, value, TRAIT_ROMAN))
        return !is_text(tokens, value + 1);
    return has_trait(tokens, at, TRAIT_VOLUME) && is_at(tokens, value, CAPITAL) &&
           is_digit(span_last(token_text(tokens, value))); /* Vol. SE-10 */
}

/* 127 p., 2 vols. */
static bool labels_count(const struct tokens *tokens, size_t at)
{
    return is_at(tokens, at - 1, DIGITS CODE) &&
           has_trait(tokens, at, TRAIT_PAGES | TRAIT_VOLUME) && !is_text(tokens, at + 1);
}

static bool labels_edition(const struct tokens *tokens, size_t at)
{
    const size_t before = word_before(tokens, at);
    if (is_at(tokens, at + 1, ":") && has_trait(tokens, at + 2, TRAIT_FUNCTION) &&
        is_at(tokens, at + 2, INITIAL))
        return false; /* Tides, Second Edition: A Guide */
    if (is_at(tokens, before, DIGITS CODE))
        return token_text(tokens, before).size <= 2;
    if (is_at(tokens, before, LOWER) && is_keyword_at(tokens, at, KEYWORD_EDITION))
        return true;
    return is_at(tokens, before, ORDINAL EDITION_LABEL) ||
           (is_at(tokens, before, YEAR) && before == at - 1) ||
           (has_trait(tokens, before, TRAIT_QUALIFIER) && token_text(tokens, before).size > 2);
}

/* The symbol of the word as a label, or NULL if it is none here. */
static const char *label_symbol(const struct tokens *tokens, size_t at)
{
    if (has_trait(tokens, at, TRAIT_EDITION) && labels_edition(tokens, at))
        return EDITION_LABEL;
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        if (!has_trait(tokens, at, labels[i].trait))
            continue;
        if (is_at(tokens, at, CASELESS) && is_at(tokens, at - 1, NUMERAL))
            return labels[i].after;
        if (labels_next_number(tokens, at) || labels_count(tokens, at))
            return labels[i].before;
        const bool follows_ordinal = is_at(tokens, at - 1, ".") && is_at(tokens, at - 2, DIGITS);
        return labels[i].trait == TRAIT_VOLUME && follows_ordinal && is_at(tokens, at, CAPITAL)
                   ? VOLUME_AFTER /* 3. Jg. */
                   : NULL;
    }
    return NULL;
}

/* In `C. 12, S. 3, s. 1-9` only the next label shows that the C is one. */
static void mark_doubtful_volume(struct tokens *tokens, size_t next)
{
    const size_t number = next - 2 - (is_at(tokens, next - 2, YEAR) ? 2 : 0);
    if (is_at(tokens, number - 3, ",") && is_at(tokens, number - 1, ".") &&
        is_at(tokens, number, DIGITS) && is_keyword_at(tokens, number - 2, KEYWORD_VOLUME))
        tokens->symbols[number - 2] = VOLUME_LABEL[0];
}

void mark_labels(struct reading *reading)
{
    struct tokens *const tokens = &reading->tokens;
    for (size_t i = reading->parts.rest;
         (i = find_trait(tokens, i, LABEL_TRAITS | TRAIT_EDITION)) < tokens->count; i++) {
        const char *const symbol = label_symbol(tokens, i);
        if (!symbol)
            continue;
        tokens->symbols[i] = symbol[0];
        mark_doubtful_volume(tokens, i);
    }
}
