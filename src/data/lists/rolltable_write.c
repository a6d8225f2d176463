/* A settled draft as YAML, laid out like the shipped charts. */
#include "data/lists/rolltable_draft.h"

#include "base/utf8.h"
#include "data/yaml/quote.h"

enum { WIDTH = 100, ROW_KEY_INDENT = 4 };

/* A folded block needs no quotes, whatever it holds. */
static void add_folded(struct text *yaml, const char *words, const char *margin)
{
    for (size_t used = 0; *words;) {
        size_t length = strcspn(words, " ");
        if (!used || used + 1 + length > WIDTH) {
            text_add(yaml, used ? "\n" : "");
            text_add(yaml, margin);
            used = strlen(margin);
        }
        text_add_char(yaml, ' ');
        text_add_chars(yaml, words, length);
        used += 1 + length;
        words += length + (words[length] == ' ');
    }
    text_add_char(yaml, '\n');
}

static void add_member(struct text *yaml, int indent, const char *key, const char *value)
{
    if (!value)
        return;
    text_add_format(yaml, "%*s%s: ", indent, "", key);
    if (indent && strlen(value) + sizeof "    text: " > WIDTH) {
        text_add(yaml, ">-\n");
        add_folded(yaml, value, "     ");
        return;
    }
    yaml_add_scalar(yaml, value);
    text_add_char(yaml, '\n');
}

static void add_row(struct text *yaml, const struct draft_row *row)
{
    for (int i = 0; i < row->numbers.count; i++) {
        struct draft_span span = row->numbers.spans[i];
        text_add_format(yaml, i ? ", %d" : "  %d", span.first);
        if (span.last != span.first)
            text_add_format(yaml, "-%d", span.last);
    }
    text_add(yaml, ":\n");
    add_member(yaml, ROW_KEY_INDENT, "name", row->name);
    add_member(yaml, ROW_KEY_INDENT, "text", row->text);
    add_member(yaml, ROW_KEY_INDENT, "help", row->help);
}

void draft_write(const struct draft *draft, struct text *yaml)
{
    struct text words = {0};
    VEC_EACH (const struct draft_note, aside, &draft->asides) {
        text_truncate(&words, 0);
        utf8_add_clean(&words, aside->text + strspn(aside->text, "# "));
        if (aside->line != draft->title_line && words.length)
            add_folded(yaml, words.chars, "#");
    }
    text_add(yaml, "# A row can also deal damage, roll again and more: see tableside-charts(5).\n");
    text_truncate(&words, 0);
    rolltable_name(draft->request, &words);
    add_member(yaml, 0, "chart", text_string(&words));
    add_member(yaml, 0, "title", draft->title);
    add_member(yaml, 0, "dice", draft->dice_text);
    text_add(yaml, "rows:\n");
    VEC_EACH (const struct draft_row, row, &draft->rows)
        add_row(yaml, row);
    text_free(&words);
}
