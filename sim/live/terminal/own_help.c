/* What a game itself has to say to "help", found without playing a step. */
#include "sim/live/terminal/session.h"

typedef struct {
    const pt_rules *rules;
    int seat;
    pt_text words;
} listener;

static void note_event(void *user, const pt_event *event)
{
    listener *self = user;
    if ((event->audience >> self->seat & 1) && !self->rules->event_types[event->type].heading) {
        pt_event_text(self->rules, event, &self->words);
        pt_text_add_char(&self->words, '\n');
    }
}

/* It is tried on a sample with made-up chance, so its words give nothing away. */
static bool only_tells(const pt_table *table, pt_action action, listener *heard)
{
    pt_context *context = table->context;
    pt_state *trial = pt_state_create(context);
    pt_chance *chance = pt_rules_create_chance(context->rules);
    bool unchanged = false;
    if (trial && chance) {
        pt_rng rng = pt_rng_stream(0, 0);
        pt_sample(context, table->state, heard->seat, &rng, trial);
        pt_chance_seed_cheap(chance, &rng);
        uint64_t before = pt_hash(context, trial);
        pt_apply(context, trial, action, chance, &(pt_sink){.event = note_event, .user = heard});
        unchanged = pt_hash(context, trial) == before;
    }
    pt_chance_destroy(chance);
    pt_state_destroy(context, trial);
    return unchanged && heard->words.length > 0;
}

void pt_session_add_own_help(pt_session *session)
{
    const pt_table *table = session->live->table;
    const pt_menu *menu = &session->menu;
    for (int i = 0; i < menu->count; i++) {
        if (!pt_name_equal(menu->texts[i], "help"))
            continue;
        listener heard = {.rules = table->match->rules, .seat = session->viewer};
        if (only_tells(table, menu->actions[i], &heard))
            pt_screen_say(&session->screen, "%s", pt_text_string(&heard.words));
        else
            pt_screen_say(&session->screen, "To play the game's own action \"help\", type %s.",
                          pt_menu_number_of(menu, i).text);
        pt_text_free(&heard.words);
    }
}
