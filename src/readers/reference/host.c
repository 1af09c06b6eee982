/* The signs that a work is part of another: "In", and the names of editors. */
#include "readers/reference/reading.h"

enum { MAX_ROLES = 4 };

/* Pages 1-9 in */
static bool follows_pages(const struct tokens *tokens, size_t in)
{
    return is_at(tokens, in - 1, NUMERAL) &&
           is_at(tokens, in - 4 - is_at(tokens, in - 4, "."), PAGES_LABEL);
}

/* `In Tide Tables, ed. Y. Abe`, with no full stop to end a title before the editors. */
static bool is_only_host(const struct tokens *tokens, size_t in)
{
    const struct range rest = range_from(tokens, in + 1);
    if (is_at(tokens, find_symbol(tokens, rest, ".,;"), ";") &&
        has_symbol(tokens, rest, PAGES_LABEL))
        return true; /* In Tide Tables; Tern: Norwich, 1999; pp 1-9 */
    if (range_profile(tokens, up_to_symbol(tokens, rest, ".,;:?")).traits & TRAIT_MEETING)
        return true;
    const struct range book = up_to_symbol(tokens, rest, EDITOR);
    return is_at(tokens, book.end, EDITOR) && is_at(tokens, book.end - 1, ",(") &&
           !has_symbol(tokens, up_to_symbol(tokens, book, INITIAL), ".");
}

/* `in Proceedings`, but not `Turns in Conference Talk` or `turns in conference talk` */
static bool opens_meeting(const struct tokens *tokens, size_t in)
{
    if (!has_trait(tokens, in + 1, TRAIT_MEETING))
        return false;
    return has_trait(tokens, in, TRAIT_CAPITAL) || !is_text(tokens, in - 1) ||
           (has_trait(tokens, in + 1, TRAIT_CAPITAL) && is_at(tokens, in + 2, FUNCTION));
}

/* With no mark before it: `of the tide In Sea Studies`, `Tides In Y. Abe (Ed.)` */
static bool follows_title(const struct tokens *tokens, size_t in)
{
    return has_trait(tokens, in + 1, TRAIT_CAPITAL) &&
           (is_at(tokens, in - 1, LOWER) || is_at(tokens, in + 2, ".,")) &&
           has_symbol(tokens, range_from(tokens, in), EDITOR PAGES_LABEL) &&
           !has_symbol(tokens, range_from(tokens, in + 1), IN);
}

static bool opens_host(const struct reading *reading, size_t at)
{
    const struct tokens *const tokens = &reading->tokens;
    const bool has_title = reading->parts.title.size;
    if (is_at(tokens, at, "/"))
        return is_at(tokens, at - 1, "/");
    if (is_at(tokens, at + 1, ":"))
        return true;
    if (is_at(tokens, at + 1, "-") && is_glued(tokens, at + 1))
        return false; /* Ag–In–Ga */
    const bool is_capital = has_trait(tokens, at, TRAIT_CAPITAL);
    if (follows_pages(tokens, at) || opens_meeting(tokens, at))
        return true;
    if (has_title) /* it must come first, but a date may stand before it */
        return range_profile(tokens, (struct range){reading->parts.rest, at}).words <=
               (size_t)has_symbol(tokens, (struct range){reading->parts.rest, at}, YEAR);
    if (is_at(tokens, skip_symbols(tokens, at + 1, FUNCTION), LOWER) ||
        is_keyword_at(tokens, at + 1, KEYWORD_AFTER_IN))
        return false;
    if (at == reading->parts.rest) /* a title may open with "In", but has no editors */
        return !is_capital || is_only_host(tokens, at);
    return is_at(tokens, at - 1 - is_at(tokens, at - 1, CLOSE_QUOTE), ".,;?-" ASIDE) ||
           (is_capital &&
            (is_at(tokens, at - 1, YEAR ")" CLOSE_QUOTE) || follows_title(tokens, at)));
}

/* The colon of `I:`, `W:` or `[w:]`, which are "In"; else 0. Those that may number a part are so
 * only before editors or a meeting. */
static size_t find_letter_in(const struct tokens *tokens, struct range range, const char *letters)
{
    size_t found = 0;
    for (range.start += 2; (range.start = find_symbol(tokens, range, IN ":")) < range.end;
         range.start++) {
        const size_t at = range.start;
        if (is_at(tokens, at, IN))
            found = is_text(tokens, at - 1) ? found : 0;
        else if (is_at(tokens, at - 2, ".,(") && token_text(tokens, at - 1).size == 1 &&
                 is_one_of(token_text(tokens, at - 1).data[0], letters))
            found = at;
    }
    return found;
}

static void find_in(struct reading *reading)
{
    struct tokens *const tokens = &reading->tokens;
    struct range rest = range_from(tokens, reading->parts.rest);
    const size_t role = find_symbol(tokens, rest, EDITOR);
    const size_t meeting = find_trait(tokens, rest.start, TRAIT_MEETING);
    const size_t sign = role < rest.end ? role : meeting;
    const size_t colon =
        find_letter_in(tokens, (struct range){rest.start, sign}, sign < rest.end ? "IVUWw" : "Ww");
    if (colon) {
        reading->parts.host = skip_one(tokens, colon + 1, ")");
        set_symbols(tokens,
                    (struct range){colon - 1 - is_at(tokens, colon - 2, "("), reading->parts.host},
                    ASIDE);
        return;
    }
    for (; (rest.start = find_symbol(tokens, rest, IN "/")) < rest.end; rest.start++) {
        if (opens_host(reading, rest.start)) {
            reading->parts.host = skip_symbols(tokens, rest.start + 1, ":");
            reading->parts.has_slashes = is_at(tokens, rest.start, "/");
            set_symbols(tokens, (struct range){rest.start, reading->parts.host}, ASIDE);
            return;
        }
    }
}

/* The names in `spare` stand in this range, with the word for their role. */
static void take_names(struct reading *reading, struct range range, bool are_editors)
{
    set_symbols(&reading->tokens, range, EDITORS);
    if (are_editors && !reading->editors.count)
        people_swap(&reading->editors, &reading->spare);
}

/* `Trans.` stands for Translated before a name, and for Transactions in a journal's. */
static bool is_translation(const struct tokens *tokens, size_t role, const struct people *names)
{
    const size_t next = skip_symbols(tokens, names->end, ".,");
    return names->names[0].convention <= NATURAL && is_at(tokens, role - 1, ".,(") &&
           next > names->end && !is_at(tokens, next, DIGITS VOLUME_LABEL) &&
           !has_trait(tokens, role - 2, TRAIT_ABBREVIATION) &&
           !has_trait(tokens, names->end - 1, TRAIT_ABBREVIATION) &&
           !(is_text(tokens, next) && has_trait(tokens, next, TRAIT_ABBREVIATION));
}

/* edited by Y. Abe; Ed. Yuki Abe; ed. / Y Abe; под ред. Y. Abe */
static void read_names_after(struct reading *reading, size_t role)
{
    const struct tokens *const tokens = &reading->tokens;
    size_t start = skip_one(tokens, skip_one(tokens, role + 1, EDITOR), ".");
    if (is_at(tokens, start, AND) && has_trait(tokens, start + 1, TRAIT_TRANSLATOR))
        start = skip_one(tokens, start + 2, ".");
    const bool has_by = is_at(tokens, start, FUNCTION PARTICLE);
    const bool is_domain = is_glued(tokens, role) && is_at(tokens, role - 1, "."); /* tides.org */
    if ((is_text(tokens, role - 1) && !has_by) || is_domain)
        return;
    struct people *const names = &reading->spare;
    const bool found = people_read(names, tokens, start + (has_by || is_at(tokens, start, "/:")));
    if (found && has_by && names->count == 1 && names->names[0].convention == INVERTED_FULL &&
        !is_at(tokens, start + 2, ",")) { /* edited by Yuki Abe, Tern, 1999 */
        names->end = find_symbol(tokens, names->names[0].range, ",");
        names->names[0] = (struct name){{start + 1, names->end}, NATURAL};
    }
    if (found && (is_at(tokens, role, EDITOR) || is_translation(tokens, role, names)))
        take_names(reading, (struct range){role, names->end},
                   !has_trait(tokens, role, TRAIT_TRANSLATOR));
    else if (has_by && !is_text(tokens, role - 1) && is_at(tokens, role, EDITOR))
        take_names(reading,
                   (struct range){role, find_symbol(tokens, range_from(tokens, start), ".,;")},
                   false);
}

/* In `In Tides, Rips, and Eddies, Y. Abe, Ed.` the book's title, or its end, passes for names. */
static bool starts_with_title(const struct reading *reading, size_t role_end)
{
    const struct tokens *const tokens = &reading->tokens;
    const struct people *const names = &reading->spare;
    const struct name first = names->names[0], last = names->names[names->count - 1];
    const size_t book = reading->parts.host ? reading->parts.host : reading->parts.rest;
    const bool ends_in_initials_first =
        last.convention == INITIALS_FIRST && first.convention != INITIALS_FIRST;
    if (first.convention == FAMILY_ONLY && is_at(tokens, names->end, ",") &&
        is_at(tokens, role_end, CAPITAL INITIAL))
        return true; /* In Past, Present and Future, ed. Yuki Abe */
    if (first.range.start != book)
        return ends_in_initials_first && people_have_initials(&reading->authors) &&
               (names->count == 2 || is_at(tokens, first.range.start - 1, ",:")) &&
               is_at(tokens, first.range.end - 1, CAPITAL);
    if (first.convention < NATURAL || has_symbol(tokens, first.range, INITIAL))
        return false;
    if (is_at(tokens, names->end, ",.") && is_at(tokens, role_end - 1, ".") &&
        is_at(tokens, role_end, CAPITAL INITIAL))
        return true; /* In Tide Tables, ed. Yuki Abe */
    if (names->count < 2 || (is_at(tokens, role_end - 1, ")") && is_text(tokens, role_end)))
        return false;
    return (ends_in_initials_first && !is_at(tokens, role_end - 1, ")")) ||
           names->names[1].convention == INITIALS_FIRST;
}

/* The Scandinavian "In", which looks like an initial. */
static bool is_letter_in(const struct tokens *tokens, size_t at)
{
    return is_at(tokens, at, INITIAL) && is_at(tokens, at - 1, ".") &&
           !is_at(tokens, at + 1, ".") && span_equals(token_text(tokens, at), SPAN("I"));
}

static bool may_start_names(const struct tokens *tokens, size_t at)
{
    if (!is_text(tokens, at) || is_at(tokens, at - 2, LABELS) || is_at(tokens, at - 1, "-") ||
        is_letter_in(tokens, at))
        return false;
    return !is_text(tokens, at - 1) || is_letter_in(tokens, at - 1);
}

/* `In EU Tide Law, ed. Y. Abe, 1999`, whose book could pass for a name. */
static bool precedes_names(struct reading *reading, size_t role, size_t role_end)
{
    const struct tokens *const tokens = &reading->tokens;
    struct people *const names = &reading->spare;
    return is_at(tokens, role - 1, ",") &&
           (token_text(tokens, role - 2).size > SPAN("YK").size || is_at(tokens, role - 2, ")")) &&
           people_read(names, tokens, role_end) &&
           has_symbol(tokens, (struct range){role_end, names->end}, INITIAL) &&
           is_at(tokens, names->end, ",.(" LINK);
}

/* Y. Abe & S. Kato (Eds.); Abe Y, editor */
static bool read_names_before(struct reading *reading, size_t role)
{
    const struct tokens *const tokens = &reading->tokens;
    struct parts *const parts = &reading->parts;
    const size_t end = skip_one(tokens, skip_one(tokens, role + 1, "." PARTICLE), ")");
    const bool follows_in = parts->host && parts->host < role;
    const size_t first = follows_in ? parts->host : parts->rest + !parts->title.size;
    const bool are_editors = !has_trait(tokens, role, TRAIT_TRANSLATOR);

    if (precedes_names(reading, role, end))
        return false;
    for (size_t start = first; start < role; start++) {
        if (!may_start_names(tokens, start) || !people_read(&reading->spare, tokens, start) ||
            skip_symbols(tokens, reading->spare.end, ".,(" FUNCTION) != role ||
            starts_with_title(reading, end))
            continue;
        if (!parts->host && are_editors && is_text(tokens, skip_symbols(tokens, end, ".,:")) &&
            !is_at(tokens, skip_symbols(tokens, end, ".,:"), LABELS) &&
            is_at(tokens, start - 1 - is_text(tokens, start - 1), ".?" CLOSE_QUOTE))
            parts->host = start;
        take_names(reading, (struct range){start - is_text(tokens, start - 1), end}, are_editors);
        return true;
    }
    /* Names in no known form, between "In" and their role. */
    if (!follows_in || range_profile(tokens, (struct range){first, role - 1}).lower > 1 ||
        !has_symbol(tokens, (struct range){first, role}, INITIAL ACRONYM "(") ||
        !is_text(tokens, skip_symbols(tokens, end, ".,:")) || is_at(tokens, role - 1, ".;"))
        return false;
    take_names(reading, (struct range){first, end}, false);
    return true;
}

/* In: Abe, Y., Kato, S.: Tide Tables */
static void read_names_without_role(struct reading *reading)
{
    const struct tokens *const tokens = &reading->tokens;
    struct people *const names = &reading->spare;
    const size_t start = reading->parts.host;
    if (reading->parts.has_slashes && is_at(tokens, start, CASELESS)) { /* //编者.论文集.北京: */
        const size_t dot = find_symbol(tokens, range_from(tokens, start), "." STOP);
        if (is_at(tokens, dot + 1, CASELESS) && is_at(tokens, dot + 2, "." STOP) &&
            is_at(tokens, dot + 3, CASELESS))
            set_symbols(&reading->tokens, (struct range){start, dot}, EDITORS);
        return;
    }
    const bool is_meeting = /* In: CVPR. New York: Tern */
        is_at(tokens, start, ACRONYM) && is_at(tokens, start + 1, ".");
    if (is_meeting || has_trait(tokens, start, TRAIT_JOURNAL) || !people_read(names, tokens, start))
        return;
    const bool are_names =
        people_have_initials(names)
            ? names->count > 1 || is_at(tokens, names->names[0].range.start + 1, ".,")
            : names->count > 1 && is_at(tokens, names->end, ":");
    if (are_names && is_text(tokens, skip_symbols(tokens, names->end, ".,:")))
        take_names(reading, (struct range){start, names->end}, true);
}

/* The next word for an editor or a translator. */
static size_t find_role(const struct tokens *tokens, size_t from)
{
    size_t translator = find_trait(tokens, from, TRAIT_TRANSLATOR);
    if (!is_text(tokens, translator))
        translator = tokens->count;
    return find_symbol(tokens, (struct range){from, translator}, EDITOR);
}

static bool may_follow_names(const struct reading *reading, size_t role)
{
    const struct tokens *const tokens = &reading->tokens;
    const size_t next = skip_one(tokens, role + 1, ".");
    if (is_at(tokens, role - 2, "(") && is_at(tokens, role + 1, PARTICLE))
        return is_at(tokens, role + 2, ")"); /* (a cura di) */
    if (is_at(tokens, role - 1, "(") || is_at(tokens, next, ")"))
        return is_at(tokens, next, ")");
    return is_at(tokens, role, EDITOR) && !is_text(tokens, role + 1) &&
           !is_at(tokens, next, "/" FUNCTION) &&
           (reading->parts.host || !is_at(tokens, role - 1, "."));
}

/* `Madrid, Ed. Gredos, 1971` and `Paris: Éd. du Quai` name a publisher. */
static bool is_publishing_house(const struct tokens *tokens, size_t role)
{
    const struct range name = up_to_symbol(tokens, range_from(tokens, role + 2), ".,;)" YEAR);
    return is_at(tokens, role - 1, ",:") && has_trait(tokens, role - 2, TRAIT_PLACE) &&
           has_trait(tokens, role, TRAIT_CAPITAL) && is_at(tokens, role + 1, ".") &&
           !is_empty(name) && !has_symbol(tokens, name, INITIAL NUMERAL);
}

/* `「題」山田太郎編『海』` and `《题》,载李华主编:《海》` have no word that could be parted from
 * the names. */
static void read_unspaced_editors(struct reading *reading)
{
    struct tokens *const tokens = &reading->tokens;
    const struct range names = {reading->parts.rest,
                                skip_symbols(tokens, reading->parts.rest, CASELESS OTHERS ",/():")};
    if (!is_at(tokens, names.end, OPEN_QUOTE) || !is_at(tokens, names.start, CASELESS))
        return;
    const struct span text = span_strip(trimmed_text(tokens, names), "", ")");
    if (ends_with_keyword(KEYWORD_GLUED_EDITOR, text)) {
        set_symbols(tokens, names, EDITORS);
        reading->parts.host = names.end;
    }
}

void read_host(struct reading *reading)
{
    struct tokens *const tokens = &reading->tokens;
    if (reading->parts.is_title_quoted)
        read_unspaced_editors(reading);
    find_in(reading);
    size_t roles = 0;
    for (size_t role = reading->parts.rest + !reading->parts.title.size;
         roles < MAX_ROLES && (role = find_role(tokens, role)) < tokens->count; role++, roles++) {
        if (is_publishing_house(tokens, role)) {
            tokens->symbols[role] = TERM[0];
            tokens->items[role].traits |= TRAIT_PUBLISHER | TRAIT_RUNS_ON;
        } else if (!may_follow_names(reading, role) || !read_names_before(reading, role)) {
            read_names_after(reading, role);
        }
    }
    if (reading->parts.host && !reading->editors.count)
        read_names_without_role(reading);
}
