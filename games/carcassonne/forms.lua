-- How the board, the followers and the new tile's cell are saved.
local Board = require("board")
local features = require("features")
local tiles = require("tiles")

local board = tiles.board

local ports = {}
for port, name in ipairs(tiles.PORTS) do
    ports[name] = port
end
local _, port_named = Board.translate(ports)

local followers, placed = {}, {}

---@param by_cell table<integer, integer>
---@return table<string, { seat: pt.Seat, on: string }>
function followers.save(by_cell)
    local named = {}
    for cell, follower in pairs(by_cell) do
        local seat, port = features.split(follower)
        named[board:name(cell)] = { seat = seat, on = tiles.PORTS[port] }
    end
    return named
end

---@param named any
---@return table<integer, integer>
function followers.load(named)
    local expected = 'expected followers by cell, as in {"0,1": {"seat": 1, "on": "city s"}}'
    local by_cell = {}
    for name, follower in pairs(type(named) == "table" and named or error(expected, 0)) do
        if type(follower) ~= "table" or type(follower.seat) ~= "number" or follower.seat % 1 ~= 0 then
            error(expected, 0)
        end
        by_cell[board:cell(name)] = features.follower(follower.seat, port_named(follower.on, name))
    end
    return by_cell
end

---@param cell integer|false
---@return string|false
function placed.save(cell)
    return cell and board:name(cell)
end

---@param name any
---@return integer|false
function placed.load(name)
    return name and board:cell(name)
end

return { board = board:named_form(tiles.symbols), followers = followers, placed = placed }
