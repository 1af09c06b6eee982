/* A title in quotation marks. */
#include "readers/reference/reading.h"

enum { MIN_SUBTITLE_WORDS = 4 }; /* in lower case */

static bool is_single_quote(const struct tokens *tokens, size_t at)
{
    const struct span mark = token_text(tokens, at);
    return span_equals(mark, SPAN("'")) || span_equals(mark, SPAN("`")) ||
           span_equals(mark, SPAN("‘")) || span_equals(mark, SPAN("’"));
}

/* After a quotation with no mark at its end: `"Positive" results in tide tables. Nature` */
static bool goes_on_as_title(const struct tokens *tokens, size_t at)
{
    const size_t mark = find_symbol(tokens, range_from(tokens, at), ".,?(" NUMERAL);
    return is_at(tokens, at, ":-?" LOWER FUNCTION AND) ||
           (is_at(tokens, mark, ".?") && has_trait(tokens, mark + 1, TRAIT_CAPITAL) &&
            !(range_profile(tokens, (struct range){at, mark}).traits &
              (HOST_TRAITS | TRAIT_ABBREVIATION)));
}

/* The mark that closes the quotation, if that is a whole title; else 0. */
static size_t find_closing_quote(const struct tokens *tokens, size_t open)
{
    const bool is_single = is_single_quote(tokens, open);
    size_t depth = 1;
    size_t fallback = 0;
    for (size_t i = open + 1;
         (i = find_symbol(tokens, range_from(tokens, i), OPEN_QUOTE CLOSE_QUOTE)) < tokens->count;
         i++) {
        if (is_single_quote(tokens, i) != is_single)
            continue;
        if (is_at(tokens, i, OPEN_QUOTE)) {
            if (depth++ == 0)
                break;
            continue;
        }
        depth -= depth > 0;
        const bool is_punctuated =
            is_at(tokens, i - 1, ".,") || is_at(tokens, i + 1, ".,;(" IN) || i + 1 == tokens->count;
        if ((is_punctuated ||
             (is_at(tokens, i + 1, OPEN_QUOTE) && is_at(tokens, i + 2, CASELESS))) &&
            !depth)
            return i;
        if (is_punctuated || (!depth && !fallback && !goes_on_as_title(tokens, i + 1)))
            fallback = i;
    }
    return fallback;
}

/* `"Slack water". A method for timing the tide. Nature` */
static bool has_subtitle(const struct tokens *tokens, size_t at)
{
    const struct range sentence =
        up_to_symbol(tokens, range_from(tokens, at), ".(" NUMERAL EDITOR LINK);
    if (!is_at(tokens, at, INITIAL TERM CAPITAL) || !is_at(tokens, sentence.end, ".") ||
        !is_at(tokens, sentence.end + 1, INITIAL TERM CAPITAL) ||
        sentence.end < at + MIN_SUBTITLE_WORDS)
        return false;
    const struct profile profile = range_profile(tokens, sentence);
    return profile.lower >= MIN_SUBTITLE_WORDS &&
           !(profile.all_traits & (HOST_TRAITS | GENRE_TRAITS)) &&
           has_symbol(tokens, range_from(tokens, sentence.end), ":;(") &&
           !has_symbol(tokens, range_from(tokens, sentence.end), EDITOR);
}

/* `"Gezeiten im Norden" [Tides of the north]. Port Notes` */
static size_t after_translation(const struct tokens *tokens, size_t at)
{
    const size_t open = skip_one(tokens, at, ".,");
    if (!is_at(tokens, open, "(") || !is_square_bracket(tokens, open))
        return at;
    const struct range inside = up_to_symbol(tokens, range_from(tokens, open), ")");
    const struct profile profile = range_profile(tokens, inside);
    return profile.words >= MIN_SUBTITLE_WORDS && is_at(tokens, inside.end + 1, ".," IN) &&
                   !has_symbol(tokens, inside, NUMERAL LINK) &&
                   !(profile.all_traits & (GENRE_TRAITS | TRAIT_MEETING | TRAIT_INSTITUTION))
               ? inside.end + 1
               : at;
}

void read_quotation(struct reading *reading)
{
    const struct tokens *const tokens = &reading->tokens;
    struct parts *const parts = &reading->parts;
    if (parts->title.size || !is_at(tokens, parts->rest, OPEN_QUOTE))
        return;
    const size_t close = find_closing_quote(tokens, parts->rest);
    if (!close || (is_at(tokens, close + 1, OPEN_QUOTE) && !is_at(tokens, close + 2, CASELESS)) ||
        has_subtitle(tokens, skip_symbols(tokens, close + 1, ".:")))
        return;
    parts->title = trimmed_text(tokens, (struct range){parts->rest + 1, close});
    parts->is_title_quoted = true;
    parts->rest = skip_symbols(tokens, after_translation(tokens, close + 1), ".,;:-");

    /* "Tide Tables", by Y. Abe */
    const size_t names = skip_one(tokens, parts->rest, FUNCTION);
    if (!reading->authors.count && !parts->has_ditto &&
        people_read(&reading->spare, tokens, names) &&
        (people_have_initials(&reading->spare) || names > parts->rest)) {
        people_swap(&reading->authors, &reading->spare);
        parts->rest = skip_symbols(tokens, reading->authors.end, ".,;:");
    }
}
