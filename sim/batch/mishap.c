#include "sim/batch/mishap.h"

#include "engine/script/script.h"
#include "sim/cli/shell.h"
#include "sim/script/crew.h"
#include "sim/script/watch.h"

#include <inttypes.h>

/* Finding the line. */

typedef struct {
    pt_mishap *mishap;
    const pt_match *match;
    const pt_openings *openings;
} inquest;

static void play_again(void *user)
{
    const inquest *self = user;
    pt_match match = *self->match;
    pt_table *table = pt_table_create(&match, &(pt_error){0});
    pt_state *scratch = table ? pt_state_create(table->context) : NULL;
    if (scratch) {
        pt_crew_begin_play(table->context);
        pt_table_start(table, self->mishap->game, self->mishap->deal);
        if (self->openings)
            pt_openings_play(self->openings, table, scratch);
        pt_table_play(table, NULL);
        pt_hash(table->context, table->state);
        pt_crew_end_play();
        const char *failure = pt_script_failure(table->context);
        if (failure) {
            pt_text_clear(&self->mishap->trace);
            pt_text_add(&self->mishap->trace, failure);
        }
        pt_state_destroy(table->context, scratch);
    }
    pt_table_destroy(table);
}

static void note_stuck_again(void *user, void *notes)
{
    const inquest *self = user;
    pt_text_clear(&self->mishap->trace);
    pt_text_printf(&self->mishap->trace, "%s: " PT_STUCK_INSIDE, pt_script_place(notes));
}

static void find_line(pt_mishap *mishap, const pt_match *match, const pt_openings *openings)
{
    pt_error error = {0};
    pt_match slow = *match;
    slow.rules = pt_pack_compile(&match->pack, match->rules->game, match->rules->seats, &error);
    inquest self = {mishap, &slow, openings};
    if (slow.rules) {
        pt_watch_interpret(slow.rules);
        pt_crew_run(&(pt_crew){1, play_again, note_stuck_again, &self}, &error);
    }
    if (!pt_watch_has_strays())
        pt_rules_destroy(slow.rules);
    if (mishap->trace.length == 0)
        pt_text_printf(&mishap->trace,
                       "one call of the script ran for over %g s. With the compiler off, no loop "
                       "was found: the call is only slow, or the game keeps something outside its "
                       "state",
                       pt_watch_patience());
}

/* The flags. */

static void add_rules(pt_text *out, const pt_match *match)
{
    const char *game = json_string_value(match->pack.given_as);
    if (game && pt_is_shipped(game))
        pt_shell_add(out, game);
    else if (game)
        pt_shell_add_path(out, game);
    size_t index;
    json_t *edit;
    json_array_foreach (match->pack.edits, index, edit) {
        pt_shell_add(out, json_string_value(json_array_get(edit, 0)));
        pt_shell_add(out, json_string_value(json_array_get(edit, 1)));
    }
    if (match->max_turns != match->rules->turn_limit)
        pt_text_printf(out, " --max-turns %d", match->max_turns);
}

static void add_agent(pt_text *out, const pt_lineup *lineup, int agent)
{
    pt_text spec = {0};
    pt_lineup_add_spec(lineup, agent, &spec);
    pt_text_add(out, " --agent");
    pt_shell_add(out, pt_text_string(&spec));
    pt_text_free(&spec);
}

static void add_seats(pt_text *out, const pt_lineup *lineup, uint64_t game)
{
    if (lineup->agent_count == 1) {
        pt_text_printf(out, " --players %d", lineup->seats);
        add_agent(out, lineup, 0);
        return;
    }
    int agents[PT_MAX_SEATS];
    pt_lineup_seat(lineup, game, agents);
    pt_text_add(out, " --fixed-seats");
    for (int seat = 0; seat < lineup->seats; seat++)
        add_agent(out, lineup, agents[seat]);
}

void pt_mishap_explain(pt_mishap *mishap, const pt_match *match, const pt_openings *openings)
{
    mishap->interpreted = mishap->stuck || pt_script_lacks_line(pt_text_string(&mishap->trace));
    if (mishap->interpreted)
        find_line(mishap, match, openings);
    pt_text *out = &mishap->flags;
    add_rules(out, match);
    add_seats(out, &match->lineup, mishap->game);
    pt_text_printf(out, " --seed %" PRIu64 " --game %" PRIu64, match->seed, mishap->game);
    if (mishap->deal != mishap->game)
        pt_text_printf(out, " --deal %" PRIu64, mishap->deal);
    if (openings && openings->random_moves > 0)
        pt_text_printf(out, " --opening-moves %d", openings->random_moves);
}

void pt_mishap_free(pt_mishap *mishap)
{
    pt_text_free(&mishap->trace);
    pt_text_free(&mishap->flags);
    *mishap = (pt_mishap){0};
}
