#include "data/lists/rolltable_request.h"

#include "base/name.h"
#include "base/utf8.h"
#include "data/lists/phrase.h"

enum { LONGEST_CHART_NAME = 60 };

void rolltable_name(const struct rolltable_request *request, struct text *name)
{
    const char *slash = strrchr(request->file, '/');
    const char *at = request->name ? request->name : slash ? slash + 1 : request->file;
    const char *dot = request->name ? NULL : strrchr(at, '.');
    const char *end = dot && dot > at ? dot : at + strlen(at);
    struct text word = {0};
    for (bool gap = false; at < end && word.length < LONGEST_CHART_NAME;) {
        uint32_t c = utf8_next(&at);
        bool is_kept = c < 0x80
                           ? (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') ||
                                 (word.length && (c == '_' || c == '.'))
                           : c > 0xa0 && (c < 0xfeff || c > 0xffff) && !utf8_is_control(c);
        if (is_kept && gap)
            text_separate(&word, "-");
        if (is_kept)
            utf8_add(&word, c);
        gap = !is_kept && c != '\'';
    }
    /* The keys of other entries begin with these. */
    if (!word.length || phrase_is(word.chars, "card variant aid")) {
        text_separate(&word, "-");
        text_add(&word, "list");
    }
    name_lower(name, text_string(&word));
    text_free(&word);
}
