#include "options.h"
#include "pipeline.h"

#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* A block with a mapping of its own costs only the pages that are used, and leaves no hole when it
 * grows. Left alone, glibc raises this threshold to the largest block that was ever freed. */
static void map_large_blocks(void)
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 32 * 1024);
#endif
}

int main(int argc, char **argv)
{
    struct options options;
    enum status status = STATUS_OK;
    map_large_blocks();
    if (options_parse(&options, argc, argv, &status))
        status = pipeline_run(&options, STDIN_FILENO, STDOUT_FILENO);
    options_free(&options);
    return (int)status;
}
