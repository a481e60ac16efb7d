/* The worth of each op that neither branches nor fights. */
#include "agents/talisman/worth.h"

#include "engine/talisman/play/steps.h"
#include "engine/talisman/state/odds.h"

static float changes_worth(const tal_outlook *outlook, const tal_op *op, int sign)
{
    float sum = 0;
    for (int measure = 0; measure < TAL_GAINS; measure++) {
        if (op->amounts[measure])
            sum += tal_change_worth(outlook, measure, sign * op->amounts[measure]);
    }
    return sum;
}

static float healing_worth(const tal_outlook *outlook, const tal_op *op)
{
    int lives = pt_min(op->amount, tal_wounds(outlook->view.rules, outlook->player));
    if (op->price)
        lives = pt_min(lives, outlook->player->own[TAL_GOLD] / op->price);
    if (!lives)
        return 0;
    return tal_larger(tal_change_worth(outlook, TAL_LIVES, lives) +
                          tal_change_worth(outlook, TAL_GOLD, -lives * op->price),
                      0);
}

static float shop_worth(const tal_outlook *outlook, const tal_op *op)
{
    const tal_rules *rules = outlook->view.rules;
    const int *kinds = &rules->first_kinds[TAL_DECK_PURCHASE];
    float best = 0;
    for (int kind = kinds[0]; kind < kinds[1]; kind++) {
        int price = tal_price_in(rules, op, kind);
        if (!tal_in_set(op->set, kind) || price > outlook->player->own[TAL_GOLD])
            continue;
        float cost = -tal_change_worth(outlook, TAL_GOLD, -price);
        if (tal_ability_worth(outlook, kind) - cost > best && tal_find_in_deck(outlook->view, kind))
            best = tal_larger(best, tal_gain_worth(outlook, kind) - cost);
    }
    return best;
}

/* Finds the worth of the possession in `set` that the seat would miss least, if it has one. */
static bool find_least_missed(const tal_outlook *outlook, tal_set set, float *least)
{
    bool found = false;
    TAL_EACH_CARD (card, outlook->view.state, TAL_HOLDINGS + outlook->seat) {
        int kind = outlook->view.rules->card_kinds[card];
        if (!tal_in_set(set, kind) || !tal_is_possession(outlook->view, card))
            continue;
        float worth = tal_held_worth(outlook, kind);
        if (!found || worth < *least)
            *least = worth;
        found = true;
    }
    return found;
}

static float parting_worth(const tal_outlook *outlook, const tal_op *op)
{
    /* From afar, a rough guess will do. */
    if (outlook->depth > 0 && op->code == TAL_OP_SELL)
        return outlook->player->traits.objects > 2
                   ? 0.5F * tal_change_worth(outlook, TAL_GOLD, op->price)
                   : 0;
    if (outlook->depth > 0)
        return tal_holds_any(outlook->view, outlook->seat, op->set) ? -0.5F : 0;
    float least = 0;
    if (!find_least_missed(outlook, op->set, &least))
        return 0;
    if (op->code != TAL_OP_SELL)
        return -least;
    return tal_larger(tal_change_worth(outlook, TAL_GOLD, op->price) - least, 0);
}

static float toad_worth(const tal_outlook *outlook)
{
    const tal_seat *player = outlook->player;
    int added = player->traits.bonuses[outlook->better_stat] + player->traits.objects;
    float turns = (float)outlook->view.rules->constants.toad_turns;
    return -turns * outlook->study->weights.turn - outlook->next_life - 0.5F * (float)added;
}

/* Only a teleport that is the choice in hand is worth a look at what lies on each space. */
static float teleport_worth(const tal_setting *setting, const tal_op *op)
{
    tal_outlook deeper = *setting->outlook;
    bool looks_closely = op->meet && deeper.depth++ == 0;
    float turn = deeper.study->weights.turn;
    if (!looks_closely && op->mode != TAL_REACH_ACROSS)
        return op->meet && op->code == TAL_OP_TELEPORT ? turn : 0;
    uint8_t spaces[TAL_MAX_SPACES];
    int count = tal_list_spaces(tal_reach(deeper.view.rules, op, setting->space), spaces);
    float best = -tal_victory_worth;
    for (int i = 0; i < count; i++) {
        int space = spaces[i];
        float worth = tal_position_worth(&deeper, space);
        best = tal_larger(best, worth + (looks_closely ? tal_visit_worth(&deeper, space) : 0));
    }
    /* Before the roll, it takes the place of a move that would have been worth something too. */
    float forgone = op->meet && !deeper.view.state->turn.moved && looks_closely ? 1.5F * turn : 0;
    float gain = best - tal_position_worth(&deeper, setting->space) - forgone;
    return op->optional ? tal_larger(gain, 0) : gain;
}

/* What some effects that run for `seat` are worth to the seat that sets them off. */
static float worth_through(const tal_setting *setting, int seat, int body)
{
    const tal_outlook *outlook = setting->outlook;
    if (outlook->depth >= TAL_MAX_DEPTH || !tal_is_alive(&outlook->view.state->seats[seat]))
        return 0;
    tal_outlook affected;
    tal_size_up_rival(&affected, outlook, seat);
    tal_setting theirs = {&affected, setting->card, outlook->seat, affected.player->space};
    float worth = tal_effects_worth(&theirs, body, 0);
    return seat == outlook->seat ? worth : -tal_rivalry(outlook, &affected) * worth;
}

static float affect_worth(const tal_setting *setting, const tal_op *op)
{
    const tal_outlook *outlook = setting->outlook;
    if (op->mode == TAL_TARGET)
        return setting->other == TAL_NOBODY ? 0 : worth_through(setting, setting->other, op->body);
    int region = outlook->view.rules->spaces[setting->space].region;
    float sum = 0;
    for (int seat = 0; seat < outlook->view.rules->base.seats; seat++) {
        bool left_out = seat == outlook->seat ? op->mode == TAL_RIVALS
                                              : op->mode == TAL_REGION &&
                                                    tal_region_of(outlook->view, seat) != region;
        if (!left_out)
            sum += worth_through(setting, seat, op->body);
    }
    return sum;
}

/* A card's worth is for a whole game, of which a turn is a small part. */
static float linger_worth(const tal_setting *setting, const tal_op *op)
{
    const tal_outlook *outlook = setting->outlook;
    float share = 0.3F * (float)pt_min(op->amount, 3);
    if (op->mode == TAL_SELF)
        return share * tal_ability_worth(outlook, op->cause);
    if (op->mode != TAL_TARGET || setting->other == TAL_NOBODY)
        return 0;
    tal_outlook rival;
    tal_size_up_rival(&rival, outlook, setting->other);
    return -tal_rivalry(outlook, &rival) * share * tal_ability_worth(&rival, op->cause);
}

float tal_loot_worth(const tal_outlook *outlook, const tal_outlook *rival, int name)
{
    float rivalry = tal_rivalry(outlook, rival);
    int measure = name - TAL_NAME_MEASURES;
    if (name >= TAL_FIRST_KIND)
        return tal_gain_worth(outlook, name) + rivalry * tal_held_worth(rival, name);
    if (measure != TAL_LIVES)
        return tal_change_worth(outlook, measure, 1) -
               rivalry * tal_change_worth(rival, measure, -1);
    float harm = rivalry * rival->harm[TAL_STRENGTH] * rival->next_life;
    if (rival->player->own[TAL_LIVES] > 1)
        return harm;
    unsigned estate = 1U << TAL_LOOT_OBJECT | 1U << TAL_LOOT_FOLLOWER | 1U << TAL_LOOT_GOLD;
    return harm + tal_best_loot_worth(outlook, rival, estate);
}

float tal_best_loot_worth(const tal_outlook *outlook, const tal_outlook *rival, unsigned loot)
{
    float best = 0;
    if (loot >> TAL_LOOT_GOLD & 1 && rival->player->own[TAL_GOLD])
        best = tal_loot_worth(outlook, rival, TAL_NAME_MEASURES + TAL_GOLD);
    if (loot >> TAL_LOOT_SPELL & 1 && rival->player->spells)
        best = tal_larger(best, tal_loot_worth(outlook, rival, TAL_NAME_MEASURES + TAL_SPELLS) +
                                    outlook->study->weights.spell);
    TAL_EACH_CARD (card, outlook->view.state, TAL_HOLDINGS + rival->seat) {
        int kind = outlook->view.rules->card_kinds[card];
        bool is_object = outlook->view.rules->kinds[kind].type == TAL_TYPE_OBJECT;
        if (loot >> (is_object ? TAL_LOOT_OBJECT : TAL_LOOT_FOLLOWER) & 1 &&
            tal_is_possession(outlook->view, card))
            best = tal_larger(best, tal_loot_worth(outlook, rival, kind));
    }
    return best;
}

static float theft_worth(const tal_setting *setting, const tal_op *op)
{
    if (setting->other == TAL_NOBODY)
        return 0;
    tal_outlook rival;
    tal_size_up_rival(&rival, setting->outlook, setting->other);
    return tal_best_loot_worth(setting->outlook, &rival, op->mode);
}

static float claim_worth(const tal_setting *setting, const tal_op *op)
{
    const tal_outlook *outlook = setting->outlook;
    float best = 0;
    if (op->price > outlook->player->own[TAL_GOLD])
        return 0;
    TAL_EACH_CARD (card, outlook->view.state, TAL_ON_CARD) {
        if (outlook->view.state->cards[card].holder == setting->card)
            best = tal_larger(best, tal_gain_worth(outlook, outlook->view.rules->card_kinds[card]));
    }
    return tal_larger(best + tal_change_worth(outlook, TAL_GOLD, -op->price), 0);
}

/* Using up a card of one's own costs that card, or a counter's share of it. */
static float spending_worth(const tal_setting *setting, const tal_op *op)
{
    const tal_outlook *outlook = setting->outlook;
    const tal_card *card = &outlook->view.state->cards[setting->card];
    if (card->place != TAL_HOLDINGS + outlook->seat ||
        !tal_is_possession(outlook->view, setting->card))
        return 0;
    float worth = tal_held_worth(outlook, op->cause);
    if (op->code == TAL_OP_DISCARD)
        return -worth;
    return worth * (float)op->amount /
           (float)pt_max(outlook->view.rules->kinds[op->cause].counters, 1);
}

static float banishing_worth(const tal_outlook *outlook, const tal_op *op)
{
    const tal_rules *rules = outlook->view.rules;
    float best = 0;
    for (int space = 0; space < rules->space_count && outlook->depth == 0; space++) {
        if (rules->spaces[space].region != tal_region_of(outlook->view, outlook->seat))
            continue;
        TAL_EACH_CARD (card, outlook->view.state, TAL_BOARD + space) {
            if (tal_in_set(op->set, rules->card_kinds[card]))
                best = tal_larger(best, -tal_card_worth(outlook, card, space));
        }
    }
    return best;
}

/* Of the battle that is going on, were the seat's score higher by `boost`. */
static float present_battle_worth(const tal_outlook *outlook, int side, int boost)
{
    const tal_battle *battle = &outlook->view.state->battle;
    int theirs = tal_battle_score(outlook->view, !side);
    int margin = tal_battle_score(outlook->view, side) + boost - theirs;
    float prize = 0.8F;
    if (battle->seats[TAL_DEFENDER] == TAL_NOBODY)
        prize = tal_change_worth(outlook, TAL_EXPERIENCE, theirs);
    if (battle->space == outlook->study->goal)
        prize += battle->foe == outlook->study->last_foe ? tal_victory_worth : 2;
    return tal_battle_worth(outlook, battle->stat, margin, prize);
}

static float battle_change_worth(const tal_outlook *outlook, const tal_op *op)
{
    int side = tal_side_of(&outlook->view.state->battle, outlook->seat);
    if (side < 0)
        return 0;
    float now = present_battle_worth(outlook, side, 0);
    if (op->code == TAL_OP_EVADE)
        return -now;
    int boost = op->amount;
    for (int stat = 0; stat < TAL_STATS; stat++)
        boost += op->mode >> stat & 1 ? outlook->player->own[stat] : 0;
    return present_battle_worth(outlook, side, boost) - now;
}

static float cancel_worth(const tal_outlook *outlook)
{
    const tal_state *state = outlook->view.state;
    int found = tal_find_cast(state);
    if (found < 0)
        return 0;
    const tal_frame *cast = &state->frames[found];
    if (cast->other == outlook->seat)
        return 3 * outlook->study->weights.spell;
    if (outlook->depth >= TAL_MAX_DEPTH)
        return 0;
    tal_outlook caster;
    tal_size_up_rival(&caster, outlook, cast->seat);
    caster.depth = TAL_MAX_DEPTH;
    tal_setting theirs = {&caster, cast->card, cast->other, caster.player->space};
    int effects = tal_kind_of(outlook->view.rules, cast->card)->use.effects;
    return tal_rivalry(outlook, &caster) * tal_effects_worth(&theirs, effects, 0);
}

float tal_op_worth(const tal_setting *setting, const tal_op *op)
{
    const tal_outlook *outlook = setting->outlook;
    float turn = outlook->study->weights.turn;
    switch (op->code) {
    case TAL_OP_GAIN:
        return changes_worth(outlook, op, 1);
    case TAL_OP_LOSE:
        return changes_worth(outlook, op, -1);
    case TAL_OP_HEAL:
    case TAL_OP_HEALER:
        return healing_worth(outlook, op);
    case TAL_OP_DRAW:
        return tal_draw_worth(outlook, op->amount, setting->space);
    case TAL_OP_SHOP:
        return shop_worth(outlook, op);
    case TAL_OP_SELL:
    case TAL_OP_GIVE_UP:
    case TAL_OP_SEIZE:
        return parting_worth(outlook, op);
    case TAL_OP_TAKE:
        return tal_find_in_deck(outlook->view, op->kind) ? tal_gain_worth(outlook, op->kind) : 0;
    case TAL_OP_MISS_TURNS:
        return -turn * (float)op->amount;
    case TAL_OP_EXTRA_TURN:
        return outlook->view.state->turn.again ? 0 : turn;
    case TAL_OP_TOAD:
        return toad_worth(outlook);
    case TAL_OP_TELEPORT:
    case TAL_OP_SCATTER:
        return teleport_worth(setting, op);
    case TAL_OP_QUEST:
        return outlook->has_quest ? 0 : 1.5F;
    case TAL_OP_LINGER:
        return linger_worth(setting, op);
    case TAL_OP_AFFECT:
        return affect_worth(setting, op);
    case TAL_OP_STEAL:
        return theft_worth(setting, op);
    case TAL_OP_CLAIM:
        return claim_worth(setting, op);
    case TAL_OP_COUNTERS:
    case TAL_OP_DISCARD:
        return spending_worth(setting, op);
    case TAL_OP_BANISH:
        return banishing_worth(outlook, op);
    case TAL_OP_BOOST:
    case TAL_OP_EVADE:
        return battle_change_worth(outlook, op);
    case TAL_OP_SAVE:
        return outlook->next_life;
    case TAL_OP_CANCEL:
        return cancel_worth(outlook);
    case TAL_OP_WIN:
        return outlook->ready || setting->space != outlook->study->goal ? tal_victory_worth : 0;
    default:
        return 0;
    }
}
