#include "tests/support/shipped_games.h"

#include "sim/list/list.h"
#include "tests/support/testing.h"

#include <stdlib.h>

const pt_catalogue_entry *shipped_games(void)
{
    static pt_list list;
    static pt_catalogue_entry *entries;
    if (entries)
        return entries;
    pt_error error = {0};
    pt_list_load(&list, NULL, &error);
    assert_no_error(&error);
    entries = calloc((size_t)list.game_count + 1, sizeof *entries);
    assert_non_null(entries);
    for (int i = 0; i < list.game_count; i++)
        entries[i] = *list.entries[i];
    return entries;
}
