/* One frame: the table, whatever stands over it, and the footer. */
#include "ui/app.h"

#include "ui/footer/awaited.h"
#include "ui/footer/question.h"
#include "ui/overlays/overlay.h"

static void describe(const struct app *app, struct canvas *canvas, struct footer *footer)
{
    const struct context *context = &app->context;
    if (app->overlays.count) {
        const struct overlay *top = &app->overlays.at[app->overlays.count - 1];
        footer->owner = FOOTER_OVERLAY;
        top->kind->describe(top->self, &footer->prompt, &footer->hints);
        if (!footer->prompt.phrases.count && context->session)
            awaited_say(context, &footer->prompt);
        return;
    }
    footer->owner = app->keypad.stage == KEYPAD_IDLE ? FOOTER_GAME : FOOTER_ENTRY;
    if (!keypad_describe(&app->keypad, context, &footer->prompt, &footer->hints)) {
        awaited_prompt(context, &app->keypad, canvas, &footer->prompt);
        awaited_hints(context, &app->keypad, app->dashboard.zoomed, &footer->hints);
    }
}

/* The panes make room for the footer and a question, but hold still behind a box. */
static void draw_table(struct app *app, struct canvas *canvas, struct rect area, bool behind_box)
{
    if (behind_box)
        area = footer_leaves(canvas);
    if (!app->overlays.count)
        area = question_draw(&app->context, &app->dashboard, app->keypad.answer.text, canvas, area);
    app->dashboard.lent_rows = footer_leaves(canvas).height - area.height;
    app->dashboard.selected_players = app->keypad.players;
    app->dashboard.nudge = app->keypad.nudge;
    dashboard_draw(canvas, area, app->context.session, &app->dashboard);
}

/* Half of a large digit looks like another digit, so the totals shrink to stay clear of a box. */
static void draw_box(struct app *app, const struct overlay *box, struct canvas *canvas,
                     struct rect area, bool over_table)
{
    int top = area.y + area.height - box->kind->draw(box->self, canvas, area);
    if (over_table && dashboard_lift_totals(canvas, top, app->context.session, &app->dashboard))
        box->kind->draw(box->self, canvas, area);
}

/* Of the overlays that are boxes, only the top one shows. */
void app_draw(struct app *app, struct canvas *canvas)
{
    struct footer footer = {0};
    describe(app, canvas, &footer);
    footer_compose(&app->context, &app->message, canvas, &footer);

    const struct overlay *base = NULL;
    const struct overlay *top = NULL;
    VEC_EACH (const struct overlay, overlay, &app->overlays) {
        top = overlay;
        base = overlay->kind->opaque ? overlay : base;
    }
    if (base)
        base->kind->draw(base->self, canvas, footer.above);
    else
        draw_table(app, canvas, footer.above, top && top->kind->draw);
    if (top != base && top->kind->draw)
        draw_box(app, top, canvas, footer.above, !base);
    footer_draw(canvas, &footer, context_state(&app->context));
    footer_free(&footer);
}
