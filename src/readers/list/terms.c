#include "readers/list/terms.h"

#include "base/unicode.h"
#include "readers/text/seam.h"
#include "words/lexical.h"
#include "words/symbols.h"

enum {
    MAX_BLOCK_TERMS = 400,
    MAX_PROSE_TERMS = 64, /* an entry may run on into its abstract */
    MAX_MARKS = 4,
    MAX_DIGITS = 7,
    MIN_SEAM_BYTES = 4, /* `GateAda`, but not `McAda` */
    WIDE_SPACE = 0x3000,
    IN_BRACKETS = 1,
    IN_QUOTES = 2,
    PAIR_SLOTS = 2 * MAX_TERMS
};

/* What key_of_marks() is told besides the marks. No printed character has these codes. */
enum { MARK_BLOCK = 1, MARK_GLUED, MARK_WRAP, MARK_CUT, MARK_PADDING };

static int8_t small_score(int score)
{
    return (int8_t)(centred(score) - 128);
}

/* Traits are numbered anew here, so that a new one does not upset the fitted numbers. */
static uint16_t trait_bits(trait_set traits)
{
    static const trait_set kept[] = {TRAIT_JOURNAL,      TRAIT_MEETING, TRAIT_VOLUME | TRAIT_ISSUE,
                                     TRAIT_PAGES,        FIRM_TRAITS,   TRAIT_INSTITUTION,
                                     TRAIT_ABBREVIATION, TRAIT_PROSE,   TRAIT_FUNCTION,
                                     TRAIT_PLACE,        GENRE_TRAITS,  TRAIT_SUBJECT};
    uint32_t bits = 0;
    for (size_t i = 0; traits && i < COUNT_OF(kept); i++)
        bits |= (uint32_t)((traits & kept[i]) != 0) << i;
    return (uint16_t)bits;
}

/* The size of the URL, DOI or arXiv id that the text starts with, or 0. Sets its kind. */
static size_t read_link(struct span text, struct term *term)
{
    const size_t digits = span_count_digits(text);
    const bool is_arxiv = digits == 4 && span_at(text, 4) == '.' &&
                          span_count_digits(span_from(text, 5)) >= 4 &&
                          span_number(span_slice(text, 2, 4)) <= 12;
    if (!is_arxiv && !span_starts(text, SPAN("http")) && !span_starts(text, SPAN("www.")) &&
        !span_starts(text, SPAN("10.")))
        return 0;
    const struct span word = opening_word(text);
    const struct span link = span_strip(span_head(word, span_find_byte(word, '\t')), "", ".,;)]");
    if (is_arxiv || holds_doi(link) || holds_text(link, SPAN("arxiv.org/")))
        term->kind = TERM_IDENTIFIER;
    else if (!digits && holds(link, '.'))
        term->kind = TERM_ADDRESS;
    return term->kind ? link.size : 0;
}

/* Renderers run a title into the first name: `Eels at gatesAda Lind`. */
static struct span up_to_seam(struct span word)
{
    for (size_t at = MIN_SEAM_BYTES; at < word.size; at++)
        if (!is_lower(word.data[at]) && !is_continuation(word.data[at]) &&
            (seam_at(word, at) ||
             (at + 1 == word.size && is_lower(word.data[at - 1]) && is_upper(word.data[at]))))
            return span_head(word, at);
    return word;
}

static size_t read_word(const struct resources *resources, struct span text, struct term *term)
{
    static const enum term_kind kinds[] = {
        [SPELLING_LOWER] = TERM_LOWER,       [SPELLING_CAPITAL] = TERM_CAPITAL,
        [SPELLING_SHOUTED] = TERM_SHOUTED,   [SPELLING_INITIALS] = TERM_INITIALS,
        [SPELLING_CASELESS] = TERM_CASELESS, [SPELLING_NONE] = TERM_NONE};
    struct word word;
    word_read(resources, text, &word);
    const struct span first = word.script < SCRIPT_CASELESS ? up_to_seam(word.text) : word.text;
    if (first.size < word.text.size)
        word_read(resources, first, &word);
    term->kind = (uint8_t)(word.script == SCRIPT_CJK ? TERM_CJK : kinds[word.spelling]);
    term->key = word.spelling == SPELLING_INITIALS ? 0 : (uint32_t)(words_key(word.text) >> 32);
    term->meaning = word.meaning;
    term->traits = trait_bits(word.meaning.traits);
    term->scores.name = small_score(word_name_score(&word));
    term->given = small_score(word.scores[WORD_GIVEN] - word.scores[WORD_FAMILY]);
    term->scores.container = small_score(word.scores[WORD_CONTAINER]);
    term->scores.boilerplate = small_score(word.scores[WORD_BOILERPLATE]);
    term->scores.affiliation = small_score(-person_lead(&word));
    term->scores.popular = small_score(word.scores[WORD_POPULAR]);
    return word.text.size;
}

/* False if a mark starts the text. */
static bool read_term(const struct resources *resources, struct span text, struct term *term)
{
    size_t size = is_one_of(text.data[0], "hw012") ? read_link(text, term) : 0;
    if (!size && is_digit(text.data[0])) {
        size = span_count_digits(text);
        term->kind = is_year_number(span_head(text, size)) ? TERM_YEAR : TERM_NUMBER;
        term->key = term->kind == TERM_YEAR ? 0 : size < MAX_DIGITS ? (uint32_t)size : MAX_DIGITS;
    } else if (!size && span_starts(text, SPAN("№"))) { /* serves as the word `no` */
        read_word(resources, SPAN("no"), term);
        size = SPAN("№").size;
    } else if (!size && (is_alpha(text.data[0]) || !is_ascii(text.data[0]))) {
        size = read_word(resources, text, term);
    }
    term->text = span_head(text, size);
    term->key = mix(term->key, term->kind >= TERM_NUMBER ? term->kind : 0);
    return size > 0;
}

/* Marks that serve alike are one. */
static uint32_t mark_of(int32_t code)
{
    const enum sign sign = sign_of(code);
    if (code == WIDE_SPACE)
        return MARK_PADDING;
    if (code < 0x80 || code == 0x2026)
        return code == '!' ? '?' : (uint32_t)code;
    return sign == SIGN_DASH    ? '-'
           : sign == SIGN_QUOTE ? '"'
           : sign == SIGN_COMMA ? ','
                                : 0x80 + (uint32_t)sign;
}

/* `edge` is the start or end of a line, or 0. */
static uint32_t key_of_marks(struct span marks, uint32_t edge)
{
    uint32_t key = edge, first = 0, last = 0;
    for (size_t count = 0; marks.size && count < MAX_MARKS; count++) {
        const struct character next = unicode_first(marks);
        const bool is_padding = span_starts(marks, SPAN("  ")) || span_starts(marks, SPAN("..."));
        const uint32_t mark = is_padding ? MARK_PADDING + (next.code == '.') : mark_of(next.code);
        key = mix(key, mark);
        last = mark == ' ' && last ? last : mark;
        first = first && first != ' ' ? first : mark;
        marks = span_from(marks, next.size);
        while (is_padding && span_at(marks, 0) == next.code)
            marks = span_from(marks, 1);
    }
    return key << 16 | last << 8 | (edge ? edge : first);
}

bool is_quotation_mark(int32_t code)
{
    return code == '"' || code == 0xAB || code == 0xBB || (code >= 0x201C && code <= 0x201E) ||
           code == 0x300A || code == 0x300B;
}

static uint8_t enclosure_after(uint8_t enclosure, int32_t code)
{
    const enum sign sign = sign_of(code);
    if (sign == SIGN_OPEN || sign == SIGN_CLOSE)
        return (enclosure & IN_QUOTES) | (sign == SIGN_OPEN ? IN_BRACKETS : 0);
    return is_quotation_mark(code) ? enclosure ^ IN_QUOTES : enclosure;
}

/* Notes the marks between two terms of a block. */
static void join_terms(struct term *last, struct term *term, bool is_wrapped)
{
    const struct span marks = span_between(last->text.data + last->text.size, term->text.data);
    const bool is_shortened =
        last->kind == TERM_INITIALS || last->meaning.traits & (TRAIT_ABBREVIATION | TRAIT_RUNS_ON);
    const struct span rest = is_shortened ? span_strip(marks, ".", "") : marks;
    const bool is_plain = span_equals(rest, SPAN(" ")) || span_equals(rest, SPAN("-")) ||
                          (!rest.size && (marks.size || term->kind == TERM_NUMBER));
    last->after = term->before = key_of_marks(marks, is_wrapped ? MARK_WRAP : 0);
    term->opens_phrase = !is_plain || is_wrapped;
}

static void read_block(struct terms *terms, size_t index)
{
    const struct block *const block = window_block(terms->window, index);
    const struct span text = window_text(terms->window, index);
    const size_t limit =
        terms->count + (block->cues & CUE_BIT(PROSE) ? MAX_PROSE_TERMS : MAX_BLOCK_TERMS);
    struct term *last = NULL;
    uint8_t enclosure = 0;
    size_t at = 0, end = 0;
    while (at < text.size && terms->count < limit) {
        struct term *const term = &terms->items[terms->count];
        *term = (struct term){.block = index, .enclosure = enclosure, .opens_phrase = true};
        if (!read_term(terms->window->resources, span_from(text, at), term)) {
            const struct character mark = unicode_first(span_from(text, at));
            enclosure = mark.code == ' ' ? enclosure : enclosure_after(enclosure, mark.code);
            for (at += mark.size; span_at(text, at) == ' ';)
                at++;
            continue;
        }
        if (last)
            join_terms(last, term,
                       (end <= block->first_line_end && at > block->first_line_end) ||
                           (end < block->last_line_start && at >= block->last_line_start));
        else
            term->before =
                key_of_marks(span_head(text, at), block->layout.is_glued ? MARK_GLUED : MARK_BLOCK);
        end = at += term->text.size;
        last = term;
        terms->count++;
    }
    if (last)
        last->after = at < text.size ? MARK_CUT : key_of_marks(span_from(text, end), MARK_BLOCK);
}

static size_t pair_slot(const struct term *term, bool is_first)
{
    const uint32_t left = is_first || term[-1].block != term->block ? 0 : term[-1].key;
    return mix(mix(left, term->before), term->key) >> 8 & (PAIR_SLOTS - 1);
}

/* What a list's template prints comes again in each entry, and its values seldom do. */
static void count_repeats(struct terms *terms)
{
    struct {
        uint8_t count, block;
    } pairs[PAIR_SLOTS] = {0};
    for (size_t i = 0; i < terms->count; i++) {
        const size_t slot = pair_slot(&terms->items[i], !i);
        count_if(&pairs[slot].count,
                 !pairs[slot].count || pairs[slot].block != (uint8_t)terms->items[i].block);
        pairs[slot].block = (uint8_t)terms->items[i].block;
    }
    for (size_t i = 0; i < terms->count; i++)
        terms->items[i].repeats = (uint8_t)(pairs[pair_slot(&terms->items[i], !i)].count - 1);
}

size_t terms_read(struct terms *terms, struct stretch blocks)
{
    size_t index = blocks.first;
    for (terms->count = 0; index < blocks.end && terms->count + MAX_BLOCK_TERMS <= MAX_TERMS;
         index++)
        if (!window_block(terms->window, index)->is_export &&
            !window_block(terms->window, index)->layout.is_navigation)
            read_block(terms, index);
    count_repeats(terms);
    return index;
}
