-- Cards, piles and hands. In a view's state, a card that the seat may not see is "?".
local cards = require("cards")
local hand = require("hand")
local seats = require("seats")
local scores = require("views.scores")

local zones = {}

local HIDDEN = "?"
local SUIT_COLOURS = { C = "black", D = "red", H = "red", S = "black" }
local UNPRINTED = { id = true, name = true, title = true, copies = true }
local COLOURS = {}
for colour in ("white black grey red orange yellow green teal blue purple pink brown"):gmatch("%a+") do
    COLOURS[colour] = colour
end

---@class CardOptions
---@field rows? table<pt.Card, table> a sheet, whose rows give titles, notes and any `colour`
---@field face? fun(card: pt.Card): pt.Item draws a card your own way
---@field prefix? string goes before each card's id, for a zone that may hold the same card as another
---@field before? fun(a: pt.Card, b: pt.Card): boolean a hand's order

---@param row table
---@param card pt.Card
---@return string
local function title_of(row, card)
    return tostring(row.title or row.name or card)
end

---A row's own columns, such as "cost 2, damage 4". Those that are empty or 0 are left out.
---@param row table
---@return string
local function note_of(row)
    local parts = {}
    for column, value in pairs(row) do
        if not UNPRINTED[column] and value and value ~= 0 and value ~= "" then
            local name = tostring(column):gsub("_", " ")
            parts[#parts + 1] = value == true and name or name .. " " .. tostring(value)
        end
    end
    return table.concat(parts, ", ")
end

---A card's face, for `panel:card`.
---@param card pt.Card
---@param options? CardOptions
---@return pt.Item
function zones.card(card, options)
    options = options or {}
    local row = options.rows and options.rows[card]
    ---@type pt.Item
    local item = { label = cards.title(card), colour = SUIT_COLOURS[cards.suit[card]] }
    if options.face then
        item = options.face(card)
    elseif row then
        local colour = COLOURS[tostring(row.colour or row.color):lower()]
        item = { label = title_of(row, card), note = note_of(row), colour = colour }
    end
    item.id, item.about = (options.prefix or "") .. card, card
    return item
end

---Adds a zone's cards to a row: those that are seen, with copies as one, and then the backs.
---@param row pt.Panel
---@param zone pt.Zone
---@param options? CardOptions
function zones.zone(row, zone, options)
    local copies, order = {}, {}
    for _, card in ipairs(zone) do
        copies[card] = (copies[card] or 0) + 1
        if copies[card] == 1 and card ~= HIDDEN then
            order[#order + 1] = card
        end
    end
    for _, card in ipairs(order) do
        local item = zones.card(card, options)
        item.label = copies[card] > 1 and (item.label or card) .. " ×" .. copies[card] or item.label
        row:card(item)
    end
    if copies[HIDDEN] then
        row:back({ count = copies[HIDDEN] })
    end
end

---Adds a pile to a row, face down, with the id "pile NAME". Given options, it shows its top card too.
---@param row pt.Panel
---@param name string
---@param zone pt.Zone
---@param options? CardOptions
function zones.pile(row, name, zone, options)
    row:back({ id = "pile " .. name, label = name, count = #zone })
    local top = zone[#zone]
    if options and top and top ~= HIDDEN then
        local item = zones.card(top, options)
        item.id = "top of " .. name
        row:card(item)
    end
end

---@class HandOptions: CardOptions
---@field zones? pt.Zone[] by seat; `s.hands` by default
---@field caption? fun(seat: pt.Seat): string? goes after a seat's name

---A row for each seat's hand, sorted, with the viewer's last. There a card's id is its own, so it
---picks the actions that name it.
---@param scene pt.Scene
---@param s pt.State
---@param viewer? pt.Seat
---@param options? HandOptions
function zones.hands(scene, s, viewer, options)
    options = options or {}
    local hands = options.zones or s.hands
    for step = 1, #hands do
        local seat = seats.after(#hands, viewer or #hands, step)
        local caption = options.caption and options.caption(seat)
        local row = scene:row({
            id = "hand-" .. seat,
            title = scores.seat_name(seat, viewer) .. (caption and ": " .. caption or ""),
            colour = seat,
            marked = scores.stands_out(s, seat),
            below = step == 1 or seat == viewer,
        })
        local prefix = options.prefix or seat ~= viewer and "hand-" .. seat .. ":" or ""
        local sorted = hand.sorted(hands[seat], options.before and function(a, b)
            return a ~= HIDDEN and (b == HIDDEN or options.before(a, b))
        end)
        zones.zone(row, sorted, { rows = options.rows, face = options.face, prefix = prefix })
    end
end

---In `info`: a topic for each row of a sheet.
---@param tell pt.Tell
---@param rows table<pt.Card, table>
function zones.tell_cards(tell, rows)
    for card, row in pairs(rows) do
        local note, copies = note_of(row), ("The deck has %s."):format(row.copies or 1)
        tell(card, title_of(row, card), note == "" and copies or note .. "\n" .. copies)
    end
end

return zones
