/* Talisman's fixed vocabulary: each enum beside the words that packs and saves spell it with.
 * Every list of words ends in NULL. */
#ifndef PT_ENGINE_TALISMAN_WORDS_H
#define PT_ENGINE_TALISMAN_WORDS_H

/* What can be measured. The first two are also the kinds of battle. */
enum {
    TAL_STRENGTH,
    TAL_CRAFT,
    TAL_LIVES,
    TAL_GOLD,
    TAL_EXPERIENCE,
    TAL_SPELLS,
    TAL_COUNTERS,
    TAL_MEASURES,
    TAL_STATS = TAL_CRAFT + 1,
    TAL_OWNED = TAL_EXPERIENCE + 1, /* plain numbers that a character owns */
    TAL_GAINS = TAL_SPELLS + 1,     /* what can be gained or lost */
};
extern const char *const tal_measure_words[];
extern const char *const tal_stat_words[];

enum { TAL_GOOD, TAL_NEUTRAL, TAL_EVIL };
extern const char *const tal_alignment_words[];

enum {
    TAL_DECK_ADVENTURE,
    TAL_DECK_SPELLS,
    TAL_DECK_PURCHASE,
    TAL_DECK_TOWER,
    TAL_DECK_CHARACTERS,
    TAL_DECK_QUESTS,
    TAL_DECKS,
    TAL_DECK_FOES = TAL_DECKS, /* enemies that effects conjure: listed like a deck, but no cards */
};
extern const char *const tal_deck_words[];

enum {
    TAL_TYPE_EVENT,
    TAL_TYPE_MONSTER,
    TAL_TYPE_SPIRIT,
    TAL_TYPE_STRANGER,
    TAL_TYPE_OBJECT,
    TAL_TYPE_FOLLOWER,
    TAL_TYPE_PLACE,
    TAL_TYPE_SPELL,
    TAL_TYPE_TRIAL,
    TAL_TYPE_CHARACTER,
    TAL_TYPE_QUEST,
    TAL_TYPE_FOE,
};
extern const char *const tal_type_words[];

/* What becomes of a card that is met. */
enum { TAL_LEAVE, TAL_KEEP, TAL_DISCARD, TAL_FIGHT };

enum { TAL_NO_SLOT = -1, TAL_SLOTS = 4 };
extern const char *const tal_slot_words[];

enum {
    TAL_BONUS_STRENGTH,
    TAL_BONUS_CRAFT,
    TAL_BONUS_CARRY,
    TAL_BONUS_SPELLS,
    TAL_BONUS_TOLL_DISCOUNT,
    TAL_BONUS_BATTLE_STRENGTH,
    TAL_BONUS_BATTLE_CRAFT,
    TAL_BONUSES,
    TAL_LASTING_BONUSES = TAL_BONUS_BATTLE_STRENGTH,
};
extern const char *const tal_bonus_words[];

/* Where an ability enters the rules. The triggers come first. */
enum {
    TAL_BEFORE_TURN,
    TAL_AFTER_TURN,
    TAL_BEFORE_MOVE,
    TAL_AFTER_MOVE,
    TAL_BEFORE_BATTLE,
    TAL_AFTER_BATTLE,
    TAL_LOSING_LIFE,
    TAL_MOVE_ROLL,
    TAL_BATTLE_ROLL,
    TAL_OTHER_ROLL,
    TAL_BATTLE_BONUS,
    TAL_LASTING_BONUS,
    TAL_IMMUNITY,
};
extern const char *const tal_trigger_words[];
extern const char *const tal_roll_words[]; /* from TAL_MOVE_ROLL */

/* When a spell may be cast or a card used. */
enum {
    TAL_IN_TURN,
    TAL_IN_RIVAL_TURN,
    TAL_IN_BATTLE,
    TAL_IN_RIVAL_BATTLE,
    TAL_IN_SPELL,
    TAL_IN_LOSING_LIFE,
    TAL_TIMINGS,
};
extern const char *const tal_timing_words[];

enum { TAL_NO_TARGET, TAL_ANY_RIVAL, TAL_RIVAL_IN_REGION, TAL_RIVAL_HERE };
extern const char *const tal_target_words[];

/* Whom an effect reaches. */
enum { TAL_SELF, TAL_TARGET, TAL_EVERYONE, TAL_RIVALS, TAL_REGION };
extern const char *const tal_audience_words[];

enum { TAL_UNDECIDED, TAL_WON, TAL_LOST, TAL_DRAWN, TAL_EVADED };
extern const char *const tal_result_words[];

enum { TAL_LOOT_OBJECT, TAL_LOOT_FOLLOWER, TAL_LOOT_GOLD, TAL_LOOT_SPELL };
extern const char *const tal_loot_words[];

/* The facts that are counted for each seat. */
enum {
    TAL_COUNT_DEATHS,
    TAL_COUNT_LIVES_LOST,
    TAL_COUNT_BATTLES,
    TAL_COUNT_BATTLES_WON,
    TAL_COUNT_SPELLS_CAST,
    TAL_COUNT_QUESTS,
    TAL_COUNT_TRIALS,
    TAL_COUNT_VISITS,
    TAL_COUNT_PURCHASES,
    TAL_COUNTS,
};
extern const char *const tal_count_words[];

/* The names that come before a pack's own in the table of names. */
enum {
    TAL_NAME_MEASURES = 1,
    TAL_NAME_ALIGNMENTS = TAL_NAME_MEASURES + TAL_MEASURES,
    TAL_RULE_SETUP = TAL_NAME_ALIGNMENTS + TAL_EVIL + 1,
    TAL_RULE_TURN,
    TAL_RULE_MOVE,
    TAL_RULE_BATTLE,
    TAL_RULE_EXPERIENCE,
    TAL_RULE_LIMITS,
    TAL_RULE_DEATH,
    TAL_FIRST_KIND,
};
extern const char *const tal_rule_words[]; /* from TAL_RULE_SETUP */

#endif
