/* A command's words, one on each line of the part "words": the parser of flags, and those of
 * counts, percentages, seconds, ranges and bounds. No command is run. */
#include "sim/cli/match_flags.h"
#include "sim/cli/percent.h"
#include "sim/cli/sprt_flags.h"
#include "sim/experiments/tune/goal_flags.h"
#include "tests/fuzz/target.h"

#include <math.h>

enum { MOST_WORDS = 24 };

static const pt_flag count_flag = {"--games", "N", "", false};
static const pt_flag percent_flag = {"--precision", "GAP", "", false};
static const pt_flag word_flag = {"--log", "LEVEL", "", false};

static const pt_flag *const flags[] = {&count_flag,
                                       &percent_flag,
                                       &word_flag,
                                       &pt_flag_fixed_seats,
                                       &pt_flag_move_timeout,
                                       &pt_flag_balance,
                                       &pt_flag_tolerance,
                                       &pt_flag_length,
                                       PT_SPRT_FLAGS,
                                       NULL};

static const pt_command command = {
    .name = "flags", .operand = "a game", .operand_is_optional = true, .flags = flags};

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    static const char *const samples[] = {
        "--games\n10_000",
        "--games=1.5M",
        "--games\n2e6\n--\n-game",
        "--precision\n0.5%",
        "--precision=0.005\n--fixed-seats",
        "game\n--log\nEvents\n--move-timeout\n0.5",
        "--sprt\n-5,20\n--alpha\n0.01\n--beta\n0.1",
        "--balance\ncharacter\n--balance\nseat\n--tolerance\n3%",
        "--length\n20..25.5",
    };
    for (int i = 0; i < PT_COUNT(samples); i++) {
        fuzz_seed(seeds, "talisman 2");
        fuzz_seed_text(seeds, "words", "%s", samples[i]);
    }
}

static void read_values(const pt_arguments *arguments, const pt_rules *rules, pt_error *error)
{
    uint64_t count = 1;
    double fraction = 0.5;
    double seconds = 1;
    int word = 0;
    pt_goal goal = {0};
    pt_sprt_plan test = {.elo1 = 1, .alpha = 0.05, .beta = 0.05};
    bool accepted =
        pt_flag_count(arguments, &count_flag, 1, PT_MAX_GAMES, &count, error) &&
        pt_flag_percent(arguments, &percent_flag, 0.0001, 0.5, &fraction, error) &&
        pt_flag_word(arguments, &word_flag, PT_WORDS("none", "moves", "events"), &word, error) &&
        pt_move_timeout_from_arguments(&seconds, arguments, error) &&
        pt_goal_from_arguments(&goal, arguments, rules, error) &&
        pt_sprt_from_arguments(&test, arguments, error);
    fuzz_require(accepted != pt_failed(error), "a parser's result and its error disagree");
    if (!accepted)
        return;
    fuzz_require(count >= 1 && count <= PT_MAX_GAMES, "a count is out of range");
    fuzz_require(fraction >= 0.0001 && fraction <= 0.5, "a percentage is out of range");
    fuzz_require(seconds > 0 && isfinite(seconds), "a timeout is out of range");
    fuzz_require(goal.shortest <= goal.longest && isfinite(goal.longest), "a length is no range");
    fuzz_require(test.elo0 < test.elo1 && test.alpha > 0 && test.alpha < 0.5 && test.beta > 0 &&
                     test.beta < 0.5,
                 "a test's bounds are out of range");
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_game *game = fuzz_game_named(input->head, error);
    const fuzz_part *part = fuzz_part_named(input, "words");
    pt_text lines[MOST_WORDS] = {0};
    char *words[MOST_WORDS + 1] = {0};
    size_t offset = 0;
    for (int i = 0; i < MOST_WORDS && fuzz_next_line(part, &offset, &lines[i]); i++)
        words[i] = lines[i].bytes;
    pt_arguments arguments = {.program = "playtest"};
    if (game && pt_arguments_parse(&arguments, &command, words, error))
        read_values(&arguments, game->match.rules, error);
    pt_arguments_free(&arguments);
    for (int i = 0; i < MOST_WORDS; i++)
        pt_text_free(&lines[i]);
}
