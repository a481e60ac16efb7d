-- The hash of a position, which C folds together from what it is shown here.
local absorb = require("natives").absorb
local clear = require("natives").clear
local position = require("position")
local rules = require("rules")
local slots = require("slots").all

local hashing = {}

local entries = {}

---Shows C the numbers that are not `usual` in part of a position's memory.
---@param row ffi.cdata*
---@param first integer
---@param last integer
---@param usual integer
local function absorb_row(row, first, last, usual)
    clear(entries)
    for i = first, last do
        if row[i] ~= usual then
            entries[i] = row[i]
        end
    end
    absorb(entries)
end

---@param self Position
local function absorb_position(self)
    local sound, fault = pcall(absorb, self.s, rules.unhashed)
    if not sound then
        position.check(self)
        error(fault, 0)
    end
    for _, zone in ipairs(self.zones) do
        if zone.deck then
            absorb_row(zone.places, 0, zone.deck.size - 1, 0)
        end
        if zone.known and rules.has_secrets then
            absorb_row(zone.known, 1, zone.known[0] ~= 0 and rules.card_count or 0, 0)
        end
    end
end

---A turn's locals are part of the position, and follow from its checkpoint and steps. Where those
---may hold secrets, which a sample's hash must not hang on, how far the turn has come stands in.
---@param slot Slot
local function absorb_turn(slot)
    absorb(slot.sealed)
    absorb(slot.choices)
    absorb(slot.checkpoint.s.seat)
    if not rules.has_secrets then
        absorb_position(slot.checkpoint)
        for i = 1, slot.steps do
            absorb(slot.kinds[i] ~= "edit" and slot.values[i])
        end
    end
end

---@param number integer
function hashing.hash(number)
    local slot = slots[number]
    absorb_position(slot)
    if slot.thread then
        absorb_turn(slot)
    end
end

return hashing
