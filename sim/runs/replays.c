#include "sim/runs/replays.h"

#include "analysis/export/fields.h"
#include "sim/cli/console.h"
#include "sim/export/export.h"
#include "sim/load/files.h"
#include "sim/log/run_folder.h"
#include "sim/replay/page/page.h"

#include <inttypes.h>
#include <omp.h>
#include <stdlib.h>

/* The budget is in pictures, of which a page has one for each step and view. Any run may have a few
 * pages, and a longer one more. A script's pictures take longer, and so do its steps. */
enum { LEAST_PICTURES = 10000, MOST_PICTURES = 50000, STEPS_FOR_A_PICTURE = 500, SCRIPT_COST = 4 };

/* For games whose pictures are far larger than usual. */
enum { MOST_PAGE_BYTES = 2 << 20, MOST_PAGE_WORK = 200000000 };

typedef struct {
    uint64_t game;
    pt_record record;
    bool is_chosen;
    pt_film_budget budget;
    pt_error error;
} cited_game;

typedef struct {
    const char *folder;
    pt_match match; /* borrows all that the run's points to, and has only its agents' names */
    cited_game cited[PT_MAX_REPLAY_PAGES]; /* as the findings rank them */
    int count;
} page_job;

/* No game can show that something was never used. */
static void list_cited(page_job *job, const json_t *findings)
{
    pt_replay_links seen = {0};
    for (size_t i = 0; i < json_array_size(findings) && seen.count < PT_MAX_REPLAY_PAGES; i++) {
        const json_t *finding = json_array_get(findings, i);
        json_int_t game = json_integer_value(json_object_get(finding, "game"));
        if (game > 0 && !pt_field_is(finding, "kind", "unused") &&
            !pt_replay_links_have(&seen, (uint64_t)game))
            job->cited[job->count++].game = seen.games[seen.count++] = (uint64_t)game;
    }
}

/* NULL if no game comes after that one. */
static cited_game *next_in_log(page_job *job, uint64_t after)
{
    cited_game *next = NULL;
    for (int i = 0; i < job->count; i++) {
        if (job->cited[i].game > after && (!next || job->cited[i].game < next->game))
            next = &job->cited[i];
    }
    return next;
}

/* One pass finds them all, unless the log has been put out of order. */
static void read_records(page_job *job)
{
    pt_text path = {0};
    pt_lines lines = {0};
    pt_games_path(&path, job->folder);
    for (cited_game *cited = next_in_log(job, 0); cited; cited = next_in_log(job, cited->game)) {
        if (lines.is_log &&
            pt_record_find(&cited->record, &lines, &job->match, cited->game, &(pt_error){0}))
            continue;
        pt_lines_close(&lines);
        if (pt_lines_open_log(&lines, pt_text_string(&path), &cited->error))
            pt_record_find(&cited->record, &lines, &job->match, cited->game, &cited->error);
    }
    pt_lines_close(&lines);
    pt_text_free(&path);
}

/* Returns how many it chose. */
static int choose(page_job *job, uint64_t run_steps)
{
    const pt_rules *rules = job->match.rules;
    uint64_t cost = rules->keeper ? SCRIPT_COST : 1;
    uint64_t left = LEAST_PICTURES + cost * run_steps / STEPS_FOR_A_PICTURE;
    left = left < MOST_PICTURES ? left : MOST_PICTURES;
    int chosen = 0;
    for (int i = 0; i < job->count; i++) {
        cited_game *cited = &job->cited[i];
        uint64_t pictures = cost * (cited->record.result.steps + 1) * (uint64_t)(rules->seats + 1);
        cited->is_chosen = !pt_failed(&cited->error) && pictures <= left;
        cited->budget = (pt_film_budget){MOST_PAGE_BYTES, MOST_PAGE_WORK / cost, false};
        left -= cited->is_chosen ? pictures : 0;
        chosen += cited->is_chosen;
    }
    return chosen;
}

static void write_page(const page_job *job, cited_game *cited)
{
    pt_error *error = &cited->error;
    pt_excerpt excerpt = {.table = pt_table_create(&job->match, error),
                          .record = &cited->record,
                          .until = PT_WHOLE_GAME};
    pt_text page = {0};
    if (excerpt.table && pt_replay_page(&excerpt, &cited->budget, &page, error) &&
        (excerpt.ended || pt_fail(error, "it replays differently")))
        pt_export_replay(job->folder, cited->game, &page, error);
    pt_text_free(&page);
    pt_table_destroy(excerpt.table);
    pt_excerpt_free(&excerpt);
}

static void write_pages(page_job *job, int threads)
{
#pragma omp parallel for num_threads(threads) schedule(dynamic) default(none) shared(job)
    for (int i = 0; i < job->count; i++) {
        if (job->cited[i].is_chosen)
            write_page(job, &job->cited[i]);
    }
}

/* One failure is said, since the others most likely have the same cause. */
static void note_links(const page_job *job, pt_run *run)
{
    pt_replay_links *links = &run->links;
    bool has_said = false;
    for (int i = 0; i < job->count; i++) {
        const cited_game *cited = &job->cited[i];
        const char *message = cited->error.message;
        if (cited->is_chosen && !pt_failed(&cited->error))
            links->games[links->count++] = cited->game;
        if (cited->error.status == PT_SYSTEM_FAILED) {
            run->replays_failure = cited->error;
            continue;
        }
        if (has_said || !pt_failed(&cited->error) || cited->budget.was_passed)
            continue;
        pt_say("The report has no page of game %" PRIu64 ": %.*s", cited->game,
               (int)strcspn(message, "\n"), message);
        has_said = true;
    }
}

void pt_run_write_replays(pt_run *run, int threads)
{
    run->links = (pt_replay_links){.lacks_log = run->plan.log == PT_LOG_NONE};
    page_job *job = run->links.lacks_log ? NULL : calloc(1, sizeof *job);
    if (!job)
        return;
    job->folder = pt_run_folder_path(run);
    job->match = run->match;
    job->match.metrics = false;
    memset(job->match.lineup.agents, 0, sizeof job->match.lineup.agents);
    list_cited(job, json_object_get(run->json, "findings"));
    read_records(job);
    int chosen = choose(job, (uint64_t)json_integer_value(json_object_get(run->json, "steps")));
    if (chosen > 0)
        write_pages(job, pt_min(threads ? threads : omp_get_max_threads(), chosen));
    note_links(job, run);
    for (int i = 0; i < job->count; i++)
        pt_record_free(&job->cited[i].record);
    free(job);
}
