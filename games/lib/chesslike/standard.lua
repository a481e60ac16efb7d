-- The pieces of chess.
local square = require("square")

---@type table<string, ChessPiece>
return {
    king = {
        letter = "K",
        worth = 1,
        royal = true,
        moves = { { "n", "ne", "e", "se", "s", "sw", "w", "nw", range = 1 } },
    },
    queen = { letter = "Q", worth = 9, moves = { square.ALL } },
    rook = { letter = "R", worth = 5, moves = { square.ORTHOGONAL } },
    bishop = { letter = "B", worth = 3, minor = true, moves = { square.DIAGONAL } },
    knight = {
        letter = "N",
        worth = 3,
        minor = true,
        moves = {
            { { 1, 2 }, { -1, 2 }, { 1, -2 }, { -1, -2 }, range = 1 },
            { { 2, 1 }, { -2, 1 }, { 2, -1 }, { -2, -1 }, range = 1 },
        },
    },
    pawn = {
        letter = "P",
        worth = 1,
        pawn = true,
        promotes = { "queen", "rook", "bishop", "knight" },
        moves = {
            { "n", range = 1, only = "move", rush = true },
            { "ne", "nw", range = 1, only = "capture" },
        },
    },
}
