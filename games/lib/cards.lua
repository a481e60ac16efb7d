-- Standard playing cards, and what most games do with a deck: see docs/library.md.
local pt = require("playtest")

local cards = {}

---@alias Suit "C"|"D"|"H"|"S"

local RANKS = { [11] = "J", [12] = "Q", [13] = "K", [14] = "A" }
local SYMBOLS = { C = "♣", D = "♦", H = "♥", S = "♠" }

---@type Suit[]
cards.SUITS = { "C", "D", "H", "S" }
cards.SUIT_NAMES = { C = "clubs", D = "diamonds", H = "hearts", S = "spades" }
cards.JOKER = "joker"

---By id, from 2 to 14 for an ace. A joker has no rank or suit.
---@type table<string, integer>
cards.rank = {}
---@type table<string, Suit>
cards.suit = {}

---The id of a standard card, such as "10H" or "QS".
---@param rank integer
---@param suit Suit
---@return string
function cards.id(rank, suit)
    return (RANKS[rank] or rank) .. suit
end

for rank = 2, 14 do
    for _, suit in ipairs(cards.SUITS) do
        cards.rank[cards.id(rank, suit)] = rank
        cards.suit[cards.id(rank, suit)] = suit
    end
end

---A standard card with its suit's symbol, such as "Q♠". Any other card is its id.
---@param card string
---@return string
function cards.title(card)
    local suit = cards.suit[card]
    return suit and card:sub(1, -2) .. SYMBOLS[suit] or card
end

---A standard deck, for a game's `decks`: by default from 2 to ace, one of each, and no jokers.
---@param options? { lowest?: integer, copies?: integer, jokers?: integer }
---@return table<string, { title: string, copies: integer }>
function cards.deck(options)
    options = options or {}
    local deck = {}
    for rank = options.lowest or 2, 14 do
        for _, suit in ipairs(cards.SUITS) do
            local card = cards.id(rank, suit)
            deck[card] = { title = cards.title(card), copies = options.copies or 1 }
        end
    end
    if (options.jokers or 0) > 0 then
        deck[cards.JOKER] = { title = "Joker", copies = options.jokers }
    end
    return deck
end

---Deals `count` cards to each hand, one at a time, for as long as there are any.
---@param pile pt.Zone
---@param hands pt.Zone[]
---@param count integer
function cards.deal(pile, hands, count)
    for _ = 1, count do
        for seat = 1, #hands do
            pt.draw(pile, hands[seat])
        end
    end
end

---Draws `count` cards. If the pile runs out first, `discard` is shuffled into it.
---@param pile pt.Zone
---@param hand pt.Zone
---@param count integer
---@param discard? pt.Zone
function cards.draw(pile, hand, count, discard)
    local short = count - #pile
    pt.draw(pile, hand, count)
    if short > 0 and discard then
        pt.move_all(discard, pile)
        pt.draw(pile, hand, short)
    end
end

---Draws until the hand has `size` cards, as `cards.draw` does.
---@param pile pt.Zone
---@param hand pt.Zone
---@param size integer
---@param discard? pt.Zone
function cards.refill(pile, hand, size, discard)
    if #hand < size then
        cards.draw(pile, hand, size - #hand, discard)
    end
end

---The sum of the cards' values. A card that has none counts 0.
---@param zone pt.Zone
---@param values table<string, number> by id
---@return number
function cards.total(zone, values)
    local total = 0
    for i = 1, #zone do
        total = total + (values[zone[i]] or 0)
    end
    return total
end

---An offer for `pt.choose`: the zone's cards that pass `test`, or `otherwise` if none does. It reads
---the zone whenever it is asked, so it stays right when a search deals the zone afresh.
---@param zone pt.Zone
---@param test fun(card: string): boolean
---@param otherwise? string|pt.Zone
---@return fun(add: pt.Add)
function cards.where(zone, test, otherwise)
    return function(add)
        local any = false
        for i = 1, #zone do
            if test(zone[i]) then
                add(zone[i])
                any = true
            end
        end
        if otherwise and not any then
            add(otherwise)
        end
    end
end

return cards
