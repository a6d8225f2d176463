/* tableside cards: importing Scryfall's data, and showing a card. */
#ifndef CLI_CARDS_H
#define CLI_CARDS_H

/* argv[0] is "cards", and argv ends with NULL. Gives the exit status. */
int cli_cards(int argc, char **argv);

#endif
