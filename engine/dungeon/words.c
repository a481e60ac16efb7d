#include "engine/dungeon/state.h"

const char *const dun_stat_words[] = {"strength",  "dexterity", "agility", "vitality",
                                      "intellect", "wisdom",    NULL};
const char *const dun_slot_words[] = {"weapon", "armour", "shield", "charm", NULL};
const char *const dun_kind_words[] = {"rules",       "heroes", "spell_sets", "races",
                                      "professions", "spells", "items",      "monsters",
                                      "traps",       "towns",  "levels",     NULL};
const char *const dun_verb_words[] = {"damage", "poison", "paralyse", "raise",   "heal",
                                      "purify", "rouse",  "restore",  "protect", "bless",
                                      "reveal", "recall", NULL};
const char *const dun_reach_words[] = {"one", "group", "all", NULL};
const char *const dun_status_words[] = {"poisoned", "paralysed", "dead", NULL};
const char *const dun_phase_words[] = {"town",  "clinic", "shop", "guild", "camp", "maze",
                                       "fight", "chest",  "won",  "lost",  NULL};
const char *const dun_count_words[] = {"reached",  "lost",     "killers",    "deaths",
                                       "fights",   "gold",     "experience", "levels_gained",
                                       "finds",    "slain",    "casts",      "acquired",
                                       "founders", "veterans", NULL};
