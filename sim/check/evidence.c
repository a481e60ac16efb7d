#include "sim/check/evidence.h"

#include "sim/load/files.h"
#include "sim/scenario/layout.h"
#include "sim/scenario/write.h"

/* A fix may well change what the last action rolls and draws, and a forced die that is left over is
 * an error. The seed or the streams give the same luck without forcing it. */
static bool free_last_action(pt_text *text, pt_error *error)
{
    json_t *scenario = json_loadb(text->bytes, text->length, 0, NULL);
    if (!scenario)
        return pt_fail_memory(error);
    json_t *steps = json_object_get(scenario, "play");
    size_t last = json_array_size(steps) - 1;
    json_t *action = json_object_get(json_array_get(steps, last), "play");
    if (action)
        json_array_set(steps, last, action);
    pt_text_clear(text);
    pt_add_json_tidily(text, scenario);
    json_decref(scenario);
    return !text->failed || pt_fail_memory(error);
}

static bool tell(const pt_case *failure, pt_scenario_draft draft, const char *path, pt_text *out,
                 pt_error *error)
{
    pt_case_board board;
    if (pt_case_open(failure, &board, error)) {
        draft.context = board.context;
        draft.state = failure->state ? board.state : NULL;
        draft.chance = board.chance;
        draft.expect = json_pack("{sb}", "contract", true);
        if (pt_scenario_text(&draft, path, out, error))
            free_last_action(out, error);
        json_decref(draft.expect);
    }
    pt_case_close(&board);
    return !pt_failed(error);
}

static bool holds_already(const char *path, pt_text *text)
{
    pt_text old = {0};
    pt_error ignored = {0};
    bool same = pt_file_read(path, &old, &ignored) && old.length == text->length &&
                strcmp(pt_text_string(&old), pt_text_string(text)) == 0;
    pt_text_free(&old);
    return same;
}

static bool write_beside_others(pt_text *path, pt_text *text, pt_error *error)
{
    static const char extension[] = ".json";
    size_t stem = path->length;
    if (stem > strlen(extension) &&
        strcmp(pt_text_string(path) + stem - strlen(extension), extension) == 0)
        stem -= strlen(extension);
    for (int number = 2; !path->failed && pt_file_exists(pt_text_string(path)); number++) {
        if (holds_already(pt_text_string(path), text))
            return true;
        path->length = stem;
        pt_text_printf(path, "-%d%s", number, extension);
    }
    return pt_file_write_new(pt_text_string(path), text->bytes, text->length, error);
}

bool pt_write_evidence(const pt_case *failure, const pt_pack *pack, const char *game, pt_text *path,
                       pt_error *error)
{
    pt_scenario_draft draft = {
        .name = "the engine's contract holds",
        .text = failure->finding.message,
        .pack = pack,
        .game = game,
        .seed = failure->table->seed,
        .deal = failure->deal,
        .actions = failure->actions,
        .action_count = failure->count,
    };
    pt_text text = {0};
    bool done = pt_make_folders_for(pt_text_string(path), error) &&
                tell(failure, draft, pt_text_string(path), &text, error) &&
                write_beside_others(path, &text, error);
    pt_text_free(&text);
    return done;
}
