/* The title: an anchor's text, with the lines that go on from it or without what is run into it. */
#include "readers/page/ranking.h"

#include "base/unicode.h"
#include "readers/text/seam.h"
#include "words/lexical.h"

enum {
    MAX_TITLE_BYTES = 500,
    MAX_MORE_BLOCKS = 4,
    MAX_CUTS = 4, /* at each end */
    MAX_DROPPED_WORDS = 4,
    MIN_CUT_BYTES = 6,
    MAX_PARSED_TITLES = 3,
    MAX_PROSE_BLOCKS = 3,
    SEARCHED_BYTES = 60,
    MAX_CHAPTER_DIGITS = 2,
    MAX_BLOCKS_ABOVE = 400,
    SCORE_SPREAD = 7 * SCORE_PER_BIT /* an anchor further below the best proposes nothing */
};

/* A candidate's detail is its anchor's number, and then these. */
enum { MORE_BLOCKS = 1 << 8, IS_PARSED = 1 << 12, IS_EXPORTED = 1 << 13, BY_WORDS = 1 << 14 };

#define NOT_OF_TITLE                                                                               \
    (CUE_BIT(PROSE) | CUE_BIT(ENTRY) | CUE_BIT(ROW) | CUE_BIT(DOI) | CUE_BIT(SOURCE))

// clang-format off
/* What may part a title from a site's name, a byline, a translation or a badge. */
static const struct pattern divider = {"divider in a heading", 0,
    "[ ] (?: [|/=>›»·•–—-] | // | :: | by ) [ ] | \\t | [ ]{2,} | [ ] (?= [(\\[] ) | [.:?] [ ] | [\"“”«»] | [ ] ' | ' (?: [ .] | $ ) | \\[ [A-Z] \\]"
    "| (?<= \\d{4} ) \\) :? [ ] | \\. (?= \\[ ) | < | [ ] (?= Vol (?:ume|\\.) [ ] \\d )"
    "| (?<= [a-z]{3} ) [ ] (?= [\\p{Han}\\p{Hangul}\\p{Katakana}] ) | (?<= [\\p{Han}\\p{Hangul}] ) [ ] (?= [A-Z][a-z]++ [ ] )"};

static const struct pattern own_bracket = {"brackets inside a title", PATTERN_ANCHORED,
    "[ ] \\( (?: (?<acronym> [A-Z]{2,8} ) [\\ds]? \\) | [A-Z][a-z]++ [:,] [ ] [A-Z][a-z]+ ae \\b"
    "  | [^()]++ \\) [ ] (?! by \\b | in \\b ) \\p{Ll}{2} )"};
// clang-format on

static void propose_cut(struct page_reader *page, struct candidate candidate, size_t start,
                        size_t end)
{
    const struct span text = page_text(page, candidate.block);
    const struct span part = span_strip(span_slice(text, start, end), " ", " *^");
    if (part.size < MIN_CUT_BYTES / 2 || part.size > MAX_TITLE_BYTES)
        return;
    candidate.start = (size_t)(part.data - text.data);
    candidate.end = candidate.start + part.size;
    for (size_t i = 0; i < 2 && unicode_last(span_head(text, candidate.end)).code == 0x2020; i++)
        candidate.end -= SPAN("†").size;
    propose_part(page, candidate);
}

/* `25 Years of Eels` and `1918 Floods`, but not the chapter `5 The Fens` */
static bool is_quantity(struct span word, struct span rest)
{
    return span_is_number(word) &&
           (word.size > MAX_CHAPTER_DIGITS || is_one_of(span_last(opening_word(rest)), "sS"));
}

/* `12 March 2018 Eels at gates`, `Eels at gates Open Access` */
static void propose_without_badges(struct page_reader *page, struct candidate whole)
{
    const struct span text = span_head(page_text(page, whole.block), whole.end);
    size_t start = whole.start, end = whole.end;
    whole.detail |= BY_WORDS;
    for (size_t i = 0; i < MAX_DROPPED_WORDS && start + MIN_CUT_BYTES < whole.end; i++) {
        const struct span word = opening_word(span_from(text, start));
        if (!is_badge_word(page, word))
            break;
        start += word.size + 1;
        if (!starts_lower(span_from(text, start)) &&
            (i || !is_quantity(word, span_from(text, start))))
            propose_cut(page, whole, start, whole.end);
    }
    for (size_t i = 0; i < MAX_DROPPED_WORDS && end > whole.start + MIN_CUT_BYTES; i++) {
        const struct span word = closing_word(span_slice(text, whole.start, end));
        if (word.size >= end - whole.start ||
            !(is_badge_word(page, word) || (!i && starts_lower(word))))
            break;
        end -= word.size + 1;
        if (!starts_lower(word))
            propose_cut(page, whole, whole.start, end);
    }
    const struct span unmarked = span_strip(text, "", "0123456789^,");
    if (text.size - unmarked.size - 1 < 2 && span_last(unmarked) != ' ')
        propose_cut(page, whole, whole.start, unmarked.size); /* a footnote's number */
}

/* `Eels at gates Ada Lind 1, Yan Orme 2`, `EELS AT GATES Ada Lind` */
static void propose_before_names(struct page_reader *page, struct candidate whole)
{
    const struct span text = head_of(page_text(page, whole.block), whole.start + MAX_TITLE_BYTES);
    struct word last = {0}, word = {0}, next;
    whole.detail |= BY_WORDS;
    for (size_t at = whole.start, count = 0, cuts = 0; at < text.size && cuts < MAX_CUTS / 2;
         at += opening_word(span_from(text, at)).size + 1, count++) {
        word_read(page->resources, span_from(text, at), &next);
        const bool is_name = (word.spelling == SPELLING_INITIALS ||
                              (word.spelling == SPELLING_CAPITAL && word_name_score(&word) > 0)) &&
                             next.spelling >= SPELLING_CAPITAL &&
                             (next.spelling == SPELLING_INITIALS || word_name_score(&next) > 0);
        const bool is_softer =
            last.spelling == SPELLING_SHOUTED && word.spelling == SPELLING_CAPITAL &&
            !has_lower_case(span_slice(text, whole.start, (size_t)(word.text.data - text.data)));
        if (count > MAX_DROPPED_WORDS &&
            (is_softer || (is_name && last.spelling != SPELLING_INITIALS &&
                           (last.spelling == SPELLING_LOWER || word_name_score(&last) < 0) &&
                           !(last.meaning.traits & TRAIT_FUNCTION)))) {
            propose_cut(page, whole, whole.start, (size_t)(word.text.data - text.data));
            cuts++;
        }
        last = word;
        word = next;
    }
}

/* Brackets that the title goes on after, or that hold a taxon or the acronym of its last words. */
static bool is_own_bracket(const struct page_reader *page, struct span text, size_t at)
{
    struct match match;
    if (!pattern_find(page->context->matcher, &own_bracket, text, at, &match))
        return false;
    const struct span acronym = match_group(&match, "acronym");
    struct span before = span_head(text, at);
    for (size_t i = 0; acronym.size && i <= acronym.size + 1; i++) {
        const struct span word = closing_word(before);
        if (i && to_upper(span_at(word, 0)) == acronym.data[0])
            return true;
        before = span_trim(span_head(before, before.size - word.size));
    }
    return !acronym.size;
}

/* `Girls' Schools`: it closes no quotation. */
static bool is_apostrophe(struct span text, size_t at)
{
    return text.data[at] == '\'' && !holds(span_head(text, at), '\'');
}

static void propose_parts(struct page_reader *page, struct candidate whole)
{
    const struct block *const block = page_block(page, whole.block);
    const struct span text = head_of(page_text(page, whole.block), whole.start + MAX_TITLE_BYTES);
    struct match match = {.end = whole.start};
    for (size_t i = 0, last = whole.start;
         i < MAX_CUTS && pattern_find(page->context->matcher, &divider, text, match.end, &match);
         i++) {
        if (is_upper(span_at(text, match.start - 1)) &&
            text.data[match.start] == '.') { /* an initial */
            if (span_at(text, match.end + 1) != '.' && span_at(text, match.start - 2) != ',')
                propose_cut(page, whole, last = match.end, whole.end);
            continue;
        }
        if (is_own_bracket(page, text, match.start) || is_apostrophe(text, match.start))
            continue;
        const size_t end = match.start + (text.data[match.start] == '?');
        propose_cut(page, whole, whole.start, end);
        propose_cut(page, whole, last, end);
        propose_cut(page, whole, last = match.end, whole.end);
    }
    for (size_t i = 0, at = whole.start;
         i < MAX_CUTS / 2 && (at = seam_after(text, at)) != NOT_FOUND; i++) {
        if (is_inside_word(page->window, (struct place){whole.block, at}))
            continue;
        propose_cut(page, whole, whole.start, at);
        propose_cut(page, whole, at, whole.end);
    }
    if (block->first_line_end > whole.start && block->first_line_end < whole.end) {
        propose_cut(page, whole, whole.start, block->first_line_end);
        propose_cut(page, whole, whole.start, block->last_line_start);
        propose_cut(page, whole, block->first_line_end, whole.end);
    }
    propose_without_badges(page, whole);
    if (block->shape.commas + block->shape.numbers + block->shape.initials +
        block->shape.institutions)
        propose_before_names(page, whole);
}

/* A line goes on with the title as it stands; a subtitle needs a colon. */
static bool is_subtitle(const struct page_reader *page, struct span title, size_t index)
{
    const struct block *const block = page_block(page, index), *const above =
                                                                   page_block(page, index - 1);
    const enum sign last = sign_of(unicode_last(title).code);
    if (last > SIGN_DIGIT || last == SIGN_QUOTE || block->shape.first == SIGN_LOWER ||
        meaning_of_last(title).traits & TRAIT_FUNCTION)
        return false;
    return block->layout.gap || (above->shape.lower > 8 && block->shape.first == SIGN_UPPER);
}

static void propose_longer(struct page_reader *page, struct candidate whole)
{
    struct buffer *const title = &page->scratch;
    buffer_set(title, span_slice(page_text(page, whole.block), whole.start, whole.end));
    for (size_t i = whole.block + 1; i <= whole.block + MAX_MORE_BLOCKS; i++) {
        const struct block *const block = page_block(page, i);
        if (block->value_at == block->size || block->cues & NOT_OF_TITLE || block->is_export ||
            title->size + block->size > MAX_TITLE_BYTES ||
            words_key(page_text(page, i)) == words_key(buffer_span(title)))
            return;
        buffer_add(title, is_subtitle(page, buffer_span(title), i) ? SPAN(": ") : SPAN(" "));
        buffer_add(title, span_strip(page_text(page, i), "", "*"));
        whole.detail += MORE_BLOCKS;
        propose(page, whole, buffer_span(title));
        if (block->cues & CUE_BIT(NAMES) && block->shape.commas + block->shape.initials &&
            !block->shape.lower)
            return;
    }
}

/* The anchor may be the second or third line of a title. */
static void propose_from_above(struct page_reader *page, struct candidate whole)
{
    const size_t anchor = whole.block;
    while (anchor - whole.block < MAX_MORE_BLOCKS / 2 &&
           !page_block(page, whole.block)->layout.gap) {
        const struct block *const block = page_block(page, --whole.block);
        if (block->value_at == block->size || block->layout.separator > SEPARATOR_LINE ||
            block->cues & NOT_OF_TITLE || block->shape.words < 2 ||
            block->shape.last == SIGN_STOP || block->shape.boilerplate > centred(0))
            return;
        whole.end = block->size;
        propose_longer(page, whole);
    }
}

/* Returns whether the block was worth parsing. */
static bool propose_cited(struct page_reader *page, struct candidate candidate)
{
    const struct block *const block = page_block(page, candidate.block);
    const struct span text = page_text(page, candidate.block);
    if (block->size > MAX_CITATION_BYTES ||
        !(block->cues & CUE_BIT(ENTRY) || (block->role == ROLE_CITATION && block->shape.stops)))
        return false;
    work_clear(&page->part);
    if (reference_parse(page->parser, span_from(text, block->value_at), &page->part) !=
        EVIDENCE_NONE) {
        const struct span title = work_get(&page->part, FIELD_TITLE);
        const size_t at = span_find(text, title);
        candidate.start = at == NOT_FOUND ? 0 : at;
        candidate.end = at == NOT_FOUND ? 0 : at + title.size;
        candidate.detail |= IS_PARSED;
        propose(page, candidate, title);
        if (candidate.end && span_last(title) == ']') /* `Eels [Electronic resource]` */
            propose_cut(page, candidate, at,
                        at + span_head(title, span_find_byte(title, '[')).size);
    }
    return true;
}

static void propose_anchor(struct page_reader *page, size_t number)
{
    const struct place place = page->outline->anchors[number].place;
    const struct block *const block = page_block(page, place.block);
    struct candidate whole = {.block = place.block, .end = block->size, .detail = number};
    whole.start = place.offset ? place.offset : block->value_at;
    const struct span text = page_text(page, place.block);
    if (ends_in_address(text) && text.size > whole.start + closing_word(text).size)
        whole.end -= closing_word(text).size + 1; /* the target of a link */
    if (whole.start != place.offset && block->layout.separator != SEPARATOR_GLUED &&
        (block->label != ROLE_TITLE || block->layout.separator == SEPARATOR_SPACE)) {
        struct candidate unlabelled = whole; /* `Review: a year of eels` */
        unlabelled.start = 0;
        propose_cut(page, whole, 0, whole.end);
        if (block->layout.separator == SEPARATOR_SPACE && block->shape.words > MAX_DROPPED_WORDS)
            propose_longer(page, unlabelled);
    }
    propose_cut(page, whole, whole.start, whole.end);
    propose_longer(page, whole);
    if (place.offset)
        propose_cut(page, whole, block->value_at, whole.end);
    if (page->outline->anchors[number].score <= -4 * SCORE_PER_BIT)
        return;
    propose_parts(page, whole);
    if (!whole.start)
        propose_from_above(page, whole);
}

static int best_anchor_score(const struct outline *outline)
{
    int best = SCORE_NEVER;
    for (size_t i = 0; i < outline->anchor_count; i++)
        best = outline->anchors[i].score > best ? outline->anchors[i].score : best;
    return best;
}

static void propose_titles(struct page_reader *page)
{
    const struct outline *const outline = page->outline;
    const size_t main = outline->main.place.block;
    size_t parsed = 0, exported = 0;
    for (size_t i = page->blocks.first; i < page->blocks.end; i++) {
        const struct block *const block = page_block(page, i);
        const struct candidate other = {.block = i, .detail = MAX_ANCHORS};
        if (block->is_export && exported++ < 2)
            propose(page, (struct candidate){.block = i, .detail = MAX_ANCHORS | IS_EXPORTED},
                    page_text(page, i));
        else if (parsed < MAX_PARSED_TITLES &&
                 (block->role == ROLE_CITATION ||
                  (i + 2 >= main && !block->aside && (i <= main + 2 || !parsed))))
            parsed += propose_cited(page, other);
    }
    const int best = best_anchor_score(outline);
    for (int likely = 1; likely >= 0; likely--) /* these first, as there is room for only so many */
        for (size_t i = 0; i < outline->anchor_count; i++)
            if (outline->anchors[i].score > best - SCORE_SPREAD &&
                (outline->anchors[i].score > best - 2 * SCORE_PER_BIT) == likely)
                propose_anchor(page, i);
}

static void describe_dropped(struct features *features, const struct page_reader *page,
                             const char *prefix, struct span dropped)
{
    const struct shape shape =
        shape_of(page->resources, head_of(span_trim(dropped), SEARCHED_BYTES));
    const struct span bare = span_strip(dropped, " ([|-:", " )]|-:");
    const struct phrase label = label_phrase(bare);
    describe_shape_briefly(features, prefix, &shape);
    *features_extend(features, prefix, "is_label", 1) =
        bare.size && (label.size == bare.size || genre_alone(bare));
}

/* A badge or a label may have been left at either end. */
static void describe_ends(struct features *features, const struct page_reader *page,
                          struct span title)
{
    struct word first, last;
    word_read(page->resources, span_strip(title, "([\"", ""), &first);
    word_read(page->resources, span_strip(closing_word(title), "([", ""), &last);
    feature(features, "first_boilerplate", centred(first.scores[WORD_BOILERPLATE]));
    feature(features, "last_boilerplate", centred(last.scores[WORD_BOILERPLATE]));
    feature(features, "last_name", centred(word_name_score(&last)));
    feature(features, "last_spelling", last.spelling);
    feature(features, "ends_in_label",
            label_at_end(span_strip(title, "", ")]")) == ROLE_BOILERPLATE);
    const size_t seam = seam_after(title, 0);
    feature(features, "inner_seam", seam_at(title, seam));
    feature(features, "inner_seam_at", scaled(seam));
    feature(features, "mixed_scripts",
            first.text.size && last.text.size && first.script / 2 != last.script / 2);
}

static uint8_t overlap_with_prose(const struct page_reader *page, struct span text)
{
    struct signature words = {0};
    signature_add(&words, span_head(text, 2 * SEARCHED_BYTES));
    return signature_overlap(&words, &page->prose);
}

/* What the rest of the page says of it: a title is repeated, and its words recur in the prose. */
static void describe_echoes(struct features *features, const struct page_reader *page,
                            const struct candidate *candidate)
{
    const struct span value = candidate_value(page, candidate);
    size_t longer = 0, shorter = 0;
    for (size_t i = 0; i < page->candidate_count; i++) {
        const struct candidate *const other = &page->candidates[i];
        const struct span rival = candidate_value(page, other);
        if (other->block == candidate->block || other->key == candidate->key ||
            other->detail & (BY_WORDS | (IS_PARSED - MORE_BLOCKS)))
            continue;
        longer += span_starts_caseless(rival, value);
        shorter += span_starts_caseless(value, rival);
    }
    feature(features, "in_prose", overlap_with_prose(page, value));
    feature(features, "starts_another", longer);
    feature(features, "starts_with_another", shorter);
}

static void glance_at_title(struct features *features, const struct page_reader *page,
                            const struct candidate *candidate)
{
    const struct outline *const outline = page->outline;
    const struct block *const block = page_block(page, candidate->block);
    const struct span text = page_text(page, candidate->block),
                      value = candidate_value(page, candidate);
    const size_t number = candidate->detail % MORE_BLOCKS,
                 more = candidate->detail % IS_PARSED / MORE_BLOCKS;
    const int score = number < MAX_ANCHORS ? outline->anchors[number].score : SCORE_NEVER;
    feature_score(features, "anchor_score", score);
    feature_score(features, "behind_best", score - best_anchor_score(outline));
    feature(features, "anchor_number", number);
    feature(features, "at_anchor",
            number < MAX_ANCHORS && candidate->start == outline->anchors[number].place.offset);
    feature(features, "above_anchor",
            number < MAX_ANCHORS && candidate->block < outline->anchors[number].place.block);
    feature(features, "from_main", centred((long)(candidate->block - outline->main.place.block)));
    feature(features, "more_blocks", more);
    feature(features, "parsed", (candidate->detail & IS_PARSED) != 0);
    feature(features, "exported", (candidate->detail & IS_EXPORTED) != 0);
    feature(features, "by_words", (candidate->detail & BY_WORDS) != 0);
    feature(features, "after_label", candidate->start && candidate->start == block->value_at);
    feature(features, "unbalanced", count_within(value, '(', '(') != count_within(value, ')', ')'));
    describe_label(features, "title_label", block, ROLE_BIT(TITLE));
    describe_label(features, "citation_label", block, ROLE_BIT(CITATION));
    describe_layout(features, &block->layout);
    describe_edges(features, text, candidate->start, candidate->end);
    feature(features, "value_size", scaled(value.size));
    describe_shape_briefly(features, "block_", &block->shape);
    describe_neighbour(features, "above_", page_block(page, candidate->block - 1));
    describe_neighbour(features, "joined_",
                       page_block(page, more ? candidate->block + more : NOT_FOUND));
    describe_neighbour(features, "below_", page_block(page, candidate->block + more + 1));
}

static bool describe_title(struct example *example, const struct page_reader *page,
                           const struct candidate *candidate)
{
    struct features *const features = &example->features;
    const struct block *const block = page_block(page, candidate->block);
    const struct span text = page_text(page, candidate->block),
                      value = candidate_value(page, candidate);
    const size_t more = candidate->detail % IS_PARSED / MORE_BLOCKS;
    const struct stretch own = {candidate->block, candidate->block + more + 1};
    const struct shape shape =
        value.size == block->size ? block->shape : shape_of(page->resources, value);

    struct summary above = {0};
    for (size_t i = page->blocks.first; i < own.first && i < page->blocks.first + MAX_BLOCKS_ABOVE;
         i++)
        summary_add(&above, page_block(page, i));

    describe_shape(features, "", &shape);
    describe_dropped(features, page, "left_",
                     tail_of(span_head(text, candidate->start), SEARCHED_BYTES));
    describe_dropped(features, page, "right_", span_from(text, candidate->end));
    feature(
        features, "below_length",
        share(page_block(page, own.end)->size, page_block(page, own.end - 1)->size -
                                                   page_block(page, own.end - 1)->last_line_start));
    feature(features, "joined_after", more ? page_block(page, own.end - 2)->shape.last : 0);
    feature(features, "ends_open", (meaning_of_last(value).traits & TRAIT_FUNCTION) != 0);
    describe_distances(features, page->window, page->blocks, own);
    feature(features, "aside", scaled(block->aside));
    describe_ends(features, page, value);
    describe_summary(features, "page_above_", &above);
    feature(features, "to_end", scaled(page->blocks.end - own.end));
    describe_echoes(features, page, candidate);
    feature(features, "above_in_prose", overlap_with_prose(page, page_text(page, own.first - 1)));
    feature(features, "joined_in_prose",
            more ? overlap_with_prose(page, page_text(page, own.end - 1)) : 0);
    feature(features, "below_in_prose", overlap_with_prose(page, page_text(page, own.end)));
    return true;
}

static void sign_prose(struct page_reader *page)
{
    page->prose = (struct signature){0};
    for (size_t i = page->outline->main.place.block + 1, count = 0;
         i < page->blocks.end && count < MAX_PROSE_BLOCKS; i++) {
        const struct block *const block = page_block(page, i);
        if (block->cues & CUE_BIT(PROSE) ||
            block_is_value(block, ROLE_BIT(KEYWORDS) | ROLE_BIT(ABSTRACT))) {
            signature_add(&page->prose, page_value(page, i));
            count++;
        }
    }
}

static void find_stated_title(struct page_reader *page)
{
    const struct span start = head_of(work_get(&page->work, FIELD_TITLE), STATED_TITLE_BYTES);
    int best = SCORE_NEVER;
    page->confidence[DECISION_TITLE] = UINT8_MAX;
    for (size_t i = 0; i < page->outline->anchor_count; i++) {
        const struct anchor anchor = page->outline->anchors[i];
        if (anchor.score > best &&
            find_caseless(page_text(page, anchor.place.block), start) != NOT_FOUND) {
            best = anchor.score;
            page->title = (struct stretch){anchor.place.block, anchor.place.block + 1};
        }
    }
    page->is_title_unseen = best == SCORE_NEVER;
}

void choose_title(struct page_reader *page)
{
    const size_t main = page->outline->main.place.block;
    page->title = (struct stretch){main, main + 1};
    page->is_title_unseen = false;
    if (page_states(page, FIELD_TITLE)) {
        find_stated_title(page);
        return;
    }
    forget_candidates(page);
    sign_prose(page);
    propose_titles(page);
    static const struct ranker ranker = {.glance = glance_at_title, .describe = describe_title};
    const struct candidate *const best = choose(page, DECISION_TITLE, &ranker);
    if (!best)
        return;
    /* Of the copies, the likeliest anchor is the one that the other values stand around. */
    const struct candidate *first = best;
    for (size_t i = 0; i < page->candidate_count; i++) {
        const struct candidate *const other = &page->candidates[i];
        if (other->key == best->key && other->detail % MORE_BLOCKS < MAX_ANCHORS &&
            (first->detail % MORE_BLOCKS == MAX_ANCHORS ||
             page->outline->anchors[other->detail % MORE_BLOCKS].score >
                 page->outline->anchors[first->detail % MORE_BLOCKS].score))
            first = other;
    }
    if (!(first->detail & IS_EXPORTED))
        page->title = (struct stretch){first->block,
                                       first->block + first->detail % IS_PARSED / MORE_BLOCKS + 1};
    page_offer(page, FIELD_TITLE, candidate_value(page, best));
}
