#include "engine/script/bridge.h"

#include "engine/names.h"

static int die(pt_bridge *bridge, int seat, int sides)
{
    if (seat < 0)
        return 1 + pt_chance_setup(bridge->chance, sides);
    return pt_chance_die(bridge->chance, seat, sides);
}

static int draw(pt_bridge *bridge, int deck, const uint8_t *places, int left)
{
    pt_draw_pile pile = {.places = places, .stride = 1, .count = left};
    return pt_chance_draw(bridge->chance, deck, &pile);
}

static void shuffle(pt_bridge *bridge, int deck)
{
    if (bridge->chance)
        pt_chance_shuffle(bridge->chance, deck);
}

static int below(pt_bridge *bridge, int bound)
{
    return (int)pt_rng_below(bridge->rng, (uint32_t)bound);
}

static void tell(pt_bridge *bridge, int type, int seat, int other, int subject, int cause,
                 int audience, bool stand_in, const char *text)
{
    pt_event event = {
        .type = type,
        .seat = seat,
        .other = other,
        .subject = subject,
        .cause = cause,
        .audience = audience ? (uint32_t)audience : PT_STORY_ONLY,
        .stand_in = stand_in,
        .text = text,
    };
    memcpy(event.values, bridge->values, sizeof event.values);
    bridge->sink->event(bridge->sink->user, &event);
}

static void drew(pt_bridge *bridge, int seat, int name, int round)
{
    if (bridge->sink && bridge->sink->draw)
        bridge->sink->draw(bridge->sink->user, seat, name, round);
}

static void counted(pt_bridge *bridge, int seat, int count, int where)
{
    if (bridge->sink->count)
        bridge->sink->count(bridge->sink->user, seat, count, where);
}

/* The top bit sets these ids apart from actions that are numbers. */
static int text_id(const char *text)
{
    return INT32_MIN + (int)(pt_scramble(pt_name_hash(text)) >> 33);
}

static void learn(uint16_t *known, int first, int copies, int seats)
{
    known[0] |= (uint16_t)seats;
    for (int i = first; i < first + copies && seats; i++) {
        int already = known[i];
        known[i] |= (uint16_t)seats;
        seats &= already;
    }
}

static void unlearn(uint16_t *known, int first, int copies, int seats, int cards)
{
    if (known[0] & ~seats) {
        for (int i = 0; i <= cards; i++)
            known[i] &= (uint16_t)seats;
    }
    for (int i = first + copies - 1; i >= first && seats; i--) {
        int here = known[i];
        known[i] &= (uint16_t)~seats;
        seats &= ~here;
    }
}

static void witness(const pt_sight *from, const pt_sight *to, int first, int copies)
{
    int viewers = from->viewers | to->viewers;
    if (from->known && from->known[0])
        unlearn(from->known, first, copies, viewers, from->cards);
    if (viewers & ~to->viewers)
        learn(to->known, first, copies, viewers & ~to->viewers);
}

void pt_bridge_init(pt_bridge *bridge)
{
    *bridge = (pt_bridge){
        .die = die,
        .draw = draw,
        .shuffle = shuffle,
        .below = below,
        .tell = tell,
        .drew = drew,
        .counted = counted,
        .text_id = text_id,
        .learn = learn,
        .witness = witness,
    };
}
