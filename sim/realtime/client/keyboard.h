/* Reads what is typed at a raw terminal. */
#ifndef PT_SIM_REALTIME_CLIENT_KEYBOARD_H
#define PT_SIM_REALTIME_CLIENT_KEYBOARD_H

#include "sim/realtime/net/wire.h"

/* Start from {.players}. An arrow's bytes may come in any pieces. */
typedef struct {
    int players;
    enum { PT_BETWEEN_KEYS, PT_AFTER_ESCAPE, PT_IN_SEQUENCE } state;
} pt_keyboard;

typedef struct {
    enum { PT_TYPED_NOTHING, PT_TYPED_KEY, PT_TYPED_YES, PT_TYPED_NO, PT_TYPED_QUIT } kind;
    int player; /* of a key, from 0 */
    pt_key key;
} pt_keystroke;

pt_keystroke pt_keyboard_read(pt_keyboard *keyboard, char byte);

/* Appends which keys these seats have. `keys` has a bit for each that the game uses. */
void pt_keyboard_add_help(const pt_keyboard_seats *seats, uint32_t keys, pt_text *out);

#endif
