/* Writing a whole position. What follows from the rest is left out. */
#include "engine/talisman/state/store.h"

#include "engine/talisman/state/writer.h"

static json_t *save_seat(tal_writer *writer, int seat)
{
    const tal_seat *player = &writer->view.state->seats[seat];
    json_t *entry = tal_write_seat(writer, seat);
    json_t *counts = json_object();
    for (int i = 0; i < TAL_COUNTS; i++)
        tal_put_int(writer, counts, tal_count_words[i], player->counts[i]);
    tal_put_name(writer, entry, "dealt", player->dealt);
    tal_put(writer, entry, "counts", counts);
    return entry;
}

json_t *tal_save(pt_context *context, const pt_state *state)
{
    tal_view view = tal_view_of(context, state);
    tal_writer writer = {.view = view, .observer = TAL_NOBODY};
    json_t *root = json_object();
    tal_put_int(&writer, root, "format", TAL_STATE_FORMAT);
    tal_put_progress(&writer, root);

    json_t *seats = json_array();
    for (int seat = 0; seat < view.rules->base.seats; seat++)
        tal_append(&writer, seats, save_seat(&writer, seat));
    tal_put(&writer, root, "seats", seats);

    tal_put_piles(&writer, root);
    tal_put_int(&writer, root, "spell_shuffles", view.state->spell_shuffles);
    if (view.state->battle.raging)
        tal_put(&writer, root, "battle", tal_write_battle(&writer));
    tal_put(&writer, root, "stack", tal_write_stack(&writer, view.state->depth));
    return tal_finish_writing(&writer, root);
}
