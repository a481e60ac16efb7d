#include "engine/caves/play/events.h"

const pt_event_type cav_event_types[CAV_EVENT_TYPES] = {
    [CAV_EVENT_ENTER] = {"enter", "{subject}", {NULL}, true},
    [CAV_EVENT_SAY] = {"say", "{text}", {NULL}, false},
    [CAV_EVENT_DESCRIBE] = {"describe", "{text}", {NULL}, false},
    [CAV_EVENT_DARK] = {"dark", CAV_DARK_TEXT, {NULL}, false},
    [CAV_EVENT_SEE] = {"see", "You see {subject}.", {NULL}, false},
    [CAV_EVENT_HINT] = {"hint", "{text}", {NULL}, false},
    [CAV_EVENT_WAY] = {"way", "You can go {subject}{text}.", {NULL}, false},
    [CAV_EVENT_CARRY] = {"carry", "You are carrying {subject}.", {NULL}, false},
    [CAV_EVENT_TAKE] = {"take", "You take {subject}.", {NULL}, false},
    [CAV_EVENT_DROP] = {"drop", "You put down {subject}.", {NULL}, false},
    [CAV_EVENT_THROW] = {"throw", "You throw {subject}.", {NULL}, false},
    [CAV_EVENT_EAT] = {"eat", "You eat {subject}.", {NULL}, false},
    [CAV_EVENT_HELP] = {"help", CAV_HELP_TEXT, {NULL}, false},
    [CAV_EVENT_MEET] = {"meet", "{text}", {NULL}, false},
    [CAV_EVENT_STRIKE] = {"strike", "{subject} strikes!", {NULL}, false},
    [CAV_EVENT_END] = {"end", "{text}", {NULL}, false},
};

void cav_send(const cav_play *play, cav_event_type type, int subject, const char *text)
{
    pt_event event = {
        .type = (int)type,
        .subject = subject,
        .cause = subject,
        .audience = UINT32_MAX,
        .text = text,
    };
    play->sink->event(play->sink->user, &event);
}

static void tell_of_things(const cav_play *play, cav_event_type type, cav_things things)
{
    for (; things; things &= things - 1)
        cav_send(play, type, play->rules->thing_names + cav_first_thing(things), NULL);
}

static void tell_of_move(const cav_play *play, const cav_move *move)
{
    if (!cav_is_apparent(play->rules, play->state, move))
        return;
    if (move->hint)
        cav_send(play, CAV_EVENT_HINT, move->name, move->hint);
    if (move->warning)
        cav_send(play, CAV_EVENT_HINT, move->name, move->warning);
}

void cav_describe(const cav_play *play, bool in_full)
{
    if (!pt_wants_events(play->sink))
        return;
    const cav_rules *rules = play->rules;
    const cav_room *room = &rules->rooms[cav_here(play->state)];
    int name = rules->room_names + cav_here(play->state);
    if (!cav_is_lit(rules, play->state)) {
        cav_send(play, CAV_EVENT_DARK, name, NULL);
        return;
    }
    if (in_full && room->text)
        cav_send(play, CAV_EVENT_DESCRIBE, name, room->text);
    tell_of_things(play, CAV_EVENT_SEE, cav_things_in_sight(rules, play->state));
    for (int i = 0; i < room->puzzle_count; i++)
        tell_of_move(play, &rules->moves[room->puzzles[i]]);
    for (int move = room->passages.first; move < room->passages.end; move++)
        tell_of_move(play, &rules->moves[move]);
}

void cav_look(const cav_play *play)
{
    if (!pt_wants_events(play->sink))
        return;
    const cav_rules *rules = play->rules;
    const cav_room *room = &rules->rooms[cav_here(play->state)];
    cav_describe(play, true);
    for (int i = room->passages.first; i < room->passages.end; i++) {
        const cav_move *move = &rules->moves[i];
        if (cav_holds(rules, play->state, move->condition))
            cav_send(play, CAV_EVENT_WAY, rules->event_names + cav_index_of(move->action),
                     rules->rooms[move->to].dark ? ", into darkness" : "");
    }
    tell_of_things(play, CAV_EVENT_CARRY, cav_things_at(rules, play->state, CAV_CARRIED));
    if (cav_troll_is_here(play->state))
        cav_send(play, CAV_EVENT_MEET, rules->troll.name, rules->troll.text);
}
