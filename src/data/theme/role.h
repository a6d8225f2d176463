/* What a piece of the screen is. Code names these, and a theme gives each its colours. */
#ifndef DATA_THEME_ROLE_H
#define DATA_THEME_ROLE_H

enum { PLAYER_ROLES = 8, CHART_ROLES = 5 };

enum role {
    ROLE_TEXT,
    ROLE_DIM,
    ROLE_STRONG,
    ROLE_BORDER,
    ROLE_FOCUS,
    ROLE_TITLE,
    ROLE_STATUS,
    ROLE_PROMPT,
    ROLE_KEY,
    ROLE_SELECTED,
    ROLE_GAIN,
    ROLE_WARNING,
    ROLE_DANGER,
    ROLE_UNDONE,
    ROLE_WORLD,
    ROLE_PLANE,
    ROLE_ENCHANTMENT,
    ROLE_DICE,
    ROLE_HELD,
    ROLE_PLAYER, /* the first of PLAYER_ROLES, by a player's colour */
    ROLE_CHART = ROLE_PLAYER + PLAYER_ROLES,
    ROLE_COUNT = ROLE_CHART + CHART_ROLES,

    /* A role can carry these, whatever its theme says. */
    ROLE_BOLD = 0x40,
    ROLE_INVERSE = 0x80,
    ROLE_MASK = ROLE_BOLD - 1
};

static inline enum role role_bold(enum role role)
{
    return (enum role)(role | ROLE_BOLD);
}

/* As a banner: the role's colour goes behind the text. */
static inline enum role role_inverse(enum role role)
{
    return (enum role)(role | ROLE_BOLD | ROLE_INVERSE);
}

#endif
