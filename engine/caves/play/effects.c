/* Effects, and the state machine's one step: exit, transition, entry. */
#include "engine/caves/play/events.h"

enum { MAX_ARRIVALS = 32 };

void cav_end(cav_play *play, int ending)
{
    const cav_rules *rules = play->rules;
    const cav_ending *how = &rules->endings[ending];
    play->state->bytes[CAV_VAR_ENDING] = (uint8_t)ending;
    play->state->header.mover = PT_OVER;
    cav_tell(play, CAV_EVENT_END, rules->ending_names + ending, how->text);
    if (ending >= CAV_OWN_ENDINGS)
        cav_reach(play, how->part);
    if (!how->wins) {
        cav_count(play, CAV_COUNT_DEATHS, rules->room_names + cav_here(play->state));
        cav_count(play, CAV_COUNT_LOSSES, rules->ending_names + ending);
    }
}

void cav_doubt_notes(cav_play *play)
{
    for (int room = 1; room <= play->rules->room_count; room++)
        cav_set_mark(play->rules, play->state, CAV_FRESH, room, false);
}

void cav_pick_up(cav_play *play, int thing)
{
    const cav_rules *rules = play->rules;
    play->state->bytes[CAV_VAR_PLACES + thing] = CAV_CARRIED;
    cav_reach(play, rules->things[thing].part);
    if (cav_marked(rules, play->state, CAV_TAKEN, thing))
        return;
    cav_set_mark(rules, play->state, CAV_TAKEN, thing, true);
    cav_count(play, CAV_COUNT_TAKEN, rules->thing_names + thing);
    cav_doubt_notes(play);
}

void cav_arrive(cav_play *play, int room)
{
    const cav_rules *rules = play->rules;
    int name = rules->room_names + room;
    bool is_new = !cav_marked(rules, play->state, CAV_VISITED, room);
    play->state->bytes[CAV_VAR_ROOM] = (uint8_t)room;
    cav_reach(play, rules->rooms[room].part);
    if (is_new) {
        cav_set_mark(rules, play->state, CAV_VISITED, room, true);
        cav_count(play, CAV_COUNT_ROOMS, name);
    }
    cav_tell(play, CAV_EVENT_ENTER, name, NULL);
    cav_describe(play, is_new);
    cav_run(play, rules->rooms[room].on_entry, name);
}

void cav_travel(cav_play *play, int to, const cav_op *on_the_way, int cause)
{
    int from = cav_here(play->state);
    int arrivals = ++play->arrivals;
    if (arrivals > MAX_ARRIVALS) {
        cav_end(play, CAV_LOOPED);
        return;
    }
    cav_run(play, play->rules->rooms[from].on_exit, play->rules->room_names + from);
    cav_run(play, on_the_way, cause);
    if (cav_goes_on(play) && play->arrivals == arrivals)
        cav_arrive(play, to);
}

/* A gift that the player has no hand for falls to the floor. */
static void give(cav_play *play, int thing)
{
    cav_things others =
        cav_things_at(play->rules, play->state, CAV_CARRIED) & ~cav_thing_bit(thing);
    if (cav_count_things(others) < play->rules->carry) {
        cav_pick_up(play, thing);
        return;
    }
    play->state->bytes[CAV_VAR_PLACES + thing] = (uint8_t)cav_here(play->state);
    cav_tell(play, CAV_EVENT_DROP, play->rules->thing_names + thing, NULL);
}

static void run_op(cav_play *play, const cav_op *op, int cause)
{
    const cav_rules *rules = play->rules;
    uint8_t *variables = play->state->bytes;
    switch (op->code) {
    case CAV_OP_SAY:
        cav_tell(play, CAV_EVENT_SAY, cause, op->text);
        break;
    case CAV_OP_SET:
        variables[op->target] = (uint8_t)op->value;
        break;
    case CAV_OP_ADD: {
        int most = rules->counters[op->target - rules->first_counter].most;
        variables[op->target] = (uint8_t)pt_clamp(variables[op->target] + op->value, 0, most);
        break;
    }
    case CAV_OP_DROP:
        variables[CAV_VAR_PLACES + op->target] = variables[CAV_VAR_ROOM];
        break;
    case CAV_OP_GIVE:
        give(play, op->target);
        break;
    case CAV_OP_GO:
        cav_travel(play, op->target, NULL, cause);
        break;
    case CAV_OP_END:
        cav_end(play, op->target);
        break;
    case CAV_OP_IF:
        cav_run(play, cav_holds(rules, play->state, op->guard) ? op->then : op->otherwise, cause);
        break;
    case CAV_OP_PART:
        cav_reach(play, op->target);
        break;
    }
}

void cav_run(cav_play *play, const cav_op *op, int cause)
{
    for (; op && cav_goes_on(play); op = op->next)
        run_op(play, op, cause);
}
