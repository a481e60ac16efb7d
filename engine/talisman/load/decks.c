/* Declaring the kinds of every deck, and numbering their copies. */
#include "engine/talisman/load/compiler.h"

static int read_type(const pt_node *entry, int deck)
{
    static const int fixed_types[] = {
        [TAL_DECK_SPELLS] = TAL_TYPE_SPELL,
        [TAL_DECK_TOWER] = TAL_TYPE_TRIAL,
        [TAL_DECK_CHARACTERS] = TAL_TYPE_CHARACTER,
        [TAL_DECK_QUESTS] = TAL_TYPE_QUEST,
        [TAL_DECK_FOES] = TAL_TYPE_FOE,
    };
    const char *const *adventure_types =
        PT_WORDS("event", "monster", "spirit", "stranger", "object", "follower", "place");
    if (deck == TAL_DECK_ADVENTURE)
        return pt_read_word(entry, "type", adventure_types, PT_REQUIRED);
    if (deck == TAL_DECK_PURCHASE)
        return TAL_TYPE_OBJECT + pt_read_word(entry, "type", PT_WORDS("object", "follower"), 0);
    return fixed_types[deck];
}

static void declare_kind(tal_compiler *compiler, const pt_node *entry, int deck)
{
    tal_rules *rules = compiler->rules;
    int twin = tal_find_name(compiler, entry->key, TAL_FIRST_KIND, rules->kind_end);
    if (twin)
        pt_node_fail(entry, "\"%s\" has this id too, and no two cards may share one; rename either",
                     compiler->names[twin].group);
    int name = tal_declare(compiler, entry, tal_deck_words[deck]);
    rules->kind_end = name + 1;

    tal_kind *kind = &compiler->kinds[name];
    kind->deck = (uint8_t)deck;
    kind->type = (uint8_t)read_type(entry, deck);
    kind->price = (int16_t)pt_read_int(entry, "price", 0, TAL_MAX_AMOUNT, -1);
    if (deck != TAL_DECK_FOES)
        kind->copies = (uint16_t)pt_read_int(entry, "copies", 0, TAL_MAX_CARDS, 1);
    kind->first_card = (uint16_t)rules->card_end;
    rules->card_end += kind->copies;
    if (rules->card_end - 1 > TAL_MAX_CARDS || name - TAL_FIRST_KIND >= TAL_MAX_KINDS)
        pt_node_fail(entry, "a pack has at most %d cards, of at most %d kinds", TAL_MAX_CARDS,
                     TAL_MAX_KINDS);

    tal_index_word(compiler, compiler->card_words, entry->key, name);
    tal_index_word(compiler, compiler->card_words, tal_type_words[kind->type], name);
    tal_index_word(compiler, compiler->card_words, tal_deck_words[deck], name);
    tal_index_tags(compiler, compiler->card_words, entry, name);
}

void tal_declare_decks(tal_compiler *compiler)
{
    tal_rules *rules = compiler->rules;
    rules->kind_end = TAL_FIRST_KIND;
    rules->card_end = 1;
    for (int type = 0; tal_type_words[type]; type++)
        tal_index_word(compiler, compiler->card_words, tal_type_words[type], 0);
    for (int deck = 0; deck <= TAL_DECK_FOES; deck++) {
        int count;
        pt_node entries = pt_child(&compiler->root, tal_deck_words[deck]);
        const char **ids = tal_read_ids(compiler, &entries, deck != TAL_DECK_CHARACTERS, &count);
        tal_index_word(compiler, compiler->card_words, tal_deck_words[deck], 0);
        rules->first_kinds[deck] = rules->kind_end;
        rules->first_cards[deck] = rules->card_end;
        for (int i = 0; i < count && !tal_failed(compiler); i++) {
            pt_node entry = pt_child(&entries, ids[i]);
            declare_kind(compiler, &entry, deck);
        }
    }
    rules->first_kinds[TAL_DECK_FOES + 1] = rules->kind_end;
}

void tal_number_cards(tal_compiler *compiler)
{
    tal_rules *rules = compiler->rules;
    uint16_t *card_kinds = tal_take(compiler, rules->card_end, sizeof *card_kinds);
    const tal_kind **details = tal_take(compiler, rules->card_end, sizeof(const tal_kind *));
    uint32_t *ranks = tal_take(compiler, rules->card_end, sizeof *ranks);
    uint64_t *keys = tal_take(compiler, rules->card_end, sizeof *keys);
    const char **ids = tal_take(compiler, rules->card_end, sizeof *ids);
    pt_deck *decks = tal_take(compiler, TAL_DECKS, sizeof *decks);
    if (tal_failed(compiler))
        return;
    for (int name = TAL_FIRST_KIND; name < rules->kind_end; name++) {
        const tal_kind *kind = &rules->kinds[name];
        for (int copy = 0; copy < kind->copies; copy++) {
            int card = kind->first_card + copy;
            card_kinds[card] = (uint16_t)name;
            details[card] = kind;
            ranks[card] = (uint32_t)kind->priority << 16 | (uint32_t)card;
            ids[card] = tal_id(rules, name);
            keys[card] = pt_card_key(ids[card], copy);
        }
    }
    for (int deck = 0; deck < TAL_DECKS; deck++) {
        int first = rules->first_cards[deck];
        int size = rules->first_cards[deck + 1] - first;
        decks[deck] = (pt_deck){tal_deck_words[deck], size, keys + first, ids + first};
    }
    details[0] = &rules->kinds[0];
    rules->card_details = details;
    rules->card_kinds = card_kinds;
    rules->card_ranks = ranks;
    rules->base.decks = decks;
    rules->base.deck_count = TAL_DECKS;
}
