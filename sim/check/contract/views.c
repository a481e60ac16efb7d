/* Checks what people are shown: that scenes are sound, that actions pick items that are there, and
 * that a seat's scene, topics, picks and previews are the same in a sample as in the truth. */
#include "engine/view.h"
#include "sim/check/contract/checker.h"

/* Drawing costs more than all the other checks, so below exhaustive rigour it is done in the first
 * turns, at the end, and at one position in INTERVAL between. */
enum { FIRST_TURNS = 3, INTERVAL = 24, TRIES_TO_DIFFER = 4 };

/* One seat's check. Each pair has the truth's first and the sample's second. */
typedef struct {
    pt_contract *contract;
    int seat;
    const pt_state *states[2];
    int state_count; /* 1 if no sample differs from the truth */
    pt_scene views[2];
    pt_scene others[2];
    pt_error cause;
} look;

static bool is_broken(look *self, const char *what)
{
    pt_text_clear(&self->contract->text);
    if (self->seat == PT_ALL_SHOWN)
        pt_text_printf(&self->contract->text, "%s with all shown", what);
    else
        pt_text_printf(&self->contract->text, "seat %d's %s", self->seat + 1, what);
    return pt_breached_by(self->contract, PT_BREACH_VIEW, pt_text_string(&self->contract->text),
                          &self->cause);
}

static bool keeps_secrets(const look *self, const pt_scene *pair, const char *what)
{
    const char *id = self->state_count > 1 ? pt_scene_difference(&pair[0], &pair[1]) : NULL;
    return !id || pt_breached(self->contract, PT_BREACH_SECRETS,
                              "seat %d's %s shows a secret at \"%s\"", self->seat + 1, what, id);
}

static bool check_scenes(look *self)
{
    pt_context *context = self->contract->context;
    for (int i = 0; i < self->state_count; i++) {
        if (!pt_view(context, self->states[i], self->seat, &self->views[i], &self->cause))
            return is_broken(self, "view");
        if (!pt_topics(context, self->states[i], self->seat, &self->others[i], &self->cause))
            return is_broken(self, "info");
    }
    return keeps_secrets(self, self->views, "view") && keeps_secrets(self, self->others, "info");
}

static const char *text_of(const look *self, pt_action action)
{
    pt_text *text = &self->contract->text;
    pt_text_clear(text);
    pt_action_text(self->contract->context, self->states[0], action, text);
    return pt_text_string(text);
}

static bool same_picks(const pt_picks *a, const pt_picks *b)
{
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++)
        same = strcmp(a->ids[i], b->ids[i]) == 0;
    return same;
}

static bool check_picks(look *self, pt_action action)
{
    pt_contract *contract = self->contract;
    pt_picks picks[2] = {0};
    for (int i = 0; i < self->state_count; i++)
        pt_picks_of(contract->context, self->states[i], &self->views[i], action, &picks[i]);
    for (int i = 0; i < picks[0].count; i++) {
        if (!pt_scene_find_item(&self->views[0], picks[0].ids[i]))
            return pt_breached(
                contract, PT_BREACH_VIEW,
                "the action \"%s\" is picked by \"%s\", which is no item of the view",
                text_of(self, action), picks[0].ids[i]);
    }
    return self->state_count == 1 || same_picks(&picks[0], &picks[1]) ||
           pt_breached(contract, PT_BREACH_SECRETS,
                       "the items that pick \"%s\" show seat %d a secret", text_of(self, action),
                       self->seat + 1);
}

static bool check_preview(look *self, pt_action action)
{
    bool certain[2] = {false, false};
    for (int i = 0; i < self->state_count; i++) {
        if (!pt_preview(self->contract->context, self->states[i], &self->views[i], action,
                        &self->others[i], &certain[i], &self->cause))
            return is_broken(self, "preview");
    }
    return keeps_secrets(self, self->others, "preview") &&
           (self->state_count == 1 || certain[0] == certain[1] ||
            pt_breached(self->contract, PT_BREACH_SECRETS,
                        "whether seat %d's preview is certain shows a secret", self->seat + 1));
}

static bool check_actions(look *self, pt_rng *rng)
{
    pt_contract *contract = self->contract;
    for (int i = 0; i < contract->action_count; i++) {
        if (!check_picks(self, contract->actions[i]))
            return false;
    }
    /* A script's picks report an error as its rules do. */
    if (!pt_invariants(contract->context, self->states[0], &self->cause))
        return is_broken(self, "picks");
    if (!pt_check_typed(contract, self->states[0], self->states[self->state_count - 1], rng))
        return false;
    return pt_rng_below(rng, 4) != 0 ||
           check_preview(self,
                         contract->actions[pt_rng_below(rng, (uint32_t)contract->action_count)]);
}

static bool check_seat(pt_contract *contract, const pt_state *state, int seat, pt_rng *rng)
{
    pt_state *sample = contract->spares[0];
    look self = {.contract = contract, .seat = seat, .states = {state, sample}, .state_count = 1};
    bool has_secrets = seat != PT_ALL_SHOWN && !contract->rules->no_secrets;
    for (int i = 0; has_secrets && i < TRIES_TO_DIFFER && self.state_count == 1; i++) {
        pt_sample(contract->context, state, seat, rng, sample);
        self.state_count += !pt_state_identical(contract->context, state, sample);
    }
    bool holds = check_scenes(&self) && (seat != pt_who(state) || check_actions(&self, rng));
    for (int i = 0; i < 2; i++) {
        pt_scene_free(&self.views[i]);
        pt_scene_free(&self.others[i]);
    }
    return holds;
}

bool pt_check_views(pt_contract *contract, const pt_state *state)
{
    /* A plain view is made from the observation, which has checks of its own. */
    const pt_game *game = contract->rules->game;
    if (!game->view && !game->picks && !game->info && !game->read_action)
        return true;
    pt_rng rng = pt_check_stream(contract, state, 1);
    bool is_due = pt_rng_below(&rng, INTERVAL) == 0 || pt_turn(state) <= FIRST_TURNS ||
                  pt_who(state) == PT_OVER || contract->rigour == PT_RIGOUR_EXHAUSTIVE;
    if (!is_due)
        return true;
    int mover = pt_who(state);
    int seats = contract->rules->seats;
    int other = (int)pt_rng_below(&rng, (uint32_t)seats);
    other = other == mover ? PT_ALL_SHOWN : other;
    if (mover != PT_OVER)
        return check_seat(contract, state, mover, &rng) && check_seat(contract, state, other, &rng);
    for (int seat = 0; seat < seats; seat++) {
        if (!check_seat(contract, state, seat, &rng))
            return false;
    }
    return check_seat(contract, state, PT_ALL_SHOWN, &rng);
}
