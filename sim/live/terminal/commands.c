/* What a person may type besides an action. */
#include "sim/live/terminal/session.h"

#include "analysis/terminal.h"
#include "engine/view.h"
#include "sim/live/advice.h"
#include "sim/render/render.h"

enum { MOST_HINTS = 5 };

typedef struct {
    const char *name;
    const char *takes; /* what may follow; "" if nothing may */
    const char *help;
    bool is_private; /* it shows what only the seat to act may see */
    /* A failure is told to the person, and play goes on unless it is an interruption. */
    bool (*run)(pt_session *session, const char *rest, pt_error *error);
} command;

static bool give_help(pt_session *session, const char *rest, pt_error *error);

static bool give_info(pt_session *session, const char *name, pt_error *error)
{
    const pt_table *table = session->live->table;
    pt_screen *screen = &session->screen;
    pt_text text = {0};
    bool found = pt_info(table->context, table->state, session->viewer, name, &text, error);
    if (found)
        pt_render_info(pt_text_string(&text), (pt_text_style){screen->width, screen->color},
                       &screen->text);
    pt_text_free(&text);
    return found;
}

static void add_hint(pt_session *session, const pt_advice *advice, const pt_scored_action *scored)
{
    pt_text *out = &session->screen.text;
    if (advice->in_points)
        pt_text_printf(out, "  %+6.2f", scored->score);
    else if (advice->games > 0)
        pt_text_printf(out, "  %5.1f%%", 100 * scored->score);
    pt_text_printf(out, " %4s ", pt_menu_number_of(&session->menu, scored->index).text);
    pt_terminal_add(out, session->menu.texts[scored->index]);
    if (scored->is_advised) {
        pt_text_add(out, ", which ");
        pt_terminal_add(out, advice->adviser);
        pt_text_add(out, " would play");
    }
    pt_text_add_char(out, '\n');
}

static bool give_hint(pt_session *session, const char *rest, pt_error *error)
{
    (void)rest;
    pt_advice advice = {0};
    bool advised = pt_live_advise(session->live, PT_ADVICE_HINT, session->stop, &advice, error);
    if (advised && advice.games == 0)
        pt_screen_say(&session->screen, "Scores would give away what you have yet to find.");
    else if (advised)
        pt_screen_say(&session->screen, "Your mean %s in %d imagined game%s after each action:",
                      advice.in_points ? "points" : "standing", advice.games,
                      advice.games == 1 ? "" : "s");
    for (int i = 0; advised && i < advice.count; i++) {
        if ((i < MOST_HINTS && advice.games > 0) || advice.actions[i].is_advised)
            add_hint(session, &advice, &advice.actions[i]);
    }
    pt_advice_free(&advice);
    return advised;
}

static bool list_actions(pt_session *session, const char *words, pt_error *error)
{
    return pt_show_menu(&session->screen, &session->menu, words, INT_MAX) >= 0 ||
           pt_fail(error, "no action has \"%.*s\"", pt_text_fit(words, 100), words);
}

static bool show_again(pt_session *session, const char *rest, pt_error *error)
{
    (void)rest;
    return pt_session_show(session, error);
}

static bool tell_story(pt_session *session, const char *rest, pt_error *error)
{
    (void)rest;
    size_t before = session->screen.text.length;
    pt_show_report(&session->screen, session->live, session->viewer, 0);
    return session->screen.text.length > before || pt_fail(error, "nothing has happened yet");
}

static bool save(pt_session *session, const char *path, pt_error *error)
{
    if (!pt_session_save(session, path, error))
        return false;
    pt_screen_say(&session->screen, "Saved in %s, as each move from now on will be.",
                  session->file.path);
    return true;
}

static bool quit(pt_session *session, const char *rest, pt_error *error)
{
    (void)rest;
    (void)error;
    session->leaving = true;
    return true;
}

static const command commands[] = {
    {"info", "[THING]", "tell of yourself, or of a thing in the game", true, give_info},
    {"hint", "", "score the actions, from what you know", true, give_hint},
    {"actions", "[WORD]", "list all actions, or those with a word", true, list_actions},
    {"view", "", "show the position again", true, show_again},
    {"story", "", "tell all that you have seen so far", true, tell_story},
    {"save", "[FILE]", "save now, and from now on in FILE", false, save},
    {"help", "", "show this", false, give_help},
    {"quit", "", "leave; the game is saved after every move", false, quit},
};

/* A game's own verb comes first, and the command is then spelt with a slash. One who asks for help
 * must not find that they have made a move, so that word alone is always ours. */
static bool is_games_word(const pt_session *session, const char *word, const char *rest)
{
    return pt_menu_has_verb(&session->menu, word) && (*rest || !pt_name_equal(word, "help"));
}

static bool give_help(pt_session *session, const char *rest, pt_error *error)
{
    (void)rest;
    (void)error;
    pt_screen *screen = &session->screen;
    pt_screen_say(screen,
                  "Play an action by its number, its text, or the starts of its words. Or:");
    for (int i = 0; i < PT_COUNT(commands); i++) {
        char usage[32];
        snprintf(usage, sizeof usage, "%s%s %s",
                 is_games_word(session, commands[i].name, "") ? "/" : "", commands[i].name,
                 commands[i].takes);
        pt_text_printf(&screen->text, "  %-16s", usage);
        pt_terminal_add_wrapped(&screen->text, commands[i].help, 18, pt_max(screen->width, 40));
    }
    pt_session_add_own_help(session);
    return true;
}

static const command *find_command(const char *word)
{
    const char *name = strcmp(word, "?") == 0 ? "help" : word;
    if (pt_name_equal(word, "exit"))
        name = "quit";
    for (int i = 0; i < PT_COUNT(commands); i++) {
        if (pt_name_equal(commands[i].name, name))
            return &commands[i];
    }
    return NULL;
}

static void carry_out(pt_session *session, const command *found, const char *rest, pt_error *error)
{
    pt_error refusal = {0};
    if (*rest && !*found->takes)
        pt_fail(&refusal, "\"%s\" takes nothing after it", found->name);
    else if (found->is_private && session->menu.count == 0)
        pt_fail(&refusal, "press Enter first");
    else
        found->run(session, rest, &refusal);
    if (refusal.status == PT_INTERRUPTED)
        *error = refusal;
    else if (pt_failed(&refusal))
        pt_screen_say(&session->screen, "%s", refusal.message);
}

bool pt_session_command(pt_session *session, const char *line, pt_error *error)
{
    bool has_slash = line[0] == '/';
    const char *start = line + has_slash;
    size_t length = strcspn(start, " \t");
    char word[32];
    snprintf(word, sizeof word, "%.*s", (int)length, start);
    const command *found = find_command(word);
    const char *rest = start + length + strspn(start + length, " \t");
    if (!found)
        return false;
    if (!has_slash && is_games_word(session, word, rest)) {
        pt_screen_say(&session->screen, "(\"%s\" is the game's own word here; play's is /%s.)",
                      word, found->name);
        return false;
    }
    carry_out(session, found, rest, error);
    return true;
}
