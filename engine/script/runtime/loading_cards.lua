-- Loads the zones of a saved state, and what is known of them. Nothing in it is trusted.
local bridge = require("bridge")
local faults = require("faults")
local guard = require("guard")
local order = require("order")
local position = require("position")
local rules = require("rules")
local settings = require("settings")

local loading = {}

---@param value any
---@param path string
---@return any[]
function loading.list(value, path)
    if type(value) == "table" and not order.is_list(value) then
        faults.refuse(path, "expected a list, found an object")
    end
    return type(value) == "table" and value or { value }
end

---@param value any
---@param path string
---@param low integer
---@param high integer
---@return integer
function loading.whole(value, path, low, high)
    if not (guard.is_whole(value) and value >= low and value <= high) then
        faults.refuse(path, "expected a whole number from %d to %d, found %s", low, high, faults.show(value))
    end
    return value
end

---Reads "sword" or "sword#2".
---@param text any
---@param path string
---@return Card, integer? copy
function loading.card(text, path)
    text = type(text) == "number" and tostring(text) or text
    local card = rules.cards[settings.key_like(rules.cards, text or false)]
    if card then
        return card
    end
    local id, copy = tostring(type(text) == "string" and text):match("^(.+)#(%d+)$")
    card = rules.cards[id and settings.key_like(rules.cards, id)]
    if not card then
        faults.refuse(path, "%s", faults.unknown("card", id or text, rules.cards))
    end
    return card, loading.whole(tonumber(copy), path, 1, card.copies)
end

---@param saved table
---@param place Place
---@param prefix string
---@return any[]
local function zone_list(saved, place, prefix)
    local value = saved[place.name]
    if place.owner and value ~= nil then
        local seats = loading.list(value, prefix .. place.name)
        if #seats ~= rules.players then
            faults.refuse(prefix .. place.name, "expected a list for each of %d seats", rules.players)
        end
        value = seats[place.owner]
    end
    return loading.list(value, prefix .. place.path)
end

---Fills a draw pile with what it lists, but for cards that an edit has put elsewhere. Cards that are
---nowhere take their places, so that it keeps its size if it can. With no list, it gets them all.
---@param zone Zone
---@param listed? any[]
---@param spare table<Card, integer> copies that are in no other zone
---@param path string
local function load_pile(zone, listed, spare, path)
    local deck, places, size = zone.deck, zone.places, 0
    local function add(card, from_copy)
        for copy = card.offset + from_copy - 1, spare[card] > 0 and card.offset + card.copies - 1 or -1 do
            if places[copy] ~= 0 then
                places[copy], spare[card], size = 0, spare[card] - 1, size + 1
                return
            end
        end
    end
    for copy = 0, deck.size - 1 do
        places[copy] = 1
    end
    local times = {}
    for i, text in ipairs(listed or {}) do
        local card, copy = loading.card(text, path .. "." .. i)
        times[card] = (times[card] or 0) + 1
        if card.deck ~= deck or times[card] > card.copies then
            faults.refuse(path .. "." .. i, 'the deck has no %s"%s"', times[card] > 1 and "further " or "", card.id)
        end
        add(card, copy or 1)
    end
    for copy = 0, deck.size - 1 do
        if not listed or size < #listed then
            add(deck.card_at[copy], 1)
        end
    end
    zone.left[0] = size
end

---@param self Position
---@param saved table
---@param prefix string
local function load_zones(self, saved, prefix)
    local spare, last_seen = {}, {}
    for _, card in next, rules.cards do
        spare[card] = card.copies
    end
    for i, place in ipairs(rules.zones) do
        for at, text in ipairs(place.deck and {} or zone_list(saved, place, prefix)) do
            local path = prefix .. place.path .. "." .. at
            local card = loading.card(text, path)
            if spare[card] == 0 then
                faults.refuse(path, 'the game has %d of "%s"%s', card.copies, card.id,
                    last_seen[card] and ", and there is one in " .. last_seen[card] or "")
            end
            self.lists[i][at], spare[card], last_seen[card] = card.id, spare[card] - 1, place.path
        end
    end
    for _, deck in ipairs(rules.decks) do
        local zone = self.zones[deck.pile]
        local listed = saved[deck.name] ~= nil and zone_list(saved, zone.place, prefix) or nil
        load_pile(zone, listed, spare, prefix .. deck.name)
        position.resize(self.lists[deck.pile], zone.left[0])
    end
end

---How many copies of a card are in a zone.
---@param list table
---@param zone Zone
---@param card Card
---@return integer
local function count_in(list, zone, card)
    local count = 0
    for _, id in ipairs(list) do
        count = count + (id == card.id and not zone.deck and 1 or 0)
    end
    for copy = card.offset, zone.deck == card.deck and card.offset + card.copies - 1 or -1 do
        count = count + 1 - zone.places[copy]
    end
    return count
end

---What is known of a card that an edit has taken away is dropped.
---@param self Position
---@param entries any
---@param path string
local function load_known(self, entries, path)
    local hidden = {}
    for i, place in ipairs(rules.zones) do
        hidden[place.path] = place.known_at and i
    end
    for i, entry in ipairs(loading.list(entries, path)) do
        local at = path .. "." .. i
        if type(entry) ~= "table" then
            faults.refuse(at, 'expected an object with "zone", "card" and "seats"')
        elseif not hidden[entry.zone] then
            faults.refuse(at .. ".zone", "%s", faults.unknown("hidden zone", entry.zone, hidden))
        end
        local index, card, seats = hidden[entry.zone], loading.card(entry.card, at .. ".card"), 0
        for _, seat in ipairs(loading.list(entry.seats, at .. ".seats")) do
            seats = bit.bor(seats, bit.lshift(1, loading.whole(seat, at .. ".seats", 1, rules.players) - 1))
        end
        local zone = self.zones[index]
        bridge.learn(zone.known, card.first, count_in(self.lists[index], zone, card),
            bit.band(seats, bit.bnot(zone.viewers)))
    end
end

---@param self Position with empty zones
---@param saved table
---@param prefix string
function loading.cards(self, saved, prefix)
    load_zones(self, saved, prefix)
    load_known(self, saved.known, prefix .. "known")
end

return loading
