/* Playing: the legal actions, and what each does. */
#ifndef PT_ENGINE_CAVES_PLAY_H
#define PT_ENGINE_CAVES_PLAY_H

#include "engine/caves/state/state.h"

int cav_list_actions(const cav_rules *rules, const cav_state *state, pt_action *out);
bool cav_can_leave(const cav_rules *rules, const cav_state *state);

/* The passage or deed that an action in this room stands for, legal or not; or NULL. */
const cav_move *cav_move_of(const cav_rules *rules, int room, pt_action action);

void cav_action_text(const cav_rules *rules, pt_action action, pt_text *out);

void cav_start(pt_context *context, pt_state *header, pt_chance *chance, const pt_sink *sink);
void cav_apply(pt_context *context, pt_state *header, pt_action action, pt_chance *chance,
               const pt_sink *sink);

/* One action in progress. */
typedef struct {
    const cav_rules *rules;
    cav_state *state;
    pt_chance *chance;
    const pt_sink *sink;
    int arrivals; /* so far, which bounds effects that send the player round in a circle */
} cav_play;

static inline bool cav_goes_on(const cav_play *play)
{
    return cav_ending_of(play->state) == CAV_PLAYING;
}

static inline void cav_reach(const cav_play *play, int part)
{
    if (PT_UNLIKELY(play->sink && play->sink->part))
        play->sink->part(play->sink->user, part);
}

static inline void cav_count(const cav_play *play, int count, int where)
{
    if (play->sink && play->sink->count)
        play->sink->count(play->sink->user, 0, count, where);
}

/* effects.c. Nothing more happens once the game has ended. `cause` is a name. */
void cav_run(cav_play *play, const cav_op *op, int cause);
void cav_arrive(cav_play *play, int room);
void cav_pick_up(cav_play *play, int thing);
void cav_end(cav_play *play, int ending);

/* Leaves the room for `to`, with the effects of the way between; those may lead elsewhere. */
void cav_travel(cav_play *play, int to, const cav_op *on_the_way, int cause);

/* Marks every room as one that may have changed since it was seen. */
void cav_doubt_notes(cav_play *play);

/* troll.c: its answer to the player's action. `lingered`: they were together before it too. */
void cav_troll_turn(cav_play *play, bool lingered);

#endif
