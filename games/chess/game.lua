-- Chess: see docs/games/chess.md. The pieces and their moves are in lib/chesslike/standard.lua.
local Chesslike = require("chesslike")

return Chesslike:extend({
    name = "chess",
    summary = "chess, with castling, en passant, promotion and the draw rules",
    settings = { fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1" },
    castles = {
        { right = "K", king = { "e1", "g1" }, rook = { "h1", "f1" } },
        { right = "Q", king = { "e1", "c1" }, rook = { "a1", "d1" } },
        { right = "k", king = { "e8", "g8" }, rook = { "h8", "f8" } },
        { right = "q", king = { "e8", "c8" }, rook = { "a8", "d8" } },
    },
})
