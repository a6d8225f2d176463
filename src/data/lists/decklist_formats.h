/* What the readers of the decklist formats share. For data/decklist*.c alone. */
#ifndef DATA_LISTS_DECKLIST_FORMATS_H
#define DATA_LISTS_DECKLIST_FORMATS_H

#include "data/lists/decklist.h"

struct decklist_reader {
    struct decklist *list;
    const struct warnings *warnings;
    struct error *error;
    int line;
    enum deck_section section;
    const char *heading; /* or NULL */
    int rows;
    bool failed;
};

/* Adds a card of the current line and section. NULL, after a warning or an error, if it cannot. */
struct deck_entry *decklist_add(struct decklist_reader *reader, long long count, const char *name);
/* Adds each of "a, b" as a tag. One that names the sideboard or maybeboard moves the card there. */
void decklist_tag(struct decklist_reader *reader, struct deck_entry *entry, const char *tags);
/* False, after an error, for one row too many. Adding and skipping count their own. */
bool decklist_count_row(struct decklist_reader *reader);
/* Reports the current line as left out. */
void decklist_skip(struct decklist_reader *reader, const char *why);
/* Later cards stand under this heading, and in its section if it names one. */
void decklist_enter(struct decklist_reader *reader, const char *heading);
/* Cuts the spaces from both ends, in place. */
char *decklist_trim(char *string);

/* Sets the section only if the words name one. */
bool decklist_names_section(const char *words, enum deck_section *section);
/* Whether the words are a kind of card, such as "Basic lands". */
bool decklist_names_kind(const char *words);
/* Whether they are either of those, a colour or a chess piece. */
bool decklist_is_heading(const char *words);

/* One line of a text list, taken apart in place. */
struct decklist_line {
    long long count;
    bool counted;   /* the count was written */
    bool bracketed; /* as in "Name (4)", which a heading may be too */
    char *label;    /* the heading that starts "Sideboard: 2 Name", or NULL */
    char *name;
    string_list tags; /* the caller frees the list */
};

struct decklist_line decklist_split_line(char *line);

void decklist_read_text(struct decklist_reader *reader, const char *text);
/* False, with nothing read, if no header row stands near the top. */
bool decklist_read_table(struct decklist_reader *reader, const char *text);
void decklist_read_xml(struct decklist_reader *reader, const char *text);

#endif
