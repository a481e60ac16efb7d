/* The inn, the clinic, the shop and the guild; and gear and marching order. */
#include "engine/dungeon/play/play.h"

static int hero_name(const dun_play *play, int hero)
{
    return dun_name(play->rules, DUN_HEROES, hero);
}

static int town_name(const dun_play *play)
{
    return dun_name(play->rules, DUN_TOWNS, play->state->town);
}

static void refresh(const dun_rules *rules, dun_hero *hero)
{
    hero->body.hit_points = dun_max_hit_points(rules, hero);
    hero->spell_points = dun_max_spell_points(rules, hero);
}

static void promote(dun_play *play, dun_hero *hero, int name)
{
    const dun_rules *rules = play->rules;
    const dun_profession *profession = &rules->professions[hero->profession];
    hero->level++;
    int *stat = &hero->stats[dun_pick_bit(play, profession->favours)];
    *stat = pt_min(*stat + 1, DUN_MAX_STAT);
    dun_tell(play, DUN_EV_PROMOTED, name, town_name(play), hero->level);
    dun_count_here(play, DUN_COUNT_LEVELS_GAINED, 1);
    const dun_list *book = &rules->spellbooks[hero->profession];
    for (int i = 0; i < book->count; i++) {
        if (dun_learnt_at(rules, hero, book->items[i]) == hero->level)
            dun_tell(play, DUN_EV_LEARNT, name, dun_name(rules, DUN_SPELLS, book->items[i]), 0);
    }
}

void dun_rest(dun_play *play)
{
    int price = play->rules->towns[play->state->town].inn;
    play->state->gold -= price;
    dun_tell(play, DUN_EV_REST, 0, town_name(play), price);
    for (int place = 0; place < play->state->party_size; place++) {
        dun_hero *hero = dun_hero_at(play, place);
        if (!dun_lives(&hero->body))
            continue;
        while (dun_is_due_a_level(play->rules, hero))
            promote(play, hero, dun_name_at(play, place));
        refresh(play->rules, hero);
    }
}

void dun_cure(dun_play *play, int hero)
{
    dun_hero *patient = &play->state->roster[hero];
    int price = dun_cure_price(dun_look(play), patient);
    play->state->gold -= price;
    patient->body = (dun_body){.hit_points = pt_max(patient->body.hit_points, 1)};
    dun_tell(play, DUN_EV_CURE, hero_name(play, hero), town_name(play), price);
}

void dun_buy(dun_play *play, int item)
{
    int name = dun_name(play->rules, DUN_ITEMS, item);
    int price = play->rules->items[item].price;
    play->state->gold -= price;
    dun_stow(play, item);
    dun_tell(play, DUN_EV_BUY, name, town_name(play), price);
    dun_count_at(play, DUN_COUNT_ACQUIRED, name, 1);
}

void dun_sell(dun_play *play, int item)
{
    int price = dun_resale_price(play->rules, item);
    play->state->gold = pt_min(play->state->gold + price, DUN_MAX_NUMBER);
    dun_unstow(play->state, item);
    dun_tell(play, DUN_EV_SELL, dun_name(play->rules, DUN_ITEMS, item), town_name(play), price);
}

static void take_off(dun_play *play, dun_hero *hero, int slot)
{
    if (hero->gear[slot] != DUN_NONE)
        dun_stow(play, hero->gear[slot]);
    hero->gear[slot] = DUN_NONE;
}

void dun_equip(dun_play *play, int hero, int item)
{
    int slot = play->rules->items[item].slot;
    dun_unstow(play->state, item);
    take_off(play, &play->state->roster[hero], slot);
    play->state->roster[hero].gear[slot] = item;
    dun_tell(play, DUN_EV_EQUIP, hero_name(play, hero), dun_name(play->rules, DUN_ITEMS, item), 0);
}

void dun_advance(dun_play *play, int hero)
{
    int *party = play->state->party;
    int place = dun_place_of(play->state, hero);
    party[place] = party[place - 1];
    party[place - 1] = hero;
}

void dun_join(dun_play *play, int hero)
{
    play->state->party[play->state->party_size++] = hero;
    dun_tell(play, DUN_EV_JOIN, hero_name(play, hero), town_name(play), 0);
}

void dun_recruit(dun_play *play, int race, int profession)
{
    const dun_rules *rules = play->rules;
    int hero = dun_vacancy(dun_look(play));
    dun_hero *recruit = &play->state->roster[hero];
    play->state->enrolled |= 1U << hero;
    *recruit = (dun_hero){.level = 1, .race = race, .profession = profession};
    for (int stat = 0; stat < DUN_STATS; stat++) {
        int rolled = rules->races[race].stats[stat] + dun_die(play, rules->settings.stat_die);
        recruit->stats[stat] =
            pt_clamp(rolled, rules->professions[profession].needs[stat], DUN_MAX_STAT);
    }
    for (int slot = 0; slot < DUN_SLOTS; slot++)
        recruit->gear[slot] = DUN_NONE;
    refresh(rules, recruit);
    dun_tell(play, DUN_EV_RECRUIT, hero_name(play, hero),
             dun_name(rules, DUN_PROFESSIONS, profession), 0);
    dun_reach_part(play, dun_name(rules, DUN_RACES, race));
    if (play->state->party_size < rules->settings.party)
        dun_join(play, hero);
}

void dun_retrain(dun_play *play, int hero, int profession)
{
    const dun_rules *rules = play->rules;
    dun_hero *pupil = &play->state->roster[hero];
    play->state->gold -= rules->settings.retraining;
    pupil->profession = profession;
    pupil->level = 1;
    pupil->experience = 0;
    refresh(rules, pupil);
    dun_tell(play, DUN_EV_RETRAIN, hero_name(play, hero),
             dun_name(rules, DUN_PROFESSIONS, profession), rules->settings.retraining);
    for (int slot = 0; slot < DUN_SLOTS; slot++) {
        int item = pupil->gear[slot];
        if (item != DUN_NONE && !(rules->items[item].users >> profession & 1))
            take_off(play, pupil, slot);
    }
}

static void leave_party(dun_state *state, int hero)
{
    int place = dun_place_of(state, hero);
    if (place == DUN_NONE)
        return;
    for (state->party_size--; place < state->party_size; place++)
        state->party[place] = state->party[place + 1];
    state->party[place] = 0;
}

void dun_bench(dun_play *play, int hero)
{
    leave_party(play->state, hero);
    dun_tell(play, DUN_EV_BENCH, hero_name(play, hero), town_name(play), 0);
}

void dun_dismiss(dun_play *play, int hero)
{
    leave_party(play->state, hero);
    dun_tell(play, DUN_EV_DISMISS, hero_name(play, hero), town_name(play), 0);
    for (int slot = 0; slot < DUN_SLOTS; slot++)
        take_off(play, &play->state->roster[hero], slot);
    memset(&play->state->roster[hero], 0, sizeof(dun_hero));
    play->state->enrolled &= ~(1U << hero);
}
