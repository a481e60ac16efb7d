/* The lines that a host and its clients send each other: see docs/real-time.md. The
 * readers trust nothing, and do no I/O. */
#ifndef PT_SIM_REALTIME_NET_WIRE_H
#define PT_SIM_REALTIME_NET_WIRE_H

#include "engine/scene.h"

#include <jansson.h>

enum {
    PT_WIRE_VERSION = 1,
    PT_MOST_CLIENT_LINE = 256,
    PT_MOST_HOST_LINE = 4 << 20,
    PT_MOST_AT_KEYBOARD = 2,
    PT_WIRE_PATIENCE_MS = 30000, /* for a host that sends nothing, or a client that takes nothing */
};

typedef enum { PT_KEY_UP, PT_KEY_DOWN, PT_KEY_LEFT, PT_KEY_RIGHT, PT_KEY_FIRE, PT_KEYS } pt_key;
extern const char *const pt_key_names[PT_KEYS + 1];

typedef enum { PT_WAITING, PT_PAUSED, PT_TICKING, PT_ENDED } pt_match_phase;

typedef enum { PT_WIRE_JOIN, PT_WIRE_KEY, PT_WIRE_READY } pt_client_line_type;
typedef enum { PT_WIRE_WELCOME, PT_WIRE_FRAME, PT_WIRE_BYE, PT_WIRE_ERROR } pt_host_line_type;

/* From a client. */
typedef struct {
    pt_client_line_type type;
    int players; /* join: how many sit at the client's keyboard */
    int player;  /* key: which of them, from 0 */
    pt_key key;
} pt_client_line;

bool pt_client_line_read(const pt_text *line, pt_client_line *out, pt_error *error);
void pt_client_line_add(const pt_client_line *line, pt_text *out);

/* The seats of the people at one keyboard. */
typedef struct {
    int count;
    int seats[PT_MOST_AT_KEYBOARD];
} pt_keyboard_seats;

/* From a host. Start from {0}, and free `scene`. */
typedef struct {
    pt_host_line_type type;
    pt_keyboard_seats seats; /* welcome */
    uint32_t keys;           /* welcome: a bit for each that the game uses */
    pt_match_phase phase;    /* frame, as are the next three */
    int match, tick;
    pt_scene scene;
    char text[512]; /* a frame's status, or else a reason; escape it where it goes */
} pt_host_line;

/* `out` may hold an earlier line, whose scene is released. */
bool pt_host_line_read(const pt_text *line, pt_host_line *out, pt_error *error);
void pt_host_line_add(const pt_host_line *line, pt_text *out);

#endif
