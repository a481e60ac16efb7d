#include "engine/caves/load/compiler.h"

#include "engine/content/ids.h"

enum { MAX_WORD_BYTES = 40, MAX_TEXT_BYTES = 4000 };

void *cav_take(cav_compiler *compiler, int count, size_t size)
{
    return pt_arena_take(&compiler->rules->base.arena, (size_t)pt_max(count, 1), size,
                         compiler->error);
}

const char *cav_as_text(cav_compiler *compiler, const pt_node *node)
{
    const char *text = pt_as_string(node, NULL);
    if (!*text || strlen(text) > MAX_TEXT_BYTES)
        pt_node_fail(node, "a text has 1 to %d bytes", MAX_TEXT_BYTES);
    return pt_arena_copy(&compiler->rules->base.arena, text, compiler->error);
}

const char *cav_read_text(cav_compiler *compiler, const pt_node *object, const char *key)
{
    pt_node node = pt_child(object, key);
    return node.json ? cav_as_text(compiler, &node) : NULL;
}

const char *cav_check_word(cav_compiler *compiler, const pt_node *node, const char *word)
{
    if (strpbrk(word, " :") || strlen(word) > MAX_WORD_BYTES)
        pt_node_fail(node,
                     "expected one word of at most %d bytes, without a space or a colon; a longer "
                     "title goes under \"name\"",
                     MAX_WORD_BYTES);
    pt_check_id(node, word);
    return pt_arena_copy(&compiler->rules->base.arena, word, compiler->error);
}

cav_section cav_read_section(cav_compiler *compiler, const pt_node *parent, const char *key,
                             int most)
{
    cav_section section = {.node = pt_child(parent, key)};
    if (!section.node.json || !pt_expect_object(&section.node))
        return section;
    size_t size = json_object_size(section.node.json);
    if (size > (size_t)most)
        pt_node_fail(&section.node, "at most %d fit here, and there are %zu", most, size);
    int count;
    section.ids = pt_read_keys(&compiler->rules->base.arena, &section.node, &count);
    for (int i = 0; i < count && !cav_failed(compiler); i++) {
        pt_node entry = cav_entry(&section, i);
        section.ids[i] = cav_check_word(compiler, &entry, section.ids[i]);
    }
    section.count = cav_failed(compiler) ? 0 : count;
    return section;
}

int cav_add_part(cav_compiler *compiler, const pt_node *node)
{
    pt_rules *base = &compiler->rules->base;
    pt_text path = {0};
    pt_node_path(node, &path);
    compiler->parts[base->part_count] =
        pt_arena_copy(&base->arena, pt_text_string(&path), compiler->error);
    if (path.failed)
        pt_fail_memory(compiler->error);
    pt_text_free(&path);
    return base->part_count++;
}
