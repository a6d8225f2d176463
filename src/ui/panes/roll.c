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
    const char *headline =
        spot->chart ? arena_format(&scene->arena, "%s %s", number, spot->name) : spot->name;
    return (struct poster){
        .role = spot_role(scene, spot),
        .number = number,
        .headline = spot->kind == SPOT_CHAOS ? "Chaos!" : headline,
        .name = spot->name,
        .source = describe_chart(scene, spot->chart),
        .player = spot->player ? state_name(scene->state, spot->player) : "",
        .caption = spot->caption,
        .text = spot->text,
        .chaos = "",
        .help = spot->help,
    };
}

static struct poster opening_poster(const struct scene *scene)
{
    const struct prompt *prompt = scene->prompt;
    return (struct poster){
        .role = chart_role(scene->content, CHART_OF_PHASE),
        .number = "",
        .headline = "Chaos",
        .name = "Nothing has been rolled yet",
        .source = "",
        .player = "",
        .caption = "",
        .text = prompt->kind == PROMPT_ROLL && prompt->text ? prompt->text : "",
        .chaos = "",
        .help = "",
    };
}

static struct posters gather(struct scene *scene)
{
    const struct view *view = scene->view;
    struct posters posters = {.count = max_int(view->spots.count, 1)};
    posters.at = arena_alloc(&scene->arena, (size_t)posters.count * sizeof *posters.at);
    posters.at[0] = opening_poster(scene);
    for (int i = 0; i < view->spots.count; i++)
        posters.at[i] = spot_poster(scene, &view->spots.at[i]);
    return posters;
}

bool roll_is_shown(const struct state *state, const struct view *view)
{
    return view->spots.count || state_has_variant(state, VARIANT_CHAOS);
}

struct frame_labels roll_labels(struct scene *scene)
{
    const struct spot_view *spot = scene->view->spots.count ? scene->view->spots.at : NULL;
    struct frame_labels labels = {kind_titles[spot ? spot->kind : SPOT_NONE]};
    if (spot && spot->kind == SPOT_ROLL && !state_has_variant(scene->state, VARIANT_CHAOS))
        labels.title = "Roll";
    if (spot && scene->has_fresh_spot) {
        labels.alert = spot->kind == SPOT_ROLL ? "NEW ROLL" : "NEW";
        labels.alert_role = spot_role(scene, spot);
    }
    if (scene->prompt->kind == PROMPT_RESPONSE)
        labels.foot = "waiting for responses";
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

bool roll_draw(struct scene *scene, struct rect area)
{
    return posters_draw(scene, area, gather(scene));
}

void roll_write(struct flow *flow)
{
    posters_write(flow, gather(flow->scene));
}
