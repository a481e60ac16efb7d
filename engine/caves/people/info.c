/* What `info` tells of the player, of each room visited, and of each thing whose place is known. */
#include "engine/caves/people/people.h"
#include "engine/caves/state/secrets.h"

static void add_counters(const cav_rules *rules, const cav_state *state, int owner, pt_text *text)
{
    for (int i = 0; i < rules->counter_count; i++) {
        if (rules->counters[i].owner == owner && cav_shows_counter(rules, state, i))
            pt_text_printf(text, "\n%s: %d.", rules->counters[i].title,
                           state->bytes[rules->first_counter + i]);
    }
}

static void tell_of_player(const cav_rules *rules, const cav_state *state, pt_text *text)
{
    if (rules->intro)
        pt_text_printf(text, "%s\n", rules->intro);
    pt_text_printf(text, "You are in: %s.", cav_room_name(rules, cav_here(state))->title);
    cav_things carried = cav_things_at(rules, state, CAV_CARRIED);
    if (rules->thing_count > 0)
        pt_text_printf(text, "\nYou carry %d of %d things%c", cav_count_things(carried),
                       rules->carry, carried ? ':' : '.');
    while (carried) {
        const char *title = cav_thing_name(rules, cav_first_thing(carried))->title;
        carried &= carried - 1;
        pt_text_printf(text, " %s%c", title, carried ? ',' : '.');
    }
    add_counters(rules, state, CAV_NONE, text);
}

static void tell_of_thing(const cav_rules *rules, const cav_state *state, int thing, int place,
                          pt_text *text)
{
    const cav_thing *about = &rules->things[thing];
    if (about->text)
        pt_text_printf(text, "%s\n", about->text);
    if (place == CAV_CARRIED)
        pt_text_add(text, "You are carrying it.");
    else
        pt_text_printf(text, "Last seen in: %s.", cav_room_name(rules, place)->title);
    if (!cav_is_portable(rules, thing))
        pt_text_add(text, " It cannot be moved.");
    if (about->points > 0)
        pt_text_printf(text, "\nPoints, if you win with it: %d.", about->points);
    add_counters(rules, state, thing, text);
}

/* The description of a dark room is told only while the player can see it. */
static void tell_of_room(const cav_rules *rules, const cav_state *state, int room, bool all_shown,
                         pt_text *text)
{
    const cav_room *about = &rules->rooms[room];
    bool is_lit = !about->dark || (room == cav_here(state) && cav_is_lit(rules, state));
    if (about->text && (all_shown || is_lit))
        pt_text_printf(text, "%s\n", about->text);
    if (about->dark)
        pt_text_add(text, "It has no light of its own.\n");
    pt_text_add(text, rules->is_adventure ? "Ways out: " : "Events: ");
    cav_add_ways(rules, state, room, all_shown, text);
    pt_text_add_char(text, '.');
}

static void add_topic(pt_scene *out, const char *id, const char *title, pt_text *text)
{
    pt_scene_topic(out, id, title, pt_text_string(text));
    pt_text_clear(text);
}

void cav_info(pt_context *context, const pt_state *header, int seat, pt_scene *out)
{
    const cav_rules *rules = cav_rules_of(context);
    const cav_state *state = (const cav_state *)header;
    bool all_shown = seat == PT_ALL_SHOWN;
    pt_text text = {0};
    tell_of_player(rules, state, &text);
    add_topic(out, "me", "You", &text);
    for (int thing = 0; thing < rules->thing_count; thing++) {
        const pt_name *name = cav_thing_name(rules, thing);
        int place = all_shown ? cav_place(state, thing) : state->bytes[rules->sightings + thing];
        if (place == CAV_NOWHERE)
            continue;
        tell_of_thing(rules, state, thing, place, &text);
        add_topic(out, pt_scene_format(out, "thing:%s", name->id), name->title, &text);
    }
    for (int room = 1; room <= rules->room_count; room++) {
        const pt_name *name = cav_room_name(rules, room);
        if (!all_shown && !cav_marked(rules, state, CAV_VISITED, room))
            continue;
        tell_of_room(rules, state, room, all_shown, &text);
        add_topic(out, pt_scene_format(out, "room:%s", name->id), name->title, &text);
    }
    if (all_shown ? rules->troll.wanders : cav_troll_is_here(state))
        pt_scene_topic(out, "troll", rules->base.names[rules->troll.name].title, rules->troll.text);
    pt_text_free(&text);
}
