-- Carcassonne, by Klaus-Jürgen Wrede: see docs/games/carcassonne.md.
local pt = require("playtest")
local scoring = require("scoring")
local seats = require("seats")
local builder = require("builder")
local features = require("features")
local moves = require("moves")
local tiles = require("tiles")
local view = require("view")

local board = tiles.board
local feature = features.tracer()

---@class CarcassonneState: pt.State
---@field stock pt.Zone
---@field drawn pt.Zone the tile that the seat to act must lay
---@field laid pt.Zone
---@field discard pt.Zone
---@field board Tiles of faces
---@field placed integer|false the cell of the new tile, while a follower may go on it
---@field followers table<integer, integer> by cell: see features.follower
---@field supply integer[] by seat
---@field points integer[] by seat

local copies = {}
for letter, tile in pairs(tiles.KINDS) do
    copies[letter] = pt.setting(tile.copies, { min = 0, max = 12, help = "copies in the stock" })
end

---@param default integer
---@param help string
---@return pt.Setting
local function rate(default, help)
    return pt.setting(default, { min = 0, max = 10, help = help })
end

---@class Carcassonne: pt.Game
---@field players integer
---@field settings table<string, any>
local Game = pt.game({
    name = "carcassonne",
    summary = "Carcassonne: lay tiles, and claim roads, cities, cloisters and farms",
    version = 2,
    players = { min = 2, max = 5, default = 2 },
    max_actions = 1024,
    settings = {
        followers = pt.setting(7, { min = 1, max = 20, help = "for each seat" }),
        tiles = copies,
        points = {
            road = rate(1, "for each tile"),
            city = rate(2, "for each tile and pennant of a complete city"),
            open_city = rate(1, "for each tile and pennant of an open city, at the end"),
            cloister = rate(1, "for its tile and each one around it"),
            farm = rate(3, "for each complete city that it touches"),
        },
    },
    zones = { drawn = {}, laid = {}, discard = {} },
    forms = require("forms"),
    names = { features = { "road", "city", "cloister", "field" } },
    events = {
        draw_into = "{seat} draws {subject}.",
        lay = "{seat} lays {subject} at {text}.",
        claim = "{seat} puts a follower on the {subject}, and has {spare} left.",
        discard = "{seat} discards {subject}, which fits nowhere.",
        complete = "{seat} scores {points} for a complete {subject} of {tiles} tiles.",
        final = "At the end, {seat} scores {points} for a {subject}.",
    },
    counts = { claims = { of = "features", verb = "claimed" }, turns_without_followers = {} },
    agents = {
        builder = { summary = "lays and claims for the most points that it expects", choose = builder.choose },
    },
    default_agent = "builder",
    mcts = { iterations = 100, exploration = 0.2, rollout = "builder", depth = 2 },
    view = view.draw,
    picks = view.picks,
    info = view.info,
})

function Game:prepare()
    local stock = {}
    for letter, count in pairs(self.settings.tiles) do
        for _ = 1, count do
            stock[#stock + 1] = letter
        end
    end
    if #stock == 0 then
        pt.refuse("tiles", "the stock needs a tile")
    end
    self.decks = { stock = stock }
end

---@param s CarcassonneState
function Game:setup(s)
    s.board, s.followers, s.placed = board:start(), {}, false
    board:put(s.board, board.origin, tiles.symbols.D0)
    s.supply = seats.fill(self.players, self.settings.followers)
    s.points = seats.fill(self.players, 0)
    pt.event("draw_into", s.seat, pt.draw(s.stock, s.drawn))
end

---The ways to lay the drawn tile, and then the features of it that nobody holds.
---@param s CarcassonneState
---@param add pt.Add
function Game:actions(s, add)
    local cell = s.placed
    if not cell then
        return moves.add_placements(s.board, s.drawn[1], add)
    end
    add(moves.NO_FOLLOWER)
    local segments = tiles.faces[s.board.at[cell]].segments
    for index = 1, #segments do
        feature:forget()
        feature:trace(s, cell, segments[index])
        if feature.followers == 0 then
            add(segments[index].ports[1])
        end
    end
end

---@param action integer
---@return string
function Game:action_text(_, action)
    return moves.text(action)
end

---@param s CarcassonneState
---@param action integer
function Game:apply(s, action)
    if not s.placed then
        self:lay(s, moves.split(action))
        if s.supply[s.seat] > 0 then
            return
        end
        pt.count(s.seat, "turns_without_followers")
    elseif action ~= moves.NO_FOLLOWER then
        self:claim(s, action)
    end
    self:score_around(s, s.placed --[[@as integer]])
    s.placed = false
    if #s.stock > 0 then
        pt.next_turn()
    end
    self:draw(s)
end

---The tile fits nowhere.
---@param s CarcassonneState
function Game:blocked(s)
    pt.event("discard", s.seat, s.drawn[1])
    pt.move_all(s.drawn, s.discard)
    self:draw(s)
end

---Draws the next tile, or ends the game if there is none.
---@param s CarcassonneState
function Game:draw(s)
    if #s.stock > 0 then
        pt.event("draw_into", s.seat, pt.draw(s.stock, s.drawn))
        return
    end
    feature:forget()
    for _, cell in ipairs(s.board.cells) do
        if feature:trace_held(s, cell) then
            self:pay(s, true)
        end
    end
    scoring.finish(s.points)
end

---@param s CarcassonneState
---@param cell integer
---@param face integer
function Game:lay(s, cell, face)
    board:put(s.board, cell, face)
    s.placed = cell
    if pt.telling() then
        pt.event("lay", s.seat, s.drawn[1], board:name(cell))
    end
    pt.move_all(s.drawn, s.laid)
end

---@param s CarcassonneState
---@param port Port
function Game:claim(s, port)
    local seat = s.seat
    local cell = s.placed --[[@as integer]]
    local kind = assert(features.segment(s, cell, port)).kind
    s.followers[cell], s.supply[seat] = features.follower(seat, port), s.supply[seat] - 1
    pt.event("claim", seat, kind, s.supply[seat])
    pt.count(seat, "claims", kind)
end

---Pays the traced feature's worth to each seat with the most followers on it.
---@param s CarcassonneState
---@param at_end boolean
function Game:pay(s, at_end)
    local worth = feature:worth(s, self.settings.points)
    for seat = 1, self.players do
        if feature:pays(seat) then
            s.points[seat] = s.points[seat] + worth
            if at_end then
                pt.event("final", seat, worth, feature.kind)
            else
                pt.event("complete", seat, worth, feature.kind, feature.tiles)
            end
        end
    end
end

---@param s CarcassonneState
---@param cell integer
---@param segment Segment|false|nil
function Game:score_if_complete(s, cell, segment)
    if segment and segment.kind ~= "field" and feature:trace(s, cell, segment) and feature.gaps == 0 then
        self:pay(s, false)
        for index = 1, feature.followers do
            local post = feature.posts[index]
            local seat = features.split(s.followers[post])
            s.followers[post], s.supply[seat] = nil, s.supply[seat] + 1
        end
    end
end

---Scores what a new tile completes: its own features, and the cloisters around it.
---@param s CarcassonneState
---@param cell integer
function Game:score_around(s, cell)
    feature:forget()
    local segments = tiles.faces[s.board.at[cell]].segments
    for index = 1, #segments do
        self:score_if_complete(s, cell, segments[index])
    end
    for index = 1, #features.AROUND do
        local other = cell + features.AROUND[index]
        if s.followers[other] then
            self:score_if_complete(s, other, features.segment(s, other, tiles.CLOISTER))
        end
    end
end

---@param s CarcassonneState
---@param seat pt.Seat
---@return integer
function Game:score(s, seat)
    return s.points[seat]
end

---The points so far, what held features promise, and a little for spare followers.
---@param s CarcassonneState
---@param seat pt.Seat
---@return number
function Game:evaluate(s, seat)
    local outlook = {}
    for other = 1, self.players do
        outlook[other] = s.points[other]
        for spare = 0, s.supply[other] - 1 do
            outlook[other] = outlook[other] + builder.follower_worth(s, spare)
        end
    end
    feature:forget()
    local cells = s.board.cells
    for index = 1, s.winners and 0 or #cells do
        if feature:trace_held(s, cells[index]) then
            local promise = builder.promise(self, s, feature)
            for other = 1, self.players do
                outlook[other] = outlook[other] + (feature:pays(other) and promise or 0)
            end
        end
    end
    return scoring.standing(outlook, seat, 15)
end

---@param s CarcassonneState
function Game:invariants(s)
    local total = pt.copy(s.supply)
    for cell, follower in pairs(s.followers) do
        local seat, port = features.split(follower)
        assert(total[seat] and features.segment(s, cell, port), "a follower needs a seat, and a feature to be on")
        total[seat] = total[seat] + 1
    end
    for seat = 1, self.players do
        assert(s.supply[seat] >= 0, "a supply of followers is never below 0")
        assert(total[seat] == self.settings.followers, "a seat has gained or lost a follower")
    end
    for _, cell in ipairs(s.board.cells) do
        assert(tiles.meets(s.board.at[cell], tiles.demand(s.board.at, cell)), "two tiles' edges do not match")
    end
    if s.placed then
        assert(s.board.at[s.placed] and not s.followers[s.placed], "placed is a tile with no follower")
        assert(s.supply[s.seat] > 0, "placed waits for a follower, and the seat has none")
    end
    assert(#s.drawn == ((s.placed or s.winners) and 0 or 1), "one tile is drawn, until it is placed")
end

return Game
