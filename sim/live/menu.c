#include "sim/live/menu.h"

#include "engine/names.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_CANDIDATES = 8, MOST_QUOTED = 100 };

static const char spaces[] = " \t\r\n";

static bool is_numeral(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}

bool pt_menu_open(pt_menu *menu, pt_context *context, const pt_state *state, pt_error *error)
{
    size_t most = (size_t)context->rules->max_actions;
    *menu = (pt_menu){.context = context, .state = state};
    menu->actions = calloc(most, sizeof *menu->actions);
    menu->texts = (const char **)calloc(most, sizeof *menu->texts);
    if (!menu->actions || !menu->texts)
        return pt_fail_memory(error);
    int count = pt_actions(context, state, menu->actions);
    for (int i = 0; i < count; i++) {
        pt_action_text(context, state, menu->actions[i], &menu->storage);
        pt_text_add_char(&menu->storage, '\0');
    }
    if (menu->storage.failed)
        return pt_fail_memory(error);
    for (const char *text = menu->storage.bytes; menu->count < count; text += strlen(text) + 1) {
        menu->texts[menu->count++] = text;
        menu->has_numerals |= is_numeral(text);
    }
    return true;
}

void pt_menu_free(pt_menu *menu)
{
    free(menu->actions);
    free((void *)menu->texts);
    pt_text_free(&menu->storage);
    *menu = (pt_menu){0};
}

pt_menu_number pt_menu_number_of(const pt_menu *menu, int index)
{
    pt_menu_number number = {""};
    if (!is_numeral(menu->texts[index]))
        snprintf(number.text, sizeof number.text, "%s%d", menu->has_numerals ? "#" : "", index + 1);
    return number;
}

/* Sets `out` to the words of `text`, with one space between each two. */
static const char *tidy(pt_text *out, const char *text)
{
    pt_text_clear(out);
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        size_t length = strcspn(text, spaces);
        pt_text_add(out, out->length > 0 ? " " : "");
        pt_text_add_bytes(out, text, length);
        text += length;
    }
    return pt_text_string(out);
}

/* Ways in which typed words may fit an action's, the closest first. */
typedef enum { SAME_WORDS, EACH_WORD_STARTED, WHOLE_WORDS, STARTS_OF_WORDS } fit;

static const char *next_word(const char *text)
{
    text += strcspn(text, spaces);
    return text + strspn(text, spaces);
}

/* Both are folded, and start with a word. */
static bool words_fit(const char *text, const char *typed, fit kind)
{
    bool whole = kind == SAME_WORDS || kind == WHOLE_WORDS;
    bool may_skip = kind >= WHOLE_WORDS;
    for (; *text && *typed; text = next_word(text)) {
        size_t length = strcspn(typed, spaces);
        bool starts = strncmp(text, typed, length) == 0;
        if (starts && (!whole || strcspn(text, spaces) == length))
            typed = next_word(typed);
        else if (!may_skip)
            return false;
    }
    return !*typed && (may_skip || !*text);
}

static const char *fold(pt_text *out, const char *text)
{
    pt_name_add_folded(out, text + strspn(text, spaces));
    return pt_text_string(out);
}

static bool fits(const char *text, const char *typed, fit kind)
{
    pt_text folded_text = {0};
    pt_text folded_typed = {0};
    bool does = words_fit(fold(&folded_text, text), fold(&folded_typed, typed), kind);
    pt_text_free(&folded_text);
    pt_text_free(&folded_typed);
    return does;
}

bool pt_menu_matches(const pt_menu *menu, int index, const char *words)
{
    return fits(menu->texts[index], words, STARTS_OF_WORDS);
}

bool pt_menu_has_verb(const pt_menu *menu, const char *word)
{
    pt_text verb = {0};
    bool found = false;
    for (int i = 0; i < menu->count && !found; i++) {
        pt_text_clear(&verb);
        pt_text_add_bytes(&verb, menu->texts[i], strcspn(menu->texts[i], spaces));
        found = pt_name_equal(pt_text_string(&verb), word);
    }
    pt_text_free(&verb);
    return found;
}

/* Returns how many actions fit, and sets `index` to the first. */
static int count_fits(const pt_menu *menu, const char *typed, fit kind, int *index)
{
    int count = 0;
    for (int i = 0; i < menu->count; i++) {
        if (fits(menu->texts[i], typed, kind) && count++ == 0)
            *index = i;
    }
    return count;
}

static bool pick_number(const pt_menu *menu, const char *digits, int *index, pt_error *error)
{
    long number = strtol(digits, NULL, 10);
    if (number < 1 || number > menu->count)
        return pt_fail(error, "there is no action %.20s; they are numbered from 1 to %d", digits,
                       menu->count);
    *index = (int)number - 1;
    return true;
}

/* Words that are left out could change what the game would have said, so here none may be. */
static bool pick_as_game_reads(const pt_menu *menu, const char *typed, int *index, pt_error *error)
{
    pt_action action = 0;
    pt_error refusal = {0};
    if (pt_game_of(menu->context)
            ->read_action(menu->context, menu->state, typed, &action, &refusal)) {
        for (*index = 0; *index < menu->count; ++*index) {
            if (menu->actions[*index] == action)
                return true;
        }
        return pt_fail_as(error, PT_CHECK_FAILED, "the game read that as an illegal action");
    }
    if (count_fits(menu, typed, EACH_WORD_STARTED, index) == 1)
        return true;
    return pt_fail(error, "%s", refusal.message);
}

static bool fail_ambiguous(const pt_menu *menu, const char *typed, pt_error *error)
{
    pt_fail(error, "\"%.*s\" could be:", pt_text_fit(typed, MOST_QUOTED), typed);
    int count = 0;
    for (int i = 0; i < menu->count; i++) {
        const char *text = menu->texts[i];
        if (pt_menu_matches(menu, i, typed) && ++count <= MOST_CANDIDATES)
            pt_error_add(error, "%s %.*s (#%d)", count > 1 ? "," : "",
                         pt_text_fit(text, MOST_QUOTED), text, i + 1);
    }
    return count > MOST_CANDIDATES && pt_error_add(error, " and %d more", count - MOST_CANDIDATES);
}

static bool fail_unknown(const pt_menu *menu, const char *typed, pt_error *error)
{
    pt_suggestion suggestion = {.wanted = typed};
    for (int i = 0; i < menu->count; i++)
        pt_suggestion_offer(&suggestion, menu->texts[i]);
    pt_fail(error, "\"%.*s\" is not a legal action", pt_text_fit(typed, MOST_QUOTED), typed);
    if (pt_suggestion_is_close(&suggestion))
        return pt_error_add(error, "; did you mean \"%s\"?", suggestion.nearest);
    if (menu->count > MOST_CANDIDATES)
        return pt_error_add(error, "; pick one by its text, or from #1 to #%d", menu->count);
    for (int i = 0; i < menu->count; i++)
        pt_error_add(error, "%s%s", i ? ", " : "; choose from ", menu->texts[i]);
    return false;
}

static bool pick_by_words(const pt_menu *menu, const char *typed, int *index, pt_error *error)
{
    if (count_fits(menu, typed, WHOLE_WORDS, index) == 1)
        return true;
    int count = count_fits(menu, typed, STARTS_OF_WORDS, index);
    if (count > 1)
        return fail_ambiguous(menu, typed, error);
    return count == 1 || fail_unknown(menu, typed, error);
}

static bool pick_tidy(const pt_menu *menu, const char *typed, int *index, pt_error *error)
{
    if (menu->count == 0)
        return pt_fail(error, "the game is over");
    if (!*typed)
        return pt_fail(error, "no action is given; pick one by its number or its text");
    for (*index = 0; *index < menu->count; ++*index) {
        if (strcmp(menu->texts[*index], typed) == 0)
            return true;
    }
    if (count_fits(menu, typed, SAME_WORDS, index) > 0)
        return true;
    if (typed[0] == '#' && is_numeral(typed + 1))
        return pick_number(menu, typed + 1, index, error);
    if (is_numeral(typed) && menu->has_numerals)
        return fail_unknown(menu, typed, error);
    if (is_numeral(typed))
        return pick_number(menu, typed, index, error);
    if (pt_game_of(menu->context)->read_action)
        return pick_as_game_reads(menu, typed, index, error);
    return pick_by_words(menu, typed, index, error);
}

bool pt_menu_pick(const pt_menu *menu, const char *typed, int *index, pt_error *error)
{
    pt_text words = {0};
    bool picked = pick_tidy(menu, tidy(&words, typed), index, error);
    pt_text_free(&words);
    return picked;
}
