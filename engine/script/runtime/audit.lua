-- Finds zones that a script has changed behind the host's back.
local cards = require("cards")
local faults = require("faults")
local position = require("position")
local rules = require("rules")

local audit = {}

local ADVICE = "change a zone only with pt.draw, pt.move and pt.move_all"
local zone_of = position.zone_of

---Guards a function of `table` that would add to a zone or take from it.
---@param name string
---@param change function
---@return function
function audit.keeping_zones(name, change)
    return function(list, ...)
        if zone_of[list] then
            faults.fail("table.%s: s.%s is a zone; %s", name, zone_of[list].place.path, ADVICE)
        end
        return change(list, ...)
    end
end

---Fails if a draw pile's length is not its own, or a card is in more places than it has copies.
---@param slot Slot
function audit.zones(slot)
    local found = {}
    for i, zone in ipairs(slot.zones) do
        local list = slot.lists[i]
        if zone.deck and #list ~= zone.left[0] then
            faults.fail("the length of s.%s has been changed; %s", zone.place.path, ADVICE)
        end
        for _, id in ipairs(cards.listed(list, zone)) do
            found[id] = (found[id] or 0) + 1
            if not rules.cards[id] then
                faults.fail("s.%s holds %s, which is no card; %s", zone.place.path, faults.show(id), ADVICE)
            elseif found[id] > rules.cards[id].copies then
                faults.fail('s.%s holds one "%s" too many; %s', zone.place.path, id, ADVICE)
            end
        end
    end
end

return audit
