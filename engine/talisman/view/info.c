/* A topic for each seat, space and kind of card. */
#include "engine/talisman/view/view.h"

#include "engine/talisman/state/query.h"

typedef struct {
    tal_view view;
    int looker;
    pt_scene *scene;
    pt_text text;
} telling;

static void end_topic(telling *self, const char *id, const char *title)
{
    if (self->text.failed)
        pt_fail_memory(&self->scene->error);
    pt_scene_topic(self->scene, id, title, pt_text_string(&self->text));
    pt_text_clear(&self->text);
}

static const char *title_of_card(const telling *self, int card)
{
    return tal_title(self->view.rules, self->view.rules->card_kinds[card]);
}

static void list_held(telling *self, int holder)
{
    const tal_state *state = self->view.state;
    int count = 0;
    TAL_EACH_CARD (card, state, TAL_ON_CARD) {
        if (state->cards[card].holder == holder)
            pt_text_printf(&self->text, "%s%s", count++ ? ", " : " (with ",
                           title_of_card(self, card));
    }
    pt_text_add(&self->text, count ? ")" : "");
}

/* A line, unless the looker sees no card in the place. */
static void list_cards(telling *self, int place, const char *heading)
{
    const tal_state *state = self->view.state;
    bool is_hand = place >= TAL_HANDS && place < TAL_BOARD;
    int count = 0;
    TAL_EACH_CARD (card, state, place) {
        if (tal_kind_of(self->view.rules, card)->type == TAL_TYPE_CHARACTER ||
            (is_hand && !tal_has_seen(state, self->looker, card)))
            continue;
        pt_text_printf(&self->text, "%s%s", count++ ? ", " : heading, title_of_card(self, card));
        list_held(self, card);
    }
    pt_text_add(&self->text, count ? ".\n" : "");
}

static void tell_of_seat(telling *self, int seat, const char *id)
{
    const tal_rules *rules = self->view.rules;
    const tal_seat *player = &self->view.state->seats[seat];
    pt_text *text = &self->text;
    pt_text_printf(text, "Is %s, and at %s.\n", tal_alignment_words[player->alignment],
                   tal_title(rules, rules->spaces[player->space].name));
    pt_text_printf(text, "Strength %d (%d its own), craft %d (%d its own).\n",
                   tal_stat(player, TAL_STRENGTH), player->own[TAL_STRENGTH],
                   tal_stat(player, TAL_CRAFT), player->own[TAL_CRAFT]);
    pt_text_printf(text, "Lives %d (heals to %d), gold %d, experience %d (%d buys a gain).\n",
                   player->own[TAL_LIVES], tal_character_of(rules, player)->lives,
                   player->own[TAL_GOLD], player->own[TAL_EXPERIENCE],
                   rules->constants.experience_cost);
    pt_text_printf(text, "Objects %d of %d, spells %d of %d.\n", player->traits.objects,
                   tal_carry_limit(rules, player), player->spells, tal_spell_limit(rules, player));
    if (player->toad_turns)
        pt_text_printf(text, "Turns left as a toad: %d.\n", player->toad_turns);
    if (player->missed_turns)
        pt_text_printf(text, "Turns to miss: %d.\n", player->missed_turns);
    list_cards(self, TAL_HOLDINGS + seat, "Has: ");
    list_cards(self, TAL_HANDS + seat,
               pt_shown_to(self->looker, seat) ? "Spells: " : "Spells seen: ");
    pt_text_add(text, rules->looks->texts[player->traits.character]);
    end_topic(self, id,
              pt_scene_format(self->scene, "%s (%d)", tal_title(rules, player->traits.character),
                              seat + 1));
}

static void tell_of_space(telling *self, int space)
{
    const tal_rules *rules = self->view.rules;
    const tal_state *state = self->view.state;
    const tal_space *place = &rules->spaces[space];
    pt_text *text = &self->text;
    pt_text_add(text, rules->looks->texts[place->name]);
    pt_text_add(text, place->stop ? "A move that enters it ends there.\n" : "");
    pt_text_add(text, place->forbids_spells ? "No spell can be cast from it.\n" : "");
    if (place->enemy_bonus)
        pt_text_printf(text, "Enemies here add %d.\n", place->enemy_bonus);
    if (place->thrown_to != TAL_NOWHERE)
        pt_text_printf(text, "Whoever ends a turn here is thrown to %s.\n",
                       tal_title(rules, rules->spaces[place->thrown_to].name));
    list_cards(self, TAL_BOARD + space, "Cards here: ");
    if (state->gold_on[space])
        pt_text_printf(text, "Gold here: %d.\n", state->gold_on[space]);
    for (int seat = 0; seat < rules->base.seats; seat++) {
        if (state->seats[seat].space == space)
            pt_text_printf(text, "%s (%d) is here.\n",
                           tal_title(rules, state->seats[seat].traits.character), seat + 1);
    }
    end_topic(self, rules->looks->spaces[space].topic, tal_title(rules, place->name));
}

static void tell_of_kind(telling *self, int name)
{
    const tal_rules *rules = self->view.rules;
    const tal_kind *kind = &rules->kinds[name];
    pt_text *text = &self->text;
    const char *type = tal_type_words[kind->type];
    pt_text_printf(text, "%s %s", strchr("aeiou", *type) ? "An" : "A", type);
    for (int stat = 0; stat < TAL_STATS; stat++) {
        if (kind->stats[stat])
            pt_text_printf(text, ", %s %d", tal_stat_words[stat], kind->stats[stat]);
    }
    if (kind->character)
        pt_text_printf(text, ", lives %d, gold %d, %s; starts at %s", kind->character->lives,
                       kind->character->gold, tal_alignment_words[kind->character->alignment],
                       tal_title(rules, rules->spaces[kind->character->start].name));
    if (kind->slot != TAL_NO_SLOT)
        pt_text_printf(text, " (%s)", tal_slot_words[kind->slot]);
    if (kind->deck == TAL_DECK_PURCHASE && kind->price >= 0)
        pt_text_printf(text, ", sold for %d gold", kind->price);
    if (kind->copies > 1)
        pt_text_printf(text, "; the deck has %d", kind->copies);
    pt_text_printf(text, ".\n%s", rules->looks->texts[name]);
    end_topic(self, tal_id(rules, name), tal_title(rules, name));
}

void tal_info(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    telling self = {.view = tal_view_of(context, state), .looker = seat, .scene = out};
    const tal_rules *rules = self.view.rules;
    if (seat != PT_ALL_SHOWN)
        tell_of_seat(&self, seat, "me");
    for (int other = 0; other < rules->base.seats; other++)
        tell_of_seat(&self, other, pt_scene_format(out, "seat %d", other + 1));
    for (int space = 0; space < rules->space_count; space++)
        tell_of_space(&self, space);
    for (int kind = TAL_FIRST_KIND; kind < rules->kind_end; kind++)
        tell_of_kind(&self, kind);
    pt_text_free(&self.text);
}
