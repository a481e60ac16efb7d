/* What the party has yet to find, which neither a preview nor `info` gives away. */
#include "engine/dungeon/view/view.h"

#include "engine/dungeon/action.h"

static bool lists(const dun_list *list, int item)
{
    for (int i = 0; i < list->count; i++) {
        if (list->items[i] == item)
            return true;
    }
    return false;
}

static bool is_met_at(const dun_feature *feature, dun_kind kind, int index)
{
    if (kind == DUN_MONSTERS)
        return feature->type == DUN_LAIR && lists(&feature->monsters, index);
    return feature->type == (kind == DUN_TOWNS ? DUN_TOWN : DUN_TRAP) && feature->thing == index;
}

static bool is_known_on(dun_view view, int depth, dun_kind kind, int index)
{
    const dun_level *level = &view.rules->levels[depth];
    if ((kind == DUN_MONSTERS && lists(&level->monsters, index)) ||
        (kind == DUN_TRAPS && lists(&level->chest_traps, index)))
        return true;
    for (int i = 0; i < level->feature_count; i++) {
        if (dun_is_cleared(view.state, depth, i) && is_met_at(&level->features[i], kind, index))
            return true;
    }
    return false;
}

static bool is_being_fought(const dun_state *state, int monster)
{
    for (int i = 0; state->phase == DUN_IN_FIGHT && i < state->fight.group_count; i++) {
        if (state->fight.groups[i].monster == monster)
            return true;
    }
    return false;
}

bool dun_has_heard_of(dun_view view, dun_kind kind, int index)
{
    if (kind == DUN_LEVELS)
        return index <= view.state->deepest;
    if (kind != DUN_MONSTERS && kind != DUN_TRAPS && kind != DUN_TOWNS)
        return true;
    for (int depth = 0; depth <= view.state->deepest; depth++) {
        if (is_known_on(view, depth, kind, index))
            return true;
    }
    return kind == DUN_MONSTERS && is_being_fought(view.state, index);
}

/* Any floor may hide a trap, so every step is treated alike: it moves the party, and no more. */
bool dun_foresee(pt_context *context, pt_state *header, pt_action action)
{
    (void)context;
    dun_state *state = (dun_state *)header;
    dun_move move = dun_unpack(action);
    if (move.deed == DUN_GO) {
        state->x += dun_steps[move.target].x;
        state->y += dun_steps[move.target].y;
    }
    return move.deed == DUN_GO || move.deed == DUN_DESCEND || move.deed == DUN_ENTER ||
           move.deed == DUN_CHALLENGE || move.deed == DUN_DIVE;
}
