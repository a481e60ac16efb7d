/* The map that the player has made: drawn if the pack places every room, and else listed. */
#include "engine/caves/people/people.h"

/* In cells of two characters. The gaps leave room for the lines. */
enum { ROOM_WIDTH = 5, COLUMN_STRIDE = ROOM_WIDTH + 2, ROW_STRIDE = 2 };

typedef struct {
    const cav_rules *rules;
    const cav_state *state;
    bool all_shown;
    int left, top;
    pt_scene *scene;
} drawing;

static bool shows_room(const drawing *map, int room)
{
    return map->all_shown || cav_marked(map->rules, map->state, CAV_VISITED, room);
}

static bool shows_end(const drawing *map, int passage)
{
    bool walked = cav_marked(map->rules, map->state, CAV_MADE, passage);
    return map->all_shown || (walked && shows_room(map, map->rules->moves[passage].to));
}

static bool shows_way(const drawing *map, int passage)
{
    return map->all_shown || cav_marked(map->rules, map->state, CAV_NOTICED, passage);
}

void cav_add_ways(const cav_rules *rules, const cav_state *state, int room, bool all_shown,
                  pt_text *out)
{
    drawing map = {.rules = rules, .state = state, .all_shown = all_shown};
    const char *separator = "";
    for (int i = rules->rooms[room].passages.first; i < rules->rooms[room].passages.end; i++) {
        if (!shows_way(&map, i))
            continue;
        pt_text_printf(out, "%s%s", separator, rules->moves[i].word);
        if (shows_end(&map, i))
            pt_text_printf(out, " to %s", cav_room_name(rules, rules->moves[i].to)->title);
        separator = ", ";
    }
    if (!*separator)
        pt_text_add(out, "none");
}

static pt_scene_item room_item(const drawing *map, int room)
{
    return (pt_scene_item){
        .id = pt_scene_format(map->scene, "room:%s", cav_room_name(map->rules, room)->id),
        .label = cav_room_name(map->rules, room)->title,
        .marked = room == cav_here(map->state),
    };
}

static void list_rooms(const drawing *map)
{
    bool is_adventure = map->rules->is_adventure;
    pt_scene_panel(map->scene,
                   (pt_panel){.id = "map", .layout = PT_TABLE, .title = "Map", .below = true});
    pt_scene_add(map->scene, (pt_scene_item){.label = is_adventure ? "Room" : "State"});
    pt_scene_add(map->scene,
                 (pt_scene_item){.x = 1, .label = is_adventure ? "Ways out" : "Events"});
    pt_text ways = {0};
    for (int room = 1, row = 0; room <= map->rules->room_count; room++) {
        if (!shows_room(map, room))
            continue;
        pt_scene_item item = room_item(map, room);
        item.y = ++row;
        pt_scene_add(map->scene, item);
        pt_text_clear(&ways);
        cav_add_ways(map->rules, map->state, room, map->all_shown, &ways);
        pt_scene_add(map->scene, (pt_scene_item){.x = 1, .y = row, .label = pt_text_string(&ways)});
    }
    pt_text_free(&ways);
}

static void draw_room(const drawing *map, int index)
{
    const cav_room *room = &map->rules->rooms[index];
    pt_scene_item item = room_item(map, index);
    item.shape = PT_SQUARE;
    item.x = (room->x - map->left) * COLUMN_STRIDE;
    item.y = (room->y - map->top) * ROW_STRIDE;
    item.width = ROOM_WIDTH;
    item.layer = 1;
    item.note = item.label;
    item.label = cav_room_name(map->rules, index)->id;
    item.colour = room->dark ? PT_STONE : PT_SAND;
    if (item.marked)
        item.colour = PT_YELLOW;
    else if (map->all_shown && map->state->bytes[CAV_VAR_TROLL] == index)
        item.colour = PT_RED;
    pt_scene_add(map->scene, item);
    for (int i = room->passages.first; i < room->passages.end; i++) {
        const cav_room *to = &map->rules->rooms[map->rules->moves[i].to];
        if (shows_way(map, i) && shows_end(map, i) && (to->x != room->x || to->y != room->y))
            pt_scene_add(map->scene,
                         (pt_scene_item){.id = pt_scene_format(map->scene, "%s:%s", item.id,
                                                               map->rules->moves[i].word),
                                         .shape = PT_LINE,
                                         .x = item.x + ROOM_WIDTH / 2,
                                         .y = item.y,
                                         .width = (to->x - room->x) * COLUMN_STRIDE,
                                         .height = (to->y - room->y) * ROW_STRIDE});
    }
}

void cav_view_map(const cav_rules *rules, const cav_state *state, bool all_shown, pt_scene *out)
{
    const cav_room *here = &rules->rooms[cav_here(state)];
    drawing map = {rules, state, all_shown, here->x, here->y, out};
    int right = here->x;
    int bottom = here->y;
    for (int room = 1; room <= rules->room_count; room++) {
        const cav_room *each = &rules->rooms[room];
        if (each->x == 0) {
            list_rooms(&map);
            return;
        }
        if (shows_room(&map, room)) {
            map.left = pt_min(map.left, each->x);
            map.top = pt_min(map.top, each->y);
            right = pt_max(right, each->x);
            bottom = pt_max(bottom, each->y);
        }
    }
    pt_scene_panel(out, (pt_panel){.id = "map",
                                   .layout = PT_GRID,
                                   .title = "Map",
                                   .below = true,
                                   .columns = (right - map.left) * COLUMN_STRIDE + ROOM_WIDTH,
                                   .rows = (bottom - map.top) * ROW_STRIDE + 1,
                                   .cell_width = 2,
                                   .cell_height = 1});
    for (int room = 1; room <= rules->room_count; room++) {
        if (shows_room(&map, room))
            draw_room(&map, room);
    }
}
