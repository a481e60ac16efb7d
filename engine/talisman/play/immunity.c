/* Ignoring a space, card or spell, always or by choice. */
#include "engine/talisman/parts/reach.h"
#include "engine/talisman/play/play.h"

static void ignore(tal_play *play, tal_frame *asker, int seat, int name)
{
    int source = tal_immunity_to(tal_look(play), seat, name).source;
    asker->count = 1;
    TAL_REPORT(play, TAL_EVENT_IGNORE, seat, source ? source : name, .subject = name);
    if (PT_UNLIKELY(play->reporting))
        tal_reach_immunities(play, source, name);
}

void tal_check_immunity(tal_play *play, tal_frame *frame, int seat, int name)
{
    tal_immunity immunity = tal_immunity_to(tal_look(play), seat, name);
    if (immunity.optional)
        tal_push(play, TAL_STEP_IGNORE, seat)->at = (uint16_t)name;
    else if (immunity.source)
        ignore(play, frame, seat, name);
}

static void offer_to_ignore(tal_view view, const tal_frame *frame, tal_offers *offers)
{
    (void)view;
    (void)frame;
    tal_offer(offers, tal_action(TAL_FACE, 0));
    tal_offer(offers, tal_action(TAL_IGNORE, 0));
}

static void answer(tal_play *play, tal_frame *frame, pt_action action)
{
    if (tal_verb_of(action) == TAL_IGNORE)
        ignore(play, frame - 1, frame->seat, frame->at);
    tal_pop(play);
}

const tal_step tal_step_ignore = {.offer = offer_to_ignore, .answer = answer, .at = TAL_AT_NAME};
