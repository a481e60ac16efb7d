/* One entry of each kind of content but levels. */
#include "engine/content/ids.h"
#include "engine/dungeon/load/loader.h"

enum { DEFAULT_STAT = 7, MAX_RATE = 1000, MAX_BLOWS = 8 };

static int read_modifier(const pt_node *entry, const char *key)
{
    return pt_read_int(entry, key, -DUN_MAX_MODIFIER, DUN_MAX_MODIFIER, 0);
}

static dun_effect require_effect(const pt_node *entry, bool must_harm)
{
    pt_node effect = pt_child(entry, "effect");
    pt_expect_object(&effect);
    return dun_read_effect(entry, "effect", must_harm);
}

void dun_read_spell_set(dun_rules *rules, const pt_node *entry, int index)
{
    pt_expect_keys(entry, PT_WORDS("stat"), dun_common_keys);
    rules->set_stats[index] = (dun_stat)pt_read_word(entry, "stat", dun_stat_words, PT_REQUIRED);
}

void dun_read_race(dun_rules *rules, const pt_node *entry, int index)
{
    pt_expect_keys(entry, PT_WORDS("stats"), dun_common_keys);
    dun_read_stats(entry, "stats", DEFAULT_STAT, rules->races[index].stats);
}

void dun_read_profession(dun_rules *rules, const pt_node *entry, int index)
{
    pt_expect_keys(entry,
                   PT_WORDS("recruited", "needs", "hit_points", "spell_points", "skill", "dodge",
                            "extra_blow", "critical", "thievery", "spell_sets", "spell_delay",
                            "favours"),
                   dun_common_keys);
    dun_profession *profession = &rules->professions[index];
    profession->recruited = pt_read_bool(entry, "recruited", true);
    dun_read_stats(entry, "needs", 1, profession->needs);
    profession->hit_points = pt_read_int(entry, "hit_points", 1, MAX_RATE, PT_REQUIRED);
    profession->spell_points = pt_read_int(entry, "spell_points", 0, MAX_RATE, 0);
    profession->skill = pt_read_int(entry, "skill", 0, MAX_RATE, 0);
    profession->dodge = pt_read_int(entry, "dodge", 0, MAX_RATE, 0);
    profession->extra_blow = pt_read_int(entry, "extra_blow", 0, DUN_MAX_RANK, 0);
    profession->critical = pt_read_int(entry, "critical", 0, 100, 0);
    profession->thievery = pt_read_int(entry, "thievery", 0, DUN_MAX_MODIFIER, 0);
    profession->spell_sets = dun_read_mask(rules, DUN_SPELL_SETS, entry, "spell_sets");
    profession->spell_delay = pt_read_int(entry, "spell_delay", 0, DUN_MAX_RANK, 0);
    profession->favours = pt_read_word_mask(entry, "favours", dun_stat_words);
    if (!profession->favours)
        profession->favours = (1U << DUN_STATS) - 1;
}

void dun_read_spell(dun_rules *rules, const pt_node *entry, int index)
{
    pt_expect_keys(entry, PT_WORDS("set", "level", "cost", "effect"), dun_common_keys);
    dun_spell *spell = &rules->spells[index];
    pt_node set = pt_child(entry, "set");
    spell->set = dun_as_thing(rules, DUN_SPELL_SETS, &set);
    spell->stat = rules->set_stats[spell->set];
    spell->level = pt_read_int(entry, "level", 1, DUN_MAX_RANK, 1);
    spell->cost = pt_read_int(entry, "cost", 1, MAX_RATE, PT_REQUIRED);
    spell->effect = require_effect(entry, false);
}

void dun_read_item(dun_rules *rules, const pt_node *entry, int index)
{
    pt_expect_keys(
        entry, PT_WORDS("slot", "for", "price", "damage", "ranged", "accuracy", "armour", "effect"),
        dun_common_keys);
    dun_item *item = &rules->items[index];
    item->slot = pt_read_word(entry, "slot", dun_slot_words, DUN_NONE);
    item->users = pt_child(entry, "for").json ? dun_read_mask(rules, DUN_PROFESSIONS, entry, "for")
                                              : UINT32_MAX;
    item->price = pt_read_int(entry, "price", 0, DUN_MAX_PRICE, 0);
    item->damage = dun_read_dice(entry, "damage", item->slot == DUN_WEAPON ? PT_REQUIRED : 0);
    item->ranged = pt_read_bool(entry, "ranged", false);
    item->accuracy = read_modifier(entry, "accuracy");
    item->armour = read_modifier(entry, "armour");
    item->effect = dun_read_effect(entry, "effect", false);
    if (item->slot != DUN_WEAPON)
        pt_refuse_keys(entry, PT_WORDS("damage", "ranged"),
                       "this is only for \"slot\": \"weapon\"");
    if (item->slot == DUN_NONE)
        pt_refuse_keys(entry, PT_WORDS("for", "accuracy", "armour"),
                       "this is only for an item with a \"slot\"");
    else
        pt_refuse_keys(entry, PT_WORDS("effect"),
                       "an item is worn in a \"slot\" or used up for an effect, not both");
}

static dun_dice read_number(const pt_node *entry)
{
    dun_dice number = dun_read_dice(entry, "number", 1);
    pt_node node = pt_child(entry, "number");
    if (number.count + number.plus < 1 ||
        number.count * number.sides + number.plus > DUN_MAX_GROUP_SIZE)
        pt_node_fail(&node, "a group has 1 to %d monsters, whatever is rolled", DUN_MAX_GROUP_SIZE);
    return number;
}

void dun_read_monster(dun_rules *rules, const pt_node *entry, int index)
{
    enum { DEFAULT_SPEED = 10, DEFAULT_OFTEN = 25 };
    pt_expect_keys(entry,
                   PT_WORDS("hit_points", "armour", "skill", "speed", "blows", "damage", "number",
                            "gold", "experience", "resist", "touch", "power", "often"),
                   dun_common_keys);
    dun_monster *monster = &rules->monsters[index];
    monster->hit_points = pt_read_int(entry, "hit_points", 1, DUN_MAX_POINTS, PT_REQUIRED);
    monster->armour = read_modifier(entry, "armour");
    monster->skill = read_modifier(entry, "skill");
    monster->speed = pt_read_int(entry, "speed", 0, DUN_MAX_MODIFIER, DEFAULT_SPEED);
    monster->blows = pt_read_int(entry, "blows", 1, MAX_BLOWS, 1);
    monster->damage = dun_read_dice(entry, "damage", PT_REQUIRED);
    monster->number = read_number(entry);
    monster->gold = dun_read_dice(entry, "gold", 0);
    monster->experience = pt_read_int(entry, "experience", 0, DUN_MAX_POINTS, 0);
    monster->resist = pt_read_int(entry, "resist", 0, 100, 0);
    monster->touch = dun_read_effect(entry, "touch", true);
    monster->power = dun_read_effect(entry, "power", true);
    monster->often = pt_read_int(entry, "often", 0, 100, monster->power.verbs ? DEFAULT_OFTEN : 0);
    if (!monster->power.verbs)
        pt_refuse_keys(entry, PT_WORDS("often"), "this is only for a monster with a \"power\"");
    pt_node touch = pt_child(entry, "touch");
    pt_refuse_keys(&touch, PT_WORDS("on"), "a touch is always on the hero that is hit");
}

void dun_read_trap(dun_rules *rules, const pt_node *entry, int index)
{
    pt_expect_keys(entry, PT_WORDS("effect", "difficulty", "experience"), dun_common_keys);
    dun_trap *trap = &rules->traps[index];
    trap->effect = require_effect(entry, true);
    trap->difficulty = read_modifier(entry, "difficulty");
    trap->experience = pt_read_int(entry, "experience", 0, DUN_MAX_POINTS, 0);
}

static void check_wares(const dun_rules *rules, const pt_node *entry, const dun_list *shop)
{
    pt_node list = pt_child(entry, "shop");
    bool stocked[DUN_MAX_ITEMS] = {0};
    for (int i = 0; i < shop->count && !pt_failed(entry->error); i++) {
        pt_node ware = pt_item(&list, i);
        if (stocked[shop->items[i]])
            pt_node_fail(&ware, "the shop has this already");
        else if (rules->items[shop->items[i]].price == 0)
            pt_node_fail(&ware, "this item has no \"price\", so no shop can sell it");
        stocked[shop->items[i]] = true;
    }
}

void dun_read_town(dun_rules *rules, const pt_node *entry, int index)
{
    pt_expect_keys(entry, PT_WORDS("inn", "clinic", "shop"), dun_common_keys);
    dun_town *town = &rules->towns[index];
    town->level = DUN_NONE;
    town->inn = pt_read_int(entry, "inn", 0, DUN_MAX_PRICE, 0);
    pt_node clinic = pt_child(entry, "clinic");
    if (!json_is_object(clinic.json))
        pt_node_fail_type(&clinic, "the prices of cures, such as "
                                   "{\"poisoned\": 2, \"paralysed\": 4, \"dead\": 20}");
    pt_expect_keys(&clinic, dun_status_words, NULL);
    for (int status = 0; status < DUN_STATUSES; status++)
        town->cures[status] =
            pt_read_int(&clinic, dun_status_words[status], 0, DUN_MAX_PRICE, PT_REQUIRED);
    town->shop = dun_read_list(rules, DUN_ITEMS, entry, "shop");
    check_wares(rules, entry, &town->shop);
}
