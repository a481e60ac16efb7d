#include "agents/talisman/atlas.h"

#include <float.h>

/* Also the distance of a space from which there is no way. */
enum { SWEEPS = 24 };

/* The first op of this code that is written on a space, or NULL. */
static const tal_op *find_on_space(const tal_rules *rules, int code)
{
    int first = rules->spaces[0].name;
    for (int at = 1; at < rules->op_end; at++) {
        const tal_op *op = &rules->ops[at];
        if (op->code == code && op->cause >= first && op->cause < first + rules->space_count)
            return op;
    }
    return NULL;
}

static int space_of(const tal_rules *rules, const tal_op *op)
{
    return op ? op->cause - rules->spaces[0].name : TAL_NOWHERE;
}

static int last_foe_on(const tal_rules *rules, int space)
{
    int foe = 0;
    for (int at = 1; at < rules->op_end; at++) {
        const tal_op *op = &rules->ops[at];
        if (op->code == TAL_OP_FIGHT && op->cause == rules->spaces[space].name)
            foe = op->kind;
    }
    return foe;
}

/* Wherever a roll leads for one who can pass every toll and gate. */
static tal_spaces reach_of_roll(const tal_rules *rules, int space, int roll)
{
    const tal_routes *found = tal_routes_from(rules, space, roll);
    tal_spaces reach = {0};
    for (int i = 0; i < found->count; i++)
        tal_add_spaces_if(&reach, &found->routes[i].spaces, true);
    if (!found->count)
        tal_add_space(&reach, space);
    return reach;
}

static float *turns_from(const tal_study *study, int space)
{
    return &study->turns[(ptrdiff_t)space * study->rules->space_count];
}

/* Adds to each target's sum the turns left to it after the best move that a roll allows. */
static void add_best_moves(const tal_study *study, int space, int roll, float *sums)
{
    int targets = study->rules->space_count;
    uint8_t reach[TAL_MAX_SPACES];
    int count = tal_list_spaces(reach_of_roll(study->rules, space, roll), reach);
    float nearest[TAL_MAX_SPACES];
    for (int target = 0; target < targets; target++)
        nearest[target] = FLT_MAX;
    for (int i = 0; i < count; i++) {
        const float *turns = turns_from(study, reach[i]);
        for (int target = 0; target < targets; target++)
            nearest[target] = turns[target] < nearest[target] ? turns[target] : nearest[target];
    }
    for (int target = 0; target < targets; target++)
        sums[target] += nearest[target];
}

/* One step of value iteration for a traveller with one die, towards every target at once. */
static void improve_turns(const tal_study *study, int space)
{
    float sums[TAL_MAX_SPACES] = {0};
    for (int roll = 1; roll <= TAL_SIDES; roll++)
        add_best_moves(study, space, roll, sums);
    float *turns = turns_from(study, space);
    for (int target = 0; target < study->rules->space_count; target++)
        turns[target] = 1 + sums[target] / TAL_SIDES;
    turns[space] = 0;
}

static void find_way_in(tal_study *study)
{
    const tal_rules *rules = study->rules;
    for (int space = 0; space < rules->space_count; space++) {
        const tal_routes *found = tal_routes_from(rules, space, 1);
        for (int i = 0; i < found->count; i++) {
            if (tal_has_space(&found->routes[i].spaces, study->goal)) {
                study->goal_region = rules->spaces[space].region;
                study->goal_is_locked = found->routes[i].gates != 0;
            }
        }
    }
}

void tal_study_board(tal_study *study)
{
    const tal_rules *rules = study->rules;
    study->goal = space_of(rules, find_on_space(rules, TAL_OP_WIN));
    study->key_source = space_of(rules, find_on_space(rules, TAL_OP_QUEST));
    study->goal_region = TAL_NOWHERE;
    if (study->goal != TAL_NOWHERE) {
        study->last_foe = last_foe_on(rules, study->goal);
        find_way_in(study);
    }
    for (int space = 0; space < rules->space_count; space++) {
        const tal_op *first = &rules->ops[rules->spaces[space].effects];
        if (first->code == TAL_OP_DRAW && !first->next)
            study->plain_draws[space] = first->amount;
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (int space = 0; space < rules->space_count; space++)
            improve_turns(study, space);
    }
}
