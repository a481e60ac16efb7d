/* A rule pack: its files joined into one document, and a memory of where each part came from. */
#ifndef PT_SIM_LOAD_PACK_H
#define PT_SIM_LOAD_PACK_H

#include "sim/load/own_game.h"
#include "sim/load/source.h"

enum { PT_PACK_FORMAT = 1, PT_MAX_INCLUDES = 64 };

/* Start from {0}, and free it whether or not it loaded. */
typedef struct {
    json_t *json;     /* without "$schema" and "include" */
    json_t *origins;  /* [path, place] for each write, oldest first */
    json_t *files;    /* as keys, the files that it includes, requires or names as a schema */
    json_t *given_as; /* the GAME that the user typed for it; may be NULL */
    json_t *edits;    /* [flag, value] for each --set or --patch that would make its edits again */
    pt_own_game
        *own; /* NULL if it names a game of the catalogue; outlives rules compiled from it */
} pt_pack;

bool pt_pack_load(pt_pack *pack, pt_source *source, pt_error *error);

/* A pack from a document that is already joined. It takes a reference of its own. */
bool pt_pack_adopt(pt_pack *pack, json_t *json, const char *place, pt_error *error);

/* For a loader of another kind of file: all of a pack but its document, which `place` will fill. */
bool pt_pack_begin(pt_pack *pack, const char *place, pt_error *error);

/* A pack that shares nothing with `from` but its own game, so that it can be edited. */
bool pt_pack_clone(pt_pack *pack, const pt_pack *from, pt_error *error);

void pt_pack_free(pt_pack *pack);

/* The value of "game", which is there once the pack has loaded. */
const char *pt_pack_game(const pt_pack *pack);

/* The pack's own game, or else the one that it names. */
const pt_catalogue_entry *pt_pack_find_game(const pt_pack *pack,
                                            const pt_catalogue_entry *catalogue, pt_error *error);

/* Whether two packs may be versions of one game. Any two that bring their own may be, since a
 * designer's copy of a script has another name. */
bool pt_packs_are_akin(const pt_pack *first, const pt_pack *second);

bool pt_pack_note_edit(pt_pack *pack, const char *flag, const char *value, pt_error *error);

/* Remembers that `place` wrote at `path`, which may hold `*`. */
bool pt_pack_note_origin(pt_pack *pack, const char *path, const char *place, pt_error *error);

/* The place that last wrote at or over `path`. */
const char *pt_pack_place_of(const pt_pack *pack, const char *path);

/* Puts the place that wrote error->path in front of the message. Returns false. */
bool pt_pack_blame(const pt_pack *pack, pt_error *error);

/* The same for an error of size: its path becomes that of the largest top-level value. */
bool pt_pack_blame_largest(const pt_pack *pack, pt_error *error);

/* An error in the content names the file or the edit at fault. */
pt_rules *pt_pack_compile(const pt_pack *pack, const pt_game *game, int seats, pt_error *error);

#endif
