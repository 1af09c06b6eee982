#include "readers/reference/people.h"

#include "work/names.h"

#include <stdlib.h>

/* The conventions that the later names of a list may have, by that of the first. */
static const struct {
    size_t count;
    enum convention conventions[5];
} followers[] = {
    [INVERTED] = {5, {INVERTED, INITIALS_FIRST, NATURAL, INITIALS_LAST, INVERTED_FULL}},
    [INITIALS_LAST] = {3, {INITIALS_LAST, INVERTED, INITIALS_FIRST}},
    [INITIALS_FIRST] = {2, {INITIALS_FIRST, NATURAL}},
    [NATURAL] = {2, {NATURAL, INITIALS_FIRST}},
    [INVERTED_FULL] = {4, {INVERTED_FULL, NATURAL, INITIALS_FIRST, INVERTED}},
    [BRACKETED] = {1, {BRACKETED}},
    [UNSPACED] = {1, {UNSPACED}},
    [FAMILY_ONLY] = {1, {FAMILY_ONLY}},
};

enum { MAX_ODD_NAME_TOKENS = 8, MIN_TITLE_LOWER = 3, MAX_PAIR_WORDS = 5 };

/* After the first of `Abe Y. K. Kato S. (1999) Tides`, whose commas a web page's style supplied. */
// clang-format off
static const struct pattern unparted_names = {"names without commas", SYMBOLS_HERE,
    "(?:" PARTICLE "{0,2}" CAPITAL "{1,2} (?: -?" INITIAL "\\. ){1,4} ){1,40}+"
    "(?:" AND OTHERS "| \\(" YEAR "\\) [.,:]?+" NONE_OF(NUMERAL) "|" YEAR ANY(CAPITAL TERM INITIAL ACRONYM) ")"};
// clang-format on

void people_add(struct people *people, struct name name)
{
    if (people->count == people->capacity) {
        people->capacity = people->capacity ? 2 * people->capacity : 32;
        people->names = reallocate(people->names, people->capacity, sizeof *people->names);
    }
    people->names[people->count++] = name;
    people->end = name.range.end;
}

/* `Abe, Yuki, Ilse Brunk, Tom Sips` has no author called `Ilse Brunk, Tom Sips`. */
static bool is_two_names(const struct tokens *tokens, struct name name)
{
    return name.convention == INVERTED_FULL && !is_at(tokens, name.range.start - 1, ";") &&
           is_at(tokens, name.range.start, CAPITAL) && !is_at(tokens, name.range.start + 1, ",") &&
           is_at(tokens, find_symbol(tokens, name.range, ",") + 2, CAPITAL INITIAL PARTICLE);
}

/* The second of `ABE Y. KATO S.` */
static bool read_name_in_capitals(const struct tokens *tokens, size_t start, struct name *name)
{
    if (!is_in_capitals(tokens, start) || !read_name(tokens, start, INITIALS_LAST, name))
        return false;
    const bool has_stop =
        is_at(tokens, name->range.end - 1, ".") || is_at(tokens, name->range.end, ".");
    return has_stop && has_symbol(tokens, name->range, INITIAL);
}

/* Inverted names may be parted by no more than a full stop: `Abe, Y. Kato, S.` */
static bool read_close_follower(const struct tokens *tokens, struct name last, struct name *name)
{
    const size_t start = skip_one(tokens, last.range.end, ".");
    if (last.convention == UNSPACED && is_at(tokens, start - 1, "."))
        return read_name(tokens, start, UNSPACED, name);
    if (last.convention == INITIALS_LAST)
        return is_in_capitals(tokens, last.range.start)
                   ? read_name_in_capitals(tokens, start, name)
                   : is_at(tokens, start - 2, INITIAL) && is_at(tokens, start - 1, ".") &&
                         is_at(tokens, start + 1, INITIAL CAPITAL) &&
                         tokens_match(tokens, &unparted_names, start, NULL) &&
                         read_name(tokens, start, INITIALS_LAST, name);
    if (!is_at(tokens, start - 1, ".") || !is_at(tokens, start + 1, ","))
        return false;
    const bool is_plain = last.convention == INVERTED ||
                          (last.convention == INVERTED_FULL && is_in_capitals(tokens, start));
    return is_plain && read_name(tokens, start, last.convention, name) &&
           !opens_journal(tokens, start + 2);
}

static bool has_dot(const struct tokens *tokens, struct name name)
{
    return is_at(tokens, name.range.start + 1, ".");
}

/* Not so `Y. Abe, A Tidal Paradox,` or `Y. Abe, A Paradox and a Cure` */
static bool initials_may_follow(const struct tokens *tokens, struct name last, struct name name)
{
    const size_t start = name.range.start;
    if (opens_journal(tokens, start))
        return false;
    const bool list_goes_on =
        is_at(tokens, start + 2, "," AND) && !is_at(tokens, start + 3, LOWER FUNCTION);
    return has_dot(tokens, name) || !has_dot(tokens, last) || is_at(tokens, start - 1, AND) ||
           list_goes_on;
}

static bool may_follow(const struct tokens *tokens, enum convention first, struct name last,
                       struct name name)
{
    const size_t start = name.range.start;
    if (is_at(tokens, start, ACRONYM) && has_trait(tokens, start, TRAIT_JOURNAL))
        return false; /* BMC Tidology */
    if (name.convention == INITIALS_FIRST)
        return initials_may_follow(tokens, last, name);
    if (name.convention == NATURAL && first == INVERTED)
        return is_at(tokens, start - 1, AND);
    return !is_two_names(tokens, name);
}

static bool read_follower(const struct tokens *tokens, enum convention first, struct name last,
                          struct name *name)
{
    const size_t from = last.range.end;
    if (!is_at(tokens, skip_one(tokens, from, "."), ",;/-" AND))
        return read_close_follower(tokens, last, name);
    const size_t word = skip_symbols(tokens, from, ".,;/-" AND);
    if (is_at(tokens, word, LOWER FUNCTION DIGITS YEAR OTHERS OPEN_QUOTE "(") ||
        is_at(tokens, word + 1, LOWER FUNCTION))
        return false;
    if (last.convention == INITIALS_FIRST && first != INITIALS_FIRST &&
        read_name(tokens, from, INITIALS_FIRST, name))
        return may_follow(tokens, first, last, *name);
    const unsigned allowed = conventions_at(tokens, word);
    for (size_t i = 0; i < followers[first].count; i++)
        if ((allowed >> followers[first].conventions[i] & 1) &&
            read_name(tokens, from, followers[first].conventions[i], name) &&
            may_follow(tokens, first, last, *name))
            return true;
    return false;
}

/* After the name that "and" introduces, the list goes on only if it plainly does. */
static bool ends_list(const struct tokens *tokens, struct name last, struct name next)
{
    if (!is_at(tokens, last.range.start - 1, AND) || is_at(tokens, next.range.start - 1, AND))
        return false;
    return next.convention != last.convention ||
           (next.convention >= INITIALS_FIRST &&
            !is_at(tokens, skip_symbols(tokens, next.range.end, ","), AND));
}

/* A later name without initials may be the title, unless more of the list follows. */
static bool is_certain(const struct tokens *tokens, struct name name, enum convention first)
{
    const size_t start = name.range.start;
    if (name.convention == UNSPACED && is_at(tokens, start - 1, ".") && !is_glued(tokens, start))
        return is_at(tokens, name.range.end, "(");
    if (name.convention == first && first != NATURAL && first != INVERTED_FULL)
        return true;
    if (is_at(tokens, start - 1, AND) || is_at(tokens, name.range.end, ";") ||
        (is_at(tokens, start - 1, ";/.") && name.convention == first))
        return true;
    if (name.convention == INITIALS_FIRST)
        return is_at(tokens, start + 1, ".") ||
               (first == INITIALS_LAST && is_at(tokens, name.range.end, YEAR));
    if (name.convention < NATURAL || has_symbol(tokens, name.range, INITIAL))
        return true;
    if (range_profile(tokens, name.range).traits & (TRAIT_PLACE | TRAIT_PUBLISHER))
        return false;
    const size_t title = name.range.end + 1; /* `Yuki Abe, Sara Kato, Tides of the north` */
    if (first == NATURAL && is_at(tokens, title - 1, ",") &&
        is_at(tokens, title, CAPITAL TERM INITIAL) &&
        range_profile(tokens,
                      up_to_symbol(tokens, range_ahead(tokens, title, MAX_TITLE_TOKENS), ".,("))
                .lower >= MIN_TITLE_LOWER)
        return true;
    /* A colon ends the names only in a style whose full stops end the title. */
    const size_t end =
        first == NATURAL && is_at(tokens, name.range.end, ":")
            ? find_symbol(tokens, range_ahead(tokens, name.range.end, MAX_TITLE_TOKENS), ".?,(")
            : name.range.end;
    return (first >= NATURAL && is_at(tokens, end, ".") && !is_at(tokens, end + 1, DIGITS)) ||
           is_end_of_names(tokens, name.range.end);
}

/* True if another name like it or "et al." follows, or if it has the bare initials of `Wu LK.` */
static bool is_in_list(const struct tokens *tokens, struct name name)
{
    struct name further;
    if (read_follower(tokens, name.convention, name, &further))
        return further.convention == name.convention;
    return et_al_end(tokens, name.range.end) > name.range.end ||
           (name.convention == INITIALS_LAST &&
            is_at(tokens, name.range.start + 1, INITIAL ACRONYM) &&
            is_at(tokens, name.range.start + 2, ".("));
}

/* `An C Guo` and `To Nguyen` open with what is mostly no name. */
static bool is_odd_natural_name(const struct tokens *tokens, struct range odd)
{
    return is_at(tokens, odd.start, TERM IN) && has_trait(tokens, odd.start, TRAIT_CAPITAL) &&
           odd.end == skip_one(tokens, skip_symbols(tokens, odd.start + 1, INITIAL "."), CAPITAL);
}

/* A misspelt name does not end a list that plainly goes on after it: `Abe Y, Kato, Sips H, Wu L`.
 * It becomes `last`, or the end of `last` if no comma comes before it. */
static bool read_odd_name(struct people *people, const struct tokens *tokens, struct name *last)
{
    const size_t start = skip_one(tokens, last->range.end, ",");
    const struct range odd =
        up_to_symbol(tokens, range_ahead(tokens, start, MAX_ODD_NAME_TOKENS), ",");
    struct name next;
    if (last->convention > NATURAL ||
        (last->convention == NATURAL && !is_odd_natural_name(tokens, odd)) || is_empty(odd) ||
        !is_at(tokens, odd.end, ",") || is_at(tokens, start - 1, ".") ||
        is_at(tokens, start, ".:(" OTHERS) || range_profile(tokens, odd).lower > 1 ||
        has_symbol(tokens, odd, NUMERAL OTHERS OPEN_QUOTE) || is_at(tokens, odd.end + 1, IN) ||
        !read_name(tokens, odd.end, last->convention, &next) || !is_in_list(tokens, next))
        return false;
    if (start == last->range.end)
        people->count--;
    last->range = (struct range){start == last->range.end ? last->range.start : start, odd.end};
    people_add(people, *last);
    return true;
}

static bool read_next(struct people *people, const struct tokens *tokens, enum convention first,
                      struct name *last, struct name *next)
{
    if (read_follower(tokens, first, *last, next))
        return !ends_list(tokens, *last, *next);
    return !is_at(tokens, last->range.start - 1, AND) && read_odd_name(people, tokens, last) &&
           read_follower(tokens, first, *last, next);
}

/* `J. Tidal Res. 12` and `Tidal J. 12` */
static bool is_journal(const struct tokens *tokens, struct name name)
{
    if (name.convention == INITIALS_FIRST)
        return opens_journal(tokens, name.range.start);
    return name.convention == INITIALS_LAST && is_at(tokens, name.range.end, DIGITS);
}

static bool opens_imprint(const struct tokens *tokens, size_t at)
{
    return is_at(tokens, at, "(") && is_at(tokens, at + 1, CAPITAL TERM ACRONYM);
}

/* Adds the list that starts in this convention to whatever `people` holds. */
static bool read_list(struct people *people, const struct tokens *tokens, size_t start,
                      enum convention convention)
{
    struct name first;
    if (!read_name(tokens, start, convention, &first) || first.range.start != start ||
        is_journal(tokens, first))
        return false;
    people_add(people, first);
    size_t certain = people->count;
    for (struct name last = first, next; read_next(people, tokens, convention, &last, &next);
         last = next) {
        people_add(people, next);
        /* `Y. Abe, Tide Tables and Sea Charts`, `Abe, Yuki, Tide Tables and Sea Charts (Tern` */
        const bool may_be_title = certain + 1 < people->count &&
                                  (convention < NATURAL || opens_imprint(tokens, next.range.end) ||
                                   is_at(tokens, next.range.end, "-")) &&
                                  (next.convention == NATURAL ||
                                   (next.convention == INITIALS_FIRST && has_dot(tokens, first))) &&
                                  !has_symbol(tokens, next.range, INITIAL);
        if (!may_be_title && is_certain(tokens, next, convention))
            certain = people->count;
    }
    const size_t end = et_al_end(tokens, people->end);
    people->cut_short = end > people->end;
    if (!people->cut_short)
        people->count = certain;
    people->end = people->cut_short ? end : people->names[certain - 1].range.end;
    return true;
}

/* `Chen C. Myosins.` is a name and a title, `Russell A. Berman.` one name. */
static bool has_swallowed_title(const struct people *people, const struct tokens *tokens)
{
    if (people->count < 2 || people->names[0].convention != INITIALS_LAST ||
        people->names[1].convention != NATURAL || people->cut_short ||
        is_end_of_names(tokens, people->end))
        return false;
    const size_t family = people->names[0].range.end;
    if (people->count > 2)
        return is_medical_style(tokens, family) ||
               /* Abe Y. Counting Young Fen Eels and Old Drains. */
               (people->names[1].range.end > family + 1 &&
                !has_symbol(tokens, (struct range){family, people->end}, ",;" INITIAL) &&
                range_profile(tokens, (struct range){family, people->end}).words > MAX_PAIR_WORDS);
    return people->end > skip_symbols(tokens, family, PARTICLE) + 1 ||
           !is_at(tokens, people->end, ".,/(") ||
           is_at(tokens, people->end + 1, LOWER FUNCTION "/") || is_medical_style(tokens, family);
}

/* `De Jong, Kenneth A. Tide Tables` and `Ruiz Gil, A. Tides of the north` are no lists of two. */
static bool is_split_family(const struct people *people, const struct tokens *tokens, size_t from)
{
    const struct range first = people->names[from].range;
    const size_t count = people->count - from;
    if (people->names[from].convention != NATURAL || !is_at(tokens, first.end, ",") || count > 2 ||
        has_symbol(tokens, first, INITIAL))
        return false;
    return (!from && first.end == first.start + 2 &&
            has_trait(tokens, first.start, TRAIT_FUNCTION)) ||
           (count == 2 && is_at(tokens, first.end + 1, INITIAL) && is_text(tokens, people->end) &&
            !people->cut_short);
}

/* `Nivedita, Abe Y, Kato S` or `Nivedita, Abe, Y. & Kato, S.` opens with a person who has one name.
 */
static bool read_after_mononym(struct people *people, const struct tokens *tokens, size_t start)
{
    const enum convention convention = is_at(tokens, start + 3, ",") ? INVERTED : INITIALS_LAST;
    struct name second, third;
    if (!is_at(tokens, start, CAPITAL) || !is_at(tokens, start + 1, ",") ||
        !is_at(tokens, start + 2, CAPITAL) ||
        !is_at(tokens, start + 4, convention == INVERTED ? INITIAL : ",") ||
        !read_name(tokens, start + 2, convention, &second) ||
        !is_at(tokens, second.range.end, "," AND) ||
        !read_name(tokens, second.range.end, convention, &third))
        return false;
    people_add(people, (struct name){{start, start + 1}, INITIALS_LAST});
    return read_list(people, tokens, start + 2, convention);
}

bool people_read(struct people *people, const struct tokens *tokens, size_t start)
{
    people_clear(people, start);
    if (!is_text(tokens, start) || is_at(tokens, start, LOWER FUNCTION NUMERAL))
        return false;
    if (read_after_mononym(people, tokens, start))
        return true;
    people_clear(people, start);
    const unsigned allowed = conventions_at(tokens, start);
    for (enum convention first = INVERTED; first < BODY; first++) {
        const struct people best = *people;
        if (!(allowed >> first & 1) || !read_list(people, tokens, start, first))
            continue;
        if (people->end > best.end && !has_swallowed_title(people, tokens) &&
            !is_split_family(people, tokens, best.count)) {
            people->count -= best.count;
            memmove(people->names, people->names + best.count,
                    people->count * sizeof *people->names);
        } else {
            people->count = best.count;
            people->end = best.end;
            people->cut_short = best.cut_short;
        }
        /* No other convention could do better. */
        if (people->cut_short || (people->count > 1 && people->names[1].convention == first))
            break;
    }
    return people->count > 0;
}

void people_clear(struct people *people, size_t start)
{
    people->count = 0;
    people->end = start;
    people->cut_short = false;
}

void people_free(struct people *people)
{
    free(people->names);
}

/* Four capitals before a word are a family name, `BARR Yuki`, rather than initials. */
static bool is_family_first(const struct tokens *tokens, struct name name)
{
    return name.convention == INITIALS_LAST ||
           (name.convention == INITIALS_FIRST && is_at(tokens, name.range.start, ACRONYM) &&
            token_text(tokens, name.range.start).size >= SPAN("BARR").size);
}

static void offer_name(const struct tokens *tokens, struct name name, enum field field,
                       struct work *work)
{
    const struct range range = name.range;
    if (name.convention == BRACKETED) {
        const size_t bracket = find_symbol(tokens, range, "(");
        const struct person person = {
            .family = range_text(tokens, (struct range){range.start, bracket}),
            .given = range_text(tokens, (struct range){bracket + 1, range.end - 1})};
        work_add_person(tokens->context, work, field, person, RANK_REFERENCE);
        return;
    }
    if (name.convention == UNDIVIDED) {
        work_add_names(tokens->context, work, field, range_text(tokens, range), RANK_REFERENCE);
        return;
    }
    const enum name_order order = name.convention == BODY         ? NAME_BODY
                                  : is_family_first(tokens, name) ? NAME_FAMILY_FIRST
                                                                  : NAME_ANY;
    work_add_name(tokens->context, work, field, range_text(tokens, range), order, RANK_REFERENCE);
}

void people_offer(const struct people *people, const struct tokens *tokens, enum field field,
                  struct work *work)
{
    for (size_t i = 0; i < people->count; i++)
        offer_name(tokens, people->names[i], field, work);
    if (people->cut_short)
        work_add_name(tokens->context, work, field, SPAN("et al."), NAME_ANY, RANK_REFERENCE);
}
