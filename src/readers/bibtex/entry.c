#include "readers/bibtex/entry.h"

#include "readers/bibtex/vocabulary.h"

#define VERBATIM_SLOTS                                                                             \
    (SLOT_BIT(DOI) | SLOT_BIT(URL) | SLOT_BIT(LINK) | SLOT_BIT(NOTE) | SLOT_BIT(EPRINT) |          \
     SLOT_BIT(STANDARD_NUMBER))
#define UNDECODED_SLOTS (NAME_SLOTS | SLOT_BIT(KEY) | SLOT_BIT(CROSSREF) | SLOT_BIT(XDATA))

/* An entry with one of these gets a row however little it holds; a blank template gets none. */
#define SUBSTANTIAL_SLOTS                                                                          \
    (NAME_SLOTS | SLOT_BIT(JOURNAL) | SLOT_BIT(LOOSE_JOURNAL) | SLOT_BIT(BOOK) | SLOT_BIT(URL) |   \
     SLOT_BIT(LINK) | SLOT_BIT(NOTE))

static void decode_value(struct emitter *emitter, struct draft *draft, enum slot slot)
{
    const struct span text = draft_get(draft, slot);
    if (text.size <= YEAR_DIGITS && span_is_number(text))
        return;
    /* The cleaner of pages knows `--`. */
    const bool is_verbatim =
        slot_in(slot, VERBATIM_SLOTS) ||
        (slot == SLOT_PAGES && is_digit(span_at(text, 0)) && is_digit(span_last(text)));
    if (latex_decoded(&emitter->latex, text, is_verbatim).data == text.data)
        return;
    buffer_swap(&emitter->latex.decoded, &draft->values[slot]);
    draft_shorten(draft, slot, draft->values[slot].size);
}

/* Commas separate keywords, unless semicolons do. */
static void split_keywords(struct draft *draft)
{
    const struct span keywords = draft_get(draft, SLOT_KEYWORDS);
    if (holds(keywords, ';'))
        return;
    for (size_t i = 0; i < keywords.size; i++)
        if (keywords.data[i] == ',' &&
            !(is_digit(span_at(keywords, i - 1)) && is_digit(span_at(keywords, i + 1))))
            draft->values[SLOT_KEYWORDS].data[i] = '\n';
}

/* In BibTeX's own @inbook, `title` is the book's and `chapter` may name the part: `Eels`
 * or `Eels after 1945`, but not `IV` or `Kapitel 3`. */
static bool chapter_is_title(const struct draft *draft)
{
    const struct span chapter = draft_get(draft, SLOT_CHAPTER);
    const size_t digits = chapter.size - span_strip(chapter, "", "0123456789").size;
    return draft->type == TYPE_CHAPTER && !draft_has(draft, SLOT_BOOK) &&
           span_strip(chapter, "0123456789IVXLivxl .,-", "").size > 1 &&
           (!digits || digits == YEAR_DIGITS) && !span_starts_caseless(chapter, SPAN("chapter"));
}

static void adjust(struct draft *draft)
{
    draft_fall_back(draft, SLOT_LOOSE_JOURNAL, SLOT_JOURNAL);
    draft_fall_back(draft, SLOT_LINK, SLOT_URL);
    if (chapter_is_title(draft)) {
        draft_move(draft, SLOT_TITLE, SLOT_BOOK);
        draft_move(draft, SLOT_SUBTITLE, SLOT_BOOK_SUBTITLE);
        draft_move(draft, SLOT_CHAPTER, SLOT_TITLE);
    }
    if (draft->type == TYPE_THESIS || draft->type == TYPE_REPORT)
        draft_offer(draft, SLOT_KIND, genre_named(draft_get(draft, SLOT_GENRE)));
    /* Scopus exports chapters and books as @article, and names their real type in a field. */
    draft->type_is_default = draft->type == TYPE_ARTICLE_JOURNAL || draft->type == TYPE_MANUSCRIPT;
}

/* A note is searched for identifiers as it stands, where `--` is two hyphens, but it is TeX too. */
static void offer_note(struct emitter *emitter, struct draft *draft)
{
    draft->has_offered_note = true;
    for (struct span notes = latex_decoded(&emitter->latex, draft_get(draft, SLOT_NOTE), false);
         notes.size;)
        work_offer(emitter->context, &emitter->work, FIELD_NOTE, next_item(&notes), draft->rank);
}

void emit_entry(struct emitter *emitter, struct draft *draft, struct entry_origin origin)
{
    struct work *const work = &emitter->work;
    work_begin(emitter->context, work, FORM_BIBTEX, origin.line);
    work->file = origin.file;
    const bool has_substance = draft->filled & SUBSTANTIAL_SLOTS;
    const slot_set resolved =
        draft_has(draft, SLOT_CROSSREF) ? 0 : SLOT_BIT(CROSSREF) | SLOT_BIT(XDATA);
    emitter_add_names(emitter, FIELD_AUTHORS, draft_get(draft, SLOT_AUTHORS));
    emitter_add_names(emitter, FIELD_EDITORS, draft_get(draft, SLOT_EDITORS));

    if (context_wants(emitter->context, FIELD_NOTE))
        offer_note(emitter, draft);
    for (slot_set slots = draft->filled & ~UNDECODED_SLOTS; slots;)
        decode_value(emitter, draft, take_slot(&slots));
    if (draft_has(draft, SLOT_OWN_NUMBER))
        decode_value(emitter, draft, SLOT_OWN_NUMBER);
    split_keywords(draft);
    adjust(draft);
    draft_settle_type(draft, draft->type);
    draft_to_work(draft, work);
    const bool is_citable = work_is_citable(work);
    if (!is_citable && !has_substance)
        return;
    draft_to_original(draft, resolved, work);
    if (is_citable || work_deserves_row(emitter->context, work))
        sink_take(emitter->sink, work);
}

void emitter_free(struct emitter *emitter)
{
    latex_free(&emitter->latex);
    buffer_free(&emitter->name);
    work_free(&emitter->work);
}
