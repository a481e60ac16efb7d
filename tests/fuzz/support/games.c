#include "tests/fuzz/support/games.h"

#include "sim/cli/match_flags.h"
#include "sim/log/recorder.h"
#include "sim/replay/replay.h"
#include "sim/replay/story.h"
#include "tests/fuzz/support/findings.h"
#include "tests/fuzz/support/position.h"

#include <stdlib.h>

enum { STEPS_PLAYED_ON = 40, STEPS_OF_A_PACK = 200 };

static fuzz_game *games;

static bool seat_agents(pt_match *match, const pt_catalogue_entry *entry, int seats,
                        pt_error *error)
{
    for (int seat = 0; seat < seats && !pt_failed(error); seat++)
        pt_lineup_add(&match->lineup, entry, seat % 2 ? "random" : entry->agents[0]->name, error);
    return !pt_failed(error);
}

static fuzz_game *game_for(const pt_catalogue_entry *entry, int seats)
{
    for (fuzz_game *game = games; game; game = game->next) {
        if (game->entry == entry && game->match.rules->seats == seats)
            return game;
    }
    fuzz_game *game = calloc(1, sizeof *game);
    fuzz_require(game != NULL, "no memory for a game");
    *game = (fuzz_game){.entry = entry, .match = {.seed = 1, .metrics = true}, .next = games};
    games = game;
    snprintf(game->head, sizeof game->head, "%s %d", entry->game->name, seats);
    pt_error error = {0};
    pt_source source = {0};
    if (pt_open_pack(entry->game->name, &source, &game->match.pack, &error) &&
        seat_agents(&game->match, entry, seats, &error) &&
        pt_match_compile(&game->match, entry->game, seats, &error))
        game->table = pt_table_create(&game->match, &error);
    pt_source_free(&source);
    fuzz_require_no_error(&error, "setting up a shipped game");
    return game;
}

fuzz_game *fuzz_game_named(const char *head, pt_error *error)
{
    char name[64];
    size_t length = strcspn(head, " \n");
    snprintf(name, sizeof name, "%.*s", (int)length, head);
    const pt_catalogue_entry *entry = pt_find_game(pt_catalogue, name, error);
    if (!entry)
        return NULL;
    long seats = strtol(head + length, NULL, 10);
    bool fits = seats >= entry->game->min_seats && seats <= entry->game->max_seats;
    return game_for(entry, fits ? (int)seats : entry->game->default_seats);
}

fuzz_game *fuzz_next_game(const fuzz_game *game)
{
    if (game && game->match.rules->seats < game->entry->game->max_seats)
        return game_for(game->entry, game->entry->game->max_seats);
    const pt_catalogue_entry *entry = game ? game->entry + 1 : pt_catalogue;
    return entry->game ? game_for(entry, entry->game->min_seats) : NULL;
}

bool fuzz_has_fewest_players(const fuzz_game *game)
{
    return game->match.rules->seats == game->entry->game->min_seats;
}

bool fuzz_play_into(pt_table *table, uint64_t game, int steps)
{
    pt_table_start(table, game, game);
    for (int step = 0; step < steps && pt_table_step(table); step++)
        continue;
    return pt_who(table->state) != PT_OVER;
}

static void require_invariants(pt_table *table)
{
    pt_error error = {0};
    pt_invariants(table->context, table->state, &error);
    fuzz_require_no_error(&error, "an invariant in play");
}

void fuzz_play_on(pt_table *table)
{
    pt_rng rng = pt_rng_seeded(pt_hash(table->context, table->state), 0);
    fuzz_inspect_position(table->context, table->state, &rng);
    pt_story story;
    pt_story_begin(&story, table, false);
    int options = pt_table_options(table);
    for (int step = 0; step < STEPS_PLAYED_ON && options > 0; step++) {
        pt_table_move(table, table->actions[pt_rng_below(&rng, (uint32_t)options)], options);
        require_invariants(table);
        options = pt_table_options(table);
    }
    pt_text told = {0};
    pt_story_end(&story, options == 0, &told);
    fuzz_require_printable(pt_text_string(&told));
    pt_text_free(&told);
    fuzz_require_saving(table->context, table->state);
}

static void record_game(pt_table *table, pt_text *line)
{
    pt_error error = {0};
    pt_recorder *recorder = pt_recorder_create(table, PT_LOG_MOVES, &error);
    fuzz_require_no_error(&error, "recording");
    pt_table_start(table, 1, 1);
    while (pt_table_step(table))
        require_invariants(table);
    pt_recorder_write(recorder, line);
    pt_recorder_destroy(recorder);
}

static void require_replay(pt_table *table)
{
    pt_error error = {0};
    pt_record record = {0};
    pt_lines lines = {.path = "its own record", .number = 1};
    record_game(table, &lines.line);
    if (pt_record_read(&record, &lines, table->match, &error))
        pt_replay_verify(table, &record, &error);
    fuzz_require_no_error(&error, "replaying a game of accepted rules");
    pt_record_free(&record);
    pt_text_free(&lines.line);
}

void fuzz_play_pack(pt_match *match, const fuzz_game *game, pt_error *error)
{
    int seats = game->match.rules->seats;
    if (!pt_match_compile(match, game->entry->game, seats, error) ||
        !seat_agents(match, game->entry, seats, error))
        return;
    match->max_actions = STEPS_OF_A_PACK;
    pt_table *table = pt_table_create(match, error);
    if (!table)
        return;
    require_replay(table);
    match->max_actions = PT_MAX_ACTIONS;
    fuzz_play_on(table);
    pt_table_destroy(table);
}
