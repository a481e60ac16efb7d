-- Roads, cities, fields and cloisters: how far each reaches, who holds it, and what it is worth.
local Square = require("square")
local tiles = require("tiles")

local FACES, FACING, CLOISTER = tiles.faces, tiles.FACING, tiles.CLOISTER
local PORT_SPAN = 32 -- a follower is `seat * PORT_SPAN + port`

local features = {}

---@type integer[] what to add to a cell for each of the eight around it
features.AROUND = {}
for index, direction in ipairs(Square.ALL) do
    features.AROUND[index] = tiles.board.offset[direction]
end

---@type integer[] by port, what to add to a cell for the tile that it faces
local BEYOND = {}
for port, side in ipairs(tiles.SIDE) do
    BEYOND[port] = tiles.board.adjacent[side]
end

---@param seat pt.Seat
---@param port Port
---@return integer follower
function features.follower(seat, port)
    return seat * PORT_SPAN + port
end

---@param follower integer
---@return pt.Seat
---@return Port
function features.split(follower)
    return math.floor(follower / PORT_SPAN), follower % PORT_SPAN
end

---The segment at a port of the tile on `cell`, if there is one.
---@param s CarcassonneState
---@param cell integer
---@param port Port
---@return Segment|false|nil
function features.segment(s, cell, port)
    local face = s.board.at[cell]
    return face and FACES[face].at_port[port]
end

---Traces features, and holds the last one. Its lists are used again, so read them up to their counts.
---@class Feature
---@field kind FeatureKind
---@field tiles integer
---@field pennants integer
---@field gaps integer the open edges, or the empty cells round a cloister
---@field parts integer
---@field cells integer[] by part
---@field segments Segment[] by part
---@field followers integer
---@field posts integer[] by follower, its cell
---@field strength integer[] by seat, its followers
---@field most integer the greatest strength
---@field private traces integer
---@field private forgotten integer the last trace that no longer counts
---@field private met table<integer, integer> by cell and port, the last trace that met it
local Feature = {}
Feature.__index = Feature

---@return Feature
function features.tracer()
    local tracer = { cells = {}, segments = {}, posts = {}, strength = {}, met = {} }
    tracer.traces, tracer.forgotten = 0, 0
    return setmetatable(tracer, Feature)
end

---Call this first. From then on, `trace` finds each feature once.
function Feature:forget()
    self.forgotten = self.traces
end

---@private
---@param s CarcassonneState
---@param cell integer
---@param segment Segment
function Feature:include(s, cell, segment)
    local met, trace, tile = self.met, self.traces, cell * PORT_SPAN
    met[tile + segment.ports[1]] = trace
    self.parts = self.parts + 1
    self.cells[self.parts], self.segments[self.parts] = cell, segment
    self.pennants = self.pennants + segment.pennants
    if met[tile] ~= trace then
        met[tile], self.tiles = trace, self.tiles + 1
    end
    local follower = s.followers[cell]
    if follower and features.segment(s, cell, follower % PORT_SPAN) == segment then
        local seat = features.split(follower)
        self.followers = self.followers + 1
        self.posts[self.followers] = cell
        self.strength[seat] = self.strength[seat] + 1
        self.most = math.max(self.most, self.strength[seat])
    end
end

---@private
---@param s CarcassonneState
function Feature:spread(s)
    local at, met, trace, done = s.board.at, self.met, self.traces, 0
    while done < self.parts do
        done = done + 1
        local from, ports = self.cells[done], self.segments[done].ports
        for index = 1, #ports do
            local cell = from + BEYOND[ports[index]]
            local face = at[cell]
            if face then
                local segment = FACES[face].at_port[FACING[ports[index]]] --[[@as Segment]]
                if met[cell * PORT_SPAN + segment.ports[1]] ~= trace then
                    self:include(s, cell, segment)
                end
            else
                self.gaps = self.gaps + 1
            end
        end
    end
end

---Becomes the whole feature that a segment is part of.
---@param s CarcassonneState
---@param cell integer
---@param segment Segment
---@return boolean is_new false, with nothing done, if it has been traced since `forget`
function Feature:trace(s, cell, segment)
    if (self.met[cell * PORT_SPAN + segment.ports[1]] or 0) > self.forgotten then
        return false
    end
    self.traces, self.kind = self.traces + 1, segment.kind
    self.tiles, self.pennants, self.gaps, self.parts, self.followers, self.most = 0, 0, 0, 0, 0, 0
    for seat = 1, #s.points do
        self.strength[seat] = 0
    end
    self:include(s, cell, segment)
    if segment.ports[1] == CLOISTER then
        for index = 1, #features.AROUND do
            self.gaps = self.gaps + (s.board.at[cell + features.AROUND[index]] and 0 or 1)
        end
        self.tiles = 9 - self.gaps
    else
        self:spread(s)
    end
    return true
end

---Becomes the feature that the follower on a cell stands on.
---@param s CarcassonneState
---@param cell integer
---@return boolean is_new false too if the cell has no follower
function Feature:trace_held(s, cell)
    local follower = s.followers[cell]
    local segment = follower and features.segment(s, cell, follower % PORT_SPAN)
    return segment and self:trace(s, cell, segment) or false
end

---Whether the seat is one of those that it would pay.
---@param seat pt.Seat
---@return boolean
function Feature:pays(seat)
    return self.most > 0 and self.strength[seat] == self.most
end

local city = features.tracer()

---The cities that a field touches.
---@param s CarcassonneState
---@return integer complete
---@return integer open
function Feature:cities(s)
    local complete, all = 0, 0
    city:forget()
    for part = 1, self.parts do
        local touched = self.segments[part].cities
        for index = 1, #touched do
            if city:trace(s, self.cells[part], touched[index]) then
                complete, all = complete + (city.gaps == 0 and 1 or 0), all + 1
            end
        end
    end
    return complete, all - complete
end

---What it pays if it is scored as it stands.
---@param s CarcassonneState
---@param rates table<string, integer> the setting `points`
---@return integer
function Feature:worth(s, rates)
    if self.kind == "field" then
        return self:cities(s) * rates.farm
    elseif self.kind == "city" then
        return (self.tiles + self.pennants) * (self.gaps == 0 and rates.city or rates.open_city)
    end
    return self.tiles * rates[self.kind]
end

return features
