-- The 24 kinds of tile, and each one's faces: "D1" is a D that is turned a quarter clockwise.
local board = require("growing").new(require("square"))

---@class Segment
---@field kind "road"|"city"|"field"|"cloister"
---@field name string such as "road e"
---@field index integer on its face
---@field exits { offset: integer, name: string }[] the neighbours' segments that it meets
---@field pennants integer
---@field cities Segment[] those that a field touches

---@class Face
---@field edges string[] the kinds to the north, east, south and west
---@field segments Segment[]
---@field named table<string, Segment> by the name of any edge that it reaches

-- Edges that are written together are joined. Fields lie on half-edges, from 0 at the left of the
-- north edge, clockwise; a star marks one that touches the tile's cities.
local KINDS = {
    A = { copies = 2, road = "S", field = "01234567", cloister = true },
    B = { copies = 4, field = "01234567", cloister = true },
    C = { copies = 1, city = "NESW", pennants = 1 },
    D = { copies = 3, city = "N", road = "EW", field = "27* 3456" }, -- and the start tile
    E = { copies = 5, city = "N", field = "234567*" },
    F = { copies = 2, city = "EW", field = "01* 45*", pennants = 1 },
    G = { copies = 1, city = "EW", field = "01* 45*" },
    H = { copies = 3, city = "N S", field = "2367*" },
    I = { copies = 2, city = "N W", field = "2345*" },
    J = { copies = 3, city = "N", road = "ES", field = "2567* 34" },
    K = { copies = 3, city = "N", road = "SW", field = "2347* 56" },
    L = { copies = 3, city = "N", road = "E S W", field = "27* 34 56" },
    M = { copies = 2, city = "NW", field = "2345*", pennants = 1 },
    N = { copies = 3, city = "NW", field = "2345*" },
    O = { copies = 2, city = "NW", road = "ES", field = "25* 34", pennants = 1 },
    P = { copies = 3, city = "NW", road = "ES", field = "25* 34" },
    Q = { copies = 1, city = "NEW", field = "45*", pennants = 1 },
    R = { copies = 3, city = "NEW", field = "45*" },
    S = { copies = 2, city = "NEW", road = "S", field = "4* 5*", pennants = 1 },
    T = { copies = 1, city = "NEW", road = "S", field = "4* 5*" },
    U = { copies = 8, road = "EW", field = "0127 3456" },
    V = { copies = 9, road = "SW", field = "012347 56" },
    W = { copies = 4, road = "E S W", field = "0127 34 56" },
    X = { copies = 1, road = "N E S W", field = "07 12 34 56" },
}
local SIDES = { "n", "e", "s", "w" }
local HALVES = { [0] = "nnw", "nne", "ene", "ese", "sse", "ssw", "wsw", "wnw" }
local HALF_FACING = { [0] = 5, 4, 7, 6, 1, 0, 3, 2 }

local tiles = { board = board, KINDS = KINDS, faces = {}, symbols = {}, turnings = {} }

---A letter or digit of KINDS once turned: its side, its name, and the name that it meets.
local function port(mark, turns)
    if tonumber(mark) then
        local half = (tonumber(mark) + 2 * turns) % 8
        return math.floor(half / 2) + 1, HALVES[half], HALVES[HALF_FACING[half]]
    end
    local side = (("NESW"):find(mark) + turns - 1) % 4 + 1
    return side, SIDES[side], SIDES[(side + 1) % 4 + 1]
end

local function add_segment(face, kind, marks, turns)
    local segment = { kind = kind, index = #face.segments + 1, exits = {}, cities = {} }
    for mark in marks:gmatch("%w") do
        local side, here, there = port(mark, turns)
        segment.name = segment.name or kind .. " " .. here
        table.insert(segment.exits, { offset = board.adjacent[side], name = kind .. " " .. there })
        face.named[kind .. " " .. here] = segment
        face.edges[side] = face.edges[side] or kind
    end
    segment.name, segment.pennants = segment.name or kind, 0
    face.segments[segment.index], face.named[segment.name] = segment, segment
    return segment
end

local function make_face(tile, turns)
    local face, cities = { edges = {}, segments = {}, named = {} }, {}
    for marks in (tile.city or ""):gmatch("%S+") do
        cities[#cities + 1] = add_segment(face, "city", marks, turns)
        cities[#cities].pennants = tile.pennants or 0
    end
    for marks in (tile.road or ""):gmatch("%S+") do
        add_segment(face, "road", marks, turns)
    end
    for marks in (tile.field or ""):gmatch("%S+") do
        add_segment(face, "field", marks, turns).cities = marks:find("%*") and cities or {}
    end
    if tile.cloister then
        add_segment(face, "cloister", "", turns)
    end
    return face
end

for letter, tile in pairs(KINDS) do
    local seen = {}
    tiles.turnings[letter] = {}
    for turns = 0, 3 do
        local face = make_face(tile, turns)
        face.name = letter .. turns
        table.insert(tiles.faces, face)
        tiles.symbols[face.name] = #tiles.faces
        -- In this set, turnings of a tile that have the same edges are the same throughout.
        local edges = table.concat(face.edges, " ")
        if not seen[edges] then
            seen[edges] = true
            table.insert(tiles.turnings[letter], #tiles.faces)
        end
    end
end

---Whether a face's edges match all the tiles beside a cell.
---@param at table<integer, integer> faces by cell
---@param cell integer
---@param face integer
---@return boolean
function tiles.fits(at, cell, face)
    local edges = tiles.faces[face].edges
    for side = 1, 4 do
        local other = at[cell + board.adjacent[side]]
        if other and tiles.faces[other].edges[(side + 1) % 4 + 1] ~= edges[side] then
            return false
        end
    end
    return true
end

return tiles
