/* Typed commands of one or two words. A refusal says what is wrong, but names nothing that the
 * player has yet to find: a thing that is elsewhere gets the same answer as one that does not
 * exist. */
#include "engine/caves/load/names.h"
#include "engine/caves/people/people.h"
#include "engine/caves/play/play.h"

enum { MAX_WORD = 64 };

/* A pack's own words and synonyms come before these. */
static const cav_synonym short_forms[] = {
    {"n", "north"},      {"e", "east"},       {"s", "south"},        {"w", "west"},
    {"u", "up"},         {"d", "down"},       {"ne", "northeast"},   {"nw", "northwest"},
    {"se", "southeast"}, {"sw", "southwest"}, {"walk", "go"},        {"get", "take"},
    {"l", "look"},       {"i", "look"},       {"inventory", "look"}, {"x", "look"},
    {"examine", "look"}, {"?", "help"},
};

typedef struct {
    pt_context *context;
    const cav_rules *rules;
    const cav_state *state;
    pt_action *action;
    pt_error *error;
} reading;

/* Returns how many words there are, and keeps the first two. Articles are passed over. */
static int split(const cav_rules *rules, const char *text, char words[2][MAX_WORD])
{
    int count = 0;
    for (text += strspn(text, " \t\r\n"); *text; text += strspn(text, " \t\r\n")) {
        size_t length = strcspn(text, " \t\r\n");
        char word[MAX_WORD];
        size_t kept = length < MAX_WORD ? length : (size_t)pt_text_fit(text, MAX_WORD - 1);
        memcpy(word, text, kept);
        word[kept] = '\0';
        text += length;
        bool is_article = pt_word_index(PT_WORDS("the", "a", "an"), word) >= 0;
        if (count > 0 && is_article && !cav_knows_word(rules, word))
            continue;
        if (count < 2)
            memcpy(words[count], word, kept + 1);
        count++;
    }
    return count;
}

static const char *meaning_of(const cav_rules *rules, const char *word)
{
    if (cav_knows_word(rules, word))
        return word;
    for (int i = 0; i < rules->synonym_count; i++) {
        if (pt_name_equal(rules->synonyms[i].word, word))
            return rules->synonyms[i].meaning;
    }
    for (int i = 0; i < PT_COUNT(short_forms); i++) {
        if (pt_name_equal(short_forms[i].word, word))
            return short_forms[i].meaning;
    }
    return word;
}

static bool accept(const reading *read, pt_action action)
{
    *read->action = action;
    return pt_is_legal(read->context, &read->state->header, action);
}

static int event_of(const cav_rules *rules, const char *word)
{
    for (int event = 0; event < rules->event_count; event++) {
        if (pt_name_equal(cav_event_word(rules, event), word))
            return event;
    }
    return CAV_NONE;
}

static const cav_move *deed_of(const cav_rules *rules, cav_span deeds, const char *word)
{
    for (int i = deeds.first; i < deeds.end; i++) {
        if (pt_name_equal(rules->moves[i].word, word))
            return &rules->moves[i];
    }
    return NULL;
}

static bool is_verb(const cav_rules *rules, const char *word)
{
    cav_span verbs = {rules->passage_count, rules->magic_words.first};
    return pt_word_index(cav_verbs, word) >= 0 || deed_of(rules, verbs, word);
}

/* Ends a refusal with the ways that can be taken. */
static bool add_ways_out(const reading *read)
{
    const cav_rules *rules = read->rules;
    cav_span passages = rules->rooms[cav_here(read->state)].passages;
    const char *lead = rules->is_adventure ? " You can go " : " This state answers to ";
    if (!cav_can_leave(rules, read->state))
        return pt_error_add(read->error, " There is no way out.");
    for (int i = passages.first; i < passages.end; i++) {
        if (cav_holds(rules, read->state, rules->moves[i].condition)) {
            pt_error_add(read->error, "%s%s", lead, rules->moves[i].word);
            lead = ", ";
        }
    }
    return pt_error_add(read->error, ".");
}

static bool is_hinted(const reading *read, const cav_move *move)
{
    return move && move->hint && move->site == cav_here(read->state) &&
           cav_is_apparent(read->rules, read->state, move);
}

static bool read_way(const reading *read, const char *word)
{
    const cav_rules *rules = read->rules;
    int event = event_of(rules, word);
    pt_action action = cav_action(CAV_GO, pt_max(event, 0));
    if (event != CAV_NONE && accept(read, action))
        return true;
    const cav_move *way = cav_move_of(rules, cav_here(read->state), action);
    if (!rules->is_adventure)
        pt_fail(read->error, "Nothing happens on \"%s\".", word);
    else if (event == CAV_NONE)
        pt_fail(read->error, "\"%s\" is not a direction.", word);
    else if (is_hinted(read, way))
        pt_fail(read->error, "%s", way->hint);
    else
        pt_fail(read->error, "There is no way %s from here.", cav_event_word(rules, event));
    return add_ways_out(read);
}

/* Finds a thing that is carried or in sight. Gives CAV_NONE after a failure. */
static int find_near(const reading *read, const char *word)
{
    const cav_rules *rules = read->rules;
    cav_things near =
        cav_things_at(rules, read->state, CAV_CARRIED) | cav_things_in_sight(rules, read->state);
    pt_suggestion suggestion = {.wanted = word};
    for (; near; near &= near - 1) {
        const char *id = cav_thing_name(rules, cav_first_thing(near))->id;
        if (pt_name_equal(id, word))
            return cav_first_thing(near);
        pt_suggestion_offer(&suggestion, id);
    }
    if (cav_is_lit(rules, read->state))
        pt_fail(read->error, "You see no %s here.", word);
    else
        pt_fail(read->error, "It is too dark to find any %s.", word);
    if (pt_suggestion_is_close(&suggestion))
        pt_error_add(read->error, " Did you mean \"%s\"?", suggestion.nearest);
    return CAV_NONE;
}

static bool read_take(const reading *read, int thing)
{
    const char *id = cav_thing_name(read->rules, thing)->id;
    if (accept(read, cav_action(CAV_TAKE, thing)))
        return true;
    if (cav_place(read->state, thing) == CAV_CARRIED)
        return pt_fail(read->error, "You already have the %s.", id);
    if (!cav_is_portable(read->rules, thing))
        return pt_fail(read->error, "The %s cannot be moved.", id);
    return pt_fail(read->error, "Your hands are full! Drop something first.");
}

static bool read_on_thing(const reading *read, const char *verb, int thing)
{
    const cav_rules *rules = read->rules;
    const pt_name *name = cav_thing_name(rules, thing);
    const cav_move *deed = deed_of(rules, rules->things[thing].deeds, verb);
    if (deed && accept(read, deed->action))
        return true;
    if (pt_name_equal(verb, "take"))
        return read_take(read, thing);
    if (pt_name_equal(verb, "drop") || pt_name_equal(verb, "throw"))
        return accept(read,
                      cav_action(pt_name_equal(verb, "drop") ? CAV_DROP : CAV_THROW, thing)) ||
               pt_fail(read->error, "You are not carrying the %s.", name->id);
    if (pt_name_equal(verb, "look"))
        return pt_fail(read->error, "You see %s. %s", name->title,
                       rules->things[thing].text ? rules->things[thing].text : "That is all.");
    if (is_hinted(read, deed))
        return pt_fail(read->error, "Not yet. %s", deed->hint);
    if (deed)
        return pt_fail(read->error, "This is not the time or the place to %s the %s.", deed->word,
                       name->id);
    if (pt_name_equal(verb, "eat"))
        return pt_fail(read->error, "You will never be hungry enough to eat the %s.", name->id);
    if (pt_name_equal(verb, "read"))
        return pt_fail(read->error, "Nothing is written on the %s.", name->id);
    return pt_fail(read->error, "You cannot %s the %s.", verb, name->id);
}

static bool refuse_verb(const reading *read, const char *word)
{
    pt_suggestion suggestion = {.wanted = word};
    pt_suggestion_offer_words(&suggestion, cav_verbs);
    cav_span passages = read->rules->rooms[cav_here(read->state)].passages;
    for (int i = passages.first; i < passages.end; i++) {
        if (cav_holds(read->rules, read->state, read->rules->moves[i].condition))
            pt_suggestion_offer(&suggestion, read->rules->moves[i].word);
    }
    pt_fail(read->error, "I do not know how to \"%s\".", word);
    if (pt_suggestion_is_close(&suggestion))
        return pt_error_add(read->error, " Did you mean \"%s\"?", suggestion.nearest);
    return pt_error_add(read->error, " Try go, take, drop, look, read, throw, eat or help.");
}

static bool read_one_word(const reading *read, const char *word)
{
    const cav_move *magic = deed_of(read->rules, read->rules->magic_words, word);
    if (magic && accept(read, magic->action))
        return true;
    if (event_of(read->rules, word) != CAV_NONE)
        return read_way(read, word);
    if (magic)
        return pt_fail(read->error, "Nothing happens.");
    if (pt_name_equal(word, "look") || pt_name_equal(word, "help"))
        return accept(read, cav_action(pt_name_equal(word, "look") ? CAV_LOOK : CAV_HELP, 0));
    if (pt_name_equal(word, "go")) {
        pt_fail(read->error, "Go where?");
        return add_ways_out(read);
    }
    if (is_verb(read->rules, word))
        return pt_fail(read->error, "What do you want to %s? Give a second word.", word);
    return refuse_verb(read, word);
}

static bool read_two_words(const reading *read, const char *verb, const char *object)
{
    const cav_rules *rules = read->rules;
    if (pt_name_equal(verb, "go"))
        return read_way(read, object);
    if (pt_name_equal(verb, "say") && !is_verb(rules, verb)) {
        const cav_move *magic = deed_of(rules, rules->magic_words, object);
        return (magic && accept(read, magic->action)) || pt_fail(read->error, "Nothing happens.");
    }
    if (pt_name_equal(verb, "help") || event_of(rules, verb) != CAV_NONE)
        return pt_fail(read->error, "\"%s\" takes no second word.", verb);
    if (!is_verb(rules, verb))
        return refuse_verb(read, verb);
    if (pt_name_equal(object, "troll") && cav_troll_is_here(read->state))
        return pt_fail(read->error, "%s", rules->troll.text);
    int thing = find_near(read, object);
    return thing != CAV_NONE && read_on_thing(read, verb, thing);
}

bool cav_read_action(pt_context *context, const pt_state *header, const char *text,
                     pt_action *action, pt_error *error)
{
    const cav_rules *rules = cav_rules_of(context);
    pt_action found = 0;
    reading read = {context, rules, (const cav_state *)header, &found, error};
    char words[2][MAX_WORD];
    int count = split(rules, text, words);
    if (count == 0)
        return pt_fail(error, "Type a command of one or two words.");
    if (count > (rules->is_adventure ? 2 : 1))
        return pt_fail(error, "%s",
                       rules->is_adventure
                           ? "Two words are the most that I can follow, as in \"go north\"."
                           : "An event is one word.");
    const char *first = meaning_of(rules, words[0]);
    if (!rules->is_adventure)
        read_way(&read, first);
    else if (count == 1)
        read_one_word(&read, first);
    else
        read_two_words(&read, first, meaning_of(rules, words[1]));
    if (!pt_failed(error))
        *action = found;
    return !pt_failed(error);
}
