/* Compiling what a card does while it is held: its abilities, and its use. */
#include "engine/talisman/load/compiler.h"

enum { MAX_ABILITIES = 32 };

enum {
    BATTLE_FACTS = TAL_SCOPE_BATTLE | TAL_SCOPE_TARGET,
    BATTLE_HOOKS = 1 << TAL_BEFORE_BATTLE | 1 << TAL_AFTER_BATTLE | 1 << TAL_LOSING_LIFE |
                   1 << TAL_BATTLE_ROLL | 1 << TAL_BATTLE_BONUS,
};

static const unsigned hook_facts[TAL_IMMUNITY + 1] = {
    [TAL_BEFORE_BATTLE] = BATTLE_FACTS | TAL_SCOPE_BEFORE_DICE,
    [TAL_AFTER_BATTLE] = BATTLE_FACTS,
    [TAL_LOSING_LIFE] = BATTLE_FACTS | TAL_SCOPE_WOUND,
    [TAL_BATTLE_ROLL] = TAL_SCOPE_BATTLE,
    [TAL_OTHER_ROLL] = TAL_SCOPE_BATTLE,
    [TAL_BATTLE_BONUS] = TAL_SCOPE_BATTLE,
};

static const unsigned timing_facts[TAL_TIMINGS] = {
    [TAL_IN_TURN] = TAL_SCOPE_OWN_TURN,
    [TAL_IN_BATTLE] = TAL_SCOPE_BATTLE | TAL_SCOPE_BEFORE_DICE,
    [TAL_IN_RIVAL_BATTLE] = TAL_SCOPE_BATTLE | TAL_SCOPE_BEFORE_DICE,
    [TAL_IN_SPELL] = TAL_SCOPE_BATTLE | TAL_SCOPE_SPELL,
    [TAL_IN_LOSING_LIFE] = TAL_SCOPE_BATTLE | TAL_SCOPE_WOUND,
};

static const char *const label_keys[] = {"name", "text", NULL};

static uint16_t read_required_effects(tal_compiler *compiler, const pt_node *node, tal_scope scope)
{
    pt_node effects = pt_child(node, "effects");
    if (!effects.json)
        pt_node_fail_type(&effects, "a list of effects");
    return tal_read_effects(compiler, node, "effects", scope);
}

static void read_bonus(const pt_node *node, tal_ability *ability)
{
    pt_node bonus = pt_child(node, "bonus");
    pt_expect_keys(node, PT_WORDS("bonus", "when"), label_keys);
    pt_expect_keys(&bonus, tal_bonus_words, NULL);
    if (!json_object_size(bonus.json))
        pt_node_fail(&bonus, "say how much of what, as in {\"strength\": 1}");
    bool lasting = false;
    ability->hook = TAL_LASTING_BONUS;
    for (int i = 0; i < TAL_BONUSES; i++) {
        const char *key = tal_bonus_words[i];
        ability->bonuses[i] = (int16_t)pt_read_int(&bonus, key, -TAL_MAX_AMOUNT, TAL_MAX_AMOUNT, 0);
        if (pt_child(&bonus, key).json && i >= TAL_LASTING_BONUSES)
            ability->hook = TAL_BATTLE_BONUS;
        else if (pt_child(&bonus, key).json)
            lasting = true;
    }
    if (lasting && pt_child(node, "when").json)
        pt_node_fail(node, "only battle_strength and battle_craft can have a \"when\"");
}

static void read_roll_change(const pt_node *node, tal_ability *ability)
{
    pt_expect_keys(node,
                   PT_WORDS("roll", "add", "extra_dice", "best_of", "fixed", "leeway", "when"),
                   label_keys);
    ability->hook =
        (uint8_t)(TAL_MOVE_ROLL + pt_read_word(node, "roll", tal_roll_words, PT_REQUIRED));
    ability->roll = (tal_roll_change){
        .add = pt_read_int(node, "add", -TAL_MAX_AMOUNT, TAL_MAX_AMOUNT, 0),
        .extra_dice = pt_read_int(node, "extra_dice", 0, TAL_MAX_DICE, 0),
        .rerolls = pt_read_int(node, "best_of", 1, TAL_MAX_DICE, 1) - 1,
        .fixed = pt_read_int(node, "fixed", 1, TAL_MAX_MOVE, 0),
        .leeway = pt_read_int(node, "leeway", 0, TAL_MAX_MOVE, 0),
    };
    if (ability->roll.leeway && ability->hook != TAL_MOVE_ROLL)
        pt_node_fail(node, "only a move has \"leeway\"");
}

static void read_immunity(tal_compiler *compiler, const pt_node *node, tal_ability *ability)
{
    pt_node immune = pt_child(node, "immune");
    pt_expect_keys(node, PT_WORDS("immune", "optional"), label_keys);
    ability->hook = TAL_IMMUNITY;
    ability->immune = tal_read_set(compiler, &immune, TAL_SELECT_CARDS | TAL_SELECT_SPACES, NULL);
    ability->optional = pt_read_bool(node, "optional", false);
}

static void fail_without_form(const pt_node *node)
{
    pt_expect_keys(node,
                   PT_WORDS("bonus", "roll", "immune", "on", "when", "effects", "optional", "add",
                            "extra_dice", "best_of", "fixed", "leeway"),
                   label_keys);
    pt_node_fail(node, "an ability needs one of \"bonus\", \"roll\", \"immune\" and \"on\"");
}

static void read_ability(tal_compiler *compiler, const pt_node *node, int name,
                         tal_ability *ability)
{
    bool is_trigger = pt_child(node, "on").json != NULL;
    pt_read_string(node, "name", "");
    pt_read_string(node, "text", "");
    if (is_trigger) {
        pt_expect_keys(node, PT_WORDS("on", "when", "effects"), label_keys);
        ability->hook = (uint8_t)pt_read_word(node, "on", tal_trigger_words, PT_REQUIRED);
    } else if (pt_child(node, "bonus").json) {
        read_bonus(node, ability);
    } else if (pt_child(node, "roll").json) {
        read_roll_change(node, ability);
    } else if (pt_child(node, "immune").json) {
        read_immunity(compiler, node, ability);
    } else {
        fail_without_form(node);
    }
    tal_scope scope = {name, TAL_SCOPE_CARD | hook_facts[ability->hook]};
    ability->when = tal_read_when(compiler, node, scope);
    if (is_trigger)
        ability->effects = read_required_effects(compiler, node, scope);
}

static bool can_be_summed(const tal_ability *ability, const tal_kind *kind)
{
    bool is_number = ability->hook >= TAL_MOVE_ROLL && ability->hook <= TAL_LASTING_BONUS;
    return is_number && !ability->when && kind->slot == TAL_NO_SLOT && !ability->roll.fixed &&
           !ability->roll.rerolls;
}

static tal_traits traits_of(const tal_ability *ability)
{
    tal_traits traits = {0};
    traits.hooks = (uint16_t)(1U << ability->hook);
    for (int bonus = 0; bonus < TAL_LASTING_BONUSES; bonus++) {
        if (ability->bonuses[bonus])
            traits.hooks |= 1U << TAL_LASTING_BONUS;
    }
    if (!ability->summed) {
        traits.unsummed = traits.hooks;
        return traits;
    }
    memcpy(traits.bonuses, ability->bonuses, sizeof traits.bonuses);
    if (ability->hook <= TAL_OTHER_ROLL) {
        traits.roll_adds[ability->hook - TAL_MOVE_ROLL] = (int16_t)ability->roll.add;
        traits.extra_dice[ability->hook - TAL_MOVE_ROLL] = (int16_t)ability->roll.extra_dice;
        traits.leeway = (int16_t)ability->roll.leeway;
    }
    return traits;
}

static void add_to_kind(const pt_node *node, tal_ability *ability, tal_kind *kind)
{
    ability->summed = can_be_summed(ability, kind);
    tal_traits traits = traits_of(ability);
    tal_add_traits(&kind->traits, &traits);
    if (kind->slot != TAL_NO_SLOT && traits.hooks & ~(unsigned)BATTLE_HOOKS)
        pt_node_fail(node, "a card with a \"slot\" works only in the battles that it is declared "
                           "for: use battle_strength, battle_craft, a battle roll or a battle's "
                           "triggers, or take the slot away");
}

void tal_read_abilities(tal_compiler *compiler, const pt_node *entry, int name)
{
    int count;
    pt_node list = pt_child(entry, "abilities");
    const char **ids = tal_read_ids(compiler, &list, true, &count);
    tal_ability *abilities = tal_take(compiler, count, sizeof *abilities);
    if (count > MAX_ABILITIES)
        pt_node_fail(&list, "a card has at most %d abilities, not %d", MAX_ABILITIES, count);
    for (int i = 0; i < count && !tal_failed(compiler); i++) {
        pt_node node = pt_child(&list, ids[i]);
        read_ability(compiler, &node, name, &abilities[i]);
        add_to_kind(&node, &abilities[i], &compiler->kinds[name]);
    }
    compiler->kinds[name].abilities = abilities;
    compiler->kinds[name].ability_count = count;
}

/* An effect that suits any one of the timings is allowed, and does nothing at the others. Only
 * travel must suit them all. */
static unsigned facts_of_use(const tal_use *use)
{
    unsigned facts =
        use->target == TAL_NO_TARGET ? TAL_SCOPE_CARD : TAL_SCOPE_CARD | TAL_SCOPE_TARGET;
    for (int timing = 0; timing < TAL_TIMINGS; timing++) {
        if (use->timings >> timing & 1)
            facts |= timing_facts[timing];
    }
    return use->timings == 1 << TAL_IN_TURN ? facts : facts & ~(unsigned)TAL_SCOPE_OWN_TURN;
}

void tal_read_use(tal_compiler *compiler, const pt_node *entry, int name)
{
    tal_kind *kind = &compiler->kinds[name];
    pt_node node = pt_child(entry, "use");
    if (!node.json && kind->type != TAL_TYPE_SPELL)
        return;
    if (!pt_expect_keys(&node, PT_WORDS("timing", "target", "when", "effects"), label_keys))
        return;
    pt_read_string(&node, "name", "");
    pt_read_string(&node, "text", "");
    tal_use *use = &kind->use;
    use->timings = (uint8_t)tal_read_words(&node, "timing", tal_timing_words);
    if (!use->timings)
        use->timings = 1 << TAL_IN_TURN;
    use->target = (uint8_t)pt_read_word(&node, "target", tal_target_words, TAL_NO_TARGET);
    tal_scope scope = {name, facts_of_use(use)};
    use->when = tal_read_when(compiler, &node, scope);
    use->effects = read_required_effects(compiler, &node, scope);
    if (kind->type == TAL_TYPE_SPELL)
        compiler->rules->spell_timings |= use->timings;
    else
        compiler->rules->use_timings |= use->timings;
}
