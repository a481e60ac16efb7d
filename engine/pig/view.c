#include "engine/pig/view.h"

static void draw_scores(pt_context *context, const pig_state *state, int looker, pt_scene *out)
{
    int goal = pig_goal(context);
    pt_scene_panel(out, (pt_panel){.id = "scores",
                                   .layout = PT_TABLE,
                                   .title = pt_scene_format(out, "First to bank %d", goal)});
    for (int seat = 0; seat < context->rules->seats; seat++) {
        const char *name = pt_scene_format(out, "Seat %d", seat + 1);
        bool is_rolling = seat == state->header.mover;
        pt_scene_add(out, (pt_scene_item){.y = seat + 1,
                                          .colour = pt_seat_colour(seat),
                                          .label = name,
                                          .note = seat == looker ? "you" : NULL});
        pt_scene_add(out, (pt_scene_item){.id = pt_scene_format(out, "score.%d", seat + 1),
                                          .shape = PT_BAR,
                                          .x = 1,
                                          .y = seat + 1,
                                          .colour = pt_seat_colour(seat),
                                          .count = state->scores[seat],
                                          .limit = goal});
        const char *standing = state->scores[seat] >= goal ? "has won" : "";
        pt_scene_add(out, (pt_scene_item){.x = 2,
                                          .y = seat + 1,
                                          .label = is_rolling ? pt_scene_format(out, "+%d at stake",
                                                                                state->turn_total)
                                                              : standing});
    }
}

void pig_draw(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    const pig_state *pig = (const pig_state *)state;
    draw_scores(context, pig, seat, out);
    if (pt_who(state) == PT_OVER)
        return;
    pt_scene_panel(out,
                   (pt_panel){.id = "turn",
                              .title = pt_scene_format(out, "Seat %d's turn", pt_who(state) + 1),
                              .colour = pt_seat_colour(pt_who(state)),
                              .marked = true});
    pt_scene_add(out, (pt_scene_item){.id = "roll",
                                      .shape = PT_CARD,
                                      .label = "Roll the die",
                                      .note = "a 1 ends the turn"});
    if (pig->turn_total > 0)
        pt_scene_add(out, (pt_scene_item){.id = "hold",
                                          .shape = PT_CARD,
                                          .colour = PT_GREEN,
                                          .label = pt_scene_format(out, "Hold %d", pig->turn_total),
                                          .note = pt_scene_format(out, "for %d in all",
                                                                  pig->scores[pt_who(state)] +
                                                                      pig->turn_total)});
}

void pig_info(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    const pig_state *pig = (const pig_state *)state;
    if (seat != PT_ALL_SHOWN)
        pt_scene_topic(out, "me", pt_scene_format(out, "Seat %d", seat + 1),
                       pt_scene_format(out, "Has banked %d of %d, and has %d at stake.",
                                       pig->scores[seat], pig_goal(context),
                                       seat == pt_who(state) ? pig->turn_total : 0));
    pt_scene_topic(out, "roll", "Roll",
                   "A 2 to 6 adds to the points at stake. A 1 loses them, and ends the turn.");
    pt_scene_topic(out, "hold", "Hold", "Banks the points at stake, and ends the turn.");
    pt_scene_topic(
        out, "rules", "Pig",
        pt_scene_format(out, "Roll as often as you dare, and then hold. The first to bank %d wins.",
                        pig_goal(context)));
}
