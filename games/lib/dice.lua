-- Handfuls of dice, and dice with faces of their own: see docs/library.md.
-- Each roll is a `pt.roll` for the seat to act.
local pt = require("playtest")

local dice = {}

---A new list of `count` rolls.
---@param count integer
---@param sides? integer by default 6
---@return integer[]
function dice.roll(count, sides)
    local rolls = {}
    for i = 1, count do
        rolls[i] = pt.roll(sides or 6)
    end
    return rolls
end

---@param rolls integer[]
---@return integer
function dice.sum(rolls)
    local sum = 0
    for i = 1, #rolls do
        sum = sum + rolls[i]
    end
    return sum
end

---How many of the rolls show each face, as a list by face.
---@param rolls integer[]
---@param sides? integer by default 6
---@return integer[]
function dice.tally(rolls, sides)
    local tally = {}
    for face = 1, sides or 6 do
        tally[face] = 0
    end
    for i = 1, #rolls do
        tally[rolls[i]] = tally[rolls[i]] + 1
    end
    return tally
end

---Rolls a die with these faces, such as `{ "hit", "hit", "miss" }`.
---@generic T
---@param faces T[]
---@return T
function dice.face(faces)
    return faces[pt.roll(#faces)]
end

---Rolls dice as a card prints them, such as "d6" or "2d8+1". A plain number is itself.
---@param text string|number
---@return number
function dice.total(text)
    local plain = tostring(text):gsub("%s", ""):lower()
    if plain:find("^[+-]?%d+$") then
        return assert(tonumber(plain))
    end
    local count, sides, bonus = plain:match("^(%d*)d(%d+)([+-]%d+)$")
    if not count then
        count, sides = plain:match("^(%d*)d(%d+)$")
    end
    if not count then
        error(("dice.total: expected dice such as 2d6+1, found %q"):format(tostring(text)), 2)
    end
    return dice.sum(dice.roll(tonumber(count) or 1, tonumber(sides))) + tonumber(bonus or 0)
end

return dice
