/* What --require takes, in the part "require", judged against a summary of a few games. */
#include "sim/runs/require.h"
#include "tests/fuzz/target.h"

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    static const char *const samples[][2] = {
        {"talisman 2", "character=20%..30%"},
        {"talisman 2", "character.elf=..30%"},
        {"pig 6", "seat=10%.."},
        {"pig 2", "seat.1=0.05..0.08"},
        {"pig 2", "agent.random=..45.5%"},
        {"pig 2", "length=5..20"},
        {"kuhn 2", "unfinished=..1%"},
    };
    for (int i = 0; i < PT_COUNT(samples); i++) {
        fuzz_seed(seeds, "%s", samples[i][0]);
        fuzz_seed_text(seeds, "require", "%s", samples[i][1]);
    }
}

static json_t *summarise(const fuzz_game *game)
{
    enum { GAMES = 3 };
    const pt_match *match = &game->match;
    pt_tally *tally = pt_tally_create(match->rules, match->lineup.agent_count);
    for (uint64_t number = 1; number <= GAMES; number++) {
        pt_table_start(game->table, number, number);
        pt_table_play(game->table, NULL);
        pt_tally_add(tally, &game->table->result);
    }
    pt_error error = {0};
    pt_run_label label = {.game = match->rules->game->name,
                          .agents = (const char *const *)match->lineup.specs};
    pt_summary *summary = pt_summary_create(tally, &label, &error);
    fuzz_require_no_error(&error, "summarising");
    json_t *json = pt_summary_json(summary);
    pt_summary_destroy(summary);
    pt_tally_destroy(tally);
    return json;
}

/* The caller owns the result, and may add keys to it. */
static json_t *summary_of(const fuzz_game *game)
{
    static json_t *summaries;
    if (!summaries)
        summaries = json_object();
    if (!json_object_get(summaries, game->head))
        json_object_set_new(summaries, game->head, summarise(game));
    return json_copy(json_object_get(summaries, game->head));
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_game *game = fuzz_game_named(input->head, error);
    const char *text = fuzz_part_named(input, "require")->bytes;
    pt_requirement requirement;
    if (!game || !pt_requirement_parse(&requirement, text, &game->match, error))
        return;
    fuzz_require(requirement.band.low <= requirement.band.high, "a band is no range");
    json_t *summary = summary_of(game);
    json_t *texts = json_pack("[s]", text);
    fuzz_require(texts != NULL, "a requirement that is not UTF-8 is accepted");
    pt_requirements_put(summary, texts, &game->match, error);
    fuzz_require_no_error(error, "judging an accepted requirement");
    pt_text report = {0};
    pt_requirements_add_report(summary, false, &report);
    fuzz_require_printable(pt_text_string(&report));
    pt_text_free(&report);
    json_decref(texts);
    json_decref(summary);
}
