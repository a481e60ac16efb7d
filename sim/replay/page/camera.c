#include "sim/replay/page/camera.h"

#include "sim/replay/page/looks.h"
#include "sim/replay/page/numbers.h"

/* Viewing an item takes about as long as drawing this many bytes. */
enum { WORK_OF_ITEM = 64 };

static bool recall(const pt_studio *studio, uint64_t hash, pt_print *found)
{
    int index = studio->prints.failed ? -1 : pt_known_find(&studio->known, hash);
    if (index >= 0)
        memcpy(found, studio->prints.bytes + (size_t)index * sizeof *found, sizeof *found);
    return index >= 0;
}

static pt_print keep(pt_studio *studio, uint64_t hash, pt_print made)
{
    pt_known_add(&studio->known, hash, (int)(studio->prints.length / sizeof made));
    pt_text_add_bytes(&studio->prints, (const char *)&made, sizeof made);
    return made;
}

static uint64_t hash_contents(const pt_scene *scene, const pt_panel *panel)
{
    uint64_t hash = pt_hash_layout(0, panel);
    for (int i = 0; i < panel->item_count; i++)
        hash = pt_hash_item(hash, &scene->items[panel->first_item + i]);
    return hash;
}

static pt_print shoot_contents(pt_studio *studio, const pt_scene *scene, int index,
                               pt_album_track *track)
{
    uint64_t hash = hash_contents(scene, &scene->panels[index]);
    pt_print known;
    if (recall(studio, hash, &known))
        return known;
    return keep(studio, hash, pt_easel_draw_panel(&studio->easel, scene, index, track));
}

/* The index of the panel in the whole scene that an omitted one stands for; else -1. */
static int find_original(const pt_scene *whole, const pt_panel *panel, int index)
{
    if (!panel->is_omitted)
        return -1;
    if (index < whole->panel_count && strcmp(whole->panels[index].id, panel->id) == 0)
        return index;
    const pt_panel *original = pt_scene_find_panel(whole, panel->id);
    return original ? (int)(original - whole->panels) : -1;
}

static pt_print shoot_frame(pt_studio *studio, const pt_scene *scene, const pt_box *sizes,
                            pt_album_track *track)
{
    uint64_t hash = 0;
    for (int i = 0; i < scene->panel_count; i++)
        hash = pt_hash_box(pt_hash_framing(hash, &scene->panels[i]), sizes[i]);
    pt_print print;
    if (recall(studio, hash, &print))
        return print;
    print = pt_easel_draw_frame(&studio->easel, scene, sizes, track);
    studio->largest.width = pt_max(studio->largest.width, print.size.width);
    studio->largest.height = pt_max(studio->largest.height, print.size.height);
    return keep(studio, hash, print);
}

void pt_camera_shoot_own(pt_camera *camera, pt_studio *studio, const pt_scene *scene)
{
    int row[1 + PT_MAX_PANELS];
    pt_box sizes[PT_MAX_PANELS];
    int count = 1;
    for (int i = 0; i < scene->panel_count; i++) {
        const pt_panel *panel = &scene->panels[i];
        int original = scene == studio->whole ? i : find_original(studio->whole, panel, i);
        pt_print contents = original >= 0
                                ? studio->contents[original]
                                : shoot_contents(studio, scene, i, &camera->tracks[1 + i]);
        row[count] = contents.drawing;
        sizes[i] = pt_render_svg_panel_size(panel, contents.size);
        count += sizes[i].height > 0;
    }
    row[0] = shoot_frame(studio, scene, sizes, &camera->tracks[0]).drawing;
    pt_row_add(&camera->pictures, camera->last, row, count);
    studio->easel.work += (uint64_t)WORK_OF_ITEM * (uint64_t)(scene->item_count + 1);
    studio->failed |= camera->pictures.failed;
}

void pt_camera_shoot_whole(pt_camera *camera, pt_studio *studio, const pt_scene *scene)
{
    studio->whole = scene;
    for (int i = 0; i < scene->panel_count; i++)
        studio->contents[i] = shoot_contents(studio, scene, i, &camera->tracks[1 + i]);
    pt_camera_shoot_own(camera, studio, scene);
}

bool pt_studio_failed(const pt_studio *studio)
{
    return studio->failed || studio->known.failed || studio->prints.failed ||
           pt_easel_failed(&studio->easel);
}

void pt_camera_free(pt_camera *camera)
{
    pt_text_free(&camera->pictures);
    for (int i = 0; i < PT_COUNT(camera->tracks); i++)
        pt_text_free(&camera->tracks[i].lines);
}

void pt_studio_free(pt_studio *studio)
{
    pt_easel_free(&studio->easel);
    pt_known_free(&studio->known);
    pt_text_free(&studio->prints);
}
