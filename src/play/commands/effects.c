/* Commands for what stands in the command zone. */
#include "base/name.h"
#include "play/commands/call.h"
#include "rules/engine/frame.h"
#include "rules/rolls/roll.h"
#include "rules/script/options.h"
#include "rules/table/effect.h"

enum { MOST_USES = 100, MOST_TURNS = 1000 };

/* By @id, or by name; of several with one name, the active player's or else the oldest. */
static struct effect *read_effect(struct call *call, const char *name)
{
    long long id = 0;
    if (!name)
        return NULL;
    bool by_id = *name == '@' && string_to_number(name + 1, &id);
    struct nearest nearest = {.typed = name};
    struct effect *found = NULL;
    VEC_EACH (struct effect, effect, &call->state->effects) {
        if (effect->kind == EFFECT_REMINDER)
            continue;
        nearest_consider(&nearest, effect->name);
        if ((by_id ? effect->id == id : name_equal(effect->name, name)) &&
            (!found || (effect->owner == call->state->active && found->owner != effect->owner)))
            found = effect;
    }
    if (!found)
        call_refuse(call, "nothing called \"%s\" is in force; %s", name,
                    nearest_hint(&nearest, "name an effect, world or face-up card").text);
    return found;
}

static struct effect *read_effect_word(struct call *call)
{
    return read_effect(call, call_word(call, "an effect"));
}

static bool read_action(struct call *call, const struct node *uses, int *action)
{
    static const char *const stops[] = {"times", "by", NULL};
    if (call_next_is_number(call))
        return call_number(call, 1, node_length(uses), action);
    bool is_named =
        call_has_more(call) && name_index(call->words.list.at[call->next].text, stops) < 0;
    const char *name = is_named ? call_text(call, "the action", stops) : "";
    struct text legal = {0};
    *action = !is_named && node_length(uses) == 1;
    for (int place = 1; place <= node_length(uses); place++) {
        if (name_equal(options_name(uses, place), name))
            *action = place;
        text_add_format(&legal, "%s%d (%s)", place > 1 ? " or " : "", place,
                        options_name(uses, place));
    }
    if (!*action)
        call_refuse(call, "which use is meant is not clear; add %s", text_string(&legal));
    text_free(&legal);
    return *action != 0;
}

static bool use(struct call *call)
{
    const struct effect *effect = read_effect_word(call);
    if (!effect || !call_game_goes_on(call))
        return false;
    const struct node *uses = effect_member(call->rules->content, effect, "uses");
    if (!node_length(uses))
        return call_refuse(call, "%s has nothing to use; annotate or end it instead", effect->name);
    int action;
    int times = 1;
    int user = effect_you(call->state, effect);
    if (!read_action(call, uses, &action))
        return false;
    for (bool is_times; (is_times = call_accept(call, "times")) || call_accept(call, "by");)
        if (is_times ? !call_number(call, 1, MOST_USES, &times) : !call_living_player(call, &user))
            return false;
    effect_queue_use(call->rules, effect->id, action, user, times);
    return call_done(call);
}

static bool end(struct call *call)
{
    const struct effect *effect = read_effect(call, call_text(call, "an effect", NULL));
    if (!effect)
        return false;
    bool is_world = effect->kind == EFFECT_WORLD;
    effect_expire(call->rules, effect->id);
    if (is_world)
        effect_refill_world(call->rules);
    return true;
}

static bool write_note(struct call *call, const struct effect *effect, int player)
{
    const char *text = NULL;
    if (call_has_more(call) && !(text = call_text(call, "the note", NULL)))
        return false;
    effect_note(call->rules, effect->id, player, text);
    rules_log(call->rules, LOG_EFFECT, player, "%s%s%s: %s", effect->name, player ? ", " : "",
              player ? state_name(call->state, player) : "", text ? text : "the note is removed");
    return true;
}

static bool annotate(struct call *call)
{
    const struct effect *effect = read_effect_word(call);
    return effect && write_note(call, effect, 0);
}

static bool mark(struct call *call)
{
    const struct effect *effect = read_effect_word(call);
    int player;
    return effect && call_player(call, &player) && write_note(call, effect, player);
}

static bool tally(struct call *call)
{
    const struct effect *effect = read_effect_word(call);
    const char *name = effect ? call_counter(call) : NULL;
    int change = 1;
    int player = 0;
    if (!name ||
        (call_next_is_number(call) && !call_number(call, -AMOUNT_LIMIT, AMOUNT_LIMIT, &change)) ||
        (call_accept(call, "for") && !call_player(call, &player)))
        return false;
    const struct value *old = value_find(call->state, effect->id, name, player);
    int before = old ? old->number : 0;
    effect_count(call->rules, effect->id, old ? old->name : name, player,
                 (long long)before + change);
    rules_log(call->rules, LOG_COUNTER, player, "%s, %s%s%s: %d → %d", effect->name,
              player ? state_name(call->state, player) : "", player ? "'s " : "", name, before,
              value_find(call->state, effect->id, name, player)->number);
    return call_done(call);
}

static bool read_duration(struct call *call, struct effect *note)
{
    static const char *const words[] = {
        [UNTIL_GAME] = "game",   [UNTIL_END_OF_TURN] = "turn",      [UNTIL_NEXT_TURN] = "next-turn",
        [UNTIL_TURNS] = "turns", [UNTIL_PLANESWALK] = "planeswalk", NULL};
    note->until = UNTIL_TURNS;
    if (call_next_is_number(call))
        return call_number(call, 1, MOST_TURNS, &note->turns);
    const char *word = call_word(call, "a duration");
    if (!word)
        return false;
    note->until = name_index(word, words);
    return (note->until >= 0 && note->until != UNTIL_TURNS) ||
           call_refuse(call,
                       "\"%s\" is no duration; use turn, next-turn, planeswalk, game or a number "
                       "of turns, or put the note in quotes",
                       word);
}

static bool note(struct call *call)
{
    static const char *const stops[] = {"for", "until", NULL};
    struct effect note = {.name = call_text(call, "the note", stops)};
    if (!note.name)
        return false;
    for (bool is_owner; (is_owner = call_accept(call, "for")) || call_accept(call, "until");)
        if (is_owner ? !call_living_player(call, &note.owner) : !read_duration(call, &note))
            return false;
    if (!note.owner && note.until == UNTIL_NEXT_TURN)
        note.owner = call->state->active;
    note.ends_with_owner = note.until == UNTIL_TURNS;
    effect_begin(call->rules, note);
    rules_log(call->rules, LOG_EFFECT, note.owner, "noted: %s", note.name);
    return call_done(call);
}

static const struct entry *world_row(const struct chart *chart, const char *name, int *number)
{
    struct error ignored;
    if (chart && dice_read_total(&chart->dice, name, number, &ignored))
        return chart_row(chart, *number);
    for (int i = 0; chart && i < chart->rows.count; i++) {
        *number = chart->rows.at[i]->number;
        if (name_equal(chart->rows.at[i]->name, name))
            return chart->rows.at[i];
    }
    return NULL;
}

static bool world(struct call *call)
{
    const struct chart *chart = content_chart(call->rules->content, CHART_OF_WORLDS);
    bool is_number = call_next_is_number(call);
    const char *name = call_text(call, "a world", NULL);
    struct frame roll = {.player = call->state->active, .label = "placed by hand"};
    if (!name || !call_game_goes_on(call))
        return false;
    const struct entry *row = world_row(chart, name, &roll.number);
    if (row) {
        roll_begin(call->rules, row, roll, false);
        return true;
    }
    if (is_number)
        return call_refuse(call, "no world has the number %s; give a row's number or a name", name);
    effect_clear_worlds(call->rules, 0);
    effect_begin(call->rules, (struct effect){.kind = EFFECT_WORLD, .name = name});
    rules_log(call->rules, LOG_EFFECT, 0, "%s is the world", name);
    return true;
}

#define GROUP "Effects"

const struct command effect_commands[] = {
    {"use", "EFFECT [ACTION] [times N] [by P]", GROUP, "Set off what the program cannot see", NULL,
     use},
    {"end", "EFFECT", GROUP, "End an effect or destroy a world", NULL, end},
    {"note", "TEXT [for P] [until turn|next-turn|planeswalk|game|N]", GROUP,
     "Add a note to the command zone", NULL, note},
    {"annotate", "EFFECT [TEXT]", GROUP, "Write on an effect", NULL, annotate},
    {"mark", "EFFECT P [TEXT]", GROUP, "Note one player's choice on an effect", NULL, mark},
    {"tally", "EFFECT NAME [N] [for P]", GROUP, "Change a count on an effect, by 1 unless told",
     NULL, tally},
    {"world", "N|NAME", GROUP, "Replace the worlds with a row or a real World card", "chaos",
     world},
    {0},
};
