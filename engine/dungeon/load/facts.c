/* What analysis is told that a pack's games will count, and which tables to make of it. */
#include "engine/dungeon/load/loader.h"
#include "engine/dungeon/state.h"

static const pt_use uses[] = {
    {DUN_COUNT_SLAIN, "monsters", "slain", NULL},
    {DUN_COUNT_CASTS, "spells", "cast", NULL},
    {DUN_COUNT_ACQUIRED, "items", "found or bought", NULL},
};

/* Hands the text over to the rules. */
static const char *keep(dun_rules *rules, pt_text *text, pt_error *error)
{
    const char *kept = pt_arena_copy(&rules->base.arena, pt_text_string(text), error);
    if (text->failed)
        pt_fail_memory(error);
    pt_text_free(text);
    return kept;
}

static void declare_parts(dun_rules *rules, pt_error *error)
{
    pt_rules *base = &rules->base;
    int first = rules->first_names[DUN_RACES];
    const char **parts =
        pt_arena_take(&base->arena, (size_t)(base->name_count - first), sizeof *parts, error);
    for (int name = first; parts && name < base->name_count; name++) {
        pt_text path = {0};
        if (name < rules->first_names[DUN_LEVELS])
            pt_text_printf(&path, "%s.%s", base->names[name].group, base->names[name].id);
        else
            pt_text_printf(&path, "levels.%d", name - rules->first_names[DUN_LEVELS] + 1);
        parts[base->part_count++] = keep(rules, &path, error);
    }
    base->parts = parts;
}

static pt_breakdown by_profession(const dun_rules *rules, dun_count count, const char *title)
{
    return (pt_breakdown){.kind = PT_BREAKDOWN_WINS,
                          .name = dun_count_words[count],
                          .title = title,
                          .count = (int)count,
                          .first_name = rules->first_names[DUN_PROFESSIONS],
                          .size = dun_size(rules, DUN_PROFESSIONS),
                          .dealt = count == DUN_COUNT_FOUNDERS};
}

static void declare_breakdowns(dun_rules *rules, pt_error *error)
{
    pt_text later = {0};
    pt_text_printf(&later, "Win rate by the professions of the veterans, who reach level %d",
                   rules->settings.muster_level);
    const pt_breakdown wanted[] = {
        {.kind = PT_BREAKDOWN_STAGES,
         .name = "levels",
         .title = "Survival and gains by the deepest level reached",
         .count = DUN_COUNT_REACHED,
         .first_name = rules->first_names[DUN_LEVELS],
         .size = dun_size(rules, DUN_LEVELS),
         .lost = DUN_COUNT_LOST,
         .means = 1U << DUN_COUNT_DEATHS | 1U << DUN_COUNT_FIGHTS | 1U << DUN_COUNT_GOLD |
                  1U << DUN_COUNT_EXPERIENCE | 1U << DUN_COUNT_LEVELS_GAINED |
                  1U << DUN_COUNT_FINDS},
        {.kind = PT_BREAKDOWN_CAUSES,
         .name = "killers",
         .title = "What kills parties",
         .count = DUN_COUNT_KILLERS,
         .first_name = 1,
         .size = rules->base.name_count - 1},
        by_profession(rules, DUN_COUNT_FOUNDERS,
                      "Win rate by the professions of the founders, who first set out"),
        by_profession(rules, DUN_COUNT_VETERANS, keep(rules, &later, error)),
    };
    pt_breakdown *kept = pt_arena_take(&rules->base.arena, 1, sizeof wanted, error);
    if (!kept)
        return;
    memcpy(kept, wanted, sizeof wanted);
    rules->base.breakdowns = kept;
    rules->base.breakdown_count = PT_COUNT(wanted) - (rules->settings.muster_level == 0);
}

void dun_declare_facts(dun_rules *rules, pt_error *error)
{
    rules->base.count_names = dun_count_words;
    rules->base.count_count = DUN_COUNTS;
    rules->base.uses = uses;
    rules->base.use_count = PT_COUNT(uses);
    declare_parts(rules, error);
    declare_breakdowns(rules, error);
}
