/* Copying, freeing and comparing whatever the table describes. */
#include "game/codec/fields.h"

#include "game/codec/shape.h"

static bool has_lists(const struct shape *shape)
{
    SHAPE_EACH (field, shape)
        if (field->type == FIELD_LIST)
            return true;
    return false;
}

/* Gives a struct that was copied byte for byte lists of its own. */
static void unshare(const struct shape *shape, void *owner)
{
    SHAPE_EACH (field, shape) {
        if (field->type != FIELD_LIST)
            continue;
        struct any_vec shared = field_list(field, owner);
        struct any_vec own = {NULL, shared.count, shared.count};
        if (own.count) {
            own.at = mem_resize(NULL, (size_t)own.count, field->item->size);
            memcpy(own.at, shared.at, (size_t)own.count * field->item->size);
        }
        if (has_lists(field->item))
            for (int i = 0; i < own.count; i++)
                unshare(field->item, field_item(field, own, i));
        field_set_list(field, owner, own);
    }
}

void state_copy(struct state *to, const struct state *from)
{
    *to = *from;
    unshare(&state_shape, to);
}

void shape_free(const struct shape *shape, void *owner)
{
    SHAPE_EACH (field, shape) {
        if (field->type != FIELD_LIST)
            continue;
        struct any_vec list = field_list(field, owner);
        if (has_lists(field->item))
            for (int i = 0; i < list.count; i++)
                shape_free(field->item, field_item(field, list, i));
        free(list.at);
    }
    memset(owner, 0, shape->size);
}

void state_free(struct state *state)
{
    shape_free(&state_shape, state);
}

bool field_equal(const struct field *field, const void *a, const void *b)
{
    if (field->type == FIELD_TEXT)
        return string_equal(field_text(field, a), field_text(field, b));
    if (field->type != FIELD_LIST)
        return field_number(field, a) == field_number(field, b);
    struct any_vec of_a = field_list(field, a);
    struct any_vec of_b = field_list(field, b);
    if (of_a.count != of_b.count)
        return false;
    for (int i = 0; i < of_a.count; i++)
        if (!shape_equal(field->item, field_item(field, of_a, i), field_item(field, of_b, i)))
            return false;
    return true;
}

bool shape_equal(const struct shape *shape, const void *a, const void *b)
{
    if (memcmp(a, b, shape->size) == 0)
        return true;
    SHAPE_EACH (field, shape)
        if (!field_equal(field, a, b))
            return false;
    return true;
}

bool state_equal(const struct state *a, const struct state *b)
{
    return shape_equal(&state_shape, a, b);
}
