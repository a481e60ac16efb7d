/* Ids, and the words by which a pack selects cards and spaces. */
#include "engine/content/ids.h"
#include "engine/talisman/load/compiler.h"

const char **tal_read_ids(tal_compiler *compiler, const pt_node *object, bool optional, int *count)
{
    return pt_read_ids(&compiler->rules->base.arena, object, optional, count);
}

int tal_declare(tal_compiler *compiler, const pt_node *entry, const char *group)
{
    pt_rules *base = &compiler->rules->base;
    compiler->names[base->name_count] = pt_read_name(&base->arena, entry, group);
    if (pt_word_index(PT_WORDS("random", "a life", "a gold", "a spell"), entry->key) >= 0 ||
        strstr(entry->key, " on seat "))
        pt_node_fail(entry, "this id has a meaning of its own; choose another");
    return base->name_count++;
}

/* The names under a word, which is added if `create` is set. They are kept as pairs of an index
 * into a set and the bits there, so that a word for thousands of cards is quick to select. */
static json_t *names_under(json_t *words, const char *word, bool create)
{
    pt_text folded = {0};
    pt_name_add_folded(&folded, word);
    const char *key = pt_text_string(&folded);
    if (create && !json_object_get(words, key))
        json_object_set_new(words, key, json_array());
    json_t *names = json_object_get(words, key);
    pt_text_free(&folded);
    return names;
}

static uint64_t number_at(json_t *names, size_t index)
{
    return (uint64_t)json_integer_value(json_array_get(names, index));
}

static bool add_name(json_t *names, int name)
{
    size_t size = json_array_size(names);
    uint64_t bit = UINT64_C(1) << name % 64;
    if (size && number_at(names, size - 2) == (uint64_t)name / 64) {
        json_int_t bits = (json_int_t)(number_at(names, size - 1) | bit);
        return json_integer_set(json_array_get(names, size - 1), bits) == 0;
    }
    return json_array_append_new(names, json_integer(name / 64)) == 0 &&
           json_array_append_new(names, json_integer((json_int_t)bit)) == 0;
}

void tal_index_word(tal_compiler *compiler, json_t *words, const char *word, int name)
{
    json_t *names = names_under(words, word, true);
    if (!names || (name && !add_name(names, name)))
        pt_fail_memory(compiler->error);
}

void tal_index_tags(tal_compiler *compiler, json_t *words, const pt_node *entry, int name)
{
    pt_node tags = pt_child(entry, "tags");
    for (int i = 0; i < pt_list_size(&tags); i++) {
        pt_node tag = pt_item(&tags, i);
        tal_index_word(compiler, words, pt_as_string(&tag, NULL), name);
    }
}

int tal_find_name(const tal_compiler *compiler, const char *id, int first, int end)
{
    json_t *words =
        first < compiler->rules->kind_end ? compiler->card_words : compiler->space_words;
    json_t *names = names_under(words, id, false);
    for (size_t i = 0; i < json_array_size(names); i += 2) {
        for (uint64_t bits = number_at(names, i + 1); bits; bits &= bits - 1) {
            int name = (int)number_at(names, i) * 64 + __builtin_ctzll(bits);
            if (name >= first && name < end && pt_name_equal(compiler->names[name].id, id))
                return name;
        }
    }
    return 0;
}

static const char *read_reference(const pt_node *node, const char *what)
{
    if (json_is_string(node->json))
        return json_string_value(node->json);
    pt_text expected = {0};
    pt_text_printf(&expected, "the id of a %s, in quotes", what);
    pt_node_fail_type(node, pt_text_string(&expected));
    pt_text_free(&expected);
    return "";
}

static int read_name(tal_compiler *compiler, const pt_node *id, int first, int end,
                     const char *what)
{
    pt_suggestion suggestion = {.wanted = read_reference(id, what)};
    int found = tal_find_name(compiler, suggestion.wanted, first, end);
    if (found || tal_failed(compiler))
        return found;
    for (int name = first; name < end; name++)
        pt_suggestion_offer(&suggestion, compiler->names[name].id);
    pt_node_fail_unknown(id, what, &suggestion);
    return 0;
}

int tal_read_kind(tal_compiler *compiler, const pt_node *id, int deck)
{
    static const char *const what[] = {
        [TAL_DECK_PURCHASE] = "purchase card",
        [TAL_DECK_CHARACTERS] = "character",
        [TAL_DECK_FOES] = "foe",
    };
    const int *first = &compiler->rules->first_kinds[deck];
    return read_name(compiler, id, first[0], first[1], what[deck]);
}

int tal_read_space(tal_compiler *compiler, const pt_node *id)
{
    int first = compiler->rules->kind_end;
    int name = read_name(compiler, id, first, first + compiler->rules->space_count, "space");
    return name ? name - first : 0;
}

uint64_t *tal_empty_set(tal_compiler *compiler)
{
    int names = compiler->rules->kind_end + compiler->rules->space_count;
    return tal_take(compiler, names / 64 + 1, sizeof(uint64_t));
}

void tal_add_to_set(uint64_t *set, int name)
{
    set[name / 64] |= UINT64_C(1) << name % 64;
}

/* Returns whether the word is known, though it may select nothing. */
static bool select_from(json_t *words, const char *word, uint64_t *set)
{
    json_t *names = names_under(words, word, false);
    for (size_t i = 0; i < json_array_size(names); i += 2)
        set[number_at(names, i)] |= number_at(names, i + 1);
    return names != NULL;
}

static void offer_words(json_t *words, pt_suggestion *suggestion)
{
    const char *word;
    json_t *names;
    json_object_foreach (words, word, names)
        pt_suggestion_offer(suggestion, word);
}

static void select_word(tal_compiler *compiler, const pt_node *item, unsigned domains,
                        uint64_t *set)
{
    json_t *cards = domains & TAL_SELECT_CARDS ? compiler->card_words : NULL;
    json_t *spaces = domains & TAL_SELECT_SPACES ? compiler->space_words : NULL;
    const char *what = spaces ? "space, region or tag" : "card, type or tag";
    if (cards && spaces)
        what = "card, space or tag";
    pt_suggestion suggestion = {.wanted = read_reference(item, what)};
    bool is_card = select_from(cards, suggestion.wanted, set);
    bool is_space = select_from(spaces, suggestion.wanted, set);
    if (is_card || is_space || tal_failed(compiler))
        return;
    offer_words(cards, &suggestion);
    offer_words(spaces, &suggestion);
    pt_node_fail_unknown(item, what, &suggestion);
}

tal_set tal_read_set(tal_compiler *compiler, const pt_node *words, unsigned domains,
                     const char *const *fallback)
{
    uint64_t *set = words->json || fallback ? tal_empty_set(compiler) : NULL;
    if (!set)
        return NULL;
    for (int i = 0; !words->json && fallback[i]; i++)
        select_from(compiler->card_words, fallback[i], set);
    for (int i = 0; i < pt_list_size(words) && !tal_failed(compiler); i++) {
        pt_node item = pt_item(words, i);
        select_word(compiler, &item, domains, set);
    }
    return set;
}

uint32_t tal_read_words(const pt_node *object, const char *key, const char *const *words)
{
    pt_node list = pt_child(object, key);
    if (list.json && !pt_list_size(&list))
        pt_node_fail(&list, "this list is empty; give one or more words, such as \"%s\"", words[0]);
    return pt_read_word_mask(object, key, words);
}
