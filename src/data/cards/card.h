/* A real card's facts, as imported. No string is NULL; what a card lacks is "". */
#ifndef DATA_CARDS_CARD_H
#define DATA_CARDS_CARD_H

#include "base/arena.h"
#include "base/text.h"

enum { CARD_MOST_FACES = 5 };

struct card_face {
    const char *name;
    const char *cost; /* as in "{1}{W}" */
    const char *type;
    const char *colors; /* letters of WUBRG */
    const char *power;  /* not always a number: "*", "1+*" */
    const char *toughness;
    const char *corner; /* loyalty, a battle's defence, or a Vanguard's hand and life: "+1/-3" */
    const char *text;   /* Oracle text; a newline between abilities is its only control character */
};

struct oracle_card {
    const char *name; /* "Front // Back" if it has several faces */
    bool minor;       /* a joke card or a special printing, which gives way to a namesake */
    int mana_value;
    const char *produces; /* letters of WUBRGC */
    /* Formats, parted by spaces. Legal is "-" for none, and empty if the data did not say. */
    const char *legal, *banned, *restricted;
    int face_count; /* at least 1 */
    struct card_face faces[CARD_MOST_FACES];
};

/* Adds each face as lines: name and cost, type, text, and size. A blank line parts the faces. */
void card_describe(const struct oracle_card *card, struct text *out);
/* Whether the type line holds this word, such as "Creature" or "Wall". */
bool card_face_is(const struct card_face *face, const char *type);
/* Whether a list of formats holds this one. */
bool card_formats_hold(const char *formats, const char *format);

/* Adds the form that the store sorts and finds names by: folded, with "a/b" for "A // B". */
void card_key(const char *name, struct text *out);
/* Whether the key from `at` to `end` starts with these whole faces, spaces and punctuation aside.
 */
bool card_key_starts_with(const char *at, const char *end, const struct text *faces);
/* The face that goes by this name, or else the front. */
const struct card_face *card_face_named(const struct oracle_card *card, const char *name);
/* Adds the card as a line of the store, newline included. */
void card_encode(const struct oracle_card *card, struct text *out);
/* Reads such a line, however damaged, with strings in the arena. */
void card_decode(const char *line, size_t length, struct arena *arena, struct oracle_card *card);

#endif
