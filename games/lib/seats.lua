-- Turn order and teams: see docs/library.md. Clockwise is the order of the seats' numbers.
local pt = require("playtest")

local seats = {}

---A new list with a copy of `value` for each seat.
---@generic T
---@param players integer
---@param value T
---@return T[]
function seats.fill(players, value)
    local list = {}
    for seat = 1, players do
        list[seat] = pt.copy(value)
    end
    return list
end

---The seat `steps` places clockwise, by default 1. Negative steps go the other way.
---@param players integer
---@param seat integer
---@param steps? integer
---@return integer
function seats.after(players, seat, steps)
    return (seat + (steps or 1) - 1) % players + 1
end

---A new list of all the seats, going round from `first`.
---@param players integer
---@param first integer
---@param direction? 1|-1
---@return integer[]
function seats.from(players, first, direction)
    local order = {}
    for i = 1, players do
        order[i] = seats.after(players, first, (i - 1) * (direction or 1))
    end
    return order
end

---The next seat that is not out; `seat` itself comes last. Nil if all are out.
---@param out boolean[] by seat
---@param seat integer
---@param direction? 1|-1
---@return integer?
function seats.next_in(out, seat, direction)
    for steps = 1, #out do
        local other = seats.after(#out, seat, steps * (direction or 1))
        if not out[other] then
            return other
        end
    end
end

---Teams of `size` that sit alternately, for the game's `teams`; and each seat's team, from 1.
---@param players integer a multiple of `size`
---@param size integer
---@return integer[][] teams
---@return integer[] team_of
function seats.teams(players, size)
    assert(players % size == 0, "seats.teams: the players do not divide into teams of that size")
    local teams, team_of = seats.fill(players / size, {}), {}
    for seat = 1, players do
        team_of[seat] = (seat - 1) % #teams + 1
        table.insert(teams[team_of[seat]], seat)
    end
    return teams, team_of
end

return seats
