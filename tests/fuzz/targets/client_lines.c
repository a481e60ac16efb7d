/* What clients send a host, in a part for each, between ticks of the game named. No socket is made.
 */
#include "sim/realtime/server/peer.h"
#include "tests/fuzz/target.h"

/* Lines are cut where a socket might cut them. Few ticks are played, as a match's end writes files.
 */
enum { PIECE = 37, MOST_TICKS = 3 };

void fuzz_make_seeds(fuzz_seeds *seeds)
{
    for (const fuzz_game *game = fuzz_next_game(NULL); game; game = fuzz_next_game(game)) {
        const pt_rules *rules = game->table->match->rules;
        if (!rules->real_time || rules->seats < 2)
            continue;
        fuzz_seed(seeds, "%s", game->head);
        fuzz_seed_text(seeds, "one",
                       "{\"type\":\"join\",\"version\":1}\n{\"type\":\"ready\"}\n"
                       "{\"type\":\"key\",\"key\":\"up\"}\n{\"type\":\"key\",\"key\":\"left\"}\n");
        fuzz_seed_text(seeds, "two",
                       "{\"type\":\"join\",\"version\":1,\"players\":2}\n{\"type\":\"ready\"}\n"
                       "{\"type\":\"key\",\"player\":2,\"key\":\"fire\"}\n");
    }
}

static void require_readable(const pt_text *sent)
{
    pt_line_gatherer gatherer = {.limit = PT_MOST_HOST_LINE};
    pt_host_line line = {0};
    pt_error error = {0};
    for (const char *next = sent->bytes; next && next < sent->bytes + sent->length;) {
        fuzz_require(pt_gather_line(&gatherer, &next, sent->bytes + sent->length, &error),
                     "a line for a client has no end");
        pt_host_line_read(&gatherer.line, &line, &error);
        fuzz_require_no_error(&error, "reading what a host sent");
    }
    pt_scene_free(&line.scene);
    pt_text_free(&gatherer.line);
}

static void hear(pt_room *room, pt_peer *peer, const fuzz_part *part, pt_error *refusal)
{
    pt_error fault = {0};
    for (size_t at = 0; at < part->size && !pt_failed(refusal); at += PIECE) {
        size_t size = part->size - at < PIECE ? part->size - at : PIECE;
        pt_peer_hear(peer, room, part->bytes + at, size, refusal);
        fuzz_require(peer->heard.line.length <= PT_MOST_CLIENT_LINE, "a line is beyond its bound");
        if (pt_turn(room->matches->live->table->state) <= MOST_TICKS)
            pt_room_advance(room, room->due == INT64_MAX ? 0 : room->due, NULL, &fault);
    }
    if (peer->party)
        pt_room_add_frame(room, peer->party, 0, &peer->unsent, &fault);
    fuzz_require_no_error(&fault, "playing on");
    fuzz_require(pt_failed(refusal) == peer->is_dismissed, "a refusal did not dismiss its client");
    require_readable(&peer->unsent);
}

static void host(const char *game, const fuzz_input *input, pt_error *error)
{
    pt_given given[] = {{&pt_flag_seed, "1"}, {&pt_flag_local, "0"}, {&pt_flag_guests, "3"}};
    pt_arguments arguments = {
        .program = "playtest", .operand = game, .given = given, .count = PT_COUNT(given)};
    pt_matches matches = {0};
    pt_room room = {0};
    pt_peer peers[FUZZ_MAX_PARTS] = {0};
    if (pt_matches_open(&matches, &arguments, error) && pt_room_open(&room, &matches, "", error)) {
        for (int i = 0; i < input->count && !pt_failed(error); i++) {
            if (strcmp(input->parts[i].name, "expect") != 0)
                hear(&room, &peers[i], &input->parts[i], error);
        }
    }
    for (int i = 0; i < input->count; i++)
        pt_peer_free(&peers[i], &room);
    fuzz_require(pt_room_taken_seats(&room) == 0, "a seat outlives its client");
    pt_matches_free(&matches);
}

void fuzz_read(const fuzz_input *input, pt_error *error)
{
    const fuzz_game *game = fuzz_game_named(input->head, error);
    if (!game)
        return;
    const pt_rules *rules = game->table->match->rules;
    if (rules->real_time)
        host(rules->game->name, input, error);
    else
        pt_fail(error, "the game does not run in ticks");
}
