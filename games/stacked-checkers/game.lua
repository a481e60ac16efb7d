-- Checkers whose cells hold two pieces: see docs/games/checkers.md.
local pt = require("playtest")
local Checkers = require("checkers")

local Game = Checkers:extend({
    name = "stacked-checkers",
    summary = "checkers in which a square holds two pieces of one side",
    settings = { height = pt.setting(2, { min = 1, max = 4, help = "the pieces a square holds" }) },
})

-- The top piece of a stack is the one that moves, and the one that a jump takes.
function Game:has_room(stack, letter)
    return stack == "" or #stack < self.settings.height and self:owner(stack) == self:owner(letter)
end

return Game
