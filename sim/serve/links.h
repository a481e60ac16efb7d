/* The seats' links, and the server's folder. For a game ID, the folder holds its save in ID.json,
 * a line for each seat in ID.links, and once it has ended its run in ID/. */
#ifndef PT_SIM_SERVE_LINKS_H
#define PT_SIM_SERVE_LINKS_H

#include "engine/error.h"
#include "engine/text.h"

#define PT_PLAY_PATH "/play"
#define PT_SAVE_ENDING ".json"
#define PT_NO_SUCH_SEAT "this link is not a seat's; check that you have all of it"

enum { PT_ID_LENGTH = 12, PT_TOKEN_LENGTH = PT_ID_LENGTH + 32 };

/* In hexadecimal: a game's id, and then 128 random bits that are one seat's secret. */
typedef struct {
    char text[PT_TOKEN_LENGTH + 1];
} pt_token;

/* Whether `text` starts with a token. */
bool pt_token_read(pt_token *token, const char *text);

/* A token of a new game, or another of the same game as `beside`. */
bool pt_token_make(pt_token *token, const pt_token *beside, pt_error *error);

static inline bool pt_is_same_game(const pt_token *a, const pt_token *b)
{
    return memcmp(a->text, b->text, PT_ID_LENGTH) == 0;
}

/* Sets `out` to FOLDER/ID and then `ending`, and returns its string. */
const char *pt_game_path(pt_text *out, const char *folder, const pt_token *game,
                         const char *ending);

/* Makes the folder if it is missing, for its owner alone, and holds that it can be written. */
bool pt_links_prepare(const char *folder, pt_error *error);

/* Stores a token for each seat; an agent's is empty. */
bool pt_links_store(const char *folder, const pt_token *game, const pt_token *tokens, int seats,
                    pt_error *error);

/* The seat that a token opens, or -1. */
int pt_links_find_seat(const char *folder, const pt_token *token);

int pt_links_count_games(const char *folder);

#endif
