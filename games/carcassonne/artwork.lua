-- A tile's picture, on SPAN by SPAN cells of a board's canvas.
local tiles = require("tiles")

local SPAN = 5
local MIDDLE, LAST = 2, SPAN - 1

local artwork = { SPAN = SPAN }

---A spot of a tile as it would be if `side` were the north, counted from the top left.
---@param side integer
---@param x integer
---@param y integer
---@return integer x
---@return integer y
local function turned(side, x, y)
    for _ = 2, side do
        x, y = LAST - y, x
    end
    return x, y
end

---@param canvas Canvas
---@param cell integer
---@param side integer
---@param from integer[] one corner of a block, as `turned` takes it
---@param to integer[] the other
---@param item pt.Item
local function block(canvas, cell, side, from, to, item)
    local x1, y1 = turned(side, from[1], from[2])
    local x2, y2 = turned(side, to[1], to[2])
    item.x, item.y = math.min(x1, x2), math.min(y1, y2)
    item.width, item.height = math.abs(x2 - x1) + 1, math.abs(y2 - y1) + 1
    canvas:square(cell, item)
end

---A city has a cap on each of its sides. It fills the corner between two, and joins opposite ones.
---@param canvas Canvas
---@param cell integer
---@param face Face
---@param city Segment
local function draw_city(canvas, cell, face, city)
    for _, side in ipairs(city.ports) do
        block(canvas, cell, side, { 1, 0 }, { 3, 0 }, { colour = "clay", glyph = "#" })
        if face.at_port[side % 4 + 1] == city then
            block(canvas, cell, side, { 2, 0 }, { 4, 1 }, { colour = "clay", glyph = "#" })
            block(canvas, cell, side, { 3, 2 }, { 4, 2 }, { colour = "clay", glyph = "#" })
        end
        if face.at_port[(side + 1) % 4 + 1] == city then
            block(canvas, cell, side, { 1, 1 }, { 3, 2 }, { colour = "clay", glyph = "#" })
        end
    end
    if city.pennants > 0 then
        local x, y = turned(city.ports[1], 1, 0)
        canvas:figure(cell, { x = x, y = y, label = "◆", colour = "blue", note = "a pennant" })
    end
end

---A road runs from the middle to its sides. One that ends on the tile ends at a house.
---@param canvas Canvas
---@param cell integer
---@param face Face
local function draw_roads(canvas, cell, face)
    local ends = 0
    for side = 1, 4 do
        local road = face.at_port[4 + side]
        if road then
            local stops = #road.ports == 1
            local glyph = side % 2 == 1 and "|" or "-"
            block(canvas, cell, side, { MIDDLE, 0 }, { MIDDLE, stops and 1 or 2 }, { colour = "grey", glyph = glyph })
            ends = ends + (stops and 1 or 0)
        end
    end
    if ends > 1 then
        canvas:square(cell, { x = MIDDLE, y = MIDDLE, colour = "brown", glyph = "+" })
    end
end

---@param canvas Canvas
---@param cell integer
---@param face Face
function artwork.draw(canvas, cell, face)
    for _, segment in ipairs(face.segments) do
        if segment.kind == "city" then
            draw_city(canvas, cell, face, segment)
        end
    end
    draw_roads(canvas, cell, face)
    if face.at_port[tiles.CLOISTER] then
        canvas:square(cell, { x = 1, y = 1, width = 3, height = 3, colour = "sand", glyph = "." })
        canvas:figure(cell, { x = MIDDLE, y = MIDDLE, label = "†", colour = "brown", note = "a cloister" })
    end
end

---Where a follower stands on a segment.
---@param segment Segment
---@return integer x
---@return integer y
function artwork.post(segment)
    local port = segment.ports[1]
    if port == tiles.CLOISTER then
        return MIDDLE, MIDDLE - 1
    elseif segment.kind ~= "field" then
        return turned(tiles.SIDE[port], MIDDLE, 0)
    end
    return turned(tiles.SIDE[port], port % 2 == 1 and 1 or 3, 0)
end

return artwork
