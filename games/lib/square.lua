-- Boards of squares: see docs/boards.md.
local Grid = require("grid")

---@class Square: Grid
local Square = Grid:extend()

Square.directions = {
    n = { 0, 1 },
    ne = { 1, 1 },
    e = { 1, 0 },
    se = { 1, -1 },
    s = { 0, -1 },
    sw = { -1, -1 },
    w = { -1, 0 },
    nw = { -1, 1 },
}
Square.ORTHOGONAL = { "n", "e", "s", "w" }
Square.DIAGONAL = { "ne", "se", "sw", "nw" }
Square.ALL = { "n", "ne", "e", "se", "s", "sw", "w", "nw" }
Square.OPPOSITE = { n = "s", ne = "sw", e = "w", se = "nw", s = "n", sw = "ne", w = "e", nw = "se" }
Square.adjacent = Square.ORTHOGONAL

---@param width integer
---@param height integer
---@param options? GridOptions
---@return Square
function Square.new(width, height, options)
    return Square:rectangle(width, height, options)
end

---A mask that keeps the dark squares of a checkerboard.
---@param x integer
---@param y integer
---@return boolean
function Square.is_dark(x, y)
    return (x + y) % 2 == 0
end

return Square
