#include "engine/talisman/state/culprit.h"

#include "engine/talisman/play/steps.h"

static const char *const symptoms[] = {
    "effects set one another off too many levels deep",
    "effects ran on without ever reaching a choice",
};

int tal_cause_of(const tal_rules *rules, const tal_frame *frame)
{
    int at = tal_steps[frame->step]->at;
    if (at == TAL_AT_NAME)
        return frame->at;
    if (at != TAL_AT_OP && frame->step != TAL_STEP_TRIGGER)
        return 0;
    if (frame->card)
        return rules->card_kinds[frame->card];
    return at == TAL_AT_OP ? rules->ops[frame->at].cause : 0;
}

static int count_frames_of(tal_view view, int cause)
{
    int count = 0;
    for (int i = 0; i < view.state->depth; i++)
        count += tal_cause_of(view.rules, &view.state->frames[i]) == cause;
    return count;
}

int tal_commonest_cause(tal_view view)
{
    int commonest = 0;
    int most = 0;
    for (int i = 0; i < view.state->depth; i++) {
        int cause = tal_cause_of(view.rules, &view.state->frames[i]);
        int count = cause ? count_frames_of(view, cause) : 0;
        if (count >= most) {
            commonest = cause;
            most = count;
        }
    }
    return commonest;
}

int tal_turns_denied(tal_view view)
{
    int turns = view.state->turn.over;
    for (int seat = 0; seat < view.rules->base.seats; seat++)
        turns += view.state->seats[seat].missed_turns;
    return turns;
}

const char *tal_fault_text(tal_view view)
{
    int symptom = view.state->status == TAL_ENDLESS;
    int culprit = view.state->culprit;
    return culprit ? view.rules->faults[culprit * PT_COUNT(symptoms) + symptom] : symptoms[symptom];
}

/* An outcome only points to its fault, so each that could be needed is written beforehand. */
void tal_write_faults(tal_rules *rules, pt_error *error)
{
    pt_arena *arena = &rules->base.arena;
    int count = tal_end_of_causes(rules) * PT_COUNT(symptoms);
    const char **faults = (const char **)pt_arena_take(arena, (size_t)count, sizeof *faults, error);
    rules->faults = faults;
    pt_text text = {0};
    for (int i = TAL_FIRST_KIND * PT_COUNT(symptoms); i < count && !pt_failed(error); i++) {
        const pt_name *name = &rules->base.names[i / PT_COUNT(symptoms)];
        pt_text_clear(&text);
        pt_text_printf(&text, "%s.%s: %s", name->group, name->id, symptoms[i % PT_COUNT(symptoms)]);
        faults[i] = pt_arena_copy(arena, pt_text_string(&text), error);
    }
    if (text.failed)
        pt_fail_memory(error);
    pt_text_free(&text);
}
