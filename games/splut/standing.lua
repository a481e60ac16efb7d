-- The evaluation. A Troll near a Rock is good, and a Rock that lines up with one's Sorcerer is bad.
local Square = require("square")
local arena = require("arena")

local KIND, OWNER = arena.KIND, arena.OWNER

local DWARF_WORTH = 0.3
local NEAR = 4 -- a Rock this many steps from a Troll, or more, is worth nothing to it
local NEARNESS_WORTH = 0.1 -- for each step less
local REACH = 3 -- the steps in which a rival may get to a Rock
local EXPOSED = 0.3 -- what is left of a standing when a rival could throw at the Sorcerer

local function is_exposed(pieces, rock, sorcerer, rival_trolls)
    for _, troll in ipairs(rival_trolls) do
        if arena.distance(troll, rock) <= REACH then
            for _, direction in ipairs(Square.ORTHOGONAL) do
                if arena.landing(pieces, rock, direction, troll) == sorcerer then
                    return true
                end
            end
        end
    end
    return false
end

---@param pieces (string|false)[]
---@param seat pt.Seat one that is still in
---@return number
local function standing(pieces, seat)
    local own, rocks, rival_trolls = {}, {}, {}
    for cell, piece in ipairs(pieces) do
        if OWNER[piece] == seat then
            own[KIND[piece]] = cell
        elseif KIND[piece] == "rock" then
            rocks[#rocks + 1] = cell
        elseif KIND[piece] == "troll" then
            rival_trolls[#rival_trolls + 1] = cell
        end
    end
    local nearest, exposed = NEAR, false
    for _, rock in ipairs(rocks) do
        nearest = math.min(nearest, arena.distance(own.troll, rock))
        exposed = exposed or is_exposed(pieces, rock, own.sorcerer, rival_trolls)
    end
    local worth = 1 + (own.dwarf and DWARF_WORTH or 0) + (NEAR - nearest) * NEARNESS_WORTH
    return exposed and worth * EXPOSED or worth
end

return standing
