/* An agent's spec, in the part "spec". One that is accepted has a canonical form, and can play. */
#include "agents/options.h"
#include "sim/bots/bot.h"
#include "tests/fuzz/target.h"

#include <math.h>

static void seed_agent(fuzz_seeds *seeds, const fuzz_game *game, const pt_agent_type *type)
{
    pt_error error = {0};
    pt_options options;
    pt_options_parse(type, "", &options, &error);
    for (int i = 0; i < type->option_count; i++)
        options.given[i] = true;
    pt_text spec = {0};
    pt_options_add_spec(type, &options, &spec);
    fuzz_seed(seeds, "%s", game->head);
    fuzz_seed_text(seeds, "spec", "%s", pt_text_string(&spec));
    pt_text_free(&spec);
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (const fuzz_game *game = fuzz_next_game(NULL); game; game = fuzz_next_game(game)) {
        for (int i = 0; fuzz_has_fewest_players(game) && game->entry->agents[i]; i++)
            seed_agent(seeds, game, game->entry->agents[i]);
    }
}

static void require_canonical(const pt_lineup *lineup, const pt_catalogue_entry *entry)
{
    pt_error error = {0};
    pt_lineup again = {0};
    pt_lineup_add(&again, entry, lineup->specs[0], &error);
    fuzz_require_no_error(&error, "reading a canonical spec");
    for (int i = 0; i < lineup->agents[0].type->option_count; i++)
        fuzz_require(again.agents[0].options.values[i] == lineup->agents[0].options.values[i],
                     "a canonical spec is another agent");
    pt_lineup_free(&again);
}

/* A user may well ask for an hour's search, so budgets are cut before play. */
static void cut_budgets(pt_agent *agent)
{
    const double most = 3;
    for (int i = 0; i < agent->type->option_count; i++) {
        if (agent->type->options[i].budget) {
            agent->options.values[i] = fmin(agent->options.values[i], most);
            agent->options.given[i] = true;
        }
    }
}

/* An agent may still refuse these rules, which says nothing against its spec. */
static void play(const pt_match *match)
{
    enum { STEPS = 2 };
    pt_error error = {0};
    pt_table *table = pt_table_create(match, &error);
    fuzz_require_fair_verdict(&error);
    if (table)
        fuzz_play_into(table, 1, STEPS);
    pt_table_destroy(table);
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_game *game = fuzz_game_named(input->head, error);
    const char *spec = fuzz_part_named(input, "spec")->bytes;
    if (!game || pt_is_bot_spec(spec))
        return;
    pt_match match = game->match;
    match.lineup = (pt_lineup){0};
    while (match.lineup.seats < match.rules->seats && !pt_failed(error))
        pt_lineup_add(&match.lineup, game->entry, spec, error);
    if (!pt_failed(error) && match.lineup.agents[0].type) {
        require_canonical(&match.lineup, game->entry);
        cut_budgets(&match.lineup.agents[0]);
        play(&match);
    }
    pt_lineup_free(&match.lineup);
}
