-- Boards of hexagons: see docs/boards.md. Each row lies half a cell to the right of the one above.
local Grid = require("grid")

---@class Hex: Grid
local Hex = Grid:extend()

Hex.directions = {
    ne = { 1, 1 },
    e = { 1, 0 },
    se = { 0, -1 },
    sw = { -1, -1 },
    w = { -1, 0 },
    nw = { 0, 1 },
}
Hex.ALL = { "ne", "e", "se", "sw", "w", "nw" }
Hex.OPPOSITE = { ne = "sw", e = "w", se = "nw", sw = "ne", w = "e", nw = "se" }
Hex.adjacent = Hex.ALL

---A rhombus, as in the game of Hex.
---@param width integer
---@param height integer
---@param options? GridOptions
---@return Hex
function Hex.new(width, height, options)
    return Hex:rectangle(width, height, options)
end

---A hexagon with `side` cells along each edge.
---@param side integer
---@return Hex
function Hex.hexagon(side)
    local function within(x, y)
        return math.abs(x - y) < side
    end
    return Hex.new(2 * side - 1, 2 * side - 1, { mask = within })
end

---@param y integer
---@return integer
function Hex:indent(y)
    return self.height - y
end

return Hex
