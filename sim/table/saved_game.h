/* A saved game: one table in play, with its rules, state, chance positions and agents' streams. It
 * plays on just as the table that it was saved from would. */
#ifndef PT_SIM_TABLE_SAVED_GAME_H
#define PT_SIM_TABLE_SAVED_GAME_H

#include "sim/table/table.h"

enum { PT_SAVE_FORMAT = 1 };

/* The caller owns the result. */
json_t *pt_game_save(const pt_table *table, pt_error *error);

/* The same for a file that people read and edit: "agents" lists who sits where in this very game,
 * with no rotation or schedule left to work out. */
json_t *pt_game_save_seated(const pt_table *table, pt_error *error);

/* Appends the text of a file, and fails if that would be too large to read again. */
bool pt_game_print(const json_t *saved, pt_text *out, pt_error *error);

/* Whether `json`, which may be NULL, is meant as one. */
bool pt_is_saved_game(const json_t *json);

/* Sets up `match` as pt_game_load does, and leaves the state, chance and progress unread. */
bool pt_game_load_match(pt_match *match, const pt_catalogue_entry *catalogue, json_t *saved,
                        pt_agents_needed needed, pt_error *error);

/* Reads those three onto a new table of that match. The keys that sim/live adds are left unread. */
pt_table *pt_game_load_table(const pt_match *match, json_t *saved, pt_error *error);

/* Sets up `match`, which starts from {0} and must outlive the table. Nothing in `saved` is trusted.
 * The caller frees the match whether or not it loads. */
pt_table *pt_game_load(pt_match *match, const pt_catalogue_entry *catalogue, json_t *saved,
                       pt_error *error);

#endif
