#include "tests/agents/seated.h"

#include "sim/load/edit.h"
#include "tests/support/testing.h"

bool seated_try(seated *game, const char *name, const char *setting, const char *const *agents,
                pt_error *error)
{
    *game = (seated){.match.seed = 1};
    pt_match *match = &game->match;
    pt_source source = {0};
    bool loaded =
        pt_source_find(&source, name, error) && pt_pack_load(&match->pack, &source, error);
    pt_source_free(&source);
    if (!loaded || (setting && !pt_pack_set(&match->pack, setting, error)))
        return false;
    const pt_catalogue_entry *entry = pt_match_find_game(match, pt_catalogue, error);
    for (; entry && *agents; agents++)
        pt_lineup_add(&match->lineup, entry, *agents, error);
    if (!entry || pt_failed(error) ||
        !pt_match_compile(match, entry->game, match->lineup.seats, error))
        return false;
    game->table = pt_table_create(match, error);
    if (game->table)
        pt_table_start(game->table, 1, 1);
    return game->table != NULL;
}

void seated_open(seated *game, const char *name, const char *setting, const char *const *agents)
{
    pt_error error = {0};
    seated_try(game, name, setting, agents, &error);
    assert_no_error(&error);
}

void seated_close(seated *game)
{
    pt_table_destroy(game->table);
    pt_match_free(&game->match);
}

pt_action choice_in(pt_context *context, const pt_agent_type *type, void *instance,
                    const pt_state *state, uint64_t seed)
{
    pt_action *actions = test_calloc((size_t)context->rules->max_actions, sizeof *actions);
    pt_rng rng = pt_rng_stream(seed, PT_PURPOSE_AGENT);
    pt_decision decision = {
        .count = pt_actions(context, state, actions),
        .actions = actions,
        .rng = &rng,
    };
    if (type->start)
        type->start(instance, &(pt_seating){.seat = pt_who(state), .seed = seed});
    int index = decision.count > 1 ? pt_seat_ask(type, instance, context, state, decision) : 0;
    assert_in_range(index, 0, decision.count - 1);
    pt_action action = actions[index];
    test_free(actions);
    return action;
}

pt_action seated_choice(seated *game, uint64_t seed)
{
    pt_table *table = game->table;
    return choice_in(table->context, game->match.lineup.agents[0].type, table->instances[0],
                     table->state, seed);
}

int seated_wins(seated *game, int games)
{
    const pt_result *result = &game->table->result;
    int wins = 0;
    for (uint64_t number = 1; number <= (uint64_t)games; number++) {
        pt_table_start(game->table, number, number);
        pt_table_play(game->table, NULL);
        for (int seat = 0; seat < game->match.lineup.seats; seat++)
            wins += result->agents[seat] == 0 && result->outcome.wins[seat] == PT_WIN;
    }
    return wins;
}
