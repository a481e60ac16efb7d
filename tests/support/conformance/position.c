/* Checks of one position: its actions, facts, standings and outcome. */
#include "tests/support/conformance/table.h"

static const char *twin_history(const conformance_table *table)
{
    return table->twin_was_loaded ? "after saving and loading, or without a sink"
                                  : "without a sink, or from a fresh state";
}

static int index_of(const pt_action *actions, int count, pt_action action)
{
    for (int i = 0; i < count; i++) {
        if (actions[i] == action)
            return i;
    }
    return -1;
}

static bool check_actions(conformance_table *table)
{
    int count = pt_actions(table->context, table->state, table->actions);
    table->action_count = count;
    if (count < 1 && pt_who(table->state) != PT_OVER)
        return conformance_breach(table, "an unfinished game has no legal action");
    if (count > table->rules->max_actions)
        return conformance_breach(table, "%d actions are more than max_actions", count);
    for (int i = 1; i < count; i++) {
        if (index_of(table->actions, i, table->actions[i]) >= 0)
            return conformance_breach(table, "two actions have the id %u", table->actions[i]);
    }
    return true;
}

bool conformance_check_position(conformance_table *table)
{
    int mover = pt_who(table->state);
    if (mover < PT_OVER || mover >= table->rules->seats)
        return conformance_breach(table, "the mover %d is no seat", mover);
    if (!pt_invariants(table->context, table->state, &table->error) || !check_actions(table))
        return false;
    if (conformance_same_bytes(table, table->state, table->twin))
        return true;
    return (conformance_same_position(table, table->state, table->twin) &&
            conformance_has_true_actions(table, table->twin)) ||
           conformance_breach(table, "the game goes otherwise %s", twin_history(table));
}

static bool check_text(conformance_table *table, pt_action action)
{
    pt_text_clear(&table->text);
    pt_action_text(table->context, table->state, action, &table->text);
    const char *text = pt_text_string(&table->text);
    if (!*text)
        return conformance_breach(table, "action %u has no text", action);
    pt_action parsed;
    if (!pt_action_parse(table->context, table->state, text, &parsed, &table->error))
        return false;
    return parsed == action || conformance_breach(table, "actions %u and %u share the text \"%s\"",
                                                  parsed, action, text);
}

bool conformance_check_texts(conformance_table *table)
{
    for (int i = 0; i < table->action_count; i++) {
        if (!check_text(table, table->actions[i]))
            return false;
    }
    return true;
}

/* If the twin or its chance were touched, it would part from the true game. */
bool conformance_check_refusal(conformance_table *table)
{
    pt_action illegal = table->position.action;
    while (index_of(table->actions, table->action_count, illegal) >= 0)
        illegal++;
    pt_state *target = table->spares[0];
    pt_state *target_before = table->spares[1];
    pt_state_copy(table->context, target_before, target);
    pt_error refusal = {0};
    if (pt_step(table->context, table->twin, illegal, table->twin_chance, NULL, target, &refusal))
        return conformance_breach(table, "the illegal action %u was played", illegal);
    return (pt_failed(&refusal) && conformance_same_bytes(table, target, target_before)) ||
           conformance_breach(table, "the illegal action %u was not refused cleanly", illegal);
}

/* A count that a use is declared for must have places, or all its content would seem unused. */
static bool check_places(conformance_table *table, int seat, const pt_facts *facts)
{
    const pt_rules *rules = table->rules;
    for (int i = 0; i < rules->use_count; i++)
        table->has_places[rules->uses[i].count] = true;
    for (int i = 0; i < rules->count_count; i++) {
        if (table->has_places[i] && table->placed[seat][i] != facts->counts[i])
            return conformance_breach(table, "seat %d has %d %s, but their places add up to %d",
                                      seat + 1, facts->counts[i], rules->count_names[i],
                                      table->placed[seat][i]);
    }
    return true;
}

static bool check_seat_facts(conformance_table *table, int seat)
{
    const pt_rules *rules = table->rules;
    pt_facts facts = {.held = table->held};
    pt_facts_of(table->context, table->state, seat, &facts);
    for (int i = 0; i < rules->category_count; i++) {
        if (facts.categories[i] < 0 || facts.categories[i] >= rules->categories[i].size)
            return conformance_breach(table, "seat %d's %s is out of range", seat + 1,
                                      rules->categories[i].name);
    }
    if (facts.held_count < 0 || facts.held_count > rules->max_held)
        return conformance_breach(table, "seat %d holds more than max_held", seat + 1);
    for (int i = 0; i < facts.held_count; i++) {
        if (facts.held[i] < 1 || facts.held[i] >= rules->name_count)
            return conformance_breach(table, "seat %d holds a card with no name", seat + 1);
        if (pt_deck_of(rules, facts.held[i]) < 0)
            return conformance_breach(table, "seat %d holds a card of no deck", seat + 1);
    }
    return check_places(table, seat, &facts);
}

bool conformance_check_facts(conformance_table *table)
{
    for (int seat = 0; seat < table->rules->seats; seat++) {
        if (!check_seat_facts(table, seat))
            return false;
    }
    return true;
}

bool conformance_check_standings(conformance_table *table)
{
    double standings[PT_MAX_SEATS];
    pt_evaluate(table->context, table->state, standings);
    for (int seat = 0; seat < table->rules->seats; seat++) {
        bool in_range = standings[seat] >= 0 && standings[seat] <= 1;
        if (!in_range)
            return conformance_breach(table, "seat %d's standing is %g", seat + 1, standings[seat]);
    }
    return true;
}

static bool check_outcome(conformance_table *table)
{
    pt_outcome outcome = pt_outcome_of(table->context, table->state);
    if (outcome.end == PT_END_RULES_ERROR)
        return conformance_breach(table, "the rules broke down: %s",
                                  outcome.fault ? outcome.fault : "they do not say why");
    if ((unsigned)outcome.end > PT_END_RULES_ERROR)
        return conformance_breach(table, "the end reason is out of range");
    int winners = 0;
    for (int seat = 0; seat < table->rules->seats; seat++)
        winners += outcome.wins[seat] != 0;
    for (int seat = 0; seat < table->rules->seats; seat++) {
        int win = outcome.wins[seat];
        /* Each member of a team gets a whole win. */
        if (win != 0 && win != PT_WIN && (int64_t)win * winners != PT_WIN)
            return conformance_breach(table, "seat %d's win of %d is no even share", seat + 1, win);
        if (outcome.scores[seat] != 0 && !table->rules->has_points)
            return conformance_breach(table, "seat %d scores in a game without points", seat + 1);
        table->tally.wins[seat] += win;
    }
    table->tally.finished += outcome.end == PT_END_FINISHED;
    return true;
}

bool conformance_check_end(conformance_table *table)
{
    return conformance_check_facts(table) &&
           (pt_who(table->state) != PT_OVER || check_outcome(table));
}
