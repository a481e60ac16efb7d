/* The events of an example, as lines of words that patterns are matched against. */
#include "engine/talisman/events.h"
#include "tests/engine/talisman/example_parts.h"

static json_t *lines; /* each with a space before and after every word */
static size_t next_line;

void record_event(const pt_rules *rules, const pt_event *event)
{
    const pt_event_type *type = &rules->event_types[event->type];
    pt_text line = {0};
    pt_text_printf(&line, " %s seat=%d cause=%s", type->name, event->seat + 1,
                   rules->names[event->cause].id);
    if (event->subject)
        pt_text_printf(&line, " subject=%s", rules->names[event->subject].id);
    if (pt_event_has_other(rules, event))
        pt_text_printf(&line, " other=%d", event->other + 1);
    for (int i = 0; i < PT_EVENT_VALUES && type->values[i]; i++)
        pt_text_printf(&line, " %s=%d", type->values[i], event->values[i]);
    pt_text_add(&line, " audience=");
    for (uint32_t seats = event->audience; seats; seats &= seats - 1)
        pt_text_printf(&line, "%d", pt_lowest_bit(seats) + 1);
    lines = lines ? lines : json_array();
    json_array_append_new(lines, json_sprintf("%s ", pt_text_string(&line)));
    pt_text_free(&line);
}

static const char *line_at(size_t index)
{
    return json_string_value(json_array_get(lines, index));
}

void print_events(void)
{
    for (size_t i = 0; i < json_array_size(lines); i++)
        print_message("   %s\n", line_at(i));
}

void forget_events(void)
{
    json_decref(lines);
    lines = NULL;
    next_line = 0;
}

static bool matches(const char *line, const char *pattern)
{
    bool found = true;
    pt_text word = {0};
    for (; found && *pattern; pattern += strspn(pattern, " ")) {
        int length = (int)strcspn(pattern, " ");
        pt_text_clear(&word);
        pt_text_printf(&word, " %.*s ", length, pattern);
        found = strstr(line, pt_text_string(&word)) != NULL;
        pattern += length;
    }
    pt_text_free(&word);
    return found;
}

void assert_event(const char *pattern)
{
    example_state();
    while (next_line < json_array_size(lines)) {
        if (matches(line_at(next_line++), pattern))
            return;
    }
    fail_example("no event \"%s\" follows the last one that was expected", pattern);
}

/* A misspelt type would make the absence of its events prove nothing. */
static void assert_known_type(const char *pattern)
{
    size_t length = strcspn(pattern, " ");
    for (int type = 0; type < TAL_EVENT_TYPES; type++) {
        const char *name = tal_event_types[type].name;
        if (strlen(name) == length && strncmp(name, pattern, length) == 0)
            return;
    }
    fail_example("\"%s\" is of no type of event", pattern);
}

void assert_event_count(const char *pattern, int count)
{
    assert_known_type(pattern);
    example_state();
    int found = 0;
    for (size_t i = 0; i < json_array_size(lines); i++)
        found += matches(line_at(i), pattern);
    if (found != count)
        fail_example("expected %d events \"%s\", found %d", count, pattern, found);
}

void assert_no_event(const char *pattern)
{
    assert_event_count(pattern, 0);
}
