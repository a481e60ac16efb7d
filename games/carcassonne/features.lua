-- Roads, cities, fields and cloisters: how far each reaches, who holds it, and what it is worth.
local Square = require("square")
local tiles = require("tiles")

---@class Feature
---@field kind string
---@field id integer the same from whichever segment it is traced
---@field parts { cell: integer, segment: Segment }[]
---@field followers integer[] the cells of those on it
---@field tiles integer
---@field pennants integer
---@field open boolean

local features = { AROUND = {} }
for index, direction in ipairs(Square.ALL) do
    features.AROUND[index] = tiles.board.offset[direction]
end

---The segment of that name on the tile at `cell`, if there is one.
---@return Segment?
function features.segment(s, cell, name)
    local face = s.board.at[cell]
    return face and tiles.faces[face].named[name]
end

local function include(s, feature, seen, cell, segment)
    local before, flag = seen[cell] or 0, bit.lshift(1, segment.index)
    if bit.band(before, flag) ~= 0 then
        return
    end
    seen[cell] = before + flag
    feature.parts[#feature.parts + 1] = { cell = cell, segment = segment }
    feature.id = math.min(feature.id, cell * 16 + segment.index)
    feature.tiles = feature.tiles + (before == 0 and 1 or 0)
    feature.pennants = feature.pennants + segment.pennants
    local follower = s.followers[cell]
    if follower and features.segment(s, cell, follower.on) == segment then
        table.insert(feature.followers, cell)
    end
end

---The whole feature that a segment is part of.
---@param s CarcassonneState
---@param cell integer
---@param segment Segment
---@return Feature
function features.trace(s, cell, segment)
    local feature = { kind = segment.kind, id = math.huge, parts = {}, followers = {} }
    feature.tiles, feature.pennants, feature.open = 0, 0, false
    local seen = {}
    include(s, feature, seen, cell, segment)
    for _, part in ipairs(feature.parts) do
        for _, exit in ipairs(part.segment.exits) do
            local met = features.segment(s, part.cell + exit.offset, exit.name)
            if met then
                include(s, feature, seen, part.cell + exit.offset, met)
            else
                feature.open = true
            end
        end
    end
    if segment.kind == "cloister" then
        for _, offset in ipairs(features.AROUND) do
            feature.tiles = feature.tiles + (s.board.at[cell + offset] and 1 or 0)
        end
        feature.open = feature.tiles < 9
    end
    feature.open = feature.open or segment.kind == "field"
    return feature
end

---Each feature that has a follower, once.
---@param s CarcassonneState
---@return Feature[]
function features.held(s)
    local held, done = {}, {}
    for _, cell in ipairs(s.board.cells) do
        if s.followers[cell] and not done[cell] then
            local segment = assert(features.segment(s, cell, s.followers[cell].on))
            held[#held + 1] = features.trace(s, cell, segment)
            for _, other in ipairs(held[#held].followers) do
                done[other] = true
            end
        end
    end
    return held
end

local function cities_fed(s, field)
    local count, seen = 0, {}
    for _, part in ipairs(field.parts) do
        for _, segment in ipairs(part.segment.cities) do
            local city = features.trace(s, part.cell, segment)
            if not city.open and not seen[city.id] then
                count, seen[city.id] = count + 1, true
            end
        end
    end
    return count
end

---What a feature pays if it is scored as it stands.
---@param s CarcassonneState
---@param feature Feature
---@param points table<string, integer> the setting
---@return integer
function features.worth(s, feature, points)
    if feature.kind == "field" then
        return cities_fed(s, feature) * points.farm
    elseif feature.kind ~= "city" then
        return feature.tiles * points[feature.kind]
    end
    return (feature.tiles + feature.pennants) * (feature.open and points.open_city or points.city)
end

return features
