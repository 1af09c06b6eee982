#include "words/keywords.h"

#include "words/spaced.h"

static const struct span lists[] = {
    [KEYWORD_CLAN] = SPAN_INIT(" mc "),
    [KEYWORD_AND] = SPAN_INIT(" a en i ir ja un și şi "),
    [KEYWORD_ORDINAL] = SPAN_INIT(" e nd rd re st th ème ª º "),
    [KEYWORD_SEE] = SPAN_INIT(" see "),
    [KEYWORD_VERSION] = SPAN_INIT(" version "),
    [KEYWORD_SUBMITTED] = SPAN_INIT(" submitted "),
    [KEYWORD_PRESENTED] = SPAN_INIT(" presented "),
    [KEYWORD_AFTER_IN] = SPAN_INIT(" vitro vivo situ "),
    [KEYWORD_SPECIES] = SPAN_INIT(" spp "),
    [KEYWORD_TRANSACTIONS] = SPAN_INIT(" trans "),
    [KEYWORD_EDITION] = SPAN_INIT(" aufl auflage "),
    [KEYWORD_VOLUME] = SPAN_INIT(" c "),
    [KEYWORD_TOWN] = SPAN_INIT(" new san los las santa são buenos hong kuala tel abu "),
    [KEYWORD_SAME_PLACE] = SPAN_INIT(" ibid ibidem "),
    [KEYWORD_GLUED_EDITOR] = SPAN_INIT(" 編 编 編著 编著 監修 편 엮음 "),
};

bool is_keyword(enum keyword keyword, struct span word)
{
    return spaced_find(lists[keyword], word) != NOT_FOUND;
}

bool ends_with_keyword(enum keyword keyword, struct span text)
{
    for (struct span words = span_trim(lists[keyword]); words.size;)
        if (span_ends(text, span_split(&words, SPAN(" "))))
            return true;
    return false;
}
