#include "agents/talisman/study.h"

#include "agents/talisman/atlas.h"

#include <stdlib.h>

static const float key_worth = 2.5F;

/* Whether a condition holds in every battle of one stat. */
static bool always_holds(const tal_condition *when, int stat)
{
    if (!when)
        return true;
    bool asks_more = when->alignments || when->at || when->has || when->lacks || when->enemy ||
                     when->range_count || when->wounded >= 0 || when->attacking >= 0;
    return !asks_more && (!when->battles || when->battles >> stat & 1);
}

/* The mean, over the dice, of how many lives the ops up to `end` save or how much they boost. */
static float mean_of(const tal_rules *rules, int code, int first, int end)
{
    float sum = 0;
    for (int at = first; at != end; at = rules->ops[at].next) {
        const tal_op *op = &rules->ops[at];
        if (op->code == code)
            sum += code == TAL_OP_BOOST ? (float)op->amount : 1;
        if (op->code != TAL_OP_ROLL || op->amount > 1)
            continue;
        for (int face = 1; face <= TAL_SIDES; face++) {
            int body = op->branches[face].body;
            int faces = 1;
            for (; face < TAL_SIDES && op->branches[face + 1].body == body; face++)
                faces++;
            sum += mean_of(rules, code, body, op->next) * (float)faces / TAL_SIDES;
        }
    }
    return sum;
}

static int battle_bonus(const tal_rules *rules, const tal_ability *ability, int stat)
{
    if (ability->hook == TAL_BATTLE_ROLL)
        return ability->roll.add + 3 * ability->roll.extra_dice + (ability->roll.rerolls > 0);
    if (ability->hook == TAL_BEFORE_BATTLE)
        return (int)mean_of(rules, TAL_OP_BOOST, ability->effects, 0);
    return ability->bonuses[TAL_BONUS_BATTLE_STRENGTH + stat];
}

static float perk_worth(const tal_ability *ability)
{
    const tal_roll_change *roll = &ability->roll;
    switch (ability->hook) {
    case TAL_MOVE_ROLL:
        return 0.25F * (float)roll->leeway + 0.05F * (float)(roll->add + roll->extra_dice) -
               (roll->fixed ? 0.5F : 0);
    case TAL_OTHER_ROLL:
        return 0.2F * (float)(roll->add + roll->rerolls + roll->extra_dice);
    case TAL_BATTLE_BONUS:
        return ability->when ? 0.1F * (float)(ability->bonuses[TAL_BONUS_BATTLE_STRENGTH] +
                                              ability->bonuses[TAL_BONUS_BATTLE_CRAFT])
                             : 0;
    case TAL_IMMUNITY:
    case TAL_BEFORE_TURN:
    case TAL_AFTER_TURN:
    case TAL_AFTER_MOVE:
        return 0.25F;
    default:
        return 0;
    }
}

static void note_ability(const tal_rules *rules, const tal_kind *kind, const tal_ability *ability,
                         tal_kind_notes *notes)
{
    notes->perks += perk_worth(ability);
    for (int stat = 0; stat < TAL_STATS; stat++) {
        bool applies = kind->slot == TAL_NO_SLOT || kind->battles >> stat & 1;
        if (!applies || !always_holds(ability->when, stat))
            continue;
        notes->battle_bonus[stat] =
            (int16_t)pt_clamp(notes->battle_bonus[stat] + battle_bonus(rules, ability, stat),
                              -TAL_MAX_AMOUNT, TAL_MAX_AMOUNT);
        if (ability->hook == TAL_LOSING_LIFE) {
            float chance = notes->save[stat] + mean_of(rules, TAL_OP_SAVE, ability->effects, 0);
            notes->save[stat] = chance < 1 ? chance : 1;
        }
    }
}

static void note_kind(const tal_rules *rules, int name, tal_kind_notes *notes)
{
    const tal_kind *kind = &rules->kinds[name];
    for (int i = 0; i < kind->ability_count; i++)
        note_ability(rules, kind, &kind->abilities[i], notes);
    if (kind->use.timings)
        notes->perks += 0.3F;
    notes->perks += 0.15F * (float)(kind->traits.bonuses[TAL_BONUS_SPELLS] +
                                    kind->traits.bonuses[TAL_BONUS_TOLL_DISCOUNT]);
    for (int gate = 0; gate < rules->gate_count; gate++)
        notes->is_key |= tal_in_set(rules->gates[gate], name);
}

/* A card that some `has` or `lacks` asks for, such as water, is worth a little for that alone. */
static void note_wanted_cards(tal_study *study)
{
    const tal_rules *rules = study->rules;
    for (int name = TAL_FIRST_KIND; name < rules->kind_end; name++) {
        bool wanted = false;
        for (int at = 1; at < rules->op_end && !wanted; at++) {
            const tal_condition *when = rules->ops[at].when;
            wanted = when && ((when->has && tal_in_set(when->has, name)) ||
                              (when->lacks && tal_in_set(when->lacks, name)));
        }
        if (wanted && !study->kinds[name].is_key)
            study->kinds[name].perks += 0.15F;
    }
}

static int job_of(const tal_kind *kind, const tal_kind_notes *notes, int name)
{
    enum { KEY = 1, GEAR, OWN = GEAR + 2 * TAL_SLOTS };
    if (kind->slot != TAL_NO_SLOT)
        return GEAR + 2 * kind->slot + (kind->battles == 1 << TAL_CRAFT);
    if (notes->is_key)
        return KEY;
    bool stacks = kind->traits.bonuses[TAL_BONUS_STRENGTH] ||
                  kind->traits.bonuses[TAL_BONUS_CRAFT] || kind->use.timings || notes->fights;
    return stacks ? 0 : OWN + name;
}

static void price_kind(tal_study *study, int name)
{
    const tal_kind *kind = &study->rules->kinds[name];
    tal_kind_notes *notes = &study->kinds[name];
    for (int better = 0; better < TAL_STATS; better++) {
        float worth = notes->perks + (notes->is_key ? key_worth : 0);
        for (int stat = 0; stat < TAL_STATS; stat++) {
            float points =
                (float)kind->traits.bonuses[stat] + 0.9F * (float)notes->battle_bonus[stat];
            worth += points * (stat == better ? 1 : tal_lesser_stat_worth);
            worth += 4 * study->weights.life * notes->save[stat];
            notes->fights |= notes->battle_bonus[stat] || notes->save[stat] > 0;
        }
        notes->worth[better] = worth;
    }
    notes->job = job_of(kind, notes, name);
    int16_t *bonus = kind->slot == TAL_NO_SLOT
                         ? notes->loose_bonus
                         : &notes->gear_bonus[(ptrdiff_t)kind->slot * TAL_STATS];
    memcpy(bonus, notes->battle_bonus, sizeof notes->battle_bonus);
    for (int copy = 0; notes->is_key && copy < kind->copies; copy++)
        study->keys[study->key_count++] = (uint16_t)(kind->first_card + copy);
}

static void note_enemy(tal_study *study, const tal_kind *kind)
{
    int stat = tal_enemy_stat(kind);
    int power = kind->stats[stat] + kind->counters;
    float share = (float)kind->copies / (float)study->rules->base.decks[TAL_DECK_ADVENTURE].size;
    for (int own = 0; own <= TAL_TOP_POWER; own++) {
        study->draws[stat][own].experience += share * tal_win_chance(own - power) * (float)power;
        study->draws[stat][own].defeats += share * tal_win_chance(power - own);
    }
}

bool tal_study_rules(tal_study *study, const tal_rules *rules, const pt_options *options)
{
    *study = (tal_study){.rules = rules, .weights = tal_weights_from(options)};
    study->kinds = calloc((size_t)rules->kind_end, sizeof *study->kinds);
    study->keys = calloc((size_t)rules->card_end, sizeof *study->keys);
    study->turns =
        calloc((size_t)rules->space_count * (size_t)rules->space_count, sizeof *study->turns);
    if (!study->kinds || !study->keys || !study->turns)
        return false;
    for (int name = TAL_FIRST_KIND; name < rules->kind_end; name++) {
        const tal_kind *kind = &rules->kinds[name];
        note_kind(rules, name, &study->kinds[name]);
        if (kind->disposition == TAL_FIGHT && kind->copies)
            note_enemy(study, kind);
    }
    note_wanted_cards(study);
    for (int name = TAL_FIRST_KIND; name < rules->kind_end; name++)
        price_kind(study, name);
    tal_study_board(study);
    return true;
}

void tal_study_free(tal_study *study)
{
    free(study->kinds);
    free(study->keys);
    free(study->turns);
}
