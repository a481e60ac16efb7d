#include "engine/talisman/state/writer.h"

#include "engine/talisman/state/piles.h"

void tal_put(tal_writer *writer, json_t *object, const char *key, json_t *value)
{
    writer->failed |= json_object_set_new(object, key, value) != 0;
}

void tal_append(tal_writer *writer, json_t *list, json_t *value)
{
    writer->failed |= json_array_append_new(list, value) != 0;
}

void tal_put_int(tal_writer *writer, json_t *object, const char *key, int value)
{
    tal_put(writer, object, key, json_integer(value));
}

static void put_word(tal_writer *writer, json_t *object, const char *key, const char *word)
{
    tal_put(writer, object, key, json_string(word));
}

void tal_put_name(tal_writer *writer, json_t *object, const char *key, int name)
{
    put_word(writer, object, key, tal_id(writer->view.rules, name));
}

static void put_space(tal_writer *writer, json_t *object, const char *key, int space)
{
    tal_put_name(writer, object, key, writer->view.rules->spaces[space].name);
}

static bool writes_all(const tal_writer *writer)
{
    return writer->observer == TAL_NOBODY;
}

static json_t *write_card_name(const tal_writer *writer, int card)
{
    const tal_rules *rules = writer->view.rules;
    if (writes_all(writer))
        return json_string(tal_card_label(rules, card).text);
    return json_string(tal_id(rules, rules->card_kinds[card]));
}

static void put_marks(tal_writer *writer, json_t *entry, const tal_card *card)
{
    if (card->marks & TAL_MARK_LINGERING)
        tal_put_int(writer, entry, "turns_left", card->turns_left);
    if (!(card->marks & ~TAL_MARK_LINGERING))
        return;
    json_t *marks = json_array();
    for (int bit = 0; tal_mark_words[bit]; bit++) {
        if (card->marks >> bit & 1)
            tal_append(writer, marks, json_string(tal_mark_words[bit]));
    }
    tal_put(writer, entry, "marks", marks);
}

static void put_knowledge(tal_writer *writer, json_t *entry, const tal_card *spell)
{
    if (writes_all(writer) && spell->age != writer->view.state->spell_shuffles)
        tal_put_int(writer, entry, "age", spell->age);
    uint32_t rivals = spell->known & ~(1U << (spell->place - TAL_HANDS));
    if (!rivals)
        return;
    json_t *seats = json_array();
    for (; rivals; rivals &= rivals - 1)
        tal_append(writer, seats, json_integer(pt_lowest_bit(rivals) + 1));
    tal_put(writer, entry, "seen_by", seats);
}

static json_t *write_card(tal_writer *writer, int card);

static void put_held(tal_writer *writer, json_t *entry, int holder)
{
    json_t *list = NULL;
    TAL_EACH_CARD (card, writer->view.state, TAL_ON_CARD) {
        if (writer->view.state->cards[card].holder != holder)
            continue;
        list = list ? list : json_array();
        tal_append(writer, list, write_card(writer, card));
    }
    if (list)
        tal_put(writer, entry, "holds", list);
}

/* Just its name, unless there is more to say. */
static json_t *write_card(tal_writer *writer, int card)
{
    const tal_card *face = &writer->view.state->cards[card];
    json_t *name = write_card_name(writer, card);
    json_t *entry = json_object();
    tal_put(writer, entry, "card", json_incref(name));
    if (face->counters || tal_kind_of(writer->view.rules, card)->counters)
        tal_put_int(writer, entry, "counters", face->counters);
    put_marks(writer, entry, face);
    if (tal_is_hand(face->place))
        put_knowledge(writer, entry, face);
    put_held(writer, entry, card);

    bool is_plain = json_object_size(entry) == 1;
    json_decref(is_plain ? entry : name);
    return is_plain ? name : entry;
}

static bool is_character(const tal_writer *writer, int card)
{
    return tal_kind_of(writer->view.rules, card)->type == TAL_TYPE_CHARACTER;
}

static bool is_shown(const tal_writer *writer, const tal_card *card)
{
    return writes_all(writer) || !tal_is_hand(card->place) || card->known >> writer->observer & 1;
}

/* A character has a key of its own, apart from the other holdings. */
static json_t *write_pile(tal_writer *writer, int place)
{
    json_t *list = json_array();
    TAL_EACH_CARD (card, writer->view.state, place) {
        if (!is_character(writer, card) && is_shown(writer, &writer->view.state->cards[card]))
            tal_append(writer, list, write_card(writer, card));
    }
    return list;
}

static json_t *write_discards(tal_writer *writer)
{
    json_t *list = json_array();
    for (int card = 1; card < writer->view.rules->card_end; card++) {
        if (writer->view.state->cards[card].place == TAL_DISCARDED)
            tal_append(writer, list, write_card_name(writer, card));
    }
    return list;
}

/* A saved state lists empty spaces too, so that there is a path to put things on them. */
static json_t *write_board(tal_writer *writer)
{
    const tal_rules *rules = writer->view.rules;
    json_t *board = json_object();
    for (int space = 0; space < rules->space_count; space++) {
        const tal_state *state = writer->view.state;
        if (!writes_all(writer) && !state->first[TAL_BOARD + space] && !state->gold_on[space])
            continue;
        json_t *entry = json_object();
        tal_put(writer, entry, "cards", write_pile(writer, TAL_BOARD + space));
        tal_put_int(writer, entry, "gold", state->gold_on[space]);
        tal_put(writer, board, tal_id(rules, rules->spaces[space].name), entry);
    }
    return board;
}

void tal_put_piles(tal_writer *writer, json_t *root)
{
    tal_put(writer, root, "board", write_board(writer));
    tal_put(writer, root, "table", write_pile(writer, TAL_ON_TABLE));
    tal_put(writer, root, "in_play", write_pile(writer, TAL_IN_PLAY));
    tal_put(writer, root, "discards", write_discards(writer));
}

static json_t *write_turn(tal_writer *writer)
{
    const tal_turn *turn = &writer->view.state->turn;
    json_t *entry = json_object();
    tal_put_int(writer, entry, "roll", turn->roll);
    tal_put_int(writer, entry, "leeway", turn->leeway);
    tal_put_int(writer, entry, "visits", turn->visits);
    tal_put(writer, entry, "moved", json_boolean(turn->moved));
    tal_put(writer, entry, "over", json_boolean(turn->over));
    tal_put(writer, entry, "again", json_boolean(turn->again));
    return entry;
}

/* A card and a space may share an id. */
static json_t *write_pack_path(const pt_name *name)
{
    return json_sprintf("%s.%s", name->group, name->id);
}

void tal_put_progress(tal_writer *writer, json_t *root)
{
    const tal_state *state = writer->view.state;
    put_word(writer, root, "status", tal_status_words[state->status]);
    if (state->status == TAL_FINISHED)
        tal_put_int(writer, root, "winner", state->winner + 1);
    const pt_name *culprit = &writer->view.rules->base.names[state->culprit];
    if (state->culprit)
        tal_put(writer, root, "culprit", write_pack_path(culprit));
    tal_put_int(writer, root, "round", state->base.round);
    tal_put_int(writer, root, "turn", state->base.turn);
    tal_put_int(writer, root, "active", state->active + 1);
    tal_put(writer, root, "this_turn", write_turn(writer));
}

json_t *tal_write_seat(tal_writer *writer, int seat)
{
    const tal_seat *player = &writer->view.state->seats[seat];
    json_t *entry = json_object();
    TAL_EACH_CARD (card, writer->view.state, TAL_HOLDINGS + seat) {
        if (is_character(writer, card))
            tal_put(writer, entry, "character", write_card(writer, card));
    }
    put_space(writer, entry, "space", player->space);
    put_word(writer, entry, "alignment", tal_alignment_words[player->alignment]);
    for (int measure = 0; measure < TAL_OWNED; measure++)
        tal_put_int(writer, entry, tal_measure_words[measure], player->own[measure]);
    tal_put_int(writer, entry, "missed_turns", player->missed_turns);
    tal_put_int(writer, entry, "toad_turns", player->toad_turns);
    tal_put_int(writer, entry, "casts", player->casts);
    tal_put(writer, entry, "holdings", write_pile(writer, TAL_HOLDINGS + seat));
    tal_put(writer, entry, "spells", write_pile(writer, TAL_HANDS + seat));
    return entry;
}

json_t *tal_write_battle(tal_writer *writer)
{
    const tal_battle *battle = &writer->view.state->battle;
    json_t *entry = json_object();
    put_space(writer, entry, "space", battle->space);
    put_word(writer, entry, "stat", tal_stat_words[battle->stat]);
    if (battle->seats[TAL_DEFENDER] != TAL_NOBODY)
        tal_put_int(writer, entry, "defender", battle->seats[TAL_DEFENDER] + 1);
    if (battle->foe)
        tal_put_name(writer, entry, "foe", battle->foe);
    tal_put_int(writer, entry, "attack_boost", battle->boosts[TAL_ATTACKER]);
    tal_put_int(writer, entry, "defence_boost", battle->boosts[TAL_DEFENDER]);
    put_word(writer, entry, "result", tal_result_words[battle->result]);
    return entry;
}

static void put_count(tal_writer *writer, json_t *entry, const tal_frame *frame)
{
    const tal_frame_keys *keys = &tal_keys_of_step[frame->step];
    if (keys->count_words)
        put_word(writer, entry, keys->count, keys->count_words[frame->count]);
    else if (tal_count_is_flag(frame->step))
        tal_put(writer, entry, keys->count, json_boolean(frame->count));
    else
        tal_put_int(writer, entry, keys->count, frame->count);
}

static void put_at(tal_writer *writer, json_t *entry, const tal_frame *frame)
{
    const char *key = tal_keys_of_step[frame->step].at;
    switch (tal_steps[frame->step]->at) {
    case TAL_AT_OP:
        if (frame->at)
            put_word(writer, entry, key, writer->view.rules->ops[frame->at].path);
        break;
    case TAL_AT_SPACE:
        put_space(writer, entry, key, frame->at);
        break;
    case TAL_AT_NAME:
        tal_put(writer, entry, key, write_pack_path(&writer->view.rules->base.names[frame->at]));
        break;
    default:
        tal_put_int(writer, entry, key, frame->at);
    }
}

json_t *tal_write_frame(tal_writer *writer, const tal_frame *frame)
{
    const tal_frame_keys *keys = &tal_keys_of_step[frame->step];
    json_t *entry = json_object();
    put_word(writer, entry, "step", tal_step_words[frame->step]);
    if (!writes_all(writer) || !tal_is_for_active_seat(frame->step))
        tal_put_int(writer, entry, "seat", frame->seat + 1);
    if (frame->other != TAL_NOBODY)
        tal_put_int(writer, entry, keys->other, frame->other + 1);
    if (frame->card)
        tal_put(writer, entry, keys->card, write_card_name(writer, frame->card));
    if (keys->at)
        put_at(writer, entry, frame);
    if (keys->count)
        put_count(writer, entry, frame);
    return entry;
}

json_t *tal_write_stack(tal_writer *writer, int depth)
{
    json_t *list = json_array();
    for (int i = 0; i < depth; i++)
        tal_append(writer, list, tal_write_frame(writer, &writer->view.state->frames[i]));
    return list;
}

json_t *tal_finish_writing(const tal_writer *writer, json_t *root)
{
    if (!writer->failed)
        return root;
    json_decref(root);
    return NULL;
}
