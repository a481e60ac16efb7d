-- Finds the legal moves of a chess-like position. This is where the time goes, so the hottest loops
-- have no `if`: they write each item at the end of a list, and add 0 or 1 to its length.
local kinds = require("chesslike.kinds")

local band, bor, rshift, tobit, min = bit.band, bit.bor, bit.rshift, bit.tobit, math.min
local EMPTY, MAY_MOVE = kinds.EMPTY, kinds.MAY_MOVE
local EN_PASSANT = kinds.EN_PASSANT * kinds.SPECIAL

---`survey` fills the fields from `own` on, and the other methods read them.
---@class Moves
---@field kinds Kind[]
---@field stops Stops
---@field private cell_count integer
---@field private royal integer[] by code, 1 for a royal piece and 0 for all else
---@field private occupied Cell[] this and the next three are scratch
---@field private sure integer[]
---@field private risky integer[]
---@field private found integer[]
---@field private owned integer[][] by seat and code, 1 for the seat's pieces and 0 for all else
---@field own Cell[]
---@field own_count integer
---@field private foes Cell[]
---@field private threats (integer|false)[][] for each foe, its `attacks` from where it stands
---@field private foe_count integer
---@field king Cell|false
---@field private pinned integer[] by cell, 1 or 0
local Moves = {}
Moves.__index = Moves

---@param game Chesslike
---@return Moves
function Moves.new(game)
    local moves = { cell_count = game.board.count, owned = { {}, {} }, royal = {} }
    moves.own, moves.own_count = game.board:fill(0), 0
    moves.foes, moves.foe_count = game.board:fill(0), 0
    moves.king, moves.pinned = false, game.board:fill(0)
    moves.occupied, moves.sure, moves.risky, moves.found, moves.threats = {}, {}, {}, {}, {}
    moves.kinds, moves.stops = kinds.build(game)
    for code, kind in ipairs(moves.kinds) do
        moves.royal[code] = kind.piece.royal and 1 or 0
        for seat = 1, 2 do
            moves.owned[seat][code] = kind.seat == seat and 1 or 0
        end
    end
    return setmetatable(moves, Moves)
end

---Lists the cells that are not empty, and returns how many there are.
local function list_occupied(occupied, board, cell_count)
    local count = 0
    for cell = 1, cell_count do
        occupied[count + 1] = cell
        count = tobit(count + tobit(min(board[cell] - EMPTY, 1)))
    end
    return count
end

---Lists the pieces of `seat` and of its foe.
---@param board integer[]
---@param seat integer
function Moves:survey(board, seat)
    local own, is_own, own_count = self.own, self.owned[seat], 0
    local foes, is_foe, foe_count = self.foes, self.owned[3 - seat], 0
    local occupied, royal, pinned, king = self.occupied, self.royal, self.pinned, 0
    for index = 1, list_occupied(occupied, board, self.cell_count) do
        local cell = tobit(occupied[index])
        local code = tobit(board[cell])
        own[own_count + 1], foes[foe_count + 1], pinned[cell] = cell, cell, 0
        own_count, foe_count = own_count + is_own[code], foe_count + is_foe[code]
        king = king + cell * is_own[code] * royal[code]
    end
    self.own_count, self.foe_count, self.king = own_count, foe_count, king > 0 and king
    local all, threats = self.kinds, self.threats
    for index = 1, foe_count do
        local cell = foes[index]
        threats[index] = all[board[cell]].attacks[cell]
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
                self.pinned[shield] = 1
            end
            board[shield] = code
        end
    end
    return false
end

---Works through a queue of stops, each of which may queue the next on its line and the next line.
---Lists in `found` those that can be moved to, be the king safe or not, and returns how many.
local function walk(self, board, queue, queued)
    local plans, verdicts, found = self.stops.plan, self.stops.verdicts, self.found
    local done, count = 0, 0
    while done < queued do
        done = tobit(done + 1)
        local stop = tobit(queue[done])
        local plan = tobit(plans[stop])
        local verdict = verdicts[tobit(band(rshift(plan, 8), 1023) + board[band(plan, 255)])]
        local next_line = rshift(plan, 18)
        found[count + 1], queue[queued + 1] = stop, stop + next_line
        queued = tobit(queued + min(next_line, 1))
        queue[queued + 1] = stop + 1
        count, queued = tobit(count + band(verdict, MAY_MOVE)), tobit(queued + rshift(verdict, 1))
    end
    return count
end

---Queues each piece's first stop as sure or as risky, and returns how many there are of each.
local function queue_pieces(self, board, all_risky)
    local own, all, royal, pinned = self.own, self.kinds, self.royal, self.pinned
    local sure, risky, sure_count, risky_count = self.sure, self.risky, 0, 0
    for index = 1, self.own_count do
        local from = tobit(own[index])
        local code = tobit(board[from])
        local first = all[code].first
        local has_stops, is_risky = min(first[from + 1] - first[from], 1), bor(all_risky, royal[code], pinned[from])
        sure[sure_count + 1], risky[risky_count + 1] = first[from], first[from]
        sure_count, risky_count = sure_count + has_stops * (1 - is_risky), risky_count + has_stops * is_risky
    end
    return tobit(sure_count), tobit(risky_count)
end

---Adds the ordinary moves, and returns whether the king is in check. Only those of the king, of a
---pinned piece or out of check need to be tried.
---@param board integer[]
---@param add fun(action: integer)
---@return boolean
function Moves:add_all(board, add)
    local in_check = self:find_pins(board)
    local sure_count, risky_count = queue_pieces(self, board, in_check and 1 or 0)
    local found, actions = self.found, self.stops.action
    for index = 1, walk(self, board, self.sure, sure_count) do
        add(actions[found[index]])
    end
    for index = 1, walk(self, board, self.risky, risky_count) do
        local action = actions[found[index]]
        local to = band(action, 255)
        if self:is_safe(board, band(rshift(action, 8), 255), to, to) then
            add(action)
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
