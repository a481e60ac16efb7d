#include "engine/caves/state/store.h"

#include "engine/caves/load/names.h"
#include "engine/caves/play/play.h"
#include "engine/content/bytes.h"

static const char *const mark_keys[] = {[CAV_VISITED] = "visited",
                                        [CAV_FRESH] = "fresh",
                                        [CAV_TAKEN] = "taken",
                                        [CAV_NOTICED] = "noticed",
                                        [CAV_MADE] = "made",
                                        "seen",
                                        NULL};

const char *cav_place_id(const cav_rules *rules, int place)
{
    if (place == CAV_NOWHERE || place == CAV_CARRIED)
        return place == CAV_CARRIED ? "carried" : "nowhere";
    return cav_room_name(rules, place)->id;
}

static cav_span marked_range(const cav_rules *rules, cav_mark mark)
{
    if (mark == CAV_VISITED || mark == CAV_FRESH)
        return (cav_span){1, rules->room_count + 1};
    return (cav_span){0, mark == CAV_TAKEN ? rules->thing_count : rules->move_count};
}

/* A move goes by its path in the pack. */
static const char *marked_id(const cav_rules *rules, cav_mark mark, int index)
{
    if (mark == CAV_VISITED || mark == CAV_FRESH)
        return cav_room_name(rules, index)->id;
    return mark == CAV_TAKEN ? cav_thing_name(rules, index)->id
                             : rules->base.parts[rules->moves[index].part];
}

static json_t *save_places(const cav_rules *rules, const uint8_t *places)
{
    json_t *json = json_object();
    for (int thing = 0; thing < rules->thing_count; thing++)
        json_object_set_new(json, cav_thing_name(rules, thing)->id,
                            json_string(cav_place_id(rules, places[thing])));
    return json;
}

static json_t *save_notes(const cav_rules *rules, const cav_state *state)
{
    json_t *notes = json_pack("{so}", "seen", save_places(rules, &state->bytes[rules->sightings]));
    for (cav_mark mark = CAV_VISITED; mark <= CAV_MADE; mark++) {
        json_t *list = json_array();
        cav_span range = marked_range(rules, mark);
        for (int i = range.first; i < range.end; i++) {
            if (cav_marked(rules, state, mark, i))
                json_array_append_new(list, json_string(marked_id(rules, mark, i)));
        }
        json_object_set_new(notes, mark_keys[mark], list);
    }
    return notes;
}

json_t *cav_save(pt_context *context, const pt_state *header)
{
    const cav_rules *rules = cav_rules_of(context);
    const cav_state *state = (const cav_state *)header;
    json_t *counters = json_object();
    json_t *open = json_array();
    for (int i = 0; i < rules->counter_count; i++) {
        const cav_counter *counter = &rules->counters[i];
        int value = state->bytes[rules->first_counter + i];
        if (!counter->is_gate)
            json_object_set_new(counters, counter->id, json_integer(value));
        else if (value)
            json_array_append_new(open, json_string(counter->id));
    }
    int ending = cav_ending_of(state);
    return json_pack("{si ss ss? ss so so so so}", "turn", header->turn,
                     rules->is_adventure ? "room" : "state",
                     cav_room_name(rules, cav_here(state))->id, "ending",
                     ending ? cav_ending_name(rules, ending)->id : NULL, "troll",
                     cav_place_id(rules, state->bytes[CAV_VAR_TROLL]), "things",
                     save_places(rules, &state->bytes[CAV_VAR_PLACES]), "counters", counters,
                     "open", open, "notes", save_notes(rules, state));
}

/* Things that are left out are nowhere. */
static void load_places(const cav_rules *rules, const pt_node *object, uint8_t *places)
{
    if (!object->json || !pt_expect_object(object))
        return;
    const char *id;
    json_t *unused;
    json_object_foreach (object->json, id, unused) {
        pt_node entry = pt_child(object, id);
        int thing = cav_find_thing(rules, &entry, id);
        int place = cav_read_place(rules, &entry);
        if (!pt_failed(object->error))
            places[thing] = (uint8_t)place;
    }
}

static void load_counters(const cav_rules *rules, const pt_node *root, cav_state *state)
{
    pt_node open = pt_child(root, "open");
    for (int i = 0; i < pt_list_size(&open); i++) {
        pt_node item = pt_item(&open, i);
        int variable = cav_read_gate(rules, &item);
        if (!pt_failed(root->error))
            state->bytes[variable] = 1;
    }
    pt_node counters = pt_child(root, "counters");
    if (!counters.json || !pt_expect_object(&counters))
        return;
    const char *id;
    json_t *unused;
    json_object_foreach (counters.json, id, unused) {
        pt_node entry = pt_child(&counters, id);
        int variable = cav_find_counter(rules, &entry, id);
        if (!pt_failed(root->error))
            state->bytes[variable] = (uint8_t)cav_read_value(rules, &entry, variable);
    }
}

static void load_mark(const cav_rules *rules, const pt_node *item, cav_mark mark, cav_state *state)
{
    pt_suggestion suggestion = {.wanted = pt_as_string(item, NULL)};
    cav_span range = marked_range(rules, mark);
    for (int i = range.first; i < range.end; i++) {
        if (pt_name_equal(marked_id(rules, mark, i), suggestion.wanted)) {
            cav_set_mark(rules, state, mark, i, true);
            return;
        }
    }
    for (int i = range.first; i < range.end; i++)
        pt_suggestion_offer(&suggestion, marked_id(rules, mark, i));
    pt_node_fail_unknown(item, "name", &suggestion);
}

static void load_notes(const cav_rules *rules, const pt_node *notes, cav_state *state)
{
    if (!notes->json || !pt_expect_keys(notes, mark_keys, NULL))
        return;
    pt_node seen = pt_child(notes, "seen");
    load_places(rules, &seen, &state->bytes[rules->sightings]);
    for (cav_mark mark = CAV_VISITED; mark <= CAV_MADE; mark++) {
        pt_node list = pt_child(notes, mark_keys[mark]);
        for (int i = 0; i < pt_list_size(&list) && !pt_failed(notes->error); i++) {
            pt_node item = pt_item(&list, i);
            load_mark(rules, &item, mark, state);
        }
    }
}

bool cav_load(pt_context *context, json_t *saved, pt_state *header, pt_error *error)
{
    const cav_rules *rules = cav_rules_of(context);
    cav_state *state = (cav_state *)header;
    const char *room_key = rules->is_adventure ? "room" : "state";
    pt_node root = {.json = saved, .error = error};
    pt_expect_keys(&root, PT_WORDS("turn", room_key, "ending", "troll", "things", "counters"),
                   PT_WORDS("open", "notes"));
    pt_node room = pt_child(&root, room_key);
    pt_node ending = pt_child(&root, "ending");
    pt_node troll = pt_child(&root, "troll");
    pt_node things = pt_child(&root, "things");
    pt_node notes = pt_child(&root, "notes");
    header->turn = header->round = pt_read_int(&root, "turn", 1, PT_MAX_COUNTER, PT_REQUIRED);
    state->bytes[CAV_VAR_ROOM] = (uint8_t)cav_read_room(rules, &room);
    state->bytes[CAV_VAR_ENDING] = (uint8_t)(ending.json ? cav_read_ending(rules, &ending, 1) : 0);
    state->bytes[CAV_VAR_TROLL] = (uint8_t)cav_read_place(rules, &troll);
    header->mover = ending.json ? PT_OVER : 0;
    load_places(rules, &things, &state->bytes[CAV_VAR_PLACES]);
    load_counters(rules, &root, state);
    load_notes(rules, &notes, state);
    if (pt_failed(error))
        return false;

    /* An edit may have moved the player, who then sees the new room. */
    cav_set_mark(rules, state, CAV_VISITED, cav_here(state), true);
    cav_take_notes(rules, state);
    pt_error flaw = {0};
    return cav_invariants(context, header, &flaw) || pt_fail(error, "%s", flaw.message);
}

uint64_t cav_hash(pt_context *context, const pt_state *header)
{
    const uint8_t *variables = ((const cav_state *)header)->bytes;
    return pt_mix_bytes(0, variables, cav_rules_of(context)->variable_count);
}

bool cav_invariants(pt_context *context, const pt_state *header, pt_error *error)
{
    const cav_rules *rules = cav_rules_of(context);
    const cav_state *state = (const cav_state *)header;
    cav_things carried = cav_things_at(rules, state, CAV_CARRIED);
    int troll = state->bytes[CAV_VAR_TROLL];
    if (cav_count_things(carried) > rules->carry)
        return pt_fail_as(error, PT_CHECK_FAILED, "the player carries %d things, and may carry %d",
                          cav_count_things(carried), rules->carry);
    if (carried & ~rules->portable)
        return pt_fail_as(error, PT_CHECK_FAILED, "the player carries the %s, which is fixed",
                          cav_thing_name(rules, cav_first_thing(carried & ~rules->portable))->id);
    if (troll != CAV_NOWHERE && (troll == CAV_CARRIED || !rules->rooms[troll].haunted))
        return pt_fail_as(error, PT_CHECK_FAILED, "the troll does not wander to \"%s\"",
                          cav_place_id(rules, troll));
    if (!rules->is_adventure && header->mover != PT_OVER && !cav_can_leave(rules, state))
        return pt_fail_as(error, PT_CHECK_FAILED,
                          "no transition leaves this state, so the machine must have an ending");
    return true;
}
