/* Looking after the party between fights: its health, its members and its marching order. */
#include "agents/dungeon/judgement.h"

enum { OLDEST_PUPIL = 4, RACE_WHIM = 6, TRAVEL_HOME = 12 };

static const double low_magic = 0.25;
static const double worth_mending = 0.6;

delver_condition delver_condition_of(const delver_mind *mind)
{
    delver_condition party = {.worst_health = 1};
    int magic = 0;
    int most_magic = 0;
    for (int place = 0; place < mind->state->party_size; place++) {
        const dun_hero *hero = dun_member(mind->state, place);
        party.ailing += !dun_can_act(&hero->body) || hero->body.poisoned;
        if (!dun_lives(&hero->body))
            continue;
        int most = dun_max_hit_points(mind->rules, hero);
        if (hero->body.hit_points < party.worst_health * most)
            party.worst_health = (double)hero->body.hit_points / most;
        party.hit_points += hero->body.hit_points;
        party.most_hit_points += most;
        magic += hero->spell_points;
        most_magic += dun_max_spell_points(mind->rules, hero);
        party.due += dun_is_due_a_level(mind->rules, hero);
    }
    for (uint32_t heroes = mind->state->enrolled; heroes; heroes &= heroes - 1)
        party.fit += dun_lives(&mind->state->roster[pt_lowest_bit(heroes)].body);
    party.health = party.most_hit_points ? (double)party.hit_points / party.most_hit_points : 1;
    party.magic = most_magic ? (double)magic / most_magic : 1;
    return party;
}

static bool can_be_cured(const delver_mind *mind, const dun_hero *hero)
{
    if (dun_can_act(&hero->body) && !hero->body.poisoned)
        return false;
    dun_view view = delver_view(mind);
    return dun_cure_price(view, hero) <= mind->state->gold ||
           (!dun_lives(&hero->body) && dun_vacancy(view) != DUN_NONE);
}

/* It holds only if the town would change something, or the party would go in and out for ever. */
bool delver_needs_town(const delver_mind *mind, const delver_condition *party, bool before_lair)
{
    const dun_state *state = mind->state;
    for (int place = 0; party->ailing > 0 && place < state->party_size; place++) {
        if (can_be_cured(mind, dun_member(state, place)))
            return true;
    }
    if (state->gold < mind->rules->towns[state->town].inn)
        return false;
    if (before_lair)
        return party->health < 0.85 || party->magic < 0.7 || party->due > 0;
    return party->health < mind->caution || party->worst_health < mind->caution / 2 ||
           party->magic < low_magic || 2 * party->due > state->party_size;
}

static double mending_for(const delver_mind *mind, const dun_effect *effect, const dun_hero *hero)
{
    if (!dun_lives(&hero->body))
        return effect->verbs & DUN_DO_RAISE ? 1000 : 0;
    double worth = 0;
    if ((effect->verbs & DUN_DO_PURIFY && hero->body.poisoned) ||
        (effect->verbs & DUN_DO_ROUSE && hero->body.paralysed))
        worth += 500;
    int most = dun_max_hit_points(mind->rules, hero);
    double amount = dun_mean(effect->amount);
    if (effect->verbs & DUN_DO_HEAL && hero->body.hit_points < worth_mending * most && amount > 0)
        worth += amount < most - hero->body.hit_points ? amount : most - hero->body.hit_points;
    if (effect->verbs & DUN_DO_RESTORE &&
        hero->spell_points < low_magic * dun_max_spell_points(mind->rules, hero))
        worth += amount;
    return worth;
}

/* Whether most of what lies within `radius` is unseen. */
static bool is_dark(const delver_mind *mind, int radius)
{
    const dun_state *state = mind->state;
    const dun_level *level = dun_level_of(delver_view(mind));
    int unseen = 0;
    int all = 0;
    for (int y = pt_max(state->y - radius, 0); y <= pt_min(state->y + radius, level->height - 1);
         y++) {
        for (int x = pt_max(state->x - radius, 0); x <= pt_min(state->x + radius, level->width - 1);
             x++) {
            unseen += !dun_has_seen(state, state->level, x, y);
            all++;
        }
    }
    return 3 * unseen > 2 * all;
}

static double worth_of_effect(const delver_mind *mind, const delver_condition *party,
                              const dun_effect *effect, int target)
{
    const dun_state *state = mind->state;
    if (effect->verbs & DUN_DO_RECALL) {
        bool far = mind->rules->towns[state->town].level != state->level;
        return far && delver_needs_town(mind, party, false) ? TRAVEL_HOME : 0;
    }
    if (effect->verbs & DUN_DO_REVEAL)
        return party->magic > 0.8 && is_dark(mind, (int)dun_mean(effect->amount));
    if (dun_is_aimed(effect))
        return mending_for(mind, effect, &state->roster[target]);
    double worth = 0;
    for (int place = 0; place < state->party_size; place++)
        worth += mending_for(mind, effect, dun_member(state, place));
    return worth;
}

/* Those with most hit points go in front. Wounds do not count, so that the order settles. */
static bool belongs_ahead(const delver_mind *mind, int hero)
{
    const dun_hero *ahead = dun_member(mind->state, dun_place_of(mind->state, hero) - 1);
    return dun_max_hit_points(mind->rules, &mind->state->roster[hero]) >
           dun_max_hit_points(mind->rules, ahead);
}

double delver_worth_in_camp(const delver_mind *mind, const delver_condition *party, dun_move move)
{
    enum { FIRST_OF_ALL = 10000, ITEM_COST = 50 };
    const dun_rules *rules = mind->rules;
    switch (move.deed) {
    case DUN_CAST:
        return worth_of_effect(mind, party, &rules->spells[move.thing].effect, move.target) /
               rules->spells[move.thing].cost;
    case DUN_USE:
        return worth_of_effect(mind, party, &rules->items[move.thing].effect, move.target) /
               ITEM_COST;
    case DUN_EQUIP:
        return delver_gain_from(mind, dun_place_of(mind->state, move.hero), move.thing);
    case DUN_ADVANCE:
        return belongs_ahead(mind, move.hero) ? FIRST_OF_ALL : 0;
    default:
        return 0;
    }
}

/* Each profession is as likely as any other, whoever else is in the party, so that their win rates
 * can be compared. The race is one that suits it, give or take a whim. */
static double worth_of_recruit(const delver_mind *mind, dun_move move, pt_rng whim)
{
    const dun_rules *rules = mind->rules;
    pt_rng for_profession = pt_rng_stream(whim.state, (uint64_t)move.thing);
    pt_rng for_race = pt_rng_stream(whim.state, DUN_MAX_PROFESSIONS + (uint64_t)move.target);
    int fit =
        (int)pt_rng_below(&for_race, RACE_WHIM) + rules->races[move.target].stats[DUN_VITALITY] / 2;
    for (int stat = 0; stat < DUN_STATS; stat++) {
        if (rules->professions[move.thing].favours >> stat & 1)
            fit += rules->races[move.target].stats[stat];
    }
    return 1024.0 * pt_rng_next(&for_profession) + fit;
}

/* An agent remembers nothing, so this coin is made of things that stay: the party's races. */
static bool has_a_calling(const delver_mind *mind, dun_move move)
{
    const dun_hero *hero = &mind->state->roster[move.hero];
    const dun_profession *professions = mind->rules->professions;
    if (!mind->retrains || hero->level > OLDEST_PUPIL || professions[move.thing].recruited ||
        !professions[hero->profession].recruited || mind->state->counts[DUN_COUNT_FOUNDERS] == 0)
        return false;
    uint64_t coin = pt_mix((uint64_t)move.hero, (uint64_t)move.thing);
    for (int i = 0; i < DUN_MAX_PARTY; i++)
        coin = pt_mix(coin, (uint64_t)mind->state->roster[i].race);
    return coin & 1;
}

/* The dead whom the clinic would not raise for the gold in hand give way to recruits. */
static double worth_in_guild(const delver_mind *mind, const delver_condition *party, dun_move move)
{
    const dun_state *state = mind->state;
    bool short_handed = party->fit < mind->rules->settings.party;
    if (move.deed == DUN_RECRUIT)
        return short_handed ? worth_of_recruit(mind, move, *mind->rng) : 0;
    if (move.deed == DUN_RETRAIN)
        return has_a_calling(mind, move);
    bool lives = dun_lives(&state->roster[move.hero].body);
    return move.deed == DUN_ADD ? lives : !lives;
}

double delver_worth_in_town(const delver_mind *mind, const delver_condition *party, dun_move move)
{
    switch (move.deed) {
    case DUN_CURE:
        return mind->state->roster[move.hero].level;
    case DUN_REST:
        return party->health < 0.9 || party->worst_health < 0.6 || party->magic < 0.9 ||
               party->due > 0;
    case DUN_BUY:
        return delver_worth_of_buying(mind, move.thing);
    case DUN_SELL:
        return delver_would_sell(mind, move.thing) ? DUN_MAX_NUMBER : 0;
    case DUN_RECRUIT:
    case DUN_RETRAIN:
    case DUN_ADD:
    case DUN_DISMISS:
        return worth_in_guild(mind, party, move);
    default:
        return 0;
    }
}
