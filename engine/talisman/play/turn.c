/* A turn, from its first trigger to the meeting on the space where the move ends. */
#include "engine/talisman/play/cards.h"
#include "engine/talisman/play/dice.h"
#include "engine/talisman/play/windows.h"

static bool is_cut_short(const tal_state *state)
{
    return state->turn.over || state->turn.moved;
}

static void set_out(tal_play *play, tal_frame *frame)
{
    tal_go_to(frame, is_cut_short(play->state) ? TAL_STEP_TURN_END : TAL_STEP_TURN_MOVE);
}

static void roll_to_move(tal_play *play, tal_frame *frame)
{
    tal_turn *turn = &play->state->turn;
    if (is_cut_short(play->state)) {
        tal_go_to(frame, TAL_STEP_TURN_END);
        return;
    }
    tal_roll_change change = {0};
    int roll = 1;
    if (!tal_seat_at(play, frame->seat)->toad_turns)
        roll = pt_clamp(tal_roll(play, frame->seat, TAL_MOVE_ROLL, 1, &change), 1, TAL_MAX_MOVE);
    turn->roll = (uint8_t)roll;
    turn->leeway = (uint8_t)pt_min(change.leeway, roll - 1);
    TAL_REPORT(play, turn->leeway ? TAL_EVENT_MOVE_RANGE : TAL_EVENT_MOVE_ROLL, frame->seat,
               TAL_RULE_MOVE, .values = {roll, roll - turn->leeway});
    tal_go_to(frame, TAL_STEP_TURN_SET_OUT);
    tal_start_trigger(play, TAL_BEFORE_MOVE, frame->seat, TAL_NOBODY);
    if (tal_is_top(play, frame))
        set_out(play, frame);
}

/* Each rival in turn, and the active seat last. */
static void open_windows(tal_play *play, tal_frame *frame)
{
    int seats = play->rules->base.seats;
    if (frame->count < seats && !is_cut_short(play->state)) {
        frame->count =
            (uint8_t)tal_start_rival_window(play, TAL_IN_RIVAL_TURN, frame->seat, frame->count, 0);
        if (frame->count == seats)
            tal_start_window(play, TAL_IN_TURN, frame->seat);
    }
    if (tal_is_top(play, frame))
        roll_to_move(play, frame);
}

static void start_turn(tal_play *play, tal_frame *frame)
{
    tal_state *state = play->state;
    tal_seat *player = &state->seats[frame->seat];
    TAL_REPORT(play, TAL_EVENT_TURN, frame->seat, TAL_RULE_TURN,
               .subject = play->rules->spaces[player->space].name,
               .values = {state->base.round, tal_stat(player, TAL_STRENGTH),
                          tal_stat(player, TAL_CRAFT), player->own[TAL_LIVES],
                          player->own[TAL_GOLD]});
    if (player->missed_turns) {
        player->missed_turns--;
        TAL_REPORT(play, TAL_EVENT_TURN_MISSED, frame->seat, TAL_RULE_TURN);
        tal_go_to(frame, TAL_STEP_TURN_TIDY);
        return;
    }
    tal_go_to(frame, TAL_STEP_TURN_WINDOWS);
    tal_start_trigger(play, TAL_BEFORE_TURN, frame->seat, TAL_NOBODY);
    if (tal_is_top(play, frame))
        open_windows(play, frame);
}

static void begin(tal_play *play, tal_frame *frame)
{
    pt_raise(&play->state->base.turn, 1);
    if (PT_UNLIKELY(play->rules->pause_before_turns))
        tal_go_to(frame, TAL_STEP_TURN_READY);
    else
        start_turn(play, frame);
}

static void offer_start(tal_view view, const tal_frame *frame, tal_offers *offers)
{
    (void)view;
    (void)frame;
    tal_offer(offers, tal_action(TAL_PASS, 0));
}

static void answer_start(tal_play *play, tal_frame *frame, pt_action action)
{
    (void)action;
    start_turn(play, frame);
}

void tal_offer_turn_move(tal_view view, const tal_frame *frame, tal_offers *offers)
{
    const tal_seat *player = &view.state->seats[frame->seat];
    const tal_turn *turn = &view.state->turn;
    tal_spaces spaces = {0};
    for (int distance = turn->roll - turn->leeway; distance <= turn->roll; distance++) {
        const tal_routes *found = tal_routes_from(view.rules, player->space, distance);
        tal_add_spaces_if(&spaces, &found->free_spaces, true);
        if (found->all_free)
            continue;
        for (const tal_route *route = found->routes; route < found->routes + found->count; route++)
            tal_add_spaces_if(&spaces, &route->spaces, tal_route_is_open(player, route));
    }
    tal_offer_moves(offers, spaces);
    if (!offers->count)
        tal_offer(offers, tal_action(TAL_MOVE, player->space));
}

static bool can_attack(const tal_state *state, int seat, int rival)
{
    return state->seats[rival].space == state->seats[seat].space && rival != seat &&
           tal_is_alive(&state->seats[rival]);
}

static bool has_company(const tal_play *play, int seat)
{
    const tal_seat *seats = play->state->seats;
    int here = 0;
    for (int other = 0; other < play->rules->base.seats; other++)
        here += (seats[other].space == seats[seat].space) & tal_is_alive(&seats[other]);
    return here > 1;
}

static void arrive(tal_play *play, tal_frame *frame)
{
    tal_go_to(frame, TAL_STEP_TURN_END);
    if (play->state->turn.over)
        return;
    if (has_company(play, frame->seat))
        tal_go_to(frame, TAL_STEP_TURN_MEET);
    else
        tal_start_visit(play);
}

/* The gates that every way to `space` at this toll goes through, and a toll that all would charge.
 */
static void report_way(const tal_play *play, int seat, int space, int toll)
{
    const tal_seat *player = tal_seat_at(play, seat);
    const tal_turn *turn = &play->state->turn;
    unsigned gates = space == player->space ? 0 : player->traits.gates;
    bool spared = !toll && space != player->space;
    for (int distance = turn->roll - turn->leeway; distance <= turn->roll; distance++) {
        const tal_routes *found = tal_routes_from(play->rules, player->space, distance);
        for (int i = 0; i < found->count; i++) {
            const tal_route *route = &found->routes[i];
            if (!tal_has_space(&route->spaces, space) || tal_route_cost(player, route) != toll)
                continue;
            gates &= route->gates;
            spared &= route->toll > 0;
        }
    }
    if (spared)
        TAL_REPORT(play, TAL_EVENT_TOLL_WAIVED, seat, TAL_RULE_MOVE);
    for (; gates; gates &= gates - 1)
        tal_report_shown(play, seat, play->rules->gates[pt_lowest_bit(gates)],
                         play->rules->spaces[space].name);
}

void tal_answer_turn_move(tal_play *play, tal_frame *frame, pt_action action)
{
    tal_seat *player = tal_seat_at(play, frame->seat);
    int space = tal_object_of(action);
    int toll = tal_toll_to(tal_look(play), space);
    if (play->reporting)
        report_way(play, frame->seat, space, toll);
    if (toll) {
        player->own[TAL_GOLD] = (int16_t)(player->own[TAL_GOLD] - toll);
        TAL_REPORT(play, TAL_EVENT_TOLL, frame->seat, TAL_RULE_MOVE, .values = {toll});
    }
    player->space = (uint8_t)space;
    play->state->turn.moved = true;
    TAL_REPORT(play, TAL_EVENT_MOVE, frame->seat, TAL_RULE_MOVE,
               .subject = play->rules->spaces[space].name);
    tal_go_to(frame, TAL_STEP_TURN_ARRIVE);
    tal_start_trigger(play, TAL_AFTER_MOVE, frame->seat, TAL_NOBODY);
    if (tal_is_top(play, frame))
        arrive(play, frame);
}

static void offer_meetings(tal_view view, const tal_frame *frame, tal_offers *offers)
{
    tal_offer(offers, tal_action(TAL_EXPLORE, 0));
    for (int rival = 0; rival < view.rules->base.seats; rival++) {
        if (can_attack(view.state, frame->seat, rival))
            tal_offer(offers, tal_action(TAL_ATTACK, rival));
    }
}

static void meet(tal_play *play, tal_frame *frame, pt_action action)
{
    tal_go_to(frame, TAL_STEP_TURN_END);
    if (tal_verb_of(action) == TAL_ATTACK)
        tal_start_duel(play, tal_object_of(action));
    else
        tal_start_visit(play);
}

const tal_step tal_step_turn_begin = {.run = begin};
const tal_step tal_step_turn_ready = {.offer = offer_start, .answer = answer_start};
const tal_step tal_step_turn_windows = {.run = open_windows, .max_count = TAL_MAX_SEATS};
const tal_step tal_step_turn_set_out = {.run = set_out};
const tal_step tal_step_turn_move = {.offer = tal_offer_turn_move, .answer = tal_answer_turn_move};
const tal_step tal_step_turn_arrive = {.run = arrive};
const tal_step tal_step_turn_meet = {.offer = offer_meetings, .answer = meet};
