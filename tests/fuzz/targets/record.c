/* The lines of games.jsonl, read against a shipped game by both parsers, which must agree. What
 * they accept goes on to a tally, a summary, a report and a replay. */
#include "analysis/report.h"
#include "sim/log/recorder.h"
#include "sim/replay/replay.h"
#include "tests/fuzz/target.h"
#include "tests/sim/same_result.h"

enum { GAMES_A_SEED = 2, MOST_LINES = 8 };

static void seed_log(fuzz_seeds *seeds, const fuzz_game *game, pt_log_level level, int games)
{
    pt_error error = {0};
    pt_text log = {0};
    pt_recorder *recorder = pt_recorder_create(game->table, level, &error);
    fuzz_require_no_error(&error, "recording a seed");
    for (int number = 1; number <= games; number++) {
        fuzz_play_into(game->table, (uint64_t)number, PT_MAX_ACTIONS);
        pt_recorder_write(recorder, &log);
    }
    pt_recorder_destroy(recorder);
    fuzz_seed(seeds, "%s", game->head);
    fuzz_seed_bytes(seeds, "games.jsonl", log.bytes, log.length);
    pt_text_free(&log);
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (const fuzz_game *game = fuzz_next_game(NULL); game; game = fuzz_next_game(game)) {
        seed_log(seeds, game, PT_LOG_MOVES, 1);
        seed_log(seeds, game, PT_LOG_MOVES, GAMES_A_SEED);
        if (game->match.rules->deck_count == 0 && fuzz_has_fewest_players(game))
            seed_log(seeds, game, PT_LOG_EVENTS, 1);
    }
}

typedef struct {
    const fuzz_game *game;
    pt_lines lines;
    pt_record quick;
    pt_record full;
    pt_tally *tally;
} reading;

static bool read_both_ways(reading *self, pt_error *error)
{
    const pt_match *match = &self->game->match;
    pt_lines *lines = &self->lines;
    pt_error quick_error = {0};
    pt_record_parse(&self->quick, lines->line.bytes, lines->line.length, match, lines->path,
                    lines->number, &quick_error);
    /* The quick parser passes over events, and so over damage within them. */
    bool has_events = strstr(pt_text_string(&lines->line), "\"events\":[") != NULL;
    pt_record_read(&self->full, lines, match, error);
    if (quick_error.status != error->status && !(has_events && pt_failed(error)))
        fuzz_report("the parsers disagree: \"%s\" and \"%s\"", quick_error.message, error->message);
    if (pt_failed(error))
        return false;
    assert_same_result(match->rules, &self->quick.result, &self->full.result);
    fuzz_require(strcmp(self->quick.choices, self->full.choices) == 0 &&
                     self->quick.deal == self->full.deal &&
                     self->quick.opening == self->full.opening,
                 "the parsers read different games");
    return true;
}

static void summarise(const reading *self)
{
    const pt_match *match = &self->game->match;
    pt_error error = {0};
    pt_run_label label = {.game = match->rules->game->name,
                          .agents = (const char *const *)match->lineup.specs};
    pt_summary *summary = pt_summary_create(self->tally, &label, &error);
    fuzz_require_no_error(&error, "summarising accepted games");
    json_t *json = pt_summary_json(summary);
    fuzz_require(json != NULL, "accepted games give a summary that is not JSON");
    pt_text report = {0};
    pt_report_add(summary, false, &report);
    fuzz_require_printable(pt_text_string(&report));
    pt_text_free(&report);
    json_decref(json);
    pt_summary_destroy(summary);
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    reading self = {.game = fuzz_game_named(input->head, error), .lines.path = "games.jsonl"};
    if (!self.game)
        return;
    self.tally = pt_tally_create(self.game->match.rules, self.game->match.lineup.agent_count);
    const fuzz_part *log = fuzz_part_named(input, "games.jsonl");
    pt_error difference = {0};
    for (size_t offset = 0; fuzz_next_line(log, &offset, &self.lines.line);) {
        if (++self.lines.number > MOST_LINES || !read_both_ways(&self, error))
            break;
        pt_tally_add(self.tally, &self.quick.result);
        if (!pt_failed(&difference))
            pt_replay_verify(self.game->table, &self.full, &difference);
    }
    if (!pt_failed(error) && pt_tally_games(self.tally) > 0)
        summarise(&self);
    if (!pt_failed(error))
        *error = difference;
    pt_tally_destroy(self.tally);
    pt_record_free(&self.full);
    pt_record_free(&self.quick);
    pt_text_free(&self.lines.line);
}
