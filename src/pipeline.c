#include "pipeline.h"

#include "input/input.h"
#include "join/distinct.h"
#include "join/merged.h"
#include "join/queue.h"
#include "scan.h"
#include "stats.h"
#include "walk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

struct pipeline {
    const struct options *options;
    int standard_input;
    bool writes_to_terminal;
    struct context context;
    struct stats stats;
    struct input *input;
    struct scanner *scanner;
    struct queue *queue;
    bool compares_rows; /* across the whole input */
    struct distinct distinct;
    struct merged merged;
    struct writer writer;
    bool is_excepting; /* the files of --except are being read */
    size_t binary_files;
};

static bool is_selected(struct pipeline *pipeline, const struct work *work)
{
    const form_set from = pipeline->options->from;
    if (!from || (work->forms & from))
        return true;
    stats_count_omitted(&pipeline->stats, work, OMITTED_BY_FROM);
    return false;
}

static void write_row(struct pipeline *pipeline, const struct work *work)
{
    if (pipeline->writes_to_terminal)
        stats_hide_progress(&pipeline->stats);
    stats_count_row(&pipeline->stats, work);
    writer_write(&pipeline->writer, work);
}

/* A sighting, from the scanner. */
static void take_sighting(void *stage, struct work *work)
{
    struct pipeline *const pipeline = stage;
    if (work->forms & FORM_BIT(FORM_PAGE))
        preambles_see_page(&pipeline->context.preambles, work->file);
    stats_count_sighting(&pipeline->stats, work);
    queue_add(pipeline->queue, work);
}

static void take_hold(void *stage, size_t first_line, struct span title)
{
    const struct pipeline *const pipeline = stage;
    queue_hold(pipeline->queue, first_line, title);
}

static void take_excepted(void *stage, struct work *work)
{
    struct pipeline *const pipeline = stage;
    distinct_except(&pipeline->distinct, work);
}

/* Neighbouring sightings of one work, from the queue. */
static void take_joined(void *stage, struct work *work)
{
    struct pipeline *const pipeline = stage;
    const struct options *const options = pipeline->options;
    if (!options->merge && !is_selected(pipeline, work))
        return;
    const size_t row = (options->merge ? pipeline->merged.count : pipeline->stats.rows) + 1;
    const enum standing standing =
        pipeline->compares_rows || options->excepted_count
            ? distinct_place(&pipeline->distinct, work, pipeline->compares_rows ? row : 0)
            : STANDING_NEW;
    const bool keeps_copies = !options->unique && !options->merge;
    if (standing == STANDING_EXCEPTED || standing == STANDING_EXCEPTED_COPY) {
        if (standing == STANDING_EXCEPTED || keeps_copies)
            stats_count_omitted(&pipeline->stats, work, OMITTED_BY_EXCEPT);
    } else if (options->merge) {
        merged_add(&pipeline->merged, &pipeline->context, work);
    } else if (standing == STANDING_NEW || keeps_copies) {
        write_row(pipeline, work);
    }
}

/* Only now are all the forms of each work known, and with them the numbers of the rows. */
static void write_merged(struct pipeline *pipeline)
{
    struct merged *const merged = &pipeline->merged;
    size_t *const rows = allocate((merged->count + 1) * sizeof *rows);
    for (size_t group = 1; group <= merged->count; group++) {
        struct work *const work = merged_take(merged, group);
        if (is_selected(pipeline, work)) {
            work->group = rows[group] = pipeline->stats.rows + 1;
            work->maybe = rows[work->maybe];
            write_row(pipeline, work);
        }
    }
    free(rows);
    merged_free(merged);
}

static void read_lines(struct pipeline *pipeline, bool may_block)
{
    struct log *const log = &pipeline->context.log;
    struct output *const output = &pipeline->writer.output;
    log->file = stats_add_source(&pipeline->stats, log->file);
    while (!output->error && input_fill(pipeline->input)) {
        for (struct line line; input_next(pipeline->input, &line);)
            scanner_read(pipeline->scanner, &line);
        if (!pipeline->is_excepting && (may_block || pipeline->writes_to_terminal))
            output_flush(output);
        stats_show_progress(&pipeline->stats);
    }
    if (!output->error)
        scanner_end_operand(pipeline->scanner);
    log_end_file(log);
}

/* The files of --except are read whole before any row is written. */
static bool is_output(const struct pipeline *pipeline, const struct stat *file)
{
    return !pipeline->is_excepting && output_would_feed(&pipeline->writer.output, file);
}

/* `path` is NULL for standard input. */
static void read_file(struct pipeline *pipeline, const char *path, bool may_block,
                      bool skips_binary)
{
    const int descriptor = path ? open(path, O_RDONLY) : pipeline->standard_input;
    if (descriptor < 0) {
        log_unreadable(&pipeline->context.log, errno);
        return;
    }
    input_start(pipeline->input, descriptor);
    if (skips_binary && input_is_binary(pipeline->input))
        pipeline->binary_files++;
    else
        read_lines(pipeline, may_block);
    if (path)
        close(descriptor);
}

static bool read_found_file(void *stage, const char *path, const struct stat *file)
{
    struct pipeline *const pipeline = stage;
    struct log *const log = &pipeline->context.log;
    const char *const previous = log->file;
    log->file = path;
    if (!is_output(pipeline, file))
        read_file(pipeline, path, false, true);
    if (log->file == path) /* walk() reuses the path's bytes; a file that was read has a copy */
        log->file = previous;
    return !pipeline->writer.output.error;
}

static void read_operand(struct pipeline *pipeline, const char *name)
{
    struct log *const log = &pipeline->context.log;
    const bool is_standard = strcmp(name, "-") == 0;
    struct stat file;
    log->file = name;
    if ((is_standard ? fstat(pipeline->standard_input, &file) : stat(name, &file)) != 0) {
        log_unreadable(log, errno);
    } else if (S_ISDIR(file.st_mode) && pipeline->options->recursive && !is_standard) {
        walk(name, log, (struct visitor){pipeline, read_found_file});
    } else if (is_output(pipeline, &file)) {
        fprintf(stderr, "citefilt: %s: not read, because it is also the output\n", name);
        log->failed = true;
    } else {
        /* Finished rows must not wait for a slow producer, and even opening a FIFO waits. */
        const bool may_block = !S_ISREG(file.st_mode);
        if (may_block && !pipeline->is_excepting)
            output_flush(&pipeline->writer.output);
        read_file(pipeline, is_standard ? NULL : name, may_block, false);
    }
}

static void start_reading(struct pipeline *pipeline, void (*take)(void *, struct work *))
{
    struct context *const context = &pipeline->context;
    stats_start(&pipeline->stats, pipeline->options->stats);
    pipeline->queue =
        queue_create(context, !pipeline->options->each, (struct sink){pipeline, take, NULL});
    pipeline->scanner = scanner_create(context, (struct sink){pipeline, take_sighting, take_hold});
}

/* Each stage hands on what it still holds. */
static void finish_reading(struct pipeline *pipeline)
{
    stats_hide_progress(&pipeline->stats);
    scanner_finish(pipeline->scanner);
    queue_finish(pipeline->queue);
    log_end_file(&pipeline->context.log);
}

/* False if a file was not read: its works would all pass for new. */
static bool read_excepted(struct pipeline *pipeline)
{
    const struct options *const options = pipeline->options;
    struct log *const log = &pipeline->context.log;
    pipeline->is_excepting = true;
    start_reading(pipeline, take_excepted);
    for (size_t i = 0; i < options->excepted_count; i++)
        read_operand(pipeline, options->excepted[i]);
    finish_reading(pipeline);
    stats_free(&pipeline->stats);
    pipeline->is_excepting = false;
    buffer_free(&pipeline->context.preambles.text);
    pipeline->context.preambles = (struct preambles){0};
    log->file = NULL;
    log->damaged = 0;
    return !log->has_unread_file;
}

static enum status filter(struct pipeline *pipeline, int output)
{
    const struct options *const options = pipeline->options;
    struct log *const log = &pipeline->context.log;
    writer_start(&pipeline->writer, &pipeline->context, &options->layout, output);
    start_reading(pipeline, take_joined);
    if (!options->operand_count)
        read_operand(pipeline, "-");
    for (size_t i = 0; i < options->operand_count && !pipeline->writer.output.error; i++)
        read_operand(pipeline, options->operands[i]);
    finish_reading(pipeline);
    write_merged(pipeline);
    log_end_file(log);

    const int error = writer_finish(&pipeline->writer);
    if (error)
        output_report(error);
    if (!error && pipeline->binary_files && !options->quiet)
        fprintf(stderr, "citefilt: skipped %zu binary file%s\n", pipeline->binary_files,
                pipeline->binary_files == 1 ? "" : "s");
    if (!error && options->stats)
        stats_print(&pipeline->stats, log->damaged);
    stats_free(&pipeline->stats);
    return error ? STATUS_TROUBLE : log->failed ? STATUS_DAMAGED : STATUS_OK;
}

enum status pipeline_run(const struct options *options, int standard_input, int output)
{
    const field_set printed = layout_fields(&options->layout);
    struct pipeline pipeline = {.options = options,
                                .standard_input = standard_input,
                                .writes_to_terminal = isatty(output),
                                .compares_rows =
                                    options->unique || options->merge ||
                                    (printed & (FIELD_BIT(FIELD_GROUP) | FIELD_BIT(FIELD_MAYBE))),
                                .distinct.wants_maybe = (printed & FIELD_BIT(FIELD_MAYBE)) != 0};
    enum status status = STATUS_TROUBLE;
    context_init(&pipeline.context, printed, options->quiet);
    pipeline.input = input_create(&pipeline.context.log, options->encoding);
    if (pipeline.input) {
        if (!options->excepted_count || read_excepted(&pipeline))
            status = filter(&pipeline, output);
        input_destroy(pipeline.input);
    } else {
        fprintf(stderr, "citefilt: unknown encoding '%s'; `iconv -l` lists the known ones\n",
                options->encoding);
    }
    distinct_free(&pipeline.distinct);
    context_free(&pipeline.context);
    return status;
}
