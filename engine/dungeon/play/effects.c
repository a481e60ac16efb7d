/* What blows, spells, items and traps do to heroes and monsters. */
#include "engine/dungeon/play/play.h"

static void check_for_wipe_out(dun_play *play, int cause)
{
    if (dun_count_able(play->state) == 0)
        dun_end(play, DUN_LOST, cause);
}

void dun_damage(dun_play *play, dun_victim victim, int amount, int cause)
{
    dun_tell(play, DUN_EV_DAMAGE, victim.name, cause, amount);
    victim.body->hit_points -= amount;
    if (dun_lives(victim.body))
        return;
    *victim.body = (dun_body){0};
    dun_tell(play, DUN_EV_DEATH, victim.name, cause, 0);
    if (victim.is_hero) {
        dun_count_here(play, DUN_COUNT_DEATHS, 1);
        check_for_wipe_out(play, cause);
    } else {
        dun_count_at(play, DUN_COUNT_SLAIN, victim.name, 1);
    }
}

dun_victim dun_monster_victim(dun_play *play, int group, int index)
{
    dun_group *monsters = &play->state->fight.groups[group];
    return (dun_victim){.body = &monsters->bodies[index],
                        .name = dun_name(play->rules, DUN_MONSTERS, monsters->monster),
                        .resist = play->rules->monsters[monsters->monster].resist};
}

static void afflict(dun_play *play, const dun_effect *effect, dun_victim victim, int cause)
{
    if (!dun_happens(play, effect->chance * (100 - victim.resist) / 100)) {
        dun_tell(play, DUN_EV_RESISTED, victim.name, cause, 0);
        return;
    }
    if (effect->verbs & DUN_DO_POISON) {
        victim.body->poisoned = true;
        dun_tell(play, DUN_EV_POISONED, victim.name, cause, 0);
    }
    if (effect->verbs & DUN_DO_PARALYSE) {
        victim.body->paralysed = true;
        dun_tell(play, DUN_EV_PARALYSED, victim.name, cause, 0);
        if (victim.is_hero)
            check_for_wipe_out(play, cause);
    }
}

void dun_harm(dun_play *play, const dun_effect *effect, dun_victim victim, int amount, int cause)
{
    if (effect->verbs & DUN_DO_DAMAGE && dun_lives(victim.body) && !dun_is_over(play))
        dun_damage(play, victim, pt_max(amount, 1), cause);
    if (effect->verbs & (DUN_DO_POISON | DUN_DO_PARALYSE) && dun_lives(victim.body) &&
        !dun_is_over(play))
        afflict(play, effect, victim, cause);
}

/* "one" is the hero at `place`, and a "group" is the front rank. */
void dun_harm_party(dun_play *play, const dun_effect *effect, int place, int amount, int cause)
{
    uint32_t places = 1U << place;
    if (effect->reach == DUN_GROUP)
        places = dun_front_rank(dun_look(play));
    else if (effect->reach == DUN_ALL)
        places = (1U << play->state->party_size) - 1;
    for (; places; places &= places - 1)
        dun_harm(play, effect, dun_hero_victim(play, pt_lowest_bit(places)), amount, cause);
}

static void harm_group(dun_play *play, const dun_effect *effect, int group, int amount, int cause)
{
    for (int i = 0; i < play->state->fight.groups[group].size; i++) {
        dun_victim victim = dun_monster_victim(play, group, i);
        if (!dun_lives(victim.body))
            continue;
        dun_harm(play, effect, victim, amount, cause);
        if (effect->reach == DUN_ONE)
            return;
    }
}

static void harm_monsters(dun_play *play, const dun_effect *effect, int aim, int amount, int cause)
{
    int target = dun_living_group(play->state, aim);
    for (int group = 0; group < play->state->fight.group_count; group++) {
        if (group == target || effect->reach == DUN_ALL)
            harm_group(play, effect, group, amount, cause);
    }
}

/* Returns how much of `amount` there was room for. */
static int top_up(int *points, int most, int amount)
{
    int gain = pt_min(amount, most - *points);
    *points += gain;
    return gain;
}

static void help_hero(dun_play *play, uint32_t verbs, int place, int amount, int cause)
{
    dun_hero *hero = dun_hero_at(play, place);
    dun_body *body = &hero->body;
    int name = dun_name_at(play, place);
    if (!dun_lives(body)) {
        body->hit_points = 1;
        dun_tell(play, DUN_EV_RAISED, name, cause, 0);
    }
    if (verbs & DUN_DO_HEAL) {
        int gain = top_up(&body->hit_points, dun_max_hit_points(play->rules, hero), amount);
        dun_tell(play, DUN_EV_HEALED, name, cause, gain);
    }
    if (verbs & DUN_DO_RESTORE) {
        int gain = top_up(&hero->spell_points, dun_max_spell_points(play->rules, hero), amount);
        dun_tell(play, DUN_EV_RESTORED, name, cause, gain);
    }
    if (verbs & DUN_DO_PURIFY && body->poisoned) {
        body->poisoned = false;
        dun_tell(play, DUN_EV_PURIFIED, name, cause, 0);
    }
    if (verbs & DUN_DO_ROUSE && body->paralysed) {
        body->paralysed = false;
        dun_tell(play, DUN_EV_ROUSED, name, cause, 0);
    }
}

/* Boosts do not add up: the greatest holds. */
static void boost(dun_play *play, int *value, dun_event event, int amount, int cause)
{
    *value = pt_clamp(amount, *value, DUN_MAX_BOOST);
    dun_tell(play, event, 0, cause, *value);
}

static void help_party(dun_play *play, const dun_effect *effect, int aim, int amount, int cause)
{
    dun_state *state = play->state;
    for (int place = 0; place < state->party_size; place++) {
        bool reached = !dun_is_aimed(effect) || state->party[place] == aim;
        if (reached && effect->verbs & dun_needs_of(play->rules, dun_hero_at(play, place)))
            help_hero(play, effect->verbs, place, amount, cause);
    }
    if (effect->verbs & DUN_DO_PROTECT)
        boost(play, &state->fight.protection, DUN_EV_PROTECTED, amount, cause);
    if (effect->verbs & DUN_DO_BLESS)
        boost(play, &state->fight.blessing, DUN_EV_BLESSED, amount, cause);
    if (effect->verbs & DUN_DO_REVEAL) {
        dun_see(play, amount);
        dun_tell(play, DUN_EV_REVEALED, 0, cause, amount);
    }
    if (effect->verbs & DUN_DO_RECALL)
        dun_enter_town(play, state->town);
}

/* The amount is rolled once, for all that the effect reaches. */
static void work(dun_play *play, const dun_effect *effect, int aim, int cause)
{
    int amount = dun_roll(play, effect->amount);
    if (effect->verbs & DUN_HARMFUL)
        harm_monsters(play, effect, aim, amount, cause);
    else
        help_party(play, effect, aim, amount, cause);
}

void dun_cast(dun_play *play, int place, int spell, int target)
{
    dun_hero *hero = dun_hero_at(play, place);
    int name = dun_name(play->rules, DUN_SPELLS, spell);
    hero->spell_points -= play->rules->spells[spell].cost;
    dun_tell(play, DUN_EV_CAST, dun_name_at(play, place), name, 0);
    dun_count_at(play, DUN_COUNT_CASTS, name, 1);
    dun_effect effect = dun_spell_effect(play->rules, hero, spell);
    work(play, &effect, target, name);
}

void dun_use(dun_play *play, int place, int item, int target)
{
    int name = dun_name(play->rules, DUN_ITEMS, item);
    dun_unstow(play->state, item);
    dun_tell(play, DUN_EV_USE, dun_name_at(play, place), name, 0);
    work(play, &play->rules->items[item].effect, target, name);
}

/* One step or round of poison and paralysis, which then end with `recovery` percent. */
void dun_suffer(dun_play *play, dun_victim victim, int recovery)
{
    dun_body *body = victim.body;
    if (body->poisoned)
        dun_damage(play, victim, 1 + body->hit_points / 16, DUN_NAME_POISON);
    if (dun_is_over(play) || !(body->poisoned || body->paralysed) || !dun_happens(play, recovery))
        return;
    if (body->poisoned)
        dun_tell(play, DUN_EV_PURIFIED, victim.name, DUN_NAME_PARTY, 0);
    if (body->paralysed)
        dun_tell(play, DUN_EV_ROUSED, victim.name, DUN_NAME_PARTY, 0);
    body->poisoned = body->paralysed = false;
}
