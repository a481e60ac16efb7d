-- A game of hidden hands: each turn, play a card and draw. The most points win.
-- The cards are in cards.csv, and docs/templates.md lists the methods that you can replace.
local CardGame = require("cardgame")
local pt = require("playtest")

---@class MyCardGame: CardGame
local Game = CardGame:extend({
    name = "card-game",
    summary = "A starter for card games: play a card from a spreadsheet's list, and draw",
    settings = { cards = pt.sheet("cards.csv"), hand_size = 3, rounds = 8 },
})

-- `card` is a row of cards.csv.
function Game:can_play(s, seat, card)
    return s.points[seat] >= card.needs
end

function Game:play(s, seat, card)
    self:gain(s, seat, card.points)
    if card.steal > 0 then
        local lost = -self:gain(s, self:choose_rival(seat), -card.steal)
        self:gain(s, seat, lost)
    end
end

return Game
