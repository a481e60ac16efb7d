/* What the files of the Worm engine share. */
#ifndef PT_ENGINE_WORM_PARTS_H
#define PT_ENGINE_WORM_PARTS_H

#include "engine/worm/field.h"

/* The names of directions and of fates follow their numbers. No event names WORM_UNHURT. */
enum {
    WORM_NAME_GAME = 1,
    WORM_NAME_DIRECTIONS,
    WORM_NAME_FATES = WORM_NAME_DIRECTIONS + WORM_DIRECTIONS - 1,
};

enum { WORM_COUNT_MEALS, WORM_COUNT_CRASHES, WORM_COUNT_LONGEST, WORM_COUNT_TICKS };

enum {
    WORM_EVENT_ROUND,
    WORM_EVENT_START,
    WORM_EVENT_FOOD,
    WORM_EVENT_STEER,
    WORM_EVENT_EAT,
    WORM_EVENT_CRASH,
    WORM_EVENT_SCORE,
    WORM_EVENT_TIME,
    WORM_EVENT_FULL,
};

/* Each ends in NULL. */
extern const char *const worm_direction_words[WORM_DIRECTIONS + 1];
extern const char *const worm_fate_words[WORM_FATES + 1];

static inline bool worm_is_alone(const worm_rules *rules)
{
    return rules->header.seats == 1;
}

static inline bool worm_fills_field(const worm_rules *rules, const worm_body *worm)
{
    return worm->length == rules->width * rules->height;
}

static inline int worm_score(const worm_rules *rules, const worm_body *worm)
{
    return worm_is_alone(rules) ? worm->length : worm->points;
}

/* play.c */
void worm_start(pt_context *context, pt_state *header, pt_chance *chance, const pt_sink *sink);
int worm_actions(pt_context *context, const pt_state *header, pt_action *out);
void worm_apply(pt_context *context, pt_state *header, pt_action action, pt_chance *chance,
                const pt_sink *sink);

/* standing.c */
void worm_outcome(pt_context *context, const pt_state *header, pt_outcome *out);
void worm_evaluate(pt_context *context, const pt_state *header, double *standings);

/* saving.c */
json_t *worm_save(pt_context *context, const pt_state *header);
json_t *worm_observe(pt_context *context, const pt_state *header, int seat);
bool worm_load(pt_context *context, json_t *saved, pt_state *header, pt_error *error);

/* position.c */
void worm_conceal(pt_context *context, const pt_state *header, int seat, pt_state *out);
void worm_sample(pt_context *context, const pt_state *header, int seat, pt_rng *rng, pt_state *out);
uint64_t worm_hash(pt_context *context, const pt_state *header);
bool worm_invariants(pt_context *context, const pt_state *header, pt_error *error);

/* view.c */
void worm_view(pt_context *context, const pt_state *header, int seat, struct pt_scene *out);
void worm_info(pt_context *context, const pt_state *header, int seat, struct pt_scene *out);

#endif
