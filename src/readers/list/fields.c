#include "readers/list/fields.h"

#include "readers/page/byline.h"
#include "words/calendar.h"
#include "words/lexical.h"
#include "words/symbols.h"
#include "work/names.h"

enum { HEAD_REACH_BLOCKS = 12, NEARBY_VALUES = 16, JOINT_WORK_BYTES = 32 };

// clang-format off
/* `(with Ada Lind)` leaves out the owner of the list. */
static const struct pattern joint_work = {"word before co-authors", PATTERN_CASELESS,
    "(?: \\b (?: with | w/ | mit | avec | con | com | met | med | co-?authors? | coauthored [ ] by )"
    "  | соавт\\p{L}*+ \\.? (?: [ ] с )? ) [ :]*+ $"};

static const struct pattern shortened = {"ellipsis", PATTERN_ANCHORED, "[ ]?+ (?: … | \\.\\.\\. (?! \\.) )"};
// clang-format on

void fields_free(struct field_reader *reader)
{
    reference_parser_destroy(reader->parser);
    work_free(&reader->work);
    work_free(&reader->head);
    work_free(&reader->part);
    buffer_free(&reader->text);
    buffer_free(&reader->source);
}

static struct span text_of(struct field_reader *reader, const struct value *value)
{
    return value_text(reader->entries->window, value, &reader->text);
}

/* Search engines cut a long value short: `Journal of Tidal …`, `… of the Eel Society`. */
static bool is_shortened(const struct field_reader *reader, const struct value *value)
{
    const struct span before = span_trim(text_before(reader->entries->window, value->first));
    return pattern_test(reader->context->matcher, &shortened,
                        text_after(reader->entries->window, value->last)) ||
           (value->tag != TAG_NAMES && span_ends(before, SPAN("…")));
}

static bool is_joint_work(const struct field_reader *reader, const struct value *names)
{
    const struct span before = text_before(reader->entries->window, names->first);
    return pattern_test(reader->context->matcher, &joint_work, tail_of(before, JOINT_WORK_BYTES));
}

/* True if the list has `Lind Berg, Ada; Orme, Yan`, which shows what a comma means. */
static bool has_listed_names(const struct entries *entries, const struct value *value)
{
    const struct value *const end = entries->values + entries->value_count;
    const struct value *other =
        value - entries->values > NEARBY_VALUES ? value - NEARBY_VALUES : entries->values;
    for (; other < end && other < value + NEARBY_VALUES; other++) {
        if (other->tag != TAG_NAMES)
            continue;
        const struct span text = span_between(other->first->text.data, other->last->text.data);
        if (holds(text, ';') && holds(text, ','))
            return true;
    }
    return false;
}

static void add_name(struct field_reader *reader, struct span name, enum name_order order)
{
    work_add_name(reader->context, &reader->work, FIELD_AUTHORS, name, order, RANK_REFERENCE);
}

/* work_add_names() knows more ways to write Latin names; the reader of bylines knows Han names,
 * and Cyrillic ones in full. */
static void read_names(struct field_reader *reader, const struct value *value)
{
    const struct span names = text_of(reader, value);
    struct byline byline = {.resources = reader->entries->window->resources,
                            .rest = names,
                            .is_listed = has_listed_names(reader->entries, value)};
    const bool is_latin = 2 * count_within(names, 0, 0x7F) > names.size;
    if (is_latin && !byline.is_listed) {
        work_add_names(reader->context, &reader->work, FIELD_AUTHORS, names, RANK_REFERENCE);
        byline.rest.size = 0;
    }
    for (struct byline_name name; byline_next(&byline, &name);) {
        const size_t second = name.unity < 0 ? name.second_at : name.text.size;
        const bool is_family_first =
            name.words[0].script == SCRIPT_CASED && name_order_score(&name) > 0;
        add_name(reader, span_strip(span_head(name.text, second), "", " ,"),
                 is_family_first ? NAME_FAMILY_FIRST : NAME_ANY);
        add_name(reader, span_from(name.text, second), NAME_ANY);
    }
    if (is_shortened(reader, value) ||
        span_starts(span_strip(text_after(reader->entries->window, value->last), " ,.", ""),
                    SPAN("et al")))
        reader->work.cut_short |= FIELD_BIT(FIELD_AUTHORS);
}

/* `March 6-10, 1995`, `2019-04` and `1-gen-2016` hold no range of pages. */
static bool opens_with_date(struct span numbers)
{
    const struct span word = span_strip(numbers, "0123456789-", "");
    if (find_year(numbers) == 0 && span_at(numbers, YEAR_SIZE) == '-')
        return span_number(span_from(numbers, YEAR_SIZE + 1)) <= MONTHS;
    return meaning_of_first(numbers).symbol == MONTH[0] ||
           (is_alpha(span_at(word, 0)) && span_at(numbers, numbers.size - word.size - 1) == '-');
}

/* `pp. 7-12.`, `lk 7-12` or `Page 7 à 12` */
static void read_pages(struct field_reader *reader, const struct value *value)
{
    const struct term *const last = value->last;
    struct value numbers = *value;
    while (numbers.first < last && numbers.first->kind < TERM_NUMBER &&
           text_after(reader->entries->window, numbers.first).data != numbers.first[1].text.data)
        numbers.first++;
    struct span pages = span_strip(text_of(reader, &numbers), "", ".");
    if (last >= value->first + 2 && last->kind == TERM_NUMBER && last[-1].kind == TERM_LOWER &&
        last[-2].kind == TERM_NUMBER) {
        buffer_set(&reader->text, last[-2].text);
        buffer_add_byte(&reader->text, '-');
        buffer_add(&reader->text, last->text);
        pages = buffer_span(&reader->text);
    }
    work_offer(reader->context, &reader->work, FIELD_PAGES, pages, RANK_REFERENCE);
}

/* Whatever the words in `Jilid 6, Bil. 1 (2018)` mean, a volume comes before its issue. */
static void read_unknown_labels(const struct value *value, struct work *part)
{
    struct span numbers[2] = {0};
    size_t count = 0, words = 0;
    for (const struct term *term = value->first; term <= value->last; term++) {
        if (term->kind == TERM_NUMBER && count++ < COUNT_OF(numbers))
            numbers[count - 1] = term->text;
        if (term->meaning.symbol == MONTH[0] || term->meaning.traits & TRAIT_PAGES)
            return;
        words += term->kind < TERM_NUMBER;
    }
    if (count != COUNT_OF(numbers) || words < count || work_has(part, FIELD_PAGES) ||
        (work_has(part, FIELD_VOLUME) && work_has(part, FIELD_ISSUE)))
        return;
    work_set(part, FIELD_VOLUME, numbers[0], RANK_REFERENCE);
    work_set(part, FIELD_ISSUE, numbers[1], RANK_REFERENCE);
}

static struct span year_of(const struct value *value)
{
    for (const struct term *term = value->first; term <= value->last; term++)
        if (term->kind == TERM_YEAR)
            return term->text;
    return SPAN("");
}

/* Gives the work what it lacks of a date, volume, issue and pages. The parser reads them best
 * after the name of a journal, so any stands in for one that is missing. */
static void read_numbers(struct field_reader *reader, const struct value *value)
{
    const struct span numbers = text_of(reader, value);
    static const enum field fields[] = {FIELD_DATE, FIELD_VOLUME, FIELD_ISSUE, FIELD_PAGES};
    struct work *const work = &reader->work, *const part = &reader->part;
    const bool has_name = work_has(work, FIELD_CONTAINER);
    buffer_set(&reader->source, has_name ? work_get(work, FIELD_CONTAINER) : SPAN("Review"));
    /* Without a volume, `no. 3` is taken for the number of a report. */
    const bool is_issue =
        span_starts(numbers, SPAN("№")) || meaning_of_first(numbers).traits & TRAIT_ISSUE;
    buffer_add(&reader->source, is_issue ? SPAN(", vol. 1, ") : SPAN(", "));
    buffer_add(&reader->source, numbers);
    work_clear(part);
    reference_parse_source(reader->parser, buffer_span(&reader->source), part);
    if (is_issue)
        work_set(part, FIELD_VOLUME, SPAN(""), RANK_REFERENCE);
    if (!work_has(part, FIELD_VOLUME) && opens_with_date(numbers))
        work_set(part, FIELD_PAGES, SPAN(""), RANK_REFERENCE);
    if (value->first->is_outside)
        read_unknown_labels(value, part);
    if (!work_has(part, FIELD_DATE) && !holds_text(work_get(part, FIELD_PAGES), year_of(value)))
        work_set(part, FIELD_DATE, year_of(value), RANK_REFERENCE);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (!work_has(work, fields[i]))
            work_set(work, fields[i], work_get(part, fields[i]), RANK_REFERENCE);
    if (has_name || work_has(part, FIELD_VOLUME) || work_has(part, FIELD_ISSUE))
        work_offer_type(work, part->type, RANK_GUESSED);
}

static trait_set traits_of(const struct value *value)
{
    trait_set traits = 0;
    for (const struct term *term = value->first; term <= value->last; term++)
        traits |= term->meaning.traits;
    return traits;
}

/* How surely a name is that of a journal or of proceedings, and no heading or link. */
static enum rank rank_of_name(const struct value *value)
{
    const trait_set traits = traits_of(value);
    return traits & TRAIT_MEETING   ? RANK_TAGGED
           : traits & TRAIT_JOURNAL ? RANK_LABELLED
                                    : RANK_REFERENCE;
}

static void read_source(struct field_reader *reader, struct stretch values)
{
    const struct value *const all = reader->entries->values;
    bool is_meeting = false;
    for (size_t i = values.first; i < values.end; i++)
        if (all[i].tag == TAG_CONTAINER && !is_shortened(reader, &all[i]) &&
            work_offer(reader->context, &reader->work, FIELD_CONTAINER, text_of(reader, &all[i]),
                       RANK_REFERENCE))
            is_meeting = rank_of_name(&all[i]) == RANK_TAGGED;
    for (size_t i = values.first; i < values.end; i++)
        if (all[i].tag == TAG_NUMBERS)
            read_numbers(reader, &all[i]);
    if (is_meeting && !reader->work.type)
        work_offer_type(&reader->work, TYPE_PAPER_CONFERENCE, RANK_GUESSED);
}

static bool names_issue(const struct work *work)
{
    return work_has(work, FIELD_VOLUME) || work_has(work, FIELD_ISSUE);
}

static const enum field shared[] = {FIELD_DATE, FIELD_CONTAINER, FIELD_VOLUME, FIELD_ISSUE};

static bool is_proceedings(const struct work *head)
{
    return work_has(head, FIELD_CONTAINER) && head->ranks[FIELD_CONTAINER] == RANK_TAGGED;
}

/* An issue takes the place of the last, but `No. 2` under `Vol. 4` goes on with it. */
static void note_numbers(struct field_reader *reader, const struct value *value)
{
    struct work *const work = &reader->work, *const head = &reader->head;
    const bool is_near = value->first->block < reader->head_block + HEAD_REACH_BLOCKS;
    work_clear(work);
    read_numbers(reader, value);
    if (work_has(work, FIELD_PAGES) && !work_has(work, FIELD_ISSUE))
        return;
    if (work_has(work, FIELD_VOLUME) && work_has(head, FIELD_VOLUME) &&
        !span_equals(work_get(work, FIELD_VOLUME), work_get(head, FIELD_VOLUME))) {
        work_set(head, FIELD_ISSUE, SPAN(""), RANK_GUESSED);
        work_set(head, FIELD_DATE, SPAN(""), RANK_GUESSED);
    }
    const bool is_headed = is_near && (names_issue(head) || is_proceedings(head));
    const struct value *const next = value + 1;
    const bool is_above_issue = next < reader->entries->values + reader->entries->value_count &&
                                next->first->block == value->last->block + 1 &&
                                next->first->meaning.traits & (TRAIT_VOLUME | TRAIT_ISSUE) &&
                                next->tag == TAG_NUMBERS;
    if (names_issue(work))
        reader->head_block = value->first->block;
    else if (is_headed ? work_has(head, FIELD_DATE) : !value->is_heading && !is_above_issue)
        return;
    for (size_t i = 0; i < COUNT_OF(shared); i++)
        if (work_has(work, shared[i]))
            work_set(head, shared[i], work_get(work, shared[i]), RANK_GUESSED);
}

void fields_read_head(struct field_reader *reader, struct stretch values, bool is_above_list)
{
    for (size_t i = values.first; i < values.end; i++) {
        const struct value *const value = &reader->entries->values[i];
        const bool is_alone = i == values.first || value[-1].tag != TAG_NAMES;
        if (value->tag == TAG_NUMBERS &&
            (is_above_list || value->is_heading || (is_alone && names_issue(&reader->head))))
            note_numbers(reader, value);
        if (value->tag == TAG_CONTAINER && is_above_list &&
            work_offer(reader->context, &reader->head, FIELD_CONTAINER, text_of(reader, value),
                       rank_of_name(value)))
            reader->head_block = value->first->block;
    }
}

/* An entry that names another volume, or a journal of its own, is not under the head. */
static void take_from_head(struct field_reader *reader)
{
    struct work *const work = &reader->work;
    const struct work *const head = &reader->head;
    const bool has_source = names_issue(head) || is_proceedings(head);
    if (has_source && (work_has(work, FIELD_CONTAINER) || work_has(work, FIELD_VOLUME)) &&
        !(work_has(work, FIELD_VOLUME) &&
          span_equals(work_get(work, FIELD_VOLUME), work_get(head, FIELD_VOLUME))))
        return;
    for (size_t i = 0; i < (has_source ? COUNT_OF(shared) : 1); i++)
        if (!work_has(work, shared[i]))
            work_set(work, shared[i], work_get(head, shared[i]), RANK_GUESSED);
    if (has_source && !work->type)
        work_offer_type(work, names_issue(head) ? TYPE_ARTICLE_JOURNAL : TYPE_PAPER_CONFERENCE,
                        RANK_GUESSED);
}

bool fields_name_issue(struct field_reader *reader, struct stretch values)
{
    work_clear(&reader->work);
    read_source(reader, values);
    return names_issue(&reader->work);
}

bool fields_name_journal(struct field_reader *reader, struct stretch values)
{
    return fields_name_issue(reader, values) && work_has(&reader->work, FIELD_CONTAINER) &&
           !work_has(&reader->work, FIELD_PAGES);
}

enum evidence fields_weigh_text(struct field_reader *reader, struct span text)
{
    work_clear(&reader->part);
    return reference_parse(reader->parser, text, &reader->part);
}

enum evidence fields_weigh(struct field_reader *reader, const struct entry *entry,
                           bool has_names_first)
{
    const struct window *const window = reader->entries->window;
    const struct term *const title = reader->entries->values[entry->pivot].first;
    struct stretch blocks = entry_blocks(reader->entries, entry);
    if (has_names_first && is_joint_work(reader, &reader->entries->values[entry->values.first]))
        return EVIDENCE_NONE;
    if (!has_names_first) { /* a catalogue's `Eels / A. Lind // Tides. - 2012.` is one too */
        blocks = (struct stretch){title->block, title->block + 1};
        if (!window_block(window, title->block)->aside &&
            !holds_text(text_after(window, title), SPAN(" / ")) &&
            !opens_entry(window->resources, window_text(window, title->block)))
            return EVIDENCE_NONE;
    }
    reader->text.size = 0;
    for (size_t i = blocks.first; i < blocks.end; i++) {
        buffer_add(&reader->text, window_text(window, i));
        buffer_add_byte(&reader->text, ' ');
    }
    return fields_weigh_text(reader, span_trim(buffer_span(&reader->text)));
}

/* True for the names in `Summary by Ada Lind`, on a line below the byline. */
static bool is_credited(const struct value *value)
{
    const struct term *const before = value->first - 1;
    return value->first->block > value[-1].last->block && before->block == value->first->block &&
           before->kind == TERM_LOWER && before->meaning.symbol != AND[0];
}

/* PubMed prints it under the source. Where one stands right above the entry, too, it is not plain
 * whose each is. */
static void read_pmid(struct field_reader *reader, struct stretch blocks)
{
    const struct window *const window = reader->entries->window;
    if (window_block(window, blocks.first - 1)->label == ROLE_PMID &&
        !window_block(window, blocks.first)->layout.gap)
        return;
    for (size_t i = blocks.first + 1; i <= blocks.end; i++)
        if (window_block(window, i)->label == ROLE_PMID && !window_block(window, i)->layout.gap)
            work_offer(reader->context, &reader->work, FIELD_PMID,
                       opening_word(window_value(window, i)), RANK_REFERENCE);
}

void fields_read(struct field_reader *reader, const struct entry *entry)
{
    const struct entries *const entries = reader->entries;
    struct context *const context = reader->context;
    struct work *const work = &reader->work;
    work_begin(context, work, FORM_REFERENCE,
               window_block(entries->window, entry_blocks(entries, entry).first)->line);
    bool has_all_names = true, has_firm = false;
    size_t names = NOT_FOUND;
    for (size_t i = entry->values.first; i < entry->values.end; i++) {
        const struct value *const value = &entries->values[i];
        switch (value->tag) {
        case TAG_TITLE:
            work_offer(context, work, FIELD_TITLE, text_of(reader, value), RANK_REFERENCE);
            break;
        case TAG_NAMES:
            has_all_names &= names != NOT_FOUND || !is_joint_work(reader, value);
            if (names != NOT_FOUND && (names + 1 != i || is_credited(value)))
                break;
            if (has_all_names)
                read_names(reader, value);
            names = i;
            break;
        case TAG_PAGES:
            read_pages(reader, value);
            break;
        case TAG_IMPRINT:
            has_firm = reference_parse_imprint(reader->parser, text_of(reader, value), work) &&
                       (traits_of(value) & (FIRM_TRAITS | TRAIT_INSTITUTION)) != TRAIT_INSTITUTION;
            break;
        case TAG_LINK:
            work_offer(context, work, holds_doi(value->first->text) ? FIELD_DOI : FIELD_ARXIV,
                       value->first->text, RANK_REFERENCE);
            break;
        default:
            break;
        }
    }
    read_source(reader, entry->values);
    read_pmid(reader, entry_blocks(entries, entry));
    take_from_head(reader);
    if (has_firm && !work->type && !(entry->tags & (TAG_BIT(CONTAINER) | TAG_BIT(PAGES))))
        work_offer_type(work, TYPE_BOOK, RANK_GUESSED);
}

void fields_give_other_dois(struct field_reader *reader, const struct entry *entry,
                            struct sink sink)
{
    struct span first = {0};
    for (size_t i = entry->values.first; i < entry->values.end; i++) {
        const struct term *const link = reader->entries->values[i].first;
        if (link->tag != TAG_LINK || !holds_doi(link->text))
            continue;
        const struct span doi = span_from(link->text, span_find(link->text, SPAN("10.")));
        first = first.size ? first : doi;
        if (span_equals_caseless(doi, first))
            continue;
        work_begin(reader->context, &reader->part, FORM_MENTION,
                   window_block(reader->entries->window, link->block)->line);
        if (work_offer(reader->context, &reader->part, FIELD_DOI, link->text, RANK_REFERENCE))
            sink_take(sink, &reader->part);
    }
}
