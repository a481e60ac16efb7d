-- A game as its script defines it, before it has settings.
local expect = require("expect")
local faults = require("faults")
local json = require("json")
local order = require("order")
local settings = require("settings")
local sources = require("sources")
local spelling = require("spelling")

local definition = {}

local FORMAT = 1
local MAX_SEATS = 12
local MERGED = {
    zones = true, secrets = true, events = true, counts = true, categories = true, names = true,
    forms = true, agents = true,
}

---The keys of a pack that are no settings.
definition.RESERVED = { "format", "game", "script", "$schema" }

---@param base? table
---@param changes table
---@return table
local function merge(base, changes)
    local merged = {}
    for key, value in order.pairs(base or {}) do
        merged[key] = value
    end
    for key, value in order.pairs(changes) do
        merged[key] = value
    end
    return merged
end

---This comes before all else, since a newer script may have fields that would be misread.
---@param fields table
local function check_format(fields)
    local format = expect.whole("format", fields.format, 1, 1000000, FORMAT)
    if format > FORMAT then
        faults.fail("this script has format %d and needs a newer playtest; this one reads format %d", format, FORMAT)
    end
end

---Base:extend(fields). The new game shares no table of declarations with its base, so that changing
---one leaves the other alone.
---@param base table
---@param fields? table
---@return table
local function extend(base, fields)
    fields = expect.kind("a game's fields", fields, "table", {})
    check_format(fields)
    local game = merge(expect.kind("extend's base", base, "table"), fields)
    for key in order.pairs(MERGED) do
        if game[key] ~= nil then
            game[key] = merge(base[key], expect.kind(key, fields[key], "table", {}))
        end
    end
    game.settings = merge(nil, base.settings or {})
    for name, node in order.pairs(expect.kind("settings", fields.settings, "table", {})) do
        game.settings[name] = settings.merge(game.settings[name], node)
    end
    return game
end

---pt.game
---@param fields table
---@return table
function definition.create(fields)
    return extend({ extend = extend }, fields)
end

---Runs the script, and returns a game of its own that extends the one that the script returns.
---@param pack? table
---@return table
function definition.load(pack)
    local game = sources.run(pack)
    if type(game) ~= "table" or game.extend == nil then
        faults.fail("the file must end by returning its game, made by pt.game or extend")
    end
    return extend(game, {})
end

---@param players any
---@return integer min, integer max, integer default
function definition.seats(players)
    if type(players) ~= "table" then
        local seats = expect.whole("players", players, 1, MAX_SEATS, 2)
        return seats, seats, seats
    end
    expect.fields("players", players, "min max default")
    local min = expect.whole("players.min", players.min, 1, MAX_SEATS)
    local max = expect.whole("players.max", players.max, min, MAX_SEATS)
    return min, max, expect.whole("players.default", players.default, min, max, min)
end

---@param agent any
---@param path string
---@return table
local function describe_agent(agent, path)
    expect.fields(path, agent, "summary options choose")
    expect.kind(path .. ".choose", agent.choose, "function")
    local options = json.object({})
    for name, node, at in expect.named(path .. ".options", agent.options) do
        local option = settings.of(node)
        local kind = type(option.default)
        if kind == "table" or (kind == "string") ~= (option.choices ~= nil) then
            faults.fail("%s: an option is a number, a boolean, or text with choices", at)
        end
        for _, choice in ipairs(option.choices or {}) do
            expect.word(at .. ".choices", choice)
        end
        options[name] = option
    end
    local summary = expect.kind(path .. ".summary", agent.summary, "string", "the game's own agent")
    return { summary = summary, options = options }
end

---@param game table
---@return table
local function describe_pack(game, flat)
    local pack = spelling.fold_keys(settings.describe(game.settings, flat, ""))
    for _, key in ipairs(definition.RESERVED) do
        if pack[key] ~= nil then
            faults.fail('settings: "%s" is reserved; give the setting another name', key)
        end
    end
    pack.format, pack.game, pack.script = 1, game.name, sources.list
    return pack
end

---What pt_script holds.
---@param game table
---@return table
function definition.describe(game)
    local description = {
        name = expect.word("name", game.name),
        summary = expect.kind("summary", game.summary, "string", ""),
        version = expect.whole("version", game.version, 1, 1000000, 1),
        default_agent = game.default_agent and expect.kind("default_agent", game.default_agent, "string"),
        evaluates = game.evaluate ~= nil,
        settings = json.object({}),
        agents = json.object({}),
        mcts = json.object({}),
    }
    description.min_seats, description.max_seats, description.default_seats = definition.seats(game.players)
    description.pack = describe_pack(game, description.settings)
    for name, agent, path in expect.named("agents", game.agents) do
        description.agents[name] = describe_agent(agent, path)
    end
    for name, value, path in expect.named("mcts", game.mcts) do
        description.mcts[name] = type(value) == "string" and value or expect.kind(path, value, "number")
    end
    return description
end

return definition
