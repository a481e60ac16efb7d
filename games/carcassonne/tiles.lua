-- The 24 kinds of tile, and each one's faces: "D1" is a D that is turned a quarter clockwise.
local board = require("growing").new(require("square"))

---@alias FeatureKind "road"|"city"|"field"|"cloister"
---@alias Port integer where a feature meets a tile's edge, or the cloister: see PORTS

---The part of a feature that lies on one tile.
---@class Segment
---@field kind FeatureKind
---@field ports Port[] the first one names it
---@field pennants integer
---@field cities Segment[] those that a field touches

---@class Face
---@field name string such as "D1"
---@field letter string its kind of tile
---@field edges integer two bits for the kind of each side, from the north up
---@field segments Segment[]
---@field at_port (Segment|false)[]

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

-- Cities and roads have a port on each side, and fields on each half of one.
local PORTS = {
    "city n", "city e", "city s", "city w",
    "road n", "road e", "road s", "road w",
    "field nnw", "field nne", "field ene", "field ese", "field sse", "field ssw", "field wsw", "field wnw",
    "cloister",
}
local FIRST_PORT = { city = 1, road = 5, field = 9, cloister = 17 }
local SIDE = { 1, 2, 3, 4, 1, 2, 3, 4, 1, 1, 2, 2, 3, 3, 4, 4 }
local FACING = { 3, 4, 1, 2, 7, 8, 5, 6, 14, 13, 16, 15, 10, 9, 12, 11 }
local EDGE = { field = 0, road = 1, city = 2 }

local tiles = { board = board, KINDS = KINDS, PORTS = PORTS, CLOISTER = FIRST_PORT.cloister }
---By port: its side, from 1 in the north; and the port that it meets on the tile there.
tiles.SIDE, tiles.FACING = SIDE, FACING
---@type Face[]
tiles.faces = {}
---@type table<string, integer> faces by name
tiles.symbols = {}
---@type table<string, integer[]> by letter, the faces that differ
tiles.turnings = {}

---The port that a letter or digit of KINDS comes to, once turned.
---@param kind FeatureKind
---@param mark string
---@param turns integer
---@return Port
local function port_of(kind, mark, turns)
    if kind == "field" then
        return FIRST_PORT.field + (tonumber(mark, 10) + 2 * turns) % 8
    end
    return FIRST_PORT[kind] + (("NESW"):find(mark) - 1 + turns) % 4
end

---@param face Face
---@param kind FeatureKind
---@param marks string
---@param turns integer
---@return Segment
local function add_segment(face, kind, marks, turns)
    local segment = { kind = kind, ports = {}, pennants = 0, cities = {} }
    for mark in marks:gmatch("%w") do
        local port = port_of(kind, mark, turns)
        table.insert(segment.ports, port)
        face.edges = face.edges + bit.lshift(EDGE[kind], 2 * (SIDE[port] - 1))
    end
    segment.ports[1] = segment.ports[1] or tiles.CLOISTER
    for _, port in ipairs(segment.ports) do
        face.at_port[port] = segment
    end
    table.insert(face.segments, segment)
    return segment
end

---@param letter string
---@param turns integer
---@return Face
local function make_face(letter, turns)
    local tile, cities = KINDS[letter], {}
    local face = { name = letter .. turns, letter = letter, edges = 0, segments = {}, at_port = {} }
    for port = 1, #PORTS do
        face.at_port[port] = false
    end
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

for letter in pairs(KINDS) do
    local seen = {}
    tiles.turnings[letter] = {}
    for turns = 0, 3 do
        local face = make_face(letter, turns)
        table.insert(tiles.faces, face)
        tiles.symbols[face.name] = #tiles.faces
        -- In this set, turnings of a tile that have the same edges are the same throughout.
        if not seen[face.edges] then
            seen[face.edges] = true
            table.insert(tiles.turnings[letter], #tiles.faces)
        end
    end
end

-- By side, and then by the face that lies there or 0: the bits of `edges` that it fixes, and 8 bits
-- higher, what it fixes them to. With these, asking about a cell takes no branch.
local DEMANDS = {}
for side = 1, 4 do
    local here, there = 2 * (side - 1), 2 * ((side + 1) % 4)
    DEMANDS[side] = { [0] = 0 }
    for number, face in ipairs(tiles.faces) do
        local edge = bit.band(bit.rshift(face.edges, there), 3)
        DEMANDS[side][number] = bit.lshift(3 + 256 * edge, here)
    end
end
local NORTH, EAST, SOUTH, WEST = unpack(board.adjacent)

---What the tiles beside a cell ask of one that is laid there, for `meets`.
---@param at table<integer, integer> faces by cell
---@param cell integer
---@return integer
function tiles.demand(at, cell)
    return DEMANDS[1][at[cell + NORTH] or 0] + DEMANDS[2][at[cell + EAST] or 0]
        + DEMANDS[3][at[cell + SOUTH] or 0] + DEMANDS[4][at[cell + WEST] or 0]
end

---@param face integer
---@param demand integer
---@return boolean
function tiles.meets(face, demand)
    return bit.band(tiles.faces[face].edges, demand) == bit.rshift(demand, 8)
end

return tiles
