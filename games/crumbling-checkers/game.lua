-- Checkers on a board that loses cells: see docs/games/checkers.md.
local Checkers = require("checkers")

local Game = Checkers:extend({
    name = "crumbling-checkers",
    summary = "checkers in which a captured piece takes its square with it",
})

-- Nothing can land on a hole, or jump over one.
function Game.after_capture()
    return "#"
end

return Game
