#include "sim/plugins/hosted.h"

enum { LONGEST_NAME = 40, MOST_ACTIONS = 1 << 20, MOST_TURNS = 1000 * 1000 };

/* The names that one list has used so far. */
typedef struct {
    const char *what;
    int limit;
    const char *const *reserved;
    const char *names[PT_HOSTED_MAX_LIST];
    int count;
} roll;

static bool check_name(const char *what, const char *name, pt_error *error)
{
    size_t length = name ? strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-") : 0;
    if (length > 0 && length <= LONGEST_NAME && !name[length])
        return true;
    return pt_fail(error, "%s: \"%.200s\" is not 1 to %d lower-case letters, digits, _ and -", what,
                   name ? name : "", LONGEST_NAME);
}

static bool enrol(roll *list, const char *name, pt_error *error)
{
    if (list->count == list->limit)
        return pt_fail(error, "%s: the limit is %d", list->what, list->limit);
    if (!check_name(list->what, name, error))
        return false;
    if (list->reserved && pt_word_index(list->reserved, name) >= 0)
        return pt_fail(error, "%s: the name \"%s\" is reserved", list->what, name);
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->names[i], name) == 0)
            return pt_fail(error, "%s: \"%s\" is there twice", list->what, name);
    }
    list->names[list->count++] = name;
    return true;
}

static bool check_text(const char *what, const char *text, pt_error *error)
{
    if (!text || !*text)
        return pt_fail(error, "%s: a text is missing or empty", what);
    while (*text) {
        if (pt_is_control(pt_utf8_next(&text)))
            return pt_fail(error, "%s: a text is not one line of UTF-8", what);
    }
    return true;
}

static bool check_number(const char *what, long long value, long long low, long long high,
                         pt_error *error)
{
    return (value >= low && value <= high) ||
           pt_fail(error, "%s: expected %lld to %lld, found %lld", what, low, high, value);
}

static bool check_words(const char *what, const char *const *words, bool may_repeat,
                        pt_error *error)
{
    int count = pt_hosted_count(words);
    if (count < 1 || count > PT_HOSTED_MAX_CARDS)
        return pt_fail(error, "%s: expected a list of 1 to %d, found %d", what, PT_HOSTED_MAX_CARDS,
                       count);
    for (int i = 0; i < count && check_text(what, words[i], error); i++) {
        int first = pt_word_index(words, words[i]);
        if (first != i && !(may_repeat && strcmp(words[first], words[i]) == 0))
            return pt_fail(error, "%s: \"%.200s\" is there twice", what, words[i]);
    }
    return !pt_failed(error);
}

static bool check_range(const char *name, int32_t min, int32_t max, const char *const *words,
                        pt_error *error)
{
    if (min == PT_HIDDEN || min > max)
        return pt_fail(error, "%s: %d to %d is no range", name, min, max);
    if (words && pt_hosted_count(words) != (long long)max - min + 1)
        return pt_fail(error, "%s: expected a word for each of %d to %d, found %d", name, min, max,
                       pt_hosted_count(words));
    return !words || check_words(name, words, false, error);
}

static void check_settings(const pt_game_setting *setting, pt_error *error)
{
    roll list = {.what = "settings",
                 .limit = PT_HOSTED_MAX_LIST,
                 .reserved = PT_WORDS("format", "game", "script", "include", PT_PLUGIN_KEY)};
    for (; setting && setting->name && enrol(&list, setting->name, error); setting++) {
        check_range(setting->name, setting->min, setting->max, setting->words, error);
        check_number(setting->name, setting->usual, setting->min, setting->max, error);
        if (setting->help && *setting->help)
            check_text(setting->name, setting->help, error);
    }
}

/* A member that no field covers would be lost by saving. */
static void check_fields(const pt_game_plugin *plugin, pt_error *error)
{
    roll list = {.what = "fields",
                 .limit = PT_HOSTED_MAX_LIST,
                 .reserved = PT_WORDS("seat", "turn", "winners", "you", "settings")};
    size_t covered = 0;
    for (const pt_game_field *field = plugin->fields;
         field && field->name && enrol(&list, field->name, error); field++) {
        if (field->size == 0 || field->size % sizeof(int32_t) != 0 ||
            field->size > PT_HOSTED_MAX_STATE)
            pt_fail(error, "fields: %s is not an int32_t or an array of them", field->name);
        if (field->offset != covered)
            pt_fail(error, "fields: %s is out of order, or the member before it is left out",
                    field->name);
        check_range(field->name, field->min, field->max, field->words, error);
        covered += field->size;
    }
    if (covered != plugin->state_size)
        pt_fail(error, "fields: they cover %zu bytes, and state_size is %zu; list every member",
                covered, plugin->state_size);
}

static void check_events(const pt_game_event *event, pt_error *error)
{
    roll list = {.what = "events", .limit = PT_HOSTED_MAX_LIST, .reserved = PT_WORDS("turn")};
    for (; event && event->name && enrol(&list, event->name, error); event++) {
        check_text(event->name, event->text, error);
        roll values = {
            .what = event->name,
            .limit = PT_EVENT_VALUES,
            .reserved = PT_WORDS("type", "seat", "other", "subject", "cause", "text", "step"),
        };
        for (int i = 0; i < PT_EVENT_VALUES; i++) {
            if (event->values[i])
                enrol(&values, event->values[i], error);
        }
    }
}

static void check_groups(const pt_game_plugin *plugin, pt_error *error)
{
    roll groups = {.what = "decks and categories",
                   .limit = PT_HOSTED_MAX_LIST,
                   .reserved = PT_WORDS("rules", "seat", "agent")};
    for (const pt_game_deck *deck = plugin->decks;
         deck && deck->name && enrol(&groups, deck->name, error); deck++)
        check_words(deck->name, deck->cards, true, error);
    int decks = groups.count;
    for (const pt_game_category *category = plugin->categories;
         category && category->name && enrol(&groups, category->name, error); category++)
        check_words(category->name, category->values, false, error);
    check_number("categories", groups.count - decks, 0, PT_MAX_CATEGORIES, error);

    roll counts = {.what = "counts", .limit = PT_MAX_COUNTS};
    for (int i = 0; i < pt_hosted_count(plugin->counts); i++)
        enrol(&counts, plugin->counts[i], error);
    if ((groups.count > decks || counts.count > 0) && !plugin->facts)
        pt_fail(error, "categories and counts need a facts function");
}

bool pt_hosted_check(const pt_game_plugin *plugin, pt_error *error)
{
    check_name("name", plugin->name, error);
    if (plugin->summary && *plugin->summary)
        check_text("summary", plugin->summary, error);
    check_number("rules_version", plugin->rules_version, 0, INT_MAX, error);
    check_number("min_players", plugin->min_players, 1, PT_MAX_SEATS, error);
    check_number("max_players", plugin->max_players, plugin->min_players, PT_MAX_SEATS, error);
    if (plugin->usual_players != 0)
        check_number("usual_players", plugin->usual_players, plugin->min_players,
                     plugin->max_players, error);
    check_number("max_actions", plugin->max_actions, 1, MOST_ACTIONS, error);
    check_number("turn_limit", plugin->turn_limit, 0, MOST_TURNS, error);
    check_number("state_size", (long long)plugin->state_size, 1, PT_HOSTED_MAX_STATE, error);
    if (!plugin->start || !plugin->actions || !plugin->apply || !plugin->action_text)
        pt_fail(error, "a game needs start, actions, apply and action_text");
    if (!plugin->conceal != !plugin->sample)
        pt_fail(error, "a game with secrets needs both conceal and sample");
    check_fields(plugin, error);
    check_settings(plugin->settings, error);
    check_events(plugin->events, error);
    check_groups(plugin, error);
    return !pt_failed(error);
}
