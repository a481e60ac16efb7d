-- The actions of a Durak-like game, as numbers for speed.
--
-- A move is a verb plus a group: some cards of one rank, held as 16 × the rank plus a bit for each suit.
local cards = require("cards")

local moves = {}

local GROUPS, MOST_SUBSETS = 256, 7
-- Hands are read up to their first gap, which is quicker than asking their length.
local MOST_CARDS = 10000
local band, bor, lshift, rshift, tobit = bit.band, bit.bor, bit.lshift, bit.rshift, bit.tobit
local min = math.min

---By id, the group of that card alone.
---@type table<string, integer>
local group_of = {}
moves.of = group_of

---@type table<integer, string[]>
local cards_in = {}
---@type table<integer, integer>
local size_of = {}

for group = 0, 14 * 16 + 15 do
    local list = {}
    for i, suit in ipairs(cards.SUITS) do
        if group >= 2 * 16 and band(group, lshift(1, i - 1)) ~= 0 then
            list[#list + 1] = cards.id(rshift(group, 4), suit)
        end
    end
    cards_in[group], size_of[group] = list, #list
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

---@param count integer
---@return integer[]
local function zeros(count)
    local list = {}
    for i = 1, count do
        list[i] = 0
    end
    return list
end

-- A processor cannot guess which cards are playable, and pays dearly for each wrong guess. So the
-- functions below write down a move for every card, and keep it by counting it, with no branch.
-- `tobit` keeps the count in an integer register.

---Scratch: the moves that have been found.
local found = zeros(64)

local function add_found(count, add)
    for i = 1, count do
        add(found[i])
    end
end

---Asks `answers` of each pair of cards, and packs the result small enough to stay in the cache: at
---twice a target's group is a word for the ranks below 8, and then one for the rest. In a word each
---rank has four bits, as in a group. A shift counts modulo 32.
---@param deck string[]
---@param answers fun(card: string, target: string): boolean
---@return integer[]
function moves.tabulate(deck, answers)
    local words = zeros(2 * GROUPS)
    for _, target in ipairs(deck) do
        for _, card in ipairs(deck) do
            if answers(card, target) then
                local rank, suit = rshift(group_of[card], 4), band(group_of[card], 15)
                local at = 2 * group_of[target] + rshift(rank, 3)
                words[at] = bor(words[at], lshift(suit, 4 * rank))
            end
        end
    end
    return words
end

---Adds `verb` with each of the hand's cards that answers `target`, and then the move `last`.
---@param verb integer
---@param hand pt.Zone
---@param words integer[] from `tabulate`
---@param target string
---@param last integer
---@param add pt.Add
function moves.add_answers(verb, hand, words, target, last, add)
    local count, at = 1, 2 * group_of[target]
    for i = 1, MOST_CARDS do
        if not hand[i] then
            break
        end
        local alone = group_of[hand[i]]
        local rank = rshift(alone, 4)
        local suits = rshift(words[at + rshift(rank, 3)], lshift(rank, 2))
        found[count] = verb + alone
        count = tobit(count + min(band(suits, alone, 15), 1))
    end
    found[count] = last
    return add_found(count, add)
end

---Adds `verb` with each of the hand's cards whose rank has a bit in `ranks`, and then the move `last`.
---@param verb integer
---@param hand pt.Zone
---@param ranks integer
---@param last integer
---@param add pt.Add
function moves.add_ranks(verb, hand, ranks, last, add)
    local count = 1
    for i = 1, MOST_CARDS do
        if not hand[i] then
            break
        end
        local alone = group_of[hand[i]]
        found[count] = verb + alone
        count = tobit(count + band(rshift(ranks, rshift(alone, 4)), 1))
    end
    found[count] = last
    return add_found(count, add)
end

---Scratch: by rank, the suits that have been met.
local met = zeros(14)

---Scratch: the cards that have partners earlier in the hand, each plus GROUPS × those suits.
local paired = zeros(64)

---Adds the first `count` of `paired`, each with every subset of its partners but the empty one.
local function add_partners(verb, count, most, add)
    local at, dropped = 1, 0
    for _ = 1, MOST_SUBSETS * count do
        local alone, suits = band(paired[at], GROUPS - 1), rshift(paired[at], 8)
        local group = alone + suits - dropped
        if size_of[group] <= most then
            add(verb + group)
        end
        -- The next subset of `suits`. Once all would be dropped, the next card begins.
        dropped = band(dropped - suits, suits)
        local goes_on = min(suits - dropped, 1)
        at, dropped = at + 1 - goes_on, dropped * goes_on
        if at > count then
            break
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
    for i = 1, MOST_CARDS do
        if not hand[i] then
            break
        end
        local alone = group_of[hand[i]]
        local rank = rshift(alone, 4)
        local suits = band(met[rank], 0 - band(rshift(ranks_met, rank), 1))
        met[rank], ranks_met = bor(suits, band(alone, 15)), bor(ranks_met, lshift(1, rank))
        add(verb + alone)
        paired[count + 1] = alone + GROUPS * suits
        count = tobit(count + min(suits, 1))
    end
    return add_partners(verb, count, most, add)
end

return moves
