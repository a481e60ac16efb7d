#include "sim/cluster/shard_set.h"

#include "analysis/checks/sections.h"
#include "sim/load/files.h"
#include "sim/load/json.h"
#include "sim/log/manifest.h"
#include "sim/log/run_folder.h"
#include "sim/log/same_run.h"

#include <inttypes.h>
#include <stdlib.h>

/* One folder's run.json. */
typedef struct {
    const char *folder;
    json_t *json; /* without its "shard" */
    pt_shard shard;
    uint64_t games;
} claim;

static bool check_folder(const char *folder, pt_error *error)
{
    if (pt_file_exists(folder) && !pt_is_folder(folder))
        return pt_fail(error, "%s is a file; give each shard's folder", folder);
    return pt_folder_has(folder, PT_MANIFEST_FILE) ||
           pt_fail(error, "there is no shard in %s: it needs a " PT_MANIFEST_FILE, folder);
}

static bool load_claim(claim *self, const pt_node *root)
{
    pt_node shard = pt_child(root, "shard");
    if (!pt_expect_format(root, "run", PT_RUN_FORMAT))
        return false;
    if (!shard.json)
        return pt_node_fail(root, "this is no shard; merge takes the folders of run --shard I/N");
    self->games = (uint64_t)pt_read_count(root, "games", 1, PT_MAX_GAMES);
    self->shard = pt_shard_load(&shard, self->games);
    json_object_del(self->json, "shard");
    return !pt_failed(root->error);
}

static bool read_claim(claim *self, pt_error *error)
{
    if (!check_folder(self->folder, error))
        return false;
    pt_text text = {0};
    const char *path = pt_file_path(&text, self->folder, PT_MANIFEST_FILE);
    self->json = pt_json_read(path, error);
    if (self->json && !load_claim(self, &(pt_node){.json = self->json, .error = error}))
        pt_error_place(error, "%s", path);
    pt_text_free(&text);
    return self->shard.count > 0 && pt_check_summary_file(self->folder, error);
}

static bool check_akin(const claim *first, const claim *other, pt_error *error)
{
    if (first->shard.count != other->shard.count)
        pt_fail(error, "it is one of %d shards, and not of %d", other->shard.count,
                first->shard.count);
    else if (pt_check_equal_runs(first->json, other->json, error))
        return true;
    if (strcmp(pt_read_text(first->json, "program_version"),
               pt_read_text(other->json, "program_version")) != 0)
        pt_error_add(error, "; to bring a shard to this release, give its command again with "
                            "--resume");
    return pt_error_place(error, "%s is a shard of another run than %s", other->folder,
                          first->folder);
}

static bool admit(pt_shard_set *set, const claim *next, pt_error *error)
{
    const char **place = &set->folders[next->shard.index - 1];
    if (*place)
        return pt_fail(error, "shard %d of %d is given twice: as %s and as %s", next->shard.index,
                       set->count, *place, next->folder);
    *place = next->folder;
    return true;
}

static bool admit_all(pt_shard_set *set, const claim *first, const char *const *others, int count,
                      pt_error *error)
{
    set->folders = (const char **)calloc((size_t)first->shard.count, sizeof *set->folders);
    if (!set->folders)
        return pt_fail_memory(error);
    set->count = first->shard.count;
    set->games = first->games;
    admit(set, first, error);
    for (int i = 0; i < count && !pt_failed(error); i++) {
        claim next = {.folder = others[i]};
        if (read_claim(&next, error) && check_akin(first, &next, error))
            admit(set, &next, error);
        json_decref(next.json);
    }
    return !pt_failed(error);
}

/* Rising numbers, as Slurm's --array takes them: 2,5-7. Start from {0}. */
typedef struct {
    pt_text text;
    int count;
    int first, last; /* of the range that is not yet in the text */
} number_list;

static void end_range(number_list *list)
{
    enum { ROOM = 400 };
    if (list->count == 0 || list->text.length > ROOM)
        return;
    pt_text_printf(&list->text, "%s%d", list->text.length > 0 ? "," : "", list->first);
    if (list->last > list->first)
        pt_text_printf(&list->text, "-%d", list->last);
    if (list->text.length > ROOM)
        pt_text_add(&list->text, ",...");
}

static void add_number(number_list *list, int number)
{
    if (list->count == 0 || number != list->last + 1) {
        end_range(list);
        list->first = number;
    }
    list->last = number;
    list->count++;
}

/* Appends a clause such as "shards 2,5-7 of 8 are missing", and frees the list. */
static void add_clause(number_list *list, int of, const char *state, pt_text *out)
{
    end_range(list);
    bool is_one = list->count == 1;
    if (list->count > 0)
        pt_text_printf(out, "%s%s %s of %d %s %s", out->length > 0 ? "; " : "",
                       is_one ? "shard" : "shards", pt_text_string(&list->text), of,
                       is_one ? "is" : "are", state);
    pt_text_free(&list->text);
}

static void describe_unfinished(const char *folder, uint64_t games, uint64_t due, pt_text *out)
{
    if (games > 0)
        pt_text_printf(out, ": %s has %" PRIu64 " of its %" PRIu64 " games", folder, games, due);
    else
        pt_text_printf(
            out, ": %s has no " PT_SUMMARY_FILE " that can be read, so may be running or killed",
            folder);
    pt_text_add(out, "; to finish a shard, give its command again with --resume");
}

static bool check_whole(const pt_shard_set *set, pt_error *error)
{
    number_list missing = {0};
    number_list unfinished = {0};
    pt_text example = {0};
    for (int index = 1; index <= set->count; index++) {
        const char *folder = set->folders[index - 1];
        if (!folder) {
            add_number(&missing, index);
            continue;
        }
        uint64_t due = pt_shard_games((pt_shard){index, set->count}, set->games);
        uint64_t games = pt_run_folder_games_summarised(folder);
        if (games >= due)
            continue;
        if (unfinished.count == 0)
            describe_unfinished(folder, games, due, &example);
        add_number(&unfinished, index);
    }
    pt_text faults = {0};
    add_clause(&missing, set->count, "missing", &faults);
    add_clause(&unfinished, set->count, "unfinished", &faults);
    if (missing.count + unfinished.count > 0)
        pt_fail(error, "%s%s", pt_text_string(&faults), pt_text_string(&example));
    pt_text_free(&faults);
    pt_text_free(&example);
    return !pt_failed(error);
}

/* The first shard gives the words of the command, so that the folders' order changes nothing. */
static bool make_manifest(pt_shard_set *set, pt_error *error)
{
    pt_text path = {0};
    set->manifest =
        pt_json_read_as_written(pt_file_path(&path, set->folders[0], PT_MANIFEST_FILE), error);
    json_object_del(set->manifest, "shard");
    pt_text_free(&path);
    return set->manifest != NULL;
}

bool pt_shard_set_open(pt_shard_set *set, const char *const *folders, int count, pt_error *error)
{
    claim first = {.folder = folders[0]};
    bool opened = read_claim(&first, error) &&
                  admit_all(set, &first, folders + 1, count - 1, error) &&
                  check_whole(set, error) && make_manifest(set, error);
    json_decref(first.json);
    return opened;
}

void pt_shard_set_free(pt_shard_set *set)
{
    free((void *)set->folders);
    json_decref(set->manifest);
    *set = (pt_shard_set){0};
}
