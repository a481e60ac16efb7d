/* The small values that entries are made of. */
#include "engine/content/ids.h"
#include "engine/dungeon/load/loader.h"

enum { MAX_DICE = 20, MAX_SIDES = 1000, MAX_PLUS = 10000, MAX_LIST = 1000 };

const char *const dun_common_keys[] = {"name", "text", NULL};

int dun_find_id(const dun_rules *rules, dun_kind kind, const char *id, const pt_node *blamed)
{
    static const char *const singular[DUN_KINDS] = {"rule",       "hero",  "spell set", "race",
                                                    "profession", "spell", "item",      "monster",
                                                    "trap",       "town",  "level"};
    return pt_find_id(&rules->base.names[rules->first_names[kind]], 0, dun_size(rules, kind), id,
                      blamed, singular[kind]);
}

int dun_as_thing(const dun_rules *rules, dun_kind kind, const pt_node *id)
{
    return dun_find_id(rules, kind, pt_as_string(id, NULL), id);
}

int dun_read_thing(const dun_rules *rules, dun_kind kind, const pt_node *object, const char *key)
{
    pt_node id = pt_child(object, key);
    return id.json ? dun_as_thing(rules, kind, &id) : DUN_NONE;
}

uint32_t dun_read_mask(const dun_rules *rules, dun_kind kind, const pt_node *object,
                       const char *key)
{
    pt_node list = pt_child(object, key);
    uint32_t mask = 0;
    for (int i = 0; i < pt_list_size(&list); i++) {
        pt_node id = pt_item(&list, i);
        mask |= 1U << dun_as_thing(rules, kind, &id);
    }
    return mask;
}

dun_list dun_read_list(dun_rules *rules, dun_kind kind, const pt_node *object, const char *key)
{
    pt_node list = pt_child(object, key);
    int count = pt_list_size(&list);
    if (count > MAX_LIST)
        pt_node_fail(&list, "a list has at most %d ids", MAX_LIST);
    if (pt_failed(list.error))
        return (dun_list){0};
    int *items = pt_arena_take(&rules->base.arena, (size_t)count, sizeof(int), list.error);
    for (int i = 0; items && i < count; i++) {
        pt_node id = pt_item(&list, i);
        items[i] = dun_as_thing(rules, kind, &id);
    }
    return (dun_list){items, items ? count : 0};
}

static void skip_spaces(const char **cursor)
{
    *cursor += strspn(*cursor, " ");
}

/* Gives `fallback` if there are no digits, and more than MAX_PLUS if there are too many. */
static int scan_number(const char **cursor, int fallback)
{
    skip_spaces(cursor);
    int number = **cursor >= '0' && **cursor <= '9' ? 0 : fallback;
    for (; **cursor >= '0' && **cursor <= '9'; (*cursor)++)
        number = pt_min(number * 10 + (**cursor - '0'), MAX_PLUS + 1);
    skip_spaces(cursor);
    return number;
}

static bool parse_dice(const char *text, dun_dice *dice)
{
    dice->count = scan_number(&text, 1);
    if (*text != 'd' && *text != 'D')
        return false;
    text++;
    dice->sides = scan_number(&text, 0);
    int sign = (*text == '+') - (*text == '-');
    text += sign != 0;
    int size = sign ? scan_number(&text, MAX_PLUS + 1) : 0;
    dice->plus = sign * size;
    return !*text && dice->count >= 1 && dice->count <= MAX_DICE && dice->sides >= 1 &&
           dice->sides <= MAX_SIDES && size <= MAX_PLUS;
}

dun_dice dun_read_dice(const pt_node *object, const char *key, int fallback)
{
    pt_node node = pt_child(object, key);
    if (json_is_number(node.json) || (!node.json && fallback != PT_REQUIRED))
        return (dun_dice){.plus = pt_as_int(&node, 0, MAX_PLUS, fallback)};
    dun_dice dice = {0};
    if (json_is_string(node.json) && parse_dice(json_string_value(node.json), &dice))
        return dice;
    pt_node_fail_type(&node, "a whole number, or dice such as \"2d6+1\" (at most 20d1000+10000)");
    return (dun_dice){.plus = 1};
}

static void check_verbs(const pt_node *node, uint32_t verbs, bool must_harm)
{
    static const uint32_t families[] = {DUN_HARMFUL, DUN_DO_PROTECT | DUN_DO_BLESS,
                                        DUN_FOR_THE_MAZE};
    pt_node list = pt_child(node, "do");
    if (!verbs)
        pt_node_fail_type(&list, "a word such as \"damage\" or \"heal\", or a list of them");
    if (must_harm && verbs & ~(uint32_t)DUN_HARMFUL)
        pt_node_fail(&list, "a monster or a trap can only damage, poison and paralyse");
    for (int i = 0; i < PT_COUNT(families); i++) {
        if (verbs & families[i] && verbs & ~families[i])
            pt_node_fail(&list,
                         "these do not go together: an effect harms, mends, boosts (protect, "
                         "bless) or is for the maze (reveal, recall)");
    }
}

dun_effect dun_read_effect(const pt_node *object, const char *key, bool must_harm)
{
    enum {
        MEASURED = DUN_DO_DAMAGE | DUN_DO_HEAL | DUN_DO_RESTORE | DUN_DO_PROTECT | DUN_DO_BLESS |
                   DUN_DO_REVEAL,
        FOR_THE_PARTY = DUN_DO_PROTECT | DUN_DO_BLESS | DUN_FOR_THE_MAZE,
    };
    pt_node node = pt_child(object, key);
    if (!node.json || !pt_expect_keys(&node, PT_WORDS("do", "on", "amount", "chance"), NULL))
        return (dun_effect){0};
    dun_effect effect = {.verbs = pt_read_word_mask(&node, "do", dun_verb_words)};
    check_verbs(&node, effect.verbs, must_harm);
    bool for_the_party = effect.verbs & FOR_THE_PARTY;
    effect.reach =
        (dun_reach)pt_read_word(&node, "on", dun_reach_words, for_the_party ? DUN_ALL : DUN_ONE);
    effect.amount = dun_read_dice(&node, "amount", effect.verbs & MEASURED ? PT_REQUIRED : 0);
    effect.chance = pt_read_int(&node, "chance", 1, 100, 100);
    pt_node on = pt_child(&node, "on");
    if (for_the_party && effect.reach != DUN_ALL)
        pt_node_fail(&on, "this effect is always on \"all\"");
    if (!(effect.verbs & DUN_HARMFUL) && effect.reach == DUN_GROUP)
        pt_node_fail(&on, "a helpful effect is on \"one\" or \"all\"");
    return effect;
}

void dun_read_stats(const pt_node *object, const char *key, int fallback, int *stats)
{
    pt_node node = pt_child(object, key);
    if (node.json)
        pt_expect_keys(&node, dun_stat_words, NULL);
    for (int stat = 0; stat < DUN_STATS; stat++)
        stats[stat] = pt_read_int(&node, dun_stat_words[stat], 1, DUN_MAX_STAT, fallback);
}
