/* What the parts of the pack compiler share. All entries are declared first, so that any can refer
 * to any other, and then each is compiled. The first error is kept: see engine/reader.h. */
#ifndef PT_ENGINE_TALISMAN_COMPILER_H
#define PT_ENGINE_TALISMAN_COMPILER_H

#include "engine/reader.h"
#include "engine/talisman/rules.h"

typedef struct {
    tal_rules *rules;
    pt_error *error;
    pt_node root;

    /* The tables of `rules`, while they may still be written. */
    pt_name *names;
    tal_kind *kinds;
    tal_space *spaces;
    tal_op *ops;

    /* From each id, tag, type, deck or region, in folded case, to the names that it selects. */
    json_t *card_words;
    json_t *space_words;
} tal_compiler;

static inline bool tal_failed(const tal_compiler *compiler)
{
    return pt_failed(compiler->error);
}

/* Zeroed memory that lives as long as the rules; NULL after an error. */
static inline void *tal_take(tal_compiler *compiler, int count, size_t size)
{
    return pt_arena_take(&compiler->rules->base.arena, (size_t)count + 1, size, compiler->error);
}

/* names.c */

enum { TAL_SELECT_CARDS = 1, TAL_SELECT_SPACES = 2 };

/* The sorted keys of an object, which may be missing if `optional`; NULL after an error. */
const char **tal_read_ids(tal_compiler *compiler, const pt_node *object, bool optional, int *count);

/* Adds a name for an entry, whose key is its id and whose "name" is its title. */
int tal_declare(tal_compiler *compiler, const pt_node *entry, const char *group);

/* Lets `word`, or each of an entry's tags, select `name`. */
void tal_index_word(tal_compiler *compiler, json_t *words, const char *word, int name);
void tal_index_tags(tal_compiler *compiler, json_t *words, const pt_node *entry, int name);

/* The name with this id from `first` up to `end`, or 0. */
int tal_find_name(const tal_compiler *compiler, const char *id, int first, int end);

/* Each of these reads an id, and gives a harmless value after an error. */
int tal_read_kind(tal_compiler *compiler, const pt_node *id, int deck);
int tal_read_space(tal_compiler *compiler, const pt_node *id);

uint64_t *tal_empty_set(tal_compiler *compiler);
void tal_add_to_set(uint64_t *set, int name);

/* What a word or list of words selects. With nothing there, what `fallback` does; NULL if that is
 * NULL too. */
tal_set tal_read_set(tal_compiler *compiler, const pt_node *words, unsigned domains,
                     const char *const *fallback);

/* A word or a list of one or more, as a mask; 0 if the key is missing. */
uint32_t tal_read_words(const pt_node *object, const char *key, const char *const *words);

/* conditions.c and effects.c */

/* What is true wherever a list of effects runs, and so which effects and conditions make sense. */
enum {
    TAL_SCOPE_SPACE = 1,    /* it is a space's own */
    TAL_SCOPE_MEETING = 2,  /* the active seat is meeting something, and is in no battle */
    TAL_SCOPE_OWN_TURN = 4, /* the active seat is free to travel */
    TAL_SCOPE_CARD = 8,
    TAL_SCOPE_TARGET = 16,
    TAL_SCOPE_BEFORE_DICE = 32,
    TAL_SCOPE_BATTLE = 64, /* there may be one */
    TAL_SCOPE_WOUND = 128,
    TAL_SCOPE_SPELL = 256,
};

typedef struct {
    int cause;
    unsigned facts;
} tal_scope;

/* The condition under an object's "when"; NULL if there is none. */
const tal_condition *tal_read_when(tal_compiler *compiler, const pt_node *object, tal_scope scope);

/* Compiles the list under `key`, which may be missing, and returns its first op. */
uint16_t tal_read_effects(tal_compiler *compiler, const pt_node *object, const char *key,
                          tal_scope scope);

/* abilities.c */

void tal_read_abilities(tal_compiler *compiler, const pt_node *entry, int name);
void tal_read_use(tal_compiler *compiler, const pt_node *entry, int name);

/* decks.c */

void tal_declare_decks(tal_compiler *compiler);
void tal_number_cards(tal_compiler *compiler);

/* cards.c */

void tal_read_card(tal_compiler *compiler, const pt_node *entry, int name);

/* traits.c */

/* Completes each kind's traits, once the cards and the board are read. */
void tal_sum_up_traits(tal_compiler *compiler);

/* board.c and routes.c */

typedef struct {
    uint8_t from, to;
    uint8_t gates;
    int toll;
} tal_link;

enum { TAL_MAX_LINKS = 2 * (TAL_MAX_SPACES + TAL_MAX_CROSSINGS) };

/* Each step that a character can take, in one direction. */
typedef struct {
    int count;
    tal_link links[TAL_MAX_LINKS];
} tal_map;

void tal_declare_spaces(tal_compiler *compiler);
void tal_read_board(tal_compiler *compiler);
void tal_find_routes(tal_compiler *compiler, const tal_map *map);

#endif
