-- Dominoes, block and draw, written as the rulebook reads: see docs/games/dominoes.md.
local cards = require("cards")
local pt = require("playtest")
local scoring = require("scoring")
local seats = require("seats")
local tiles = require("tiles")
local view = require("view")

---@class DominoesState: pt.State
---@field boneyard pt.Zone
---@field hands pt.Zone[]
---@field line pt.Zone the tiles played, in the order in which they came
---@field ends integer[] the line's two open numbers, the lower first
---@field passes integer in a row
---@field points integer[] by seat; partners have the same
---@field last_pips integer[] by seat, the pips that it showed when the last hand ended
---@field round integer the hand's number

---@class Dominoes: pt.Game
---@field players integer
---@field settings table<string, any>
local Dominoes = pt.game({
    name = "dominoes",
    summary = "Match the ends of the line and go out first, with a double-six set",
    players = { min = 2, max = 4 },
    settings = {
        style = pt.setting("draw", { choices = { "draw", "block" }, help = "whether the boneyard is used" }),
        goal = pt.setting(100, { min = 1, max = 1000, help = "the points that win the match" }),
        partners = pt.setting(false, { help = "four play as two pairs, seated opposite" }),
        hand_size = pt.setting(0, { min = 0, max = 14, help = "0 deals 7 to two players, and 5 to more" }),
        reserve = pt.setting(0, { min = 0, max = 14, help = "the last tiles, which are never drawn" }),
        draw_at_will = pt.setting(false, { help = "whether a seat that can play may draw" }),
    },
    decks = { boneyard = tiles.SET },
    zones = { hands = { seen_by = "owner" }, line = {} },
    events = {
        draw = { text = "{seat} draws {subject}.", seen_by = "owner", otherwise = "{seat} draws a tile." },
        open = "{seat} opens hand {hand} with {subject}.",
        play = "{seat} plays {subject}, and the ends are {low} and {high}.",
        pass = "{seat} cannot play, and passes.",
        domino = "{seat} has played their last tile.",
        block = "Nobody can play, so the fewest pips win.",
        left = "{seat} is left with {pips} {pips|pip|pips}.",
        score = "{seat} scores {points}, and has {total}.",
        tie = "The fewest pips are tied, and nobody scores.",
    },
    counts = { passes = {}, draws = {}, hands_won = {} },
    agents = { heavy = require("heavy") },
    default_agent = "heavy",
    mcts = { iterations = 60, rollout = "heavy", depth = 10 },
    view = view.draw,
    picks = view.picks,
    info = view.info,
})

function Dominoes:prepare()
    local settings = self.settings
    self.hand_size = settings.hand_size > 0 and settings.hand_size or self.players == 2 and 7 or 5
    if self.hand_size < 2 or self.hand_size * self.players > #tiles.SET then
        pt.refuse("hand_size", ("expected 2 to %d tiles, or 0"):format(math.floor(#tiles.SET / self.players)))
    elseif settings.partners and self.players ~= 4 then
        pt.refuse("partners", "needs 4 players")
    end
    self.teams, self.team_of = seats.teams(self.players, settings.partners and 2 or 1)
    self.turn_limit = 1000 + 30 * settings.goal
end

---@param s DominoesState
function Dominoes:setup(s)
    s.points, s.round = seats.fill(self.players, 0), 0
    s.last_pips = seats.fill(self.players, 0)
    s.seat = self:deal(s)
end

---@param s DominoesState
---@param seat integer
local function draw_tile(s, seat)
    local hand = s.hands[seat]
    pt.draw(s.boneyard, hand)
    pt.event("draw", seat, hand[#hand])
end

---Deals a hand, and opens it with the highest double or else the heaviest tile.
---@param s DominoesState
---@return integer seat the one after the opener
function Dominoes:deal(s)
    s.round, s.passes = s.round + 1, 0
    for _ = 1, self.hand_size do
        for seat = 1, self.players do
            draw_tile(s, seat)
        end
    end
    local opener, first
    for seat = 1, self.players do
        for _, tile in ipairs(s.hands[seat]) do
            if not first or tiles.precedence[tile] > tiles.precedence[first] then
                opener, first = seat, tile
            end
        end
    end
    pt.move(first, s.hands[opener], s.line)
    s.ends = { tiles.low[first], tiles.high[first] }
    pt.event("open", opener, s.round, first)
    return seats.after(self.players, opener)
end

---@param s DominoesState
---@param seat integer
---@param add pt.Add
function Dominoes:options(s, seat, add)
    local settings = self.settings
    local can_play = tiles.add_plays(s.hands[seat], s.ends, add)
    local can_draw = settings.style == "draw" and #s.boneyard > settings.reserve
    if can_draw and (settings.draw_at_will or not can_play) then
        add("draw")
    elseif not can_play then
        add("pass")
    end
end

---@param s DominoesState
---@param seat integer
---@return integer? following
function Dominoes:turn(s, seat)
    local function options(add)
        self:options(s, seat, add)
    end

    local action = pt.choose(seat, options)
    while action == "draw" do
        draw_tile(s, seat)
        pt.count(seat, "draws")
        action = pt.choose(seat, options)
    end

    if action == "pass" then
        s.passes = s.passes + 1
        pt.event("pass", seat)
        pt.count(seat, "passes")
    else
        self:play(s, seat, tiles.plays[action])
    end

    if #s.hands[seat] == 0 then
        pt.event("domino", seat)
        return self:end_hand(s, self.team_of[seat])
    elseif s.passes == self.players then
        pt.event("block")
        return self:end_hand(s)
    end
end

---@param s DominoesState
---@param seat integer
---@param play Play
function Dominoes:play(s, seat, play)
    local kept = s.ends[1] == play.covers and s.ends[2] or s.ends[1]
    pt.move(play.tile, s.hands[seat], s.line)
    s.ends[1], s.ends[2] = math.min(kept, play.opens), math.max(kept, play.opens)
    s.passes = 0
    pt.event("play", seat, play.tile, s.ends[1], s.ends[2])
end

---Scores a hand, and then ends the match or deals again.
---@param s DominoesState
---@param winner? integer the team that went out, if any
---@return integer following
function Dominoes:end_hand(s, winner)
    local pips, all_pips = seats.fill(#self.teams, 0), 0
    for seat = 1, self.players do
        local team, left = self.team_of[seat], cards.total(s.hands[seat], tiles.pips)
        pips[team], all_pips = pips[team] + left, all_pips + left
        s.last_pips[seat] = left
        if #s.hands[seat] > 0 then
            pt.event("left", seat, left)
        end
    end

    local lightest = scoring.lowest(pips)
    if not winner and #lightest == 1 then
        winner = lightest[1]
    end
    if winner then
        local rivals_pips = all_pips - pips[winner]
        self:award(s, self.teams[winner], math.max(0, rivals_pips - pips[winner]))
    else
        pt.event("tie")
    end

    for seat = 1, self.players do
        pt.move_all(s.hands[seat], s.boneyard)
    end
    pt.move_all(s.line, s.boneyard)
    return self:deal(s)
end

---@param s DominoesState
---@param team integer[]
---@param points integer
function Dominoes:award(s, team, points)
    for _, seat in ipairs(team) do
        s.points[seat] = s.points[seat] + points
        pt.event("score", seat, points, s.points[seat])
        pt.count(seat, "hands_won")
    end
    if s.points[team[1]] >= self.settings.goal then
        pt.finish(team)
    end
end

---@param s DominoesState
---@param seat integer
---@return integer
function Dominoes:score(s, seat)
    return s.points[seat]
end

---Points count most, and tiles in hand are what the seat stands to give away.
---@param s DominoesState
---@param seat integer
---@return number
function Dominoes:evaluate(s, seat)
    local hand = s.hands[seat]
    local burden = 2 * #hand + cards.total(hand, tiles.pips) / 4
    return math.exp((s.points[seat] - burden) / (10 + self.settings.goal / 4))
end

---@param s DominoesState
function Dominoes:invariants(s)
    assert(#s.line > 0, "a hand begins with its opening tile")
    assert(#s.ends == 2 and s.ends[1] <= s.ends[2], "the line has two ends, the lower first")
    assert(tiles.can_chain(s.line, s.ends), "the tiles played make a line with those ends")
    assert(s.passes >= 0 and s.passes <= self.players, "a hand ends when all have passed")
    for seat = 1, self.players do
        assert(s.points[seat] >= 0, "points are never below 0")
        assert(s.points[seat] == s.points[self.teams[self.team_of[seat]][1]], "partners pool their points")
    end
end

return Dominoes
