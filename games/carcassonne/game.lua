-- Carcassonne, by Klaus-Jürgen Wrede: see docs/games/carcassonne.md.
local pt = require("playtest")
local scoring = require("scoring")
local seats = require("seats")
local features = require("features")
local tiles = require("tiles")

local board = tiles.board
local FACES = 128 -- an action that lays a tile is `cell * FACES + face`
local NO_FOLLOWER = "no follower"

---@class CarcassonneState: pt.State
---@field board Tiles
---@field followers table<integer, { seat: pt.Seat, on: string }> by cell
---@field supply integer[] by seat
---@field points integer[] by seat

local copies = {}
for letter, tile in pairs(tiles.KINDS) do
    copies[letter] = pt.setting(tile.copies, { min = 0, max = 12, help = "copies in the stock" })
end

local function rate(default, help)
    return pt.setting(default, { min = 0, max = 10, help = help })
end

local function rekeyed(followers, key_of)
    local result = {}
    for key, follower in pairs(followers) do
        result[key_of(board, key)] = pt.copy(follower)
    end
    return result
end

local followers_form = {}
function followers_form.save(followers)
    return rekeyed(followers, board.name)
end
function followers_form.load(named)
    return rekeyed(named, board.cell)
end

local Game = pt.game({
    name = "carcassonne",
    summary = "Carcassonne: lay tiles, and claim roads, cities, cloisters and farms",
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
    forms = { board = board:named_form(tiles.symbols), followers = followers_form },
    names = { features = { "road", "city", "cloister", "field" } },
    events = {
        discard = "{seat} discards {subject}, which fits nowhere.",
        complete = "{seat} scores {points} for a complete {subject} of {tiles} tiles.",
        final = "At the end, {seat} scores {points} for a {subject}.",
    },
    counts = { claims = { of = "features", verb = "claimed" }, turns_without_followers = {} },
    mcts = { iterations = 300, exploration = 0.2, depth = 1 },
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

function Game:setup(s)
    s.board, s.followers = board:start(), {}
    board:put(s.board, board.origin, tiles.symbols.D0)
    s.supply = seats.fill(self.players, self.settings.followers)
    s.points = seats.fill(self.players, 0)
end

local function placements(s, tile)
    local found = {}
    for _, cell in ipairs(s.board.frontier) do
        for _, face in ipairs(tiles.turnings[tile]) do
            if tiles.fits(s.board.at, cell, face) then
                found[#found + 1] = cell * FACES + face
            end
        end
    end
    return found
end

function Game:action_text(_, action)
    return tiles.faces[action % FACES].name .. " at " .. board:name(math.floor(action / FACES))
end

---@param s CarcassonneState
function Game:turn(s, seat)
    local tile = assert(pt.draw(s.stock, s.drawn))
    local places = placements(s, tile)
    if #places == 0 then
        pt.event("discard", seat, tile)
        pt.move(tile, s.drawn, s.discard)
    else
        local place = pt.choose(seat, places)
        local cell = math.floor(place / FACES)
        board:put(s.board, cell, place % FACES)
        pt.move(tile, s.drawn, s.laid)
        self:claim(s, seat, cell)
        self:score_around(s, cell)
    end
    if #s.stock == 0 then
        for _, feature in ipairs(features.held(s)) do
            self:pay(s, feature, s.points, "final")
        end
        scoring.finish(s.points)
    end
    return #places == 0 and seat or nil
end

---Offers a follower for each feature of the new tile that nobody holds.
function Game:claim(s, seat, cell)
    if s.supply[seat] == 0 then
        pt.count(seat, "turns_without_followers")
        return
    end
    local name = pt.choose(seat, NO_FOLLOWER, function(add)
        for _, segment in ipairs(tiles.faces[s.board.at[cell]].segments) do
            if #features.trace(s, cell, segment).followers == 0 then
                add(segment.name)
            end
        end
    end)
    if name ~= NO_FOLLOWER then
        s.followers[cell], s.supply[seat] = { seat = seat, on = name }, s.supply[seat] - 1
        pt.count(seat, "claims", features.segment(s, cell, name).kind)
    end
end

---Adds a feature's worth to `points` for each seat with the most followers on it.
function Game:pay(s, feature, points, event)
    local strength = seats.fill(self.players, 0)
    for _, cell in ipairs(feature.followers) do
        strength[s.followers[cell].seat] = strength[s.followers[cell].seat] + 1
    end
    local worth = features.worth(s, feature, self.settings.points)
    for _, seat in ipairs(scoring.highest(strength)) do
        points[seat] = points[seat] + worth
        if event == "final" then
            pt.event(event, seat, worth, feature.kind)
        elseif event then
            pt.event(event, seat, worth, feature.kind, feature.tiles)
        end
    end
end

function Game:score_if_complete(s, cell, segment)
    local feature = segment and segment.kind ~= "field" and features.trace(s, cell, segment)
    if feature and not feature.open and #feature.followers > 0 then
        self:pay(s, feature, s.points, "complete")
        for _, held in ipairs(feature.followers) do
            local seat = s.followers[held].seat
            s.followers[held], s.supply[seat] = nil, s.supply[seat] + 1
        end
    end
end

---Scores what the new tile completes: its own features, and the cloisters around it.
function Game:score_around(s, cell)
    for _, segment in ipairs(tiles.faces[s.board.at[cell]].segments) do
        self:score_if_complete(s, cell, segment)
    end
    for _, offset in ipairs(features.AROUND) do
        self:score_if_complete(s, cell + offset, features.segment(s, cell + offset, "cloister"))
    end
end

function Game:score(s, seat)
    return s.points[seat]
end

---The points if the game ended now, and a little for spare followers while tiles are left.
---@param s CarcassonneState
function Game:evaluate(s, seat)
    local points = pt.copy(s.points)
    for _, feature in ipairs(s.winners and {} or features.held(s)) do
        self:pay(s, feature, points)
    end
    for other = 1, self.players do
        points[other] = points[other] + math.sqrt(s.supply[other] * #s.stock)
    end
    return scoring.standing(points, seat, 15)
end

function Game:invariants(s)
    local total = pt.copy(s.supply)
    for cell, follower in pairs(s.followers) do
        local segment = features.segment(s, cell, follower.on)
        assert(segment and total[follower.seat], "a follower needs a seat, and a feature to be on")
        total[follower.seat] = total[follower.seat] + 1
    end
    for seat = 1, self.players do
        assert(total[seat] == self.settings.followers, "a seat has gained or lost a follower")
    end
    for _, cell in ipairs(s.board.cells) do
        assert(tiles.fits(s.board.at, cell, s.board.at[cell]), "two tiles' edges do not match")
    end
end

return Game
