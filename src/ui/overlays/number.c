/* A number typed on the prompt line, with the dashboard left in full view. */
#include "ui/overlays/overlays.h"

#include "ui/app.h"

struct number {
    struct text question;
    struct text command; /* up to the number */
    struct digits digits;
    const char *usual;         /* what no digits mean, or NULL */
    const struct chart *chart; /* if it is a roll on one */
    int player;                /* who does it, if that can be changed */
    bool player_changed;
};

static void enter(struct app *app, const struct number *number)
{
    const char *digits = *number->digits.text ? number->digits.text : number->usual;
    if (!digits)
        app_say(app, "Type the number first");
    else if (number->player_changed)
        app_finish(app, "%s %s by %d", number->command.chars, digits,
                   state_player(app_state(app), number->player)->seat);
    else
        app_finish(app, "%s %s", number->command.chars, digits);
}

static bool handle(struct app *app, void *self, const struct event *event)
{
    struct number *number = self;
    if (event->kind != EVENT_KEY)
        return false;
    if (event->key == KEY_NAMED_ENTER || event->key == ' ') {
        enter(app, number);
        number->digits = (struct digits){0};
    } else if (event->key == KEY_NAMED_TAB && number->player) {
        number->player = keypad_neighbour(app_state(app), number->player, 1);
        number->player_changed = true;
    } else {
        return digits_handle(&number->digits, event->key);
    }
    return true;
}

static void describe(struct app *app, void *self, struct line *prompt, struct line *hints)
{
    const struct number *number = self;
    line_say(prompt, ROLE_PROMPT, "%s %s_", number->question.chars, number->digits.text);
    int total;
    struct error ignored;
    if (number->chart &&
        dice_read_total(&number->chart->dice, number->digits.text, &total, &ignored) &&
        chart_row(number->chart, total))
        line_say(prompt, ROLE_STRONG, "%s", chart_row(number->chart, total)->name);
    if (number->player)
        line_say(prompt, ROLE_TEXT, "for %s", state_name(app_state(app), number->player));

    line_key(hints, "0-9", "the number");
    if (number->usual && !*number->digits.text)
        line_key(hints, "Enter", "just %s", number->usual);
    else
        line_key(hints, "Enter", "done");
    if (number->player)
        line_key(hints, "Tab", "another player");
    line_key(hints, "Esc", "cancel");
}

static void release(void *self)
{
    struct number *number = self;
    text_free(&number->question);
    text_free(&number->command);
}

static struct number *open_number(struct app *app)
{
    static const struct overlay_kind kind = {false, handle, NULL, describe, release};
    return app_open(app, &kind, sizeof(struct number));
}

void real_roll_open(struct app *app)
{
    const struct prompt *prompt = session_prompt(app->session);
    if (prompt->kind != PROMPT_ROLL) {
        app_say(app, "No roll on a chart is owed just now");
        return;
    }
    struct number *number = open_number(app);
    text_add_format(&number->question, "%s, and the dice show", prompt->text);
    text_add(&number->command, "roll");
    number->chart = prompt->chart;
}

void random_pick_open(struct app *app)
{
    const struct view *view = session_view(app->session);
    int count = view->spots.count ? view->spots.at[0].at_random : 0;
    if (!count) {
        form_open(app, "Pick some of several at random", "random N of M");
        return;
    }
    struct number *number = open_number(app);
    text_add_format(&number->question, "Pick %d at random, out of how many?", count);
    text_add_format(&number->command, "random %d of", count);
}

void use_open(struct app *app, const struct effect_view *effect, int use)
{
    struct number *number = open_number(app);
    text_add_format(&number->question, "%s · %s · how many times?", effect->name,
                    effect->uses[use]);
    text_add_format(&number->command, "use @%d %d times", effect->id, use + 1);
    number->usual = "1";
    bool owned = effect->kind == EFFECT_LASTING && effect->owner;
    number->player = owned ? effect->owner : app_state(app)->active;
}
