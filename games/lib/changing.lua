-- Boards whose cells and links come and go during play: see docs/boards.md.
--
-- A layout lives in the state. It has each cell's neighbours as they are now, or `false` for a cell
-- that is gone, so a board's `flood` and `distances` take it in place of their own neighbours.
local sorted = require("sorted")

---@alias Layout (Cell[]|false)[]

local changing = {}

---A layout in which the board is whole.
---@param board Board
---@return Layout
function changing.layout(board)
    return board:fill(function(cell)
        local around = {}
        for _, other in ipairs(board.neighbours[cell]) do
            sorted.insert(around, other)
        end
        return around
    end)
end

---Links two cells both ways, as a bridge does.
---@param layout Layout
---@param a Cell
---@param b Cell
function changing.link(layout, a, b)
    if not (layout[a] and layout[b]) then
        error("a cell that is gone cannot be linked", 2)
    end
    sorted.insert(layout[a], b)
    sorted.insert(layout[b], a)
end

---Parts two cells, as a wall does.
---@param layout Layout
---@param a Cell
---@param b Cell
function changing.unlink(layout, a, b)
    if layout[a] and layout[b] then
        sorted.remove(layout[a], b)
        sorted.remove(layout[b], a)
    end
end

---Takes a cell away, with every link to it.
---@param layout Layout
---@param cell Cell
function changing.remove(layout, cell)
    layout[cell] = false
    for other = 1, #layout do
        if layout[other] then
            sorted.remove(layout[other], cell)
        end
    end
end

---Puts a cell back, with the board's own links between it and the cells that are there.
---@param layout Layout
---@param cell Cell
---@param board Board
function changing.restore(layout, cell, board)
    layout[cell] = layout[cell] or {}
    for from, around in ipairs(board.neighbours) do
        for _, to in ipairs(around) do
            if (from == cell or to == cell) and layout[from] and layout[to] then
                sorted.insert(layout[from], to)
            end
        end
    end
end

---A form that saves the cells that are there, each with its neighbours: `{"a1": "b1 a2"}`.
---@param board Board whose names have no spaces
---@return Form
function changing.form(board)
    local by_name = board:named_form()
    local form = { map = true }
    function form.save(layout)
        return by_name.save(board:fill(function(cell)
            local names = {}
            for index, other in ipairs(layout[cell] or {}) do
                names[index] = board.names[other]
            end
            return layout[cell] and table.concat(names, " ")
        end))
    end
    function form.load(named)
        local texts = by_name.load(named)
        return board:fill(function(cell)
            local around = {}
            for name in tostring(texts[cell] or ""):gmatch("%S+") do
                if texts[board:cell(name)] then
                    sorted.insert(around, board:cell(name))
                end
            end
            return texts[cell] and around
        end)
    end
    return form
end

return changing
