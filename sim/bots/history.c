#include "sim/bots/history.h"

#include <stdio.h>

int pt_trails_part_at(const pt_trail *a, const pt_trail *b)
{
    const pt_trail *longer = a->length > b->length ? a : b;
    int common = pt_min(a->length, b->length);
    int at = 0;
    while (at < common && a->actions[at] == b->actions[at])
        at++;
    return at < longer->length ? longer->seats[at] : -1;
}

static void insert(pt_game_note *list, pt_game_note note, bool rising)
{
    for (int i = 0; i < PT_HISTORY_GAMES && note.game != 0 && note.game != list[i].game; i++) {
        if (list[i].game == 0 || (note.game < list[i].game) == rising) {
            pt_game_note displaced = list[i];
            list[i] = note;
            note = displaced;
        }
    }
}

void pt_history_add(pt_history *history, const pt_game_note *note)
{
    insert(history->first, *note, true);
    insert(history->last, *note, false);
    uint64_t earliest = history->first_forfeit.game;
    if (pt_is_forfeit(note->end) && (earliest == 0 || note->game < earliest)) {
        history->first_forfeit = *note;
        snprintf(history->first_detail, sizeof history->first_detail, "%s", note->detail);
    }
}

int pt_history_losing_start(const pt_history *history, uint64_t played)
{
    int count = 0;
    for (; count < PT_HISTORY_GAMES; count++) {
        const pt_game_note *note = &history->first[count];
        if (note->game == 0 || note->game > played)
            break;
        if (!pt_is_forfeit(note->end))
            return 0;
    }
    return count;
}
