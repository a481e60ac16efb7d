-- The sheet of points, and what chains enclose.
--
-- A point is `dot + 3 * holder`: the seat whose dot is on it, and the seat whose captured area it
-- lies in, each 0 for none. So a live dot is just its seat's number.
local Square = require("square")

---@class Field
---@field board Square
---@field around Cell[][] by cell, its eight neighbours
---@field on_edge boolean[] by cell
local Field = {}
Field.__index = Field

local FREE = 0
Field.FREE = FREE

local function held(dot, holder)
    return dot + 3 * holder
end

local function holder_of(point)
    return math.floor(point / 3)
end

Field.holder_of = holder_of

Field.SYMBOLS = {
    ["."] = FREE,
    x = 1,
    o = 2,
    X = held(1, 2),
    O = held(2, 1),
    ["1"] = held(0, 1),
    ["2"] = held(0, 2),
    ["+"] = held(1, 1),
    ["*"] = held(2, 2),
}

---@param width integer
---@param height integer
---@return Field
function Field.new(width, height)
    local board = Square.new(width, height)
    local on_edge = board:fill(function(cell)
        return #board.neighbours[cell] < 4
    end)
    local field = { board = board, around = board:around(Square.ALL), on_edge = on_edge }
    return setmetatable(field, Field)
end

---@param points integer[]
---@return integer[] captured by seat
---@return integer free
function Field.tally(points)
    local counts = { [0] = 0, 0, 0, 0, 0, 0, 0, 0, 0 }
    for cell = 1, #points do
        counts[points[cell]] = counts[points[cell]] + 1
    end
    return { counts[held(2, 1)], counts[held(1, 2)] }, counts[FREE]
end

---Lets a flood through all but the seat's live dots, and stops it once it has found the edge.
local function leaks(cell, search)
    if search.escaped or search.points[cell] == search.seat then
        return false
    end
    search.escaped = search.on_edge[cell]
    return true
end

---Whether a straight line from the cell gets to the edge: a quick way to rule most floods out.
local function sees_edge(board, points, cell, seat)
    for _, direction in ipairs(Square.ORTHOGONAL) do
        local step, at = board.step[direction], cell
        while at and points[at] ~= seat do
            at = step[at]
        end
        if not at then
            return true
        end
    end
    return false
end

---The points that the seat's live dots shut in with `start`, or nil if there is a way to the edge.
---@param points integer[]
---@param start Cell
---@param seat pt.Seat
---@return Cell[]?
function Field:enclosure(points, start, seat)
    if points[start] == seat or sees_edge(self.board, points, start, seat) then
        return nil
    end
    local search = { points = points, seat = seat, on_edge = self.on_edge, escaped = false }
    local region = self.board:flood(start, leaks, search)
    return not search.escaped and region or nil
end

local function is_not_in(cell, set)
    return not set[cell]
end

---Makes a region the seat's, along with any islands of its own dots in it.
---@param points integer[]
---@param region Cell[]
---@param seat pt.Seat
function Field:hold(points, region, seat)
    local in_region, inside = self.board:fill(false), self.board:fill(true)
    for _, cell in ipairs(region) do
        in_region[cell] = true
    end
    for _, cell in ipairs(self.board:flood(1, is_not_in, in_region, self.around)) do
        inside[cell] = false
    end
    for cell = 1, #points do
        if inside[cell] then
            points[cell] = held(points[cell] % 3, seat)
        end
    end
end

---Captures the area round `start` for the seat, if it is enclosed and has a live dot of the rival's.
---@param points integer[]
---@param start Cell
---@param seat pt.Seat
---@return boolean captured
function Field:capture(points, start, seat)
    local region = self:enclosure(points, start, seat)
    if region then
        for _, cell in ipairs(region) do
            if points[cell] == 3 - seat then
                self:hold(points, region, seat)
                return true
            end
        end
    end
    return false
end

---Captures each area that the seat's new dot has closed.
---@param points integer[]
---@param dot Cell
---@param seat pt.Seat
---@return boolean captured
function Field:capture_around(points, dot, seat)
    local captured = false
    for _, cell in ipairs(self.board.neighbours[dot]) do
        captured = self:capture(points, cell, seat) or captured
    end
    return captured
end

local function belongs(cell, search)
    local point = search.points[cell]
    return point == search.seat or holder_of(point) == search.seat
end

---Hands the rival all of the seat's dots and areas that no orthogonal links join to the edge.
---@param points integer[]
---@param seat pt.Seat
function Field:give_up_loose(points, seat)
    local search, grounded = { points = points, seat = seat }, self.board:fill(false)
    for start = 1, #points do
        if self.on_edge[start] and points[start] == seat and not grounded[start] then
            for _, cell in ipairs(self.board:flood(start, belongs, search)) do
                grounded[cell] = true
            end
        end
    end
    for cell = 1, #points do
        if belongs(cell, search) and not grounded[cell] then
            points[cell] = held(points[cell] % 3, 3 - seat)
        end
    end
end

-- What a dot is worth to its rival, by how many of its four sides the rival holds.
local HEMMED_IN = { [0] = 0, 0.02, 0.1, 0.4, 1 }

---By seat, how near it is to capturing the rival's live dots.
---@param points integer[]
---@return number[]
function Field:pressure(points)
    local pressure = { 0, 0 }
    for cell = 1, #points do
        local rival = 3 - points[cell]
        if pressure[rival] and not self.on_edge[cell] then
            local sides = 0
            for _, other in ipairs(self.board.neighbours[cell]) do
                sides = sides + (points[other] == rival and 1 or 0)
            end
            pressure[rival] = pressure[rival] + HEMMED_IN[sides]
        end
    end
    return pressure
end

---By cell, whether the seat's live dots leave it a way to the edge.
local function open_points(field, points, seat)
    local open, queue = field.board:fill(false), {}
    for cell = 1, #points do
        if field.on_edge[cell] and points[cell] ~= seat then
            open[cell], queue[#queue + 1] = true, cell
        end
    end
    for _, from in ipairs(queue) do
        for _, cell in ipairs(field.board.neighbours[from]) do
            if not open[cell] and points[cell] ~= seat then
                open[cell], queue[#queue + 1] = true, cell
            end
        end
    end
    return open
end

---What is wrong with a position, if anything.
---@param points integer[]
---@return string?
function Field:fault(points)
    local safe = { open_points(self, points, 2), open_points(self, points, 1) }
    for cell, point in ipairs(points) do
        if holder_of(point) > 0 and self.on_edge[cell] then
            return self.board.names[cell] .. " is on the edge, where nothing can be captured"
        elseif safe[point] and not safe[point][cell] then
            return self.board.names[cell] .. " is surrounded, yet not captured"
        end
    end
end

return Field
