/* Reading the rules that are under way. Whether they fit together is left to the invariants. */
#include "engine/talisman/state/restore.h"

static bool expect_frame_keys(const pt_node *entry, int step)
{
    const tal_frame_keys *keys = &tal_keys_of_step[step];
    const char *seat = tal_is_for_active_seat(step) ? NULL : "seat";
    const char *const wanted[] = {"step", seat, keys->other, keys->card, keys->at, keys->count};
    const char *known[PT_COUNT(wanted) + 1] = {0};
    int count = 0;
    for (int i = 0; i < PT_COUNT(wanted); i++) {
        if (wanted[i])
            known[count++] = wanted[i];
    }
    return pt_expect_keys(entry, known, NULL);
}

static int read_op(const tal_rules *rules, const pt_node *node)
{
    if (!node->json)
        return 0;
    pt_suggestion suggestion = {.wanted = pt_as_string(node, NULL)};
    for (int op = 1; op < rules->op_end; op++) {
        if (pt_name_equal(rules->ops[op].path, suggestion.wanted))
            return op;
    }
    for (int op = 1; op < rules->op_end; op++)
        pt_suggestion_offer(&suggestion, rules->ops[op].path);
    pt_node_fail_unknown(node, "effect", &suggestion);
    return 0;
}

static int read_at(const tal_restorer *restorer, const pt_node *entry, int step)
{
    pt_node node = pt_child(entry, tal_keys_of_step[step].at);
    switch (tal_steps[step]->at) {
    case TAL_AT_OP:
        return read_op(restorer->rules, &node);
    case TAL_AT_SPACE:
        return tal_restore_space(restorer, &node);
    case TAL_AT_NAME:
        return tal_restore_name(restorer, &node);
    default:
        return pt_as_int(&node, 0, UINT16_MAX, 0);
    }
}

static int read_count(const pt_node *entry, int step)
{
    const tal_frame_keys *keys = &tal_keys_of_step[step];
    if (keys->count_words)
        return pt_read_word(entry, keys->count, keys->count_words, PT_REQUIRED);
    if (tal_count_is_flag(step))
        return pt_read_bool(entry, keys->count, false);
    return pt_read_int(entry, keys->count, 0, tal_steps[step]->max_count, 0);
}

/* A frame only points at a card, so without a number it means the first copy. */
static int read_card(const tal_restorer *restorer, const pt_node *entry, const char *key)
{
    pt_node node = pt_child(entry, key);
    int kind;
    int copy;
    if (!node.json || !tal_restore_card_name(restorer, &node, &kind, &copy))
        return 0;
    return restorer->rules->kinds[kind].first_card + pt_max(copy - 1, 0);
}

static int read_other(const tal_restorer *restorer, const pt_node *entry, const char *key)
{
    pt_node node = pt_child(entry, key);
    return node.json ? tal_restore_seat_number(restorer, &node) : TAL_NOBODY;
}

static void read_frame(const tal_restorer *restorer, const pt_node *entry, tal_frame *frame)
{
    if (!pt_expect_object(entry))
        return;
    int step = pt_read_word(entry, "step", tal_step_words, PT_REQUIRED);
    if (!expect_frame_keys(entry, step))
        return;
    const tal_frame_keys *keys = &tal_keys_of_step[step];
    *frame = (tal_frame){(uint8_t)step, restorer->state->active, .other = TAL_NOBODY};
    if (!tal_is_for_active_seat(step)) {
        pt_node seat = pt_child(entry, "seat");
        frame->seat = (uint8_t)tal_restore_seat_number(restorer, &seat);
    }
    if (keys->other)
        frame->other = (uint8_t)read_other(restorer, entry, keys->other);
    if (keys->card)
        frame->card = (uint16_t)read_card(restorer, entry, keys->card);
    if (keys->at)
        frame->at = (uint16_t)read_at(restorer, entry, step);
    if (keys->count)
        frame->count = (uint8_t)read_count(entry, step);
}

void tal_restore_stack(const tal_restorer *restorer, const pt_node *list)
{
    int depth = pt_list_size(list);
    if (depth > TAL_MAX_FRAMES) {
        pt_node_fail(list, "there are %d frames, and at most %d fit", depth, TAL_MAX_FRAMES);
        return;
    }
    restorer->state->depth = (uint8_t)depth;
    for (int i = 0; i < depth; i++) {
        pt_node entry = pt_item(list, i);
        read_frame(restorer, &entry, &restorer->state->frames[i]);
    }
}
