#include "engine/talisman/state/layout.h"

#include "engine/talisman/state/piles.h"

#include <stdio.h>

const char *const tal_status_words[] = {"playing", "finished", "too_deep", "endless", NULL};

const char *const tal_mark_words[] = {"met", "foe", "declared", "used", NULL};

const tal_frame_keys tal_keys_of_step[TAL_STEPS] = {
    [TAL_STEP_TURN_WINDOWS] = {.count = "done"},
    [TAL_STEP_VISIT_SPACE] = {.at = "space", .count = "ignored"},
    [TAL_STEP_VISIT_CARDS] = {.at = "space"},
    [TAL_STEP_VISIT_CARD] = {.at = "space", .card = "card", .count = "ignored"},
    [TAL_STEP_VISIT_DISPOSE] = {.at = "space", .card = "card"},
    [TAL_STEP_IGNORE] = {.at = "subject"},
    [TAL_STEP_BATTLE_GEAR] = {.count = "done"},
    [TAL_STEP_BATTLE_WINDOWS] = {.count = "done"},
    [TAL_STEP_BATTLE_PRIZE] = {.other = "target"},
    [TAL_STEP_BATTLE_SPOILS] = {.card = "card"},
    [TAL_STEP_DECLARE] = {.count = "slot", .count_words = tal_slot_words},
    [TAL_STEP_WOUND_WINDOW] = {.count = "lives", .at = "cause", .other = "heir"},
    [TAL_STEP_WOUND] = {.count = "lives", .at = "cause", .other = "heir"},
    [TAL_STEP_TRIGGER] = {.count = "trigger",
                          .count_words = tal_trigger_words,
                          .card = "card",
                          .at = "done",
                          .other = "target"},
    [TAL_STEP_WINDOW_OPEN] = {.count = "timing", .count_words = tal_timing_words},
    [TAL_STEP_WINDOW] = {.count = "timing", .count_words = tal_timing_words},
    [TAL_STEP_CAST_ANSWERS] = {.card = "card", .other = "target", .at = "done", .count = "fails"},
    [TAL_STEP_CAST_RESOLVE] = {.card = "card", .other = "target", .count = "fails"},
    [TAL_STEP_TRIAL] = {.card = "card", .count = "ignored"},
    [TAL_STEP_PUT_AWAY] = {.card = "card"},
    [TAL_STEP_EFFECT] = {.at = "effect", .card = "card", .other = "target"},
    [TAL_STEP_EFFECT_CHOICE] = {.at = "effect", .card = "card", .other = "target"},
    [TAL_STEP_AFFECT_NEXT] = {.at = "effect", .card = "card", .other = "target"},
    [TAL_STEP_AFFECT_SEAT] = {.at = "effect",
                              .card = "card",
                              .other = "target",
                              .count = "ignored"},
};

tal_label tal_card_label(const tal_rules *rules, int card)
{
    const tal_kind *kind = tal_kind_of(rules, card);
    const char *id = tal_id(rules, rules->card_kinds[card]);
    tal_label label;
    if (kind->copies == 1)
        snprintf(label.text, sizeof label.text, "%s", id);
    else
        snprintf(label.text, sizeof label.text, "%s#%d", id, card - kind->first_card + 1);
    return label;
}

tal_label tal_place_path(const tal_rules *rules, int place)
{
    static const char *const shared_places[TAL_HOLDINGS] = {
        [TAL_IN_DECK] = "",       [TAL_DISCARDED] = "discards", [TAL_IN_PLAY] = "in_play",
        [TAL_ON_TABLE] = "table", [TAL_ON_CARD] = "holds",
    };
    tal_label path;
    if (place < TAL_HOLDINGS)
        snprintf(path.text, sizeof path.text, "%s", shared_places[place]);
    else if (tal_is_holdings(place))
        snprintf(path.text, sizeof path.text, "seats.%d.holdings", place - TAL_HOLDINGS + 1);
    else if (tal_is_hand(place))
        snprintf(path.text, sizeof path.text, "seats.%d.spells", place - TAL_HANDS + 1);
    else
        snprintf(path.text, sizeof path.text, "board.%s.cards",
                 tal_id(rules, rules->spaces[place - TAL_BOARD].name));
    return path;
}
