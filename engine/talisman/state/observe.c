/* What a seat knows, with the sums that a bot would otherwise need the rules for. */
#include "engine/talisman/state/secrets.h"

#include "engine/talisman/state/odds.h"
#include "engine/talisman/state/query.h"
#include "engine/talisman/state/writer.h"

static json_t *observe_seat(tal_writer *writer, int seat)
{
    const tal_rules *rules = writer->view.rules;
    const tal_seat *player = &writer->view.state->seats[seat];
    json_t *entry = tal_write_seat(writer, seat);
    tal_put_int(writer, entry, "spell_count", player->spells);
    tal_put_int(writer, entry, "total_strength", tal_stat(player, TAL_STRENGTH));
    tal_put_int(writer, entry, "total_craft", tal_stat(player, TAL_CRAFT));
    tal_put_int(writer, entry, "carry_limit", tal_carry_limit(rules, player));
    tal_put_int(writer, entry, "spell_limit", tal_spell_limit(rules, player));
    return entry;
}

static json_t *observe_decks(tal_writer *writer)
{
    json_t *decks = json_object();
    for (int deck = 0; deck < TAL_DECKS; deck++)
        tal_put_int(writer, decks, tal_deck_words[deck], writer->view.state->deck_sizes[deck]);
    return decks;
}

static json_t *observe_battle(tal_writer *writer)
{
    json_t *entry = tal_write_battle(writer);
    tal_put_int(writer, entry, "attack_score", tal_battle_score(writer->view, TAL_ATTACKER));
    tal_put_int(writer, entry, "defence_score", tal_battle_score(writer->view, TAL_DEFENDER));
    return entry;
}

json_t *tal_observe(pt_context *context, const pt_state *state, int seat)
{
    tal_view view = tal_view_of(context, state);
    tal_writer writer = {.view = view, .observer = seat};
    json_t *root = json_object();
    tal_put_int(&writer, root, "you", seat + 1);
    tal_put_progress(&writer, root);

    json_t *seats = json_array();
    for (int i = 0; i < view.rules->base.seats; i++)
        tal_append(&writer, seats, observe_seat(&writer, i));
    tal_put(&writer, root, "seats", seats);

    tal_put_piles(&writer, root);
    tal_put(&writer, root, "decks", observe_decks(&writer));
    if (view.state->battle.raging)
        tal_put(&writer, root, "battle", observe_battle(&writer));
    if (view.state->depth) {
        tal_put(&writer, root, "waiting", tal_write_stack(&writer, view.state->depth - 1));
        tal_put(&writer, root, "asked", tal_write_frame(&writer, tal_top(view.state)));
    }
    return tal_finish_writing(&writer, root);
}
