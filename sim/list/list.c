#include "sim/list/list.h"

#include "sim/cli/match_flags.h"
#include "sim/load/shipped.h"

#include <stdlib.h>

static bool name_all(pt_list *list, const char *game, pt_error *error)
{
    list->is_of_one = game != NULL;
    list->names =
        game ? json_pack("[o]", json_string_nocheck(game)) : pt_shipped_games(pt_catalogue);
    list->game_count = (int)json_array_size(list->names);
    json_t *templates = game ? NULL : pt_shipped_scripts(PT_TEMPLATES);
    json_array_extend(list->names, templates);
    json_decref(templates);

    size_t count = json_array_size(list->names);
    list->packs = calloc(count + 1, sizeof *list->packs);
    list->entries = (const pt_catalogue_entry **)calloc(count + 1, sizeof(void *));
    if (!list->names || !list->packs || !list->entries)
        return pt_fail_memory(error);
    list->count = (int)count;
    return true;
}

static bool load(pt_list *list, int index, pt_error *error)
{
    const char *name = json_string_value(json_array_get(list->names, (size_t)index));
    pt_pack *pack = &list->packs[index];
    pt_source source = {0};
    if (list->is_of_one)
        pt_open_pack(name, &source, pack, error);
    else if (index < list->game_count ? pt_source_find(&source, name, error)
                                      : pt_source_find_template(&source, name))
        pt_pack_load(pack, &source, error);
    pt_source_free(&source);
    if (pt_failed(error))
        return list->is_of_one ? false : pt_error_place(error, "%s", name);
    list->entries[index] = pt_pack_find_game(pack, pt_catalogue, error);
    return list->entries[index] != NULL;
}

bool pt_list_load(pt_list *list, const char *game, pt_error *error)
{
    bool loaded = name_all(list, game, error);
    for (int i = 0; loaded && i < list->count; i++)
        loaded = load(list, i, error);
    return loaded;
}

void pt_list_free(pt_list *list)
{
    for (int i = 0; i < list->count; i++)
        pt_pack_free(&list->packs[i]);
    free(list->packs);
    free((void *)list->entries);
    json_decref(list->names);
    *list = (pt_list){0};
}

const char *pt_list_name(const pt_list *list, int index)
{
    return list->is_of_one ? list->entries[index]->game->name
                           : json_string_value(json_array_get(list->names, (size_t)index));
}

json_t *pt_list_settings(const pt_list *list, int index)
{
    const pt_own_game *own = list->packs[index].own;
    return own ? own->settings : NULL;
}
