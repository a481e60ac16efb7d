-- A hand, or any other zone, as people like to see it: see docs/library.md.
local cards = require("cards")

local hand = {}

---Standard cards by suit and then rank, and after them all others by id.
---@param a string
---@param b string
---@return boolean
local function in_order(a, b)
    local suit_a, suit_b = cards.suit[a], cards.suit[b]
    if not (suit_a and suit_b) then
        return suit_a ~= nil or suit_b == nil and a < b
    elseif suit_a ~= suit_b then
        return suit_a < suit_b
    end
    return cards.rank[a] < cards.rank[b]
end

---A new list of the zone's cards in order.
---@param zone pt.Zone
---@param before? fun(a: string, b: string): boolean
---@return string[]
function hand.sorted(zone, before)
    local list = {}
    for i = 1, #zone do
        list[i] = zone[i]
    end
    table.sort(list, before or in_order)
    return list
end

---The cards on one line, sorted, such as "6♣ 10♣ A♠" or "nothing".
---@param zone pt.Zone
---@return string
function hand.text(zone)
    local titles = {}
    for i, card in ipairs(hand.sorted(zone)) do
        titles[i] = cards.title(card)
    end
    return #titles > 0 and table.concat(titles, " ") or "nothing"
end

return hand
