-- Actions as numbers. One that lays a tile is its cell and face; one that claims is a port.
local tiles = require("tiles")

local FACE_SPAN = 128

local moves = { NO_FOLLOWER = 0 }

---@param action integer one that lays a tile
---@return integer cell
---@return integer face
function moves.split(action)
    return math.floor(action / FACE_SPAN), action % FACE_SPAN
end

---@param action integer
---@return string
function moves.text(action)
    if action < FACE_SPAN then
        return tiles.PORTS[action] or "no follower"
    end
    local cell, face = moves.split(action)
    return tiles.faces[face].name .. " at " .. tiles.board:name(cell)
end

---Adds each way to lay a tile.
---@param board Tiles
---@param letter string
---@param add pt.Add
function moves.add_placements(board, letter, add)
    local faces, frontier = tiles.turnings[letter], board.frontier
    for index = 1, #frontier do
        local demand = tiles.demand(board.at, frontier[index])
        for turning = 1, #faces do
            if tiles.meets(faces[turning], demand) then
                add(frontier[index] * FACE_SPAN + faces[turning])
            end
        end
    end
end

return moves
