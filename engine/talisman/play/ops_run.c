/* The ops that need no choice. */
#include "engine/talisman/parts/reach.h"
#include "engine/talisman/play/cards.h"
#include "engine/talisman/play/dice.h"
#include "engine/talisman/play/ops.h"
#include "engine/talisman/play/seats.h"
#include "engine/talisman/state/odds.h"

static void gain(tal_play *play, tal_frame *frame, const tal_op *op)
{
    for (int measure = 0; measure < TAL_OWNED; measure++) {
        if (op->amounts[measure])
            tal_gain(play, frame->seat, measure, op->amounts[measure], op->cause);
    }
    tal_draw_spells(play, frame->seat, op->amounts[TAL_SPELLS], op->cause);
}

static void lose(tal_play *play, tal_frame *frame, const tal_op *op)
{
    int seat = frame->seat;
    for (int measure = 0; measure < TAL_OWNED; measure++) {
        if (op->amounts[measure] && measure != TAL_LIVES)
            tal_lose(play, seat, measure, op->amounts[measure], op->cause);
    }
    for (int i = 0; i < op->amounts[TAL_SPELLS] && tal_seat_at(play, seat)->spells; i++) {
        int spell = tal_random_spell(play, seat);
        TAL_REPORT(play, TAL_EVENT_GIVE_UP, seat, op->cause,
                   .subject = play->rules->card_kinds[spell]);
        tal_discard(play, spell);
    }
    if (op->amounts[TAL_LIVES])
        tal_start_wound(play, seat, op->amounts[TAL_LIVES], op->cause, TAL_NOBODY);
}

static void heal(tal_play *play, tal_frame *frame, const tal_op *op)
{
    int lives = pt_min(op->amount, tal_wounds(play->rules, tal_seat_at(play, frame->seat)));
    tal_gain(play, frame->seat, TAL_LIVES, lives, op->cause);
}

static void draw(tal_play *play, tal_frame *frame, const tal_op *op)
{
    int place = TAL_BOARD + tal_seat_at(play, frame->seat)->space;
    int wanted = op->amount;
    TAL_EACH_CARD (card, play->state, place)
        wanted--;
    for (; wanted > 0; wanted--)
        tal_draw_face_up(play, TAL_DECK_ADVENTURE, frame->seat, place, op->cause);
}

static void roll(tal_play *play, tal_frame *frame, const tal_op *op)
{
    tal_roll_change change;
    int total = tal_roll(play, frame->seat, TAL_OTHER_ROLL, op->amount, &change);
    total = pt_clamp(total, op->amount, op->amount * TAL_SIDES);
    TAL_REPORT(play, TAL_EVENT_ROLL, frame->seat, op->cause, .values = {total});
    if (PT_UNLIKELY(play->reporting))
        tal_reach_branch(play, op, total);
    frame->at = op->branches[total].body;
}

static void branch(tal_play *play, tal_frame *frame, const tal_op *op)
{
    bool holds = tal_holds(tal_look(play), op->when, frame->seat, frame->card);
    frame->at = holds ? op->body : op->otherwise;
    if (!play->reporting)
        return;
    tal_reach_branch(play, op, holds ? TAL_BRANCH_THEN : TAL_BRANCH_ELSE);
    tal_report_shown(play, frame->seat, holds ? op->when->has : op->when->lacks, op->cause);
}

static void fight(tal_play *play, tal_frame *frame, const tal_op *op)
{
    if (play->state->turn.over) {
        frame->at = 0;
        return;
    }
    TAL_REPORT(play, TAL_EVENT_MEET, frame->seat, op->cause, .subject = op->kind);
    tal_start_foe_battle(play, op->kind);
}

static void take(tal_play *play, tal_frame *frame, const tal_op *op)
{
    tal_give_from_stock(play, frame->seat, op->kind, op->cause);
}

/* A turn that has not got as far as its move is the first one missed. */
static void miss_turns(tal_play *play, tal_frame *frame, const tal_op *op)
{
    tal_turn *turn = &play->state->turn;
    tal_seat *seat = tal_seat_at(play, frame->seat);
    int turns = op->amount;
    TAL_REPORT(play, TAL_EVENT_MISS_TURNS, frame->seat, op->cause, .values = {turns});
    if (frame->seat == play->state->active && turns) {
        turns -= !turn->moved && !turn->over;
        turn->over = true;
    }
    seat->missed_turns = (uint8_t)pt_min(seat->missed_turns + turns, TAL_MAX_AMOUNT);
}

static void extra_turn(tal_play *play, tal_frame *frame, const tal_op *op)
{
    if (frame->seat != play->state->active || play->state->turn.again)
        return;
    play->state->turn.again = true;
    TAL_REPORT(play, TAL_EVENT_EXTRA_TURN, frame->seat, op->cause);
}

static void end_turn(tal_play *play, tal_frame *frame, const tal_op *op)
{
    if (frame->seat != play->state->active)
        return;
    play->state->turn.over = true;
    TAL_REPORT(play, TAL_EVENT_END_TURN, frame->seat, op->cause);
}

static void toad(tal_play *play, tal_frame *frame, const tal_op *op)
{
    tal_become_toad(play, frame->seat, op->cause);
}

static void align(tal_play *play, tal_frame *frame, const tal_op *op)
{
    tal_seat *seat = tal_seat_at(play, frame->seat);
    if (seat->alignment == op->mode)
        return;
    seat->alignment = op->mode;
    TAL_REPORT(play, TAL_EVENT_ALIGN, frame->seat, op->cause,
               .subject = TAL_NAME_ALIGNMENTS + op->mode);
}

void tal_travel(tal_play *play, const tal_frame *frame, const tal_op *op, int space)
{
    tal_teleport(play, frame->seat, space, op->cause);
    if (op->meet && frame->seat == play->state->active)
        tal_start_visit(play);
}

static void scatter(tal_play *play, tal_frame *frame, const tal_op *op)
{
    uint8_t spaces[TAL_MAX_SPACES];
    int from = tal_seat_at(play, frame->seat)->space;
    int count = tal_list_spaces(tal_reach(play->rules, op, from), spaces);
    if (count)
        tal_travel(play, frame, op, spaces[pt_chance_die(play->chance, frame->seat, count) - 1]);
}

static void quest(tal_play *play, tal_frame *frame, const tal_op *op)
{
    int place = TAL_HOLDINGS + frame->seat;
    TAL_EACH_CARD (card, play->state, place) {
        if (tal_kind_of(play->rules, card)->type == TAL_TYPE_QUEST)
            return;
    }
    int drawn = tal_draw_face_up(play, TAL_DECK_QUESTS, frame->seat, place, op->cause);
    if (drawn)
        tal_count(play, frame->seat, TAL_COUNT_QUESTS, play->rules->card_kinds[drawn]);
}

static bool source_can_move(const tal_play *play, const tal_frame *frame)
{
    return tal_card_is_live(play->state, frame) &&
           tal_kind_of(play->rules, frame->card)->type != TAL_TYPE_CHARACTER;
}

static void linger(tal_play *play, tal_frame *frame, const tal_op *op)
{
    tal_state *state = play->state;
    if (!source_can_move(play, frame) || (op->mode == TAL_TARGET && !tal_has_target(state, frame)))
        return;
    bool for_all = op->mode == TAL_EVERYONE;
    int seat = op->mode == TAL_TARGET ? frame->other : frame->seat;
    int place = for_all ? TAL_ON_TABLE : TAL_HOLDINGS + seat;
    int turns = for_all ? tal_turn_ends(state, state->active, op->amount * play->rules->base.seats)
                        : tal_turn_ends(state, seat, op->amount);
    tal_move_card(play->rules, state, frame->card, place);
    state->cards[frame->card].marks = TAL_MARK_LINGERING;
    state->cards[frame->card].turns_left = (uint16_t)turns;
    tal_refresh_place(play->rules, state, place);
    TAL_REPORT(play, for_all ? TAL_EVENT_LINGER_FOR_ALL : TAL_EVENT_LINGER, seat, op->cause,
               .subject = op->cause, .values = {op->amount});
}

static void affect(tal_play *play, tal_frame *frame, const tal_op *op)
{
    if (op->mode != TAL_TARGET) {
        tal_frame *round = tal_push(play, TAL_STEP_AFFECT_NEXT, frame->seat);
        round->at = (uint16_t)(op - play->rules->ops);
        round->card = frame->card;
    } else if (tal_has_target(play->state, frame)) {
        tal_start_effects(play, op->body, frame->other, frame->seat, frame->card);
    }
}

static void peek(tal_play *play, tal_frame *frame, const tal_op *op)
{
    if (!tal_has_target(play->state, frame))
        return;
    TAL_REPORT(play, TAL_EVENT_PEEK, frame->seat, op->cause, .other = frame->other);
    TAL_EACH_CARD (card, play->state, TAL_HANDS + frame->other) {
        play->state->cards[card].known |= (uint8_t)(1U << frame->seat);
        TAL_REPORT(play, TAL_EVENT_SEE, frame->seat, op->cause, .other = frame->other,
                   .subject = play->rules->card_kinds[card],
                   .audience = 1U << frame->seat | 1U << frame->other);
    }
}

void tal_discard_source(tal_play *play, const tal_frame *frame, int cause)
{
    if (!source_can_move(play, frame))
        return;
    TAL_REPORT(play, TAL_EVENT_DISCARD, frame->seat, cause, .subject = cause);
    tal_discard(play, frame->card);
}

/* A card that came with counters goes with its last one. */
static void counters(tal_play *play, tal_frame *frame, const tal_op *op)
{
    if (!tal_card_is_live(play->state, frame))
        return;
    tal_card *card = &play->state->cards[frame->card];
    card->counters = (uint8_t)pt_clamp(card->counters + op->amount, 0, TAL_MAX_AMOUNT);
    TAL_REPORT(play, TAL_EVENT_COUNTERS, frame->seat, op->cause, .subject = op->cause,
               .values = {card->counters});
    if (!card->counters && tal_kind_of(play->rules, frame->card)->counters)
        tal_discard_source(play, frame, op->cause);
}

static void discard(tal_play *play, tal_frame *frame, const tal_op *op)
{
    tal_discard_source(play, frame, op->cause);
}

static int side_before_the_dice(const tal_battle *battle, int seat)
{
    return battle->result == TAL_UNDECIDED ? tal_side_of(battle, seat) : -1;
}

static void boost(tal_play *play, tal_frame *frame, const tal_op *op)
{
    tal_battle *battle = &play->state->battle;
    int side = side_before_the_dice(battle, frame->seat);
    if (side < 0)
        return;
    int amount = op->amount;
    for (int stat = 0; stat < TAL_STATS; stat++) {
        if (op->mode >> stat & 1)
            amount += tal_seat_at(play, frame->seat)->own[stat];
    }
    int sum = battle->boosts[side] + amount;
    battle->boosts[side] = (int16_t)pt_clamp(sum, -TAL_MAX_VALUE, TAL_MAX_VALUE);
    TAL_REPORT(play, TAL_EVENT_BOOST, frame->seat, op->cause, .values = {amount});
}

static void evade(tal_play *play, tal_frame *frame, const tal_op *op)
{
    if (side_before_the_dice(&play->state->battle, frame->seat) < 0)
        return;
    play->state->battle.result = TAL_EVADED;
    TAL_REPORT(play, TAL_EVENT_EVADE, frame->seat, op->cause);
}

static void save(tal_play *play, tal_frame *frame, const tal_op *op)
{
    int wound = tal_find_wound(play->state, frame->seat);
    if (wound < 0)
        return;
    play->state->frames[wound].count--;
    TAL_REPORT(play, TAL_EVENT_SAVE, frame->seat, op->cause);
}

static void cancel(tal_play *play, tal_frame *frame, const tal_op *op)
{
    int found = tal_find_cast(play->state);
    if (found < 0)
        return;
    tal_frame *cast = &play->state->frames[found];
    cast->count = 1;
    TAL_REPORT(play, TAL_EVENT_CANCEL, frame->seat, op->cause,
               .subject = play->rules->card_kinds[cast->card]);
}

/* Once the turn is over, no more trials are faced, and nothing that lies beyond them is reached. */
static void trial(tal_play *play, tal_frame *frame, const tal_op *op)
{
    if (play->state->turn.over) {
        frame->at = 0;
        return;
    }
    int card = tal_draw_face_up(play, TAL_DECK_TOWER, frame->seat, TAL_IN_PLAY, op->cause);
    if (!card)
        return;
    int name = play->rules->card_kinds[card];
    tal_count(play, frame->seat, TAL_COUNT_TRIALS, name);
    tal_frame *facing = tal_push(play, TAL_STEP_TRIAL, frame->seat);
    facing->card = (uint16_t)card;
    tal_start_immunity_check(play, facing, frame->seat, name);
}

static void win(tal_play *play, tal_frame *frame, const tal_op *op)
{
    play->state->status = TAL_FINISHED;
    play->state->winner = frame->seat;
    TAL_REPORT(play, TAL_EVENT_WIN, frame->seat, op->cause);
}

tal_op_run *const tal_op_runs[TAL_OP_CODES] = {
    [TAL_OP_GAIN] = gain,
    [TAL_OP_LOSE] = lose,
    [TAL_OP_HEAL] = heal,
    [TAL_OP_DRAW] = draw,
    [TAL_OP_ROLL] = roll,
    [TAL_OP_IF] = branch,
    [TAL_OP_FIGHT] = fight,
    [TAL_OP_TAKE] = take,
    [TAL_OP_MISS_TURNS] = miss_turns,
    [TAL_OP_EXTRA_TURN] = extra_turn,
    [TAL_OP_END_TURN] = end_turn,
    [TAL_OP_TOAD] = toad,
    [TAL_OP_ALIGN] = align,
    [TAL_OP_SCATTER] = scatter,
    [TAL_OP_QUEST] = quest,
    [TAL_OP_LINGER] = linger,
    [TAL_OP_AFFECT] = affect,
    [TAL_OP_PEEK] = peek,
    [TAL_OP_COUNTERS] = counters,
    [TAL_OP_DISCARD] = discard,
    [TAL_OP_BOOST] = boost,
    [TAL_OP_EVADE] = evade,
    [TAL_OP_SAVE] = save,
    [TAL_OP_CANCEL] = cancel,
    [TAL_OP_TRIAL] = trial,
    [TAL_OP_WIN] = win,
};
