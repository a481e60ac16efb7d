-- Winners and standings from points, which are a list by seat: see docs/library.md.
local pt = require("playtest")

local scoring = {}

---@param points number[]
---@param best number
---@return integer[]
local function seats_with(points, best)
    local seats = {}
    for seat = 1, #points do
        if points[seat] == best then
            seats[#seats + 1] = seat
        end
    end
    return seats
end

---The seats with the most points.
---@param points number[]
---@return integer[]
function scoring.highest(points)
    return seats_with(points, math.max(unpack(points)))
end

---The seats with the fewest points.
---@param points number[]
---@return integer[]
function scoring.lowest(points)
    return seats_with(points, math.min(unpack(points)))
end

---Ends the game. The seats with the most points share the win, but if all rivals tie it is a draw.
---@param points number[]
---@param best? fun(points: number[]): integer[] in place of `scoring.highest`
function scoring.finish(points, best)
    local winners = (best or scoring.highest)(points)
    if #winners > 1 and #winners == #points then
        pt.finish()
    else
        pt.finish(winners)
    end
end

---A result for `evaluate`: 1 for the leader, a quarter for a seat that is `gap` points behind, and
---on towards 0.
---@param points number[]
---@param seat integer
---@param gap number
---@return number
function scoring.standing(points, seat, gap)
    local best = points[1]
    for other = 2, #points do
        best = math.max(best, points[other])
    end
    local behind = 1 + (best - points[seat]) / gap
    return 1 / (behind * behind)
end

return scoring
