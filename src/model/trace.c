/* What makes citefilt-trace of citefilt: it shows on standard error what the model is asked.
 *
 *     DECISIONS=title,year ./citefilt-trace page.txt
 *
 * DECISIONS names those to show; `word` and `term` show the rows of each word, and of each term
 * that the list reader tags, and `key` the words_key() of each line of the file. A line has the
 * decision, the file, the page's line, the candidate's number among its rivals, its line, its score
 * and its text. With FEATURES set, a last column has the features, two hexadecimal digits each, and
 * a line of their names comes first, with a `|` after those of the first glance. MODEL names the
 * file of numbers, if it is not src/model/model.bin. */
#include "model/model.h"

#include "words/lexical.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_MODEL_BYTES = 4 * 1024 * 1024 };

static const char *const decision_names[DECISIONS] = {[DECISION_CUT] = "cut",
                                                      [DECISION_ANCHOR] = "anchor",
                                                      [DECISION_BOUNDARY] = "boundary",
                                                      [DECISION_START] = "start",
                                                      [DECISION_TITLE] = "title",
                                                      [DECISION_DOI] = "doi",
                                                      [DECISION_NAME] = "name",
                                                      [DECISION_PERSON] = "person",
                                                      [DECISION_AUTHORS] = "authors",
                                                      [DECISION_VOLUME] = "volume",
                                                      [DECISION_ISSUE] = "issue",
                                                      [DECISION_PAGES] = "pages",
                                                      [DECISION_YEAR] = "year",
                                                      [DECISION_CONTAINER] = "container",
                                                      [DECISION_PUBLISHER] = "publisher",
                                                      [DECISION_TYPE] = "type",
                                                      [DECISION_WORK] = "work",
                                                      [DECISION_APART] = "apart"};

struct trace {
    const struct log *log;
    uint8_t *bytes;
    bool shows_features;
    bool is_shown[DECISIONS];
    bool is_named[DECISIONS];
    struct buffer names;
    struct buffer out;
};

static bool is_asked_for(const char *name)
{
    const char *const asked = getenv("DECISIONS");
    for (struct span rest = span_of(asked ? asked : ""); rest.size;)
        if (span_equals(span_split(&rest, SPAN(",")), span_of(name)))
            return true;
    return false;
}

static struct buffer *want_names(void *state, enum decision decision)
{
    struct trace *const trace = state;
    trace->names.size = 0;
    return trace->shows_features && !trace->is_named[decision] ? &trace->names : NULL;
}

static void show_example(void *state, const struct example *example, int score)
{
    struct trace *const trace = state;
    const char *const name = decision_names[example->decision];
    if (!trace->is_shown[example->decision])
        return;
    if (example->features.names)
        fprintf(stderr, "names\t%s\t%.*s\n", name, (int)trace->names.size, trace->names.data);
    trace->is_named[example->decision] = true;

    struct buffer *const out = &trace->out;
    out->size = 0;
    for (size_t i = 0; i < example->text.size; i++)
        buffer_add_byte(out, (char)(is_blank(example->text.data[i]) ? ' ' : example->text.data[i]));
    buffer_add_byte(out, '\t');
    for (size_t i = 0; i < example->features.count && trace->shows_features; i++) {
        buffer_add_byte(out, "0123456789abcdef"[example->features.values[i] / 16]);
        buffer_add_byte(out, "0123456789abcdef"[example->features.values[i] % 16]);
    }
    fprintf(stderr, "%s\t%s\t%zu\t%zu\t%zu\t%d\t%.*s\n", name, trace->log->file, example->page_line,
            example->ordinal, example->line, score, (int)out->size, out->data);
}

static void show_word(void *state, struct span word, const struct word_rows *rows)
{
    (void)state;
    fprintf(stderr, "word\t%.*s\t%u", (int)word.size, word.data, (unsigned)rows->key);
    for (size_t i = 0; i < rows->count; i++)
        fprintf(stderr, "\t%u", (unsigned)rows->rows[i]);
    fputc('\n', stderr);
}

static void show_term(void *state, size_t ordinal, size_t line, struct span text,
                      const uint32_t *keys, size_t count)
{
    const struct trace *const trace = state;
    fprintf(stderr, "term\t%s\t%zu\t%zu\t%.*s\t", trace->log->file, ordinal, line, (int)text.size,
            text.data);
    for (size_t i = 0; i < 8 * count; i++)
        putc_unlocked("0123456789abcdef"[keys[i / 8] >> (28 - i % 8 * 4) & 15], stderr);
    fputc('\n', stderr);
}

static void show_keys(const char *path)
{
    FILE *const file = fopen(path, "r");
    char line[BUFSIZ];
    while (file && fgets(line, sizeof line, file))
        fprintf(stderr, "%" PRIu64 "\n", words_key(span_of(line)));
    if (file)
        fclose(file);
}

void model_open(struct model *model, const struct log *log)
{
    struct trace *const trace = allocate(sizeof *trace);
    trace->log = log;
    trace->shows_features = getenv("FEATURES") != NULL;
    for (size_t i = 0; i < DECISIONS; i++)
        trace->is_shown[i] = is_asked_for(decision_names[i]);
    model->observer =
        (struct observer){trace, want_names, show_example, is_asked_for("word") ? show_word : NULL,
                          is_asked_for("term") ? show_term : NULL};
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    if (is_asked_for("key"))
        show_keys(log->file);

    const char *const chosen = getenv("MODEL");
    const char *const path = chosen ? chosen : "src/model/model.bin";
    FILE *const file = fopen(path, "rb");
    trace->bytes = allocate(MAX_MODEL_BYTES);
    if (!file ||
        !model_attach(model, trace->bytes, fread(trace->bytes, 1, MAX_MODEL_BYTES, file))) {
        fprintf(stderr, "citefilt-trace: %s: no model; set MODEL\n", path);
        exit(2);
    }
    fclose(file);
}

void model_close(struct model *model)
{
    struct trace *const trace = model->observer.state;
    buffer_free(&trace->names);
    buffer_free(&trace->out);
    free(trace->bytes);
    free(trace);
}
