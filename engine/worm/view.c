/* The field and the score board, for people. */
#include "engine/scene.h"
#include "engine/worm/parts.h"

enum { LAYER_BODY = 1, LAYER_HEAD, LAYER_CRASH };

/* What 80 columns leave beside the usual field. All else goes there, so 24 rows are enough. */
enum { SIDE_WIDTH = 23 };

static const char *const arrows[WORM_DIRECTIONS] = {"↑", "→", "↓", "←"};

static const char *const fate_texts[WORM_FATES] = {
    [WORM_UNHURT] = "survived",         [WORM_HIT_WALL] = "hit the wall",
    [WORM_HIT_ITSELF] = "hit itself",   [WORM_HIT_RIVAL] = "hit a rival",
    [WORM_HIT_HEAD_ON] = "met head-on",
};

static const char *worm_id(pt_scene *out, int seat)
{
    return pt_scene_format(out, "worm-%d", seat + 1);
}

static void add_at(const worm_rules *rules, pt_scene *out, int cell, pt_scene_item item)
{
    item.x = worm_column(rules, cell);
    item.y = worm_row(rules, cell);
    pt_scene_add(out, item);
}

static void add_walls(const worm_rules *rules, pt_scene *out)
{
    const pt_scene_item walls[] = {
        {.id = "wall-top", .width = rules->stride},
        {.id = "wall-bottom", .y = rules->height + 1, .width = rules->stride},
        {.id = "wall-left", .y = 1, .height = rules->height},
        {.id = "wall-right", .x = rules->width + 1, .y = 1, .height = rules->height},
    };
    for (int i = 0; i < PT_COUNT(walls); i++) {
        pt_scene_item wall = walls[i];
        wall.shape = PT_SQUARE;
        wall.colour = PT_GREY;
        wall.glyph = "#";
        wall.about = "wall";
        pt_scene_add(out, wall);
    }
}

/* By a bit for each direction in which a segment is joined. Lines tell two worms that lie side by
 * side apart, even without colour. */
static const char *const joints[1 << WORM_DIRECTIONS] = {
    [1] = "╹ ", [2] = "╺━", [3] = "┗━", [4] = "╻ ",  [5] = "┃ ",
    [6] = "┏━", [8] = "╸ ", [9] = "┛ ", [10] = "━━", [12] = "┓ ",
};

/* A segment is named for its cell, so a tick changes only the ends of a worm. */
static void add_worm(const worm_rules *rules, const worm_state *state, int seat, pt_scene *out)
{
    const worm_body *worm = &state->worms[seat];
    pt_scene_item part = {.colour = pt_seat_colour(seat), .about = worm_id(out, seat)};
    pt_scene_item segment = part;
    segment.shape = PT_DISC;
    segment.layer = LAYER_BODY;
    int from_tail = 0;
    for (int cell = worm->tail; cell != worm->head; cell = worm_ahead_of(rules, state, cell)) {
        int onwards = state->cells[cell] % WORM_DIRECTIONS;
        segment.glyph = joints[from_tail | 1 << onwards];
        from_tail = 1 << worm_reverse(onwards);
        segment.id = pt_scene_format(out, "%d,%d", worm_column(rules, cell), worm_row(rules, cell));
        add_at(rules, out, cell, segment);
    }
    pt_scene_item head = part;
    head.id = part.about;
    head.shape = PT_SQUARE;
    head.layer = LAYER_HEAD;
    head.label = pt_scene_format(out, "%d", seat + 1);
    add_at(rules, out, worm->head, head);
}

static void add_crash(const worm_rules *rules, const worm_body *worm, int seat, pt_scene *out)
{
    add_at(rules, out, worm->head + rules->steps[worm->heading],
           (pt_scene_item){.id = pt_scene_format(out, "crash-%d", seat + 1),
                           .shape = PT_FIGURE,
                           .layer = LAYER_CRASH,
                           .colour = pt_seat_colour(seat),
                           .label = "X",
                           .about = worm_id(out, seat),
                           .marked = true});
}

static void add_field(const worm_rules *rules, const worm_state *state, pt_scene *out)
{
    const char *title = worm_is_alone(rules) ? "Worm"
                                             : pt_scene_format(out, "Round %d of %d",
                                                               state->header.round, rules->rounds);
    pt_scene_panel(out, (pt_panel){.id = "field",
                                   .layout = PT_GRID,
                                   .title = title,
                                   .columns = rules->stride,
                                   .rows = rules->height + 2,
                                   .cell_width = 2});
    add_walls(rules, out);
    for (int i = 0; i < state->food_count; i++)
        add_at(rules, out, state->food[i],
               (pt_scene_item){.id = pt_scene_format(out, "food-%d", state->food[i]),
                               .shape = PT_FIGURE,
                               .label = "&",
                               .about = "food"});
    for (int seat = 0; seat < rules->header.seats; seat++) {
        add_worm(rules, state, seat, out);
        if (state->worms[seat].fate != WORM_UNHURT)
            add_crash(rules, &state->worms[seat], seat, out);
    }
}

static void add_row(pt_scene *out, int row, pt_colour colour, const char *const *labels)
{
    for (int column = 0; labels[column]; column++)
        pt_scene_add(
            out, (pt_scene_item){.x = column, .y = row, .colour = colour, .label = labels[column]});
}

static void add_scores(const worm_rules *rules, const worm_state *state, int viewer, pt_scene *out)
{
    bool alone = worm_is_alone(rules);
    pt_scene_panel(out, (pt_panel){.id = "scores", .layout = PT_TABLE, .title = "Score board"});
    add_row(out, 0, PT_NO_COLOUR, PT_WORDS("Worm", "Length", alone ? NULL : "Points"));
    for (int seat = 0; seat < rules->header.seats; seat++) {
        const worm_body *worm = &state->worms[seat];
        const char *you = seat == viewer && !alone ? " you" : "";
        add_row(out, seat + 1, pt_seat_colour(seat),
                PT_WORDS(pt_scene_format(out, "%d %s%s", seat + 1, arrows[worm->heading], you),
                         pt_scene_format(out, "%d", worm->length),
                         alone ? NULL : pt_scene_format(out, "%d", worm->points)));
    }
}

static void add_result(const worm_rules *rules, const worm_state *state, pt_scene *out)
{
    pt_scene_panel(out, (pt_panel){.id = "result", .layout = PT_PROSE, .width = SIDE_WIDTH});
    bool crashed = false;
    for (int seat = 0; seat < rules->header.seats; seat++) {
        int fate = state->worms[seat].fate;
        crashed |= fate != WORM_UNHURT;
        if (fate != WORM_UNHURT)
            pt_scene_add(out, (pt_scene_item){.label = pt_scene_format(out, "Worm %d %s.", seat + 1,
                                                                       fate_texts[fate])});
    }
    if (!crashed)
        pt_scene_add(out,
                     (pt_scene_item){.label = worm_fills_field(rules, &state->worms[0])
                                                  ? "The worm fills the field."
                                                  : "Time is up: nothing was eaten for too long."});
}

/* Each arrow has its action's text as its id, and so picks it. */
static void add_arrows(const worm_body *worm, int seat, pt_scene *out)
{
    static const int order[] = {WORM_LEFT, WORM_UP, WORM_DOWN, WORM_RIGHT};
    pt_scene_panel(out, (pt_panel){.id = "steer", .layout = PT_ROW});
    for (int i = 0; i < PT_COUNT(order); i++) {
        if (order[i] != worm_reverse(worm->heading))
            pt_scene_add(out, (pt_scene_item){.id = worm_direction_words[order[i]],
                                              .shape = PT_DISC,
                                              .colour = pt_seat_colour(seat),
                                              .label = arrows[order[i]],
                                              .marked = order[i] == worm->choice});
    }
}

void worm_view(pt_context *context, const pt_state *header, int seat, pt_scene *out)
{
    const worm_rules *rules = worm_rules_of(context);
    const worm_state *state = (const worm_state *)header;
    add_field(rules, state, out);
    add_scores(rules, state, seat, out);
    if (state->round_is_over)
        add_result(rules, state, out);
    else if (seat != PT_ALL_SHOWN)
        add_arrows(&state->worms[seat], seat, out);
}

static const char *describe(const worm_rules *rules, const worm_state *state, int seat, int viewer,
                            pt_scene *out)
{
    const worm_body *worm = &state->worms[seat];
    const char *text =
        pt_scene_format(out,
                        "At (%d, %d), heading %s. Length %d, with %d more to grow.\nScore %d; "
                        "meals %d; crashes %d.",
                        worm_column(rules, worm->head), worm_row(rules, worm->head),
                        worm_direction_words[worm->heading], worm->length, worm->growing,
                        worm_score(rules, worm), worm->meals, worm->crashes);
    if (state->round_is_over)
        return pt_scene_format(out, "%s\nIt %s.", text, fate_texts[worm->fate]);
    if (worm->choice != WORM_UNCHOSEN && pt_shown_to(viewer, seat))
        return pt_scene_format(out, "%s\nIt will go %s.", text, worm_direction_words[worm->choice]);
    return text;
}

void worm_info(pt_context *context, const pt_state *header, int seat, pt_scene *out)
{
    const worm_rules *rules = worm_rules_of(context);
    const worm_state *state = (const worm_state *)header;
    if (seat != PT_ALL_SHOWN)
        pt_scene_topic(out, "me", "You", describe(rules, state, seat, seat, out));
    for (int other = 0; other < rules->header.seats; other++)
        pt_scene_topic(out, worm_id(out, other), pt_scene_format(out, "Worm %d", other + 1),
                       describe(rules, state, other, seat, out));
    pt_scene_topic(
        out, "food", "Food",
        pt_scene_format(out,
                        "A worm that eats it grows by %d, and it appears again on a free "
                        "cell.\nA round ends if nothing is eaten for %d ticks.",
                        rules->growth, rules->patience));
    pt_scene_topic(
        out, "wall", "Wall",
        worm_is_alone(rules)
            ? "The game ends when the worm hits the wall or itself. Its length is its score."
            : "A round ends when a worm hits the wall or any worm. The rest score a point.");
}
