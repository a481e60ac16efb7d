/* The troll's section of a pack. It is read and checked even while the troll is off. */
#include "engine/caves/load/compiler.h"

/* It may stay where it is, or take a passage that has no gate or condition. */
static void list_steps(cav_compiler *compiler, int from)
{
    cav_room *room = &compiler->rooms[from];
    uint8_t *steps = cav_take(compiler, 1 + room->passages.end - room->passages.first, 1);
    if (!steps)
        return;
    room->troll_steps = steps;
    steps[room->troll_step_count++] = (uint8_t)from;
    for (int i = room->passages.first; i < room->passages.end; i++) {
        const cav_move *passage = &compiler->moves[i];
        if (passage->condition->count == 0 && compiler->rooms[passage->to].haunted)
            steps[room->troll_step_count++] = (uint8_t)passage->to;
    }
}

/* Returns the first, where it starts. */
static int read_haunts(cav_compiler *compiler, const pt_node *troll)
{
    pt_node list = pt_child(troll, "rooms");
    int lair = CAV_NOWHERE;
    if (pt_list_size(&list) == 0)
        pt_node_fail(&list, "expected the rooms that it wanders in, with its lair first");
    for (int i = 0; i < pt_list_size(&list) && !cav_failed(compiler); i++) {
        pt_node item = pt_item(&list, i);
        int room = cav_read_room(compiler->rules, &item);
        compiler->rooms[room].haunted = compiler->rules->troll.wanders;
        lair = i == 0 ? room : lair;
    }
    return lair;
}

void cav_read_troll(cav_compiler *compiler)
{
    cav_rules *rules = compiler->rules;
    cav_troll *troll = &rules->troll;
    pt_node node = pt_child(&compiler->root, "troll");
    if (!node.json || cav_failed(compiler))
        return;
    pt_expect_keys(&node, PT_WORDS("name", "text", "wanders", "rooms", "ambush", "strike"), NULL);
    troll->wanders = pt_read_bool(&node, "wanders", true);
    troll->ambush = pt_read_int(&node, "ambush", 0, 100, 0);
    troll->text = cav_read_text(compiler, &node, "text");
    if (!troll->text)
        troll->text = "A troll is here!";
    int lair = read_haunts(compiler, &node);
    int part_count = rules->base.part_count;
    troll->part = cav_add_part(compiler, &node);
    troll->strike =
        cav_read_hook(compiler, &node, "strike", (cav_test){CAV_TEST_TROLL, .wanted = true});
    if (!troll->wanders) {
        /* It never strikes, so play is not meant to reach its parts. */
        rules->base.part_count = part_count;
        return;
    }
    compiler->start[CAV_VAR_TROLL] = (uint8_t)lair;
    for (int room = 1; room <= rules->room_count && !cav_failed(compiler); room++)
        list_steps(compiler, room);
}
