/* The board, what is going on, and a sheet for each character. */
#include "engine/talisman/view/view.h"

#include "engine/talisman/play/steps.h"
#include "engine/talisman/state/odds.h"
#include "engine/talisman/state/query.h"

enum { SHEET_WIDTH = 38, PAGE_WIDTH = 77, CARD_LINE = 2 };
enum { FIGHTING = TAL_MARK_FOE | TAL_MARK_DECLARED };
enum { SPACE_LAYER, BORDER_LAYER, PIECE_LAYER };

typedef struct {
    tal_view view;
    int looker;
    pt_scene *scene;
} drawing;

/* What a key is of. */
enum {
    SPACE,
    BORDER,
    GOLD,
    FIGURE,
    CARD,
    MEASURE,
    CONDITION,
    SPELLS,
    ROLL,
    DECK,
    TURN,
    SHEET,
    BOARD
};

/* `which` has up to 28 bits, and `how` is all that may change about it. */
static uint64_t key_of(int kind, int which, int how)
{
    return (uint64_t)(kind + 1) << 60 | (uint64_t)which << 32 | (uint32_t)how;
}

/* Whether an earlier view had the item, which has then been added. */
static bool recall(const drawing *self, int kind, int which, int how)
{
    return pt_scene_recall_item(self->scene, key_of(kind, which, how));
}

static int two(int high, int low)
{
    return (int)((unsigned)high << 16 | (uint16_t)low);
}

static const pt_colour type_colours[] = {
    [TAL_TYPE_EVENT] = PT_GREY,   [TAL_TYPE_MONSTER] = PT_RED,
    [TAL_TYPE_SPIRIT] = PT_BLUE,  [TAL_TYPE_STRANGER] = PT_TEAL,
    [TAL_TYPE_OBJECT] = PT_BROWN, [TAL_TYPE_FOLLOWER] = PT_GREEN,
    [TAL_TYPE_PLACE] = PT_TEAL,   [TAL_TYPE_SPELL] = PT_PURPLE,
    [TAL_TYPE_TRIAL] = PT_RED,    [TAL_TYPE_CHARACTER] = PT_NO_COLOUR,
    [TAL_TYPE_QUEST] = PT_ORANGE, [TAL_TYPE_FOE] = PT_RED,
};

static bool is_enemy(int type)
{
    return type == TAL_TYPE_MONSTER || type == TAL_TYPE_SPIRIT;
}

static const char *character_of(const drawing *self, int seat)
{
    return tal_title(self->view.rules, self->view.state->seats[seat].traits.character);
}

static const char *seat_name(const drawing *self, int seat)
{
    return pt_scene_format(self->scene, "%s (%d)", character_of(self, seat), seat + 1);
}

/* With an enemy's score, or else any counters or turns that it has left. */
static const char *card_label(const drawing *self, int card)
{
    const tal_rules *rules = self->view.rules;
    const tal_card *held = &self->view.state->cards[card];
    const char *title = tal_title(rules, rules->card_kinds[card]);
    int type = tal_kind_of(rules, card)->type;
    if (is_enemy(type))
        return pt_scene_format(self->scene, "%s%d %s", type == TAL_TYPE_SPIRIT ? "C" : "S",
                               tal_enemy_power(self->view, card), title);
    if (held->marks & TAL_MARK_LINGERING)
        return pt_scene_format(self->scene, "%s, %d more", title, held->turns_left);
    return held->counters ? pt_scene_format(self->scene, "%s ×%d", title, held->counters) : title;
}

/* The number in that label. */
static int card_number(const drawing *self, int card)
{
    const tal_card *held = &self->view.state->cards[card];
    if (is_enemy(tal_kind_of(self->view.rules, card)->type))
        return tal_enemy_power(self->view, card);
    return held->marks & TAL_MARK_LINGERING ? held->turns_left : held->counters;
}

static pt_scene_item item_on(const drawing *self, int space, int layer)
{
    const tal_space_look *look = &self->view.rules->looks->spaces[space];
    return (pt_scene_item){
        .x = look->x, .y = look->y, .width = look->size, .height = look->size, .layer = layer};
}

/* `shown_at` is the place of the card, or of the one that holds it. */
static void build_card(const drawing *self, int card, int shown_at)
{
    const tal_rules *rules = self->view.rules;
    pt_scene_item item = {.y = shown_at >= TAL_HOLDINGS ? CARD_LINE : 0};
    if (shown_at >= TAL_BOARD)
        item = item_on(self, shown_at - TAL_BOARD, PIECE_LAYER);
    item.about = tal_id(rules, rules->card_kinds[card]);
    item.id = pt_scene_format(self->scene, TAL_CARD_ITEM, item.about, tal_copy_number(rules, card));
    item.shape = PT_CARD;
    item.colour = type_colours[tal_kind_of(rules, card)->type];
    item.label = card_label(self, card);
    item.marked = tal_is_marked(self->view.state, card, FIGHTING);
    pt_scene_add(self->scene, item);
}

/* Adds a card and those that it holds. */
static void add_card(const drawing *self, int card, int shown_at)
{
    const tal_state *state = self->view.state;
    int marks = state->cards[card].marks & (FIGHTING | TAL_MARK_LINGERING);
    if (!recall(self, CARD, two(shown_at, card), two(marks, card_number(self, card))))
        build_card(self, card, shown_at);
    TAL_EACH_CARD (other, state, TAL_ON_CARD) {
        if (state->cards[other].holder == card)
            add_card(self, other, shown_at);
    }
}

static void add_cards(const drawing *self, int place)
{
    TAL_EACH_CARD (card, self->view.state, place)
        add_card(self, card, place);
}

static void add_figure(const drawing *self, int seat)
{
    const tal_seat *player = &self->view.state->seats[seat];
    if (recall(self, FIGURE, two(seat, player->space),
               player->toad_turns ? 0 : player->traits.character))
        return;
    pt_scene_item item = item_on(self, player->space, PIECE_LAYER);
    item.id = pt_scene_format(self->scene, TAL_FIGURE_ITEM, seat + 1);
    item.shape = PT_TOKEN;
    item.colour = pt_seat_colour(seat);
    item.label = pt_scene_format(self->scene, "%d %s", seat + 1,
                                 player->toad_turns ? "Toad" : character_of(self, seat));
    item.glyph = pt_scene_format(self->scene, "@%d", seat + 1);
    item.about = pt_scene_format(self->scene, "seat %d", seat + 1);
    pt_scene_add(self->scene, item);
}

static void add_square(const drawing *self, int space, bool has_mover)
{
    if (recall(self, SPACE, space, has_mover))
        return;
    const tal_rules *rules = self->view.rules;
    const tal_space_look *look = &rules->looks->spaces[space];
    int name = rules->spaces[space].name;
    pt_scene_item square = item_on(self, space, SPACE_LAYER);
    square.id = pt_scene_format(self->scene, TAL_SPACE_ITEM, tal_id(rules, name));
    square.shape = PT_SQUARE;
    square.colour = look->colour;
    square.label = tal_title(rules, name);
    square.note = look->sign;
    square.about = look->topic;
    square.marked = has_mover;
    pt_scene_add(self->scene, square);
}

static void add_gold(const drawing *self, int space, int gold)
{
    if (recall(self, GOLD, space, gold))
        return;
    const tal_rules *rules = self->view.rules;
    pt_scene_item item = item_on(self, space, PIECE_LAYER);
    item.id = pt_scene_format(self->scene, "gold.%s", tal_id(rules, rules->spaces[space].name));
    item.shape = PT_TOKEN;
    item.colour = PT_ORANGE;
    item.label = pt_scene_format(self->scene, "%d gold", gold);
    pt_scene_add(self->scene, item);
}

static void add_spaces(const drawing *self)
{
    const tal_state *state = self->view.state;
    uint8_t figures[TAL_MAX_SPACES] = {0}; /* masks of seats */
    for (int seat = 0; seat < self->view.rules->base.seats; seat++)
        figures[state->seats[seat].space] |= (uint8_t)(1U << seat);
    for (int space = 0; space < self->view.rules->space_count; space++) {
        add_square(self, space, figures[space] >> state->active & 1);
        for (uint32_t seats = figures[space]; seats; seats &= seats - 1)
            add_figure(self, pt_lowest_bit(seats));
        add_cards(self, TAL_BOARD + space);
        if (state->gold_on[space])
            add_gold(self, space, state->gold_on[space]);
    }
}

/* Regions count from the outermost, which needs no border. `frame` has its place. */
static void add_border(const drawing *self, int region, pt_scene_item frame)
{
    if (recall(self, BORDER, region, 0))
        return;
    frame.shape = PT_FRAME;
    frame.layer = BORDER_LAYER;
    frame.colour = region == 1 ? PT_BLUE : PT_GREY;
    pt_scene_add(self->scene, frame);
}

static void add_board(const drawing *self)
{
    const tal_looks *looks = self->view.rules->looks;
    if (!pt_scene_recall_panel(self->scene, key_of(BOARD, 0, 0)))
        pt_scene_panel(self->scene, (pt_panel){.id = "board",
                                               .layout = PT_GRID,
                                               .columns = looks->columns,
                                               .rows = looks->rows,
                                               .cell_width = 10,
                                               .cell_height = 3,
                                               .ruled = true});
    if (!pt_scene_share(self->scene))
        return;
    add_spaces(self);
    for (int ring = 1; ring < looks->rings; ring++) {
        int side = looks->columns - 2 * ring;
        add_border(self, ring,
                   (pt_scene_item){.x = ring, .y = ring, .width = side, .height = side});
    }
    for (int band = 1; band < looks->bands; band++) {
        int top = looks->band_ends[band - 1];
        int height = looks->band_ends[band] - top;
        add_border(self, band,
                   (pt_scene_item){.y = top, .width = looks->columns, .height = height});
    }
}

static void add_measure(const drawing *self, int seat, int measure)
{
    const tal_seat *player = &self->view.state->seats[seat];
    static const pt_colour colours[TAL_OWNED] = {PT_RED, PT_BLUE, PT_GREEN, PT_ORANGE};
    int value = measure < TAL_STATS ? tal_stat(player, measure) : player->own[measure];
    if (recall(self, MEASURE, two(seat, measure), value))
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
    if (turns && !recall(self, CONDITION, two(seat, word[0]), turns))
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
            add_card(self, card, TAL_HANDS + seat);
            unseen--;
        }
    }
    if (unseen <= 0 || recall(self, SPELLS, seat, unseen))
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
                              key_of(SHEET, seat, two(player->traits.character, manner))))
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

static void add_sheet(const drawing *self, int seat)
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
            add_card(self, card, TAL_HOLDINGS + seat);
    }
    add_spells(self, seat);
}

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
    if (pt_scene_recall_panel(self->scene, key_of(TURN, who, state->base.round)))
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
    if (state->turn.roll && !recall(self, ROLL, 0, state->turn.roll))
        pt_scene_add(self->scene, (pt_scene_item){.id = "roll",
                                                  .shape = PT_DIE,
                                                  .label = "Move",
                                                  .count = state->turn.roll});
    add_cards(self, TAL_IN_PLAY);
    add_cards(self, TAL_ON_TABLE);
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
    if (!pt_scene_recall_panel(self->scene, key_of(DECK, 0, 0)))
        pt_scene_panel(self->scene, (pt_panel){.id = "decks", .below = true, .width = PAGE_WIDTH});
    if (!pt_scene_share(self->scene))
        return;
    for (int i = 0; i < PT_COUNT(decks); i++) {
        int deck = decks[i].deck;
        int size = self->view.state->deck_sizes[deck];
        if (first_cards[deck] < first_cards[deck + 1] && !recall(self, DECK, deck, size))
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
    add_board(&self);
    add_turn(&self);
    for (int owner = 0; owner < context->rules->seats; owner++)
        add_sheet(&self, owner);
    add_decks(&self);
}
