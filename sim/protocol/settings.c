/* load, set and get. */
#include "sim/protocol/commands.h"

#include "analysis/json_build.h"
#include "engine/path.h"
#include "sim/bots/bot.h"
#include "sim/live/report.h"
#include "sim/load/count.h"

#include <stdlib.h>
#include <sys/stat.h>

/* The game is dealt from all its settings each time that one is added. */
enum { MOST_SETTINGS = 1000 };

/* The protocol's own names. Any other is a seat's, or a path into the rules. */
static const char *const names[] = {"timelimit", "seed", "players", "maxturns", "name",
                                    "step",      "last", "report",  NULL};
enum { TIMELIMIT, SEED, PLAYERS, MAXTURNS, NAME, STEP, LAST, REPORT };

int pt_player_seat(const char *name)
{
    for (int seat = 0; seat < PT_MAX_SEATS; seat++) {
        char player[32];
        snprintf(player, sizeof player, "Player%d", seat + 1);
        if (pt_name_equal(name, player))
            return seat;
    }
    return -1;
}

/* To read a pipe or a terminal would take the client's own lines, or wait for ever. */
static bool check_is_stored(const char *game, pt_error *error)
{
    struct stat status;
    return stat(game, &status) != 0 || S_ISREG(status.st_mode) || S_ISDIR(status.st_mode) ||
           pt_fail(error, "%s is a pipe or a device; name a game, a file or a folder", game);
}

json_t *pt_reply_to_load(pt_client_session *session, const char *words, pt_error *error)
{
    if (!check_is_stored(words, error))
        return NULL;
    pt_recipe recipe = {json_string(words), json_array(), json_array(), session->recipe.seed};
    return pt_client_load(session, recipe, error) ? json_object() : NULL;
}

static bool set_time_limit(pt_client_session *session, const char *value, pt_error *error)
{
    char *end;
    double seconds = strtod(value, &end);
    bool is_number = !*end && !strpbrk(value, "xX-");
    if (!is_number || !(seconds == 0 || (seconds >= 0.001 && seconds <= 1e6)))
        return pt_fail(error,
                       "timelimit: expected seconds from 0.001 to 1000000, or 0 for no limit, "
                       "found \"%.*s\"",
                       pt_text_fit(value, 60), value);
    session->time_limit = seconds;
    session->asked_at = session->seconds();
    return true;
}

static bool read_seed(const char *value, uint64_t *seed, pt_error *error)
{
    return pt_parse_count(value, seed) ||
           pt_fail(error, "seed: expected a whole number, found \"%.*s\"", pt_text_fit(value, 60),
                   value);
}

static bool check_seat(const pt_client_session *session, int seat, pt_error *error)
{
    int seats = session->live->match.rules->seats;
    return seat < seats || pt_fail(error, "there is no Player%d; players = %d", seat + 1, seats);
}

static void seat_agent(pt_recipe *recipe, int seat, const char *spec, pt_error *error)
{
    if (pt_is_bot_spec(spec))
        pt_fail(error, "a line may not start a bot; name a built-in agent, or " PT_PERSON);
    while (recipe->agents && json_array_size(recipe->agents) <= (size_t)seat)
        pt_json_append(&recipe->agents, json_string(PT_PERSON));
    if (json_array_set_new(recipe->agents, (size_t)seat, json_string(spec)) != 0)
        pt_fail_memory(error);
}

/* An error that the flags' readers made names a flag, which the client has not typed. */
static void name_setting(pt_error *error, const pt_flag *flag, const char *name)
{
    size_t length = strlen(flag->name);
    if (strncmp(error->message, flag->name, length) != 0)
        return;
    pt_error original = *error;
    const char *rest = original.message + length;
    *error = (pt_error){0};
    pt_fail_as(error, original.status, "%s%s", name, rest + (*name ? 0 : strspn(rest, " ")));
}

static bool reshape_game(pt_client_session *session, const char *name, const char *value,
                         const char *setting, pt_error *error)
{
    pt_recipe recipe = pt_recipe_copy(&session->recipe);
    int which = pt_word_index(names, name);
    int seat = pt_player_seat(name);
    const pt_flag *flag = &pt_flag_set;
    if (which == SEED) {
        read_seed(value, &recipe.seed, error);
    } else if (which == PLAYERS || which == MAXTURNS) {
        flag = which == PLAYERS ? &pt_flag_players : &pt_flag_max_turns;
        pt_recipe_add(&recipe, flag, value);
    } else if (seat >= 0) {
        flag = &pt_flag_agent;
        if (check_seat(session, seat, error))
            seat_agent(&recipe, seat, value, error);
    } else {
        pt_recipe_add(&recipe, flag, setting);
    }
    if (json_array_size(recipe.flags) > MOST_SETTINGS)
        pt_fail(error, "a game takes up to %d settings; load it again", MOST_SETTINGS);
    if (pt_failed(error))
        pt_recipe_free(&recipe);
    else if (!pt_client_load(session, recipe, error))
        name_setting(error, flag, flag == &pt_flag_set ? "" : name);
    return !pt_failed(error);
}

static bool set(pt_client_session *session, const char *name, const char *value,
                const char *setting, pt_error *error)
{
    int which = pt_word_index(names, name);
    pt_phase phase = pt_phase_of(session);
    if (!*name || !*value)
        return pt_fail(error, "expected set NAME = VALUE");
    if (which >= NAME)
        return pt_fail(error, "%s can be read, and not set", names[which]);
    if (which == TIMELIMIT)
        return set_time_limit(session, value, error);
    if (which == SEED && phase == PT_NO_GAME) {
        uint64_t seed = 0;
        session->recipe.seed = read_seed(value, &seed, error) ? seed : session->recipe.seed;
        return !pt_failed(error);
    }
    if (phase == PT_NO_GAME || phase == PT_STARTED)
        return pt_fail_phase(session, error);
    return reshape_game(session, name, value, setting, error);
}

json_t *pt_reply_to_set(pt_client_session *session, const char *words, pt_error *error)
{
    size_t length = strcspn(words, "=");
    const char *value = words + length + (words[length] == '=');
    while (length > 0 && words[length - 1] == ' ')
        length--;
    pt_text name = {0};
    pt_text_add_bytes(&name, words, length);
    bool done = set(session, pt_text_string(&name), value + strspn(value, " "), words, error);
    pt_text_free(&name);
    return done ? json_object() : NULL;
}

static json_t *report_of(const pt_client_session *session)
{
    int seat = pt_client_viewer(session);
    json_t *lines =
        pt_live_report_json(session->live, seat, pt_live_report_start(session->live, seat));
    json_t *texts = lines ? json_array() : NULL;
    for (size_t i = 0; i < json_array_size(lines); i++)
        pt_json_append(&texts, json_incref(json_object_get(json_array_get(lines, i), "text")));
    json_decref(lines);
    return texts;
}

static json_t *value_in_game(pt_client_session *session, const char *name, pt_error *error)
{
    const pt_match *match = &session->live->match;
    int seat = pt_player_seat(name);
    if (seat >= 0)
        return check_seat(session, seat, error)
                   ? pt_argument_json(match->lineup.specs[match->lineup.seating[seat]])
                   : NULL;
    switch (pt_word_index(names, name)) {
    case PLAYERS:
        return json_integer(match->rules->seats);
    case MAXTURNS:
        return json_integer(match->max_turns);
    case NAME:
        return pt_argument_json(match->rules->game->name);
    case STEP:
        return pt_json_whole(pt_live_steps(session->live));
    case LAST:
        return pt_argument_json(session->last.length ? pt_text_string(&session->last) : "none");
    case REPORT:
        return session->has_started ? report_of(session) : json_array();
    default:
        return json_incref(pt_path_get(match->pack.json, name, error));
    }
}

static json_t *value_of(pt_client_session *session, const char *name, pt_error *error)
{
    int which = pt_word_index(names, name);
    double limit = session->time_limit;
    if (which == TIMELIMIT)
        return limit == floor(limit) ? json_integer((json_int_t)limit) : json_real(limit);
    if (which == SEED)
        return pt_json_u64(session->recipe.seed);
    json_t *value =
        session->live || pt_fail_phase(session, error) ? value_in_game(session, name, error) : NULL;
    pt_suggestion suggestion = {.wanted = name};
    pt_suggestion_offer_words(&suggestion, names);
    if (!value && session->live && which < 0 && pt_player_seat(name) < 0 &&
        pt_suggestion_is_close(&suggestion)) {
        *error = (pt_error){0};
        pt_fail_unknown(error, "name", &suggestion);
    }
    return value;
}

json_t *pt_reply_to_get(pt_client_session *session, const char *words, pt_error *error)
{
    json_t *value = value_of(session, words, error);
    return value ? json_pack("{ss so}", "name", words, "value", value) : NULL;
}
