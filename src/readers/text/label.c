#include "readers/text/label.h"

#include "base/unicode.h"
#include "words/lexical.h"

enum {
    MAX_NOTE_BYTES = 80,
    MAX_TRANSLATION_BYTES = 32,
    MAX_LABEL_BYTES = 44,
    MAX_LABEL_WORDS = 4,
    MAX_ROWS_BYTES = 600 /* of a line of several */
};

/* Without a note such as `(s)`, `(Print)` or `[en]` at its start. */
static struct span without_note(struct span text)
{
    const struct span note = span_from(text, span_at(text, 0) == ' ');
    const char open = span_at(note, 0);
    if (open != '(' && open != '[' && !span_starts(note, SPAN("（")))
        return text;
    const struct span close = open == '(' ? SPAN(")") : open == '[' ? SPAN("]") : SPAN("）");
    const size_t at = span_find(span_head(note, MAX_NOTE_BYTES), close);
    return at == NOT_FOUND ? text : span_from(note, at + close.size);
}

static size_t colon_size(struct span text)
{
    return span_at(text, 0) == ':' ? 1 : span_starts(text, SPAN("：")) ? SPAN("：").size : 0;
}

/* Repositories make up keys of their own, which end as others do: `local.citation.volume`. */
static enum role role_of_key_end(struct span key)
{
    size_t dot = key.size - 1;
    while (dot && key.data[dot] != '.')
        dot--;
    const struct span last = span_from(key, dot);
    const struct phrase end = label_phrase(last);
    return end.value && end.size == last.size ? end.value : ROLE_OTHER;
}

/* `dc.title.alternative` is another key than `dc.title`, which the text starts with. */
static struct label read_key(struct phrase known, struct span text)
{
    size_t size = known.size;
    while (size < text.size && (is_lower(text.data[size]) || is_one_of(text.data[size], "._") ||
                                (known.is_stem && is_alnum(text.data[size]))))
        size++;
    const struct span value = span_strip(without_note(span_from(text, size)), " \t:", "");
    return (struct label){size > known.size ? role_of_key_end(span_head(text, size)) : known.value,
                          SEPARATOR_KEY, text.size - value.size};
}

/* `Autor / Author:` */
static struct span without_translation(struct span after)
{
    if (!span_starts(after, SPAN(" / ")) && span_at(after, 0) != '/')
        return after;
    const struct span near = span_head(after, MAX_TRANSLATION_BYTES);
    const size_t colon = span_find_byte(near, ':'),
                 end = colon != NOT_FOUND ? colon : span_find_byte(near, '\t');
    const struct span translation = span_head(near, end);
    const bool is_alone = near.size == after.size && count_within(near, '/', '/') == 1 &&
                          !holds(near, '.') &&
                          count_within(span_strip(near, " /", ""), ' ', ' ') <= 1;
    return (end != NOT_FOUND || is_alone) && !count_digits(translation)
               ? span_from(after, translation.size)
               : after;
}

/* `Volume | 68`, a table's row without outer bars, but not a menu: `Authors | Editors | Help`. */
static bool opens_last_cell(struct span after)
{
    const struct span cell = span_from(after, SPAN(" | ").size);
    return span_starts(after, SPAN(" | ")) && !holds(cell, '|') &&
           label_phrase(cell).size != cell.size;
}

/* Takes the separator off what follows a label. */
static enum separator read_separator(struct span *rest)
{
    if (span_starts(*rest, SPAN("】"))) { /* `【摘要】:` */
        *rest = span_trim(span_from(*rest, SPAN("】").size));
        *rest = span_trim(span_from(*rest, colon_size(*rest)));
        return SEPARATOR_MARK;
    }
    struct span after = without_translation(without_note(*rest));
    const bool is_cell = opens_last_cell(after);
    const bool is_led = span_starts(span_trim(after), SPAN("...."));
    after = span_strip(after, is_cell ? " |" : is_led ? ". " : ".", "");
    const struct span trimmed = span_trim(after);
    const size_t colon = colon_size(trimmed);
    const struct span value = span_strip(span_from(trimmed, colon), " \t:|", "");
    const size_t dash = dash_size(value);
    const bool is_glued = after.size == rest->size && !is_blank(span_at(after, 0));
    *rest = dash && span_at(value, dash) == ' ' ? after_blanks(value, dash) : value;
    if (is_cell || is_led || colon || span_at(after, 0) == '\t' || after.size > trimmed.size + 1)
        return SEPARATOR_MARK;
    return is_glued ? SEPARATOR_GLUED : SEPARATOR_SPACE;
}

/* Without a mark after it, a word of the table is often just the first of a sentence. */
static bool is_loose_label(struct span label, enum role role, enum separator separator,
                           struct span value)
{
    const struct character first = unicode_first(value);
    const bool is_word = unicode_letter(first.code) != LETTER_NONE;
    if (!role_takes_value(role))
        return role == ROLE_TOP || !is_word;
    if (starts_lower(value))
        return span_starts(value, SPAN("http")) || span_starts(value, SPAN("doi")) ||
               (is_digit(span_at(value, 1)) && (separator != SEPARATOR_GLUED || holds(label, ' ')));
    if (separator == SEPARATOR_GLUED) /* not `NOAA`, `P53` or `Page's` */
        return label.size > 2 && (is_word || is_digit(value.data[0])) &&
               (!is_word || unicode_letter(unicode_last(label).code) != LETTER_UPPER ||
                starts_lower(span_from(value, first.size)));
    return is_word || is_digit(value.data[0]);
}

static struct label read_known(struct span text)
{
    const struct span bare = span_starts(text, SPAN("【")) ? span_from(text, SPAN("【").size)
                                                           : span_strip(text, "([, ", "");
    const struct phrase phrase = label_phrase(bare);
    const struct span label = span_head(bare, phrase.size);
    if (!phrase.value)
        return (struct label){0};
    if (is_lower(text.data[0]) && !holds(label, ' ') && (holds(label, '.') || holds(label, '_')))
        return read_key(phrase, text);
    struct span value = phrase.is_stem ? SPAN("") : span_from(bare, phrase.size);
    enum separator separator = value.size ? read_separator(&value) : SEPARATOR_SPACE;
    if (span_last(label) == ':')
        separator = SEPARATOR_MARK;
    if (value.size && separator != SEPARATOR_MARK &&
        !is_loose_label(label, phrase.value, separator, value))
        return (struct label){0};
    return (struct label){phrase.value, separator, text.size - value.size};
}

/* The names of identifiers are the same in all languages. */
static enum role role_of_unknown(struct span label)
{
    return holds_text(label, SPAN("ISBN"))   ? ROLE_ISBN
           : holds_text(label, SPAN("ISSN")) ? ROLE_ISSN
           : span_starts(label, SPAN("DOI")) ? ROLE_DOI
                                             : ROLE_OTHER;
}

/* `Main Creator` and `Tytuł oryginału` have a word more than the table. */
static enum role role_of_qualified(struct span label, enum role opening)
{
    const role_set telling = ROLE_BIT(TITLE) | ROLE_BIT(AUTHORS) | ROLE_BIT(CONTAINER) |
                             ROLE_BIT(PUBLISHER) | ROLE_BIT(INSTITUTION) | ROLE_BIT(EVENT) |
                             ROLE_BIT(TYPE) | ROLE_BIT(VOLUME) | ROLE_BIT(PAGES);
    if (count_within(label, ' ', ' ') >= MAX_LABEL_WORDS - 1 || count_within(label, ',', '9'))
        return ROLE_NONE;
    const enum role role = opening ? opening : label_at_end(label);
    return role_in(role, telling) ? role : ROLE_NONE;
}

struct label label_read(struct span text)
{
    const struct label known = read_known(text);
    const struct span near = span_head(text, MAX_LABEL_BYTES);
    if (known.separator > SEPARATOR_SPACE || known.value_at == text.size)
        return known;
    const size_t tab = span_find_byte(near, '\t');
    if (tab != NOT_FOUND && !is_digit(text.data[0]))
        return (struct label){role_of_unknown(span_head(text, tab)), SEPARATOR_MARK,
                              skip_blanks(text, tab)};
    if (near.size == text.size && span_last(text) == ':' && !holds_year(text) &&
        count_within(span_strip(text, "", " :"), ' ', ' ') < MAX_LABEL_WORDS - 1)
        return (struct label){role_of_unknown(text), SEPARATOR_MARK, text.size};
    /* `Label: Kind of work › Narrower kind`, as research portals write in any language. */
    const size_t colon = span_find_byte(near, ':');
    const struct span path = span_head(span_from(text, colon), MAX_ROWS_BYTES);
    const size_t step = span_find(path, SPAN(" › "));
    if (step != NOT_FOUND && genre_in(span_head(path, step)) != TYPE_NONE)
        return (struct label){ROLE_OUTPUT, SEPARATOR_MARK, skip_blanks(text, colon + 1)};
    const enum role role =
        span_at(path, 1) == ' '
            ? role_of_qualified(span_trim(span_head(text, colon)), label_phrase(text).value)
            : ROLE_NONE;
    return role ? (struct label){role, SEPARATOR_SPACE, skip_blanks(text, colon + 1)} : known;
}

bool label_is_glued(struct span text, size_t seam, bool is_in_value)
{
    const struct span rest = span_from(text, seam);
    const struct label label = read_known(rest);
    const struct span left = closing_word(span_head(text, seam));
    if (!label.role || label.role == ROLE_AFTER_NAME || (left.size <= 2 && is_alpha(left.data[0])))
        return false; /* nor in `eISSN` */
    const bool is_phrase = holds(span_trim(span_head(rest, label.value_at)), ' ');
    const bool is_sure = is_phrase || is_one_of(text.data[seam - 1], ".)]0123456789");
    if (label.role == ROLE_BOILERPLATE && !is_sure)
        return false;
    if (label.separator >= SEPARATOR_MARK || label.role == ROLE_TOP)
        return true;
    return label.value_at == rest.size ? is_in_value || is_sure
                                       : is_sure && is_digit(rest.data[label.value_at]);
}

/* The longest label that the text ends in, or NOT_FOUND. It starts a word, at `from` or later. */
static size_t find_closing_label(struct span text, size_t from, enum role *role)
{
    size_t found = NOT_FOUND, words = 0;
    for (size_t at = text.size; at-- > from && text.size - at <= MAX_LABEL_BYTES &&
                                words < MAX_LABEL_WORDS && !is_digit(text.data[at]);) {
        const char before = span_at(text, at - 1);
        const bool is_arabic =
            (unsigned char)text.data[at] - 0xD8U < 4; /* it has no capitals to show a seam */
        const bool starts_word =
            is_ascii(before) && !is_blank(text.data[at]) &&
            (!is_alpha(before) || (is_lower(before) && is_upper(text.data[at])));
        if (!starts_word && !is_arabic)
            continue;
        const struct phrase label = label_phrase(span_from(text, at));
        words += starts_word;
        if (label.value && at + label.size == text.size) {
            found = at;
            *role = label.value;
        }
    }
    return found;
}

/* The next label with a colon from `*from` on, which is moved past it; or NOT_FOUND. */
static size_t find_label(struct span text, size_t *from, role_set roles)
{
    const size_t first = *from + 1;
    for (size_t skipped; (skipped = span_find_byte(span_from(text, *from), ':')) != NOT_FOUND;) {
        const struct span before = span_strip(span_head(text, *from + skipped), "", " .");
        enum role role = ROLE_NONE;
        const size_t at = find_closing_label(before, first, &role);
        *from += skipped + 1;
        if (role_takes_value(role) && role_in(role, roles) && !starts_lower(span_from(text, at)))
            return at;
    }
    return NOT_FOUND;
}

size_t label_find_next(struct span text, struct label first)
{
    const role_set wordy = ROLE_BIT(NONE) | ROLE_BIT(TITLE) | ROLE_BIT(ABSTRACT) |
                           ROLE_BIT(DESCRIPTION) | ROLE_BIT(CITATION) | ROLE_BIT(OUTPUT);
    const role_set heading = ROLE_BIT(TITLE) | ROLE_BIT(AUTHORS) | ROLE_BIT(ABSTRACT);
    const struct span near = span_head(text, MAX_ROWS_BYTES);
    size_t from = first.value_at;
    if (first.role > ROLE_OTHER || first.separator == SEPARATOR_KEY)
        return NOT_FOUND;
    if (!role_in(first.role, wordy))
        return find_label(near, &from, ~(role_set)0);
    /* Free text may hold one such word by chance, but hardly two. */
    if (first.role > ROLE_TITLE || count_within(near, ':', ':') < 2)
        return NOT_FOUND;
    const size_t at = find_label(near, &from, heading);
    return first.role || find_label(near, &from, heading | ROLE_BIT(PUBLISHER)) != NOT_FOUND
               ? at
               : NOT_FOUND;
}

enum role label_at_end(struct span text)
{
    enum role role = ROLE_NONE;
    text = span_strip(text, "", " \t:.|(-");
    text.size -= span_ends(text, SPAN("：")) ? SPAN("：").size : 0;
    text.size -= span_ends(text, SPAN("(s)")) ? SPAN("(s)").size : 0;
    find_closing_label(text, 0, &role);
    return role;
}
