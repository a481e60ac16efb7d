-- A board of any kind on a scene, and things put on it by cell.
local plans = require("views.plans")

---@class BoardOptions
---@field title? string
---@field id? string for a second board; it also goes before each cell's id, with a colon
---@field ground? pt.Colour|fun(cell: integer): pt.Colour|false|nil each cell's colour, or none to leave it out
---@field glyph? string fills each cell in a terminal without colour, in place of its colour's own
---@field backdrop? pt.Colour what shows where there is no cell
---@field chequered? boolean light and dark cells, in place of one colour
---@field turned? boolean half way round, as the second seat sees it
---@field margins? boolean false leaves out the names of columns and rows
---@field names? boolean whether to write each cell's name on it; by default, if the margins do not tell it
---@field ruled? boolean lines between the cells; by default, for squares with no colours given
---@field cell_width? integer in a terminal's characters
---@field cell_height? integer
---@field layout? Layout of a board that changes: cells that are gone are left out
---@field places? table<string, integer[]> a graph's { column, row } by name, from the top left
---@field tiles? Tiles of a growing board
---@field span? integer the columns and rows of each of its squares, to draw within a tile

---@alias CanvasDraw fun(self: Canvas, cell: integer, item?: pt.Item)

---Each shape's method takes a cell. An item's own x and y, from 0, then count within that cell.
---@class Canvas
---@field panel pt.Panel
---@field plan Plan
---@field label CanvasDraw
---@field square CanvasDraw
---@field disc CanvasDraw
---@field figure CanvasDraw
---@field token CanvasDraw
---@field card CanvasDraw
---@field die CanvasDraw
---@field frame CanvasDraw
---@field line CanvasDraw
local Canvas = {}
Canvas.__index = Canvas

for _, shape in ipairs({ "label", "square", "disc", "figure", "token", "card", "die", "frame", "line" }) do
    Canvas[shape] = function(self, cell, item)
        local plan, placed = self.plan, {}
        if not plan.x[cell] then
            error(("the board has no cell %s"):format(tostring(cell)), 2)
        end
        for key, value in pairs(item or {}) do
            placed[key] = value
        end
        if not (placed.x or placed.y or shape == "line") then
            placed.width, placed.height = placed.width or plan.width, placed.height or plan.height
        end
        placed.x, placed.y = plan.x[cell] + (placed.x or 0), plan.y[cell] + (placed.y or 0)
        self.panel[shape](self.panel, placed)
    end
end

---Draws a line between two cells.
---@param from integer
---@param to integer
---@param item? pt.Item
function Canvas:link(from, to, item)
    local plan = self.plan
    item = item or {}
    item.width, item.height = plan.x[to] - plan.x[from], plan.y[to] - plan.y[from]
    self:line(from, item)
end

---@param board any
---@param cell integer
---@param options BoardOptions
---@return pt.Colour|false|nil
local function ground_of(board, cell, options)
    if options.layout and not options.layout[cell] then
        return false
    elseif type(options.ground) == "function" then
        return options.ground(cell)
    elseif options.ground then
        return options.ground --[[@as pt.Colour]]
    elseif options.tiles then
        return options.tiles.at[cell] and "grass" or "sand"
    elseif board.directions and not board.directions.n then
        return ({ "light", "sand", "dark" })[(board.x[cell] + board.y[cell]) % 3 + 1]
    elseif options.chequered then
        return (board.x[cell] + board.y[cell]) % 2 == 0 and "dark" or "light"
    end
    return "sand"
end

---@param list integer[]|false
---@param cell integer
---@return boolean
local function holds(list, cell)
    for _, other in ipairs(list or {}) do
        if other == cell then
            return true
        end
    end
    return false
end

---A graph's links, and a grid's bridges: those links of its layout that the board itself lacks.
---@param canvas Canvas
---@param board any
---@param layout Layout
local function draw_links(canvas, board, layout)
    for from, around in ipairs(layout) do
        for _, to in ipairs(around or {}) do
            local is_plain = board.directions and holds(board.neighbours[from], to)
            if not is_plain and (from < to or not holds(layout[to], from)) then
                canvas:link(from, to, { colour = "brown", layer = board.directions and 1 or -1 })
            end
        end
    end
end

local boards = {}

---A canvas on a grid of your own.
---@param grid pt.Panel
---@param plan { x: integer[], y: integer[], width: integer, height: integer } each cell's column and row, and its size
---@return Canvas
function boards.canvas(grid, plan)
    return setmetatable({ panel = grid, plan = plan }, Canvas)
end

---Draws a board's cells. Each has its name as its id, so it picks the actions that name it.
---@param scene pt.Scene
---@param board Board|Growing
---@param options? BoardOptions
---@return Canvas
function boards.draw(scene, board, options)
    options = options or {}
    local plan = plans.of(board, options)
    local grid = plan.grid
    grid.id, grid.title, grid.colour = options.id or "board", options.title, options.backdrop
    grid.cell_width = options.cell_width or grid.cell_width
    grid.cell_height = options.cell_height or grid.cell_height
    -- Squares of one colour would run together.
    local is_plain = plan.is_named and not (options.ground or options.chequered or options.span)
    grid.ruled = options.ruled or options.ruled == nil and is_plain
    local canvas = boards.canvas(scene:grid(grid), plan)

    local prefix = options.id and options.id .. ":" or ""
    local is_labelled = options.names or options.names == nil and not plan.is_named
    for _, cell in ipairs(plan.cells) do
        local colour, name = ground_of(board, cell, options), plan.names[cell]
        if colour then
            local label = is_labelled and name
            canvas:square(cell, { id = prefix .. name, colour = colour, label = label, glyph = options.glyph })
        end
        if colour and options.tiles and not grid.ruled then
            canvas:frame(cell)
        end
    end
    if not options.tiles then
        draw_links(canvas, board, options.layout or board.neighbours)
    end
    return canvas
end

return boards
