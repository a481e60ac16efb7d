#include "sim/script/script_pack.h"

#include "agents/script/script_agents.h"
#include "sim/script/finder.h"
#include "sim/script/watch.h"

static void destroy_script(void *script)
{
    pt_script_destroy(script);
}

/* Takes `script`. */
static bool attach(pt_pack *pack, pt_script *script, pt_error *error)
{
    pt_own_game *own = pack->own = pt_own_game_create(script, destroy_script, error);
    if (!own)
        return false;
    own->settings = script->settings;
    own->code = json_pack("{so}", PT_SCRIPT_KEY,
                          json_deep_copy(json_object_get(pack->json, PT_SCRIPT_KEY)));
    if (!own->code)
        return pt_fail_memory(error);
    pt_agent_wishes wishes = {
        .own = pt_script_agents(script, &own->arena, error),
        .default_agent = script->default_agent,
        .mcts = script->mcts,
    };
    own->entry.game = &script->game;
    own->entry.agents = wishes.own ? pt_catalogue_agents(&wishes, &own->arena, error) : NULL;
    return own->entry.agents || pt_pack_blame(pack, error);
}

bool pt_script_pack_load(pt_pack *pack, pt_source *source, pt_error *error)
{
    pt_text name = {0};
    bool begun = pt_pack_begin(pack, pt_source_name(source, source->main_file, &name), error);
    pt_text_free(&name);
    pt_script_home home = {source, pack->files};
    pt_script_finder finder = pt_script_finder_for(&home);
    pt_script *script = begun ? pt_script_describe(&finder, pt_watch_loading(), error) : NULL;
    if (!script)
        return false;
    pack->json = json_deep_copy(script->pack);
    return attach(pack, script, error);
}

bool pt_script_pack_attach(pt_pack *pack, pt_error *error)
{
    if (!pt_is_script_pack(pack->json))
        return true;
    pt_script *script = pt_script_describe_pack(pack->json, pt_watch_loading(), error);
    return script ? attach(pack, script, error) : pt_pack_blame(pack, error);
}
