#include "sim/check/case.h"

#include <stdlib.h>

void pt_case_free(pt_case *trial)
{
    json_decref(trial->state);
    json_decref(trial->luck);
    free(trial->actions);
    *trial = (pt_case){0};
}

bool pt_case_copy(pt_case *to, const pt_case *from, pt_error *error)
{
    pt_action *actions = calloc((size_t)from->count + 1, sizeof *actions);
    if (!actions)
        return pt_fail_memory(error);
    for (int i = 0; i < from->count; i++)
        actions[i] = from->actions[i];
    pt_case_free(to);
    *to = *from;
    to->actions = actions;
    json_incref(to->state);
    json_incref(to->luck);
    return true;
}

bool pt_case_from_sitting(pt_case *to, const pt_sitting *sitting, const pt_error *finding,
                          pt_error *error)
{
    pt_case borrowed = {
        .table = sitting->table,
        .deal = sitting->game,
        .actions = sitting->played,
        .count = sitting->steps,
        .breach = sitting->breach,
        .finding = *finding,
    };
    return pt_case_copy(to, &borrowed, error);
}

bool pt_case_open(const pt_case *trial, pt_case_board *board, pt_error *error)
{
    board->context = pt_context_create(trial->table->rules);
    board->state = board->context ? pt_state_create(board->context) : NULL;
    board->chance = pt_rules_create_chance(trial->table->rules);
    if (!board->state || !board->chance)
        return pt_fail_memory(error);
    pt_chance_seed(board->chance, trial->table->seed, trial->deal);
    return !trial->state || (pt_chance_load(board->chance, trial->luck, error) &&
                             pt_load(board->context, trial->state, board->state, error));
}

void pt_case_close(pt_case_board *board)
{
    pt_chance_destroy(board->chance);
    pt_state_destroy(board->context, board->state);
    pt_context_destroy(board->context);
}

/* Returns false if the action is not legal. */
static bool resolve(const pt_case_board *board, pt_action *action)
{
    pt_action *legal = board->context->scratch;
    if (*action == PT_FIRST_LEGAL && pt_actions(board->context, board->state, legal) > 0)
        *action = legal[0];
    return pt_is_legal(board->context, board->state, *action);
}

static void play_actions(pt_case *trial, const pt_case_board *board, pt_contract *contract,
                         pt_rigour rigour, int window)
{
    pt_error *finding = &trial->finding;
    int listed = trial->count;
    int quick = listed - window; /* how many actions come before the window */
    pt_contract_set_rigour(contract, quick > 0 ? PT_RIGOUR_QUICK : rigour);
    bool holds = trial->state
                     ? pt_contract_position(contract, board->state, finding)
                     : pt_contract_start(contract, board->state, board->chance, NULL, finding);
    trial->count = 0;
    for (int i = 0; holds && i < listed; i++) {
        pt_action action = trial->actions[i];
        if (resolve(board, &action)) {
            trial->actions[trial->count++] = action;
            holds = pt_contract_apply(contract, board->state, action, board->chance, NULL, finding);
        }
        if (holds && i + 1 == quick) {
            pt_contract_set_rigour(contract, rigour);
            holds = pt_contract_position(contract, board->state, finding);
        }
    }
    if (holds && rigour != PT_RIGOUR_QUICK)
        pt_contract_finish(contract, finding);
    trial->breach = pt_contract_breach(contract);
}

bool pt_case_play(pt_case *trial, pt_rigour rigour, int window, pt_error *error)
{
    trial->breach = PT_HOLDS;
    trial->finding = (pt_error){0};
    pt_case_board board;
    pt_contract *contract = pt_case_open(trial, &board, &trial->finding)
                                ? pt_contract_create(board.context, trial->table->entry, error)
                                : NULL;
    if (contract)
        play_actions(trial, &board, contract, rigour, window);
    pt_contract_destroy(contract);
    pt_case_close(&board);
    if (trial->finding.status == PT_SYSTEM_FAILED)
        *error = trial->finding;
    return !pt_failed(error);
}

static bool move_beginning(pt_case *trial, const pt_case_board *board, int kept, pt_error *error)
{
    if (!trial->state)
        pt_start(board->context, board->state, board->chance, NULL);
    int dropped = trial->count - kept;
    for (int i = 0; i < dropped; i++) {
        if (pt_is_legal(board->context, board->state, trial->actions[i]))
            pt_apply(board->context, board->state, trial->actions[i], board->chance, NULL);
    }
    memmove(trial->actions, trial->actions + dropped, (size_t)kept * sizeof(pt_action));
    trial->count = kept;
    json_decref(trial->state);
    json_decref(trial->luck);
    trial->state = pt_save(board->context, board->state);
    trial->luck = pt_chance_save(board->chance);
    return (trial->state && trial->luck) || pt_fail_memory(error);
}

bool pt_case_cut(pt_case *trial, int kept, pt_error *error)
{
    pt_case_board board;
    bool done = pt_case_open(trial, &board, error) && move_beginning(trial, &board, kept, error);
    pt_case_close(&board);
    return done;
}
