/* Checks a game's own reading of typed commands: that it gives only legal actions, and that neither
 * they nor its refusals differ between the truth and a sample. */
#include "sim/check/contract/checker.h"

enum { COMMANDS_TRIED = 12 };

typedef struct {
    pt_action action;
    pt_error refusal;
} reading;

/* A name from the rules, alone or after the first word of a legal action. */
static const char *make_command(pt_contract *contract, const pt_state *state, pt_rng *rng)
{
    const pt_rules *rules = contract->rules;
    pt_text *text = &contract->text;
    pt_text_clear(text);
    if (pt_rng_below(rng, 4) != 0) {
        uint32_t index = pt_rng_below(rng, (uint32_t)contract->action_count);
        pt_action_text(contract->context, state, contract->actions[index], text);
        text->length = strcspn(pt_text_string(text), " ");
        pt_text_add_char(text, ' ');
    }
    int name = rules->name_count > 0 ? (int)pt_rng_below(rng, (uint32_t)rules->name_count) : -1;
    pt_text_add(text, name < 0 ? "nothing" : rules->names[name].id);
    return pt_text_string(text);
}

static reading read_in(pt_context *context, const pt_state *state, const char *command)
{
    reading read = {0};
    if (!pt_game_of(context)->read_action(context, state, command, &read.action, &read.refusal)) {
        read.action = 0;
        pt_fail(&read.refusal, "no reason is given");
    }
    return read;
}

static bool check_command(pt_contract *contract, const pt_state *state, const pt_state *sample,
                          const char *command)
{
    reading truth = read_in(contract->context, state, command);
    if (!pt_failed(&truth.refusal) && !pt_is_legal(contract->context, state, truth.action))
        return pt_breached(contract, PT_BREACH_VIEW, "\"%s\" is read as an illegal action",
                           command);
    reading guess = read_in(contract->context, sample, command);
    return (truth.action == guess.action &&
            strcmp(truth.refusal.message, guess.refusal.message) == 0) ||
           pt_breached(contract, PT_BREACH_SECRETS, "the answer to \"%s\" shows seat %d a secret",
                       command, pt_who(state) + 1);
}

bool pt_check_typed(pt_contract *contract, const pt_state *state, const pt_state *sample,
                    pt_rng *rng)
{
    for (int i = 0; contract->rules->game->read_action && i < COMMANDS_TRIED; i++) {
        if (!check_command(contract, state, sample, make_command(contract, state, rng)))
            return false;
    }
    return true;
}
