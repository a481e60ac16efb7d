#include "sim/realtime/net/scene_reader.h"

/* Far more than any terminal shows. Sizes and areas are in characters. */
enum {
    MOST_PANELS = 16,
    MOST_STRING = 250,
    MOST_SIDE = 256,
    MOST_PAINTED = 1 << 18, /* by all grids and their items together */
    MOST_WORDS = 4096,      /* in all other panels together */
};

typedef struct {
    pt_scene *scene;
    int64_t painted, words;
} reading;

static const char *short_string(const pt_node *node)
{
    const char *string = pt_as_string(node, "");
    if (strlen(string) <= MOST_STRING)
        return string;
    pt_node_fail(node, "expected at most %d bytes", MOST_STRING);
    return "";
}

static const char *read_string(const pt_node *object, const char *key)
{
    pt_node node = pt_child(object, key);
    return short_string(&node);
}

static pt_colour read_colour(const pt_node *object)
{
    return (pt_colour)pt_read_word(object, "colour", pt_colour_names, PT_NO_COLOUR);
}

static void read_item(reading *so_far, const pt_node *node, const pt_panel *panel)
{
    const char *id = read_string(node, "id");
    pt_scene_item item = {
        .id = *id ? id : NULL,
        .shape = (pt_shape)pt_read_word(node, "shape", pt_shape_names, PT_REQUIRED),
        .x = pt_read_int(node, "x", 0, MOST_SIDE, 0),
        .y = pt_read_int(node, "y", 0, MOST_SIDE, 0),
        .width = pt_read_int(node, "width", -MOST_SIDE, MOST_SIDE, 0),
        .height = pt_read_int(node, "height", -MOST_SIDE, MOST_SIDE, 0),
        .layer = pt_read_int(node, "layer", -INT_MAX, INT_MAX, 0),
        .colour = read_colour(node),
        .label = read_string(node, "label"),
        .note = read_string(node, "note"),
        .glyph = read_string(node, "glyph"),
        .about = read_string(node, "about"),
        .count = pt_read_int(node, "count", -INT_MAX, INT_MAX, 0),
        .limit = pt_read_int(node, "limit", -INT_MAX, INT_MAX, 0),
        .marked = pt_read_bool(node, "marked", false),
    };
    if (panel->layout == PT_GRID)
        so_far->painted += (int64_t)pt_max(item.width, 1) * panel->cell_width *
                           pt_max(item.height, 1) * panel->cell_height;
    else
        so_far->words += 1 + (int64_t)(strlen(item.label) + strlen(item.note));
    if (so_far->painted > MOST_PAINTED || so_far->words > MOST_WORDS)
        pt_node_fail(node, "the scene is too large for a terminal");
    if (!pt_failed(node->error))
        pt_scene_add(so_far->scene, item);
}

/* `names` has room for MOST_SIDE. */
static const char *const *read_names(const pt_node *panel, const char *key, int count,
                                     const char **names)
{
    pt_node list = pt_child(panel, key);
    if (!list.json)
        return NULL;
    for (int i = 0; i < count; i++) {
        pt_node name = pt_item(&list, i);
        names[i] = short_string(&name);
    }
    return names;
}

static void read_panel(reading *so_far, const pt_node *node)
{
    const char *column_names[MOST_SIDE];
    const char *row_names[MOST_SIDE];
    const char *id = read_string(node, "id");
    pt_panel panel = {
        .id = *id ? id : NULL,
        .layout = (pt_panel_layout)pt_read_word(node, "layout", pt_layout_names, PT_REQUIRED),
        .title = read_string(node, "title"),
        .colour = read_colour(node),
        .marked = pt_read_bool(node, "marked", false),
        .below = pt_read_bool(node, "below", false),
        .width = pt_read_int(node, "width", 0, MOST_SIDE, 0),
        .ruled = pt_read_bool(node, "ruled", false),
    };
    if (panel.layout == PT_GRID) {
        panel.cell_width = pt_read_int(node, "cell_width", 1, PT_MAX_CELL, PT_REQUIRED);
        panel.cell_height = pt_read_int(node, "cell_height", 1, PT_MAX_CELL, PT_REQUIRED);
        panel.columns = pt_read_int(node, "columns", 1, MOST_SIDE / panel.cell_width, PT_REQUIRED);
        panel.rows = pt_read_int(node, "rows", 1, MOST_SIDE / panel.cell_height, PT_REQUIRED);
        panel.column_names = read_names(node, "column_names", panel.columns, column_names);
        panel.row_names = read_names(node, "row_names", panel.rows, row_names);
        so_far->painted += panel.columns * panel.cell_width * panel.rows * panel.cell_height;
    }
    pt_scene_panel(so_far->scene, panel);
    pt_node items = pt_child(node, "items");
    for (int i = 0; i < pt_list_size(&items) && !pt_failed(node->error); i++) {
        pt_node item = pt_item(&items, i);
        if (pt_expect_object(&item))
            read_item(so_far, &item, &panel);
    }
}

bool pt_wire_read_scene(const pt_node *node, pt_scene *scene)
{
    if (!pt_expect_object(node))
        return false;
    reading so_far = {.scene = scene};
    pt_node panels = pt_child(node, "panels");
    if (pt_list_size(&panels) > MOST_PANELS)
        return pt_node_fail(&panels, "expected at most %d panels", MOST_PANELS);
    for (int i = 0; i < pt_list_size(&panels) && !pt_failed(node->error); i++) {
        pt_node panel = pt_item(&panels, i);
        if (pt_expect_object(&panel))
            read_panel(&so_far, &panel);
    }
    pt_error fault = {0};
    return !pt_failed(node->error) &&
           (pt_scene_finish(scene, &fault) || pt_node_fail(node, "%s", fault.message));
}
