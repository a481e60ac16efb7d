/* Games written in Lua: see docs/scripting.md. Sources are handed in, and each context has its own
 * sandboxed VM.
 *
 * A script's pack is {"format": 1, "game": NAME, "script": SOURCES, SETTING: VALUE, ...}. SOURCES
 * lists every file that the game needs, its own first:
 *
 *   {"file": "game.lua", "text": "...", "requires": {"square": "lib/square.lua"},
 *    "sheets": {"cards.csv": {"fireball": {"cost": 3}}}}
 *
 * So a pack alone is enough to play. A setting that it leaves out has its default. */
#ifndef PT_ENGINE_SCRIPT_SCRIPT_H
#define PT_ENGINE_SCRIPT_SCRIPT_H

#include "engine/game.h"

#define PT_SCRIPT_KEY "script"

/* Finds what a script asks for. `from` is the file that asks, as `module` named it. Both functions
 * fill `error` when they fail, and the host adds the file and line that asked. */
typedef struct {
    /* For require(name); `name` is NULL, and `from` too, for the game's own file. Appends the
     * source to `text`, and to `file` its name for messages, such as "lib/square.lua". That name
     * goes in the pack, and two requires that give the same one share a module. A name is words of
     * letters, digits, _ and -, joined by dots. "playtest" is never asked for. */
    bool (*module)(void *user, const char *name, const char *from, pt_text *file, pt_text *text,
                   pt_error *error);

    /* For pt.sheet(name): a new object of rows by id, each an object of numbers, strings and
     * booleans by column. May be NULL. */
    json_t *(*sheet)(void *user, const char *name, const char *from, pt_error *error);
    void *user;
} pt_script_finder;

/* What a script says of itself before it has settings. It owns all that it points to. */
typedef struct {
    /* Name, summary, version and seats are the script's. It compiles any script's pack, from the
     * sources in that pack, and must outlive those rules. Compile with it, not with a copy. */
    pt_game game;

    json_t *pack; /* with every setting at its default; copy it to edit it */

    /* By path, in sorted order, for each setting and each cell of a sheet: {"default": 100}, with
     * any of "min", "max", "whole", "choices" and "help". */
    json_t *settings;

    /* By name, in sorted order: {"summary": "...", "options": {NAME: as in `settings`}}.
     * agents/script/script_agents.h makes agents of them. */
    json_t *agents;
    const char *default_agent; /* one of those or a general agent's name; NULL if it names none */
    json_t *mcts;              /* the game's own defaults for options of mcts, by name */
    json_t *description;       /* holds the strings above */

    const pt_onlooker *onlooker; /* as given below */
} pt_script;

/* Each runs the script's top level, under a budget that catches an endless loop, as compiling does
 * with `prepare`. No budget stops a built-in function, so `onlooker`, which may be NULL, is shown
 * each such run as a context that serves only for pt_script_pulse and pt_script_place. */
pt_script *pt_script_describe(const pt_script_finder *finder, const pt_onlooker *onlooker,
                              pt_error *error);
pt_script *pt_script_describe_pack(json_t *pack, const pt_onlooker *onlooker, pt_error *error);
void pt_script_destroy(pt_script *script);

bool pt_is_script_pack(const json_t *pack);
bool pt_is_scripted(const pt_rules *rules);

/* Whether the game has both secrets and a `turn`, in whose locals one could hide from `sample`. */
bool pt_script_may_keep_secrets(const pt_rules *rules);

/* When a script fails in play, also inside an agent's search, the context keeps the error until its
 * next start or load, and each state that it moves from then on is over, with PT_END_RULES_ERROR
 * and the error's first line as the fault.
 *
 * This gives "FILE:LINE: message" and a traceback on further lines; or NULL if nothing has failed,
 * or the game is no script. It may hold any bytes of the designer's. */
const char *pt_script_failure(const pt_context *context);

/* Lets a script's context go on with the states that its failure did not touch. */
void pt_script_forget_failure(pt_context *context);

/* Rises each time that a script's context enters or leaves Lua, so it is odd while inside. Another
 * thread may ask: an odd number that stays the same is a call that has not returned. */
uint64_t pt_script_pulse(const pt_context *context);

/* With the compiler off: the FILE:LINE that the script was last seen at, which is exact for a call
 * that stays in a pattern match. Otherwise "". Another thread may ask only about such a call. */
const char *pt_script_place(const pt_context *context);

/* Whether a failure lacks its line, which playing again with the compiler off will give. */
bool pt_script_lacks_line(const char *failure);

/* About a second's work, and far more than a sound script needs for one call. */
enum { PT_SCRIPT_BUDGET = 200 * 1000 * 1000 };

/* Contexts made from a script's rules after this run with the compiler off. If `instructions` is
 * not 0, a call that takes more fails as above, at the line of its loop. Games are the same. */
void pt_script_interpret(pt_rules *rules, int64_t instructions);

/* In contexts made from a script's rules after this, taking the length of a state's list with holes
 * is an error. They run more slowly. Other rules are left alone. */
void pt_script_put_under_test(pt_rules *rules);

#endif
