/* What a plugin may call while it moves a state. */
#include "sim/plugins/hosted.h"

typedef enum {
    NO_MISUSE,
    BAD_SEAT,
    BAD_WINNERS,
    BAD_DIE,
    BAD_DECK,
    BAD_NEWS,
    HAS_NO_CHANCE,
    ALREADY_OVER,
    SAMPLE_MOVES,
} misuse;

static const char *const misuses[] = {
    [BAD_SEAT] = "the plugin named a seat that is not playing; seats count from 1",
    [BAD_WINNERS] = "the plugin's winners hold a seat that is not playing; use PT_SEAT",
    [BAD_DIE] = "the plugin rolled a die with no sides",
    [BAD_DECK] = "the plugin named a deck that it does not declare",
    [BAD_NEWS] = "the plugin told an event or a subject that it does not declare",
    [HAS_NO_CHANCE] = "the plugin rolled or drew, but declares no_chance",
    [ALREADY_OVER] = "the plugin called next_turn, ask or finish after finish",
    [SAMPLE_MOVES] = "the plugin called next_turn, ask or finish in sample",
};

typedef struct {
    pt_play play;
    const pt_hosted_rules *rules;
    pt_hosted_state *state;
    pt_chance *chance;
    pt_rng *rng; /* in place of `chance`, for a sample */
    const pt_sink *sink;
    bool is_starting;
} move;

const char *pt_hosted_misuse(const pt_state *state)
{
    return misuses[((const pt_hosted_state *)state)->misuse];
}

/* The first misuse ends the game once the plugin returns. Until then it gets harmless answers. */
static bool require(move *self, bool holds, misuse otherwise)
{
    if (PT_UNLIKELY(!holds) && !self->state->misuse)
        self->state->misuse = (int32_t)otherwise;
    return holds;
}

static bool require_seat(move *self, int seat, int lowest)
{
    return require(self, seat >= lowest && seat <= self->rules->header.seats, BAD_SEAT);
}

static bool may_move(move *self)
{
    return require(self, !self->rng, SAMPLE_MOVES) &&
           require(self, self->state->header.mover != PT_OVER, ALREADY_OVER);
}

static bool may_use_chance(move *self)
{
    return self->rng || require(self, !self->rules->header.no_chance, HAS_NO_CHANCE);
}

/* Turns. */

static void set_mover(move *self, int seat)
{
    self->play.seat = seat;
    self->state->header.mover = seat - 1;
}

static void tell_turn(const move *self)
{
    const pt_state *header = &self->state->header;
    if (!pt_wants_events(self->sink) || header->mover == PT_OVER)
        return;
    pt_event event = {.type = PT_HOSTED_TURN_EVENT,
                      .seat = header->mover,
                      .cause = PT_HOSTED_GAME_NAME,
                      .values = {header->round},
                      .audience = UINT32_MAX};
    self->sink->event(self->sink->user, &event);
}

static void ask(pt_play *play, int seat)
{
    move *self = (move *)play;
    if (may_move(self) && require_seat(self, seat, 1))
        set_mover(self, seat);
}

static void next_turn(pt_play *play, int seat)
{
    move *self = (move *)play;
    ask(play, seat);
    if (self->is_starting || self->state->misuse)
        return;
    pt_state *header = &self->state->header;
    header->round = header->turn / self->rules->header.seats + 1;
    play->turn = ++header->turn;
    tell_turn(self);
}

static void finish(pt_play *play, uint32_t winners)
{
    move *self = (move *)play;
    if (!may_move(self) || !require(self, winners >> self->rules->header.seats == 0, BAD_WINNERS))
        return;
    play->winners = self->state->winners = pt_hosted_with_mates(self->rules, winners);
    set_mover(self, 0);
}

/* Chance. */

static int roll(pt_play *play, int seat, int sides)
{
    move *self = (move *)play;
    if (!may_use_chance(self) || !require_seat(self, seat, 0) || !require(self, sides > 0, BAD_DIE))
        return 1;
    if (self->rng)
        return 1 + (int)pt_rng_below(self->rng, (uint32_t)sides);
    return seat == 0 ? 1 + pt_chance_setup(self->chance, sides)
                     : pt_chance_die(self->chance, seat - 1, sides);
}

static bool require_deck(move *self, int deck)
{
    return require(self, deck >= 0 && deck < self->rules->header.deck_count, BAD_DECK);
}

static int nth_in_pile(const pt_draw_pile *pile, uint32_t place)
{
    int card = 0;
    while (!pt_pile_holds(pile, card) || place-- > 0)
        card++;
    return card;
}

static int draw(pt_play *play, int seat, int deck, const int32_t *places)
{
    move *self = (move *)play;
    if (!require_deck(self, deck))
        return 0;
    uint8_t is_out[PT_HOSTED_MAX_CARDS] = {0};
    pt_draw_pile pile = {.places = is_out, .stride = 1};
    for (int card = 0; card < self->rules->header.decks[deck].size; card++) {
        is_out[card] = places[card] != 0;
        pile.count += places[card] == 0;
    }
    if (pile.count == 0)
        return -1;
    if (!may_use_chance(self) || !require_seat(self, seat, 0))
        return nth_in_pile(&pile, 0);
    if (self->rng)
        return nth_in_pile(&pile, pt_rng_below(self->rng, (uint32_t)pile.count));
    int card = pt_chance_draw(self->chance, deck, &pile);
    if (seat > 0 && self->sink && self->sink->draw)
        self->sink->draw(self->sink->user, seat - 1, self->rules->card_names[deck][card],
                         self->state->header.round);
    return card;
}

static void shuffle(pt_play *play, int deck)
{
    move *self = (move *)play;
    if (require_deck(self, deck) && may_use_chance(self) && !self->rng)
        pt_chance_shuffle(self->chance, deck);
}

/* Events. */

static int name_of(const pt_rules *rules, const char *id)
{
    for (int name = PT_HOSTED_GAME_NAME + 1; id && name < rules->name_count; name++) {
        if (strcmp(rules->names[name].id, id) == 0)
            return name;
    }
    return 0;
}

/* It checks the news even with no listener, so that a game ends alike with one and without. */
static void tell(pt_play *play, const pt_game_news *news)
{
    move *self = (move *)play;
    const pt_rules *rules = &self->rules->header;
    pt_event event = {.subject = name_of(rules, news->subject), .cause = PT_HOSTED_GAME_NAME};
    bool is_declared = news->event >= 0 && news->event < self->rules->event_count;
    if (!require(self, is_declared && (event.subject || !news->subject), BAD_NEWS))
        return;
    event.type = PT_HOSTED_FIRST_EVENT + news->event;
    bool has_other = pt_event_has_other(rules, &event);
    if (!require_seat(self, news->seat, 1) || (has_other && !require_seat(self, news->other, 1)) ||
        !require(self, news->seen_by >> rules->seats == 0, BAD_SEAT) ||
        !pt_wants_events(self->sink))
        return;
    event.seat = news->seat - 1;
    event.other = has_other ? news->other - 1 : 0;
    event.audience = news->seen_by ? news->seen_by : UINT32_MAX;
    for (int i = 0; i < PT_EVENT_VALUES; i++)
        event.values[i] = news->values[i];
    self->sink->event(self->sink->user, &event);
}

/* Calling the plugin. */

pt_play pt_hosted_view(const pt_hosted_rules *rules, const pt_state *state)
{
    return (pt_play){
        .players = rules->header.seats,
        .settings = rules->settings,
        .seat = state ? state->mover + 1 : 1,
        .turn = state ? state->turn : 1,
        .winners = state ? ((const pt_hosted_state *)state)->winners : 0,
    };
}

static move begin_move(pt_context *context, pt_state *state, pt_chance *chance, const pt_sink *sink)
{
    move self = {.play = pt_hosted_view(pt_hosted_rules_of(context), state),
                 .rules = pt_hosted_rules_of(context),
                 .state = (pt_hosted_state *)state,
                 .chance = chance,
                 .sink = sink};
    self.play.next_turn = next_turn;
    self.play.ask = ask;
    self.play.finish = finish;
    self.play.roll = roll;
    self.play.draw = draw;
    self.play.shuffle = shuffle;
    self.play.tell = tell;
    return self;
}

static void end_move(move *self)
{
    if (PT_UNLIKELY(self->state->misuse))
        set_mover(self, 0);
}

void pt_hosted_start(pt_context *context, pt_state *state, pt_chance *chance, const pt_sink *sink)
{
    memset(state, 0, context->rules->state_size);
    *state = (pt_state){.turn = 1, .round = 1};
    move self = begin_move(context, state, chance, sink);
    self.is_starting = true;
    self.rules->plugin->start(&self.play, self.state->own);
    end_move(&self);
    tell_turn(&self);
}

void pt_hosted_apply(pt_context *context, pt_state *state, pt_action action, pt_chance *chance,
                     const pt_sink *sink)
{
    move self = begin_move(context, state, chance, sink);
    self.rules->plugin->apply(&self.play, self.state->own, action);
    end_move(&self);
}

void pt_hosted_conceal(pt_context *context, const pt_state *state, int seat, pt_state *out)
{
    const pt_hosted_rules *rules = pt_hosted_rules_of(context);
    pt_play view = pt_hosted_view(rules, state);
    pt_state_copy(context, out, state);
    if (rules->plugin->conceal)
        rules->plugin->conceal(&view, ((pt_hosted_state *)out)->own, seat + 1);
}

/* The plugin sees only the concealed state, so a sample cannot depend on a secret. */
void pt_hosted_sample(pt_context *context, const pt_state *state, int seat, pt_rng *rng,
                      pt_state *out)
{
    pt_hosted_conceal(context, state, seat, out);
    move self = begin_move(context, out, NULL, NULL);
    self.rng = rng;
    self.rules->plugin->sample(&self.play, self.state->own, seat + 1);
    end_move(&self);
}
