-- The template for a game of hidden hands, where a turn is to play a card and draw: see
-- docs/templates.md. A game gives it the setting `cards` and the method `play`.
local cards = require("cards")
local pt = require("playtest")
local scoring = require("scoring")
local seats = require("seats")
local views = require("views")

---@class CardGameState: pt.State
---@field stock pt.Zone
---@field hands pt.Zone[]
---@field discard pt.Zone
---@field points integer[] by seat

---@class CardGame: pt.Game
---@field players integer
---@field settings table<string, any>
local CardGame = pt.game({
    name = "cardgame",
    players = { min = 2, max = 6, default = 3 },
    settings = {
        hand_size = pt.setting(3, { min = 1, max = 20, help = "the cards that a hand is kept at" }),
        rounds = pt.setting(10, { min = 1, max = 1000, help = "the turns that each seat gets" }),
    },
    zones = { hands = { seen_by = "owner" }, discard = {} },
    events = {
        play = "{seat} plays {subject}.",
        pass = "{seat} cannot play.",
        gain = "{seat} gains {points}, and has {total}.",
        lose = "{seat} loses {points}, and has {total}.",
    },
    counts = { plays = { of = "stock", verb = "played" }, passes = {} },
    default_agent = "greedy",
    mcts = { iterations = 200, depth = 6 },
})

function CardGame:prepare()
    assert(self.settings.cards, 'a card game needs the setting `cards`, such as pt.sheet("cards.csv")')
    assert(self.play, "a card game needs the method play(s, seat, card), for what a card does")
    if self.settings.cards.pass then
        pt.refuse("cards.pass", '"pass" is an action, so the card needs another id')
    end
    self.decks = { stock = self.settings.cards }
    self.turn_limit = self.settings.rounds * self.players + 1
end

---@param s CardGameState
function CardGame:setup(s)
    s.points = seats.fill(self.players, 0)
    cards.deal(s.stock, s.hands, self.settings.hand_size)
end

---Whether the seat may play a card, which is its row of `cards`.
---@param _s CardGameState
---@param _seat integer
---@param _card table
---@return boolean
function CardGame:can_play(_s, _seat, _card)
    return true
end

---Adds points, or takes them away down to 0. Returns the change.
---@param s CardGameState
---@param seat integer
---@param points integer
---@return integer
function CardGame:gain(s, seat, points)
    local change = math.max(points, -s.points[seat])
    s.points[seat] = s.points[seat] + change
    if change ~= 0 then
        pt.event(change > 0 and "gain" or "lose", seat, math.abs(change), s.points[seat])
    end
    return change
end

---Asks the seat for one of its rivals, unless there is just one.
---@param seat integer
---@return integer
function CardGame:choose_rival(seat)
    if self.players == 2 then
        return 3 - seat
    end
    local action = pt.choose(seat, function(add)
        for steps = 1, self.players - 1 do
            add("target " .. seats.after(self.players, seat, steps))
        end
    end)
    return tonumber(action:match("%d+"), 10)
end

---@param s CardGameState
---@param seat integer
function CardGame:play_from_hand(s, seat)
    local rows = self.settings.cards
    local id = pt.choose(seat, cards.where(s.hands[seat], function(held)
        return self:can_play(s, seat, rows[held])
    end, "pass"))
    if id == "pass" then
        pt.event("pass", seat)
        pt.count(seat, "passes")
    else
        pt.move(id, s.hands[seat], s.discard)
        pt.event("play", seat, id)
        pt.count(seat, "plays", id)
        self:play(s, seat, rows[id])
    end
end

---@param s CardGameState
---@return boolean
function CardGame:is_over(s)
    return s.turn >= self.settings.rounds * self.players
end

---@param s CardGameState
---@param seat integer
function CardGame:turn(s, seat)
    self:play_from_hand(s, seat)
    if self:is_over(s) then
        scoring.finish(s.points)
    end
    cards.refill(s.stock, s.hands[seat], self.settings.hand_size, s.discard)
end

---@param s CardGameState
---@param seat integer
---@return integer
function CardGame:score(s, seat)
    return s.points[seat]
end

---@param s CardGameState
---@param seat integer
---@return number
function CardGame:evaluate(s, seat)
    return scoring.standing(s.points, seat, 5)
end

---@param s CardGameState
function CardGame:invariants(s)
    assert(#s.points == self.players, "each seat has points")
    for seat = 1, self.players do
        assert(s.points[seat] >= 0, "points are never below 0")
    end
end

---@param s CardGameState
---@param scene pt.Scene
---@param viewer? pt.Seat
function CardGame:view(s, scene, viewer)
    local options = { rows = self.settings.cards }
    local round = math.floor((s.turn - 1) / self.players) + 1
    local piles = scene:row({ id = "piles", title = ("Round %d of %d"):format(round, self.settings.rounds) })
    views.pile(piles, "stock", s.stock)
    views.pile(piles, "discard", s.discard, options)
    views.scores(scene, s, { { "Points", s.points } })
    views.hands(scene, s, viewer, options)
end

---A rival is picked by its place in the scores, and a card by itself.
---@param action any
---@return string?
function CardGame:picks(_, action)
    local rival = tostring(action):match("^target (%d+)$")
    return rival and "seat " .. rival
end

---@param s CardGameState
---@param tell pt.Tell
---@param viewer? pt.Seat
function CardGame:info(s, tell, viewer)
    views.tell_cards(tell, self.settings.cards)
    if viewer then
        local text = "Points: %d. Cards held: %d. The most points win."
        tell("me", views.seat_name(viewer), text:format(s.points[viewer], #s.hands[viewer]))
    end
end

return CardGame
