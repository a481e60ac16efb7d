/* What the steps of the rules share: a game in play, its stack and its events. */
#ifndef PT_ENGINE_TALISMAN_PLAY_H
#define PT_ENGINE_TALISMAN_PLAY_H

#include "engine/talisman/events.h"
#include "engine/talisman/play/steps.h"
#include "engine/talisman/state/condition.h"
#include "engine/talisman/state/query.h"

/* Lives for one call of start or apply. */
typedef struct tal_play {
    const tal_rules *rules;
    tal_state *state;
    pt_chance *chance;
    const pt_sink *sink;
    pt_action *scratch;
    bool reporting; /* the sink takes events */
} tal_play;

static inline tal_view tal_look(const tal_play *play)
{
    return (tal_view){play->rules, play->state};
}

static inline tal_seat *tal_seat_at(const tal_play *play, int seat)
{
    return &play->state->seats[seat];
}

static inline tal_frame *tal_push(tal_play *play, int step, int seat)
{
    tal_frame *frame = &play->state->frames[play->state->depth++];
    *frame = (tal_frame){.step = (uint8_t)step, .seat = (uint8_t)seat, .other = TAL_NOBODY};
    return frame;
}

static inline void tal_pop(tal_play *play)
{
    play->state->depth--;
}

/* Whether nothing has been pushed over a frame, so that its step may go straight on. */
static inline bool tal_is_top(const tal_play *play, const tal_frame *frame)
{
    return frame == tal_top(play->state);
}

static inline void tal_go_to(tal_frame *frame, int step)
{
    frame->step = (uint8_t)step;
    frame->count = 0;
}

/* Runs steps until a seat must choose or the game ends. */
void tal_run(tal_play *play);

/* Fills in the characters' names, and an audience of everyone if there is none. */
void tal_emit(const tal_play *play, pt_event event);

/* Takes an event's type, seat and cause, then any other fields by name. They are evaluated only if
 * someone listens. */
#define TAL_REPORT(play, event_type, event_seat, ...)                                              \
    do {                                                                                           \
        if (PT_UNLIKELY((play)->reporting))                                                        \
            tal_emit(play, (pt_event){                                                             \
                               .type = (event_type), .seat = (event_seat), .cause = __VA_ARGS__}); \
    } while (0)

/* Adds 1 to one of a seat's counts, at or because of the thing named `where`. */
static inline void tal_count(const tal_play *play, int seat, int count, int where)
{
    pt_raise(&tal_seat_at(play, seat)->counts[count], 1);
    if (play->sink && play->sink->count)
        play->sink->count(play->sink->user, seat, count, where);
}

/* The functions below begin a rule. They may push frames, which run before the caller's goes on. */

void tal_start_game(tal_play *play);

/* Runs them as far as they go without a choice. `first` may be op 0. `card` is the one that the
 * effects are written on, or 0. */
void tal_start_effects(tal_play *play, int first, int seat, int other, int card);

void tal_push_trigger(tal_play *play, int hook, int seat, int other);

static inline void tal_start_trigger(tal_play *play, int hook, int seat, int other)
{
    if (tal_has_hook(tal_seat_at(play, seat), hook))
        tal_push_trigger(play, hook, seat, other);
}

/* The active seat meets its space and the cards there. */
void tal_start_visit(tal_play *play);

void tal_check_immunity(tal_play *play, tal_frame *frame, int seat, int name);

/* Sets frame->count to whether `seat` ignores the card or space `name`, asking it if need be.
 * `frame` is the top one. */
static inline void tal_start_immunity_check(tal_play *play, tal_frame *frame, int seat, int name)
{
    frame->count = 0;
    if (PT_UNLIKELY(tal_may_be_immune(tal_look(play), seat, name)))
        tal_check_immunity(play, frame, seat, name);
}

/* The active seat fights a rival, a conjured foe, or the cards that bear TAL_MARK_FOE. */
void tal_start_duel(tal_play *play, int rival);
void tal_start_foe_battle(tal_play *play, int foe);
void tal_start_card_battle(tal_play *play, int stat);

/* `heir` takes the possessions if the seat dies; it may be TAL_NOBODY. */
void tal_start_wound(tal_play *play, int seat, int lives, int cause, int heir);

#endif
