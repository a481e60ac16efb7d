/* The legal actions, and their texts. */
#include "engine/caves/play/play.h"

static pt_action *list_moves(const cav_rules *rules, const cav_state *state, cav_span moves,
                             pt_action *out)
{
    for (int i = moves.first; i < moves.end; i++) {
        if (cav_holds(rules, state, rules->moves[i].condition))
            *out++ = rules->moves[i].action;
    }
    return out;
}

/* A thing's own `throw` takes the place of the plain one while it can be done. */
static pt_action *list_carried(const cav_rules *rules, const cav_state *state, int thing,
                               pt_action *out)
{
    bool has_own_throw = false;
    cav_span deeds = rules->things[thing].deeds;
    for (int i = deeds.first; i < deeds.end; i++) {
        const cav_move *deed = &rules->moves[i];
        if (cav_holds(rules, state, deed->condition)) {
            *out++ = deed->action;
            has_own_throw |= deed->throws;
        }
    }
    *out++ = cav_action(CAV_DROP, thing);
    if (!has_own_throw)
        *out++ = cav_action(CAV_THROW, thing);
    return out;
}

int cav_list_actions(const cav_rules *rules, const cav_state *state, pt_action *out)
{
    pt_action *next = list_moves(rules, state, rules->rooms[cav_here(state)].passages, out);
    if (!rules->is_adventure)
        return (int)(next - out);

    cav_things carried = cav_things_at(rules, state, CAV_CARRIED);
    bool has_free_hand = cav_count_things(carried) < rules->carry;
    for (cav_things seen = cav_things_in_sight(rules, state); seen; seen &= seen - 1) {
        int thing = cav_first_thing(seen);
        if (has_free_hand && cav_is_portable(rules, thing))
            *next++ = cav_action(CAV_TAKE, thing);
        next = list_moves(rules, state, rules->things[thing].deeds, next);
    }
    for (; carried; carried &= carried - 1)
        next = list_carried(rules, state, cav_first_thing(carried), next);
    next = list_moves(rules, state, rules->magic_words, next);
    *next++ = cav_action(CAV_LOOK, 0);
    *next++ = cav_action(CAV_HELP, 0);
    return (int)(next - out);
}

bool cav_can_leave(const cav_rules *rules, const cav_state *state)
{
    cav_span passages = rules->rooms[cav_here(state)].passages;
    for (int i = passages.first; i < passages.end; i++) {
        if (cav_holds(rules, state, rules->moves[i].condition))
            return true;
    }
    return false;
}

const cav_move *cav_move_of(const cav_rules *rules, int room, pt_action action)
{
    if (cav_kind_of(action) == CAV_DO)
        return &rules->moves[rules->passage_count + cav_index_of(action)];
    cav_span passages = rules->rooms[room].passages;
    for (int i = passages.first; i < passages.end; i++) {
        if (rules->moves[i].action == action)
            return &rules->moves[i];
    }
    return NULL;
}

void cav_action_text(const cav_rules *rules, pt_action action, pt_text *out)
{
    static const char *const verbs[] = {[CAV_TAKE] = "take",
                                        [CAV_DROP] = "drop",
                                        [CAV_THROW] = "throw",
                                        [CAV_LOOK] = "look",
                                        [CAV_HELP] = "help"};
    cav_kind kind = cav_kind_of(action);
    int index = cav_index_of(action);
    if (kind == CAV_GO) {
        pt_text_printf(out, "%s%s", rules->is_adventure ? "go " : "", cav_event_word(rules, index));
        return;
    }
    int thing = index;
    if (kind == CAV_DO) {
        const cav_move *deed = &rules->moves[rules->passage_count + index];
        pt_text_add(out, deed->word);
        thing = deed->thing;
    } else {
        pt_text_add(out, verbs[kind]);
    }
    if (kind != CAV_LOOK && kind != CAV_HELP && thing != CAV_NONE)
        pt_text_printf(out, " %s", cav_thing_name(rules, thing)->id);
}
