/* The loop that runs the stack, and the table of steps. */
#include "engine/talisman/play/play.h"

#define STEP_ADDRESS(NAME, name) &tal_step_##name,
const tal_step *const tal_steps[TAL_STEPS] = {TAL_STEP_LIST(STEP_ADDRESS)};

#define STEP_WORD(NAME, name) #name,
const char *const tal_step_words[TAL_STEPS + 1] = {TAL_STEP_LIST(STEP_WORD)};

/* Far more than any real turn takes: only effects that feed one another get here. */
enum { MAX_STEPS_BETWEEN_CHOICES = 100000 };

void tal_run(tal_play *play)
{
    tal_state *state = play->state;
    for (int steps = 0; state->status == TAL_PLAYING; steps++) {
        tal_frame *frame = &state->frames[state->depth - 1];
        const tal_step *step = tal_steps[frame->step];
        if (PT_UNLIKELY(state->depth > TAL_MAX_FRAMES)) {
            state->status = TAL_TOO_DEEP;
        } else if (PT_UNLIKELY(steps == MAX_STEPS_BETWEEN_CHOICES)) {
            state->status = TAL_ENDLESS;
        } else if (step->run) {
            step->run(play, frame);
        } else {
            state->base.mover = frame->seat;
            return;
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
