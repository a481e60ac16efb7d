/* A turn: the player's action, then the things' own doings, then the troll's. */
#include "engine/caves/play/events.h"

static void walk(cav_play *play, const cav_move *passage)
{
    const cav_rules *rules = play->rules;
    bool was_lit = cav_is_lit(rules, play->state);
    cav_travel(play, passage->to, passage->effects, passage->name);
    if (!was_lit && !cav_is_lit(rules, play->state))
        cav_run(play, rules->darkness, CAV_NAME_GAME);
}

static void put_down(cav_play *play, int thing, cav_event_type how)
{
    uint8_t here = (uint8_t)cav_here(play->state);
    play->state->bytes[CAV_VAR_PLACES + thing] = here;
    /* The player knows where it is, even in the dark. */
    play->state->bytes[play->rules->sightings + thing] = here;
    cav_tell(play, how, play->rules->thing_names + thing, NULL);
}

static void do_deed(cav_play *play, const cav_move *deed)
{
    if (deed->throws)
        put_down(play, deed->thing, CAV_EVENT_THROW);
    if (deed->eats) {
        play->state->bytes[CAV_VAR_PLACES + deed->thing] = CAV_NOWHERE;
        cav_tell(play, CAV_EVENT_EAT, deed->name, NULL);
    }
    cav_run(play, deed->effects, deed->name);
    if (deed->to != CAV_NOWHERE && cav_goes_on(play))
        cav_travel(play, deed->to, NULL, deed->name);
}

static void make_move(cav_play *play, pt_action action)
{
    const cav_rules *rules = play->rules;
    const cav_move *move = cav_move_of(rules, cav_here(play->state), action);
    int index = (int)(move - rules->moves);
    bool is_new = !cav_marked(rules, play->state, CAV_MADE, index);
    if (is_new && move->effects)
        cav_doubt_notes(play);
    cav_set_mark(rules, play->state, CAV_MADE, index, true);
    cav_reach(play, move->part);
    if (index < rules->passage_count)
        walk(play, move);
    else
        do_deed(play, move);
}

static void take(cav_play *play, int thing)
{
    int name = play->rules->thing_names + thing;
    cav_tell(play, CAV_EVENT_TAKE, name, NULL);
    cav_pick_up(play, thing);
    cav_run(play, play->rules->things[thing].on_take, name);
}

/* Returns whether time passes. */
static bool act(cav_play *play, pt_action action)
{
    switch (cav_kind_of(action)) {
    case CAV_GO:
    case CAV_DO:
        make_move(play, action);
        return true;
    case CAV_TAKE:
        take(play, cav_index_of(action));
        return true;
    case CAV_DROP:
        put_down(play, cav_index_of(action), CAV_EVENT_DROP);
        return true;
    case CAV_THROW:
        put_down(play, cav_index_of(action), CAV_EVENT_THROW);
        return true;
    case CAV_LOOK:
        cav_look(play);
        return false;
    case CAV_HELP:
        cav_tell(play, CAV_EVENT_HELP, CAV_NAME_GAME, NULL);
        break;
    }
    return false;
}

static void run_things(cav_play *play)
{
    const cav_rules *rules = play->rules;
    for (cav_things things = rules->restless; things; things &= things - 1) {
        int thing = cav_first_thing(things);
        int place = cav_place(play->state, thing);
        if (place == CAV_CARRIED || place == cav_here(play->state))
            cav_run(play, rules->things[thing].each_turn, rules->thing_names + thing);
    }
}

/* A fixed thing is never taken, so seeing it is what reaches it. */
static void reach_scenery(const cav_play *play)
{
    cav_things things = cav_things_in_sight(play->rules, play->state) & ~play->rules->portable;
    for (; things; things &= things - 1)
        cav_reach(play, play->rules->things[cav_first_thing(things)].part);
}

static void settle(cav_play *play)
{
    const cav_rules *rules = play->rules;
    if (!rules->is_adventure && cav_goes_on(play) && !cav_can_leave(rules, play->state))
        cav_end(play, CAV_HALTED);
    cav_take_notes(rules, play->state);
    if (PT_UNLIKELY(play->sink && play->sink->part))
        reach_scenery(play);
}

static void begin_turn(cav_play *play)
{
    pt_state *header = &play->state->header;
    if (!cav_goes_on(play))
        return;
    pt_raise(&header->turn, 1);
    header->round = header->turn;
    if (header->turn == play->rules->base.turn_limit + 1)
        cav_count(play, CAV_COUNT_STUCK, play->rules->room_names + cav_here(play->state));
}

void cav_start(pt_context *context, pt_state *header, pt_chance *chance, const pt_sink *sink)
{
    const cav_rules *rules = cav_rules_of(context);
    cav_play play = {rules, (cav_state *)header, chance, sink, 0};
    memset(header, 0, rules->base.state_size);
    memcpy(play.state->bytes, rules->start, (size_t)rules->variable_count);
    header->turn = header->round = 1;
    for (int thing = 0; thing < rules->thing_count; thing++) {
        if (cav_place(play.state, thing) == CAV_CARRIED)
            cav_pick_up(&play, thing);
    }
    if (rules->intro)
        cav_tell(&play, CAV_EVENT_SAY, CAV_NAME_GAME, rules->intro);
    cav_arrive(&play, cav_here(play.state));
    settle(&play);
}

void cav_apply(pt_context *context, pt_state *header, pt_action action, pt_chance *chance,
               const pt_sink *sink)
{
    cav_play play = {cav_rules_of(context), (cav_state *)header, chance, sink, 0};
    bool was_with_troll = cav_troll_is_here(play.state);
    if (act(&play, action)) {
        run_things(&play);
        if (cav_goes_on(&play))
            cav_troll_turn(&play, was_with_troll);
        settle(&play);
    }
    begin_turn(&play);
}
