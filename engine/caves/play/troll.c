/* The troll: the only chance in the game. */
#include "engine/caves/play/events.h"

static void strike(cav_play *play)
{
    const cav_troll *troll = &play->rules->troll;
    cav_tell(play, CAV_EVENT_STRIKE, troll->name, NULL);
    cav_reach(play, troll->part);
    cav_run(play, troll->strike, troll->name);
}

static void wander(cav_play *play)
{
    uint8_t *place = &play->state->bytes[CAV_VAR_TROLL];
    const cav_room *room = &play->rules->rooms[*place];
    if (room->troll_step_count > 1)
        *place = room->troll_steps[pt_chance_die(play->chance, 0, room->troll_step_count) - 1];
}

void cav_troll_turn(cav_play *play, bool lingered)
{
    const cav_troll *troll = &play->rules->troll;
    if (play->state->bytes[CAV_VAR_TROLL] == CAV_NOWHERE)
        return;
    if (!cav_troll_is_here(play->state)) {
        wander(play);
    } else if (lingered) {
        strike(play);
        return;
    }
    if (!cav_troll_is_here(play->state))
        return;
    cav_tell(play, CAV_EVENT_MEET, troll->name, troll->text);
    if (troll->ambush > 0 && pt_chance_die(play->chance, 0, 100) <= troll->ambush)
        strike(play);
}
