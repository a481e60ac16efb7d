/* Tic-tac-toe as a game plugin. See docs/game-plugins.md.
 *
 *     cc -O2 -shared -fPIC -Iinclude examples/tictactoe_game.c -o tictactoe.so
 *     playtest run ./tictactoe.so --set line=loses */
#include <playtest/game.h>
#include <stdio.h>

enum { CELLS = 9, LINES = 8 };
enum { SETTING_LINE };
enum { LINE_WINS, LINE_LOSES };

typedef struct {
    int32_t cells[CELLS]; /* 0, or the seat whose mark is there */
} board;

static bool has_line(const board *self, int seat)
{
    static const int lines[LINES][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                        {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    for (int i = 0; i < LINES; i++) {
        if (self->cells[lines[i][0]] == seat && self->cells[lines[i][1]] == seat &&
            self->cells[lines[i][2]] == seat)
            return true;
    }
    return false;
}

static bool is_full(const board *self)
{
    for (int cell = 0; cell < CELLS; cell++) {
        if (self->cells[cell] == 0)
            return false;
    }
    return true;
}

static void start(pt_play *play, void *state)
{
    (void)state;
    play->next_turn(play, 1);
}

static int actions(const pt_play *play, const void *state, uint32_t *out)
{
    (void)play;
    const board *self = state;
    int count = 0;
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        if (self->cells[cell] == 0)
            out[count++] = cell;
    }
    return count;
}

static void apply(pt_play *play, void *state, uint32_t cell)
{
    board *self = state;
    int rival = 3 - play->seat;
    self->cells[cell] = play->seat;
    if (has_line(self, play->seat))
        play->finish(play, PT_SEAT(play->settings[SETTING_LINE] == LINE_WINS ? play->seat : rival));
    else if (is_full(self))
        play->finish(play, 0);
    else
        play->next_turn(play, rival);
}

static void action_text(const pt_play *play, const void *state, uint32_t cell, char *out,
                        size_t size)
{
    (void)play;
    (void)state;
    snprintf(out, size, "%c%c", "abc"[cell % 3], "123"[cell / 3]);
}

static const char *check_state(const pt_play *play, const void *state)
{
    bool has_ended = has_line(state, 1) || has_line(state, 2) || is_full(state);
    return has_ended == (play->seat == 0) ? NULL : "the game ends just with a line or a full board";
}

static const char *const marks[] = {"-", "x", "o", NULL};
static const char *const results[] = {"wins", "loses", NULL};

static const pt_game_field fields[] = {PT_FIELD(board, cells, 0, 2, marks), {0}};
static const pt_game_setting settings[] = {
    {"line", LINE_WINS, LINE_WINS, LINE_LOSES, "what three in a row does", results},
    {0},
};

const pt_game_plugin playtest_game = {
    .version = PT_GAME_VERSION,
    .name = "tictactoe",
    .summary = "Tic-tac-toe: three in a row",
    .rules_version = 1,
    .min_players = 2,
    .max_players = 2,
    .max_actions = CELLS,
    .no_chance = true,
    .state_size = sizeof(board),
    .fields = fields,
    .start = start,
    .actions = actions,
    .apply = apply,
    .action_text = action_text,
    .settings = settings,
    .check_state = check_state,
};
