#include "engine/caves/caves.h"

#include "engine/caves/load/compile.h"
#include "engine/caves/people/people.h"
#include "engine/caves/play/play.h"
#include "engine/caves/state/secrets.h"
#include "engine/caves/state/standing.h"
#include "engine/caves/state/store.h"

static int actions(pt_context *context, const pt_state *state, pt_action *out)
{
    return cav_list_actions(cav_rules_of(context), (const cav_state *)state, out);
}

static void action_text(pt_context *context, const pt_state *state, pt_action action, pt_text *out)
{
    (void)state;
    cav_action_text(cav_rules_of(context), action, out);
}

static void outcome(pt_context *context, const pt_state *header, pt_outcome *out)
{
    const cav_rules *rules = cav_rules_of(context);
    const cav_state *state = (const cav_state *)header;
    const cav_ending *ending = &rules->endings[cav_ending_of(state)];
    out->wins[0] = ending->wins ? PT_WIN : 0;
    out->scores[0] = ending->wins ? cav_score(rules, state) : 0;
    if (cav_ending_of(state) == CAV_LOOPED) {
        out->end = PT_END_RULES_ERROR;
        out->fault = ending->text;
    }
}

static void facts(pt_context *context, const pt_state *header, int seat, pt_facts *out)
{
    (void)seat;
    const cav_rules *rules = cav_rules_of(context);
    const cav_state *state = (const cav_state *)header;
    int rooms = 0;
    int taken = 0;
    for (int room = 1; room <= rules->room_count; room++)
        rooms += cav_marked(rules, state, CAV_VISITED, room);
    for (int thing = 0; thing < rules->thing_count; thing++)
        taken += cav_marked(rules, state, CAV_TAKEN, thing);
    bool lost = header->mover == PT_OVER && !rules->endings[cav_ending_of(state)].wins;
    out->counts[CAV_COUNT_ROOMS] = rooms;
    out->counts[CAV_COUNT_TAKEN] = taken;
    out->counts[CAV_COUNT_DEATHS] = lost;
    out->counts[CAV_COUNT_LOSSES] = lost;
    out->counts[CAV_COUNT_STUCK] = header->turn > rules->base.turn_limit;
}

const pt_game pt_caves = {
    .name = "caves",
    .summary = "Caves: text adventures, on a finite state machine from data",
    .version = 1,
    .min_seats = 1,
    .max_seats = 1,
    .default_seats = 1,
    .rules_size = sizeof(cav_rules),
    .compile = cav_compile,
    .start = cav_start,
    .actions = actions,
    .apply = cav_apply,
    .action_text = action_text,
    .outcome = outcome,
    .observe = cav_observe,
    .conceal = cav_conceal,
    .sample = cav_sample,
    .facts = facts,
    .evaluate = cav_evaluate,
    .invariants = cav_invariants,
    .save = cav_save,
    .load = cav_load,
    .hash = cav_hash,
    .view = cav_view,
    .picks = cav_picks,
    .info = cav_info,
    .read_action = cav_read_action,
    .foresee = cav_foresee,
};
