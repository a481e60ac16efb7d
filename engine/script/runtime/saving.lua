-- A state under readable names: all of it for a save, and what one seat knows for an observation.
local cards = require("cards")
local declarations = require("declarations")
local faults = require("faults")
local guard = require("guard")
local json = require("json")
local order = require("order")
local plain = require("plain")
local position = require("position")
local rules = require("rules")
local sampling = require("sampling")

local saving = {}

local HIDDEN = "?"

---@param out table
---@param place Place
---@param value any
local function put(out, place, value)
    if place.owner then
        out[place.name] = out[place.name] or {}
        out[place.name][place.owner] = value
    else
        out[place.name] = value
    end
end

---Lua cannot tell a map whose keys happen to be 1 to n, or an empty one, from a list, so a form says.
---@param name string
---@param value any
---@return any
local function save_in_form(name, value)
    local form = rules.forms[name]
    local saved = plain.copy(form.save(value, rules.game))
    plain.expect(saved, "the form of s." .. name)
    return form.is_map and type(saved) == "table" and json.object(saved) or saved
end

---The script's own fields.
---@param self Position
---@return table
local function save_fields(self)
    position.check(self)
    guard.reading("a form's save")
    local out = {}
    for name, value in order.pairs(self.s) do
        if declarations.RESERVED[name] == "save" then
            faults.fail("s.%s is reserved for the host; give the field another name", name)
        elseif rules.forms[name] then
            out[name] = save_in_form(name, value)
        elseif not rules.derived[name] and not rules.zone_fields[name] then
            out[name] = plain.copy(value)
        end
    end
    return out
end

---@param card Card
---@param copy integer from 1
---@return string
local function copy_name(card, copy)
    return copy > 1 and card.id .. "#" .. copy or card.id
end

---A copy is numbered only if an earlier one has gone, since which are left decides the next draws.
---@param self Position
---@param place Place
---@return string[]
local function save_pile(self, place)
    local places, ids = position.places(self, place), {}
    for _, card in ipairs(place.deck.cards) do
        local gap = false
        for copy = 1, card.copies do
            local gone = places[card.offset + copy - 1] ~= 0
            ids[#ids + 1] = not gone and copy_name(card, gap and copy or 1) or nil
            gap = gap or gone
        end
    end
    return ids
end

---@param mask integer
---@return integer[]
local function seats_in(mask)
    local seats = {}
    for seat = 1, rules.players do
        seats[#seats + 1] = bit.band(mask, bit.lshift(1, seat - 1)) ~= 0 and seat or nil
    end
    return seats
end

---Calls `visit` for each copy that some seats know to be in a hidden zone.
---@param self Position
---@param place Place
---@param visit fun(card: Card, seats: integer)
local function each_known(self, place, visit)
    local known = position.known(self, place)
    for _, deck in ipairs(known[0] ~= 0 and rules.has_secrets and rules.decks or {}) do
        for copy = 0, deck.size - 1 do
            local card = deck.card_at[copy]
            local seats = known[card.first + copy - card.offset]
            if seats ~= 0 then
                visit(card, seats)
            end
        end
    end
end

---@param self Position
---@return table
local function save_counts(self)
    local counts = {}
    for _, count in ipairs(rules.counts) do
        counts[count.name] = {}
        for seat = 1, rules.players do
            counts[count.name][seat] = self.memory[(seat - 1) * #rules.counts + count.number]
        end
    end
    return counts
end

---@param list table
---@return string[]
local function save_list(list)
    local ids = {}
    for i = 1, #list do
        ids[i] = cards.card_for(list[i]).id
    end
    return ids
end

---@param self Position
---@return table
function saving.save_position(self)
    local out, known = save_fields(self), {}
    for i, place in ipairs(rules.zones) do
        put(out, place, place.deck and save_pile(self, place) or save_list(self.lists[i]))
        if place.known_at then
            each_known(self, place, function(card, seats)
                table.insert(known, { zone = place.path, card = card.id, seats = seats_in(seats) })
            end)
        end
    end
    out.known = known[1] and known
    out.counts = rules.counts[1] and save_counts(self)
    out.sealed = self.sealed[1] ~= nil and plain.copy(self.sealed) or nil
    return out
end

---@param number integer among all decks' copies
---@return string?
local function drawn_name(number)
    for _, deck in ipairs(rules.decks) do
        local card = deck.size > 0 and deck.card_at[number - deck.card_at[0].first]
        if card then
            return copy_name(card, number - card.first + 1)
        end
    end
end

---@param slot Slot
---@param with_edits boolean
---@return table[]
local function save_steps(slot, with_edits)
    local list = {}
    for i = 1, slot.steps do
        local kind, value = slot.kinds[i], slot.values[i]
        if kind ~= "edit" then
            table.insert(list, { [kind] = kind == "draw" and drawn_name(value) or value })
        elseif with_edits then
            table.insert(list, { edit = saving.save_position(value) })
        end
    end
    return list
end

---A turn that has done nothing yet has `false` as its `resume`, so an edit to it holds from its first
---line, and an edit can always remove that key.
---@param slot Slot
---@return table
function saving.save(slot)
    local out = saving.save_position(slot)
    local from = slot.thread and saving.save_position(slot.checkpoint)
    if from and (slot.steps > 0 or not plain.equal(from, out)) then
        out.resume = { from = from, steps = save_steps(slot, true) }
    elseif rules.straight then
        out.resume = false
    end
    return out
end

---@param slot Slot
---@param index integer
---@param viewer integer the seat's bit
---@return table
local function observe_hidden(slot, index, viewer)
    local place, list = rules.zones[index], slot.lists[index]
    local seen = { size = #list, known = {} }
    if place.deck and not rules.has_secrets then
        seen.known = cards.listed(list, slot.zones[index])
    end
    each_known(slot, place, function(card, seats)
        seen.known[#seen.known + 1] = bit.band(seats, viewer) ~= 0 and card.id or nil
    end)
    if #rules.decks > 1 and not place.deck and #list > 0 then
        seen.backs = {}
        for _, id in ipairs(list) do
            local deck = cards.card_for(id).deck.name
            seen.backs[deck] = (seen.backs[deck] or 0) + 1
        end
    end
    return seen
end

---@param slot Slot
---@param seat integer
---@return table
function saving.observe(slot, seat)
    local out, viewer = save_fields(slot), bit.lshift(1, seat - 1)
    for i, place in ipairs(rules.zones) do
        local visible = bit.band(place.viewers, viewer) ~= 0
        put(out, place, visible and save_list(slot.lists[i]) or observe_hidden(slot, i, viewer))
    end
    for _, secret in ipairs(rules.secrets) do
        local holder, key = sampling.holder(out, secret)
        if holder and holder[key] and bit.band(secret.viewers, viewer) == 0 then
            holder[key] = HIDDEN
        end
    end
    for other, pick in ipairs(slot.sealed) do
        out.sealed = out.sealed or {}
        out.sealed[other] = pick and other ~= seat and HIDDEN or pick
    end
    if slot.thread and slot.steps > 0 and not rules.has_secrets then
        out.resume = { steps = save_steps(slot, false) }
    end
    out.you = seat
    return out
end

return saving
