/* Scryfall's files as cards. Without jansson, reading one fails and says what to install. */
#ifndef DATA_CARDS_SCRYFALL_H
#define DATA_CARDS_SCRYFALL_H

#include "base/error.h"
#include "data/cards/card.h"

struct card_visitor {
    /*
     * Borrows a card, or gets NULL for a token, an emblem or the like. Progress runs from 0 to 1.
     * False stops the reading, and the visitor has then filled in the error.
     */
    bool (*visit)(void *context, const struct oracle_card *card, double progress);
    void *context;
};

/* A file that holds nothing, or anything but cards, is a failure. */
bool scryfall_read(const char *path, const struct card_visitor *visitor,
                   const struct warnings *warnings, struct error *error);

#endif
