/* Which full stops end a sentence. */
#include "readers/reference/runs.h"

enum { MAX_WORDS_BEFORE_ABBREVIATION = 3, MAX_TOKENS_BEFORE_NUMBERS = 8, MAX_CUT_WORD_BYTES = 6 };

/* The endings of cut words that the lexicon does not list: Mycol., Petrogr., Mth. */
static const struct pattern cut_word = {
    "abbreviated word", PATTERN_BYTES,
    "(?: [^orc] ol | [^t] rol | [bcdfgkmnptv] r | chem | phys | sci | (?<! t ) [^aeiouylrsgt] [mnvl] | [qjvz]"
    "  | ^ [^AEIOU] [b-df-hj-np-tv-xz]+ ) $"};

static bool is_cut_word(const struct tokens *tokens, size_t at)
{
    return has_trait(tokens, at, TRAIT_ABBREVIATION) ||
           (is_at(tokens, at, CAPITAL) &&
            pattern_test(tokens->context->matcher, &cut_word, token_text(tokens, at)));
}

static bool is_abbreviated(const struct tokens *tokens, size_t at)
{
    return is_at(tokens, at + 1, ".") && has_trait(tokens, at, TRAIT_CAPITAL) &&
           (is_at(tokens, at, INITIAL) || is_cut_word(tokens, at));
}

/* Styles that leave out titles give only the first page, and put initials first. */
static bool omits_titles(const struct reading *reading)
{
    return people_have_initials(&reading->authors) && span_is_number(reading->parts.pages) &&
           reading->authors.names[0].convention == INITIALS_FIRST;
}

/* One to three capitalised words that could be part of a journal's name. */
static bool may_be_abbreviated(const struct tokens *tokens, struct range words,
                               struct profile profile)
{
    const size_t last = words.end - 1;
    if (profile.lower || profile.words > MAX_WORDS_BEFORE_ABBREVIATION ||
        (profile.traits & (TRAIT_FUNCTION | TRAIT_PUBLISHER | TRAIT_PLACE)) ||
        has_trait(tokens, last, TRAIT_ROMAN))
        return false;
    return is_at(tokens, last, CAPITAL TERM FILLER ACCESS MONTH) ||
           (is_at(tokens, last, ACRONYM) && profile.words == 1);
}

/* A word that is not known as an abbreviation is taken for one by its neighbours:
 * `Tides. Fluid Wav. Res. 3`, `Tides. Cell. Signal. 12`, `M. Ibis, Wav. Motion 4` */
static bool is_inside_abbreviation(const struct reading *reading, size_t start, size_t dot)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct parts *const parts = &reading->parts;
    const struct range words = {start, dot};
    const struct profile profile = range_profile(tokens, words);
    if (!may_be_abbreviated(tokens, words, profile))
        return false;
    const bool is_alone = profile.words == 1;
    if (start == parts->rest && !parts->title.size)
        return (is_alone || is_at(tokens, dot + 2, ".")) &&
               (commas_part_fields(reading) || omits_titles(reading)) &&
               has_journal_numbers(parts) &&
               has_symbol(tokens, range_ahead(tokens, dot, MAX_TOKENS_BEFORE_NUMBERS), NUMBERS);
    if (is_at(tokens, start - 1, ".") &&
        (has_trait(tokens, start - 2, TRAIT_RUNS_ON) ||
         (is_at(tokens, start - 4, INITIAL) && is_glued(tokens, start - 2) &&
          is_at(tokens, start - 5, FUNCTION IN))))
        return false; /* Ebb vs. Flood. Sea Res., Tides on the U.S. Coast. Sea Res. */
    if (is_at(tokens, start - 1, ".") && is_text(tokens, start) &&
        is_abbreviated(tokens, start - 2))
        return !has_trait(tokens, dot + 1, TRAIT_PUBLISHER | TRAIT_PLACE | TRAIT_SERIES);
    if (!is_journal_article(parts))
        return (is_alone || parts->title.size) && is_abbreviated(tokens, dot + 1);
    if (is_at(tokens, start - 1, ","))
        return commas_part_fields(reading) && is_abbreviated(tokens, dot + 1) &&
               (is_alone || is_at(tokens, start - 2, LOWER));
    const bool is_before_undotted = /* Tides. Waves. Am J Fens */
        has_trait(tokens, dot + 1, TRAIT_ABBREVIATION) &&
        has_trait(tokens, dot + 2, TRAIT_ABBREVIATION | TRAIT_JOURNAL) && is_text(tokens, dot + 3);
    return (is_alone && !is_before_undotted) || is_abbreviated(tokens, dot + 1);
}

/* `vitamin D. Lancet` and `Tides. I. Proc.`, but not `John F. Kennedy` or `J. Biol.` */
static bool letter_ends_sentence(const struct tokens *tokens, size_t start, size_t letter)
{
    const size_t next = letter + 2;
    if (has_trait(tokens, letter, TRAIT_JOURNAL) || is_at(tokens, letter - 1, "(:"))
        return false;
    if (letter == start)
        return (is_at(tokens, letter - 1, STOP) ||
                (is_at(tokens, letter - 1, ",") && is_at(tokens, letter - 2, LOWER))) &&
               span_equals(token_text(tokens, letter), SPAN("I"));
    if (letter == start + 1 && is_at(tokens, start - 1, STOP) &&
        has_trait(tokens, next, TRAIT_PUBLISHER))
        return false; /* Alfred A. Tern */
    return is_at(tokens, letter - 1, LOWER "-/") ||
           (has_trait(tokens, letter, TRAIT_ROMAN) && is_at(tokens, letter - 1, CAPITAL ACRONYM) &&
            !span_starts(range_text(tokens, range_from(tokens, letter)), SPAN("L. Rev."))) ||
           has_trait(tokens, next, TRAIT_JOURNAL | TRAIT_PLACE | TRAIT_PUBLISHER) ||
           has_trait(tokens, next + 1, TRAIT_PLACE);
}

/* After `//` the name of the source has any stops, as in `Изв. РАН. Сер. геогр.`, up to a dash, the
 * numbers or the imprint. */
static bool ends_slashed_source(const struct tokens *tokens, size_t next)
{
    const struct range ahead = range_ahead(tokens, next, MAX_TOKENS_BEFORE_NUMBERS);
    return !is_text(tokens, next) || has_trait(tokens, next, TRAIT_PLACE) ||
           (has_symbol(tokens, ahead, ":") &&
            find_symbol(tokens, ahead, ":") <= next + 1 + is_at(tokens, next, INITIAL)) ||
           (is_at(tokens, next, INITIAL) && is_at(tokens, next + 2, ","));
}

/* The word is whole, though no blank follows its stop: `Tides of the Atlantic., Sea Res.` */
static bool ends_long_title(const struct reading *reading, size_t start, size_t word)
{
    const struct tokens *const tokens = &reading->tokens;
    return is_at(tokens, word, CAPITAL) && word >= start + MAX_WORDS_BEFORE_ABBREVIATION &&
           token_text(tokens, word).size > MAX_CUT_WORD_BYTES && !is_past_title(reading, word) &&
           !has_symbol(tokens, (struct range){reading->parts.rest, word}, STOP) &&
           !is_cut_word(tokens, word);
}

/* `start` is where the words before the dot begin. */
static bool ends_sentence(const struct reading *reading, size_t start, size_t dot)
{
    const struct tokens *const tokens = &reading->tokens;
    const size_t word = dot - 1;
    const size_t next = dot + 1;
    if (!is_text(tokens, word))
        return !is_at(tokens, next, ".") || is_at(tokens, word, EXPLAINED);
    if (is_at(tokens, word, LOWER) && is_at(tokens, next, ":"))
        return true;
    if (is_at(tokens, next, ":,") && ends_long_title(reading, start, word))
        return true;
    if (is_keyword_at(tokens, word, KEYWORD_SPECIES) && has_trait(tokens, next, TRAIT_CAPITAL))
        return has_trait(tokens, next, HOST_TRAITS | TRAIT_ABBREVIATION | TRAIT_SUBJECT);
    if (is_at(tokens, next, ",;:.)") || has_trait(tokens, word, TRAIT_RUNS_ON))
        return false;
    if (reading->parts.has_slashes && dot > reading->parts.host)
        return ends_slashed_source(tokens, next);
    if (is_at(tokens, next, "-") && !is_glued(tokens, next))
        return true;
    if (is_at(tokens, next, LOWER) && is_cyrillic(token_text(tokens, next)))
        return false; /* Укр. геогр. журн. */
    const bool is_capital = has_trait(tokens, word, TRAIT_CAPITAL);
    if (is_glued(tokens, next) && is_text(tokens, next) &&
        ((is_capital && !ends_long_title(reading, start, word)) ||
         !has_trait(tokens, next, TRAIT_CAPITAL)))
        return false;
    const bool next_is_lower = is_at(tokens, next, LOWER FUNCTION PARTICLE AND) &&
                               !has_trait(tokens, next, TRAIT_CAPITAL | TRAIT_JOURNAL);
    if (is_at(tokens, word, INITIAL))
        return !next_is_lower && letter_ends_sentence(tokens, start, word);
    if (!is_capital)
        return token_text(tokens, word).size > 1 || is_at(tokens, word, NUMERAL CASELESS) ||
               (word > start && !next_is_lower);
    if (word == start && has_trait(tokens, word, TRAIT_FUNCTION) &&
        is_abbreviated(tokens, word - 2))
        return false; /* Ann. For. Sci. */
    if (has_trait(tokens, word, TRAIT_COMPANY))
        return !next_is_lower && !has_trait(tokens, next, TRAIT_COMPANY);
    if (has_trait(tokens, word, TRAIT_ABBREVIATION) && !is_at(tokens, word, ACRONYM))
        return false;
    return dot - start > MAX_WORDS_BEFORE_ABBREVIATION + 1 ||
           !(is_cut_word(tokens, word) || is_inside_abbreviation(reading, start, dot));
}

void mark_stops(struct reading *reading)
{
    struct tokens *const tokens = &reading->tokens;
    for (size_t start = reading->parts.rest, mark; start < tokens->count; start = mark + 1) {
        mark = find_symbol(tokens, range_from(tokens, start), ".,;?" STOP EXPLAINED);
        if (is_at(tokens, mark, ".") && ends_sentence(reading, start, mark))
            tokens->symbols[mark] = STOP[0];
        while (is_at(tokens, mark + 1, EXPLAINED))
            mark++;
    }
}
