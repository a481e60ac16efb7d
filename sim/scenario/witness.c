#include "sim/scenario/witness.h"

#include "sim/scenario/match.h"

/* Views other than the actions cost far more than a step, so fewer positions are looked at. */
enum { SHORT_WALK = 30, LONG_WALK = 2000, ACTION_ROUNDS = 96, ROUNDS = 24, STRIDE = 19 };

/* Ends a search early on a wide board, where each position lists a thousand actions. */
enum { MOST_ACTIONS = 1000000 };

typedef struct {
    const pt_evidence *evidence;
    const char *path;
    const char *word;
    /* Where the search got furthest: the rest of the path (NULL at its end), and as keys, what was
     * there in place of the next step or the word. */
    const char *stuck_at;
    json_t *choices;
    pt_rng rng;
    int64_t actions_listed;
} search;

int pt_find_name(const pt_rules *rules, const char *id)
{
    for (int name = 1; name < rules->name_count; name++) {
        if (pt_text_matches(rules->names[name].id, id))
            return name;
    }
    return 0;
}

/* Notes how far the search has come, and says whether that is as far as ever. */
static bool reach(search *state, const char *rest)
{
    if (state->stuck_at && (!rest || rest > state->stuck_at)) {
        state->stuck_at = rest;
        json_object_clear(state->choices);
    }
    return state->stuck_at == rest;
}

static bool text_has_word(search *state, const char *text)
{
    bool found = false;
    pt_text word = {0};
    for (; *text && !found; text += word.length + (text[word.length] == ' ')) {
        pt_text_clear(&word);
        pt_text_add_bytes(&word, text, strcspn(text, " "));
        found = word.failed || pt_text_matches(state->word, pt_text_string(&word));
        if (!strchr(pt_text_string(&word), '#'))
            json_object_set_new(state->choices, pt_text_string(&word), json_true());
    }
    pt_text_free(&word);
    return found;
}

static bool follow(search *state, json_t *json, const char *path);

/* `group`, unless it is NULL, limits the keys to the rules' names of that group. */
static bool follow_any(search *state, json_t *json, const char *group, const char *rest)
{
    const pt_rules *rules = state->evidence->stage->rules;
    const char *key;
    size_t index;
    json_t *entry;
    json_object_foreach (json, key, entry) {
        bool counts = !group || strcmp(rules->names[pt_find_name(rules, key)].group, group) == 0;
        if (counts && follow(state, entry, rest))
            return true;
    }
    json_array_foreach (json, index, entry) {
        if (!group && follow(state, entry, rest))
            return true;
    }
    return false;
}

static void note_choices(search *state, json_t *json)
{
    const char *key;
    json_t *entry;
    json_object_foreach (json, key, entry)
        json_object_set_new(state->choices, key, json_true());
    for (size_t number = 1; number <= json_array_size(json); number++) {
        char text[24];
        snprintf(text, sizeof text, "%zu", number);
        json_object_set_new(state->choices, text, json_true());
    }
}

static bool follow_step(search *state, json_t *json, const char *step, const char *rest)
{
    if (strcmp(step, "*") == 0)
        return follow_any(state, json, NULL, rest);
    json_t *entry = json_object_get(json, step); /* a null shows that the key is real */
    entry = entry ? entry : pt_value_entry(json, step);
    if (entry)
        return follow(state, entry, rest);
    /* What is keyed by one space may be keyed by another. */
    const pt_rules *rules = state->evidence->stage->rules;
    int name = json_is_object(json) ? pt_find_name(rules, step) : 0;
    return name && follow_any(state, json, rules->names[name].group, rest);
}

static bool follow(search *state, json_t *json, const char *path)
{
    if (reach(state, path) && path)
        note_choices(state, json);
    if (!path && !state->word)
        return true;
    if (!path)
        return json_is_string(json) ? text_has_word(state, json_string_value(json))
                                    : follow_any(state, json, NULL, NULL);
    pt_text step = {0};
    const char *rest = pt_next_step(path, &step);
    bool found = follow_step(state, json, pt_text_string(&step), rest);
    pt_text_free(&step);
    return found;
}

static bool look_at(search *state, const pt_state *position)
{
    json_t *view = pt_view_of(state->evidence->stage->context, position, state->evidence->view);
    bool found = view && follow(state, view, state->path);
    json_decref(view);
    return found;
}

/* Plays on at random from the stage's spare state, and looks at every `stride`th position. */
static bool walk(search *state, int length, int stride)
{
    pt_stage *stage = state->evidence->stage;
    pt_context *context = stage->context;
    for (int step = 1; step <= length && state->actions_listed < MOST_ACTIONS; step++) {
        int count = pt_actions(context, stage->spare, context->scratch);
        if (count < 1)
            return look_at(state, stage->spare);
        state->actions_listed += count;
        pt_action action = context->scratch[pt_rng_below(&state->rng, (uint32_t)count)];
        pt_apply(context, stage->spare, action, stage->spare_chance, NULL);
        if (step % stride == 0 && look_at(state, stage->spare))
            return true;
    }
    return false;
}

static bool search_games(search *state)
{
    pt_stage *stage = state->evidence->stage;
    int kept = stage->kept_count < PT_KEPT_POSITIONS ? (int)stage->kept_count : PT_KEPT_POSITIONS;
    for (int i = 0; i < kept; i++) {
        if (look_at(state, stage->kept[i]))
            return true;
    }
    bool is_cheap = state->evidence->view == PT_VIEW_ACTIONS;
    for (int round = 0; round < (is_cheap ? ACTION_ROUNDS : ROUNDS); round++) {
        pt_chance_seed(stage->spare_chance, 0, (uint64_t)round + 1);
        pt_state_copy(stage->context, stage->spare, stage->kept[round % kept]);
        if (walk(state, SHORT_WALK, 1))
            return true;
        pt_start(stage->context, stage->spare, stage->spare_chance, NULL);
        if (look_at(state, stage->spare) || walk(state, LONG_WALK, is_cheap ? 1 : STRIDE))
            return true;
    }
    return false;
}

static bool fail_with_nearest(const search *state, const pt_node *place)
{
    const pt_rules *rules = state->evidence->stage->rules;
    pt_text step = {0};
    pt_next_step(state->stuck_at ? state->stuck_at : "", &step);
    bool is_word = !state->stuck_at || (state->word && strcmp(pt_text_string(&step), "*") == 0);
    pt_suggestion suggestion = {.wanted = is_word ? state->word : pt_text_string(&step)};
    const char *key;
    json_t *value;
    json_object_foreach (state->choices, key, value)
        pt_suggestion_offer(&suggestion, key);

    pt_suggestion wider = suggestion;
    for (int name = 1; is_word && name < rules->name_count; name++)
        pt_suggestion_offer(&wider, rules->names[name].id);
    if (!is_word)
        pt_suggestion_offer_words(&wider, pt_operators);
    bool is_number = !is_word && strspn(suggestion.wanted, "0123456789") > 0;
    if (is_number && json_object_get(state->choices, "1"))
        pt_node_fail(place, "%.20s is not an item of this list of %d; items count from 1",
                     suggestion.wanted, suggestion.offered);
    else
        pt_node_fail_unknown(place, is_word ? "word" : "name",
                             pt_suggestion_is_close(&wider) ? &wider : &suggestion);
    pt_text_free(&step);
    return false;
}

static search begin(const pt_evidence *evidence, const char *path, const char *word)
{
    const char *start = path[0] ? path : NULL;
    return (search){evidence, start, word, start, NULL, pt_rng_stream(0, PT_PURPOSE_AGENT), 0};
}

bool pt_is_present(const pt_evidence *evidence, const char *path)
{
    search state = begin(evidence, path, NULL);
    return follow(&state, evidence->present, state.path);
}

bool pt_witness(const pt_evidence *evidence, const char *path, const char *word,
                const pt_node *place)
{
    search state = begin(evidence, path, word);
    state.choices = json_object();
    bool found = follow(&state, evidence->present, state.path) ||
                 (!evidence->is_fixed && search_games(&state)) || fail_with_nearest(&state, place);
    json_decref(state.choices);
    return found;
}

int pt_find_event_type(const pt_rules *rules, const char *name, const pt_node *place)
{
    pt_suggestion suggestion = {.wanted = name};
    for (int type = 0; type < rules->event_type_count; type++) {
        if (pt_name_equal(rules->event_types[type].name, name))
            return type;
        pt_suggestion_offer(&suggestion, rules->event_types[type].name);
    }
    pt_node_fail_unknown(place, "event", &suggestion);
    return -1;
}
