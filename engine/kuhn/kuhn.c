/* Each seat antes a chip and gets one of three cards. There is one round of betting, with one bet
 * of one chip at most. Unless a seat folds, the higher card takes the pot. */
#include "engine/kuhn/kuhn.h"

#include "engine/kuhn/state.h"
#include "engine/kuhn/view.h"
#include "engine/reader.h"

typedef struct {
    pt_rules header;
    pt_deck deck;
    uint64_t card_keys[CARDS];
} kuhn_rules;

static const char *const card_ids[] = {"jack", "queen", "king", NULL};
static const char *const action_ids[] = {"check", "bet", "call", "fold", NULL};

enum { NAME_GAME = 1, FIRST_CARD };

static const pt_name names[] = {
    {"", "", ""},
    {"kuhn", "Kuhn poker", "rules"},
    {"jack", "Jack", "cards"},
    {"queen", "Queen", "cards"},
    {"king", "King", "cards"},
};

/* Each action is also the type of the event that tells of it. */
enum { EVENT_DEAL = FOLD + 1, EVENT_DEAL_HIDDEN, EVENT_SHOW };

static const pt_event_type event_types[] = {
    [CHECK] = {"check", "{seat} checks.", {NULL}, false},
    [BET] = {"bet", "{seat} bets a chip.", {NULL}, false},
    [CALL] = {"call", "{seat} calls.", {NULL}, false},
    [FOLD] = {"fold", "{seat} folds.", {NULL}, false},
    [EVENT_DEAL] = {"deal", "{seat} is dealt the {subject}.", {NULL}, false},
    [EVENT_DEAL_HIDDEN] = {"deal_hidden", "{seat} is dealt a card.", {NULL}, false},
    [EVENT_SHOW] = {"show", "{seat} shows the {subject}.", {NULL}, false},
};

static bool compile(pt_rules *header, json_t *pack, pt_error *error)
{
    kuhn_rules *rules = (kuhn_rules *)header;
    for (int card = 0; card < CARDS; card++)
        rules->card_keys[card] = pt_card_key(card_ids[card], 0);
    rules->deck = (pt_deck){"cards", CARDS, rules->card_keys, card_ids};

    header->state_size = sizeof(kuhn_state);
    header->max_actions = 2;
    header->turn_limit = LONGEST_BETTING;
    header->has_points = true;
    header->names = names;
    header->name_count = PT_COUNT(names);
    header->event_types = event_types;
    header->event_type_count = PT_COUNT(event_types);
    header->decks = &rules->deck;
    header->deck_count = 1;
    header->categories[0] = (pt_category){"card", FIRST_CARD, CARDS, .dealt = true};
    header->category_count = 1;

    pt_node root = {.json = pack, .error = error};
    return pt_expect_keys(&root, PT_WORDS("format", "game"), NULL);
}

/* Playing. */

static void begin_betting(kuhn_state *state)
{
    *state = (kuhn_state){.header = {.mover = 0, .turn = 1, .round = 1}};
}

static void act(kuhn_state *state, int action)
{
    bool ends = last_was(state, BET) || (action == CHECK && last_was(state, CHECK));
    state->history[state->history_length++] = action;
    state->header.mover = ends ? PT_OVER : 1 - state->header.mover;
    state->header.turn += !ends;
}

/* An event is for all seats unless it names its audience. */
static void report(const pt_sink *sink, pt_event event)
{
    event.cause = NAME_GAME;
    event.audience = event.audience ? event.audience : UINT32_MAX;
    sink->event(sink->user, &event);
}

static void report_deal(const pt_sink *sink, int seat, int card)
{
    pt_event secret = {.type = EVENT_DEAL, .seat = seat, .subject = FIRST_CARD + card};
    pt_event stand_in = {.type = EVENT_DEAL_HIDDEN, .seat = seat, .stand_in = true};
    secret.audience = 1U << seat;
    stand_in.audience = 1U << (1 - seat);
    report(sink, secret);
    report(sink, stand_in);
}

static void start(pt_context *context, pt_state *header, pt_chance *chance, const pt_sink *sink)
{
    (void)context;
    kuhn_state *state = (kuhn_state *)header;
    begin_betting(state);
    uint8_t dealt[CARDS] = {0};
    for (int seat = 0; seat < 2; seat++) {
        pt_draw_pile pile = {.places = dealt, .stride = 1, .count = CARDS - seat};
        state->cards[seat] = pt_chance_draw(chance, 0, &pile);
        dealt[state->cards[seat]] = 1;
        if (pt_wants_events(sink))
            report_deal(sink, seat, state->cards[seat]);
    }
}

static int actions(pt_context *context, const pt_state *state, pt_action *out)
{
    (void)context;
    bool faces_bet = last_was((const kuhn_state *)state, BET);
    out[0] = faces_bet ? CALL : CHECK;
    out[1] = faces_bet ? FOLD : BET;
    return 2;
}

static void apply(pt_context *context, pt_state *header, pt_action action, pt_chance *chance,
                  const pt_sink *sink)
{
    (void)context;
    (void)chance;
    kuhn_state *state = (kuhn_state *)header;
    int mover = header->mover;
    act(state, (int)action);
    if (!pt_wants_events(sink))
        return;
    report(sink, (pt_event){.type = (int)action, .seat = mover});
    for (int seat = 0; seat < 2 && cards_are_shown(state); seat++) {
        int card = FIRST_CARD + state->cards[seat];
        report(sink, (pt_event){.type = EVENT_SHOW, .seat = seat, .subject = card});
    }
}

/* Questions about a state. */

static void action_text(pt_context *context, const pt_state *state, pt_action action, pt_text *out)
{
    (void)context;
    (void)state;
    pt_text_add(out, action_ids[action]);
}

static void outcome(pt_context *context, const pt_state *header, pt_outcome *out)
{
    (void)context;
    const kuhn_state *state = (const kuhn_state *)header;
    int higher_card = state->cards[1] > state->cards[0];
    int next_to_speak = state->history_length % 2;
    int winner = last_was(state, FOLD) ? next_to_speak : higher_card;
    int chips = last_was(state, CALL) ? 2 : 1;
    out->wins[winner] = PT_WIN;
    out->scores[winner] = chips;
    out->scores[1 - winner] = -chips;
}

static void facts(pt_context *context, const pt_state *state, int seat, pt_facts *out)
{
    (void)context;
    out->categories[0] = ((const kuhn_state *)state)->cards[seat];
}

static bool invariants(pt_context *context, const pt_state *header, pt_error *error)
{
    (void)context;
    const kuhn_state *state = (const kuhn_state *)header;
    return state->cards[0] != state->cards[1] ||
           pt_fail_as(error, PT_CHECK_FAILED, "both seats hold the %s", card_ids[state->cards[0]]);
}

static uint64_t hash(pt_context *context, const pt_state *header)
{
    (void)context;
    const kuhn_state *state = (const kuhn_state *)header;
    uint64_t key = pt_mix(pt_mix(0, (uint64_t)state->cards[0]), (uint64_t)state->cards[1]);
    for (int i = 0; i < state->history_length; i++)
        key = pt_mix(key, (uint64_t)state->history[i]);
    return key;
}

/* Secrets. A seat learns the other's card only at a showdown. */

static void sample(pt_context *context, const pt_state *header, int seat, pt_rng *rng,
                   pt_state *out)
{
    pt_state_copy(context, out, header);
    kuhn_state *state = (kuhn_state *)out;
    if (!cards_are_shown(state))
        state->cards[1 - seat] = (state->cards[seat] + 1 + (int)pt_rng_below(rng, 2)) % CARDS;
}

static json_t *save_history(const kuhn_state *state)
{
    json_t *history = json_array();
    for (int i = 0; i < state->history_length; i++)
        json_array_append_new(history, json_string(action_ids[state->history[i]]));
    return history;
}

static json_t *observe(pt_context *context, const pt_state *header, int seat)
{
    (void)context;
    const kuhn_state *state = (const kuhn_state *)header;
    const char *shown = cards_are_shown(state) ? card_ids[state->cards[1 - seat]] : NULL;
    return json_pack("{si ss ss? so}", "you", seat + 1, "card", card_ids[state->cards[seat]],
                     "rival_card", shown, "history", save_history(state));
}

/* Saving. */

static json_t *save(pt_context *context, const pt_state *header)
{
    (void)context;
    const kuhn_state *state = (const kuhn_state *)header;
    return json_pack("{s[ss] so}", "cards", card_ids[state->cards[0]], card_ids[state->cards[1]],
                     "history", save_history(state));
}

/* Playing the history again checks it, and finds whose turn it is. */
static bool load_history(pt_context *context, kuhn_state *state, const pt_node *history)
{
    for (int i = 0; i < pt_list_size(history); i++) {
        pt_node item = pt_item(history, i);
        int action = pt_as_word(&item, action_ids, PT_REQUIRED);
        if (!pt_is_legal(context, &state->header, (pt_action)action))
            return pt_node_fail(&item, "a seat may not %s here", action_ids[action]);
        act(state, action);
    }
    return true;
}

static bool load(pt_context *context, json_t *saved, pt_state *header, pt_error *error)
{
    kuhn_state *state = (kuhn_state *)header;
    begin_betting(state);
    pt_node root = {.json = saved, .error = error};
    pt_expect_keys(&root, PT_WORDS("cards", "history"), NULL);
    pt_node cards = pt_child(&root, "cards");
    if (pt_list_size(&cards) != 2)
        return pt_node_fail(&cards, "expected a list of 2 cards");
    for (int seat = 0; seat < 2; seat++) {
        pt_node card = pt_item(&cards, seat);
        state->cards[seat] = pt_as_word(&card, card_ids, PT_REQUIRED);
    }
    pt_node history = pt_child(&root, "history");
    return load_history(context, state, &history) && !pt_failed(error);
}

const pt_game pt_kuhn = {
    .name = "kuhn",
    .summary = "Kuhn poker: three cards, one each, and one round of betting",
    .version = 1,
    .min_seats = 2,
    .max_seats = 2,
    .default_seats = 2,
    .rules_size = sizeof(kuhn_rules),
    .compile = compile,
    .start = start,
    .actions = actions,
    .apply = apply,
    .action_text = action_text,
    .outcome = outcome,
    .observe = observe,
    .sample = sample,
    .facts = facts,
    .invariants = invariants,
    .save = save,
    .load = load,
    .hash = hash,
    .view = kuhn_draw,
    .picks = kuhn_picks,
    .info = kuhn_info,
};
