/* tableside deck: a decklist as understood, or its legality in Chess Magic or Romus. */
#ifndef CLI_DECK_H
#define CLI_DECK_H

/* argv[0] is "deck". Gives the exit status. */
int cli_deck(int argc, char **argv);

#endif
