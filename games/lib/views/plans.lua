-- Where the cells of each kind of board go on a scene's grid.
local Grid = require("grid")

---@class Plan
---@field grid pt.GridFields
---@field cells integer[] those to draw
---@field x table<integer, integer> by cell, from the left
---@field y table<integer, integer> from the top
---@field names table<integer, string>
---@field width integer how many columns a cell takes
---@field height integer
---@field is_named boolean whether the margins tell each cell's name

local plans = {}

---Makes a plan from each cell's column and row, in which y goes up and any numbers will do.
---@param cells integer[]
---@param width integer
---@param height integer
---@param locate fun(cell: integer): integer, integer, string
---@return Plan
local function fitted(cells, width, height, locate)
    local plan = { cells = cells, x = {}, y = {}, names = {}, width = width, height = height, is_named = false }
    local left, right, bottom, top = math.huge, -math.huge, math.huge, -math.huge
    for _, cell in ipairs(cells) do
        local x, y, name = locate(cell)
        plan.x[cell], plan.y[cell], plan.names[cell] = x, y, name
        left, right, bottom, top = math.min(left, x), math.max(right, x), math.min(bottom, y), math.max(top, y)
    end
    for _, cell in ipairs(cells) do
        plan.x[cell], plan.y[cell] = plan.x[cell] - left + 1, top - plan.y[cell] + 1
    end
    plan.grid = { columns = right - left + width, rows = top - bottom + height }
    return plan
end

---@param board Board
---@return integer[]
local function all_cells(board)
    return board:fill(function(cell)
        return cell
    end)
end

---Names the columns and rows, if each cell's name is made of theirs.
---@param plan Plan
---@param parts fun(cell: integer): string|integer, string|integer
local function name_margins(plan, parts)
    local columns, rows = {}, {}
    for x = 1, plan.grid.columns do
        columns[x] = ""
    end
    for y = 1, plan.grid.rows do
        rows[y] = ""
    end
    local middle = math.floor(plan.height / 2)
    for _, cell in ipairs(plan.cells) do
        columns[plan.x[cell] + middle], rows[plan.y[cell] + middle] = parts(cell)
    end
    plan.grid.column_names, plan.grid.row_names, plan.is_named = columns, rows, true
end

---Rows of hexagons are set in by half a cell, so each takes two columns.
---@param board Grid
---@param options BoardOptions
---@return Plan
local function of_grid(board, options)
    local sign, is_hex, is_plain = options.turned and -1 or 1, not board.directions.n, true
    local plan = fitted(all_cells(board), is_hex and 2 or 1, 1, function(cell)
        local x, y = board.x[cell], board.y[cell]
        is_plain = is_plain and board.names[cell] == Grid.column_name(x) .. y
        if is_hex then
            x = 2 * x - y
        end
        return sign * x, sign * y, board.names[cell]
    end)
    if is_hex then
        plan.grid.cell_width, plan.grid.cell_height = 3, 2
    elseif is_plain and options.margins ~= false then
        name_margins(plan, function(cell)
            return Grid.column_name(board.x[cell]), board.y[cell]
        end)
    end
    return plan
end

---The tiles, and the empty cells beside them.
---@param board Growing
---@param options BoardOptions
---@return Plan
local function of_growing(board, options)
    local tiles = options.tiles or error("views.board: a growing board needs the option `tiles`", 0)
    local cells = { unpack(tiles.cells) }
    for _, cell in ipairs(#cells > 0 and tiles.frontier or { board.origin }) do
        cells[#cells + 1] = cell
    end
    local is_hex = not board.offset.n
    local span = not is_hex and options.span or 1
    local plan = fitted(cells, is_hex and 2 or span, span, function(cell)
        local x, y = board:xy(cell)
        return is_hex and 2 * x - y or span * x, span * y, board:name(cell)
    end)
    if is_hex then
        plan.grid.cell_width, plan.grid.cell_height = 3, 2
    elseif options.margins ~= false then
        name_margins(plan, function(cell)
            return board:xy(cell)
        end)
    end
    return plan
end

---By name, a column and row: each place is as far to the right as it is from the first one.
---@param board Board
---@return table<string, integer[]>
local function spread_out(board)
    local places, filled, distances = {}, {}, board:distances(1)
    for cell, name in ipairs(board.names) do
        local column = distances[cell] or -1
        filled[column] = (filled[column] or 0) + 1
        places[name] = { column, filled[column] }
    end
    return places
end

---@param board Board
---@param options BoardOptions
---@return Plan
local function of_graph(board, options)
    local places, longest = options.places or spread_out(board), 1
    local plan = fitted(all_cells(board), 1, 1, function(cell)
        local name = board.names[cell]
        local place = places[name] or error(("views.board: `places` lacks %q"):format(name), 0)
        longest = math.max(longest, #name)
        return 2 * place[1], -2 * place[2], name
    end)
    plan.grid.cell_width, plan.grid.cell_height = math.min(longest + 2, 20), 2
    return plan
end

---@param board any
---@param options BoardOptions
---@return Plan
function plans.of(board, options)
    if board.origin then
        return of_growing(board, options)
    end
    return board.directions and of_grid(board, options) or of_graph(board, options)
end

return plans
