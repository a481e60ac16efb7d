-- A chess-like evaluation that needs to know only each piece's worth and moves.
local pieces = require("pieces")

local evaluation = {}

-- In pawns.
local PER_CELL_ATTACKED = 0.02
local NEARLY_PROMOTED = 0.8
local PER_STEP_BETWEEN_KINGS = 0.15
local HUNTED = 4.5 -- a side with no more than this is chased by the other's king

local function value_on(game, kind, cell)
    local value = (kind.piece.worth or 0) + PER_CELL_ATTACKED * kind.reach[cell]
    if kind.piece.promotes then
        local progress = pieces.row(game.board, kind.seat, cell) / game.board.height
        value = value + NEARLY_PROMOTED * progress * progress
    end
    return value
end

---By code and cell, what a piece is worth there.
---@param game Chesslike
---@return number[][]
function evaluation.values(game)
    local values = {}
    for code, kind in ipairs(game.kinds) do
        values[code] = game.board:fill(function(cell)
            return value_on(game, kind, cell)
        end)
    end
    return values
end

local function force(game, board, seat)
    local moves, values, total = game.moves, game.values, 0
    moves:survey(board, seat)
    for index = 1, moves.own_count do
        local cell = moves.own[index]
        total = total + values[board[cell]][cell]
    end
    return total, moves.king
end

---The square of a seat's force, so that a lead counts for more as pieces are traded.
---@param game Chesslike
---@param s table
---@param seat integer
---@return number
function evaluation.standing(game, s, seat)
    local own, king = force(game, s.board, seat)
    local other, other_king = force(game, s.board, 3 - seat)
    if king and own <= HUNTED and own < other then
        local x, y = game.board.x, game.board.y
        local apart = math.abs(x[king] - x[other_king]) + math.abs(y[king] - y[other_king])
        own = own + PER_STEP_BETWEEN_KINGS * apart
    end
    return own * own
end

return evaluation
