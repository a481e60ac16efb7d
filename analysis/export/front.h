/* The front of report.html: the plain HTML that a mail preview shows without running a script. */
#ifndef PT_ANALYSIS_EXPORT_FRONT_H
#define PT_ANALYSIS_EXPORT_FRONT_H

#include "engine/text.h"

#include <inttypes.h>
#include <jansson.h>

/* Where a game's page is, from report.html. */
#define PT_REPLAYS_FOLDER "replays"
#define PT_REPLAY_PAGE_FORMAT PT_REPLAYS_FOLDER "/game-%" PRIu64 ".html"

enum { PT_MAX_REPLAY_PAGES = 12 };

/* The games that have such a page. */
typedef struct {
    uint64_t games[PT_MAX_REPLAY_PAGES];
    int count;
    bool lacks_log; /* so there can be none */
} pt_replay_links;

bool pt_replay_links_have(const pt_replay_links *links, uint64_t game);

void pt_front_add_title(pt_text *out, const json_t *summary);

/* The game, the kind of report, and what was played. */
void pt_front_add_header(pt_text *out, const json_t *summary);

/* The verdict, the findings and the notes. `replay` is as for pt_export_page. */
void pt_front_add_findings(pt_text *out, const json_t *summary, const char *replay,
                           const pt_replay_links *links);

#endif
