#include "sim/batch/openings.h"

#include "sim/log/lines.h"

#include <stdlib.h>

/* Spreadsheets put quotes round a cell that holds a comma. */
#define SEPARATORS " \t,;\""

typedef struct {
    pt_openings *openings;
    uint32_t action_count;
    pt_context *context;
    pt_state *state;
    pt_chance *chance;
    pt_text legal; /* the text of one action */
    pt_text typed; /* and a piece of the line */
} reader;

static const char *piece_of(reader *self, const char *line, size_t length)
{
    pt_text_clear(&self->typed);
    pt_text_add_bytes(&self->typed, line, length);
    return pt_text_string(&self->typed);
}

/* How much of the line's start is its next action. An action's text may hold separators, so the
 * longest that fits is taken. Where every text is one character, they need no separator. */
static size_t measure_action(reader *self, const char *line)
{
    size_t longest = 0;
    bool all_single = true;
    bool starts_with_one = false;
    int options = pt_actions(self->context, self->state, self->context->scratch);
    for (int i = 0; i < options; i++) {
        pt_text_clear(&self->legal);
        pt_action_text(self->context, self->state, self->context->scratch[i], &self->legal);
        size_t length = self->legal.length;
        all_single &= length == 1;
        starts_with_one |= pt_name_equal(piece_of(self, line, 1), pt_text_string(&self->legal));
        if (length > longest && strnlen(line, length) == length &&
            strchr(SEPARATORS, line[length]) &&
            pt_name_equal(piece_of(self, line, length), pt_text_string(&self->legal)))
            longest = length;
    }
    if (longest > 0)
        return longest;
    return all_single && starts_with_one ? 1 : strcspn(line, SEPARATORS);
}

static bool read_action(reader *self, const char **line, pt_error *error)
{
    if (self->action_count == PT_MAX_LISTED_MOVES)
        return pt_fail(error, "the file has more than the limit of %d moves", PT_MAX_LISTED_MOVES);
    size_t length = measure_action(self, *line);
    pt_action *action = &self->openings->actions[self->action_count];
    if (!pt_action_parse(self->context, self->state, piece_of(self, *line, length), action, error))
        return false;
    pt_apply(self->context, self->state, *action, self->chance, NULL);
    self->action_count++;
    *line += length;
    return true;
}

/* A comment's # stands alone, so that a spreadsheet's #N/A is not taken for one. */
static bool is_at_end(const char *line)
{
    return !*line || (*line == '#' && strchr("# \t", line[1]));
}

static bool read_opening(reader *self, pt_text *text, pt_error *error)
{
    const char *line = pt_text_string(text);
    if (strlen(line) != text->length)
        return pt_fail(error, "this line holds a zero byte; openings are plain text");
    uint32_t start = self->action_count;
    pt_start(self->context, self->state, self->chance, NULL);
    for (line += strspn(line, SEPARATORS); !is_at_end(line); line += strspn(line, SEPARATORS)) {
        if (!read_action(self, &line, error))
            return pt_error_place(error, "move %u", self->action_count - start + 1);
    }
    if (self->action_count == start)
        return true;
    if (!pt_reaches_a_choice(self->context, self->state, self->chance))
        return pt_fail(error, "this opening ends the game, and leaves the agents nothing to play");
    pt_openings *openings = self->openings;
    openings->listed[openings->count++] = (pt_opening){start, self->action_count - start};
    return true;
}

static void read_file(reader *self, const char *path, pt_error *error)
{
    pt_lines lines;
    pt_lines_open(&lines, path, error);
    while (!pt_failed(error) && pt_lines_next(&lines, error)) {
        if (!read_opening(self, &lines.line, error))
            pt_error_place(error, "%s:%lld", path, lines.number);
    }
    pt_lines_close(&lines);
    if (self->openings->count == 0)
        pt_fail(error, "%s holds no openings; write one on each line, as the actions' texts", path);
}

/* A test that stops early has then seen a fair sample, however the file is sorted. */
static void shuffle(pt_openings *openings, uint64_t seed)
{
    pt_rng rng = pt_rng_stream(pt_stream_key(seed, 0), PT_PURPOSE_OPENING);
    for (uint32_t left = openings->count; left > 1; left--) {
        uint32_t pick = pt_rng_below(&rng, left);
        pt_opening picked = openings->listed[pick];
        openings->listed[pick] = openings->listed[left - 1];
        openings->listed[left - 1] = picked;
    }
}

bool pt_openings_read(pt_openings *openings, const char *path, const pt_match *match,
                      pt_error *error)
{
    /* Only the pages that are used take up memory. */
    openings->listed = calloc(PT_MAX_LISTED_MOVES, sizeof *openings->listed);
    openings->actions = calloc(PT_MAX_LISTED_MOVES, sizeof *openings->actions);
    reader self = {
        .openings = openings,
        .context = pt_context_create(match->rules),
        .chance = pt_rules_create_chance(match->rules),
    };
    self.state = self.context ? pt_state_create(self.context) : NULL;
    bool equipped = openings->listed && openings->actions && self.state && self.chance;
    if (equipped) {
        read_file(&self, path, error);
        shuffle(openings, match->seed);
    }
    if (!equipped || self.legal.failed || self.typed.failed)
        pt_fail_memory(error);
    pt_text_free(&self.typed);
    pt_text_free(&self.legal);
    pt_chance_destroy(self.chance);
    pt_state_destroy(self.context, self.state);
    pt_context_destroy(self.context);
    return !pt_failed(error);
}

void pt_openings_free(pt_openings *openings)
{
    free(openings->listed);
    free(openings->actions);
    *openings = (pt_openings){0};
}
