#include "readers/bibtex/latex.h"

#include "base/chunk.h"
#include "base/unicode.h"
#include "readers/bibtex/commands.h"

enum {
    MAX_STACKED_ACCENTS = 4,
    MAX_CLOSERS = 8,      /* quotes and fractions within each other; deeper ones lose their marks */
    LONGEST_FORMULA = 400 /* a dollar sign with no partner so near is money */
};

/* The decoder does not recurse, so any depth of braces is safe. */
struct decoder {
    struct map *commands;
    struct buffer *out;
    struct span rest;
    bool is_verbatim;
    bool in_math;
    bool in_single_quotes;
    size_t depth;

    struct span accents[MAX_STACKED_ACCENTS]; /* waiting for a letter, the outermost first */
    size_t accent_count;

    struct {
        size_t depth;
        struct span text;
    } closers[MAX_CLOSERS]; /* what to write when a group ends */
    size_t closer_count;
};

/* How many leading bytes stand for themselves outside a formula. */
static size_t count_plain(struct span text)
{
    for (size_t at = 0; at < text.size; at += CHUNK_BYTES - 1) { /* overlaps, for the pairs */
        const chunk bytes = chunk_at(text, at);
        const uint32_t hyphens = chunk_equal(bytes, '-'), quotes = chunk_equal(bytes, '\'');
        const uint32_t marks = chunk_equal(bytes, '{') | chunk_within(bytes, '}', '~') |
                               chunk_equal(bytes, '\\') | chunk_equal(bytes, '$') |
                               chunk_equal(bytes, '`') | (hyphens & hyphens >> 1) |
                               (quotes & quotes >> 1);
        if (marks)
            return at + bits_first(marks);
    }
    return text.size;
}

static void skip(struct decoder *decoder, size_t size)
{
    decoder->rest = span_from(decoder->rest, size);
}

static bool take(struct decoder *decoder, struct span text)
{
    const bool is_there = span_starts(decoder->rest, text);
    if (is_there)
        skip(decoder, text.size);
    return is_there;
}

static void skip_spaces(struct decoder *decoder)
{
    decoder->rest = span_strip(decoder->rest, " \t", "");
}

/* Under an accent, `\i` and `\j` are the ordinary letters. */
static void write_text(struct decoder *decoder, struct span text)
{
    if (decoder->accent_count && text.size) {
        const struct span first = span_head(text, unicode_first(text).size);
        buffer_add(decoder->out, span_equals(first, SPAN("ı"))   ? SPAN("i")
                                 : span_equals(first, SPAN("ȷ")) ? SPAN("j")
                                                                 : first);
        while (decoder->accent_count)
            buffer_add(decoder->out, decoder->accents[--decoder->accent_count]);
        text = span_from(text, first.size);
    }
    buffer_add(decoder->out, text);
}

static void write_next(struct decoder *decoder, size_t size)
{
    write_text(decoder, span_head(decoder->rest, size));
    skip(decoder, size);
}

/* Takes a braced argument, and gives what it holds. */
static struct span take_argument(struct decoder *decoder)
{
    const struct span text = decoder->rest;
    if (span_at(text, 0) != '{')
        return (struct span){0};
    size_t at = 1;
    for (size_t depth = 1; at < text.size; at++) {
        if (text.data[at] == '\\' && is_one_of(span_at(text, at + 1), "{}"))
            at++;
        else if (text.data[at] == '{')
            depth++;
        else if (text.data[at] == '}' && !--depth)
            break;
    }
    skip(decoder, at + 1);
    return span_slice(text, 1, at);
}

/* Writes `opener` now, and `closer` when the argument that follows ends. */
static void surround_argument(struct decoder *decoder, struct span opener, struct span closer)
{
    if (span_at(decoder->rest, 0) != '{' || decoder->closer_count == MAX_CLOSERS)
        return;
    write_text(decoder, opener);
    decoder->closers[decoder->closer_count].depth = decoder->depth + 1;
    decoder->closers[decoder->closer_count++].text = closer;
}

static void close_group(struct decoder *decoder)
{
    if (decoder->closer_count &&
        decoder->closers[decoder->closer_count - 1].depth == decoder->depth)
        buffer_add(decoder->out, decoder->closers[--decoder->closer_count].text);
    decoder->depth -= decoder->depth > 0;
    decoder->accent_count = 0;
}

/* With nothing to stand on, `\~{}` is a tilde. */
static void read_accent(struct decoder *decoder, struct span name, struct span mark)
{
    const bool is_sign = is_one_of(name.data[0], "~^");
    if (take(decoder, SPAN("{}")) ||
        (is_sign && (decoder->is_verbatim || !decoder->rest.size ||
                     is_one_of(decoder->rest.data[0], " }0123456789")))) {
        if (!is_alpha(name.data[0]))
            write_text(decoder, name);
        return;
    }
    skip_spaces(decoder);
    if (decoder->accent_count < MAX_STACKED_ACCENTS)
        decoder->accents[decoder->accent_count++] = mark;
}

/* `\char38`, `\char"26`, `\symbol{38}` */
static void read_character(struct decoder *decoder)
{
    decoder->depth += take(decoder, SPAN("{"));
    const int base = take(decoder, SPAN("\"")) ? 16 : take(decoder, SPAN("'")) ? 8 : 10;
    int32_t code = 0;
    for (int digit;
         (digit = hex_value(span_at(decoder->rest, 0))) >= 0 && digit < base && code <= 0xFFFF;
         skip(decoder, 1))
        code = code * base + digit;
    if (code >= ' ' && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF))
        unicode_add(decoder->out, code);
}

static void write_symbol(struct decoder *decoder, struct span text)
{
    while (text.size) {
        const size_t space = span_find_byte(text, '+');
        write_text(decoder, span_head(text, space));
        if (space == NOT_FOUND)
            return;
        buffer_add_byte(decoder->out, ' ');
        text = span_from(text, space + 1);
    }
}

/* As `{}` keeps TeX from forming a ligature, so after `<` or `&` it keeps the cleaners from seeing
 * HTML. They drop the zero-width space. */
static void break_markup(struct decoder *decoder)
{
    if (!decoder->is_verbatim && is_one_of(span_last(buffer_span(decoder->out)), "<&\\") &&
        take(decoder, SPAN("{}")))
        buffer_add(decoder->out, SPAN("\u200B"));
}

/* One that wraps an argument is markup. Any other stands for words that only its name hints at. */
static void read_unknown(struct decoder *decoder, struct span name)
{
    if (!is_alpha(name.data[0]) || span_at(decoder->rest, 0) != '{' ||
        span_starts(decoder->rest, SPAN("{}"))) {
        if (decoder->in_math && is_alpha(name.data[0]) &&
            is_alnum(span_last(buffer_span(decoder->out))))
            buffer_add_byte(decoder->out, ' '); /* `n\log n` */
        write_text(decoder, name);
    }
}

static struct span take_name(struct decoder *decoder)
{
    const size_t size = count_letters(decoder->rest);
    const struct span name =
        span_head(decoder->rest, size ? size : unicode_first(decoder->rest).size);
    skip(decoder, name.size);
    return name;
}

/* The writer spells `₂` as `{\textsubscript2}`. With an argument in braces, the text joins the
 * line. */
static void read_script_digit(struct decoder *decoder, struct span name)
{
    const bool is_lowered = span_equals(name, SPAN("textsubscript"));
    if (span_at(decoder->rest, 1) != '}' ||
        !(is_lowered || span_equals(name, SPAN("textsuperscript"))))
        return;
    const size_t place = span_find_byte(SPAN("0123456789+-"), decoder->rest.data[0]);
    if (place == NOT_FOUND || (!is_lowered && place >= 1 && place <= 3))
        return;
    unicode_add(decoder->out, (is_lowered ? 0x2080 : 0x2070) + (int32_t)place);
    skip(decoder, 1);
}

static void run_command(struct decoder *decoder, struct span name, struct command command)
{
    switch (command.kind) {
    case COMMAND_UNKNOWN:
        read_unknown(decoder, name);
        break;
    case COMMAND_SYMBOL:
        write_symbol(decoder, command.text);
        break;
    case COMMAND_ACCENT:
        read_accent(decoder, name, command.text);
        break;
    case COMMAND_STYLE:
        read_script_digit(decoder, name);
        break;
    case COMMAND_HIDDEN:
        take_argument(decoder);
        break;
    case COMMAND_QUOTE:
        if (take(decoder, SPAN("*")) || decoder->closer_count % 2)
            surround_argument(decoder, SPAN("‘"), SPAN("’"));
        else
            surround_argument(decoder, SPAN("“"), SPAN("”"));
        break;
    case COMMAND_VERBATIM:
        write_text(decoder, take_argument(decoder));
        break;
    case COMMAND_FRACTION:
        surround_argument(decoder, SPAN(""), SPAN("/"));
        break;
    case COMMAND_CHARACTER:
        read_character(decoder);
        break;
    }
}

/* TeX drops the space after a command's name. Writers rely on that after a letter (`Stra\ss e`)
 * or hyphen, and forget it after a word or sign (`\LaTeX companion`, `\alpha decay`). */
static bool ends_at_space(const struct decoder *decoder, struct span name, struct command command)
{
    if (command.kind != COMMAND_SYMBOL)
        return command.kind != COMMAND_UNKNOWN;
    const int32_t code = unicode_first(command.text).code;
    const bool is_greek = code >= 0x370 && code < 0x400;
    if (decoder->in_math)
        return is_greek && is_alnum(span_at(decoder->rest, 1));
    return span_starts(name, SPAN("text")) || code == '-' || code == '/' ||
           (code >= 0xC0 && !is_greek && unicode_letter(code) != LETTER_NONE);
}

static void read_command(struct decoder *decoder)
{
    const struct span name = take_name(decoder);
    if (!name.size)
        return;
    if (is_one_of(name.data[0], "()[]") && !decoder->is_verbatim) {
        decoder->in_math = is_one_of(name.data[0], "([");
        return;
    }
    if (is_one_of(name.data[0], "&%_#${}")) {
        write_text(decoder, name);
    } else {
        const struct command command = command_named(decoder->commands, name);
        if (is_alpha(name.data[0]) && ends_at_space(decoder, name, command))
            skip_spaces(decoder);
        run_command(decoder, name, command);
    }
    break_markup(decoder);
}

/* Exporters leave the dollar of `$5 to $10` bare. */
static bool opens_formula(struct span rest)
{
    rest = span_head(rest, LONGEST_FORMULA);
    const size_t end = span_find_byte(rest, '$');
    if (end == NOT_FOUND)
        return false;
    const bool is_price = is_digit(span_at(rest, 0)) && is_digit(span_at(rest, end + 1));
    return !is_price || holds(span_head(rest, end), '\\');
}

static void read_dollar(struct decoder *decoder)
{
    const bool is_displayed = span_at(decoder->rest, 0) == '$' &&
                              opens_formula(span_from(decoder->rest, 1)) != decoder->in_math;
    skip(decoder, is_displayed);
    if (decoder->in_math || opens_formula(decoder->rest))
        decoder->in_math = !decoder->in_math;
    else
        write_text(decoder, SPAN("$"));
}

/* The marks for raising and lowering go, as those of HTML do. */
static void read_in_math(struct decoder *decoder)
{
    if (take(decoder, SPAN("^\\circ")) || take(decoder, SPAN("^{\\circ}")))
        write_text(decoder, SPAN("°"));
    else if (!take(decoder, SPAN("^")) && !take(decoder, SPAN("_")))
        write_next(decoder, unicode_first(decoder->rest).size);
}

static bool read_ligature(struct decoder *decoder)
{
    static const struct span ligatures[][2] = {
        {SPAN_INIT("---"), SPAN_INIT("—")}, {SPAN_INIT("--"), SPAN_INIT("–")},
        {SPAN_INIT("``"), SPAN_INIT("“")},  {SPAN_INIT("''"), SPAN_INIT("”")},
        {SPAN_INIT("`"), SPAN_INIT("‘")},
    };
    for (size_t i = 0; i < COUNT_OF(ligatures) && is_one_of(decoder->rest.data[0], "-`'"); i++)
        if (take(decoder, ligatures[i][0])) {
            write_text(decoder, ligatures[i][1]);
            decoder->in_single_quotes |= ligatures[i][0].size == 1;
            return true;
        }
    return false;
}

/* A tie stands between words; `~5 mm` means "about". */
static void read_tilde(struct decoder *decoder)
{
    const char before = span_last(buffer_span(decoder->out));
    const bool is_sign =
        (!before || is_one_of(before, " (/")) && is_alnum(span_at(decoder->rest, 0));
    write_text(decoder, is_sign ? SPAN("~") : SPAN(" "));
}

/* An apostrophe stays as it is typed, unless it closes a quotation. */
static void read_plain(struct decoder *decoder)
{
    const struct span text = span_head(decoder->rest, count_plain(decoder->rest));
    for (size_t at = 0; decoder->in_single_quotes && at < text.size; at++)
        if (text.data[at] == '\'' && !is_alpha(span_at(text, at + 1))) {
            write_next(decoder, at);
            skip(decoder, 1);
            write_text(decoder, SPAN("’"));
            decoder->in_single_quotes = false;
            return;
        }
    write_next(decoder, text.size);
}

static void read_next(struct decoder *decoder)
{
    const char next = decoder->rest.data[0];
    if (next == '\\' || next == '{' || next == '}') {
        skip(decoder, 1);
        if (next == '\\')
            read_command(decoder);
        else if (next == '{')
            decoder->depth++;
        else
            close_group(decoder);
    } else if (decoder->is_verbatim) {
        if (!take(decoder, SPAN("$")))
            write_next(decoder, 1 + count_plain(span_from(decoder->rest, 1)));
    } else if (take(decoder, SPAN("$"))) {
        read_dollar(decoder);
    } else if (take(decoder, SPAN("~"))) {
        read_tilde(decoder);
    } else if (decoder->in_math) {
        read_in_math(decoder);
    } else if (!read_ligature(decoder)) {
        read_plain(decoder);
    }
}

void latex_decode(struct latex *latex, struct buffer *out, struct span text, bool is_verbatim)
{
    struct decoder decoder = {&latex->commands, out, text, .is_verbatim = is_verbatim};
    while (decoder.rest.size)
        read_next(&decoder);
}

struct span latex_decoded(struct latex *latex, struct span text, bool is_verbatim)
{
    if ((is_verbatim ? find_any(text, 0, "\\{") : count_plain(text)) == text.size)
        return text;
    latex->decoded.size = 0;
    latex_decode(latex, &latex->decoded, text, is_verbatim);
    return buffer_span(&latex->decoded);
}

void latex_free(struct latex *latex)
{
    map_free(&latex->commands);
    buffer_free(&latex->decoded);
}
