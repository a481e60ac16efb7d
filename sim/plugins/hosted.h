/* A plugin's game behind the engine's interface. */
#ifndef PT_SIM_PLUGINS_HOSTED_H
#define PT_SIM_PLUGINS_HOSTED_H

#include "engine/game.h"
#include "engine/reader.h"
#include "include/playtest/game.h"

#define PT_PLUGIN_KEY "plugin"

enum {
    PT_HOSTED_MAX_CARDS = 1024,
    PT_HOSTED_MAX_LIST = 256, /* of any other declaration */
    PT_HOSTED_MAX_STATE = 64 * 1024,
};

/* The host's own name and event type come before the plugin's. */
enum { PT_HOSTED_GAME_NAME = 1, PT_HOSTED_TURN_EVENT = 0, PT_HOSTED_FIRST_EVENT = 1 };

typedef struct {
    pt_game game;
    const pt_game_plugin *plugin;
} pt_hosted_game;

typedef struct {
    pt_rules header;
    const pt_game_plugin *plugin;
    int32_t settings[PT_HOSTED_MAX_LIST];
    uint32_t sides[PT_MAX_SEATS]; /* by seat: it and its team-mates */
    int event_count;
    int *card_names[PT_HOSTED_MAX_LIST]; /* by deck and card */
} pt_hosted_rules;

typedef struct {
    pt_state header;
    uint32_t winners;
    int32_t misuse; /* which wrong call ended the game, or 0 */
    int32_t own[];  /* the plugin's state */
} pt_hosted_state;

static inline const pt_hosted_rules *pt_hosted_rules_of(const pt_context *context)
{
    return (const pt_hosted_rules *)context->rules;
}

/* These seats and their team-mates. */
static inline uint32_t pt_hosted_with_mates(const pt_hosted_rules *rules, uint32_t seats)
{
    uint32_t all = 0;
    for (int seat = 0; seat < rules->header.seats; seat++)
        all |= seats >> seat & 1 ? rules->sides[seat] : 0;
    return all;
}

/* Strings in a list that ends in NULL, or is NULL. */
static inline int pt_hosted_count(const char *const *words)
{
    int count = 0;
    while (words && words[count])
        count++;
    return count;
}

/* declarations.c: fails with the first that the rest of the host could not rely on. */
bool pt_hosted_check(const pt_game_plugin *plugin, pt_error *error);

/* compile.c. It borrows `plugin`, which has been checked. */
pt_hosted_game pt_hosted_game_of(const pt_game_plugin *plugin);

/* play.c. The first is for a call that may not move; `state` may be NULL. */
pt_play pt_hosted_view(const pt_hosted_rules *rules, const pt_state *state);
void pt_hosted_start(pt_context *context, pt_state *state, pt_chance *chance, const pt_sink *sink);
void pt_hosted_apply(pt_context *context, pt_state *state, pt_action action, pt_chance *chance,
                     const pt_sink *sink);
void pt_hosted_conceal(pt_context *context, const pt_state *state, int seat, pt_state *out);
void pt_hosted_sample(pt_context *context, const pt_state *state, int seat, pt_rng *rng,
                      pt_state *out);
const char *pt_hosted_misuse(const pt_state *state); /* or NULL */

/* questions.c and saving.c: each fills in its share of the interface. */
void pt_hosted_add_questions(pt_game *game, const pt_game_plugin *plugin);
void pt_hosted_add_saving(pt_game *game);

/* A setting's or a field's value as JSON, and back: the word for it, if there are `words`. */
json_t *pt_hosted_value(int32_t value, int32_t min, const char *const *words);
int32_t pt_hosted_read_value(const pt_node *node, int32_t min, int32_t max,
                             const char *const *words);

#endif
