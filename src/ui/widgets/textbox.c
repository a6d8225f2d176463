#include "ui/widgets/textbox.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

static size_t before(const struct textbox *textbox, size_t at)
{
    return at ? utf8_prefix_bytes(textbox->text, at - 1) : 0;
}

static size_t after(const struct textbox *textbox, size_t at)
{
    const char *cursor = textbox->text + at;
    if (*cursor)
        utf8_next(&cursor);
    return (size_t)(cursor - textbox->text);
}

static size_t word_start(const struct textbox *textbox)
{
    size_t at = textbox->cursor;
    while (at && textbox->text[at - 1] == ' ')
        at--;
    while (at && textbox->text[at - 1] != ' ')
        at--;
    return at;
}

static void erase(struct textbox *textbox, size_t from, size_t to)
{
    memmove(textbox->text + from, textbox->text + to, strlen(textbox->text + to) + 1);
    textbox->cursor = from;
}

static void insert(struct textbox *textbox, uint32_t character)
{
    struct text bytes = {0};
    utf8_add(&bytes, character);
    if (strlen(textbox->text) + bytes.length < TEXTBOX_SIZE) {
        char *at = textbox->text + textbox->cursor;
        memmove(at + bytes.length, at, strlen(at) + 1);
        memcpy(at, bytes.chars, bytes.length);
        textbox->cursor += bytes.length;
    }
    text_free(&bytes);
}

/* Each run of line breaks and other control characters within the text becomes one space. */
static void insert_text(struct textbox *textbox, const char *text)
{
    bool started = false;
    bool gap = false;
    for (uint32_t character; (character = utf8_next(&text));) {
        if (utf8_is_control(character)) {
            gap = started;
            continue;
        }
        if (gap)
            insert(textbox, ' ');
        insert(textbox, character);
        started = true;
        gap = false;
    }
}

void textbox_set(struct textbox *textbox, const char *text)
{
    struct textbox fresh = {0};
    insert_text(&fresh, text);
    *textbox = fresh;
}

static bool handle_key(struct textbox *textbox, uint32_t key)
{
    if (key == KEY_NAMED_LEFT)
        textbox->cursor = before(textbox, textbox->cursor);
    else if (key == KEY_NAMED_RIGHT)
        textbox->cursor = after(textbox, textbox->cursor);
    else if (key == KEY_NAMED_HOME || key == CONTROL_KEY('a'))
        textbox->cursor = 0;
    else if (key == KEY_NAMED_END || key == CONTROL_KEY('e'))
        textbox->cursor = strlen(textbox->text);
    else if (key == KEY_NAMED_BACKSPACE)
        erase(textbox, before(textbox, textbox->cursor), textbox->cursor);
    else if (key == KEY_NAMED_DELETE)
        erase(textbox, textbox->cursor, after(textbox, textbox->cursor));
    else if (key == CONTROL_KEY('w'))
        erase(textbox, word_start(textbox), textbox->cursor);
    else if (key == CONTROL_KEY('u'))
        erase(textbox, 0, textbox->cursor);
    else if (key < KEY_NAMED_ENTER && !utf8_is_control(key))
        insert(textbox, key);
    else
        return false;
    return true;
}

bool textbox_handle(struct textbox *textbox, const struct event *event)
{
    if (event->kind == EVENT_PASTE) {
        insert_text(textbox, event->text);
        return true;
    }
    return event->kind == EVENT_KEY && handle_key(textbox, event->key);
}

void textbox_draw(struct canvas *canvas, int x, int y, int width, const struct textbox *textbox)
{
    size_t next = after(textbox, textbox->cursor);
    char *head = mem_copy_chars(textbox->text, textbox->cursor);
    char *under = mem_copy_chars(textbox->text + textbox->cursor, next - textbox->cursor);
    const char *shown = head;
    while (*shown && canvas_measure(canvas, shown) > width - 2)
        utf8_next(&shown);

    int used = canvas_put(canvas, x, y, width, ROLE_STRONG, shown);
    used += canvas_put(canvas, x + used, y, width - used, ROLE_SELECTED, *under ? under : " ");
    canvas_put(canvas, x + used, y, width - used, ROLE_STRONG, textbox->text + next);
    free(head);
    free(under);
}
