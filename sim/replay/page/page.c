#include "sim/replay/page/page.h"

#include "analysis/export/html.h"
#include "sim/export/template.h"

#include <inttypes.h>

bool pt_replay_page(pt_excerpt *excerpt, pt_film_budget *budget, pt_text *out, pt_error *error)
{
    const pt_table *table = excerpt->table;
    enum { TITLE, GAME, NUMBER, SEED, FILM, TEXT_COUNT };
    pt_text texts[TEXT_COUNT] = {0};
    bool filmed = pt_film(excerpt, budget, &texts[FILM], error);
    pt_html_add(&texts[GAME], table->match->rules->game->name);
    pt_text_printf(&texts[NUMBER], "%" PRIu64, table->result.game);
    pt_text_printf(&texts[TITLE], "%s · Game %" PRIu64, pt_text_string(&texts[GAME]),
                   table->result.game);
    pt_text_printf(&texts[SEED], "%" PRIu64, table->match->seed);

    const pt_slot slots[] = {
        {"title", &texts[TITLE]}, {"game", &texts[GAME]}, {"number", &texts[NUMBER]},
        {"seed", &texts[SEED]},   {"film", &texts[FILM]}, {0},
    };
    bool filled = filmed && pt_template_fill("replay/page.html", slots, out, error);
    for (int i = 0; i < TEXT_COUNT; i++)
        pt_text_free(&texts[i]);
    return filled;
}
