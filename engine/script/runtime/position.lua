-- A position: the script's table, and the host's flat memory of counts, draw piles and knowledge.
local bridge = require("bridge")
local clear = require("natives").clear
local faults = require("faults")
local ffi = require("ffi")
local plain = require("plain")
local rules = require("rules")
local spreading = require("spreading")

local position = {}

---@class Zone one of the rules' zones, in one position
---@field place Place
---@field viewers integer
---@field sight ffi.cdata* see bridge.h
---@field known integer[] the same as in `sight`; false if all see the zone
---@field deck Deck this and the next two are false unless it is a draw pile
---@field places integer[] 0 for each copy that is in the pile
---@field left integer[] at 0, how many those are
---@field memory ffi.cdata* keeps the pointers above alive

---@class Position
---@field s table
---@field lists table[] each zone's list, in the order of the rules' zones
---@field fields table<string, table> what `s` holds under each zone's name
---@field zones Zone[]
---@field memory ffi.cdata* begins with each seat's counts
---@field sealed (string|integer|false)[] by seat

---@type table<table, Zone>
position.zone_of = setmetatable({}, { __mode = "k" })

---What a draw pile lists in place of each card.
position.BACK = "?"

local WORDS, SIGHT = ffi.typeof("int32_t[?]"), ffi.typeof("pt_sight")
local LIST_ROOM = 16
local floor = math.floor

---Decides where each thing is in a position's memory, in words of 4 bytes.
function position.lay_out()
    local size = rules.players * #rules.counts
    for _, place in ipairs(rules.zones) do
        if place.viewers ~= rules.everyone then
            place.known_at, size = size, size + math.ceil((rules.card_count + 1) / 2)
        end
        if place.deck then
            place.places_at, size = size, size + 1 + math.ceil(place.deck.size / 4)
        end
    end
    rules.memory_size = size
    spreading.widen(position.zone_of, 4 * #rules.zones)
end

---A position that can only be copied to and from, which costs less than one to play in.
---@return Position
function position.create_snapshot()
    local self = { s = {}, lists = {}, fields = {}, sealed = {}, memory = WORDS(rules.memory_size + 1) }
    for i, place in ipairs(rules.zones) do
        self.lists[i] = {}
        if place.owner then
            self.fields[place.name] = self.fields[place.name] or {}
            self.fields[place.name][place.owner] = self.lists[i]
        else
            self.fields[place.name] = self.lists[i]
        end
        self.s[place.name] = self.fields[place.name]
    end
    return self
end

---@param self Position
---@param place Place a hidden zone
---@return ffi.cdata*
function position.known(self, place)
    return ffi.cast("uint16_t *", self.memory + place.known_at)
end

---@param self Position
---@param place Place a draw pile
---@return ffi.cdata*
function position.places(self, place)
    return ffi.cast("uint8_t *", self.memory + place.places_at + 1)
end

---@param self Position
---@param place Place
---@return Zone
local function create_zone(self, place)
    -- Every zone has every field, so that compiled code finds them all in the same places.
    ---@type any
    local zone = { known = false, deck = false, places = false, left = false }
    zone.place, zone.viewers, zone.memory = place, place.viewers, self.memory
    if place.known_at then
        zone.known = position.known(self, place)
    end
    if place.deck then
        zone.deck, zone.places, zone.left = place.deck, position.places(self, place), self.memory + place.places_at
    end
    zone.sight = SIGHT(zone.known or nil, place.viewers, rules.card_count)
    return zone
end

---@return Position
function position.create()
    local self = position.create_snapshot()
    self.zones = {}
    for i, place in ipairs(rules.zones) do
        self.zones[i] = create_zone(self, place)
        -- Room beforehand, or the first paths to be compiled are those on which the list grows.
        position.resize(self.lists[i], LIST_ROOM)
        position.resize(self.lists[i], 0)
        position.zone_of[self.lists[i]] = self.zones[i]
        plain.fix(self.lists[i])
        plain.fix(self.fields[place.name])
    end
    return self
end

---Puts the zones back in `s`, where a failed script may have replaced them.
---@param self Position
local function install_zones(self)
    local zones = rules.zones
    for i = 1, #zones do
        local place = zones[i]
        local field = self.fields[place.name]
        self.s[place.name] = field
        if place.owner then
            field[place.owner] = self.lists[i]
        end
    end
end

---Cuts a list to a length, or pads it with backs.
---@param list table
---@param size integer
function position.resize(list, size)
    for i = #list, size + 1, -1 do
        list[i] = nil
    end
    for i = #list + 1, size do
        list[i] = position.BACK
    end
end

---Empties `s`, and puts every card in its draw pile.
---@param self Position
function position.reset(self)
    debug.setmetatable(self.s, nil)
    clear(self.s)
    position.resize(self.sealed, 0)
    ffi.fill(self.memory, rules.memory_size * 4)
    for i = 1, #self.lists do
        local deck = rules.zones[i].deck
        position.resize(self.lists[i], deck and deck.size or 0)
        if deck then
            self.memory[rules.zones[i].places_at] = deck.size
        end
    end
    install_zones(self)
end

---@param self Position
local function check_zones(self)
    local zones = rules.zones
    for i = 1, #zones do
        local place = zones[i]
        local field = self.s[place.name]
        if field ~= self.fields[place.name] or place.owner and field[place.owner] ~= self.lists[i] then
            faults.fail("s.%s is a zone, and has been replaced; use pt.move_all to empty one", place.path)
        end
    end
end

---Fails unless the script has kept its state plain, and its zones in place.
---@param self Position
function position.check(self)
    plain.check(self.s, rules.zone_fields)
    check_zones(self)
end

---@param to any[]
---@param from any[]
local function copy_list(to, from)
    local size = #from
    for i = #to, size + 1, -1 do
        to[i] = nil
    end
    for i = 1, size do
        to[i] = from[i]
    end
end

---In place, so that a turn's locals still hold the same zones and tables.
---@param to Position
---@param from Position
function position.copy(to, from)
    plain.copy_state(to.s, from.s, rules.zone_fields)
    if rules.memory_size > 0 then
        ffi.copy(to.memory, from.memory, rules.memory_size * 4)
    end
    if from.lists[1] then
        check_zones(from)
        install_zones(to)
        for i = 1, #from.lists do
            copy_list(to.lists[i], from.lists[i])
        end
    end
    if from.sealed[1] ~= nil or to.sealed[1] ~= nil then
        copy_list(to.sealed, from.sealed)
    end
end

---@param a Position
---@param b Position
---@return boolean
function position.equal(a, b)
    local size = rules.memory_size * 4
    return ffi.string(a.memory, size) == ffi.string(b.memory, size) and plain.equal(a.s, b.s)
        and plain.equal(a.sealed, b.sealed)
end

---@param s table
---@return integer
function position.round(s)
    return s.round or floor((s.turn - 1) / bridge.players) + 1
end

return position
