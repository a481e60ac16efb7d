-- Redraws what a seat does not know. Nothing here may hang on the order of hidden cards, or on
-- which copy of a card is where.
local actions = require("actions")
local cards = require("cards")
local chance = require("chance")
local declarations = require("declarations")
local faults = require("faults")
local guard = require("guard")
local plain = require("plain")
local position = require("position")
local rules = require("rules")
local turns = require("turns")

local sampling = {}

local band = bit.band

---By card: how many are in one zone, and how many the seat cannot place. By zone: how many of one
---deck's cards the seat cannot name there.
local held, loose, unknown, pool = {}, {}, {}, {}

---@param list table
---@param zone Zone
---@param deck Deck
local function count_held(list, zone, deck)
    for _, card in ipairs(deck.cards) do
        held[card.name] = 0
    end
    if zone.deck == deck then
        for copy = 0, deck.size - 1 do
            local name = deck.card_at[copy].name
            held[name] = held[name] + 1 - zone.places[copy]
        end
    elseif not zone.deck then
        -- The deck's cards are taken out, and those of other decks close up.
        local kept = 0
        for i = 1, #list do
            local id = list[i]
            local card = cards.card_for(id)
            list[i] = nil
            if card.deck == deck then
                held[card.name] = held[card.name] + 1
            else
                kept = kept + 1
                list[kept] = id
            end
        end
    end
end

---@param list table
---@param zone Zone
---@param card Card
local function place(list, zone, card)
    if not zone.deck then
        list[#list + 1] = card.id
        return
    end
    for copy = card.offset, card.offset + card.copies - 1 do
        if zone.places[copy] ~= 0 then
            zone.places[copy] = 0
            return
        end
    end
    faults.fail('there are more of "%s" than the deck has; change zones only with pt.move and pt.draw', card.id)
end

---Leaves in a zone just the deck's cards that the seat knows are there, and adds the rest to `loose`.
---What others know of it stays only where the seat can tell that they do.
---@param list table
---@param zone Zone
---@param deck Deck
---@param viewer integer the seat's bit
---@return integer taken
local function strip(list, zone, deck, viewer)
    count_held(list, zone, deck)
    for copy = 0, zone.deck == deck and deck.size - 1 or -1 do
        zone.places[copy] = 1
    end
    local taken, known, public = 0, zone.known, bit.bxor(rules.everyone, zone.viewers)
    for _, card in ipairs(deck.cards) do
        local left = held[card.name]
        for i = card.first, known[0] ~= 0 and card.first + card.copies - 1 or 0 do
            if left > 0 and band(known[i], viewer) ~= 0 then
                known[i], left = known[i] == public and public or viewer, left - 1
                place(list, zone, card)
            else
                known[i] = 0
            end
        end
        loose[card.name], taken = loose[card.name] + left, taken + left
    end
    return taken
end

---@param slot Slot
---@param deck Deck
---@param viewer integer
local function redeal(slot, deck, viewer)
    for _, card in ipairs(deck.cards) do
        loose[card.name] = 0
    end
    for i, zone in ipairs(slot.zones) do
        local hidden = band(zone.viewers, viewer) == 0 and (not zone.deck or zone.deck == deck)
        unknown[i] = hidden and strip(slot.lists[i], zone, deck, viewer) or 0
    end
    local size = 0
    for _, card in ipairs(deck.cards) do
        for _ = 1, loose[card.name] do
            size = size + 1
            pool[size] = card
        end
    end
    -- The draw pile comes first among the zones, so here it is last, and takes what is left.
    for i = #slot.zones, 1, -1 do
        local zone = slot.zones[i]
        for _ = 1, unknown[i] do
            local at = zone.deck and size or chance.imagine(size)
            place(slot.lists[i], zone, pool[at])
            pool[at], size = pool[size], size - 1
        end
    end
    position.resize(slot.lists[deck.pile], slot.zones[deck.pile].left[0])
end

---The table and key under which a state keeps a secret.
---@param s table
---@param secret Place
---@return table? holder, any key
function sampling.holder(s, secret)
    if secret.owner then
        return type(s[secret.name]) == "table" and s[secret.name] or nil, secret.owner
    end
    return s, secret.name
end

---@param s table
---@param secret Place
---@return any[]
local function candidates(s, secret)
    if type(secret.among) == "table" then
        return secret.among --[[@as any[] ]]
    end
    guard.reading("among")
    return actions.collect(function(add)
        secret.among(rules.game, s, secret.owner, add)
    end)
end

---A table is changed in place, so that a turn's local which holds it cannot keep the truth.
---@param holder table
---@param key any
---@param value any
local function replace(holder, key, value)
    if value == false then
        declarations.refuse_false("among")
    elseif type(value) == "table" and type(holder[key]) == "table" then
        plain.copy_state(holder[key], value, {})
    else
        holder[key] = value
    end
end

---@param slot Slot
---@param seat integer
---@return boolean possible false if a secret or sealed pick has nothing that it could be
function sampling.redraw(slot, seat)
    local viewer, possible = bit.lshift(1, seat - 1), true
    for _, deck in ipairs(rules.decks) do
        redeal(slot, deck, viewer)
    end
    for _, secret in ipairs(rules.secrets) do
        local holder, key = sampling.holder(slot.s, secret)
        if band(secret.viewers, viewer) == 0 and holder and holder[key] then
            local values = candidates(slot.s, secret)
            possible = possible and #values > 0
            if possible then
                replace(holder, key, plain.copy(values[chance.imagine(#values)]))
            end
        end
    end
    for other, pick in ipairs(slot.sealed) do
        if pick and other ~= seat then
            local options = turns.sealed_options(slot, other)
            possible = possible and #options > 0
            slot.sealed[other] = possible and options[chance.imagine(#options)] or pick
        end
    end
    return possible
end

return sampling
