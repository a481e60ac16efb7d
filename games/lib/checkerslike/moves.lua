-- Finds the legal moves of a checkers-like position. This is where the time goes, so the hot loops
-- have no `if`: they write each item at the end of a list, and add 0 or 1 to its length.
--
-- A step is `from + 256 * to`. A chain of jumps is `JUMPS + from + 256 * path`, where the path has
-- a digit for each jump, the first one lowest: the number of its way, from 1 to `most_ways`.
local kinds = require("checkerslike.kinds")

local band, rshift, tobit, floor, min = bit.band, bit.rshift, bit.tobit, math.floor, math.min
local CELLS, HOLE = kinds.CELLS, kinds.HOLE
local JUMPS = CELLS * CELLS
local MAX_ACTION = 2 ^ 31 - 1

-- What a piece may do to a cell's contents, as bits of a verdict.
local ENTERS, TAKES, LANDS = 1, 2, 4

---A probe is one way of one piece from one cell. It has a number, and a piece's are consecutive.
---@class Probes
---@field way Way[]
---@field checker Checker[]
---@field step integer[] the action that steps along it
---@field cells integer[] `to + 256 * beyond`, plus 65536 if the piece has a further probe
---@field row integer[] add a code to this for its place in `verdicts`

---@class CheckersMoves
---@field private contents Contents
---@field private must_capture boolean
---@field private cell_count integer
---@field private queue integer[] this and the next two are scratch
---@field private steps integer[]
---@field private jumps integer[]
---@field private probes Probes
---@field private verdicts integer[]
---@field private first table<Checker, integer[]> by cell, its first probe from there
---@field private starts integer[][] by seat, a row of cells for each code: its piece's first probe, or 0
local Moves = { JUMPS = JUMPS }
Moves.__index = Moves

---Adds a row of verdicts for a kind of way, and returns where it begins.
local function add_row(self, checker, steps, jumps)
    local row = #self.verdicts
    for code, top in ipairs(self.contents.top) do
        local fits, is_foe = checker.onto[code], top and top.seat ~= checker.seat
        self.verdicts[row + code] = (steps and fits and ENTERS or 0)
            + (jumps and is_foe and TAKES or 0) + (fits and LANDS or 0)
    end
    return row
end

local function add_probes(self, checker)
    local probes, rows = self.probes, {}
    self.first[checker] = {}
    for from, ways in ipairs(checker.ways) do
        self.first[checker][from] = #probes.way + 1
        for index = 1, math.max(#ways, 1) do
            local way = ways[index] or { from = from, to = from, beyond = from }
            local id, jumps = #probes.way + 1, way.beyond ~= way.to
            local kind = (way.steps and ENTERS or 0) + (jumps and TAKES or 0)
            rows[kind] = rows[kind] or add_row(self, checker, way.steps, jumps)
            probes.way[id], probes.checker[id], probes.row[id] = way, checker, rows[kind]
            probes.step[id] = from + way.to * CELLS
            probes.cells[id] = way.to + way.beyond * CELLS + (index < #ways and CELLS * CELLS or 0)
        end
    end
end

local function list_starts(self, seat)
    local starts, cells = {}, self.cell_count
    for code, top in ipairs(self.contents.top) do
        for cell = 1, cells do
            starts[(code - 1) * cells + cell] = top and top.seat == seat and self.first[top][cell] or 0
        end
    end
    return starts
end

---@param game Checkerslike
---@return CheckersMoves
function Moves.new(game)
    local self = { contents = game.contents, must_capture = game.settings.must_capture }
    self.cell_count, self.queue, self.steps, self.jumps = game.board.count, {}, {}, {}
    self.probes = { way = {}, checker = {}, step = {}, cells = {}, row = {} }
    self.verdicts, self.first = {}, {}
    for _, checker in pairs(game.by_letter) do
        add_probes(self, checker)
    end
    self.starts = { list_starts(self, 1), list_starts(self, 2) }
    return setmetatable(self, Moves)
end

---Queues the first probe of each of the seat's pieces, and returns how many there are.
local function survey(self, board, seat)
    local queue, starts, cells, count = self.queue, self.starts[seat], self.cell_count, 0
    for cell = 1, cells do
        local first = starts[tobit((board[cell] - 1) * cells + cell)]
        queue[tobit(count + 1)] = first
        count = count + min(first, 1)
    end
    return count
end

---The verdict on a probe's neighbour, in which TAKES stands only if the jump can also land.
local function judge(verdicts, board, row, cells)
    local near = verdicts[tobit(row + board[band(cells, 255)])]
    local far = verdicts[tobit(row + board[band(rshift(cells, 8), 255)])]
    return band(near, ENTERS + rshift(band(far, LANDS), 1))
end

---Works through the queue, and lists the probes that can step and those that begin a chain.
local function probe_all(self, board, queued)
    local queue, steps, jumps, verdicts = self.queue, self.steps, self.jumps, self.verdicts
    local all_cells, rows = self.probes.cells, self.probes.row
    local done, step_count, jump_count = 0, 0, 0
    while done < queued do
        done = tobit(done + 1)
        local id = tobit(queue[done])
        local cells = all_cells[id]
        local verdict = judge(verdicts, board, rows[id], cells)
        steps[step_count + 1], jumps[jump_count + 1], queue[queued + 1] = id, id, id + 1
        step_count = tobit(step_count + band(verdict, ENTERS))
        jump_count = tobit(jump_count + rshift(verdict, 1))
        queued = tobit(queued + rshift(cells, 16))
    end
    return step_count, jump_count
end

---How many of the probes from `first` to `last` can jump.
local function count_jumps(self, board, first, last)
    local probes, count = self.probes, 0
    for id = first, last do
        count = count + rshift(judge(self.verdicts, board, probes.row[id], probes.cells[id]), 1)
    end
    return count
end

---Adds each chain that goes on from `action` with this probe's jump. The jumped cell is a hole
---meanwhile, so that it is neither jumped again nor landed on.
local function add_chains(self, board, id, action, digit, add)
    local probes = self.probes
    local way, checker = probes.way[id], probes.checker[id]
    action = action + way.number * digit
    if action > MAX_ACTION then
        error("a chain of jumps is too long to be one action", 0)
    end
    local victim, first = board[way.to], self.first[checker][way.beyond]
    local last = first + #checker.ways[way.beyond] - 1
    board[way.to] = HOLE
    if checker.becomes[way.beyond] ~= checker or count_jumps(self, board, first, last) == 0 then
        add(action)
    else
        for onward = first, last do
            if judge(self.verdicts, board, probes.row[onward], probes.cells[onward]) >= TAKES then
                add_chains(self, board, onward, action, digit * checker.most_ways, add)
            end
        end
    end
    board[way.to] = victim
end

---@param board integer[]
---@param seat integer
---@param add fun(action: integer)
function Moves:add_all(board, seat, add)
    local step_count, jump_count = probe_all(self, board, tobit(survey(self, board, seat)))
    for index = 1, jump_count do
        local id = self.jumps[index]
        local from = self.probes.way[id].from
        local code = board[from]
        board[from] = self.contents.lifted[code]
        add_chains(self, board, id, JUMPS + from, CELLS, add)
        board[from] = code
    end
    if jump_count == 0 or not self.must_capture then
        local steps, actions = self.steps, self.probes.step
        for index = 1, step_count do
            add(actions[steps[index]])
        end
    end
end

---A chain's next jump from `from`, and the rest of its path, which is 0 after the last.
---@param checker Checker
---@param from Cell
---@param path integer
---@return Way
---@return integer
function Moves.next_jump(checker, from, path)
    local rest = floor((path - 1) / checker.most_ways)
    return checker.ways[from][path - rest * checker.most_ways], rest
end

return Moves
