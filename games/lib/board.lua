-- What square, hexagonal and graph boards share: see docs/boards.md.
--
-- A board is part of the rules, and knows only how its cells lie. What stands on them is a plain
-- list in the state, by cell, with `false` for nothing.

---@alias Cell integer a number from 1 to the board's `count`
---@alias Symbols table<string, any> the value that each symbol stands for

---@class Form: pt.Form
---@field save fun(value: any): any
---@field load fun(data: any): any

---@class Board
---@field count integer
---@field names string[] by cell
---@field neighbours Cell[][] by cell
---@field step table<string, (Cell|false)[]> by direction, then by cell: the next cell that way
---@field private by_name table<string, Cell>
---@field private marks integer[] by cell, the last flood that met it
---@field private floods integer
local Board = {}
Board.__index = Board

---Makes a kind of board, which has this one's methods until it replaces them.
---@return any
function Board:extend()
    local kind = setmetatable({}, self)
    kind.__index = kind
    return kind
end

---Makes a board of this kind, with cells that are not joined yet.
---@param names string[]
---@return any
function Board:of(names)
    local board = { count = #names, names = names, neighbours = {}, step = {} }
    board.by_name, board.marks, board.floods = {}, {}, 0
    for cell, name in ipairs(names) do
        if board.by_name[name] then
            error(("two cells are named %q"):format(name), 0)
        end
        board.by_name[name] = cell
        board.neighbours[cell] = {}
        board.marks[cell] = 0
    end
    return setmetatable(board, self)
end

---The cell of that name, or `false`.
---@param name string
---@return Cell|false
function Board:find(name)
    return self.by_name[name] or false
end

---The cell of that name, which must be on the board.
---@param name string
---@return Cell
function Board:cell(name)
    return self.by_name[name] or error(("the board has no cell %q"):format(tostring(name)), 2)
end

---A new list that has `value` for each cell; a function is asked for each cell's.
---@param value any
---@return any[]
function Board:fill(value)
    local contents = {}
    for cell = 1, self.count do
        if type(value) == "function" then
            contents[cell] = value(cell)
        else
            contents[cell] = value
        end
    end
    return contents
end

---The cells in a line from `cell`, without it, up to the edge or `length` of them.
---@param cell Cell
---@param direction string
---@param length? integer
---@return Cell[]
function Board:ray(cell, direction, length)
    local step = self.step[direction]
    if not step then
        error(("the board has no direction %q"):format(tostring(direction)), 2)
    end
    local ray = {}
    local next_cell = step[cell]
    while next_cell and next_cell ~= cell and #ray < (length or self.count) do
        ray[#ray + 1] = next_cell
        next_cell = step[next_cell]
    end
    return ray
end

---`start`, and the cells joined to it through those for which `passable(cell, context)` holds,
---nearest first. `passable` is asked once about each cell, and must not flood this board itself.
---@generic T
---@param start Cell
---@param passable fun(cell: Cell, context: T): any
---@param context? T saves making a closure, which keeps a hot loop from being compiled
---@param neighbours? Cell[][] in place of the board's own
---@return Cell[]
function Board:flood(start, passable, context, neighbours)
    neighbours = neighbours or self.neighbours
    self.floods = self.floods + 1
    local marks, flood = self.marks, self.floods
    local found, count, done = { start }, 1, 0
    marks[start] = flood
    while done < count do
        done = done + 1
        local around = neighbours[found[done]]
        for index = 1, #around do
            local cell = around[index]
            if marks[cell] ~= flood then
                marks[cell] = flood
                if passable(cell, context) then
                    count = count + 1
                    found[count] = cell
                end
            end
        end
    end
    return found
end

---By cell, the fewest steps from `start`, or `false` if there is no way.
---@param start Cell
---@param neighbours? Cell[][] in place of the board's own
---@return (integer|false)[]
function Board:distances(start, neighbours)
    neighbours = neighbours or self.neighbours
    local distances = self:fill(false)
    distances[start] = 0
    local queue = { start }
    for _, from in ipairs(queue) do
        for _, cell in ipairs(neighbours[from]) do
            if not distances[cell] then
                distances[cell] = distances[from] + 1
                queue[#queue + 1] = cell
            end
        end
    end
    return distances
end

---Two functions: one gives a value's symbol, and one a symbol's value or an error naming `where`.
---Without `symbols`, a value stands for itself.
---@param symbols? Symbols
---@return fun(value: any): any
---@return fun(symbol: any, where: string): any
function Board.translate(symbols)
    if not symbols then
        local function same(value)
            return value
        end
        return same, same
    end
    local by_value, known = {}, {}
    for symbol, value in pairs(symbols) do
        by_value[value] = by_value[value] or symbol
        known[#known + 1] = symbol
    end
    local function symbol_of(value)
        return by_value[value] or error(("no symbol stands for %s"):format(tostring(value)), 0)
    end
    local function value_of(symbol, where)
        local value = symbols[tostring(symbol)]
        if value == nil then
            local problem = "%s has %q, which is none of: %s"
            error(problem:format(where, tostring(symbol), table.concat(known, " ")), 0)
        end
        return value
    end
    return symbol_of, value_of
end

---A form that saves contents by cell name, as `{"e4": "K"}`, and leaves out what is `empty`.
---@param symbols? Symbols
---@param empty? any `false` by default
---@return Form
function Board:named_form(symbols, empty)
    empty = empty or false
    local symbol_of, value_of = Board.translate(symbols)
    local form = { map = true }
    function form.save(contents)
        local named = {}
        for cell, name in ipairs(self.names) do
            if contents[cell] ~= empty then
                -- The host would save the text "18" as "'18", to tell it from the number.
                local key = name:match("^[1-9]%d*$") and tonumber(name) or name
                named[key] = symbol_of(contents[cell])
            end
        end
        return named
    end
    function form.load(named)
        if type(named) ~= "table" then
            error("expected an object of what stands on each cell, by the cell's name", 0)
        end
        local contents = self:fill(empty)
        for name, symbol in pairs(named) do
            local cell = self.by_name[tostring(name)]
            if not cell then
                error(("the board has no cell %q"):format(tostring(name)), 0)
            end
            contents[cell] = value_of(symbol, name)
        end
        return contents
    end
    return form
end

return Board
