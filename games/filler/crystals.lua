-- The field of crystals: a list by cell, of a free crystal's colour, minus its owner's seat, or WALL.
local Board = require("board")

local WALL = 0
local COLOURS = { "red", "orange", "yellow", "green", "cyan", "blue", "violet", "pink", "white" }

local crystals = { WALL = WALL, COLOURS = COLOURS }

---A free crystal is its colour's first letter, and an owned one its seat's number.
---@param colours integer
---@return Symbols
function crystals.symbols(colours)
    local symbols = { ["#"] = WALL, ["1"] = -1, ["2"] = -2 }
    for colour = 1, colours do
        symbols[COLOURS[colour]:sub(1, 1)] = colour
    end
    return symbols
end

---Saves the seats' colours by name.
---@param colours integer
---@return Form
function crystals.colours_form(colours)
    local by_name = {}
    for colour = 1, colours do
        by_name[COLOURS[colour]] = colour
    end
    local name_of, colour_of = Board.translate(by_name)
    local form = {}
    function form.save(pair)
        return { name_of(pair[1]), name_of(pair[2]) }
    end
    function form.load(names)
        if type(names) ~= "table" or #names ~= 2 then
            error("expected a list of the two seats' colours", 0)
        end
        return { colour_of(names[1], "seat 1"), colour_of(names[2], "seat 2") }
    end
    return form
end

local function is_crystal(cell, cells)
    return cells[cell] ~= WALL
end

local function corners_joined(board, cells)
    for _, cell in ipairs(board:flood(1, is_crystal, cells)) do
        if cell == board.count then
            return true
        end
    end
    return false
end

---A random field. Its first and last cells are crystals of different colours, with a way between.
---@param board Square
---@param colours integer
---@param walls integer the percentage of cells
---@return integer[]
function crystals.scatter(board, colours, walls)
    local cells
    repeat
        cells = board:fill(WALL)
        local left = math.floor(board.count * walls / 100)
        for cell = 2, board.count - 1 do
            if left > 0 and math.random(board.count - cell) <= left then
                left = left - 1
            else
                cells[cell] = math.random(colours)
            end
        end
        cells[1] = math.random(colours)
        cells[board.count] = (cells[1] + math.random(colours - 1) - 1) % colours + 1
    until walls == 0 or corners_joined(board, cells)
    return cells
end

---@param cells integer[]
---@param value integer
---@return integer
function crystals.count(cells, value)
    local count = 0
    for cell = 1, #cells do
        if cells[cell] == value then
            count = count + 1
        end
    end
    return count
end

local function joins(cell, search)
    local value = search.cells[cell]
    return value == search.owner or value == search.colour
end

---The cells joined to `corner` through the seat's crystals, and free ones of `colour`.
---@param board Square
---@param cells integer[]
---@param corner Cell
---@param seat pt.Seat
---@param colour? integer
---@return Cell[]
function crystals.reach(board, cells, corner, seat, colour)
    return board:flood(corner, joins, { cells = cells, owner = -seat, colour = colour })
end

local function take(cells, taken, seat)
    for index = 1, #taken do
        cells[taken[index]] = -seat
    end
    return #taken
end

---Gives the seat each patch of `colour` that it touches.
---@param board Square
---@param cells integer[]
---@param corner Cell
---@param seat pt.Seat
---@param colour integer
---@return integer owned
function crystals.absorb(board, cells, corner, seat, colour)
    return take(cells, crystals.reach(board, cells, corner, seat, colour), seat)
end

local function is_open(cell, search)
    return search.cells[cell] ~= WALL and search.cells[cell] ~= search.barrier
end

local function is_cut_off(cell, search)
    return search.cells[cell] ~= WALL and not search.contested[cell]
end

---Gives the seat the crystals that it can reach and its rival cannot.
---@param board Square
---@param cells integer[]
---@param corners Cell[] by seat
---@param seat pt.Seat
---@return integer owned
function crystals.enclose(board, cells, corners, seat)
    local search = { cells = cells, barrier = -seat, contested = board:fill(false) }
    for _, cell in ipairs(board:flood(corners[3 - seat], is_open, search)) do
        search.contested[cell] = true
    end
    return take(cells, board:flood(corners[seat], is_cut_off, search), seat)
end

---The colours of the free crystals that touch the seat's, as a set.
---@param board Square
---@param cells integer[]
---@param seat pt.Seat
---@return table<integer, boolean>
function crystals.bordering(board, cells, seat)
    local colours = {}
    for cell = 1, #cells do
        if cells[cell] == -seat then
            for _, other in ipairs(board.neighbours[cell]) do
                if cells[other] > 0 then
                    colours[cells[other]] = true
                end
            end
        end
    end
    return colours
end

return crystals
