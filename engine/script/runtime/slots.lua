-- The states of one VM, which C knows by number.
local position = require("position")
local rules = require("rules")

local slots = {}

---@class Slot: Position
---@field checkpoint Position|false where the turn began; this and the rest are for turns.lua
---@field kinds string[] the steps since then: "choose", "roll", "draw" or "edit"
---@field values any[]
---@field steps integer
---@field played integer how many of them the turn has been through
---@field choices integer
---@field thread thread|false
---@field offer any[]
---@field offer_size integer
---@field together function|false
---@field replaying boolean
---@field untrusted boolean whether the steps come from a saved state

---@type Slot[]
slots.all = {}

---@type integer[]
local free = {}

---@return integer
function slots.adopt()
    if #free > 0 then
        return table.remove(free)
    end
    local slot = position.create() --[[@as Slot]]
    slot.checkpoint = rules.straight and position.create()
    slot.kinds, slot.values, slot.steps, slot.played, slot.choices = {}, {}, 0, 0, 0
    slot.thread, slot.offer, slot.offer_size, slot.together = false, {}, 0, false
    slot.replaying, slot.untrusted = false, false
    table.insert(slots.all, slot)
    return #slots.all
end

---@param number integer
function slots.release(number)
    table.insert(free, number)
end

return slots
