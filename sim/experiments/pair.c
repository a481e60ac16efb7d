#include "sim/experiments/pair.h"

#include <stdlib.h>

pt_side pt_side_of(const pt_match *match)
{
    const pt_lineup *lineup = &match->lineup;
    pt_side side = {.rules = match->rules, .agent_count = lineup->agent_count};
    for (int i = 0; i < lineup->agent_count; i++)
        side.agents[i] = (pt_side_agent){lineup->specs[i], lineup->specs[i], i, false};
    return side;
}

pt_contrast *pt_pair_play(pt_runner *runner, const pt_match *before, const pt_match *after,
                          pt_games games, pt_error *error)
{
    pt_side sides[] = {pt_side_of(before), pt_side_of(after)};
    pt_contrast *contrast = pt_contrast_create(&sides[0], &sides[1], error);
    pt_result *old_results = pt_trial_window_room(games, error);
    pt_result *new_results = pt_trial_window_room(games, error);
    pt_games window = pt_trial_next_window(games, (pt_games){0});
    while (window.count > 0 && !pt_failed(error) &&
           pt_trial_results(runner, before, window, old_results, error) &&
           pt_trial_results(runner, after, window, new_results, error)) {
        for (uint64_t i = 0; i < window.count; i++)
            pt_contrast_add(contrast, &old_results[i], &new_results[i]);
        window = pt_trial_next_window(games, window);
    }
    free(old_results);
    free(new_results);
    if (!pt_failed(error) || (error->status == PT_INTERRUPTED && window.first > games.first))
        return contrast;
    pt_contrast_destroy(contrast);
    return NULL;
}
