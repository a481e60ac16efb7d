#include "agents/talisman/heuristic.h"

#include "agents/talisman/action_worth.h"
#include "agents/talisman/worth.h"
#include "engine/talisman/action.h"

#include <stdlib.h>

typedef struct {
    pt_context *context;
    pt_state *known;
    tal_study study;
} heuristic;

static void destroy(void *instance)
{
    heuristic *self = instance;
    if (!self)
        return;
    pt_state_destroy(self->context, self->known);
    tal_study_free(&self->study);
    free(self);
}

/* What a card is worth hangs on who meets it, so this asks the characters of one fixed deal. */
static float friendly_draw_worth(const tal_study *study, tal_view opening)
{
    const tal_rules *rules = study->rules;
    const int *cards = &rules->first_cards[TAL_DECK_ADVENTURE];
    float sum = 0;
    for (int seat = 0; seat < rules->base.seats; seat++) {
        tal_outlook outlook;
        tal_size_up(&outlook, study, opening, seat);
        for (int card = cards[0]; card < cards[1]; card++) {
            if (tal_kind_of(rules, card)->disposition != TAL_FIGHT)
                sum += tal_card_worth(&outlook, card, outlook.player->space);
        }
    }
    return sum / (float)(rules->base.seats * pt_max(cards[1] - cards[0], 1));
}

static bool study_the_deck(heuristic *self)
{
    pt_chance *chance = pt_rules_create_chance(self->context->rules);
    if (!chance)
        return false;
    pt_chance_seed(chance, 0, 0);
    pt_start(self->context, self->known, chance, NULL);
    pt_chance_destroy(chance);
    tal_view opening = tal_view_of(self->context, self->known);
    self->study.friendly_draw = friendly_draw_worth(&self->study, opening);
    return true;
}

static void *create(pt_context *context, const pt_options *options, pt_error *error)
{
    heuristic *self = calloc(1, sizeof *self);
    if (self) {
        self->context = context;
        self->known = pt_state_create(context);
        if (self->known && tal_study_rules(&self->study, tal_rules_of(context), options) &&
            study_the_deck(self))
            return self;
    }
    destroy(self);
    pt_fail_memory(error);
    return NULL;
}

/* Equal moves are common, and always taking the first would send everyone the same way. */
static float whim(pt_action action, pt_rng *rng)
{
    return tal_verb_of(action) == TAL_MOVE ? (float)(pt_rng_next(rng) >> 24) * (0.02F / 256) : 0;
}

static int choose(void *instance, const pt_decision *decision)
{
    heuristic *self = instance;
    pt_seat_conceal(decision->knowledge, self->known);
    tal_view view = tal_view_of(self->context, self->known);
    tal_outlook outlook;
    tal_size_up(&outlook, &self->study, view, decision->seat);
    tal_choose_heading(&outlook);
    int best = 0;
    float best_worth = 0;
    for (int i = 0; i < decision->count; i++) {
        pt_action action = decision->actions[i];
        float worth = tal_action_worth(&outlook, action) + whim(action, decision->rng);
        if (i == 0 || worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    return best;
}

const pt_agent_type pt_talisman_heuristic = {
    .name = "heuristic",
    .summary = "weighs odds, heals, shops, casts spells and goes for the Tower when ready",
    .options = tal_weight_options,
    .option_count = TAL_WEIGHT_OPTIONS,
    .create = create,
    .destroy = destroy,
    .choose = choose,
};
