-- Boards of named places and the links between them: see docs/boards.md.
local Board = require("board")

---@class Graph: Board
local Graph = Board:extend()

local function join(board, from, to)
    for _, known in ipairs(board.neighbours[from]) do
        if known == to then
            return
        end
    end
    table.insert(board.neighbours[from], to)
end

local function names_in(paths)
    local names, seen = {}, {}
    for _, path in ipairs(paths) do
        for _, name in ipairs(path) do
            if not seen[name] then
                names[#names + 1], seen[name] = name, true
            end
        end
    end
    return names
end

local function link(board, path, from, to)
    join(board, from, to)
    if not path.one_way then
        join(board, to, from)
    end
    if path.direction then
        board.step[path.direction] = board.step[path.direction] or board:fill(false)
        board.step[path.direction][from] = to
    end
end

---Names, each linked to the next. A path that ends where it began is a ring.
---@class Path: string[]
---@field one_way? boolean
---@field direction? string lets `step` and `ray` follow it

---Cells are numbered as the paths first name them.
---@param paths Path[]
---@return Graph
function Graph.new(paths)
    local board = Graph:of(names_in(paths))
    for _, path in ipairs(paths) do
        for index = 2, #path do
            link(board, path, board:cell(path[index - 1]), board:cell(path[index]))
        end
    end
    return board
end

return Graph
