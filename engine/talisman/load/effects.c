/* Compiling lists of effects into ops. The table at the end is the vocabulary. */
#include "engine/talisman/load/compiler.h"

#include <stdlib.h>

/* One effect as it is read. */
typedef struct {
    tal_compiler *compiler;
    const pt_node *node;
    tal_scope scope;
    tal_op *op;
} effect;

static uint16_t read_list(tal_compiler *compiler, const pt_node *list, tal_scope scope, int next);

static uint16_t read_branch(const effect *in, const pt_node *object, const char *key)
{
    pt_node list = pt_child(object, key);
    return read_list(in->compiler, &list, in->scope, in->op->next);
}

static int16_t read_amount(const effect *in, const char *key, int low, int fallback)
{
    return (int16_t)pt_read_int(in->node, key, low, TAL_MAX_AMOUNT, fallback);
}

static void read_cards(const effect *in, const char *const *fallback)
{
    pt_node words = pt_child(in->node, "cards");
    in->op->set = tal_read_set(in->compiler, &words, TAL_SELECT_CARDS, fallback);
}

static void require(const effect *in, unsigned fact, const char *what)
{
    static const char *const places[] = {
        "in a space's effects",
        "in the effects of a space, a trial or a card that is met but not fought",
        "when a space or card is met, or with the timing \"turn\"",
        "on a card",
        "where there is a target: a \"use\" with one, a battle's trigger, or inside \"affect\"",
        "before a battle's dice: \"before_battle\", or the timing \"battle\" or \"rival_battle\"",
        "in a battle",
        "with the trigger or timing \"losing_life\"",
        "with the timing \"spell\"",
    };
    if (!(in->scope.facts & fact))
        pt_node_fail(in->node, "%s works only %s", what, places[pt_lowest_bit(fact)]);
}

static void read_gains(const effect *in)
{
    for (int measure = 0; measure < TAL_GAINS; measure++)
        in->op->amounts[measure] = read_amount(in, tal_measure_words[measure], 0, 0);
    if (json_object_size(in->node->json) == 1)
        pt_node_fail(in->node, "say how much of what, as in {\"do\": \"gain\", \"gold\": 1}");
}

static void read_heal(const effect *in)
{
    in->op->amount = read_amount(in, "lives", 0, TAL_MAX_AMOUNT);
    in->op->price = read_amount(in, "price", 0, 0);
    if (in->op->price) {
        in->op->code = TAL_OP_HEALER;
        in->op->optional = true;
    }
}

static void read_draw(const effect *in)
{
    in->op->amount = read_amount(in, "cards", 0, 1);
}

static bool starts_number(const char *text)
{
    return text[0] >= '1' && text[0] <= '9';
}

/* Reads "3" or "2-5". */
static bool parse_totals(const char *key, long *low, long *high)
{
    char *end;
    *low = *high = strtol(key, &end, 10);
    if (end[0] == '-' && starts_number(end + 1))
        *high = strtol(end + 1, &end, 10);
    return starts_number(key) && !*end;
}

static void read_row(const effect *in, const pt_node *table, const char *key, tal_branch *totals)
{
    pt_node row = pt_child(table, key);
    int least = in->op->amount;
    long low;
    long high;
    if (!parse_totals(key, &low, &high) || low < least || high < low ||
        high > (long)least * TAL_SIDES) {
        pt_node_fail(&row, "expected a total or a range of them from %d to %d, such as \"%d-%d\"",
                     least, least * TAL_SIDES, least, least + 1);
        return;
    }
    uint16_t body = read_branch(in, table, key);
    for (long total = low; total <= high; total++) {
        if (totals[total].name)
            pt_node_fail(&row, "the total %ld is in another row too", total);
        totals[total] = (tal_branch){.body = body, .name = in->op->cause};
    }
}

static void read_roll(const effect *in)
{
    tal_op *op = in->op;
    op->amount = (int16_t)pt_read_int(in->node, "dice", 1, TAL_MAX_DICE, 1);
    op->branch_count = (int16_t)(op->amount * TAL_SIDES + 1);
    pt_node table = pt_child(in->node, "table");
    int rows = (int)json_object_size(table.json);
    tal_branch *totals = tal_take(in->compiler, op->branch_count, sizeof *totals);
    const char **keys = tal_take(in->compiler, rows, sizeof *keys);
    if (!json_is_object(table.json))
        pt_node_fail_type(&table,
                          "effects under their totals, as in {\"1-3\": [...], \"6\": [...]}");
    if (tal_failed(in->compiler))
        return;
    for (int total = 0; total < op->branch_count; total++)
        totals[total].body = op->next;
    pt_sorted_keys(&table, keys);
    for (int i = 0; i < rows; i++)
        read_row(in, &table, keys[i], totals);
    op->branches = totals;
}

static void read_if(const effect *in)
{
    pt_node when = pt_child(in->node, "when");
    pt_expect_object(&when);
    in->op->when = tal_read_when(in->compiler, in->node, in->scope);
    in->op->body = read_branch(in, in->node, "then");
    in->op->otherwise = read_branch(in, in->node, "else");
}

static void read_choose(const effect *in)
{
    int count;
    pt_node options = pt_child(in->node, "options");
    const char **ids = tal_read_ids(in->compiler, &options, false, &count);
    tal_branch *branches = tal_take(in->compiler, count, sizeof *branches);
    if (count < 1 || count > TAL_MAX_OPTIONS)
        pt_node_fail(&options, "expected 1 to %d options, found %d", TAL_MAX_OPTIONS, count);
    for (int i = 0; i < count && !tal_failed(in->compiler); i++) {
        pt_node option = pt_child(&options, ids[i]);
        pt_expect_keys(&option, PT_WORDS("name", "text", "when", "price", "effects"), NULL);
        branches[i].name = (uint16_t)tal_declare(in->compiler, &option, "options");
        branches[i].price = (int16_t)pt_read_int(&option, "price", 0, TAL_MAX_AMOUNT, 0);
        branches[i].when = tal_read_when(in->compiler, &option, in->scope);
        branches[i].body = read_branch(in, &option, "effects");
    }
    in->op->branches = branches;
    in->op->branch_count = (int16_t)count;
}

static void read_fight(const effect *in)
{
    pt_node foe = pt_child(in->node, "foe");
    in->op->kind = (uint16_t)tal_read_kind(in->compiler, &foe, TAL_DECK_FOES);
}

static void refuse_other_decks(const effect *in)
{
    const tal_rules *rules = in->compiler->rules;
    int outsider = 0;
    for (int kind = TAL_FIRST_KIND; kind < rules->kind_end && !tal_failed(in->compiler); kind++) {
        if (!tal_in_set(in->op->set, kind))
            continue;
        if (rules->kinds[kind].deck == TAL_DECK_PURCHASE)
            return;
        outsider = kind;
    }
    pt_node cards = pt_child(in->node, "cards");
    if (outsider)
        pt_node_fail(&cards,
                     "a shop sells only cards under \"purchase\", and \"%s\" is under \"%s\"",
                     tal_id(rules, outsider), tal_deck_words[rules->kinds[outsider].deck]);
}

static void read_shop(const effect *in)
{
    const tal_rules *rules = in->compiler->rules;
    read_cards(in, PT_WORDS("purchase"));
    refuse_other_decks(in);
    uint64_t *wares = tal_empty_set(in->compiler);
    const int *kinds = &rules->first_kinds[TAL_DECK_PURCHASE];
    for (int kind = kinds[0]; kind < kinds[1] && !tal_failed(in->compiler); kind++) {
        if (tal_in_set(in->op->set, kind) && rules->kinds[kind].price >= 0)
            tal_add_to_set(wares, kind);
    }
    in->op->set = wares;
    in->op->price = read_amount(in, "markup", -TAL_MAX_AMOUNT, 0);
    in->op->optional = true;
}

static void read_sell(const effect *in)
{
    read_cards(in, PT_WORDS("object"));
    in->op->price = read_amount(in, "price", 0, 1);
    in->op->optional = true;
}

static void read_take(const effect *in)
{
    pt_node card = pt_child(in->node, "card");
    in->op->kind = (uint16_t)tal_read_kind(in->compiler, &card, TAL_DECK_PURCHASE);
}

static void read_possessions(const effect *in)
{
    read_cards(in, PT_WORDS("object", "follower"));
}

static void read_miss_turns(const effect *in)
{
    in->op->amount = read_amount(in, "turns", 0, 1);
}

static void read_align(const effect *in)
{
    in->op->mode = (uint8_t)pt_read_word(in->node, "to", tal_alignment_words, PT_REQUIRED);
}

static void read_teleport(const effect *in)
{
    tal_op *op = in->op;
    pt_node to = pt_child(in->node, "to");
    const tal_rules *rules = in->compiler->rules;
    tal_set set = tal_read_set(in->compiler, &to, TAL_SELECT_SPACES, NULL);
    for (int space = 0; set && space < rules->space_count; space++) {
        if (tal_in_set(set, rules->spaces[space].name))
            tal_add_space(&op->spaces, space);
    }
    op->mode = (uint8_t)(1 + pt_read_word(in->node, "reach", PT_WORDS("region", "across"), -1));
    if (!to.json == (op->mode == TAL_REACH_SET))
        pt_node_fail(in->node, "give either \"to\" or \"reach\"");
    op->meet = pt_read_bool(in->node, "meet", false);
    if (op->meet)
        require(in, TAL_SCOPE_OWN_TURN, "\"meet\"");
    if (pt_read_bool(in->node, "random", false))
        op->code = TAL_OP_SCATTER;
    if (op->code == TAL_OP_SCATTER && op->optional)
        pt_node_fail(in->node, "a random teleport cannot be optional; put it inside \"choose\"");
}

static void read_audience(const effect *in, const char *const *allowed, int fallback)
{
    int index = pt_read_word(in->node, "who", allowed, fallback);
    in->op->mode = (uint8_t)pt_word_index(tal_audience_words, allowed[index]);
    if (in->op->mode == TAL_TARGET)
        require(in, TAL_SCOPE_TARGET, "\"who\": \"target\"");
}

static void read_linger(const effect *in)
{
    read_audience(in, PT_WORDS("self", "target", "everyone"), 0);
    in->op->amount = read_amount(in, "turns", 1, 1);
}

static void read_affect(const effect *in)
{
    read_audience(in, tal_audience_words + TAL_TARGET, PT_REQUIRED);
    tal_scope scope = in->scope;
    scope.facts &= ~(unsigned)(TAL_SCOPE_SPACE | TAL_SCOPE_MEETING | TAL_SCOPE_OWN_TURN);
    scope.facts |= TAL_SCOPE_TARGET;
    pt_node effects = pt_child(in->node, "effects");
    if (!effects.json)
        pt_node_fail_type(&effects, "a list of effects");
    in->op->body = read_list(in->compiler, &effects, scope, 0);
}

static void read_steal(const effect *in)
{
    in->op->mode = (uint8_t)tal_read_words(in->node, "what", tal_loot_words);
    if (!in->op->mode)
        pt_node_fail(in->node, "say \"what\": any of object, follower, gold and spell");
}

static void read_counters(const effect *in)
{
    in->op->amount = read_amount(in, "add", -TAL_MAX_AMOUNT, PT_REQUIRED);
}

static void read_claim(const effect *in)
{
    in->op->price = read_amount(in, "price", 0, 0);
}

static void read_banish(const effect *in)
{
    read_cards(in, PT_WORDS("adventure", "purchase"));
}

static void read_boost(const effect *in)
{
    in->op->mode = (uint8_t)tal_read_words(in->node, "own", tal_stat_words);
    in->op->amount = read_amount(in, "add", -TAL_MAX_AMOUNT, in->op->mode ? 0 : PT_REQUIRED);
}

#define GAIN_KEYS "strength", "craft", "lives", "gold", "experience", "spells"

static const struct verb {
    const char *word;
    tal_op_code code;
    unsigned needs; /* one fact of the scope, or 0 */
    void (*read)(const effect *in);
    const char *keys[TAL_GAINS + 1];
} verbs[] = {
    {"gain", TAL_OP_GAIN, 0, read_gains, {GAIN_KEYS}},
    {"lose", TAL_OP_LOSE, 0, read_gains, {GAIN_KEYS}},
    {"heal", TAL_OP_HEAL, 0, read_heal, {"lives", "price"}},
    {"draw", TAL_OP_DRAW, TAL_SCOPE_SPACE, read_draw, {"cards"}},
    {"roll", TAL_OP_ROLL, 0, read_roll, {"dice", "table"}},
    {"if", TAL_OP_IF, 0, read_if, {"when", "then", "else"}},
    {"choose", TAL_OP_CHOOSE, 0, read_choose, {"options", "optional"}},
    {"fight", TAL_OP_FIGHT, TAL_SCOPE_MEETING, read_fight, {"foe"}},
    {"shop", TAL_OP_SHOP, 0, read_shop, {"cards", "markup"}},
    {"sell", TAL_OP_SELL, 0, read_sell, {"cards", "price"}},
    {"take", TAL_OP_TAKE, 0, read_take, {"card"}},
    {"give_up", TAL_OP_GIVE_UP, 0, read_possessions, {"cards"}},
    {"miss_turns", TAL_OP_MISS_TURNS, 0, read_miss_turns, {"turns"}},
    {"extra_turn", TAL_OP_EXTRA_TURN, 0, NULL, {NULL}},
    {"end_turn", TAL_OP_END_TURN, 0, NULL, {NULL}},
    {"toad", TAL_OP_TOAD, 0, NULL, {NULL}},
    {"align", TAL_OP_ALIGN, 0, read_align, {"to"}},
    {"teleport", TAL_OP_TELEPORT, 0, read_teleport, {"to", "reach", "meet", "random", "optional"}},
    {"quest", TAL_OP_QUEST, 0, NULL, {NULL}},
    {"linger", TAL_OP_LINGER, TAL_SCOPE_CARD, read_linger, {"who", "turns"}},
    {"affect", TAL_OP_AFFECT, 0, read_affect, {"who", "effects"}},
    {"steal", TAL_OP_STEAL, TAL_SCOPE_TARGET, read_steal, {"what"}},
    {"peek", TAL_OP_PEEK, TAL_SCOPE_TARGET, NULL, {NULL}},
    {"counters", TAL_OP_COUNTERS, TAL_SCOPE_CARD, read_counters, {"add"}},
    {"claim", TAL_OP_CLAIM, TAL_SCOPE_CARD, read_claim, {"price", "optional"}},
    {"seize", TAL_OP_SEIZE, TAL_SCOPE_CARD, read_possessions, {"cards"}},
    {"discard", TAL_OP_DISCARD, TAL_SCOPE_CARD, NULL, {NULL}},
    {"banish", TAL_OP_BANISH, 0, read_banish, {"cards"}},
    {"boost", TAL_OP_BOOST, TAL_SCOPE_BEFORE_DICE, read_boost, {"add", "own"}},
    {"evade", TAL_OP_EVADE, TAL_SCOPE_BEFORE_DICE, NULL, {NULL}},
    {"save", TAL_OP_SAVE, TAL_SCOPE_WOUND, NULL, {NULL}},
    {"cancel", TAL_OP_CANCEL, TAL_SCOPE_SPELL, NULL, {NULL}},
    {"trial", TAL_OP_TRIAL, TAL_SCOPE_MEETING, NULL, {NULL}},
    {"win", TAL_OP_WIN, 0, NULL, {NULL}},
};

static const struct verb *read_verb(const pt_node *node)
{
    const char *words[PT_COUNT(verbs) + 1] = {0};
    for (int i = 0; i < PT_COUNT(verbs); i++)
        words[i] = verbs[i].word;
    return &verbs[pt_read_word(node, "do", words, PT_REQUIRED)];
}

static const char *copy_path(tal_compiler *compiler, const pt_node *node)
{
    pt_text path = {0};
    pt_node_path(node, &path);
    const char *copy =
        pt_arena_copy(&compiler->rules->base.arena, pt_text_string(&path), compiler->error);
    pt_text_free(&path);
    return copy;
}

static void read_effect(const effect *in)
{
    const struct verb *verb = read_verb(in->node);
    if (tal_failed(in->compiler) || !pt_expect_keys(in->node, PT_WORDS("do"), verb->keys))
        return;
    in->op->code = (uint8_t)verb->code;
    in->op->cause = (uint16_t)in->scope.cause;
    in->op->optional = pt_read_bool(in->node, "optional", false);
    in->op->path = copy_path(in->compiler, in->node);
    if (verb->needs)
        require(in, verb->needs, verb->word);
    if (verb->read)
        verb->read(in);
}

/* The list's ops lie side by side, and the last one leads on to `next`. */
static uint16_t read_list(tal_compiler *compiler, const pt_node *list, tal_scope scope, int next)
{
    int count = pt_list_size(list);
    for (int i = 0; i < count; i++) {
        pt_node item = pt_item(list, i);
        if (!json_is_object(item.json))
            pt_node_fail_type(&item, "an effect, such as {\"do\": \"gain\", \"gold\": 1}");
    }
    if (!count || tal_failed(compiler))
        return (uint16_t)next;
    int first = compiler->rules->op_end;
    compiler->rules->op_end += count;
    for (int i = 0; i < count; i++) {
        pt_node item = pt_item(list, i);
        tal_op *op = &compiler->ops[first + i];
        op->next = (uint16_t)(i + 1 < count ? first + i + 1 : next);
        read_effect(&(effect){compiler, &item, scope, op});
    }
    return (uint16_t)first;
}

uint16_t tal_read_effects(tal_compiler *compiler, const pt_node *object, const char *key,
                          tal_scope scope)
{
    pt_node list = pt_child(object, key);
    return read_list(compiler, &list, scope, 0);
}
