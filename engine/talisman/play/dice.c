#include "engine/talisman/play/dice.h"

#include "engine/talisman/parts/reach.h"

/* When some card fixes the result, nothing is rolled and so nothing else is told of. */
static void report_change(const tal_play *play, int seat, int cause, const tal_roll_change *change,
                          bool is_fixed)
{
    const struct {
        int type;
        int value;
    } parts[] = {
        {TAL_EVENT_ROLL_FIXED, change->fixed},
        {TAL_EVENT_ROLL_DICE, change->extra_dice},
        {TAL_EVENT_ROLL_BEST, change->rerolls ? change->rerolls + 1 : 0},
        {TAL_EVENT_ROLL_ADD, change->add},
        {TAL_EVENT_ROLL_LEEWAY, change->leeway},
    };
    for (int i = 0; i < (is_fixed ? 1 : PT_COUNT(parts)); i++) {
        if (parts[i].value)
            TAL_REPORT(play, parts[i].type, seat, cause, .values = {parts[i].value});
    }
}

void tal_report_roll_changes(const tal_play *play, int seat, int hook)
{
    tal_view view = tal_look(play);
    bool is_fixed = tal_roll_change_of(view, seat, hook).fixed;
    tal_reach_abilities(play, seat, hook);
    TAL_EACH_SOURCE (card, view, seat, hook) {
        const tal_kind *kind = tal_kind_of(view.rules, card);
        for (int i = 0; i < kind->ability_count; i++) {
            const tal_ability *ability = &kind->abilities[i];
            if (ability->hook == hook && tal_holds(view, ability->when, seat, card))
                report_change(play, seat, view.rules->card_kinds[card], &ability->roll, is_fixed);
        }
    }
}

int tal_roll_many(tal_play *play, int seat, int dice, const tal_roll_change *change)
{
    if (change->fixed)
        return change->fixed;
    dice += pt_min(change->extra_dice, TAL_MAX_DICE);
    int best = 0;
    for (int attempt = 0; attempt <= change->rerolls; attempt++) {
        int total = 0;
        for (int die = 0; die < dice; die++)
            total += pt_chance_die(play->chance, seat, TAL_SIDES);
        best = pt_max(best, total);
    }
    return best + change->add;
}
