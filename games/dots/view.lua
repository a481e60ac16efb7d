-- The sheet, its dots, and the chains round captured areas, as people see them.
local views = require("views")
local Field = require("field")

local COLOURS = { "blue", "red" }
local AREAS = { "water", "clay" }
local GLYPHS = { { "x", "X" }, { "o", "O" } } -- by seat: a live dot, and a prisoner
local ONWARD = { "n", "ne", "e", "se" }

local view = {}

---Whether a live dot is a link of a chain: it has a side on its seat's area.
---@param board Square
---@param points integer[]
---@param cell Cell
---@param seat pt.Seat
---@return boolean
local function is_link(board, points, cell, seat)
    for _, other in ipairs(points[cell] == seat and board.neighbours[cell] or {}) do
        if Field.holder_of(points[other]) == seat then
            return true
        end
    end
    return false
end

---Whether a point of the seat's area lies beside both cells, and has a side on one.
---@param field Field
---@param points integer[]
---@param from Cell
---@param to Cell
---@return boolean
local function border_one_area(field, points, from, to)
    local x, y = field.board.x, field.board.y
    for _, inner in ipairs(field.around[from]) do
        local dx, dy = math.abs(x[inner] - x[to]), math.abs(y[inner] - y[to])
        if Field.holder_of(points[inner]) == points[from] and math.max(dx, dy) == 1 then
            return true
        end
    end
    return false
end

---@param field Field
---@param points integer[]
---@param canvas Canvas
local function draw_chains(field, points, canvas)
    local board = field.board
    for from, seat in ipairs(points) do
        for _, direction in ipairs(COLOURS[seat] and is_link(board, points, from, seat) and ONWARD or {}) do
            local to = board.step[direction][from]
            if to and is_link(board, points, to, seat) and border_one_area(field, points, from, to) then
                canvas:link(from, to, { colour = COLOURS[seat] })
            end
        end
    end
end

---@param game Dots
---@param s DotsState
---@param scene pt.Scene
function view.draw(game, s, scene)
    local board = game.field.board
    local canvas = views.board(scene, board, {
        cell_width = board.width > 24 and 2 or 3,
        ground = function(cell)
            return AREAS[Field.holder_of(s.points[cell])] or "sand"
        end,
    })
    draw_chains(game.field, s.points, canvas)
    for cell, point in ipairs(s.points) do
        local seat, holder = point % 3, Field.holder_of(point)
        if seat > 0 then
            canvas:token(cell, { colour = COLOURS[seat], glyph = GLYPHS[seat][holder == 3 - seat and 2 or 1] })
        else
            canvas:label(cell, { label = holder == 0 and "·" or " ", colour = "grey" })
        end
    end
    views.scores(scene, s, { { "Dots", { "blue x", "red o" } }, { "Captured", s.captured } }, COLOURS)
end

---@param game Dots
---@param s DotsState
---@param tell pt.Tell
---@param viewer? pt.Seat
function view.info(game, s, tell, viewer)
    for cell, name in ipairs(game.field.board.names) do
        local seat, holder = s.points[cell] % 3, Field.holder_of(s.points[cell])
        local dot = seat > 0 and ("It has seat %d's dot."):format(seat) or "It has no dot."
        local area = holder > 0 and (" It is dead, in an area that seat %d has captured."):format(holder) or ""
        tell(name, "Point " .. name, dot .. area)
    end
    if viewer then
        local text = "Your dots are %s. You have captured %d, and lost %d. Free points: %d."
        text = text:format(COLOURS[viewer], s.captured[viewer], s.captured[3 - viewer], s.free)
        tell("me", views.seat_name(viewer), text)
    end
end

return view
