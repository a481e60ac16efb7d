-- Checks of the calls that a script makes in play.
local faults = require("faults")
local rules = require("rules")

local guard = {}

---Says which of the script's functions is about to run, and that it may only read.
---@param doing string
function guard.reading(doing)
    rules.doing, rules.live = doing, false
end

---The same for one that may change the game.
---@param doing string
function guard.playing(doing)
    rules.doing, rules.live = doing, true
end

---@param what string
function guard.live(what)
    if not rules.live then
        faults.fail("%s is not allowed in %s; only setup, turn, apply and blocked may change the game",
            what, rules.doing)
    end
end

---@param value any
---@return boolean
function guard.is_whole(value)
    return type(value) == "number" and bit.tobit(value) == value
end

---@param seat any
---@param what string
---@return integer
function guard.seat(seat, what)
    if not (guard.is_whole(seat) and seat >= 1 and seat <= rules.players) then
        faults.fail("%s: expected a seat from 1 to %d, found %s", what, rules.players, faults.show(seat))
    end
    return seat
end

return guard
