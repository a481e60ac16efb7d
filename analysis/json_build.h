/* Builds the JSON of a summary. */
#ifndef PT_ANALYSIS_JSON_BUILD_H
#define PT_ANALYSIS_JSON_BUILD_H

#include "analysis/intervals.h"
#include "engine/text.h"

#include <jansson.h>
#include <math.h>

/* Appends `json` as summaries are written: indented, all ASCII, and with a last newline. */
void pt_json_add_text(const json_t *json, pt_text *out);

/* These take over `value`. A failure frees the container and leaves NULL, which spreads upwards. */
static inline void pt_json_put(json_t **object, const char *key, json_t *value)
{
    if (json_object_set_new(*object, key, value) != 0) {
        json_decref(*object);
        *object = NULL;
    }
}

static inline void pt_json_append(json_t **array, json_t *value)
{
    if (json_array_append_new(*array, value) != 0) {
        json_decref(*array);
        *array = NULL;
    }
}

static inline json_t *pt_json_whole(uint64_t count)
{
    return json_integer((json_int_t)count);
}

/* To six decimals; the sum turns -0 into 0. */
static inline json_t *pt_json_number(double value)
{
    return isnan(value) ? json_null() : json_real(round(value * 1e6) / 1e6 + 0.0);
}

static inline json_t *pt_json_interval(pt_estimate estimate)
{
    if (isnan(estimate.low))
        return json_null();
    return json_pack("[oo]", pt_json_number(estimate.low), pt_json_number(estimate.high));
}

static inline void pt_json_put_estimate(json_t **object, const char *key, const char *interval_key,
                                        pt_estimate estimate)
{
    pt_json_put(object, key, pt_json_number(estimate.value));
    pt_json_put(object, interval_key, pt_json_interval(estimate));
}

#endif
