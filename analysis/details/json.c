#include "analysis/details/json.h"

#include "analysis/json_build.h"

static json_t *named(const char *name, const char *title, const char *key, const char *value)
{
    return json_pack("{ss ss ss}", "name", name, "title", title, key, value);
}

static json_t *matchup_rows(const pt_rate_table *table)
{
    json_t *rows = json_array();
    for (int i = 0; i < table->row_count * table->row_count; i++) {
        const pt_matchup *matchup = &table->matchups[i];
        if (matchup->games == 0)
            continue;
        const pt_row *row = &table->rows[i / table->row_count];
        const pt_row *against = &table->rows[i % table->row_count];
        json_t *object = named(row->name, row->title, "against", against->name);
        pt_json_put(&object, "games", pt_json_whole(matchup->games));
        pt_json_put_estimate(&object, "share", "ci95", matchup->share);
        pt_json_append(&rows, object);
    }
    return rows;
}

static json_t *matchups_json(const pt_summary *summary)
{
    json_t *object = json_object();
    for (int i = 0; i < summary->table_count; i++) {
        if (summary->tables[i].matchups)
            pt_json_put(&object, summary->tables[i].name, matchup_rows(&summary->tables[i]));
    }
    return object;
}

static json_t *place_json(const pt_place *place)
{
    json_t *object = named(place->name->id, place->name->title, "group", place->name->group);
    pt_json_put(&object, "times", pt_json_whole(place->times));
    pt_json_put_estimate(&object, "per_game", "ci95", place->per_game);
    pt_json_put(&object, "share", pt_json_number(place->share));
    return object;
}

static json_t *where_json(const pt_summary *summary)
{
    json_t *object = json_object();
    for (int count = 0; count < summary->rules->count_count; count++) {
        const pt_places *places = &summary->places[count];
        if (places->count == 0)
            continue;
        json_t *rows = json_array();
        for (int i = 0; i < places->count; i++)
            pt_json_append(&rows, place_json(&places->list[i]));
        pt_json_put(&object, summary->rules->count_names[count], rows);
    }
    return object;
}

static json_t *card_json(const pt_card_effect *card)
{
    json_t *after_draw = json_object();
    pt_json_put_estimate(&after_draw, "win_rate", "ci95", card->after_draw);
    pt_json_put(&after_draw, "others", pt_json_number(card->others));
    json_t *held = json_object();
    pt_json_put(&held, "games", pt_json_whole(card->held));
    pt_json_put_estimate(&held, "win_rate", "ci95", card->held_win_rate);

    json_t *object = named(card->name->id, card->name->title, "deck", card->name->group);
    pt_json_put(&object, "draws", pt_json_whole(card->draws));
    pt_json_put_estimate(&object, "effect", "ci95", card->effect);
    pt_json_put(&object, "significant", json_boolean(card->significant));
    pt_json_put(&object, "after_draw", after_draw);
    pt_json_put(&object, "held", held);
    return object;
}

static json_t *unused_json(const pt_unused *unused)
{
    json_t *object = named(unused->name->id, unused->name->title, "group", unused->name->group);
    pt_json_put(&object, "verb", json_string(unused->verb));
    return object;
}

void pt_json_put_details(json_t **object, const pt_summary *summary)
{
    json_t *cards = json_array();
    for (int i = 0; i < summary->card_count; i++)
        pt_json_append(&cards, card_json(&summary->cards[i]));
    json_t *unused = json_array();
    for (int i = 0; i < summary->unused.count; i++)
        pt_json_append(&unused, unused_json(&summary->unused.list[i]));
    pt_json_put(object, "matchups", matchups_json(summary));
    pt_json_put(object, "where", where_json(summary));
    if (summary->breakdown_count > 0)
        pt_json_put(object, "breakdowns",
                    pt_breakdowns_json(summary->breakdowns, summary->breakdown_count));
    pt_json_put(object, "cards", cards);
    pt_json_put(object, "unused", unused);
}
