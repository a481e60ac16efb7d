#include "sim/load/pack.h"

#include "sim/load/copy.h"
#include "sim/load/edit.h"
#include "sim/load/files.h"
#include "tests/sim/toy_match.h"

static pt_pack load(const char *game, pt_error *error)
{
    pt_source source;
    pt_pack pack = {0};
    if (pt_source_find(&source, game, error))
        pt_pack_load(&pack, &source, error);
    pt_source_free(&source);
    return pack;
}

static void assert_load_refused(const char *main_file, const char *part)
{
    pt_error error = {0};
    write_json("p/pack.json", main_file);
    pt_pack pack = load("p", &error);
    assert_refused_with(&error, part);
    pt_pack_free(&pack);
}

static void write_pack(void)
{
    write_json("p/pack.json", "{'$schema': './schema.json', 'format': 1, 'game': 'toy', 'goal': 9,"
                              " 'include': ['roles.json', 'decks/cards.json']} // mine");
    write_json("p/roles.json", "{'$schema': 'x', 'Roles': {'ant': {'lead': 1}, 'bee': {}}}");
    write_json("p/decks/cards.json", "{'cards': {'hop': {'copies': 2}}}");
    write_json("p/schema.json", "{}");
}

static void joins_included_files(void **state)
{
    (void)state;
    write_pack();
    for (const char *const *game = PT_WORDS("p", "p/", "p/pack.json"); *game; game++) {
        pt_error error = {0};
        pt_pack pack = load(*game, &error);
        assert_no_error(&error);
        assert_json_is(pack.json, "{'format': 1, 'game': 'toy', 'goal': 9, 'roles': {'ant': "
                                  "{'lead': 1}, 'bee': {}}, 'cards': {'hop': {'copies': 2}}}");
        pt_pack_free(&pack);
    }
}

static void refuses_a_bad_header(void **state)
{
    (void)state;
    assert_load_refused("[]", "p/pack.json: expected an object");
    assert_load_refused("{'game': 'toy'}", "p/pack.json: format: missing");
    assert_load_refused("{'format': 2, 'new': 1}", "has format 2 and needs a newer playtest");
    assert_load_refused("{'format': 0, 'game': 'toy'}", "format: expected a format number");
    assert_load_refused("{'format': 1}", "p/pack.json: game: missing");
}

static void refuses_bad_includes(void **state)
{
    (void)state;
    write_json("p/a.json", "{'goal': 1}");
    write_json("p/b.json", "{'GOAL': 2}");
    write_json("p/nested.json", "{'include': ['a.json']}");
    write_json("p/broken.json", "{\n'goal' 1}");
    write_json("outside.json", "{}");
#define INCLUDING(files) "{'format': 1, 'game': 'toy', 'include': " files "}"
    assert_load_refused(INCLUDING("['a.json', 'b.json']"),
                        "p/b.json: goal: this key is already given in p/a.json");
    assert_load_refused(INCLUDING("['a.json'], 'goal': 3"), "already given in p/pack.json");
    assert_load_refused(INCLUDING("['a.json', 'c.json']"),
                        "p/pack.json: include.2: the pack's folder has no file \"c.json\"");
    assert_load_refused(INCLUDING("['../outside.json']"), "is not in the pack's folder");
    assert_load_refused(INCLUDING("['nested.json']"), "only a pack's main file may include");
    assert_load_refused(INCLUDING("['broken.json']"), "p/broken.json:2: ");
    assert_load_refused(INCLUDING("[3]"), "include.1: expected text");
}

/* An edit is a --set if it holds "=", and else a patch's file. */
static void assert_compile_refused(const char *const *edits, const char *part)
{
    pt_error error = {0};
    pt_pack pack = load("p", &error);
    for (; *edits; edits++)
        (strchr(*edits, '=') ? pt_pack_set : pt_pack_patch)(&pack, *edits, &error);
    assert_no_error(&error);
    assert_null(pt_pack_compile(&pack, toy_catalogue[0].game, 2, &error));
    assert_refused_with(&error, part);
    pt_pack_free(&pack);
}

static void blames_whatever_last_wrote_the_bad_value(void **state)
{
    (void)state;
    write_pack();
    write_json("fix.json", "{'roles': {'ant': {'lead': -2}}}");
    assert_compile_refused(PT_WORDS("Roles.Ant.lead=-1", "goal=5"),
                           "--set Roles.Ant.lead=-1: roles.ant.lead: expected");
    assert_compile_refused(PT_WORDS("roles.*.lead=-1"), "--set roles.*.lead=-1: roles.ant.lead: ");
    assert_compile_refused(PT_WORDS("roles.ant.lead=-1", "fix.json"), "fix.json: roles.ant.lead: ");
    assert_compile_refused(PT_WORDS("fix.json", "roles.ant.lead=-1"), "--set roles.ant.lead=-1: ");
    assert_compile_refused(PT_WORDS("roles.ant.led=1"), "did you mean \"lead\"?");
    assert_compile_refused(PT_WORDS("game=chess"), "--set game=chess: game: this pack is for toy");
    assert_compile_refused(PT_WORDS("format=2"), "--set format=2: format: ");

    write_json("p/decks/cards.json", "{'cards': {'hop': {'copies': 99}}}");
    assert_compile_refused(PT_WORDS("cards.hop.steps=1"), "p/decks/cards.json: cards.hop.copies: ");
}

static json_t *copy_pack(const char *game, const char *folder, pt_error *error)
{
    pt_source source;
    pt_pack pack = load(game, error);
    pt_source_find(&source, game, error);
    json_t *copied = pt_pack_copy(&pack, &source, folder, error);
    pt_source_free(&source);
    pt_pack_free(&pack);
    return copied;
}

static void copies_every_file_and_overwrites_none(void **state)
{
    (void)state;
    pt_error error = {0};
    write_pack();
    json_decref(copy_pack("p", "deep/q", &error));
    assert_no_error(&error);
    assert_string_equal(read_text("deep/q/pack.json"), read_text("p/pack.json"));
    assert_string_equal(read_text("deep/q/decks/cards.json"), read_text("p/decks/cards.json"));
    assert_string_equal(read_text("deep/q/schema.json"), "{}");

    write_text("r/roles.json", "mine");
    assert_null(copy_pack("p", "r", &error));
    assert_refused_with(&error, "r already has a roles.json");
    assert_string_equal(read_text("r/roles.json"), "mine");
    assert_false(pt_file_exists("r/pack.json"));

    write_text("s/decks", "a file where a folder must go");
    assert_null(copy_pack("p", "s", &error));
    assert_refused_with(&error, "s/decks is a file");
    assert_false(pt_file_exists("s/pack.json"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(joins_included_files),
        scratch_test(refuses_a_bad_header),
        scratch_test(refuses_bad_includes),
        scratch_test(blames_whatever_last_wrote_the_bad_value),
        scratch_test(copies_every_file_and_overwrites_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
