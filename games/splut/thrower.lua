-- The `thrower` agent. It tries each step, and takes the one that leaves it the best share of the standings.
local arena = require("arena")
local standing = require("standing")
local steps = require("steps")

local SPLUT = 10
local NOISE = 0.02 -- so that games differ, and no two agents dance for ever

local trial = {}

---@param s SplutState
---@param step integer
---@return number
local function merit(s, step)
    for cell = 1, #s.board do
        trial[cell] = s.board[cell]
    end
    local _, hit = steps.move(trial, step)
    local _, _, manner = steps.ends(step)
    local own, all = standing(trial, s.seat, manner == steps.THROW and 0 or s.steps - 1), 0.0
    for seat = 1, #s.out do
        all = all + (seat == s.seat and own or standing(trial, seat, 0))
    end
    return own / all + (arena.KIND[hit] == "sorcerer" and own > 0 and SPLUT or 0)
end

---@type pt.Agent
return {
    summary = "goes for a Rock that would hit a rival, and keeps its Sorcerer out of line",
    choose = function(_, s, actions)
        local best, most = actions[1], -1.0
        for _, step in ipairs(actions) do
            local worth = step == steps.PASS and 0 or merit(s --[[@as SplutState]], step --[[@as integer]])
            worth = worth + NOISE * math.random()
            if worth > most then
                best, most = step, worth
            end
        end
        return best
    end,
}
