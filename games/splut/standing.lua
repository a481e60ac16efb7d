-- The evaluation. A Troll near a Rock is good, and a Rock that lines up with one's Sorcerer is bad.
local Square = require("square")
local arena = require("arena")

local board, KIND, OWNER = arena.board, arena.KIND, arena.OWNER
local DIRECTIONS = Square.ORTHOGONAL

local DWARF_WORTH = 0.3
local FAR = 8 -- a Troll this many steps from a throw, or more, is no threat
local NEARNESS_WORTH = 0.05 -- for each step less to any Rock, and twice over to one that would hit
local REACH = 3 -- the steps in which a rival may get to a Rock
local EXPOSED = 0.2 -- what is left of a standing when a rival could throw at the Sorcerer
local POISED = 10 -- what a standing is multiplied by when the seat can hit a rival in this turn

-- Where things stand, filled in by `survey`.
local rocks, trolls, dwarves = {}, {}, {}

---@param pieces (string|false)[]
local function survey(pieces)
    for seat = 1, 4 do
        trolls[seat], dwarves[seat] = false, false
    end
    local found = 0
    for cell = 1, board.count do
        local piece = pieces[cell]
        if piece then
            if KIND[piece] == "rock" then
                found = found + 1
                rocks[found] = cell
            elseif KIND[piece] == "troll" then
                trolls[OWNER[piece]] = cell
            elseif KIND[piece] == "dwarf" then
                dwarves[OWNER[piece]] = cell
            end
        end
    end
end

---The steps in which a seat's Troll could flatten a Sorcerer, if nothing were in its way.
---@param pieces (string|false)[]
---@param seat pt.Seat
---@param victim? pt.Seat by default, any rival
---@param within integer
---@return integer steps FAR if they are more than `within`
local function steps_to_hit(pieces, seat, victim, within)
    local troll, fewest = trolls[seat], FAR
    for index = 1, troll and #rocks or 0 do
        local distance = arena.distance(troll, rocks[index])
        for way = 1, distance <= within and #DIRECTIONS or 0 do
            local hit = pieces[arena.landing(pieces, rocks[index], DIRECTIONS[way], troll)]
            if KIND[hit] == "sorcerer" and OWNER[hit] ~= seat and OWNER[hit] == (victim or OWNER[hit]) then
                fewest = math.min(fewest, distance)
            end
        end
    end
    return fewest
end

---@param pieces (string|false)[]
---@param seat pt.Seat
---@param steps integer those that it has left in this turn
---@return number
local function standing(pieces, seat, steps)
    survey(pieces)
    if not trolls[seat] then
        return 0
    end
    local nearest, to_hit = FAR, steps_to_hit(pieces, seat, nil, FAR)
    for index = 1, #rocks do
        nearest = math.min(nearest, arena.distance(trolls[seat], rocks[index]))
    end
    local worth = 1 + (dwarves[seat] and DWARF_WORTH or 0) + (3 * FAR - nearest - 2 * to_hit) * NEARNESS_WORTH
    if to_hit <= steps then
        return worth * POISED
    end
    for rival = 1, 4 do
        if rival ~= seat and steps_to_hit(pieces, rival, seat, REACH) <= REACH then
            return worth * EXPOSED
        end
    end
    return worth
end

return standing
