/* The whole view, and its panels on what is going on and on the decks. */
#include "engine/talisman/view/drawing.h"

#include "engine/talisman/play/steps.h"
#include "engine/talisman/state/odds.h"
#include "engine/talisman/state/query.h"

enum { PAGE_WIDTH = 77 };

static void add_battle(const drawing *self)
{
    const tal_battle *battle = &self->view.state->battle;
    const char *defender = battle->foe ? tal_title(self->view.rules, battle->foe) : "the enemies";
    if (battle->seats[TAL_DEFENDER] != TAL_NOBODY)
        defender = seat_name(self, battle->seats[TAL_DEFENDER]);
    const char *label = pt_scene_format(self->scene, "%s fights %s",
                                        seat_name(self, battle->seats[TAL_ATTACKER]), defender);
    const char *note = pt_scene_format(
        self->scene, "%s %d against %d, before the dice", tal_stat_words[battle->stat],
        tal_battle_score(self->view, TAL_ATTACKER), tal_battle_score(self->view, TAL_DEFENDER));
    bool is_scored =
        battle->result == TAL_UNDECIDED && tal_top(self->view.state)->step != TAL_STEP_BATTLE_STAT;
    pt_scene_add(self->scene, (pt_scene_item){.id = "battle",
                                              .y = 1,
                                              .colour = PT_RED,
                                              .label = label,
                                              .note = is_scored ? note : NULL});
}

static void add_offer(const drawing *self, const char *id, int name, int price)
{
    const char *title = tal_title(self->view.rules, name);
    pt_scene_add(
        self->scene,
        (pt_scene_item){
            .id = id,
            .shape = PT_CARD,
            .y = 2,
            .label = price ? pt_scene_format(self->scene, "%s, %d gold", title, price) : title,
            .about = name < self->view.rules->kind_end ? tal_id(self->view.rules, name) : NULL});
}

/* The options or wares of the effect that waits for a choice. */
static void add_offers(const drawing *self, const tal_op *op)
{
    const tal_rules *rules = self->view.rules;
    for (int i = 0; op->code == TAL_OP_CHOOSE && i < op->branch_count; i++)
        add_offer(self, pt_scene_format(self->scene, TAL_OPTION_ITEM, i + 1), op->branches[i].name,
                  op->branches[i].price);
    const int *wares = &rules->first_kinds[TAL_DECK_PURCHASE];
    for (int kind = wares[0]; op->code == TAL_OP_SHOP && kind < wares[1]; kind++) {
        if (tal_in_set(op->set, kind) && rules->kinds[kind].price >= 0 &&
            tal_find_in_deck(self->view, kind))
            add_offer(self, pt_scene_format(self->scene, TAL_WARE_ITEM, tal_id(rules, kind)), kind,
                      tal_price_in(rules, op, kind));
    }
}

static void begin_turn(const drawing *self)
{
    const tal_state *state = self->view.state;
    bool is_won = state->status == TAL_FINISHED;
    int seat = is_won ? state->winner : state->active;
    int who = two(2 * seat + is_won, state->seats[seat].traits.character);
    if (pt_scene_recall_panel(self->scene, key_of(TURN_KEY, who, state->base.round)))
        return;
    const char *title = pt_scene_format(self->scene, "Round %d: %s %s", state->base.round,
                                        seat_name(self, seat), is_won ? "has won" : "has the turn");
    pt_panel panel = {.id = "turn",
                      .title = title,
                      .colour = pt_seat_colour(seat),
                      .below = true,
                      .width = PAGE_WIDTH};
    pt_scene_panel(self->scene, panel);
}

static void add_turn(const drawing *self)
{
    const tal_state *state = self->view.state;
    begin_turn(self);
    if (!pt_scene_share(self->scene))
        return;
    if (state->turn.roll && !recall(self, ROLL_KEY, 0, state->turn.roll))
        pt_scene_add(self->scene, (pt_scene_item){.id = "roll",
                                                  .shape = PT_DIE,
                                                  .label = "Move",
                                                  .count = state->turn.roll});
    tal_draw_cards(self, TAL_IN_PLAY);
    tal_draw_cards(self, TAL_ON_TABLE);
    if (state->status != TAL_PLAYING)
        return;
    if (state->battle.raging)
        add_battle(self);
    if (tal_top(state)->step == TAL_STEP_EFFECT_CHOICE)
        add_offers(self, &self->view.rules->ops[tal_top(state)->at]);
}

static void add_decks(const drawing *self)
{
    static const struct {
        int deck;
        const char *title;
        pt_colour colour;
    } decks[] = {{TAL_DECK_ADVENTURE, "Adventure", PT_BROWN},
                 {TAL_DECK_SPELLS, "Spells", PT_PURPLE},
                 {TAL_DECK_TOWER, "Tower", PT_GREY},
                 {TAL_DECK_QUESTS, "Quests", PT_ORANGE}};
    const int *first_cards = self->view.rules->first_cards;
    if (!pt_scene_recall_panel(self->scene, key_of(DECK_KEY, 0, 0)))
        pt_scene_panel(self->scene, (pt_panel){.id = "decks", .below = true, .width = PAGE_WIDTH});
    if (!pt_scene_share(self->scene))
        return;
    for (int i = 0; i < PT_COUNT(decks); i++) {
        int deck = decks[i].deck;
        int size = self->view.state->deck_sizes[deck];
        if (first_cards[deck] < first_cards[deck + 1] && !recall(self, DECK_KEY, deck, size))
            pt_scene_add(self->scene, (pt_scene_item){.id = pt_scene_format(self->scene, "deck.%s",
                                                                            tal_deck_words[deck]),
                                                      .shape = PT_BACK,
                                                      .colour = decks[i].colour,
                                                      .label = decks[i].title,
                                                      .count = size});
    }
}

void tal_draw_view(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    drawing self = {tal_view_of(context, state), seat, out};
    tal_draw_board(&self);
    add_turn(&self);
    for (int owner = 0; owner < context->rules->seats; owner++)
        tal_draw_sheet(&self, owner);
    add_decks(&self);
}
