/* A random walk from the shipped pack. Each edit is either refused with a clear error and undone,
 * or kept, so that the pack grows ever stranger. Now and then it is played with every check on. */
#include "agents/talisman/heuristic.h"
#include "engine/names.h"
#include "engine/talisman/talisman.h"
#include "tests/engine/talisman/pack.h"
#include "tests/support/conformance.h"
#include "tests/support/testing.h"

enum { FIRST_SEED = 1, WALKS = 1, STAGES = 10, STAGE_EDITS = 40, MAX_SLOTS = 20000 };

/* A place in the pack. */
typedef struct {
    json_t *parent;
    const char *key; /* for an item of a list, that of the list */
    size_t index;
    json_t *value;
} slot;

typedef struct {
    pt_rng rng;
    json_t *pack;
    json_t *odd_values;
    json_t *odd_effects;
    int slot_count;
    slot slots[MAX_SLOTS];
} walk;

static const char odd_values[] =
    "[null,true,false,0,1,-1,2,6,12,24,99,-99,100,255,8000,65536,4294967297,0.5,1e300,'','x','%s%n'"
    ","
    "'random','object','spell','character','outer',{},[],[[]],[null],{'':{}},{'do':null}]";

/* What the shipped pack seldom or never does. */
static const char odd_effects[] =
    "[{'do':'lose','lives':9},{'do':'toad'},{'do':'discard'},{'do':'linger'},{'do':'banish'},"
    "{'do':'linger','who':'everyone'},{'do':'linger','who':'target'},{'do':'claim'},{'do':'seize'},"
    "{'do':'teleport','to':['outer','inner'],'random':true,'meet':true},{'do':'trial'},"
    "{'do':'teleport','reach':'across'},{'do':'quest'},{'do':'gain','spells':3,'craft':1},"
    "{'do':'affect','who':'everyone','effects':[{'do':'lose','lives':2},{'do':'banish'}]},"
    "{'do':'affect','who':'rivals','effects':{'do':'steal','what':['object','spell']}}]";

static size_t below(walk *at, size_t bound)
{
    return pt_rng_below(&at->rng, (uint32_t)bound);
}

static void list_slots(walk *at, json_t *parent, const char *parent_key)
{
    slot found = {.parent = parent, .key = parent_key};
    json_array_foreach (parent, found.index, found.value) {
        if (at->slot_count < MAX_SLOTS)
            at->slots[at->slot_count++] = found;
        list_slots(at, found.value, parent_key);
    }
    json_object_foreach (parent, found.key, found.value) {
        if (at->slot_count < MAX_SLOTS && strcmp(found.key, "text") != 0)
            at->slots[at->slot_count++] = found;
        list_slots(at, found.value, found.key);
    }
}

static slot any_slot(walk *at)
{
    return at->slots[below(at, (size_t)at->slot_count)];
}

/* One with this key, or any if none turns up. */
static slot slot_under(walk *at, const char *key)
{
    slot found = any_slot(at);
    for (int tries = 0; tries < at->slot_count && strcmp(found.key, key) != 0; tries++)
        found = any_slot(at);
    return found;
}

static json_t *any_of(walk *at, json_t *list)
{
    return json_array_get(list, below(at, json_array_size(list)));
}

static void replace(slot place, const json_t *value)
{
    if (json_is_array(place.parent))
        json_array_set_new(place.parent, place.index, json_deep_copy(value));
    else
        json_object_set_new(place.parent, place.key, json_deep_copy(value));
}

static void put_odd_value(walk *at)
{
    slot place = any_slot(at);
    replace(place, any_of(at, at->odd_values));
}

static void remove_value(walk *at)
{
    slot place = any_slot(at);
    if (json_is_array(place.parent))
        json_array_remove(place.parent, place.index);
    else
        json_object_del(place.parent, place.key);
}

static void move_subtree(walk *at)
{
    slot place = any_slot(at);
    replace(place, any_slot(at).value);
}

static void borrow_value(walk *at)
{
    slot place = any_slot(at);
    replace(place, slot_under(at, place.key).value);
}

static void borrow_key(walk *at)
{
    const char *const keys[] = {"abilities", "use", "holds", "counters", "when", "won", "after"};
    slot from = below(at, 2) ? any_slot(at) : slot_under(at, keys[below(at, PT_COUNT(keys))]);
    json_object_set_new(slot_under(at, "name").parent, from.key, json_deep_copy(from.value));
}

static void insert_effect(walk *at)
{
    json_t *effect = below(at, 2) ? slot_under(at, "do").parent : any_of(at, at->odd_effects);
    json_t *list = slot_under(at, "effects").parent;
    if (json_is_object(list))
        list = json_object_get(list, "effects");
    json_array_insert_new(list, below(at, json_array_size(list) + 1), json_deep_copy(effect));
}

static void edit(walk *at)
{
    static void (*const edits[])(walk *) = {
        put_odd_value, put_odd_value, remove_value,  move_subtree,  borrow_value,
        borrow_key,    borrow_key,    insert_effect, insert_effect, insert_effect,
    };
    at->slot_count = 0;
    list_slots(at, at->pack, "");
    edits[below(at, PT_COUNT(edits))](at);
}

static bool compiles(json_t *pack)
{
    pt_error error = {0};
    pt_rules_destroy(pt_rules_compile(&pt_talisman, pack, pt_talisman.max_seats, &error));
    if (pt_failed(&error) && (error.status != PT_BAD_INPUT || !error.path[0] || !error.message[0]))
        fail_msg("an error lacks its path or cause: %s: %s", error.path, error.message);
    return !pt_failed(&error);
}

/* Returns false if effects feed one another without end, which a pack can ask for and the rules
 * report. */
static bool plays(walk *at)
{
    pt_error error = {0};
    pt_rules *rules = pt_rules_compile(&pt_talisman, at->pack, 2 + (int)below(at, 5), &error);
    assert_no_error(&error);
    conformance_plan plan = {
        .rules = rules,
        .agents = {&pt_talisman_heuristic},
        .seed = pt_rng_next(&at->rng),
        .games = 3,
        .turn_limit = 150,
        .spot_interval = 200,
    };
    error = conformance_check(&plan, NULL);
    pt_rules_destroy(rules);
    if (strstr(error.message, "effects set one another off") ||
        strstr(error.message, "effects ran on"))
        return false;
    assert_no_error(&error);
    return true;
}

/* Saves the pack if `keep` is set, and otherwise goes back to what was saved. */
static bool keep_or_undo(walk *at, json_t **saved, bool keep)
{
    json_t **stale = keep ? saved : &at->pack;
    json_decref(*stale);
    *stale = json_deep_copy(keep ? at->pack : *saved);
    return keep;
}

/* Returns how many edits were played. */
static int take_stage(walk *at)
{
    int kept = 0;
    json_t *played = json_deep_copy(at->pack);
    json_t *compiled = json_deep_copy(at->pack);
    for (int i = 0; i < STAGE_EDITS; i++) {
        edit(at);
        kept += keep_or_undo(at, &compiled, compiles(at->pack));
    }
    if (!keep_or_undo(at, &played, plays(at)))
        kept = 0;
    json_decref(compiled);
    json_decref(played);
    return kept;
}

static void an_edited_pack_is_refused_clearly_or_plays_soundly(void **state)
{
    (void)state;
    static walk at;
    int kept = 0;
    at.odd_values = parse_test_json(odd_values);
    at.odd_effects = parse_test_json(odd_effects);
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + WALKS; seed++) {
        at.rng = pt_rng_seeded(seed, 0);
        at.pack = talisman_pack();
        for (int stage = 0; stage < STAGES; stage++)
            kept += take_stage(&at);
        json_decref(at.pack);
    }
    int edits = WALKS * STAGES * STAGE_EDITS;
    assert_in_range(kept, edits / 20, edits * 4 / 5);
    json_decref(at.odd_values);
    json_decref(at.odd_effects);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edited_pack_is_refused_clearly_or_plays_soundly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
