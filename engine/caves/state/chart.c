#include "engine/caves/state/chart.h"

#include "engine/caves/state/state.h"

static void chart_things(const cav_rules *rules, const cav_state *state, cav_chart *chart)
{
    memcpy(chart->places, &state->bytes[rules->sightings], (size_t)rules->thing_count);
    for (int thing = 0; thing < rules->thing_count; thing++) {
        cav_things bit = cav_thing_bit(thing);
        chart->taken |= cav_marked(rules, state, CAV_TAKEN, thing) ? bit : 0;
        if (chart->places[thing] == CAV_NOWHERE)
            continue;
        chart->portable |= rules->portable & bit;
        chart->shining |= cav_shines(rules, state, thing) ? bit : 0;
        chart->treasures |= rules->things[thing].points > 0 ? bit : 0;
    }
}

static void add_lead(const cav_rules *rules, const cav_state *state, int index, cav_chart *chart)
{
    const cav_move *move = &rules->moves[index];
    bool made = cav_marked(rules, state, CAV_MADE, index);
    chart->food |= move->eats && move->site == CAV_NOWHERE ? cav_thing_bit(move->thing) : 0;
    chart->leads[chart->lead_count++] = (cav_lead){
        .action = move->action,
        .site = move->site,
        .to = made && chart->rooms[move->to].visited ? move->to : CAV_NOWHERE,
        .needs = move->hint ? move->needs : 0,
        .made = made,
        .warned = move->warning != NULL,
        .dark = index < rules->passage_count && rules->rooms[move->to].dark,
        .eats = move->eats,
        .throws = move->throws,
    };
}

void cav_draw_chart(const pt_rules *base, const pt_state *header, const pt_action *legal,
                    int legal_count, cav_chart *chart)
{
    const cav_rules *rules = (const cav_rules *)base;
    const cav_state *state = (const cav_state *)header;
    memset(chart, 0, offsetof(cav_chart, leads));
    chart->here = cav_here(state);
    chart->lit = cav_is_lit(rules, state);
    chart->troll_is_here = cav_troll_is_here(state);
    chart->carry = rules->carry;
    chart->carried = cav_things_at(rules, state, CAV_CARRIED);
    chart->in_sight = cav_things_in_sight(rules, state);
    chart_things(rules, state, chart);
    for (int room = 1; room <= rules->room_count; room++) {
        if (cav_marked(rules, state, CAV_VISITED, room))
            chart->rooms[room] = (cav_known_room){true, rules->rooms[room].dark,
                                                  cav_marked(rules, state, CAV_FRESH, room)};
    }
    for (int move = 0; move < rules->move_count; move++) {
        if (rules->moves[move].site != CAV_NOWHERE && cav_marked(rules, state, CAV_NOTICED, move))
            add_lead(rules, state, move, chart);
    }
    for (int i = 0; i < legal_count; i++) {
        int move = rules->passage_count + cav_index_of(legal[i]);
        if (cav_kind_of(legal[i]) == CAV_DO && rules->moves[move].site == CAV_NOWHERE)
            add_lead(rules, state, move, chart);
    }
}
