#include "readers/page/byline.h"

#include "base/unicode.h"
#include "readers/text/shape.h"
#include "words/lexical.h"
#include "words/symbols.h"
#include "work/names.h"

enum {
    MAX_NOTE_BYTES = 200,
    MAX_PREFIX_BYTES = 3,
    MAX_DEGREE_BYTES = 6,
    HAN_PART_BYTES = 9,
    LISTED_BONUS = 24,
    UNLIKE_NAME = -24,
    HAN_NAME_BYTES = 19
};

static void skip(struct byline *byline, size_t size)
{
    byline->rest = span_from(byline->rest, size);
}

/* The size of a link, a degree or an address that follows a name, or 0. */
static size_t link_size(struct span text)
{
    const struct phrase phrase = label_phrase(text);
    const bool are_initials = phrase.size <= SPAN("MS.").size && is_upper(span_at(text, 1)) &&
                              !is_upper(span_at(text, 2));
    if (phrase.value == ROLE_AFTER_NAME && !are_initials &&
        (phrase.is_stem || !is_upper(span_at(text, phrase.size - 1)) ||
         !is_upper(span_at(text, phrase.size))))
        return phrase.size;
    if (!is_lower(text.data[0]))
        return 0;
    const struct span word = span_strip(opening_word(text), "", ",;");
    return holds(word, '@') || holds(word, '/') ? word.size : 0;
}

/* The `Karimi` of `Amir AghaKarimi,`: by itself it would be half a name. */
static bool is_end_of_name(const struct byline *byline, size_t at)
{
    struct word end;
    word_read(byline->resources, span_from(byline->rest, at), &end);
    const struct span next = span_strip(span_from(byline->rest, at + end.text.size), " ", "");
    return end.spelling == SPELLING_CAPITAL && word_name_score(&end) > 0 &&
           end.scores[WORD_BOILERPLATE] < word_name_score(&end) && !byline->is_after_family &&
           (!next.size || is_one_of(next.data[0], ",;*^0123456789") || starts_lower(next));
}

/* `KovacsLiam`, `LindORCiD`; but not `McAllister`, `DiCaprio` or, as a first word, `JiaYi`. */
static size_t glued_size(const struct byline *byline, struct span word, bool is_first)
{
    for (size_t at = 1; at < word.size; at++) {
        const bool may_be_upper = is_upper(word.data[at]) || (unsigned char)word.data[at] >= 0xC3;
        if (!may_be_upper ||
            unicode_letter(unicode_first(span_from(word, at)).code) != LETTER_UPPER ||
            unicode_letter(unicode_last(span_head(word, at)).code) != LETTER_LOWER)
            continue;
        const struct span left = span_head(word, at);
        const bool is_prefix = span_ends(left, SPAN("Mc")) || span_ends(left, SPAN("Mac")) ||
                               span_equals(left, SPAN("Fitz")) || name_is_particle(left);
        if ((!is_prefix && (is_first ? at > MAX_PREFIX_BYTES + 2 : !is_end_of_name(byline, at))) ||
            span_equals(left, SPAN("By")) || link_size(span_from(byline->rest, at)))
            return at;
    }
    return word.size;
}

/* That of an affiliation, in `LINDa` or `LindII`. */
static size_t glued_mark_size(struct span word)
{
    const struct span stem = span_strip(word, "", "IV"), rest = span_head(word, word.size - 1);
    if (stem.size > MAX_PREFIX_BYTES && stem.size < word.size && !is_upper(span_last(stem)) &&
        span_last(stem) != '-' && has_lower_case(span_from(stem, stem.size - 2)))
        return word.size - stem.size;
    return rest.size >= MAX_PREFIX_BYTES && is_one_of(span_last(word), "abcdef") &&
           !has_lower_case(rest);
}

/* `al-Khatib`, `d'Aubignac` */
static bool has_small_prefix(struct span word)
{
    for (size_t at = 1; at <= MAX_PREFIX_BYTES && at + 1 < word.size; at++)
        if (is_one_of(word.data[at], "-'") || span_starts(span_from(word, at), SPAN("’")))
            return !is_lower(word.data[at + 1]);
    return false;
}

static void extend(struct byline *byline, struct byline_name *name, size_t size)
{
    name->text = span_between(name->text.size ? name->text.data : byline->rest.data,
                              byline->rest.data + size);
    skip(byline, size);
}

static const char *end_of(struct span text)
{
    return text.data + text.size;
}

static bool can_spare_word(const struct byline_name *name)
{
    return name->word_count + name->initials > 2 && name->word_count > 1;
}

static void make_single(struct byline_name *name)
{
    name->is_inverted = false;
    name->second_at = 0;
    name->unity = 0;
}

static bool drop_first_word(struct byline_name *name)
{
    if (!can_spare_word(name) || name->is_inverted || name->words[0].text.data > name->text.data)
        return false;
    name->text = span_strip(span_from(name->text, name->words[0].text.size), " .", "");
    memmove(name->words, name->words + 1, --name->word_count * sizeof *name->words);
    make_single(name);
    return true;
}

static bool drop_last_word(struct byline_name *name)
{
    if (!can_spare_word(name))
        return false;
    const struct word *const last = &name->words[name->word_count - 1];
    if (end_of(last->text) + 1 < end_of(name->text))
        return false;
    name->text = span_strip(span_between(name->text.data, last->text.data), "", " ,");
    name->word_count--;
    if (!holds(name->text, ','))
        make_single(name);
    return true;
}

static bool drop_capitals(struct byline_name *name)
{
    if (name->word_count < 2 || name->is_inverted)
        return false;
    const struct span kept =
        span_between(name->text.data, end_of(name->words[name->word_count - 1].text));
    const struct span capitals = span_from(name->text, kept.size);
    const size_t count = count_within(capitals, ' ', ' ');
    if (!count || count > name->initials || span_strip(capitals, " ABCDEFGH", "").size)
        return false;
    name->text = kept;
    name->initials -= count;
    return true;
}

bool name_drop(struct byline_name *name, enum excess excess)
{
    const bool follows_name = name->before == JOINT_COMMA || name->before == JOINT_LIST;
    const bool is_closed = name->after == JOINT_MARK || name->after == JOINT_LIST ||
                           (name->after == JOINT_COMMA && name->before == JOINT_COMMA);
    switch (excess) {
    case EXCESS_FIRST_WORD:
        return !follows_name && name->words[0].scores[WORD_GIVEN] < LISTED_BONUS &&
               drop_first_word(name);
    case EXCESS_LAST_WORD:
    case EXCESS_TWO_WORDS:
    case EXCESS_THREE_WORDS:
        for (enum excess i = EXCESS_LAST_WORD; i <= excess; i++)
            if (is_closed || !drop_last_word(name))
                return false;
        return true;
    case EXCESS_CAPITALS:
        return drop_capitals(name);
    default:
        return true;
    }
}

/* `By Ada Lind Mail`, `Dr. Ada Lind`: what is plainly no name needs no weighing. */
static void trim_to_person(struct byline_name *name)
{
    for (bool has_dropped = true; has_dropped && can_spare_word(name);) {
        const struct word *const first = name->words, *const last = first + name->word_count - 1;
        const bool is_title =
            first->meaning.traits & TRAIT_RUNS_ON && first->meaning.symbol != PARTICLE[0];
        const bool leaves_name = name->word_count > 2 || first->text.data > name->text.data;
        has_dropped =
            ((is_title || word_name_score(first) < UNLIKE_NAME) && drop_first_word(name)) ||
            (leaves_name && word_name_score(last) < UNLIKE_NAME && drop_last_word(name));
    }
}

/* The following return the joint that ends the name, or JOINTS if it goes on. */

static enum joint read_lower_word(struct byline *byline, struct byline_name *name,
                                  const struct word *word)
{
    const struct span next = after_blanks(byline->rest, word->text.size);
    const bool is_linking = word->text.size == 1 && is_one_of(word->text.data[0], "yei");
    if (is_linking && name->word_count == 1 && !name->initials &&
        byline->joint != JOINT_COMMA) { /* `Ortega y Gasset` */
        extend(byline, name, 1);
        return JOINTS;
    }
    if (word->meaning.symbol == AND[0] || is_linking) {
        skip(byline, word->text.size);
        return JOINT_LIST;
    }
    if (name_is_particle(word->text) && (next.size || name->text.size) &&
        !is_digit(span_at(next, 0))) {
        extend(byline, name, word->text.size);
        return JOINTS;
    }
    skip(byline, word->text.size);
    return word->text.size == 1 ? JOINT_MARK : JOINT_WORD;
}

/* Han names have a blank in them, `山田 太郎`, or between them, `邵文博 柳青 郝东升`. */
static bool ends_before(const struct byline *byline, struct byline_name *name,
                        const struct word *word)
{
    if (!name->word_count)
        return false;
    const struct word *const last = &name->words[name->word_count - 1];
    if (last->script != SCRIPT_CJK || word->script != SCRIPT_CJK)
        return (last->script == SCRIPT_CJK) != (word->script == SCRIPT_CJK) ||
               name->word_count == MAX_NAME_WORDS - 1;
    const struct span after = span_from(byline->rest, word->text.size);
    const bool has_third =
        span_at(after, 0) == ' ' && unicode_is_cjk(unicode_first(span_from(after, 1)).code);
    const bool is_short = last->text.size < HAN_PART_BYTES && word->text.size < HAN_PART_BYTES;
    if (name->word_count > 1 || last->text.size + word->text.size > HAN_NAME_BYTES ||
        (!is_short && (has_third || byline->joint == JOINT_OTHER)))
        return true;
    name->second_at = (size_t)(word->text.data - name->text.data);
    name->unity = is_short ? LISTED_BONUS : last->text.size == word->text.size ? -LISTED_BONUS : 0;
    return false;
}

/* Only a blank parts two names where a line break has been lost: `LIND Ada ORME Yan`,
 * `Lind, A. Orme, Y.`, `A. Lind Y. Orme`, `Ada Lind Mary Orme`. */
static bool starts_another(const struct byline *byline, const struct byline_name *name,
                           const struct word *word)
{
    const struct span after = span_from(byline->rest, word->text.size);
    const struct span next = span_strip(after, ",. ", "");
    if (!next.size || next.size == after.size || starts_lower(next) || is_digit(next.data[0]))
        return false;
    if (!name->word_count)
        return name->initials && byline->is_after_family && after.data[0] == ',' &&
               word->spelling != SPELLING_INITIALS &&
               span_at(next, unicode_first(next).size) == '.';
    const struct word *const first = &name->words[0], *const last = first + name->word_count - 1;
    if (holds(span_head(after, after.size - next.size), ',') ||
        end_of(last->text) != end_of(name->text))
        return false;
    if (word->spelling == SPELLING_INITIALS)
        return name->initials && first->text.data > name->text.data && family_lead(last) > 0;
    if (name->word_count < 2 || after.data[0] != ' ')
        return false;
    if (first->spelling != last->spelling)
        return word->spelling == first->spelling && word->text.size > MAX_PREFIX_BYTES;
    return family_lead(first) < 0 && family_lead(last) > LISTED_BONUS / 2 &&
           family_lead(word) < -LISTED_BONUS;
}

/* `MBChB`, and after a whole name `MD` or `FRCS`; or the `BY` before one. */
static bool is_degree(const struct byline_name *name, const struct word *word)
{
    const struct span text = word->text;
    if (word->script != SCRIPT_ASCII || text.size < 2 || text.size > MAX_DEGREE_BYTES ||
        !is_upper(text.data[0]) || !is_upper(text.data[1]))
        return false;
    if (word->spelling == SPELLING_CAPITAL || (!name->text.size && span_equals(text, SPAN("BY"))))
        return true;
    const struct word *const first = &name->words[0];
    const bool is_whole = name->word_count && first->spelling == SPELLING_CAPITAL &&
                          (name->word_count > 1 ? family_lead(first) < 0 : name->initials > 0);
    return is_whole && (text.size == 2 ? !name->initials || name->word_count > 1
                                       : word->scores[WORD_FAMILY] < 0);
}

/* The `LI` of `Meilin LI, Haoran ZHANG` is neither initials nor a degree. */
static bool is_short_family(const struct byline *byline, const struct byline_name *name,
                            const struct word *word)
{
    return byline->shouts && name->word_count && name->word_count < MAX_NAME_WORDS - 1 &&
           name->words[name->word_count - 1].spelling == SPELLING_CAPITAL &&
           name->words[0].spelling == SPELLING_CAPITAL &&
           family_lead(name->words) < LISTED_BONUS / 2 && word->text.size > 1 &&
           word->text.size <= MAX_PREFIX_BYTES && !has_lower_case(word->text) &&
           span_strip(word->text, "BCDFGHJKLMNPQRSTVWXZ", "").size &&
           span_at(byline->rest, word->text.size) != '.';
}

static enum joint read_word(struct byline *byline, struct byline_name *name, struct word *word)
{
    if (is_short_family(byline, name, word)) {
        word->spelling = SPELLING_SHOUTED;
        name->words[name->word_count++] = *word;
        extend(byline, name, word->text.size);
        return JOINTS;
    }
    const size_t link = is_degree(name, word) ? word->text.size : link_size(byline->rest);
    if (link) {
        skip(byline, link);
        return JOINT_MARK;
    }
    const size_t mark = word->spelling == SPELLING_CAPITAL ? glued_mark_size(word->text) : 0;
    const size_t size =
        !mark && (word->spelling == SPELLING_CAPITAL || word->spelling == SPELLING_LOWER)
            ? glued_size(byline, word->text, !name->text.size)
            : word->text.size - mark;
    const bool is_glued = size < word->text.size;
    if (is_glued)
        word_read(byline->resources, span_head(word->text, size), word);
    if (word->meaning.symbol == AND[0] && word->text.size > 2 &&
        (word->meaning.traits || (word->spelling == SPELLING_SHOUTED && name->word_count)))
        word->spelling = SPELLING_LOWER; /* `LIND AND ORME`, but not `Dan Orme` */
    if (word->spelling == SPELLING_LOWER && !has_small_prefix(word->text))
        return read_lower_word(byline, name, word);
    if (word->meaning.traits & TRAIT_INSTITUTION && name->word_count + name->initials > 1)
        return JOINT_INSTITUTION;
    if (ends_before(byline, name, word))
        return JOINT_OTHER;
    if (starts_another(byline, name, word))
        return JOINT_LIST;
    const bool has_stop = span_at(byline->rest, size) == '.';
    const bool is_initial = word->spelling == SPELLING_INITIALS ||
                            (has_stop && word->meaning.symbol == INITIAL[0]) ||
                            (word->spelling == SPELLING_SHOUTED && size <= 3 && name->word_count &&
                             name->words[0].spelling == SPELLING_CAPITAL &&
                             word->scores[WORD_FAMILY] < LISTED_BONUS / 2);
    if (is_initial && !has_stop && name->word_count && name->words[0].text.data > name->text.data &&
        name->initials)
        return JOINT_MARK; /* `A. Lind B`, `A Lind Y Orme` */
    if (is_initial)
        name->initials++;
    else
        name->words[name->word_count++] = *word;
    const bool is_brief_given = /* `Ma. Cecilia Orme` */
        !name->text.size && !byline->is_after_family && size <= MAX_PREFIX_BYTES &&
        word_name_score(word) > 0;
    const bool is_short = is_initial || is_brief_given || word->meaning.traits & TRAIT_RUNS_ON ||
                          word->meaning.symbol == JUNIOR[0];
    extend(byline, name, size + (has_stop && is_short));
    if (is_initial && span_at(byline->rest, 0) == '-')
        extend(byline, name, 1);
    skip(byline, mark);
    return mark ? JOINT_MARK : is_glued ? JOINT_SEAM : JOINTS;
}

static enum joint read_sign(struct byline *byline)
{
    const struct span rest = byline->rest;
    const struct character first = unicode_first(rest);
    const enum sign sign = sign_of(first.code);
    size_t size = first.size;
    if (sign == SIGN_OPEN) {
        const struct span close = first.code == '('   ? SPAN(")")
                                  : first.code == '[' ? SPAN("]")
                                                      : SPAN("）");
        const size_t at = span_find(span_head(rest, MAX_NOTE_BYTES), close);
        size = at == NOT_FOUND ? size : at + close.size;
    } else if (sign == SIGN_DIGIT) { /* the letters of `Lind1ABEF` say who did what */
        const struct span after = span_strip(span_from(rest, size), "ABCDEFG", "");
        size = is_alpha(span_at(after, 0)) || is_one_of(span_at(after, 0), ".-'") ||
                       !is_ascii(span_at(after, 0)) || rest.size - after.size < 3
                   ? size
                   : rest.size - after.size;
    } else if (first.code == '^' && is_lower(span_at(rest, 1)) && !is_alpha(span_at(rest, 2))) {
        size++;
    }
    skip(byline, size);
    switch (sign) {
    case SIGN_COMMA:
        return first.code == '&' || first.code == 0x3001 ? JOINT_LIST : JOINT_COMMA;
    case SIGN_SEMICOLON:
    case SIGN_BAR:
        return JOINT_LIST;
    case SIGN_OPEN:
        return JOINT_BRACKET;
    case SIGN_DIGIT:
    case SIGN_OTHER:
        return JOINT_MARK;
    default:
        return JOINT_OTHER;
    }
}

/* The words up to the next joint. Its text is empty at the end. */
static void read_part(struct byline *byline, struct byline_name *name)
{
    name->text.size = name->initials = name->word_count = 0;
    make_single(name);
    for (;;) {
        struct word word;
        enum joint joint = JOINT_EDGE;
        const bool is_padded = span_starts(byline->rest, SPAN("  ")) && name->word_count &&
                               name->word_count + name->initials > 1;
        byline->rest = span_strip(byline->rest, " ", "");
        if (is_padded && is_alpha(span_at(byline->rest, 0)) + !is_ascii(span_at(byline->rest, 0))) {
            joint = JOINT_LIST;
        } else if (byline->rest.size) {
            word_read(byline->resources, byline->rest, &word);
            joint = word.text.size ? read_word(byline, name, &word) : read_sign(byline);
        }
        if (joint == JOINTS)
            continue;
        if (name->word_count + name->initials || joint == JOINT_EDGE) {
            name->text.size = name->word_count + name->initials ? name->text.size : 0;
            trim_to_person(name);
            name->before = byline->joint;
            byline->joint = name->after = joint;
            byline->is_after_family =
                joint == JOINT_COMMA && name->word_count == 1 && !name->initials;
            return;
        }
        name->text.size = 0;
        byline->joint = joint == JOINT_COMMA && byline->joint != JOINT_EDGE ? JOINT_LIST : joint;
    }
}

bool holds_et_al(struct span text)
{
    const size_t at = span_find(text, SPAN("et al"));
    return at != NOT_FOUND && !is_alpha(span_at(text, at + SPAN("et al").size));
}

int name_order_score(const struct byline_name *name)
{
    const bool opens_in_capitals = name->word_count == 1 && name->initials == 1 &&
                                   name->words[0].text.data > name->text.data + 2 &&
                                   !holds(name->text, '.');
    if (opens_in_capitals) /* `LI Wei`, but `HJ Sips` */
        return -2 * family_lead(&name->words[0]);
    if (name->word_count < 2 || name->is_inverted)
        return 0;
    return family_lead(&name->words[0]) - family_lead(&name->words[name->word_count - 1]) +
           (name->words[0].spelling == SPELLING_SHOUTED &&
                    name->words[1].spelling == SPELLING_CAPITAL
                ? 2 * LISTED_BONUS
                : 0);
}

static struct span words_between(const struct word *first, const struct word *last)
{
    return span_between(first->text.data, end_of(last->text));
}

static bool is_patronymic(const struct word *word)
{
    static const struct span endings[] = {SPAN_INIT("ovich"), SPAN_INIT("evich"),
                                          SPAN_INIT("vna"),   SPAN_INIT("вич"),
                                          SPAN_INIT("вна"),   SPAN_INIT("ична")};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (span_ends(word->text, endings[i]))
            return true;
    return false;
}

struct span name_sure_family(const struct byline_name *name)
{
    if (name->word_count == 3 && !name->is_inverted &&
        name->words[0].text.data == name->text.data && is_patronymic(&name->words[2]) &&
        !is_patronymic(&name->words[1]))
        return name->words[0].text;
    const struct word *first = NULL, *last = NULL;
    size_t count = 0;
    for (const struct word *word = name->words; word < name->words + name->word_count; word++) {
        if (word->spelling != SPELLING_SHOUTED)
            continue;
        first = first ? first : word;
        last = word;
        count++;
    }
    if (!count || count == name->word_count || name->is_inverted || name->initials ||
        last + 1 != first + count || name->words[0].text.data != name->text.data)
        return SPAN("");
    const struct span family = words_between(first, last);
    const bool is_last = first > name->words && end_of(family) == end_of(name->text) &&
                         end_of(first[-1].text) + 1 == family.data;
    return first == name->words || is_last ? family : SPAN("");
}

size_t name_lead_size(const struct byline_name *name)
{
    const struct span first = opening_word(name->text);
    if (name->is_inverted || first.size == name->text.size || holds(first, '.'))
        return 0;
    if (name->word_count > 2 && family_lead(&name->words[1]) > 0 && !name->initials)
        return (size_t)(name->words[1].text.data - name->text.data) + name->words[1].text.size;
    return has_lower_case(first) ? 0 : first.size;
}

enum { SURELY = 255 };

/* Above 0 for `Lind, Ada`, `Lind Berg, A.` and `García López, María José`; -SURELY for what can
 * only be two names. */
static int unity_of(const struct byline *byline, const struct byline_name *family,
                    const struct byline_name *given)
{
    if (family->after != JOINT_COMMA || given->before != JOINT_COMMA || !family->word_count ||
        family->word_count + given->word_count > MAX_NAME_WORDS || family->initials ||
        !given->text.size || name_sure_family(family).size)
        return -SURELY;
    if (given->word_count && (given->words[0].meaning.traits & TRAIT_INSTITUTION ||
                              (given->after == JOINT_INSTITUTION && family->word_count > 1)))
        return -SURELY;
    const bool is_alone = family->before != JOINT_COMMA &&
                          (given->after != JOINT_COMMA || is_digit(span_at(byline->rest, 1)) ||
                           meaning_of_first(span_trim(byline->rest)).symbol == JUNIOR[0]);
    if (family->words[0].script == SCRIPT_CJK)
        return is_alone && family->word_count + given->word_count == 2 &&
                       family->text.size < HAN_PART_BYTES
                   ? (byline->is_listed ? 1 : -1)
                   : -SURELY;
    if (family->word_count == 1) /* some have but one name: `Sumarni, Dwi Anggraeni` */
        return given->word_count > 1 && !is_alone ? 2 * LISTED_BONUS : SURELY;
    if (!given->word_count) /* but not `Ada Lind, MD` */
        return (holds(given->text, '.') || given->text.size == 1) &&
                       family_lead(&family->words[0]) >
                           (byline->is_listed ? -LISTED_BONUS : -LISTED_BONUS / 4)
                   ? SURELY
                   : -SURELY;
    const bool is_half =
        given->word_count == 1 && (!given->initials || span_last(given->text) == '.');
    const int unity =
        (family_lead(&family->words[0]) - family_lead(&given->words[given->word_count - 1])) / 2 +
        (byline->is_listed && is_alone ? LISTED_BONUS : 0) + (is_half ? LISTED_BONUS : 0) -
        LISTED_BONUS / 2;
    if (word_name_score(&given->words[0]) < 0 && !byline->is_listed)
        return -SURELY;
    return is_alone || unity > LISTED_BONUS ? unity : -SURELY;
}

static void append_part(struct byline *byline, struct byline_name *name)
{
    const struct byline_name *const part = &byline->ahead;
    name->text = span_between(name->text.data, end_of(part->text));
    name->after = part->after;
    name->initials += part->initials;
    read_part(byline, &byline->ahead);
}

/* `Ada Lind Peter Orme` may be two names, if its words are given and family by turns. */
static void note_pair(struct byline_name *name)
{
    const struct word *const words = name->words;
    if (name->word_count != 4 || name->initials || name->is_inverted ||
        name->after == JOINT_INSTITUTION || words[0].script >= SCRIPT_CASELESS ||
        end_of(words[1].text) + 1 != words[2].text.data ||
        family_lead(&words[1]) <= family_lead(&words[2]))
        return;
    name->second_at = (size_t)(words[2].text.data - name->text.data);
    name->unity = LISTED_BONUS - (family_lead(&words[1]) - family_lead(&words[2])) / 2;
}

bool byline_next(struct byline *byline, struct byline_name *name)
{
    struct byline_name *const ahead = &byline->ahead;
    if (!ahead->text.size)
        read_part(byline, ahead);
    if (!ahead->text.size)
        return false;
    *name = *ahead;
    read_part(byline, ahead);
    const bool is_suffix = ahead->word_count == 1 && ahead->words[0].meaning.symbol == JUNIOR[0];
    const int unity = is_suffix ? -SURELY : unity_of(byline, name, ahead);
    if (unity > -SURELY) {
        name->unity = unity < SURELY ? unity : 0;
        name->second_at = unity < SURELY ? (size_t)(ahead->text.data - name->text.data) : 0;
        memcpy(name->words + name->word_count, ahead->words,
               ahead->word_count * sizeof *name->words);
        name->word_count += ahead->word_count;
        name->is_inverted = true;
        append_part(byline, name);
    } else if (name->word_count > 1 && starts_lower(name->text) && name->before != JOINT_COMMA &&
               name->words[0].scores[WORD_GIVEN] > name->words[0].scores[WORD_FAMILY]) {
        /* `von Ada Lind` says who it is by */
        name->text = span_from(name->text, (size_t)(name->words[0].text.data - name->text.data));
    }
    note_pair(name);
    if (ahead->text.size && ahead->word_count == 1 && ahead->words[0].meaning.symbol == JUNIOR[0] &&
        name->after == JOINT_COMMA)
        append_part(byline, name);
    return true;
}
