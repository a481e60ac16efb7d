/* Chess against Stockfish: in positions from random games, the same moves, each with the same
 * number of replies. */
#include "engine/perft.h"
#include "sim/load/pack.h"
#include "tests/e2e/shell.h"

enum { GAMES = 20, PLIES = 200, PLIES_APART = 9, FEWEST_POSITIONS = 300 };

/* Puts the number of the position in front of each "MOVE: REPLIES". */
#define ASK_STOCKFISH                                                            \
    "PATH=$PATH:/usr/games stockfish <questions | awk '/^Nodes/ { position++ } " \
    "/^[a-h][1-8][a-h][1-8][qrbn]?: / { print position + 0, $0 }' | sort >theirs"

typedef struct {
    pt_context *context;
    pt_chance *chance;
    pt_state *state, *next;
    pt_action *actions;
    int positions;
    pt_text questions, answers;
} comparison;

static void note_position(comparison *self, const char *moves, int count)
{
    pt_text_printf(&self->questions, "position startpos moves%s\ngo perft 2\n", moves);
    for (int i = 0; i < count; i++) {
        pt_error error = {0};
        uint64_t replies;
        pt_state_copy(self->context, self->next, self->state);
        pt_apply(self->context, self->next, self->actions[i], self->chance, NULL);
        assert_true(pt_perft(self->context, self->next, 1, &replies, &error));
        pt_text_printf(&self->answers, "%d ", self->positions);
        pt_action_text(self->context, self->state, self->actions[i], &self->answers);
        pt_text_printf(&self->answers, ": %d\n", (int)replies);
    }
    self->positions++;
}

static void play_randomly(comparison *self, pt_rng *rng)
{
    pt_text moves = {0};
    pt_start(self->context, self->state, self->chance, NULL);
    for (int ply = 1; ply <= PLIES && pt_who(self->state) != PT_OVER; ply++) {
        int count = pt_actions(self->context, self->state, self->actions);
        if (ply % PLIES_APART == 0)
            note_position(self, pt_text_string(&moves), count);
        pt_action action = self->actions[pt_rng_below(rng, (uint32_t)count)];
        pt_text_add(&moves, " ");
        pt_action_text(self->context, self->state, action, &moves);
        pt_apply(self->context, self->state, action, self->chance, NULL);
    }
    pt_text_free(&moves);
}

static void write_questions_and_answers(const pt_rules *rules)
{
    comparison self = {.context = pt_context_create(rules)};
    self.chance = pt_rules_create_chance(rules);
    self.state = pt_state_create(self.context);
    self.next = pt_state_create(self.context);
    self.actions = test_calloc((size_t)rules->max_actions, sizeof *self.actions);
    pt_rng rng = pt_rng_seeded(1, 1);
    for (int game = 0; game < GAMES; game++)
        play_randomly(&self, &rng);
    assert_true(self.positions >= FEWEST_POSITIONS);
    write_text("questions", keep_text(&self.questions));
    write_text("answers", keep_text(&self.answers));
    test_free(self.actions);
    pt_state_destroy(self.context, self.next);
    pt_state_destroy(self.context, self.state);
    pt_chance_destroy(self.chance);
    pt_context_destroy(self.context);
}

static void random_positions_have_the_same_moves(void **state)
{
    (void)state;
    pt_error error = {0};
    pt_source source = {0};
    pt_pack pack = {0};
    assert_true(pt_source_find(&source, "chess", &error) && pt_pack_load(&pack, &source, &error));
    json_object_set_new(pack.json, "draws", json_false());
    const pt_catalogue_entry *entry = pt_pack_find_game(&pack, pt_catalogue, &error);
    assert_no_error(&error);
    pt_rules *rules = pt_pack_compile(&pack, entry->game, 2, &error);
    assert_no_error(&error);
    write_questions_and_answers(rules);
    pt_rules_destroy(rules);
    pt_pack_free(&pack);
    pt_source_free(&source);

    succeed(ASK_STOCKFISH);
    assert_string_equal(succeed("sort answers | diff - theirs | head"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(random_positions_have_the_same_moves)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
