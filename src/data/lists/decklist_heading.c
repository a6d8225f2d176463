/* The words that head a group of cards, and so are no card's name. */
#include "data/lists/decklist_formats.h"

#include <string.h>
#include <strings.h>

/* Each list has a bar before and after every item. */
static const char *const sections[] = {
    [DECK_MAIN] = ("|deck|main|maindeck|main deck|mainboard|main board|decklist|deck list"
                   "|commander|commanders|"),
    [DECK_SIDEBOARD] = "|sideboard|side board|side|sb|companion|outside|",
    [DECK_MAYBE] = "|maybeboard|maybe board|maybe|considering|",
};

/* These combine, as in "Instants and Sorceries", and may take a plural s. */
static const char kinds[] =
    "|and|artifact|basic|battle|card|creature|deck|dual|enchantment|instant|land|name|non|nonbasic"
    "|noncreature|nonland|other|phenomena|phenomenon|planar|plane|planeswalker|singular|sorc"
    "|sorceries|sorcery|spell|token|total|";

/* These stand alone, since a card may well be a "White Knight". */
static const char roles[] =
    "|white|blue|black|red|green|gold|colorless|colourless|multicolor|multicolour|king|queen|bishop"
    "|knight|rook|pawn|wizard|king's side|queen's side|king's wizard|queen's artifact|";

static bool is_listed(const char *list, const char *words, size_t length)
{
    char initial = (char)(*words | 0x20);
    for (const char *at = list; length && (at = strchr(at + 1, initial));)
        if (at[-1] == '|' && strncasecmp(at, words, length) == 0 && at[length] == '|')
            return true;
    return false;
}

static bool is_listed_or_plural(const char *list, const char *words, size_t length)
{
    return is_listed(list, words, length) ||
           (length && strchr("sS", words[length - 1]) && is_listed(list, words, length - 1));
}

bool decklist_names_section(const char *words, enum deck_section *section)
{
    for (int i = 0; i < COUNT_OF(sections); i++) {
        if (is_listed(sections[i], words, strlen(words))) {
            *section = (enum deck_section)i;
            return true;
        }
    }
    return false;
}

bool decklist_names_kind(const char *words)
{
    static const char joiners[] = " -&/+.";
    do {
        size_t length = strcspn(words, joiners);
        if (!is_listed_or_plural(kinds, words, length))
            return false;
        words += length + strspn(words + length, joiners);
    } while (*words);
    return true;
}

bool decklist_is_heading(const char *words)
{
    enum deck_section section;
    return decklist_names_section(words, &section) || decklist_names_kind(words) ||
           is_listed_or_plural(roles, words, strlen(words));
}
