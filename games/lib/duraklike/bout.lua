-- A bout of a Durak-like game: attacking, defending, throwing in and picking up. Last calls are tail
-- calls, which compiled code need not return through.
local Table = require("duraklike.table")
local cards = require("cards")
local moves = require("duraklike.moves")
local pt = require("playtest")

local rank, suit = cards.rank, cards.suit
local bor, lshift, min = bit.bor, bit.lshift, math.min
local count, event, telling = pt.count, pt.event, pt.telling
local move_card, move_all = pt.move, pt.move_all
local add_answers, add_ranks, add_groups = moves.add_answers, moves.add_ranks, moves.add_groups
local split = moves.split
local ATTACK, DEFEND, TAKE, PASS = moves.verb(1), moves.verb(2), moves.verb(3), moves.verb(4)

---@class DurakBout: DurakTable
---@field beaters table<Suit, integer[]> by trump, from `moves.tabulate`
---@field methods function[] by verb
local Bout = Table:extend({
    -- Each verb is the method that plays its moves. A game may add more at the end.
    verbs = { "attack", "defend", "take", "pass" },
    settings = {
        attack_limit = pt.setting(6, { min = 1, max = 12, help = "the most cards in an attack" }),
        first_limit = pt.setting(12, { min = 1, max = 12, help = "a lower limit for the first bout" }),
        throw_in = pt.setting("all", {
            choices = { "all", "neighbours", "attacker" },
            help = "who may add cards to an attack",
        }),
    },
    derived = { "ranks" },
    events = {
        attack = "{seat} attacks {other} with {subject}.",
        throw_in = "{seat} throws in {subject}.",
        defend = "{seat} beats {cause} with {subject}.",
        give_up = "{seat} gives up the defence.",
        pick_up = "{seat} picks up {cards} {cards|card|cards}.",
        beat_off = "{seat} beats off the attack, and {cards} cards are discarded.",
    },
    counts = { attacks_beaten = {}, pickups = {}, throw_ins = {} },
})

---Whether `card` beats `target`. It is asked of each pair once, before play.
---@param card string
---@param target string
---@param trump Suit
---@return boolean
function Bout:beats(card, target, trump)
    if suit[card] == suit[target] then
        return rank[card] > rank[target]
    end
    return suit[card] == trump
end

function Bout:prepare()
    Table.prepare(self)
    local deck = {}
    for card in pairs(self.decks.stock) do
        deck[#deck + 1] = card
    end
    self.beaters = {}
    for _, trump in ipairs(cards.SUITS) do
        self.beaters[trump] = moves.tabulate(deck, function(card, target)
            return self:beats(card, target, trump)
        end)
    end
    self.methods = {}
    for verb, name in ipairs(self.verbs) do
        self.methods[verb] = self[name]
    end
end

---The ranks that may be added to the attack, with a bit for each.
---@param s DurakState
---@return integer
function Bout:matching_ranks(s)
    return s.ranks
end

---The most cards that `seat` would have to face.
---@param s DurakState
---@param seat integer
---@return integer
function Bout:limit_against(s, seat)
    local limit = min(self.settings.attack_limit, #s.hands[seat])
    return s.turn == 1 and min(limit, self.settings.first_limit) or limit
end

---Makes `seat` the attacker, against its next rival.
---@param s DurakState
---@param seat integer
function Bout:face(s, seat)
    s.attacker, s.defender = seat, assert(self:rival_after(s, seat))
    s.limit = self:limit_against(s, s.defender)
end

---@param s DurakState
function Bout:begin_bout(s)
    s.taking = false
    self:face(s, s.seat)
end

---The defender's actions.
---@param s DurakState
---@param add pt.Add
function Bout:defences(s, add)
    local target = s.attack[#s.defence + 1]
    return add_answers(DEFEND, s.hands[s.seat], self.beaters[s.trump], target, TAKE, add)
end

---@param s DurakState
---@param add pt.Add
function Bout:actions(s, add)
    local hand = s.hands[s.seat]
    if s.seat == s.defender then
        return self:defences(s, add)
    elseif s.attack[1] then
        return add_ranks(ATTACK, hand, self:matching_ranks(s), PASS, add)
    end
    return add_groups(ATTACK, hand, s.limit, add)
end

---@param s DurakState
---@param move integer
function Bout:apply(s, move)
    local verb, played = split(move)
    return self.methods[verb](self, s, played)
end

---@param _ DurakState
---@param move integer
---@return string
function Bout:action_text(_, move)
    local verb, played = split(move)
    return table.concat({ self.verbs[verb], unpack(played) }, " ")
end

---Puts a card of the seat to act on the table.
---@param s DurakState
---@param card string
---@param zone pt.Zone
function Bout:lay(s, card, zone)
    s.ranks = bor(s.ranks, lshift(1, rank[card]))
    return move_card(card, s.hands[s.seat], zone)
end

---@param s DurakState
function Bout:refresh(s)
    s.ranks = 0
    for i, card in ipairs(s.attack) do
        s.ranks = bor(s.ranks, lshift(1, rank[card]), lshift(1, rank[s.defence[i] or card]))
    end
end

---Opens an attack with the cards from `played[i]` on.
local function lead(self, s, played, i)
    self:lay(s, played[i], s.attack)
    event("attack", s.seat, s.defender, played[i])
    if played[i + 1] then
        return lead(self, s, played, i + 1)
    end
end

---@param s DurakState
---@param played string[]
function Bout:attack(s, played)
    if not s.attack[1] then
        lead(self, s, played, 1)
    else
        self:lay(s, played[1], s.attack)
        event("throw_in", s.seat, played[1])
        count(s.seat, "throw_ins")
    end
    if s.taking then
        return self:invite(s, s.seat)
    end
    s.seat = s.defender
end

---Attacks are beaten in the order in which they came.
---@param s DurakState
---@param played string[]
function Bout:defend(s, played)
    self:lay(s, played[1], s.defence)
    local beaten = #s.defence
    event("defend", s.seat, s.attack[beaten], played[1])
    if not s.attack[beaten + 1] then
        return self:invite(s, s.attacker)
    end
end

---@param s DurakState
function Bout:take(s)
    s.taking = true
    event("give_up", s.seat)
    return self:invite(s, s.attacker)
end

---@param s DurakState
function Bout:pass(s)
    return self:invite(s, self:next_to_ask(s, s.seat))
end

---@param s DurakState
---@param seat integer
---@return integer?
function Bout:next_to_ask(s, seat)
    seat = self.after[seat]
    return seat ~= s.attacker and seat or nil
end

---Whether a seat is asked to throw in. This must not hang on its cards, which are secret.
---@param s DurakState
---@param seat integer
---@return boolean
function Bout:may_throw_in(s, seat)
    if not s.hands[seat][1] or self.team_of[seat] == self.team_of[s.defender] then
        return false
    end
    local who = self.settings.throw_in
    return who == "all" or seat == s.attacker or who == "neighbours" and seat == self:rival_after(s, s.defender)
end

---Asks the next seat that may throw in, from `seat` on. With none left, the bout ends.
---@param s DurakState
---@param seat? integer
function Bout:invite(s, seat)
    if not seat or s.attack[s.limit] then
        return self:end_bout(s)
    elseif not self:may_throw_in(s, seat) then
        return self:invite(s, self:next_to_ask(s, seat))
    end
    s.seat = seat
end

---@param s DurakState
function Bout:end_bout(s)
    local destination = s.taking and s.hands[s.defender] or s.discard
    if telling() then
        event(s.taking and "pick_up" or "beat_off", s.defender, #s.attack + #s.defence)
    end
    count(s.defender, s.taking and "pickups" or "attacks_beaten")
    move_all(s.attack, destination)
    move_all(s.defence, destination)
    s.ranks = 0
    return self:next_bout(s)
end

---@param s DurakState
function Bout:invariants(s)
    assert(cards.SUIT_NAMES[s.trump], "trump is C, D, H or S")
    assert(#s.turned_up <= 1 and (#s.stock == 0 or #s.turned_up == 1), "the turned-up card is drawn last")
    assert(#s.turned_up == 0 or suit[s.turned_up[1]] == s.trump, "the turned-up card is a trump")
    for seat = 1, self.players do
        assert(not s.out[seat] or #s.hands[seat] + #s.turned_up == 0, "a seat is out only with nothing to hold")
    end
    if s.winners then
        return
    end
    assert(s.defender == self:rival_after(s, s.attacker), "the defender is the attacker's next rival")
    assert(#s.defence <= #s.attack and #s.attack <= s.limit, "an attack keeps to its limit")
    assert(s.limit <= #s.hands[s.defender] + #s.defence, "the defender has a card for each attack")
    assert((s.seat == s.defender) == (#s.defence < #s.attack and not s.taking), "the defender answers attacks")
    for i, card in ipairs(s.defence) do
        assert(self:beats(card, s.attack[i], s.trump), "each defence beats its attack")
    end
end

return Bout
