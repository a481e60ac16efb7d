/* A solution in words. */
#include "sim/solve/solve.h"

#include "analysis/terminal.h"

enum { WIDTH = 100 };

static long long number(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static bool holds(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

static void add_count(pt_text *out, long long count, const char *noun)
{
    pt_text_printf(out, "%lld %s%s", count, noun, count == 1 ? "" : "s");
}

/* Lines break between actions, never within one. */
static void add_actions(pt_text *out, const json_t *actions, int indent)
{
    size_t count = json_array_size(actions);
    int column = 0;
    for (size_t i = 0; i < count; i++) {
        const char *action = json_string_value(json_array_get(actions, i));
        int width = pt_terminal_width(action) + 2;
        bool starts_line = i == 0 || column + width > WIDTH;
        if (starts_line)
            pt_text_printf(out, "%s%*s", i ? "\n" : "", indent - 1, "");
        column = (starts_line ? indent : column) + width;
        pt_text_add_char(out, ' ');
        pt_terminal_add(out, action);
        pt_text_add(out, i + 1 < count ? "," : "\n");
    }
}

static void add_story(pt_text *out, const json_t *sentences)
{
    for (size_t i = 0; i < json_array_size(sentences); i++) {
        pt_text_add(out, "    > ");
        pt_terminal_add_wrapped(out, json_string_value(json_array_get(sentences, i)), 6, WIDTH);
    }
}

static void add_states(pt_text *out, const json_t *solution)
{
    pt_terminal_add(out, json_string_value(json_object_get(solution, "game")));
    const char *seed = json_string_value(json_object_get(solution, "seed"));
    if (seed)
        pt_text_printf(out, ", from the start that --seed %s deals", seed);
    bool partial = holds(solution, "partial");
    pt_text_add(out, partial ? ": at least " : ": ");
    add_count(out, number(solution, "states"), "state");
    if (!partial)
        pt_text_printf(out, ", all explored within the limit of %lld MiB.\n",
                       number(solution, "memory_mib"));
    else if (holds(solution, "interrupted"))
        pt_text_add(out, ".\nThe counts are partial: the search was interrupted.\n");
    else
        pt_text_printf(out, ".\nThe counts are partial: no more fit in %lld MiB (see --memory).\n",
                       number(solution, "memory_mib"));
}

static void add_win(pt_text *out, const json_t *solution)
{
    const json_t *win = json_object_get(solution, "win");
    if (json_is_array(win)) {
        bool is_shortest = holds(solution, "shortest_proved");
        pt_text_add(out, is_shortest ? "\nThe shortest win takes " : "\nIt can be won in ");
        add_count(out, number(solution, "shortest"), "action");
        if (!is_shortest)
            pt_text_printf(out, ". There may be a shorter win, though none under %lld",
                           number(solution, "depth") + 1);
        pt_text_add(out, json_array_size(win) ? ":\n" : ".\n");
        add_actions(out, win, 2);
        if (holds(solution, "past_turn_limit"))
            pt_text_add(out, "That is past the turn limit, so a run would stop it first.\n");
    } else if (holds(solution, "partial")) {
        pt_text_add(out, "\nNo win was found. There may be one, though none within ");
        add_count(out, number(solution, "depth"), "action");
        pt_text_add(out, ".\n");
    } else {
        pt_text_add(out, "\nThe game cannot be won, so every state is a dead end.\n");
    }
}

static void add_counter(pt_text *out, const json_t *counter)
{
    if (!json_is_object(counter))
        return;
    pt_text_add(out, "    The cause is that ");
    pt_terminal_add(out, json_string_value(json_object_get(counter, "path")));
    pt_text_printf(out, " is now %lld. Other ways to lose by it are left out.\n",
                   number(counter, "value"));
}

static void add_mistakes(pt_text *out, const json_t *mistakes)
{
    for (size_t i = 0; i < json_array_size(mistakes); i++) {
        const json_t *mistake = json_array_get(mistakes, i);
        const json_t *actions = json_object_get(mistake, "actions");
        pt_text_add(out, "  After ");
        add_count(out, (long long)json_array_size(actions), "action");
        pt_text_add(out, holds(mistake, "over") ? ", the game is lost:\n"
                                                : ", play goes on but cannot be won:\n");
        add_actions(out, actions, 4);
        add_story(out, json_object_get(mistake, "story"));
        add_counter(out, json_object_get(mistake, "counter"));
    }
}

static void add_dead_ends(pt_text *out, const json_t *solution)
{
    bool partial = holds(solution, "partial");
    long long count = number(solution, "dead_ends");
    if (count == 0) {
        pt_text_add(out, partial ? "\nNo dead end was found, though there may be some.\n"
                                 : "\nThere is no dead end: every state can still win.\n");
        return;
    }
    pt_text_add(out, partial ? "\nDead ends: at least " : "\nDead ends: ");
    add_count(out, count, "state");
    long long losses = number(solution, "losses");
    if (losses == 0 || losses == count)
        pt_text_printf(out, " can no longer win. The game is over in %s.\n",
                       losses ? "each" : "none");
    else
        pt_text_printf(out, " can no longer win. The game is over in %lld of them.\n", losses);
    pt_text_add(
        out,
        partial
            ? "The shortest known ways in, on which the win may be lost before the last action:\n"
            : "The shortest ways in:\n");
    add_mistakes(out, json_object_get(solution, "mistakes"));
}

static void add_content(pt_text *out, const json_t *solution)
{
    const json_t *content = json_object_get(solution, "content");
    const json_t *unreached = json_object_get(content, "unreached");
    if (number(content, "parts") < 2 && json_array_size(unreached) == 0)
        return;
    if (json_array_size(unreached) == 0)
        pt_text_printf(out, "\nAll %lld parts of the content can be reached.\n",
                       number(content, "parts"));
    else if (holds(solution, "partial"))
        pt_text_add(out, "\nContent that the search did not reach, though play may:\n");
    else
        pt_text_add(out, "\nContent that cannot be reached:\n");
    for (size_t i = 0; i < json_array_size(unreached); i++) {
        pt_text_add(out, "  ");
        pt_terminal_add(out, json_string_value(json_array_get(unreached, i)));
        pt_text_add_char(out, '\n');
    }
}

void pt_solution_add_text(pt_text *out, json_t *solution)
{
    add_states(out, solution);
    add_win(out, solution);
    if (!json_is_false(json_object_get(solution, "winnable")))
        add_dead_ends(out, solution);
    add_content(out, solution);
}
