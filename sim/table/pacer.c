#include "sim/table/pacer.h"

void pt_pacer_free(pt_pacer *pacer)
{
    pt_text_free(&pacer->readings);
}

void pt_pacer_watch(pt_pacer *pacer, pt_context *context, const pt_state *state)
{
    bool first = pacer->readings.length == 0;
    if (!first && pt_turn(state) == pacer->turn)
        return;
    pacer->turn = pt_turn(state);
    double standings[PT_MAX_SEATS];
    pt_evaluate(context, state, standings);
    int played = first ? 0 : pacer->turn - 1 - pacer->turns_before;
    pt_reading reading = pt_reading_of(played, standings, context->rules->seats);
    pt_text_add_bytes(&pacer->readings, (const char *)&reading, sizeof reading);
}

const pt_game_pace *pt_pacer_finish(pt_pacer *pacer, pt_context *context, const pt_state *state,
                                    const pt_result *result)
{
    /* A game can end before its first action. */
    if (pacer->readings.length == 0)
        pt_pacer_watch(pacer, context, state);
    if (pacer->readings.failed)
        return NULL;
    const void *readings = pacer->readings.bytes;
    int count = (int)(pacer->readings.length / sizeof(pt_reading));
    pacer->pace =
        pt_game_pace_of(readings, count, &result->outcome, result->turns, context->rules->seats);
    return &pacer->pace;
}
