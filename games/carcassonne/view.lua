-- The map, the drawn tile and the followers, as people see them.
local pt = require("playtest")
local views = require("views")
local artwork = require("artwork")
local features = require("features")
local moves = require("moves")
local tiles = require("tiles")

local board = tiles.board
local feature = features.tracer()

local view = {}

---@param s CarcassonneState
---@return table<integer, boolean> cells those where the drawn tile fits
local function sites(s)
    local cells = {}
    if s.drawn[1] then
        moves.add_placements(s.board, s.drawn[1], function(action)
            cells[moves.split(action --[[@as integer]])] = true
        end)
    end
    return cells
end

---Those on the map, and a mark on each feature of the new tile that is free to claim.
---@param s CarcassonneState
---@param canvas Canvas
local function draw_followers(s, canvas)
    for cell, follower in pairs(s.followers) do
        local seat, port = features.split(follower)
        local x, y = artwork.post(features.segment(s, cell, port) --[[@as Segment]])
        local id = "follower " .. board:name(cell)
        canvas:token(cell, { id = id, x = x, y = y, colour = seat, label = seat, about = board:name(cell) })
    end
    local cell = s.placed --[[@as integer]]
    for _, segment in ipairs(s.placed and tiles.faces[s.board.at[cell]].segments or {}) do
        feature:forget()
        feature:trace(s, cell, segment)
        if feature.followers == 0 then
            local x, y = artwork.post(segment)
            local name = tiles.PORTS[segment.ports[1]]
            canvas:token(cell, { id = name, x = x, y = y, colour = "white", label = "?", note = name })
        end
    end
end

---@param s CarcassonneState
---@param scene pt.Scene
local function draw_map(s, scene)
    local open = sites(s)
    local canvas = views.board(scene, board, {
        tiles = s.board,
        span = artwork.SPAN,
        cell_width = 2,
        ground = function(cell)
            return s.board.at[cell] and "grass" or open[cell] and "sand"
        end,
    })
    for _, cell in ipairs(s.board.cells) do
        artwork.draw(canvas, cell, tiles.faces[s.board.at[cell]])
    end
    draw_followers(s, canvas)
end

---The drawn tile in each of its turnings, with the face's name as its id.
---@param s CarcassonneState
---@param scene pt.Scene
local function draw_turnings(s, scene)
    local faces, span = tiles.turnings[s.drawn[1]], artwork.SPAN
    local grid = scene:grid({
        id = "drawn",
        title = ("Seat %d has drawn"):format(s.seat),
        columns = (span + 1) * #faces - 1,
        rows = span + 1,
        cell_width = 2,
    })
    for index, number in ipairs(faces) do
        local face, left = tiles.faces[number], (span + 1) * (index - 1) + 1
        local canvas = views.canvas(grid, { x = { left }, y = { 1 }, width = span, height = span })
        canvas:square(1, { id = face.name, colour = "grass", about = face.letter })
        artwork.draw(canvas, 1, face)
        grid:label({ x = left, y = span + 1, width = span, label = face.name })
    end
end

---@param s CarcassonneState
---@param scene pt.Scene
function view.draw(_, s, scene)
    draw_map(s, scene) -- first, so that in a terminal the drawn tile is near the prompt
    views.scores(scene, s, { { "Points", s.points }, { "Followers", s.supply } })
    views.pile(scene:row(), "stock", s.stock)
    if s.drawn[1] then
        draw_turnings(s, scene)
    end
end

---A turning and then a cell, or the mark on a feature.
---@param s CarcassonneState
---@param action integer
---@return string[]
function view.picks(_, s, action)
    if s.placed then
        return { tiles.PORTS[action] }
    end
    local cell, face = moves.split(action)
    return { tiles.faces[face].name, board:name(cell) }
end

---A line for each feature of a laid tile.
---@param game Carcassonne
---@param s CarcassonneState
---@param cell integer
---@return string
local function describe(game, s, cell)
    local lines = {}
    for index, segment in ipairs(tiles.faces[s.board.at[cell]].segments) do
        feature:forget()
        feature:trace(s, cell, segment)
        local holders = {}
        for seat = 1, game.players do
            holders[#holders + 1] = feature:pays(seat) and "seat " .. seat or nil
        end
        local name = tiles.PORTS[segment.ports[1]]
        local state = segment.kind == "field" and "" or feature.gaps == 0 and "complete, " or "open, "
        local holder = holders[1] and table.concat(holders, " and ") or "nobody"
        local worth = feature:worth(s, game.settings.points)
        lines[index] = ("%s: %sworth %d, held by %s"):format(name, state, worth, holder)
    end
    return table.concat(lines, "\n")
end

---@param game Carcassonne
---@param s CarcassonneState
---@param tell pt.Tell
---@param viewer? pt.Seat
function view.info(game, s, tell, viewer)
    for _, cell in ipairs(s.board.cells) do
        local name = board:name(cell)
        tell(name, tiles.faces[s.board.at[cell]].name .. " at " .. name, describe(game, s, cell))
    end
    local left = pt.copy(game.settings.tiles)
    for _, zone in ipairs({ s.laid, s.discard, s.drawn }) do
        for _, letter in ipairs(zone) do
            left[letter] = left[letter] - 1
        end
    end
    for letter, faces in pairs(tiles.turnings) do
        local names = {}
        for index, segment in ipairs(tiles.faces[faces[1]].segments) do
            names[index] = tiles.PORTS[segment.ports[1]] .. (segment.pennants > 0 and " with a pennant" or "")
        end
        local text = ("Unturned: %s.\nIn the stock: %d."):format(table.concat(names, ", "), left[letter])
        tell(letter, "Tile " .. letter, text)
    end
    tell("pile stock", "The stock", ("Tiles left: %d. The game ends when they are all laid."):format(#s.stock))
    if viewer then
        local text = ("Points: %d. Spare followers: %d."):format(s.points[viewer], s.supply[viewer])
        tell("me", views.seat_name(viewer), text)
    end
end

return view
