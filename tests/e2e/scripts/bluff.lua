-- Seat 1 hides a card or a die, and seat 2 guesses whether it is high. Unless `keeps` is "nothing",
-- the turn reads the answer from a local, where a search would see it.
local pt = require("playtest")

local Game = pt.game({
    name = "bluff",
    settings = { keeps = pt.setting("nothing", { choices = { "nothing", "choice", "hand", "draw", "die" } }) },
    decks = { stock = { high = 3, low = 3 } },
    zones = { hands = { seen_by = "owner" }, down = { seen_by = "nobody" } },
})

function Game:setup(s)
    pt.draw(s.stock, s.hands[1], 2)
end

function Game:turn(s)
    local hand, kept = s.hands[1], {}
    local wait = pt.choose(1, "wait", "hurry")
    kept.hand = hand[1]
    kept.die = math.random(2) == 1 and "high" or "low"
    pt.draw(s.stock, hand)
    kept.draw = hand[3]
    kept.choice = pt.choose(1, hand)
    pt.move(kept.choice, hand, s.down)
    pt.choose(1, "smile", "frown")
    local guess = pt.choose(2, "high", "low")
    s.waited = wait == "wait" -- a choice that all saw may stay in a local
    pt.finish(guess == (kept[self.settings.keeps] or s.down[1]) and 2 or 1)
end

return Game
