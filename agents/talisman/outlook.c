#include "agents/talisman/outlook.h"

#include "engine/talisman/state/piles.h"

/* This runs for every decision, so it treats all cards alike and has no branch to mispredict. */
static void size_up_holdings(tal_outlook *outlook)
{
    const uint16_t *card_kinds = outlook->view.rules->card_kinds;
    int16_t best[TAL_SLOTS * TAL_STATS] = {0};
    int loose[TAL_STATS] = {0};
    float harm[TAL_STATS] = {1, 1};
    TAL_EACH_CARD (card, outlook->view.state, TAL_HOLDINGS + outlook->seat) {
        const tal_kind_notes *notes = &outlook->study->kinds[card_kinds[card]];
        for (int i = 0; i < PT_COUNT(best); i++)
            best[i] = best[i] > notes->gear_bonus[i] ? best[i] : notes->gear_bonus[i];
        for (int stat = 0; stat < TAL_STATS; stat++) {
            loose[stat] += notes->loose_bonus[stat];
            harm[stat] *= 1 - notes->save[stat];
        }
    }
    for (int stat = 0; stat < TAL_STATS; stat++) {
        outlook->harm[stat] = harm[stat];
        outlook->power[stat] = tal_stat(outlook->player, stat) + loose[stat];
        for (int slot = 0; slot < TAL_SLOTS; slot++)
            outlook->power[stat] += best[slot * TAL_STATS + stat];
    }
}

/* The last life stands for all that the character has built up. */
static float life_worth(const tal_outlook *outlook, int life)
{
    static const float scale[] = {0, 5, 2.4F, 1.4F, 1, 0.7F};
    float worth = outlook->study->weights.life * scale[pt_clamp(life, 0, PT_COUNT(scale) - 1)];
    int built_up = pt_max(outlook->power[outlook->better_stat] - 5, 0);
    return worth + 0.7F * (float)((life == 1) * built_up);
}

static bool is_ready(const tal_outlook *outlook)
{
    const tal_study *study = outlook->study;
    if (!study->last_foe)
        return true;
    const int16_t *foe = study->rules->kinds[study->last_foe].stats;
    int stat = tal_best_stat_against(outlook, foe[TAL_STRENGTH], foe[TAL_CRAFT]);
    /* On its last life it waits for better odds. */
    int caution = outlook->player->own[TAL_LIVES] == 1 ? 2 : 0;
    int margin = outlook->power[stat] - foe[stat] - caution;
    return tal_win_chance(margin) >= study->weights.ready;
}

void tal_size_up(tal_outlook *outlook, const tal_study *study, tal_view view, int seat)
{
    const tal_seat *player = &view.state->seats[seat];
    outlook->study = study;
    outlook->view = view;
    outlook->seat = seat;
    outlook->player = player;
    outlook->depth = 0;
    outlook->has_quest = player->traits.types >> TAL_TYPE_QUEST & 1;
    outlook->has_key = (player->traits.gates != 0) | !study->goal_is_locked;
    outlook->heading = TAL_NOWHERE;
    size_up_holdings(outlook);
    outlook->better_stat = outlook->power[TAL_CRAFT] > outlook->power[TAL_STRENGTH];
    outlook->next_life = life_worth(outlook, player->own[TAL_LIVES]);
    outlook->ready = is_ready(outlook);
}

/* Where to go for one key card. A rival's is worth a chase only when the seat is ready. */
static int way_to_key(const tal_outlook *outlook, int card)
{
    const tal_state *state = outlook->view.state;
    int place = state->cards[card].place;
    if (place >= TAL_BOARD)
        return place - TAL_BOARD;
    if (place == TAL_IN_DECK && tal_kind_of(outlook->view.rules, card)->deck == TAL_DECK_PURCHASE)
        return outlook->has_quest ? TAL_NOWHERE : outlook->study->key_source;
    if (tal_is_holdings(place) && outlook->ready) {
        const tal_seat *rival = &state->seats[place - TAL_HOLDINGS];
        if (tal_stat(rival, outlook->better_stat) + 2 < outlook->power[outlook->better_stat])
            return rival->space;
    }
    return TAL_NOWHERE;
}

void tal_choose_heading(tal_outlook *outlook)
{
    const tal_study *study = outlook->study;
    if (outlook->has_key) {
        outlook->heading = outlook->ready ? study->goal : TAL_NOWHERE;
        return;
    }
    if ((float)outlook->power[outlook->better_stat] < study->weights.cross && !outlook->ready)
        return;
    float nearest = 0;
    for (int i = 0; i < study->key_count; i++) {
        int space = way_to_key(outlook, study->keys[i]);
        float turns = tal_turns_between(study, outlook->player->space, space);
        if (space != TAL_NOWHERE && (outlook->heading == TAL_NOWHERE || turns < nearest)) {
            outlook->heading = space;
            nearest = turns;
        }
    }
}

void tal_size_up_rival(tal_outlook *outlook, const tal_outlook *own, int rival)
{
    tal_size_up(outlook, own->study, own->view, rival);
    outlook->depth = own->depth + 1;
}

float tal_rivalry(const tal_outlook *own, const tal_outlook *rival)
{
    int lead = rival->power[rival->better_stat] - own->power[own->better_stat];
    float threat = 1 + 0.15F * (float)pt_clamp(lead, -4, 4);
    return own->study->weights.spite * (rival->ready && rival->has_key ? threat + 2 : threat);
}

int tal_best_stat_against(const tal_outlook *outlook, int strength, int craft)
{
    if (!strength || !craft)
        return craft ? TAL_CRAFT : TAL_STRENGTH;
    return outlook->power[TAL_CRAFT] - craft > outlook->power[TAL_STRENGTH] - strength;
}

static float stat_worth(const tal_outlook *outlook, int stat)
{
    return stat == outlook->better_stat ? 1 : tal_lesser_stat_worth;
}

static float lives_worth(const tal_outlook *outlook, int from, int to)
{
    float sum = 0;
    for (int life = pt_max(from, 0) + 1; life <= to; life++)
        sum += life_worth(outlook, life);
    return sum;
}

/* The first gold pays a toll or a healer; a hoard buys little. */
static float purse_worth(const tal_outlook *outlook, int gold)
{
    float coins = (float)(pt_min(gold, 1) + pt_min(gold, 5) + gold);
    return 0.5F * outlook->study->weights.gold * coins;
}

float tal_change_worth(const tal_outlook *outlook, int measure, int amount)
{
    const tal_rules *rules = outlook->view.rules;
    const tal_seat *player = outlook->player;
    if (measure == TAL_SPELLS) {
        int room = pt_max(tal_spell_limit(rules, player) - player->spells, 0);
        return 1.5F * outlook->study->weights.spell *
               (float)pt_clamp(amount, -player->spells, room);
    }
    int now = player->own[measure];
    int floor = measure < TAL_STATS ? rules->kinds[player->traits.character].stats[measure] : 0;
    int then = pt_max(now + amount, pt_min(floor, now));
    switch (measure) {
    case TAL_LIVES:
        return lives_worth(outlook, now, then) - lives_worth(outlook, then, now);
    case TAL_GOLD:
        return purse_worth(outlook, then) - purse_worth(outlook, now);
    case TAL_EXPERIENCE:
        return (float)(then - now) / (float)rules->constants.experience_cost;
    default:
        return stat_worth(outlook, measure) * (float)(then - now);
    }
}

float tal_battle_worth(const tal_outlook *outlook, int stat, int margin, float prize)
{
    float loss = outlook->harm[stat] * outlook->next_life;
    return tal_win_chance(margin) * prize - tal_win_chance(-margin) * loss;
}

float tal_ability_worth(const tal_outlook *outlook, int kind)
{
    const tal_rules *rules = outlook->view.rules;
    bool is_laden = outlook->player->traits.objects >= rules->constants.carry;
    return outlook->study->kinds[kind].worth[outlook->better_stat] +
           (is_laden ? 0.12F : 0.03F) * (float)rules->kinds[kind].traits.bonuses[TAL_BONUS_CARRY];
}

/* What a card adds to the others held, of which one `own_copy` is left out. */
static float added_worth(const tal_outlook *outlook, int kind, bool own_copy)
{
    const tal_kind_notes *notes = outlook->study->kinds;
    float worth = tal_ability_worth(outlook, kind);
    if (!notes[kind].job || worth < 0)
        return worth;
    int copies = 0;
    float covered = 0;
    TAL_EACH_CARD (card, outlook->view.state, TAL_HOLDINGS + outlook->seat) {
        int held = outlook->view.rules->card_kinds[card];
        bool competes = (notes[held].job == notes[kind].job) & (held != kind);
        copies += held == kind;
        covered = tal_larger(covered, (float)competes * notes[held].worth[outlook->better_stat]);
    }
    return tal_larger(copies > own_copy ? 0 : worth - covered, 0.02F);
}

float tal_gain_worth(const tal_outlook *outlook, int kind)
{
    const tal_rules *rules = outlook->view.rules;
    int type = rules->kinds[kind].type;
    if (type == TAL_TYPE_SPELL)
        return tal_change_worth(outlook, TAL_SPELLS, 1);
    if (outlook->player->toad_turns)
        return 0;
    float worth = added_worth(outlook, kind, false);
    bool is_full = outlook->player->traits.objects >= tal_carry_limit(rules, outlook->player);
    return type == TAL_TYPE_OBJECT && is_full && worth > 0 ? tal_larger(worth - 0.3F, 0) : worth;
}

float tal_held_worth(const tal_outlook *outlook, int kind)
{
    if (outlook->view.rules->kinds[kind].type == TAL_TYPE_SPELL)
        return outlook->study->weights.spell;
    return added_worth(outlook, kind, true);
}
