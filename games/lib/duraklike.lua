-- The template for games like Durak: see docs/templates.md. The rules are in duraklike/table.lua and
-- duraklike/bout.lua; this file adds the judgement that agents need.
local Bout = require("duraklike.bout")
local cards = require("cards")
local moves = require("duraklike.moves")
local pt = require("playtest")

---@class DurakLike: DurakBout
local DurakLike = Bout:extend({
    agents = {
        thrifty = {
            summary = "plays its cheapest card, and saves trumps and high cards while the stock lasts",
            options = {
                keep = pt.setting(12, { min = 2, max = 30, help = "it keeps cards of this worth or more" }),
            },
            choose = function(self, s, actions, options)
                local best, least
                for _, move in ipairs(actions) do
                    -- A little noise breaks ties, and with them the cycles of an end game.
                    local cost = self:cost(s, move, options) + math.random() * 1.5
                    if not least or cost < least then
                        best, least = move, cost
                    end
                end
                return best
            end,
        },
    },
    default_agent = "thrifty",
    mcts = { iterations = 200, rollout = "thrifty" },
})

---What a card is worth: its rank, and more for a trump.
---@param s DurakState
---@param card string
---@return number
function DurakLike:worth(s, card)
    return cards.rank[card] + (cards.suit[card] == s.trump and 13 or 0)
end

---How little `thrifty` likes a move.
---@param s DurakState
---@param move integer
---@param options { keep: integer }
---@return number
function DurakLike:cost(s, move, options)
    local verb, played = moves.split(move)
    if #played == 0 then
        return self.verbs[verb] == "pass" and (#s.stock > 0 and options.keep - 0.5 or 15) or 100
    end
    local dearest = 0
    for _, card in ipairs(played) do
        dearest = math.max(dearest, self:worth(s, card))
    end
    return dearest - 1.5 * (#played - 1)
end

---Good cards are an asset while the stock lasts, and every card is a burden once it is gone.
---@param s DurakState
---@param seat integer
---@return number
function DurakLike:evaluate(s, seat)
    local hand, strength = s.hands[seat], 0
    if #hand + #s.turned_up == 0 then
        return 100
    end
    local burden = 13 + 12 / (2 + #s.stock)
    for i = 1, #hand do
        strength = strength + self:worth(s, hand[i]) - burden
    end
    if seat == s.defender and s.taking then
        for i = 1, #s.attack do
            strength = strength + self:worth(s, s.attack[i]) - burden
            strength = strength + (s.defence[i] and self:worth(s, s.defence[i]) - burden or 0)
        end
    end
    return math.exp(strength / 20)
end

require("views.duraklike")(DurakLike)

return DurakLike
