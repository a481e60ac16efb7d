-- What square and hexagonal boards share: cells in columns and rows, and pictures of them.
local Board = require("board")

---@class GridOptions
---@field mask? string[]|fun(x: integer, y: integer): any a test, or rows with "-" for no cell
---@field name? fun(x: integer, y: integer, cell: Cell): string by default "a1", "b1" and so on
---@field adjacent? string[] the directions in which cells are neighbours
---@field wrap? boolean joins each edge to the opposite one

---Cells are numbered row by row, from the bottom left, where x and y are 1.
---@class Grid: Board
---@field width integer
---@field height integer
---@field x integer[] by cell
---@field y integer[] by cell
---@field directions table<string, integer[]> the kind's steps, as { dx, dy }
---@field adjacent string[]
---@field private wrap boolean?
---@field private cells (Cell|false)[] for each place in the rectangle
local Grid = Board:extend()

local NO_CELL = "-"
local CHARACTER = "[^%s\128-\191][\128-\191]*"

---The letters of column `x`: a to z, then aa, ab and so on.
local function column_name(x)
    local letter = string.char(string.byte("a") + (x - 1) % 26)
    return x > 26 and column_name(math.floor((x - 1) / 26)) .. letter or letter
end

Grid.column_name = column_name

local function chess_name(x, y)
    return column_name(x) .. y
end

local function matches(text, pattern)
    local found = {}
    for match in text:gmatch(pattern) do
        found[#found + 1] = match
    end
    return found
end

---A picture's symbols, by y and then x. A row is `width` words, or else `width` characters.
local function read_picture(rows, width, height)
    if type(rows) ~= "table" or #rows ~= height then
        error(("expected a list of %d rows, the top one first"):format(height), 0)
    end
    local picture = {}
    for index, row in ipairs(rows) do
        local symbols = matches(tostring(row), "%S+")
        if #symbols ~= width then
            symbols = matches(tostring(row), CHARACTER)
        end
        if #symbols ~= width then
            error(("the row %q should have %d symbols"):format(tostring(row), width), 0)
        end
        picture[height + 1 - index] = symbols
    end
    return picture
end

local function mask_test(mask, width, height)
    if type(mask) ~= "table" then
        return mask
    end
    local picture = read_picture(mask, width, height)
    return function(x, y)
        return picture[y][x] ~= NO_CELL
    end
end

---Makes a board of this kind.
---@param width integer
---@param height integer
---@param options? GridOptions
---@return any
function Grid:rectangle(width, height, options)
    options = options or {}
    local is_cell = mask_test(options.mask, width, height)
    local names, xs, ys, cells = {}, {}, {}, {}
    for y = 1, height do
        for x = 1, width do
            local cell = (not is_cell or is_cell(x, y)) and #names + 1 or false
            cells[#cells + 1] = cell
            if cell then
                names[cell] = (options.name or chess_name)(x, y, cell)
                xs[cell], ys[cell] = x, y
            end
        end
    end
    local board = self:of(names)
    board.width, board.height, board.x, board.y = width, height, xs, ys
    board.cells, board.wrap, board.adjacent = cells, options.wrap, options.adjacent
    for direction, offset in pairs(board.directions) do
        board.step[direction] = board:offsets(offset[1], offset[2])
    end
    board.neighbours = board:around(board.adjacent)
    return board
end

---The cell in column `x` and row `y`, or `false`.
---@param x integer
---@param y integer
---@return Cell|false
function Grid:at(x, y)
    if self.wrap then
        x, y = (x - 1) % self.width + 1, (y - 1) % self.height + 1
    end
    return x >= 1 and x <= self.width and self.cells[(y - 1) * self.width + x] or false
end

---By cell, the one that lies `dx` to the right and `dy` up, or `false`. Put it in `step` to make
---a direction of your own.
---@param dx integer
---@param dy integer
---@return (Cell|false)[]
function Grid:offsets(dx, dy)
    return self:fill(function(cell)
        return self:at(self.x[cell] + dx, self.y[cell] + dy)
    end)
end

---By cell, those that are one step away in any of `directions`.
---@param directions string[]
---@return Cell[][]
function Grid:around(directions)
    return self:fill(function(cell)
        local found, seen = {}, {}
        for _, direction in ipairs(directions) do
            local other = self:ray(cell, direction, 1)[1]
            if other and not seen[other] then
                found[#found + 1], seen[other] = other, true
            end
        end
        return found
    end)
end

---The contents as rows of text, the top one first.
---@param contents any[]
---@param symbol_of fun(value: any): any
---@return string[]
function Grid:rows(contents, symbol_of)
    local rows = {}
    for y = self.height, 1, -1 do
        local symbols = {}
        for x = 1, self.width do
            local cell = self:at(x, y)
            symbols[x] = cell and tostring(symbol_of(contents[cell])) or NO_CELL
        end
        rows[#rows + 1] = table.concat(symbols, " ")
    end
    return rows
end

---A form that saves contents as a picture: `["x . .", ". o ."]`. Its `load` also serves `setup`.
---@param symbols Symbols
---@return Form
function Grid:picture_form(symbols)
    local symbol_of, value_of = Board.translate(symbols)
    local form = {}
    function form.save(contents)
        return self:rows(contents, symbol_of)
    end
    function form.load(rows)
        local picture = read_picture(rows, self.width, self.height)
        local contents = {}
        for y, row in ipairs(picture) do
            for x, symbol in ipairs(row) do
                local cell = self:at(x, y)
                if cell then
                    contents[cell] = value_of(symbol, self.names[cell])
                elseif symbol ~= NO_CELL and symbol ~= "." then
                    error(("%q is on no cell, in column %d of row %d"):format(symbol, x, y), 0)
                end
            end
        end
        return contents
    end
    return form
end

---How far a row of text is set in, in characters.
---@param _y integer
---@return integer
function Grid.indent(_, _y)
    return 0
end

---For `print`: the contents as text, with the numbers of the rows and the letters of the columns.
---@param contents any[]
---@param symbols Symbols of one character each
---@return string
function Grid:text(contents, symbols)
    local lines = self:rows(contents, (Board.translate(symbols)))
    for index, row in ipairs(lines) do
        local y = self.height + 1 - index
        lines[index] = ("%s%2d %s"):format((" "):rep(self:indent(y)), y, row)
    end
    local letters = {}
    for x = 1, self.width do
        letters[x] = column_name(x):sub(-1)
    end
    lines[#lines + 1] = (" "):rep(self:indent(0) + 3) .. table.concat(letters, " ")
    return table.concat(lines, "\n")
end

return Grid
