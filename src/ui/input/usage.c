#include "ui/input/usage.h"

#include "base/name.h"

#include <stdint.h>
#include <string.h>

/* A bit for each number of words that the usage so far could have taken. */
typedef uint64_t places;

enum { MOST_WORDS = 62 };

struct walk {
    const char *at;
    const string_list *words;
    bool typed;
    struct usage_next *next;
};

static const char *const placeholders[] = {
    "P",    "Q",    "WHO",    "N",     "M",           "CHART", "COUNTER",
    "NAME", "TEXT", "EFFECT", "PLANE", "ENCHANTMENT", "CARD",  "ACTION",
    "DICE", "RULE", "RECORD", "X",     "COMMAND",
};

bool usage_is_placeholder(const char *token)
{
    for (int i = 0; i < COUNT_OF(placeholders); i++)
        if (string_equal(token, placeholders[i]))
            return true;
    return false;
}

bool usage_is_number(const char *token)
{
    return string_equal(token, "N") || string_equal(token, "M");
}

bool usage_has_blanks(const char *text)
{
    if (strchr(text, '"'))
        return false;
    bool found = strpbrk(text, "[|") != NULL;
    for (; *text && !found; text += strspn(text, " .")) {
        size_t length = strcspn(text, " .");
        char *word = mem_copy_chars(text, length);
        found = usage_is_placeholder(word);
        free(word);
        text += length;
    }
    return found;
}

const char *usage_find_bar(const char *usage)
{
    for (int depth = 0; *usage && (depth || !string_starts_with(usage, " | ")); usage++)
        depth += (*usage == '[') - (*usage == ']');
    return usage;
}

static bool takes(const struct walk *walk, const char *token, const char *word)
{
    long long number;
    if (!walk->typed)
        return string_equal(token, word);
    if (!usage_is_placeholder(token))
        return name_equal(token, word);
    return !usage_is_number(token) || string_to_number(word, &number);
}

static void offer(struct usage_next *next, const char *token)
{
    for (int i = 0; i < next->tokens.count; i++)
        if (string_equal(next->tokens.at[i], token))
            return;
    *VEC_ADD(&next->tokens) = token;
}

static bool skip(struct walk *walk, const char *mark)
{
    bool found = string_starts_with(walk->at, mark);
    if (found)
        walk->at += strlen(mark);
    return found;
}

static places walk_forms(struct walk *walk, places from);

/* A token, or forms in brackets. */
static places walk_atom(struct walk *walk, places from)
{
    if (skip(walk, "[")) {
        places to = from | walk_forms(walk, from);
        skip(walk, "]");
        return to;
    }
    size_t length = 0;
    while (!strchr(" []|", walk->at[length]) && !string_starts_with(walk->at + length, "..."))
        length++;
    const char *token = arena_chars(&walk->next->arena, walk->at, length);
    walk->at += length;

    places to = 0;
    for (int i = 0; i < walk->words->count; i++)
        if (from >> i & 1 && takes(walk, token, walk->words->at[i]))
            to |= (places)2 << i;
    if (from >> walk->words->count & 1 && length)
        offer(walk->next, token);
    return to;
}

static places walk_repeated(struct walk *walk, places from)
{
    const char *start = walk->at;
    places to = walk_atom(walk, from);
    for (places before = 0; skip(walk, "...") && to != before;) {
        before = to;
        walk->at = start;
        to |= walk_atom(walk, to);
    }
    return to;
}

/* A bar without spaces joins single words. */
static places walk_term(struct walk *walk, places from)
{
    places to = walk_repeated(walk, from);
    while (skip(walk, "|"))
        to |= walk_repeated(walk, from);
    return to;
}

/* A bar between spaces joins whole forms. */
static places walk_forms(struct walk *walk, places from)
{
    places finished = 0;
    places to = from;
    while (*walk->at && *walk->at != ']') {
        if (skip(walk, " | ")) {
            finished |= to;
            to = from;
        } else if (!skip(walk, " ")) {
            to = walk_term(walk, to);
        }
    }
    return finished | to;
}

static void walk_usage(struct walk walk)
{
    if (walk.words->count <= MOST_WORDS)
        walk.next->complete = walk_forms(&walk, 1) >> walk.words->count & 1;
}

void usage_after_tokens(const char *usage, const string_list *tokens, struct usage_next *next)
{
    walk_usage((struct walk){usage, tokens, false, next});
}

void usage_after_words(const char *usage, const string_list *words, struct usage_next *next)
{
    walk_usage((struct walk){usage, words, true, next});
}

void usage_next_free(struct usage_next *next)
{
    VEC_FREE(&next->tokens);
    arena_free(&next->arena);
    next->complete = false;
}
