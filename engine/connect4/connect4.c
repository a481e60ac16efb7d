#include "engine/connect4/connect4.h"

#include "engine/connect4/board.h"
#include "engine/connect4/view.h"
#include "engine/playout.h"
#include "engine/reader.h"

#include <stdio.h>

/* An action's id is its column, from 0. */

typedef struct {
    pt_state header;
    c4_cells discs[2]; /* by seat */

    /* The legal actions. They follow from the discs, but change only when a column fills. */
    pt_action open_columns[C4_COLUMNS];
    int32_t open_count;
} c4_state;

typedef struct {
    pt_rules header;
    c4_state opening;
} c4_rules;

enum { EARLIEST_WIN = 7 }; /* the turn of the first seat's fourth disc */
enum { NAME_GAME = 1 };
enum { EVENT_DROP, EVENT_FOUR, EVENT_FULL };

static const pt_name names[] = {{"", "", ""}, {"connect4", "Connect Four", "rules"}};

static const pt_event_type event_types[] = {
    [EVENT_DROP] = {"drop",
                    "{seat} drops a disc into column {0}, row {1}.",
                    {"column", "row"},
                    false},
    [EVENT_FOUR] = {"four", "{seat} has four in a row.", {NULL}, false},
    [EVENT_FULL] = {"full", "The board is full.", {NULL}, false},
};

/* How a saved board shows each seat's discs, and an empty cell. */
static const char marks[] = "xo.";

/* Playing. */

static c4_cells filled(const c4_state *state)
{
    return state->discs[0] | state->discs[1];
}

/* Without a branch, since no processor can guess which column it is. */
static inline void close_column(c4_state *state, pt_action full)
{
    pt_action *open = state->open_columns;
#pragma GCC unroll 6
    for (int i = 0; i < C4_COLUMNS - 1; i++)
        open[i] = open[i + (open[i] >= full)];
    state->open_count--;
}

static void list_open_columns(c4_state *state)
{
    state->open_count = C4_COLUMNS;
    for (int column = 0; column < C4_COLUMNS; column++)
        state->open_columns[column] = (pt_action)column;
    for (int column = 0; column < C4_COLUMNS; column++) {
        if (filled(state) & c4_cell(column, C4_ROWS - 1))
            close_column(state, (pt_action)column);
    }
}

static void begin_turn(pt_state *header, int turn)
{
    header->turn = turn;
    header->round = (turn + 1) >> 1;
    header->mover = (turn + 1) & 1;
}

PT_INLINE void drop(c4_state *state, int column)
{
    c4_cells *own = &state->discs[state->header.mover];
    /* As c4_playable, for a column that is known to have room. */
    c4_cells disc = (filled(state) + C4_BOTTOM_ROW) & c4_column(column);
    *own |= disc;
    if (PT_UNLIKELY(disc & C4_TOP_ROW))
        close_column(state, (pt_action)column);
    bool won = state->header.turn >= EARLIEST_WIN && c4_has_four(*own);
    if (won || state->header.turn == C4_COLUMNS * C4_ROWS)
        state->header.mover = PT_OVER;
    else
        begin_turn(&state->header, state->header.turn + 1);
}

static void report(const pt_sink *sink, pt_event event)
{
    event.cause = NAME_GAME;
    event.audience = UINT32_MAX;
    sink->event(sink->user, &event);
}

/* Tells of the disc that has just been dropped. */
PT_COLD static void report_drop(const pt_sink *sink, const c4_state *state, int column)
{
    int seat = (c4_count(filled(state)) - 1) % 2;
    int row = c4_count(filled(state) & c4_column(column));
    report(sink, (pt_event){.type = EVENT_DROP, .seat = seat, .values = {column + 1, row}});
    if (state->header.mover == PT_OVER) {
        bool won = c4_has_four(state->discs[seat]);
        report(sink, (pt_event){.type = won ? EVENT_FOUR : EVENT_FULL, .seat = seat});
    }
}

static void start(pt_context *context, pt_state *state, pt_chance *chance, const pt_sink *sink)
{
    (void)chance;
    (void)sink;
    *(c4_state *)state = ((const c4_rules *)context->rules)->opening;
}

static int actions(pt_context *context, const pt_state *header, pt_action *out)
{
    (void)context;
    const c4_state *state = (const c4_state *)header;
    memcpy(out, state->open_columns, sizeof state->open_columns);
    return state->open_count;
}

static inline void apply(pt_context *context, pt_state *state, pt_action action, pt_chance *chance,
                         const pt_sink *sink)
{
    (void)context;
    (void)chance;
    drop((c4_state *)state, (int)action);
    if (pt_wants_events(sink))
        report_drop(sink, (c4_state *)state, (int)action);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): it stands in for `actions` */
static inline int count_actions(pt_context *context, const pt_state *state, pt_action *out)
{
    (void)context;
    (void)out;
    return ((const c4_state *)state)->open_count;
}

/* The state lists its actions already, so a playout reads them there. */
static void play_out(pt_context *context, pt_state *state, pt_playout *playout)
{
    playout->actions = ((c4_state *)state)->open_columns;
    pt_play_out_by((pt_moving){count_actions, apply}, context, state, playout);
}

/* Compiling. */

static bool play_opening(c4_state *state, const char *columns, const pt_node *node)
{
    begin_turn(&state->header, 1);
    list_open_columns(state);
    for (int move = 1; *columns; move++, columns++) {
        int column = *columns - '1';
        if (column < 0 || column >= C4_COLUMNS)
            return pt_node_fail(node, "move %d is not a column from 1 to 7; write them as in 4453",
                                move);
        if (!(c4_playable(filled(state)) & c4_column(column)))
            return pt_node_fail(node, "move %d is in column %d, which is full", move, column + 1);
        drop(state, column);
        if (state->header.mover == PT_OVER)
            return pt_node_fail(node, "move %d ends the game, so nothing is left to play", move);
    }
    return true;
}

/* `--set moves=4453` gives a number, and text once the digits are too many for one. */
static bool read_opening(c4_state *state, const pt_node *node)
{
    if (!node->json || json_is_string(node->json))
        return play_opening(state, pt_as_string(node, ""), node);
    char digits[32];
    if (json_is_integer(node->json))
        snprintf(digits, sizeof digits, "%lld", json_integer_value(node->json));
    else if (json_is_real(node->json))
        snprintf(digits, sizeof digits, "%.15g", json_real_value(node->json));
    else
        return pt_node_fail_type(node, "columns such as \"4453\"");
    return play_opening(state, digits, node);
}

static bool compile(pt_rules *rules, json_t *pack, pt_error *error)
{
    rules->state_size = sizeof(c4_state);
    rules->max_actions = C4_COLUMNS;
    rules->turn_limit = C4_COLUMNS * C4_ROWS;
    rules->no_chance = true;
    rules->no_secrets = true;
    rules->names = names;
    rules->name_count = PT_COUNT(names);
    rules->event_types = event_types;
    rules->event_type_count = PT_COUNT(event_types);

    pt_node root = {.json = pack, .error = error};
    pt_node moves = pt_child(&root, "moves");
    return pt_expect_keys(&root, PT_WORDS("format", "game", "moves"), NULL) &&
           read_opening(&((c4_rules *)rules)->opening, &moves);
}

/* Questions about a state. */

static void action_text(pt_context *context, const pt_state *state, pt_action action, pt_text *out)
{
    (void)context;
    (void)state;
    pt_text_add_char(out, (char)('1' + action));
}

static void outcome(pt_context *context, const pt_state *state, pt_outcome *out)
{
    (void)context;
    int last_mover = (state->turn - 1) & 1;
    bool won = c4_has_four(((const c4_state *)state)->discs[last_mover]);
    out->wins[0] = won * (1 - last_mover) * PT_WIN;
    out->wins[1] = won * last_mover * PT_WIN;
}

static void evaluate(pt_context *context, const pt_state *state, double *standings)
{
    (void)context;
    standings[0] = c4_first_seat_standing(((const c4_state *)state)->discs, state->mover);
    standings[1] = 1 - standings[0];
}

static bool invariants(pt_context *context, const pt_state *header, pt_error *error)
{
    (void)context;
    const c4_state *state = (const c4_state *)header;
    int surplus = c4_count(state->discs[0]) - c4_count(state->discs[1]);
    if (filled(state) & (filled(state) + C4_BOTTOM_ROW))
        return pt_fail_as(error, PT_CHECK_FAILED, "a disc floats above an empty cell");
    if (surplus != 0 && surplus != 1)
        return pt_fail_as(error, PT_CHECK_FAILED, "x must have as many discs as o, or one more");
    if (c4_has_four(state->discs[surplus]))
        return pt_fail_as(error, PT_CHECK_FAILED, "a disc was dropped after %c had won",
                          marks[surplus]);
    return true;
}

/* The sum tells all boards apart and scrambling loses nothing, so no two positions collide. */
static uint64_t hash(pt_context *context, const pt_state *header)
{
    (void)context;
    const c4_state *state = (const c4_state *)header;
    return pt_scramble(state->discs[0] + filled(state) + C4_BOTTOM_ROW);
}

/* Saving. The board is all there is: its discs say whose turn it is. */

static json_t *save_row(const c4_state *state, int row)
{
    char text[C4_COLUMNS];
    for (int column = 0; column < C4_COLUMNS; column++) {
        text[column] = '.';
        for (int seat = 0; seat < 2; seat++) {
            if (state->discs[seat] & c4_cell(column, row))
                text[column] = marks[seat];
        }
    }
    return json_stringn(text, sizeof text);
}

static json_t *save(pt_context *context, const pt_state *state)
{
    (void)context;
    json_t *board = json_array();
    for (int row = C4_ROWS - 1; row >= 0; row--)
        json_array_append_new(board, save_row((const c4_state *)state, row));
    return json_pack("{so}", "board", board);
}

static json_t *observe(pt_context *context, const pt_state *state, int seat)
{
    json_t *observation = save(context, state);
    json_object_set_new(observation, "you", json_stringn(&marks[seat], 1));
    return observation;
}

static void load_row(c4_state *state, int row, const pt_node *node)
{
    const char *text = pt_as_string(node, NULL);
    if (strlen(text) != C4_COLUMNS || strspn(text, marks) != C4_COLUMNS) {
        pt_node_fail_type(node, "7 cells, each \"x\", \"o\" or \".\"");
        return;
    }
    for (int column = 0; column < C4_COLUMNS; column++) {
        if (text[column] != '.')
            state->discs[text[column] == marks[1]] |= c4_cell(column, row);
    }
}

static bool load(pt_context *context, json_t *saved, pt_state *header, pt_error *error)
{
    (void)context;
    c4_state *state = (c4_state *)header;
    pt_node root = {.json = saved, .error = error};
    pt_expect_keys(&root, PT_WORDS("board"), NULL);
    pt_node board = pt_child(&root, "board");
    if (pt_list_size(&board) != C4_ROWS)
        return pt_node_fail(&board, "expected a list of 6 rows, the top one first");
    for (int row = 0; row < C4_ROWS; row++) {
        pt_node item = pt_item(&board, C4_ROWS - 1 - row);
        load_row(state, row, &item);
    }
    list_open_columns(state);
    bool over =
        c4_has_four(state->discs[0]) || c4_has_four(state->discs[1]) || filled(state) == C4_BOARD;
    begin_turn(header, c4_count(filled(state)) + !over);
    if (over)
        header->mover = PT_OVER;
    return !pt_failed(error);
}

static void view(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    (void)context;
    (void)seat;
    c4_draw(((const c4_state *)state)->discs, pt_who(state), out);
}

const pt_game pt_connect4 = {
    .name = "connect4",
    .summary = "Connect Four: drop discs into seven columns, and line up four",
    .version = 1,
    .min_seats = 2,
    .max_seats = 2,
    .default_seats = 2,
    .rules_size = sizeof(c4_rules),
    .compile = compile,
    .start = start,
    .actions = actions,
    .apply = apply,
    .play_out = play_out,
    .action_text = action_text,
    .outcome = outcome,
    .observe = observe,
    .conceal = pt_conceal_nothing,
    .sample = pt_sample_nothing,
    .evaluate = evaluate,
    .invariants = invariants,
    .save = save,
    .load = load,
    .hash = hash,
    .view = view,
    .info = c4_info,
};
