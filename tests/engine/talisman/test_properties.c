/* Seeded games at every player count, held to the engine's contract at every step. */
#include "agents/talisman/heuristic.h"
#include "tests/engine/talisman/odd_pack.h"
#include "tests/engine/talisman/pack.h"
#include "tests/support/conformance.h"

#include <stdlib.h>

/* The heuristic agent takes every `interval`th seat; with 0, all play at random. */
static void fill_plan(conformance_plan *plan, const odd_game *game, int interval)
{
    int seats = game->rules->seats;
    plan->rules = game->rules;
    plan->seed = 100 * (uint64_t)seats + (uint64_t)interval;
    for (int seat = 0; interval && seat < seats; seat += interval)
        plan->agents[seat] = &pt_talisman_heuristic;
}

static conformance_tally check(json_t *pack, int seats, int interval, conformance_plan plan)
{
    odd_game *game = odd_game_create(pack, seats);
    fill_plan(&plan, game, interval);
    conformance_tally tally;
    pt_error error = conformance_check(&plan, &tally);
    odd_game_destroy(game);
    assert_no_error(&error);
    assert_true(tally.costly_positions > 0 && tally.resampled > 0);
    return tally;
}

/* Slow builds may play fewer, down to 250. */
static int games_at_each_count(void)
{
    const char *games = getenv("PLAYTEST_PROPERTY_GAMES");
    return games ? pt_max((int)strtol(games, NULL, 10), 250) : 2000;
}

typedef struct {
    odd_game *game;
    conformance_plan plan;
    conformance_tally tally;
    pt_error error;
} batch;

/* Plays at every player count at once. cmocka's asserts cannot leave a thread, so they wait. */
static void check_whole_games(int games, int interval, int finished_percent)
{
    /* Fewer games get the costly checks more often, so that each batch has enough. */
    int spot_interval = 200 + 4 * games;
    batch batches[TAL_MAX_SEATS + 1];
    for (int seats = 2; seats <= TAL_MAX_SEATS; seats++) {
        batch *own = &batches[seats];
        own->game = odd_game_create(talisman_pack(), seats);
        own->plan = (conformance_plan){.games = games, .spot_interval = spot_interval};
        fill_plan(&own->plan, own->game, interval);
    }
#pragma omp parallel for schedule(dynamic) default(none) shared(batches)
    for (int seats = TAL_MAX_SEATS; seats >= 2; seats--)
        batches[seats].error = conformance_check(&batches[seats].plan, &batches[seats].tally);

    for (int seats = 2; seats <= TAL_MAX_SEATS; seats++) {
        const batch *own = &batches[seats];
        odd_game_destroy(own->game);
        assert_no_error(&own->error);
        assert_true(own->tally.costly_positions > 0 && own->tally.resampled > 0);
        assert_in_range(own->tally.finished, games * finished_percent / 100, games);
    }
}

static void thousands_of_whole_games_hold(void **unused)
{
    (void)unused;
    check_whole_games(games_at_each_count(), 1, 99);
}

/* These go where sensible players do not, and last five times as long. */
static void whole_games_with_random_players_hold(void **unused)
{
    (void)unused;
    check_whole_games(games_at_each_count() / 25, 0, 10);
    check_whole_games(games_at_each_count() / 25, 2, 50);
}

static void games_of_an_odd_pack_hold(void **unused)
{
    (void)unused;
    for (int seats = 2; seats <= TAL_MAX_SEATS; seats++) {
        conformance_plan plan = {.games = 60, .thorough_games = 1, .spot_interval = 100};
        assert_true(check(odd_pack(), seats, 0, plan).finished > 0);
        plan = (conformance_plan){.games = 20, .spot_interval = 100};
        check(odd_pack(), seats, 2, plan);
    }
}

/* Plays one action in the true game and in a sample, as one seat watches. */
typedef struct {
    odd_game *game;
    pt_rng rng;
    int seat;
    uint64_t spells_shown;
    int compared;
} watcher;

static void note_spell(void *user, const pt_event *event)
{
    watcher *watch = user;
    const char *group = watch->game->rules->names[event->subject].group;
    if (event->audience >> watch->seat & 1 && strcmp(group, "spells") == 0)
        watch->spells_shown = pt_mix(watch->spells_shown, (uint64_t)event->subject);
}

/* Returns a hash of the spells that the action shows to the seat. */
static uint64_t watch_action(watcher *watch, pt_state *state, pt_action action, pt_rng luck)
{
    watch->spells_shown = 0;
    pt_chance_seed_cheap(watch->game->chance, &luck);
    pt_sink sink = {.event = note_spell, .user = watch};
    pt_apply(watch->game->context, state, action, watch->game->chance, &sink);
    return watch->spells_shown;
}

static bool compare_with_sample(void *user, const pt_sitting *position, pt_error *error)
{
    watcher *watch = user;
    odd_game *game = watch->game;
    pt_context *context = game->context;
    if (position->stops)
        return true;
    watch->seat = (int)pt_rng_below(&watch->rng, (uint32_t)game->rules->seats);
    pt_state_copy(context, game->state, position->state);
    pt_sample(context, game->state, watch->seat, &watch->rng, game->spare);
    int count = pt_actions(context, game->state, context->scratch);
    pt_action action = context->scratch[pt_rng_below(&watch->rng, (uint32_t)count)];
    if (pt_hash(context, game->state) == pt_hash(context, game->spare) ||
        !pt_is_legal(context, game->spare, action) ||
        watch_action(watch, game->state, action, watch->rng) !=
            watch_action(watch, game->spare, action, watch->rng))
        return true;
    watch->compared++;
    const tal_state *a = (const tal_state *)game->state;
    const tal_state *b = (const tal_state *)game->spare;
    return (pt_who(game->state) == pt_who(game->spare) &&
            pt_turn(game->state) == pt_turn(game->spare) && a->depth == b->depth &&
            (!a->depth || tal_top(a)->step == tal_top(b)->step)) ||
           pt_fail(error, "who is asked tells seat %d a secret", watch->seat + 1);
}

static void check_who_is_asked(json_t *pack, int seats)
{
    watcher watch = {.game = odd_game_create(pack, seats), .rng = pt_rng_seeded(5, 5)};
    conformance_plan plan = {
        .rules = watch.game->rules,
        .seed = 5,
        .games = 30,
        .turn_limit = 120,
        .hook = compare_with_sample,
        .user = &watch,
    };
    pt_error error = conformance_check(&plan, NULL);
    odd_game_destroy(watch.game);
    assert_no_error(&error);
    assert_true(watch.compared > 100);
}

static void who_is_asked_never_hangs_on_a_secret(void **unused)
{
    (void)unused;
    for (int seats = 2; seats <= TAL_MAX_SEATS; seats++) {
        check_who_is_asked(talisman_pack(), seats);
        check_who_is_asked(odd_pack(), seats);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thousands_of_whole_games_hold),
        cmocka_unit_test(whole_games_with_random_players_hold),
        cmocka_unit_test(games_of_an_odd_pack_hold),
        cmocka_unit_test(who_is_asked_never_hangs_on_a_secret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
