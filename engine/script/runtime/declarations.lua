-- Reads the decks, zones, secrets, names and facts that a game declares into the rules.
local expect = require("expect")
local faults = require("faults")
local order = require("order")
local rules = require("rules")

local declarations = {}

local MAX_CARDS, MAX_CATEGORIES, MAX_COUNTS = 10000, 4, 16

---Fields of a state or its saved form that are the host's.
declarations.RESERVED = {
    seat = "state", turn = "state", round = "state", winners = "state",
    counts = "save", known = "save", sealed = "save", resume = "save", you = "save",
}

---@param group string
---@param id string
---@param title? string
---@return integer
local function add_name(group, id, title)
    local name = #rules.names
    if rules.groups[group][id] then
        faults.fail('%s: "%s" is there twice', group, id)
    end
    table.insert(rules.names, { id = id, title = title or id, group = group })
    rules.groups[group][id] = name
    rules.name_of[id] = rules.name_of[id] or name
    return name
end

---@param path string
---@param group string
local function open_group(path, group)
    if rules.groups[group] then
        faults.fail('%s: a deck, category or group of names is already called "%s"', path, group)
    end
    rules.groups[group] = {}
end

---@param path string
---@param id any
---@return string
local function expect_id(path, id)
    if type(id) ~= "string" or id == "" or id:find("%c") then
        expect.fail(path, "an id, which is a string", id)
    end
    return id
end

---A deck in any of its forms, as a list of ids, and the copies and titles by id.
---@param path string
---@param declared any
---@return string[], table<string, integer>, table<string, string>
local function list_cards(path, declared)
    local ids, copies, titles = {}, {}, {}
    local is_list = order.is_list(expect.kind(path, declared, "table"))
    for key, entry in order.pairs(declared) do
        local id = expect_id(path, is_list and entry or key)
        ids[#ids + 1] = not copies[id] and id or nil
        local count = is_list and (copies[id] or 0) + 1 or entry
        if type(count) == "table" then
            local title = count.title or count.name
            titles[id], count = type(title) == "string" and title or nil, count.copies
        end
        copies[id] = expect.whole(("%s.%s, its copies"):format(path, id), count, 0, MAX_CARDS, 1)
    end
    return ids, copies, titles
end

---@param name string
---@param declared any
---@param path string
local function add_deck(name, declared, path)
    open_group(path, name)
    local deck = { name = name, number = #rules.decks, size = 0, cards = {}, card_at = {} }
    table.insert(rules.decks, deck)
    local ids, copies, titles = list_cards(path, declared)
    for _, id in ipairs(ids) do
        if rules.cards[id] then
            faults.fail('%s: "%s" is also in the deck %s', path, id, rules.cards[id].deck.name)
        elseif rules.card_count + copies[id] > MAX_CARDS then
            faults.fail("%s: a game may have %d cards at most", path, MAX_CARDS)
        end
        local card = {
            id = id, deck = deck, copies = copies[id], offset = deck.size,
            first = rules.card_count + 1, name = add_name(name, id, titles[id]),
        }
        rules.names[#rules.names].absent = card.copies == 0
        rules.cards[id] = card
        table.insert(deck.cards, card)
        for copy = 0, card.copies - 1 do
            deck.card_at[deck.size + copy] = card
        end
        deck.size, rules.card_count = deck.size + card.copies, rules.card_count + card.copies
    end
end

local AUDIENCES = { everyone = true, owner = true, team = true, nobody = true }

---@param path string
---@param seen_by any
---@param fallback string
---@return string
function declarations.audience(path, seen_by, fallback)
    if not AUDIENCES[seen_by or fallback] then
        faults.fail("%s.seen_by: %s", path, faults.unknown("audience", seen_by, AUDIENCES))
    end
    return seen_by or fallback
end

---@param seen_by string
---@param owner? integer
---@return integer
function declarations.viewers(seen_by, owner)
    return seen_by == "everyone" and rules.everyone
        or seen_by == "owner" and bit.lshift(1, owner - 1)
        or seen_by == "team" and rules.sides[owner]
        or 0
end

---Adds one place, or one for each seat.
---@param places Place[]
---@param name string
---@param declared table
---@param seen_by string
local function add_places(places, name, declared, seen_by)
    if declarations.RESERVED[name] or rules.zone_fields[name] then
        faults.fail('"%s" is already a field of the state; choose another name', name)
    end
    local per_seat = declared.per_seat or seen_by == "owner" or seen_by == "team"
    for seat = 1, per_seat and rules.players or 1 do
        local owner = per_seat and seat or nil
        table.insert(places, {
            name = name, owner = owner, path = owner and name .. "." .. owner or name,
            viewers = declarations.viewers(seen_by, owner), among = declared.among,
        })
    end
end

---@param game table
local function read_cards(game)
    rules.decks, rules.cards, rules.card_count = {}, {}, 0
    rules.zones, rules.zone_fields = {}, {}
    for name, deck, path in expect.named("decks", game.decks) do
        add_deck(name, deck, path)
        add_places(rules.zones, name, {}, "nobody")
        rules.zone_fields[name] = true
        rules.zones[#rules.zones].deck = rules.decks[#rules.decks]
        rules.decks[#rules.decks].pile = #rules.zones
    end
    for name, zone, path in expect.named("zones", game.zones) do
        expect.fields(path, zone, "seen_by per_seat")
        add_places(rules.zones, name, zone, declarations.audience(path, zone.seen_by, "everyone"))
        rules.zone_fields[name] = true
    end
end

---A secret that is `false` is not set yet, and every seat sees that.
---@param path string
function declarations.refuse_false(path)
    faults.fail('%s: false cannot be kept secret; use words, such as "loyal" and "traitor"', path)
end

---@param game table
local function read_secrets(game)
    rules.secrets = {}
    for name, secret, path in expect.named("secrets", game.secrets) do
        expect.fields(path, secret, "seen_by per_seat among")
        if type(secret.among) ~= "function" and #expect.list(path .. ".among", secret.among) == 0 then
            expect.fail(path .. ".among", "the values that it may have", secret.among)
        end
        for _, value in ipairs(type(secret.among) == "table" and secret.among or {}) do
            if value == false then
                declarations.refuse_false(path .. ".among")
            end
        end
        add_places(rules.secrets, name, secret, declarations.audience(path, secret.seen_by, "nobody"))
    end
end

---@param path string
---@param group string
---@param ids any
local function add_group(path, group, ids)
    open_group(path, group)
    for _, id in ipairs(expect.list(path, ids)) do
        add_name(group, expect_id(path, id))
    end
end

---@param game table
local function read_categories(game)
    rules.categories = {}
    for name, category, path in expect.named("categories", game.categories) do
        expect.fields(path, category, "values dealt of")
        local first_name = #rules.names
        add_group(path .. ".values", name, category.values)
        table.insert(rules.categories, {
            name = name, first_name = first_name, dealt = category.dealt == true,
            size = expect.whole(path .. ", its values", #rules.names - first_name, 1, MAX_CARDS),
            of = expect.kind(path .. ".of", category.of, "function"),
        })
    end
    expect.whole("the number of categories", #rules.categories, 0, MAX_CATEGORIES)
end

---@param game table
local function read_counts(game)
    rules.counts, rules.count_of = {}, {}
    for name, declared, path in expect.named("counts", game.counts) do
        expect.fields(path, declared, "of verb")
        if (declared.of or declared.verb) and not rules.groups[declared.of] then
            faults.fail("%s.of: %s", path, faults.unknown("deck or group", declared.of, rules.groups))
        end
        rules.count_of[name] = {
            name = name, number = #rules.counts, of = declared.of,
            verb = declared.verb and expect.kind(path .. ".verb", declared.verb, "string"),
        }
        table.insert(rules.counts, rules.count_of[name])
    end
    expect.whole("the number of counts", #rules.counts, 0, MAX_COUNTS)
end

---@param game table
function declarations.read(game)
    rules.names = { { id = "", title = "", group = "" }, { id = game.name, title = game.name, group = "rules" } }
    rules.name_of, rules.groups = {}, {}
    read_cards(game)
    read_secrets(game)
    for group, ids, path in expect.named("names", game.names) do
        add_group(path, group, ids)
    end
    read_categories(game)
    read_counts(game)
    for _, deck in ipairs(rules.decks) do
        deck.own_name = #rules.names
        table.insert(rules.names, { id = deck.name, title = deck.name, group = "rules" })
    end
end

return declarations
