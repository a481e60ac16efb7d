#include "agents/dungeon/delver.h"

#include "agents/dungeon/judgement.h"

#include <stdlib.h>

enum { OPTION_CAUTION, OPTION_RETRAIN };

static const pt_option delver_options[] = {
    [OPTION_CAUTION] = {.name = "caution",
                        .help = "the percent of its hit points below which the party turns back",
                        .low = 0,
                        .high = 90,
                        .whole = true,
                        .fallback = 60},
    [OPTION_RETRAIN] = {.name = "retrain",
                        .help = "whether some young heroes retrain",
                        .words = PT_WORDS("no", "yes"),
                        .fallback = 1},
};

typedef struct {
    delver_mind mind;
    dun_state known;
    pt_action offers[];
} delver;

static void *create(pt_context *context, const pt_options *options, pt_error *error)
{
    delver *self = malloc(sizeof *self + (size_t)context->rules->max_actions * sizeof(pt_action));
    if (!self) {
        pt_fail_memory(error);
        return NULL;
    }
    self->mind = (delver_mind){.rules = dun_rules_of(context),
                               .state = &self->known,
                               .caution = options->values[OPTION_CAUTION] / 100,
                               .retrains = options->values[OPTION_RETRAIN] != 0};
    return self;
}

/* The best thing that a visit would offer, or 0 if nothing there is worth doing. */
static pt_action best_in(delver *self, const delver_condition *party, dun_phase phase)
{
    const delver_mind *mind = &self->mind;
    int count = dun_list_actions(delver_view(mind), phase, self->offers);
    pt_action best = 0;
    double most = 0;
    for (int i = 0; i < count; i++) {
        dun_move move = dun_unpack(self->offers[i]);
        double worth = phase == DUN_IN_CAMP ? delver_worth_in_camp(mind, party, move)
                                            : delver_worth_in_town(mind, party, move);
        if (worth > most) {
            most = worth;
            best = self->offers[i];
        }
    }
    return best;
}

static pt_action deed(dun_deed wanted)
{
    return dun_pack((dun_move){.deed = wanted});
}

/* The next action on the way to doing `action` in `phase`. */
static pt_action head_for(const dun_state *state, dun_phase phase, pt_action action)
{
    return state->phase == phase ? action : dun_pack((dun_move){DUN_VISIT, .target = (int)phase});
}

/* Errands go in this order, so that the inn is paid before the shop, and gear tried before sold. */
static pt_action run_errands(delver *self, const delver_condition *party)
{
    static const dun_phase errands[] = {DUN_IN_CLINIC, DUN_IN_GUILD, DUN_IN_TOWN, DUN_IN_CAMP,
                                        DUN_IN_SHOP};
    const dun_state *state = &self->known;
    if (state->phase != DUN_IN_TOWN) {
        pt_action action = best_in(self, party, state->phase);
        return action ? action : deed(DUN_BACK);
    }
    for (int i = 0; i < PT_COUNT(errands); i++) {
        pt_action action = best_in(self, party, errands[i]);
        if (action)
            return head_for(state, errands[i], action);
    }
    return deed(DUN_LEAVE);
}

/* Most steps change nothing, so a camp is weighed only after something has happened. */
static bool has_news(const dun_state *state)
{
    return state->report_size > 0 || state->phase == DUN_IN_CAMP;
}

static pt_action roam(delver *self, const delver_condition *party)
{
    pt_action in_camp = has_news(&self->known) ? best_in(self, party, DUN_IN_CAMP) : 0;
    if (in_camp)
        return head_for(&self->known, DUN_IN_CAMP, in_camp);
    if (self->known.phase == DUN_IN_CAMP)
        return deed(DUN_BACK);
    return delver_travel(&self->mind, party);
}

static pt_action handle_chest(const delver *self, const delver_condition *party)
{
    if (self->known.chest_trap != DUN_NONE && dun_best_thief(delver_view(&self->mind)) != DUN_NONE)
        return deed(DUN_DISARM);
    if (party->health < self->mind.caution || party->ailing > 1)
        return deed(DUN_LEAVE);
    return deed(dun_best_thief(delver_view(&self->mind)) != DUN_NONE ? DUN_INSPECT : DUN_OPEN);
}

static pt_action wish(delver *self)
{
    delver_condition party = delver_condition_of(&self->mind);
    if (self->known.phase == DUN_AT_CHEST)
        return handle_chest(self, &party);
    return self->known.sheltered ? run_errands(self, &party) : roam(self, &party);
}

static int choose(void *instance, const pt_decision *decision)
{
    delver *self = instance;
    pt_seat_conceal(decision->knowledge, &self->known.header);
    self->mind.rng = decision->rng;
    if (self->known.phase == DUN_IN_FIGHT)
        return delver_choose_order(&self->mind, decision->actions, decision->count);
    pt_rng_next(decision->rng); /* whims are read off the stream's position, so move it on */
    pt_action wanted = wish(self);
    for (int i = 0; i < decision->count; i++) {
        if (decision->actions[i] == wanted)
            return i;
    }
    /* Wandering brings fights, and so gold and loot, which may open a way. */
    return (int)pt_rng_below(decision->rng, (uint32_t)decision->count);
}

const pt_agent_type pt_dungeon_delver = {
    .name = "delver",
    .summary = "recruits at random, maps each level, and goes back to town when hurt",
    .options = delver_options,
    .option_count = PT_COUNT(delver_options),
    .create = create,
    .destroy = free,
    .choose = choose,
};
