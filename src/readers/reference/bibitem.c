#include "readers/reference/bibitem.h"

#include "base/unicode.h"
#include "readers/reference/reading.h"
#include "words/lexical.h"

enum {
    MAX_LABEL_BYTES = 4096, /* natbib's lists every author */
    MAX_ARGUMENTS = 4,
    MAX_NESTING = 8
};

/* What the common styles define for themselves. No text uses an argument twice. */
static const struct macro {
    const char *name;
    size_t arguments;
    const char *text;
} macros[] = {
    // clang-format off
    {"newblock", 0, " "}, {"natexlab", 1, ""}, {"urlprefix", 0, " "}, {"doi", 1, " doi:\\path{#1}"},
    {"href", 2, "#2"}, {"href@noop", 2, "#2"}, {"bibfield", 2, "#2"}, {"bibinfo", 2, "#2"},
    /* ACM, AMS, REVTeX, IEEE, RSC */
    {"urldef", 0, ""}, {"tempurl", 0, ""}, {"showeprint", 1, " #1"},
    {"bysame", 0, "———"}, {"MR", 1, ""},
    {"BibitemOpen", 0, ""}, {"BibitemShut", 1, "."},
    {"BIBentryALTinterwordspacing", 0, ""}, {"BIBentrySTDinterwordspacing", 0, ""},
    {"BIBforeignlanguage", 2, "#2"},
    {"mciteBstWouldAddEndPuncttrue", 0, "."}, {"mciteBstWouldAddEndPunctfalse", 0, ""},
    {"mciteSetBstMidEndSepPunct", 3, ""}, {"EndOfBibitem", 0, ""},
    /* BibLaTeX */
    {"bibrangessep", 0, ", "}, {"bibnamedelima", 0, " "}, {"bibnamedelimb", 0, " "},
    {"bibnamedelimi", 0, " "}, {"mkbibquote", 1, "``#1''"},
    /* harvard */
    {"harvardand", 0, "\\&"}, {"harvardyearleft", 0, "("}, {"harvardyearright", 0, ")"},
    {"harvardurl", 1, " \\url{#1}"},
    /* apacite */
    {"APACinsertmetastar", 1, ""}, {"PrintBackRefs", 1, ""},
    {"BCBL", 1, ","}, {"BCBT", 1, ","}, {"BBA", 1, "\\&"}, {"BOthers", 1, "et al."},
    {"BDBL", 1, ", ..."}, {"BPBI", 0, ". "}, {"BHBI", 0, ".-"}, {"BBOQ", 0, ""}, {"BBCQ", 0, ""},
    {"BIn", 1, "In"}, {"BED", 0, "Ed."}, {"BEDS", 0, "Eds."}, {"BPG", 0, "p."}, {"BPGS", 0, "pp."},
    {"BVOL", 0, "Vol."}, {"BEd", 0, "ed."}, {"BCnt", 1, ""},
    {"APACrefYear", 1, "(#1)"}, {"APACrefYearMonthDay", 3, "(#1)"},
    {"APACrefatitle", 2, "#2"}, {"APACrefbtitle", 2, "#2"},
    {"APACjournalVolNumPages", 4, "#1, #2(#3), #4"}, {"APACaddressPublisher", 2, "#2"},
    // clang-format on
};

void bibitem_free(struct bibitem *item)
{
    buffer_free(&item->source);
    buffer_free(&item->printed);
    buffer_free(&item->links);
    buffer_free(&item->key);
    buffer_free(&item->value);
    buffer_free(&item->spare);
    latex_free(&item->latex);
}

struct span bibitem_command_name(struct span text)
{
    size_t end = 1;
    while (is_alpha(span_at(text, end)) || span_at(text, end) == '@')
        end++;
    return span_slice(text, 1, end);
}

/* `\entry{key}{type}`; a CV or a glossary may have a command of that name with other arguments. */
static bool is_entry(struct span source)
{
    if (!span_starts(source, SPAN("\\entry{")))
        return false;
    struct span rest = span_from(source, SPAN("\\entry").size);
    bibitem_take_group(&rest, '{', '}');
    const struct span type = bibitem_take_group(&rest, '{', '}');
    return type.size && count_within(type, 'a', 'z') == type.size;
}

bool bibitem_is_entry(const struct bibitem *item)
{
    return is_entry(buffer_span(&item->source));
}

bool bibitem_opens(struct span line)
{
    line = after_blanks(line, 0);
    if (span_at(line, 0) != '\\')
        return false;
    const struct span name = bibitem_command_name(line);
    return span_equals(name, SPAN("bibitem")) || span_equals(name, SPAN("harvarditem")) ||
           is_entry(line);
}

size_t bibitem_next(struct span line)
{
    const size_t from = skip_blanks(line, 0) + 1;
    const size_t found = span_find(span_from(line, from), SPAN("\\bibitem"));
    return found == NOT_FOUND || span_at(line, from - 1) == '%' ? line.size : from + found;
}

bool bibitem_ends_before(const struct bibitem *item, const struct line *line)
{
    const struct span text = after_blanks(line->text, 0);
    return (!text.size && item->has_text) ||
           span_ends(buffer_span(&item->source), SPAN("\\endentry")) || bibitem_opens(text) ||
           (span_starts(text, SPAN("\\end{")) && holds_text(text, SPAN("bibliography"))) ||
           line->number > item->last_line + 1 || item->source.size > REFERENCE_MAX_BYTES;
}

struct span bibitem_take_group(struct span *rest, char open, char close)
{
    const struct span group = after_blanks(*rest, 0);
    if (span_at(group, 0) != open)
        return SPAN("");
    size_t at = 1;
    for (size_t depth = 0; at < group.size && (depth || group.data[at] != close); at++) {
        if (group.data[at] == '\\')
            at++;
        else if (group.data[at] == '{')
            depth++;
        else if (group.data[at] == '}' && depth)
            depth--;
    }
    *rest = span_from(group, at + 1);
    return span_slice(group, 1, at);
}

/* `\bibitem[label]{key}` or `\harvarditem[label]{names}{year}{key}` */
static struct span after_key(struct span source, struct span *key)
{
    const struct span name = bibitem_command_name(source);
    struct span rest = span_from(source, 1 + name.size);
    bibitem_take_group(&rest, '[', ']');
    for (size_t groups = span_equals(name, SPAN("bibitem")) ? 1 : 3; groups; groups--)
        *key = bibitem_take_group(&rest, '{', '}');
    return after_blanks(rest, 0);
}

/* A percent sign inside a word is that of a link, unless it ends the line. */
static struct span without_comment(struct span line)
{
    for (size_t at = 0; at < line.size; at++)
        if (line.data[at] == '%' && span_at(line, at - 1) != '\\' &&
            (!at || at + 1 == line.size || is_one_of(line.data[at - 1], " \t}")))
            return span_head(line, at);
    return line;
}

void bibitem_add(struct bibitem *item, const struct line *line)
{
    if (!item->source.size) {
        item->first_line = line->number;
        item->has_text = false;
    } else if (line->number > item->last_line && !item->ends_in_comment) {
        buffer_add_byte(&item->source, ' ');
    } else if (line->number == item->last_line && item->ends_in_comment) {
        return;
    }
    const struct span whole = span_trim(line->text), text = without_comment(whole);
    buffer_add(&item->source, text);
    item->last_line = line->number;
    item->ends_in_comment = text.size < whole.size;
    struct span key;
    item->has_text = item->has_text || item->source.size > MAX_LABEL_BYTES ||
                     after_key(buffer_span(&item->source), &key).size;
}

static const struct macro *macro_named(struct span name)
{
    for (size_t i = 0; i < COUNT_OF(macros); i++)
        if (macros[i].name[0] == span_at(name, 0) && span_equals(name, span_of(macros[i].name)))
            return &macros[i];
    return NULL;
}

/* Takes the size that follows one of TeX's own commands; false if the command is another. */
static bool take_size(struct span name, struct span *rest, struct buffer *out)
{
    const bool is_rule = span_equals(name, SPAN("vrule")); /* SIAM's ditto mark */
    if (span_equals(name, SPAN("penalty"))) {
        *rest = span_from(*rest, span_count_digits(*rest));
    } else if (is_rule || span_equals(name, SPAN("hskip"))) { /* 1em plus 0.5em minus 0.4em */
        *rest = span_strip(*rest, "0123456789.- deghilmnpstuwx", "");
        buffer_add(out, is_rule ? SPAN("———") : SPAN(" "));
    } else {
        return false;
    }
    return true;
}

/* Replaces one level of macros, and leaves LaTeX's own commands to the decoder. The DOI that a
 * text links to is kept in `links`. False if there was no macro. */
static bool expand(struct span rest, struct buffer *out, struct buffer *links)
{
    bool has_macro = false;
    for (size_t at; (at = span_find_byte(rest, '\\')) != NOT_FOUND;) {
        buffer_add(out, span_head(rest, at));
        const struct span command = span_from(rest, at), name = bibitem_command_name(command);
        const struct macro *const macro = macro_named(name);
        rest = name.size ? after_blanks(command, 1 + name.size) : span_from(command, 2);
        if (take_size(name, &rest, out))
            continue;
        if (!macro) { /* REVTeX has a blank before every argument, which the decoder would print */
            const bool has_argument = name.size && span_at(rest, 0) == '{';
            buffer_add(out,
                       span_head(command, has_argument ? 1 + name.size : command.size - rest.size));
            continue;
        }
        struct span arguments[MAX_ARGUMENTS] = {{0}};
        if (macro->arguments)
            bibitem_take_group(&rest, '[', ']');
        for (size_t i = 0; i < macro->arguments; i++)
            arguments[i] = bibitem_take_group(&rest, '{', '}');
        if (span_equals(name, SPAN("href")) && holds_doi(arguments[0])) {
            buffer_add_byte(links, ' ');
            buffer_add(links, arguments[0]);
        }
        for (const char *text = macro->text; *text; text++)
            if (*text == '#')
                buffer_add(out, arguments[*++text - '1']);
            else
                buffer_add_byte(out, *text);
        has_macro = true;
    }
    buffer_add(out, rest);
    return has_macro;
}

/* Drops what empty arguments and silent commands leave: `3 , ` and `3()`. */
static void tidy(struct buffer *text)
{
    size_t size = 0;
    for (size_t at = 0; at < text->size; at++) {
        const char byte = text->data[at];
        const char last = span_last((struct span){text->data, size});
        size -= (last == ' ' && is_one_of(byte, " ,")) || (last == '(' && byte == ')');
        if (last != '(' || byte != ')')
            text->data[size++] = byte;
    }
    text->size = size;
}

/* The output of one pass becomes the source of the next. */
static struct span next_pass(struct bibitem *item)
{
    buffer_swap(&item->spare, &item->printed);
    item->printed.size = 0;
    return buffer_span(&item->spare);
}

struct span bibitem_print(struct bibitem *item, struct span source)
{
    item->links.size = 0;
    buffer_set(&item->printed, source);
    for (size_t i = 0; i < MAX_NESTING; i++)
        if (!expand(next_pass(item), &item->printed, &item->links))
            break;
    latex_decode(&item->latex, &item->printed, next_pass(item), false);
    latex_decode(&item->latex, &item->printed, buffer_span(&item->links), true);
    unicode_scrub(&item->printed, next_pass(item)); /* composes the accents */
    tidy(&item->printed);
    return span_trim(buffer_span(&item->printed));
}

struct line bibitem_finish(struct bibitem *item)
{
    struct span key;
    const struct span text = bibitem_print(item, after_key(buffer_span(&item->source), &key));
    buffer_set(&item->key, span_trim(key));
    item->source.size = 0;
    return (struct line){.text = text, .number = item->first_line};
}
