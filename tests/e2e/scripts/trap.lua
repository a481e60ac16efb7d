-- Nim with a trap. Tests find the lines marked below by their comments.
local pt = require("playtest")

local Game = pt.game({
    name = "trap",
    summary = "Nim that can be made to fail",
    players = 2,
    settings = {
        stones = pt.setting(12, { min = 3, max = 14, help = "the size of the heap" }),
        trap = pt.setting("none", {
            choices = { "none", "error", "loop", "chatter", "slow", "pattern", "memory", "recursion" },
        }),
        place = pt.setting("apply", { choices = { "apply", "evaluate" } }),
        odds = 20, -- one game in so many is armed; with 1, all are, and nothing is rolled
        opening = "none", -- the trap needs the first takes to be these digits
    },
    agents = {
        meek = {
            summary = "takes one stone",
            choose = function(_, _, actions)
                return actions[1]
            end,
        },
    },
    mcts = { iterations = 30 },
})

function Game:prepare()
    self.chance = self.settings.odds > 1
end

function Game:setup(s)
    s.stones = self.settings.stones
    s.takes = ""
    s.armed = not self.chance or pt.roll(self.settings.odds) == 1
end

local function descend() return 1 + descend() end -- RECURSION

local function spring(trap)
    if trap == "error" then
        error("sprung") -- ERROR
    elseif trap == "pattern" then
        print(("a"):rep(300):find(".-.-.-.-.-.-.-b")) -- PATTERN
    elseif trap == "memory" then
        print(#trap:rep(1e8)) -- MEMORY
    elseif trap == "recursion" then
        descend()
    end
    local spins = 0
    while trap == "loop" or (trap == "slow" and spins < 2e7) do spins = spins + 1 end -- LOOP
    while trap == "chatter" do
        print("again")
    end
end

function Game:is_sprung(s, place)
    local opening = self.settings.opening
    local matches = opening == "none" or s.takes:sub(1, #opening) == opening
    return s.armed and s.stones <= 3 and matches and self.settings.place == place
end

function Game:actions(s, add)
    for take = 1, math.min(3, s.stones) do
        add(take)
    end
end

function Game:apply(s, take)
    s.stones = s.stones - take
    s.takes = s.takes .. take
    if self:is_sprung(s, "apply") then
        print("near the trap")
        spring(self.settings.trap) -- CALL
    end
    if s.stones == 0 then
        pt.finish(s.seat)
    else
        pt.next_turn()
    end
end

function Game:evaluate(s)
    if self:is_sprung(s, "evaluate") then
        spring(self.settings.trap)
    end
    return 1
end

return Game
