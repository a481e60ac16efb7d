#include "sim/solve/mistakes.h"

#include "sim/solve/blame.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_MISTAKES = 8, MOST_EXAMINED = 20000 };

typedef struct {
    json_t *list;
    json_t *told;   /* a set of sentences */
    json_t *blamed; /* a set of paths */
} mistakes;

static bool enters_dead_end(const pt_graph *graph, uint32_t node)
{
    const pt_graph_node *reached = &graph->nodes[node];
    return reached->prospect == PT_CANNOT_WIN &&
           (node == PT_ROOT || graph->nodes[reached->parent].prospect != PT_CANNOT_WIN);
}

/* Whether the story has a sentence that is not in `told`, a set to which it adds them. One mistake
 * can be made from many states, and is then told in the same words. */
static bool tells_news(json_t *told, const json_t *story)
{
    size_t before = json_object_size(told);
    for (size_t i = 0; i < json_array_size(story); i++)
        json_object_set_new(told, json_string_value(json_array_get(story, i)), json_true());
    return json_object_size(told) > before;
}

/* Where nothing is told, the action's id stands in for the story. */
static bool is_new_action(json_t *told, pt_action action)
{
    char key[32];
    snprintf(key, sizeof key, "\t%" PRIu32, action);
    return !json_object_get(told, key) && json_object_set_new(told, key, json_true()) == 0;
}

/* A torch that has just enough left in it is lost by every step that is wasted, each with its own
 * story. Those are one mistake. */
static bool is_new_counter(json_t *blamed, const json_t *counter)
{
    const char *path = json_string_value(json_object_get(counter, "path"));
    return !json_object_get(blamed, path) && json_object_set_new(blamed, path, json_true()) == 0;
}

static void consider(pt_walker *walker, uint32_t node, mistakes *found)
{
    const pt_graph_node *reached = &walker->graph.nodes[node];
    json_t *story = pt_walker_story(walker, node);
    bool over = reached->kind == PT_NODE_LOST;
    json_t *counter = over || node == PT_ROOT ? NULL : pt_blame_number(walker, node, found->blamed);
    bool is_new;
    if (counter)
        is_new = is_new_counter(found->blamed, counter);
    else if (json_array_size(story) > 0)
        is_new = tells_news(found->told, story);
    else
        is_new = is_new_action(found->told, reached->action);
    if (is_new) {
        json_t *mistake = json_pack("{so sO sb sO?}", "actions", pt_walker_way(walker, node),
                                    "story", story, "over", over, "counter", counter);
        if (json_array_append_new(found->list, mistake) != 0)
            pt_fail_memory(walker->error);
    }
    json_decref(story);
    json_decref(counter);
}

json_t *pt_list_mistakes(pt_walker *walker)
{
    mistakes found = {json_array(), json_object(), json_object()};
    int examined = 0;
    for (uint32_t node = PT_ROOT; node <= walker->graph.node_count; node++) {
        if (!enters_dead_end(&walker->graph, node))
            continue;
        consider(walker, node, &found);
        if (json_array_size(found.list) == MOST_MISTAKES || ++examined == MOST_EXAMINED)
            break;
    }
    json_decref(found.told);
    json_decref(found.blamed);
    return found.list;
}
