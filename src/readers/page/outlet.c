/* The container and the publisher: phrases of the sources, and lines that could be a journal's
 * name. */
#include "readers/page/byline.h"
#include "readers/page/ranking.h"

#include "base/unicode.h"
#include "words/lexical.h"
#include "words/symbols.h"
#include "work/merge.h"

enum {
    MAX_NAME_BYTES = 250,
    MAX_PHRASES = 16, /* of one source */
    MAX_JOINED = 5,   /* phrases in one name */
    MAX_TRIMMED_WORDS = 4,
    MAX_ORDINAL_DIGITS = 2,
    MAX_KNOWN_WORDS = 3,
    MAX_BANNERS = 20,
    MAX_BANNER_BYTES = 160,
    MAX_TAG_BYTES = 16,
    NEAR = 3
};

/* A candidate's detail. */
enum { IS_PARSED = 1, IS_BANNER = 2, IS_TRIMMED = 4 };

#define PUBLISHING (ROLE_BIT(PUBLISHER) | ROLE_BIT(INSTITUTION) | ROLE_BIT(EDITOR))

// clang-format off
/* What ends a phrase. No name goes on past a `stop`; one may past a `pause`. */
static const struct pattern divider = {"divider in a source", 0,
    "  (?<=[a-z]) [a-z]++ (?!://) (*SKIP)(*FAIL)" /* nothing else starts inside a word */
    "| (?<stop> (?: https?: | www\\. | \\b10\\.\\d{4,}/ | (?i: \\b doi \\b ) | [\\w.]++@ ) \\S*+"
    "  | (?: \\b [eEpP]-? )? IS[SB]N | [ ]* [|>›»·•=\\t©\"“”«《》] | [ ]/[ ] | // | \\[ [A-Z]{1,2} \\]"
    "  | (?: (?<![A-Za-z]) (?i: vol(?:umen?)?|v|iss(?:ue)?|no?|n[rº°]|n[uú]m(?:ber|[eé]ro)?|pp?|pages|band|bd|heft|jg"
    "                         | tom[eo]?|cilt|article(?:[ ]id)? ) | (?<=[a-z])Vol(?:ume)? | [Тт]ом | Т | № | 第 )"
    "    [.:]? [ ]? (?: \\d | [IVXL]+\\b )"
    "  | \\d++ [ ]? (?: [-–] [ ]? \\d++ | \\( \\d++ \\) | [年卷] )"
    "  | (?<![A-Za-z]) (?: [Pp]ublished (?:[ ]online)? [ ] (?:by|in) :? | [Cc]opyright | All[ ][Rr]ights | In: | on[ ]behalf[ ]of | et[ ]al \\b \\.? ) )"
    "| (?<pause> [,;:，：；،] | [ ] [-–—] [ ] | [ ]{2,} | [(\\[（] | [)\\]）] | (?<![A-Za-z\\d]) \\d++ (?! st|nd|rd|th ) | (?<=[a-z]) \\d++"
    "  | \\. (?= [ ] | $ | \\d ) | (?<=^|[.,)][ ]) [Ii]n (?=[ ]) | (?<=[\\d)] | [ ]\\p{Ll}{2} | [ ]\\p{Ll}{4} | \\p{Ll}{2}ed | icle | ation) [ ] (?:from|by|in|at|to) (?:[ ]the)? (?=[ ]\\p{Lu})"
    "  | (?<=\\p{Ll}{3}) (?=\\p{Lu}\\p{Ll}{3}) | [ ] (?= [A-Z][a-z]{2,8} \\.? [ ] \\d ) )"};
// clang-format on

enum phrase_kind {
    PHRASE_WORDS,
    PHRASE_NUMBER, /* that may end a name: `Eel Days 2014`, `Series 3` */
    PHRASE_ORDINAL /* `31. Aaltagung` */
};

struct phrase_place {
    size_t start, end;
    enum phrase_kind kind;
    bool is_stopped; /* after it */
};

/* A stop after a short word may be that of an abbreviation: `J. Tidal Stud.` */
static bool is_abbreviation(struct span text, size_t stop)
{
    const struct span word = closing_word(span_head(text, stop));
    const struct span next = opening_word(after_blanks(text, stop + 1));
    const trait_set traits = meaning_of_last(word).traits;
    return !is_digit(span_at(next, 0)) && next.size && !is_digit(span_last(word)) &&
           !(traits & TRAIT_COMPANY) &&
           (word.size == 1 || (span_last(next) == '.' && next.size < 8 && word.size < 8) ||
            traits & TRAIT_ABBREVIATION);
}

/* PHRASE_WORDS if the number is no part of any name. */
static enum phrase_kind kind_of_number(struct span number, struct span after)
{
    const bool has_stop = span_starts(after, SPAN(". "));
    const bool has_word = unicode_letter(unicode_first(span_from(after, 2)).code) != LETTER_NONE;
    if (number.size > MAX_ORDINAL_DIGITS)
        return is_year_number(number) ? PHRASE_NUMBER : PHRASE_WORDS;
    if (has_stop && has_word)
        return PHRASE_ORDINAL;
    return !after.size || has_stop || (span_starts(after, SPAN(" (")) && has_word) ? PHRASE_NUMBER
                                                                                   : PHRASE_WORDS;
}

static size_t find_phrases(struct page_reader *page, struct span text, size_t start,
                           struct phrase_place *phrases)
{
    size_t count = 0;
    for (size_t from = start; start < text.size && count < MAX_PHRASES;) {
        struct match match;
        const bool is_found = pattern_find(page->context->matcher, &divider, text, from, &match);
        const size_t end = is_found ? match.start : text.size;
        from = !is_found ? text.size
               : match.end > match.start
                   ? match.end
                   : match.end + unicode_first(span_from(text, match.end)).size;
        if (is_found && text.data[end] == '.' && is_abbreviation(text, end))
            continue;
        const struct span part = span_strip(span_slice(text, start, end), " .-", " ");
        const bool is_stopped = !is_found || match_group(&match, "stop").size;
        const bool is_number = is_found && !is_stopped && is_digit(text.data[end]);
        if (part.size > 1)
            phrases[count++] = (struct phrase_place){(size_t)(part.data - text.data),
                                                     (size_t)(part.data - text.data) + part.size,
                                                     PHRASE_WORDS, is_stopped};
        else if (count)
            phrases[count - 1].is_stopped |= is_stopped;
        const enum phrase_kind kind =
            is_number ? kind_of_number(match_text(&match), span_from(text, match.end))
                      : PHRASE_WORDS;
        if (kind != PHRASE_WORDS && count < MAX_PHRASES)
            phrases[count++] = (struct phrase_place){match.start, match.end, kind, false};
        start = is_found ? match.end : text.size;
    }
    return count;
}

static bool is_only_date(struct span text)
{
    return !count_within(text, 'A', 0xFF) ||
           (!holds(text, ' ') && meaning_of_first(text).symbol == MONTH[0]);
}

/* `An International Journal of Shore Plants` stands under the name. */
static bool is_motto(struct span text)
{
    return (span_starts(text, SPAN("A ")) || span_starts(text, SPAN("An "))) &&
           find_caseless(text, SPAN(" journal")) != NOT_FOUND;
}

/* `SLOW '21: Proceedings of …` starts with the publisher's tag for the volume. */
static bool has_tag(struct span text)
{
    const size_t at = span_find(span_head(text, MAX_TAG_BYTES), SPAN(" '"));
    return at != NOT_FOUND && span_count_digits(span_from(text, at + 2)) == 2 &&
           span_starts(span_from(text, at + SPAN(" '21").size), SPAN(": Proc"));
}

/* `Tern Press March`, before `4, 2012` */
static bool ends_in_date(struct span name, struct span after)
{
    return is_digit(span_at(after_blanks(after, 0), 0)) && meaning_of_last(name).symbol == MONTH[0];
}

static void propose_name(struct page_reader *page, struct candidate candidate)
{
    const struct span text = page_text(page, candidate.block);
    struct span name = span_slice(text, candidate.start, candidate.end);
    const size_t open = count_within(name, '(', '('), closed = count_within(name, ')', ')');
    const bool is_closed = open > closed && span_at(text, candidate.end) == ')';
    name.size += is_closed;
    if (open != closed + is_closed || name.size > MAX_NAME_BYTES || is_only_date(name) ||
        ends_in_date(name, span_from(text, candidate.end)) || is_motto(name) || has_tag(name) ||
        holds(name, '|') || holds_et_al(name) ||
        (starts_lower(name) && !is_upper(span_at(name, 1)) &&
         name.size < text.size - page_block(page, candidate.block)->value_at && holds(name, ' ')))
        return;
    const bool keeps_stop = span_at(text, candidate.start + name.size) == '.' && holds(name, '.');
    candidate.end = candidate.start + name.size + keeps_stop;
    propose_part(page, candidate);
}

/* `Part of Tidal Studies`, `Uitgever Tern`, `the Tern Society` */
static void propose_without_lead(struct page_reader *page, struct candidate candidate)
{
    const struct span text = span_head(page_text(page, candidate.block), candidate.end);
    for (size_t i = 0; i < MAX_TRIMMED_WORDS; i++) {
        const struct span rest = span_from(text, candidate.start), word = opening_word(rest);
        const struct phrase label = label_phrase(rest);
        const bool is_label = label.size && label.value != ROLE_CONTAINER &&
                              label.value != ROLE_INSTITUTION && label.value != ROLE_EVENT;
        const size_t size = is_label ? label.size : word.size;
        if (size + 1 >= rest.size ||
            !(is_label || starts_lower(word) || is_badge_word(page, word) ||
              meaning_of_first(word).traits & TRAIT_FUNCTION))
            return;
        candidate.start = skip_blanks(text, candidate.start + size);
        if (!starts_lower(span_from(text, candidate.start)))
            propose_name(page, candidate);
    }
}

/* `Tidal Studies logo`, `Tidal Studies More from this journal`, `Tern Verlag Berlin` */
static void propose_without_tail(struct page_reader *page, struct candidate candidate)
{
    const struct span text = page_text(page, candidate.block);
    for (size_t i = 0; i < MAX_TRIMMED_WORDS; i++) {
        const struct span name = span_slice(text, candidate.start, candidate.end);
        struct word word;
        const struct span last = closing_word(name);
        if (last.size + 1 >= name.size)
            return;
        word_read(page->resources, last, &word);
        const bool is_stray = word.scores[WORD_BOILERPLATE] > word.scores[WORD_CONTAINER] &&
                              word.scores[WORD_BOILERPLATE] > 0;
        const bool is_firm_place = word.meaning.traits & TRAIT_PLACE &&
                                   page_block(page, candidate.block)->shape.publishers;
        const bool may_go = is_stray || is_firm_place || word.meaning.symbol == MONTH[0];
        if (!may_go && word.spelling != SPELLING_LOWER)
            return;
        candidate.end -= last.size + 1;
        if (may_go && !(meaning_of_last(span_head(text, candidate.end)).traits & TRAIT_FUNCTION))
            propose_name(page, candidate);
    }
}

static void propose_trimmed(struct page_reader *page, struct candidate candidate)
{
    candidate.detail |= IS_TRIMMED;
    propose_without_lead(page, candidate);
    propose_without_tail(page, candidate);
}

/* Only the name of a meeting goes on past any number. */
static bool can_join(struct span text, const struct phrase_place *next, bool is_meeting)
{
    const struct phrase_place *const last = next - 1;
    const struct span gap = span_slice(text, last->end, next->start);
    if (last->is_stopped || is_meeting)
        return !last->is_stopped;
    if (next->kind != PHRASE_WORDS)
        return last->kind == PHRASE_WORDS && span_equals(gap, SPAN(" ")) &&
               span_at(text, next->end) != ';';
    return last->kind != PHRASE_NUMBER && !count_digits(span_slice(text, last->end, next->end));
}

static void propose_phrases(struct page_reader *page, struct candidate candidate, size_t start,
                            size_t end)
{
    const struct span text = span_head(page_text(page, candidate.block), end);
    const bool is_meeting = page_block(page, candidate.block)->shape.meetings;
    struct phrase_place phrases[MAX_PHRASES];
    const size_t count = find_phrases(page, text, start, phrases);
    for (size_t i = 0; i < count; i++) {
        const size_t limit = i + (is_meeting ? MAX_JOINED : 3);
        if (phrases[i].kind == PHRASE_NUMBER && !is_meeting)
            continue;
        candidate.start = phrases[i].start;
        for (size_t j = i;
             j < count && j < limit && (j == i || can_join(text, &phrases[j], is_meeting)); j++) {
            candidate.end = phrases[j].end;
            propose_name(page, candidate);
            if (j == i && phrases[i].kind == PHRASE_WORDS)
                propose_trimmed(page, candidate);
        }
    }
}

static void propose_parsed(struct page_reader *page, const struct source *source, enum field field)
{
    const struct span value = work_get(source->parsed, field);
    const size_t at = span_find(page_text(page, source->block), value);
    if (value.size && !holds_et_al(value))
        propose(page,
                (struct candidate){.block = source->block,
                                   .source = source,
                                   .detail = IS_PARSED,
                                   .start = at == NOT_FOUND ? 0 : at,
                                   .end = at == NOT_FOUND ? 0 : at + value.size},
                value);
}

static void propose_source(struct page_reader *page, const struct source *source)
{
    const role_set naming = ROLE_BIT(CONTAINER) | ROLE_BIT(PUBLISHER) | ROLE_BIT(INSTITUTION) |
                            ROLE_BIT(EDITOR) | ROLE_BIT(SERIES) | ROLE_BIT(EVENT);
    const role_set dating = ROLE_BIT(HISTORY) | ROLE_BIT(DATE) | ROLE_BIT(PAGES) | ROLE_BIT(DOI);
    const struct block *const block = page_block(page, source->block);
    const size_t title_at = page_position(page, source->block)->title_at;
    struct candidate candidate = {
        .block = source->block, .source = source, .start = source->start, .end = source->end};
    if (source->parsed) {
        propose_parsed(page, source, FIELD_CONTAINER);
        propose_parsed(page, source, FIELD_PUBLISHER);
    }
    if (block->shape.words <= block->shape.months ||
        (block_is_value(block, dating) && !(block->cues & CUE_BIT(SOURCE)) &&
         !block->shape.institutions))
        return;
    const struct span text = span_slice(page_text(page, source->block), source->start, source->end);
    const size_t end = candidate.end =
        source->start +
        (source->parsed && block->cues & CUE_BIT(ENTRY) ? text : before_button(text)).size;
    if ((role_in(block->role, naming) || block->shape.meetings) && title_at == NO_TITLE)
        propose_name(page, candidate);
    if (role_in(block->role, naming) && title_at == NO_TITLE && block->value_at > source->start &&
        block->value_at < end) {
        candidate.start = block->value_at; /* `Lehti Maaseudun tutkimus` */
        propose_name(page, candidate);
        propose_phrases(page, candidate, candidate.start, end);
    }
    if (title_at == NO_TITLE || (title_at > source->start && !(block->cues & CUE_BIT(ENTRY))))
        propose_phrases(page, candidate, source->start, title_at < end ? title_at : end);
    if (title_at != NO_TITLE && title_at + page->title_size < end)
        propose_phrases(page, candidate,
                        head_of(page_text(page, source->block), title_at + page->title_size).size,
                        end);
}

static bool is_source(const struct page_reader *page, size_t index)
{
    for (size_t i = 0; i < page->source_count; i++)
        if (page->sources[i].block == index)
            return true;
    return false;
}

/* A line of its own, as in a page's banner or above `Volume 12`. */
static bool may_be_banner(const struct page_reader *page, size_t index)
{
    const struct block *const block = page_block(page, index);
    const struct shape *const shape = &block->shape;
    const struct position *const position = page_position(page, index);
    const cue_set beside = page_block(page, index + 1)->cues | page_block(page, index + 2)->cues |
                           page_block(page, index - 1)->cues;
    if (!shape->words || block->value_at == block->size ||
        block->cues & (CUE_BIT(PROSE) | CUE_BIT(ENTRY)) || block->is_export)
        return false;
    if (position->title_at != NO_TITLE)
        return block->size > page->title_size + block->value_at + NEAR; /* `Title | Journal` */
    if (block->size > MAX_BANNER_BYTES * (1U + (shape->script > SCRIPT_LATIN)) ||
        (is_aside(page, index) && !shape->journals && index + 10 * NEAR < page->blocks.end) ||
        stretch_holds(page->title, index))
        return false;
    if (shape->words <= MAX_KNOWN_WORDS && !block->layout.is_item &&
        model_knows_journal(&page->resources->model, words_key(page_text(page, index))))
        return true;
    const bool is_close = position->from_title <= NEAR || position->to_title <= NEAR ||
                          index - page->blocks.first < NEAR;
    const bool is_beside = beside & (CUE_BIT(SOURCE) | CUE_BIT(STANDARD_NUMBER));
    const int lead =
        shape->container - (shape->boilerplate > shape->name ? shape->boilerplate : shape->name);
    if (block_is_value(block, ROLE_BIT(TITLE)) ||
        (is_close && block->cues & CUE_BIT(PHRASE) && !block->role))
        return true; /* a book's title, beside its chapter's */
    return (is_close || is_beside ? lead > -20 && shape->container > centred(-32)
                                  : lead > 0 && shape->container > centred(0)) ||
           shape->journals || shape->publishers || shape->meetings ||
           (page_block(page, index + 1)->cues & CUE_BIT(SOURCE) && lead > -40) ||
           (shape->institutions &&
            (position->from_title <= 6 * NEAR || position->to_title <= 3 * NEAR || block->role) &&
            shape->commas < 3 && (is_beside || !work_has(&page->work, FIELD_VOLUME)));
}

/* The nearest to the title come first, as there is room for only so many. */
static void propose_banners(struct page_reader *page)
{
    const size_t title = page->title.first;
    size_t count = 0;
    for (size_t step = 0; count < MAX_BANNERS && (title + step / 2 < page->blocks.end ||
                                                  page->blocks.first + step / 2 <= title);
         step++) {
        const size_t i = step % 2 ? title - (step + 1) / 2 : title + step / 2;
        if (!stretch_holds(page->blocks, i) || !may_be_banner(page, i) || is_source(page, i) ||
            is_foreign(page, i))
            continue;
        const struct block *const block = page_block(page, i);
        struct candidate whole = {
            .block = i,
            .detail = IS_BANNER,
            .end = block->size,
            .start = block->layout.separator > SEPARATOR_LINE ? block->value_at : 0};
        if (page_position(page, i)->title_at == NO_TITLE) {
            whole.end =
                whole.start + before_button(span_from(page_text(page, i), whole.start)).size;
            propose_name(page, whole);
        }
        propose_phrases(page, whole, whole.start, whole.end);
        count++;
    }
}

/* The first letters of the words that have a capital, as in `10.5555/jts.7`. */
static bool has_initials_in(struct span name, struct span text)
{
    char initials[MAX_NAME_BYTES];
    size_t count = 0;
    for (size_t at = 0; at < name.size && count < sizeof initials; at++)
        if (is_upper(name.data[at]) && (!at || is_one_of(name.data[at - 1], " .")))
            initials[count++] = name.data[at];
    const struct span sought = count > 1 ? (struct span){initials, count} : span_head(name, 4);
    return find_caseless(text, sought) != NOT_FOUND;
}

static void describe_kin(struct features *features, const struct page_reader *page,
                         const struct candidate *candidate)
{
    const struct span name = candidate_value(page, candidate);
    size_t fuller = 0, briefer = 0, whole_lines = 0, parsed = 0, parts = 0;
    for (size_t i = 0; i < page->candidate_count; i++) {
        const struct candidate *const other = &page->candidates[i];
        const struct span rival = candidate_value(page, other);
        if (other->block == candidate->block)
            continue;
        parts += rival.size < name.size && rival.size > name.size / 2 &&
                 (span_starts(name, rival) || span_ends(name, rival)) &&
                 !(other->detail & IS_TRIMMED);
        if (to_lower(rival.data[0]) != to_lower(name.data[0]))
            continue;
        if (other->key == candidate->key) {
            whole_lines += rival.size == page_block(page, other->block)->size;
            parsed += other->detail & IS_PARSED;
        } else if (other->detail & (IS_PARSED | IS_BANNER)) {
            fuller += rival.size > name.size && container_abbreviates(name, rival);
            briefer += rival.size < name.size && container_abbreviates(rival, name);
        }
    }
    feature(features, "has_fuller", fuller);
    feature(features, "has_briefer", briefer);
    feature(features, "parts_elsewhere", parts);
    feature(features, "whole_lines", whole_lines);
    feature(features, "parsed_elsewhere", parsed);
}

static struct span opening_phrase(struct span text)
{
    size_t size = 0;
    while (size < text.size && size < MAX_BANNER_BYTES && !is_one_of(text.data[size], ",;:.(|"))
        size++;
    return span_head(text, size);
}

/* The `Tides and Weirs` of `Journal of Eels, Tides and Weirs`. */
static bool holds_conjunction(struct span phrase)
{
    while (phrase.size) {
        const struct span word = span_split(&phrase, SPAN(" "));
        if (span_equals(word, SPAN("&")) || meaning_of_first(word).symbol == AND[0])
            return true;
    }
    return false;
}

/* How much more the first word is like a journal's than a menu's; 0 if there is none. */
static uint8_t name_lean(const struct page_reader *page, struct span text)
{
    struct word word;
    word_read(page->resources, text, &word);
    return word.text.size ? centred(word.scores[WORD_CONTAINER] - word.scores[WORD_BOILERPLATE])
                          : 0;
}

static void describe_sides(struct features *features, const struct page_reader *page,
                           struct span before, struct span after)
{
    const struct meaning last = meaning_of_last(span_strip(before, "", " .:,"));
    const struct span next = span_strip(after, " .,;:|-(", "");
    const struct meaning first = meaning_of_first(next);
    const enum role label = label_at_end(before);
    feature(features, "after_in",
            last.symbol == IN[0] || last.symbol == EDITOR[0] || label == ROLE_CONTAINER);
    feature(features, "after_publisher", label == ROLE_PUBLISHER);
    feature(features, "after_copyright", holds_text(tail_of(before, 24), SPAN("©")));
    feature(features, "after_place", (last.traits & TRAIT_PLACE) != 0);
    feature(features, "numbers_before", count_digits(before));
    feature(features, "before_volume", (first.traits & (TRAIT_VOLUME | TRAIT_ISSUE)) != 0);
    feature(features, "before_pages", (first.traits & TRAIT_PAGES) != 0);
    feature(features, "before_month", first.symbol == MONTH[0]);
    feature(features, "before_issn", (first.traits & TRAIT_STANDARD_NUMBER) != 0);
    feature(features, "before_digits", span_count_digits(next));
    const struct span phrase = opening_phrase(next);
    feature(features, "series_goes_on",
            span_at(after, 0) == ',' && !count_digits(phrase) && holds_conjunction(phrase));
    feature(features, "next_phrase", phrase.size);
    feature(features, "before_word", unicode_letter(unicode_first(next).code));
    feature(features, "word_before",
            span_last(before) == ' ' ? name_lean(page, closing_word(span_trim(before))) : 0);
    feature(features, "word_after",
            span_at(after, 0) == ' ' ? name_lean(page, span_trim(after)) : 0);
}

static bool may_be(const struct page_reader *page, enum decision decision,
                   const struct candidate *candidate)
{
    const struct block *const block = page_block(page, candidate->block);
    if (decision == DECISION_CONTAINER)
        return !block_is_value(block, PUBLISHING) || block->cues & CUE_BIT(SOURCE);
    return candidate->source || block->shape.publishers || block->shape.institutions ||
           role_in(block->role, PUBLISHING | ROLE_BIT(IMPRINT)) || block->cues & CUE_BIT(FOOTER) ||
           block->shape.script == SCRIPT_CJK;
}

/* `Tern Press, Wexcombe`, but not `Tern Press, Inc.` */
static bool runs_past_firm(struct span name)
{
    const struct span firm = span_split(&name, SPAN(", "));
    return name.size && meaning_of_last(firm).traits & FIRM_TRAITS &&
           !(meaning_of_last(span_strip(name, "", ".")).traits & FIRM_TRAITS);
}

static bool may_be_publisher(const struct page_reader *page, const struct candidate *candidate,
                             const struct shape *shape)
{
    const struct block *const block = page_block(page, candidate->block);
    const bool follows_colon =
        span_ends(span_head(page_text(page, candidate->block), candidate->start), SPAN(": "));
    return (shape->publishers || shape->institutions || candidate->detail & IS_PARSED ||
            role_in(block->role, PUBLISHING | ROLE_BIT(IMPRINT)) || block->cues & CUE_BIT(FOOTER) ||
            (candidate->source && candidate->start && !shape->numbers &&
             (shape->words < 4 || follows_colon)) ||
            shape->script == SCRIPT_CJK) &&
           candidate->key != words_key(work_get(&page->work, FIELD_CONTAINER)) &&
           !runs_past_firm(candidate_value(page, candidate));
}

static void glance_at_name(struct features *features, const struct page_reader *page,
                           const struct candidate *candidate)
{
    const struct block *const block = page_block(page, candidate->block);
    const struct span text = page_text(page, candidate->block);
    const size_t title_at = page_position(page, candidate->block)->title_at;
    feature(features, "banner", (candidate->detail & IS_BANNER) != 0);
    feature(features, "parsed", candidate->source && candidate->source->parsed);
    feature(features, "is_whole_value",
            candidate->start <= block->value_at && candidate->end + 1 >= text.size);
    feature(features, "after_title",
            title_at == NO_TITLE || candidate->start < title_at
                ? UINT8_MAX
                : scaled(candidate->start - title_at - page->title_size));
    describe_edges(features, text, candidate->start, candidate->end);
    describe_label(features, "container_label", block, ROLE_BIT(CONTAINER));
    describe_label(features, "publisher_label", block, ROLE_BIT(PUBLISHER) | ROLE_BIT(EDITOR));
    describe_label(features, "institution_label", block, ROLE_BIT(INSTITUTION));
    describe_label(features, "imprint_label", block, ROLE_BIT(IMPRINT));
    describe_label(features, "series_label", block, ROLE_BIT(SERIES) | ROLE_BIT(EVENT));
    describe_label(features, "title_label", block, ROLE_BIT(TITLE));
    describe_label(features, "other_label", block,
                   ROLE_BIT(OTHER) | ROLE_BIT(KEYWORDS) | ROLE_BIT(AUTHORS));
    describe_neighbour(features, "block_", block);
    describe_cues(features, "above_", page_block(page, candidate->block - 1)->cues);
    describe_cues(features, "below_", page_block(page, candidate->block + 1)->cues);
    for (enum decision other = DECISION_VOLUME; other <= DECISION_YEAR; other++)
        feature(features, "from_number",
                page->chosen[other] == NOT_FOUND
                    ? 0
                    : centred((long)(candidate->block - page->chosen[other])));
    feature(features, "known_journal",
            model_knows_journal(&page->resources->model, candidate->key));
    feature(features, "trimmed", (candidate->detail & IS_TRIMMED) != 0);
    feature(features, "by_parser", candidate->detail & IS_PARSED);
    feature(features, "name_size", scaled(candidate->value_size));
    feature(features, "block_firms", block->shape.publishers + block->shape.institutions + 0U);
    feature(features, "block_hosts", block->shape.journals + block->shape.meetings + 0U);
    describe_block(features, page, candidate->block);
}

static bool describe_name(struct example *example, const struct page_reader *page,
                          const struct candidate *candidate)
{
    struct features *const features = &example->features;
    const enum decision decision = example->decision;
    const struct block *const block = page_block(page, candidate->block);
    const struct span text = page_text(page, candidate->block),
                      name = candidate_value(page, candidate);
    const struct work *const parsed = candidate->source ? candidate->source->parsed : NULL;
    const struct span doi = work_get(&page->work, FIELD_DOI);
    const struct shape shape =
        name.size == block->size ? block->shape : shape_of(page->resources, name);
    if ((shape.words <= shape.months && !shape.initials) ||
        (decision == DECISION_PUBLISHER && !may_be_publisher(page, candidate, &shape)))
        return false;
    describe_shape(features, "", &shape);
    feature(features, "parsed_container",
            parsed && words_key(work_get(parsed, FIELD_CONTAINER)) == candidate->key);
    feature(features, "parsed_publisher",
            parsed && words_key(work_get(parsed, FIELD_PUBLISHER)) == candidate->key);
    feature(features, "in_doi", has_initials_in(name, span_from(doi, span_find_byte(doi, '/'))));
    const struct phrase label = label_phrase(name);
    feature(features, "is_label", label.size == name.size);
    feature(features, "starts_with_label",
            !label.size                        ? 0
            : span_at(name, label.size) == ':' ? 2
                                               : 1);
    feature(features, "colon_at", span_find_byte(name, ':'));
    feature(features, "holds_title",
            page->title_size &&
                holds_text(name, head_of(work_get(&page->work, FIELD_TITLE), STATED_TITLE_BYTES)));
    feature(features, "in_byline",
            candidate->block == page->chosen[DECISION_AUTHORS] &&
                page_position(page, candidate->block)->title_at == NO_TITLE);
    feature(features, "series_ends",
            holds(name, ',') && holds_conjunction(span_from(name, span_find_byte(name, ','))));
    feature(features, "is_genre", genre_alone(name) != TYPE_NONE);
    feature(features, "is_author",
            find_caseless(span_head(work_get(&page->work, FIELD_AUTHORS), MAX_NAME_BYTES),
                          closing_word(name)) != NOT_FOUND);
    feature(features, "is_title",
            find_caseless(work_get(&page->work, FIELD_TITLE), name) != NOT_FOUND);
    const struct meaning last = meaning_of_first(closing_word(name));
    feature(features, "first_word", name_lean(page, name));
    feature(features, "last_word", name_lean(page, closing_word(name)));
    feature(features, "opens_loosely",
            (meaning_of_first(name).traits & (TRAIT_FUNCTION | TRAIT_PLACE)) != 0);
    feature(features, "ends_open",
            last.traits & (TRAIT_FUNCTION | TRAIT_VOLUME | TRAIT_PLACE) || last.symbol == MONTH[0]);
    feature(features, "ends_as_name",
            (last.traits & (FIRM_TRAITS | TRAIT_JOURNAL | TRAIT_MEETING | TRAIT_INSTITUTION)) != 0);
    describe_kin(features, page, candidate);
    describe_sides(features, page, span_head(text, candidate->start),
                   span_from(text, candidate->end));
    const struct type_votes *const thesis = &page->type_votes[TYPE_THESIS];
    feature(features, "page_is_thesis", 4U * thesis->labelled + 2U * thesis->lines + thesis->notes);
    if (decision == DECISION_PUBLISHER)
        feature(features, "is_container", holds_text(work_get(&page->work, FIELD_CONTAINER), name));
    return true;
}

/* `Journal of Tidal Studies` for `J. Tidal Stud.`, if the page has it. */
static const struct candidate *spelt_out(const struct page_reader *page,
                                         const struct candidate *brief)
{
    const struct span name = candidate_value(page, brief);
    const struct candidate *best = brief;
    for (size_t i = 0; i < page->candidate_count && holds(name, ' '); i++) {
        const struct candidate *const other = &page->candidates[i];
        const struct span full = candidate_value(page, other);
        if (full.size > name.size + NEAR &&
            other->glance > (best == brief ? -6 * SCORE_PER_BIT : best->glance) &&
            !holds_text(full, name) && !count_digits(full) && container_abbreviates(name, full))
            best = other;
    }
    return best;
}

void choose_outlet(struct page_reader *page)
{
    static const struct ranker ranker = {may_be, glance_at_name, describe_name};
    /* Of an article in a journal, a document states the publisher or does not show it. */
    if (page_states(page, FIELD_CONTAINER) &&
        (work_has(&page->work, FIELD_PUBLISHER) || page_states(page, FIELD_VOLUME)))
        return;
    forget_candidates(page);
    for (size_t i = 0; i < page->source_count; i++)
        if (page->candidate_count < MAX_CANDIDATES - 2 * MAX_BANNERS ||
            page_block(page, page->sources[i].block)->cues & CUE_BIT(ROW))
            propose_source(page, &page->sources[i]);
    propose_banners(page);
    const struct candidate *best =
        page_states(page, FIELD_CONTAINER) ? NULL : choose(page, DECISION_CONTAINER, &ranker);
    if (best)
        page_offer(page, FIELD_CONTAINER, candidate_value(page, spelt_out(page, best)));
    best = choose(page, DECISION_PUBLISHER, &ranker);
    if (!best)
        return;
    const struct span name = candidate_value(page, best);
    const size_t dash = span_find(name, SPAN(")--")); /* `Thesis (PhD)--Harbour College` */
    page_offer(page, FIELD_PUBLISHER,
               dash == NOT_FOUND ? name : span_from(name, dash + SPAN(")--").size));
    if (best->source && best->source->parsed)
        work_offer(page->context, &page->work, FIELD_PLACE,
                   work_get(best->source->parsed, FIELD_PLACE), RANK_REFERENCE);
}
