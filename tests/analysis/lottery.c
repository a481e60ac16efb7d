#include "tests/analysis/lottery.h"

#include "sim/table/table.h"
#include "tests/support/testing.h"

#include <stdlib.h>

enum { SEATS = LOTTERY_SEATS, LONGEST = 4, THOUSAND = 1000 };
enum {
    FIRST_CHARACTER = 1,
    FIRST_CARD = FIRST_CHARACTER + LOTTERY_CHARACTERS,
    HALL = FIRST_CARD + LOTTERY_CARDS,
    CELLAR,
    ATTIC,
};
enum { CAREFUL, CARELESS };

static const pt_name names[] = {
    {"", "", ""},
    {"wizard", "Wizard", "people"},
    {"elf", "Elf", "people"},
    {"troll", "Troll", "people"},
    {"dwarf", "Dwarf", "people"},
    {"monk", "Monk", "people"},
    {"thief", "Thief", "people"},
    {"sword", "Sword", "loot"},
    {"blade", "Blade", "loot"},
    {"rope", "Rope", "loot"},
    {"lamp", "Lamp", "loot"},
    {"boot", "Boot", "loot"},
    {"crown", "Crown", "loot"},
    {"hall", "Hall", "rooms"},
    {"cellar", "Cellar", "rooms"},
    {"attic", "Attic", "rooms"},
};

typedef struct {
    pt_rules header;
    lottery_settings settings;
    pt_deck deck;
    uint64_t card_keys[LOTTERY_CARDS];
    const char *card_ids[LOTTERY_CARDS];
} lottery_rules;

typedef struct {
    pt_state header;
    int characters[SEATS];
    int edges[SEATS];
    int cards[SEATS][LONGEST];
    int visits[SEATS];
    int wins[SEATS];
} lottery_state;

static const lottery_settings *settings_of(const pt_context *context)
{
    return &((const lottery_rules *)context->rules)->settings;
}

static bool compile(pt_rules *header, json_t *pack, pt_error *error)
{
    (void)pack;
    (void)error;
    static const char *const count_names[] = {"visits"};
    static const pt_use use = {.group = "rooms", .verb = "visited"};
    lottery_rules *rules = (lottery_rules *)header;
    for (int i = 0; i < LOTTERY_CARDS; i++) {
        rules->card_ids[i] = names[FIRST_CARD + i].id;
        rules->card_keys[i] = pt_card_key(rules->card_ids[i], 0);
    }
    rules->deck = (pt_deck){"loot", LOTTERY_CARDS, rules->card_keys, rules->card_ids};
    header->state_size = sizeof(lottery_state);
    header->max_actions = 2;
    header->max_held = LONGEST;
    header->turn_limit = 2 * SEATS;
    header->names = names;
    header->name_count = PT_COUNT(names);
    header->decks = &rules->deck;
    header->deck_count = 1;
    header->categories[0] = (pt_category){"character", FIRST_CHARACTER, LOTTERY_CHARACTERS, true};
    header->category_count = 1;
    header->count_names = count_names;
    header->count_count = 1;
    header->uses = &use;
    header->use_count = 1;
    return true;
}

static void start(pt_context *context, pt_state *header, pt_chance *chance, const pt_sink *sink)
{
    (void)sink;
    lottery_state *state = (lottery_state *)header;
    *state = (lottery_state){.header.turn = 1, .edges = {settings_of(context)->first_seat}};
    int left[LOTTERY_CHARACTERS] = {0, 1, 2, 3, 4, 5};
    for (int seat = 0; seat < SEATS; seat++) {
        int pick = seat + pt_chance_setup(chance, LOTTERY_CHARACTERS - seat);
        state->characters[seat] = left[pick];
        left[pick] = left[seat];
    }
}

static int actions(pt_context *context, const pt_state *state, pt_action *out)
{
    (void)context;
    (void)state;
    out[0] = CAREFUL;
    out[1] = CARELESS;
    return 2;
}

static void play_round(const lottery_settings *settings, lottery_state *state, pt_chance *chance,
                       const pt_sink *sink)
{
    int round = ++state->header.round;
    uint8_t gone[LOTTERY_CARDS] = {[LOTTERY_CROWN] = round < 3};
    pt_chance_shuffle(chance, 0);
    for (int seat = 0; seat < SEATS; seat++) {
        pt_draw_pile pile = {gone, 1, LOTTERY_CARDS - (round < 3) - seat};
        int card = pt_chance_draw(chance, 0, &pile);
        gone[card] = 1;
        state->cards[seat][round - 1] = FIRST_CARD + card;
        state->edges[seat] += card == LOTTERY_SWORD || card == LOTTERY_BLADE ? settings->sword : 0;
        if (sink && sink->draw)
            sink->draw(sink->user, seat, FIRST_CARD + card, round);
    }
}

static void visit(lottery_state *state, int seat, int room, const pt_sink *sink)
{
    state->visits[seat]++;
    if (sink && sink->count)
        sink->count(sink->user, seat, 0, room);
}

static void pick_winners(const lottery_settings *settings, lottery_state *state, pt_chance *chance)
{
    int all_edges = 0;
    for (int seat = 0; seat < SEATS; seat++)
        all_edges += state->edges[seat];
    int ticket = pt_chance_setup(chance, SEATS * THOUSAND);
    for (int seat = 0; seat < SEATS; seat++) {
        if (settings->one_team) {
            state->wins[seat] = ticket < SEATS * (THOUSAND / 2 + all_edges) ? PT_WIN : 0;
            continue;
        }
        int tickets = THOUSAND + SEATS * state->edges[seat] - all_edges;
        assert_true(tickets >= 0);
        state->wins[seat] = ticket >= 0 && ticket < tickets ? PT_WIN : 0;
        ticket -= tickets;
    }
}

static void play_out(const lottery_settings *settings, lottery_state *state, pt_chance *chance,
                     const pt_sink *sink)
{
    int rounds = pt_chance_setup(chance, 2) ? LONGEST : 2;
    while (state->header.round < rounds)
        play_round(settings, state, chance, sink);
    for (int seat = 0; seat < SEATS; seat++) {
        int roll = pt_chance_die(chance, seat, 10);
        visit(state, seat, HALL, sink);
        if (roll == 1 || (roll == 2 && !settings->attic_is_locked))
            visit(state, seat, roll == 1 ? CELLAR : ATTIC, sink);
    }
    if (rounds == LONGEST || !settings->short_games_stall || pt_chance_setup(chance, 2))
        pick_winners(settings, state, chance);
    state->header.mover = PT_OVER;
}

static void apply(pt_context *context, pt_state *header, pt_action action, pt_chance *chance,
                  const pt_sink *sink)
{
    const lottery_settings *settings = settings_of(context);
    lottery_state *state = (lottery_state *)header;
    int seat = header->mover++;
    if (action == CAREFUL && settings->care_picks_wizard && pt_chance_die(chance, seat, 2) == 1)
        state->characters[seat] = 0;
    state->edges[seat] += action == CAREFUL ? settings->care : 0;
    state->edges[seat] += state->characters[seat] == 0 ? settings->wizard : 0;
    if (header->mover == SEATS)
        play_out(settings, state, chance, sink);
}

static void outcome(pt_context *context, const pt_state *state, pt_outcome *out)
{
    (void)context;
    memcpy(out->wins, ((const lottery_state *)state)->wins, SEATS * sizeof(int));
}

static void facts(pt_context *context, const pt_state *header, int seat, pt_facts *out)
{
    (void)context;
    const lottery_state *state = (const lottery_state *)header;
    out->categories[0] = state->characters[seat];
    out->counts[0] = state->visits[seat];
    out->held_count = header->round;
    memcpy(out->held, state->cards[seat], (size_t)header->round * sizeof(int));
}

static const pt_game lottery = {
    .name = "lottery",
    .min_seats = SEATS,
    .max_seats = SEATS,
    .rules_size = sizeof(lottery_rules),
    .compile = compile,
    .start = start,
    .actions = actions,
    .apply = apply,
    .outcome = outcome,
    .facts = facts,
};

static int choose_care(void *self, const pt_decision *decision)
{
    (void)self;
    (void)decision;
    return CAREFUL;
}

static int choose_haste(void *self, const pt_decision *decision)
{
    return !choose_care(self, decision);
}

pt_match lottery_match(lottery_settings settings)
{
    static const pt_agent_type careful = {.name = "careful", .choose = choose_care};
    static const pt_agent_type careless = {.name = "careless", .choose = choose_haste};
    static const pt_agent_type *const agents[] = {&careful, &careless, NULL};
    static const pt_catalogue_entry entry = {&lottery, agents};

    pt_error error = {0};
    pt_match match = {0};
    for (int seat = 0; seat < SEATS; seat++) {
        bool is_careless = seat >= SEATS - settings.careless_agents;
        pt_lineup_add(&match.lineup, &entry, agents[is_careless]->name, &error);
    }
    json_t *pack = parse_test_json("{'format': 1, 'game': 'lottery'}");
    pt_pack_adopt(&match.pack, pack, "the test", &error);
    json_decref(pack);
    pt_match_compile(&match, &lottery, SEATS, &error);
    assert_no_error(&error);
    ((lottery_rules *)match.rules)->settings = settings;
    return match;
}

pt_summary *lottery_play(pt_match *match, uint64_t seed, int games)
{
    pt_error error = {0};
    match->seed = seed;
    pt_table *table = pt_table_create(match, &error);
    pt_tally *tally = pt_tally_create(match->rules, match->lineup.agent_count);
    for (uint64_t game = 1; game <= (uint64_t)games; game++) {
        pt_table_start(table, game, game);
        pt_table_play(table, NULL);
        pt_tally_add(tally, &table->result);
    }
    pt_run_label label = {.game = "lottery", .agents = (const char *const *)match->lineup.specs};
    pt_summary *summary = pt_summary_create(tally, &label, &error);
    assert_no_error(&error);
    pt_tally_destroy(tally);
    pt_table_destroy(table);
    return summary;
}

int lottery_runs(int usual)
{
    const char *runs = getenv("PLAYTEST_CALIBRATION_RUNS");
    return runs ? (int)strtol(runs, NULL, 10) : usual;
}
