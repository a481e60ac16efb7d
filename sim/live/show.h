/* All that one seat may see of a live game. `seat` may be PT_ALL_SHOWN, which gets no actions. */
#ifndef PT_SIM_LIVE_SHOW_H
#define PT_SIM_LIVE_SHOW_H

#include "sim/live/live.h"
#include "sim/live/menu.h"

/* The seat to show if nobody has asked for one: the person who is to act, or else the first person.
 * PT_ALL_SHOWN if there is none. */
int pt_live_usual_seat(const pt_live *live);

/* The object of docs/play.md, which may be sent to that seat as it is. The caller owns it. */
json_t *pt_live_show_json(const pt_live *live, int seat, pt_error *error);

/* Where text goes. All that these functions append is safe on a terminal. */
typedef struct {
    pt_text text;
    int width;
    int height; /* 0 if it is no terminal */
    bool color;
} pt_screen;

/* For standard output. Free its text, or give that to pt_print. */
pt_screen pt_screen_for_output(void);

/* Appends a paragraph, wrapped. */
void pt_screen_say(pt_screen *screen, const char *format, ...) PT_PRINTF(2, 3);

/* The lines from `start` on that the seat may read; see report.h. */
void pt_show_report(pt_screen *screen, const pt_live *live, int seat, size_t start);

/* That report and the scene. A scene so tall that it would scroll the report away comes first. */
bool pt_show_position(pt_screen *screen, const pt_live *live, int seat, size_t start,
                      pt_error *error);

/* The step and who is to act, or the result. */
void pt_show_status(pt_screen *screen, const pt_live *live);

/* The actions that match `words`, numbered and in columns, in at most `most_rows` lines. Returns
 * how many match and did not fit, or -1 if none matches. */
int pt_show_menu(pt_screen *screen, const pt_menu *menu, const char *words, int most_rows);

/* The seat's report, the scene, the status and, if it is to act, all its actions. */
bool pt_show_all(pt_screen *screen, const pt_live *live, int seat, pt_error *error);

int pt_count_lines(const pt_text *text);

#endif
