/* Reading a saved position. This checks each value by itself; pt_load then holds the whole to the
 * invariants. */
#include "engine/talisman/state/store.h"

#include "engine/talisman/state/piles.h"
#include "engine/talisman/state/restore.h"

static uint8_t read_byte(const pt_node *object, const char *key, int most)
{
    return (uint8_t)pt_read_int(object, key, 0, most, 0);
}

static uint8_t read_space(const tal_restorer *restorer, const pt_node *object)
{
    pt_node node = pt_child(object, "space");
    return (uint8_t)tal_restore_space(restorer, &node);
}

static void check_format(const pt_node *root)
{
    pt_node node = pt_child(root, "format");
    int format = pt_as_int(&node, 1, INT_MAX, PT_REQUIRED);
    if (format > TAL_STATE_FORMAT)
        pt_node_fail(&node, "this state is in format %d, and this version reads up to format %d",
                     format, TAL_STATE_FORMAT);
}

static void read_progress(const tal_restorer *restorer, const pt_node *root)
{
    tal_state *state = restorer->state;
    state->status = (uint8_t)pt_read_word(root, "status", tal_status_words, TAL_PLAYING);
    pt_node winner = pt_child(root, "winner");
    if (state->status == TAL_FINISHED)
        state->winner = (uint8_t)tal_restore_seat_number(restorer, &winner);
    else if (winner.json)
        pt_node_fail(&winner, "only a game whose status is \"finished\" has a winner");
    pt_node culprit = pt_child(root, "culprit");
    if (culprit.json && state->status < TAL_TOO_DEEP)
        pt_node_fail(&culprit, "only a game whose effects ran away has a culprit");
    else if (culprit.json)
        state->culprit = (uint16_t)tal_restore_name(restorer, &culprit);
    state->base.round = pt_read_int(root, "round", 1, PT_MAX_COUNTER, PT_REQUIRED);
    state->base.turn = pt_read_int(root, "turn", 1, PT_MAX_COUNTER, PT_REQUIRED);
    pt_node active = pt_child(root, "active");
    state->active = (uint8_t)tal_restore_seat_number(restorer, &active);
    state->spell_shuffles = (uint16_t)pt_read_int(root, "spell_shuffles", 0, UINT16_MAX, 0);
}

static void read_turn(const pt_node *entry, tal_turn *turn)
{
    const char *const *keys = PT_WORDS("roll", "leeway", "visits", "moved", "over", "again");
    if (!entry->json || !pt_expect_keys(entry, keys, NULL))
        return;
    turn->roll = read_byte(entry, "roll", TAL_MAX_MOVE);
    turn->leeway = read_byte(entry, "leeway", TAL_MAX_MOVE - 1);
    turn->visits = read_byte(entry, "visits", UINT8_MAX);
    turn->moved = pt_read_bool(entry, "moved", false);
    turn->over = pt_read_bool(entry, "over", false);
    turn->again = pt_read_bool(entry, "again", false);
}

static void read_counts(const pt_node *entry, tal_seat *seat)
{
    if (!entry->json || !pt_expect_keys(entry, tal_count_words, NULL))
        return;
    for (int i = 0; i < TAL_COUNTS; i++)
        seat->counts[i] = pt_read_int(entry, tal_count_words[i], 0, PT_MAX_COUNTER, 0);
}

static void read_seat(const tal_restorer *restorer, const pt_node *entry, tal_seat *seat)
{
    const char *const *keys = PT_WORDS("character", "space", "alignment", "strength", "craft",
                                       "lives", "gold", "experience", "missed_turns", "toad_turns",
                                       "casts", "holdings", "spells", "dealt", "counts");
    if (!pt_expect_keys(entry, keys, NULL))
        return;
    seat->space = read_space(restorer, entry);
    seat->alignment = (uint8_t)pt_read_word(entry, "alignment", tal_alignment_words, PT_REQUIRED);
    for (int measure = 0; measure < TAL_OWNED; measure++) {
        const char *key = tal_measure_words[measure];
        seat->own[measure] = (int16_t)pt_read_int(entry, key, 0, TAL_MAX_VALUE, PT_REQUIRED);
    }
    seat->missed_turns = read_byte(entry, "missed_turns", UINT8_MAX);
    seat->toad_turns = read_byte(entry, "toad_turns", UINT8_MAX);
    seat->casts = read_byte(entry, "casts", UINT8_MAX);
    pt_node dealt = pt_child(entry, "dealt");
    seat->dealt = (uint16_t)tal_restore_kind(restorer, &dealt, TAL_DECK_CHARACTERS, "character");
    pt_node counts = pt_child(entry, "counts");
    read_counts(&counts, seat);
}

static void read_seats(const tal_restorer *restorer, const pt_node *list)
{
    int seats = restorer->rules->base.seats;
    if (!json_is_array(list->json)) {
        pt_node_fail_type(list, "a list of seats in [ ]");
    } else if (pt_list_size(list) != seats) {
        pt_node_fail(list, "these rules are for %d players, not %d", seats, pt_list_size(list));
    } else {
        for (int seat = 0; seat < seats; seat++) {
            pt_node entry = pt_item(list, seat);
            read_seat(restorer, &entry, &restorer->state->seats[seat]);
        }
    }
}

static void read_board(const tal_restorer *restorer, const pt_node *board)
{
    if (!board->json || !pt_expect_keys(board, restorer->space_ids, NULL))
        return;
    for (int space = 0; space < restorer->rules->space_count; space++) {
        pt_node entry = pt_child(board, restorer->space_ids[space]);
        if (!entry.json || !pt_expect_keys(&entry, PT_WORDS("cards", "gold"), NULL))
            continue;
        int gold = pt_read_int(&entry, "gold", 0, TAL_MAX_VALUE, 0);
        restorer->state->gold_on[space] = (uint16_t)gold;
    }
}

static int16_t read_boost(const pt_node *battle, const char *key)
{
    return (int16_t)pt_read_int(battle, key, -TAL_MAX_VALUE, TAL_MAX_VALUE, 0);
}

static void read_battle(const tal_restorer *restorer, const pt_node *entry, tal_battle *battle)
{
    const char *const *keys =
        PT_WORDS("space", "stat", "defender", "foe", "attack_boost", "defence_boost", "result");
    if (!entry->json || !pt_expect_keys(entry, keys, NULL))
        return;
    *battle = (tal_battle){.raging = true, .seats = {restorer->state->active, TAL_NOBODY}};
    battle->space = read_space(restorer, entry);
    battle->stat = (uint8_t)pt_read_word(entry, "stat", tal_stat_words, PT_REQUIRED);
    pt_node defender = pt_child(entry, "defender");
    if (defender.json)
        battle->seats[TAL_DEFENDER] = (uint8_t)tal_restore_seat_number(restorer, &defender);
    pt_node foe = pt_child(entry, "foe");
    if (foe.json)
        battle->foe = (uint16_t)tal_restore_kind(restorer, &foe, TAL_DECK_FOES, "foe");
    battle->boosts[TAL_ATTACKER] = read_boost(entry, "attack_boost");
    battle->boosts[TAL_DEFENDER] = read_boost(entry, "defence_boost");
    battle->result = (uint8_t)pt_read_word(entry, "result", tal_result_words, TAL_UNDECIDED);
}

static void read_parts(const tal_restorer *restorer, const pt_node *root)
{
    read_progress(restorer, root);
    pt_node turn = pt_child(root, "this_turn");
    read_turn(&turn, &restorer->state->turn);
    pt_node seats = pt_child(root, "seats");
    read_seats(restorer, &seats);
    pt_node board = pt_child(root, "board");
    read_board(restorer, &board);
    tal_restore_cards(restorer, root);
    pt_node battle = pt_child(root, "battle");
    read_battle(restorer, &battle, &restorer->state->battle);
    pt_node stack = pt_child(root, "stack");
    tal_restore_stack(restorer, &stack);
}

static void derive_the_rest(const tal_rules *rules, tal_state *state)
{
    for (int seat = 0; seat < rules->base.seats; seat++)
        tal_refresh_place(rules, state, TAL_HOLDINGS + seat);
    bool is_asking = state->status == TAL_PLAYING && state->depth;
    state->base.mover = is_asking ? tal_top(state)->seat : PT_OVER;
}

bool tal_load(pt_context *context, json_t *saved, pt_state *state, pt_error *error)
{
    const tal_rules *rules = tal_rules_of(context);
    tal_restorer restorer = {.rules = rules, .state = (tal_state *)state};
    for (int space = 0; space < rules->space_count; space++)
        restorer.space_ids[space] = tal_id(rules, rules->spaces[space].name);
    const char *const *keys = PT_WORDS("format", "status", "winner", "culprit", "round", "turn",
                                       "active", "this_turn", "seats", "board", "table", "in_play",
                                       "discards", "spell_shuffles", "battle", "stack");

    /* A later format may have other keys, so its number is the better thing to report. */
    pt_node root = {.json = saved, .error = error};
    if (pt_expect_object(&root))
        check_format(&root);
    if (pt_failed(error) || !pt_expect_keys(&root, keys, NULL))
        return false;

    tal_clear_state(rules, restorer.state);
    read_parts(&restorer, &root);
    if (pt_failed(error))
        return false;
    derive_the_rest(rules, restorer.state);
    return true;
}
