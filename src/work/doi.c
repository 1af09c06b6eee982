#include "work/doi.h"

#include "base/unicode.h"
#include "words/lexical.h"
#include "work/clean.h"

/* The most text that one DOI takes up, with its escapes. */
enum { DOI_MAX_BYTES = 400, DOI_WINDOW_BYTES = DOI_MAX_BYTES + 100 };

/* A line this long may have been wrapped at any character. */
enum { WRAPPED_LINE_BYTES = 60 };

// clang-format off
#define SLASH "(?: / | %(?:25)?2[Ff] | &\\#(?:47|x2[Ff]); | \\\\/ )"
#define PREFIX "10\\. [1-9]\\d{3,8}+ (?: \\.\\d++ )*+"
#define UNDERSCORE \
    "(?: (?: \\$\\\\backslash\\$ | \\{\\\\textbackslash\\} )?+" \
    "    (?: \\\\*+_ | \\{\\\\_\\} | \\{?\\$\\\\?_\\$\\}? | \\{\\\\textunderscore\\} )" \
    "  | \\\\textunderscore (?:\\{\\}|[ ])? )"
/* TeX's marks for where a line may break, and a sign that it has been spared: `{-}`, `{\&}`. */
#define TEX_SIGN \
    "(?: \\\\- | \\{?\\\\allowbreak\\b (?:\\{\\}|[ }])? | \\{ (?: [./-] | \\\\& ) \\}" \
    "  | (?: \\\\% | \\{\\\\%\\} ) (?: 2[389Ff] | 3[AaBbCcEe] ) )"
#define LESS "(?: < | %3[Cc] | &lt; | \\$<\\$ | \\{\\\\textless\\} | \\\\textless (?:\\{\\}|[ ])? )"
#define MORE "(?: > | %3[Ee] | &gt; | \\$>\\$ | \\{\\\\textgreater\\} | \\\\textgreater (?:\\{\\}|[ ])? )"
#define INNER "(?: [\\w.:/+-]++ | " LONG_DASH " | %(?:2[BbFf]|3[Aa]) )"

/* What a publisher's address puts after a DOI. */
#define PAGE_WORD \
    "(?: abstract | asset | citedby | epdf | epub | figures? | full (?:text|-text)? | html | meta" \
    "  | MediaObjects | metrics | pdf (?:direct)? | references | summary | suppinfo | suppl_file" \
    "  | tables? | xml )"
#define FILE_WORD "(?: pdf | full | abstract | short | long | html? | epub | xml | bib | ris )"
#define TAIL \
    "(?: " SLASH PAGE_WORD " (?! [a-z0-9_-] | \\.\\d ) | \\. " FILE_WORD " (?! [a-z0-9_] | [.-]\\d ) )"

/* The next thing, where a lost line end has glued it on. */
#define GLUED \
    "(?: https?:// | PMC?ID | (?i: doi: | pmid: ) | (?<!20) " PREFIX " /" \
    "  | PubMed | Cross[Rr]ef | Google [ ] Scholar | View [ ] Article | URL [ :]" \
    "  | (?<= \\d | \\d\\. ) [A-Z] (?: [a-z] | [\\xC3-\\xC5][\\x80-\\xBF] )++" \
    "    (?: : | [ ][A-Za-z] | ,[ ][A-Z] ) )"

/* Greek and Cyrillic letters, but not the capitalised word that starts a glued line. */
#define ALPHABETIC \
    "(?! (?<= \\d | \\d\\. ) \\xD0[\\x80-\\xAF] (?: \\xD0[\\xB0-\\xBF] | \\xD1 ) )" \
    "(?: \\xCE[\\x91-\\xBF] | [\\xCF-\\xD3][\\x80-\\xBF] | %[Dd][01] %[89ABab][[:xdigit:]] )"
#define OTHER_LETTER \
    "(?: [\\xC6-\\xCA\\xCE-\\xDF][\\x80-\\xBF]" \
    "  | (?: [\\xE0\\xE1\\xE4-\\xED][\\x80-\\xBF] | \\xE3[\\x81-\\x83] ) [\\x80-\\xBF] )"

/* Any printable character is legal, but most of them more often end a DOI. In running text these
 * need the look of a code around them: `fs;ef.v6.3`, `456#789`, `2021.研究.14`. */
#define RARE_IN_TEXT \
    "(?<= [A-Za-z] ) (?: ; | %3[Bb] ) (?= [a-z]++ [./-] [a-z.]*+ \\d ) (?! www | doi | arxiv )" \
    "| (?(<in_link>) [$!] | [$!\\#] ) (?= \\d++ (?! [A-Za-z] ) )" \
    "| (?<= [./_-] ) " OTHER_LETTER "{1,12}+ (?= [./_-] \\d )"

/* A value that is one DOI holds nothing else, unless it is a list or an address goes on. */
#define RARE_IN_VALUE \
    "(?: (?(<in_link>) [;$!*,] | [;$!*,\\#] ) | %3[Bb] ) (?= [\\w(] | " OTHER_LETTER " )" \
    "  (?! " GLUED " | [\\w-]++ [=:] | www\\. | doi\\.org | PMC\\d ) | " OTHER_LETTER

#define SUFFIX_PART(rare) \
    "(?: [abce-gi-oq-z02-9_-]++" \
    "  | (?! " GLUED " ) [A-Zdhp1]" \
    "  | (?! " TAIL " ) (?: [.:+=~@] | " SLASH " )" \
    "  | \\( (?! https?: ) " INNER "*+ \\) | (?! \\[1\\] [ ] ) \\[ \\d (?: " INNER " | (?<=[A-Za-z]) [,'\"()?] )*+ \\] (?!\\()" \
    /* A SICI: `(199921)18:1<33::AID-ORC4>3.0.CO;2-#` */ \
    "  | " LESS " (?= \\w*+ (?: : | %3[Aa] ) ) (?! https?: | doi: )" \
    "    (?: " INNER " | [()'\"#,;?] )*+ " MORE \
    "  | (?<= \\.CO | \\.co ) (?: ; | %3[Bb] ) (?: \\d - (?: \\\\?\\# | %23 ) )?" \
    "  | % (?: 2[389BbDdEe] | 3[Aa] | 5[BbDdFf] ) | " UNDERSCORE " | " TEX_SIGN \
    "  | " LONG_DASH " (?! [A-Za-z]{3,}+[ ] )" \
    "  | (?: &amp; | \\\\?& ) (?= [A-Za-z0-9] ) (?! [\\w-]++ [=;] )" \
    "  | ' (?= [A-Za-z]{2} ) | [\\xC3-\\xC5][\\x80-\\xBF] | " ALPHABETIC " | " rare " )"

#define DOI(rare) \
    "(?<in_link> (?<= / | %2[Ff] | = ) )?+ (?<doi> " PREFIX SLASH SUFFIX_PART(rare) "++ )" \
    "(?<tail> " TAIL " (?: [/.][a-z0-9] [^ \\t)\\]>\"]*+ )? )?" \
    "(?: [?&\\#] [\\w-]++ (?: = [^ \\t)\\]>\"]*+ )? )?"

static const struct pattern text_pattern = {"DOI", PATTERN_BYTES | PATTERN_ANCHORED,
    DOI(RARE_IN_TEXT)};
static const struct pattern value_pattern = {"DOI", PATTERN_BYTES | PATTERN_ANCHORED,
    DOI(RARE_IN_VALUE)};

/* Most DOIs need none of that: `10.1016/S0140-6736(20)30183-5`. */
static const struct pattern plain_pattern = {"plain DOI", PATTERN_BYTES | PATTERN_ANCHORED,
    "10\\. [1-9]\\d{3,8}+ / (?: [a-z\\d_-]++ | [A-Z] (?= \\d ) | \\( \\d++ \\) | \\. (?= \\w ) (?! " FILE_WORD " ) )++"
    "(?<= \\d ) (?= [.,]? (?: [ \\t] | $ ) )"};

/* No date, price or ratio: `1.10.2019/Nr.5`, `110.2500/kWh`, `210.5555/3.25`. */
static const struct pattern sure_pattern = {"sure DOI", PATTERN_BYTES | PATTERN_ANCHORED,
    "(?! 10\\. (?: 19 | 20 ) \\d\\d / ) " PREFIX " / (?= [\\w.()-]{6} )"
    "(?: \\d{7} | (?= [\\d.()-]*+ [A-Za-z] ) [\\w.()-]*? \\d | \\d++ - \\d++ [.(-] \\d )"};

/* pdftotext drops the hyphen at a line's end. In these schemes each has a fixed place. */
#define GAP "(?<gap>)"
#define SPRINGER_BOOK "(?: 03[01] | 319 | 540 | 642 | 658 | 662 )"
static const struct pattern lost_hyphen_pattern = {"DOI without a hyphen", PATTERN_BYTES | PATTERN_ANCHORED,
    "10\\. (?: (?: 1007 | 1038 | 1186 ) /s\\d{5}"
    "    (?: (?: " GAP " \\d{3}- | -\\d{3} " GAP " ) \\d{4,5} -\\w"
    "      | -\\d{3}- (?: \\d{5} " GAP " \\w | \\d{4} " GAP " [a-z] ) ) $"
    "  | (?: 1034 | 1046 | 1111 ) /j\\. \\d{4} " GAP " \\d{3}[\\dx] \\. (?: 19 | 20 ) \\d\\d \\."
    "  | 1016/s\\d{4} (?: " GAP " \\d{3}[\\dx] \\(\\d\\d\\) \\d{5} - | - \\d{3}[\\dx] \\(\\d\\d\\) \\d{5} " GAP " ) [\\dx] $"
    "  | 1007/978 (?: (?: " GAP " 3- | -3 " GAP " ) " SPRINGER_BOOK " -\\d{5}-"
    "      | -3- " SPRINGER_BOOK " (?: " GAP " \\d{5}- | -\\d{5} " GAP " ) ) \\d (?: _ | $ ) )"};

/* A DOI, or as much as its prefix, that runs to the end of the line. */
static const struct pattern open_end_pattern = {"DOI at a line's end", PATTERN_BYTES,
    "(?: (?<!\\d) " PREFIX " (?: / (?<suffix> [^ \\t,\"]*+ ) )?"
    "  | (?i: doi (?: \\.org/ | :[ ]? ) ) (?<stub> 10\\. ) ) $"};

#define TOKEN_END "[.,;)\\]>]*+ (?: [ \\t] | $ )"
#define TOKEN "[\\w./:;()<>+\\#-]"

/* What may be the rest of a DOI, by how far it can be from a word, a list number or a year. */
static const struct pattern rest_pattern = {"rest of a DOI", PATTERN_BYTES | PATTERN_ANCHORED,
    "[ \\t]*+ (?! " PREFIX " / | \\w++:// | www\\. | (?i: doi | pmc?id | arxiv | is[sb]n ) )"
    "(?: \\d{4,9} / \\w (*MARK:prefix)"
    "  | [./_-] \\w " TOKEN "*? (?<=\\d) (*MARK:mark)"
    "  | (?! [1-9]\\d{0,3} (?: \\.\\d\\d? )* [.):]? [ \\t]++ [A-Z\\x80-\\xFF] | \\( \\d++ \\) " TOKEN_END " )"
    "    (?: [1-9]\\d{0,3} " TOKEN_END " (*MARK:number)"
    "      | (?= [a-z\\d(] ) (?! \\d++ (?:st|nd|rd|th) \\b ) " TOKEN "*? \\d (*MARK:code)"
    "      | [A-Z] " TOKEN "*? \\d (*MARK:name)"
    "      | [A-Za-z]++ (?: [._/-][A-Za-z]++ | \\.? $ ) (*MARK:word) ) )"};
// clang-format on

/* Not the end of a longer number, unless the rest is unmistakable, as where `cat` has glued a DOI
 * to a page number. An escape like `%2F` or `%20` may stand before it. */
static bool may_start_at(struct context *context, struct span text, size_t at)
{
    const char before = span_at(text, at - 1);
    if (span_at(text, at - 3) == '%')
        return true;
    return (!is_digit(before) && !(before == '.' && is_digit(span_at(text, at - 2)))) ||
           pattern_find(context->matcher, &sure_pattern, span_head(text, at + DOI_MAX_BYTES), at,
                        NULL);
}

static char hex_byte(struct span text, size_t at)
{
    return (char)(16 * hex_value(span_at(text, at)) + hex_value(span_at(text, at + 1)));
}

/* Appends the character that an escape stands for, and returns the escape's size. */
static size_t decode_escape(struct buffer *out, struct span text)
{
    static const struct {
        struct span escape;
        struct span meaning;
    } escapes[] = {
        {SPAN_INIT("&lt;"), SPAN_INIT("<")},
        {SPAN_INIT("&gt;"), SPAN_INIT(">")},
        {SPAN_INIT("&amp;"), SPAN_INIT("&")},
        {SPAN_INIT("&#47;"), SPAN_INIT("/")},
        {SPAN_INIT("&#x2f;"), SPAN_INIT("/")},
        {SPAN_INIT("\\textless"), SPAN_INIT("<")},
        {SPAN_INIT("\\textgreater"), SPAN_INIT(">")},
        {SPAN_INIT("\\textunderscore"), SPAN_INIT("_")},
        {SPAN_INIT("\\-"), SPAN_INIT("")},
        {SPAN_INIT("\\allowbreak"), SPAN_INIT("")},
        {SPAN_INIT("\\backslash"), SPAN_INIT("")},
        {SPAN_INIT("\\textbackslash"), SPAN_INIT("")},
    };
    for (size_t i = 0; i < COUNT_OF(escapes); i++) {
        if (span_starts_caseless(text, escapes[i].escape)) {
            buffer_add(out, escapes[i].meaning);
            return escapes[i].escape.size;
        }
    }
    if (text.data[0] == '%') {
        const size_t at = span_starts(text, SPAN("%25")) ? 3 : 1 + (span_at(text, 1) == '}');
        const char bytes[] = {hex_byte(text, at), hex_byte(text, at + 3)};
        const struct character letter = unicode_first((struct span){bytes, sizeof bytes});
        unicode_add(out, unicode_lower(letter.code));
        return at - 1 + 3 * letter.size;
    }
    const struct character next = unicode_first(text);
    if (text.data[0] == '\xE2') /* a dash */
        buffer_add_byte(out, '-');
    else if (next.code == '&' || (next.code == '$' && is_alnum(span_at(text, 1)) &&
                                  is_alnum(span_last(buffer_span(out))))) /* not TeX's `$<$3` */
        buffer_add_byte(out, text.data[0]);
    else if (next.code >= 0x80)
        unicode_add(out, unicode_lower(next.code));
    return next.size;
}

static void add_decoded(struct buffer *out, struct span doi)
{
    for (size_t at = 0; at < doi.size;) {
        char *to = buffer_reserve(out, doi.size);
        for (; at < doi.size && is_ascii(doi.data[at]) && !is_one_of(doi.data[at], "%&\\{}$ ");
             at++)
            *to++ = to_lower(doi.data[at]);
        out->size = (size_t)(to - out->data);
        if (at < doi.size)
            at += decode_escape(out, span_from(doi, at));
    }
}

/* bioRxiv and medRxiv put the version after the DOI in their addresses. */
static struct span without_preprint_version(struct span doi)
{
    if (!span_starts(doi, SPAN("10.1101/")))
        return doi;
    const struct span stem = span_strip(doi, "", "0123456789");
    const bool has_version =
        stem.size < doi.size && span_last(stem) == 'v' && is_digit(span_at(stem, stem.size - 2));
    return has_version ? span_head(stem, stem.size - 1) : doi;
}

/* In running text only one `+` after a digit stays: it is a check character, as in
 * `10.1021/jp000000+`. */
static struct span without_closing_signs(struct span doi, bool is_value)
{
    if (is_value)
        return span_strip(doi, "", ".:;/=~@_-");
    const struct span stem = span_strip(doi, "", ".:;/+=~@_-");
    const bool has_plus = is_digit(span_last(stem)) && span_at(doi, stem.size) == '+' &&
                          span_at(doi, stem.size + 1) != '+';
    return span_head(doi, stem.size + has_plus);
}

/* DOIs that start so go on with a journal's code and then digits. Without those, the rest was lost
 * at the end of a line or a page: `10.1016/j.fen`. */
static bool is_stub(struct span doi)
{
    static const struct span stems[] = {SPAN_INIT("10.1016/j"), SPAN_INIT("10.1046/j"),
                                        SPAN_INIT("10.1111/j"), SPAN_INIT("10.1371/journal")};
    for (size_t i = 0; i < COUNT_OF(stems); i++)
        if (span_starts(doi, stems[i]))
            return !count_digits(span_from(doi, stems[i].size));
    return false;
}

/* Appends the clean form, or returns false if nothing is left of the suffix. */
static bool add_clean(struct buffer *out, struct span written, bool is_value)
{
    const size_t start = out->size;
    add_decoded(out, written);
    const struct span doi = without_preprint_version(
        without_closing_signs(span_from(buffer_span(out), start), is_value));
    const bool has_suffix = span_find_byte(doi, '/') != NOT_FOUND && (is_value || !is_stub(doi));
    out->size = start + (has_suffix ? doi.size : 0);
    return has_suffix;
}

static bool find(struct context *context, const struct pattern *pattern, struct span text,
                 size_t from, struct doi_place *place, struct buffer *clean)
{
    for (size_t at = from, skipped;
         (skipped = span_find(span_from(text, at), SPAN("10."))) != NOT_FOUND; at++) {
        at += skipped;
        struct match match;
        if (!is_digit(span_at(text, at + 6)) || (at > from && !may_start_at(context, text, at)))
            continue;
        const struct span window = span_head(text, at + DOI_WINDOW_BYTES);
        const bool is_plain = pattern_find(context->matcher, &plain_pattern, window, at, &match);
        if (!is_plain && !pattern_find(context->matcher, pattern, window, at, &match))
            continue;
        const struct span written = is_plain ? match_text(&match) : match_group(&match, "doi");
        if (written.size > DOI_MAX_BYTES)
            continue;
        struct buffer *const out = clean ? clean : &context->cleaned;
        out->size = clean ? out->size : 0;
        if (add_clean(out, written, pattern == &value_pattern)) {
            size_t end = at + span_strip(match_text(&match), "", ".,:;").size;
            while (is_continuation(span_at(text, end)))
                end++;
            *place = (struct doi_place){at, end};
            return true;
        }
    }
    return false;
}

static void restore_hyphen(struct context *context, struct buffer *out, size_t start)
{
    struct match match;
    if (!pattern_find(context->matcher, &lost_hyphen_pattern, buffer_span(out), start, &match))
        return;
    const size_t gap = (size_t)(match_group(&match, "gap").data - out->data);
    buffer_add_byte(out, '-');
    memmove(out->data + gap + 1, out->data + gap, out->size - 1 - gap);
    out->data[gap] = '-';
}

bool doi_find(struct context *context, struct span text, size_t from, struct doi_place *place,
              struct buffer *clean)
{
    const size_t start = clean ? clean->size : 0;
    const bool is_found = find(context, &text_pattern, text, from, place, clean);
    if (is_found && clean)
        restore_hyphen(context, clean, start);
    return is_found;
}

/* MEDLINE writes `10.5555/eel [doi]`. */
static bool is_one_value(struct span text)
{
    if (span_starts_caseless(text, SPAN("doi")))
        text = span_strip(span_from(text, SPAN("doi").size), ": ", "");
    const struct span rest = span_from(text, span_find_byte(text, ' '));
    return !rest.size || span_equals(rest, SPAN(" [doi]"));
}

void clean_doi(struct context *context, struct span text, struct buffer *out)
{
    struct doi_place place;
    find(context, is_one_value(text) ? &value_pattern : &text_pattern, text, 0, &place, out);
}

/* How a line's last DOI ends. */
enum ending {
    ENDING_NONE,
    ENDING_STUB,      /* `doi:10.` */
    ENDING_PREFIX,    /* `10.5555/` */
    ENDING_CUT,       /* `10.5555/j.tide.` or `10.5555/2-`: surely not whole */
    ENDING_STOP,      /* `10.5555/2011.02.`: cut, or the end of a sentence */
    ENDING_CHARACTER, /* `10.5555/2011`: some styles break before punctuation */
};

static enum ending ending_of(struct context *context, struct span line)
{
    line = span_trim(line);
    const struct span word = closing_word(line),
                      doi = span_from(word, span_find(word, SPAN("10.")));
    const size_t start = line.size - word.size;
    if (!doi.size ||
        (line.size < WRAPPED_LINE_BYTES && is_digit(span_last(doi)) && holds(doi, '/')))
        return ENDING_NONE;
    struct match match;
    if (!pattern_find(context->matcher, &open_end_pattern, line, start > 4 ? start - 5 : 0, &match))
        return ENDING_NONE;
    if (match_group(&match, "stub").data)
        return ENDING_STUB;

    const struct span suffix = match_group(&match, "suffix");
    const char last = span_last(line);
    if (!suffix.size)
        return last == '/' ? ENDING_PREFIX : ENDING_CHARACTER;
    if (is_one_of(last, "-_(<") || span_ends(line, SPAN("–")))
        return ENDING_CUT;
    if (is_one_of(last, "./:"))
        return is_one_of(span_at(line, line.size - 2), ")]>") && last == '.' ? ENDING_NONE
               : count_digits(suffix)                                        ? ENDING_STOP
                                                                             : ENDING_CUT;
    return is_alnum(last) && (line.size >= WRAPPED_LINE_BYTES || !count_digits(suffix))
               ? ENDING_CHARACTER
               : ENDING_NONE;
}

bool doi_may_be_broken(struct context *context, struct span line)
{
    return ending_of(context, line) != ENDING_NONE;
}

bool doi_is_broken(struct context *context, struct span line, struct span next)
{
    /* The kinds of rest, as rest_pattern marks them, that go with each ending. */
    static const char *const rests[] = {
        [ENDING_STUB] = "prefix",
        [ENDING_PREFIX] = "prefix code name number word",
        [ENDING_CUT] = "prefix code name number",
        [ENDING_STOP] = "prefix code",
        [ENDING_CHARACTER] = "mark",
    };
    const enum ending ending = ending_of(context, line);
    struct match match;
    return ending != ENDING_NONE &&
           pattern_find(context->matcher, &rest_pattern, span_head(next, DOI_MAX_BYTES), 0,
                        &match) &&
           strstr(rests[ending], match.mark);
}
