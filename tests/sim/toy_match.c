#include "tests/sim/toy_match.h"

#include "agents/greedy.h"
#include "agents/random.h"
#include "analysis/summary.h"
#include "tests/support/toy_game.h"

static int actions_until_second_stumble(pt_context *context, const pt_state *state, pt_action *out)
{
    if (((const toy_state *)state)->runners[pt_who(state)].stumbles >= 2)
        return 0;
    return pt_toy_game.actions(context, state, out);
}

static bool compile_without_header(pt_rules *rules, json_t *pack, pt_error *error)
{
    json_t *content = json_copy(pack);
    json_object_del(content, "format");
    json_object_del(content, "game");
    bool compiled = pt_toy_game.compile(rules, content, error);
    json_decref(content);
    return compiled;
}

static pt_game toy;
static pt_game faulty;

__attribute__((constructor)) static void define_games(void)
{
    toy = pt_toy_game;
    toy.compile = compile_without_header;
    faulty = toy;
    faulty.name = "faulty";
    faulty.actions = actions_until_second_stumble;
}

static int choose_to_wait(void *self, const pt_decision *decision)
{
    (void)self;
    assert_true(decision->count >= 2);
    int index = 0;
    while (decision->actions[index] != TOY_WAIT)
        index++;
    return index;
}

static const pt_agent_type idle = {.name = "idle", .summary = "Waits", .choose = choose_to_wait};
static const pt_agent_type *const toy_agents[] = {&pt_random_agent, &pt_greedy_agent, &idle, NULL};

const pt_catalogue_entry toy_catalogue[] = {{&toy, toy_agents}, {&faulty, toy_agents}, {0}};

pt_match toy_match(const char *game, const char *settings, const char *const *agents)
{
    pt_text text = {0};
    pt_text_printf(&text, "{'format': 1, 'game': '%s'%s %s}", game, *settings ? "," : "", settings);
    json_t *pack = parse_test_json(keep_text(&text));

    pt_error error = {0};
    pt_match match = {.seed = 7};
    const pt_catalogue_entry *entry = pt_find_game(toy_catalogue, game, &error);
    for (; *agents; agents++)
        pt_lineup_add(&match.lineup, entry, *agents, &error);
    pt_pack_adopt(&match.pack, pack, "the test", &error);
    json_decref(pack);
    pt_match_compile(&match, entry->game, match.lineup.seats, &error);
    assert_no_error(&error);
    return match;
}

const char *summary_of(const pt_match *match, const pt_tally *tally)
{
    pt_error error = {0};
    pt_run_label label = {.game = match->rules->game->name,
                          .seed = match->seed,
                          .agents = (const char *const *)match->lineup.specs};
    pt_summary *summary = pt_summary_create(tally, &label, &error);
    assert_no_error(&error);
    pt_text json = {0};
    pt_summary_add_json(summary, &json);
    pt_summary_destroy(summary);
    return keep_text(&json);
}

typedef struct {
    pt_batch inner;
    pt_text records;
} collector;

static bool collect(void *user, const pt_text *records, const pt_batch_totals *totals,
                    pt_error *error)
{
    collector *self = user;
    if (records->length > 0)
        pt_text_add_bytes(&self->records, records->bytes, records->length);
    return !self->inner.deliver || self->inner.deliver(self->inner.user, records, totals, error);
}

batch_output run_batch(pt_batch batch)
{
    collector self = {.inner = batch};
    batch.deliver = collect;
    batch.user = &self;
    batch.first_game = batch.first_game ? batch.first_game : 1;

    pt_error error = {0};
    batch_output output = {0};
    pt_batch_run(&batch, &output.totals, &error);
    assert_no_error(&error);
    output.records = keep_text(&self.records);
    output.games = pt_tally_games(output.totals.tally);
    output.summary = output.games ? summary_of(batch.match, output.totals.tally) : "";
    pt_tally_destroy(output.totals.tally);
    output.totals.tally = NULL;
    return output;
}
