#include "sim/replay/story.h"

#include "analysis/terminal.h"

#include <inttypes.h>

/* Of one step. A script that prints in an endless loop would tell millions. */
enum { MOST_EVENTS = 1000 };

static const char bold[] = "\033[1m";
static const char cyan[] = "\033[36m";

/* Moves story->line to `out`. `style` may be NULL. */
static void end_line(pt_story *story, const char *style, pt_text *out)
{
    bool styled = style && story->color;
    pt_text_add(out, styled ? style : "");
    pt_terminal_add(out, pt_text_string(&story->line));
    pt_text_add(out, styled ? "\033[0m\n" : "\n");
    out->failed |= story->line.failed;
    pt_text_clear(&story->line);
}

static void add_seat(pt_story *story, int seat)
{
    const pt_name *names = story->table->match->rules->names;
    if (story->seat_names[seat])
        pt_text_printf(&story->line, "%s (%d)", names[story->seat_names[seat]].title, seat + 1);
    else
        pt_text_printf(&story->line, "Seat %d", seat + 1);
}

static void tell_event(void *user, const pt_event *event)
{
    pt_story *story = user;
    const pt_rules *rules = story->table->match->rules;
    if (event->stand_in || ++story->events > MOST_EVENTS)
        return;
    if (event->seat_as)
        story->seat_names[event->seat] = event->seat_as;
    bool heading = rules->event_types[event->type].heading;
    pt_text_add(&story->body, heading ? "\n" : "  ");
    pt_event_text(rules, event, &story->line);
    if (heading && story->table->result.steps > 0)
        pt_text_printf(&story->line, " [after step %" PRIu64 "]", story->table->result.steps);
    end_line(story, heading ? bold : NULL, &story->body);
}

static void end_step(pt_story *story)
{
    if (story->events > MOST_EVENTS)
        pt_text_printf(&story->body, "  (and %" PRIu64 " more events in this step)\n",
                       story->events - MOST_EVENTS);
    story->events = 0;
}

static void tell_choice(void *user, const pt_table *table, pt_action action, int options)
{
    pt_story *story = user;
    end_step(story);
    if (options == 1)
        return;
    pt_text_printf(&story->line, "  [%" PRIu64 "] > ", table->result.steps + 1);
    add_seat(story, pt_who(table->state));
    pt_text_add(&story->line, ": ");
    pt_action_text(table->context, table->state, action, &story->line);
    if (table->result.decisions < table->opening)
        pt_text_add(&story->line, " (opening)");
    end_line(story, cyan, &story->body);
}

void pt_story_begin(pt_story *story, pt_table *table, bool color)
{
    *story = (pt_story){
        .table = table,
        .watcher = {.action = tell_choice, .event = tell_event, .user = story},
        .color = color,
    };
    table->watcher = &story->watcher;
}

void pt_story_pause(pt_story *story)
{
    const pt_table *table = story->table;
    end_step(story);
    pt_text_printf(&story->line, "After step %" PRIu64 ", in round %d, ", table->result.steps,
                   pt_round(table->state));
    add_seat(story, pt_who(table->state));
    pt_text_add(&story->line, " is to act.");
    pt_text_add_char(&story->body, '\n');
    end_line(story, bold, &story->body);
}

static void tell_title(pt_story *story, pt_text *out)
{
    const pt_table *table = story->table;
    const pt_match *match = table->match;
    pt_text_printf(&story->line, "%s, seed %" PRIu64 ", game %" PRIu64, match->rules->game->name,
                   match->seed, table->result.game);
    if (match->start)
        pt_text_printf(&story->line, ", from a position in round %d", match->start_label.round);
    end_line(story, bold, out);
    for (int seat = 0; seat < match->rules->seats; seat++) {
        pt_text_printf(&story->line, "  Seat %d is played by %s.", seat + 1,
                       match->lineup.specs[table->result.agents[seat]]);
        end_line(story, NULL, out);
    }
}

static void add_winners(pt_story *story, const pt_outcome *outcome)
{
    int seats = story->table->match->rules->seats;
    int winners = 0;
    for (int seat = 0; seat < seats; seat++) {
        if (outcome->wins[seat] > 0) {
            pt_text_add(&story->line, winners++ ? " and " : "");
            add_seat(story, seat);
        }
    }
    if (winners == 0)
        pt_text_add(&story->line, seats == 1 ? "The game is lost" : "The game is drawn");
    else
        pt_text_add(&story->line, winners == 1 ? " wins" : " share the win");
}

static void add_forfeit(pt_story *story, const pt_outcome *outcome)
{
    add_seat(story, outcome->failed_seat);
    pt_text_printf(&story->line, " loses by %s", pt_end_names[outcome->end]);
}

static void tell_outcome(pt_story *story, pt_text *out)
{
    static const char *const stops[PT_END_COUNT] = {
        [PT_END_TURN_LIMIT] = "the turn limit",
        [PT_END_ACTION_LIMIT] = "the action limit",
        [PT_END_RULES_ERROR] = "a rules error",
    };
    const pt_result *result = &story->table->result;
    if (result->outcome.end == PT_END_FINISHED)
        add_winners(story, &result->outcome);
    else if (pt_is_forfeit(result->outcome.end))
        add_forfeit(story, &result->outcome);
    else
        pt_text_printf(&story->line, "The game stops at %s", stops[result->outcome.end]);
    pt_text_printf(&story->line, " in round %d", result->rounds);
    if (result->outcome.fault)
        pt_text_printf(&story->line, ": %s", result->outcome.fault);
    pt_text_add_char(&story->line, '.');
    pt_text_add_char(out, '\n');
    end_line(story, bold, out);
}

static void tell_facts(pt_story *story, int seat, pt_text *out)
{
    const pt_rules *rules = story->table->match->rules;
    const pt_result *result = &story->table->result;
    pt_text *line = &story->line;
    pt_text_printf(line, "  Seat %d:", seat + 1);
    if (rules->has_points)
        pt_text_printf(line, " score %d,", result->outcome.scores[seat]);
    for (int i = 0; i < rules->category_count; i++) {
        int name = rules->categories[i].first_name + result->facts[seat].categories[i];
        pt_text_printf(line, " %s %s,", rules->categories[i].name, rules->names[name].title);
    }
    for (int i = 0; i < rules->count_count; i++)
        pt_text_printf(line, " %s %d,", rules->count_names[i], result->facts[seat].counts[i]);
    line->length -= line->length > 0; /* the last comma */
    end_line(story, NULL, out);
}

void pt_story_end(pt_story *story, bool ended, pt_text *out)
{
    const pt_rules *rules = story->table->match->rules;
    end_step(story);
    tell_title(story, out);
    pt_text_add(out, pt_text_string(&story->body));
    out->failed |= story->body.failed;
    if (ended)
        tell_outcome(story, out);
    bool has_facts = rules->has_points || rules->category_count > 0 || rules->count_count > 0;
    for (int seat = 0; ended && has_facts && seat < rules->seats; seat++)
        tell_facts(story, seat, out);

    story->table->watcher = NULL;
    pt_text_free(&story->body);
    pt_text_free(&story->line);
}
