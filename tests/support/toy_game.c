#include "tests/support/toy_game.h"

#include "engine/reader.h"
#include "tests/support/testing.h"

enum { MAX_NUMBER = 1000000 };
enum { NAME_RACE = 1, FIRST_ROLE, FIRST_CARD = FIRST_ROLE + TOY_ROLES };
enum { EVENT_TURN, EVENT_ROLL, EVENT_DRAW, EVENT_DRAW_HIDDEN, EVENT_PLAY, EVENT_OVERTAKE };

static const char *const role_ids[] = {"ant", "bee", "cat", "dog", "elk", NULL};
static const char *const kind_ids[] = {"hop", "leap", "dash", NULL};
static const char *const count_names[] = {"stumbles"};

static const pt_name names[] = {
    {"", "", ""},
    {"race", "The Race", "rules"},
    {"ant", "Ant", "roles"},
    {"bee", "Bee", "roles"},
    {"cat", "Cat", "roles"},
    {"dog", "Dog", "roles"},
    {"elk", "Elk", "roles"},
    {"hop", "Hop", "cards"},
    {"leap", "Leap", "cards"},
    {"dash", "Dash", "cards"},
};

static const pt_event_type event_types[] = {
    [EVENT_TURN] = {"turn", "Round {0}: {seat}", {"round"}, true},
    [EVENT_ROLL] = {"roll", "{seat} rolls and moves {0} {0|step|steps}.", {"die"}, false},
    [EVENT_DRAW] = {"draw", "{seat} draws {subject}.", {NULL}, false},
    [EVENT_DRAW_HIDDEN] = {"draw_hidden", "{seat} draws a card.", {NULL}, false},
    [EVENT_PLAY] = {"play", "{seat} plays {cause} for {0} {0|step|steps}.", {"steps"}, false},
    [EVENT_OVERTAKE] = {"overtake", "{seat} overtakes {other}.", {NULL}, false},
};

typedef struct {
    pt_rules header;
    int goal;
    int first_seat_lead;
    int role_leads[TOY_ROLES];
    int steps[TOY_KINDS];
    pt_deck deck;
    int card_kinds[TOY_MAX_CARDS];
    uint64_t card_keys[TOY_MAX_CARDS];
    const char *card_ids[TOY_MAX_CARDS];
} toy_rules;

/* All that one action works with. */
typedef struct {
    const toy_rules *rules;
    toy_state *state;
    pt_chance *chance;
    const pt_sink *sink;
} toy_play;

static const toy_rules *rules_of(const pt_context *context)
{
    return (const toy_rules *)context->rules;
}

/* Compiling. */

static void compile_roles(toy_rules *rules, const pt_node *root)
{
    pt_node roles = pt_child(root, "roles");
    if (roles.json)
        pt_expect_keys(&roles, role_ids, NULL);
    for (int i = 0; i < TOY_ROLES; i++) {
        pt_node role = pt_child(&roles, role_ids[i]);
        if (role.json)
            pt_expect_keys(&role, PT_WORDS("lead"), NULL);
        rules->role_leads[i] = pt_read_int(&role, "lead", 0, 1000, 0);
    }
}

static void compile_cards(toy_rules *rules, const pt_node *root)
{
    static const int default_copies[TOY_KINDS] = {8, 5, 3};
    pt_node cards = pt_child(root, "cards");
    if (cards.json)
        pt_expect_keys(&cards, kind_ids, NULL);
    rules->deck = (pt_deck){"cards", 0, rules->card_keys, rules->card_ids};
    for (int kind = 0; kind < TOY_KINDS; kind++) {
        pt_node card = pt_child(&cards, kind_ids[kind]);
        if (card.json)
            pt_expect_keys(&card, PT_WORDS("copies", "steps"), NULL);
        rules->steps[kind] = pt_read_int(&card, "steps", 0, 1000, 4 * (kind + 1));
        int copies =
            pt_read_int(&card, "copies", 0, TOY_MAX_CARDS / TOY_KINDS, default_copies[kind]);
        for (int copy = 0; copy < copies; copy++) {
            int number = rules->deck.size++;
            rules->card_kinds[number] = kind;
            rules->card_keys[number] = pt_card_key(kind_ids[kind], copy);
            rules->card_ids[number] = kind_ids[kind];
        }
    }
}

static bool compile(pt_rules *header, json_t *pack, pt_error *error)
{
    toy_rules *rules = (toy_rules *)header;
    pt_node root = {.json = pack, .error = error};
    pt_expect_keys(&root, PT_WORDS("goal", "turn_limit", "first_seat_lead", "roles", "cards"),
                   PT_WORDS("format", "game", "may_reach_limit"));
    rules->goal = pt_read_int(&root, "goal", 1, MAX_NUMBER / 10, 30);
    rules->first_seat_lead = pt_read_int(&root, "first_seat_lead", 0, 1000, 0);
    compile_roles(rules, &root);
    compile_cards(rules, &root);

    header->turn_limit = pt_read_int(&root, "turn_limit", 1, MAX_NUMBER, 1000);
    header->may_reach_limit = pt_read_bool(&root, "may_reach_limit", false);
    header->state_size = sizeof(toy_state);
    header->max_actions = 3 + TOY_KINDS;
    header->max_held = TOY_HAND_LIMIT;
    header->has_points = true;
    header->names = names;
    header->name_count = PT_COUNT(names);
    header->event_types = event_types;
    header->event_type_count = PT_COUNT(event_types);
    header->decks = &rules->deck;
    header->deck_count = 1;
    header->categories[0] = (pt_category){"role", FIRST_ROLE, TOY_ROLES, true};
    header->category_count = 1;
    header->count_names = count_names;
    header->count_count = PT_COUNT(count_names);
    return !pt_failed(error);
}

/* Playing. */

static int count_cards(const toy_rules *rules, const toy_state *state, int place)
{
    int count = 0;
    for (int card = 0; card < rules->deck.size; card++)
        count += state->places[card] == place;
    return count;
}

/* The first card of a kind in a seat's hand, or -1. */
static int find_in_hand(const toy_rules *rules, const toy_state *state, int seat, int kind)
{
    for (int card = 0; card < rules->deck.size; card++) {
        if (state->places[card] == TOY_IN_HAND + seat && rules->card_kinds[card] == kind)
            return card;
    }
    return -1;
}

static int furthest(const toy_rules *rules, const toy_state *state)
{
    int position = 0;
    for (int seat = 0; seat < rules->header.seats; seat++)
        position = pt_max(position, state->runners[seat].position);
    return position;
}

static uint32_t all_seats(const toy_play *play)
{
    return (1U << play->rules->header.seats) - 1;
}

/* Reports what the mover does. Unless the event says otherwise, all see it and the race caused it.
 */
static void report(const toy_play *play, pt_event event)
{
    if (!play->sink || !play->sink->event)
        return;
    event.seat = play->state->header.mover;
    event.seat_as = FIRST_ROLE + play->state->runners[event.seat].role;
    event.cause = event.cause ? event.cause : NAME_RACE;
    event.audience = event.audience ? event.audience : all_seats(play);
    play->sink->event(play->sink->user, &event);
}

static void begin_turn(const toy_play *play, int seat)
{
    pt_state *header = &play->state->header;
    header->mover = seat;
    header->turn++;
    header->round += seat == 0;
    report(play, (pt_event){.type = EVENT_TURN, .values = {header->round}});
}

static void end_turn(const toy_play *play)
{
    int next = (play->state->header.mover + 1) % play->rules->header.seats;
    if (next == 0 && furthest(play->rules, play->state) >= play->rules->goal)
        play->state->header.mover = PT_OVER;
    else
        begin_turn(play, next);
}

static void start(pt_context *context, pt_state *header, pt_chance *chance, const pt_sink *sink)
{
    toy_play play = {rules_of(context), (toy_state *)header, chance, sink};
    *play.state = (toy_state){0};
    int unused[TOY_ROLES] = {0, 1, 2, 3, 4};
    for (int seat = 0; seat < context->rules->seats; seat++) {
        int pick = pt_chance_setup(chance, TOY_ROLES - seat);
        toy_runner *runner = &play.state->runners[seat];
        runner->role = unused[pick];
        runner->position = play.rules->role_leads[runner->role];
        unused[pick] = unused[TOY_ROLES - seat - 1];
    }
    play.state->runners[0].position += play.rules->first_seat_lead;
    begin_turn(&play, 0);
}

static bool may_draw(const toy_rules *rules, const toy_state *state)
{
    int in_hands = 0;
    for (int seat = 0; seat < rules->header.seats; seat++)
        in_hands += state->runners[seat].hand_size;
    return state->runners[state->header.mover].hand_size < TOY_HAND_LIMIT &&
           in_hands < rules->deck.size;
}

static int actions(pt_context *context, const pt_state *header, pt_action *out)
{
    const toy_state *state = (const toy_state *)header;
    if (state->fallen) {
        out[0] = TOY_GET_UP;
        return 1;
    }
    int count = 0;
    out[count++] = TOY_ROLL;
    if (may_draw(rules_of(context), state))
        out[count++] = TOY_DRAW;
    out[count++] = TOY_WAIT;
    for (int kind = 0; kind < TOY_KINDS; kind++) {
        if (find_in_hand(rules_of(context), state, header->mover, kind) >= 0)
            out[count++] = TOY_PLAY + (pt_action)kind;
    }
    return count;
}

static void advance(const toy_play *play, int steps)
{
    toy_runner *runner = &play->state->runners[play->state->header.mover];
    for (int seat = 0; seat < play->rules->header.seats; seat++) {
        const toy_runner *rival = &play->state->runners[seat];
        int gap = rival->position - runner->position;
        if (gap > 0 && gap < steps)
            report(play, (pt_event){.type = EVENT_OVERTAKE,
                                    .other = seat,
                                    .other_as = FIRST_ROLE + rival->role});
    }
    runner->position += steps;
}

static void roll(const toy_play *play)
{
    int seat = play->state->header.mover;
    int die = pt_chance_die(play->chance, seat, 6);
    report(play, (pt_event){.type = EVENT_ROLL, .values = {die}});
    advance(play, die);
    play->state->fallen = die == 1;
    play->state->runners[seat].stumbles += die == 1;
    if (die == 1 && play->sink && play->sink->count)
        play->sink->count(play->sink->user, seat, 0, NAME_RACE);
}

static void draw(const toy_play *play)
{
    toy_state *state = play->state;
    int seat = state->header.mover;
    if (count_cards(play->rules, state, TOY_IN_PILE) == 0) {
        for (int card = 0; card < play->rules->deck.size; card++) {
            if (state->places[card] == TOY_DISCARDED)
                state->places[card] = TOY_IN_PILE;
        }
        pt_chance_shuffle(play->chance, 0);
    }
    pt_draw_pile pile = {state->places, 1, count_cards(play->rules, state, TOY_IN_PILE)};
    int card = pt_chance_draw(play->chance, 0, &pile);
    state->places[card] = (uint8_t)(TOY_IN_HAND + seat);
    state->runners[seat].hand_size++;

    int name = FIRST_CARD + play->rules->card_kinds[card];
    if (play->sink && play->sink->draw)
        play->sink->draw(play->sink->user, seat, name, state->header.round);
    uint32_t rivals = all_seats(play) & ~(1U << seat);
    report(play, (pt_event){.type = EVENT_DRAW, .subject = name, .audience = 1U << seat});
    report(play, (pt_event){.type = EVENT_DRAW_HIDDEN, .audience = rivals, .stand_in = true});
}

static void play_card(const toy_play *play, int kind)
{
    int seat = play->state->header.mover;
    int steps = play->rules->steps[kind];
    play->state->places[find_in_hand(play->rules, play->state, seat, kind)] = TOY_DISCARDED;
    play->state->runners[seat].hand_size--;
    report(play, (pt_event){.type = EVENT_PLAY, .cause = FIRST_CARD + kind, .values = {steps}});
    advance(play, steps);
}

static void apply(pt_context *context, pt_state *header, pt_action action, pt_chance *chance,
                  const pt_sink *sink)
{
    toy_play play = {rules_of(context), (toy_state *)header, chance, sink};
    play.state->fallen = 0;
    if (action == TOY_ROLL)
        roll(&play);
    else if (action == TOY_DRAW)
        draw(&play);
    else if (action >= TOY_PLAY)
        play_card(&play, (int)action - TOY_PLAY);
    if (!play.state->fallen)
        end_turn(&play);
}

/* Questions about a state. */

static void action_text(pt_context *context, const pt_state *state, pt_action action, pt_text *out)
{
    static const char *const plain[] = {
        [TOY_ROLL] = "roll", [TOY_DRAW] = "draw", [TOY_WAIT] = "wait", [TOY_GET_UP] = "get up"};
    (void)context;
    (void)state;
    if (action >= TOY_PLAY)
        pt_text_printf(out, "play %s", kind_ids[action - TOY_PLAY]);
    else
        pt_text_add(out, plain[action]);
}

static void outcome(pt_context *context, const pt_state *header, pt_outcome *out)
{
    const toy_state *state = (const toy_state *)header;
    int best = furthest(rules_of(context), state);
    int winners = 0;
    for (int seat = 0; seat < context->rules->seats; seat++) {
        out->scores[seat] = state->runners[seat].position;
        winners += out->scores[seat] == best;
    }
    for (int seat = 0; seat < context->rules->seats; seat++)
        out->wins[seat] = out->scores[seat] == best ? PT_WIN / pt_max(winners, 1) : 0;
}

static void facts(pt_context *context, const pt_state *header, int seat, pt_facts *out)
{
    const toy_rules *rules = rules_of(context);
    const toy_state *state = (const toy_state *)header;
    out->categories[0] = state->runners[seat].role;
    out->counts[0] = state->runners[seat].stumbles;
    for (int card = 0; card < rules->deck.size; card++) {
        if (state->places[card] == TOY_IN_HAND + seat)
            out->held[out->held_count++] = FIRST_CARD + rules->card_kinds[card];
    }
}

/* A seat's share of all progress, in which a card in hand counts for a third of its steps. */
static void evaluate(pt_context *context, const pt_state *header, double *standings)
{
    const toy_rules *rules = rules_of(context);
    const toy_state *state = (const toy_state *)header;
    double total = 0;
    for (int seat = 0; seat < rules->header.seats; seat++) {
        standings[seat] = 1 + state->runners[seat].position;
        for (int card = 0; card < rules->deck.size; card++) {
            if (state->places[card] == TOY_IN_HAND + seat)
                standings[seat] += rules->steps[rules->card_kinds[card]] / 3.0;
        }
        total += standings[seat];
    }
    for (int seat = 0; seat < rules->header.seats; seat++)
        standings[seat] /= total;
}

static bool invariants(pt_context *context, const pt_state *header, pt_error *error)
{
    const toy_state *state = (const toy_state *)header;
    for (int seat = 0; seat < context->rules->seats; seat++) {
        int held = count_cards(rules_of(context), state, TOY_IN_HAND + seat);
        if (held != state->runners[seat].hand_size)
            return pt_fail_as(error, PT_CHECK_FAILED, "seat %d holds %d cards, not %d", seat + 1,
                              held, state->runners[seat].hand_size);
    }
    return true;
}

static uint64_t hash(pt_context *context, const pt_state *header)
{
    const toy_state *state = (const toy_state *)header;
    uint64_t key = pt_mix((uint64_t)header->mover, (uint64_t)state->fallen);
    for (int seat = 0; seat < context->rules->seats; seat++) {
        key = pt_mix(key, (uint64_t)state->runners[seat].role);
        key = pt_mix(key, (uint64_t)state->runners[seat].position);
    }
    for (int card = 0; card < rules_of(context)->deck.size; card++)
        key = pt_mix(key, state->places[card]);
    return key;
}

/* Secrets. Rivals' cards look as if they were still in the pile. */

static void conceal(pt_context *context, const pt_state *header, int seat, pt_state *out)
{
    toy_state *known = (toy_state *)out;
    *known = *(const toy_state *)header;
    for (int card = 0; card < rules_of(context)->deck.size; card++) {
        if (known->places[card] >= TOY_IN_HAND && known->places[card] != TOY_IN_HAND + seat)
            known->places[card] = TOY_IN_PILE;
    }
}

static void sample(pt_context *context, const pt_state *header, int seat, pt_rng *rng,
                   pt_state *out)
{
    conceal(context, header, seat, out);
    toy_state *state = (toy_state *)out;
    for (int rival = 0; rival < context->rules->seats; rival++) {
        int missing = rival == seat ? 0 : state->runners[rival].hand_size;
        while (missing > 0) {
            uint32_t card = pt_rng_below(rng, (uint32_t)rules_of(context)->deck.size);
            if (state->places[card] == TOY_IN_PILE) {
                state->places[card] = (uint8_t)(TOY_IN_HAND + rival);
                missing--;
            }
        }
    }
}

/* Saving. */

static json_t *save(pt_context *context, const pt_state *header)
{
    const toy_state *state = (const toy_state *)header;
    json_t *seats = json_array();
    for (int seat = 0; seat < context->rules->seats; seat++) {
        const toy_runner *runner = &state->runners[seat];
        json_array_append_new(seats, json_pack("{ss si si si}", "role", role_ids[runner->role],
                                               "position", runner->position, "stumbles",
                                               runner->stumbles, "hand_size", runner->hand_size));
    }
    json_t *places = json_array();
    for (int card = 0; card < rules_of(context)->deck.size; card++)
        json_array_append_new(places, json_integer(state->places[card]));
    return json_pack("{si si si sb so so}", "mover", header->mover + 1, "turn", header->turn,
                     "round", header->round, "fallen", state->fallen, "seats", seats, "places",
                     places);
}

static json_t *observe(pt_context *context, const pt_state *header, int seat)
{
    toy_state known;
    conceal(context, header, seat, &known.header);
    return save(context, &known.header);
}

static toy_runner load_runner(const pt_node *node)
{
    pt_expect_keys(node, PT_WORDS("role", "position", "stumbles", "hand_size"), NULL);
    toy_runner runner = {.role = pt_read_word(node, "role", role_ids, PT_REQUIRED)};
    runner.position = pt_read_int(node, "position", 0, MAX_NUMBER, PT_REQUIRED);
    runner.stumbles = pt_read_int(node, "stumbles", 0, MAX_NUMBER, PT_REQUIRED);
    runner.hand_size = pt_read_int(node, "hand_size", 0, TOY_HAND_LIMIT, PT_REQUIRED);
    return runner;
}

static pt_node read_list(const pt_node *object, const char *key, int size)
{
    pt_node list = pt_child(object, key);
    if (pt_list_size(&list) != size)
        pt_node_fail(&list, "expected a list of %d", size);
    return list;
}

static bool load(pt_context *context, json_t *saved, pt_state *header, pt_error *error)
{
    toy_state *state = (toy_state *)header;
    int seat_count = context->rules->seats;
    pt_node root = {.json = saved, .error = error};
    pt_expect_keys(&root, PT_WORDS("mover", "turn", "round", "fallen", "seats", "places"), NULL);
    header->mover = pt_read_int(&root, "mover", 0, seat_count, PT_REQUIRED) - 1;
    header->turn = pt_read_int(&root, "turn", 1, INT_MAX / 2, PT_REQUIRED);
    header->round = pt_read_int(&root, "round", 1, INT_MAX / 2, PT_REQUIRED);
    state->fallen = pt_read_bool(&root, "fallen", false);

    pt_node seats = read_list(&root, "seats", seat_count);
    for (int seat = 0; seat < seat_count; seat++) {
        pt_node runner = pt_item(&seats, seat);
        state->runners[seat] = load_runner(&runner);
    }
    pt_node places = read_list(&root, "places", rules_of(context)->deck.size);
    for (int card = 0; card < rules_of(context)->deck.size; card++) {
        pt_node place = pt_item(&places, card);
        state->places[card] =
            (uint8_t)pt_as_int(&place, 0, TOY_IN_HAND + seat_count - 1, PT_REQUIRED);
    }
    return !pt_failed(error);
}

const pt_game pt_toy_game = {
    .name = "toy",
    .summary = "A race with dice and secret cards",
    .version = 1,
    .min_seats = 2,
    .max_seats = TOY_MAX_SEATS,
    .default_seats = 3,
    .rules_size = sizeof(toy_rules),
    .compile = compile,
    .start = start,
    .actions = actions,
    .apply = apply,
    .action_text = action_text,
    .outcome = outcome,
    .observe = observe,
    .conceal = conceal,
    .sample = sample,
    .facts = facts,
    .evaluate = evaluate,
    .invariants = invariants,
    .save = save,
    .load = load,
    .hash = hash,
};

pt_rules *toy_rules_create(const char *pack, int seats)
{
    json_t *parsed = parse_test_json(pack);
    pt_error error = {0};
    pt_rules *rules = pt_rules_compile(&pt_toy_game, parsed, seats, &error);
    json_decref(parsed);
    assert_no_error(&error);
    return rules;
}
