-- A Durak-like game between its bouts: the deal, who faces whom, drawing, and the end.
local cards = require("cards")
local pt = require("playtest")
local seats = require("seats")

local draw, next_turn = pt.draw, pt.next_turn

---@class DurakState: pt.State
---@field stock pt.Zone
---@field turned_up pt.Zone the card that shows trumps, until it is drawn
---@field hands pt.Zone[]
---@field attack pt.Zone
---@field defence pt.Zone its nth card has beaten the attack's nth
---@field discard pt.Zone
---@field trump Suit
---@field opener integer the first bout's attacker
---@field attacker integer
---@field defender integer
---@field limit integer the most cards in this attack
---@field taking boolean whether the defender has given up
---@field out boolean[] by seat
---@field ranks integer derived: a bit for each rank on the table

---@class DurakTable: pt.Game
---@field players integer
---@field after integer[] by seat, the next one clockwise
---@field settings table<string, any>
local Table = pt.game({
    name = "duraklike",
    players = { min = 2, max = 6 },
    settings = {
        lowest_rank = pt.setting(6, { min = 2, max = 11, help = "6 gives 36 cards, and 2 gives 52" }),
        hand_size = pt.setting(6, { min = 1, max = 12, help = "the cards that hands are filled to" }),
        team_size = pt.setting(1, { min = 1, max = 3, help = "partners sit alternately" }),
        starter = pt.setting(0, { min = 0, max = 6, help = "the seat to start; 0 for the lowest trump" }),
    },
    zones = { hands = { seen_by = "owner" }, turned_up = {}, attack = {}, defence = {}, discard = {} },
    events = {
        trump = "{subject} is turned up, so {text} are trumps.",
        lowest_trump = "{seat} shows the lowest trump, {subject}, and starts.",
        lots = "Nobody holds a trump, and {seat} starts by lot.",
        last_card = "{seat} draws the last card, {subject}.",
        out = "{seat} has no cards left, and is out.",
        fool = "{seat} is the fool, left with {cards} {cards|card|cards}.",
        no_fool = "All are out together, so there is no fool.",
    },
    categories = {
        start = {
            values = { "opener", "non-opener" },
            dealt = true,
            of = function(_, s, seat)
                return seat == s.opener and "opener" or "non-opener"
            end,
        },
    },
})

function Table:prepare()
    local settings, players = self.settings, self.players
    local size, dealt = 4 * (15 - settings.lowest_rank), players * settings.hand_size
    if dealt > size then
        pt.refuse("hand_size", ("%d hands take %d cards, and the deck has %d"):format(players, dealt, size))
    elseif players % settings.team_size ~= 0 or players == settings.team_size then
        pt.refuse("team_size", ("%d players make no two teams of %d"):format(players, settings.team_size))
    elseif settings.starter > players then
        pt.refuse("starter", ("there are only %d seats"):format(players))
    end
    self.decks = { stock = cards.deck({ lowest = settings.lowest_rank }) }
    self.teams, self.team_of = seats.teams(players, settings.team_size)
    self.after = seats.from(players, 2)
end

---@param s DurakState
function Table:setup(s)
    -- Any card is as good as the last one dealt, which shows trumps when the deal takes the whole deck.
    local turned_up = pt.draw(s.stock, s.turned_up)
    s.trump = cards.suit[turned_up]
    pt.event("trump", turned_up, cards.SUIT_NAMES[s.trump])
    for seat = 1, self.players do
        self:refill(s, seat)
    end
    s.out = seats.fill(self.players, false)
    s.opener = self.settings.starter > 0 and self.settings.starter or self:find_opener(s)
    s.seat = s.opener
    self:begin_bout(s)
end

---@param s DurakState
---@return integer
function Table:find_opener(s)
    local opener, lowest
    for seat = 1, self.players do
        for _, card in ipairs(s.hands[seat]) do
            if cards.suit[card] == s.trump and (not lowest or cards.rank[card] < cards.rank[lowest]) then
                opener, lowest = seat, card
            end
        end
    end
    if opener then
        pt.show(s.hands[opener], lowest)
        pt.event("lowest_trump", opener, lowest)
    else
        opener = math.random(self.players)
        pt.event("lots", opener)
    end
    return opener
end

---@param s DurakState
---@param seat integer
function Table:refill(s, seat)
    local hand, size = s.hands[seat], self.settings.hand_size
    if hand[size] then
        return
    end
    draw(s.stock, hand, size - #hand)
    local last = s.turned_up[1]
    if last and not hand[size] then
        pt.move(last, s.turned_up, hand)
        pt.event("last_card", seat, last)
    end
end

---The first rival of `seat` that is still in, from `other` on.
local function rival_from(self, s, seat, other)
    if not s.out[other] and self.team_of[other] ~= self.team_of[seat] then
        return other
    end
    return other ~= seat and rival_from(self, s, seat, self.after[other]) or nil
end

---The next seat clockwise that is still in, and is no partner of `seat`.
---@param s DurakState
---@param seat integer
---@return integer?
function Table:rival_after(s, seat)
    return rival_from(self, s, seat, self.after[seat])
end

---Who takes a turn of `seat`: itself, or if it is out its next partner, or else the next seat.
---@param s DurakState
---@param seat integer
---@return integer?
function Table:stand_in(s, seat)
    if not s.out[seat] then
        return seat
    end
    for steps = #self.teams, self.players - 1, #self.teams do
        local partner = seats.after(self.players, seat, steps)
        if not s.out[partner] then
            return partner
        end
    end
    return seats.next_in(s.out, seat)
end

---Refills each hand but the defender's, from `seat` round to the attacker.
local function refill_from(self, s, seat)
    if seat ~= s.defender then
        self:refill(s, seat)
    end
    seat = self.after[seat]
    if seat ~= s.attacker then
        return refill_from(self, s, seat)
    end
end

---The attacker draws first, then the others clockwise, and the defender last.
---@param s DurakState
function Table:refill_hands(s)
    refill_from(self, s, s.attacker)
    return self:refill(s, s.defender)
end

---Whoever has no cards after drawing is out, from `seat` on.
local function retire(s, seat)
    local hand = s.hands[seat]
    if not hand then
        return
    elseif not hand[1] and not s.out[seat] then
        s.out[seat] = true
        pt.event("out", seat)
    end
    return retire(s, seat + 1)
end

---Ends the game, in which at most one side still has cards.
---@param s DurakState
function Table:finish(s)
    local fool, winners = seats.next_in(s.out, self.players), {}
    if not fool then
        pt.event("no_fool")
        return pt.finish()
    end
    for seat = 1, self.players do
        if self.team_of[seat] ~= self.team_of[fool] then
            winners[#winners + 1] = seat
        elseif not s.out[seat] then
            pt.event("fool", seat, #s.hands[seat])
        end
    end
    pt.finish(winners)
end

---Follows a bout, once the table is cleared.
---@param s DurakState
function Table:next_bout(s)
    if s.turned_up[1] then
        self:refill_hands(s)
    end
    if not s.turned_up[1] then
        retire(s, 1)
    end
    local attacker = s.taking and self:rival_after(s, s.defender) or self:stand_in(s, s.defender)
    if attacker and self:rival_after(s, attacker) then
        next_turn(attacker)
        self:begin_bout(s)
    else
        self:finish(s)
    end
end

return Table
