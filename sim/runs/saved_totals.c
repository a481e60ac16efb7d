#include "sim/runs/saved_totals.h"

#include "sim/export/replace.h"
#include "sim/load/files.h"
#include "sim/log/checkpoint.h"

static void transfer_totals(pt_batch_totals *totals, pt_transfer *transfer)
{
    int decided = totals->decided;
    pt_transfer_int(transfer, &decided, 0, 1);
    totals->decided = decided != 0;
    pt_transfer_number(transfer, &totals->faults);
    pt_transfer_number(transfer, &totals->first_fault);
    pt_transfer_text(transfer, &totals->fault);
    pt_transfer_expect(transfer, totals->faults == 0 || totals->fault);
    pt_tally_transfer(totals->tally, transfer);
}

/* Of totals whose games come after the first `skipped`. A plugin agent's hash is left to run.json,
 * since a merge loads no agent. */
static uint64_t key_of(const pt_run *run, uint64_t skipped)
{
    pt_match match = run->match;
    for (int i = 0; i < match.lineup.agent_count; i++)
        match.lineup.agents[i].bot = NULL;
    return pt_checkpoint_key(&match) + skipped;
}

bool pt_run_save_totals(pt_run *run, const pt_batch_totals *more, pt_error *error)
{
    pt_text text = {0};
    pt_transfer transfer = {.out = &text};
    pt_checkpoint_add_header(&text);
    size_t start = pt_checkpoint_begin_entry(&text);
    if (run->contest)
        pt_contest_transfer(run->contest, &transfer);
    transfer_totals(&run->totals, &transfer);
    if (more) {
        pt_batch_totals copy = *more;
        transfer_totals(&copy, &transfer);
    }
    pt_checkpoint_end_entry(&text, start, key_of(run, pt_plan_skipped(&run->plan)));
    bool saved = (pt_transfer_is_done(&transfer) || pt_fail_memory(error)) &&
                 pt_replace_file(pt_run_folder_path(run), PT_CHECKPOINT_FILE, &text, error);
    pt_text_free(&text);
    return saved;
}

static bool add_totals(pt_run *run, pt_transfer *transfer, pt_error *error)
{
    pt_batch_totals more = {.tally = pt_run_create_whole(run)};
    if (!more.tally)
        return pt_fail_memory(error);
    transfer_totals(&more, transfer);
    if (!transfer->failed)
        pt_run_add_games(run, &more);
    pt_tally_destroy(more.tally);
    return true;
}

/* Returns false if the entry makes no sense, and may then have added a part of it. */
static bool load_entry(pt_run *run, const pt_text *entry, pt_error *error)
{
    if (!run->faults)
        run->faults = json_object();
    pt_transfer transfer = pt_transfer_from(entry, run->faults);
    if (run->contest)
        pt_contest_transfer(run->contest, &transfer);
    while (!transfer.failed && !pt_transfer_is_done(&transfer)) {
        if (!add_totals(run, &transfer, error))
            return false;
    }
    return !transfer.failed && pt_run_games(run) <= pt_plan_share(&run->plan);
}

bool pt_run_add_saved_totals(pt_run *run, const char *path, pt_error *error)
{
    uint64_t key = key_of(run, pt_plan_skipped(&run->plan) + pt_run_games(run));
    pt_checkpoint_reader reader = {0};
    bool added = pt_checkpoint_open(&reader, path, error) && pt_checkpoint_next(&reader, key) &&
                 load_entry(run, &reader.entry, error);
    pt_checkpoint_close(&reader);
    return added;
}

bool pt_run_load_totals(pt_run *run, pt_error *error)
{
    pt_text text = {0};
    const char *path = pt_file_path(&text, pt_run_folder_path(run), PT_CHECKPOINT_FILE);
    bool loaded = pt_run_add_saved_totals(run, path, error) ||
                  (!pt_failed(error) && pt_run_start(run, error));
    pt_text_free(&text);
    return loaded;
}
