#include "readers/list/verdict.h"

#include "base/unicode.h"
#include "words/lexical.h"
#include "words/symbols.h"

enum { FAIR_MARGIN = 2, GOOD_MARGIN = 5 };                /* in sixteenths of a nat */
enum { TEAMS_LEAD = 5, NAMED_LEAD = 14, BARE_LEAD = 30 }; /* of titles over news */
enum { SAMPLED_ENTRIES = 8, CREDIT_WORDS = 4, NAME_WORDS = 3 };

/* True if names open the entry, and the rest runs on from them as in a reference. */
static bool runs_on(const struct entries *entries, const struct entry *entry)
{
    const struct value *const pivot = pivot_of(entries, entry);
    if (pivot->tag == TAG_NAMES)
        return entry->pivot + 1 < entry->values.end && pivot[1].first->block == pivot->last->block;
    const bool ends_line = entry->pivot + 1 < entry->values.end && pivot[1].tag == TAG_CONTAINER &&
                           pivot[1].first == pivot->last + 1 &&
                           pivot[1].first->block > pivot->last->block &&
                           span_last(window_text(entries->window, pivot->last->block)) != '.';
    return entries->values[entry->values.first].tag == TAG_NAMES &&
           pivot->first[-1].block == pivot->first->block && !ends_line;
}

/* True if its title goes on in the next block, as that of a wrapped reference may. */
static bool breaks_off(const struct entries *entries, const struct entry *entry)
{
    const struct term *const last = pivot_of(entries, entry)->last;
    const struct span text = window_text(entries->window, last->block);
    return last->text.data + last->text.size + 1 >= text.data + text.size &&
           span_last(text) != '.' && starts_lower(window_text(entries->window, last->block + 1));
}

/* The most entries that have one pattern, and say at least so much. */
static size_t count_alike(const struct entries *entries, struct stretch run, size_t facts)
{
    size_t most = 0;
    for (size_t i = run.first; i < run.end && most < MIN_ENTRIES; i++) {
        size_t alike = 0;
        for (size_t k = i; k < run.end && k < i + SAMPLED_ENTRIES; k++)
            alike += entries->items[k].pattern == entries->items[i].pattern &&
                     count_facts(entries->items[k].tags) >=
                         facts + !(entries->items[k].tags & TAG_BIT(TITLE));
        most = alike > most ? alike : most;
    }
    return most;
}

/* `2004-2007 Ada Lind`, `Ada Lind <lind@example.org>`, `Copyright 2004 Ada Lind` */
static bool is_credit(const struct entries *entries, const struct entry *entry)
{
    const struct stretch blocks = entry_blocks(entries, entry);
    for (size_t i = blocks.first; i < blocks.end; i++) {
        const struct span text = window_text(entries->window, i);
        if ((holds(text, '@') && holds(text, '<')) ||
            find_caseless(text, SPAN("copyright")) != NOT_FOUND)
            return true;
    }
    const struct span text = window_text(entries->window, blocks.first);
    const size_t words = window_block(entries->window, blocks.first)->shape.words;
    return span_count_digits(text) == YEAR_SIZE && is_one_of(span_at(text, YEAR_SIZE), "-, ") &&
           words && (words < CREDIT_WORDS || !(entry->tags & TAG_BIT(TITLE)));
}

/* Under a notice of copyright come its holders and its terms. */
static bool follows_copyright(const struct entries *entries, const struct entry *first)
{
    const size_t start = entry_blocks(entries, first).first;
    for (size_t i = 0; i <= MAX_APART_BLOCKS; i++)
        if (span_starts_caseless(window_text(entries->window, start - i), SPAN("copyright")))
            return true;
    return false;
}

static bool has_team(const struct entries *entries, const struct entry *entry)
{
    size_t size = 0;
    for (size_t i = entry->values.first; i < entry->values.end; i++)
        for (const struct term *term = entries->values[i].first; term <= entries->values[i].last;
             term++)
            size += term->tag != TAG_NAMES ? 0 : term->kind == TERM_CJK ? 2 : 1;
    return size > NAME_WORDS;
}

/* What some entries that follow each other have between them. */
struct entry_run {
    struct entry *first, *end;
    size_t count;
    size_t fair, full;        /* that have two facts, and three */
    size_t alike, full_alike; /* the most of those that have one pattern */
    size_t credits;           /* that name people and years, but no work */
    size_t sentences;         /* that run on from their names in lower case */
    size_t sourced, teams;    /* that have an outlet or pages, and several authors */
    size_t named, running, wrapped, lower;
    int margin, popular; /* the means of the words of its titles */
    bool is_under_issue;
};

static struct entry_run describe_run(struct entries *entries, struct field_reader *fields,
                                     struct stretch items)
{
    struct entry_run run = {.first = entries->items + items.first,
                            .end = entries->items + items.end,
                            .count = items.end - items.first,
                            .alike = count_alike(entries, items, 2),
                            .full_alike = count_alike(entries, items, 3)};
    int words = 0;
    for (const struct entry *entry = run.first; entry < run.end; entry++) {
        const struct value *const title = pivot_of(entries, entry);
        run.fair += count_facts(entry->tags) > 1;
        run.full += count_facts(entry->tags) > 2;
        run.named += (entry->tags & TAG_BIT(NAMES)) != 0;
        run.sourced += (entry->tags & ~(TAG_BIT(TITLE) | TAG_BIT(NAMES) | TAG_BIT(NUMBERS))) != 0;
        run.teams += has_team(entries, entry);
        run.credits += is_credit(entries, entry);
        run.running += runs_on(entries, entry);
        run.wrapped += !is_one_block(entries, entry);
        run.lower += starts_lower(title->first->text);
        run.sentences += starts_lower(title->first->text) && runs_on(entries, entry);
        for (const struct term *term = title->first; term <= title->last && title->tag == TAG_TITLE;
             term++, words++) {
            run.margin += term->margin;
            run.popular += term->scores.popular;
        }
    }
    run.margin = words ? 4 * run.margin / words : FAIR_MARGIN;
    run.popular /= words ? words : 1;
    run.is_under_issue =
        fields_name_issue(fields, (struct stretch){items.first ? run.first[-1].values.end : 0,
                                                   run.first->values.first});
    return run;
}

/* The bytes of its first line, or of its last. */
static size_t line_size(const struct block *block, bool is_last)
{
    return is_last                 ? block->size - block->last_line_start
           : block->first_line_end ? block->first_line_end
                                   : block->size;
}

/* True if names open the entries, and their lines end where the next word had no room. Such are
 * references in a narrow column, however well the line ends may part their values. */
static bool is_filled(const struct entries *entries, const struct entry_run *run)
{
    const struct window *const window = entries->window;
    const struct stretch all = {entry_blocks(entries, run->first).first,
                                entry_blocks(entries, run->end - 1).end};
    size_t width = 0, breaks = 0, forced = 0, opened_by_names = 0;
    for (size_t i = all.first; i < all.end; i++) {
        const size_t size = line_size(window_block(window, i), false);
        width = size > width ? size : width;
    }
    for (const struct entry *entry = run->first; entry < run->end; entry++) {
        const struct stretch blocks = entry_blocks(entries, entry);
        opened_by_names += entries->values[entry->values.first].tag == TAG_NAMES;
        for (size_t i = blocks.first + 1; i < blocks.end; i++, breaks++)
            forced += 8 * (line_size(window_block(window, i - 1), true) +
                           opening_word(window_text(window, i)).size) >=
                      7 * width;
    }
    return 2 * opened_by_names >= run->count && breaks > 1 && 3 * forced >= 2 * breaks;
}

/* True if an entry runs on over a number such as `[2]`: the tagger has not understood the list. */
static bool crosses_number(const struct entries *entries, const struct entry_run *run)
{
    for (const struct entry *entry = run->first; entry < run->end; entry++)
        for (const struct term *term = entries->values[entry->values.first].first + 1;
             term < entries->values[entry->values.end - 1].last; term++)
            if (term->kind == TERM_NUMBER && term->text.size < YEAR_SIZE &&
                span_last(text_before(entries->window, term)) == '[' &&
                span_at(text_after(entries->window, term), 0) == ']' &&
                (term[-1].block != term->block ||
                 (term[-1].tag != TAG_NAMES && term[1].tag == TAG_NAMES)))
                return true;
    return false;
}

/* A table of contents may have lost all but its titles. */
static bool is_bare(const struct entry_run *run)
{
    return run->is_under_issue && !run->fair && run->count >= MIN_ENTRIES &&
           run->margin >= -FAIR_MARGIN;
}

/* `Orme and Peel (2004) argue that eels climb.` */
static bool is_prose(const struct entry_run *run)
{
    return run->sentences > 1 && 3 * run->sentences > run->count;
}

/* Teasers have titles and names too, but in everyday words, and by one person each. Menus have
 * titles and years. */
static bool is_news(const struct entry_run *run)
{
    const int least = 3 * run->teams > run->count ? TEAMS_LEAD
                      : run->named                ? NAMED_LEAD
                                                  : BARE_LEAD;
    return 2 * run->sourced < run->count && 2 * run->margin - run->popular < least;
}

/* The less its entries say, or the less they are alike, the surer the tagger must have been. */
static bool is_list(const struct entry_run *run, bool follows_list)
{
    if (run->full_alike >= MIN_ENTRIES || (follows_list && run->alike))
        return true;
    if (!run->is_under_issue && is_news(run))
        return false;
    if (run->fair >= MIN_ENTRIES && (run->is_under_issue || run->full_alike > 1))
        return run->margin >= -FAIR_MARGIN;
    if (run->alike >= MIN_ENTRIES || (run->full >= MIN_ENTRIES && 2 * run->full > run->count))
        return run->margin >= (run->named >= MIN_ENTRIES ? 0 : GOOD_MARGIN);
    if (run->is_under_issue ? run->fair > 1 : run->count == run->full_alike && run->named)
        return run->count > 1 && run->margin >= FAIR_MARGIN;
    return run->margin >= GOOD_MARGIN && run->count <= MIN_ENTRIES + 1 && run->full_alike > 1;
}

/* A title alone counts on a line between two entries. */
static bool stands_between(const struct entries *entries, const struct entry_run *run,
                           const struct entry *entry)
{
    return !run->wrapped && entry > run->first && entry + 1 < run->end && entry[-1].is_listed &&
           entry_blocks(entries, entry + 1).first == entry_blocks(entries, entry - 1).end + 1;
}

/* `clay dykes` is the end of a title, but `mRNA in eels` is one. */
static bool is_fragment(const struct entry_run *run, struct span word)
{
    return starts_lower(word) && !count_within(word, 'A', 'Z') && 2 * run->lower <= run->count;
}

/* Where all others have authors, a first or last entry without any is a heading: `Back Matter`. */
static bool is_fringe(const struct entry_run *run, const struct entry *entry)
{
    return (entry == run->first || entry + 1 == run->end) && !(entry->tags & TAG_BIT(NAMES)) &&
           run->named >= MIN_ENTRIES && run->named + 2 >= run->count && run->wrapped >= run->named;
}

/* A day without a year tells nothing of a work: `7 October: Autumn break`. */
static bool is_appointment(const struct entries *entries, const struct entry *entry)
{
    const struct term *const title = pivot_of(entries, entry)->first;
    const struct span before = text_before(entries->window, title);
    return !(entry->tags & ~(TAG_BIT(TITLE) | TAG_BIT(NUMBERS))) &&
           meaning_of_last(span_strip(before, "", " :.-0123456789")).symbol == MONTH[0] &&
           !holds_year(window_text(entries->window, title->block));
}

/* Under `References`, what follows a reference is more of them. */
static bool follows_reference(const struct entries *entries, struct field_reader *fields,
                              const struct entry_run *run)
{
    const size_t above = entry_blocks(entries, run->first).first - 1;
    return window_block(entries->window, above)->aside &&
           fields_weigh_text(fields, window_text(entries->window, above)) != EVIDENCE_NONE;
}

static void judge_run(struct entries *entries, struct field_reader *fields, struct entry_run run,
                      bool follows_list)
{
    if (2 * run.credits >= run.count || is_prose(&run) ||
        (run.full_alike < MIN_ENTRIES && follows_copyright(entries, run.first)) ||
        (!is_bare(&run) && !is_list(&run, follows_list)) ||
        (!run.is_under_issue && is_filled(entries, &run)) || crosses_number(entries, &run) ||
        follows_reference(entries, fields, &run))
        return;
    size_t references = 0;
    for (struct entry *entry = run.first; entry < run.end; entry++) {
        const bool is_running = runs_on(entries, entry);
        const bool is_reference = fields_weigh(fields, entry, is_running) == EVIDENCE_STRONG ||
                                  (is_running && breaks_off(entries, entry));
        references += is_reference;
        entry->is_listed =
            !is_reference && (entry->tags & TAG_BIT(TITLE) || !is_credit(entries, entry)) &&
            !is_fringe(&run, entry) && !is_appointment(entries, entry) &&
            !is_fragment(&run, pivot_of(entries, entry)->first->text) &&
            (is_bare(&run) || count_facts(entry->tags) > 1 || stands_between(entries, &run, entry));
    }
    if (!references ||
        (3 * run.running <= run.count && 2 * references < run.count && run.alike >= MIN_ENTRIES))
        return;

    /* Among references, only whole lines that the parser makes nothing of are left to take. */
    const bool is_mixed =
        !run.wrapped && 2 * references <= run.count &&
        !window_block(entries->window, entry_blocks(entries, run.first).first)->aside;
    for (struct entry *entry = run.first; entry < run.end; entry++)
        entry->is_listed &= is_mixed && fields_weigh(fields, entry, true) == EVIDENCE_NONE;
}

void judge_entries(struct entries *entries, struct field_reader *fields, bool follows_list)
{
    for (struct stretch run = {0, 1}; run.first < entries->count; run.end++) {
        if (run.end < entries->count &&
            entries->items[run.end].top == entries->items[run.first].top &&
            entry_blocks(entries, &entries->items[run.end]).first <
                entry_blocks(entries, &entries->items[run.end - 1]).end + MAX_APART_BLOCKS)
            continue;
        judge_run(entries, fields, describe_run(entries, fields, run),
                  follows_list && !run.first && !entries->items->top);
        run.first = run.end;
    }
}
