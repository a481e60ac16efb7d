/* Finding what the names in a saved position stand for. */
#include "engine/talisman/state/restore.h"

#include <stdlib.h>

/* Saved names are spelt exactly, and those are much quicker to compare. */
static int find_kind(const tal_rules *rules, const char *id, int first, int end)
{
    for (int kind = first; kind < end; kind++) {
        if (strcmp(tal_id(rules, kind), id) == 0)
            return kind;
    }
    for (int kind = first; kind < end; kind++) {
        if (pt_name_equal(tal_id(rules, kind), id))
            return kind;
    }
    return 0;
}

static pt_suggestion suggest_kind(const tal_rules *rules, const char *id, int first, int end)
{
    pt_suggestion suggestion = {.wanted = id};
    for (int kind = first; kind < end; kind++)
        pt_suggestion_offer(&suggestion, tal_id(rules, kind));
    return suggestion;
}

static int expect_kind(const tal_rules *rules, const pt_node *node, const char *id, int first,
                       int end, const char *what)
{
    int kind = find_kind(rules, id, first, end);
    if (!kind && !pt_failed(node->error)) {
        pt_suggestion suggestion = suggest_kind(rules, id, first, end);
        pt_node_fail_unknown(node, what, &suggestion);
    }
    return kind;
}

int tal_restore_kind(const tal_restorer *restorer, const pt_node *node, int deck, const char *what)
{
    const int *kinds = &restorer->rules->first_kinds[deck];
    return expect_kind(restorer->rules, node, pt_as_string(node, NULL), kinds[0], kinds[1], what);
}

int tal_restore_space(const tal_restorer *restorer, const pt_node *node)
{
    pt_suggestion suggestion = {.wanted = pt_as_string(node, NULL)};
    int space = pt_word_index(restorer->space_ids, suggestion.wanted);
    if (space >= 0)
        return space;
    pt_suggestion_offer_words(&suggestion, restorer->space_ids);
    pt_node_fail_unknown(node, "space", &suggestion);
    return 0;
}

int tal_restore_name(const tal_restorer *restorer, const pt_node *node)
{
    const tal_rules *rules = restorer->rules;
    const char *id = pt_as_string(node, NULL);
    int space = pt_word_index(restorer->space_ids, id);
    int name = space >= 0 ? rules->spaces[space].name
                          : find_kind(rules, id, TAL_FIRST_KIND, rules->kind_end);
    if (!name) {
        pt_suggestion suggestion = suggest_kind(rules, id, TAL_FIRST_KIND, rules->kind_end);
        pt_suggestion_offer_words(&suggestion, restorer->space_ids);
        pt_node_fail_unknown(node, "card or space", &suggestion);
    }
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
        *kind = expect_kind(rules, node, pt_text_string(&id), TAL_FIRST_KIND,
                            rules->first_kinds[TAL_DECK_FOES], "card");
    pt_text_free(&id);
    return *kind && read_copy(rules, node, *kind, mark ? mark + 1 : NULL, copy);
}
