#include "sim/api/handles.h"

#include "engine/script/script.h"
#include "sim/cli/match_flags.h"
#include "sim/plugins/plugin_pack.h"
#include "sim/script/watch.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>

static const pt_flag compiler_flag = {.name = "--compiler", .value = "on|off"};

static const pt_flag *const load_flags[] = {&pt_flag_players,   &pt_flag_set,   &pt_flag_patch,
                                            &pt_flag_max_turns, &compiler_flag, NULL};

/* The list of allowed plugins is the whole process's, so loads take turns. */
static bool open_pack(pt_pack *pack, const char *game, pt_error *error)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pt_source source = {0};
    pthread_mutex_lock(&lock);
    if (pt_is_plugin_file(game))
        pt_plugin_allow(game);
    bool opened = pt_open_pack(game, &source, pack, error);
    pt_plugin_allow_none();
    pthread_mutex_unlock(&lock);
    pt_source_free(&source);
    return opened;
}

static bool compile(pt_match *match, const pt_arguments *arguments, pt_error *error)
{
    const pt_catalogue_entry *entry = pt_match_find_game(match, pt_catalogue, error);
    if (!entry)
        return false;
    const pt_game *game = entry->game;
    int seats = game->default_seats;
    return pt_flag_int(arguments, &pt_flag_players, game->min_seats, game->max_seats, &seats,
                       error) &&
           pt_apply_edits(&match->pack, arguments, error) &&
           pt_match_compile(match, game, seats, error) &&
           pt_flag_int(arguments, &pt_flag_max_turns, 1, PT_MAX_TURNS, &match->max_turns, error);
}

/* Nothing watches scripts here, so only an interpreted one fails when it loops for ever. */
static bool choose_compiler(pt_rules *rules, const pt_arguments *arguments, pt_error *error)
{
    enum { ON, OFF };
    const char *usual = getenv(PT_COMPILER_VARIABLE);
    int compiler = usual && pt_name_equal(usual, "off") ? OFF : ON;
    if (!pt_flag_word(arguments, &compiler_flag, PT_WORDS("on", "off"), &compiler, error))
        return false;
    if (compiler == OFF && pt_is_scripted(rules))
        pt_watch_interpret(rules);
    return true;
}

/* The table's agents never play, so they are names alone, which a save needs. */
static bool lay_table(playtest_rules *rules, pt_error *error)
{
    pt_match *match = &rules->match;
    const pt_catalogue_entry *entry = pt_match_find_game(match, pt_catalogue, error);
    while (entry && match->lineup.seats < match->rules->seats && !pt_failed(error))
        pt_lineup_add_name(&match->lineup, entry->agents[0]->name, error);
    rules->table = pt_failed(error) ? NULL : pt_table_create(match, error);
    return rules->table != NULL;
}

static bool load(playtest_rules *rules, const char *game, const char *const *flags, pt_call *call)
{
    pt_arguments arguments = {0};
    bool loaded = pt_call_needs(call, game, "game") &&
                  pt_call_read_flags(call, load_flags, flags, &arguments) &&
                  open_pack(&rules->match.pack, game, &call->error) &&
                  compile(&rules->match, &arguments, &call->error) &&
                  choose_compiler(rules->match.rules, &arguments, &call->error);
    pt_arguments_free(&arguments);
    return loaded && lay_table(rules, &call->error);
}

playtest_rules *playtest_load(const char *game, const char *const *flags, playtest_error *error)
{
    pt_call call;
    pt_call_begin(&call, error);
    playtest_rules *rules = calloc(1, sizeof *rules);
    if (!rules)
        return pt_call_end(&call, NULL);
    rules->holders = 1;
    if (load(rules, game, flags, &call))
        return pt_call_end(&call, rules);
    playtest_rules_free(rules);
    return pt_call_end(&call, NULL);
}

void playtest_rules_free(playtest_rules *rules)
{
    if (!rules || --rules->holders > 0)
        return;
    pt_table_destroy(rules->table);
    pt_match_free(&rules->match);
    free(rules);
}

int playtest_seats(const playtest_rules *rules)
{
    return rules->match.rules->seats;
}

bool pt_api_check_count(uint64_t count, const char *name, pt_error *error)
{
    return (count >= 1 && count <= PT_MAX_GAMES) ||
           pt_fail(error, "%s: expected 1 to %" PRId64 ", found %" PRIu64, name, PT_MAX_GAMES,
                   count);
}

bool pt_api_check_script(playtest_rules *rules, pt_error *error)
{
    const char *failure = pt_script_failure(rules->table->context);
    if (!failure)
        return true;
    /* Whatever else went wrong followed from this. */
    *error = (pt_error){0};
    pt_fail_as(error, PT_CHECK_FAILED, "%s", failure);
    pt_script_forget_failure(rules->table->context);
    return false;
}
