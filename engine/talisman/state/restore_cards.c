/* Reading where the cards are. The document is walked twice: numbered copies are placed first, so
 * that a card without a number can take any copy that is left. */
#include "engine/talisman/state/restore.h"

#include "engine/talisman/state/piles.h"
#include "engine/talisman/state/query.h"

typedef struct {
    const tal_restorer *restorer;
    bool numbered_only;
} card_pass;

static void read_pile(card_pass pass, const pt_node *object, const char *key, int place,
                      int holder);

static bool expect_entry_keys(const pt_node *entry, int place)
{
    if (place == TAL_DISCARDED)
        return pt_expect_keys(entry, PT_WORDS("card"), NULL);
    if (tal_is_hand(place))
        return pt_expect_keys(entry, PT_WORDS("card", "seen_by", "age"), NULL);
    if (place == TAL_ON_CARD)
        return pt_expect_keys(entry, PT_WORDS("card", "counters", "holds"), NULL);
    return pt_expect_keys(entry, PT_WORDS("card", "counters", "holds", "marks", "turns_left"),
                          NULL);
}

static bool take_numbered(const tal_restorer *restorer, const pt_node *name, int card, int place)
{
    int taken = restorer->state->cards[card].place;
    if (taken != TAL_IN_DECK)
        return pt_node_fail(name, "%s is already listed under %s",
                            tal_card_label(restorer->rules, card).text,
                            tal_place_path(restorer->rules, taken).text);
    tal_place_card(restorer->rules, restorer->state, card, place);
    return true;
}

static int take_any(const tal_restorer *restorer, const pt_node *name, int kind, int place)
{
    const tal_rules *rules = restorer->rules;
    int card = tal_find_in_deck((tal_view){rules, restorer->state}, kind);
    if (card) {
        tal_place_card(rules, restorer->state, card, place);
        return card;
    }
    int first_place = restorer->state->cards[rules->kinds[kind].first_card].place;
    pt_node_fail(name, "no copy of %s is left: there %s %d, and one is listed under %s",
                 tal_id(rules, kind), rules->kinds[kind].copies == 1 ? "is" : "are",
                 rules->kinds[kind].copies, tal_place_path(rules, first_place).text);
    return 0;
}

static void read_knowledge(const tal_restorer *restorer, const pt_node *entry, tal_card *spell)
{
    unsigned known = 1U << (spell->place - TAL_HANDS);
    pt_node seats = pt_child(entry, "seen_by");
    for (int i = 0; i < pt_list_size(&seats); i++) {
        pt_node seat = pt_item(&seats, i);
        known |= 1U << tal_restore_seat_number(restorer, &seat);
    }
    spell->known = (uint8_t)known;
    spell->age =
        (uint16_t)pt_read_int(entry, "age", 0, UINT16_MAX, restorer->state->spell_shuffles);
}

static void read_marks(const pt_node *entry, tal_card *face)
{
    int turns_left = pt_read_int(entry, "turns_left", 1, TAL_MAX_VALUE, 0);
    face->marks = (uint8_t)pt_read_word_mask(entry, "marks", tal_mark_words);
    face->turns_left = (uint16_t)turns_left;
    if (turns_left)
        face->marks |= TAL_MARK_LINGERING;
}

static void read_face(const tal_restorer *restorer, const pt_node *entry, int card, int holder)
{
    tal_card *face = &restorer->state->cards[card];
    int usual = face->place == TAL_DISCARDED ? 0 : tal_kind_of(restorer->rules, card)->counters;
    face->counters = (uint8_t)pt_read_int(entry, "counters", 0, TAL_MAX_AMOUNT, usual);
    if (holder)
        face->holder = (uint16_t)holder;
    else if (tal_is_hand(face->place))
        read_knowledge(restorer, entry, face);
    else
        read_marks(entry, face);
    if (face->marks & TAL_MARK_USED)
        restorer->state->turn.cards_used = true;
}

/* Returns the card's kind, or 0 after an error. */
static int read_card(card_pass pass, const pt_node *entry, int place, int holder)
{
    const tal_restorer *restorer = pass.restorer;
    bool is_object = json_is_object(entry->json);
    pt_node name = is_object ? pt_child(entry, "card") : *entry;
    int kind;
    int copy;
    if (pt_failed(entry->error) || (is_object && !expect_entry_keys(entry, place)) ||
        !tal_restore_card_name(restorer, &name, &kind, &copy))
        return 0;

    int card = copy ? restorer->rules->kinds[kind].first_card + copy - 1 : 0;
    if (pass.numbered_only) {
        if (card && !take_numbered(restorer, &name, card, place))
            return 0;
    } else {
        card = card ? card : take_any(restorer, &name, kind, place);
        if (!card)
            return 0;
        read_face(restorer, entry, card, holder);
    }
    read_pile(pass, entry, "holds", TAL_ON_CARD, card);
    return kind;
}

static void read_pile(card_pass pass, const pt_node *object, const char *key, int place, int holder)
{
    const tal_rules *rules = pass.restorer->rules;
    pt_node list = pt_child(object, key);
    for (int i = 0; i < pt_list_size(&list); i++) {
        pt_node entry = pt_item(&list, i);
        int kind = read_card(pass, &entry, place, holder);
        if (kind && rules->kinds[kind].type == TAL_TYPE_CHARACTER && place != TAL_DISCARDED)
            pt_node_fail(&entry, "%s is a character, and belongs under a seat's \"character\"",
                         tal_id(rules, kind));
    }
}

static void read_seat_cards(card_pass pass, const pt_node *entry, int seat)
{
    const tal_rules *rules = pass.restorer->rules;
    pt_node character = pt_child(entry, "character");
    int kind = read_card(pass, &character, TAL_HOLDINGS + seat, 0);
    if (kind && rules->kinds[kind].type != TAL_TYPE_CHARACTER)
        pt_node_fail(&character, "%s is not a character", tal_id(rules, kind));
    read_pile(pass, entry, "holdings", TAL_HOLDINGS + seat, 0);
    read_pile(pass, entry, "spells", TAL_HANDS + seat, 0);
}

static void read_all_piles(card_pass pass, const pt_node *root)
{
    const tal_restorer *restorer = pass.restorer;
    pt_node seats = pt_child(root, "seats");
    for (int seat = 0; seat < restorer->rules->base.seats; seat++) {
        pt_node entry = pt_item(&seats, seat);
        read_seat_cards(pass, &entry, seat);
    }
    pt_node board = pt_child(root, "board");
    for (int space = 0; space < restorer->rules->space_count; space++) {
        pt_node entry = pt_child(&board, restorer->space_ids[space]);
        read_pile(pass, &entry, "cards", TAL_BOARD + space, 0);
    }
    read_pile(pass, root, "table", TAL_ON_TABLE, 0);
    read_pile(pass, root, "in_play", TAL_IN_PLAY, 0);
    read_pile(pass, root, "discards", TAL_DISCARDED, 0);
}

void tal_restore_cards(const tal_restorer *restorer, const pt_node *root)
{
    read_all_piles((card_pass){restorer, .numbered_only = true}, root);
    read_all_piles((card_pass){restorer, .numbered_only = false}, root);
}
