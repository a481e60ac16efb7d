-- Gardner's minichess: see docs/games/chess.md.
local Chess = require("chess")
local square = require("square")

local Game = Chess:extend({
    name = "minichess",
    summary = "Gardner's chess on 5 by 5 squares, with no castling and no double step",
    settings = { fen = "rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1" },
    board = square.new(5, 5),
    castles = {},
})

-- No pawn has a row from which it may go two steps.
function Game.is_home_row()
    return false
end

return Game
