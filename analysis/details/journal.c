#include "analysis/details/journal.h"

/* A game is its entry, its draws and its occurrences, then each seat's entry and held cards. All
 * sizes are multiples of an int's, so the lists can be read where they lie. */
typedef struct {
    uint64_t game;
    int draw_count;
    int occurrence_count;
} game_entry;

typedef struct {
    int wins;
    int agent;
    int categories[PT_MAX_CATEGORIES];
    int held_count;
} seat_entry;

static inline void put(pt_text *journal, const void *items, int count, size_t size)
{
    if (count > 0)
        pt_text_add_bytes(journal, items, (size_t)count * size);
}

void pt_journal_add(pt_text *journal, int seats, const pt_result *result)
{
    game_entry game = {result->game, result->draw_count, result->occurrence_count};
    put(journal, &game, 1, sizeof game);
    put(journal, result->draws, result->draw_count, sizeof(pt_draw));
    put(journal, result->occurrences, result->occurrence_count, sizeof(pt_occurrence));
    for (int seat = 0; seat < seats; seat++) {
        const pt_facts *facts = &result->facts[seat];
        seat_entry entry = {.wins = result->outcome.wins[seat],
                            .agent = result->agents[seat],
                            .held_count = facts->held_count};
        memcpy(entry.categories, facts->categories, sizeof entry.categories);
        put(journal, &entry, 1, sizeof entry);
        put(journal, facts->held, facts->held_count, sizeof(int));
    }
}

static void *take(char **next, int count, size_t size)
{
    void *items = *next;
    *next += (size_t)count * size;
    return items;
}

static void take_game(char **next, int seats, pt_result *result)
{
    game_entry game;
    memcpy(&game, take(next, 1, sizeof game), sizeof game);
    result->game = game.game;
    result->draw_count = game.draw_count;
    result->draws = take(next, game.draw_count, sizeof(pt_draw));
    result->occurrence_count = game.occurrence_count;
    result->occurrences = take(next, game.occurrence_count, sizeof(pt_occurrence));
    for (int seat = 0; seat < seats; seat++) {
        const seat_entry *entry = take(next, 1, sizeof *entry);
        pt_facts *facts = &result->facts[seat];
        result->outcome.wins[seat] = entry->wins;
        result->agents[seat] = entry->agent;
        memcpy(facts->categories, entry->categories, sizeof facts->categories);
        facts->held_count = entry->held_count;
        facts->held = take(next, entry->held_count, sizeof(int));
    }
}

void pt_journal_play_back(const pt_text *journal, int seats, pt_details *details)
{
    if (journal->length == 0)
        return;
    pt_result result = {0};
    for (char *next = journal->bytes; next < journal->bytes + journal->length;) {
        take_game(&next, seats, &result);
        pt_details_add(details, &result);
    }
}
