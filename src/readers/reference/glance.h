/* What a line shows at a glance. Every line of text comes here, so nothing uses a pattern. */
#ifndef CITEFILT_READERS_REFERENCE_GLANCE_H
#define CITEFILT_READERS_REFERENCE_GLANCE_H

#include "words/lexical.h"
#include "words/lexicon.h"
#include "work/field.h"

/* True for `(1999) Title`. */
bool opens_with_year(struct span text);

/* False if the text cannot start with a list of names, a dash for one, or the year after one. */
bool may_open_with_names(struct span text);

/* True if the text has what may be a year, a DOI or an arXiv id. */
bool has_year_or_id(struct span text);

/* True if the text has what may part a title from the names after it. */
bool has_spaced_slash(struct span text);

/* `Tides of the north. (2015). Port Notes`, a work without authors in APA style. */
bool has_dated_title(struct span text);

/* True if the text has many commas and few words in lower case, as a long list of names has. */
bool is_mostly_names(struct span text);

/* True if the first word is all in lower case; not so `p53`, `mRNA` or `tidyr: Tidy tides`. */
bool opens_in_lower_case(struct span text);

/* True if the first word is a URL or an identifier, or its label. */
bool opens_with_link(struct span text);

/* True if the text stops where no reference can: after a comma, a hyphen or "and". */
bool ends_in_midst(struct span text);

/* True for "References" and the like. */
bool is_list_heading(struct span text);

#endif
