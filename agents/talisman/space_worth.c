/* The worth of going to a space: what is met there, and where it leads. */
#include "agents/talisman/worth.h"

#include "engine/talisman/state/condition.h"
#include "engine/talisman/state/odds.h"

static float after_immunity(const tal_outlook *outlook, int name, float worth)
{
    if (!tal_may_be_immune(outlook->view, outlook->seat, name))
        return worth;
    tal_immunity immunity = tal_immunity_to(outlook->view, outlook->seat, name);
    if (!immunity.source)
        return worth;
    return immunity.optional ? tal_larger(worth, 0) : 0;
}

/* The ground that a seat stands to tread is one step from the choice in hand. */
static float effects_worth_at(const tal_outlook *outlook, int effects, int card, int space)
{
    if (!effects || outlook->depth >= TAL_MAX_DEPTH)
        return 0;
    tal_outlook deeper = *outlook;
    deeper.depth++;
    return tal_effects_worth(&(tal_setting){&deeper, card, TAL_NOBODY, space}, effects, 0);
}

static float enemy_prize(const tal_outlook *outlook, int card, int space)
{
    float experience =
        tal_change_worth(outlook, TAL_EXPERIENCE, tal_enemy_power(outlook->view, card));
    return experience +
           effects_worth_at(outlook, tal_kind_of(outlook->view.rules, card)->won, card, space);
}

float tal_card_worth(const tal_outlook *outlook, int card, int space)
{
    const tal_rules *rules = outlook->view.rules;
    const tal_kind *kind = tal_kind_of(rules, card);
    if (!tal_holds(outlook->view, kind->when, outlook->seat, card))
        return 0;
    float worth = effects_worth_at(outlook, kind->effects, card, space);
    if (kind->disposition == TAL_KEEP)
        worth += tal_gain_worth(outlook, rules->card_kinds[card]);
    if (kind->disposition == TAL_FIGHT) {
        int stat = tal_enemy_stat(kind);
        int score = tal_enemy_power(outlook->view, card) + rules->spaces[space].enemy_bonus;
        worth += tal_battle_worth(outlook, stat, outlook->power[stat] - score,
                                  enemy_prize(outlook, card, space));
    }
    return worth;
}

/* Enemies that are drawn together fight together, which is allowed for by a point of power. */
float tal_draw_worth(const tal_outlook *outlook, int cards, int space)
{
    const tal_study *study = outlook->study;
    int handicap = study->rules->spaces[space].enemy_bonus + (cards > 1);
    TAL_EACH_CARD (card, outlook->view.state, TAL_BOARD + space)
        cards--;
    if (cards <= 0)
        return 0;
    float worth = outlook->player->toad_turns ? 0 : study->friendly_draw;
    for (int stat = 0; stat < TAL_STATS; stat++) {
        int power = pt_clamp(outlook->power[stat] - handicap, 0, TAL_TOP_POWER);
        const tal_draw_notes *draw = &study->draws[stat][power];
        worth += draw->experience / (float)study->rules->constants.experience_cost;
        worth -= draw->defeats * outlook->harm[stat] * outlook->next_life;
    }
    return worth * (float)cards;
}

/* Enemies are fought first, those of one stat together, and the rest lies behind them. */
static float cards_worth(const tal_outlook *outlook, int space)
{
    const tal_rules *rules = outlook->view.rules;
    int scores[TAL_STATS] = {0};
    float prizes[TAL_STATS] = {0};
    int gold = outlook->view.state->gold_on[space];
    float worth = gold ? tal_change_worth(outlook, TAL_GOLD, gold) : 0;
    TAL_EACH_CARD (card, outlook->view.state, TAL_BOARD + space) {
        const tal_kind *kind = tal_kind_of(rules, card);
        int name = rules->card_kinds[card];
        if (kind->disposition != TAL_FIGHT) {
            worth += after_immunity(outlook, name, tal_card_worth(outlook, card, space));
        } else if (after_immunity(outlook, name, -1) < 0) {
            int stat = tal_enemy_stat(kind);
            scores[stat] += tal_enemy_power(outlook->view, card) + rules->spaces[space].enemy_bonus;
            prizes[stat] += enemy_prize(outlook, card, space);
        }
    }
    for (int stat = TAL_CRAFT; stat >= TAL_STRENGTH; stat--) {
        if (scores[stat])
            worth = tal_battle_worth(outlook, stat, outlook->power[stat] - scores[stat],
                                     prizes[stat] + worth);
    }
    return worth;
}

float tal_ground_worth(const tal_outlook *outlook, int space)
{
    if (outlook->study->plain_draws[space])
        return tal_draw_worth(outlook, outlook->study->plain_draws[space], space);
    return effects_worth_at(outlook, outlook->view.rules->spaces[space].effects, 0, space);
}

float tal_visit_worth(const tal_outlook *outlook, int space)
{
    const tal_state *state = outlook->view.state;
    int name = outlook->view.rules->spaces[space].name;
    float worth = after_immunity(outlook, name, tal_ground_worth(outlook, space));
    if (state->first[TAL_BOARD + space] || state->gold_on[space])
        worth += cards_worth(outlook, space);
    return worth;
}

float tal_attack_worth(const tal_outlook *outlook, int rival_seat)
{
    const tal_seat *defender = &outlook->view.state->seats[rival_seat];
    if (outlook->power[TAL_STRENGTH] <= tal_stat(defender, TAL_STRENGTH) &&
        outlook->power[TAL_CRAFT] <= tal_stat(defender, TAL_CRAFT))
        return -outlook->next_life;
    tal_outlook rival;
    tal_size_up_rival(&rival, outlook, rival_seat);
    int margin = pt_max(outlook->power[TAL_STRENGTH] - rival.power[TAL_STRENGTH],
                        outlook->power[TAL_CRAFT] - rival.power[TAL_CRAFT]);
    if (margin <= 0)
        return -outlook->next_life;
    unsigned loot = 1U << TAL_LOOT_OBJECT | 1U << TAL_LOOT_GOLD;
    float prize = tal_larger(tal_loot_worth(outlook, &rival, TAL_NAME_MEASURES + TAL_LIVES),
                             tal_best_loot_worth(outlook, &rival, loot));
    if (outlook->has_quest)
        prize += 0.3F;
    float stake = tal_larger(outlook->next_life, outlook->player->traits.gates ? 1.5F : 0.7F);
    return tal_win_chance(margin) * prize - tal_win_chance(-margin) * stake;
}

float tal_position_worth(const tal_outlook *outlook, int space)
{
    const tal_study *study = outlook->study;
    float haste = study->weights.haste;
    if (outlook->heading != TAL_NOWHERE)
        return (outlook->ready ? -haste : -0.4F * haste) *
               tal_turns_between(study, space, outlook->heading);
    if ((float)outlook->power[outlook->better_stat] < study->weights.cross)
        return 0;
    if (study->rules->spaces[space].region == study->goal_region)
        return haste;
    return -0.1F * haste * tal_turns_between(study, space, study->goal);
}

float tal_landing_worth(const tal_outlook *outlook, int space)
{
    float best = tal_visit_worth(outlook, space);
    for (int rival = 0; rival < outlook->view.rules->base.seats; rival++) {
        if (outlook->view.state->seats[rival].space == space && rival != outlook->seat)
            best = tal_larger(best, tal_attack_worth(outlook, rival));
    }
    return best + tal_position_worth(outlook, space);
}
