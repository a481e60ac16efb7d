#include "engine/talisman/talisman.h"

#include "engine/playout.h"
#include "engine/talisman/load/compile.h"
#include "engine/talisman/parts/parts.h"
#include "engine/talisman/play/windows.h"
#include "engine/talisman/state/culprit.h"
#include "engine/talisman/state/hash.h"
#include "engine/talisman/state/invariants.h"
#include "engine/talisman/state/secrets.h"
#include "engine/talisman/state/standing.h"
#include "engine/talisman/state/store.h"
#include "engine/talisman/view/view.h"

static bool compile(pt_rules *rules, json_t *pack, pt_error *error)
{
    return tal_compile(rules, pack, error) && tal_declare_parts((tal_rules *)rules, pack, error) &&
           tal_read_looks((tal_rules *)rules, pack, error);
}

static tal_play open_play(pt_context *context, pt_state *state, pt_chance *chance,
                          const pt_sink *sink)
{
    return (tal_play){
        .rules = tal_rules_of(context),
        .state = (tal_state *)state,
        .chance = chance,
        .sink = sink,
        .scratch = context->scratch,
        .reporting = sink && sink->event,
    };
}

static void start(pt_context *context, pt_state *state, pt_chance *chance, const pt_sink *sink)
{
    tal_play play = open_play(context, state, chance, sink);
    tal_start_game(&play);
    tal_run(&play);
}

static inline int actions(pt_context *context, const pt_state *state, pt_action *out)
{
    tal_view view = tal_view_of(context, state);
    const tal_frame *frame = tal_top(view.state);
    tal_offers offers = {0};
    offers.actions = out;
    if (frame->step == TAL_STEP_TURN_MOVE)
        tal_offer_turn_move(view, frame, &offers);
    else if (frame->step == TAL_STEP_WINDOW && tal_window_is_bare(view, frame))
        tal_offer(&offers, tal_action(TAL_PASS, 0));
    else
        tal_steps[frame->step]->offer(view, frame, &offers);
    return offers.count;
}

static inline void apply(pt_context *context, pt_state *state, pt_action action, pt_chance *chance,
                         const pt_sink *sink)
{
    tal_play play = open_play(context, state, chance, sink);
    tal_frame *frame = &play.state->frames[play.state->depth - 1];
    if (frame->step == TAL_STEP_TURN_MOVE)
        tal_answer_turn_move(&play, frame, action);
    else if (frame->step == TAL_STEP_WINDOW && action == tal_action(TAL_PASS, 0))
        tal_pop(&play);
    else
        tal_steps[frame->step]->answer(&play, frame, action);
    tal_run(&play);
}

static void play_out(pt_context *context, pt_state *state, pt_playout *playout)
{
    pt_play_out_by((pt_moving){actions, apply}, context, state, playout);
}

static void action_text(pt_context *context, const pt_state *state, pt_action action, pt_text *out)
{
    tal_action_text(tal_view_of(context, state), action, out);
}

static void outcome(pt_context *context, const pt_state *state, pt_outcome *out)
{
    const tal_state *game = tal_view_of(context, state).state;
    if (game->status == TAL_FINISHED) {
        out->wins[game->winner] = PT_WIN;
        return;
    }
    out->end = PT_END_RULES_ERROR;
    out->fault = tal_fault_text(tal_view_of(context, state));
}

static void list_held(tal_view view, int place, pt_facts *out)
{
    TAL_EACH_CARD (card, view.state, place) {
        if (tal_kind_of(view.rules, card)->type != TAL_TYPE_CHARACTER)
            out->held[out->held_count++] = view.rules->card_kinds[card];
    }
}

static void facts(pt_context *context, const pt_state *state, int seat, pt_facts *out)
{
    tal_view view = tal_view_of(context, state);
    const tal_seat *player = &view.state->seats[seat];
    int first_character = view.rules->first_kinds[TAL_DECK_CHARACTERS];
    out->categories[0] = player->dealt - first_character;
    out->categories[1] = player->traits.character - first_character;
    for (int count = 0; count < TAL_COUNTS; count++)
        out->counts[count] = player->counts[count];
    list_held(view, TAL_HOLDINGS + seat, out);
    list_held(view, TAL_HANDS + seat, out);
}

const pt_game pt_talisman = {
    .name = "talisman",
    .summary = "grow strong, find a Talisman and slay the Dragon King (an unofficial pack)",
    .version = 1,
    .min_seats = 2,
    .max_seats = TAL_MAX_SEATS,
    .default_seats = 4,
    .rules_size = sizeof(tal_rules),
    .compile = compile,
    .start = start,
    .actions = actions,
    .apply = apply,
    .play_out = play_out,
    .action_text = action_text,
    .outcome = outcome,
    .observe = tal_observe,
    .conceal = tal_conceal,
    .sample = tal_sample,
    .facts = facts,
    .evaluate = tal_evaluate,
    .invariants = tal_invariants,
    .save = tal_save,
    .load = tal_load,
    .hash = tal_hash,
    .view = tal_draw_view,
    .picks = tal_picks,
    .info = tal_info,
};
