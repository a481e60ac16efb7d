-- Counts, categories, held cards and standings.
local bridge = require("bridge")
local cards = require("cards")
local faults = require("faults")
local guard = require("guard")
local rules = require("rules")
local slots = require("slots").all

local facts = {}

local expect_live, expect_seat = guard.live, guard.seat

---pt.count
---@param seat integer
---@param name string
---@param where? string
function facts.count(seat, name, where)
    expect_live("pt.count")
    local count = rules.count_of[name] or faults.fail("%s", faults.unknown("count", name, rules.count_of))
    local memory = rules.slot.memory
    local at = (expect_seat(seat, "pt.count") - 1) * rules.count_count + count.number
    memory[at] = math.min(memory[at] + 1, guard.MAX_COUNTER)
    if count.of then
        local group = rules.groups[count.of]
        local place = group[where] or faults.fail("%s", faults.unknown("name in " .. count.of, where, group))
        if bridge.has_sink ~= 0 then
            bridge.counted(bridge, seat - 1, count.number, place)
        end
    elseif where ~= nil then
        faults.fail("pt.count: counts.%s has no `of`, so it takes no place; each call adds 1", name)
    end
end

---@param slot Slot
---@param seat integer
---@param out Facts
local function gather_held(slot, seat, out)
    local held = 0
    for i = 1, out.held ~= nil and #rules.zones or 0 do
        local list = slot.lists[i]
        for at = 1, rules.zones[i].owner == seat and #list or 0 do
            if held == rules.card_count then
                faults.fail("seat %d holds more cards than the game has", seat)
            end
            out.held[held], held = cards.card_for(list[at]).name, held + 1
        end
    end
    out.held_count = held
end

---@param number integer
---@param seat integer
function facts.gather(number, seat)
    local slot, out = slots[number], bridge.facts
    guard.reading("a category's function")
    for i, category in ipairs(rules.categories) do
        local value, values = category.of(rules.game, slot.s, seat), rules.groups[category.name]
        if not values[value] then
            faults.blame(category.of, "%s", faults.unknown(category.name, value, values))
        end
        out.categories[i - 1] = values[value] - category.first_name
    end
    for i = 0, #rules.counts - 1 do
        out.counts[i] = slot.memory[(seat - 1) * #rules.counts + i]
    end
    gather_held(slot, seat, out)
end

local values = {}

---A team's standing is the mean of its members'.
local function pool_teams()
    local standings = bridge.standings
    for seat = 1, rules.players do
        local sum, mates = 0, 0
        for mate = 1, rules.players do
            if rules.sides[mate] == rules.sides[seat] then
                sum, mates = sum + values[mate], mates + 1
            end
        end
        standings[seat - 1] = sum / mates
    end
    local total = 0
    for seat = 1, rules.players do
        if bit.band(rules.sides[seat], bit.lshift(1, seat - 1) - 1) == 0 then
            total = total + standings[seat - 1]
        end
    end
    for seat = 1, rules.players do
        values[seat] = standings[seat - 1]
    end
    return total
end

---@param number integer
function facts.evaluate(number)
    local game, s, total = rules.game, slots[number].s, 0
    guard.reading("evaluate")
    for seat = 1, rules.players do
        local value = game.evaluate == nil and 0 or game:evaluate(s, seat)
        if not (type(value) == "number" and value >= 0 and value < 1e300) then
            faults.blame(game.evaluate, "evaluate must return a number of 0 or more, not %s", faults.show(value))
        end
        values[seat], total = value, total + value
    end
    if rules.side_count < rules.players then
        total = pool_teams()
    end
    if rules.side_count == 1 then
        total = math.max(total, 1)
    end
    for seat = 1, rules.players do
        bridge.standings[seat - 1] = total > 0 and values[seat] / total or 1 / rules.side_count
    end
end

return facts
