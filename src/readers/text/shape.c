#include "readers/text/shape.h"

#include "base/unicode.h"
#include "words/lexical.h"
#include "words/symbols.h"

#include <limits.h>

enum { SAMPLE_BYTES = 240, LONG_TEXT_BYTES = 700, LONG_TEXT_SAMPLE_BYTES = 100 };

#define BRIEF_NAMES "size name boilerplate container lower numbers last script first"
#define SIGN_NAMES                                                                                 \
    "edge lower caseless upper quote close digit stop comma semicolon colon open dash bar"

enum sign sign_of(int32_t code)
{
    switch (code) {
    case 0:
        return SIGN_NONE;
    case '"':
    case '\'':
    case '?':
    case '!':
    case 0xAB:
    case 0x2018:
    case 0x2019:
    case 0x201C:
    case 0x201D:
    case 0x201E:
    case 0x300A:
    case 0x300B:
        return SIGN_QUOTE;
    case ')':
    case ']':
    case 0xFF09:
        return SIGN_CLOSE;
    case '(':
    case '[':
    case 0xFF08:
        return SIGN_OPEN;
    case '.':
    case 0x2026:
    case 0x3002:
    case 0xFF0E:
        return SIGN_STOP;
    case ',':
    case '&':
    case 0x60C:
    case 0x3001:
    case 0xFF0C:
        return SIGN_COMMA;
    case ';':
    case 0x61B:
    case 0xFF1B:
        return SIGN_SEMICOLON;
    case ':':
    case 0xFF1A:
        return SIGN_COLON;
    case '-':
    case 0x2013:
    case 0x2014:
        return SIGN_DASH;
    case '|':
    case '>':
    case '/':
    case '\t':
    case '=':
    case 0xB7:
    case 0xBB:
    case 0x2022:
    case 0x203A:
    case 0x2192:
        return SIGN_BAR;
    default:
        break;
    }
    static const enum sign of_letter[] = {[LETTER_NONE] = SIGN_OTHER,
                                          [LETTER_UPPER] = SIGN_UPPER,
                                          [LETTER_LOWER] = SIGN_LOWER,
                                          [LETTER_CASELESS] = SIGN_CASELESS};
    return code >= '0' && code <= '9' ? SIGN_DIGIT : of_letter[unicode_letter(code)];
}

struct tally {
    struct shape shape;
    int sums[WORD_CLASSES]; /* of the scores; that of names in the place of family names */
    int least_name, most_boilerplate, most_container;
    size_t scored, lower, shouted, digits;
    trait_set last_traits;
};

static void count_word(struct tally *tally, const struct word *word)
{
    struct shape *const shape = &tally->shape;
    const trait_set traits = tally->last_traits = word->meaning.traits;
    shape->script = (uint8_t)(word->script > shape->script ? word->script : shape->script);
    if (word->spelling == SPELLING_INITIALS) {
        shape->initials++;
        return;
    }
    shape->words++;
    tally->lower += word->spelling == SPELLING_LOWER;
    tally->shouted += word->spelling == SPELLING_SHOUTED;
    if (traits || word->meaning.symbol) {
        count_if(&shape->function_words, traits & TRAIT_FUNCTION);
        count_if(&shape->prose_words, traits & TRAIT_PROSE);
        count_if(&shape->institutions, traits & TRAIT_INSTITUTION);
        count_if(&shape->journals, traits & TRAIT_JOURNAL);
        count_if(&shape->meetings, traits & TRAIT_MEETING);
        count_if(&shape->publishers, traits & FIRM_TRAITS);
        count_if(&shape->places, traits & TRAIT_PLACE);
        count_if(&shape->abbreviations, traits & TRAIT_ABBREVIATION);
        count_if(&shape->months, word->meaning.symbol == MONTH[0]);
        if (traits & TRAIT_FUNCTION)
            return;
    }
    if (word->text.size == 1)
        return;
    const int name = word_name_score(word), boilerplate = word->scores[WORD_BOILERPLATE],
              container = word->scores[WORD_CONTAINER];
    tally->scored++;
    tally->sums[WORD_FAMILY] += name;
    tally->sums[WORD_BOILERPLATE] += boilerplate;
    tally->sums[WORD_CONTAINER] += container;
    tally->sums[WORD_AFFILIATION] += word->scores[WORD_AFFILIATION];
    tally->sums[WORD_PUBLISHER] += word->scores[WORD_PUBLISHER];
    tally->sums[WORD_POPULAR] += word->scores[WORD_POPULAR];
    tally->least_name = name < tally->least_name ? name : tally->least_name;
    if (boilerplate > tally->most_boilerplate)
        tally->most_boilerplate = boilerplate;
    if (container > tally->most_container)
        tally->most_container = container;
}

static size_t count_number(struct tally *tally, struct span text)
{
    const size_t size = span_count_digits(text);
    const struct span after = span_from(text, size), spaced = after_blanks(after, 0);
    const size_t dash = dash_size(spaced);
    const bool is_year = is_year_number(span_head(text, size));
    tally->digits += size;
    tally->shape.numbers++;
    count_if(&tally->shape.years, is_year);
    count_if(&tally->shape.ranges,
             dash && !is_year && is_digit(span_at(after_blanks(spaced, dash), 0)));
    count_if(&tally->shape.counted,
             (tally->last_traits & (TRAIT_VOLUME | TRAIT_ISSUE | TRAIT_PAGES)) ||
                 (is_one_of(span_at(spaced, 0), "(;") && is_digit(span_at(spaced, 1))) ||
                 (span_at(after, 0) == ':' && is_digit(span_at(after, 1)) &&
                  tally->shape.years > is_year) ||
                 (!is_ascii(span_at(spaced, 0)) &&
                  meaning_of_first(spaced).traits & (TRAIT_VOLUME | TRAIT_ISSUE)));
    tally->last_traits = 0;
    return size;
}

static size_t count_sign(struct shape *shape, struct span text)
{
    const struct character first = unicode_first(text);
    const char next = span_at(text, first.size);
    switch (sign_of(first.code)) {
    case SIGN_COMMA:
        shape->commas++;
        break;
    case SIGN_STOP:
        count_if(&shape->stops, next == ' ' || first.size > 1);
        break;
    case SIGN_SEMICOLON:
        shape->semicolons++;
        break;
    case SIGN_COLON:
        shape->colons++;
        break;
    case SIGN_OPEN:
        shape->brackets++;
        break;
    case SIGN_BAR:
        count_if(&shape->bars, first.code != '/' || next == ' ');
        break;
    case SIGN_QUOTE:
        shape->quotes++;
        break;
    default:
        count_if(&shape->counted, first.code == 0x2116); /* № */
        count_if(&shape->links, first.code == '@');
    }
    return first.size;
}

static bool opens_link(struct span text)
{
    return text.data[0] == 'h' ? span_starts(text, SPAN("http"))
                               : text.data[0] == '1' && span_starts(text, SPAN("10.")) &&
                                     span_count_digits(span_from(text, 3)) > 3;
}

struct shape shape_of(const struct resources *resources, struct span text)
{
    struct tally tally = {
        .least_name = INT_MAX, .most_boilerplate = INT_MIN, .most_container = INT_MIN};
    struct shape *const shape = &tally.shape;
    const struct span sample =
        head_of(text, text.size > LONG_TEXT_BYTES ? LONG_TEXT_SAMPLE_BYTES : SAMPLE_BYTES);
    for (struct span rest = sample; rest.size;) {
        struct word word;
        size_t size = 1;
        if (rest.data[0] == ' ') {
        } else if (opens_link(rest)) {
            shape->links++;
            size = opening_word(rest).size;
        } else if (is_digit(rest.data[0])) {
            size = count_number(&tally, rest);
        } else if ((is_alpha(rest.data[0]) || !is_ascii(rest.data[0])) &&
                   (word_read(resources, rest, &word), word.text.size)) {
            count_word(&tally, &word);
            size = word.text.size;
        } else {
            size = count_sign(shape, rest);
        }
        rest = span_from(rest, size);
    }
    shape->size = scaled(text.size);
    shape->first = (uint8_t)sign_of(unicode_first(text).code);
    shape->last = (uint8_t)sign_of(unicode_last(text).code);
    shape->lower = share(tally.lower, shape->words);
    shape->shouted = share(tally.shouted, shape->words);
    shape->digits = share(tally.digits, sample.size);
    if (tally.scored) {
        shape->name = centred(tally.sums[WORD_FAMILY] / (int)tally.scored);
        shape->boilerplate = centred(tally.sums[WORD_BOILERPLATE] / (int)tally.scored);
        shape->container = centred(tally.sums[WORD_CONTAINER] / (int)tally.scored);
        shape->popular = centred(tally.sums[WORD_POPULAR] / (int)tally.scored);
        shape->affiliation = centred(tally.sums[WORD_AFFILIATION] / (int)tally.scored);
        shape->publisher = centred(tally.sums[WORD_PUBLISHER] / (int)tally.scored);
        shape->least_name = centred(tally.least_name);
        shape->most_boilerplate = centred(tally.most_boilerplate);
        shape->most_container = centred(tally.most_container);
    }
    return *shape;
}

bool shape_is_names(const struct shape *shape)
{
    const bool is_whole = shape->words + shape->initials > 1 || shape->script == SCRIPT_CJK;
    return is_whole && shape->name > centred(shape->initials ? -8 : 0) && shape->lower < 8 &&
           !shape->years && shape->name > shape->boilerplate && shape->name > shape->container;
}

void describe_shape(struct features *features, const char *prefix, const struct shape *shape)
{
    features_add(
        features, prefix,
        BRIEF_NAMES
        " words popular affiliation publisher shouted initials least_name most_boilerplate most_container "
        "digits years ranges counted commas stops semicolons colons brackets bars quotes "
        "links function_words prose_words institutions journals meetings publishers places "
        "months abbreviations",
        (const uint8_t *)shape, sizeof *shape);
}

void describe_shape_briefly(struct features *features, const char *prefix,
                            const struct shape *shape)
{
    features_add(features, prefix, BRIEF_NAMES, (const uint8_t *)shape,
                 offsetof(struct shape, words));
}

void describe_edges(struct features *features, struct span text, size_t start, size_t end)
{
    const struct span before = span_head(text, start), after = span_from(text, end);
    const struct span left = span_strip(before, "", " "), right = span_strip(after, " ", "");
    features_choice(features, "left_", SIGN_NAMES, SIGN_OTHER, sign_of(unicode_last(left).code));
    features_choice(features, "right_", SIGN_NAMES, SIGN_OTHER, sign_of(unicode_first(right).code));
    feature(features, "left_blanks", before.size - left.size);
    feature(features, "right_blanks", after.size - right.size);
    feature(features, "left_size", scaled(before.size));
    feature(features, "right_size", scaled(after.size));
}
