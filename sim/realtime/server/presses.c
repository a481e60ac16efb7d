#include "sim/realtime/server/presses.h"

#include "engine/real_time.h"
#include "sim/realtime/server/allowance.h"

/* The system counts CPU time in steps of up to 10 ms. */
enum { LEAST_THOUGHT_MS = 20 };

void pt_presses_add(pt_presses *presses, pt_key key)
{
    bool is_repeat = presses->count > 0 && presses->keys[presses->count - 1] == key;
    if (!is_repeat && presses->count < PT_MOST_PRESSES)
        presses->keys[presses->count++] = key;
}

static pt_key take_oldest(pt_presses *presses)
{
    pt_key key = presses->keys[0];
    presses->count--;
    memmove(presses->keys, presses->keys + 1, (size_t)presses->count * sizeof key);
    return key;
}

static const pt_control *control_of(const pt_real_time *clock, pt_key key)
{
    for (int i = 0; i < clock->control_count; i++) {
        if (strcmp(clock->controls[i].name, pt_key_names[key]) == 0)
            return &clock->controls[i];
    }
    return NULL;
}

uint32_t pt_keys_in_use(const pt_rules *rules)
{
    uint32_t keys = 0;
    for (int key = 0; key < PT_KEYS; key++)
        keys |= (uint32_t)(control_of(rules->real_time, (pt_key)key) != NULL) << key;
    return keys;
}

static pt_action action_of_person(const pt_live *live, pt_presses *presses)
{
    const pt_real_time *clock = live->match.rules->real_time;
    const pt_table *table = live->table;
    pt_action idle = clock->idle(table->context, table->state);
    while (presses->count > 0) {
        const pt_control *control = control_of(clock, take_oldest(presses));
        if (control && control->action != idle &&
            pt_is_legal(table->context, table->state, control->action))
            return control->action;
    }
    return idle;
}

/* The agents share a tick evenly. */
static int thought_ms(const pt_live *live)
{
    int agents = 0;
    for (int seat = 0; seat < live->match.rules->seats; seat++)
        agents += !pt_live_is_person(live, seat);
    return pt_max(live->match.rules->real_time->tick_ms / pt_max(agents, 1), LEAST_THOUGHT_MS);
}

/* One that is late presses nothing. Bots and plugins, which alone can fail, cannot be cut short. */
static bool let_agent_act(pt_live *live, pt_presses *presses, const atomic_bool *stop,
                          pt_error *error)
{
    const pt_table *table = live->table;
    int agent = table->result.agents[pt_live_mover(live)];
    if (live->match.lineup.agents[agent].type->failure)
        return pt_live_step(live, stop, error);
    pt_error failure = {0};
    bool played = pt_live_step(live, pt_allowance_begin(thought_ms(live)), &failure);
    pt_allowance_end();
    if (played)
        return true;
    if (failure.status != PT_INTERRUPTED)
        return pt_fail_as(error, failure.status, "%s", failure.message);
    *presses = (pt_presses){.was_late = true};
    return pt_live_act(live, action_of_person(live, presses), error);
}

bool pt_play_tick(pt_live *live, pt_presses *presses, const atomic_bool *stop, pt_error *error)
{
    int tick = pt_turn(live->table->state);
    while (live->options > 0 && pt_turn(live->table->state) == tick) {
        int seat = pt_live_mover(live);
        bool played = pt_live_is_person(live, seat)
                          ? pt_live_act(live, action_of_person(live, &presses[seat]), error)
                          : let_agent_act(live, &presses[seat], stop, error);
        if (!played)
            return false;
    }
    return true;
}
