-- A checkers-like board as lookahead.lua wants it.
local Moves = require("checkerslike.moves")
local lookahead = require("lookahead")

local band, rshift = bit.band, bit.rshift
local JUMPS, next_jump = Moves.JUMPS, Moves.next_jump

local tactics = {}

function tactics.worth(game, seat, code, cell)
    return game.values[seat][code][cell] - game.values[3 - seat][code][cell]
end

local put = lookahead.putter(tactics.worth)

function tactics.moves(game, board, seat, add)
    game.moves:add_all(board, seat, add)
    return true
end

function tactics.captures(_, action)
    return action >= JUMPS
end

function tactics.play(game, board, seat, action)
    local contents, at = game.contents, band(action, 255)
    local checker = contents.top[board[at]]
    local gain = put(game, board, seat, at, contents.lifted[board[at]])
    if action < JUMPS then
        at = rshift(action, 8)
    else
        local path = rshift(action - JUMPS, 8)
        while path > 0 do
            local way
            way, path = next_jump(checker, at, path)
            gain, at = gain + put(game, board, seat, way.to, contents.taken[board[way.to]]), way.beyond
        end
    end
    return gain + put(game, board, seat, at, checker.becomes[at].onto[board[at]] or board[at])
end

return tactics
