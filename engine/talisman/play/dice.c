#include "engine/talisman/play/dice.h"

void tal_report_roll_changes(const tal_play *play, int seat, int hook)
{
    tal_view view = tal_look(play);
    TAL_EACH_SOURCE (card, view, seat, hook) {
        const tal_kind *kind = tal_kind_of(view.rules, card);
        for (int i = 0; i < kind->ability_count; i++) {
            const tal_ability *ability = &kind->abilities[i];
            if (ability->hook == hook && tal_holds(view, ability->when, seat, card))
                TAL_REPORT(play, TAL_EVENT_ROLL_CHANGED, seat, view.rules->card_kinds[card]);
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
