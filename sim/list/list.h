/* What `list` says of games, templates and agents. */
#ifndef PT_SIM_LIST_LIST_H
#define PT_SIM_LIST_LIST_H

#include "sim/load/pack.h"

/* Start from {0}, and free it however far it got. */
typedef struct {
    pt_pack *packs; /* the games', and then the templates' */
    const pt_catalogue_entry **entries;
    json_t *names;
    int game_count;
    int count;
    bool is_of_one; /* a game that the user named */
} pt_list;

/* Loads the game that a user named; or with NULL every shipped game and template, which runs each
 * script's top level. */
bool pt_list_load(pt_list *list, const char *game, pt_error *error);
void pt_list_free(pt_list *list);

/* What a game or template goes by on the command line. */
const char *pt_list_name(const pt_list *list, int index);

/* By path, as in pt_script; NULL for a game that declares none. */
json_t *pt_list_settings(const pt_list *list, int index);

void pt_list_add_text(const pt_list *list, pt_text *out);

/* The caller owns it. */
json_t *pt_list_json(const pt_list *list);

#endif
