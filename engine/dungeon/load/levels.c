/* Levels: their maps, what the letters on them stand for, and whether the game can be won. */
#include "engine/dungeon/load/loader.h"

enum { LEAST_SIDE = 3, LETTERS = 128 };

static const char plain_cells[] = "#.<>";

typedef struct {
    dun_rules *rules;
    const pt_node *entry;
    int index;
    dun_level *level;
    dun_feature legend[LETTERS];
    bool listed[LETTERS], used[LETTERS];
} surveyor;

/* Letters are keys, and so match in either case. */
static int folded(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static void read_lair(dun_rules *rules, const pt_node *node, dun_feature *lair)
{
    pt_expect_keys(node, PT_WORDS("lair", "item", "last"), NULL);
    lair->monsters = dun_read_list(rules, DUN_MONSTERS, node, "lair");
    lair->item = dun_read_thing(rules, DUN_ITEMS, node, "item");
    lair->last = pt_read_bool(node, "last", false);
    pt_node list = pt_child(node, "lair");
    if (lair->monsters.count < 1 || lair->monsters.count > DUN_MAX_GROUPS)
        pt_node_fail(&list, "a lair has 1 to %d groups of monsters", DUN_MAX_GROUPS);
}

static void read_pool(const dun_rules *rules, const pt_node *node, dun_feature *pool)
{
    pt_expect_keys(node, PT_WORDS("pool", "difficulty", "damage", "experience"), NULL);
    pool->item = dun_read_thing(rules, DUN_ITEMS, node, "pool");
    pool->difficulty = pt_read_int(node, "difficulty", -DUN_MAX_MODIFIER, DUN_MAX_MODIFIER, 0);
    pool->damage = dun_read_dice(node, "damage", PT_REQUIRED);
    pool->experience = pt_read_int(node, "experience", 0, DUN_MAX_POINTS, 0);
}

static dun_feature read_feature(dun_rules *rules, const pt_node *node)
{
    const char *const *types = PT_WORDS("town", "trap", "pool", "lair");
    dun_feature feature = {.item = DUN_NONE};
    pt_expect_keys(node, types, PT_WORDS("item", "last", "difficulty", "damage", "experience"));
    int type = 0;
    while (types[type] && !pt_child(node, types[type]).json)
        type++;
    feature.type = (dun_feature_type)type;
    if (!types[type])
        pt_node_fail(node, "a letter stands for a \"town\", a \"trap\", a \"pool\" or a \"lair\"");
    else if (type == DUN_LAIR)
        read_lair(rules, node, &feature);
    else if (type == DUN_POOL)
        read_pool(rules, node, &feature);
    else if (pt_expect_keys(node, PT_WORDS(types[type]), NULL))
        feature.thing =
            dun_read_thing(rules, type == DUN_TOWN ? DUN_TOWNS : DUN_TRAPS, node, types[type]);
    return feature;
}

static void read_legend(surveyor *survey, const pt_node *legend)
{
    if (legend->json)
        pt_expect_object(legend);
    const char *key;
    json_t *value;
    json_object_foreach (legend->json, key, value) {
        pt_node node = pt_child(legend, key);
        if (strlen(key) != 1 || key[0] <= ' ' || key[0] > '~' || strchr(plain_cells, key[0])) {
            pt_node_fail(&node,
                         "a legend's key is one ASCII letter or sign, other than # . < and >");
        } else if (survey->listed[folded(key[0])]) {
            pt_node_fail(&node, "the legend has this letter in another case");
        } else if (node.json) {
            survey->legend[folded(key[0])] = read_feature(survey->rules, &node);
            survey->listed[folded(key[0])] = true;
        }
    }
}

static void place_town(surveyor *survey, const pt_node *row, const dun_feature *gate)
{
    dun_town *town = &survey->rules->towns[gate->thing];
    if (town->level != DUN_NONE)
        pt_node_fail(row, "the town \"%s\" is on a map already",
                     dun_id(survey->rules, DUN_TOWNS, gate->thing));
    town->level = survey->index;
    town->x = gate->x;
    town->y = gate->y;
    if (survey->index == 0 && survey->rules->first_town == DUN_NONE)
        survey->rules->first_town = gate->thing;
}

static void place_feature(surveyor *survey, const pt_node *row, int letter, dun_cell cell)
{
    dun_level *level = survey->level;
    if (!survey->listed[letter]) {
        pt_node_fail(row, "column %d is none of # . < > or a letter of this level's \"legend\"",
                     cell.x + 1);
        return;
    }
    if (level->feature_count == DUN_MAX_FEATURES) {
        pt_node_fail(row, "a map has at most %d letters on it", DUN_MAX_FEATURES);
        return;
    }
    survey->used[letter] = true;
    level->feature_at[cell.y][cell.x] = (int8_t)level->feature_count;
    dun_feature *feature = &level->features[level->feature_count++];
    *feature = survey->legend[letter];
    feature->x = cell.x;
    feature->y = cell.y;
    if (feature->type == DUN_TOWN)
        place_town(survey, row, feature);
}

static void read_cell(surveyor *survey, const pt_node *row, char letter, dun_cell cell)
{
    dun_level *level = survey->level;
    if (letter == '#')
        return;
    if (cell.x == 0 || cell.y == 0 || cell.x == level->width - 1 || cell.y == level->height - 1)
        pt_node_fail(row, "column %d is at the map's edge, which must be all #", cell.x + 1);
    level->open[cell.y] |= 1U << cell.x;
    if (letter == '<' || letter == '>') {
        dun_cell *stairs = letter == '<' ? &level->up : &level->down;
        if (stairs->x != DUN_NONE)
            pt_node_fail(row, "a map has only one %c", letter);
        *stairs = cell;
    } else if (letter != '.') {
        place_feature(survey, row, folded(letter), cell);
    }
}

static void read_row(surveyor *survey, const pt_node *row, int y)
{
    dun_level *level = survey->level;
    const char *cells = pt_as_string(row, NULL);
    size_t width = strlen(cells);
    for (size_t x = 0; x < width; x++) {
        if (cells[x] < ' ' || cells[x] > '~')
            pt_node_fail(row, "column %zu is not an ASCII letter or sign", x + 1);
    }
    if (width < LEAST_SIDE || width > DUN_MAX_WIDTH)
        pt_node_fail(row, "a row has %d to %d cells", LEAST_SIDE, DUN_MAX_WIDTH);
    else if (y == 0)
        level->width = (int)width;
    else if ((int)width != level->width)
        pt_node_fail(row, "this row has %zu cells, and the first has %d", width, level->width);
    for (int x = 0; x < level->width && !pt_failed(row->error); x++)
        read_cell(survey, row, cells[x], (dun_cell){x, y});
}

static void check_joined(const surveyor *survey, const pt_node *map, dun_cell start)
{
    const dun_level *level = survey->level;
    uint32_t reached[DUN_MAX_HEIGHT] = {0};
    reached[start.y] = 1U << start.x;
    for (bool grew = true; grew;) {
        grew = false;
        for (int y = 1; y < level->height - 1; y++) {
            uint32_t near = reached[y] << 1 | reached[y] >> 1 | reached[y - 1] | reached[y + 1];
            grew |= (near & level->open[y] & ~reached[y]) != 0;
            reached[y] |= near & level->open[y];
        }
    }
    for (int y = 0; y < level->height; y++) {
        pt_node row = pt_item(map, y);
        if (reached[y] != level->open[y])
            pt_node_fail(&row, "column %d is walled off from where the party arrives",
                         pt_lowest_bit(level->open[y] & ~reached[y]) + 1);
    }
}

static void check_ways(const surveyor *survey, const pt_node *map)
{
    const dun_rules *rules = survey->rules;
    const dun_level *level = survey->level;
    bool first = survey->index == 0;
    bool last = survey->index == dun_size(rules, DUN_LEVELS) - 1;
    if ((level->up.x == DUN_NONE) != first)
        pt_node_fail(map, first ? "the first level has no stairs up, so no <"
                                : "this level needs a < for its stairs up");
    if ((level->down.x == DUN_NONE) != last)
        pt_node_fail(map, last ? "the last level has no stairs down, so no >"
                               : "this level needs a > for its stairs down");
    if (rules->first_town == DUN_NONE)
        pt_node_fail(map, "the first level needs a town, where the game starts");
    if (pt_failed(map->error))
        return;
    const dun_town *town = &rules->towns[rules->first_town];
    check_joined(survey, map, first ? (dun_cell){town->x, town->y} : level->up);
}

static void read_map(surveyor *survey)
{
    dun_level *level = survey->level;
    pt_node legend = pt_child(survey->entry, "legend");
    pt_node map = pt_child(survey->entry, "map");
    read_legend(survey, &legend);
    memset(level->feature_at, DUN_NONE, sizeof level->feature_at);
    level->up.x = level->down.x = DUN_NONE;
    level->height = pt_list_size(&map);
    if (level->height < LEAST_SIDE || level->height > DUN_MAX_HEIGHT)
        pt_node_fail(&map, "a map is a list of %d to %d rows of text", LEAST_SIDE, DUN_MAX_HEIGHT);
    for (int y = 0; y < level->height && !pt_failed(map.error); y++) {
        pt_node row = pt_item(&map, y);
        read_row(survey, &row, y);
    }
    check_ways(survey, &map);
    for (int letter = 0; letter < LETTERS; letter++) {
        if (survey->listed[letter] && !survey->used[letter])
            pt_node_fail(&legend, "the letter %c is not on this level's map", letter);
    }
}

static bool holds(const dun_list *list, int item)
{
    for (int i = 0; i < list->count; i++) {
        if (list->items[i] == item)
            return true;
    }
    return false;
}

static bool can_be_had(const dun_rules *rules, int item, int deepest)
{
    for (const dun_level *level = rules->levels; level <= &rules->levels[deepest]; level++) {
        if (holds(&level->loot, item))
            return true;
        for (int i = 0; i < level->feature_count; i++) {
            const dun_feature *feature = &level->features[i];
            if (feature->item == item ||
                (feature->type == DUN_TOWN && holds(&rules->towns[feature->thing].shop, item)))
                return true;
        }
    }
    return false;
}

static void check_key(const dun_rules *rules, const pt_node *entry, int index)
{
    const dun_level *level = &rules->levels[index];
    pt_node key = pt_child(entry, "key");
    if (level->down.x == DUN_NONE)
        pt_node_fail(&key, "the last level has no stairs down, so a key would open nothing");
    else if (rules->items[level->key].effect.verbs)
        pt_node_fail(&key,
                     "this item has an \"effect\", and a party that used it up could not go on");
    else if (!can_be_had(rules, level->key, index))
        pt_node_fail(&key, "this item cannot be had on this level or above it");
}

static void read_level(dun_rules *rules, const pt_node *entry, int index)
{
    dun_level *level = &rules->levels[index];
    pt_expect_keys(entry,
                   PT_WORDS("map", "legend", "key", "encounters", "groups", "monsters", "loot",
                            "chest_traps", "chest_gold"),
                   dun_common_keys);
    level->key = dun_read_thing(rules, DUN_ITEMS, entry, "key");
    level->encounters = pt_read_int(entry, "encounters", 0, 100, 0);
    level->groups = pt_read_int(entry, "groups", 1, DUN_MAX_GROUPS, 1);
    level->monsters = dun_read_list(rules, DUN_MONSTERS, entry, "monsters");
    level->loot = dun_read_list(rules, DUN_ITEMS, entry, "loot");
    level->chest_traps = dun_read_list(rules, DUN_TRAPS, entry, "chest_traps");
    level->chest_gold = dun_read_dice(entry, "chest_gold", 0);
    pt_node monsters = pt_child(entry, "monsters");
    if (level->encounters > 0 && level->monsters.count == 0)
        pt_node_fail(&monsters, "a level with \"encounters\" needs monsters to meet");
    read_map(&(surveyor){.rules = rules, .entry = entry, .index = index, .level = level});
    if (!pt_failed(entry->error) && level->key != DUN_NONE)
        check_key(rules, entry, index);
}

void dun_read_levels(dun_rules *rules, const pt_node *root)
{
    pt_node list = pt_child(root, "levels");
    bool has_end = false;
    rules->first_town = DUN_NONE;
    for (int i = 0; i < dun_size(rules, DUN_LEVELS) && !pt_failed(root->error); i++) {
        pt_node entry = pt_item(&list, i);
        read_level(rules, &entry, i);
        for (int feature = 0; feature < rules->levels[i].feature_count; feature++)
            has_end |= rules->levels[i].features[feature].last;
    }
    if (!has_end)
        pt_node_fail(&list, "no lair has \"last\": true, so the game cannot be won");
    pt_node towns = pt_child(root, "towns");
    for (int i = 0; i < dun_size(rules, DUN_TOWNS); i++) {
        pt_node town = pt_child(&towns, dun_id(rules, DUN_TOWNS, i));
        if (rules->towns[i].level == DUN_NONE)
            pt_node_fail(&town, "this town is on no level's map");
    }
}
