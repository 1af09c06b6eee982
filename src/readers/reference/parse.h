/* Divides one formatted reference into its fields. */
#ifndef CITEFILT_READERS_REFERENCE_PARSE_H
#define CITEFILT_READERS_REFERENCE_PARSE_H

#include "readers/reference/evidence.h"
#include "work/work.h"

struct reference_parser;

struct reference_parser *reference_parser_create(struct context *context);
void reference_parser_destroy(struct reference_parser *parser);

/* `text` is one unwrapped reference. Its values are offered to `work`, which the caller has
 * begun, at RANK_REFERENCE or below; after EVIDENCE_NONE they mean nothing. */
enum evidence reference_parse(struct reference_parser *parser, struct span text, struct work *work);

/* The same for a text that is only what follows a title, such as
 * `Tidal Studies, 25(8), 1104-1106` or `Tidal Stud. 2020 Nov;70(11):1-9. doi: 10.5555/x`.
 * Returns whether it found a volume, pages or a year. */
bool reference_parse_source(struct reference_parser *parser, struct span text, struct work *work);

/* The same for a catalogue's imprint: `London ; New York : Tern, c2014`, `Berlin Tern 1991`.
 * Returns whether it found a publisher. */
bool reference_parse_imprint(struct reference_parser *parser, struct span text, struct work *work);

#endif
