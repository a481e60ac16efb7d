-- Durak: see docs/games/durak.md. The template plays throw-in Durak, and this file adds transfers.
local DurakLike = require("duraklike")
local cards = require("cards")
local moves = require("duraklike.moves")
local pt = require("playtest")

local base_defences = DurakLike.defences
local TRANSFER, SHOW = moves.verb(5), moves.verb(6)

---@class TransferState: DurakState
---@field shown boolean whether a trump has been shown in this bout

---@class Durak: DurakLike
local Durak = DurakLike:extend({
    name = "durak",
    summary = "Beat off attacks and shed your cards; the last to hold any is the fool",
    verbs = { "attack", "defend", "take", "pass", "transfer", "show" },
    settings = {
        transfer = pt.setting("none", {
            choices = { "none", "play", "show" },
            help = "passing an attack on: by playing a card of its rank, or also by showing that trump",
        }),
        first_transfer = pt.setting(true, { help = "whether the first bout may be transferred" }),
    },
    events = {
        transfer = "{seat} adds {subject}, and transfers the attack to {other}.",
        show = "{seat} shows {subject}, and transfers the attack to {other}.",
    },
    counts = { transfers = {} },
})

---@param s TransferState
function Durak:begin_bout(s)
    DurakLike.begin_bout(self, s)
    s.shown = false
end

---@param s TransferState
---@param add pt.Add
function Durak:defences(s, add)
    local settings = self.settings
    if settings.transfer == "none" or s.defence[1] or s.turn == 1 and not settings.first_transfer then
        return base_defences(self, s, add)
    end
    base_defences(self, s, add)
    local room = self:limit_against(s, assert(self:rival_after(s, s.seat))) - #s.attack
    local may_show = settings.transfer == "show" and not s.shown and room >= 0
    for _, card in ipairs(s.hands[s.seat]) do
        if cards.rank[card] == cards.rank[s.attack[1]] then
            if room > 0 then
                add(TRANSFER + moves.of[card])
            end
            if may_show and cards.suit[card] == s.trump then
                add(SHOW + moves.of[card])
            end
        end
    end
end

---The defender becomes the attacker.
---@param s TransferState
---@param event string
---@param card string
function Durak:pass_on(s, event, card)
    self:face(s, s.seat)
    pt.event(event, s.seat, card, s.defender)
    pt.count(s.seat, "transfers")
    s.seat = s.defender
end

---@param s TransferState
---@param played string[]
function Durak:transfer(s, played)
    self:lay(s, played[1], s.attack)
    self:pass_on(s, "transfer", played[1])
end

---@param s TransferState
---@param played string[]
function Durak:show(s, played)
    pt.show(s.hands[s.seat], played[1])
    s.shown = true
    self:pass_on(s, "show", played[1])
end

---Showing a trump costs `thrifty` nothing.
---@param s TransferState
---@param move integer
---@param options table
---@return number
function Durak:cost(s, move, options)
    return move >= SHOW and 0 or DurakLike.cost(self, s, move, options)
end

return Durak
