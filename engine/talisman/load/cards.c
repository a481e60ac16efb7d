/* Compiling one entry of a deck. */
#include "engine/talisman/load/compiler.h"

#define LABEL_KEYS "name", "text", "tags"
#define CARD_KEYS LABEL_KEYS, "copies", "abilities"
#define STOCKED_KEYS CARD_KEYS, "counters", "holds"
#define GEAR_KEYS "slot", "battles", "optional"

enum { MAX_KEYS = 16, MAX_HELD = 12, MAX_GEAR = 32 };

static const char *const met_keys[] = {"type", "priority", "when", "effects", NULL};
static const char *const purchase_keys[] = {"type", "price", "when", NULL};

static const struct {
    int priority;
    int disposition;
    const char *keys[MAX_KEYS];
} types[] = {
    [TAL_TYPE_EVENT] = {1, TAL_DISCARD, {STOCKED_KEYS, "after"}},
    [TAL_TYPE_MONSTER] = {2, TAL_FIGHT, {STOCKED_KEYS, "strength", "won", "lost"}},
    [TAL_TYPE_SPIRIT] = {3, TAL_FIGHT, {STOCKED_KEYS, "craft", "won", "lost"}},
    [TAL_TYPE_STRANGER] = {4, TAL_LEAVE, {STOCKED_KEYS, "after"}},
    [TAL_TYPE_OBJECT] = {5, TAL_KEEP, {STOCKED_KEYS, GEAR_KEYS, "use", "after"}},
    [TAL_TYPE_FOLLOWER] = {5, TAL_KEEP, {STOCKED_KEYS, "use", "after"}},
    [TAL_TYPE_PLACE] = {6, TAL_LEAVE, {STOCKED_KEYS, "after"}},
    [TAL_TYPE_SPELL] = {0, TAL_LEAVE, {CARD_KEYS, "use"}},
    [TAL_TYPE_TRIAL] = {0, TAL_LEAVE, {CARD_KEYS, "effects"}},
    [TAL_TYPE_CHARACTER] = {0,
                            TAL_LEAVE,
                            {CARD_KEYS, "use", "strength", "craft", "lives", "gold", "spells",
                             "alignment", "start", "gear"}},
    [TAL_TYPE_QUEST] = {0, TAL_LEAVE, {CARD_KEYS, "counters", "use"}},
    [TAL_TYPE_FOE] = {0, TAL_FIGHT, {LABEL_KEYS, "strength", "craft", "won", "lost"}},
};

static void read_disposition(const pt_node *entry, tal_kind *kind)
{
    const char *const *words = PT_WORDS("leave", "keep", "discard");
    kind->priority =
        (uint8_t)pt_read_int(entry, "priority", 0, TAL_MAX_AMOUNT, types[kind->type].priority);
    kind->disposition = (uint8_t)pt_read_word(entry, "after", words, types[kind->type].disposition);
    if (kind->disposition == TAL_KEEP && types[kind->type].disposition != TAL_KEEP) {
        pt_node after = pt_child(entry, "after");
        pt_node_fail(&after, "only objects and followers are kept; other cards can \"linger\"");
    }
}

static void read_gear(const pt_node *entry, tal_kind *kind)
{
    kind->slot = (int8_t)pt_read_word(entry, "slot", tal_slot_words, TAL_NO_SLOT);
    kind->battles = (uint8_t)tal_read_words(entry, "battles", tal_stat_words);
    kind->optional = pt_read_bool(entry, "optional", false);
    if (kind->slot == TAL_NO_SLOT && (kind->battles || kind->optional))
        pt_node_fail(entry, "\"battles\" and \"optional\" need a \"slot\"");
    if (!kind->battles)
        kind->battles = 1 << TAL_STRENGTH;
}

static void read_holds(const pt_node *entry, tal_kind *kind)
{
    pt_node holds = pt_child(entry, "holds");
    if (!holds.json || !pt_expect_keys(&holds, PT_WORDS("deck", "cards"), NULL))
        return;
    const char *const *decks = PT_WORDS("adventure", "spells", "purchase");
    kind->holds_deck = (uint8_t)pt_read_word(&holds, "deck", decks, PT_REQUIRED);
    kind->holds = (uint8_t)pt_read_int(&holds, "cards", 0, MAX_HELD, 1);
}

static int16_t read_stat(const pt_node *entry, int stat, int fallback)
{
    return (int16_t)pt_read_int(entry, tal_stat_words[stat], 1, TAL_MAX_AMOUNT, fallback);
}

static void read_enemy(tal_compiler *compiler, const pt_node *entry, int name)
{
    tal_kind *kind = &compiler->kinds[name];
    bool is_card = kind->type != TAL_TYPE_FOE;
    for (int stat = 0; stat < TAL_STATS; stat++) {
        bool required = is_card && stat == tal_enemy_stat(kind);
        kind->stats[stat] = read_stat(entry, stat, required ? PT_REQUIRED : 0);
    }
    if (!kind->stats[TAL_STRENGTH] && !kind->stats[TAL_CRAFT])
        pt_node_fail(entry, "a foe needs \"strength\", \"craft\" or both");
    tal_scope scope = {name, is_card ? TAL_SCOPE_BATTLE | TAL_SCOPE_CARD : TAL_SCOPE_BATTLE};
    kind->won = tal_read_effects(compiler, entry, "won", scope);
    kind->lost = tal_read_effects(compiler, entry, "lost", scope);
}

static void read_character(tal_compiler *compiler, const pt_node *entry, tal_kind *kind)
{
    pt_node start = pt_child(entry, "start");
    pt_node gear = pt_child(entry, "gear");
    int gear_count = pt_list_size(&gear);
    if (gear_count > MAX_GEAR)
        pt_node_fail(&gear, "a character starts with at most %d cards, not %d", MAX_GEAR,
                     gear_count);
    tal_character *character = tal_take(compiler, 1, sizeof *character);
    uint16_t *gear_kinds = tal_take(compiler, gear_count, sizeof *gear_kinds);
    if (!character || !gear_kinds)
        return;
    kind->character = character;
    kind->stats[TAL_STRENGTH] = read_stat(entry, TAL_STRENGTH, PT_REQUIRED);
    kind->stats[TAL_CRAFT] = read_stat(entry, TAL_CRAFT, PT_REQUIRED);
    character->lives = pt_read_int(entry, "lives", 1, TAL_MAX_AMOUNT, 4);
    character->gold = pt_read_int(entry, "gold", 0, TAL_MAX_AMOUNT, 1);
    character->spells = pt_read_int(entry, "spells", 0, TAL_MAX_AMOUNT, 0);
    character->alignment = pt_read_word(entry, "alignment", tal_alignment_words, PT_REQUIRED);
    character->start = tal_read_space(compiler, &start);
    character->gear_count = gear_count;
    character->gear = gear_kinds;
    for (int i = 0; i < gear_count && !tal_failed(compiler); i++) {
        pt_node item = pt_item(&gear, i);
        gear_kinds[i] = (uint16_t)tal_read_kind(compiler, &item, TAL_DECK_PURCHASE);
    }
}

static bool is_shared(const tal_op *ops, const tal_kind *kind)
{
    for (int at = kind->effects; at; at = ops[at].next) {
        bool spreads = ops[at].code == TAL_OP_AFFECT || ops[at].code == TAL_OP_LINGER;
        if (!spreads || ops[at].mode < TAL_EVERYONE)
            return false;
    }
    return kind->effects && kind->deck == TAL_DECK_ADVENTURE && kind->disposition != TAL_KEEP &&
           kind->disposition != TAL_FIGHT;
}

/* The card's own ops are those from `first_op` on. */
static void refuse_idle_abilities(tal_compiler *compiler, const pt_node *entry,
                                  const tal_kind *kind, int first_op)
{
    bool can_work = types[kind->type].disposition == TAL_KEEP || kind->type == TAL_TYPE_CHARACTER ||
                    kind->type == TAL_TYPE_QUEST;
    for (int op = first_op; op < compiler->rules->op_end; op++)
        can_work = can_work || compiler->ops[op].code == TAL_OP_LINGER;
    pt_node abilities = pt_child(entry, "abilities");
    if (kind->ability_count && !can_work)
        pt_node_fail(&abilities,
                     "abilities work only for a character who holds the card; make it an object or "
                     "follower, or give it the effect \"linger\"");
}

void tal_read_card(tal_compiler *compiler, const pt_node *entry, int name)
{
    tal_kind *kind = &compiler->kinds[name];
    const char *const *deck_keys = kind->deck == TAL_DECK_PURCHASE ? purchase_keys : NULL;
    if (kind->deck == TAL_DECK_ADVENTURE)
        deck_keys = met_keys;
    if (!pt_expect_keys(entry, types[kind->type].keys, deck_keys))
        return;
    read_disposition(entry, kind);
    read_gear(entry, kind);
    read_holds(entry, kind);
    kind->counters = (uint8_t)pt_read_int(entry, "counters", 0, TAL_MAX_AMOUNT, 0);

    int first_op = compiler->rules->op_end;
    tal_scope scope = {name, TAL_SCOPE_CARD | TAL_SCOPE_OWN_TURN};
    if (kind->disposition == TAL_FIGHT)
        read_enemy(compiler, entry, name);
    else
        scope.facts |= TAL_SCOPE_MEETING;
    if (kind->type == TAL_TYPE_CHARACTER)
        read_character(compiler, entry, kind);
    kind->when = tal_read_when(compiler, entry, scope);
    kind->effects = tal_read_effects(compiler, entry, "effects", scope);
    kind->shared = is_shared(compiler->ops, kind);
    tal_read_abilities(compiler, entry, name);
    tal_read_use(compiler, entry, name);
    refuse_idle_abilities(compiler, entry, kind, first_op);
}
