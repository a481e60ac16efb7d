#include "engine/talisman/parts/reach.h"

static void reach(const tal_play *play, int part)
{
    if (play->sink->part && part != TAL_NO_PART)
        play->sink->part(play->sink->user, part);
}

void tal_reach_by_event(const tal_play *play, const pt_event *event)
{
    const int *parts = play->rules->parts->of_name;
    reach(play, parts[event->cause]);
    reach(play, parts[event->subject]);
    reach(play, parts[event->seat_as]);
    /* A lasting bonus has no moment of its own, so it counts once a turn begins with it. */
    if (tal_event_types[event->type].heading)
        tal_reach_abilities(play, event->seat, TAL_LASTING_BONUS);
}

void tal_reach_op(const tal_play *play, const tal_op *op)
{
    reach(play, play->rules->parts->of_op[op - play->rules->ops]);
}

void tal_reach_branch(const tal_play *play, const tal_op *op, int branch)
{
    const int *branches = play->rules->parts->of_branch[op - play->rules->ops];
    if (branches)
        reach(play, branches[branch]);
}

void tal_reach_ability(const tal_play *play, int kind, int ability)
{
    int first = play->rules->parts->of_first_ability[kind];
    if (first != TAL_NO_PART)
        reach(play, first + ability);
}

/* A bonus to battles of the other stat adds nothing. */
static bool applies(tal_view view, const tal_ability *ability, int seat, int card)
{
    if (ability->hook == TAL_BATTLE_BONUS &&
        !ability->bonuses[TAL_BONUS_BATTLE_STRENGTH + view.state->battle.stat])
        return false;
    return tal_holds(view, ability->when, seat, card);
}

void tal_reach_abilities(const tal_play *play, int seat, int hook)
{
    if (!play->sink->part)
        return;
    tal_view view = tal_look(play);
    TAL_EACH_SOURCE (card, view, seat, hook) {
        const tal_kind *kind = tal_kind_of(view.rules, card);
        for (int i = 0; i < kind->ability_count; i++) {
            if (kind->abilities[i].hook == hook && applies(view, &kind->abilities[i], seat, card))
                tal_reach_ability(play, view.rules->card_kinds[card], i);
        }
    }
}

void tal_reach_immunities(const tal_play *play, int kind, int name)
{
    const tal_kind *source = &play->rules->kinds[kind];
    for (int i = 0; i < source->ability_count; i++) {
        const tal_ability *ability = &source->abilities[i];
        if (ability->hook == TAL_IMMUNITY && tal_in_set(ability->immune, name))
            tal_reach_ability(play, kind, i);
    }
}
