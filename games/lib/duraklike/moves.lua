-- The actions of a Durak-like game, as numbers for speed.
--
-- A move is a verb plus a group: some cards of one rank, held as 16 × the rank plus a bit for each suit.
local cards = require("cards")

local moves = {}

local GROUPS = 256

---By id, the group of that card alone.
---@type table<string, integer>
moves.of = {}

---@type table<integer, string[]>
local cards_in = {}

for group = 0, 14 * 16 + 15 do
    local list = {}
    for i, suit in ipairs(cards.SUITS) do
        if group >= 2 * 16 and bit.band(group, bit.lshift(1, i - 1)) ~= 0 then
            list[#list + 1] = cards.id(bit.rshift(group, 4), suit)
        end
    end
    cards_in[group] = list
    if #list == 1 then
        moves.of[list[1]] = group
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
    return bit.rshift(move, 8), cards_in[bit.band(move, GROUPS - 1)]
end

---Scratch: by rank, the suits that have been met.
local met = {}

---Adds `verb` with each group of up to `most` of the hand's cards.
---@param verb integer
---@param hand pt.Zone
---@param most integer
---@param add pt.Add
function moves.add_groups(verb, hand, most, add)
    for i = 1, #hand do
        met[cards.rank[hand[i]]] = 0
    end
    for i = 1, #hand do
        local alone, rank = moves.of[hand[i]], cards.rank[hand[i]]
        local suits = met[rank]
        add(verb + alone)
        -- The card also goes with each subset of the suits that came before it.
        local others = suits
        while others > 0 do
            if #cards_in[alone + others] <= most then
                add(verb + alone + others)
            end
            others = bit.band(others - 1, suits)
        end
        met[rank] = suits + bit.band(alone, 15)
    end
end

return moves
