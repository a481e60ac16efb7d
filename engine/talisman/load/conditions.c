/* Compiling a "when". */
#include "engine/talisman/load/compiler.h"

static const char *const battle_keys[] = {"battle", "enemy", "result", "attacking", NULL};

static int8_t read_tristate(const pt_node *when, const char *key)
{
    return (int8_t)(pt_child(when, key).json ? pt_read_bool(when, key, false) : -1);
}

static tal_set read_set(tal_compiler *compiler, const pt_node *when, const char *key,
                        unsigned domains)
{
    pt_node words = pt_child(when, key);
    return tal_read_set(compiler, &words, domains, NULL);
}

static void read_ranges(const pt_node *when, tal_condition *condition)
{
    pt_node min = pt_child(when, "min");
    pt_node max = pt_child(when, "max");
    if (min.json)
        pt_expect_keys(&min, tal_measure_words, NULL);
    if (max.json)
        pt_expect_keys(&max, tal_measure_words, NULL);
    for (int measure = 0; measure < TAL_MEASURES; measure++) {
        const char *key = tal_measure_words[measure];
        int low = pt_read_int(&min, key, 0, TAL_MAX_VALUE, 0);
        int high = pt_read_int(&max, key, low, TAL_MAX_VALUE, INT16_MAX);
        if (low > 0 || high < INT16_MAX) {
            condition->ranges[condition->range_count++] =
                (tal_range){(uint8_t)measure, (int16_t)low, (int16_t)high};
        }
    }
}

static void check_scope(const pt_node *when, tal_scope scope)
{
    for (int i = 0; battle_keys[i] && !(scope.facts & TAL_SCOPE_BATTLE); i++) {
        pt_node part = pt_child(when, battle_keys[i]);
        if (part.json)
            pt_node_fail(&part, "this could never hold: there is no battle when it is tested");
    }
}

const tal_condition *tal_read_when(tal_compiler *compiler, const pt_node *object, tal_scope scope)
{
    pt_node when = pt_child(object, "when");
    const char *const *keys = PT_WORDS("alignment", "at", "has", "lacks", "wounded", "min", "max");
    if (!when.json || !pt_expect_keys(&when, keys, battle_keys))
        return NULL;
    tal_condition *condition = tal_take(compiler, 1, sizeof *condition);
    if (!condition)
        return NULL;
    check_scope(&when, scope);
    condition->alignments = (uint8_t)tal_read_words(&when, "alignment", tal_alignment_words);
    condition->battles = (uint8_t)tal_read_words(&when, "battle", tal_stat_words);
    condition->results = (uint8_t)(tal_read_words(&when, "result", tal_result_words + 1) << 1);
    condition->wounded = read_tristate(&when, "wounded");
    condition->attacking = read_tristate(&when, "attacking");
    condition->at = read_set(compiler, &when, "at", TAL_SELECT_SPACES);
    condition->has = read_set(compiler, &when, "has", TAL_SELECT_CARDS);
    condition->lacks = read_set(compiler, &when, "lacks", TAL_SELECT_CARDS);
    condition->enemy = read_set(compiler, &when, "enemy", TAL_SELECT_CARDS);
    read_ranges(&when, condition);
    return condition;
}
