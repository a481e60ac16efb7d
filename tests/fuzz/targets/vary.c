/* What --vary and --each take, in the part "vary", on to the first and last variants. */
#include "sim/experiments/vary.h"
#include "sim/bots/bot.h"
#include "sim/experiments/variant.h"
#include "tests/fuzz/target.h"

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    static const char *const samples[][2] = {
        {"pig 2", "goal=20..200:20"},
        {"pig 2", "goal=+-10:5"},
        {"pig 2", "goal=10,1k"},
        {"pig 2", "agent=hold:at=10,random"},
        {"pig 2", "agent.at=5..9"},
        {"pig 2", "agent.2=greedy,mcts"},
        {"pig 2", "agent.1.at=1,2"},
        {"connect4 2", "players=2"},
        {"connect4 2", "moves=\"44\",\"4453\""},
        {"talisman 2", "characters.*.craft=+-1"},
        {"talisman 2", "rules.spells_by_craft.2=0..1"},
        {"talisman 2", "agent.1.spite=0.1..0.5:0.2"},
    };
    for (int i = 0; i < PT_COUNT(samples); i++) {
        fuzz_seed(seeds, "%s", samples[i][0]);
        fuzz_seed_text(seeds, "vary", "%s", samples[i][1]);
    }
}

static void make_variant(const fuzz_game *game, const pt_vary *vary, int target, int value,
                         pt_error *error)
{
    /* Here the user's own words name the bot, so it would rightly be loaded. */
    if (pt_is_bot_spec(vary->values[value].text))
        return;
    pt_text setting = {0};
    pt_vary_add_setting(vary, target, value, &setting);
    pt_base base = {.match = &game->match, .entry = game->entry};
    pt_match variant = {0};
    pt_variant_create(&variant, &base, PT_WORDS(pt_text_string(&setting)), 1, error);
    pt_match_free(&variant);
    pt_text_free(&setting);
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_game *game = fuzz_game_named(input->head, error);
    const char *text = fuzz_part_named(input, "vary")->bytes;
    pt_vary vary = {0};
    if (game && pt_vary_parse(&vary, "--vary", text, &game->match, error)) {
        fuzz_require(vary.target_count > 0 && vary.value_count > 0 &&
                         vary.value_count <= PT_MAX_VARY_VALUES,
                     "--vary has no targets, no values or too many");
        make_variant(game, &vary, 0, 0, error);
        if (!pt_failed(error))
            make_variant(game, &vary, vary.target_count - 1, vary.value_count - 1, error);
    }
    pt_vary_free(&vary);
}
