/* Puts an entry of a pack into words. Effects are read out much as they are written, so that a new
 * one needs nothing here. */
#include "engine/talisman/view/looks.h"

#include "engine/names.h"

static void add_word(pt_text *out, const char *word)
{
    for (; *word; word++)
        pt_text_add_char(out, *word == '_' ? ' ' : *word);
}

static void add_values(pt_text *out, json_t *value);

static void add_setting(pt_text *out, const char *key, json_t *value)
{
    static const char *const singulars[][2] = {
        {"lives", "life"}, {"spells", "spell"}, {"cards", "card"}, {"turns", "turn"}};
    bool is_amount = pt_word_index(tal_measure_words, key) >= 0 ||
                     pt_word_index(PT_WORDS("cards", "turns", "dice"), key) >= 0;
    if (json_is_number(value) && is_amount) {
        for (int i = 0; json_number_value(value) == 1 && i < PT_COUNT(singulars); i++)
            key = pt_name_equal(key, singulars[i][0]) ? singulars[i][1] : key;
        pt_text_printf(out, "%.0f %s", json_number_value(value), key);
    } else if (json_is_boolean(value)) {
        pt_text_add(out, json_is_true(value) ? "" : "not ");
        add_word(out, key);
    } else {
        if (pt_word_index(PT_WORDS("foe", "card", "cards", "what", "who", "alignment"), key) < 0)
            pt_text_printf(out, "%s ", key);
        add_values(out, value);
    }
}

static void add_values(pt_text *out, json_t *value)
{
    if (json_is_string(value))
        add_word(out, json_string_value(value));
    else if (json_is_number(value))
        pt_text_printf(out, "%.0f", json_number_value(value));
    for (size_t i = 0; i < json_array_size(value); i++) {
        pt_text_add(out, i ? " or " : "");
        add_values(out, json_array_get(value, i));
    }
    const char *separator = "";
    const char *key;
    json_t *member;
    json_object_foreach (value, key, member) {
        pt_text_add(out, separator);
        add_setting(out, key, member);
        separator = " and ";
    }
}

static void add_effects(pt_text *out, const pt_node *list, int depth);

static void begin_line(pt_text *out, int depth)
{
    pt_text_printf(out, "\n%*s", 2 * depth, "");
}

/* A line for each row of a dice table, or each option of a choice. */
static void add_branches(pt_text *out, const pt_node *branches, int depth)
{
    const char *key;
    json_t *value;
    json_object_foreach (branches->json, key, value) {
        pt_node branch = pt_child(branches, key);
        if (!branch.json)
            continue;
        bool is_option = pt_name_equal(branches->key, "options");
        begin_line(out, depth + 1);
        pt_text_add(out, is_option ? pt_read_string(&branch, "name", key) : key);
        int price = is_option ? pt_read_int(&branch, "price", 0, TAL_MAX_AMOUNT, 0) : 0;
        if (price)
            pt_text_printf(out, ", for %d gold", price);
        pt_node effects = is_option ? pt_child(&branch, "effects") : branch;
        pt_text_add(out, ": ");
        add_effects(out, &effects, depth + 1);
    }
}

static void add_nested(pt_text *out, const pt_node *effect, int depth)
{
    for (const char *const *key = PT_WORDS("table", "options"); *key; key++) {
        pt_node branches = pt_child(effect, *key);
        add_branches(out, &branches, depth);
    }
    for (const char *const *key = PT_WORDS("then", "effects", "else"); *key; key++) {
        pt_node list = pt_child(effect, *key);
        if (!list.json)
            continue;
        bool is_else = strcmp(*key, "else") == 0;
        if (is_else)
            begin_line(out, depth);
        pt_text_add(out, is_else ? "otherwise, " : ": ");
        add_effects(out, &list, depth);
    }
}

static void add_effect(pt_text *out, const pt_node *effect, int depth)
{
    const char *const *told_apart =
        PT_WORDS("do", "name", "text", "table", "options", "then", "effects", "else");
    const char *verb = pt_read_string(effect, "do", "");
    bool is_bare = json_object_size(effect->json) == 1;
    if (pt_name_equal(verb, "miss_turns"))
        verb = is_bare ? "miss a turn" : "miss";
    else if (pt_name_equal(verb, "draw") && is_bare)
        verb = "draw a card";
    add_word(out, verb);
    const char *separator = " ";
    const char *key;
    json_t *value;
    json_object_foreach (effect->json, key, value) {
        if (pt_word_index(told_apart, key) >= 0 || json_is_null(value))
            continue;
        pt_text_add(out, json_is_boolean(value) ? ", " : separator);
        if (pt_name_equal(key, "when"))
            add_values(out, value);
        else
            add_setting(out, key, value);
        separator = ", ";
    }
    add_nested(out, effect, depth);
}

static void add_effects(pt_text *out, const pt_node *list, int depth)
{
    size_t start = out->length;
    for (int i = 0; i < pt_list_size(list); i++) {
        pt_node effect = pt_item(list, i);
        if (i > 0 && !out->failed && memchr(out->bytes + start, '\n', out->length - start))
            begin_line(out, depth);
        else if (i > 0)
            pt_text_add(out, ", ");
        pt_text_add(out, i > 0 ? "then " : "");
        start = out->length;
        add_effect(out, &effect, depth);
    }
    pt_text_add(out, pt_list_size(list) ? "" : "nothing");
}

static void add_text(pt_text *out, const pt_node *entry)
{
    const char *text = entry->json ? pt_read_string(entry, "text", "") : "";
    pt_text_printf(out, "%s%s", text, *text ? "\n" : "");
}

static void add_list(pt_text *out, const pt_node *entry, const char *key, const char *heading)
{
    pt_node list = pt_child(entry, key);
    if (pt_list_size(&list) == 0)
        return;
    pt_text_printf(out, "%s: ", heading);
    add_effects(out, &list, 0);
    pt_text_add_char(out, '\n');
}

void tal_describe_entry(const pt_node *entry, pt_text *out)
{
    add_text(out, entry);
    pt_node abilities = pt_child(entry, "abilities");
    const char *key;
    json_t *value;
    json_object_foreach (abilities.json, key, value) {
        pt_node ability = pt_child(&abilities, key);
        add_text(out, &ability);
    }
    pt_node use = pt_child(entry, "use");
    add_text(out, &use);
    add_list(out, entry, "effects", "When met");
    add_list(out, entry, "won", "If beaten");
    add_list(out, entry, "lost", "If it wins");
    if (use.json)
        add_list(out, &use, "effects", "When used");
}
