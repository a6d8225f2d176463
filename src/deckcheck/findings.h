/* What a deck check has to say. A zeroed list is empty, and it owns its texts. */
#ifndef DECKCHECK_FINDINGS_H
#define DECKCHECK_FINDINGS_H

#include "base/arena.h"
#include "base/vec.h"

enum finding_kind {
    FINDING_UNKNOWN, /* something that could not be checked, so that no deck is called legal */
    FINDING_BROKEN,
    FINDING_WARNING,
    FINDING_NOTE,
    FINDING_KINDS
};

struct finding {
    enum finding_kind kind;
    int line; /* in the decklist, or 0 */
    const char *text;
};

struct finding_list {
    VEC(struct finding) list;
    struct arena arena;
};

/* A NULL list takes nothing, for a caller that only counts. */
void findings_add(struct finding_list *findings, enum finding_kind kind, int line,
                  const char *format, ...) PRINTF_LIKE(4, 5);
int findings_count(const struct finding_list *findings, enum finding_kind kind);
void findings_free(struct finding_list *findings);

#endif
