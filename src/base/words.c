#include "base/words.h"

#include "base/utf8.h"

#include <string.h>

struct scanner {
    const char *at;
    int column;
};

static uint32_t advance(struct scanner *scanner)
{
    scanner->column++;
    return utf8_next(&scanner->at);
}

static bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static bool scan_word(struct scanner *scanner, struct text *text, struct word *word,
                      struct error *error)
{
    bool inside_quotes = false;
    while (*scanner->at && (inside_quotes || !is_space(*scanner->at))) {
        int column = scanner->column;
        uint32_t character = advance(scanner);
        if (utf8_is_control(character))
            return error_at(error, NULL, 0, column, "there is a control character here; remove it");
        if (character != '"') {
            utf8_add(text, character);
        } else if (inside_quotes && *scanner->at == '"') {
            utf8_add(text, advance(scanner));
        } else {
            inside_quotes = !inside_quotes;
            word->quoted = true;
        }
    }
    return !inside_quotes ||
           error_at(error, NULL, 0, word->column, "this quote is never closed; add a \" after it");
}

bool words_split(const char *line, struct words *words, struct error *error)
{
    struct scanner scanner = {line, 1};
    struct text text = {0};
    bool done = true;
    words->end_column = 1;
    while (done) {
        while (is_space(*scanner.at))
            advance(&scanner);
        if (!*scanner.at || *scanner.at == '#')
            break;
        struct word *word = VEC_ADD(&words->list);
        word->column = scanner.column;
        text_truncate(&text, 0);
        done = scan_word(&scanner, &text, word, error);
        word->text = arena_string(&words->arena, text_string(&text));
        words->end_column = scanner.column;
    }
    text_free(&text);
    return done;
}

void words_free(struct words *words)
{
    VEC_FREE(&words->list);
    arena_free(&words->arena);
}

void words_add(struct text *line, const char *word)
{
    text_separate(line, " ");
    if (*word && *word != '#' && !strpbrk(word, " \"")) {
        text_add(line, word);
        return;
    }
    text_add_char(line, '"');
    for (; *word; word++)
        text_add_chars(line, *word == '"' ? "\"\"" : word, *word == '"' ? 2 : 1);
    text_add_char(line, '"');
}

void words_split_commas(const char *items, struct arena *arena, string_list *list)
{
    do {
        items += strspn(items, " ");
        size_t span = strcspn(items, ",");
        size_t length = span;
        while (length && items[length - 1] == ' ')
            length--;
        *VEC_ADD(list) = arena_chars(arena, items, length);
        items += span;
    } while (*items++);
}
