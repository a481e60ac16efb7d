#include "tests/analysis/mock_run.h"

#include "tests/support/testing.h"

#include <math.h>

enum { ROUND_LIMIT = 500 };

static const pt_name usual_names[MOCK_CHARACTERS] = {
    {"wizard", "Wizard", ""},   {"elf", "Elf", ""},           {"troll", "Troll", ""},
    {"dwarf", "Dwarf", ""},     {"monk", "Monk", ""},         {"thief", "Thief", ""},
    {"ghoul", "Ghoul", ""},     {"druid", "Druid", ""},       {"priest", "Priest", ""},
    {"warrior", "Warrior", ""}, {"minstrel", "Minstrel", ""},
};

pt_tally *mock_tally(mock_run *run)
{
    static const pt_game game = {.name = "mock"};
    static const char *const count_names[] = {"deaths", "spells_cast"};
    static const char *const agent_names[MOCK_AGENTS] = {"heuristic", "random", "greedy"};
    for (int i = 0; i < MOCK_CHARACTERS; i++) {
        run->names[1 + i] = usual_names[i];
        if (run->titles[i])
            run->names[1 + i].title = run->titles[i];
    }
    for (int i = 0; i < MOCK_AGENTS; i++)
        run->agent_names[i] = run->agent_names[i] ? run->agent_names[i] : agent_names[i];
    run->rules = (pt_rules){
        .game = &game,
        .seats = run->seats,
        .has_points = run->has_points,
        .names = run->names,
        .name_count = PT_COUNT(run->names),
        .categories = {{"character", 1, MOCK_CHARACTERS, true},
                       {"final_character", 1, MOCK_CHARACTERS, false}},
        .category_count = 2,
        .count_names = count_names,
        .count_count = PT_COUNT(count_names),
    };
    pt_tally_plan plan = {.agent_count = MOCK_AGENTS, .headline_only = run->headline_only};
    pt_tally *tally = pt_tally_create_as(&run->rules, plan);
    assert_non_null(tally);
    return tally;
}

static double fraction(pt_rng *rng)
{
    return pt_rng_next(rng) / 4294967296.0;
}

static int below(pt_rng *rng, int bound)
{
    return (int)pt_rng_below(rng, (uint32_t)bound);
}

static void deal(const mock_run *run, pt_rng *rng, pt_result *result)
{
    int characters = run->characters ? run->characters : MOCK_CHARACTERS;
    int shift = run->fixed_seats ? 0 : (int)(result->game % (uint64_t)run->seats);
    int spells = below(rng, 9);
    uint32_t taken = 0;
    for (int seat = 0; seat < run->seats; seat++) {
        int character = seat < run->fixed_characters ? seat : below(rng, characters);
        while (!run->repeats && taken >> character & 1)
            character = below(rng, characters);
        taken |= 1U << character;
        result->agents[seat] = run->agents[(seat + shift) % run->seats];
        result->facts[seat] = (pt_facts){.categories = {character, character},
                                         .counts = {below(rng, character + 2), spells}};
    }
}

static int pick_winner(const mock_run *run, pt_rng *rng, const pt_result *result)
{
    int winner = 0;
    double total = 0;
    for (int seat = 0; seat < run->seats; seat++) {
        double weight = 1 + run->seat_edges[seat] + run->agent_edges[result->agents[seat]] +
                        run->character_edges[result->facts[seat].categories[0]];
        total += weight;
        if (fraction(rng) * total < weight)
            winner = seat;
    }
    return winner;
}

pt_result mock_result(const mock_run *run, uint64_t seed, uint64_t game)
{
    pt_rng rng = pt_rng_stream(pt_stream_key(seed, game), 0);
    pt_result result = {.game = game, .hash = pt_rng_next(&rng), .steps = 7, .decisions = 5};
    deal(run, &rng, &result);
    result.rounds = 15;
    for (int i = 0; i < 3; i++)
        result.rounds += below(&rng, 1 + below(&rng, 50));

    if (fraction(&rng) < run->unfinished) {
        result.outcome.end = PT_END_TURN_LIMIT;
        result.rounds = ROUND_LIMIT;
    } else if (fraction(&rng) >= run->drawn) {
        int winner = pick_winner(run, &rng, &result);
        int partner = fraction(&rng) < run->shared ? (winner + 1) % run->seats : winner;
        result.outcome.wins[winner] += PT_WIN / 2;
        result.outcome.wins[partner] += PT_WIN / 2;
        result.outcome.scores[winner] = 10;
        result.facts[winner].categories[1] = MOCK_WIZARD;
    }
    result.turns = result.rounds * run->seats;
    return result;
}

pt_summary *mock_summary_of(const mock_run *run, pt_tally *tally)
{
    pt_run_label label = {.game = "mock", .seed = UINT64_MAX, .agents = run->agent_names};
    pt_error error = {0};
    pt_summary *summary = pt_summary_create(tally, &label, &error);
    pt_tally_destroy(tally);
    assert_no_error(&error);
    return summary;
}

static pt_tally *play(mock_run *run, uint64_t seed, int games)
{
    pt_tally *tally = mock_tally(run);
    for (int game = 1; game <= games; game++) {
        pt_result result = mock_result(run, seed, (uint64_t)game);
        pt_tally_add(tally, &result);
    }
    return tally;
}

pt_summary *mock_summary(mock_run *run, uint64_t seed, int games)
{
    return mock_summary_of(run, play(run, seed, games));
}

json_t *mock_json_of(const mock_run *run, pt_tally *tally)
{
    pt_summary *summary = mock_summary_of(run, tally);
    pt_text text = {0};
    pt_summary_add_json(summary, &text);
    json_t *json = json_loads(pt_text_string(&text), JSON_REJECT_DUPLICATES, NULL);
    assert_false(text.failed);
    assert_non_null(json);
    pt_text_free(&text);
    pt_summary_destroy(summary);
    return json;
}

json_t *mock_json(mock_run *run, uint64_t seed, int games)
{
    return mock_json_of(run, play(run, seed, games));
}

void mock_assert_near(double actual, double expected, double tolerance, const char *what,
                      const char *file, int line)
{
    if (!(fabs(actual - expected) <= tolerance))
        fail_msg("%s:%d: %s is %.12g, not within %g of %.12g", file, line, what, actual, tolerance,
                 expected);
}
