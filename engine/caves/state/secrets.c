#include "engine/caves/state/secrets.h"

#include "engine/caves/play/play.h"
#include "engine/caves/state/chart.h"
#include "engine/caves/state/store.h"

#include <stdlib.h>

bool cav_shows_counter(const cav_rules *rules, const cav_state *state, int counter)
{
    const cav_counter *about = &rules->counters[counter];
    cav_test near = {.kind = CAV_TEST_NEAR, .subject = about->owner, .wanted = true};
    return about->title && (about->owner == CAV_NONE || cav_passes(rules, state, &near));
}

static json_t *list_things(const cav_rules *rules, cav_things things)
{
    json_t *list = json_array();
    for (; things; things &= things - 1) {
        const char *id = cav_thing_name(rules, cav_first_thing(things))->id;
        json_array_append_new(list, json_string(id));
    }
    return list;
}

static json_t *observe_lead(const cav_rules *rules, const cav_lead *lead)
{
    pt_text text = {0};
    cav_action_text(rules, lead->action, &text);
    json_t *json = json_pack("{ss ss? ss? so sb sb sb}", "action", pt_text_string(&text), "in",
                             lead->site ? cav_room_name(rules, lead->site)->id : NULL, "to",
                             lead->to ? cav_room_name(rules, lead->to)->id : NULL, "needs",
                             list_things(rules, lead->needs), "made", lead->made, "warned",
                             lead->warned, "dark", lead->dark);
    pt_text_free(&text);
    return json;
}

static json_t *observe_rooms(const cav_rules *rules, const cav_chart *chart)
{
    json_t *rooms = json_object();
    for (int room = 1; room <= rules->room_count; room++) {
        const cav_known_room *known = &chart->rooms[room];
        if (known->visited)
            json_object_set_new(rooms, cav_room_name(rules, room)->id,
                                json_pack("{sb sb}", "dark", known->dark, "fresh", known->fresh));
    }
    return rooms;
}

static json_t *observe_things(const cav_rules *rules, const cav_chart *chart)
{
    json_t *things = json_object();
    for (int thing = 0; thing < rules->thing_count; thing++) {
        cav_things bit = cav_thing_bit(thing);
        if (chart->places[thing] == CAV_NOWHERE)
            continue;
        json_t *known =
            json_pack("{ss sb sb sb si}", "in", cav_place_id(rules, chart->places[thing]), "fixed",
                      !(chart->portable & bit), "shines", (chart->shining & bit) != 0, "taken",
                      (chart->taken & bit) != 0, "points", rules->things[thing].points);
        json_object_set_new(things, cav_thing_name(rules, thing)->id, known);
    }
    return things;
}

static json_t *observe_counters(const cav_rules *rules, const cav_state *state)
{
    json_t *counters = json_object();
    for (int i = 0; i < rules->counter_count; i++) {
        if (cav_shows_counter(rules, state, i))
            json_object_set_new(counters, rules->counters[i].id,
                                json_integer(state->bytes[rules->first_counter + i]));
    }
    return counters;
}

static json_t *observe_chart(const cav_rules *rules, const cav_state *state, const cav_chart *chart)
{
    json_t *leads = json_array();
    for (int i = 0; i < chart->lead_count; i++)
        json_array_append_new(leads, observe_lead(rules, &chart->leads[i]));
    int ending = cav_ending_of(state);
    return json_pack(
        "{ss ss? sb sb si so so so so so so ss?}", "room", cav_room_name(rules, chart->here)->id,
        "text", chart->lit ? rules->rooms[chart->here].text : NULL, "lit", chart->lit, "troll",
        chart->troll_is_here, "carry", chart->carry, "carrying", list_things(rules, chart->carried),
        "here", list_things(rules, chart->in_sight), "counters", observe_counters(rules, state),
        "rooms", observe_rooms(rules, chart), "things", observe_things(rules, chart), "leads",
        leads, "ending", ending ? cav_ending_name(rules, ending)->id : NULL);
}

json_t *cav_observe(pt_context *context, const pt_state *header, int seat)
{
    (void)seat;
    pt_action *legal = malloc((size_t)context->rules->max_actions * sizeof *legal);
    cav_chart *chart = malloc(sizeof *chart);
    json_t *observation = NULL;
    if (legal && chart) {
        cav_draw_chart(context->rules, header, legal, pt_actions(context, header, legal), chart);
        observation = observe_chart(cav_rules_of(context), (const cav_state *)header, chart);
    }
    free(legal);
    free(chart);
    return observation;
}

void cav_conceal(pt_context *context, const pt_state *header, int seat, pt_state *out)
{
    (void)seat;
    const cav_rules *rules = cav_rules_of(context);
    const cav_state *state = (const cav_state *)header;
    uint8_t *known = ((cav_state *)out)->bytes;
    memcpy(out, header, rules->base.state_size);
    if (!cav_troll_is_here(state))
        known[CAV_VAR_TROLL] = CAV_NOWHERE;
    memcpy(&known[CAV_VAR_PLACES], &known[rules->sightings], (size_t)rules->thing_count);
    for (int i = 0; i < rules->counter_count; i++) {
        int owner = rules->counters[i].owner;
        bool is_known_light = owner != CAV_NONE && known[CAV_VAR_PLACES + owner] != CAV_NOWHERE &&
                              cav_shines(rules, state, owner);
        if (!cav_shows_counter(rules, state, i))
            known[rules->first_counter + i] = is_known_light;
    }
}

void cav_sample(pt_context *context, const pt_state *header, int seat, pt_rng *rng, pt_state *out)
{
    (void)seat;
    const cav_rules *rules = cav_rules_of(context);
    const cav_state *state = (const cav_state *)header;
    memcpy(out, header, rules->base.state_size);
    if (state->bytes[CAV_VAR_TROLL] == CAV_NOWHERE || cav_troll_is_here(state))
        return;
    uint8_t haunts[CAV_MAX_ROOMS];
    uint32_t count = 0;
    for (int room = 1; room <= rules->room_count; room++) {
        if (rules->rooms[room].haunted && room != cav_here(state))
            haunts[count++] = (uint8_t)room;
    }
    if (count > 0)
        ((cav_state *)out)->bytes[CAV_VAR_TROLL] = haunts[pt_rng_below(rng, count)];
}
