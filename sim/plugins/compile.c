#include "sim/plugins/hosted.h"

enum { USUAL_TURN_LIMIT = 1000 };

static bool read_settings(pt_hosted_rules *rules, json_t *pack, pt_error *error)
{
    const pt_game_plugin *plugin = rules->plugin;
    pt_node root = {.json = pack, .error = error};
    const char *names[PT_HOSTED_MAX_LIST + 1] = {0};
    for (int i = 0; plugin->settings && plugin->settings[i].name; i++) {
        const pt_game_setting *setting = &plugin->settings[i];
        pt_node given = pt_child(&root, setting->name);
        names[i] = setting->name;
        rules->settings[i] =
            given.json ? pt_hosted_read_value(&given, setting->min, setting->max, setting->words)
                       : setting->usual;
    }
    if (!pt_expect_keys(&root, names, PT_WORDS("format", "game", PT_PLUGIN_KEY)) ||
        pt_failed(error))
        return false;
    pt_play view = pt_hosted_view(rules, NULL);
    const char *flaw = plugin->check_settings ? plugin->check_settings(&view) : NULL;
    return !flaw || pt_fail(error, "%.500s", flaw);
}

static void read_teams(pt_hosted_rules *rules)
{
    pt_play view = pt_hosted_view(rules, NULL);
    int teams[PT_MAX_SEATS];
    for (int seat = 0; seat < view.players; seat++)
        teams[seat] = rules->plugin->team ? rules->plugin->team(&view, seat + 1) : seat;
    for (int seat = 0; seat < view.players; seat++) {
        for (int mate = 0; mate < view.players; mate++)
            rules->sides[seat] |= teams[mate] == teams[seat] ? PT_SEAT(mate + 1) : 0;
    }
}

static size_t most_names(const pt_game_plugin *plugin)
{
    int count = PT_HOSTED_GAME_NAME + 1;
    for (const pt_game_deck *deck = plugin->decks; deck && deck->name; deck++)
        count += pt_hosted_count(deck->cards);
    for (const pt_game_category *each = plugin->categories; each && each->name; each++)
        count += pt_hosted_count(each->values);
    return (size_t)count;
}

static int add_name(pt_rules *rules, pt_name *names, const char *id, const char *group)
{
    names[rules->name_count] = (pt_name){id, id, group};
    return rules->name_count++;
}

static bool add_deck(pt_hosted_rules *rules, pt_name *names, pt_deck *decks, pt_error *error)
{
    pt_rules *header = &rules->header;
    const pt_game_deck *deck = &rules->plugin->decks[header->deck_count];
    int size = pt_hosted_count(deck->cards);
    uint64_t *keys = pt_arena_take(&header->arena, (size_t)size, sizeof *keys, error);
    int *card_names = pt_arena_take(&header->arena, (size_t)size, sizeof *card_names, error);
    if (!keys || !card_names)
        return false;
    for (int card = 0; card < size; card++) {
        const char *id = deck->cards[card];
        int copy = 0;
        for (int earlier = 0; earlier < card; earlier++)
            copy += strcmp(deck->cards[earlier], id) == 0;
        keys[card] = pt_card_key(id, copy);
        card_names[card] = copy == 0 ? add_name(header, names, id, deck->name)
                                     : card_names[pt_word_index(deck->cards, id)];
    }
    rules->card_names[header->deck_count] = card_names;
    decks[header->deck_count++] = (pt_deck){deck->name, size, keys, deck->cards};
    return true;
}

static bool has_names_at(const pt_rules *rules, int first, const char *const *ids)
{
    for (int name = first; *ids; name++, ids++) {
        if (name == rules->name_count || strcmp(rules->names[name].id, *ids) != 0)
            return false;
    }
    return true;
}

/* Values that are a deck's cards share their names, so that an event's subject is both. */
static void add_category(pt_rules *rules, pt_name *names, const pt_game_category *category)
{
    int size = pt_hosted_count(category->values);
    int first = PT_HOSTED_GAME_NAME + 1;
    while (first < rules->name_count && !has_names_at(rules, first, category->values))
        first++;
    bool is_new = first == rules->name_count;
    for (int i = 0; is_new && i < size; i++)
        add_name(rules, names, category->values[i], category->name);
    rules->categories[rules->category_count++] =
        (pt_category){category->name, first, size, category->dealt};
}

static bool add_names(pt_hosted_rules *rules, pt_error *error)
{
    const pt_game_plugin *plugin = rules->plugin;
    pt_rules *header = &rules->header;
    pt_name *names = pt_arena_take(&header->arena, most_names(plugin), sizeof *names, error);
    pt_deck *decks = pt_arena_take(&header->arena, PT_HOSTED_MAX_LIST, sizeof *decks, error);
    if (!names || !decks)
        return false;
    header->names = names;
    header->decks = decks;
    add_name(header, names, "", "");
    add_name(header, names, plugin->name, "rules");
    while (plugin->decks && plugin->decks[header->deck_count].name) {
        if (!add_deck(rules, names, decks, error))
            return false;
    }
    for (const pt_game_category *each = plugin->categories; each && each->name; each++)
        add_category(header, names, each);
    return true;
}

static bool add_events(pt_hosted_rules *rules, pt_error *error)
{
    pt_event_type *types = pt_arena_take(
        &rules->header.arena, PT_HOSTED_FIRST_EVENT + PT_HOSTED_MAX_LIST, sizeof *types, error);
    if (!types)
        return false;
    rules->header.event_types = types;
    types[PT_HOSTED_TURN_EVENT] = (pt_event_type){"turn", "Round {0}: {seat}", {"round"}, true};
    for (const pt_game_event *event = rules->plugin->events; event && event->name; event++) {
        pt_event_type *type = &types[PT_HOSTED_FIRST_EVENT + rules->event_count++];
        *type = (pt_event_type){.name = event->name, .text = event->text};
        for (int i = 0; i < PT_EVENT_VALUES; i++)
            type->values[i] = event->values[i];
    }
    rules->header.event_type_count = PT_HOSTED_FIRST_EVENT + rules->event_count;
    return true;
}

static bool compile(pt_rules *header, json_t *pack, pt_error *error)
{
    pt_hosted_rules *rules = (pt_hosted_rules *)header;
    const pt_game_plugin *plugin = rules->plugin = ((const pt_hosted_game *)header->game)->plugin;
    header->state_size = sizeof(pt_hosted_state) + plugin->state_size;
    header->max_actions = plugin->max_actions;
    header->turn_limit = plugin->turn_limit ? plugin->turn_limit : USUAL_TURN_LIMIT;
    header->may_reach_limit = plugin->endless;
    header->has_points = plugin->score != NULL;
    header->no_chance = plugin->no_chance;
    header->no_secrets = !plugin->conceal;
    header->count_names = plugin->counts;
    header->count_count = pt_hosted_count(plugin->counts);
    if (!read_settings(rules, pack, error))
        return false;
    read_teams(rules);
    return add_names(rules, error) && add_events(rules, error);
}

pt_hosted_game pt_hosted_game_of(const pt_game_plugin *plugin)
{
    pt_game game = {
        .name = plugin->name,
        .summary = plugin->summary ? plugin->summary : "",
        .version = plugin->rules_version,
        .min_seats = plugin->min_players,
        .max_seats = plugin->max_players,
        .default_seats = plugin->usual_players ? plugin->usual_players : plugin->min_players,
        .rules_size = sizeof(pt_hosted_rules),
        .compile = compile,
        .start = pt_hosted_start,
        .apply = pt_hosted_apply,
        .conceal = pt_hosted_conceal,
        .sample = plugin->sample ? pt_hosted_sample : pt_sample_nothing,
    };
    pt_hosted_add_questions(&game, plugin);
    pt_hosted_add_saving(&game);
    return (pt_hosted_game){game, plugin};
}
