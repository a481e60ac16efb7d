-- Finds the legal moves of a checkers-like position. This is where the time goes, so the hot loops
-- have no `if`: they write each item at the end of a list, and add 0 or 1 to its length.
--
-- A step is `from + 256 * to`. A chain of jumps is `JUMPS + from + 256 * path`, where the path has
-- a digit for each jump, the first one lowest: the number of its way, from 1 to `most_ways`.
local kinds = require("checkerslike.kinds")

local CELLS = kinds.CELLS
local JUMPS = CELLS * CELLS
local MAX_ACTION = 2 ^ 31 - 1

---A way, as the hot loop wants it. The lists are by code, and hold 0 or 1.
---@class Probe
---@field way Way
---@field checker Checker
---@field to Cell
---@field beyond Cell
---@field step integer the action that steps to `to`
---@field enters integer[] whether it may step onto these contents
---@field takes integer[] whether it may jump over them
---@field lands integer[] whether a jump may end on them
---@field more integer 1 if the next probe is of the same piece and cell

---@class CheckersMoves
---@field private contents Contents
---@field private must_capture boolean
---@field private queue integer[] this and the next two are scratch
---@field private steps integer[]
---@field private jumps integer[]
---@field private probes Probe[]
---@field private first table<Checker, integer[]> by cell, its first probe from there
---@field private owned integer[][] by seat and code, 1 if the seat's piece is on top
---@field private starts integer[][] by cell and code, the top piece's first probe
local Moves = { JUMPS = JUMPS }
Moves.__index = Moves

local function flags(contents, test)
    local list = {}
    for code, top in ipairs(contents.top) do
        list[code] = test(code, top) and 1 or 0
    end
    return list
end

local function add_probes(self, checker)
    local never = flags(self.contents, function() end)
    local fits = flags(self.contents, function(code)
        return checker.onto[code]
    end)
    self.first[checker] = {}
    for from, ways in ipairs(checker.ways) do
        self.first[checker][from] = #self.probes + 1
        for index = 1, math.max(#ways, 1) do
            local way = ways[index] or { from = from, to = from, beyond = from }
            table.insert(self.probes, {
                way = way,
                checker = checker,
                to = way.to,
                beyond = way.beyond,
                step = from + way.to * CELLS,
                enters = way.steps and fits or never,
                takes = way.beyond ~= way.to and self.owned[3 - checker.seat] or never,
                lands = fits,
                more = index < #ways and 1 or 0,
            })
        end
    end
end

---@param game Checkerslike
---@return CheckersMoves
function Moves.new(game)
    local contents = game.contents
    local self = { contents = contents, must_capture = game.settings.must_capture }
    self.owned, self.probes, self.first = {}, {}, {}
    self.queue, self.steps, self.jumps = {}, {}, {}
    for seat = 1, 2 do
        self.owned[seat] = flags(contents, function(_, top)
            return top and top.seat == seat
        end)
    end
    for _, checker in pairs(game.by_letter) do
        add_probes(self, checker)
    end
    self.starts = game.board:fill(function(cell)
        local starts = {}
        for code, top in ipairs(contents.top) do
            starts[code] = top and self.first[top][cell] or 0
        end
        return starts
    end)
    return setmetatable(self, Moves)
end

---Queues the first probe of each of the seat's pieces, and returns how many there are.
function Moves:survey(board, seat)
    local queue, starts, is_own, count = self.queue, self.starts, self.owned[seat], 0
    for cell = 1, #starts do
        local code = board[cell]
        queue[count + 1] = starts[cell][code]
        count = count + is_own[code]
    end
    return count
end

---Works through the queue, and lists the steps and the probes that begin a chain.
function Moves:probe(board, queued)
    local probes, queue, steps, jumps = self.probes, self.queue, self.steps, self.jumps
    local done, step_count, jump_count = 0, 0, 0
    while done < queued do
        done = done + 1
        local id = queue[done]
        local probe = probes[id]
        local there = board[probe.to]
        steps[step_count + 1], jumps[jump_count + 1], queue[queued + 1] = probe.step, id, id + 1
        step_count = step_count + probe.enters[there]
        jump_count = jump_count + probe.takes[there] * probe.lands[board[probe.beyond]]
        queued = queued + probe.more
    end
    return step_count, jump_count
end

---Adds each chain that goes on from `action` with this probe's jump. The jumped cell is a hole
---meanwhile, so that it is neither jumped again nor landed on.
function Moves:add_chains(board, probe, action, digit, add)
    local checker, victim, ends = probe.checker, board[probe.to], true
    action = action + probe.way.number * digit
    if action > MAX_ACTION then
        error("a chain of jumps is too long to be one action", 0)
    end
    if checker.becomes[probe.beyond] == checker then
        board[probe.to] = kinds.HOLE
        local first = self.first[checker][probe.beyond]
        for id = first, first + #checker.ways[probe.beyond] - 1 do
            local onward = self.probes[id]
            if onward.takes[board[onward.to]] * onward.lands[board[onward.beyond]] == 1 then
                self:add_chains(board, onward, action, digit * checker.most_ways, add)
                ends = false
            end
        end
        board[probe.to] = victim
    end
    if ends then
        add(action)
    end
end

---@param board integer[]
---@param seat integer
---@param add fun(action: integer)
function Moves:add_all(board, seat, add)
    local step_count, jump_count = self:probe(board, self:survey(board, seat))
    for index = 1, jump_count do
        local probe = self.probes[self.jumps[index]]
        local from = probe.way.from
        local code = board[from]
        board[from] = self.contents.lifted[code]
        self:add_chains(board, probe, JUMPS + from, CELLS, add)
        board[from] = code
    end
    if jump_count == 0 or not self.must_capture then
        local steps = self.steps
        for index = 1, step_count do
            add(steps[index])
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
    local rest = math.floor((path - 1) / checker.most_ways)
    return checker.ways[from][path - rest * checker.most_ways], rest
end

return Moves
