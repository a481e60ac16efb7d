/* Cards that are in play only while their effects run: a trial, and a spell, which must first get
 * past the rivals' answers and its target's immunity. */
#include "engine/talisman/play/cards.h"
#include "engine/talisman/play/windows.h"

static void put_away(tal_play *play, tal_frame *frame)
{
    if (play->state->cards[frame->card].place == TAL_IN_PLAY)
        tal_discard(play, frame->card);
    tal_pop(play);
}

static void resolve(tal_play *play, tal_frame *frame)
{
    tal_frame cast = *frame;
    *frame = (tal_frame){TAL_STEP_PUT_AWAY, cast.seat, .other = TAL_NOBODY, .card = cast.card};
    if (!cast.count) {
        int effects = tal_kind_of(play->rules, cast.card)->use.effects;
        tal_start_effects(play, effects, cast.seat, cast.other, cast.card);
    }
}

static void face_trial(tal_play *play, tal_frame *frame)
{
    bool ignored = frame->count;
    tal_go_to(frame, TAL_STEP_PUT_AWAY);
    if (!ignored) {
        int effects = tal_kind_of(play->rules, frame->card)->effects;
        tal_start_effects(play, effects, frame->seat, TAL_NOBODY, frame->card);
    }
}

static void ask_for_answers(tal_play *play, tal_frame *frame)
{
    if (!frame->count && frame->at < play->rules->base.seats) {
        frame->at = (uint16_t)tal_start_rival_window(play, TAL_IN_SPELL, frame->seat, frame->at, 0);
        if (!tal_is_top(play, frame))
            return;
    }
    frame->step = TAL_STEP_CAST_RESOLVE;
    frame->at = 0;
    if (!frame->count && frame->other != TAL_NOBODY)
        tal_start_immunity_check(play, frame, frame->other, play->rules->card_kinds[frame->card]);
}

const tal_step tal_step_cast_answers = {.run = ask_for_answers, .max_count = 1};
const tal_step tal_step_cast_resolve = {.run = resolve, .max_count = 1};
const tal_step tal_step_trial = {.run = face_trial, .max_count = 1};
const tal_step tal_step_put_away = {.run = put_away};
