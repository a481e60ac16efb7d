-- Finds the legal moves of a chess-like position. This is where the time goes, so the hottest loops
-- have no `if`: they write each item at the end of a list, and add 0 or 1 to its length.
local kinds = require("chesslike.kinds")

local band, rshift = bit.band, bit.rshift
local EMPTY = kinds.EMPTY
local EN_PASSANT = kinds.EN_PASSANT * kinds.SPECIAL

---`survey` fills the fields from `own` on, and the other methods read them.
---@class Moves
---@field kinds Kind[]
---@field stops Stops
---@field private cell_count integer
---@field private royal boolean[] by code
---@field private blocks integer[] by code, 0 for an empty cell and 1 for all else
---@field private sure integer[] scratch
---@field private risky integer[] scratch
---@field private owned integer[][] by seat and code, 1 for the seat's pieces and 0 for all else
---@field own Cell[]
---@field own_count integer
---@field private foes Cell[]
---@field private threats (integer|false)[][] for each foe, its `attacks` from where it stands
---@field private foe_count integer
---@field king Cell|false
---@field private pinned boolean[] by cell
local Moves = {}
Moves.__index = Moves

---@param game Chesslike
---@return Moves
function Moves.new(game)
    local moves = { cell_count = game.board.count, owned = { {}, {} }, royal = {} }
    moves.own, moves.own_count = game.board:fill(0), 0
    moves.foes, moves.foe_count = game.board:fill(0), 0
    moves.king, moves.pinned = false, game.board:fill(false)
    moves.sure, moves.risky, moves.blocks, moves.threats = {}, {}, {}, {}
    moves.kinds, moves.stops = kinds.build(game)
    for code, kind in ipairs(moves.kinds) do
        moves.royal[code] = kind.piece.royal or false
        moves.blocks[code] = code == EMPTY and 0 or 1
        for seat = 1, 2 do
            moves.owned[seat][code] = kind.seat == seat and 1 or 0
        end
    end
    return setmetatable(moves, Moves)
end

---Lists the pieces of `seat` and of its foe.
---@param board integer[]
---@param seat integer
function Moves:survey(board, seat)
    local own, is_own, own_count = self.own, self.owned[seat], 0
    local foes, is_foe, foe_count = self.foes, self.owned[3 - seat], 0
    for cell = 1, self.cell_count do
        local code = board[cell]
        own[own_count + 1], foes[foe_count + 1] = cell, cell
        own_count, foe_count = own_count + is_own[code], foe_count + is_foe[code]
    end
    self.own_count, self.foe_count, self.king = own_count, foe_count, false
    local all, threats = self.kinds, self.threats
    for index = 1, foe_count do
        local cell = foes[index]
        threats[index] = all[board[cell]].attacks[cell]
    end
    local royal, pinned = self.royal, self.pinned
    for index = 1, own_count do
        local cell = own[index]
        pinned[cell] = false
        if royal[board[cell]] then
            self.king = cell
        end
    end
end

---The first stop from `first` to `last` where something stands, or else the one after them.
local function first_blocker(actions, board, first, last)
    while first <= last and board[band(actions[first], 255)] == EMPTY do
        first = first + 1
    end
    return first
end

---Whether a foe could capture on `target`, leaving out the one on `taken`.
---@param board integer[]
---@param target Cell
---@param taken? Cell
---@return boolean
function Moves:is_attacked(board, target, taken)
    local threats, stops = self.threats, self.stops
    for index = 1, self.foe_count do
        local stop = threats[index][target]
        if stop and self.foes[index] ~= taken then
            if first_blocker(stops.action, board, stops.line[stop], stop - 1) == stop then
                return true
            end
        end
    end
    return false
end

---Whether the king would be out of check after a move that takes any foe on `victim`.
function Moves:is_safe(board, from, to, victim)
    local mover, taken = board[from], board[to]
    board[from], board[to] = EMPTY, mover
    local attacked = self:is_attacked(board, from == self.king and to or self.king, victim)
    board[from], board[to] = mover, taken
    return not attacked
end

---Marks each piece that alone stands between the king and a foe. Returns whether it is in check.
function Moves:find_pins(board)
    local threats, actions, king = self.threats, self.stops.action, self.king
    for index = 1, king and self.foe_count or 0 do
        local stop = threats[index][king]
        if stop then
            local blocker = first_blocker(actions, board, self.stops.line[stop], stop - 1)
            if blocker == stop then
                return true
            end
            local shield = band(actions[blocker], 255)
            local code = board[shield]
            board[shield] = EMPTY
            if first_blocker(actions, board, blocker + 1, stop - 1) == stop then
                self.pinned[shield] = true
            end
            board[shield] = code
        end
    end
    return false
end

---Appends the moves of the piece on `from` to `found`, whether or not they leave the king in check.
function Moves:walk(board, from, found, count)
    local stops, first = self.stops, self.kinds[board[from]].first
    local actions, allows, skips, blocks = stops.action, stops.allows, stops.skips, self.blocks
    local stop, beyond = first[from], first[from + 1]
    while stop < beyond do
        local action = actions[stop]
        local there = board[band(action, 255)]
        found[count + 1] = action
        count = count + allows[stop][there]
        stop = stop + 1 + skips[stop] * blocks[there]
    end
    return count
end

---Adds the ordinary moves, and returns whether the king is in check. Only those of the king, of a
---pinned piece or out of check need to be tried.
---@param board integer[]
---@param add fun(action: integer)
---@return boolean
function Moves:add_all(board, add)
    local in_check = self:find_pins(board)
    local sure, risky, sure_count, risky_count = self.sure, self.risky, 0, 0
    for index = 1, self.own_count do
        local from = self.own[index]
        if in_check or from == self.king or self.pinned[from] then
            risky_count = self:walk(board, from, risky, risky_count)
        else
            sure_count = self:walk(board, from, sure, sure_count)
        end
    end
    for index = 1, sure_count do
        add(sure[index])
    end
    for index = 1, risky_count do
        local from, to = Moves.decode(risky[index])
        if self:is_safe(board, from, to, to) then
            add(risky[index])
        end
    end
    return in_check
end

---Adds the captures of the pawn on `victim`, which has just rushed over `target`.
---@param board integer[]
---@param target Cell
---@param victim Cell
---@param add fun(action: integer)
function Moves:add_en_passant(board, target, victim, add)
    local code = board[victim]
    board[victim] = EMPTY
    for index = 1, self.own_count do
        local from = self.own[index]
        local kind = self.kinds[board[from]]
        if kind.piece.pawn and kind.attacks[from][target] then
            if not self.king or self:is_safe(board, from, target, victim) then
                add(target + from * kinds.FROM + EN_PASSANT)
            end
        end
    end
    board[victim] = code
end

---An action's start, target, promotion and special rule.
---@param action integer
---@return Cell, Cell, integer, integer
function Moves.decode(action)
    local from, to = band(rshift(action, 8), 255), band(action, 255)
    return from, to, band(rshift(action, 16), 255), rshift(action, 24)
end

return Moves
