-- Events: their sentences as the script declares them, and telling them to a sink.
local bridge = require("bridge")
local declarations = require("declarations")
local expect = require("expect")
local faults = require("faults")
local guard = require("guard")
local position = require("position")
local rules = require("rules")

local events = {}

local MAX_VALUES, GAME_NAME, TEXTS_KEPT = 6, 1, 10000
local FIELDS = { seat = true, other = true, subject = true, cause = true, text = true }
local expect_live = guard.live
local DECK = 1 -- among an event's fields: the name of a drawn card's deck, which is the cause

---@class EventType
---@field number integer
---@field parameters string[] in the order that pt.event takes them
---@field value_at table<string, integer>
---@field met table<string, true> the same, as keys
---@field seen_by string
---@field otherwise? EventType

---@type table<string, EventType>, table<string, EventType>
local declared, own = {}, {}

-- C borrows the texts of events, so they are kept until a whole game has passed.
local kept = { texts = {}, older_texts = {}, count = 0 }

---Adds the type to `manifest`, with its values numbered as C wants them.
---@param manifest table[]
---@param name string
---@param text string
---@param parent? EventType the secret event that this one stands in for
---@return EventType
local function add_type(manifest, name, text, parent)
    local self = { number = #manifest, parameters = {}, value_at = {}, seen_by = "everyone" }
    local values, met = {}, {}
    text = text:gsub("{([%a_][%w_]*)([|}])", function(word, ending)
        if parent and not parent.met[word] and word ~= "seat" then
            faults.fail("events.%s: {%s} is not in the event's own text", name, word)
        elseif not met[word] then
            met[word] = true
            table.insert(self.parameters, word)
            if not FIELDS[word] then
                self.value_at[word] = #values
                table.insert(values, word)
            end
        end
        return "{" .. (self.value_at[word] or word) .. ending
    end)
    expect.whole("events." .. name .. ", its numbers", #values, 0, MAX_VALUES)
    self.met = met
    table.insert(manifest, { name = name, text = text, values = values })
    return self
end

---@param manifest table[]
local function add_own_types(manifest)
    local function add(name, text)
        own[name] = not declared[name] and add_type(manifest, name, text) or nil
        return own[name] and manifest[#manifest] or {}
    end
    add("turn", "Turn {turn}: {seat}").heading = true
    add("roll", "{seat} rolls {face}.")
    add("draw", "{seat} draws {subject}.")
    add("draw_hidden", "{seat} draws a card.")
    add("draw_into", "{subject} is drawn into {text}.")
    add("draw_into_hidden", "A card is drawn into {text}.")
    add("print", "{text}")
end

---@param types any
---@return table[] manifest
function events.declare(types)
    local manifest = {}
    for name, event, path in expect.named("events", types) do
        event = type(event) == "string" and { text = event } or event
        expect.fields(path, event, "text seen_by otherwise")
        local self = add_type(manifest, name, expect.kind(path .. ".text", event.text, "string"))
        self.seen_by = declarations.audience(path, event.seen_by, "everyone")
        if event.otherwise then
            local text = expect.kind(path .. ".otherwise", event.otherwise, "string")
            self.otherwise = add_type(manifest, name .. "_hidden", text, self)
        end
        declared[name] = self
    end
    add_own_types(manifest)
    return manifest
end

---@return boolean
function events.telling()
    return bridge.telling ~= 0
end

function events.begin_game()
    if kept.count > TEXTS_KEPT then
        kept.texts, kept.older_texts, kept.count = {}, kept.texts, 0
    end
end

---@param name any
---@return integer
local function name_of(name)
    return rules.name_of[name] or faults.fail("%s", faults.unknown("card or name", name, rules.name_of))
end

---@param self EventType
---@param fields table
---@param audience integer
---@param stand_in boolean
local function tell(self, fields, audience, stand_in)
    for i = 0, MAX_VALUES - 1 do
        bridge.values[i] = 0
    end
    for _, word in ipairs(self.parameters) do
        if self.value_at[word] and not guard.is_whole(fields[word]) then
            expect.fail("{" .. word .. "}", "a whole number", fields[word])
        elseif self.value_at[word] then
            bridge.values[self.value_at[word]] = fields[word]
        end
    end
    local text = self.met.text and expect.kind("{text}", fields.text, "string") or nil
    if text and not kept.texts[text] then
        kept.texts[text], kept.count = true, kept.count + 1
    end
    bridge.tell(bridge, self.number, fields.seat - 1,
        self.met.other and guard.seat(fields.other, "{other}") - 1 or 0,
        self.met.subject and name_of(fields.subject) or 0,
        self.met.cause and name_of(fields.cause) or fields[DECK] or GAME_NAME, audience, stand_in, text)
end

---Tells `self` to its viewers, and `otherwise` to the rest.
---@param self EventType
---@param otherwise? EventType
---@param fields table
---@param viewers integer
local function tell_all(self, otherwise, fields, viewers)
    if viewers ~= 0 or self.seen_by == "nobody" then
        tell(self, fields, viewers, false)
    end
    if otherwise and viewers ~= rules.everyone then
        tell(otherwise, fields, bit.bxor(rules.everyone, viewers), viewers ~= 0)
    end
end

---@param self EventType
local function tell_declared(self, ...)
    local fields = { seat = rules.slot.s.seat }
    for i, word in ipairs(self.parameters) do
        fields[word] = (select(i, ...))
    end
    guard.seat(fields.seat, "{seat}")
    tell_all(self, self.otherwise, fields, declarations.viewers(self.seen_by, fields.seat))
end

---pt.event
---@param name string
function events.event(name, ...)
    local self = declared[name] or faults.fail("%s", faults.unknown("event", name, declared))
    expect_live("pt.event")
    if bridge.telling ~= 0 then
        tell_declared(self, ...)
    end
end

---The host's turn or roll.
---@param name string
---@param seat integer
---@param value integer
function events.own(name, seat, value)
    if own[name] then
        tell(own[name], { seat = seat, turn = value, face = value }, rules.everyone, false)
    end
end

---@param card Card
---@param from Zone
---@param to Zone
function events.draw(card, from, to)
    local s, owner = rules.slot.s, to.place.owner
    if owner and from.deck then
        bridge.drew(bridge, owner - 1, card.name, math.max(0, position.round(s)))
    end
    if bridge.telling == 0 or not own.draw then
        return
    end
    local fields = { seat = guard.seat(owner or s.seat, "s.seat"), subject = card.id, [DECK] = card.deck.own_name }
    local viewers = bit.bor(from.viewers, to.viewers)
    if owner then
        tell_all(own.draw, own.draw_hidden, fields, viewers)
    elseif own.draw_into then
        fields.text = to.place.name:gsub("_", " ")
        tell_all(own.draw_into, own.draw_into_hidden, fields, viewers)
    end
end

---@param text string
function events.aside(text)
    if own.print then
        local seat = rules.slot.s.seat
        local known = guard.is_whole(seat) and seat >= 1 and seat <= rules.players
        tell(own.print, { seat = known and seat or 1, text = text }, 0, false)
    end
end

return events
