/* Narrows a list to what was typed. */
#include "ui/widgets/list.h"

#include "base/name.h"

#include <ctype.h>
#include <string.h>

/*
 * The text folded, after a space, so that a word's start can be found with strstr. Nobody types
 * the apostrophes and commas of a name, and a hyphen within it is as good as a space.
 */
static void add_folded(struct text *out, const char *text)
{
    if (!text)
        return;
    text_add_char(out, ' ');
    size_t kept = out->length;
    name_fold(out, text);
    for (size_t i = kept; i < out->length; i++) {
        char next = out->chars[i];
        if (next == '-' && isalpha((unsigned char)out->chars[kept - 1]))
            next = ' ';
        if (next != '\'' && next != ',')
            out->chars[kept++] = next;
    }
    text_truncate(out, kept);
}

static bool holds_every_word(const struct text *text, const char *words)
{
    bool holds = true;
    for (words += strspn(words, " "); *words && holds; words += strspn(words, " ")) {
        char *word = mem_copy_chars(words, strcspn(words, " "));
        holds = strstr(text_string(text), word) != NULL;
        words += strlen(word);
        free(word);
    }
    return holds;
}

static enum rank rank_of(const struct item *item, const char *wanted, struct text *text)
{
    text_truncate(text, 0);
    add_folded(text, item->label);
    if (string_equal(text->chars, wanted) || (!item->key && name_equal(item->tag, wanted + 1)))
        return RANK_EXACT;
    if (string_starts_with(text->chars, wanted))
        return RANK_START;
    if (strstr(text->chars, wanted))
        return RANK_WORD;
    if (holds_every_word(text, wanted))
        return RANK_LABEL;
    add_folded(text, item->heading);
    add_folded(text, item->note);
    add_folded(text, item->detail);
    return holds_every_word(text, wanted) ? RANK_TEXT : RANK_UNKNOWN;
}

void list_filter(struct list *list, const char *typed)
{
    typed += strspn(typed, " ");
    if (!*typed)
        return;
    struct text wanted = {0};
    struct text scratch = {0};
    add_folded(&wanted, typed);
    VEC_EACH (struct item, item, &list->items) {
        if (item->rank == RANK_UNKNOWN)
            item->rank = rank_of(item, wanted.chars, &scratch);
        if (!item->note)
            item->note = item->heading;
        item->heading = NULL;
    }
    text_free(&wanted);
    text_free(&scratch);

    struct list kept = {0};
    for (enum rank rank = RANK_EXACT; rank <= RANK_LAST; rank++)
        VEC_EACH (const struct item, item, &list->items)
            if (item->rank == rank)
                list_add(&kept, *item);
    VEC_FREE(&list->items);
    list->items = kept.items;
}
