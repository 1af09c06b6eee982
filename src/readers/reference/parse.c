#include "readers/reference/parse.h"

#include "readers/reference/margin.h"
#include "readers/reference/reading.h"

#include <stdlib.h>

struct reference_parser {
    struct reading reading;
};

struct reference_parser *reference_parser_create(struct context *context)
{
    struct reference_parser *const parser = allocate(sizeof *parser);
    reading_init(&parser->reading, context);
    return parser;
}

void reference_parser_destroy(struct reference_parser *parser)
{
    reading_free(&parser->reading);
    free(parser);
}

enum evidence reference_parse(struct reference_parser *parser, struct span text, struct work *work)
{
    struct reading *const reading = &parser->reading;
    reading_divide(reading, span_from(text, margin_of(text).end));
    if (reading->evidence != EVIDENCE_NONE)
        reading_offer(reading, work);
    return reading->evidence;
}

bool reference_parse_source(struct reference_parser *parser, struct span text, struct work *work)
{
    struct reading *const reading = &parser->reading;
    reading_divide_source(reading, text);
    const struct parts *const parts = &reading->parts;
    const bool found = parts->volume.size || parts->pages.size || parts->year.size;
    if (found)
        reading_offer(reading, work);
    return found;
}

bool reference_parse_imprint(struct reference_parser *parser, struct span text, struct work *work)
{
    struct reading *const reading = &parser->reading;
    reading_divide_imprint(reading, text);
    reading_offer(reading, work);
    return reading->parts.publisher.size > 0;
}
