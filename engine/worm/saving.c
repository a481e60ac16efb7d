/* A state as JSON. The mover counts from 1, and is 0 once the match is over. A worm's body is the
 * way from its head to its tail, with the first letter of a direction for each step. */
#include "engine/reader.h"
#include "engine/worm/parts.h"

enum { ALL_CHOICES = -1 };

static const char letters[] = "urdl";

static json_t *save_cell(const worm_rules *rules, int cell)
{
    return json_pack("[ii]", worm_column(rules, cell), worm_row(rules, cell));
}

static json_t *save_body(const worm_rules *rules, const worm_state *state, const worm_body *worm)
{
    char way[WORM_MAX_SIDE * WORM_MAX_SIDE];
    int cell = worm->tail;
    for (int step = worm->length - 2; step >= 0; step--) {
        way[step] = letters[worm_reverse(state->cells[cell] % WORM_DIRECTIONS)];
        cell = worm_ahead_of(rules, state, cell);
    }
    return json_stringn(way, (size_t)worm->length - 1);
}

static json_t *save_worm(const worm_rules *rules, const worm_state *state, int seat, bool is_shown)
{
    const worm_body *worm = &state->worms[seat];
    bool has_choice = is_shown && worm->choice != WORM_UNCHOSEN;
    return json_pack("{so ss so si ss? ss si si si si}", "head", save_cell(rules, worm->head),
                     "heading", worm_direction_words[worm->heading], "body",
                     save_body(rules, state, worm), "growing", worm->growing, "choice",
                     has_choice ? worm_direction_words[worm->choice] : NULL, "fate",
                     worm_fate_words[worm->fate], "points", worm->points, "meals", worm->meals,
                     "crashes", worm->crashes, "longest", worm->longest);
}

static json_t *save_for(const worm_rules *rules, const worm_state *state, int viewer)
{
    json_t *worms = json_array();
    for (int seat = 0; seat < rules->header.seats; seat++)
        json_array_append_new(
            worms, save_worm(rules, state, seat, viewer == ALL_CHOICES || viewer == seat));
    json_t *food = json_array();
    for (int i = 0; i < state->food_count; i++)
        json_array_append_new(food, save_cell(rules, state->food[i]));
    return json_pack("{si si si si si sb so so}", "mover", state->header.mover + 1, "tick",
                     state->header.turn, "round", state->header.round, "round_ticks",
                     state->round_ticks, "hunger", state->hunger, "round_is_over",
                     state->round_is_over, "food", food, "worms", worms);
}

json_t *worm_save(pt_context *context, const pt_state *header)
{
    return save_for(worm_rules_of(context), (const worm_state *)header, ALL_CHOICES);
}

json_t *worm_observe(pt_context *context, const pt_state *header, int seat)
{
    const worm_rules *rules = worm_rules_of(context);
    json_t *observation = save_for(rules, (const worm_state *)header, seat);
    json_object_update_new(observation, json_pack("{si si si si si}", "you", seat + 1, "width",
                                                  rules->width, "height", rules->height, "growth",
                                                  rules->growth, "rounds", rules->rounds));
    return observation;
}

static bool check_free(const worm_rules *rules, const worm_state *state, const pt_node *node,
                       int cell)
{
    if (state->cells[cell] == WORM_FREE)
        return true;
    return pt_node_fail(node, "(%d, %d) is %s", worm_column(rules, cell), worm_row(rules, cell),
                        state->cells[cell] == WORM_WALL ? "in the wall" : "taken already");
}

/* Returns 0 after an error. */
static int load_free_cell(const worm_rules *rules, const worm_state *state, const pt_node *node)
{
    if (pt_list_size(node) != 2) {
        pt_node_fail(node, "expected a column and a row, such as [3, 5]");
        return 0;
    }
    pt_node column = pt_item(node, 0);
    pt_node row = pt_item(node, 1);
    int cell = pt_as_int(&column, 1, rules->width, PT_REQUIRED);
    cell += pt_as_int(&row, 1, rules->height, PT_REQUIRED) * rules->stride;
    return !pt_failed(node->error) && check_free(rules, state, node, cell) ? cell : 0;
}

static bool load_body(const worm_rules *rules, worm_state *state, int seat, const pt_node *node)
{
    worm_body *worm = &state->worms[seat];
    const char *way = pt_as_string(node, NULL);
    if (pt_failed(node->error) || !*way || way[strspn(way, letters)])
        return pt_node_fail(node, "expected the way from the head to the tail, as one or more of "
                                  "the letters u, d, l and r");
    worm_fill(rules, state, worm->head, worm_segment(seat, worm->heading));
    worm->tail = worm->head;
    for (worm->length = 1; *way; way++, worm->length++) {
        int direction = (int)(strchr(letters, *way) - letters);
        worm->tail += rules->steps[direction];
        if (!check_free(rules, state, node, worm->tail))
            return false;
        worm_fill(rules, state, worm->tail, worm_segment(seat, worm_reverse(direction)));
    }
    return true;
}

static bool load_worm(const worm_rules *rules, worm_state *state, int seat, const pt_node *node)
{
    worm_body *worm = &state->worms[seat];
    pt_expect_keys(node,
                   PT_WORDS("head", "heading", "body", "growing", "choice", "fate", "points",
                            "meals", "crashes", "longest"),
                   NULL);
    worm->heading = pt_read_word(node, "heading", worm_direction_words, PT_REQUIRED);
    worm->growing = pt_read_int(node, "growing", 0, PT_MAX_COUNTER, 0);
    worm->choice = pt_read_word(node, "choice", worm_direction_words, WORM_UNCHOSEN);
    worm->fate = pt_read_word(node, "fate", worm_fate_words, WORM_UNHURT);
    worm->points = pt_read_int(node, "points", 0, rules->rounds, 0);
    worm->meals = pt_read_int(node, "meals", 0, PT_MAX_COUNTER, 0);
    worm->crashes = pt_read_int(node, "crashes", 0, PT_MAX_COUNTER, 0);
    int longest = pt_read_int(node, "longest", 0, rules->width * rules->height, 0);
    pt_node head = pt_child(node, "head");
    pt_node body = pt_child(node, "body");
    worm->head = load_free_cell(rules, state, &head);
    if (pt_failed(node->error) || !load_body(rules, state, seat, &body))
        return false;
    worm->longest = pt_max(longest, worm->length);
    return true;
}

static bool load_food(const worm_rules *rules, worm_state *state, const pt_node *list)
{
    if (pt_list_size(list) > rules->food)
        return pt_node_fail(list, "expected a list of at most %d, as the setting `food` says",
                            rules->food);
    for (int i = 0; i < pt_list_size(list); i++) {
        pt_node item = pt_item(list, i);
        int cell = load_free_cell(rules, state, &item);
        if (!cell)
            return false;
        worm_add_food(rules, state, cell);
    }
    return true;
}

bool worm_load(pt_context *context, json_t *saved, pt_state *header, pt_error *error)
{
    const worm_rules *rules = worm_rules_of(context);
    worm_state *state = (worm_state *)header;
    int seats = rules->header.seats;
    pt_node root = {.json = saved, .error = error};
    pt_expect_keys(&root,
                   PT_WORDS("mover", "tick", "round", "round_ticks", "hunger", "round_is_over",
                            "food", "worms"),
                   NULL);
    header->mover = pt_read_int(&root, "mover", 0, seats, PT_REQUIRED) - 1;
    header->turn = pt_read_int(&root, "tick", 1, PT_MAX_COUNTER, PT_REQUIRED);
    header->round = pt_read_int(&root, "round", 1, rules->rounds, PT_REQUIRED);
    state->round_ticks = pt_read_int(&root, "round_ticks", 0, PT_MAX_COUNTER, PT_REQUIRED);
    state->hunger = pt_read_int(&root, "hunger", 0, rules->patience, PT_REQUIRED);
    state->round_is_over = pt_read_bool(&root, "round_is_over", false);

    worm_clear_field(rules, state);
    pt_node worms = pt_child(&root, "worms");
    if (pt_list_size(&worms) != seats)
        return pt_node_fail(&worms, "expected a list of %d, with a worm for each seat", seats);
    for (int seat = 0; seat < seats; seat++) {
        pt_node worm = pt_item(&worms, seat);
        if (!load_worm(rules, state, seat, &worm))
            return false;
    }
    pt_node food = pt_child(&root, "food");
    return load_food(rules, state, &food) && !pt_failed(error);
}
