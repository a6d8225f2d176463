/* What a real planar die shows. */
#include "ui/overlays/overlays.h"

#include "ui/overlays/picker.h"

static struct request take_number(struct picker *picker, uint32_t key)
{
    (void)picker;
    if (key < '1' || key > '6')
        return request_taken(false);
    return request_command("planar %d", key_digit(key));
}

static void describe(struct picker *picker, struct line *prompt, struct line *hints)
{
    line_say(prompt, ROLE_PROMPT, "What does the planar die show? It costs {%d}",
             context_state(picker->context)->die_cost);
    line_key(hints, "b c w", "the face");
    line_key(hints, "1-6", "an ordinary die");
}

struct request faces_open(const struct context *context)
{
    static const struct picker_kind kind = {.key = take_number, .describe = describe};
    struct picker *picker = picker_new(context, &kind, 0, "A real planar die");
    picker_offer(picker, 'b', "Blank", "planar blank");
    picker_offer(picker, 'c', "Chaos", "planar chaos");
    picker_offer(picker, 'w', "Planeswalk", "planar walk");
    return picker_open(picker);
}
