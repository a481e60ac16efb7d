/* A character's sheet. */
#include "engine/talisman/view/drawing.h"

#include "engine/talisman/state/query.h"

enum { SHEET_WIDTH = 38 };

static void add_measure(const drawing *self, int seat, int measure)
{
    const tal_seat *player = &self->view.state->seats[seat];
    static const pt_colour colours[TAL_OWNED] = {PT_RED, PT_BLUE, PT_GREEN, PT_ORANGE};
    int value = measure < TAL_STATS ? tal_stat(player, measure) : player->own[measure];
    if (recall(self, MEASURE_KEY, two(seat, measure), value))
        return;
    const char *word = tal_measure_words[measure];
    pt_scene_add(self->scene,
                 (pt_scene_item){.id = pt_scene_format(self->scene, TAL_SHEET_ITEM, seat + 1, word),
                                 .colour = colours[measure],
                                 .label = pt_scene_format(self->scene, "%d", value),
                                 .note = measure == TAL_LIVES && value == 1 ? "life" : word,
                                 .about = pt_scene_format(self->scene, "seat %d", seat + 1)});
}

static void add_condition(const drawing *self, int seat, const char *word, int turns)
{
    if (turns && !recall(self, CONDITION_KEY, two(seat, word[0]), turns))
        pt_scene_add(
            self->scene,
            (pt_scene_item){.id = pt_scene_format(self->scene, TAL_SHEET_ITEM, seat + 1, word),
                            .y = 1,
                            .colour = PT_RED,
                            .label = pt_scene_format(self->scene, "%s for %d turn%s", word, turns,
                                                     turns == 1 ? "" : "s")});
}

static void add_spells(const drawing *self, int seat)
{
    const tal_state *state = self->view.state;
    int unseen = state->seats[seat].spells;
    TAL_EACH_CARD (card, state, TAL_HANDS + seat) {
        if (tal_has_seen(state, self->looker, card)) {
            tal_draw_card(self, card, TAL_HANDS + seat);
            unseen--;
        }
    }
    if (unseen <= 0 || recall(self, SPELLS_KEY, seat, unseen))
        return;
    const char *word = tal_measure_words[TAL_SPELLS];
    pt_scene_add(self->scene,
                 (pt_scene_item){.id = pt_scene_format(self->scene, TAL_SHEET_ITEM, seat + 1, word),
                                 .shape = PT_BACK,
                                 .y = CARD_LINE,
                                 .colour = PT_PURPLE,
                                 .label = "Spells",
                                 .count = unseen});
}

static bool hides_spells(const drawing *self, int seat)
{
    TAL_EACH_CARD (card, self->view.state, TAL_HANDS + seat) {
        if (!tal_has_seen(self->view.state, self->looker, card))
            return true;
    }
    return false;
}

static void begin_sheet(const drawing *self, int seat)
{
    const tal_state *state = self->view.state;
    const tal_seat *player = &state->seats[seat];
    int manner = player->alignment << 2 | (seat == self->looker) << 1 | (seat == state->base.mover);
    if (pt_scene_recall_panel(self->scene,
                              key_of(SHEET_KEY, seat, two(player->traits.character, manner))))
        return;
    const char *title = pt_scene_format(self->scene, "%s, %s%s", seat_name(self, seat),
                                        tal_alignment_words[player->alignment],
                                        seat == self->looker ? ": you" : "");
    pt_panel panel = {.id = pt_scene_format(self->scene, "seat.%d", seat + 1),
                      .title = title,
                      .colour = pt_seat_colour(seat),
                      .marked = seat == state->base.mover,
                      .below = seat % 2 == 0,
                      .width = SHEET_WIDTH};
    pt_scene_panel(self->scene, panel);
}

void tal_draw_sheet(const drawing *self, int seat)
{
    const tal_state *state = self->view.state;
    const tal_seat *player = &state->seats[seat];
    begin_sheet(self, seat);
    if (!hides_spells(self, seat) && !pt_scene_share(self->scene))
        return;
    for (int measure = 0; measure < TAL_OWNED; measure++)
        add_measure(self, seat, measure);
    add_condition(self, seat, "toad", player->toad_turns);
    add_condition(self, seat, "held", player->missed_turns);
    TAL_EACH_CARD (card, state, TAL_HOLDINGS + seat) {
        if (tal_kind_of(self->view.rules, card)->type != TAL_TYPE_CHARACTER)
            tal_draw_card(self, card, TAL_HOLDINGS + seat);
    }
    add_spells(self, seat);
}
