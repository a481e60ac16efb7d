#include "engine/talisman/view/looks.h"

#include "engine/names.h"

/* A wider board leaves no room for names in a terminal. */
enum { WIDEST_BOARD = 9, ROW_LENGTH = 7 };

typedef struct {
    tal_rules *rules;
    tal_looks *looks;
    pt_node root;
    pt_error *error;
    pt_text text;
} reading;

static const char *keep_text(reading *self)
{
    if (self->text.failed)
        pt_fail_memory(self->error);
    const char *kept =
        pt_arena_copy(&self->rules->base.arena, pt_text_string(&self->text), self->error);
    pt_text_clear(&self->text);
    return kept;
}

static int space_named(const reading *self, const pt_node *id)
{
    const tal_rules *rules = self->rules;
    for (int space = 1; space < rules->space_count; space++) {
        if (pt_name_equal(tal_id(rules, rules->spaces[space].name), pt_as_string(id, "")))
            return space;
    }
    return 0;
}

static tal_space_look *look_in(const reading *self, const pt_node *ring, int index)
{
    pt_node id = pt_item(ring, index);
    return &self->looks->spaces[space_named(self, &id)];
}

/* Clockwise from the top left of a square, with gaps if the ring is too short to fill it. */
static void place_ring(const reading *self, const pt_node *ring, int corner, int side)
{
    int count = pt_list_size(ring);
    int edge = pt_max(side - 1, 1);
    for (int i = 0; i < count; i++) {
        int place = i * 4 * edge / count;
        int along = place % edge;
        const int xs[] = {along, edge, edge - along, 0};
        const int ys[] = {0, along, edge, edge - along};
        tal_space_look *look = look_in(self, ring, i);
        look->x = corner + xs[place / edge];
        look->y = corner + ys[place / edge];
    }
}

static void place_in_rows(const reading *self, const pt_node *ring)
{
    tal_looks *looks = self->looks;
    for (int i = 0; i < pt_list_size(ring); i++) {
        tal_space_look *look = look_in(self, ring, i);
        look->x = i % ROW_LENGTH;
        look->y = looks->rows + i / ROW_LENGTH;
    }
    looks->columns = ROW_LENGTH;
    looks->rows += (pt_list_size(ring) + ROW_LENGTH - 1) / ROW_LENGTH;
    looks->band_ends[looks->bands++] = looks->rows;
}

/* Longest first, and those of one length by id. Returns how many. */
static int list_rings(const reading *self, pt_node *rings)
{
    pt_node regions = pt_child(&self->root, "regions");
    const char *ids[TAL_MAX_SPACES];
    int count = 0;
    const char *key;
    json_t *value;
    json_object_foreach (regions.json, key, value) {
        pt_node region = pt_child(&regions, key);
        pt_node ring = {.json = pt_child(&region, "ring").json, .error = regions.error};
        int size = pt_list_size(&ring);
        if (size == 0 || count == TAL_MAX_SPACES)
            continue;
        int at = count++;
        for (; at > 0; at--) {
            int before = pt_list_size(&rings[at - 1]);
            if (before > size || (before == size && strcmp(ids[at - 1], key) < 0))
                break;
            rings[at] = rings[at - 1];
            ids[at] = ids[at - 1];
        }
        rings[at] = ring;
        ids[at] = key;
    }
    return count;
}

static void place_spaces(const reading *self)
{
    pt_node rings[TAL_MAX_SPACES];
    int count = list_rings(self, rings);
    int side = 0;
    for (int i = 0; i < count; i++) {
        int size = pt_list_size(&rings[i]);
        side = pt_max(side, 2 * i + (size == 1 ? 1 : (size + 3) / 4 + 1));
    }
    tal_looks *looks = self->looks;
    if (side > WIDEST_BOARD) {
        for (int i = 0; i < count; i++)
            place_in_rows(self, &rings[i]);
        return;
    }
    looks->columns = looks->rows = side;
    looks->rings = count;
    for (int i = 0; i < count; i++) {
        place_ring(self, &rings[i], i, side - 2 * i);
        if (i == count - 1 && pt_list_size(&rings[i]) == 1)
            look_in(self, &rings[i], 0)->size = side - 2 * i;
    }
}

static pt_colour colour_of(const pt_node *entry)
{
    static const char *const lands[] = {"fields", "plains", "woods",      "forest", "hills",
                                        "crags",  "desert", "wilderness", "oasis",  NULL};
    static const pt_colour colours[] = {PT_SAND, PT_LIGHT, PT_GRASS, PT_GRASS, PT_CLAY,
                                        PT_CLAY, PT_SAND,  PT_LIGHT, PT_WATER};
    int land = pt_word_index(lands, entry->key);
    pt_node tags = pt_child(entry, "tags");
    for (int i = 0; land < 0 && i < pt_list_size(&tags); i++) {
        pt_node tag = pt_item(&tags, i);
        land = pt_word_index(lands, pt_as_string(&tag, ""));
    }
    return land < 0 ? PT_STONE : colours[land];
}

static const char *arrow_to(const tal_space_look *from, const tal_space_look *to)
{
    bool in_line = from->y >= to->y && from->y < to->y + to->size;
    bool in_file = from->x >= to->x && from->x < to->x + to->size;
    if (in_line || in_file)
        return in_line ? (to->x < from->x ? "←" : "→") : (to->y < from->y ? "↑" : "↓");
    if (to->y < from->y)
        return to->x < from->x ? "↖" : "↗";
    return to->x < from->x ? "↙" : "↘";
}

/* Adds to the text of `space`, and sets its sign, if the crossing starts there. */
static void read_crossing(reading *self, const pt_node *crossing, int space)
{
    pt_node from = pt_child(crossing, "from");
    pt_node to_id = pt_child(crossing, "to");
    if (!crossing->json || space_named(self, &from) != space)
        return;
    int to = space_named(self, &to_id);
    int toll = pt_read_int(crossing, "toll", 0, TAL_MAX_AMOUNT, 0);
    pt_node needs = pt_child(crossing, "needs");
    pt_text_printf(&self->text, "Leads to %s",
                   self->rules->base.names[self->rules->spaces[to].name].title);
    if (toll)
        pt_text_printf(&self->text, ", for %d gold", toll);
    for (int i = 0; i < pt_list_size(&needs); i++) {
        pt_node card = pt_item(&needs, i);
        pt_text_printf(&self->text, "%s%s", i ? " or " : ", with a ", pt_as_string(&card, ""));
    }
    pt_text_add(&self->text, ".\n");

    tal_space_look *look = &self->looks->spaces[space];
    pt_text sign = {0};
    pt_text_add(&sign, arrow_to(look, &self->looks->spaces[to]));
    if (toll)
        pt_text_printf(&sign, " %d gold", toll);
    else if (json_is_string(needs.json))
        pt_text_printf(&sign, " %s", json_string_value(needs.json));
    look->sign = pt_arena_copy(&self->rules->base.arena, pt_text_string(&sign), self->error);
    pt_text_free(&sign);
}

static void read_space(reading *self, int space)
{
    const tal_rules *rules = self->rules;
    int name = rules->spaces[space].name;
    pt_node spaces = pt_child(&self->root, "spaces");
    pt_node entry = pt_child(&spaces, tal_id(rules, name));
    tal_space_look *look = &self->looks->spaces[space];
    look->colour = look->size > 1 ? PT_PURPLE : colour_of(&entry);
    look->topic = tal_id(rules, name);
    for (int kind = TAL_FIRST_KIND; kind < rules->kind_end; kind++) {
        if (pt_name_equal(tal_id(rules, kind), tal_id(rules, name))) {
            pt_text_printf(&self->text, "space %s", tal_id(rules, name));
            look->topic = keep_text(self);
        }
    }
    tal_describe_entry(&entry, &self->text);
    pt_node crossings = pt_child(&self->root, "crossings");
    const char *key;
    json_t *value;
    json_object_foreach (crossings.json, key, value) {
        pt_node crossing = pt_child(&crossings, key);
        read_crossing(self, &crossing, space);
    }
    self->looks->texts[name] = keep_text(self);
}

static void read_kind(reading *self, int kind)
{
    pt_node deck = pt_child(&self->root, tal_deck_words[self->rules->kinds[kind].deck]);
    pt_node entry = pt_child(&deck, tal_id(self->rules, kind));
    tal_describe_entry(&entry, &self->text);
    self->looks->texts[kind] = keep_text(self);
}

bool tal_read_looks(tal_rules *rules, json_t *pack, pt_error *error)
{
    pt_arena *arena = &rules->base.arena;
    reading self = {.rules = rules, .root = {.json = pack, .error = error}, .error = error};
    self.looks = pt_arena_take(arena, 1, sizeof *self.looks, error);
    const char **texts =
        (const char **)pt_arena_take(arena, (size_t)rules->base.name_count, sizeof *texts, error);
    if (!self.looks || !texts)
        return false;
    self.looks->texts = texts;
    for (int space = 0; space < rules->space_count; space++)
        self.looks->spaces[space].size = 1;
    place_spaces(&self);
    for (int space = 0; space < rules->space_count; space++)
        read_space(&self, space);
    for (int kind = TAL_FIRST_KIND; kind < rules->kind_end; kind++)
        read_kind(&self, kind);
    pt_text_free(&self.text);
    rules->looks = self.looks;
    return !pt_failed(error);
}
