-- A checkers-like game to make your own: see docs/templates.md.
local Checkerslike = require("checkerslike")
local square = require("square")

return Checkerslike:extend({
    name = "checkers-like",
    summary = "checkers on 6 by 6 squares, in which men also jump backwards",
    board = square.new(6, 6, { mask = square.is_dark }),
    settings = { rows = 2 },

    -- A man and a king are there already. Directions are as seat 1 sees them.
    pieces = {
        man = {
            letters = "bw",
            worth = 1,
            steps = { "nw", "ne" },
            jumps = square.DIAGONAL,
            promotes = "king",
        },
    },
})
