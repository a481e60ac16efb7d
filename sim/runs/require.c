#include "sim/runs/require.h"

#include "sim/cli/percent.h"

#include <stdlib.h>

/* Cuts the spaces from both ends, in place. */
static char *trimmed(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t", text[length - 1]))
        text[--length] = '\0';
    return text;
}

/* The subject. */

static bool find_kind(pt_requirement *out, const char *name, const pt_rules *rules, pt_error *error)
{
    static const char *const words[] = {"seat", "agent", "length", "unfinished", NULL};
    static const pt_require_kind kinds[] = {PT_REQUIRE_SEAT, PT_REQUIRE_AGENT, PT_REQUIRE_LENGTH,
                                            PT_REQUIRE_UNFINISHED};
    int index = pt_word_index(words, name);
    if (index >= 0) {
        out->kind = kinds[index];
        return true;
    }
    pt_suggestion suggestion = {.wanted = name};
    for (int i = 0; i < rules->category_count; i++) {
        if (pt_name_equal(rules->categories[i].name, name)) {
            out->kind = PT_REQUIRE_CATEGORY;
            out->category = &rules->categories[i];
            return true;
        }
        pt_suggestion_offer(&suggestion, rules->categories[i].name);
    }
    pt_suggestion_offer_words(&suggestion, words);
    return pt_fail_unknown(error, "figure", &suggestion);
}

static bool find_seat(pt_requirement *out, const char *name, int seats, pt_error *error)
{
    char *end;
    long seat = strtol(name, &end, 10);
    if (*end || seat < 1 || seat > seats)
        return pt_fail(error, "expected a seat from 1 to %d, found \"%.80s\"", seats, name);
    out->value = (int)seat - 1;
    return true;
}

static bool find_agent(pt_requirement *out, const char *name, const pt_lineup *lineup,
                       pt_error *error)
{
    out->value = pt_lineup_find(lineup, name);
    if (out->value >= 0)
        return true;
    pt_suggestion suggestion = {.wanted = name};
    for (int i = 0; i < lineup->agent_count; i++)
        pt_suggestion_offer(&suggestion, lineup->specs[i]);
    return pt_fail_unknown(error, "agent", &suggestion);
}

static bool find_in_category(pt_requirement *out, const char *name, const pt_rules *rules,
                             pt_error *error)
{
    pt_suggestion suggestion = {.wanted = name};
    for (out->value = 0; out->value < out->category->size; out->value++) {
        const char *id = rules->names[out->category->first_name + out->value].id;
        if (pt_name_equal(id, name))
            return true;
        pt_suggestion_offer(&suggestion, id);
    }
    return pt_fail_unknown(error, out->category->name, &suggestion);
}

static bool read_subject(pt_requirement *out, char *subject, const pt_match *match, pt_error *error)
{
    char *dot = strchr(subject, '.');
    if (dot)
        *dot = '\0';
    if (!find_kind(out, subject, match->rules, error))
        return false;
    if (!dot)
        return true;
    const char *value = dot + 1;
    if (out->kind == PT_REQUIRE_SEAT)
        return find_seat(out, value, match->rules->seats, error);
    if (out->kind == PT_REQUIRE_AGENT)
        return find_agent(out, value, &match->lineup, error);
    if (out->kind == PT_REQUIRE_CATEGORY)
        return find_in_category(out, value, match->rules, error);
    return pt_fail(error, "%s is one figure; leave out \".%.80s\"", subject, value);
}

/* The band. */

/* An end that is left out stays as it is. */
static bool read_end(const char *text, bool of_rate, double *end, pt_error *error)
{
    if (!*text)
        return true;
    if (of_rate)
        return pt_parse_percent(text, 0, 1, end, error);
    char *rest;
    *end = strtod(text, &rest);
    if (*rest || text[strspn(text, "0123456789.")] || isinf(*end))
        return pt_fail(error, "expected a number of rounds, such as 40, found \"%.80s\"", text);
    return true;
}

static bool check_band(pt_band band, pt_error *error)
{
    double low = fmax(band.low, 0);
    double high = band.of_rate ? fmin(band.high, 1) : band.high;
    if (low > high)
        return pt_fail(error, "the band runs backwards; put its lower end first");
    if (low == high && band.of_rate)
        return pt_fail(error,
                       "no number of games can show that a rate is exactly %g%%; give the "
                       "band some width, as in ..0.1%%",
                       100 * low);
    if (low == 0 && high >= (band.of_rate ? 1 : (double)INFINITY))
        return pt_fail(error, "this band holds any result, so it could never fail");
    return true;
}

static bool read_band(pt_requirement *out, char *text, pt_error *error)
{
    pt_band *band = &out->band;
    *band = (pt_band){-INFINITY, INFINITY, .of_rate = out->kind != PT_REQUIRE_LENGTH};
    char *dots = strstr(text, "..");
    if (!dots || dots[2] == '.')
        return pt_fail(error, "expected a band, such as %s",
                       band->of_rate ? "20%..30%, 20%.. or ..30%" : "30..45, 30.. or ..45");
    *dots = '\0';
    return read_end(trimmed(text), band->of_rate, &band->low, error) &&
           read_end(trimmed(dots + 2), band->of_rate, &band->high, error) &&
           check_band(*band, error);
}

/* It cuts `text` up. An agent's options have "=" too, so the band follows the last. */
static bool read_parts(pt_requirement *out, char *text, const pt_match *match, pt_error *error)
{
    char *equals = strrchr(text, '=');
    if (!equals || (equals > text && strchr("<>", equals[-1])))
        return pt_fail(error, "expected FIGURE=LOW..HIGH, such as seat=45%%..55%% or length=..40");
    *equals = '\0';
    return read_subject(out, trimmed(text), match, error) && read_band(out, equals + 1, error);
}

bool pt_requirement_parse(pt_requirement *out, const char *text, const pt_match *match,
                          pt_error *error)
{
    *out = (pt_requirement){.text = text, .value = PT_EVERY_VALUE};
    char *copy = strdup(text);
    if (!copy)
        return pt_fail_memory(error);
    bool read = read_parts(out, copy, match, error);
    free(copy);
    return read || pt_error_place(error, "--require %.*s", pt_text_fit(text, 200), text);
}

bool pt_requirements_put(json_t *summary, const json_t *texts, const pt_match *match,
                         pt_error *error)
{
    if (json_array_size(texts) == 0)
        return true;
    pt_subjects subjects = {.rules = match->rules,
                            .agents = (const char *const *)match->lineup.specs,
                            .agent_count = match->lineup.agent_count};
    json_t *rows = json_array();
    for (size_t i = 0; i < json_array_size(texts); i++) {
        pt_requirement requirement;
        const char *text = json_string_value(json_array_get(texts, i));
        if (!pt_requirement_parse(&requirement, text, match, error)) {
            json_decref(rows);
            return false;
        }
        pt_requirement_judge(&requirement, &subjects, summary, &rows);
    }
    return json_object_set_new(summary, "requirements", rows) == 0 || pt_fail_memory(error);
}
