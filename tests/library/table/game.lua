-- Calls the library function that an action names, and keeps the result for a scenario to look at.
local cards = require("cards")
local dice = require("dice")
local hand = require("hand")
local pt = require("playtest")
local scoring = require("scoring")
local seats = require("seats")

local Game = pt.game({
    name = "table",
    players = 3,
    settings = { lowest = 2, copies = 1, jokers = 1, dice = "d6" },
    zones = { hands = { seen_by = "owner" }, discard = {} },
})

function Game:prepare()
    self.decks = { stock = cards.deck(self.settings) }
end

function Game:setup(s)
    s.points, s.result = { 0, 0, 0 }, false
end

local calls = {}

function calls.deal(s)
    cards.deal(s.stock, s.hands, 2)
end

function calls.refill(s)
    cards.refill(s.stock, s.hands[1], 3, s.discard)
end

function calls.total(s)
    return cards.total(s.hands[1], cards.rank)
end

function calls.hearts(s)
    local offered = {}
    local offer = cards.where(s.hands[1], function(card)
        return cards.suit[card] == "H"
    end, "pass")
    offer(function(action)
        table.insert(offered, action)
    end)
    return offered
end

function calls.text(s)
    return hand.text(s.hands[1])
end

function calls.roll()
    local rolls = dice.roll(3)
    return { sum = dice.sum(rolls), tally = dice.tally(rolls), face = dice.face({ "hit", "hit", "miss" }) }
end

function calls.dice(_, settings)
    return dice.total(settings.dice)
end

function calls.seats()
    local teams, team_of = seats.teams(6, 2)
    return {
        after = { seats.after(4, 4), seats.after(4, 1, -1), seats.after(4, 3, 6) },
        back = seats.from(4, 2, -1),
        next_in = { seats.next_in({ false, true, false }, 1), seats.next_in({ false, true, true }, 1, -1) },
        all_out = seats.next_in({ true, true }, 1) == nil,
        teams = teams,
        team_of = team_of,
    }
end

function calls.standings(s)
    return { 16 * scoring.standing(s.points, 1, 5), 16 * scoring.standing(s.points, 2, 5) }
end

function calls.most(s)
    scoring.finish(s.points)
end

function calls.fewest(s)
    scoring.finish(s.points, scoring.lowest)
end

function Game:actions(_, add)
    for name in pairs(calls) do
        add(name)
    end
end

function Game:apply(s, name)
    s.result = calls[name](s, self.settings) or false
end

return Game
