/* A scene: a position as a person sees it. sim/render draws one as text or as SVG.
 *
 * A scene is a list of panels, and a panel holds items. Nothing in it is in pixels: a renderer
 * sizes the panels and sets them side by side while they fit. This header is for those who write a
 * game's view; engine/view.h is for those who ask for one. See docs/views.md.
 *
 *     pt_scene_panel(scene, (pt_panel){.layout = PT_GRID, .columns = 8, .rows = 8});
 *     pt_scene_add(scene, (pt_scene_item){.id = "e1", .shape = PT_SQUARE, .x = 4, .y = 7});
 *     pt_scene_add(scene, (pt_scene_item){.shape = PT_FIGURE, .x = 4, .y = 7, .label = "♔"});
 *     pt_scene_panel(scene, (pt_panel){.id = "hand-2", .layout = PT_ROW, .title = "Seat 2"});
 *     pt_scene_add(scene, (pt_scene_item){.shape = PT_BACK, .count = 5});
 */
#ifndef PT_ENGINE_SCENE_H
#define PT_ENGINE_SCENE_H

#include "engine/arena.h"
#include "engine/text.h"

/* In place of a seat: the view of one who is shown every secret, as after a game. */
enum { PT_ALL_SHOWN = -2 };

/* Whether the seat that a scene is for may see what only `owner` knows. */
static inline bool pt_shown_to(int seat, int owner)
{
    return seat == owner || seat == PT_ALL_SHOWN;
}

enum { PT_MAX_PANELS = 256, PT_MAX_ITEMS = 100000, PT_MAX_GRID = 1024, PT_MAX_CELL = 40 };

typedef enum {
    PT_NO_COLOUR, /* the renderer's choice for the shape */
    PT_WHITE,
    PT_BLACK,
    PT_GREY,
    PT_RED,
    PT_ORANGE,
    PT_YELLOW,
    PT_GREEN,
    PT_TEAL,
    PT_BLUE,
    PT_PURPLE,
    PT_PINK,
    PT_BROWN,
    PT_LIGHT, /* these seven are quiet, for ground that pieces of any colour stand on */
    PT_DARK,
    PT_SAND,
    PT_GRASS,
    PT_WATER,
    PT_STONE,
    PT_CLAY,
    PT_FIRST_SEAT_COLOUR, /* red, yellow, blue, green and so on */
    PT_COLOUR_COUNT = PT_FIRST_SEAT_COLOUR + PT_MAX_SEATS,
} pt_colour;

static inline pt_colour pt_seat_colour(int seat)
{
    return (pt_colour)(PT_FIRST_SEAT_COLOUR + seat);
}

typedef enum {
    PT_ROW,   /* items one after another, wrapped: a hand, some dice, a line of counters */
    PT_GRID,  /* items at cells, from (0, 0) at the top left: a board, a map, a maze */
    PT_TABLE, /* an item in column x of row y, sized to fit; row 0 holds the headings */
    PT_PROSE, /* each item's label is a paragraph */
    PT_LAYOUT_COUNT,
} pt_panel_layout;

typedef enum {
    PT_LABEL,  /* only its words, in its colour */
    PT_SQUARE, /* fills its cells: ground, a wall, a tile; a label is written on it */
    PT_DISC,   /* a round piece that fills a cell, with a short label on it */
    PT_FIGURE, /* its label, drawn large: a chess piece, an arrow, a monster's letter */
    PT_TOKEN,  /* a small piece with a short label; those that share a cell line up in it */
    PT_CARD,   /* face up, with its label and note; in a grid, it lines up as a token does */
    PT_BACK,   /* `count` cards face down, which may be 0; the label names the pile */
    PT_DIE,    /* showing `count` */
    PT_BAR,    /* a gauge at `count` of `limit` */
    PT_LINE,   /* in a grid: from the middle of cell (x, y) to that of (x + width, y + height) */
    PT_FRAME,  /* in a grid: an outline around its cells */
    PT_SHAPE_COUNT,
} pt_shape;

/* As JSON and scripts spell them; each ends in NULL. Seats' colours are "seat1" and so on. */
extern const char *const pt_colour_names[PT_COLOUR_COUNT + 1];
extern const char *const pt_layout_names[PT_LAYOUT_COUNT + 1];
extern const char *const pt_shape_names[PT_SHAPE_COUNT + 1];

/* Leave out what you do not need. Once in a scene, no string is NULL and no size is left 0. */
typedef struct {
    const char *id; /* no two panels share one */
    pt_panel_layout layout;
    const char *title;
    pt_colour colour; /* a grid's ground; for other panels, an accent such as their seat's */
    bool marked;      /* draws the eye, as to the seat that is to act */
    bool below;       /* goes under all the panels before it, even if it would fit beside them */
    int width;        /* optional: where a row or prose wraps, in a terminal's characters */

    int columns, rows; /* a grid's size; a table's is found from its items */
    /* A grid's cell in a terminal, in characters: 3 by 1 unless given. In SVG, a cell of one line
     * is a square: small for a width of 1 or 2, as in a maze. A taller one has room for words. */
    int cell_width, cell_height;
    bool ruled;                                         /* lines between a grid's cells */
    const char *const *column_names, *const *row_names; /* optional: one for each, in the margins */

    int first_item, item_count; /* the scene fills these in */
    bool is_omitted;            /* and this: see pt_view_next */
    uint64_t look;              /* and this: a hash of the key that it is remembered by, or 0 */
} pt_panel;

typedef struct {
    /* No two items of a scene share one, and a thing keeps its own from step to step. Without one,
     * it gets "PANEL:N". An id is shown to the seat, so a hidden card's must not name it. */
    const char *id;
    pt_shape shape;
    int x, y;          /* in a grid or a table; in a row, a change of y begins a new line */
    int width, height; /* in a grid's cells: 1 unless given; a line's may be 0 or less */
    int layer;         /* a higher one covers a lower; within one, a later item covers an earlier */
    pt_colour colour;
    const char *label;
    const char *note; /* smaller words, under the label if there is room, and else in a tooltip */
    /* Optional: the character or two that a terminal shows for it in a grid, in place of shape and
     * label. A square's is for a terminal without colour, and is repeated to fill it, like "#". */
    const char *glyph;
    const char *about; /* the id of the topic that tells of it, if that is not its own id */
    int count, limit;
    bool marked;   /* draws the eye, as to the last move */
    int panel;     /* the scene fills this in */
    uint64_t look; /* and this, as for a panel */
} pt_scene_item;

/* What `info` tells of one thing. The topic "me" is the seat's own character. */
typedef struct {
    const char *id;
    const char *title;
    const char *text; /* may have several lines */
} pt_topic;

/* Room for strings, which is taken a block at a time. */
typedef struct {
    pt_arena arena;
    char *spare;
    size_t spare_size;
} pt_scene_pool;

/* Start from {0}; release with pt_scene_free. It owns copies of all that it is given. Building
 * never stops a view: the first failure is kept in `error`, and later additions are lost. */
typedef struct pt_scene {
    pt_panel *panels;
    pt_scene_item *items; /* panel by panel, in the order added */
    pt_topic *topics;
    int panel_count, item_count, topic_count;
    pt_error error;

    /* The rest is private. */
    int panel_room, item_room, topic_room, unnamed;
    struct pt_scene_memory *memory; /* borrowed, and may be NULL */
    uint64_t next_key;              /* of the panel or item that was not recalled */
    bool omits_shared, has_new_items;
    pt_text formatted;
    const pt_scene_item **by_id; /* a hash table */
    size_t slot_count;
    pt_scene_pool pool;
} pt_scene;

/* Begins a panel. Items go to the last one begun. */
void pt_scene_panel(pt_scene *scene, pt_panel panel);
void pt_scene_add(pt_scene *scene, pt_scene_item item);
void pt_scene_topic(pt_scene *scene, const char *id, const char *title, const char *text);

/* The next three are optional. They speed up one who draws every view of every step. */

/* Says that the items of the panel just begun are just as they are with all shown. Add them only if
 * this returns true. */
bool pt_scene_share(pt_scene *scene);

/* Each begins the panel, or adds the item, that had this key in an earlier view, and returns true.
 * Otherwise build that one next. A key is not 0, and differs whenever any field would, or the size
 * of an item's panel; it says nothing of a panel's items. */
bool pt_scene_recall_panel(pt_scene *scene, uint64_t key);
bool pt_scene_recall_item(pt_scene *scene, uint64_t key);

/* A string that lives as long as the scene, for an id or a label. Never NULL. */
const char *pt_scene_format(pt_scene *scene, const char *format, ...) PT_PRINTF(2, 3);

/* Ends the building, and fails if memory ran out or the scene is broken: an id is doubled, say, or
 * an item is off its grid. engine/view.h calls it, so a game's view does not. */
bool pt_scene_finish(pt_scene *scene, pt_error *error);

/* NULL if a finished scene has no such item or panel. */
const pt_scene_item *pt_scene_find_item(const pt_scene *scene, const char *id);
const pt_panel *pt_scene_find_panel(const pt_scene *scene, const char *id);

/* Whether two look the same. A panel's items, and which panel an item is in, are not compared. */
bool pt_item_equal(const pt_scene_item *a, const pt_scene_item *b);
bool pt_panel_equal(const pt_panel *a, const pt_panel *b);

/* The id of the first panel, item or topic in which two scenes differ, or NULL. */
const char *pt_scene_difference(const pt_scene *a, const pt_scene *b);

/* Empties it, but keeps some of its room. */
void pt_scene_clear(pt_scene *scene);

/* Leaves it as {0}, ready to be used again. */
void pt_scene_free(pt_scene *scene);

enum { PT_MAX_PICKS = 16, PT_MAX_PICK = 128 };

/* The ids of the items that choose an action, in the order of the clicks: a piece, then a square.
 * Actions may share their first picks, or all of them. */
typedef struct pt_picks {
    int count;
    char ids[PT_MAX_PICKS][PT_MAX_PICK];
} pt_picks;

/* Adds one. Those past PT_MAX_PICKS are left out, and a front end then asks which is meant. */
void pt_pick(pt_picks *picks, const char *format, ...) PT_PRINTF(2, 3);

#endif
