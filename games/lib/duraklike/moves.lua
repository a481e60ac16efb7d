-- The actions of a Durak-like game, as numbers for speed.
--
-- A move is a verb plus a group: some cards of one rank, held as 16 × the rank plus a bit for each suit.
local cards = require("cards")

local moves = {}

local GROUPS = 256
local band, bor, lshift, rshift = bit.band, bit.bor, bit.lshift, bit.rshift
local min = math.min

---By id, the group of that card alone.
---@type table<string, integer>
local group_of = {}
moves.of = group_of

---@type table<integer, string[]>
local cards_in = {}

for group = 0, 14 * 16 + 15 do
    local list = {}
    for i, suit in ipairs(cards.SUITS) do
        if group >= 2 * 16 and band(group, lshift(1, i - 1)) ~= 0 then
            list[#list + 1] = cards.id(rshift(group, 4), suit)
        end
    end
    cards_in[group] = list
    if #list == 1 then
        group_of[list[1]] = group
    end
end

---The move of a game's `verbs[number]`, with no cards. Add a group to it.
---@param number integer
---@return integer
function moves.verb(number)
    return number * GROUPS
end

---@param move integer
---@return integer verb its number
---@return string[] cards not to be changed
function moves.split(move)
    return rshift(move, 8), cards_in[band(move, GROUPS - 1)]
end

---Scratch: by rank, the suits that have been met.
local met = {}
for rank = 1, 14 do
    met[rank] = 0
end

---Scratch: the cards that have partners earlier in the hand, each plus GROUPS × those suits.
local paired = {}

---Adds a card with each subset of `suits` but the empty one.
local function add_partners(verb, alone, suits, most, add)
    local others = suits
    for _ = 1, 7 do
        if #cards_in[alone + others] <= most then
            add(verb + alone + others)
        end
        others = band(others - 1, suits)
        if others == 0 then
            return
        end
    end
end

---Adds `verb` with each group of up to `most` of the hand's cards.
---@param verb integer
---@param hand pt.Zone
---@param most integer
---@param add pt.Add
function moves.add_groups(verb, hand, most, add)
    local ranks_met, count = 0, 0
    for i = 1, #hand do
        local alone = group_of[hand[i]]
        local rank = rshift(alone, 4)
        local suits = band(met[rank], -band(rshift(ranks_met, rank), 1))
        met[rank], ranks_met = bor(suits, band(alone, 15)), bor(ranks_met, lshift(1, rank))
        add(verb + alone)
        paired[count + 1] = alone + GROUPS * suits
        count = count + min(suits, 1)
    end
    for i = 1, count do
        local alone, suits = band(paired[i], GROUPS - 1), rshift(paired[i], 8)
        add_partners(verb, alone, suits, most, add)
    end
end

return moves
