#include "sim/cli/shard_flag.h"

#include "sim/cli/match_flags.h"
#include "sim/commands/cross_check_job.h"

const pt_flag pt_flag_shard = {"--shard", "I/N",
                               "play share I, from 1, of N, for merge to join (default folder: "
                               "results/GAME-SEED/shard-I-of-N)",
                               false};

static bool check_flags(const pt_run_plan *plan, const pt_arguments *arguments, pt_error *error)
{
    if (!pt_flag_value(arguments, &pt_flag_seed))
        return pt_fail(error, "--shard needs --seed, the same for all shards; each would otherwise "
                              "choose its own");
    if (plan->precision > 0)
        return pt_fail(error, "--precision cannot be sharded, since where it stops depends on all "
                              "the games before; give --games");
    if (pt_flag_value(arguments, &pt_flag_cross_check))
        return pt_fail(error, "--cross-check cannot be sharded, since it checks the findings of "
                              "the whole run; shard a second run with that --agent");
    if (pt_flag_value(arguments, &pt_flag_require))
        return pt_fail(error, "--require cannot be sharded, since it judges the whole run; give it "
                              "to merge");
    return true;
}

bool pt_shard_from_arguments(pt_run_plan *plan, const pt_arguments *arguments, pt_error *error)
{
    const char *text = pt_flag_value(arguments, &pt_flag_shard);
    if (!text)
        return true;
    if (!pt_shard_parse(&plan->shard, text, plan->games, error))
        return pt_error_place(error, "%s", pt_flag_shard.name);
    return check_flags(plan, arguments, error);
}
