/* Dice, reports, counts and the party's common goods. */
#include "engine/dungeon/play/play.h"

int dun_roll(dun_play *play, dun_dice dice)
{
    int total = dice.plus;
    for (int i = 0; i < dice.count; i++)
        total += dun_die(play, dice.sides);
    return pt_max(total, 0);
}

bool dun_test(dun_play *play, int bonus, int difficulty)
{
    int die = dun_die(play, DUN_D20);
    return die == DUN_D20 || (die > 1 && die + bonus >= DUN_BASE_TARGET + difficulty);
}

int dun_pick(dun_play *play, const dun_list *list)
{
    return list->items[dun_die(play, list->count) - 1];
}

int dun_pick_bit(dun_play *play, uint32_t bits)
{
    for (int skipped = dun_die(play, __builtin_popcount(bits)); skipped > 1; skipped--)
        bits &= bits - 1;
    return pt_lowest_bit(bits);
}

void dun_reach_part(dun_play *play, int name)
{
    int part = name - play->rules->first_names[DUN_RACES];
    if (play->sink && play->sink->part && part >= 0)
        play->sink->part(play->sink->user, part);
}

PT_COLD static void broadcast(dun_play *play, const dun_entry *entry)
{
    pt_event event = dun_entry_event(entry);
    play->sink->event(play->sink->user, &event);
    if (entry->type == DUN_EV_LEARNT || entry->type == DUN_EV_LOCKED)
        return; /* these only speak of a spell or an item */
    dun_reach_part(play, entry->subject);
    dun_reach_part(play, entry->cause);
}

void dun_tell(dun_play *play, dun_event type, int subject, int cause, int amount)
{
    dun_state *state = play->state;
    dun_entry entry = {(int16_t)type, (int16_t)subject, (int16_t)cause, 0, amount};
    if (state->report_size < DUN_MAX_REPORT)
        state->report[state->report_size++] = entry;
    else
        state->unreported++;
    if (pt_wants_events(play->sink))
        broadcast(play, &entry);
}

void dun_count_at(dun_play *play, dun_count count, int where, int amount)
{
    int rise = pt_min(amount, DUN_MAX_NUMBER - play->state->counts[count]);
    play->state->counts[count] += rise;
    pt_sink_add(play->sink, 0, (int)count, where, rise);
}

void dun_count_here(dun_play *play, dun_count count, int amount)
{
    dun_count_at(play, count, dun_name(play->rules, DUN_LEVELS, play->state->deepest), amount);
}

void dun_stow(dun_play *play, int item)
{
    dun_state *state = play->state;
    if (state->bag[item] == DUN_MAX_COPIES) {
        dun_tell(play, DUN_EV_NO_ROOM, dun_name(play->rules, DUN_ITEMS, item), DUN_NAME_PARTY, 0);
        return;
    }
    state->bag[item]++;
    state->in_bag[item / 32] |= 1U << item % 32;
}

void dun_unstow(dun_state *state, int item)
{
    if (--state->bag[item] == 0)
        state->in_bag[item / 32] &= ~(1U << item % 32);
}

void dun_find_item(dun_play *play, int item, int cause)
{
    if (item == DUN_NONE)
        return;
    int name = dun_name(play->rules, DUN_ITEMS, item);
    dun_tell(play, DUN_EV_FIND, name, cause, 0);
    dun_count_here(play, DUN_COUNT_FINDS, 1);
    dun_count_at(play, DUN_COUNT_ACQUIRED, name, 1);
    dun_stow(play, item);
}

void dun_find_gold(dun_play *play, int amount, int cause)
{
    if (amount == 0)
        return;
    play->state->gold = pt_min(play->state->gold + amount, DUN_MAX_NUMBER);
    dun_tell(play, DUN_EV_GOLD, 0, cause, amount);
    dun_count_here(play, DUN_COUNT_GOLD, amount);
}

void dun_share_experience(dun_play *play, int total, int cause)
{
    int living = 0;
    for (int place = 0; place < play->state->party_size; place++)
        living += dun_lives(&dun_hero_at(play, place)->body);
    if (total == 0 || living == 0)
        return;
    int share = (total + living - 1) / living;
    for (int place = 0; place < play->state->party_size; place++) {
        dun_hero *hero = dun_hero_at(play, place);
        if (dun_lives(&hero->body))
            hero->experience = pt_min(hero->experience + share, DUN_MAX_NUMBER);
    }
    dun_tell(play, DUN_EV_EXPERIENCE, 0, cause, share);
    dun_count_here(play, DUN_COUNT_EXPERIENCE, share);
}

void dun_end(dun_play *play, dun_phase how, int cause)
{
    play->state->phase = how;
    play->state->header.mover = PT_OVER;
    dun_tell(play, how == DUN_WON ? DUN_EV_WON : DUN_EV_LOST, 0, cause, 0);
    if (how == DUN_LOST) {
        dun_count_here(play, DUN_COUNT_LOST, 1);
        dun_count_at(play, DUN_COUNT_KILLERS, cause, 1);
    }
}
