#include "sim/experiments/vary.h"

#include "analysis/experiments/words.h"
#include "engine/path.h"
#include "sim/experiments/variant.h"
#include "sim/experiments/vary_values.h"
#include "sim/load/edit.h"
#include "sim/load/json.h"

/* A search for the places that a path leads to. */
typedef struct {
    pt_vary *vary;
    json_t *root;
    pt_text path;  /* the steps taken so far */
    pt_text found; /* the bytes of a pt_vary_target for each place */
    pt_error miss; /* the first reason that a place was left out */
    pt_error *error;
} search;

static void follow(search *self, json_t *node, const char *rest, int depth);

static void add_target(search *self, const json_t *present)
{
    const char *path = pt_text_string(&self->path);
    if (self->vary->relative && !json_is_number(present)) {
        pt_fail(&self->miss, "+- needs a number to start from, and the rules give none at %.200s",
                path);
        return;
    }
    pt_vary_target target = {pt_arena_copy(&self->vary->arena, path, self->error), present};
    pt_text_add_bytes(&self->found, (const char *)&target, sizeof target);
}

/* `rest` is the path below `step`, or NULL if it ends there. Only a last key may be new. */
static void enter(search *self, json_t *node, const char *step, const char *rest, int depth)
{
    size_t length = self->path.length;
    pt_text_printf(&self->path, "%s%s", length > 0 ? "." : "", step);
    pt_error miss = {0};
    json_t *child = pt_path_get(self->root, pt_text_string(&self->path), &miss);
    bool is_new = !rest && *step && json_is_object(node) && !self->vary->relative;
    if (child && rest)
        follow(self, child, rest, depth + 1);
    else if (child || is_new)
        add_target(self, child);
    else if (!pt_failed(&self->miss))
        self->miss = miss;
    self->path.length = length;
}

static void follow(search *self, json_t *node, const char *rest, int depth)
{
    if (depth > PT_MAX_JSON_DEPTH)
        return;
    size_t length = strcspn(rest, ".");
    const char *below = rest[length] ? rest + length + 1 : NULL;
    pt_text step = {0};
    if (length == 1 && *rest == '*') {
        const char *key;
        json_t *entry;
        json_object_foreach (node, key, entry)
            enter(self, node, key, below, depth);
        for (size_t i = 1; i <= json_array_size(node); i++) {
            pt_text_clear(&step);
            pt_text_printf(&step, "%zu", i);
            enter(self, node, pt_text_string(&step), below, depth);
        }
    } else {
        pt_text_add_bytes(&step, rest, length);
        enter(self, node, pt_text_string(&step), below, depth);
    }
    pt_text_free(&step);
}

static bool keep_targets(search *self)
{
    pt_vary *vary = self->vary;
    if (self->found.failed || self->path.failed)
        return pt_fail_memory(self->error);
    if (self->found.length == 0) {
        pt_fail(&self->miss, "nothing in the rules matches this path");
        *self->error = self->miss;
        pt_suggest_section(self->root, vary->path, self->error);
        return false;
    }
    vary->targets = pt_arena_take(&vary->arena, self->found.length, 1, self->error);
    if (!vary->targets)
        return false;
    memcpy(vary->targets, self->found.bytes, self->found.length);
    vary->target_count = (int)(self->found.length / sizeof *vary->targets);
    return true;
}

static bool find_targets(pt_vary *vary, const pt_match *match, pt_error *error)
{
    search self = {.vary = vary, .root = match->pack.json, .error = error};
    if (pt_variant_is_table_path(vary->path)) {
        pt_text_add(&self.path, vary->path);
        add_target(&self, NULL);
    } else {
        follow(&self, self.root, vary->path, 1);
    }
    bool kept = !pt_failed(error) && keep_targets(&self);
    pt_text_free(&self.path);
    pt_text_free(&self.found);
    return kept;
}

static bool read_path(pt_vary *vary, const char *text, size_t length, pt_error *error)
{
    while (length > 0 && text[length - 1] == ' ')
        length--;
    const char *typed = pt_words_printf(&vary->arena, error, "%.*s", (int)length, text);
    pt_text folded = {0};
    pt_name_add_folded(&folded, typed + strspn(typed, " "));
    vary->path = pt_words_keep(&vary->arena, &folded, error);
    return !pt_failed(error);
}

static bool is_utf8(const char *text)
{
    while (*text) {
        if (pt_utf8_next(&text) == PT_BAD_UTF8)
            return false;
    }
    return true;
}

bool pt_vary_parse(pt_vary *vary, const char *flag, const char *text, const pt_match *match,
                   pt_error *error)
{
    size_t length = strcspn(text, "=");
    if (!is_utf8(text))
        pt_fail(error, "this is not UTF-8 text");
    else if (!text[length] || length == 0)
        pt_fail(error, "expected PATH=VALUES, with values like 1..8, 1..9:2, a,b,c or +-2");
    else if (read_path(vary, text, length, error) &&
             pt_vary_read_values(vary, text + length + 1, error))
        find_targets(vary, match, error);
    return !pt_failed(error) ||
           pt_error_place(error, "%s %.*s", flag, pt_text_fit(text, 200), text);
}

void pt_vary_free(pt_vary *vary)
{
    pt_arena_free(&vary->arena);
    *vary = (pt_vary){0};
}

double pt_vary_number(const pt_vary *vary, int target, int value)
{
    double start = vary->relative ? json_number_value(vary->targets[target].present) : 0;
    return start + vary->values[value].number;
}

void pt_vary_add_setting(const pt_vary *vary, int target, int value, pt_text *out)
{
    pt_text_printf(out, "%s=", vary->targets[target].path);
    if (vary->relative)
        pt_text_printf(out, PT_VARY_NUMBER_FORMAT, pt_vary_number(vary, target, value));
    else
        pt_text_add(out, vary->values[value].text);
}
