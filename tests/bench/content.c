#include "tests/bench/content.h"

#include "engine/base.h"

#include <jansson.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static void require(bool done, const char *path)
{
    if (done)
        return;
    fprintf(stderr, "cannot add cards to %s\n", path);
    exit(EXIT_FAILURE);
}

static void multiply_deck(const char *folder, const char *deck, int times)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.json", folder, deck);
    json_t *file = json_load_file(path, 0, NULL);
    json_t *cards = json_object_get(file, deck);
    json_t *originals = json_copy(cards);
    require(json_object_size(originals) > 0, path);
    const char *id;
    json_t *card;
    json_object_foreach (originals, id, card) {
        for (int copy = 2; copy <= times; copy++) {
            char other[256];
            snprintf(other, sizeof other, "%s_%d", id, copy);
            require(json_object_set(cards, other, card) == 0, path);
        }
    }
    require(json_dump_file(file, path, JSON_INDENT(2)) == 0, path);
    json_decref(originals);
    json_decref(file);
}

void content_multiply_pack(const char *folder, int times)
{
    static const char *const decks[] = {"adventure", "characters", "purchase",
                                        "quests",    "spells",     "tower"};
    for (int i = 0; i < PT_COUNT(decks); i++)
        multiply_deck(folder, decks[i], times);
}

void content_write_sheet(const char *folder, int times)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/cards.csv", folder);
    FILE *file = fopen(path, "w");
    require(file, path);
    fprintf(file, "id,name,copies,needs,points,steal\n");
    for (int card = 1; card <= 100 * times; card++)
        fprintf(file, "card_%d,Card %d,%d,%d,%d,%d\n", card, card, 1 + card % 3, card % 5 ? 0 : 4,
                card % 4, card % 7 == 0);
    require(fclose(file) == 0, path);
}
