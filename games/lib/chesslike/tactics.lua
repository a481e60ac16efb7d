-- A chess-like board as lookahead.lua wants it. Only a search's first move can castle or take en passant.
local Moves = require("chesslike.moves")
local kinds = require("chesslike.kinds")
local lookahead = require("lookahead")

local EMPTY, band, decode = kinds.EMPTY, bit.band, Moves.decode
local CASTLING = 0.3 -- in pawns

local tactics = {}

function tactics.worth(game, seat, code, cell)
    local value = game.values[code][cell]
    return game.kinds[code].seat == seat and value or -value
end

local put = lookahead.putter(tactics.worth)

function tactics.moves(game, board, seat, add)
    local moves = game.moves
    moves:survey(board, seat)
    return moves:add_all(board, add) or moves.own_count == 0
end

function tactics.captures(board, action)
    return board[band(action, 255)] ~= EMPTY
end

function tactics.play(game, board, seat, action)
    local from, to, promotion, special = decode(action)
    local code = promotion == 0 and board[from] or game.promoted[seat][promotion].code
    local gain = put(game, board, seat, from, EMPTY)
    if special == kinds.EN_PASSANT then
        gain = gain + put(game, board, seat, game.rushes[3 - seat][to].to, EMPTY)
    elseif special == kinds.CASTLE then
        local castle = game.castling.by_action[action]
        local rook = board[castle.rook]
        gain = gain + CASTLING + put(game, board, seat, castle.rook, EMPTY)
        gain = gain + put(game, board, seat, castle.rook_to, rook)
    end
    return gain + put(game, board, seat, to, code)
end

return tactics
