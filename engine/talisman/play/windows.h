/* Windows: the moments at which a seat may cast spells, use cards and spend experience. Whether a
 * seat is asked hangs only on what everyone can see, so being asked gives no spell away.
 * Most windows open for nobody, so that much is inline. */
#ifndef PT_ENGINE_TALISMAN_WINDOWS_H
#define PT_ENGINE_TALISMAN_WINDOWS_H

#include "engine/talisman/play/play.h"

static inline bool tal_may_use(const tal_seat *seat, int timing)
{
    return seat->traits.timings >> timing & 1 && !seat->toad_turns;
}

static inline bool tal_may_train(const tal_rules *rules, const tal_seat *seat, int timing)
{
    return timing == TAL_IN_TURN && seat->own[TAL_EXPERIENCE] >= rules->constants.experience_cost;
}

/* Whether a glance shows that an open window offers nothing but passing, as most do. */
static inline bool tal_window_is_bare(tal_view view, const tal_frame *window)
{
    const tal_seat *seat = &view.state->seats[window->seat];
    bool may_play = (seat->hand_timings | seat->traits.timings) >> window->count & 1;
    return !(may_play | tal_may_train(view.rules, seat, window->count));
}

/* Whether one of a seat's face-up cards can be used now. */
bool tal_has_use(tal_play *play, int timing, int seat);

/* Returns whether it opened. */
static inline bool tal_start_window(tal_play *play, int timing, int seat)
{
    const tal_seat *player = tal_seat_at(play, seat);
    bool may_cast = tal_may_cast(tal_look(play), seat) & (play->rules->spell_timings >> timing & 1);
    bool may_train = tal_may_train(play->rules, player, timing);
    bool may_act =
        (may_cast | may_train) || (tal_may_use(player, timing) && tal_has_use(play, timing, seat));
    if (!may_act || !tal_is_alive(player))
        return false;
    tal_push(play, TAL_STEP_WINDOW, seat)->count = (uint8_t)timing;
    return true;
}

/* Opens the window of the next rival of `seat` that may act, but for those in the mask `left_out`.
 * `passed` is how many rivals have been dealt with. Returns the new number, or the number of seats
 * if none was left. */
static inline int tal_start_rival_window(tal_play *play, int timing, int seat, int passed,
                                         unsigned left_out)
{
    int seats = play->rules->base.seats;
    unsigned everyone = (1U << seats) - 1;
    unsigned equipped =
        play->rules->use_timings >> timing & 1 ? everyone : play->state->spellbearers;
    equipped &= ~left_out;
    /* Bit 0 becomes the seat on the left, and the seat itself falls off the end. */
    unsigned waiting = (equipped | equipped << seats) >> (seat + 1) & everyone >> 1;
    for (waiting = waiting >> passed << passed; waiting; waiting &= waiting - 1) {
        int steps = pt_lowest_bit(waiting) + 1;
        if (tal_start_window(play, timing, tal_seat_after(play->rules, seat, steps)))
            return steps;
    }
    return seats;
}

#endif
