#include "rules/table/counter.h"

#include "base/text.h"

const struct counter_kind counter_kinds[] = {
    {COUNTER_POISON, "Poison", "Psn", 'p'},
    {COUNTER_FORK, "RollFork", "Fork", 'f'},
    {COUNTER_COUNTER, "CounterRoll", "CRoll", 'x'},
    {COUNTER_TUNE, "Chaos Tune", "Tune", 't'},
    {COUNTER_SHIELD, "Shield", "Shld", 's'},
    {COUNTER_GRAHAME, "Grahame", "Grah", 'g'},
    {"energy", "Energy", "En", 'e'},
    {"experience", "Experience", "Exp", 'c'},
    {"rad", "Rad", "Rad", 'r'},
    {0},
};

const char *counter_label(const char *name)
{
    for (const struct counter_kind *kind = counter_kinds; kind->name; kind++)
        if (string_equal(kind->name, name))
            return kind->label;
    return name;
}
