/* In every shipped game, a state with a number as high as it may load still loads after play. */
#include "sim/list/list.h"
#include "tests/support/testing.h"

enum { STEPS_BEFORE = 4, STEPS_AFTER = 24 };

typedef struct {
    pt_context *context;
    pt_chance *chance;
    pt_state *state, *spare;
    json_t *saved;
    int raised;
} bench;

static bool step(bench *self, pt_rng *rng)
{
    int count = pt_actions(self->context, self->state, self->context->scratch);
    if (count > 0)
        pt_apply(self->context, self->state,
                 self->context->scratch[pt_rng_below(rng, (uint32_t)count)], self->chance, NULL);
    return count > 0;
}

static bool loads_with(bench *self, json_t *number, json_int_t value)
{
    json_integer_set(number, value);
    return pt_load(self->context, self->saved, self->state, &(pt_error){0});
}

/* Leaves the state loaded with it. */
static void raise_to_the_limit(bench *self, json_t *number)
{
    json_int_t good = json_integer_value(number);
    json_int_t bad = (json_int_t)INT32_MAX + 1;
    if (loads_with(self, number, PT_MAX_COUNTER) && !loads_with(self, number, PT_MAX_COUNTER + 1))
        return;
    while (bad - good > 1) {
        json_int_t middle = good + (bad - good) / 2;
        *(loads_with(self, number, middle) ? &good : &bad) = middle;
    }
    assert_true(loads_with(self, number, good));
}

static void play_from_the_limit(bench *self, json_t *number, const char *key)
{
    json_int_t original = json_integer_value(number);
    raise_to_the_limit(self, number);
    json_integer_set(number, original);
    self->raised++;
    pt_rng rng = pt_rng_seeded(2, 0);
    for (int i = 0; i < STEPS_AFTER && step(self, &rng); i++)
        continue;
    pt_error error = {0};
    json_t *saved = pt_save(self->context, self->state);
    if (!pt_load(self->context, saved, self->spare, &error))
        fail_msg("%s, from the highest %s: %s", self->context->rules->game->name, key,
                 error.message);
    assert_true(pt_hash(self->context, self->state) == pt_hash(self->context, self->spare));
    json_decref(saved);
}

static void try_each_number(bench *self, json_t *json, const char *name)
{
    const char *key;
    json_t *child;
    json_object_foreach (json, key, child)
        try_each_number(self, child, key);
    for (size_t i = 0; i < json_array_size(json); i++)
        try_each_number(self, json_array_get(json, i), name);
    if (json_is_integer(json))
        play_from_the_limit(self, json, name);
}

/* The host knows no limit to a script's own numbers. Returns how many numbers were raised. */
static int try_rules(const pt_rules *rules, bool is_script)
{
    bench self = {.context = pt_context_create(rules), .chance = pt_rules_create_chance(rules)};
    self.state = pt_state_create(self.context);
    self.spare = pt_state_create(self.context);
    pt_chance_seed(self.chance, 1, 1);
    pt_start(self.context, self.state, self.chance, NULL);
    pt_rng rng = pt_rng_seeded(1, 0);
    for (int i = 0; !is_script && i < STEPS_BEFORE; i++)
        step(&self, &rng);
    self.saved = pt_save(self.context, self.state);
    if (is_script) {
        try_each_number(&self, json_object_get(self.saved, "turn"), "turn");
        try_each_number(&self, json_object_get(self.saved, "counts"), "count");
    } else {
        try_each_number(&self, self.saved, "number");
    }
    json_decref(self.saved);
    pt_state_destroy(self.context, self.spare);
    pt_state_destroy(self.context, self.state);
    pt_chance_destroy(self.chance);
    pt_context_destroy(self.context);
    return self.raised;
}

static void what_is_saved_past_a_limit_loads_again(void **unused)
{
    (void)unused;
    pt_list list = {0};
    pt_error error = {0};
    pt_list_load(&list, NULL, &error);
    int raised = 0;
    for (int i = 0; i < list.game_count && !pt_failed(&error); i++) {
        const pt_game *game = list.entries[i]->game;
        pt_rules *rules = pt_pack_compile(&list.packs[i], game, game->min_seats, &error);
        assert_no_error(&error);
        raised += try_rules(rules, list.packs[i].own != NULL);
        pt_rules_destroy(rules);
    }
    assert_no_error(&error);
    assert_true(raised > list.game_count);
    pt_list_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_saved_past_a_limit_loads_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
