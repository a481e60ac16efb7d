-- The diamond, the pieces and where they start. A piece is its symbol: "T2" is seat 2's Troll.
local Square = require("square")

local board = Square.new(9, 9, {
    mask = function(x, y)
        return math.abs(x - 5) + math.abs(y - 5) <= 4
    end,
})

local arena = { board = board, KIND = {}, OWNER = {}, TEAMS = {} }

-- A Rock carries its own history: "+" if it has moved in this turn, "!" if it did in the last.
arena.MOVED = { R = "R+", ["R+"] = "R+", ["R!"] = "R!+", ["R!+"] = "R!+" }
arena.BARRED = { ["R!"] = true, ["R!+"] = true }
local A_TURN_LATER = { R = "R", ["R+"] = "R!", ["R!"] = "R", ["R!+"] = "R!" }

---@type table<string, string|false>
local symbols = { ["."] = false }
for rock in pairs(arena.MOVED) do
    arena.KIND[rock], symbols[rock] = "rock", rock
end
for seat = 1, 4 do
    arena.TEAMS[seat] = { sorcerer = "S" .. seat, dwarf = "D" .. seat, troll = "T" .. seat }
    for kind, piece in pairs(arena.TEAMS[seat]) do
        arena.KIND[piece], arena.OWNER[piece], symbols[piece] = kind, seat, piece
    end
end
arena.form = board:named_form(symbols)

local SOUTH = { rock = "e1", sorcerer = "d2", dwarf = "e2", troll = "f2" }
local WEST = { rock = "a5", sorcerer = "b6", dwarf = "b5", troll = "b4" }
local NORTH = { rock = "e9", sorcerer = "f8", dwarf = "e8", troll = "d8" }
local EAST = { rock = "i5", sorcerer = "h4", dwarf = "h5", troll = "h6" }
local CORNERS = {
    [2] = { SOUTH, NORTH },
    [3] = { SOUTH, WEST, NORTH },
    [4] = { SOUTH, WEST, NORTH, EAST },
}

---@param players integer
---@return (string|false)[]
function arena.start(players)
    local pieces = board:fill(false)
    for _, corner in ipairs(CORNERS[4]) do
        pieces[board:cell(corner.rock)] = "R"
    end
    for seat, corner in ipairs(CORNERS[players]) do
        for kind, piece in pairs(arena.TEAMS[seat]) do
            pieces[board:cell(corner[kind])] = piece
        end
    end
    return pieces
end

---At the end of a turn: bars the Rocks that moved in it from levitation, and frees the others.
---@param pieces (string|false)[]
function arena.age_rocks(pieces)
    for cell = 1, board.count do
        pieces[cell] = A_TURN_LATER[pieces[cell]] or pieces[cell]
    end
end

---The steps between two cells, with nothing in the way.
---@param from Cell
---@param to Cell
---@return integer
function arena.distance(from, to)
    return math.abs(board.x[from] - board.x[to]) + math.abs(board.y[from] - board.y[to])
end

---Where a Rock that is thrown from `cell` lands. That is `cell` itself if it cannot fly.
---@param pieces (string|false)[]
---@param cell Cell
---@param direction string
---@param vacated? Cell counts as empty
---@return Cell
function arena.landing(pieces, cell, direction, vacated)
    local step = board.step[direction]
    while step[cell] do
        local ahead = step[cell] --[[@as Cell]]
        local kind = ahead ~= vacated and arena.KIND[pieces[ahead]]
        if kind == "sorcerer" then
            return ahead
        elseif kind == "troll" or kind == "rock" then
            break
        end
        cell = ahead
    end
    return cell
end

return arena
