#include "engine/dungeon/query.h"

static const dun_profession *profession_of(const dun_rules *rules, const dun_hero *hero)
{
    return &rules->professions[hero->profession];
}

bool dun_has_status(const dun_body *body, dun_status status)
{
    if (status == DUN_DEAD)
        return !dun_lives(body);
    return status == DUN_POISONED ? body->poisoned : body->paralysed;
}

int dun_armour(const dun_rules *rules, const dun_hero *hero)
{
    int armour =
        dun_bonus(hero, DUN_AGILITY) + hero->level * profession_of(rules, hero)->dodge / 100;
    for (int slot = 0; slot < DUN_SLOTS; slot++) {
        if (hero->gear[slot] != DUN_NONE)
            armour += rules->items[hero->gear[slot]].armour;
    }
    return armour;
}

int dun_thievery(const dun_rules *rules, const dun_hero *hero)
{
    int thievery = profession_of(rules, hero)->thievery;
    if (thievery == 0)
        return DUN_NONE;
    return pt_max(thievery + hero->level + dun_bonus(hero, DUN_DEXTERITY), 0);
}

dun_effect dun_spell_effect(const dun_rules *rules, const dun_hero *hero, int spell)
{
    dun_effect effect = rules->spells[spell].effect;
    if (effect.verbs & (DUN_DO_DAMAGE | DUN_DO_HEAL))
        effect.amount.plus += dun_bonus(hero, rules->spells[spell].stat);
    return effect;
}

dun_attack dun_attack_of(const dun_rules *rules, const dun_hero *hero)
{
    const dun_profession *profession = profession_of(rules, hero);
    dun_attack attack = {
        .blows = 1 + (profession->extra_blow ? hero->level / profession->extra_blow : 0),
        .accuracy = hero->level * profession->skill / 100 + dun_bonus(hero, DUN_DEXTERITY),
        .damage = {.count = 1, .sides = 2},
    };
    for (int slot = 0; slot < DUN_SLOTS; slot++) {
        if (hero->gear[slot] != DUN_NONE)
            attack.accuracy += rules->items[hero->gear[slot]].accuracy;
    }
    if (hero->gear[DUN_WEAPON] != DUN_NONE) {
        attack.damage = rules->items[hero->gear[DUN_WEAPON]].damage;
        attack.ranged = rules->items[hero->gear[DUN_WEAPON]].ranged;
    }
    if (!attack.ranged)
        attack.damage.plus += dun_bonus(hero, DUN_STRENGTH);
    return attack;
}

uint32_t dun_front_rank(dun_view view)
{
    uint32_t front = 0;
    int room = view.rules->settings.front_rank;
    for (int place = 0; place < view.state->party_size && room > 0; place++) {
        if (dun_can_act(&dun_member(view.state, place)->body)) {
            front |= 1U << place;
            room--;
        }
    }
    return front;
}

int dun_place_of(const dun_state *state, int hero)
{
    for (int place = 0; place < state->party_size; place++) {
        if (state->party[place] == hero)
            return place;
    }
    return DUN_NONE;
}

int dun_next_to_order(const dun_state *state)
{
    for (int place = 0; place < state->party_size; place++) {
        if (!state->fight.orders[place] && dun_can_act(&dun_member(state, place)->body))
            return place;
    }
    return DUN_NONE;
}

int dun_best_thief(dun_view view)
{
    int best = DUN_NONE;
    int best_skill = DUN_NONE;
    for (int place = 0; place < view.state->party_size; place++) {
        const dun_hero *hero = dun_member(view.state, place);
        int skill = dun_thievery(view.rules, hero);
        if (dun_can_act(&hero->body) && skill > best_skill) {
            best = place;
            best_skill = skill;
        }
    }
    return best;
}

int dun_vacancy(dun_view view)
{
    int hero = pt_lowest_bit(~view.state->enrolled);
    return hero < dun_size(view.rules, DUN_HEROES) ? hero : DUN_NONE;
}

int dun_count_able(const dun_state *state)
{
    int able = 0;
    for (int place = 0; place < state->party_size; place++)
        able += dun_can_act(&dun_member(state, place)->body);
    return able;
}

int dun_count_living(const dun_group *group)
{
    int living = 0;
    for (int i = 0; i < group->size; i++)
        living += dun_lives(&group->bodies[i]);
    return living;
}

int dun_cure_price(dun_view view, const dun_hero *hero)
{
    int price = 0;
    for (int status = 0; status < DUN_STATUSES; status++) {
        if (dun_has_status(&hero->body, (dun_status)status))
            price += view.rules->towns[view.state->town].cures[status] * hero->level;
    }
    return price;
}

int dun_resale_price(const dun_rules *rules, int item)
{
    return rules->items[item].price * rules->settings.resale / 100;
}

const dun_feature *dun_feature_here(dun_view view)
{
    const dun_level *level = dun_level_of(view);
    int index = (int)level->feature_at[view.state->y][view.state->x];
    if (index == DUN_NONE)
        return NULL;
    const dun_feature *feature = &level->features[index];
    bool spent = feature->type != DUN_TOWN && dun_is_cleared(view.state, view.state->level, index);
    return spent ? NULL : feature;
}

char dun_known_cell(dun_view view, int level, int x, int y)
{
    const dun_level *map = &view.rules->levels[level];
    if (!dun_has_seen(view.state, level, x, y))
        return '?';
    if (!(map->open[y] >> x & 1))
        return '#';
    if (x == map->up.x && y == map->up.y)
        return '<';
    if (x == map->down.x && y == map->down.y)
        return '>';
    int index = (int)map->feature_at[y][x];
    if (index == DUN_NONE)
        return '.';
    const char *by_type = dun_is_cleared(view.state, level, index) ? "Txxx" : "t.~B";
    return by_type[map->features[index].type];
}
