#include "ui/panes/panes.h"
#include "ui/panes/poster.h"

static const char *const kind_titles[SPOT_KIND_COUNT] = {
    [SPOT_NONE] = "Chaos Phase",   [SPOT_ROLL] = "Chaos Phase",   [SPOT_ARRIVAL] = "Planeswalk",
    [SPOT_CHAOS] = "Chaos ensues", [SPOT_CARD] = "Card revealed",
};

static enum role spot_role(const struct scene *scene, const struct spot_view *spot)
{
    if (spot->kind == SPOT_ROLL)
        return chart_role(scene->content, spot->chart ? spot->chart->name : NULL);
    return spot->kind == SPOT_CARD ? ROLE_ENCHANTMENT : ROLE_PLANE;
}

static const char *describe_chart(struct scene *scene, const struct chart *chart)
{
    return chart ? arena_format(&scene->arena, "%s %s", chart->title, chart->dice_text) : "";
}

static struct poster spot_poster(struct scene *scene, const struct spot_view *spot)
{
    const char *number = spot->chart ? arena_format(&scene->arena, "%d", spot->number) : "";

    return (struct poster){
        .role = spot_role(scene, spot),
        .number = number,
        .headline = spot->kind == SPOT_CHAOS ? "Chaos!" : spot->name,
        .name = spot->name,
        .source = describe_chart(scene, spot->chart),
        .player = spot->player ? state_name(scene->state, spot->player) : "",
        .caption = spot->caption,
        .text = spot->text,
        .chaos = "",
        .help = spot->help,
        .text_comes_first = spot->kind == SPOT_CHAOS || scene->dashboard->zoomed,
    };
}

/* With nothing to read aloud: whose turn it is, and what is awaited or last happened. */
static struct poster turn_poster(struct scene *scene)
{
    const struct state *state = scene->state;
    int count = history_line_count(scene->history);
    const struct log_line *last = count ? history_line(scene->history, count - 1) : NULL;
    const char *text = scene->prompt->kind != PROMPT_NONE ? scene->prompt->text : NULL;
    if (scene->prompt->kind == PROMPT_QUESTION && scene->prompt->player)
        text =
            arena_format(&scene->arena, "%s: %s", state_name(state, scene->prompt->player), text);
    if (!text && last && last->kind != LOG_TURN && !history_is_struck(scene->history, last))
        text = last->text;
    const char *name =
        arena_format(&scene->arena, state->phase == PHASE_SETUP ? "%s starts" : "%s's turn",
                     state_name(state, state->active));
    return (struct poster){
        player_role(state, state->active), "", name, name, "", "", "", text ? text : "", "", ""};
}

static struct posters gather(struct scene *scene)
{
    const struct view *view = scene->view;
    struct posters posters = {.count = max_int(view->spots.count, 1)};
    posters.at = arena_alloc(&scene->arena, (size_t)posters.count * sizeof *posters.at);
    if (!view->spots.count)
        posters.at[0] = turn_poster(scene);
    for (int i = 0; i < view->spots.count; i++)
        posters.at[i] = spot_poster(scene, &view->spots.at[i]);
    return posters;
}

bool roll_is_shown(const struct state *state, const struct view *view)
{
    (void)state;
    return view->spots.count || view->has_planar_die || view->has_chaos_phase;
}

struct frame_labels roll_labels(struct scene *scene)
{
    const struct spot_view *spot = scene->view->spots.count ? scene->view->spots.at : NULL;
    struct frame_labels labels = {kind_titles[spot ? spot->kind : SPOT_NONE]};
    if ((!spot || spot->kind == SPOT_ROLL) && !scene->view->has_chaos_phase)
        labels.title = "Roll";
    if (spot && scene->has_fresh_spot) {
        labels.alert = spot->kind == SPOT_ROLL ? "NEW ROLL" : "READ ALOUD";
        labels.alert_role = spot_role(scene, spot);
    }
    if (scene->prompt->kind == PROMPT_RESPONSE)
        labels.foot = "waiting for responses";
    if (scene->prompt->kind == PROMPT_ROLL && spot)
        labels.foot = arena_format(&scene->arena, "%s rolls next",
                                   state_name(scene->state, scene->prompt->player));
    return labels;
}

int roll_height(struct scene *scene, int width, bool with_others)
{
    struct posters posters = gather(scene);
    int all = posters_least_height(scene, width, posters);
    if (with_others || posters.count == 1)
        return all;
    return min_int(all, posters_least_height(scene, width, (struct posters){posters.at, 1}) + 1);
}

int roll_wished_height(struct scene *scene, int width)
{
    const struct view *view = scene->view;
    if (view->spots.count != 1 || view->spots.at->kind != SPOT_CHAOS)
        return 0;
    return poster_large_height(scene, width, gather(scene).at);
}

bool roll_draw(struct scene *scene, struct rect area)
{
    return posters_draw(scene, area, gather(scene));
}

void roll_write(struct flow *flow)
{
    posters_write(flow, gather(flow->scene));
}
