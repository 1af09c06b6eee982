#include "readers/reference/strength.h"

bool has_plain_names(const struct reading *reading)
{
    const struct people *const authors = &reading->authors;
    if (!authors->count || has_trait(&reading->tokens, 0, TRAIT_PUBLISHER))
        return false;
    const struct name first = authors->names[0];
    return authors->cut_short || reading->parts.is_title_quoted ||
           (authors->count > 1 && first.convention != FAMILY_ONLY) ||
           (people_have_initials(authors) && (has_symbol(&reading->tokens, first.range, INITIAL) ||
                                              is_at(&reading->tokens, first.range.end, ".(" STOP)));
}

/* `Abe, Yuki. Tides`, but not `Lisbon, Portugal. Tern` */
static bool opens_with_full_name(const struct reading *reading)
{
    const struct people *const authors = &reading->authors;
    return authors->count && authors->names[0].convention == INVERTED_FULL &&
           reading->parts.title.size && is_at(&reading->tokens, authors->end, ".:(") &&
           !(range_profile(&reading->tokens, authors->names[0].range).traits &
             (TRAIT_PLACE | FIRM_TRAITS | TRAIT_SUBJECT));
}

/* `Ditch J. 2018;18:33` and `J. Tidal Res. 2011, 6, 137` only look like a name and its numbers. */
static bool is_bare_source(const struct reading *reading)
{
    const struct people *const authors = &reading->authors;
    const struct parts *const parts = &reading->parts;
    if (authors->count != 1 || authors->cut_short || authors->names[0].convention == INVERTED ||
        is_at(&reading->tokens, authors->end, ",(") || !(parts->volume.size || parts->pages.size))
        return false;
    /* With initials first, `Y. Abe Tidal Res. Lett. 105, 39` has lost only a comma. */
    return !holds(parts->title, ' ') && !(parts->title.size && parts->container.size) &&
           !(parts->container.size && (parts->is_dated_early || is_at(&reading->tokens, 1, ".")) &&
             !has_trait(&reading->tokens, 0, TRAIT_JOURNAL));
}

bool is_plain_opening(const struct reading *reading)
{
    return reading->authors.count > 1 && reading->parts.is_dated_early &&
           has_plain_names(reading) && !is_at(&reading->tokens, 0, ACCESS FILLER);
}

int opening_strength(const struct reading *reading)
{
    const struct parts *const parts = &reading->parts;
    const struct people *const authors = &reading->authors;
    const bool is_whole = reading->evidence == EVIDENCE_STRONG;
    if (parts->has_ditto || parts->is_cited)
        return SURE;
    if (is_at(&reading->tokens, 0, ACCESS FILLER) && !is_at(&reading->tokens, 1, ","))
        return 0; /* Epub 2015 Dec 2. */
    if (is_bare_source(reading))
        return 0;
    /* `Y. Abe (Eds.),` may have edited the book of the line before; `Abe, Y., ed.` hardly. */
    if (parts->names_are_editors && !parts->is_dated_early)
        return is_whole + (parts->title.size && !is_at(&reading->tokens, authors->end, "("));
    if (has_plain_names(reading))
        return 2 + (parts->is_dated_early || (is_whole && parts->title.size));
    if (opens_with_full_name(reading))
        return 2;
    if (authors->count && (parts->is_dated_early || authors->names[0].convention == INVERTED_FULL ||
                           authors->names[0].convention == NATURAL))
        return 1 + (is_whole && parts->title.size);
    return reading->evidence != EVIDENCE_NONE && parts->year.size &&
           (parts->title.size || parts->volume.size);
}

/* True after a comma, "and", an initial, `pp.` or `(eds.` */
static bool awaits_more(const struct tokens *tokens, size_t last)
{
    if (!is_at(tokens, last, "."))
        return is_at(tokens, last, ",-(" AND IN FUNCTION);
    return is_at(tokens, last - 1, INITIAL EDITOR) ||
           has_trait(tokens, last - 1, TRAIT_PAGES | TRAIT_VOLUME);
}

int closing_strength(const struct reading *reading)
{
    const struct parts *const parts = &reading->parts;
    const struct tokens *const tokens = &reading->tokens;
    const size_t last = tokens->count - 1;
    if (parts->is_cited)
        return SURE;
    if (!reading->authors.count && !parts->has_ditto && !parts->year.size)
        return 2;
    /* `Tides. In Sea Studies, edited by Yuki` and `Tides. In Sea` */
    const bool ends_in_host =
        (is_at(tokens, last, EDITORS) || (parts->host && is_text(tokens, last))) &&
        !parts->pages.size && !parts->publisher.size && is_alpha(span_last(tokens->text));
    if (awaits_more(tokens, last) || ends_in_host)
        return -1;
    const bool is_closed = is_at(tokens, last, "." STOP LINK NUMBERS) ||
                           (is_at(tokens, last, ");") && !is_at(tokens, last - 1, EDITORS));
    if (is_at(tokens, last, LINK))
        return SURE;
    if (!parts->year.size)
        return 2 * (is_closed && (tokens->traits & TRAIT_URL));
    if (!is_closed)
        return parts->pages.size || parts->publisher.size || !parts->is_dated_early;
    const bool ends_with_year =
        parts->title.size && is_at(tokens, last, "." STOP) &&
        span_ends(span_between(tokens->text.data, parts->year.data), SPAN(", ")) &&
        token_text(tokens, last - 1).data == parts->year.data;
    if (parts->pages.size || parts->publisher.size || tokens->doi.size || ends_with_year)
        return SURE;
    return parts->is_dated_early && (parts->host || !parts->container.size) ? 1 : 2;
}
