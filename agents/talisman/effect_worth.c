/* The worth of a list of effects: its branches, and the chance that it is cut short. */
#include "agents/talisman/worth.h"

#include "engine/talisman/state/condition.h"

typedef struct {
    float worth;
    float goes_on; /* the chance that what follows is reached */
} prospect;

static prospect list_prospect(const tal_setting *setting, int first, int end);

/* The ways to throw each total with some dice, over all the ways. */
static float chance_of_total(int dice, int total)
{
    if (dice == 1)
        return total >= 1 && total <= TAL_SIDES ? 1.0F / TAL_SIDES : 0;
    if (dice == 2)
        return (float)pt_max(pt_min(total - 1, 2 * TAL_SIDES + 1 - total), 0) * (1.0F / 36);
    float sum = 0;
    for (int face = 1; face <= TAL_SIDES; face++)
        sum += chance_of_total(dice - 1, total - face);
    return sum / TAL_SIDES;
}

static prospect roll_prospect(const tal_setting *setting, const tal_op *op)
{
    prospect mean = {0};
    prospect row = {0, 1};
    int last_body = op->next;
    for (int total = op->amount; total < op->branch_count; total++) {
        int body = op->branches[total].body;
        if (body != last_body)
            row = list_prospect(setting, body, op->next);
        last_body = body;
        float chance = chance_of_total(op->amount, total);
        mean.worth += chance * row.worth;
        mean.goes_on += chance * row.goes_on;
    }
    return mean;
}

static bool holds(const tal_setting *setting, const tal_condition *when)
{
    return tal_holds(setting->outlook->view, when, setting->outlook->seat, setting->card);
}

static prospect option_prospect(const tal_setting *setting, const tal_op *op, int index)
{
    const tal_branch *option = &op->branches[index];
    prospect result = list_prospect(setting, option->body, op->next);
    if (option->price)
        result.worth += tal_change_worth(setting->outlook, TAL_GOLD, -option->price);
    return result;
}

static prospect choice_prospect(const tal_setting *setting, const tal_op *op)
{
    prospect best = {0, 1};
    bool found = op->optional;
    for (int i = 0; i < op->branch_count; i++) {
        const tal_branch *option = &op->branches[i];
        if (option->price > setting->outlook->player->own[TAL_GOLD] ||
            !holds(setting, option->when))
            continue;
        prospect result = option_prospect(setting, op, i);
        if (!found || result.worth > best.worth)
            best = result;
        found = true;
    }
    return best;
}

static prospect fight_prospect(const tal_setting *setting, const tal_op *op)
{
    const tal_outlook *outlook = setting->outlook;
    const tal_rules *rules = outlook->view.rules;
    const int16_t *foe = rules->kinds[op->kind].stats;
    int stat = tal_best_stat_against(outlook, foe[TAL_STRENGTH], foe[TAL_CRAFT]);
    int margin = outlook->power[stat] - foe[stat] - rules->spaces[setting->space].enemy_bonus;
    float prize = tal_change_worth(outlook, TAL_EXPERIENCE, foe[stat]);
    return (prospect){tal_battle_worth(outlook, stat, margin, prize), tal_win_chance(margin)};
}

static prospect trial_prospect(const tal_setting *setting)
{
    const tal_rules *rules = setting->outlook->view.rules;
    const int *kinds = &rules->first_kinds[TAL_DECK_TOWER];
    int size = rules->base.decks[TAL_DECK_TOWER].size;
    if (!size || setting->outlook->depth >= TAL_MAX_DEPTH)
        return (prospect){0, 1};
    tal_outlook deeper = *setting->outlook;
    deeper.depth = TAL_MAX_DEPTH;
    tal_setting facing = {&deeper, 0, TAL_NOBODY, setting->space};
    prospect mean = {0};
    for (int kind = kinds[0]; kind < kinds[1]; kind++) {
        prospect result = list_prospect(&facing, rules->kinds[kind].effects, 0);
        float share = (float)rules->kinds[kind].copies / (float)size;
        mean.worth += share * result.worth;
        mean.goes_on += share * result.goes_on;
    }
    return mean;
}

static prospect op_prospect(const tal_setting *setting, const tal_op *op)
{
    switch (op->code) {
    case TAL_OP_ROLL:
        return roll_prospect(setting, op);
    case TAL_OP_IF:
        return list_prospect(setting, holds(setting, op->when) ? op->body : op->otherwise,
                             op->next);
    case TAL_OP_CHOOSE:
        return choice_prospect(setting, op);
    case TAL_OP_FIGHT:
        return fight_prospect(setting, op);
    case TAL_OP_TRIAL:
        return trial_prospect(setting);
    case TAL_OP_LOSE:
        return (prospect){tal_op_worth(setting, op), op->amounts[TAL_LIVES] ? 0 : 1};
    default:
        return (prospect){tal_op_worth(setting, op), 1};
    }
}

static prospect list_prospect(const tal_setting *setting, int first, int end)
{
    const tal_op *ops = setting->outlook->view.rules->ops;
    prospect sum = {0, 1};
    for (int at = first; at != end; at = ops[at].next) {
        prospect next = op_prospect(setting, &ops[at]);
        sum.worth += sum.goes_on * next.worth;
        sum.goes_on *= next.goes_on;
    }
    return sum;
}

float tal_effects_worth(const tal_setting *setting, int first, int end)
{
    return list_prospect(setting, first, end).worth;
}

float tal_option_worth(const tal_setting *setting, const tal_op *choice, int option)
{
    return option_prospect(setting, choice, option).worth;
}
