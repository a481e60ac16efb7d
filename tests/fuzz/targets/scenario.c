/* Scenarios, as `test` finds, runs and reports them. The parts are files, and case.json is run. */
#include "sim/commands/commands.h"
#include "sim/load/embedded.h"
#include "sim/load/json.h"
#include "tests/fuzz/target.h"

#define SCENARIOS "/scenarios/"

static const char *file_name(const char *path)
{
    return strrchr(path, '/') + 1;
}

/* The files of defaults that lie at the top of this game's scenarios. */
static void add_shared_files(fuzz_seeds *seeds, const char *path, size_t top_length)
{
    for (int i = 0; i < pt_embedded_file_count; i++) {
        const pt_embedded_file *file = &pt_embedded_files[i];
        if (strncmp(file->path, path, top_length) == 0 && file->path[top_length] == '_')
            fuzz_seed_bytes(seeds, file_name(file->path), (const char *)file->bytes, file->size);
    }
}

/* Keeps one scenario of a file, with the defaults above it. A whole file would be slow to run. */
static void keep_one(json_t *group, size_t choice)
{
    json_t *list = json_object_get(group, "scenarios");
    if (json_array_size(list) == 0)
        return;
    json_t *kept = json_array_get(list, choice % json_array_size(list));
    keep_one(kept, choice);
    json_object_set_new(group, "scenarios", json_pack("[O]", kept));
}

/* Moves the scenario out of its pack: it names the game, and lies beside what it includes. */
static void seed_shipped(fuzz_seeds *seeds, const pt_embedded_file *file, size_t choice)
{
    pt_error error = {0};
    json_t *json = pt_json_parse((const char *)file->bytes, file->size, file->path, &error);
    fuzz_require_no_error(&error, "reading a shipped scenario");
    size_t game_length = strcspn(file->path, "/");
    keep_one(json, choice);
    json_object_set_new(json, "game", json_stringn(file->path, game_length));
    const char *included = json_string_value(json_object_get(json, "include"));
    if (included && strchr(included, '/'))
        json_object_set_new(json, "include", json_string(file_name(included)));
    fuzz_seed(seeds, "scenario");
    fuzz_seed_json(seeds, "case.json", json);
    add_shared_files(seeds, file->path, game_length + strlen(SCENARIOS));
}

static void seed_from_play(fuzz_seeds *seeds, const char *game)
{
    pt_error error = {0};
    fuzz_command(&pt_replay_command,
                 PT_WORDS(game, "--seed", "1", "--game", "1", "--until", "2", "--force",
                          "--scenario", "case.json"),
                 &error);
    fuzz_require_no_error(&error, "writing a scenario");
    fuzz_seed(seeds, "scenario");
    fuzz_seed_file(seeds, ".", "case.json");
}

/* The keys that shipped scenarios seldom need. */
static const char rarer_keys[] =
    "{\"format\": 1, \"game\": {\"format\": 1, \"game\": \"pig\", \"goal\": 9}, \"players\": 3,"
    " \"patch\": [{\"goal\": 8}], \"set\": {\"goal\": 7}, \"seed\": 1, \"deal\": 2,"
    " \"skip_forced\": false, \"play\": [{\"dice\": [2], \"play\": \"1: roll\"}],"
    " \"expect\": {\"contract\": true, \"legal\": {\"has\": [\"hold\"]}, \"outcome\": null,"
    " \"state\": {\"scores\": {\"size\": \"2..\", \"lacks\": 5}, \"scores.1\": {\"not\": 3}}}}";

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (int i = 0; i < pt_embedded_file_count; i++) {
        const pt_embedded_file *file = &pt_embedded_files[i];
        const char *inside = strchr(file->path, '/');
        bool is_of_a_game = inside && strncmp(inside, SCENARIOS, strlen(SCENARIOS)) == 0;
        if (is_of_a_game && file_name(file->path)[0] != '_' && strstr(inside, ".json"))
            seed_shipped(seeds, file, (size_t)i);
    }
    for (const pt_catalogue_entry *entry = pt_catalogue; entry->game; entry++)
        seed_from_play(seeds, entry->game->name);
    fuzz_seed(seeds, "scenario");
    fuzz_seed_text(seeds, "case.json", "%s", rarer_keys);
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    fuzz_write_parts(input);
    fuzz_command(&pt_test_command, PT_WORDS("case.json", "--verbose", "--junit", "results.xml"),
                 error);
}
