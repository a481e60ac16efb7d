/* Checks of what a game tells stories and analysis: its events and facts. */
#include "sim/check/contract/checker.h"

static const char *find_flaw_in_sentence(pt_contract *contract, const pt_event *event)
{
    const pt_event_type *type = &contract->rules->event_types[event->type];
    if (event->subject == 0 && strstr(type->text, "{subject}"))
        return "has no subject";
    pt_text_clear(&contract->text);
    pt_event_text(contract->rules, event, &contract->text);
    return contract->text.length == 0 ? "has no text" : NULL;
}

bool pt_check_events(pt_contract *contract, const pt_heard *heard)
{
    if (heard->out_of_memory)
        return pt_fail_memory(contract->error);
    if (heard->flawed_event)
        return pt_breached(contract, PT_BREACH_REPORTS, "the event \"%s\" %s", heard->flawed_event,
                           heard->flaw);
    if (heard->flaw)
        return pt_breached(contract, PT_BREACH_REPORTS, "%s", heard->flaw);
    for (int i = 0; contract->rigour != PT_RIGOUR_QUICK && i < heard->event_count; i++) {
        const pt_event *event = &heard->events[i];
        const char *flaw = find_flaw_in_sentence(contract, event);
        if (flaw)
            return pt_breached(contract, PT_BREACH_REPORTS, "the event \"%s\" %s",
                               contract->rules->event_types[event->type].name, flaw);
    }
    return true;
}

static bool check_ranges(pt_contract *contract, int seat, const pt_facts *facts)
{
    const pt_rules *rules = contract->rules;
    for (int i = 0; i < rules->category_count; i++) {
        if (facts->categories[i] < 0 || facts->categories[i] >= rules->categories[i].size)
            return pt_breached(contract, PT_BREACH_REPORTS, "seat %d's %s is out of range",
                               seat + 1, rules->categories[i].name);
    }
    if (facts->held_count < 0 || facts->held_count > rules->max_held)
        return pt_breached(contract, PT_BREACH_REPORTS, "seat %d holds more than max_held",
                           seat + 1);
    for (int i = 0; contract->rigour != PT_RIGOUR_QUICK && i < facts->held_count; i++) {
        int name = facts->held[i];
        if (name < 1 || name >= rules->name_count || pt_deck_of(rules, name) < 0)
            return pt_breached(contract, PT_BREACH_REPORTS, "seat %d holds a card of no deck",
                               seat + 1);
    }
    return true;
}

static bool check_places(pt_contract *contract, int seat, const pt_facts *facts,
                         const pt_heard *heard)
{
    for (int i = 0; i < contract->rules->count_count; i++) {
        int rise = facts->counts[i] - contract->counts[seat][i];
        int placed = heard->placed[seat][i];
        if (rise == placed && placed == 0)
            continue;
        contract->has_places[i] |= placed > 0;
        if (contract->has_places[i] && rise != placed)
            return pt_breached(contract, PT_BREACH_REPORTS,
                               "seat %d's %s rose by %d, but their places add up to %d", seat + 1,
                               contract->rules->count_names[i], rise, placed);
    }
    return true;
}

bool pt_check_facts(pt_contract *contract, const pt_state *state, const pt_heard *heard)
{
    for (int seat = 0; seat < contract->rules->seats; seat++) {
        pt_facts facts = {.held = contract->held};
        pt_facts_of(contract->context, state, seat, &facts);
        if (!check_ranges(contract, seat, &facts) ||
            (heard && !check_places(contract, seat, &facts, heard)))
            return false;
        memcpy(contract->counts[seat], facts.counts, sizeof facts.counts);
    }
    return true;
}
