/* What `info` tells. The pack's numbers are public, so every entry of it has a topic. */
#include "engine/dungeon/view/view.h"

static void add_dice(dun_dice dice, pt_text *out)
{
    if (dice.count > 0)
        pt_text_printf(out, "%dd%d", dice.count, dice.sides);
    if (dice.count == 0 || dice.plus != 0)
        pt_text_printf(out, dice.count > 0 ? "%+d" : "%d", dice.plus);
}

static void add_effect(const char *before, const dun_effect *effect, pt_text *out)
{
    if (!effect->verbs)
        return;
    pt_text_add(out, before);
    for (uint32_t verbs = effect->verbs; verbs; verbs &= verbs - 1)
        pt_text_printf(out, "%s%s", verbs == effect->verbs ? "" : " and ",
                       dun_verb_words[pt_lowest_bit(verbs)]);
    pt_text_printf(out, ", on %s",
                   effect->reach == DUN_GROUP ? "a group" : dun_reach_words[effect->reach]);
    if (dun_mean(effect->amount) > 0) {
        pt_text_add(out, ", for ");
        add_dice(effect->amount, out);
    }
    if (effect->chance < 100)
        pt_text_printf(out, "; it takes hold %d%% of the time", effect->chance);
    pt_text_add(out, ".\n");
}

/* Leaves out those under `least`. */
static void add_stats(const char *before, const int *stats, int least, pt_text *out)
{
    int shown = 0;
    for (int stat = 0; stat < DUN_STATS; stat++) {
        if (stats[stat] >= least)
            pt_text_printf(out, "%s%s %d", shown++ ? ", " : before, dun_stat_words[stat],
                           stats[stat]);
    }
    pt_text_add(out, shown ? ".\n" : "");
}

static void add_titles(const dun_rules *rules, const char *before, dun_kind kind, uint32_t mask,
                       pt_text *out)
{
    int shown = 0;
    for (int i = 0; i < dun_size(rules, kind); i++) {
        if (mask >> i & 1)
            pt_text_printf(out, "%s%s", shown++ ? ", " : before, dun_title(rules, kind, i));
    }
    pt_text_add(out, shown ? ".\n" : "");
}

static void add_belongings(const dun_rules *rules, const dun_hero *hero, pt_text *out)
{
    for (int slot = 0; slot < DUN_SLOTS; slot++) {
        if (hero->gear[slot] != DUN_NONE)
            pt_text_printf(out, "As %s: %s.\n", dun_slot_words[slot],
                           dun_title(rules, DUN_ITEMS, hero->gear[slot]));
    }
    const dun_list *book = &rules->spellbooks[hero->profession];
    int known = 0;
    for (; known < book->count && dun_learnt_at(rules, hero, book->items[known]) <= hero->level;
         known++)
        pt_text_printf(out, "%s%s",
                       known ? ", " : "Spells: ", dun_title(rules, DUN_SPELLS, book->items[known]));
    pt_text_add(out, known ? ".\n" : "");
}

static void add_hero_line(const dun_rules *rules, const dun_hero *hero, pt_text *out)
{
    const char *status = dun_status_text(&hero->body);
    pt_text_printf(out, "%s %s of level %d, with %d of %d hit points%s%s.\n",
                   dun_title(rules, DUN_RACES, hero->race),
                   dun_title(rules, DUN_PROFESSIONS, hero->profession), hero->level,
                   hero->body.hit_points, dun_max_hit_points(rules, hero), *status ? "; " : "",
                   status);
}

static void describe_hero(dun_view view, int index, pt_text *out)
{
    const dun_rules *rules = view.rules;
    const dun_hero *hero = &view.state->roster[index];
    add_hero_line(rules, hero, out);
    pt_text_printf(out, "Experience %d", hero->experience);
    if (hero->level < rules->settings.top_level)
        pt_text_printf(out, "; an inn gives the next level at %d",
                       rules->experience[hero->level + 1]);
    add_stats(".\nStats: ", hero->stats, 1, out);
    dun_attack attack = dun_attack_of(rules, hero);
    pt_text_printf(out, "Armour %d. Blows: %d, at %+d to hit, for ", dun_armour(rules, hero),
                   attack.blows, attack.accuracy);
    add_dice(attack.damage, out);
    pt_text_add(out, attack.ranged ? ", from either rank.\n" : ", from the front rank.\n");
    add_belongings(rules, hero, out);
}

static void describe_race(dun_view view, int index, pt_text *out)
{
    add_stats("Stats: ", view.rules->races[index].stats, 1, out);
    pt_text_printf(out, "A recruit adds a d%d to each.\n", view.rules->settings.stat_die);
}

static void describe_profession(dun_view view, int index, pt_text *out)
{
    const dun_profession *profession = &view.rules->professions[index];
    pt_text_printf(out, "Each level gives %d hit points and %d spell points.\n",
                   profession->hit_points, profession->spell_points);
    add_stats("It needs ", profession->needs, 2, out);
    add_titles(view.rules, "Spell sets: ", DUN_SPELL_SETS, profession->spell_sets, out);
    pt_text_add(out, profession->thievery ? "It can find and disarm traps.\n" : "");
    pt_text_add(out, profession->recruited ? "" : "It comes only by retraining.\n");
}

static void describe_spell(dun_view view, int index, pt_text *out)
{
    const dun_spell *spell = &view.rules->spells[index];
    pt_text_printf(out, "A spell of the set %s and level %d. Cost: %d.\n",
                   dun_title(view.rules, DUN_SPELL_SETS, spell->set), spell->level, spell->cost);
    add_effect("Effect: ", &spell->effect, out);
}

static void describe_item(dun_view view, int index, pt_text *out)
{
    const dun_item *item = &view.rules->items[index];
    if (item->slot == DUN_WEAPON) {
        pt_text_add(out,
                    item->ranged ? "A ranged weapon, for " : "A weapon for the front rank, for ");
        add_dice(item->damage, out);
        pt_text_add(out, " damage.\n");
    } else if (item->slot != DUN_NONE) {
        pt_text_printf(out, "Worn as %s.\n", dun_slot_words[item->slot]);
    }
    if (item->armour || item->accuracy)
        pt_text_printf(out, "Armour %+d, to hit %+d.\n", item->armour, item->accuracy);
    if (item->users != UINT32_MAX)
        add_titles(view.rules, "For: ", DUN_PROFESSIONS, item->users, out);
    add_effect("Used once: ", &item->effect, out);
    if (item->price > 0)
        pt_text_printf(out, "It costs %d gold, and sells for %d.\n", item->price,
                       dun_resale_price(view.rules, index));
    else
        pt_text_add(out, "No shop deals in it.\n");
}

static void describe_monster(dun_view view, int index, pt_text *out)
{
    const dun_monster *monster = &view.rules->monsters[index];
    pt_text_printf(out, "Hit points %d, armour %d, speed %d. Blows: %d, at %+d to hit, for ",
                   dun_scaled(view.rules, monster->hit_points), monster->armour, monster->speed,
                   monster->blows, monster->skill);
    add_dice(monster->damage, out);
    pt_text_add(out, ".\n");
    add_effect("Its touch: ", &monster->touch, out);
    add_effect("Its power: ", &monster->power, out);
    if (view.rules->settings.monster_strength != 100)
        pt_text_printf(out, "It does %d%% of that damage.\n",
                       view.rules->settings.monster_strength);
}

static void describe_trap(dun_view view, int index, pt_text *out)
{
    pt_text_printf(out, "A trap of difficulty %d.\n", view.rules->traps[index].difficulty);
    add_effect("Effect: ", &view.rules->traps[index].effect, out);
}

static void describe_town(dun_view view, int index, pt_text *out)
{
    const dun_town *town = &view.rules->towns[index];
    pt_text_printf(out,
                   "A rest costs %d gold.\nFor each level of its patient, the clinic asks %d for "
                   "poison, %d for "
                   "paralysis and %d for death.\n",
                   town->inn, town->cures[DUN_POISONED], town->cures[DUN_PARALYSED],
                   town->cures[DUN_DEAD]);
}

/* Ends the text's last line, and empties it for the next. */
static void add_topic(const char *id, const char *title, pt_text *text, pt_scene *out)
{
    if (text->length > 0 && text->bytes[text->length - 1] == '\n')
        text->length--;
    pt_scene_topic(out, id, title, pt_text_string(text));
    pt_text_clear(text);
}

static void describe_party(dun_view view, pt_text *out)
{
    const dun_state *state = view.state;
    pt_text_printf(out, "On level %d of %d, with %d gold.\n", state->level + 1,
                   dun_size(view.rules, DUN_LEVELS), state->gold);
    for (int place = 0; place < state->party_size; place++) {
        pt_text_printf(out, "%s: ", dun_id(view.rules, DUN_HEROES, state->party[place]));
        add_hero_line(view.rules, dun_member(state, place), out);
    }
    pt_text_add(out, state->party_size ? "" : "It has nobody yet: recruit at the guild.");
}

void dun_info(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    static void (*const describers[DUN_KINDS])(dun_view, int, pt_text *) = {
        [DUN_HEROES] = describe_hero,
        [DUN_RACES] = describe_race,
        [DUN_PROFESSIONS] = describe_profession,
        [DUN_SPELLS] = describe_spell,
        [DUN_ITEMS] = describe_item,
        [DUN_MONSTERS] = describe_monster,
        [DUN_TRAPS] = describe_trap,
        [DUN_TOWNS] = describe_town,
    };
    dun_view view = dun_view_of(context, state);
    pt_text text = {0};
    describe_party(view, &text);
    add_topic("me", "The party", &text, out);
    for (dun_kind kind = DUN_HEROES; kind < DUN_KINDS; kind++) {
        for (int i = 0; i < dun_size(view.rules, kind); i++) {
            const char *blurb = view.rules->texts[dun_name(view.rules, kind, i)];
            if (kind == DUN_HEROES && !(view.state->enrolled >> i & 1))
                continue;
            if (seat != PT_ALL_SHOWN && !dun_has_heard_of(view, kind, i))
                continue;
            pt_text_printf(&text, "%s%s", blurb, *blurb ? "\n" : "");
            if (describers[kind])
                describers[kind](view, i, &text);
            if (text.length > 0)
                add_topic(dun_id(view.rules, kind, i), dun_title(view.rules, kind, i), &text, out);
        }
    }
    pt_text_free(&text);
}
