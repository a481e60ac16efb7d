-- The `rows` agent. It brings a few tiles home at a time, by the shortest way that leaves the
-- earlier ones alone. It always solves the puzzle, though seldom in the fewest slides.
local solver = {}

---@class Stage
---@field tiles integer[] those that it brings home
---@field slides table<integer, integer> by `key`, how many slides that takes

---One number for where the blank and a stage's tiles are, once the blank has gone to `to`.
local function key(cells, blank, to)
    local result = to
    for _, cell in ipairs(cells) do
        result = result * 64 + (cell == to and blank or cell)
    end
    return result
end

---The last two tiles of a row must go in together, as must each column of the last two rows.
local function groups(size)
    local list = {}
    for first = 1, size * (size - 2), size do
        for tile = first, first + size - 3 do
            list[#list + 1] = { tile }
        end
        list[#list + 1] = { first + size - 2, first + size - 1 }
    end
    local corner = size * (size - 1)
    for tile = corner - size + 1, corner - 2 do
        list[#list + 1] = { tile, tile + size }
    end
    list[#list + 1] = { corner - 1, corner, corner + size - 1 }
    return list
end

---Searches backwards from each position in which the tiles are at `homes`.
local function count_slides(board, homes, fixed, is_home)
    local slides, queue = {}, {}
    for blank = 1, board.count do
        if not fixed[blank] and not is_home[blank] then
            slides[key(homes, blank, blank)] = 0
            queue[#queue + 1] = { cells = homes, blank = blank, slides = 0 }
        end
    end
    for _, from in ipairs(queue) do
        for _, to in ipairs(board.neighbours[from.blank]) do
            local reached = key(from.cells, from.blank, to)
            if not fixed[to] and not slides[reached] then
                local cells = {}
                for index, cell in ipairs(from.cells) do
                    cells[index] = cell == to and from.blank or cell
                end
                slides[reached] = from.slides + 1
                queue[#queue + 1] = { cells = cells, blank = to, slides = from.slides + 1 }
            end
        end
    end
    return slides
end

---@param board Square
---@param home Cell[] by tile
---@return Stage[]
function solver.plan(board, home)
    local stages, fixed = {}, board:fill(false)
    for index, tiles in ipairs(groups(board.width)) do
        local homes, is_home = {}, {}
        for place, tile in ipairs(tiles) do
            homes[place], is_home[home[tile]] = home[tile], true
        end
        stages[index] = { tiles = tiles, slides = count_slides(board, homes, fixed, is_home) }
        for _, cell in ipairs(homes) do
            fixed[cell] = true
        end
    end
    return stages
end

---@param game Fifteen
---@param s FifteenState
---@param actions integer[]
---@return integer
function solver.choose(game, s, actions)
    local cell_of = {}
    for cell, tile in ipairs(s.tiles) do
        cell_of[tile] = cell
    end
    for _, stage in ipairs(game.stages) do
        local cells = {}
        for index, tile in ipairs(stage.tiles) do
            cells[index] = cell_of[tile]
        end
        local left = stage.slides[key(cells, s.blank, s.blank)]
        for _, tile in ipairs(actions) do
            if stage.slides[key(cells, s.blank, cell_of[tile])] == left - 1 then
                return tile
            end
        end
    end
    return actions[1]
end

return solver
