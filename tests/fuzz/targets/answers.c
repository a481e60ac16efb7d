/* What a bot writes during the first decision of a game, in the part "lines". No bot is started. */
#include "sim/bots/answers.h"
#include "agents/seat.h"
#include "tests/fuzz/target.h"

static int reach_decision(pt_table *table)
{
    pt_table_start(table, 1, 1);
    int options = pt_table_options(table);
    for (; options == 1; options = pt_table_options(table))
        pt_table_move(table, table->actions[0], options);
    return options;
}

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (const fuzz_game *game = fuzz_next_game(NULL); game; game = fuzz_next_game(game)) {
        pt_table *table = game->table;
        reach_decision(table);
        pt_text action = {0};
        pt_action_text(table->context, table->state, table->actions[0], &action);
        fuzz_seed(seeds, "%s", game->head);
        fuzz_seed_text(seeds, "lines",
                       "{\"request\":\"sample\"}\n"
                       "{\"request\":\"apply\",\"state\":1,\"action\":\"%s\",\"observe\":%d}\n"
                       "{\"request\":\"sample\",\"into\":2,\"observe\":1}\n"
                       "{\"action\":\"%s\"}",
                       pt_text_string(&action), game->match.rules->seats, pt_text_string(&action));
        pt_text_free(&action);
    }
}

static void require_json(pt_text *reply)
{
    json_t *json = json_loads(pt_text_string(reply), 0, NULL);
    fuzz_require(json != NULL, "a reply to a bot is not JSON");
    json_decref(json);
}

static void hear(pt_lookahead *lookahead, const fuzz_part *lines, pt_error *error)
{
    pt_text line = {0};
    pt_text reply = {0};
    for (size_t offset = 0; !pt_failed(error) && fuzz_next_line(lines, &offset, &line);) {
        pt_text_clear(&reply);
        int choice = pt_answer_read(lookahead, line.bytes, line.length, &reply, error);
        fuzz_require(choice < lookahead->decision->count, "an answer is beyond the legal actions");
        if (choice < 0 && !pt_failed(error))
            require_json(&reply);
    }
    pt_text_free(&reply);
    pt_text_free(&line);
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_game *game = fuzz_game_named(input->head, error);
    if (!game)
        return;
    pt_table *table = game->table;
    int options = reach_decision(table);
    int seat = pt_who(table->state);
    uint64_t before = pt_hash(table->context, table->state);
    pt_seat knowledge = {.context = table->context, .state = table->state, .seat = seat};
    pt_decision decision = {&knowledge, seat, options, table->actions, &table->players[seat].rng};
    pt_lookahead *lookahead = pt_lookahead_create(table->context);
    fuzz_require(lookahead != NULL, "no memory to look ahead");
    pt_lookahead_begin(lookahead, &decision);
    hear(lookahead, fuzz_part_named(input, "lines"), error);
    fuzz_require(pt_hash(table->context, table->state) == before, "a bot has changed the game");
    pt_lookahead_destroy(lookahead);
}
