/* Plays the lines that game/codec/fields.h describes. A line that does not fit changes nothing. */
#include "game/codec/fields.h"
#include "game/codec/shape.h"
#include "game/codec/token.h"

/* Where a path leads: a field of some struct and, if it is a list, a place in it from 0. */
struct target {
    void *owner;
    const struct field *field;
    int index;
};

/* Names are in lower case, and the line ends in a newline, so no comparison runs past it. */
static inline bool take_name(struct cursor *line, const char *name)
{
    const char *at = line->at;
    while (*name && *name == *at) {
        name++;
        at++;
    }
    if (*name || *at >= '_')
        return false;
    line->at = at;
    return true;
}

/* The search begins at the likely place, and goes round. */
static inline const struct field *take_field(struct cursor *line, const struct shape *shape,
                                             const struct field *likely)
{
    for (const struct field *field = likely; field < shape->fields + shape->field_count; field++)
        if (take_name(line, field->name))
            return field;
    for (const struct field *field = shape->fields; field < likely; field++)
        if (take_name(line, field->name))
            return field;
    return NULL;
}

static bool take_path(struct cursor *line, struct state *state, struct target *target)
{
    const struct shape *shape = &state_shape;
    target->owner = state;
    while ((target->field = take_field(line, shape, shape->fields))) {
        if (target->field->type != FIELD_LIST)
            return true;
        int place;
        if (!token_char(line, '.') || !token_digits(line, &place) || place < 1)
            return false;
        target->index = place - 1;
        if (!token_char(line, '.'))
            return true;
        struct any_vec list = field_list(target->field, target->owner);
        if (place > list.count)
            return false;
        target->owner = field_item(target->field, list, target->index);
        shape = target->field->item;
    }
    return false;
}

struct scalar {
    int number;
    struct quoted text;
};

static inline bool take_value(struct cursor *line, const struct field *field, struct scalar *value)
{
    if (field->type == FIELD_TEXT)
        return token_string(line, &value->text);
    return field->type != FIELD_LIST && token_number(line, &value->number);
}

static bool holds(const struct field *field, const void *owner, const struct scalar *value)
{
    if (field->type == FIELD_TEXT)
        return quoted_equals(value->text, field_text(field, owner));
    return field_number(field, owner) == value->number;
}

static void store(const struct field *field, void *owner, const struct scalar *value,
                  struct pool *pool)
{
    if (field->type == FIELD_TEXT)
        field_set_text(field, owner, quoted_to_pool(value->text, pool));
    else
        field_set_number(field, owner, value->number);
}

static bool change_field(struct cursor *line, struct target target, bool forwards,
                         struct pool *pool)
{
    struct scalar values[2] = {0};
    if (!take_value(line, target.field, &values[0]) ||
        !take_value(line, target.field, &values[1]) || line->at != line->end ||
        !holds(target.field, target.owner, &values[!forwards]))
        return false;
    store(target.field, target.owner, &values[forwards], pool);
    return true;
}

/* Fills a zeroed item from the rest of the line, which may name its fields in any order. */
static bool take_item(struct cursor *line, const struct shape *shape, void *item, struct pool *pool)
{
    for (const struct field *field = shape->fields; token_char(line, ' '); field++) {
        field = take_field(line, shape, field);
        struct scalar value = {0};
        if (!field || !take_value(line, field, &value))
            return false;
        store(field, item, &value, pool);
    }
    return line->at == line->end;
}

static bool insert_item(struct cursor *line, struct target target, struct pool *pool)
{
    const struct field *field = target.field;
    struct any_vec list = field_list(field, target.owner);
    if (target.index > list.count)
        return false;
    size_t size = field->item->size;
    list.at = vec_extend(list.at, &list.count, &list.capacity, size);
    vec_open_gap(list.at, list.count, target.index, size);
    bool fits = take_item(line, field->item, field_item(field, list, target.index), pool);
    if (!fits)
        vec_close_gap(list.at, &list.count, target.index, size);
    field_set_list(field, target.owner, list);
    return fits;
}

/* Whether the rest of the line tells the whole truth: take_item would make this very item. */
static bool describes(struct cursor *line, const struct shape *shape, const void *item)
{
    uint64_t named = 0; /* a bit for each field */
    uint64_t wrong = 0;
    for (const struct field *field = shape->fields; token_char(line, ' '); field++) {
        field = take_field(line, shape, field);
        struct scalar value = {0};
        if (!field || !take_value(line, field, &value))
            return false;
        uint64_t bit = UINT64_C(1) << (field - shape->fields);
        named |= bit;
        wrong = holds(field, item, &value) ? wrong & ~bit : wrong | bit;
    }
    for (int i = 0; i < shape->field_count; i++)
        if (!(named >> i & 1) && !field_is_default(&shape->fields[i], item))
            return false;
    return !wrong && line->at == line->end;
}

static bool remove_item(struct cursor *line, struct target target)
{
    const struct field *field = target.field;
    struct any_vec list = field_list(field, target.owner);
    if (target.index >= list.count)
        return false;
    void *item = field_item(field, list, target.index);
    if (!describes(line, field->item, item))
        return false;
    shape_free(field->item, item);
    vec_close_gap(list.at, &list.count, target.index, field->item->size);
    field_set_list(field, target.owner, list);
    return true;
}

/* The line's newline stands just past its end, and may be read. */
static bool play_line(struct cursor line, struct state *state, bool forwards, struct pool *pool)
{
    char sign = *line.at;
    struct target target = {0};
    if (!token_char(&line, sign) || !token_char(&line, ' ') || !take_path(&line, state, &target))
        return false;
    if (target.field->type != FIELD_LIST)
        return sign == '=' && change_field(&line, target, forwards, pool);
    if (sign == (forwards ? '+' : '-'))
        return insert_item(&line, target, pool);
    return sign == (forwards ? '-' : '+') && remove_item(&line, target);
}

/* Both take whole lines, and return the point that they got to. */
static const char *play_forwards(struct state *state, struct pool *pool, const char *at,
                                 const char *end)
{
    while (at < end) {
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        if (!play_line((struct cursor){at, newline}, state, true, pool))
            break;
        at = newline + 1;
    }
    return at;
}

static const char *play_backwards(struct state *state, struct pool *pool, const char *start,
                                  const char *at)
{
    while (at > start) {
        const char *line = at - 1;
        while (line > start && line[-1] != '\n')
            line--;
        if (!play_line((struct cursor){line, at - 1}, state, false, pool))
            break;
        at = line;
    }
    return at;
}

bool state_apply(struct state *state, struct pool *pool, const char *changes, size_t length)
{
    if (!length || changes[length - 1] != '\n')
        return !length;
    const char *reached = play_forwards(state, pool, changes, changes + length);
    if (reached != changes + length)
        play_backwards(state, pool, changes, reached);
    return reached == changes + length;
}

bool state_revert(struct state *state, struct pool *pool, const char *changes, size_t length)
{
    if (!length || changes[length - 1] != '\n')
        return !length;
    const char *reached = play_backwards(state, pool, changes, changes + length);
    if (reached != changes)
        play_forwards(state, pool, reached, changes + length);
    return reached == changes;
}
