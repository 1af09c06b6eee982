#include "readers/reference/word.h"

#include "work/names.h"

enum {
    MAX_INITIALS = 4,
    MAX_PREFIX_LETTERS = 3,
    MAX_CODE_LETTERS = 2,
    MAX_GENE_SIZE = 4 /* Abcd1, after its capital */
};

/* What the characters of a word add up to. */
struct census {
    size_t upper;
    size_t lower;
    size_t digits;
    size_t caseless;
    bool is_capital; /* at its start, or after a prefix such as d' or al- */
};

enum letter letter_at(struct span text, size_t at)
{
    const char byte = span_at(text, at);
    if (is_ascii(byte))
        return is_lower(byte) ? LETTER_LOWER : is_upper(byte) ? LETTER_UPPER : LETTER_NONE;
    const int32_t code = unicode_first(span_from(text, at)).code;
    /* The signs of "n°" and "№", and loose accents that have found no letter. */
    if (code == 0xB0 || code == 0x2116 || code == 0xB4 || code == 0xA8 ||
        (code >= 0x2C6 && code <= 0x36F))
        return LETTER_LOWER;
    return unicode_letter(code);
}

static struct meaning look_up(struct span word)
{
    return lexicon_find(lexicon_hash_word(word));
}

/* The size of the hyphen or apostrophe at `at` if the word goes on after it, else 0. */
static size_t take_joint(struct span text, size_t at, struct census *census)
{
    const struct span apostrophe = SPAN("’");
    const size_t size = span_starts(span_from(text, at), apostrophe)
                            ? apostrophe.size
                            : is_one_of(text.data[at], "-'");
    if (!size || (census->digits && census->upper + census->lower <= MAX_CODE_LETTERS))
        return 0;
    const enum letter next = letter_at(text, at + size);
    census->is_capital |= next == LETTER_UPPER && census->lower <= MAX_PREFIX_LETTERS;
    return next != LETTER_NONE || is_digit(span_at(text, at + size)) ? size : 0;
}

/* `No3`, `№7` and `pp12` are a label and its number. */
static bool is_glued_label(struct span word, const struct census *census)
{
    return !census->digits && census->lower && word.size > 1 &&
           (look_up(word).traits & (TRAIT_VOLUME | TRAIT_ISSUE | TRAIT_PAGES));
}

/* The `View` of `244-248View Article`, but not the `D` of `3D` or the `TH` of `15TH`. */
static bool opens_glued_word(struct span text, size_t at, const struct census *census)
{
    return census->digits > 1 && !census->upper && !census->lower && is_upper(text.data[at]) &&
           is_alpha(span_at(text, at + 1)) && is_alpha(span_at(text, at + 2)) &&
           is_alpha(span_at(text, at + 3));
}

/* Copied text loses the blank after italics: `Tidology521, 436-444`, `Sea Studies2009.` */
static bool opens_glued_number(struct span rest, const struct census *census)
{
    if (census->digits || census->upper > 1 || census->lower < MAX_PREFIX_LETTERS)
        return false;
    const struct span digits = span_head(rest, span_count_digits(rest)),
                      after = span_from(rest, digits.size);
    if (census->lower + digits.size <= MAX_GENE_SIZE)
        return false;
    return is_year_number(digits)
               ? is_one_of(span_at(after, 0), ".,;")
               : census->upper && span_starts(after, SPAN(", ")) && is_digit(span_at(after, 2));
}

/* Where words are not spaced, `第12巻第3号` still has labels, and `山田太郎ほか:` its "et al." */
static bool parts_unspaced(const struct tokens *tokens, struct span word)
{
    enum { CHARACTER_BYTES = 3, MAX_NAME_CHARACTERS = 5, MAX_NAMES_TOKENS = 14 };
    const struct span rest =
        span_between(word.data + word.size, tokens->text.data + tokens->text.size);
    if (span_starts(rest, SPAN("第")))
        return word.size && is_digit(span_at(rest, CHARACTER_BYTES));
    const bool may_be_name =
        word.size > CHARACTER_BYTES && word.size <= MAX_NAME_CHARACTERS * CHARACTER_BYTES &&
        (!tokens->count ||
         (tokens->count < MAX_NAMES_TOKENS && is_at(tokens, tokens->count - 1, ",/")));
    if (!may_be_name || unicode_first(rest).size != CHARACTER_BYTES)
        return false;
    const struct span ending =
        head_of(rest, letter_at(rest, CHARACTER_BYTES) == LETTER_NONE ? CHARACTER_BYTES
                                                                      : 2 * CHARACTER_BYTES);
    return letter_at(rest, ending.size) == LETTER_NONE && look_up(ending).symbol == OTHERS[0];
}

/* Counts the character after `word` into its census and returns its size; 0 if the word ends. */
static size_t take_character(const struct tokens *tokens, struct span word, struct census *census)
{
    const struct span text = tokens->text;
    const size_t at = (size_t)(word.data - text.data) + word.size;
    if (is_digit(text.data[at])) {
        if ((census->caseless && !is_upper(span_last(word))) || is_glued_label(word, census) ||
            opens_glued_number(span_from(text, at), census))
            return 0;
        census->digits++;
        return 1;
    }
    const enum letter letter = letter_at(text, at);
    if (text.data[at] == '&' && census->upper == word.size && is_upper(span_at(text, at + 1))) {
        census->lower++; /* `R&D` is one word, and no initials */
        return 1;
    }
    if (letter == LETTER_NONE)
        return take_joint(text, at, census);
    if (letter == LETTER_CASELESS && parts_unspaced(tokens, word))
        return 0;
    if (word.size && span_starts(span_from(text, at), SPAN("In: ")))
        return 0;
    if (census->digits && (letter == LETTER_CASELESS || opens_glued_word(text, at, census)))
        return 0;
    if (letter == LETTER_UPPER && word.size > 1 && census->lower == word.size &&
        word.size <= MAX_PREFIX_LETTERS)
        census->is_capital |= is_lower(span_at(text, at + 1)); /* deVries */
    census->upper += letter == LETTER_UPPER;
    census->lower += letter == LETTER_LOWER;
    census->caseless += letter == LETTER_CASELESS;
    return is_ascii(text.data[at]) ? 1 : unicode_first(span_from(text, at)).size;
}

static char number_symbol(struct span word, const struct census *census)
{
    const size_t letters = census->upper + census->lower;
    const struct span digits = span_head(word, span_count_digits(word));
    const struct span ending = span_from(word, digits.size);
    const bool is_lettered_year = ending.size == 1 && census->lower && ending.data[0] != 's' &&
                                  digits_symbol(digits) == YEAR[0];
    if (!letters || is_lettered_year)
        return digits_symbol(digits);
    if (digits.size && !census->upper && is_keyword(KEYWORD_ORDINAL, ending))
        return ORDINAL[0];
    /* B511, halshs-01234567, sup1, mcae033 */
    if (letters <= MAX_CODE_LETTERS || census->digits >= 8 ||
        (!census->upper && letters <= 3U + (census->digits > 2)))
        return CODE[0];
    return (char)(census->is_capital ? CAPITAL[0] : LOWER[0]);
}

/* `Yu. Abe`, `V. Yu. Abe,` and `Abe, V. Yu.,` but not `Kai Yu.` or `K. Yu. Tide tables` */
static bool is_long_initial(const struct tokens *tokens, const struct token *token)
{
    const size_t last = tokens->count - 1;
    const struct span rest = span_from(tokens->text, token->end);
    if (span_at(rest, 0) != '.' || is_at(tokens, last, CAPITAL INITIAL ACRONYM))
        return false;
    size_t end = 1 + (span_at(rest, 1) == ' ');
    while (is_alpha(span_at(rest, end)))
        end++;
    return !is_at(tokens, last, ".") || span_at(rest, end) != ' ' ||
           span_starts(span_from(rest, end), SPAN(" and "));
}

/* The `Org.` of `J. Org. Chem.` or of `Org. Lett.` is no organiser. */
static bool is_in_journal_name(const struct tokens *tokens, const struct token *token,
                               struct meaning meaning)
{
    const size_t word = tokens->count - 2;
    const struct span rest = span_from(tokens->text, token->end);
    if (!(meaning.traits & TRAIT_ABBREVIATION))
        return false;
    if (is_at(tokens, word + 1, ".") && has_trait(tokens, word, TRAIT_JOURNAL | TRAIT_ABBREVIATION))
        return !is_at(tokens, word, JUNIOR);
    if (span_at(rest, 0) == ' ' && (meaning.traits & TRAIT_TRANSLATOR)) /* Transl Psychiatry */
        return has_trait(tokens, word + 1, TRAIT_JOURNAL | TRAIT_ABBREVIATION) ||
               (look_up(span_strip(opening_word(span_from(rest, 1)), "", ".,")).traits &
                (TRAIT_ABBREVIATION | TRAIT_SUBJECT));
    const struct span next = opening_word(span_from(rest, 2));
    return !(meaning.traits & TRAIT_EDITION) && span_starts(rest, SPAN(". ")) &&
           (look_up(span_strip(next, "", ".,")).traits & TRAIT_ABBREVIATION);
}

static char capital_symbol(const struct tokens *tokens, const struct token *token,
                           struct meaning meaning)
{
    if (meaning.symbol == INITIAL[0])
        return (char)(is_long_initial(tokens, token) ? INITIAL[0] : CAPITAL[0]);
    if (meaning.symbol == FUNCTION[0] ||
        (meaning.symbol == EDITOR[0] && is_in_journal_name(tokens, token, meaning)))
        return TERM[0];
    const bool is_name =
        (meaning.symbol == OTHERS[0] &&
         (token->end - token->start <= MAX_INITIALS || !is_at(tokens, tokens->count - 1, AND))) ||
        (meaning.symbol == AND[0] && !meaning.traits);
    return (char)(meaning.symbol && !is_name ? meaning.symbol : CAPITAL[0]); /* Al, Dan */
}

char word_symbol(const struct tokens *tokens, const struct token *token, struct meaning meaning)
{
    if (token->traits & TRAIT_CAPITAL)
        return capital_symbol(tokens, token, meaning);
    if (meaning.symbol == OTHERS[0] && token->end == token->start + 1) { /* u. a. */
        const struct span rest = span_from(tokens->text, token->end);
        return (char)(span_starts(rest, SPAN(". a.")) || span_starts(rest, SPAN(".a.")) ? OTHERS[0]
                                                                                        : LOWER[0]);
    }
    if (meaning.symbol && !is_one_of(meaning.symbol, TERM INITIAL))
        return meaning.symbol;
    const struct span word = span_slice(tokens->text, token->start, token->end);
    return (char)(may_be_particle(tokens, word.size) && name_is_particle(word) ? PARTICLE[0]
                                                                               : LOWER[0]);
}

/* Where words are not spaced, the last two to four characters say what a name is of. */
static trait_set traits_by_ending(struct span word)
{
    enum { CHARACTER_BYTES = 3, SHORTEST = 2 * CHARACTER_BYTES, LONGEST = 4 * CHARACTER_BYTES };
    trait_set traits = 0;
    for (size_t size = SHORTEST; size <= LONGEST && size < word.size; size += CHARACTER_BYTES)
        traits |= look_up(span_from(word, word.size - size)).traits;
    return traits & (HOST_TRAITS | TRAIT_PUBLISHER | TRAIT_INSTITUTION | TRAIT_THESIS);
}

/* `July-August` means what its halves do, and `Tern-Universität` what its end does. */
static struct meaning meaning_of(struct span word)
{
    struct meaning whole = look_up(word);
    if (span_find_byte(word, '-') == NOT_FOUND)
        return whole;
    const struct meaning first = look_up(span_split(&word, SPAN("-")));
    struct meaning last = first;
    while (word.size)
        last = look_up(span_split(&word, SPAN("-")));
    if (last.symbol == TERM[0])
        whole.traits |= last.traits & (TRAIT_INSTITUTION | TRAIT_PUBLISHER);
    return first.symbol == MONTH[0] && last.symbol == MONTH[0] ? first : whole;
}

/* Copied text may lose the blank before a link, `tidesarXiv:1234.5678`, or after a word that
 * stood apart, `andY. Abe`, `CrossRefGoogle Scholar`. */
static struct span first_of_glued(struct span word)
{
    static const struct span firsts[] = {SPAN_INIT("and"), SPAN_INIT("CrossRef"),
                                         SPAN_INIT("PubMed"), SPAN_INIT("Medline")};
    static const struct span lasts[] = {SPAN_INIT("arXiv"), SPAN_INIT("http"), SPAN_INIT("https")};
    for (size_t i = 0; i < COUNT_OF(firsts); i++)
        if (is_upper(span_at(word, firsts[i].size)) && span_starts(word, firsts[i]))
            return span_head(word, firsts[i].size);
    for (size_t i = 0; i < COUNT_OF(lasts); i++)
        if (word.size > lasts[i].size && span_ends(word, lasts[i]))
            return span_head(word, word.size - lasts[i].size);
    return word;
}

/* Google Scholar prints `Tides. InProceedings of` and `Tides. In2009 IEEE`; `InGaN` is one word. */
static bool opens_with_glued_in(const struct tokens *tokens, struct span rest)
{
    enum { SAMPLE = 3 };
    if (!span_starts(rest, SPAN("In")) || is_lower(span_at(rest, 2)) ||
        !is_alnum(span_at(rest, 2)) || !is_at(tokens, tokens->count - 1, ".?") ||
        is_at(tokens, tokens->count - 2, INITIAL YEAR ")") ||
        token_text(tokens, tokens->count - 2).size < SAMPLE)
        return false;
    const struct span sample = span_slice(rest, SPAN("InX").size, SPAN("InX").size + SAMPLE);
    const size_t lower = count_within(sample, 'a', 'z');
    return lower == SAMPLE || !lower || is_digit(rest.data[2]);
}

/* `VAN DER ABE`, and the `ET` of `ABE Y. ET S. KATO`, are no initials. */
static char shouted_symbol(const struct tokens *tokens, struct span word, struct span after,
                           struct meaning meaning)
{
    if (span_at(after, 0) != ' ' || !is_upper(span_at(after, 1)) ||
        !(meaning.traits & TRAIT_FUNCTION))
        return ACRONYM[0];
    if (meaning.symbol == AND[0] &&
        (span_at(after, 2) == '.' || is_at(tokens, tokens->count - 1, ".")))
        return AND[0];
    const bool is_particle =
        !meaning.symbol && is_upper(span_at(after, 2)) && is_one_of(word.data[0], "DLV");
    return (char)(is_particle ? PARTICLE[0] : ACRONYM[0]);
}

char read_any_word(const struct tokens *tokens, struct token *token)
{
    struct span rest = span_from(tokens->text, token->start);
    if (opens_with_glued_in(tokens, rest))
        rest.size = SPAN("In").size;
    struct census census = {.is_capital = letter_at(rest, 0) == LETTER_UPPER};
    struct span word = {rest.data, 0};
    for (size_t size = 1; size && word.size < rest.size; word.size += size) {
        const struct span more = span_from(rest, word.size);
        size = bits_first(~chunk_within(chunk_load_some(more.data, more.size), 'a', 'z'));
        census.lower += size;
        if (!size && is_one_of(more.data[0], " .,;:)"))
            break;
        if (!size)
            size = take_character(tokens, word, &census);
    }
    if (census.upper && census.lower >= SPAN("and").size) {
        word = first_of_glued(word);
        census.is_capital &= !span_equals(word, SPAN("and"));
    }
    const struct meaning meaning = meaning_of(word);
    token->end = token->start + (uint32_t)word.size;
    token->traits |= meaning.traits | (census.is_capital ? TRAIT_CAPITAL : 0);

    if (census.caseless) {
        token->traits |= traits_by_ending(word);
        return (char)(is_one_of(meaning.symbol, OTHERS IN) ? meaning.symbol : CASELESS[0]);
    }
    if (census.digits && !meaning.traits)
        return number_symbol(word, &census);
    if (census.lower || !census.upper)
        return word_symbol(tokens, token, meaning);
    if (!span_strip(word, ROMAN_DIGITS, "").size && (census.upper <= 2 || !meaning.traits))
        token->traits |= TRAIT_ROMAN;
    if (census.upper == 1) /* the Ó of Ó Briain is no initial */
        return (char)(span_starts(rest, SPAN("Ó ")) ? PARTICLE[0] : INITIAL[0]);
    const bool follows_initial =
        is_at(tokens, tokens->count - 1, ".") && is_at(tokens, tokens->count - 2, INITIAL);
    if (follows_initial && span_equals(word, SPAN("III")) && span_at(rest, word.size) != '.')
        return JUNIOR[0];
    if (meaning.symbol == INITIAL[0] && follows_initial && is_long_initial(tokens, token))
        return INITIAL[0]; /* V. YA. ABE */
    const bool is_acronym = census.upper <= 2 || (census.upper <= MAX_INITIALS &&
                                                  !is_one_of(meaning.symbol, AND FILLER EDITOR));
    return (char)(is_acronym ? shouted_symbol(tokens, word, span_from(rest, word.size), meaning)
                             : word_symbol(tokens, token, meaning));
}
