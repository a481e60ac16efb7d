/* A battle: gear and spells, the dice, and what the winner and loser get. */
#include "engine/talisman/parts/reach.h"
#include "engine/talisman/play/cards.h"
#include "engine/talisman/play/dice.h"
#include "engine/talisman/play/gear.h"
#include "engine/talisman/play/loot.h"
#include "engine/talisman/play/seats.h"
#include "engine/talisman/play/windows.h"
#include "engine/talisman/state/odds.h"

static bool is_duel(const tal_battle *battle)
{
    return battle->seats[TAL_DEFENDER] != TAL_NOBODY;
}

/* The enemy card with the lowest number above `after`, or 0. */
static int next_foe(const tal_state *state, int after)
{
    int next = 0;
    TAL_EACH_CARD (card, state, TAL_BOARD + state->battle.space) {
        if (tal_is_marked(state, card, TAL_MARK_FOE) && card > after && (!next || card < next))
            next = card;
    }
    return next;
}

/* What a side fights. Of several enemy cards, the first stands for all. */
static int opponent_of(const tal_play *play, int side)
{
    const tal_battle *battle = &play->state->battle;
    if (is_duel(battle))
        return tal_seat_at(play, battle->seats[!side])->traits.character;
    return battle->foe ? battle->foe : play->rules->card_kinds[next_foe(play->state, 0)];
}

static void count_for(const tal_play *play, int side, int count)
{
    /* Only a listener is worth the search for the enemy. */
    int where = play->sink ? opponent_of(play, side) : 0;
    tal_count(play, play->state->battle.seats[side], count, where);
}

static void trigger_both_sides(tal_play *play, int hook)
{
    const uint8_t *seats = play->state->battle.seats;
    if (seats[TAL_DEFENDER] != TAL_NOBODY)
        tal_start_trigger(play, hook, seats[TAL_DEFENDER], seats[TAL_ATTACKER]);
    tal_start_trigger(play, hook, seats[TAL_ATTACKER], seats[TAL_DEFENDER]);
}

static void clear_foes(tal_play *play)
{
    tal_state *state = play->state;
    for (int card = next_foe(state, 0); card; card = next_foe(state, card)) {
        if (state->battle.result == TAL_WON)
            tal_discard(play, card);
        else
            state->cards[card].marks &= (uint8_t)~TAL_MARK_FOE;
    }
}

/* Anything but a win ends the turn, and with it the effects that led to the battle. */
static void close_battle(tal_play *play, tal_frame *frame)
{
    tal_state *state = play->state;
    (void)frame;
    clear_foes(play);
    tal_put_gear_away(state, state->battle.seats[TAL_ATTACKER]);
    if (is_duel(&state->battle))
        tal_put_gear_away(state, state->battle.seats[TAL_DEFENDER]);
    tal_pop(play);
    if (state->battle.result != TAL_WON) {
        state->turn.over = true;
        tal_cancel_effects(state, state->active);
    }
    state->battle = (tal_battle){0};
}

static int aftermath_of(const tal_battle *battle, const tal_kind *enemy)
{
    if (battle->result == TAL_WON)
        return enemy->won;
    return battle->result == TAL_LOST ? enemy->lost : 0;
}

/* Each enemy's `won` or `lost` effects, and then the fighters' triggers. */
static void share_spoils(tal_play *play, tal_frame *frame)
{
    const tal_battle *battle = &play->state->battle;
    for (int card = next_foe(play->state, frame->card); card; card = next_foe(play->state, card)) {
        frame->card = (uint16_t)card;
        int effects = aftermath_of(battle, tal_kind_of(play->rules, card));
        tal_start_effects(play, effects, frame->seat, TAL_NOBODY, card);
        if (!tal_is_top(play, frame))
            return;
    }
    frame->card = 0;
    tal_go_to(frame, TAL_STEP_BATTLE_CLOSE);
    trigger_both_sides(play, TAL_AFTER_BATTLE);
    if (battle->foe) {
        int effects = aftermath_of(battle, &play->rules->kinds[battle->foe]);
        tal_start_effects(play, effects, frame->seat, TAL_NOBODY, 0);
    }
    if (tal_is_top(play, frame))
        close_battle(play, frame);
}

static void offer_prizes(tal_view view, const tal_frame *frame, tal_offers *offers)
{
    tal_offer(offers, tal_action(TAL_TAKE, TAL_NAME_MEASURES + TAL_LIVES));
    tal_offer_loot(view, frame->other, 1U << TAL_LOOT_OBJECT | 1U << TAL_LOOT_GOLD, offers);
}

static void take_prize(tal_play *play, tal_frame *frame, pt_action action)
{
    int winner = frame->seat;
    int loser = frame->other;
    *frame = (tal_frame){TAL_STEP_BATTLE_SPOILS, play->state->active, .other = TAL_NOBODY};
    if (tal_object_of(action) == TAL_NAME_MEASURES + TAL_LIVES)
        tal_start_wound(play, loser, 1, tal_seat_at(play, winner)->traits.character, winner);
    else
        tal_take_loot(play, winner, loser, tal_object_of(action), TAL_RULE_BATTLE);
}

static void award_duel(tal_play *play, tal_frame *frame)
{
    const tal_battle *battle = &play->state->battle;
    int side = battle->result == TAL_WON ? TAL_ATTACKER : TAL_DEFENDER;
    tal_go_to(frame, TAL_STEP_BATTLE_PRIZE);
    frame->seat = battle->seats[side];
    frame->other = battle->seats[!side];
    count_for(play, side, TAL_COUNT_BATTLES_WON);
    TAL_REPORT(play, TAL_EVENT_BATTLE_WON, frame->seat, TAL_RULE_BATTLE);
}

static void beat_enemies(tal_play *play, int seat)
{
    const tal_battle *battle = &play->state->battle;
    count_for(play, TAL_ATTACKER, TAL_COUNT_BATTLES_WON);
    TAL_REPORT(play, TAL_EVENT_BATTLE_WON, seat, TAL_RULE_BATTLE);
    if (battle->foe) {
        int power = play->rules->kinds[battle->foe].stats[battle->stat];
        tal_gain(play, seat, TAL_EXPERIENCE, power, battle->foe);
    }
    for (int card = next_foe(play->state, 0); card; card = next_foe(play->state, card)) {
        int power = tal_enemy_power(tal_look(play), card);
        tal_gain(play, seat, TAL_EXPERIENCE, power, play->rules->card_kinds[card]);
    }
}

static void lose_to_enemies(tal_play *play, int seat)
{
    TAL_REPORT(play, TAL_EVENT_BATTLE_LOST, seat, TAL_RULE_BATTLE);
    tal_start_wound(play, seat, 1, opponent_of(play, TAL_ATTACKER), TAL_NOBODY);
}

static void report_bonuses(const tal_play *play, int seat)
{
    tal_reach_abilities(play, seat, TAL_BATTLE_BONUS);
    TAL_EACH_SOURCE (card, tal_look(play), seat, TAL_BATTLE_BONUS) {
        int bonus = tal_battle_bonus(tal_look(play), seat, card);
        if (bonus)
            TAL_REPORT(play, TAL_EVENT_BOOST, seat, play->rules->card_kinds[card],
                       .values = {bonus});
    }
}

/* The enemies' die comes from the attacker's stream. */
static int roll_for(tal_play *play, int side)
{
    const uint8_t *seats = play->state->battle.seats;
    if (seats[side] == TAL_NOBODY)
        return pt_chance_die(play->chance, seats[TAL_ATTACKER], TAL_SIDES);
    if (play->reporting)
        report_bonuses(play, seats[side]);
    tal_roll_change change;
    return tal_roll(play, seats[side], TAL_BATTLE_ROLL, 1, &change);
}

/* By how much the attacker wins. */
static int roll_margin(tal_play *play)
{
    const tal_battle *battle = &play->state->battle;
    int attack = tal_battle_score(tal_look(play), TAL_ATTACKER);
    int defence = tal_battle_score(tal_look(play), TAL_DEFENDER);
    int attack_roll = roll_for(play, TAL_ATTACKER);
    int defence_roll = roll_for(play, TAL_DEFENDER);
    TAL_REPORT(play, is_duel(battle) ? TAL_EVENT_DUEL_ROLL : TAL_EVENT_BATTLE_ROLL,
               battle->seats[TAL_ATTACKER], TAL_RULE_BATTLE,
               .other = is_duel(battle) ? battle->seats[TAL_DEFENDER] : 0,
               .values = {attack, attack_roll, defence, defence_roll});
    return attack + attack_roll - defence - defence_roll;
}

static void decide(tal_play *play, tal_frame *frame)
{
    tal_battle *battle = &play->state->battle;
    int margin = roll_margin(play);
    if (margin == 0) {
        battle->result = TAL_DRAWN;
        TAL_REPORT(play, TAL_EVENT_BATTLE_DRAWN, frame->seat, TAL_RULE_BATTLE);
        return;
    }
    battle->result = margin > 0 ? TAL_WON : TAL_LOST;
    if (is_duel(battle))
        award_duel(play, frame);
    else if (margin > 0)
        beat_enemies(play, frame->seat);
    else
        lose_to_enemies(play, frame->seat);
}

/* Spells and triggers can take either side away before the dice. */
static bool is_called_off(const tal_state *state)
{
    const tal_battle *battle = &state->battle;
    if (battle->result != TAL_UNDECIDED || state->turn.over)
        return true;
    for (int side = 0; side < TAL_SIDES_IN_BATTLE; side++) {
        if (battle->seats[side] == TAL_NOBODY)
            continue;
        const tal_seat *fighter = &state->seats[battle->seats[side]];
        if (!tal_is_alive(fighter) || fighter->space != battle->space)
            return true;
    }
    return !is_duel(battle) && !battle->foe && !next_foe(state, 0);
}

/* The onlookers go first, so that the fighters can answer them, and the attacker goes last. */
static void open_next_window(tal_play *play, tal_frame *frame)
{
    int seats = play->rules->base.seats;
    int defender = play->state->battle.seats[TAL_DEFENDER];
    if (frame->count < seats) {
        unsigned left_out = defender == TAL_NOBODY ? 0 : 1U << defender;
        frame->count = (uint8_t)tal_start_rival_window(play, TAL_IN_RIVAL_BATTLE, frame->seat,
                                                       frame->count, left_out);
        if (frame->count == seats && defender != TAL_NOBODY)
            tal_start_window(play, TAL_IN_BATTLE, defender);
    }
    if (frame->count == seats && tal_is_top(play, frame)) {
        frame->count++;
        tal_start_window(play, TAL_IN_BATTLE, frame->seat);
    }
}

static void open_windows(tal_play *play, tal_frame *frame)
{
    bool called_off = is_called_off(play->state);
    if (!called_off)
        open_next_window(play, frame);
    if (!tal_is_top(play, frame))
        return;
    tal_go_to(frame, TAL_STEP_BATTLE_SPOILS);
    if (called_off)
        play->state->battle.result = TAL_EVADED;
    else
        decide(play, frame);
}

/* A mask of the slots that have gear for this battle: the attacker's, then the defender's. */
static unsigned slots_to_fill(const tal_state *state)
{
    const tal_battle *battle = &state->battle;
    unsigned slots = state->seats[battle->seats[TAL_ATTACKER]].traits.slots[battle->stat];
    if (is_duel(battle))
        slots |= (unsigned)state->seats[battle->seats[TAL_DEFENDER]].traits.slots[battle->stat]
                 << TAL_SLOTS;
    return slots;
}

static void declare_gear(tal_play *play, tal_frame *frame)
{
    unsigned slots = slots_to_fill(play->state) >> frame->count << frame->count;
    for (; slots; slots &= slots - 1) {
        int slot = pt_lowest_bit(slots);
        frame->count = (uint8_t)(slot + 1);
        tal_start_declaring(play, play->state->battle.seats[slot / TAL_SLOTS], slot % TAL_SLOTS);
        if (!tal_is_top(play, frame))
            return;
    }
    tal_go_to(frame, TAL_STEP_BATTLE_WINDOWS);
    trigger_both_sides(play, TAL_BEFORE_BATTLE);
    if (tal_is_top(play, frame))
        open_windows(play, frame);
}

static void report_battle(const tal_play *play, int seat)
{
    const tal_battle *battle = &play->state->battle;
    int stat = TAL_NAME_MEASURES + battle->stat;
    if (is_duel(battle))
        TAL_REPORT(play, TAL_EVENT_ATTACK, seat, TAL_RULE_BATTLE, .subject = stat,
                   .other = battle->seats[TAL_DEFENDER]);
    if (battle->foe)
        TAL_REPORT(play, TAL_EVENT_FIGHT, seat, battle->foe, .subject = stat,
                   .values = {play->rules->kinds[battle->foe].stats[battle->stat]});
    for (int card = next_foe(play->state, 0); card; card = next_foe(play->state, card))
        TAL_REPORT(play, TAL_EVENT_FIGHT, seat, play->rules->card_kinds[card], .subject = stat,
                   .values = {tal_enemy_power(tal_look(play), card)});
}

static void fight_with(tal_play *play, tal_frame *frame, int stat)
{
    play->state->battle.stat = (uint8_t)stat;
    if (play->reporting)
        report_battle(play, frame->seat);
    tal_go_to(frame, TAL_STEP_BATTLE_GEAR);
}

static void offer_stats(tal_view view, const tal_frame *frame, tal_offers *offers)
{
    (void)view;
    (void)frame;
    tal_offer(offers, tal_action(TAL_FIGHT_WITH, TAL_STRENGTH));
    tal_offer(offers, tal_action(TAL_FIGHT_WITH, TAL_CRAFT));
}

static void choose_stat(tal_play *play, tal_frame *frame, pt_action action)
{
    fight_with(play, frame, tal_object_of(action));
}

static tal_frame *open_battle(tal_play *play, int defender, int foe)
{
    tal_state *state = play->state;
    /* Packs cannot nest battles, but an edited state can. */
    if (state->battle.raging)
        state->status = TAL_TOO_DEEP;
    state->battle = (tal_battle){
        .raging = true,
        .seats = {state->active, (uint8_t)defender},
        .space = state->seats[state->active].space,
        .foe = (uint16_t)foe,
    };
    count_for(play, TAL_ATTACKER, TAL_COUNT_BATTLES);
    return tal_push(play, TAL_STEP_BATTLE_STAT, state->active);
}

void tal_start_duel(tal_play *play, int rival)
{
    open_battle(play, rival, 0);
    count_for(play, TAL_DEFENDER, TAL_COUNT_BATTLES);
}

void tal_start_foe_battle(tal_play *play, int foe)
{
    const int16_t *stats = play->rules->kinds[foe].stats;
    tal_frame *frame = open_battle(play, TAL_NOBODY, foe);
    if (!stats[TAL_STRENGTH] || !stats[TAL_CRAFT])
        fight_with(play, frame, stats[TAL_CRAFT] ? TAL_CRAFT : TAL_STRENGTH);
}

void tal_start_card_battle(tal_play *play, int stat)
{
    fight_with(play, open_battle(play, TAL_NOBODY, 0), stat);
}

const tal_step tal_step_battle_stat = {.offer = offer_stats, .answer = choose_stat};
const tal_step tal_step_battle_gear = {.run = declare_gear, .max_count = 2 * TAL_SLOTS};
const tal_step tal_step_battle_windows = {.run = open_windows, .max_count = TAL_MAX_SEATS + 1};
const tal_step tal_step_battle_prize = {.offer = offer_prizes, .answer = take_prize};
const tal_step tal_step_battle_spoils = {.run = share_spoils};
const tal_step tal_step_battle_close = {.run = close_battle};
