-- The record of a turn: each choice, roll, draw and edit since its checkpoint.
local faults = require("faults")

local steps = {}

---Raised when a loaded turn needs chance, which only an action brings.
steps.NEEDS_CHANCE = {}

---@param slot Slot
---@param kind string
---@param value any
function steps.record(slot, kind, value)
    local count = slot.steps + 1
    slot.kinds[count], slot.values[count] = kind, value
    slot.steps, slot.played = count, count
end

---The step that was just taken does not fit the turn.
---@param slot Slot
---@param why string
function steps.mismatch(slot, why)
    if slot.untrusted then
        faults.refuse("resume.steps." .. slot.played, "%s", why)
    end
    faults.fail("the turn went another way when it was played again (%s), so it hangs on something"
        .. " that is kept outside the state", why)
end

---@param slot Slot
---@param kind string
---@return any
function steps.take(slot, kind)
    slot.played = slot.played + 1
    if slot.kinds[slot.played] ~= kind then
        steps.mismatch(slot, ('the rules call for a "%s" here'):format(kind))
    end
    return slot.values[slot.played]
end

---What to add to an error that a stale local may have caused.
---@param slot Slot
---@return string
function steps.hint(slot)
    for i = 1, slot.played do
        if slot.kinds[i] == "edit" then
            return ". The hidden cards were redrawn or edited during this turn: keep no secret in a local"
                .. " across a choice"
        end
    end
    return ""
end

return steps
