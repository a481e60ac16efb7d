/* The loop that runs the stack, and the table of steps. */
#include "engine/talisman/parts/reach.h"
#include "engine/talisman/play/play.h"
#include "engine/talisman/state/culprit.h"

#define STEP_ADDRESS(NAME, name) &tal_step_##name,
const tal_step *const tal_steps[TAL_STEPS] = {TAL_STEP_LIST(STEP_ADDRESS)};

#define STEP_WORD(NAME, name) #name,
const char *const tal_step_words[TAL_STEPS + 1] = {TAL_STEP_LIST(STEP_WORD)};

/* Far more than any real turn takes: only effects that feed one another get here. */
enum { MAX_STEPS_BETWEEN_CHOICES = 100000 };

/* The steps from here on are watched, to see what keeps the game from a choice. */
enum { SUSPECT_STEPS = MAX_STEPS_BETWEEN_CHOICES / 2 };

static void give_up(tal_play *play, int status, int suspect)
{
    int culprit = suspect ? suspect : tal_commonest_cause(tal_look(play));
    play->state->status = (uint8_t)status;
    play->state->culprit = (uint16_t)(culprit >= TAL_FIRST_KIND ? culprit : 0);
}

/* Runs a step, and returns its cause if it took a turn away, or else `suspect`. */
static int watch_step(tal_play *play, tal_frame *frame, int suspect)
{
    int denied = tal_turns_denied(tal_look(play));
    tal_steps[frame->step]->run(play, frame);
    int cause = tal_cause_of(play->rules, frame);
    return cause && tal_turns_denied(tal_look(play)) > denied ? cause : suspect;
}

void tal_run(tal_play *play)
{
    tal_state *state = play->state;
    int suspect = 0;
    for (int steps = 0; state->status == TAL_PLAYING; steps++) {
        tal_frame *frame = &state->frames[state->depth - 1];
        const tal_step *step = tal_steps[frame->step];
        if (PT_UNLIKELY(state->depth > TAL_MAX_FRAMES)) {
            give_up(play, TAL_TOO_DEEP, 0);
        } else if (!step->run) {
            state->base.mover = frame->seat;
            return;
        } else if (PT_UNLIKELY(steps >= SUSPECT_STEPS)) {
            suspect = watch_step(play, frame, suspect);
            if (steps == MAX_STEPS_BETWEEN_CHOICES && state->status == TAL_PLAYING)
                give_up(play, TAL_ENDLESS, suspect);
        } else {
            step->run(play, frame);
        }
    }
    state->base.mover = PT_OVER;
    state->depth = 0;
}

void tal_emit(const tal_play *play, pt_event event)
{
    event.seat_as = play->state->seats[event.seat].traits.character;
    if (pt_event_has_other(&play->rules->base, &event))
        event.other_as = play->state->seats[event.other].traits.character;
    if (!event.audience)
        event.audience = (1U << play->rules->base.seats) - 1;
    play->sink->event(play->sink->user, &event);
    if (play->sink->part)
        tal_reach_by_event(play, &event);
}

int tal_find_wound(const tal_state *state, int seat)
{
    for (int i = state->depth - 1; i >= 0; i--) {
        const tal_frame *frame = &state->frames[i];
        bool is_wound = frame->step == TAL_STEP_WOUND || frame->step == TAL_STEP_WOUND_WINDOW;
        if (is_wound && frame->seat == seat)
            return frame->count ? i : -1;
    }
    return -1;
}

int tal_find_cast(const tal_state *state)
{
    for (int i = state->depth - 1; i >= 0; i--) {
        if (state->frames[i].step == TAL_STEP_CAST_ANSWERS)
            return state->frames[i].count ? -1 : i;
    }
    return -1;
}
