/* Every shipped card, character, quest, foe and space takes effect in some seeded game. */
#include "agents/random.h"
#include "agents/seat.h"
#include "agents/talisman/heuristic.h"
#include "engine/names.h"
#include "engine/talisman/rules.h"
#include "engine/talisman/talisman.h"
#include "tests/engine/talisman/example_pack.h"
#include "tests/engine/talisman/pack.h"
#include "tests/support/testing.h"

#include <stdlib.h>

enum { SEATS = 4, SEED = 11, MAX_GAMES = 3000 };

typedef struct {
    const tal_rules *rules;
    bool *worked; /* by name */
    bool dealing; /* a character is getting its gear and spells */
} coverage;

static bool is_one_of(const coverage *seen, const pt_event *event, const char *const *types)
{
    return pt_word_index(types, seen->rules->base.event_types[event->type].name) >= 0;
}

/* Being picked up, cast or rolled for is not yet working. Nor is it a character's own doing to get
 * its gear, or to wound the loser of a duel. */
static bool shows_its_cause_working(const coverage *seen, const pt_event *event)
{
    if (is_one_of(seen, event,
                  PT_WORDS("choose", "roll", "pay", "hold", "shuffle", "sold_out", "enter")))
        return false;
    if (strcmp(seen->rules->base.names[event->cause].group, "characters") == 0)
        return !seen->dealing && event->subject != event->cause &&
               !is_one_of(seen, event, PT_WORDS("lose_lives", "death"));
    return event->subject != event->cause || is_one_of(seen, event, PT_WORDS("cancel"));
}

/* All that a space without effects can do is be stood on. */
static bool is_arrival_on_an_empty_space(const coverage *seen, const pt_event *event)
{
    return is_one_of(seen, event, PT_WORDS("move")) &&
           !seen->rules->spaces[event->subject - seen->rules->kind_end].effects;
}

static void hear(void *user, const pt_event *event)
{
    coverage *seen = user;
    if (is_one_of(seen, event, PT_WORDS("enter", "turn")))
        seen->dealing = is_one_of(seen, event, PT_WORDS("enter"));
    if (shows_its_cause_working(seen, event))
        seen->worked[event->cause] = true;
    if (is_arrival_on_an_empty_space(seen, event))
        seen->worked[event->subject] = true;
}

static void list_idle(const coverage *seen, pt_text *out)
{
    pt_text_clear(out);
    const tal_rules *rules = seen->rules;
    for (int name = TAL_FIRST_KIND; name < rules->kind_end + rules->space_count; name++) {
        if (!seen->worked[name])
            pt_text_printf(out, "%s%s", out->length ? ", " : "", tal_id(rules, name));
    }
}

typedef struct {
    pt_context *context;
    pt_state *state;
    pt_chance *chance;
    pt_action *actions;
    void *heuristic;
    pt_rng rng;
} players;

/* The heuristic gets far, and the random agent does what no sensible player would. */
static pt_action choose(players *table)
{
    int seat = pt_who(table->state);
    pt_seat knowledge = {.context = table->context, .state = table->state, .seat = seat};
    int count = pt_actions(table->context, table->state, table->actions);
    pt_decision decision = {&knowledge, seat, count, table->actions, &table->rng};
    if (count == 1)
        return table->actions[0];
    return table->actions[seat % 2 ? pt_random_agent.choose(NULL, &decision)
                                   : pt_talisman_heuristic.choose(table->heuristic, &decision)];
}

static void play_game(players *table, int game, const pt_sink *sink)
{
    pt_chance_seed(table->chance, SEED, (uint64_t)game);
    pt_start(table->context, table->state, table->chance, sink);
    while (pt_who(table->state) != PT_OVER &&
           pt_turn(table->state) <= table->context->rules->turn_limit)
        pt_apply(table->context, table->state, choose(table), table->chance, sink);
}

static players seat_players(const pt_rules *rules)
{
    pt_error error = {0};
    pt_options options = {0};
    for (int i = 0; i < pt_talisman_heuristic.option_count; i++)
        options.values[i] = pt_talisman_heuristic.options[i].fallback;
    players table = {.context = pt_context_create(rules), .rng = pt_rng_stream(SEED, 0)};
    table.state = pt_state_create(table.context);
    table.chance = pt_rules_create_chance(rules);
    table.actions = calloc((size_t)rules->max_actions, sizeof(pt_action));
    table.heuristic = pt_talisman_heuristic.create(table.context, &options, &error);
    assert_no_error(&error);
    return table;
}

static void dismiss(players *table)
{
    pt_talisman_heuristic.destroy(table->heuristic);
    free(table->actions);
    pt_chance_destroy(table->chance);
    pt_state_destroy(table->context, table->state);
    pt_context_destroy(table->context);
}

/* Plays until nothing but `expected` has yet to take effect. Takes over `pack`. */
static void assert_idle(json_t *pack, const char *expected)
{
    pt_error error = {0};
    pt_rules *rules = pt_rules_compile(&pt_talisman, pack, SEATS, &error);
    assert_no_error(&error);
    players table = seat_players(rules);
    coverage seen = {tal_rules_of(table.context), calloc((size_t)rules->name_count, sizeof(bool)),
                     false};
    pt_text idle = {0};
    int game = 0;
    do {
        play_game(&table, ++game, &(pt_sink){.event = hear, .user = &seen});
        list_idle(&seen, &idle);
    } while (game < MAX_GAMES && strcmp(pt_text_string(&idle), expected) != 0);
    assert_string_equal(pt_text_string(&idle), expected);
    pt_text_free(&idle);
    free(seen.worked);
    dismiss(&table);
    pt_rules_destroy(rules);
    json_decref(pack);
}

static void everything_in_the_pack_takes_effect(void **state)
{
    (void)state;
    assert_idle(talisman_pack(), "");
}

/* The common duds are drawn, carried and cast long before the rarest shipped card works. */
static void a_new_card_takes_effect_and_a_dud_is_found_out(void **state)
{
    (void)state;
    json_t *pack = talisman_pack();
    edit_pack(pack, "adventure.lucky_coin",
              "{'type': 'object', 'abilities': {'luck': {'on': 'after_turn', 'effects': [{'do': "
              "'roll', 'table': {'6': [{'do': 'gain', 'gold': 1}]}}]}}}");
    edit_pack(pack, "adventure.pebble", "{'type': 'object', 'copies': 5}");
    edit_pack(pack, "spells.fizzle", "{'copies': 5, 'use': {'effects': []}}");
    edit_pack(pack, "characters.nobody",
              "{'strength': 3, 'craft': 3, 'alignment': 'good', 'start': 'city', 'gear': "
              "['sword'], 'spells': 1}");
    assert_idle(pack, "pebble, fizzle, nobody");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_in_the_pack_takes_effect),
        cmocka_unit_test(a_new_card_takes_effect_and_a_dud_is_found_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
