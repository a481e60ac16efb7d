#include "agents/search/tree.h"

#include <stdlib.h>

enum { MAX_NODES = 1 << 23 };

/* Above any result, in steps that a float can tell apart. */
static const float UNTRIED = 0x1p60F;
static const float UNTRIED_STEP = 0x1p40F;

/* ln(n) - ln(n - 1) is 2 atanh(1 / (2n - 1)). Its series gives the same bits on every machine,
 * which libm's logarithm need not. */
static double logarithm_step(int n)
{
    double x = 1 / (2.0 * n - 1);
    double sum = 0;
    double power = x;
    for (int odd = 1; power > 1e-18; odd += 2) {
        sum += power / odd;
        power *= x * x;
    }
    return 2 * sum;
}

bool pt_tree_init(pt_tree *tree, int iterations, int max_actions)
{
    /* Twice what the new nodes need leaves room for families that move as they grow. */
    uint64_t wanted = 2 * ((uint64_t)iterations + 1) * (uint64_t)max_actions;
    tree->capacity = (uint32_t)(wanted < MAX_NODES ? wanted : MAX_NODES) + (uint32_t)max_actions;
    tree->nodes = malloc(tree->capacity * sizeof *tree->nodes);
    tree->urges = calloc((size_t)iterations + 1, sizeof *tree->urges);
    if (!tree->nodes || !tree->urges)
        return false;
    double logarithm = 0;
    for (int n = 2; n <= iterations; n++) {
        logarithm += logarithm_step(n);
        tree->urges[n] = (float)sqrt(logarithm);
    }
    return true;
}

void pt_tree_free(pt_tree *tree)
{
    free(tree->nodes);
    free(tree->urges);
}

/* Of the untried, the one with the highest rank is tried first. */
static void make_untried(pt_tree_node *node, int mover, pt_action action, int rank)
{
    *node = (pt_tree_node){0};
    node->action = action;
    node->mover = (uint32_t)mover;
    node->mean = UNTRIED + (float)rank * UNTRIED_STEP;
}

pt_tree_node *pt_tree_plant(pt_tree *tree, int mover, const pt_action *actions, int count)
{
    for (int i = 0; i < count; i++)
        make_untried(&tree->nodes[i], mover, actions[i], 0);
    tree->used = (uint32_t)count;
    return tree->nodes;
}

static bool is_for(const pt_tree_node *node, int mover, pt_action action)
{
    return node->action == action && node->mover == (uint32_t)mover;
}

static pt_tree_node *find_child(pt_tree *tree, const pt_tree_node *parent, int mover,
                                pt_action action)
{
    pt_tree_node *children = &tree->nodes[parent->first_child];
    for (uint32_t i = 0; i < parent->child_count; i++) {
        if (is_for(&children[i], mover, action))
            return &children[i];
    }
    return NULL;
}

/* Moves the family to the end of the arena, and adds the choice's new actions to it. */
static bool add_children(pt_tree *tree, pt_tree_node *parent, const pt_tree_choice *choice,
                         pt_rng *rng)
{
    uint32_t size = parent->child_count;
    if (tree->used + size + (uint32_t)choice->count > tree->capacity)
        return false;
    pt_tree_node *family = &tree->nodes[tree->used];
    if (size > 0)
        memcpy(family, &tree->nodes[parent->first_child], size * sizeof *family);
    int rank = (int)pt_rng_below(rng, (uint32_t)choice->count);
    for (int i = 0; i < choice->count; i++) {
        rank = rank + 1 == choice->count ? 0 : rank + 1;
        if (!find_child(tree, parent, choice->mover, choice->actions[i]))
            make_untried(&family[size++], choice->mover, choice->actions[i], rank);
    }
    parent->first_child = tree->used;
    parent->child_count = size;
    tree->used += size;
    return true;
}

/* Whether the children begin with just these actions, as they do where luck changes nothing. */
static bool lines_up(const pt_tree *tree, const pt_tree_node *parent, const pt_tree_choice *choice)
{
    if (parent->child_count < (uint32_t)choice->count)
        return false;
    const pt_tree_node *children = &tree->nodes[parent->first_child];
    uint32_t differences = 0;
    for (int i = 0; i < choice->count; i++)
        differences |= (children[i].action ^ choice->actions[i]) |
                       (children[i].mover ^ (uint32_t)choice->mover);
    return differences == 0;
}

static bool has_children(pt_tree *tree, const pt_tree_node *parent, const pt_tree_choice *choice)
{
    for (int i = 0; i < choice->count; i++) {
        if (!find_child(tree, parent, choice->mover, choice->actions[i]))
            return false;
    }
    return true;
}

/* Counts the child as available, and returns its upper confidence bound. */
static float offer(const pt_tree *tree, pt_tree_node *child, float exploration)
{
    return child->mean + exploration * tree->urges[++child->available] * child->doubt;
}

static pt_tree_node *best_in_line(pt_tree *tree, const pt_tree_node *parent, int count,
                                  float exploration)
{
    pt_tree_node *children = &tree->nodes[parent->first_child];
    int best = 0;
    float best_bound = -INFINITY;
    for (int i = 0; i < count; i++) {
        float bound = offer(tree, &children[i], exploration);
        /* Arithmetic, because no processor can predict this branch. */
        best += (i - best) & -(bound > best_bound);
        best_bound = best_bound > bound ? best_bound : bound;
    }
    return &children[best];
}

static pt_tree_node *best_by_search(pt_tree *tree, const pt_tree_node *parent,
                                    const pt_tree_choice *choice, float exploration)
{
    pt_tree_node *best = NULL;
    float best_bound = -INFINITY;
    for (int i = 0; i < choice->count; i++) {
        pt_tree_node *child = find_child(tree, parent, choice->mover, choice->actions[i]);
        float bound = child ? offer(tree, child, exploration) : -INFINITY;
        if (bound > best_bound) {
            best = child;
            best_bound = bound;
        }
    }
    return best;
}

pt_tree_node *pt_tree_select(pt_tree *tree, pt_tree_node *parent, const pt_tree_choice *choice,
                             float exploration, pt_rng *rng)
{
    bool is_leaf = parent->child_count == 0;
    bool in_line = is_leaf || lines_up(tree, parent, choice);
    bool lacks_children = is_leaf || (!in_line && !has_children(tree, parent, choice));
    if (lacks_children && !add_children(tree, parent, choice, rng))
        return NULL;
    return in_line ? best_in_line(tree, parent, choice->count, exploration)
                   : best_by_search(tree, parent, choice, exploration);
}
