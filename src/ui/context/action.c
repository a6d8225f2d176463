#include "ui/context/action.h"

#include "base/name.h"

const struct action *action_find(const struct action *table, const char *name)
{
    for (; table->name; table++)
        if (name_equal(name, table->name))
            return table;
    return NULL;
}
