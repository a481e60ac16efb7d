#include "sim/replay/page/camera.h"

#include "sim/render/render.h"
#include "sim/replay/page/numbers.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Viewing an item takes about as long as drawing this many bytes. */
enum { WORK_OF_ITEM = 64 };

static void describe_string(pt_text *out, const char *string)
{
    pt_text_add_bytes(out, string, strlen(string) + 1);
}

static void describe_panel(pt_text *out, const pt_panel *panel)
{
    const int numbers[] = {(int)panel->layout, (int)panel->colour, panel->marked,
                           panel->below,       panel->width,       panel->columns,
                           panel->rows,        panel->cell_width,  panel->cell_height,
                           panel->ruled,       !panel->row_names,  !panel->column_names};
    pt_text_add_bytes(out, (const char *)numbers, sizeof numbers);
    describe_string(out, panel->id);
    describe_string(out, panel->title);
    for (int x = 0; panel->column_names && x < panel->columns; x++)
        describe_string(out, panel->column_names[x]);
    for (int y = 0; panel->row_names && y < panel->rows; y++)
        describe_string(out, panel->row_names[y]);
}

static void describe_item(pt_text *out, const pt_scene_item *item)
{
    const int numbers[] = {(int)item->shape,  item->x,     item->y,     item->width, item->height,
                           (int)item->colour, item->layer, item->count, item->limit, item->marked};
    pt_text_add_bytes(out, (const char *)numbers, sizeof numbers);
    describe_string(out, item->label);
    describe_string(out, item->note);
}

typedef struct {
    int drawing;
    pt_box size;
} print;

/* Finds the print that studio->scratch describes, and empties that for a new one to be drawn in. */
static bool recall(pt_studio *studio, uint64_t *hash, print *found)
{
    *hash = XXH3_64bits(studio->scratch.bytes, studio->scratch.length);
    pt_text_clear(&studio->scratch);
    int index = studio->prints.failed ? -1 : pt_known_find(&studio->known, *hash);
    if (index >= 0)
        memcpy(found, studio->prints.bytes + (size_t)index * sizeof *found, sizeof *found);
    return index >= 0;
}

/* The page takes no clicks on items, and without their ids far more lines are alike. A quote in a
 * designer's text is escaped, so each one here is the renderer's. */
static const char *without_ids(pt_text *out, const char *svg)
{
    static const char start[] = " class=\"item\"";
    pt_text_clear(out);
    for (const char *item; (item = strstr(svg, start));) {
        pt_text_add_bytes(out, svg, (size_t)(item - svg));
        svg = item + strlen(start);
        while (strncmp(svg, " data-", strlen(" data-")) == 0)
            svg = strchr(strchr(svg, '"') + 1, '"') + 1;
    }
    pt_text_add(out, svg);
    return pt_text_string(out);
}

/* Keeps the drawing that is in studio->scratch. */
static print keep(pt_studio *studio, uint64_t hash, pt_box size, pt_album_track *track)
{
    const char *svg = studio->scratch.failed ? "" : pt_text_string(&studio->scratch);
    int drawing = pt_album_add_drawing(&studio->album, without_ids(&studio->plain, svg), track);
    print made = {drawing, size};
    pt_known_add(&studio->known, hash, (int)(studio->prints.length / sizeof made));
    pt_text_add_bytes(&studio->prints, (const char *)&made, sizeof made);
    studio->work += studio->scratch.length;
    return made;
}

static print shoot_panel(pt_studio *studio, const pt_scene *scene, int index, pt_album_track *track)
{
    const pt_panel *panel = &scene->panels[index];
    pt_text_clear(&studio->scratch);
    describe_panel(&studio->scratch, panel);
    for (int i = 0; i < panel->item_count; i++)
        describe_item(&studio->scratch, &scene->items[panel->first_item + i]);
    uint64_t hash = 0;
    print known;
    if (recall(studio, &hash, &known))
        return known;
    return keep(studio, hash, pt_render_svg_panel(scene, index, &studio->scratch), track);
}

static print shoot_frame(pt_studio *studio, const pt_scene *scene, const pt_box *sizes,
                         pt_album_track *track)
{
    pt_text_clear(&studio->scratch);
    describe_string(&studio->scratch, "frame");
    for (int i = 0; i < scene->panel_count; i++) {
        describe_panel(&studio->scratch, &scene->panels[i]);
        pt_numbers_add(&studio->scratch, sizes[i].width);
        pt_numbers_add(&studio->scratch, sizes[i].height);
    }
    uint64_t hash = 0;
    print known;
    if (recall(studio, &hash, &known))
        return known;
    pt_box size = pt_render_svg_frame(scene, sizes, "The board", &studio->scratch);
    studio->largest.width = pt_max(studio->largest.width, size.width);
    studio->largest.height = pt_max(studio->largest.height, size.height);
    return keep(studio, hash, size, track);
}

bool pt_camera_shoot(pt_camera *camera, pt_studio *studio, const pt_scene *scene)
{
    int row[1 + PT_MAX_PANELS];
    pt_box sizes[PT_MAX_PANELS];
    int count = 1;
    for (int i = 0; i < scene->panel_count; i++) {
        print panel = shoot_panel(studio, scene, i, &camera->tracks[1 + i]);
        row[count] = panel.drawing;
        sizes[i] = panel.size;
        count += sizes[i].height > 0;
    }
    row[0] = shoot_frame(studio, scene, sizes, &camera->tracks[0]).drawing;
    pt_row_add(&camera->pictures, camera->last, row, count);
    studio->work += (uint64_t)WORK_OF_ITEM * (uint64_t)(scene->item_count + 1);
    return !(camera->pictures.failed || studio->known.failed || studio->prints.failed ||
             studio->scratch.failed || studio->plain.failed);
}

void pt_camera_free(pt_camera *camera)
{
    pt_text_free(&camera->pictures);
    for (int i = 0; i < PT_COUNT(camera->tracks); i++)
        pt_text_free(&camera->tracks[i].lines);
}

void pt_studio_free(pt_studio *studio)
{
    pt_album_free(&studio->album);
    pt_known_free(&studio->known);
    pt_text_free(&studio->prints);
    pt_text_free(&studio->scratch);
    pt_text_free(&studio->plain);
}
