-- A hand, or any other zone, as people like to see it: see docs/library.md.
local cards = require("cards")

local hand = {}

---@class CardView
---@field face_up boolean
---@field label string
---@field id? string these three only if it is face up
---@field rank? integer
---@field suit? Suit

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

---An item for each card, sorted. Cards that are face down all look alike.
---@param zone pt.Zone
---@param face_down? boolean
---@return CardView[]
function hand.view(zone, face_down)
    local items = {}
    for i, card in ipairs(hand.sorted(zone)) do
        if face_down then
            items[i] = { face_up = false, label = "?" }
        else
            items[i] = { face_up = true, label = cards.title(card), id = card }
            items[i].rank, items[i].suit = cards.rank[card], cards.suit[card]
        end
    end
    return items
end

---The same on one line, such as "6♣ 10♣ A♠", "? ?" or "nothing".
---@param zone pt.Zone
---@param face_down? boolean
---@return string
function hand.text(zone, face_down)
    local labels = {}
    for i, item in ipairs(hand.view(zone, face_down)) do
        labels[i] = item.label
    end
    return #labels > 0 and table.concat(labels, " ") or "nothing"
end

return hand
