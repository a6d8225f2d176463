/* Chance for the table's own use. */
#include "ui/overlays/overlays.h"

#include "ui/overlays/picker.h"

struct request helpers_open(const struct context *context)
{
    struct picker *picker = picker_new(context, NULL, 0, "Coin and dice");
    picker_offer(picker, 'c', "Flip a coin", "flip");
    picker_offer(picker, '6', "Throw a d6", "throw 1d6");
    picker_offer(picker, '2', "Throw a d20", "throw 1d20");
    picker_offer(picker, 'd', "Throw any dice", "throw DICE");
    picker_offer(picker, 'o', "Pick one of several at random", "random 1 of M");
    picker_offer(picker, 's', "Pick some of several at random", "random N of M");
    return picker_open(picker);
}
