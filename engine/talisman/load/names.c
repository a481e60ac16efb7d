/* Ids, and the words by which a pack selects cards and spaces. */
#include "engine/talisman/load/compiler.h"

#include <stdlib.h>

enum { MAX_ID_BYTES = 100, MAX_TITLE_BYTES = 200 };

static int compare_ids(const void *a, const void *b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    int order = pt_name_compare(first, second);
    return order ? order : strcmp(first, second);
}

/* Ids match in any letter case, so two may not differ in that alone. It reorders `ids`. */
static void refuse_twins(const pt_node *object, const char **ids, int count)
{
    qsort((void *)ids, (size_t)count, sizeof *ids, compare_ids);
    for (int i = 1; i < count; i++) {
        if (pt_name_equal(ids[i - 1], ids[i])) {
            pt_node twin = pt_child(object, ids[i]);
            pt_node_fail(&twin, "this id repeats \"%s\"; rename one of them", ids[i - 1]);
        }
    }
}

const char **tal_read_ids(tal_compiler *compiler, const pt_node *object, bool optional, int *count)
{
    *count = 0;
    if (!json_is_object(object->json) && (object->json || !optional))
        pt_node_fail_type(object, "entries under their ids, as in {\"my_id\": {...}}");
    if (tal_failed(compiler))
        return NULL;
    int size = (int)json_object_size(object->json);
    const char **ids = tal_take(compiler, size, sizeof *ids);
    if (!ids)
        return NULL;
    pt_sorted_keys(object, ids);
    refuse_twins(object, ids, size);
    pt_sorted_keys(object, ids);
    for (int i = 0; i < size; i++) {
        pt_node entry = pt_child(object, ids[i]);
        if (!pt_expect_object(&entry))
            return NULL;
    }
    *count = size;
    return ids;
}

static bool has_control(const char *text)
{
    while (*text) {
        if (pt_is_control(pt_utf8_next(&text)))
            return true;
    }
    return false;
}

/* Ids stand in paths, saved cards and actions' texts, and must read one way in each. */
static void check_id(const pt_node *entry)
{
    const char *id = entry->key;
    size_t length = strlen(id);
    if (!length || length > MAX_ID_BYTES)
        pt_node_fail(entry, "an id has 1 to %d bytes", MAX_ID_BYTES);
    else if (strpbrk(id, ".=#,*") || has_control(id) || id[0] == ' ' || id[length - 1] == ' ')
        pt_node_fail(entry, "an id may not hold . = # , * or a control character, nor begin or end "
                            "with a space; put the full title under \"name\"");
    else if (pt_word_index(PT_WORDS("random", "a life", "a gold", "a spell"), id) >= 0 ||
             strstr(id, " on seat "))
        pt_node_fail(entry, "this id has a meaning of its own; choose another");
}

int tal_declare(tal_compiler *compiler, const pt_node *entry, const char *group)
{
    pt_rules *base = &compiler->rules->base;
    check_id(entry);
    pt_read_string(entry, "text", "");
    const char *title = pt_read_string(entry, "name", entry->key);
    if (strlen(title) > MAX_TITLE_BYTES) {
        pt_node name = pt_child(entry, "name");
        pt_node_fail(&name, "a name has at most %d bytes; put more under \"text\"",
                     MAX_TITLE_BYTES);
    }
    compiler->names[base->name_count] = (pt_name){
        .id = pt_arena_copy(&base->arena, entry->key, compiler->error),
        .title = pt_arena_copy(&base->arena, title, compiler->error),
        .group = group,
    };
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
