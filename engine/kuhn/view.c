#include "engine/kuhn/view.h"

#include "engine/kuhn/state.h"

static const char *const faces[CARDS] = {"J♠", "Q♠", "K♠"};
static const char *const titles[CARDS] = {"Jack", "Queen", "King"};
static const char *const deeds[] = {"checked", "bet", "called", "folded"};

static int chips_put_in(const kuhn_state *state, int seat)
{
    int chips = 1;
    for (int i = seat; i < state->history_length; i += 2)
        chips += state->history[i] == BET || state->history[i] == CALL;
    return chips;
}

static void draw_seat(const kuhn_state *state, int owner, int looker, pt_scene *out)
{
    const char *title =
        pt_scene_format(out, "Seat %d%s", owner + 1, owner == looker ? ": you" : "");
    pt_scene_panel(out, (pt_panel){.id = pt_scene_format(out, "seat.%d", owner + 1),
                                   .title = title,
                                   .colour = pt_seat_colour(owner),
                                   .marked = owner == state->header.mover,
                                   .width = 22});
    pt_scene_item card = {
        .id = pt_scene_format(out, "card.%d", owner + 1), .shape = PT_BACK, .count = 1};
    if (pt_shown_to(looker, owner) || cards_are_shown(state))
        card = (pt_scene_item){.id = card.id,
                               .shape = PT_CARD,
                               .label = faces[state->cards[owner]],
                               .about = titles[state->cards[owner]]};
    pt_scene_add(out, card);
    if (chips_put_in(state, owner) == 1)
        pt_scene_add(out, (pt_scene_item){.id = pt_scene_format(out, "chip.%d.2", owner + 1),
                                          .shape = PT_DISC,
                                          .colour = pt_seat_colour(owner),
                                          .label = "1"});
    for (int i = owner; i < state->history_length; i += 2)
        pt_scene_add(out, (pt_scene_item){.y = 1, .label = deeds[state->history[i]]});
}

static void draw_pot(pt_context *context, const kuhn_state *state, pt_scene *out)
{
    int chips = chips_put_in(state, 0) + chips_put_in(state, 1);
    pt_scene_panel(out, (pt_panel){.id = "pot",
                                   .title = pt_scene_format(out, "Pot: %d chips", chips),
                                   .width = 22});
    for (int seat = 0; seat < 2; seat++) {
        for (int chip = 1; chip <= chips_put_in(state, seat); chip++)
            pt_scene_add(out,
                         (pt_scene_item){.id = pt_scene_format(out, "chip.%d.%d", seat + 1, chip),
                                         .shape = PT_DISC,
                                         .colour = pt_seat_colour(seat),
                                         .label = "1"});
    }
    if (state->header.mover == PT_OVER) {
        int winner = pt_outcome_of(context, &state->header).wins[1] > 0;
        pt_scene_add(
            out,
            (pt_scene_item){.y = 1, .label = pt_scene_format(out, "Seat %d takes it", winner + 1)});
    }
}

void kuhn_draw(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    draw_seat((const kuhn_state *)state, 0, seat, out);
    draw_pot(context, (const kuhn_state *)state, out);
    draw_seat((const kuhn_state *)state, 1, seat, out);
}

void kuhn_picks(pt_context *context, const pt_state *state, pt_action action, pt_picks *out)
{
    (void)context;
    pt_pick(out, action == BET || action == CALL ? "chip.%d.2" : "card.%d", pt_who(state) + 1);
}

void kuhn_info(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    static const char *const ranks[CARDS] = {
        "The lowest card.", "Beats the Jack, and loses to the King.", "The highest card."};
    (void)context;
    const kuhn_state *kuhn = (const kuhn_state *)state;
    if (seat != PT_ALL_SHOWN)
        pt_scene_topic(out, "me", pt_scene_format(out, "Seat %d", seat + 1),
                       pt_scene_format(out, "Holds the %s, and has put %d in the pot.",
                                       titles[kuhn->cards[seat]], chips_put_in(kuhn, seat)));
    for (int card = 0; card < CARDS; card++)
        pt_scene_topic(out, titles[card], titles[card], ranks[card]);
    pt_scene_topic(out, "rules", "Kuhn poker",
                   "Each seat antes a chip and gets one of three cards. Check, or bet one chip; "
                   "call a bet, or fold. Unless a seat folds, the higher card takes the pot.");
}
