/* The view: the room in words, its ways out and things, what is carried, and the map so far. */
#include "engine/caves/people/people.h"
#include "engine/caves/play/events.h"
#include "engine/caves/state/secrets.h"

static void add_paragraph(pt_scene *out, const char *text, pt_colour colour)
{
    if (text)
        pt_scene_add(out, (pt_scene_item){.label = text, .colour = colour});
}

static void add_hints(const cav_rules *rules, const cav_state *state, int move, pt_scene *out)
{
    if (cav_ending_of(state) != CAV_PLAYING || !cav_is_apparent(rules, state, &rules->moves[move]))
        return;
    add_paragraph(out, rules->moves[move].hint, PT_NO_COLOUR);
    add_paragraph(out, rules->moves[move].warning, PT_ORANGE);
}

static void view_room(const cav_rules *rules, const cav_state *state, pt_scene *out)
{
    const cav_room *room = &rules->rooms[cav_here(state)];
    bool lit = cav_is_lit(rules, state);
    pt_scene_panel(out, (pt_panel){.id = "room",
                                   .layout = PT_PROSE,
                                   .title = cav_room_name(rules, cav_here(state))->title});
    add_paragraph(out, lit ? room->text : CAV_DARK_TEXT, PT_NO_COLOUR);
    for (int i = 0; lit && i < room->puzzle_count; i++)
        add_hints(rules, state, room->puzzles[i], out);
    for (int move = room->passages.first; lit && move < room->passages.end; move++)
        add_hints(rules, state, move, out);
    const cav_ending *ending = &rules->endings[cav_ending_of(state)];
    if (cav_ending_of(state) != CAV_PLAYING)
        add_paragraph(out, ending->text, ending->wins ? PT_GREEN : PT_RED);
    else if (cav_troll_is_here(state))
        add_paragraph(out, rules->troll.text, PT_RED);
}

static void view_ways(const cav_rules *rules, const cav_state *state, pt_scene *out)
{
    cav_span passages = rules->rooms[cav_here(state)].passages;
    pt_scene_panel(out, (pt_panel){.id = "ways",
                                   .title = rules->is_adventure ? "Ways out" : "Events",
                                   .below = true});
    for (int i = passages.first; i < passages.end; i++) {
        const cav_move *way = &rules->moves[i];
        if (cav_holds(rules, state, way->condition))
            pt_scene_add(out, (pt_scene_item){.id = pt_scene_format(out, "way:%s", way->word),
                                              .shape = PT_CARD,
                                              .label = way->word,
                                              .note = rules->rooms[way->to].dark ? "dark" : NULL,
                                              .colour = way->warning ? PT_ORANGE : PT_NO_COLOUR});
    }
}

static void view_things(const cav_rules *rules, cav_things things, pt_panel panel, pt_scene *out)
{
    pt_scene_panel(out, panel);
    for (; things; things &= things - 1) {
        int thing = cav_first_thing(things);
        const pt_name *name = cav_thing_name(rules, thing);
        pt_scene_add(
            out, (pt_scene_item){.id = pt_scene_format(out, "thing:%s", name->id),
                                 .shape = PT_CARD,
                                 .label = name->id,
                                 .note = name->title,
                                 .colour = cav_is_portable(rules, thing) ? PT_NO_COLOUR : PT_GREY});
    }
}

static void view_counters(const cav_rules *rules, const cav_state *state, pt_scene *out)
{
    bool has_panel = false;
    for (int i = 0; i < rules->counter_count; i++) {
        if (!cav_shows_counter(rules, state, i))
            continue;
        if (!has_panel)
            pt_scene_panel(out, (pt_panel){.id = "counters", .below = true});
        has_panel = true;
        const cav_counter *counter = &rules->counters[i];
        int value = state->bytes[rules->first_counter + i];
        pt_scene_item item = {
            .shape = PT_BAR, .label = counter->title, .count = value, .limit = counter->most};
        if (counter->most == CAV_MAX_VALUE) /* the pack has given it no limit of its own */
            item = (pt_scene_item){.label = pt_scene_format(out, "%s: %d", counter->title, value)};
        item.id = pt_scene_format(out, "counter:%s", counter->id);
        pt_scene_add(out, item);
    }
}

void cav_view(pt_context *context, const pt_state *header, int seat, pt_scene *out)
{
    const cav_rules *rules = cav_rules_of(context);
    const cav_state *state = (const cav_state *)header;
    cav_things here = cav_things_in_sight(rules, state);
    cav_things carried = cav_things_at(rules, state, CAV_CARRIED);
    view_room(rules, state, out);
    view_ways(rules, state, out);
    if (here)
        view_things(rules, here, (pt_panel){.id = "here", .title = "Here"}, out);
    if (rules->thing_count > 0) {
        const char *title =
            pt_scene_format(out, "Carrying %d of %d", cav_count_things(carried), rules->carry);
        view_things(rules, carried, (pt_panel){.id = "carried", .title = title, .below = true},
                    out);
    }
    view_counters(rules, state, out);
    cav_view_map(rules, state, seat == PT_ALL_SHOWN, out);
}

void cav_picks(pt_context *context, const pt_state *header, pt_action action, pt_picks *out)
{
    const cav_rules *rules = cav_rules_of(context);
    cav_kind kind = cav_kind_of(action);
    int thing = kind == CAV_LOOK || kind == CAV_HELP ? CAV_NONE : cav_index_of(action);
    if (kind == CAV_DO)
        thing = cav_move_of(rules, cav_here((const cav_state *)header), action)->thing;
    if (kind == CAV_GO)
        pt_pick(out, "way:%s", cav_event_word(rules, cav_index_of(action)));
    else if (thing != CAV_NONE)
        pt_pick(out, "thing:%s", cav_thing_name(rules, thing)->id);
}
