#include "ui/context/action.h"

#include "base/name.h"
#include "play/command.h"

const struct action *action_find(const struct action *table, const char *name)
{
    for (; table->name; table++)
        if (name_equal(name, table->name))
            return table;
    return NULL;
}

bool action_applies(const struct action *action, const struct state *state)
{
    return !action->command || command_applies(command_find(action->command), state);
}
