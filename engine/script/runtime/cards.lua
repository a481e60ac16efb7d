-- Moves cards between zones, and keeps track of who has seen them go.
local bridge = require("bridge")
local chance = require("chance")
local events = require("events")
local faults = require("faults")
local guard = require("guard")
local position = require("position")
local rules = require("rules")
local steps = require("steps")

local cards = {}

local band, bor, bnot, min, max = bit.band, bit.bor, bit.bnot, math.min, math.max
local learn, witness, shuffle = bridge.learn, bridge.witness, bridge.shuffle
local c_draw, drew = bridge.draw, bridge.drew
local expect_live, is_whole, draw_copy = guard.live, guard.is_whole, chance.draw
local zone_of, round_of, BACK = position.zone_of, position.round, position.BACK

---@param list any
---@param what string
---@return Zone
local function zone_for(list, what)
    return zone_of[list] or faults.fail("%s: expected a zone, such as s.discard or s.hands[seat], found %s",
        what, faults.show(list))
end

---@param id any
---@return Card
local function card_for(id)
    return rules.cards[id] or faults.fail("%s", faults.unknown("card", id, rules.cards))
end

cards.card_for = card_for

---The first copy of a card whose place in the pile is `place`.
---@param pile Zone
---@param card Card
---@param place integer
---@return integer?
local function find_copy(pile, card, place)
    if card.deck ~= pile.deck then
        return nil
    end
    for copy = card.offset, card.offset + card.copies - 1 do
        if pile.places[copy] == place then
            return copy
        end
    end
end

---@param list table
---@param pile Zone
---@param copy integer
local function take_from_pile(list, pile, copy)
    local left = pile.left[0]
    pile.places[copy] = 1
    list[left] = nil
    pile.left[0] = left - 1
end

---@param list table
---@param pile Zone
---@param card Card
local function put_in_pile(list, pile, card)
    local copy = find_copy(pile, card, 1)
        or faults.fail('"%s" has no place in the draw pile %s', card.id, pile.place.name)
    pile.places[copy] = 0
    pile.left[0] = pile.left[0] + 1
    list[pile.left[0]] = BACK
    shuffle(bridge, pile.deck.number)
end

---@param list table
---@param zone Zone
---@param card Card
local function put(list, zone, card)
    if zone.deck then
        put_in_pile(list, zone, card)
    else
        list[#list + 1] = card.id
    end
end

---pt.move
---@param id string
---@param from table
---@param to table
function cards.move(id, from, to)
    expect_live("pt.move")
    local source, target, card = zone_for(from, "pt.move"), zone_for(to, "pt.move"), card_for(id)
    local size, moving = source.deck and 0 or #from, id
    -- One pass from the end finds the last copy and closes the gap.
    for at = size, 1, -1 do
        moving, from[at] = from[at], moving
        if moving == id then
            break
        end
    end
    if size > 0 and moving == id then
        from[size] = nil
    else
        take_from_pile(from, source, source.deck and find_copy(source, card, 0)
            or faults.fail('pt.move: "%s" is not in s.%s%s', id, source.place.path, steps.hint(rules.slot)))
    end
    put(to, target, card)
    witness(source.sight, target.sight, card.first, card.copies)
end

---@param from table not empty
---@param to table
---@param source Zone
---@param target Zone
---@return string id
local function draw_one(from, to, source, target)
    local card
    if source.deck then
        local copy = draw_copy(source)
        take_from_pile(from, source, copy)
        card = source.deck.card_at[copy]
    else
        local seat = guard.seat(target.place.owner or rules.slot.s.seat, "s.seat")
        card = card_for(table.remove(from, chance.die(#from, seat)))
    end
    put(to, target, card)
    witness(source.sight, target.sight, card.first, card.copies)
    if bridge.has_sink ~= 0 then
        events.draw(card, source, target)
    end
    return card.id
end

---Whether a draw may go straight to chance, with no story to tell and no turn to record.
---@return boolean
local function is_unrecorded()
    return rules.has_chance and not rules.straight and bridge.has_chance ~= 0 and bridge.telling == 0
end

---The usual draw, from a pile to a seat's hidden zone. It does what `draw_one` would, but asks each
---question once.
---@param from table with `count` cards or more
---@param to table
---@param source Zone
---@param target Zone
---@param count integer
local function deal(from, to, source, target, count)
    local places, deck, left, size = source.places, source.deck, source.left, #to
    local seat, round = target.place.owner - 1, max(0, round_of(rules.slot.s))
    for i = 1, count do
        local top = left[0]
        local copy = c_draw(bridge, deck.number, places, top)
        local card = deck.card_at[copy]
        places[copy], left[0] = 1, top - 1
        from[top], to[size + i] = nil, card.id
        witness(source.sight, target.sight, card.first, card.copies)
        drew(bridge, seat, card.name, round)
    end
end

---pt.draw
---@param from table
---@param to table
---@param count? integer
---@return string?
function cards.draw(from, to, count)
    expect_live("pt.draw")
    local source, target = zone_for(from, "pt.draw"), zone_for(to, "pt.draw")
    if count ~= nil and not is_whole(count) then
        faults.fail("pt.draw: expected a number of cards, found %s", faults.show(count))
    end
    local left, last = source.deck and source.left[0] or #from, nil
    if source.deck and target.known and target.place.owner and is_unrecorded() then
        deal(from, to, source, target, min(count or 1, left))
    elseif count then
        for _ = 1, min(count, left) do
            last = draw_one(from, to, source, target)
        end
    elseif left > 0 then
        last = draw_one(from, to, source, target)
    end
    return not target.known and last or nil
end

---A zone's cards as a new list: in its own order, or for a draw pile in its deck's.
---@param list table
---@param zone Zone
---@return string[]
function cards.listed(list, zone)
    local ids = {}
    if not zone.deck then
        return table.move(list, 1, #list, 1, ids)
    end
    for copy = 0, zone.deck.size - 1 do
        ids[#ids + 1] = zone.places[copy] == 0 and zone.deck.card_at[copy].id or nil
    end
    return ids
end

---When a whole hidden zone moves, what was known of it goes along.
---@param source Zone
---@param target Zone
---@param blind integer the seats that see neither
local function carry_knowledge(source, target, blind)
    for _, deck in ipairs(rules.decks) do
        for copy = 0, deck.size - 1 do
            local card = deck.card_at[copy]
            local seats = band(source.known[card.first + copy - card.offset], blind)
            if seats ~= 0 then
                learn(target.known, card.first, card.copies, seats)
            end
        end
    end
end

---@param from table
---@param to table
---@param source Zone
---@param target Zone
local function move_each(from, to, source, target)
    local moving, size = source.deck and cards.listed(from, source) or from, #to
    for i = 1, #moving do
        local card = card_for(moving[i])
        if source.deck then
            take_from_pile(from, source, assert(find_copy(source, card, 0)))
        else
            from[i] = nil
        end
        if target.deck then
            put_in_pile(to, target, card)
        else
            to[size + i] = card.id
        end
        witness(source.sight, target.sight, card.first, card.copies)
    end
end

---Between zones that all see, there is nothing to learn or forget.
---@param from table
---@param to table
local function pour(from, to)
    local size = #to
    for i = 1, #from do
        to[size + i], from[i] = from[i], nil
    end
end

---pt.move_all
---@param from table
---@param to table
function cards.move_all(from, to)
    expect_live("pt.move_all")
    local source, target = zone_for(from, "pt.move_all"), zone_for(to, "pt.move_all")
    if from == to or from[1] == nil then
        return
    end
    local blind = band(rules.everyone, bnot(bor(source.viewers, target.viewers)))
    if blind ~= 0 and band(source.known[0], blind) ~= 0 then
        carry_knowledge(source, target, blind)
    end
    if source.known or target.known then
        return move_each(from, to, source, target)
    end
    return pour(from, to)
end

---@param list table
---@param zone Zone
---@param id any
---@param seats integer
local function show_one(list, zone, id, seats)
    local ids = zone.deck and cards.listed(list, zone) or list
    for i = 1, #ids do
        if ids[i] == id then
            if seats ~= 0 then
                learn(zone.known, card_for(id).first, 1, seats)
            end
            return
        end
    end
    faults.fail("pt.show: %s is not in s.%s", faults.show(id), zone.place.path)
end

---pt.show
---@param list table
---@param id? string
---@param seat? integer
function cards.show(list, id, seat)
    expect_live("pt.show")
    local zone = zone_for(list, "pt.show")
    local seats = seat and bit.lshift(1, guard.seat(seat, "pt.show") - 1) or rules.everyone
    seats = band(seats, bnot(zone.viewers))
    if id ~= nil then
        return show_one(list, zone, id, seats)
    end
    local shown = {}
    for _, held in ipairs(cards.listed(list, zone)) do
        local card, before = card_for(held), shown[held] or 0
        shown[held] = before + 1
        if seats ~= 0 and before < card.copies then
            learn(zone.known, card.first + before, 1, seats)
        end
    end
end

---pt.contents
---@param list table
---@return string[]
function cards.contents(list)
    local ids = cards.listed(list, zone_for(list, "pt.contents"))
    table.sort(ids)
    return ids
end

return cards
