#include "agents/talisman/weights.h"

enum { STYLE, LIFE, GOLD, SPELL, TURN, SPITE, READY, CROSS, HASTE };
enum { BALANCED, CAUTIOUS, AGGRESSIVE, RUSHER, STYLES };

static const char *const style_words[] = {"balanced", "cautious", "aggressive", "rusher", NULL};

/* The fallbacks are the balanced style. */
const pt_option tal_weight_options[TAL_WEIGHT_OPTIONS] = {
    [STYLE] = {"style", "a preset for the weights below", .words = style_words},
    [LIFE] = {"life", "the worth of a fourth life, in points of strength or craft", .high = 100,
              .fallback = 0.3},
    [GOLD] = {"gold", "the worth of a gold", .high = 100, .fallback = 0.15},
    [SPELL] = {"spell", "the worth of keeping a spell in hand", .high = 100, .fallback = 0.2},
    [TURN] = {"turn", "the worth of a turn", .high = 100, .fallback = 0.3},
    [SPITE] = {"spite", "the share of a rival's loss that counts as a gain", .high = 100,
               .fallback = 0.35},
    [READY] = {"ready", "the chance of winning the last battle at which to go for it", .high = 1,
               .fallback = 0.25},
    [CROSS] = {"cross", "the strength or craft at which to make for the inner region", .high = 100,
               .fallback = 6},
    [HASTE] = {"haste", "the worth of coming one turn nearer to a goal", .high = 100,
               .fallback = 0.4},
};

/* Where a style departs from the balanced one; 0 where it does not. */
static const double departures[STYLES][TAL_WEIGHT_OPTIONS] = {
    [CAUTIOUS] = {[LIFE] = 0.7, [SPITE] = 0.1, [READY] = 0.7, [CROSS] = 9},
    [AGGRESSIVE] = {[LIFE] = 0.2, [SPELL] = 0.1, [SPITE] = 1.2},
    [RUSHER] = {[LIFE] = 0.2, [READY] = 0.05, [CROSS] = 3, [HASTE] = 1},
};

static float weight(const pt_options *options, int option)
{
    double departure = departures[(int)options->values[STYLE]][option];
    return (float)(options->given[option] || departure == 0 ? options->values[option] : departure);
}

tal_weights tal_weights_from(const pt_options *options)
{
    return (tal_weights){
        .life = weight(options, LIFE),
        .gold = weight(options, GOLD),
        .spell = weight(options, SPELL),
        .turn = weight(options, TURN),
        .spite = weight(options, SPITE),
        .ready = weight(options, READY),
        .cross = weight(options, CROSS),
        .haste = weight(options, HASTE),
    };
}
