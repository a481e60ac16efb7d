#include "tests/bench/scale.h"

#include "engine/base.h"
#include "engine/text.h"
#include "tests/bench/content.h"

#include <stdio.h>

/* Two threads, since a run's buffers are what could grow. */
#define PLAY " --seed 1 --threads 2 --force --out "

const scale_row scale_rows[] = {
    {"10x-run-none", false, 0, "run talisman --games $G --log none" PLAY "out"},
    {"10x-run-moves", false, 0, "run talisman --games $G" PLAY "out"},
    {"10x-run-events", false, 0, "run talisman --games $T --log events" PLAY "out"},
    {"10x-run-zst", false, 0, "run talisman --games $G --compress" PLAY "out"},
    {"10x-compare", false, 0,
     "compare talisman --agent heuristic --agent random --games $G" PLAY "out"},
    {"10x-diff", false, 0, "diff talisman --set rules.carry=3 --games $G" PLAY "out"},
    {"10x-merge", false, NEEDS_SHARDS, "merge first-$X second-$X --threads 2 --force --out out"},
    {"10x-resume", false, NEEDS_UNENDED,
     "run talisman --games $M --seed 1 --threads 2 --out unended-$X --resume"},
    {"10x-report", false, NEEDS_LOG, "report log-$X --threads 2"},
    {"10x-export", false, NEEDS_LOG, "report log-$X --threads 2 --csv tables"},
    {"10x-verify", false, NEEDS_LOG, "verify log-$X --threads 2"},
    {"10x-replay", false, NEEDS_LOG, "replay log-$X --game $G"},
    {"10x-pack-load", true, NEEDS_PACK, "run pack-$X --games 1 --log none" PLAY "out"},
    {"10x-pack-run", true, NEEDS_PACK, "run pack-$X --games $G" PLAY "out"},
    {"10x-pack-report", true, NEEDS_PACK | NEEDS_PACK_LOG, "report pack-log-$X --threads 2"},
    {"10x-sheet-load", true, NEEDS_SHEET, "run sheet-$X/game.lua --games 1 --log none" PLAY "out"},
    {"10x-sheet-run", true, NEEDS_SHEET,
     "run sheet-$X/game.lua --games $G --agent random" PLAY "out"},
    {0},
};

/* A step towards a need: a command, and then perhaps an edit of the folder that it made. */
static const struct {
    unsigned need;
    bool scales_cards;
    const char *command;
    const char *folder;
    void (*edit)(const char *folder, int times);
} preparations[] = {
    {NEEDS_LOG, false, "run talisman --games $G" PLAY "log-$X", NULL, NULL},
    {NEEDS_SHARDS, false, "run talisman --games $G --shard 1/2" PLAY "first-$X", NULL, NULL},
    {NEEDS_SHARDS, false, "run talisman --games $G --shard 2/2" PLAY "second-$X", NULL, NULL},
    {NEEDS_UNENDED, false, "run talisman --games $G" PLAY "unended-$X", NULL, NULL},
    {NEEDS_PACK, true, "new pack-$X --from talisman", "pack-$X", content_multiply_pack},
    {NEEDS_PACK_LOG, true, "run pack-$X --games $G" PLAY "pack-log-$X", NULL, NULL},
    {NEEDS_SHEET, true, "new sheet-$X --from card-game", "sheet-$X", content_write_sheet},
};

static void expand(const scale_site *site, const char *words, int times, bool scales_cards,
                   pt_text *out)
{
    long games = scales_cards ? site->games : site->games * times;
    const long values[] = {
        ['X'] = times, ['G'] = games, ['T'] = games / 10, ['M'] = games + site->samples};
    for (; *words; words++) {
        if (*words == '$')
            pt_text_printf(out, "%ld", values[(unsigned char)*++words]);
        else
            pt_text_add_char(out, *words);
    }
}

static batch_cost run(const scale_site *site, const char *command, int times, bool scales_cards)
{
    pt_text line = {0};
    expand(site, command, times, scales_cards, &line);
    batch_cost cost = batch_command(site->program, site->folder, pt_text_string(&line));
    pt_text_free(&line);
    return cost;
}

static void prepare(const scale_site *site, unsigned needs, int times)
{
    for (int i = 0; i < PT_COUNT(preparations); i++) {
        if (!(needs & preparations[i].need))
            continue;
        run(site, preparations[i].command, times, preparations[i].scales_cards);
        if (!preparations[i].edit)
            continue;
        pt_text folder = {0};
        pt_text_printf(&folder, "%s/", site->folder);
        expand(site, preparations[i].folder, times, true, &folder);
        preparations[i].edit(pt_text_string(&folder), times);
        pt_text_free(&folder);
    }
}

batch_cost scale_sample(scale_site *site, const scale_row *row, int times)
{
    if (!*site->folder)
        batch_make_folder(site->program, site->folder);
    prepare(site, row->needs & ~site->made, 1);
    prepare(site, row->needs & ~site->made, SCALE);
    site->made |= row->needs;
    site->samples++;
    return run(site, row->command, times, row->scales_cards);
}

void scale_close(scale_site *site)
{
    if (*site->folder)
        batch_remove_folder(site->folder);
}
