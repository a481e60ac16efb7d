/* A check's result for people, made from its JSON so that the two always agree. */
#include "analysis/terminal.h"
#include "sim/check/check.h"

enum { MOST_PATHS = 40 };

static long long number_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static const char *string_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void add_counted(pt_text *out, long long count, const char *noun)
{
    pt_text_printf(out, "%lld %s%s", count, noun, count == 1 ? "" : "s");
}

static void add_list(pt_text *out, json_t *list)
{
    size_t index;
    json_t *item;
    json_array_foreach (list, index, item) {
        if (index > 0)
            pt_text_add(out, index + 1 == json_array_size(list) ? " and " : ", ");
        if (json_is_string(item))
            pt_terminal_add(out, json_string_value(item));
        else
            pt_text_printf(out, "%lld", json_integer_value(item));
    }
}

static void add_heading(pt_text *out, json_t *result)
{
    pt_text_printf(out, "%s, seed %s, with ", string_at(result, "game"), string_at(result, "seed"));
    json_t *players = json_object_get(result, "players");
    if (json_array_size(players) == 1) {
        add_counted(out, json_integer_value(json_array_get(players, 0)), "player");
    } else {
        add_list(out, players);
        pt_text_add(out, " players");
    }
    pt_text_add(out, ", played by ");
    add_list(out, json_object_get(result, "agents"));
    pt_text_add(out, "\n");
    size_t index;
    json_t *skipped;
    json_array_foreach (json_object_get(result, "skipped"), index, skipped) {
        pt_text_printf(out, "Not with %lld players: ", number_at(skipped, "players"));
        pt_terminal_add(out, string_at(skipped, "reason"));
        pt_text_add(out, "\n");
    }
}

static void add_coverage(pt_text *out, json_t *coverage)
{
    json_t *unreached = json_object_get(coverage, "unreached");
    size_t count = json_array_size(unreached);
    pt_text_printf(out, "\nContent: %lld of ", number_at(coverage, "reached"));
    add_counted(out, number_at(coverage, "parts"), "part");
    pt_text_printf(out, " came into play.%s\n", count ? " These never did:" : "");
    for (size_t i = 0; i < count && i < MOST_PATHS; i++) {
        pt_text_add(out, "  ");
        pt_terminal_add(out, json_string_value(json_array_get(unreached, i)));
        pt_text_add(out, "\n");
    }
    if (count > MOST_PATHS)
        pt_text_printf(out, "  and %zu more, which --json lists\n", count - MOST_PATHS);
    if (count)
        pt_text_add(out, "More --games may reach what is only rare.\n");
}

static void add_games(pt_text *out, long long games, long long steps, const char *checks)
{
    pt_text_add(out, "  ");
    add_counted(out, games, "game");
    pt_text_add(out, " (");
    add_counted(out, steps, "step");
    pt_text_printf(out, ") with %s\n", checks);
}

static void add_success(pt_text *out, json_t *result)
{
    pt_text_add(out, "\nPassed:\n");
    add_games(out, number_at(result, "games"), number_at(result, "steps"), "every check");
    if (number_at(result, "quick_games"))
        add_games(out, number_at(result, "quick_games"), number_at(result, "quick_steps"),
                  "the quick checks");
    if (number_at(result, "unfinished"))
        pt_text_printf(out, "  %lld of all these stopped at the limit, and none was stuck\n",
                       number_at(result, "unfinished"));
    add_coverage(out, json_object_get(result, "coverage"));
}

/* A script's message has a traceback on further lines. */
static void add_message(pt_text *out, const char *message)
{
    pt_text line = {0};
    for (const char *rest = message; *rest; rest += *rest == '\n') {
        size_t length = strcspn(rest, "\n");
        pt_text_clear(&line);
        pt_text_add_bytes(&line, rest, length);
        pt_text_add(out, rest == message ? "" : "\n  ");
        pt_terminal_add(out, pt_text_string(&line));
        rest += length;
    }
    pt_text_free(&line);
}

static void add_failure(pt_text *out, json_t *failure)
{
    pt_text_printf(out, "\nFailed in game %lld, with ", number_at(failure, "game"));
    add_counted(out, number_at(failure, "players"), "player");
    pt_text_printf(out, ", at step %lld:\n  %s: ", number_at(failure, "step"),
                   string_at(failure, "kind"));
    add_message(out, string_at(failure, "message"));
    json_t *scenario = json_object_get(failure, "scenario");
    if (json_is_object(scenario)) {
        pt_text_add(out, "\n\nShrunk to ");
        add_counted(out, number_at(scenario, "actions"), "action");
        pt_text_printf(out, " from %s, with ",
                       json_is_true(json_object_get(scenario, "from_position")) ? "a saved position"
                                                                                : "the start");
        add_counted(out, number_at(scenario, "players"), "player");
        pt_text_add(out, ". To see it, run:\n");
    } else {
        pt_text_add(out, "\n\nThere is no scenario that shows it. To see it again, run:\n");
    }
    if (string_at(failure, "command"))
        pt_text_printf(out, "  %s\n", string_at(failure, "command"));
}

void pt_check_add_text(json_t *result, pt_text *out)
{
    add_heading(out, result);
    json_t *failure = json_object_get(result, "failure");
    if (failure)
        add_failure(out, failure);
    else
        add_success(out, result);
}
