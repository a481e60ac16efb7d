/* Summing up what holding each kind of card gives, so that play need not look through it. */
#include "engine/talisman/load/compiler.h"

static void add_wards(const tal_rules *rules, tal_kind *kind, uint32_t bit, uint32_t *wards)
{
    kind->traits.wards = bit;
    for (int i = 0; i < kind->ability_count; i++) {
        tal_set immune = kind->abilities[i].immune;
        for (int name = 0; immune && name < rules->kind_end + rules->space_count; name++) {
            if (tal_in_set(immune, name))
                wards[name] |= bit;
        }
    }
}

static void sum_up(const tal_rules *rules, tal_kind *kind, int name)
{
    tal_traits *traits = &kind->traits;
    traits->character = (uint16_t)(kind->type == TAL_TYPE_CHARACTER ? name : 0);
    traits->objects = kind->type == TAL_TYPE_OBJECT;
    traits->timings = kind->use.timings;
    for (int stat = 0; stat < TAL_STATS; stat++) {
        if (kind->slot != TAL_NO_SLOT && kind->battles >> stat & 1)
            traits->slots[stat] = (uint8_t)(1U << kind->slot);
    }
    for (int gate = 0; gate < rules->gate_count; gate++) {
        if (tal_in_set(rules->gates[gate], name))
            traits->gates |= (uint8_t)(1U << gate);
    }
}

void tal_sum_up_traits(tal_compiler *compiler)
{
    tal_rules *rules = compiler->rules;
    uint32_t *wards = tal_take(compiler, rules->base.name_count, sizeof *wards);
    rules->wards = wards;
    int warding = 0;
    for (int name = TAL_FIRST_KIND; wards && name < rules->kind_end; name++) {
        tal_kind *kind = &compiler->kinds[name];
        sum_up(rules, kind, name);
        if (kind->traits.hooks >> TAL_IMMUNITY & 1)
            add_wards(rules, kind, 1U << warding++ % 32, wards);
    }
}
