-- A game like Durak: change its settings, and replace any rule of the template.
-- `playtest list` shows the settings, and docs/templates.md the methods.
local DurakLike = require("duraklike")
local cards = require("cards")

---@class MyDurak: DurakLike
local Game = DurakLike:extend({
    name = "durak-like",
    summary = "A starter for games of attack and defence: Durak with 24 cards and a mighty queen",
    players = { min = 2, max = 4 },
    settings = { lowest_rank = 9, hand_size = 5, attack_limit = 5 },
})

-- A house rule: the queen of spades beats any card but a trump.
function Game:beats(card, target, trump)
    if card == "QS" and cards.suit[target] ~= trump then
        return true
    end
    return DurakLike.beats(self, card, target, trump)
end

return Game
