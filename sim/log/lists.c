#include "sim/log/lists.h"

#include "sim/log/write.h"

#include <limits.h>
#include <stdlib.h>

/* Writing. A game has hundreds of items, so each list makes its room once. */

/* A copy of a fixed size needs no call. */
static inline char *put_label(char *at, const pt_text *label)
{
    size_t length = label->length;
    if (PT_UNLIKELY(length > PT_LABEL_ROOM))
        memcpy(at, label->bytes, length);
    else
        memcpy(at, label->bytes, PT_LABEL_ROOM);
    return at + length;
}

static bool make_room(pt_text *out, int items, const pt_labels *labels)
{
    size_t longest_item = labels->longest + 2 * (size_t)PT_LONGEST_NUMBER + sizeof "[,,],";
    return pt_text_reserve(out, (size_t)items * longest_item + PT_LABEL_ROOM);
}

/* Takes the text up to `end`, less the comma after the last item. */
static void close_items(pt_text *out, const char *end, char bracket)
{
    out->length = (size_t)(end - out->bytes) - (end[-1] == ',');
    pt_text_add_char(out, bracket);
}

void pt_write_draws(pt_text *out, const pt_ledger *ledger, const pt_labels *labels)
{
    pt_write_list(out, "draws");
    if (!make_room(out, ledger->draw_count, labels) || out->failed)
        return;
    char *at = out->bytes + out->length;
    const pt_text *quoted = labels->quoted;
    const pt_draw *draws = ledger->draws;
    for (int i = 0, count = ledger->draw_count; i < count; i++) {
        pt_draw draw = draws[i];
        *at++ = '[';
        at = pt_put_number(at, (uint64_t)draw.seat + 1);
        *at++ = ',';
        at = put_label(at, &quoted[draw.card]);
        *at++ = ',';
        at = pt_put_number(at, (uint64_t)draw.round);
        *at++ = ']';
        *at++ = ',';
    }
    close_items(out, at, ']');
}

/* The occurrences of each count as a list, in their order. Links count from 1, and 0 ends a list.
 */
typedef struct {
    int first[PT_MAX_COUNTS];
    int *next;
} chains;

static void write_places(pt_text *out, const pt_ledger *ledger, const pt_labels *labels,
                         const chains *links, int count)
{
    pt_write_key(out, ledger->rules->count_names[count]);
    pt_text_add_char(out, '{');
    if (!make_room(out, ledger->occurrence_count, labels) || out->failed)
        return;
    char *at = out->bytes + out->length;
    for (int link = links->first[count]; link; link = links->next[link]) {
        pt_occurrence seen = ledger->occurrences[link - 1];
        at = put_label(at, &labels->quoted[seen.where]);
        *at++ = ':';
        at = pt_put_number(at, (uint64_t)seen.times);
        *at++ = ',';
    }
    close_items(out, at, '}');
}

void pt_write_where(pt_text *out, const pt_ledger *ledger, const pt_labels *labels)
{
    if (ledger->rules->count_count == 0)
        return;
    chains links = {.next = malloc(((size_t)ledger->occurrence_count + 1) * sizeof(int))};
    out->failed |= !links.next;
    if (!links.next)
        return;
    for (int link = ledger->occurrence_count; link > 0; link--) {
        int *first = &links.first[ledger->occurrences[link - 1].count];
        links.next[link] = *first;
        *first = link;
    }
    pt_write_key(out, "where");
    pt_text_add_char(out, '{');
    for (int count = 0; count < ledger->rules->count_count; count++)
        write_places(out, ledger, labels, &links, count);
    pt_text_add_char(out, '}');
    free(links.next);
}

void pt_write_held(pt_text *out, const pt_facts *facts, int seats, const pt_labels *labels)
{
    pt_write_list(out, "held");
    for (int seat = 0; seat < seats; seat++) {
        pt_write_item(out);
        pt_text_add_char(out, '[');
        for (int i = 0; i < facts[seat].held_count; i++) {
            const pt_text *label = &labels->quoted[facts[seat].held[i]];
            pt_write_item(out);
            pt_text_add_bytes(out, label->bytes, label->length);
        }
        pt_text_add_char(out, ']');
    }
    pt_text_add_char(out, ']');
}

/* Reading. */

/* Returns 0 after an error. */
static int find_name(const pt_node *node, const char *wanted, const pt_labels *labels, bool card)
{
    int name = pt_labels_find_folded(labels, wanted);
    if (name && (!card || labels->is_card[name]))
        return name;
    pt_suggestion suggestion = {.wanted = wanted};
    const char *label;
    json_t *number;
    json_object_foreach (labels->names, label, number) {
        if (!card || labels->is_card[json_integer_value(number)])
            pt_suggestion_offer(&suggestion, label);
    }
    pt_node_fail_unknown(node, card ? "card" : "place", &suggestion);
    return 0;
}

static int as_card(const pt_node *node, const pt_labels *labels)
{
    return find_name(node, pt_as_string(node, NULL), labels, true);
}

static bool expect_list(const pt_node *node, const char *what)
{
    return json_is_array(node->json) || pt_node_fail_type(node, what);
}

static void read_draw(const pt_node *draw, pt_ledger *ledger, const pt_labels *labels)
{
    if (json_array_size(draw->json) != 3) {
        pt_node_fail(draw, "expected [seat, \"card\", round]");
        return;
    }
    pt_node parts[] = {pt_item(draw, 0), pt_item(draw, 1), pt_item(draw, 2)};
    int seat = pt_as_int(&parts[0], 1, ledger->rules->seats, PT_REQUIRED) - 1;
    int card = as_card(&parts[1], labels);
    pt_ledger_add_draw(ledger, seat, card, pt_as_int(&parts[2], 0, INT_MAX, PT_REQUIRED));
}

void pt_read_draws(const pt_node *object, pt_ledger *ledger, const pt_labels *labels)
{
    pt_node list = pt_child(object, "draws");
    expect_list(&list, "a list of [seat, \"card\", round]");
    for (int i = 0; i < pt_list_size(&list) && !pt_failed(list.error); i++) {
        pt_node draw = pt_item(&list, i);
        read_draw(&draw, ledger, labels);
    }
    if (ledger->failed)
        pt_fail_memory(list.error);
}

static void read_places(const pt_node *places, pt_ledger *ledger, const pt_labels *labels,
                        int count)
{
    const char *label;
    json_t *value;
    pt_expect_object(places);
    json_object_foreach (places->json, label, value) {
        pt_node place = pt_child(places, label);
        /* Tools that read a log as a table fill each game out with the others' places. */
        int times = pt_as_int(&place, 0, INT_MAX, 0);
        int where = find_name(&place, label, labels, false);
        if (pt_failed(place.error))
            return;
        if (times > 0)
            pt_ledger_occurrence(ledger, count, where)->times = times;
    }
}

void pt_read_where(const pt_node *object, pt_ledger *ledger, const pt_labels *labels)
{
    pt_node where = pt_child(object, "where");
    for (int count = 0; count < ledger->rules->count_count && pt_expect_object(&where); count++) {
        pt_node places = pt_child(&where, ledger->rules->count_names[count]);
        read_places(&places, ledger, labels, count);
    }
}

void pt_read_held(const pt_node *list, pt_facts *facts, int most, const pt_labels *labels)
{
    facts->held_count = 0;
    if (expect_list(list, "a list of cards") && pt_list_size(list) > most)
        pt_node_fail(list, "a seat holds at most %d cards, not %d", most, pt_list_size(list));
    for (int i = 0; i < pt_list_size(list) && !pt_failed(list->error); i++) {
        pt_node card = pt_item(list, i);
        facts->held[facts->held_count++] = as_card(&card, labels);
    }
}
