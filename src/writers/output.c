#include "writers/output.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#ifndef PIPE_BUF
#define PIPE_BUF _POSIX_PIPE_BUF
#endif

enum { FILE_WRITE_BYTES = 32 * 1024 };

void output_start(struct output *output, int descriptor)
{
    *output = (struct output){.descriptor = descriptor};
    if (fstat(descriptor, &output->file) != 0)
        output->error = errno;
    /* Only up to PIPE_BUF is a write safe from those of other processes that share the pipe. */
    output->write_limit = S_ISFIFO(output->file.st_mode) ? PIPE_BUF : FILE_WRITE_BYTES;
}

static void write_all(struct output *output, struct span text)
{
    while (text.size && !output->error) {
        const ssize_t written = write(output->descriptor, text.data, text.size);
        if (written >= 0)
            text = span_from(text, (size_t)written);
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = output->descriptor, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            output->error = errno;
    }
}

void output_flush(struct output *output)
{
    struct buffer *const text = &output->text;
    if (!output->finished)
        return;
    write_all(output, span_head(buffer_span(text), output->finished));
    text->size -= output->finished;
    memmove(text->data, text->data + output->finished, text->size);
    output->finished = 0;
}

void output_end_row(struct output *output)
{
    if (output->text.size > output->write_limit)
        output_flush(output);
    output->finished = output->text.size;
}

bool output_would_feed(const struct output *output, const struct stat *file)
{
    return S_ISREG(file->st_mode) && file->st_size > 0 && file->st_dev == output->file.st_dev &&
           file->st_ino == output->file.st_ino;
}

int output_finish(struct output *output)
{
    output_end_row(output);
    output_flush(output);
    buffer_free(&output->text);
    return output->error;
}

void output_report(int error)
{
    if (error != EPIPE)
        fprintf(stderr, "citefilt: cannot write the output: %s\n", strerror(error));
}
