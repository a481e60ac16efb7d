-- English draughts: see docs/games/checkers.md. The template's own rules are those of this game.
local Checkerslike = require("checkerslike")
local square = require("square")

---Squares are numbered from 1 to 32, from Black's side and from Black's right.
local function number(x, y)
    return tostring(4 * y - math.floor((x - 1) / 2))
end

return Checkerslike:extend({
    name = "checkers",
    summary = "English draughts: captures are compulsory, and a chain of jumps is one action",
    board = square.new(8, 8, { mask = square.is_dark, name = number }),
})
