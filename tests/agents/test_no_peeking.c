/* For every game, agent and kind of bot: two states that differ only in what a seat cannot see
 * give that seat the same observation, events and choice. */
#include "agents/seat.h"
#include "engine/script/script.h"
#include "tests/agents/seated.h"
#include "tests/e2e/bots/support.h"
#include "tests/support/shipped_games.h"
#include "tests/support/testing.h"

enum { PAIRS = 24, EVENT_PAIRS = 600, MAX_STEPS = 100000 };

/* Scripts are many and slower, and one host keeps the secrets of them all, so each gets a share. */
enum { SCRIPT_SHARE = 6, SCRIPT_BUDGET = 4 };

static int share_of(const pt_rules *rules, int pairs)
{
    return pt_is_scripted(rules) ? pairs / SCRIPT_SHARE : pairs;
}

/* The stream of the random games and their twins, which no agent shares. */
static pt_rng twins_stream(void)
{
    return pt_rng_seeded(3, 3);
}

/* A random game, and a twin of its state. */
typedef struct {
    pt_context *context;
    pt_state *state, *twin, *next;
    pt_chance *chance;
    pt_action *actions;
    pt_rng rng;
    int steps;
} twins;

static twins open_twins(pt_context *context)
{
    twins pair = {
        .context = context,
        .state = pt_state_create(context),
        .twin = pt_state_create(context),
        .next = pt_state_create(context),
        .chance = pt_rules_create_chance(context->rules),
        .actions = test_calloc((size_t)context->rules->max_actions, sizeof(pt_action)),
        .rng = twins_stream(),
    };
    pt_chance_seed_cheap(pair.chance, &pair.rng);
    pt_start(context, pair.state, pair.chance, NULL);
    return pair;
}

static void close_twins(twins *pair)
{
    pt_state_destroy(pair->context, pair->state);
    pt_state_destroy(pair->context, pair->twin);
    pt_state_destroy(pair->context, pair->next);
    pt_chance_destroy(pair->chance);
    test_free(pair->actions);
}

static pt_action random_action(twins *pair)
{
    int count = pt_actions(pair->context, pair->state, pair->actions);
    return pair->actions[pt_rng_below(&pair->rng, (uint32_t)count)];
}

static void play_a_step(twins *pair)
{
    assert_true(++pair->steps < MAX_STEPS);
    pt_chance_seed_cheap(pair->chance, &pair->rng);
    pt_apply(pair->context, pair->state, random_action(pair), pair->chance, NULL);
    if (pt_who(pair->state) == PT_OVER)
        pt_start(pair->context, pair->state, pair->chance, NULL);
}

/* Plays on to some later decision whose twin differs, or must not because there are no secrets. */
static void find_next_pair(twins *pair)
{
    pt_context *context = pair->context;
    for (;;) {
        play_a_step(pair);
        if (pt_rng_below(&pair->rng, 8) || pt_actions(context, pair->state, pair->actions) < 2)
            continue;
        pt_sample(context, pair->state, pt_who(pair->state), &pair->rng, pair->twin);
        bool same = pt_hash(context, pair->state) == pt_hash(context, pair->twin);
        assert_true(same || !context->rules->no_secrets);
        if (same == context->rules->no_secrets)
            return;
    }
}

static bool equal_and_release(json_t *a, json_t *b)
{
    assert_true(a && b);
    bool equal = json_equal(a, b);
    json_decref(a);
    json_decref(b);
    return equal;
}

/* Of the pairs that it is shown, in how many the agent chooses differently. */
static int count_peeks(pt_context *context, const pt_agent_type *type, void *instance)
{
    twins pair = open_twins(context);
    int peeks = 0;
    for (uint64_t seed = 0; seed < (uint64_t)share_of(context->rules, PAIRS); seed++) {
        find_next_pair(&pair);
        peeks += choice_in(context, type, instance, pair.state, seed) !=
                 choice_in(context, type, instance, pair.twin, seed);
    }
    close_twins(&pair);
    return peeks;
}

typedef struct {
    int seat;
    json_t *heard;
} listener;

static void hear(void *user, const pt_event *event)
{
    listener *self = user;
    if (!(event->audience >> self->seat & 1))
        return;
    json_t *fields = json_pack("[iiiiiii]", event->type, event->seat, event->other, event->seat_as,
                               event->other_as, event->subject, event->cause);
    for (int i = 0; i < PT_EVENT_VALUES; i++)
        json_array_append_new(fields, json_integer(event->values[i]));
    json_array_append_new(self->heard, fields);
}

/* Returns the events that the mover hears, and sets what it sees afterwards. */
static json_t *listen_to(twins *pair, const pt_state *state, pt_action action, pt_rng luck,
                         json_t **seen)
{
    listener mover = {pt_who(state), json_array()};
    pt_state_copy(pair->context, pair->next, state);
    pt_chance_seed_cheap(pair->chance, &luck);
    pt_apply(pair->context, pair->next, action, pair->chance,
             &(pt_sink){.event = hear, .user = &mover});
    *seen = pt_observe(pair->context, pair->next, mover.seat);
    return mover.heard;
}

/* An action may rightly show a secret, and then the observation shows it too. */
static bool events_leak(twins *pair)
{
    pt_action action = random_action(pair);
    json_t *seen;
    json_t *twin_seen;
    json_t *heard = listen_to(pair, pair->state, action, pair->rng, &seen);
    json_t *twin_heard = listen_to(pair, pair->twin, action, pair->rng, &twin_seen);
    bool same_events = equal_and_release(heard, twin_heard);
    return equal_and_release(seen, twin_seen) && !same_events;
}

/* In how many pairs the observations or the events differ. */
static int count_leaks(const pt_rules *rules, int pairs)
{
    pt_context *context = pt_context_create(rules);
    twins pair = open_twins(context);
    int leaks = 0;
    for (int i = 0; i < pairs; i++) {
        find_next_pair(&pair);
        int seat = pt_who(pair.state);
        leaks += !equal_and_release(pt_observe(context, pair.state, seat),
                                    pt_observe(context, pair.twin, seat)) ||
                 events_leak(&pair);
    }
    close_twins(&pair);
    pt_context_destroy(context);
    return leaks;
}

static bool fill_seats(seated *game, const pt_game *played, int seats, const char *agent,
                       pt_error *error)
{
    const char *specs[PT_MAX_SEATS + 1] = {0};
    for (int seat = 0; seat < seats; seat++)
        specs[seat] = agent;
    return seated_try(game, played->name, NULL, specs, error);
}

static bool seat_agent(seated *game, const pt_game *played, const char *agent, pt_error *error)
{
    return fill_seats(game, played, played->default_seats, agent, error);
}

/* Where all choose at once, the second of two seats reveals the secret by acting, and no event of
 * its action could leak. A third seat keeps the secret alive. */
static void seat_for_leaks(seated *game, const pt_game *played)
{
    int seats = pt_clamp(3, played->default_seats, played->max_seats);
    assert_true(fill_seats(game, played, seats, "random", &(pt_error){0}));
}

/* Only an agent that refuses the game, as it must if it needs the whole state, is let off. */
static bool check_agent(const pt_game *played, const pt_agent_type *type)
{
    pt_text spec = {0};
    pt_text_add(&spec, type->name);
    bool is_script = !pt_find_game(pt_catalogue, played->name, &(pt_error){0});
    for (int i = 0; is_script && i < type->option_count; i++) {
        if (type->options[i].budget && !strchr(pt_text_string(&spec), ':'))
            pt_text_printf(&spec, ":%s=%d", type->options[i].name,
                           pt_max(SCRIPT_BUDGET, (int)type->options[i].low));
    }
    seated game;
    pt_error error = {0};
    bool plays = seat_agent(&game, played, pt_text_string(&spec), &error);
    pt_text_free(&spec);
    if (!plays)
        assert_non_null(strstr(error.message, "cannot play"));
    else if (count_peeks(game.table->context, type, game.table->instances[0]) > 0)
        fail_msg("in %s, %s chooses by what it cannot see", played->name, type->name);
    seated_close(&game);
    return plays;
}

static void no_agent_chooses_by_what_it_cannot_see(void **unused)
{
    (void)unused;
    for (const pt_catalogue_entry *entry = shipped_games(); entry->game; entry++) {
        int checked = 0;
        for (const pt_agent_type *const *type = entry->agents; *type; type++)
            checked += check_agent(entry->game, *type);
        assert_true(checked >= 2);
    }
}

static void no_game_shows_what_a_seat_cannot_see(void **unused)
{
    (void)unused;
    for (const pt_catalogue_entry *entry = shipped_games(); entry->game; entry++) {
        seated game;
        seat_for_leaks(&game, entry->game);
        if (count_leaks(game.match.rules, share_of(game.match.rules, EVENT_PAIRS)) > 0)
            fail_msg("%s shows a seat what it cannot see", entry->game->name);
        seated_close(&game);
    }
}

/* Planted faults. */

static const pt_game *honest_game;

static int peek(void *self, const pt_decision *decision)
{
    (void)self;
    uint64_t hash = pt_hash(decision->knowledge->context, decision->knowledge->state);
    return (int)(pt_scramble(hash) % (uint64_t)decision->count);
}

static json_t *observe_all(pt_context *context, const pt_state *state, int seat)
{
    (void)seat;
    return pt_save(context, state);
}

static void apply_and_tell_all(pt_context *context, pt_state *state, pt_action action,
                               pt_chance *chance, const pt_sink *sink)
{
    pt_event all = {.values = {(int)(pt_hash(context, state) % INT32_MAX)}, .audience = UINT32_MAX};
    if (sink)
        sink->event(sink->user, &all);
    honest_game->apply(context, state, action, chance, sink);
}

static void assert_faults_are_caught(seated *game)
{
    static const pt_agent_type peeker = {.name = "peeker", .choose = peek};
    assert_true(count_peeks(game->table->context, &peeker, NULL) > 0);

    pt_rules *rules = game->match.rules;
    honest_game = rules->game;
    pt_game leaky = *honest_game;
    rules->game = &leaky;
    leaky.observe = observe_all;
    assert_true(count_leaks(rules, PAIRS) > 0);
    leaky = *honest_game;
    leaky.apply = apply_and_tell_all;
    assert_true(count_leaks(rules, PAIRS) > 0);
    rules->game = honest_game;
}

static void planted_peeks_and_leaks_are_caught(void **unused)
{
    (void)unused;
    int games_with_secrets = 0;
    for (const pt_catalogue_entry *entry = shipped_games(); entry->game; entry++) {
        seated game;
        seat_for_leaks(&game, entry->game);
        if (!game.match.rules->no_secrets) {
            assert_faults_are_caught(&game);
            games_with_secrets++;
        }
        seated_close(&game);
    }
    assert_true(games_with_secrets > 0);
}

/* Bots. */

static void sample_the_truth(pt_context *context, const pt_state *state, int seat, pt_rng *rng,
                             pt_state *out)
{
    /* The twins must still differ. */
    if (rng->increment == twins_stream().increment)
        honest_game->sample(context, state, seat, rng, out);
    else
        pt_state_copy(context, out, state);
}

static int count_bots_peeks(const seated *game)
{
    return count_peeks(game->table->context, game->match.lineup.agents[0].type,
                       game->table->instances[0]);
}

static void assert_the_bot_would_notice_a_leak(seated *game)
{
    pt_rules *rules = game->match.rules;
    honest_game = rules->game;
    pt_game leaky = *honest_game;
    rules->game = &leaky;
    leaky.observe = observe_all;
    assert_true(count_bots_peeks(game) > 0);
    leaky = *honest_game;
    leaky.sample = sample_the_truth;
    /* A bot sees into a sample through the other seats' eyes, so a lone player's shows nothing. */
    assert_true(rules->seats == 1 || count_bots_peeks(game) > 0);
    rules->game = honest_game;
}

/* What a bot is told is the same code for every game, and a script's part in it is checked above.
 */
static void check_bot(const char *spec)
{
    for (const pt_catalogue_entry *entry = pt_catalogue; entry->game; entry++) {
        seated game;
        assert_true(seat_agent(&game, entry->game, spec, &(pt_error){0}));
        if (count_bots_peeks(&game) > 0)
            fail_msg("in %s, %s is told what it cannot see", entry->game->name, spec);
        if (!game.match.rules->no_secrets)
            assert_the_bot_would_notice_a_leak(&game);
        seated_close(&game);
    }
}

static void no_program_is_told_what_it_cannot_see(void **unused)
{
    (void)unused;
    check_bot("exec:python3 tests/agents/nosy_bot.py");
}

static void no_plugin_is_told_what_it_cannot_see(void **unused)
{
    (void)unused;
    succeed("${CC:-cc} -shared -fPIC -I\"$PROJECT\" -o nosy.so "
            "\"$PROJECT/tests/agents/nosy_plugin.c\"");
    check_bot("plugin:nosy.so");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_agent_chooses_by_what_it_cannot_see),
        cmocka_unit_test(no_game_shows_what_a_seat_cannot_see),
        cmocka_unit_test(planted_peeks_and_leaks_are_caught),
        cmocka_unit_test(no_program_is_told_what_it_cannot_see),
        scratch_test(no_plugin_is_told_what_it_cannot_see),
    };
    return cmocka_run_group_tests(tests, export_project, NULL);
}
