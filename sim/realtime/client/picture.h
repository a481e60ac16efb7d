/* What a client has heard from its host, and how that looks on a terminal. It does no I/O. */
#ifndef PT_SIM_REALTIME_CLIENT_PICTURE_H
#define PT_SIM_REALTIME_CLIENT_PICTURE_H

#include "sim/realtime/net/stream.h"
#include "sim/realtime/net/wire.h"

enum { PT_MOST_SCREEN_ROWS = 256, PT_MOST_SCREEN_COLUMNS = 512 };

/* Start from {0}. */
typedef struct {
    pt_line_gatherer heard;
    pt_keyboard_seats seats; /* none before the welcome */
    uint32_t keys;
    pt_host_line frame; /* the latest; `frame.match` is 0 before the first */
    bool is_stale;      /* it has changed since it was drawn */
    bool is_quitting;   /* one more q will leave the match */
    bool has_ended;     /* the host has said goodbye, with `farewell` */
    char farewell[sizeof((pt_host_line){0}).text];

    pt_text shown[PT_MOST_SCREEN_ROWS]; /* each row, as it was last drawn */
    int tallest;                        /* of the scenes so far, so that the status stays put */
} pt_picture;

/* Fails if the host breaks the protocol, or sends an error. */
bool pt_picture_hear(pt_picture *picture, const char *bytes, size_t size, pt_error *error);

typedef struct {
    int columns, rows;
    bool color;
} pt_screen_kind;

/* Appends what brings the rows that have changed up to date. The only escapes are our own. */
void pt_picture_draw(pt_picture *picture, pt_screen_kind screen, pt_text *out);

/* For a screen that has been cleared or resized: the next drawing is whole. */
void pt_picture_forget_screen(pt_picture *picture);

void pt_picture_free(pt_picture *picture);

#endif
