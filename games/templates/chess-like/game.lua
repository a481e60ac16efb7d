-- A chess-like game to make your own: see docs/templates.md.
local Chesslike = require("chesslike")
local square = require("square")

return Chesslike:extend({
    name = "chess-like",
    summary = "chess on 6 by 6 squares, with an elephant in place of the bishop",
    board = square.new(6, 6),

    -- The rows from the top: capitals are White, a number is empty squares, and * is a wall.
    settings = { fen = "rneqkr/pppppp/6/6/PPPPPP/RNEQKR w" },

    -- The pieces of chess are there already. Add one, replace one, or remove one with `false`.
    pieces = {
        bishop = false,
        elephant = {
            letter = "E",
            worth = 3,
            moves = {
                { { 2, 2 }, { -2, 2 }, { 2, -2 }, { -2, -2 }, range = 1 }, -- leaps
                { "n", "e", "s", "w", range = 1 },
            },
        },
        pawn = {
            letter = "P",
            worth = 1,
            pawn = true,
            promotes = { "queen", "rook", "knight", "elephant" },
            moves = {
                { "n", range = 1, only = "move" },
                { "ne", "nw", range = 1, only = "capture" },
            },
        },
    },
})
