#include "ui/widgets/field.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

static size_t before(const struct field *field, size_t at)
{
    return at ? utf8_prefix_bytes(field->text, at - 1) : 0;
}

static size_t after(const struct field *field, size_t at)
{
    const char *cursor = field->text + at;
    if (*cursor)
        utf8_next(&cursor);
    return (size_t)(cursor - field->text);
}

static size_t word_start(const struct field *field)
{
    size_t at = field->cursor;
    while (at && field->text[at - 1] == ' ')
        at--;
    while (at && field->text[at - 1] != ' ')
        at--;
    return at;
}

static void erase(struct field *field, size_t from, size_t to)
{
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->cursor = from;
}

static void insert(struct field *field, uint32_t character)
{
    struct text bytes = {0};
    utf8_add(&bytes, character);
    if (strlen(field->text) + bytes.length < FIELD_SIZE) {
        char *at = field->text + field->cursor;
        memmove(at + bytes.length, at, strlen(at) + 1);
        memcpy(at, bytes.chars, bytes.length);
        field->cursor += bytes.length;
    }
    text_free(&bytes);
}

/* Each run of line breaks and other control characters within the text becomes one space. */
static void insert_text(struct field *field, const char *text)
{
    bool started = false;
    bool gap = false;
    for (uint32_t character; (character = utf8_next(&text));) {
        if (utf8_is_control(character)) {
            gap = started;
            continue;
        }
        if (gap)
            insert(field, ' ');
        insert(field, character);
        started = true;
        gap = false;
    }
}

void field_set(struct field *field, const char *text)
{
    struct field fresh = {0};
    insert_text(&fresh, text);
    *field = fresh;
}

static bool handle_key(struct field *field, uint32_t key)
{
    if (key == KEY_NAMED_LEFT)
        field->cursor = before(field, field->cursor);
    else if (key == KEY_NAMED_RIGHT)
        field->cursor = after(field, field->cursor);
    else if (key == KEY_NAMED_HOME || key == CONTROL_KEY('a'))
        field->cursor = 0;
    else if (key == KEY_NAMED_END || key == CONTROL_KEY('e'))
        field->cursor = strlen(field->text);
    else if (key == KEY_NAMED_BACKSPACE)
        erase(field, before(field, field->cursor), field->cursor);
    else if (key == KEY_NAMED_DELETE)
        erase(field, field->cursor, after(field, field->cursor));
    else if (key == CONTROL_KEY('w'))
        erase(field, word_start(field), field->cursor);
    else if (key == CONTROL_KEY('u'))
        erase(field, 0, field->cursor);
    else if (key < KEY_NAMED_ENTER && !utf8_is_control(key))
        insert(field, key);
    else
        return false;
    return true;
}

bool field_handle(struct field *field, const struct event *event)
{
    if (event->kind == EVENT_PASTE) {
        insert_text(field, event->text);
        return true;
    }
    return event->kind == EVENT_KEY && handle_key(field, event->key);
}

void field_draw(struct canvas *canvas, int x, int y, int width, const struct field *field)
{
    size_t next = after(field, field->cursor);
    char *head = mem_copy_chars(field->text, field->cursor);
    char *under = mem_copy_chars(field->text + field->cursor, next - field->cursor);
    const char *shown = head;
    while (*shown && canvas_measure(canvas, shown) > width - 2)
        utf8_next(&shown);

    int used = canvas_put(canvas, x, y, width, ROLE_STRONG, shown);
    used += canvas_put(canvas, x + used, y, width - used, ROLE_SELECTED, *under ? under : " ");
    canvas_put(canvas, x + used, y, width - used, ROLE_STRONG, field->text + next);
    free(head);
    free(under);
}
