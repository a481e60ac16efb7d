-- Finds the legal moves of a chess-like position. This is where the time goes, so the hottest loops
-- have no `if`: they write each item at the end of a list, and add 0 or 1 to its length.
local Zones = require("chesslike.zones")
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
---@field private occupied Cell[] this and the next four are scratch
---@field private sure integer[]
---@field private risky integer[]
---@field private found integer[]
---@field private suspects integer[]
---@field private owned integer[][] by seat and code, 1 for the seat's pieces and 0 for all else
---@field own Cell[]
---@field own_count integer
---@field private foes Cell[]
---@field private foe_count integer
---@field king Cell|false
---@field private pinned integer[] by cell, 1 or 0
---@field private zones KingZones
---@field private danger integer[] by cell of the king's zone, `stamp` if a foe attacks it
---@field private stamp integer
local Moves = {}
Moves.__index = Moves

---@param game Chesslike
---@return Moves
function Moves.new(game)
    local moves = { cell_count = game.board.count, owned = { {}, {} }, royal = {} }
    moves.own, moves.own_count = game.board:fill(0), 0
    moves.foes, moves.foe_count = game.board:fill(0), 0
    moves.king, moves.pinned = false, game.board:fill(0)
    moves.occupied, moves.sure, moves.risky, moves.found = {}, {}, {}, {}
    moves.suspects, moves.danger, moves.stamp = {}, game.board:fill(0), 0
    moves.kinds, moves.stops = kinds.build(game)
    moves.zones = Zones.new(moves.kinds, moves.stops, moves.cell_count)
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
end

---The first stop from `first` to `last` where something stands, or else the one after them.
local function first_blocker(actions, board, first, last)
    for stop = first, last do
        if board[band(actions[stop], 255)] ~= EMPTY then
            return stop
        end
    end
    return last + 1
end

---Whether a foe could capture on `target`, leaving out the one on `taken`.
---@param board integer[]
---@param target Cell
---@param taken? Cell
---@return boolean
function Moves:is_attacked(board, target, taken)
    local all, foes, stops = self.kinds, self.foes, self.stops
    for index = 1, self.foe_count do
        local cell = foes[index]
        local stop = cell ~= taken and all[board[cell]].attacks[cell][target] or 0
        if stop > 0 and first_blocker(stops.action, board, stops.line[stop], stop - 1) == stop then
            return true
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

---Lists the stops at which foes would capture in the king's zone if nothing stood between.
local function list_suspects(self, board)
    local runs, hits = self.zones:runs(board[self.king], self.king), self.zones.hits
    local foes, suspects, cells, count = self.foes, self.suspects, self.cell_count, 0
    for index = 1, self.foe_count do
        local cell = foes[index]
        local hit = runs[tobit((board[tobit(cell)] - 1) * cells + cell)]
        suspects[tobit(count + 1)] = hit
        count = count + min(hit, 1)
    end
    local done = 0
    while done < count do
        done = tobit(done + 1)
        local hit = tobit(suspects[done])
        suspects[done], suspects[tobit(count + 1)] = hits[hit], hit + 1
        count = count + min(hits[hit + 1], 1)
    end
    return count
end

---Whether just one piece stands on a line from `blocker` up to `stop`. A cell with choices of
---promotion has several stops, and then this says yes to be safe.
local function stands_alone(actions, board, blocker, stop)
    local second = first_blocker(actions, board, blocker + 1, stop - 1)
    return second == stop or band(actions[second], 255) == band(actions[blocker], 255)
end

---Marks the attacked cells of the king's zone, and each piece that alone shields the king. Returns
---whether it is in check.
local function find_dangers(self, board)
    local king, actions, lines, suspects = self.king, self.stops.action, self.stops.line, self.suspects
    local count, code, stamp = list_suspects(self, board), board[king], self.stamp + 1
    board[king], self.stamp = EMPTY, stamp
    for index = 1, count do
        local stop = tobit(suspects[index])
        local target, blocker = band(actions[stop], 255), first_blocker(actions, board, lines[stop], stop - 1)
        if blocker == stop then
            self.danger[target] = stamp
        elseif target == king and stands_alone(actions, board, blocker, stop) then
            self.pinned[band(actions[blocker], 255)] = 1
        end
    end
    board[king] = code
    return self.danger[king] == stamp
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

---Adds the ordinary moves, and returns whether the king is in check. Only those of a pinned piece
---or out of check need to be tried.
---@param board integer[]
---@param add fun(action: integer)
---@return boolean
function Moves:add_all(board, add)
    local in_check = self.king and find_dangers(self, board)
    local sure_count, risky_count = queue_pieces(self, board, in_check and 1 or 0)
    local found, actions = self.found, self.stops.action
    for index = 1, walk(self, board, self.sure, sure_count) do
        add(actions[found[index]])
    end
    for index = 1, walk(self, board, self.risky, risky_count) do
        local action = actions[found[index]]
        local from, to = band(rshift(action, 8), 255), band(action, 255)
        if from == self.king and self.danger[to] ~= self.stamp
            or from ~= self.king and self:is_safe(board, from, to, to) then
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
        if kind.piece.pawn and kind.attacks[from][target] > 0 then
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
