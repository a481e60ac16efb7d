#include "engine/dungeon/action.h"
#include "engine/dungeon/query.h"
#include "engine/dungeon/report.h"
#include "engine/dungeon/store/store.h"

/* These take over `value`. A failure frees the container and leaves NULL, which spreads upwards. */
static void put(json_t **object, const char *key, json_t *value)
{
    if (json_object_set_new_nocheck(*object, key, value) != 0) {
        json_decref(*object);
        *object = NULL;
    }
}

static void append(json_t **list, json_t *value)
{
    if (json_array_append_new(*list, value) != 0) {
        json_decref(*list);
        *list = NULL;
    }
}

static void put_int(json_t **object, const char *key, int value)
{
    put(object, key, json_integer(value));
}

static json_t *id_json(const dun_rules *rules, dun_kind kind, int index)
{
    return index == DUN_NONE ? json_null() : json_string_nocheck(dun_id(rules, kind, index));
}

static json_t *numbers_json(const char *const *words, const int *values)
{
    json_t *object = json_object();
    for (int i = 0; words[i]; i++)
        put_int(&object, words[i], values[i]);
    return object;
}

static json_t *body_json(const dun_body *body)
{
    json_t *object = json_object();
    put_int(&object, "hit_points", body->hit_points);
    put(&object, "poisoned", json_boolean(body->poisoned));
    put(&object, "paralysed", json_boolean(body->paralysed));
    return object;
}

static json_t *hero_json(const dun_rules *rules, const dun_hero *hero)
{
    json_t *object = body_json(&hero->body);
    put(&object, "race", id_json(rules, DUN_RACES, hero->race));
    put(&object, "profession", id_json(rules, DUN_PROFESSIONS, hero->profession));
    put_int(&object, "level", hero->level);
    put_int(&object, "experience", hero->experience);
    put_int(&object, "spell_points", hero->spell_points);
    put(&object, "stats", numbers_json(dun_stat_words, hero->stats));
    for (int slot = 0; slot < DUN_SLOTS; slot++)
        put(&object, dun_slot_words[slot], id_json(rules, DUN_ITEMS, hero->gear[slot]));
    return object;
}

static void put_people(json_t **object, dun_view view)
{
    json_t *party = json_array();
    for (int place = 0; place < view.state->party_size; place++)
        append(&party, id_json(view.rules, DUN_HEROES, view.state->party[place]));
    json_t *roster = json_object();
    for (int hero = 0; hero < dun_size(view.rules, DUN_HEROES); hero++) {
        if (view.state->roster[hero].level > 0)
            put(&roster, dun_id(view.rules, DUN_HEROES, hero),
                hero_json(view.rules, &view.state->roster[hero]));
    }
    put(object, "party", party);
    put(object, "roster", roster);
}

static json_t *bag_json(dun_view view)
{
    json_t *bag = json_object();
    for (int item = 0; item < dun_size(view.rules, DUN_ITEMS); item++) {
        if (view.state->bag[item] > 0)
            put_int(&bag, dun_id(view.rules, DUN_ITEMS, item), view.state->bag[item]);
    }
    return bag;
}

static json_t *orders_json(dun_view view)
{
    json_t *orders = json_array();
    pt_text text = {0};
    for (int place = 0; place < view.state->party_size; place++) {
        if (!view.state->fight.orders[place])
            continue;
        pt_text_clear(&text);
        dun_action_text(view, view.state->fight.orders[place], &text);
        append(&orders, text.failed ? NULL : json_string_nocheck(pt_text_string(&text)));
    }
    pt_text_free(&text);
    return orders;
}

static json_t *fight_json(dun_view view)
{
    const dun_fight *fight = &view.state->fight;
    if (view.state->phase != DUN_IN_FIGHT)
        return json_null();
    json_t *groups = json_array();
    for (const dun_group *group = fight->groups; group < fight->groups + fight->group_count;
         group++) {
        json_t *bodies = json_array();
        for (int i = 0; i < group->size; i++)
            append(&bodies, body_json(&group->bodies[i]));
        append(&groups,
               json_pack("{so so}", "monster", id_json(view.rules, DUN_MONSTERS, group->monster),
                         "bodies", bodies));
    }
    return json_pack("{so so si si sb}", "groups", groups, "orders", orders_json(view),
                     "protection", fight->protection, "blessing", fight->blessing, "in_lair",
                     fight->in_lair);
}

static json_t *maps_json(dun_view view)
{
    json_t *maps = json_array();
    for (int level = 0; level <= view.state->deepest; level++) {
        const dun_level *map = &view.rules->levels[level];
        json_t *rows = json_array();
        for (int y = 0; y < map->height; y++) {
            char row[DUN_MAX_WIDTH];
            for (int x = 0; x < map->width; x++)
                row[x] = dun_known_cell(view, level, x, y);
            append(&rows, json_stringn_nocheck(row, (size_t)map->width));
        }
        append(&maps, rows);
    }
    return maps;
}

static json_t *report_json(dun_view view)
{
    const pt_name *names = view.rules->base.names;
    json_t *report = json_array();
    for (int i = 0; i < view.state->report_size; i++) {
        const dun_entry *entry = &view.state->report[i];
        json_t *object = json_object();
        put(&object, "event", json_string_nocheck(dun_event_types[entry->type].name));
        if (entry->subject)
            put(&object, "subject", json_string_nocheck(names[entry->subject].id));
        put(&object, "cause", json_string_nocheck(names[entry->cause].id));
        if (entry->amount)
            put_int(&object, "amount", entry->amount);
        append(&report, object);
    }
    return report;
}

json_t *dun_save(pt_context *context, const pt_state *state)
{
    dun_view view = dun_view_of(context, state);
    const dun_state *game = view.state;
    json_t *object = json_object();
    put_int(&object, "turn", state->turn);
    put(&object, "phase", json_string_nocheck(dun_phase_words[game->phase]));
    put(&object, "in_town", json_boolean(game->sheltered));
    put(&object, "town", id_json(view.rules, DUN_TOWNS, game->town));
    put_int(&object, "level", game->level + 1);
    put_int(&object, "column", game->x + 1);
    put_int(&object, "row", game->y + 1);
    put_int(&object, "gold", game->gold);
    put_people(&object, view);
    put(&object, "bag", bag_json(view));
    put(&object, "fight", fight_json(view));
    put(&object, "chest_trap", id_json(view.rules, DUN_TRAPS, game->chest_trap));
    put(&object, "maps", maps_json(view));
    put(&object, "report", report_json(view));
    put_int(&object, "unreported", game->unreported);
    put(&object, "counts", numbers_json(dun_count_words, game->counts));
    return object;
}
