/* Summing up what holding each kind of card gives, so that play need not look through it. */
#include "engine/talisman/load/compiler.h"

#include <stdlib.h>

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
    traits->types = (uint16_t)(1U << kind->type);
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

static void check_totals(tal_compiler *compiler, int name, int *totals)
{
    const tal_kind *kind = &compiler->kinds[name];
    pt_node deck = pt_child(&compiler->root, tal_deck_words[kind->deck]);
    pt_node entry = pt_child(&deck, tal_id(compiler->rules, name));
    for (int i = 0; i < TAL_TRAIT_SUMS; i++) {
        totals[i] += abs(kind->traits.sums[i]) * kind->copies;
        if (totals[i] > TAL_MAX_TRAIT)
            pt_node_fail(
                &entry, "with this card, one bonus of all the pack's cards adds up to more than %d",
                TAL_MAX_TRAIT);
    }
}

void tal_sum_up_traits(tal_compiler *compiler)
{
    tal_rules *rules = compiler->rules;
    uint32_t *wards = tal_take(compiler, rules->base.name_count, sizeof *wards);
    rules->wards = wards;
    int warding = 0;
    int totals[TAL_TRAIT_SUMS] = {0};
    for (int name = TAL_FIRST_KIND; name < rules->kind_end && !tal_failed(compiler); name++) {
        tal_kind *kind = &compiler->kinds[name];
        sum_up(rules, kind, name);
        check_totals(compiler, name, totals);
        if (kind->traits.hooks >> TAL_IMMUNITY & 1)
            add_wards(rules, kind, 1U << warding++ % 32, wards);
    }
}
