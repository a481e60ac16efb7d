-- The frame and its tiles, as people see them.
local views = require("views")

local view = {}

---A tile's id is its number, so it picks its slide.
---@param game Fifteen
---@param s FifteenState
---@param scene pt.Scene
function view.draw(game, s, scene)
    local options = { ground = "dark", margins = false, names = false, ruled = true, cell_width = 4 }
    local canvas = views.board(scene, game.board, options)
    for cell, tile in ipairs(s.tiles) do
        if tile ~= 0 then
            canvas:square(cell, { id = tile, label = tile, colour = cell == game.home[tile] and "grass" or "light" })
        end
    end
    scene:row():label(("%d of %d tiles are at home."):format(game:score(s), #s.tiles - 1))
end

---@param game Fifteen
---@param s FifteenState
---@param tell pt.Tell
function view.info(game, s, tell)
    local board = game.board
    for cell, tile in ipairs(s.tiles) do
        if tile ~= 0 then
            local home = game.home[tile]
            local text = "It belongs in row %d, column %d. Its distance from there is %d."
            text = text:format(board.height + 1 - board.y[home], board.x[home], game:distance(tile, cell))
            tell(tile, "Tile " .. tile, text)
        end
    end
    tell("me", "Your task", "Slide the tiles into order, row by row from the top left, with the blank last.")
end

return view
