-- Boards with no edge, which grow as tiles are laid: see docs/boards.md.
local Board = require("board")
local sorted = require("sorted")

---The part of a growing board that lives in the state. Change it only with `put` and `take`.
---@class Tiles
---@field at table<integer, any> by cell, what lies there; nil if nothing does
---@field cells integer[] those with a tile, in order
---@field frontier integer[] the empty ones beside a tile, in order

---A cell is a number below 2^20, so an action has room for one and 11 bits more.
---@class Growing
---@field origin integer the cell "0,0"
---@field offset table<string, integer> by direction, what to add to a cell to step that way
---@field adjacent integer[] the offsets of a cell's neighbours, clockwise
local Growing = {}
Growing.__index = Growing

local SPAN, CENTRE = 1024, 512
local REACH = 500

---@param kind Square|Hex the module, for its directions
---@return Growing
function Growing.new(kind)
    local board = setmetatable({ offset = {}, adjacent = {} }, Growing)
    board.origin = CENTRE * SPAN + CENTRE
    for direction, offset in pairs(kind.directions) do
        board.offset[direction] = offset[2] * SPAN + offset[1]
    end
    for index, direction in ipairs(kind.adjacent) do
        board.adjacent[index] = board.offset[direction]
    end
    return board
end

local function check_reach(x, y)
    if math.abs(x) > REACH or math.abs(y) > REACH then
        error(("%d,%d is more than %d cells from the origin"):format(x, y, REACH), 0)
    end
end

---@param x integer
---@param y integer
---@return integer cell
function Growing:at(x, y)
    check_reach(x, y)
    return self.origin + y * SPAN + x
end

---@param cell integer
---@return integer x
---@return integer y
function Growing.xy(_, cell)
    return cell % SPAN - CENTRE, math.floor(cell / SPAN) - CENTRE
end

---@param cell integer
---@return string name such as "2,-1"
function Growing:name(cell)
    return ("%d,%d"):format(self:xy(cell))
end

---@param name string
---@return integer cell
function Growing:cell(name)
    local x, y = tostring(name):match("^(%-?%d+), ?(%-?%d+)$")
    if not x then
        error(('%q is no cell: write its x and y, as in "2,-1"'):format(tostring(name)), 0)
    end
    return self:at(tonumber(x) --[[@as integer]], tonumber(y) --[[@as integer]])
end

---An empty table, for the state.
---@return Tiles
function Growing.start()
    return { at = {}, cells = {}, frontier = {} }
end

---Lays a tile, or replaces one.
---@param tiles Tiles
---@param cell integer
---@param tile any not `false` or nil
function Growing:put(tiles, cell, tile)
    check_reach(self:xy(cell))
    tiles.at[cell] = tile
    sorted.insert(tiles.cells, cell)
    sorted.remove(tiles.frontier, cell)
    for _, offset in ipairs(self.adjacent) do
        if not tiles.at[cell + offset] then
            sorted.insert(tiles.frontier, cell + offset)
        end
    end
end

---Whether a tile lies beside the cell.
---@param tiles Tiles
---@param cell integer
---@return boolean
function Growing:touches(tiles, cell)
    for _, offset in ipairs(self.adjacent) do
        if tiles.at[cell + offset] then
            return true
        end
    end
    return false
end

---Lifts a tile, and returns it.
---@param tiles Tiles
---@param cell integer
---@return any
function Growing:take(tiles, cell)
    local tile = tiles.at[cell]
    tiles.at[cell] = nil
    sorted.remove(tiles.cells, cell)
    if self:touches(tiles, cell) then
        sorted.insert(tiles.frontier, cell)
    end
    for _, offset in ipairs(self.adjacent) do
        if not self:touches(tiles, cell + offset) then
            sorted.remove(tiles.frontier, cell + offset)
        end
    end
    return tile
end

---A form that saves the tiles by cell name: `{"0,0": "road"}`.
---@param symbols? Symbols
---@return Form
function Growing:named_form(symbols)
    local symbol_of, value_of = Board.translate(symbols)
    local form = { map = true }
    function form.save(tiles)
        local named = {}
        for _, cell in ipairs(tiles.cells) do
            named[self:name(cell)] = symbol_of(tiles.at[cell])
        end
        return named
    end
    function form.load(named)
        if type(named) ~= "table" then
            error('expected an object of tiles by cell, such as "0,0"', 0)
        end
        local tiles = self:start()
        for name, symbol in pairs(named) do
            local tile = value_of(symbol, name) or error(name .. " has no tile: leave it out", 0)
            self:put(tiles, self:cell(name), tile)
        end
        return tiles
    end
    return form
end

return Growing
