/* Heroes, items, spells and monsters go by their ids, and so share them with their topics. */
#include "engine/dungeon/view/view.h"

#include "engine/dungeon/action.h"
#include "engine/dungeon/report.h"

const char *dun_status_text(const dun_body *body)
{
    if (!dun_lives(body))
        return "dead";
    if (body->poisoned)
        return body->paralysed ? "poisoned, paralysed" : "poisoned";
    return body->paralysed ? "paralysed" : "";
}

static const char *cell_id(pt_scene *out, int x, int y)
{
    return pt_scene_format(out, "cell.%d.%d", x + 1, y + 1);
}

static void draw_cell(dun_view view, int x, int y, pt_scene *out)
{
    static const struct {
        char known;
        pt_colour colour;
        const char *label, *note;
    } looks[] = {
        {'<', PT_SAND, "<", "stairs up"},
        {'>', PT_SAND, ">", "stairs down"},
        {'t', PT_GRASS, "T", "a town, not yet visited"},
        {'T', PT_GRASS, "T", "a town"},
        {'~', PT_WATER, "~", "a pool"},
        {'B', PT_CLAY, "B", "a lair"},
        {'x', PT_LIGHT, "x", "spent"},
    };
    char known = dun_known_cell(view, view.state->level, x, y);
    if (known == '?')
        return;
    pt_scene_item cell = {.id = cell_id(out, x, y), .shape = PT_SQUARE, .x = x, .y = y};
    cell.colour = known == '#' ? PT_STONE : PT_LIGHT;
    cell.glyph = known == '#' ? "#" : ". ";
    for (int i = 0; i < PT_COUNT(looks); i++) {
        if (looks[i].known != known)
            continue;
        cell.colour = looks[i].colour;
        cell.label = looks[i].label;
        cell.note = looks[i].note;
        cell.glyph = NULL;
    }
    pt_scene_add(out, cell);
}

static void draw_maze(dun_view view, pt_scene *out)
{
    const dun_level *level = dun_level_of(view);
    pt_scene_panel(out, (pt_panel){.id = "maze",
                                   .layout = PT_GRID,
                                   .title = dun_title(view.rules, DUN_LEVELS, view.state->level),
                                   .colour = PT_BLACK,
                                   .columns = level->width,
                                   .rows = level->height,
                                   .cell_width = 2});
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++)
            draw_cell(view, x, y, out);
    }
    pt_scene_add(out, (pt_scene_item){.id = "party",
                                      .shape = PT_DISC,
                                      .x = view.state->x,
                                      .y = view.state->y,
                                      .layer = 1,
                                      .colour = PT_RED,
                                      .label = "@",
                                      .glyph = "@",
                                      .about = "me"});
}

static void add_headings(const char *const *headings, pt_scene *out)
{
    for (int x = 0; headings[x]; x++)
        pt_scene_add(out, (pt_scene_item){.x = x, .label = headings[x]});
}

static void draw_hero(dun_view view, int index, int y, const char *rank, bool marked, pt_scene *out)
{
    const dun_rules *rules = view.rules;
    const dun_hero *hero = &view.state->roster[index];
    const char *id = dun_id(rules, DUN_HEROES, index);
    int magic = dun_max_spell_points(rules, hero);
    const char *status = dun_status_text(&hero->body);
    const char *cells[] = {
        id,
        pt_scene_format(out, "%s %d%s", dun_title(rules, DUN_PROFESSIONS, hero->profession),
                        hero->level, dun_is_due_a_level(rules, hero) ? "+" : ""),
        pt_scene_format(out, "%d/%d", hero->body.hit_points, dun_max_hit_points(rules, hero)),
        magic ? pt_scene_format(out, "%d/%d", hero->spell_points, magic) : "",
        pt_scene_format(out, "%d", dun_armour(rules, hero)),
        rank,
        status,
    };
    for (int x = 0; x < PT_COUNT(cells); x++) {
        pt_scene_add(
            out, (pt_scene_item){.id = x ? pt_scene_format(out, "hero.%s.%d", id, x) : id,
                                 .x = x,
                                 .y = y,
                                 .colour = cells[x] == status && *status ? PT_RED : PT_NO_COLOUR,
                                 .label = cells[x],
                                 .about = id,
                                 .marked = marked && x == 0});
    }
}

static void draw_party(dun_view view, pt_scene *out)
{
    const dun_state *state = view.state;
    pt_scene_panel(
        out, (pt_panel){.id = "heroes",
                        .layout = PT_TABLE,
                        .title = pt_scene_format(out, "The party, with %d gold", state->gold)});
    add_headings(PT_WORDS("Name", "Level", "Hits", "Spells", "Armour", "Rank", "Status"), out);
    uint32_t front = dun_front_rank(view);
    int ordered = state->phase == DUN_IN_FIGHT ? dun_next_to_order(state) : DUN_NONE;
    int y = 1;
    for (int place = 0; place < state->party_size; place++)
        draw_hero(view, state->party[place], y++, front >> place & 1 ? "front" : "back",
                  place == ordered, out);
    for (int hero = 0; state->phase == DUN_IN_GUILD && hero < DUN_MAX_ROSTER; hero++) {
        if (state->enrolled >> hero & 1 && dun_place_of(state, hero) == DUN_NONE)
            draw_hero(view, hero, y++, "bench", false, out);
    }
}

static void draw_group(dun_view view, int index, pt_scene *out)
{
    const dun_group *group = &view.state->fight.groups[index];
    pt_text health = {0};
    for (const dun_body *body = group->bodies; body < group->bodies + group->size; body++) {
        const char *status = dun_status_text(body);
        if (dun_lives(body))
            pt_text_printf(&health, *status ? "%s%d (%s)" : "%s%d%s", health.length ? ", " : "",
                           body->hit_points, status);
    }
    const char *cells[] = {
        pt_scene_format(out, "%d. %s × %d", index + 1,
                        dun_title(view.rules, DUN_MONSTERS, group->monster),
                        dun_count_living(group)),
        pt_text_string(&health),
    };
    for (int x = 0; x < PT_COUNT(cells); x++) {
        pt_scene_add(
            out,
            (pt_scene_item){.id = pt_scene_format(out, x ? "group.%d.hits" : "group.%d", index + 1),
                            .x = x,
                            .y = index + 1,
                            .label = cells[x],
                            .about = dun_id(view.rules, DUN_MONSTERS, group->monster)});
    }
    pt_text_free(&health);
}

static void draw_monsters(dun_view view, pt_scene *out)
{
    pt_scene_panel(out, (pt_panel){.id = "monsters",
                                   .layout = PT_TABLE,
                                   .title = "Monsters",
                                   .colour = PT_RED,
                                   .marked = true});
    add_headings(PT_WORDS("Group", "Hits"), out);
    for (int group = 0; group < view.state->fight.group_count; group++)
        draw_group(view, group, out);
}

static void draw_bag(dun_view view, pt_scene *out)
{
    if (dun_next_in_bag(view, 0) == DUN_NONE)
        return;
    pt_scene_panel(out, (pt_panel){.id = "bag", .title = "The bag"});
    for (int item = dun_next_in_bag(view, 0); item != DUN_NONE;
         item = dun_next_in_bag(view, item + 1)) {
        const char *title = dun_title(view.rules, DUN_ITEMS, item);
        int copies = view.state->bag[item];
        pt_scene_add(
            out, (pt_scene_item){
                     .id = dun_id(view.rules, DUN_ITEMS, item),
                     .shape = PT_CARD,
                     .label = copies > 1 ? pt_scene_format(out, "%s × %d", title, copies) : title});
    }
}

static void draw_shop(dun_view view, pt_scene *out)
{
    const dun_list *shop = &view.rules->towns[view.state->town].shop;
    pt_scene_panel(out, (pt_panel){.id = "shop", .layout = PT_TABLE, .title = "For sale"});
    add_headings(PT_WORDS("Item", "Gold"), out);
    for (int i = 0; i < shop->count; i++) {
        const char *id = dun_id(view.rules, DUN_ITEMS, shop->items[i]);
        pt_scene_add(out,
                     (pt_scene_item){.id = pt_scene_format(out, "shop.%s", id),
                                     .y = i + 1,
                                     .about = id,
                                     .label = dun_title(view.rules, DUN_ITEMS, shop->items[i])});
        pt_scene_add(out, (pt_scene_item){.x = 1,
                                          .y = i + 1,
                                          .label = pt_scene_format(
                                              out, "%d", view.rules->items[shop->items[i]].price)});
    }
}

static const char *situation(dun_view view, pt_scene *out)
{
    const dun_state *state = view.state;
    const char *town = dun_title(view.rules, DUN_TOWNS, state->town);
    switch (state->phase) {
    case DUN_IN_TOWN:
        return pt_scene_format(out, "In %s, where a rest costs %d gold", town,
                               view.rules->towns[state->town].inn);
    case DUN_IN_CLINIC:
    case DUN_IN_SHOP:
    case DUN_IN_GUILD:
        return pt_scene_format(out, "At the %s of %s", dun_phase_words[state->phase], town);
    case DUN_IN_CAMP:
        return "In camp";
    case DUN_IN_MAZE:
        return "In the maze";
    case DUN_IN_FIGHT:
        return pt_scene_format(
            out, "In a fight: an order for %s",
            dun_id(view.rules, DUN_HEROES, state->party[dun_next_to_order(state)]));
    case DUN_AT_CHEST:
        return "At a chest";
    default:
        return state->phase == DUN_WON ? "The party has won" : "The party is lost";
    }
}

static void draw_report(dun_view view, pt_scene *out)
{
    pt_scene_panel(
        out, (pt_panel){
                 .id = "report", .layout = PT_PROSE, .title = situation(view, out), .below = true});
    pt_text line = {0};
    for (int i = 0; i < view.state->report_size; i++) {
        pt_event event = dun_entry_event(&view.state->report[i]);
        pt_text_clear(&line);
        pt_event_text(&view.rules->base, &event, &line);
        pt_scene_add(out, (pt_scene_item){.label = pt_text_string(&line)});
    }
    pt_text_free(&line);
    if (view.state->unreported > 0)
        pt_scene_add(out, (pt_scene_item){.label = pt_scene_format(out, "And %d more.",
                                                                   view.state->unreported)});
}

void dun_draw(pt_context *context, const pt_state *state, int seat, pt_scene *out)
{
    (void)seat;
    dun_view view = dun_view_of(context, state);
    draw_maze(view, out);
    if (view.state->phase == DUN_IN_FIGHT)
        draw_monsters(view, out);
    if (view.state->phase == DUN_IN_SHOP)
        draw_shop(view, out);
    draw_party(view, out);
    draw_bag(view, out);
    draw_report(view, out);
}

static void pick_target(dun_view view, const dun_effect *effect, int target, pt_picks *out)
{
    if (dun_is_aimed(effect) && effect->verbs & DUN_HARMFUL)
        pt_pick(out, "group.%d", target + 1);
    else if (dun_is_aimed(effect))
        pt_pick(out, "%s", dun_id(view.rules, DUN_HEROES, target));
}

/* What this leaves out has the ids of its items in its text, or is a button. */
void dun_picks(pt_context *context, const pt_state *state, pt_action action, pt_picks *out)
{
    dun_view view = dun_view_of(context, state);
    dun_move move = dun_unpack(action);
    if (move.deed == DUN_GO) {
        dun_cell step = dun_steps[move.target];
        pt_pick(out, "cell.%d.%d", view.state->x + step.x + 1, view.state->y + step.y + 1);
    } else if (move.deed == DUN_FIGHT) {
        pt_pick(out, "group.%d", move.target + 1);
    } else if (move.deed == DUN_BUY) {
        pt_pick(out, "shop.%s", dun_id(view.rules, DUN_ITEMS, move.thing));
    } else if (move.deed == DUN_USE) {
        pt_pick(out, "%s", dun_id(view.rules, DUN_ITEMS, move.thing));
        pick_target(view, &view.rules->items[move.thing].effect, move.target, out);
    }
}
