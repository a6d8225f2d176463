/* What a real planar die shows. */
#include "ui/overlays/overlays.h"

#include "ui/overlays/picker.h"

static bool take_number(struct app *app, struct picker *picker, uint32_t key)
{
    (void)picker;
    if (key < '1' || key > '6')
        return false;
    app_finish(app, "planar %d", key_digit(key));
    return true;
}

static void describe(struct app *app, struct picker *picker, struct line *prompt,
                     struct line *hints)
{
    (void)picker;
    line_say(prompt, ROLE_PROMPT, "What does the planar die show? It costs {%d}",
             app_state(app)->die_cost);
    line_key(hints, "b c w", "the face");
    line_key(hints, "1-6", "an ordinary die");
}

void faces_open(struct app *app)
{
    static const struct picker_kind kind = {.key = take_number, .describe = describe};
    struct picker *picker = picker_open(app, &kind, 0);
    picker_set_title(picker, "A real planar die");
    picker_offer(picker, 'b', "Blank", "planar blank");
    picker_offer(picker, 'c', "Chaos", "planar chaos");
    picker_offer(picker, 'w', "Planeswalk", "planar walk");
}
