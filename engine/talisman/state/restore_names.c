/* Finding what the names in a saved position stand for. */
#include "engine/content/ids.h"
#include "engine/talisman/state/restore.h"

#include <stdlib.h>

/* Finds `id` among the names from `first` up to `end`, or fails and returns 0. */
static int expect_name(const tal_rules *rules, const pt_node *node, const char *id, int first,
                       int end, const char *what)
{
    return pt_find_id(rules->base.names, first, end, id, node, what);
}

int tal_restore_kind(const tal_restorer *restorer, const pt_node *node, int deck, const char *what)
{
    const int *kinds = &restorer->rules->first_kinds[deck];
    return expect_name(restorer->rules, node, pt_as_string(node, NULL), kinds[0], kinds[1], what);
}

static int expect_space(const tal_rules *rules, const pt_node *node, const char *id)
{
    int first = rules->spaces[0].name;
    return expect_name(rules, node, id, first, first + rules->space_count, "space");
}

int tal_restore_space(const tal_restorer *restorer, const pt_node *node)
{
    int name = expect_space(restorer->rules, node, pt_as_string(node, NULL));
    return name ? name - restorer->rules->spaces[0].name : 0;
}

/* `group` is a deck's word, or "spaces". */
static int read_in_group(const tal_rules *rules, const pt_node *node, const char *group,
                         const char *id)
{
    if (pt_name_equal(group, "spaces"))
        return expect_space(rules, node, id);
    int deck = pt_word_index(tal_deck_words, group);
    if (deck < 0)
        return pt_node_fail_type(node, "a card's or a space's path, such as \"spaces.ruins\"");
    const int *kinds = &rules->first_kinds[deck];
    return expect_name(rules, node, id, kinds[0], kinds[1], "card");
}

int tal_restore_name(const tal_restorer *restorer, const pt_node *node)
{
    const char *path = pt_as_string(node, NULL);
    const char *dot = strchr(path, '.');
    pt_text group = {0};
    pt_text_add_bytes(&group, path, dot ? (size_t)(dot - path) : 0);
    if (group.failed)
        pt_fail_memory(node->error);
    int name = read_in_group(restorer->rules, node, pt_text_string(&group), dot ? dot + 1 : "");
    pt_text_free(&group);
    return name;
}

static bool read_copy(const tal_rules *rules, const pt_node *node, int kind, const char *digits,
                      int *copy)
{
    int copies = rules->kinds[kind].copies;
    if (!copies)
        return pt_node_fail(node, "these rules have no copy of %s", tal_id(rules, kind));
    if (!digits)
        return true;
    long number = digits[strspn(digits, "0123456789")] ? 0 : strtol(digits, NULL, 10);
    if (number < 1 || number > copies)
        return pt_node_fail(node, "expected a copy of %s from 1 to %d after the #, found \"%.*s\"",
                            tal_id(rules, kind), copies, pt_text_fit(digits, 80), digits);
    *copy = (int)number;
    return true;
}

bool tal_restore_card_name(const tal_restorer *restorer, const pt_node *node, int *kind, int *copy)
{
    const tal_rules *rules = restorer->rules;
    *kind = 0;
    *copy = 0;
    const char *name = json_string_value(node->json);
    if (!name)
        return pt_node_fail_type(node, "a card's id in quotes");
    const char *mark = strchr(name, '#');
    pt_text id = {0};
    pt_text_add_bytes(&id, name, mark ? (size_t)(mark - name) : strlen(name));
    if (id.failed)
        pt_fail_memory(node->error);
    else
        *kind = expect_name(rules, node, pt_text_string(&id), TAL_FIRST_KIND,
                            rules->first_kinds[TAL_DECK_FOES], "card");
    pt_text_free(&id);
    return *kind && read_copy(rules, node, *kind, mark ? mark + 1 : NULL, copy);
}
