#include "sim/experiments/variant.h"

#include "analysis/experiments/words.h"
#include "sim/bots/bot.h"
#include "sim/load/count.h"
#include "sim/load/edit.h"
#include "sim/table/table.h"

#include <stdlib.h>

/* The lineup as text, while it is being changed. */
typedef struct {
    const pt_catalogue_entry *entry;
    pt_arena arena;
    const char *specs[PT_MAX_SEATS];
    int seats;
    pt_error *error;
} seating;

static bool starts_with_step(const char *path, const char *step)
{
    size_t length = strlen(step);
    return strncmp(path, step, length) == 0 && strchr(".=", path[length]);
}

static bool is_players(const char *path)
{
    return starts_with_step(path, "players") && path[strlen("players")] != '.';
}

static bool is_agent(const char *path)
{
    return starts_with_step(path, "agent");
}

bool pt_variant_is_table_path(const char *path)
{
    return is_players(path) || is_agent(path);
}

/* Which agent a path like agent.2.OPTION picks, from 1; 0 if it picks none. */
static int agent_number(const char *path)
{
    if (!is_agent(path) || path[strlen("agent")] != '.')
        return 0;
    const char *step = path + strlen("agent.");
    size_t digits = strspn(step, "0123456789");
    return digits <= 2 && strchr(".=", step[digits]) ? (int)strtol(step, NULL, 10) : 0;
}

bool pt_variant_replaces_agents(const char *path)
{
    int dots = 0;
    for (const char *next = path; *next && *next != '='; next++)
        dots += *next == '.';
    return is_agent(path) && dots == (agent_number(path) > 0);
}

static bool set_players(seating *self, const char *value)
{
    const pt_game *game = self->entry->game;
    uint64_t seats;
    if (!pt_parse_count(value, &seats) || seats < (uint64_t)game->min_seats ||
        seats > (uint64_t)game->max_seats)
        return pt_fail(self->error, "%s takes %d to %d players", game->name, game->min_seats,
                       game->max_seats);
    for (int seat = 1; seat < self->seats; seat++) {
        if (strcmp(self->specs[seat], self->specs[0]) != 0)
            return pt_fail(self->error, "the number of players can vary only if one --agent is "
                                        "given for all seats");
    }
    self->seats = (int)seats;
    for (int seat = 1; seat < self->seats; seat++)
        self->specs[seat] = self->specs[0];
    return true;
}

/* NULL for a bot, which has no options of ours. */
static const pt_agent_type *type_of(seating *self, const char *spec)
{
    if (pt_is_bot_spec(spec))
        return NULL;
    const char *name =
        pt_words_printf(&self->arena, self->error, "%.*s", (int)strcspn(spec, ":"), spec);
    return pt_find_agent(self->entry, name, self->error);
}

/* The spec with `change`, which is OPTION=VALUE, in place of any value that it had. */
static const char *with_option(seating *self, const char *spec, const char *change)
{
    size_t key_length = strcspn(change, "=") + 1;
    size_t length = strcspn(spec, ":");
    pt_text text = {0};
    pt_text_printf(&text, "%.*s:%s", (int)length, spec, change);
    for (const char *option = spec + length; *option; option += length) {
        option++;
        length = strcspn(option, ",");
        if (strncmp(option, change, key_length) != 0)
            pt_text_printf(&text, ",%.*s", (int)length, option);
    }
    return pt_words_keep(&self->arena, &text, self->error);
}

static bool set_option(seating *self, int first, int last, const char *change)
{
    const char *key =
        pt_words_printf(&self->arena, self->error, "%.*s", (int)strcspn(change, "="), change);
    pt_suggestion suggestion = {.wanted = key};
    bool found = false;
    for (int seat = first; seat <= last && !pt_failed(self->error); seat++) {
        const pt_agent_type *type = type_of(self, self->specs[seat]);
        bool is_new = seat == first || strcmp(self->specs[seat], self->specs[seat - 1]) != 0;
        for (int i = 0; type && i < type->option_count; i++) {
            if (is_new)
                pt_suggestion_offer(&suggestion, type->options[i].name);
            if (strcmp(type->options[i].name, key) == 0) {
                self->specs[seat] = with_option(self, self->specs[seat], change);
                found = true;
            }
        }
    }
    if (found || pt_failed(self->error))
        return !pt_failed(self->error);
    if (suggestion.offered == 0)
        return pt_fail(self->error, "%.80s has no options; choose another agent with --agent",
                       self->specs[first]);
    return pt_fail_unknown(self->error, "option", &suggestion);
}

/* A spec that holds commas comes in quotes. */
static const char *unquoted(seating *self, const char *value)
{
    json_t *string = json_loads(value, JSON_DECODE_ANY, NULL);
    const char *text = json_is_string(string) ? json_string_value(string) : value;
    const char *kept = pt_arena_copy(&self->arena, text, self->error);
    json_decref(string);
    return kept;
}

static bool set_agents(seating *self, const char *setting)
{
    int number = agent_number(setting);
    if (number > self->seats)
        return pt_fail(self->error, "there are only %d players", self->seats);
    const char *rest = setting + strlen("agent");
    if (number > 0)
        rest += 1 + strcspn(rest + 1, ".=");
    int first = pt_max(number - 1, 0);
    int last = number > 0 ? first : self->seats - 1;
    if (*rest == '.')
        return set_option(self, first, last, rest + 1);
    for (int seat = first; seat <= last; seat++)
        self->specs[seat] = unquoted(self, rest + 1);
    return !pt_failed(self->error);
}

typedef enum { PLAYERS, WHOLE_AGENTS, OPTIONS, TABLE_STAGES } table_stage;

static table_stage stage_of(const char *setting)
{
    if (is_players(setting))
        return PLAYERS;
    return pt_variant_replaces_agents(setting) ? WHOLE_AGENTS : OPTIONS;
}

static bool change_seating(seating *self, table_stage stage, const char *setting)
{
    if (!pt_variant_is_table_path(setting) || stage_of(setting) != stage)
        return true;
    bool done =
        stage == PLAYERS ? set_players(self, strchr(setting, '=') + 1) : set_agents(self, setting);
    return done || pt_error_place(self->error, "%.*s", pt_text_fit(setting, 200), setting);
}

void pt_variant_share_bots(pt_lineup *lineup, const pt_lineup *from)
{
    for (int i = 0; i < lineup->agent_count; i++) {
        pt_agent *agent = &lineup->agents[i];
        int twin = pt_lineup_find(from, lineup->specs[i]);
        if (!agent->bot || twin < 0 || strcmp(from->specs[twin], lineup->specs[i]) != 0)
            continue;
        pt_bot_destroy(agent->bot);
        *agent = from->agents[twin];
        pt_bot_share(agent->bot);
    }
}

/* The settings are taken in stages, so that their order does not matter. */
static bool fill_lineup(pt_lineup *lineup, const pt_base *base, const char *const *settings,
                        int count, pt_error *error)
{
    const pt_lineup *old = &base->match->lineup;
    seating self = {.entry = base->entry, .seats = old->seats, .error = error};
    for (int seat = 0; seat < old->seats; seat++)
        self.specs[seat] = old->specs[old->seating[seat]];
    for (int stage = 0; stage < TABLE_STAGES; stage++) {
        for (int i = 0; i < count && !pt_failed(error); i++)
            change_seating(&self, (table_stage)stage, settings[i]);
    }
    lineup->fixed_seats = old->fixed_seats;
    for (int seat = 0; seat < self.seats && !pt_failed(error); seat++)
        pt_lineup_add(lineup, base->entry, self.specs[seat], error);
    for (int i = 0; i < lineup->agent_count; i++) {
        if (lineup->agents[i].bot && base->move_timeout > 0)
            lineup->agents[i].bot->move_timeout = base->move_timeout;
    }
    pt_variant_share_bots(lineup, old);
    pt_arena_free(&self.arena);
    return !pt_failed(error);
}

bool pt_variant_create(pt_match *variant, const pt_base *base, const char *const *settings,
                       int count, pt_error *error)
{
    pt_pack_clone(&variant->pack, &base->match->pack, error);
    for (int i = 0; i < count && !pt_failed(error); i++) {
        if (!pt_variant_is_table_path(settings[i]))
            pt_pack_vary(&variant->pack, settings[i], error);
    }
    if (pt_failed(error) || !fill_lineup(&variant->lineup, base, settings, count, error) ||
        !pt_match_compile(variant, base->entry->game, variant->lineup.seats, error))
        return false;
    variant->seed = base->match->seed;
    variant->max_actions = base->match->max_actions;
    if (base->max_turns > 0)
        variant->max_turns = base->max_turns;
    pt_table_destroy(pt_table_create(variant, error));
    return !pt_failed(error);
}

bool pt_variant_is_same(const pt_match *first, const pt_match *second)
{
    const pt_lineup *one = &first->lineup;
    const pt_lineup *other = &second->lineup;
    if (one->seats != other->seats || first->max_turns != second->max_turns)
        return false;
    for (int seat = 0; seat < one->seats; seat++) {
        if (strcmp(one->specs[one->seating[seat]], other->specs[other->seating[seat]]) != 0)
            return false;
    }
    if (!json_equal(first->pack.json, second->pack.json))
        return false;
    /* The order of keys counts, since a game may deal its entries by their places. */
    char *texts[] = {json_dumps(first->pack.json, JSON_COMPACT),
                     json_dumps(second->pack.json, JSON_COMPACT)};
    bool same = texts[0] && texts[1] && strcmp(texts[0], texts[1]) == 0;
    free(texts[0]);
    free(texts[1]);
    return same;
}
