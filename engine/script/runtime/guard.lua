-- Which of the script's functions is running, and checks of the calls that it makes.
--
-- Here and on the other paths that every step takes, functions are kept in locals and numbers in the
-- bridge: the compiler takes both as constants, where a table's field costs a lookup in each trace.
local bridge = require("bridge")
local faults = require("faults")

local guard = {}

local type, tobit = type, bit.tobit
local doing = "the top level"

---@return string
function guard.doing()
    return doing
end

---Says which of the script's functions is about to run, and that it may only read.
---@param name string
function guard.reading(name)
    doing, bridge.live = name, 0
end

---The same for one that may change the game.
---@param name string
function guard.playing(name)
    doing, bridge.live = name, 1
end

---@param what string
function guard.live(what)
    if bridge.live == 0 then
        faults.fail("%s is not allowed in %s; only setup, turn, apply and blocked may change the game",
            what, doing)
    end
end

---@param value any
---@return boolean
local function is_whole(value)
    return type(value) == "number" and tobit(value) == value
end

guard.is_whole = is_whole

---PT_MAX_COUNTER: a state's counters stop here, and load up to here.
guard.MAX_COUNTER = 1e9

---@param seat any
---@param what string
---@return integer
function guard.seat(seat, what)
    if not (is_whole(seat) and seat >= 1 and seat <= bridge.players) then
        faults.fail("%s: expected a seat from 1 to %d, found %s", what, bridge.players, faults.show(seat))
    end
    return seat
end

return guard
