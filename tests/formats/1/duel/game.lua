local pt = require("playtest")

local Game = pt.game({
    format = 1,
    name = "duel",
    settings = { goal = 20, cards = pt.sheet("cards.csv") },
    zones = { hands = { seen_by = "owner" }, discard = {} },
})

function Game:prepare()
    self.decks = { stock = self.settings.cards }
end

function Game:setup(s)
    s.points = { 0, 0 }
    pt.draw(s.stock, s.hands[1], 2)
    pt.draw(s.stock, s.hands[2], 2)
end

function Game:turn(s, seat)
    if #s.stock == 0 then
        pt.move_all(s.discard, s.stock)
    end
    pt.draw(s.stock, s.hands[seat])
    repeat
        local card = pt.choose(seat, s.hands[seat])
        pt.move(card, s.hands[seat], s.discard)
        s.points[seat] = s.points[seat] + self.settings.cards[card].power + pt.roll(2)
        if s.points[seat] >= self.settings.goal then
            pt.finish(seat)
        end
    until #s.hands[seat] == 0 or pt.choose(seat, "again", "stop") == "stop"
end

return Game
