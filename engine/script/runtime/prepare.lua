-- Turns a pack into the rules in force, and tells C what it needs of them.
local actions = require("actions")
local bridge = require("bridge")
local declarations = require("declarations")
local definition = require("definition")
local events = require("events")
local expect = require("expect")
local faults = require("faults")
local freezing = require("freezing")
local guard = require("guard")
local order = require("order")
local plain = require("plain")
local play = require("play")
local position = require("position")
local rules = require("rules")
local settings = require("settings")
local sources = require("sources")
local spreading = require("spreading")

local METHODS = "prepare setup turn actions apply blocked action_text score evaluate invariants refresh"

---@param game table
local function check_methods(game)
    for name in METHODS:gmatch("%S+") do
        if game[name] ~= nil then
            expect.kind(name, game[name], "function")
        end
    end
    if game.turn and (game.actions or game.apply) then
        faults.fail("a game has either turn, or actions and apply; set the others to nil")
    elseif not game.turn and not (game.actions and game.apply) then
        faults.fail("a game needs either turn, or actions and apply")
    end
    rules.straight = game.turn ~= nil
end

local FIELDS = "summary version players settings agents default_agent chance teams turn_limit endless"
    .. " max_actions simultaneous decks zones secrets derived unhashed forms events counts categories"

---Whether one slip of the hand turns `name` into `word`: a letter lost or added within it, or two
---swapped. A changed letter or a plural often makes another word, so neither counts.
---@param word string
---@param name string
---@return boolean
local function is_slip(word, name)
    if word:byte() ~= name:byte() or math.abs(#word - #name) > 1 then
        return false
    end
    for i = 2, math.max(#word, #name) - 1 do
        local swapped = name:sub(1, i - 1) .. name:sub(i + 1, i + 1) .. name:sub(i, i) .. name:sub(i + 2)
        if word == swapped or word == name:sub(1, i - 1) .. name:sub(i + 1)
            or name == word:sub(1, i - 1) .. word:sub(i + 1) then
            return word ~= name
        end
    end
    return false
end

---A game may have fields of its own, so a misspelt one of the host's would be ignored.
---@param game table
local function check_spelling(game)
    local keys = order.keys(game)
    for name in (METHODS .. " " .. FIELDS):gmatch("%S+") do
        for _, key in ipairs(game[name] == nil and #name > 6 and keys or {}) do
            if type(key) == "string" and is_slip(key, name) then
                faults.fail('the game has "%s"; did you mean "%s"?', key, name)
            end
        end
    end
end

---@param teams any
local function read_teams(teams)
    rules.sides, rules.side_count = {}, 0
    for _, team in ipairs(expect.list("teams", teams or nil)) do
        local mates = 0
        for _, seat in ipairs(expect.list("a team", team)) do
            mates = bit.bor(mates, bit.lshift(1, expect.whole("teams", seat, 1, rules.players) - 1))
        end
        for _, seat in ipairs(team) do
            if rules.sides[seat] then
                faults.fail("teams: seat %d is there twice", seat)
            end
            rules.sides[seat] = mates
        end
    end
    for seat = 1, rules.players do
        local own = bit.lshift(1, seat - 1)
        rules.sides[seat] = rules.sides[seat] or own
        if bit.band(rules.sides[seat], own - 1) == 0 then
            rules.side_count = rules.side_count + 1
        end
    end
end

---@param path string
---@param name any
---@return string
local function own_field(path, name)
    if declarations.RESERVED[expect.kind(path, name, "string")] or rules.zone_fields[name] then
        faults.fail('%s: "%s" is a field of the host\'s', path, name)
    end
    return name
end

---@param value any
---@return any
local function as_it_is(value)
    return value
end

---@param game table
local function read_fields(game)
    rules.derived, rules.forms = {}, {}
    rules.unhashed = { turn = true, round = true }
    for _, deck in ipairs(rules.decks) do
        rules.unhashed[deck.name] = true
    end
    for _, name in ipairs(expect.list("derived", game.derived)) do
        expect.kind("refresh, which rebuilds the derived fields", game.refresh, "function")
        rules.derived[own_field("derived", name)] = true
        rules.unhashed[name] = true
    end
    for _, name in ipairs(expect.list("unhashed", game.unhashed)) do
        rules.unhashed[own_field("unhashed", name)] = true
    end
    for name, form, path in expect.named("forms", game.forms) do
        expect.kind(path, form, "table")
        if game.secrets and game.secrets[name] then
            faults.fail("%s: a secret is saved as it is, and can have no form", path)
        end
        local is_map = expect.kind(path .. ".map", form.map, "boolean", false)
        rules.forms[own_field("forms", name)] = {
            is_map = is_map,
            save = expect.kind(path .. ".save", form.save, "function", is_map and as_it_is or nil),
            load = expect.kind(path .. ".load", form.load, "function", is_map and as_it_is or nil),
        }
    end
end

---A draw pile alone hides nothing: what is not elsewhere is in it.
---@param game table
---@return boolean
local function has_secrets(game)
    for _, zone in ipairs(rules.zones) do
        if not zone.deck and zone.viewers ~= rules.everyone then
            return true
        end
    end
    return #rules.secrets > 0 or expect.kind("simultaneous", game.simultaneous, "boolean", false)
end

---@param game table
local function freeze(game)
    spreading.widen_card_tables(plain.fix_all({ game, sources.modules }), rules.cards)
    freezing.freeze(game, "self is read-only in play: keep %s in the state")
    for file, module in order.pairs(sources.modules) do
        if type(module) == "table" then
            freezing.freeze(module, file:gsub("%%", "%%%%") .. " is read-only in play: keep %s in the state")
        end
    end
end

---@return table[] decks, table[] categories
local function list_for_c()
    local decks, categories = {}, {}
    for i, deck in ipairs(rules.decks) do
        decks[i] = { name = deck.name, cards = {} }
        for copy = 1, deck.size do
            decks[i].cards[copy] = deck.card_at[copy - 1].id
        end
    end
    for i, category in ipairs(rules.categories) do
        categories[i] = plain.copy(category)
        categories[i].of = nil
    end
    return decks, categories
end

---@param players integer
---@param pack table
---@return table game
local function create_game(players, pack)
    local game = definition.load(pack)
    expect.word("name", game.name)
    local min, max = definition.seats(game.players)
    if players < min or players > max then
        faults.refuse("", "%s takes %d to %d players, not %d", game.name, min, max, players)
    end
    for _, key in ipairs(definition.RESERVED) do
        pack[key] = nil
    end
    game.players, game.settings = players, settings.read(game.settings, pack, "")
    guard.reading("prepare")
    if game.prepare ~= nil then
        expect.kind("prepare", game.prepare, "function")(game)
    end
    return game
end

---@param players integer
---@param pack table
---@return table manifest
return function(players, pack)
    local game = create_game(players, pack)
    rules.game, rules.players, rules.everyone = game, players, bit.lshift(1, players) - 1
    bridge.players = players
    check_spelling(game)
    check_methods(game)
    read_teams(game.teams)
    declarations.read(game)
    read_fields(game)
    rules.count_count = #rules.counts
    rules.has_chance = expect.kind("chance", game.chance, "boolean", true)
    rules.has_secrets = has_secrets(game)
    position.lay_out()

    local manifest = {
        max_actions = expect.whole("max_actions", game.max_actions, 1, 65536, 256),
        turn_limit = expect.whole("turn_limit", game.turn_limit, 1, 1000000, 1000),
        endless = expect.kind("endless", game.endless, "boolean", false),
        has_points = game.score ~= nil,
        has_turn = rules.straight,
        has_chance = rules.has_chance,
        has_secrets = rules.has_secrets,
        names = rules.names,
        counts = rules.counts,
        events = events.declare(game.events),
    }
    manifest.decks, manifest.categories = list_for_c()
    actions.reserve(manifest.max_actions)
    play.bind(game)
    freeze(game)
    -- A short loop that is not yet compiled is unrolled into each path that meets it, and the paths
    -- multiply. So in play, loops are compiled early and side paths late.
    jit.opt.start("hotloop=4", "hotexit=60")
    -- What was compiled for loading would only be in the way.
    jit.flush()
    return manifest
end
