/* The start of a game, and each action's way to the rule that it calls on. */
#include "engine/dungeon/play/play.h"

void dun_start(dun_play *play)
{
    dun_state *state = play->state;
    memset(state, 0, sizeof *state);
    state->header.turn = state->header.round = 1;
    state->gold = play->rules->settings.gold;
    state->chest_trap = DUN_NONE;
    dun_tell(play, DUN_EV_LEVEL, dun_name(play->rules, DUN_LEVELS, 0), DUN_NAME_PARTY, 0);
    dun_count_here(play, DUN_COUNT_REACHED, 1);
    dun_enter_town(play, play->rules->first_town);
}

static void act_in_town(dun_play *play, dun_move move)
{
    switch (move.deed) {
    case DUN_REST:
        dun_rest(play);
        break;
    case DUN_CURE:
        dun_cure(play, move.hero);
        break;
    case DUN_BUY:
        dun_buy(play, move.thing);
        break;
    case DUN_SELL:
        dun_sell(play, move.thing);
        break;
    case DUN_RECRUIT:
        dun_recruit(play, move.target, move.thing);
        break;
    case DUN_RETRAIN:
        dun_retrain(play, move.hero, move.thing);
        break;
    case DUN_ADD:
        dun_join(play, move.hero);
        break;
    case DUN_BENCH:
        dun_bench(play, move.hero);
        break;
    case DUN_DISMISS:
        dun_dismiss(play, move.hero);
        break;
    default:
        dun_leave_town(play);
    }
}

static void act_in_camp(dun_play *play, dun_move move)
{
    switch (move.deed) {
    case DUN_CAST:
        dun_cast(play, dun_place_of(play->state, move.hero), move.thing, move.target);
        break;
    case DUN_USE:
        dun_use(play, pt_lowest_bit(dun_front_rank(dun_look(play))), move.thing, move.target);
        break;
    case DUN_EQUIP:
        dun_equip(play, move.hero, move.thing);
        break;
    default:
        dun_advance(play, move.hero);
    }
}

static void act_in_maze(dun_play *play, dun_move move)
{
    switch (move.deed) {
    case DUN_GO:
        dun_walk(play, move.target);
        break;
    case DUN_ENTER:
        dun_enter_town(play, dun_feature_here(dun_look(play))->thing);
        break;
    case DUN_CHALLENGE:
        dun_begin_fight(play, &dun_feature_here(dun_look(play))->monsters, true);
        break;
    case DUN_DIVE:
        dun_dive(play, dun_place_of(play->state, move.hero));
        break;
    default:
        dun_take_stairs(play, move.deed == DUN_DESCEND);
    }
}

static void act_at_chest(dun_play *play, dun_deed deed)
{
    if (deed == DUN_OPEN)
        dun_open_chest(play);
    else if (deed == DUN_INSPECT)
        dun_inspect_chest(play);
    else if (deed == DUN_DISARM)
        dun_disarm_chest(play);
    else
        dun_close_chest(play);
}

static void act(dun_play *play, pt_action action)
{
    dun_state *state = play->state;
    dun_move move = dun_unpack(action);
    if (move.deed == DUN_VISIT)
        state->phase = (dun_phase)move.target;
    else if (move.deed == DUN_BACK)
        state->phase = state->sheltered ? DUN_IN_TOWN : DUN_IN_MAZE;
    else if (move.deed == DUN_RUN)
        dun_try_to_run(play);
    else if (state->phase == DUN_IN_FIGHT)
        dun_give_order(play, action);
    else if (state->phase == DUN_IN_MAZE)
        act_in_maze(play, move);
    else if (state->phase == DUN_IN_CAMP)
        act_in_camp(play, move);
    else if (state->phase == DUN_AT_CHEST)
        act_at_chest(play, move.deed);
    else
        act_in_town(play, move);
}

static bool is_amid_orders(const dun_state *state)
{
    for (int place = 0; state->phase == DUN_IN_FIGHT && place < state->party_size; place++) {
        if (state->fight.orders[place])
            return true;
    }
    return false;
}

/* A turn is one action, or all the orders of one round of a fight. */
void dun_apply(dun_play *play, pt_action action)
{
    dun_state *state = play->state;
    if (state->report_size > 0)
        memset(state->report, 0, (size_t)state->report_size * sizeof(dun_entry));
    state->report_size = state->unreported = 0;
    act(play, action);
    if (!dun_is_over(play) && !is_amid_orders(state))
        state->header.round = state->header.turn = pt_min(state->header.turn + 1, DUN_MAX_NUMBER);
}
