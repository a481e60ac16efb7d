#include "sim/verify/changes.h"

#include "engine/script/script.h"

#include <stdlib.h>

enum { LONGEST_VALUE = 160 };

typedef struct {
    pt_change_kinds kinds;
    json_t *list; /* NULL if it is enough to know that there is a change */
    bool found;
} search;

static bool is_empty(json_t *value)
{
    const char *key;
    json_t *member;
    json_object_foreach (value, key, member) {
        if (!is_empty(member))
            return false;
    }
    return !json_is_true(value) && json_number_value(value) == 0 && json_array_size(value) == 0 &&
           json_string_length(value) == 0;
}

static size_t length_without_copy(const char *text)
{
    const char *mark = strrchr(text, '#');
    bool is_copy = mark && mark > text && mark[1] && !mark[1 + strspn(mark + 1, "0123456789")];
    return is_copy ? (size_t)(mark - text) : strlen(text);
}

static bool only_layout_differs(json_t *before, json_t *after)
{
    if (!before || !after)
        return is_empty(before) && is_empty(after);
    if (!json_is_string(before) || !json_is_string(after))
        return false;
    size_t length = length_without_copy(json_string_value(before));
    return length == length_without_copy(json_string_value(after)) &&
           memcmp(json_string_value(before), json_string_value(after), length) == 0;
}

static bool only_wording_differs(const pt_node *before, const json_t *after)
{
    return before->key && pt_word_index(PT_WORDS("name", "text"), before->key) >= 0 &&
           (!before->json || json_is_string(before->json)) && (!after || json_is_string(after));
}

static bool is_change(const search *self, const pt_node *before, json_t *after)
{
    if (json_equal(before->json, after) || (!before->json && !after))
        return false;
    if (self->kinds == PT_CHANGES_BUT_WORDING)
        return !only_wording_differs(before, after);
    return self->kinds != PT_CHANGES_BUT_LAYOUT || !only_layout_differs(before->json, after);
}

static void note_change(search *self, const pt_node *before, json_t *after)
{
    self->found = true;
    if (!self->list)
        return;
    pt_text path = {0};
    pt_node_path(before, &path);
    json_t *change =
        json_pack("{ss sO? sO?}", "path", pt_text_string(&path), "old", before->json, "new", after);
    if (json_array_append_new(self->list, change) != 0)
        pt_fail_memory(before->error);
    pt_text_free(&path);
}

static void visit(search *self, const pt_node *before, json_t *after);

static void visit_members(search *self, const pt_node *before, json_t *after)
{
    pt_node child = {.error = before->error, .parent = before};
    json_t *member;
    json_object_foreach (before->json, child.key, child.json)
        visit(self, &child, json_object_get(after, child.key));
    child.json = NULL;
    json_object_foreach (after, child.key, member) {
        if (!json_object_get(before->json, child.key))
            visit(self, &child, member);
    }
}

/* A script's sources are told by file and line, since two whole texts would mostly be alike. */

static const char *text_of(const json_t *source)
{
    const char *text = json_string_value(json_object_get(source, "text"));
    return text ? text : "";
}

static const char *file_of(const json_t *source)
{
    const char *file = json_string_value(json_object_get(source, "file"));
    return file ? file : "";
}

static bool are_sources(const pt_node *before, const json_t *after)
{
    return before->key && strcmp(before->key, PT_SCRIPT_KEY) == 0 &&
           *file_of(json_array_get(before->json, 0)) && *file_of(json_array_get(after, 0));
}

static json_t *source_like(const json_t *source, const json_t *sources)
{
    for (size_t i = 0; i < json_array_size(sources); i++) {
        if (strcmp(file_of(json_array_get(sources, i)), file_of(source)) == 0)
            return json_array_get(sources, i);
    }
    return NULL;
}

static json_t *line_json(const char *line)
{
    return *line ? json_stringn(line, strcspn(line, "\n")) : json_null();
}

/* Notes the first line that differs. A source that is NULL has no lines. */
static void note_line(search *self, const json_t *before, const json_t *after, pt_error *error)
{
    const char *old = text_of(before);
    const char *new = text_of(after);
    if (strcmp(old, new) == 0)
        return;
    self->found = true;
    if (!self->list)
        return;
    int line = 1;
    size_t start = 0;
    for (size_t i = 0; old[i] == new[i]; i++) {
        if (old[i] == '\n') {
            line++;
            start = i + 1;
        }
    }
    json_t *path = json_sprintf("%s:%d", file_of(before ? before : after), line);
    json_t *change = json_pack("{so so so}", "path", path, "old", line_json(old + start), "new",
                               line_json(new + start));
    if (json_array_append_new(self->list, change) != 0)
        pt_fail_memory(error);
}

/* A source's "requires" are left out, since they follow from the texts and the files. */
static void visit_sources(search *self, const pt_node *before, json_t *after)
{
    for (size_t i = 0; i < json_array_size(before->json); i++) {
        pt_node old = pt_item(before, (int)i);
        json_t *new = source_like(old.json, after);
        note_line(self, old.json, new, before->error);
        pt_node sheets = {.error = before->error, .parent = &old, .key = "sheets"};
        sheets.json = json_object_get(old.json, sheets.key);
        visit(self, &sheets, json_object_get(new, sheets.key));
    }
    for (size_t i = 0; i < json_array_size(after); i++) {
        if (!source_like(json_array_get(after, i), before->json))
            note_line(self, NULL, json_array_get(after, i), before->error);
    }
}

static void visit(search *self, const pt_node *before, json_t *after)
{
    size_t size = json_array_size(after);
    if (json_is_object(before->json) && json_is_object(after)) {
        visit_members(self, before, after);
    } else if (self->kinds != PT_CHANGES_BUT_LAYOUT && are_sources(before, after)) {
        visit_sources(self, before, after);
    } else if (size > 0 && size == json_array_size(before->json)) {
        for (size_t i = 0; i < size; i++) {
            pt_node item = pt_item(before, (int)i);
            visit(self, &item, json_array_get(after, i));
        }
    } else if (is_change(self, before, after)) {
        note_change(self, before, after);
    }
}

bool pt_has_changes(json_t *before, json_t *after, pt_change_kinds kinds)
{
    search self = {.kinds = kinds};
    visit(&self, &(pt_node){.json = before}, after);
    return self.found;
}

bool pt_list_changes(const pt_node *before, json_t *after, pt_change_kinds kinds, json_t *list)
{
    if (!list)
        return pt_fail_memory(before->error);
    visit(&(search){.kinds = kinds, .list = list}, before, after);
    return !pt_failed(before->error);
}

void pt_change_add_value(pt_text *out, const json_t *value)
{
    if (json_is_null(value)) {
        pt_text_add(out, "nothing");
        return;
    }
    char *text = json_dumps(value, JSON_ENCODE_ANY);
    if (!text) {
        out->failed = true;
        return;
    }
    int shown = pt_text_fit(text, LONGEST_VALUE);
    pt_text_printf(out, "%.*s%s", shown, text, text[shown] ? "..." : "");
    free(text);
}
