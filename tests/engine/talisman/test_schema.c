/* The schema and the compiler must give the same verdict on each of many small packs. The probes
 * come from both sides: the schema's own words, and the choices that the compiler's errors list. */
#include "engine/names.h"
#include "engine/talisman/talisman.h"
#include "engine/talisman/words.h"
#include "sim/load/pack.h"
#include "tests/engine/talisman/pack.h"
#include "tests/engine/talisman/schema.h"
#include "tests/support/testing.h"

#include <stdlib.h>

#define HERO "'strength':1,'craft':1,'alignment':'good','start':'a'"
#define RULES                                                                              \
    "{'experience_cost':1,'carry':1,'spells_by_craft':[1],'toad_turns':1,'round_limit':1," \
    "'casts_in_own_turn':1,'casts_in_rival_turn':1,'visits_per_turn':1}"
#define CARD(keys) "{'adventure':{'x':{" keys "}}}"
#define ABILITY(json) CARD("'type':'object','abilities':{'y':" json "}")
#define GEAR(json) CARD("'type':'object','slot':'weapon','abilities':{'y':" json "}")
#define USE(keys) "{'spells':{'x':{'use':{" keys "}}}}"
#define EFFECT(json) "{'spaces':{'a':{'effects':" json "}}}"

static const char small_pack[] =
    "{'format':1,'game':'talisman','rules':" RULES ",'regions':{'r':{'ring':['a','b']}},"
    "'spaces':{'a':{},'b':{}},'characters':{'c':{'copies':2," HERO "}},"
    "'purchase':{'p':{}},'foes':{'f':{'craft':1}}}";

/* A host is a patch to the small pack, in which '@' marks the place of a sample. */
static const struct {
    const char *host, *sample;
} objects[] = {
    {"{'rules':'@'}", RULES},
    {"{'setup':'@'}", "{}"},
    {"{'regions':{'r':'@'}}", "{'ring':['a','b']}"},
    {"{'crossings':{'x':'@'}}", "{'from':'a','to':'b'}"},
    {"{'spaces':{'a':'@'}}", "{}"},
    {"{'characters':{'x':'@'}}", "{" HERO "}"},
    {"{'adventure':{'x':'@'}}", "{'type':'event'}"},
    {"{'adventure':{'x':'@'}}", "{'type':'monster','strength':1}"},
    {"{'adventure':{'x':'@'}}", "{'type':'spirit','craft':1}"},
    {"{'adventure':{'x':'@'}}", "{'type':'stranger'}"},
    {"{'adventure':{'x':'@'}}", "{'type':'object'}"},
    {"{'adventure':{'x':'@'}}", "{'type':'object','slot':'weapon'}"},
    {"{'adventure':{'x':'@'}}", "{'type':'follower'}"},
    {"{'adventure':{'x':'@'}}", "{'type':'place'}"},
    {"{'purchase':{'x':'@'}}", "{'slot':'weapon'}"},
    {"{'purchase':{'x':'@'}}", "{'type':'follower'}"},
    {"{'spells':{'x':'@'}}", "{'use':{'effects':[]}}"},
    {"{'spells':{'x':{'use':'@'}}}", "{'effects':[]}"},
    {"{'tower':{'x':'@'}}", "{}"},
    {"{'quests':{'x':'@'}}", "{}"},
    {"{'foes':{'x':'@'}}", "{'strength':1}"},
    {CARD("'type':'place','holds':'@'"), "{'deck':'spells'}"},
    {CARD("'type':'place','when':'@'"), "{}"},
    {CARD("'type':'place','when':{'min':'@'}"), "{}"},
    {CARD("'type':'place','when':{'max':'@'}"), "{}"},
    {ABILITY("'@'"), "{'bonus':{'battle_craft':1}}"},
    {ABILITY("'@'"), "{'roll':'move'}"},
    {ABILITY("'@'"), "{'roll':'other','when':{'attacking':true}}"},
    {ABILITY("'@'"), "{'immune':'a'}"},
    {ABILITY("'@'"), "{'on':'after_turn','effects':[]}"},
    {ABILITY("{'bonus':'@'}"), "{'craft':1}"},
    {ABILITY("{'bonus':'@','when':{}}"), "{'battle_craft':1}"},
    {ABILITY("{'roll':'battle','when':'@'}"), "{}"},
    {GEAR("'@'"), "{'roll':'battle'}"},
    {GEAR("'@'"), "{'on':'after_battle','effects':[]}"},
    {GEAR("{'bonus':'@'}"), "{'battle_craft':1}"},
    {EFFECT("{'do':'choose','options':{'x':'@'}}"), "{}"},
    {EFFECT("'@'"), "{'do':'teleport','reach':'region','random':true}"},
};

/* The keys that an effect cannot do without. */
static const char needed_keys[] =
    "{'gain':{'gold':1},'lose':{'gold':1},'roll':{'table':{}},'if':{'when':{}},'fight':{'foe':'f'},"
    "'choose':{'options':{'o':{}}},'take':{'card':'p'},'align':{'to':'good'},'teleport':{'to':'a'},"
    "'affect':{'who':'rivals','effects':[]},'steal':{'what':'gold'},'counters':{'add':1},"
    "'boost':{'add':1}}";

/* Between them, the first two allow every effect. */
static const char *const effect_hosts[] = {
    EFFECT("'@'"),
    USE("'timing':['battle','spell','losing_life'],'target':'rival','effects':'@'"),
    USE("'timing':['turn','rival_turn'],'target':'none','effects':'@'"),
    USE("'timing':['turn'],'effects':'@'"),
    USE("'effects':'@'"),
    CARD("'type':'event','effects':'@'"),
    CARD("'type':'monster','strength':1,'effects':'@'"),
    CARD("'type':'spirit','craft':1,'effects':'@'"),
    CARD("'type':'monster','strength':1,'won':'@'"),
    "{'foes':{'f':{'lost':'@'}}}",
    "{'tower':{'x':{'effects':'@'}}}",
};

static const char any_values[] = "[true,false,0,1,0.5,'a','p','f','c',{},[],[1],['a'],[[]],"
                                 "{'do':'win'},[{'do':'win'}],{'x':{}},"
                                 "{'deck':'spells'},{'effects':[]}]";

static json_t *schema;
static json_t *schema_keys;  /* as keys: all that the schema names */
static json_t *schema_words; /* as keys: all values that it lists */

static void add_word(json_t *set, json_t *word)
{
    if (json_is_string(word))
        json_object_set_new(set, json_string_value(word), json_true());
}

static void collect_vocabulary(json_t *part)
{
    const char *key;
    size_t index;
    json_t *inner;
    json_object_foreach (json_object_get(part, "properties"), key, inner)
        json_object_set_new(schema_keys, key, json_true());
    json_t *names = json_object_get(json_object_get(part, "propertyNames"), "enum");
    json_array_foreach (names, index, inner)
        add_word(schema_keys, inner);
    add_word(schema_words, json_object_get(part, "const"));
    json_array_foreach (json_object_get(part, "enum"), index, inner)
        add_word(schema_words, inner);
    json_array_foreach (part, index, inner)
        collect_vocabulary(inner);
    json_object_foreach (part, key, inner)
        collect_vocabulary(inner);
}

static int load_schema(void **state)
{
    (void)state;
    schema = talisman_schema();
    schema_keys = json_object();
    schema_words = json_object();
    collect_vocabulary(schema);
    /* These two are the loader's, which the compiler never sees. */
    json_object_del(schema_keys, "$schema");
    json_object_del(schema_keys, "include");
    return 0;
}

static int free_schema(void **state)
{
    (void)state;
    json_decref(schema);
    json_decref(schema_keys);
    json_decref(schema_words);
    return 0;
}

static pt_error compile(json_t *json)
{
    pt_error error = {0};
    pt_pack pack = {0};
    if (pt_pack_adopt(&pack, json, "probe", &error))
        pt_rules_destroy(pt_pack_compile(&pack, &pt_talisman, 2, &error));
    pt_pack_free(&pack);
    return error;
}

/* Faults that lie between two parts of a pack, which may be in different files. */
static bool is_beyond_a_schema(const pt_error *error)
{
    const char *const *faults =
        PT_WORDS("unknown space", "unknown card", "unknown foe", "unknown purchase card",
                 "unknown character", "in no ring", "two different spaces", "a pack has at most",
                 "players need as many", "has this id too", "a shop sells", "abilities work only");
    for (; *faults; faults++) {
        if (strstr(error->message, *faults))
            return true;
    }
    return false;
}

static void assert_same_verdict(json_t *pack)
{
    pt_error error = compile(pack);
    if (!is_beyond_a_schema(&error) && schema_accepts(schema, pack) == pt_failed(&error))
        fail_msg("only the %s accepts %s\n%s", pt_failed(&error) ? "schema" : "compiler",
                 json_dumps(pack, JSON_COMPACT), error.message);
}

static void fill_marks(json_t *host, json_t *sample)
{
    const char *key;
    json_t *part;
    json_object_foreach (host, key, part) {
        if (json_is_string(part) && strcmp(json_string_value(part), "@") == 0)
            json_object_set(host, key, sample);
        else
            fill_marks(part, sample);
    }
}

/* The pack shares `sample`, so a change to one is a change to the other. */
static json_t *pack_with(const char *host, json_t *sample)
{
    json_t *pack = parse_test_json(small_pack);
    json_t *patch = parse_test_json(host);
    json_object_update_recursive(pack, patch);
    fill_marks(pack, sample);
    json_decref(patch);
    return pack;
}

/* These two take `value`, and leave `object` as it was. */
static pt_error error_with(json_t *pack, json_t *object, const char *key, json_t *value)
{
    json_t *before = json_copy(object);
    json_object_set_new(object, key, value);
    pt_error error = compile(pack);
    json_object_del(object, key);
    json_object_update_new(object, before);
    return error;
}

static void probe(json_t *pack, json_t *object, const char *key, json_t *value)
{
    json_t *before = json_copy(object);
    json_object_del(object, key);
    if (value)
        json_object_set_new(object, key, value);
    assert_same_verdict(pack);
    json_object_del(object, key);
    json_object_update_new(object, before);
}

/* As keys, the words that follow `lead` in the message; NULL if it is not there. */
static json_t *words_after(const pt_error *error, const char *lead)
{
    const char *word = strstr(error->message, lead);
    if (!word)
        return NULL;
    json_t *words = json_object();
    for (word += strlen(lead); *word && strncmp(word, "found ", 6) != 0;) {
        size_t length = strcspn(word, ",");
        json_object_setn_new(words, word, length, json_true());
        word += length + strspn(word + length, ", ");
    }
    return words;
}

static void probe_range(json_t *pack, json_t *object, const char *key, const pt_error *error)
{
    const char *range = strstr(error->message, "number from ");
    if (!range)
        return;
    char *end;
    long low = strtol(range + strlen("number from "), &end, 10);
    long high = strtol(end + strlen(" to "), NULL, 10);
    const long edges[] = {low - 1, low, high, high + 1};
    for (int i = 0; i < PT_COUNT(edges); i++)
        probe(pack, object, key, json_integer(edges[i]));
}

static void probe_words(json_t *pack, json_t *object, const char *key, const pt_error *error)
{
    json_t *words = words_after(error, "expected one of ");
    if (!words)
        return;
    const char *word;
    json_t *unused;
    json_object_foreach (words, word, unused)
        probe(pack, object, key, json_pack("[s]", word));
    json_object_update(words, schema_words);
    json_object_foreach (words, word, unused)
        probe(pack, object, key, json_string(word));
    json_decref(words);
}

static void probe_key(json_t *pack, json_t *object, const char *key)
{
    json_t *values = parse_test_json(any_values);
    for (size_t i = 0; i < json_array_size(values); i++)
        probe(pack, object, key, json_incref(json_array_get(values, i)));
    json_decref(values);
    probe(pack, object, key, NULL);
    pt_error error = error_with(pack, object, key, json_real(0.5));
    probe_range(pack, object, key, &error);
    /* every_effect_has_the_same_keys_and_values goes through the values of "do". */
    if (strcmp(key, "do") != 0)
        probe_words(pack, object, key, &error);
}

static void probe_object(json_t *pack, json_t *object)
{
    pt_error error = compile(pack);
    assert_no_error(&error);
    assert_same_verdict(pack);
    probe(pack, object, "zzzzzzzzzz", json_true());
    error = error_with(pack, object, "zzzzzzzzzz", json_true());
    json_t *keys = words_after(&error, "choose from ");
    assert_non_null(keys);

    const char *key;
    json_t *unused;
    json_object_foreach (keys, key, unused)
        probe_key(pack, object, key);
    json_object_foreach (schema_keys, key, unused) {
        if (!json_object_get(keys, key))
            probe(pack, object, key, json_null());
    }
    json_decref(keys);
}

/* The least that can be written for each effect that the compiler lists. */
static json_t *sample_effects(void)
{
    json_t *effect = json_object();
    json_t *pack = pack_with(effect_hosts[0], effect);
    pt_error error = error_with(pack, effect, "do", json_true());
    json_t *verbs = words_after(&error, "expected one of ");
    assert_non_null(verbs);
    json_t *needed = parse_test_json(needed_keys);
    json_t *samples = json_array();
    const char *verb;
    json_t *unused;
    json_object_foreach (verbs, verb, unused) {
        json_t *sample = json_pack("{ss}", "do", verb);
        json_object_update(sample, json_object_get(needed, verb));
        json_array_append_new(samples, sample);
    }
    json_decref(needed);
    json_decref(verbs);
    json_decref(pack);
    json_decref(effect);
    return samples;
}

static void the_shipped_pack_fits_the_schema(void **state)
{
    (void)state;
    json_t *pack = talisman_pack();
    assert_true(schema_accepts(schema, pack));
    json_decref(pack);
}

static void every_object_has_the_same_keys_and_values(void **state)
{
    (void)state;
    json_t *pack = parse_test_json(small_pack);
    probe_object(pack, pack);
    json_decref(pack);
    for (int i = 0; i < PT_COUNT(objects); i++) {
        json_t *sample = parse_test_json(objects[i].sample);
        pack = pack_with(objects[i].host, sample);
        probe_object(pack, sample);
        json_decref(pack);
        json_decref(sample);
    }
}

static void every_effect_has_the_same_keys_and_values(void **state)
{
    (void)state;
    json_t *samples = sample_effects();
    json_t *effect = json_object_get(json_object_get(schema, "definitions"), "effect");
    assert_int_equal(json_array_size(json_object_get(effect, "anyOf")), json_array_size(samples));
    size_t index;
    json_t *sample;
    json_array_foreach (samples, index, sample) {
        json_t *pack = pack_with(effect_hosts[0], sample);
        if (compile(pack).status != PT_OK) {
            json_decref(pack);
            pack = pack_with(effect_hosts[1], sample);
        }
        probe_object(pack, sample);
        json_decref(pack);
    }
    json_decref(samples);
}

static void probe_place(const char *host, json_t *samples)
{
    size_t index;
    json_t *sample;
    json_array_foreach (samples, index, sample) {
        json_t *pack = pack_with(host, sample);
        assert_same_verdict(pack);
        json_decref(pack);
    }
}

static void probe_nests(const char *host, json_t *samples)
{
    const char *const *nests = PT_WORDS(
        "{'do':'roll','table':{'1':{'do':'if','when':{},'else':{'do':'choose','options':{'o':{"
        "'effects':'@'}}}}}}",
        "{'do':'affect','who':'rivals','effects':'@'}");
    const char *mark = strstr(host, "'@'");
    for (; *nests; nests++) {
        pt_text nested = {0};
        pt_text_printf(&nested, "%.*s%s%s", (int)(mark - host), host, *nests, mark + strlen("'@'"));
        probe_place(pt_text_string(&nested), samples);
        pt_text_free(&nested);
    }
}

static void effects_are_allowed_in_the_same_places(void **state)
{
    (void)state;
    json_t *samples = sample_effects();
    json_t *more = parse_test_json(
        "[{'do':'teleport','to':'a','meet':true},{'do':'linger','who':'target'},"
        "{'do':'affect','who':'target','effects':[]},[{'do':'if','when':{'result':'won'}}]]");
    json_array_extend(samples, more);
    json_decref(more);
    for (int i = 0; i < PT_COUNT(effect_hosts); i++) {
        probe_place(effect_hosts[i], samples);
        probe_nests(effect_hosts[i], samples);
    }
    pt_text host = {0};
    for (const char *const *word = tal_trigger_words; *word; word++) {
        pt_text_printf(&host, ABILITY("{'on':'%s','effects':'@'}"), *word);
        probe_place(pt_text_string(&host), samples);
        pt_text_free(&host);
    }
    for (const char *const *word = tal_timing_words; *word; word++) {
        pt_text_printf(&host, USE("'timing':'%s','effects':'@'"), *word);
        probe_place(pt_text_string(&host), samples);
        pt_text_free(&host);
    }
    json_decref(samples);
}

static void tables_take_the_same_totals(void **state)
{
    (void)state;
    json_t *table = json_object();
    pt_text text = {0};
    for (int dice = 1; dice <= 4; dice++) {
        pt_text_printf(&text, EFFECT("{'do':'roll','dice':%d,'table':'@'}"), dice);
        json_t *pack = pack_with(pt_text_string(&text), table);
        pt_text_free(&text);
        for (int total = 0; total <= 25; total++) {
            pt_text_printf(&text, "%d-%d", pt_min(dice, total), total);
            probe(pack, table, pt_text_string(&text), json_array());
            probe(pack, table, strchr(pt_text_string(&text), '-') + 1, json_array());
            pt_text_free(&text);
        }
        for (const char *const *odd = PT_WORDS("", "+4", " 4", "04", "4-", "4,5"); *odd; odd++)
            probe(pack, table, *odd, json_array());
        json_decref(pack);
    }
    json_decref(table);
}

static void collections_take_the_same_ids_and_sizes(void **state)
{
    (void)state;
    static const struct {
        const char *host, *entry;
    } collections[] = {
        {"{'quests':'@'}", "{}"},
        {"{'crossings':'@'}", "{'from':'a','to':'b'}"},
        {EFFECT("{'do':'choose','options':'@'}"), "{}"},
        {CARD("'type':'object','abilities':'@'"), "{'immune':'a'}"},
    };
    const char *const *ids = PT_WORDS("", "a.b", "a=b", "a#", "a,b", "*", " a", "a ", "a\tb", "a b",
                                      "random", "a gold", "x on seat 2", "Ж");
    for (int i = 0; i < PT_COUNT(collections); i++) {
        json_t *entries = json_object();
        json_t *pack = pack_with(collections[i].host, entries);
        for (const char *const *id = ids; *id; id++)
            probe(pack, entries, *id, parse_test_json(collections[i].entry));
        /* Each new entry has a longer id, so this passes the limits on both. */
        for (char id[103] = "k"; strlen(id) + 1 < sizeof id; id[strlen(id)] = 'k') {
            json_object_set_new(entries, id, parse_test_json(collections[i].entry));
            assert_same_verdict(pack);
        }
        json_decref(pack);
        json_decref(entries);
    }
}

static void lists_take_the_same_lengths(void **state)
{
    (void)state;
    static const struct {
        const char *host, *item;
    } lists[] = {
        {"{'characters':{'c':{'gear':'@'}}}", "'p'"},
        {"{'rules':{'spells_by_craft':'@'}}", "99"},
    };
    for (int i = 0; i < PT_COUNT(lists); i++) {
        json_t *list = json_array();
        json_t *pack = pack_with(lists[i].host, list);
        for (int length = 0; length <= 101; length++) {
            assert_same_verdict(pack);
            json_array_append_new(list, parse_test_json(lists[i].item));
        }
        json_decref(pack);
        json_decref(list);
    }
}

static void assert_described(json_t *part)
{
    const char *key;
    json_t *inner;
    json_object_foreach (json_object_get(part, "properties"), key, inner) {
        const char *reference = json_string_value(json_object_get(inner, "$ref"));
        bool is_ban = reference && strstr(reference, "/no_");
        if (!is_ban && !json_object_get(inner, "description") &&
            !json_object_get(schema_resolve(schema, inner), "description"))
            fail_msg("\"%s\" has no description", key);
    }
}

/* Parts that leave other keys open only narrow what is described elsewhere. */
static void assert_closed_parts_described(json_t *part)
{
    if (json_is_false(json_object_get(part, "additionalProperties")) ||
        json_object_get(part, "propertyNames"))
        assert_described(part);
    const char *key;
    size_t index;
    json_t *inner;
    json_array_foreach (part, index, inner)
        assert_closed_parts_described(inner);
    json_object_foreach (part, key, inner)
        assert_closed_parts_described(inner);
}

static void every_key_has_a_description(void **state)
{
    (void)state;
    assert_closed_parts_described(schema);
    const char *name;
    json_t *definition;
    json_object_foreach (json_object_get(schema, "definitions"), name, definition) {
        if (strncmp(name, "no_", strlen("no_")) != 0)
            assert_described(definition);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_pack_fits_the_schema),
        cmocka_unit_test(every_key_has_a_description),
        cmocka_unit_test(every_object_has_the_same_keys_and_values),
        cmocka_unit_test(every_effect_has_the_same_keys_and_values),
        cmocka_unit_test(effects_are_allowed_in_the_same_places),
        cmocka_unit_test(tables_take_the_same_totals),
        cmocka_unit_test(collections_take_the_same_ids_and_sizes),
        cmocka_unit_test(lists_take_the_same_lengths),
    };
    return cmocka_run_group_tests(tests, load_schema, free_schema);
}
