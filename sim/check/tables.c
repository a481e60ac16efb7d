#include "sim/check/tables.h"

#include "agents/greedy.h"
#include "agents/random.h"
#include "engine/script/script.h"
#include "sim/bots/bot.h"
#include "sim/cli/match_flags.h"

static bool is_listed(const pt_catalogue_entry *entry, const pt_agent_type *type)
{
    for (int i = 0; entry->agents[i]; i++) {
        if (entry->agents[i] == type)
            return true;
    }
    return false;
}

/* One that plays to win, and so gets to the end, and one that goes where no player would. */
static bool choose_agents(pt_lineup *lineup, const pt_catalogue_entry *entry, pt_error *error)
{
    const pt_agent_type *first = entry->agents[0];
    const pt_agent_type *second = first == &pt_random_agent ? &pt_greedy_agent : &pt_random_agent;
    return pt_lineup_add(lineup, entry, first->name, error) &&
           (!is_listed(entry, second) || pt_lineup_add(lineup, entry, second->name, error));
}

static bool read_agents(pt_lineup *lineup, const pt_check_setup *setup, pt_error *error)
{
    for (int i = 0; i < setup->agent_count; i++) {
        if (pt_is_bot_spec(setup->agents[i]))
            pt_fail(error, "check plays only the built-in agents; to try a bot, use run");
        if (pt_failed(error) || !pt_lineup_add(lineup, setup->entry, setup->agents[i], error))
            return pt_error_place(error, "--agent");
    }
    return setup->agent_count > 0 || choose_agents(lineup, setup->entry, error);
}

static bool can_sit(const pt_check_table *table, pt_error *refusal)
{
    pt_sitting sitting;
    bool opened = pt_sitting_open(&sitting, table, refusal);
    pt_sitting_close(&sitting);
    return opened;
}

/* An agent of our own choosing that cannot play these rules is left out. */
static bool seat_agents(pt_check_table *table, const pt_lineup *lineup, bool were_chosen,
                        pt_error *refusal)
{
    pt_error last = {0};
    for (int i = 0; i < lineup->agent_count; i++) {
        last = (pt_error){0};
        table->agents[table->agent_count++] = lineup->agents[i];
        if (can_sit(table, &last))
            continue;
        table->agent_count = were_chosen ? table->agent_count - 1 : 0;
        if (!were_chosen)
            break;
    }
    if (table->agent_count == 0)
        *refusal = last;
    return table->agent_count > 0;
}

static bool lay_table(pt_check_tables *laid, const pt_check_setup *setup, int seats,
                      pt_error *refusal)
{
    pt_rules *rules = pt_pack_compile(setup->pack, setup->entry->game, seats, refusal);
    pt_check_table table = {.entry = setup->entry, .rules = rules, .seed = setup->seed};
    if (!rules || !seat_agents(&table, &laid->lineup, setup->agent_count == 0, refusal)) {
        pt_rules_destroy(rules);
        return false;
    }
    pt_script_put_under_test(rules);
    laid->rules[laid->count] = rules;
    laid->tables[laid->count++] = table;
    return true;
}

bool pt_check_tables_lay(pt_check_tables *laid, const pt_check_setup *setup, pt_error *error)
{
    laid->skipped = json_array();
    if (!read_agents(&laid->lineup, setup, error))
        return false;
    const pt_game *game = setup->entry->game;
    int fewest = setup->players ? setup->players : game->min_seats;
    int most = setup->players ? setup->players : game->max_seats;
    for (int seats = fewest; seats <= most; seats++) {
        pt_error refusal = {0};
        if (lay_table(laid, setup, seats, &refusal))
            continue;
        if (refusal.status == PT_SYSTEM_FAILED || (seats == most && laid->count == 0)) {
            *error = refusal;
            return false;
        }
        json_array_append_new(laid->skipped, json_pack("{si so}", "players", seats, "reason",
                                                       pt_argument_json(refusal.message)));
    }
    return true;
}

void pt_check_tables_free(pt_check_tables *laid)
{
    for (int i = 0; i < laid->count; i++)
        pt_rules_destroy(laid->rules[i]);
    pt_lineup_free(&laid->lineup);
    json_decref(laid->skipped);
}
