#include "sim/scenario/vet.h"

#include "sim/scenario/match.h"

#include <math.h>

static bool fail_as_idle(const pt_node *node)
{
    return pt_node_fail(node, "this expects nothing, so it can never fail");
}

bool pt_vet_list(const pt_node *node)
{
    return (pt_list_size(node) > 0 && !json_is_null(node->json)) || fail_as_idle(node);
}

static bool is_range(const json_t *json)
{
    double low;
    double high;
    return json_is_string(json) && pt_read_range(json_string_value(json), &low, &high);
}

bool pt_vet_number(const pt_node *node)
{
    double low;
    double high;
    if (json_is_number(node->json))
        return true;
    if (!json_is_string(node->json) || !pt_read_range(json_string_value(node->json), &low, &high))
        return pt_node_fail_type(node, "a number, or a range such as \"2..4\"");
    if (low > high)
        return pt_node_fail(node, "no number is in this range; write the lower end first");
    return true;
}

bool pt_vet_amount(const pt_node *node)
{
    double low;
    double high;
    if (!pt_vet_number(node))
        return false;
    return json_is_number(node->json) ||
           !pt_read_range(json_string_value(node->json), &low, &high) || low > 0 || !isinf(high) ||
           fail_as_idle(node);
}

bool pt_vet_name(const pt_rules *rules, const pt_node *place, const char *id)
{
    pt_suggestion suggestion = {.wanted = id};
    for (int name = 1; name < rules->name_count; name++) {
        if (pt_name_equal(rules->names[name].id, id))
            return true;
    }
    for (int name = 1; name < rules->name_count; name++)
        pt_suggestion_offer(&suggestion, rules->names[name].id);
    return pt_node_fail_unknown(place, "name", &suggestion);
}

/* Where in the view an expected value applies. */
typedef struct {
    const pt_evidence *evidence;
    const char *path;
    bool is_denied;
} spot;

static bool vet(spot at, const pt_node *expected);

static bool vet_words(spot at, const pt_node *expected)
{
    const pt_rules *rules = at.evidence->stage->rules;
    const char *text = json_string_value(expected->json);
    if (pt_find_name(rules, text))
        return true;
    bool known = text[strspn(text, " ")] || fail_as_idle(expected);
    pt_text word = {0};
    for (; known && *text; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        pt_text_clear(&word);
        pt_text_add_bytes(&word, text, length);
        bool is_number = strspn(text, "0123456789:") == length;
        known = is_number || pt_find_name(rules, pt_text_string(&word)) ||
                pt_witness(at.evidence, at.path, pt_text_string(&word), expected);
        text += length;
    }
    pt_text_free(&word);
    return known;
}

static const char *path_below(pt_text *out, const char *path, const char *step)
{
    pt_text_printf(out, "%s%s%s", path, path[0] ? "." : "", step);
    return pt_text_string(out);
}

static bool vet_items(spot at, const pt_node *list)
{
    pt_text path = {0};
    at.path = path_below(&path, at.path, "*");
    bool valid = true;
    for (int i = 0; valid && i < pt_list_size(list); i++) {
        pt_node item = pt_item(list, i);
        valid = vet(at, &item);
    }
    pt_text_free(&path);
    return valid;
}

static bool vet_operand(spot at, pt_operator kind, const pt_node *operand)
{
    at.is_denied |= kind == PT_NOT || kind == PT_LACKS;
    if (kind == PT_NOT)
        return vet(at, operand);
    if (kind == PT_SIZE)
        return pt_vet_amount(operand);
    return (kind == PT_ANY_ORDER || pt_vet_list(operand)) && vet_items(at, operand);
}

static bool vet_member(spot at, const pt_node *member)
{
    pt_text path = {0};
    spot below = {at.evidence, path_below(&path, at.path, member->key), at.is_denied};
    int kind = pt_word_index(pt_operators, member->key);
    bool valid;
    if (!member->key[0])
        valid = pt_node_fail(member, "a name is missing; write the path as names joined by dots");
    else if (kind >= 0 && !pt_is_present(at.evidence, below.path))
        valid = vet_operand(at, (pt_operator)kind, member);
    else
        valid = pt_witness(at.evidence, below.path, NULL, member) && vet(below, member);
    pt_text_free(&path);
    return valid;
}

static bool vet(spot at, const pt_node *expected)
{
    if (is_range(expected->json))
        return pt_vet_number(expected);
    if (json_is_string(expected->json))
        return !at.is_denied || vet_words(at, expected);
    if (json_is_array(expected->json))
        return vet_items(at, expected);
    if (json_is_object(expected->json) && json_object_size(expected->json) == 0)
        return fail_as_idle(expected);
    const char *key;
    json_t *value;
    json_object_foreach (expected->json, key, value) {
        pt_node member = pt_member(expected, key);
        if (!vet_member(at, &member))
            return false;
    }
    return true;
}

bool pt_vet_value(const pt_evidence *evidence, const pt_node *expected, bool is_denied)
{
    return vet((spot){evidence, "", is_denied}, expected);
}
