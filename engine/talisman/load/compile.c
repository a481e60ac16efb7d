#include "engine/talisman/load/compile.h"

#include "engine/talisman/events.h"
#include "engine/talisman/load/compiler.h"
#include "engine/talisman/state/culprit.h"
#include "engine/talisman/state/standing.h"

enum { MAX_ROUND_LIMIT = 100000, MAX_CASTS = 6 };

static int count_objects(json_t *json)
{
    int count = json_is_object(json);
    const char *key;
    size_t index;
    json_t *part;
    json_object_foreach (json, key, part)
        count += count_objects(part);
    json_array_foreach (json, index, part)
        count += count_objects(part);
    return count;
}

static void declare_words(tal_compiler *compiler, const char *const *words, const char *group)
{
    for (int i = 0; words[i]; i++)
        compiler->names[compiler->rules->base.name_count++] = (pt_name){words[i], words[i], group};
}

static bool make_tables(tal_compiler *compiler)
{
    tal_rules *rules = compiler->rules;
    int parts = count_objects(compiler->root.json);
    if (parts > TAL_MAX_PARTS)
        return pt_fail(compiler->error, "a pack has at most %d objects in { }, not %d",
                       TAL_MAX_PARTS, parts);
    int kinds = TAL_FIRST_KIND + pt_min(parts, TAL_MAX_KINDS);
    rules->base.names = compiler->names =
        tal_take(compiler, TAL_FIRST_KIND + parts, sizeof(pt_name));
    rules->kinds = compiler->kinds = tal_take(compiler, kinds, sizeof(tal_kind));
    rules->spaces = compiler->spaces = tal_take(compiler, TAL_MAX_SPACES, sizeof(tal_space));
    rules->ops = compiler->ops = tal_take(compiler, parts, sizeof(tal_op));
    if (!compiler->card_words || !compiler->space_words || tal_failed(compiler))
        return pt_fail_memory(compiler->error);
    rules->op_end = 1;
    compiler->ops[0].path = "";
    compiler->kinds[0].slot = TAL_NO_SLOT;
    declare_words(compiler, PT_WORDS(""), "");
    declare_words(compiler, tal_measure_words, "measures");
    declare_words(compiler, tal_alignment_words, "alignments");
    declare_words(compiler, tal_rule_words, "rules");
    return true;
}

static void read_spell_limits(const pt_node *section, tal_constants *constants)
{
    pt_node limits = pt_child(section, "spells_by_craft");
    int count = pt_list_size(&limits);
    if (count < 1 || count > PT_COUNT(constants->spell_limits)) {
        pt_node_fail_type(&limits, "a list of how many spells can be held at craft 0, 1, 2 and on");
        return;
    }
    constants->spell_limit_count = count;
    for (int craft = 0; craft < count; craft++) {
        pt_node limit = pt_item(&limits, craft);
        constants->spell_limits[craft] = pt_as_int(&limit, 0, TAL_MAX_AMOUNT, PT_REQUIRED);
    }
}

static void read_constants(tal_compiler *compiler)
{
    tal_rules *rules = compiler->rules;
    tal_constants *constants = &rules->constants;
    pt_node node = pt_child(&compiler->root, "rules");
    pt_expect_keys(&node, PT_WORDS("experience_cost", "carry", "spells_by_craft", "toad_turns"),
                   PT_WORDS("casts_in_own_turn", "casts_in_rival_turn", "visits_per_turn",
                            "round_limit", "may_reach_limit"));
    constants->experience_cost =
        pt_read_int(&node, "experience_cost", 1, TAL_MAX_AMOUNT, PT_REQUIRED);
    constants->carry = pt_read_int(&node, "carry", 0, TAL_MAX_AMOUNT, PT_REQUIRED);
    constants->toad_turns = pt_read_int(&node, "toad_turns", 1, TAL_MAX_AMOUNT, PT_REQUIRED);
    constants->casts_in_own_turn =
        pt_read_int(&node, "casts_in_own_turn", 0, MAX_CASTS, PT_REQUIRED);
    constants->casts_in_rival_turn =
        pt_read_int(&node, "casts_in_rival_turn", 0, MAX_CASTS, PT_REQUIRED);
    constants->visits_per_turn = pt_read_int(&node, "visits_per_turn", 1, 6, PT_REQUIRED);
    int rounds = pt_read_int(&node, "round_limit", 1, MAX_ROUND_LIMIT, PT_REQUIRED);
    rules->base.turn_limit = rounds * rules->base.seats;
    rules->base.may_reach_limit = pt_read_bool(&node, "may_reach_limit", false);
    read_spell_limits(&node, constants);
}

static void fix_character(tal_compiler *compiler, const pt_node *id, int seat)
{
    tal_rules *rules = compiler->rules;
    if (pt_name_equal(pt_as_string(id, NULL), "random"))
        return;
    int kind = tal_read_kind(compiler, id, TAL_DECK_CHARACTERS);
    rules->fixed_characters[seat] = (uint16_t)kind;
    int wanted = 0;
    for (int other = 0; other <= seat; other++)
        wanted += rules->fixed_characters[other] == kind;
    if (wanted > rules->kinds[kind].copies)
        pt_node_fail(id, "there are too few of this character: set characters.%s.copies=%d",
                     tal_id(rules, kind), wanted);
}

static void read_setup(tal_compiler *compiler)
{
    const pt_rules *base = &compiler->rules->base;
    pt_node characters = pt_child(&compiler->root, "characters");
    int available = base->decks[TAL_DECK_CHARACTERS].size;
    if (available < base->seats)
        pt_node_fail(&characters, "%d players need as many characters, but there are %d",
                     base->seats, available);
    pt_node setup = pt_child(&compiler->root, "setup");
    if (setup.json)
        pt_expect_keys(&setup, PT_WORDS("characters", "pause_before_turns"), NULL);
    compiler->rules->pause_before_turns = pt_read_bool(&setup, "pause_before_turns", false);
    pt_node fixed = pt_child(&setup, "characters");
    if (pt_list_size(&fixed) > base->seats)
        pt_node_fail(&fixed, "this names %d characters for %d players", pt_list_size(&fixed),
                     base->seats);
    for (int seat = 0; seat < pt_list_size(&fixed) && !tal_failed(compiler); seat++) {
        pt_node id = pt_item(&fixed, seat);
        fix_character(compiler, &id, seat);
    }
}

static void read_cards(tal_compiler *compiler)
{
    const tal_rules *rules = compiler->rules;
    for (int name = TAL_FIRST_KIND; name < rules->kind_end && !tal_failed(compiler); name++) {
        pt_node deck = pt_child(&compiler->root, tal_deck_words[rules->kinds[name].deck]);
        pt_node entry = pt_child(&deck, tal_id(rules, name));
        tal_read_card(compiler, &entry, name);
    }
}

/* A ware without a price is not meant to be bought, and a foe has no copies. */
static bool is_in_use(const tal_kind *kind)
{
    if (kind->deck == TAL_DECK_FOES)
        return true;
    return kind->copies > 0 && (kind->deck != TAL_DECK_PURCHASE || kind->price >= 0);
}

static void declare_uses(tal_compiler *compiler)
{
    tal_rules *rules = compiler->rules;
    bool *exempt = tal_take(compiler, rules->base.name_count, sizeof *exempt);
    const pt_use declared[] = {
        {TAL_COUNT_VISITS, "spaces", "visited", exempt},
        {TAL_COUNT_SPELLS_CAST, tal_deck_words[TAL_DECK_SPELLS], "cast", exempt},
        {TAL_COUNT_PURCHASES, tal_deck_words[TAL_DECK_PURCHASE], "bought", exempt},
        {TAL_COUNT_BATTLES, tal_deck_words[TAL_DECK_FOES], "fought", exempt},
    };
    pt_use *uses = tal_take(compiler, PT_COUNT(declared), sizeof *uses);
    if (tal_failed(compiler))
        return;
    for (int name = TAL_FIRST_KIND; name < rules->kind_end; name++)
        exempt[name] = !is_in_use(&rules->kinds[name]);
    rules->base.uses = memcpy(uses, declared, sizeof declared);
    rules->base.use_count = PT_COUNT(declared);
}

static void describe_to_engine(tal_compiler *compiler)
{
    tal_rules *rules = compiler->rules;
    pt_rules *base = &rules->base;
    base->state_size = offsetof(tal_state, cards) + (size_t)rules->card_end * sizeof(tal_card);
    /* Each card aimed at each seat, or else every space, option or number of lives. */
    base->max_actions = rules->card_end * TAL_MAX_SEATS + TAL_MAX_SPACES + 1;
    base->max_held = rules->card_end;
    base->event_types = tal_event_types;
    base->event_type_count = TAL_EVENT_TYPES;
    base->count_names = tal_count_words;
    base->count_count = TAL_COUNTS;
    const int *characters = &rules->first_kinds[TAL_DECK_CHARACTERS];
    int size = characters[1] - characters[0];
    base->categories[0] = (pt_category){"character", characters[0], size, .dealt = true};
    base->categories[1] = (pt_category){"final_character", characters[0], size, .dealt = false};
    base->category_count = 2;
    tal_write_faults(rules, compiler->error);
}

static void expect_sections(tal_compiler *compiler)
{
    for (const char *const *key = PT_WORDS("rules", "regions", "spaces", "characters"); *key;
         key++) {
        pt_node section = pt_child(&compiler->root, *key);
        if (!section.json)
            pt_node_fail(&section,
                         "missing; give it in the main file, or in one under \"include\"");
    }
}

static void compile(tal_compiler *compiler)
{
    static void (*const passes[])(tal_compiler *) = {
        expect_sections, read_constants, tal_declare_decks,  tal_declare_spaces,
        read_cards,      tal_read_board, tal_sum_up_traits,  tal_number_cards,
        read_setup,      declare_uses,   describe_to_engine,
    };
    const char *const *keys = PT_WORDS("format", "game", "name", "text", "rules", "setup",
                                       "regions", "crossings", "spaces");
    if (!pt_expect_keys(&compiler->root, keys, tal_deck_words) || !make_tables(compiler))
        return;
    pt_read_string(&compiler->root, "name", "");
    pt_read_string(&compiler->root, "text", "");
    for (int i = 0; i < PT_COUNT(passes) && !tal_failed(compiler); i++)
        passes[i](compiler);
    if (!tal_failed(compiler))
        tal_measure_steps_to_win(compiler->rules);
}

bool tal_compile(pt_rules *base, json_t *pack, pt_error *error)
{
    tal_compiler compiler = {
        .rules = (tal_rules *)base,
        .error = error,
        .root = {.json = pack, .error = error},
        .card_words = json_object(),
        .space_words = json_object(),
    };
    compile(&compiler);
    json_decref(compiler.card_words);
    json_decref(compiler.space_words);
    return !pt_failed(error);
}
