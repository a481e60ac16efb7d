#include "analysis/checks/sections.h"

#include <math.h>

static double figure_of(const json_t *value)
{
    return json_is_number(value) ? json_number_value(value) : NAN;
}

double pt_read_figure(const json_t *object, const char *key)
{
    return figure_of(json_object_get(object, key));
}

uint64_t pt_read_whole(const json_t *object, const char *key)
{
    return (uint64_t)json_integer_value(json_object_get(object, key));
}

const char *pt_read_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

pt_estimate pt_read_estimate(const json_t *object, const char *key, const char *interval_key)
{
    const json_t *interval = json_object_get(object, interval_key);
    return (pt_estimate){pt_read_figure(object, key), figure_of(json_array_get(interval, 0)),
                         figure_of(json_array_get(interval, 1))};
}

uint64_t pt_round_games_up(double games)
{
    double unit = 1;
    while (games > 100 * unit)
        unit *= 10;
    return (uint64_t)(ceil(games / unit) * unit);
}

json_t *pt_take_string(pt_text *text)
{
    json_t *string = text->failed ? NULL : json_string(pt_text_string(text));
    pt_text_free(text);
    return string;
}

void pt_section_add_heading(pt_page *page, const char *heading)
{
    pt_text_add_char(page->out, '\n');
    pt_page_prose(page, "%s", heading);
    pt_page_end_prose(page, 0, PT_INK_BOLD);
}

void pt_section_end_note(pt_page *page)
{
    pt_text_add(page->out, "  ");
    pt_page_end_prose(page, 2, PT_INK_PLAIN);
}

void pt_section_end_item(pt_page *page, size_t number)
{
    pt_text_printf(page->out, "%3zu. ", number);
    pt_page_end_prose(page, 5, PT_INK_PLAIN);
}
