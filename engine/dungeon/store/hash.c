/* A position leaves out the turn, the counts and the report. */
#include "engine/dungeon/store/store.h"

static uint64_t mix(uint64_t hash, int first, int second)
{
    return pt_mix(hash, (uint64_t)(uint32_t)first << 32 | (uint32_t)second);
}

static uint64_t mix_body(uint64_t hash, const dun_body *body)
{
    return mix(hash, body->hit_points, body->poisoned + 2 * body->paralysed);
}

static uint64_t mix_hero(uint64_t hash, const dun_hero *hero)
{
    hash = mix(mix_body(hash, &hero->body), hero->race, hero->profession);
    hash = mix(hash, hero->experience, hero->spell_points);
    for (int stat = 0; stat < DUN_STATS; stat += 2)
        hash = mix(hash, hero->stats[stat], hero->stats[stat + 1]);
    for (int slot = 0; slot < DUN_SLOTS; slot += 2)
        hash = mix(hash, hero->gear[slot], hero->gear[slot + 1]);
    return hash;
}

static uint64_t mix_fight(uint64_t hash, const dun_fight *fight)
{
    hash = mix(mix(hash, fight->protection, fight->blessing), fight->group_count, fight->in_lair);
    for (const dun_group *group = fight->groups; group < fight->groups + fight->group_count;
         group++) {
        hash = mix(hash, group->monster, group->size);
        for (int i = 0; i < group->size; i++)
            hash = mix_body(hash, &group->bodies[i]);
    }
    return hash;
}

static uint64_t mix_maps(uint64_t hash, dun_view view)
{
    for (int level = 0; level <= view.state->deepest; level++) {
        const uint32_t *seen = view.state->seen[level];
        hash = pt_mix(hash, view.state->cleared[level]);
        for (int y = 0; y < view.rules->levels[level].height; y += 2)
            hash = pt_mix(hash, (uint64_t)seen[y] << 32 | seen[y + 1]);
    }
    return hash;
}

uint64_t dun_hash(pt_context *context, const pt_state *header)
{
    dun_view view = dun_view_of(context, header);
    const dun_state *state = view.state;
    uint64_t hash = mix(mix(0, (int)state->phase, state->sheltered), state->level, state->town);
    hash = mix(mix(hash, state->x, state->y), state->gold, state->chest_trap);
    hash = mix(hash, state->party_size, state->deepest);
    for (int place = 0; place < state->party_size; place++)
        hash = mix(hash, state->party[place], (int)state->fight.orders[place]);
    for (int hero = 0; hero < DUN_MAX_ROSTER; hero++) {
        if (state->roster[hero].level > 0)
            hash = mix_hero(mix(hash, hero, state->roster[hero].level), &state->roster[hero]);
    }
    for (int item = 0; item < dun_size(view.rules, DUN_ITEMS); item++) {
        if (state->bag[item] > 0)
            hash = mix(hash, item, state->bag[item]);
    }
    return mix_maps(mix_fight(hash, &state->fight), view);
}
