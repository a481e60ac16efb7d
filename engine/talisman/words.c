#include "engine/talisman/words.h"

#include <stddef.h>

const char *const tal_measure_words[] = {
    "strength", "craft", "lives", "gold", "experience", "spells", "counters", NULL,
};

const char *const tal_stat_words[] = {"strength", "craft", NULL};

const char *const tal_alignment_words[] = {"good", "neutral", "evil", NULL};

const char *const tal_deck_words[] = {
    "adventure", "spells", "purchase", "tower", "characters", "quests", "foes", NULL,
};

const char *const tal_type_words[] = {
    "event", "monster", "spirit",    "stranger", "object", "follower", "place",
    "spell", "trial",   "character", "quest",    "foe",    NULL,
};

const char *const tal_slot_words[] = {"weapon", "headgear", "armour", "shield", NULL};

const char *const tal_bonus_words[] = {
    "strength",      "craft",           "carry",        "spells",
    "toll_discount", "battle_strength", "battle_craft", NULL,
};

const char *const tal_trigger_words[] = {
    "before_turn",   "after_turn",   "before_move", "after_move",
    "before_battle", "after_battle", "losing_life", NULL,
};

const char *const tal_roll_words[] = {"move", "battle", "other", NULL};

const char *const tal_timing_words[] = {
    "turn", "rival_turn", "battle", "rival_battle", "spell", "losing_life", NULL,
};

const char *const tal_target_words[] = {"none", "rival", "rival_in_region", "rival_here", NULL};

const char *const tal_audience_words[] = {"self", "target", "everyone", "rivals", "region", NULL};

const char *const tal_result_words[] = {"undecided", "won", "lost", "drawn", "evaded", NULL};

const char *const tal_loot_words[] = {"object", "follower", "gold", "spell", NULL};

const char *const tal_count_words[] = {
    "deaths", "lives_lost", "battles", "battles_won", "spells_cast",
    "quests", "trials",     "visits",  "purchases",   NULL,
};

const char *const tal_rule_words[] = {
    "setup", "turn", "move", "battle", "training", "limits", "death", NULL,
};
