-- Dice and draws: from the game's chance, or from a turn's record while it is played again.
local bridge = require("bridge")
local events = require("events")
local faults = require("faults")
local guard = require("guard")
local rules = require("rules")
local steps = require("steps")

local chance = {}

local FRACTIONS = 2 ^ 30
local c_die, c_draw, c_below = bridge.die, bridge.draw, bridge.below

local function expect_chance()
    if not rules.has_chance then
        faults.fail("this game says chance = false, so it may not roll or draw")
    elseif bridge.has_chance == 0 then
        if guard.doing() == "turn" then
            error(steps.NEEDS_CHANCE)
        end
        faults.fail("%s cannot roll or draw while a state is loaded", guard.doing())
    end
end

---@param sides integer
---@param seat integer
---@return integer
function chance.die(sides, seat)
    local slot = rules.slot
    if slot.played < slot.steps then
        local face = steps.take(slot, "roll")
        if not (guard.is_whole(face) and face >= 1 and face <= sides) then
            steps.mismatch(slot, ("expected a roll from 1 to %d"):format(sides))
        end
        return face
    end
    expect_chance()
    local face = c_die(bridge, guard.doing() == "setup" and -1 or seat - 1, sides)
    if rules.straight then
        steps.record(slot, "roll", face)
    end
    return face
end

---The number of a copy in a draw pile that is not empty.
---@param pile Zone
---@return integer
function chance.draw(pile)
    local slot, deck = rules.slot, pile.deck
    if slot.played < slot.steps then
        local step = steps.take(slot, "draw")
        local copy = step - deck.card_at[0].first
        if not deck.card_at[copy] or pile.places[copy] ~= 0 then
            steps.mismatch(slot, "that card is not in " .. deck.name)
        end
        return copy
    end
    expect_chance()
    local copy = c_draw(bridge, deck.number, pile.places, pile.left[0])
    if rules.straight then
        steps.record(slot, "draw", deck.card_at[0].first + copy)
    end
    return copy
end

---From 1 to `count`, on the stream of the agent or the sample.
---@param count integer
---@return integer
function chance.imagine(count)
    return c_below(bridge, count) + 1
end

---pt.roll
---@param sides integer
---@param seat? integer
---@return integer
function chance.roll(sides, seat)
    guard.live("pt.roll")
    if not (guard.is_whole(sides) and sides >= 1) then
        faults.fail("pt.roll: expected a number of sides, found %s", faults.show(sides))
    end
    seat = guard.seat(seat or rules.slot.s.seat, "pt.roll")
    local face = chance.die(sides, seat)
    if bridge.telling ~= 0 then
        events.own("roll", seat, face)
    end
    return face
end

---math.random
---@param low? integer
---@param high? integer
---@return number
function chance.random(low, high)
    if low == nil then
        return (chance.random(FRACTIONS) - 1) / FRACTIONS
    elseif high == nil then
        low, high = 1, low
    end
    if not (guard.is_whole(low) and guard.is_whole(high) and low <= high and high - low < 2 ^ 31 - 1) then
        faults.fail("math.random: there is no whole number to pick from %s to %s", faults.show(low),
            faults.show(high))
    elseif guard.doing() == "an agent" then
        return low - 1 + chance.imagine(high - low + 1)
    end
    guard.live("math.random")
    return low - 1 + chance.die(high - low + 1, guard.seat(rules.slot.s.seat, "s.seat"))
end

return chance
