/* Kuhn poker as a game plugin, to show cards, secrets, events and facts. Each seat antes a chip and
 * gets one of three cards. One bet may follow, and unless a seat folds, the higher card wins.
 *
 *     cc -O2 -shared -fPIC -Iinclude examples/kuhn_game.c -o kuhn.so */
#include <playtest/game.h>
#include <stdio.h>

enum { CARDS = 3, DECK = 0 };
enum { NOTHING, CHECK, BET, CALL, FOLD };
enum { EVENT_DEAL, EVENT_SHOW };
enum { SETTING_BET };

typedef struct {
    int32_t cards[2];
    int32_t said[2]; /* each seat's last action */
} poker;

static const char *const cards[] = {"jack", "queen", "king", NULL};
static const char *const words[] = {"nothing", "check", "bet", "call", "fold", NULL};

static bool has_said(const poker *self, int action)
{
    return self->said[0] == action || self->said[1] == action;
}

static bool has_ended(const poker *self)
{
    return has_said(self, CALL) || has_said(self, FOLD) || self->said[1] == CHECK;
}

static void start(pt_play *play, void *state)
{
    poker *self = state;
    int32_t places[CARDS] = {0};
    for (int seat = 1; seat <= 2; seat++) {
        int card = self->cards[seat - 1] = play->draw(play, seat, DECK, places);
        places[card] = seat;
        play->tell(play, &(pt_game_news){.event = EVENT_DEAL,
                                         .seat = seat,
                                         .subject = cards[card],
                                         .seen_by = PT_SEAT(seat)});
    }
}

static int actions(const pt_play *play, const void *state, uint32_t *out)
{
    (void)play;
    out[0] = has_said(state, BET) ? CALL : CHECK;
    out[1] = has_said(state, BET) ? FOLD : BET;
    return 2;
}

static void show_down(pt_play *play, const poker *self)
{
    for (int seat = 1; seat <= 2; seat++) {
        const char *card = cards[self->cards[seat - 1]];
        play->tell(play, &(pt_game_news){.event = EVENT_SHOW, .seat = seat, .subject = card});
    }
    play->finish(play, PT_SEAT(self->cards[0] > self->cards[1] ? 1 : 2));
}

static void apply(pt_play *play, void *state, uint32_t action)
{
    poker *self = state;
    int rival = 3 - play->seat;
    self->said[play->seat - 1] = (int32_t)action;
    if (action == FOLD)
        play->finish(play, PT_SEAT(rival));
    else if (has_ended(self))
        show_down(play, self);
    else
        play->next_turn(play, rival);
}

static void action_text(const pt_play *play, const void *state, uint32_t action, char *out,
                        size_t size)
{
    (void)play;
    (void)state;
    snprintf(out, size, "%s", words[action]);
}

static const char *check_state(const pt_play *play, const void *state)
{
    const poker *self = state;
    if (self->cards[0] == self->cards[1])
        return "both seats hold the same card";
    return has_ended(self) == (play->seat == 0) ? NULL : "the game ends just when the betting does";
}

static void conceal(const pt_play *play, void *state, int seat)
{
    (void)play;
    poker *self = state;
    if (!has_ended(self) || has_said(self, FOLD))
        self->cards[2 - seat] = PT_HIDDEN;
}

static void sample(pt_play *play, void *state, int seat)
{
    poker *self = state;
    int32_t places[CARDS] = {0};
    places[self->cards[seat - 1]] = seat;
    if (self->cards[2 - seat] == PT_HIDDEN)
        self->cards[2 - seat] = play->draw(play, 0, DECK, places);
}

static int32_t score(const pt_play *play, const void *state, int seat)
{
    int32_t stake = 1 + (has_said(state, CALL) ? play->settings[SETTING_BET] : 0);
    return play->winners == PT_SEAT(seat) ? stake : -stake;
}

static void facts(const pt_play *play, const void *state, int seat, int32_t *categories,
                  int32_t *counts)
{
    (void)play;
    const poker *self = state;
    categories[0] = self->cards[seat - 1];
    counts[0] = self->said[seat - 1] == BET;
}

static const pt_game_field fields[] = {
    PT_FIELD(poker, cards, 0, CARDS - 1, cards),
    PT_FIELD(poker, said, NOTHING, FOLD, words),
    {0},
};
static const pt_game_setting settings[] = {{"bet", 1, 1, 100, "the chips in a bet", NULL}, {0}};
static const pt_game_deck decks[] = {{"cards", cards}, {0}};
static const pt_game_category categories[] = {{"card", cards, true}, {0}};
static const char *const counts[] = {"bets", NULL};
static const pt_game_event events[] = {
    [EVENT_DEAL] = {.name = "deal", .text = "{seat} is dealt the {subject}."},
    [EVENT_SHOW] = {.name = "show", .text = "{seat} shows the {subject}."},
    {0},
};

const pt_game_plugin playtest_game = {
    .version = PT_GAME_VERSION,
    .name = "poker",
    .summary = "Kuhn poker: three cards and one bet",
    .rules_version = 1,
    .min_players = 2,
    .max_players = 2,
    .max_actions = 2,
    .state_size = sizeof(poker),
    .fields = fields,
    .start = start,
    .actions = actions,
    .apply = apply,
    .action_text = action_text,
    .settings = settings,
    .decks = decks,
    .events = events,
    .categories = categories,
    .counts = counts,
    .check_state = check_state,
    .conceal = conceal,
    .sample = sample,
    .score = score,
    .facts = facts,
};
