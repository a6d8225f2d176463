#include "ui/panes/panes.h"

static bool is_explained(const struct view *view, int index, int explained)
{
    return index < explained && *view->dues.at[index].text;
}

/* Whether it and the next are named in one list. */
static bool leads_on(const struct view *view, int index, int explained)
{
    const struct due_view *due = &view->dues.at[index];
    return index + 1 < view->dues.count && string_equal(due->timing, due[1].timing) &&
           !is_explained(view, index, explained) && !is_explained(view, index + 1, explained);
}

void dues_write(struct flow *flow, int margin, int explained, int most_lines)
{
    struct scene *scene = flow->scene;
    const struct view *view = scene->view;
    for (int i = 0; i < view->dues.count; i++) {
        const struct due_view *due = &view->dues.at[i];
        bool follows = i && leads_on(view, i - 1, explained);
        if (follows) {
            flow_add(flow, ROLE_TEXT, " ");
        } else if (i > explained) {
            flow_separate(flow, DOT, canvas_measure(scene->canvas, due->timing) + 1);
        } else {
            flow_paragraph(flow, margin, most_lines);
            flow_add_label(flow, ROLE_WARNING, i ? "" : "Due");
        }
        if (*due->timing && !follows)
            flow_add(flow, ROLE_WARNING, arena_format(&scene->arena, "%s: ", due->timing));
        flow_add(flow, ROLE_STRONG,
                 leads_on(view, i, explained) ? arena_format(&scene->arena, "%s,", due->name)
                                              : due->name);
        if (is_explained(view, i, explained)) {
            flow_add(flow, ROLE_TEXT, "  ");
            flow_add_names(flow, ROLE_TEXT, due->text);
        }
    }
}
