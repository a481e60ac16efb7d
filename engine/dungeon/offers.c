/* The legal actions of each phase. */
#include "engine/dungeon/action.h"
#include "engine/dungeon/query.h"

const dun_cell dun_steps[DUN_DIRECTIONS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

typedef struct {
    pt_action *next;
    bool examined;                 /* whether the rest is filled in */
    uint32_t needs[DUN_MAX_PARTY]; /* by place: see dun_needs_of */
    uint32_t all_needs;
} offers;

static void offer(offers *list, dun_move move)
{
    *list->next++ = dun_pack(move);
}

static void offer_deed(offers *list, dun_deed deed)
{
    offer(list, (dun_move){.deed = deed});
}

static void offer_groups(dun_view view, dun_move move, offers *list)
{
    const dun_fight *fight = &view.state->fight;
    for (move.target = 0; move.target < fight->group_count; move.target++) {
        if (dun_count_living(&fight->groups[move.target]) > 0)
            offer(list, move);
    }
}

static void examine(dun_view view, offers *list)
{
    for (int place = 0; place < view.state->party_size; place++) {
        list->needs[place] = dun_needs_of(view.rules, dun_member(view.state, place));
        list->all_needs |= list->needs[place];
    }
    list->examined = true;
}

static void offer_patients(dun_view view, const dun_effect *effect, dun_move move, offers *list)
{
    if (!list->examined)
        examine(view, list);
    for (int place = 0; effect->verbs & list->all_needs && place < view.state->party_size;
         place++) {
        if (!(effect->verbs & list->needs[place]))
            continue;
        move.target = dun_is_aimed(effect) ? view.state->party[place] : 0;
        offer(list, move);
        if (!dun_is_aimed(effect))
            return;
    }
}

/* Offers a spell or an item wherever it would do something. */
static inline void offer_effect(dun_view view, const dun_effect *effect, dun_move move,
                                offers *list)
{
    bool fighting = view.state->phase == DUN_IN_FIGHT;
    if (effect->verbs & DUN_FOR_THE_MAZE) {
        if (!fighting && !view.state->sheltered)
            offer(list, move);
    } else if (!(effect->verbs & DUN_FOR_FIGHTS)) {
        offer_patients(view, effect, move, list);
    } else if (fighting && dun_is_aimed(effect)) {
        offer_groups(view, move, list);
    } else if (fighting) {
        offer(list, move);
    }
}

static inline void offer_spells(dun_view view, const dun_hero *hero, dun_move move, offers *list)
{
    const dun_list *book = &view.rules->spellbooks[hero->profession];
    for (int i = 0;
         i < book->count && dun_learnt_at(view.rules, hero, book->items[i]) <= hero->level; i++) {
        move.thing = book->items[i];
        const dun_spell *spell = &view.rules->spells[move.thing];
        if (spell->cost <= hero->spell_points)
            offer_effect(view, &spell->effect, move, list);
    }
}

/* The copies of an item that the heroes ahead of `place` have not been told to use. */
static int spare_copies(const dun_state *state, int item, int place)
{
    int copies = state->bag[item];
    for (int ahead = 0; ahead < place; ahead++) {
        dun_move order = dun_unpack(state->fight.orders[ahead]);
        copies -= order.deed == DUN_USE && order.thing == item;
    }
    return copies;
}

static void offer_items(dun_view view, int place, offers *list)
{
    for (int item = dun_next_in_bag(view, 0); item != DUN_NONE;
         item = dun_next_in_bag(view, item + 1)) {
        const dun_effect *effect = &view.rules->items[item].effect;
        if (effect->verbs && spare_copies(view.state, item, place) > 0)
            offer_effect(view, effect, (dun_move){.deed = DUN_USE, .thing = item}, list);
    }
}

int dun_list_orders(dun_view view, int place, pt_action *out)
{
    offers list = {0};
    list.next = out;
    const dun_hero *hero = dun_member(view.state, place);
    int weapon = hero->gear[DUN_WEAPON];
    uint32_t front = dun_front_rank(view);
    if (front >> place & 1 || (weapon != DUN_NONE && view.rules->items[weapon].ranged))
        offer_groups(view, (dun_move){.deed = DUN_FIGHT}, &list);
    offer_deed(&list, DUN_PARRY);
    offer_spells(view, hero, (dun_move){.deed = DUN_CAST}, &list);
    offer_items(view, place, &list);
    if (place == pt_lowest_bit(front))
        offer_deed(&list, DUN_RUN);
    return (int)(list.next - out);
}

static void offer_gear(dun_view view, int item, offers *list)
{
    const dun_item *gear = &view.rules->items[item];
    for (int place = 0; place < view.state->party_size && gear->slot != DUN_NONE; place++) {
        const dun_hero *hero = dun_member(view.state, place);
        int worn = hero->gear[gear->slot];
        bool has_room = worn == DUN_NONE || view.state->bag[worn] < DUN_MAX_COPIES;
        if (gear->users >> hero->profession & 1 && worn != item && has_room)
            offer(list, (dun_move){DUN_EQUIP, .thing = item, .hero = view.state->party[place]});
    }
}

static void offer_camp(dun_view view, offers *list)
{
    const dun_state *state = view.state;
    for (int place = 0; place < state->party_size; place++) {
        const dun_hero *hero = dun_member(state, place);
        if (hero->spell_points > 0 && dun_can_act(&hero->body))
            offer_spells(view, hero, (dun_move){DUN_CAST, .hero = state->party[place]}, list);
    }
    offer_items(view, 0, list);
    for (int item = dun_next_in_bag(view, 0); item != DUN_NONE;
         item = dun_next_in_bag(view, item + 1))
        offer_gear(view, item, list);
    for (int place = 1; place < state->party_size; place++)
        offer(list, (dun_move){DUN_ADVANCE, .hero = state->party[place]});
}

static void offer_feature(dun_view view, const dun_feature *feature, offers *list)
{
    if (feature->type == DUN_TOWN)
        offer_deed(list, DUN_ENTER);
    if (feature->type == DUN_LAIR)
        offer_deed(list, DUN_CHALLENGE);
    for (int place = 0; feature->type == DUN_POOL && place < view.state->party_size; place++) {
        if (dun_can_act(&dun_member(view.state, place)->body))
            offer(list, (dun_move){DUN_DIVE, .hero = view.state->party[place]});
    }
}

static void offer_maze(dun_view view, offers *list)
{
    const dun_state *state = view.state;
    const dun_level *level = dun_level_of(view);
    /* A map has a wall all round it. */
    for (int way = 0; way < DUN_DIRECTIONS; way++) {
        if (level->open[state->y + dun_steps[way].y] >> (state->x + dun_steps[way].x) & 1)
            offer(list, (dun_move){DUN_GO, .target = way});
    }
    if (dun_is_at(state, level->down) && (level->key == DUN_NONE || state->bag[level->key]))
        offer_deed(list, DUN_DESCEND);
    if (dun_is_at(state, level->up))
        offer_deed(list, DUN_ASCEND);
    const dun_feature *feature = dun_feature_here(view);
    if (feature)
        offer_feature(view, feature, list);
    offer(list, (dun_move){DUN_VISIT, .target = DUN_IN_CAMP});
}

static void offer_chest(dun_view view, offers *list)
{
    if (dun_best_thief(view) != DUN_NONE)
        offer_deed(list, view.state->chest_trap == DUN_NONE ? DUN_INSPECT : DUN_DISARM);
    offer_deed(list, DUN_OPEN);
    offer_deed(list, DUN_LEAVE);
}

static void offer_town(dun_view view, offers *list)
{
    const dun_state *state = view.state;
    offer(list, (dun_move){DUN_VISIT, .target = DUN_IN_GUILD});
    if (state->party_size == 0)
        return;
    offer(list, (dun_move){DUN_VISIT, .target = DUN_IN_SHOP});
    offer(list, (dun_move){DUN_VISIT, .target = DUN_IN_CLINIC});
    if (dun_count_able(state) == 0)
        return;
    offer(list, (dun_move){DUN_VISIT, .target = DUN_IN_CAMP});
    if (state->gold >= view.rules->towns[state->town].inn)
        offer_deed(list, DUN_REST);
    offer_deed(list, DUN_LEAVE);
}

static void offer_clinic(dun_view view, offers *list)
{
    for (int place = 0; place < view.state->party_size; place++) {
        const dun_hero *hero = dun_member(view.state, place);
        bool ails = !dun_can_act(&hero->body) || hero->body.poisoned;
        if (ails && dun_cure_price(view, hero) <= view.state->gold)
            offer(list, (dun_move){DUN_CURE, .hero = view.state->party[place]});
    }
}

static void offer_shop(dun_view view, offers *list)
{
    const dun_list *shop = &view.rules->towns[view.state->town].shop;
    for (int i = 0; i < shop->count; i++) {
        int item = shop->items[i];
        if (view.rules->items[item].price <= view.state->gold &&
            view.state->bag[item] < DUN_MAX_COPIES)
            offer(list, (dun_move){DUN_BUY, .thing = item});
    }
    for (int item = dun_next_in_bag(view, 0); item != DUN_NONE;
         item = dun_next_in_bag(view, item + 1)) {
        if (view.rules->items[item].price > 0)
            offer(list, (dun_move){DUN_SELL, .thing = item});
    }
}

static void offer_retraining(dun_view view, int hero, offers *list)
{
    const dun_hero *pupil = &view.state->roster[hero];
    if (!dun_can_act(&pupil->body) || view.state->gold < view.rules->settings.retraining)
        return;
    for (int profession = 0; profession < dun_size(view.rules, DUN_PROFESSIONS); profession++) {
        if (dun_qualifies(view.rules, pupil, profession))
            offer(list, (dun_move){DUN_RETRAIN, .thing = profession, .hero = hero});
    }
}

static void offer_guild(dun_view view, offers *list)
{
    const dun_state *state = view.state;
    if (dun_vacancy(view) != DUN_NONE) {
        memcpy(list->next, view.rules->recruits,
               (size_t)view.rules->recruit_count * sizeof(pt_action));
        list->next += view.rules->recruit_count;
    }
    uint32_t benched = state->enrolled;
    for (int place = 0; place < state->party_size; place++) {
        offer_retraining(view, state->party[place], list);
        offer(list, (dun_move){DUN_BENCH, .hero = state->party[place]});
        benched &= ~(1U << state->party[place]);
    }
    for (; benched && state->party_size < view.rules->settings.party; benched &= benched - 1)
        offer(list, (dun_move){DUN_ADD, .hero = pt_lowest_bit(benched)});
    for (uint32_t heroes = state->enrolled; heroes; heroes &= heroes - 1)
        offer(list, (dun_move){DUN_DISMISS, .hero = pt_lowest_bit(heroes)});
}

int dun_list_actions(dun_view view, dun_phase phase, pt_action *out)
{
    static void (*const by_phase[])(dun_view, offers *) = {
        [DUN_IN_TOWN] = offer_town,   [DUN_IN_CLINIC] = offer_clinic, [DUN_IN_SHOP] = offer_shop,
        [DUN_IN_GUILD] = offer_guild, [DUN_IN_CAMP] = offer_camp,     [DUN_IN_MAZE] = offer_maze,
        [DUN_AT_CHEST] = offer_chest,
    };
    if (phase == DUN_IN_FIGHT)
        return dun_list_orders(view, dun_next_to_order(view.state), out);
    offers list = {0};
    list.next = out;
    by_phase[phase](view, &list);
    if (phase > DUN_IN_TOWN && phase <= DUN_IN_CAMP)
        offer_deed(&list, DUN_BACK);
    return (int)(list.next - out);
}

int dun_most_actions(const dun_rules *rules)
{
    enum { FEW = 16 }; /* more than the plain deeds of any phase */
    int party = DUN_MAX_PARTY;
    int camp = (dun_size(rules, DUN_SPELLS) * party + 2 * dun_size(rules, DUN_ITEMS)) * party;
    int guild = dun_size(rules, DUN_PROFESSIONS) * (dun_size(rules, DUN_RACES) + party) +
                2 * DUN_MAX_ROSTER;
    return pt_max(camp, guild) + FEW;
}
