-- A script's view, picks and info. They get a copy of the state from which all that the seat may not
-- see has gone, so they cannot show it.
local expect = require("expect")
local faults = require("faults")
local guard = require("guard")
local natives = require("natives")
local order = require("order")
local plain = require("plain")
local play = require("play")
local position = require("position")
local rules = require("rules")
local saving = require("saving")
local slots = require("slots")

local viewing = {}

local MOST = 2 ^ 31 - 1

local COLOUR_NAMES, LAYOUTS, SHAPES = natives.scene_words()
---@type table<string, integer>
local COLOURS = {}
for i, name in ipairs(COLOUR_NAMES) do
    COLOURS[name] = i - 1
end

---Each key that a panel or an item may have, and its kind. A place counts from 1.
local PANEL = { id = "text", title = "text", colour = "colour", marked = "flag", below = "flag", width = "whole" }
local GRID = {
    columns = "whole", rows = "whole", cell_width = "whole", cell_height = "whole", ruled = "flag",
    column_names = "names", row_names = "names",
}
local ITEM = {
    id = "text", x = "place", y = "place", width = "whole", height = "whole", layer = "whole",
    colour = "colour", label = "text", note = "text", glyph = "text", about = "text", count = "whole",
    limit = "whole", marked = "flag",
}
for key, kind in order.pairs(PANEL) do
    GRID[key] = kind
end

---@param holder table
---@param place Place
---@return table holder, any key
local function locate(holder, place)
    if place.owner then
        holder[place.name] = holder[place.name] or {}
        return holder[place.name], place.owner
    end
    return holder, place.name
end

---A zone as an observation has it, made a list: the cards that are known, and then backs.
---@param seen table
---@return string[]
local function as_list(seen)
    if not seen.size then
        return seen
    end
    position.resize(seen.known, seen.size)
    return seen.known
end

---@param slot Slot
---@param seat? integer nil if all is shown
---@return table
local function visible_state(slot, seat)
    local s = seat and saving.observe(slot, seat) or saving.save_position(slot)
    s.you, s.resume, s.known, s.counts = nil, nil, nil, nil
    for _, place in ipairs(rules.zones) do
        local holder, key = locate(s, place)
        local list = as_list(holder[key])
        for i = 1, place.deck and not seat and #list or 0 do
            list[i] = list[i]:gsub("#%d+$", "")
        end
        holder[key] = list
    end
    -- Fields keep the shape that the rules know. A derived one might tell a secret.
    local hidden = {}
    for _, secret in ipairs(seat and rules.secrets or {}) do
        hidden[secret.name] = true
    end
    for name, value in order.pairs(slot.s) do
        if rules.derived[name] and not rules.has_secrets or rules.forms[name] and not hidden[name] then
            s[name] = plain.copy(value)
        end
    end
    return s
end

---@param path string
---@param value any
---@return string
local function text_of(path, value)
    if type(value) ~= "string" and type(value) ~= "number" then
        expect.fail(path, "text", value)
    end
    return tostring(value)
end

---@type table<string, fun(path: string, value: any): any>
local readers = { text = text_of }

function readers.flag()
    return true
end

function readers.whole(path, value)
    return expect.whole(path, value, -MOST, MOST)
end

function readers.place(path, value)
    return expect.whole(path, value, 1, 1024) - 1
end

function readers.colour(path, value)
    if type(value) == "number" then
        value = "seat" .. guard.seat(value, path)
    end
    return COLOURS[value] or faults.fail("%s", faults.unknown("colour", value, COLOURS))
end

function readers.names(path, value)
    local names = {}
    for i, name in ipairs(expect.list(path, value)) do
        names[i] = text_of(path, name)
    end
    return names
end

---A field that is false is left out, so that `marked = seat == s.seat and ...` needs no `or nil`.
---@param what string
---@param fields any
---@param kinds table<string, string>
---@return table
local function read_fields(what, fields, kinds)
    local read = {}
    for key, value in order.pairs(expect.kind(what, fields, "table")) do
        if not kinds[key] then
            faults.fail("%s: %s", what, faults.unknown("key", key, kinds))
        end
        read[key] = value and readers[kinds[key]](what .. "." .. key, value) or nil
    end
    return read
end

---An object with a method for each name, which calls `work` with the name and its number from 0.
---@param what string
---@param names string[]
---@param work fun(name: string, number: integer, fields: any): any
---@return table
local function with_methods(what, names, work)
    local object = {}
    for i, name in ipairs(names) do
        object[name] = function(self, fields)
            if self ~= object then
                faults.fail("call it with a colon, as in %s:%s({ ... })", what, name)
            end
            return work(name, i - 1, fields)
        end
    end
    return setmetatable(object, {
        __metatable = false,
        __index = function(_, key)
            faults.fail("%s", faults.unknown("method of a " .. what, key, object))
        end,
    })
end

---@param panel table
local function check_names(panel)
    for names, size in order.pairs({ column_names = "columns", row_names = "rows" }) do
        if panel[names] and #panel[names] ~= panel[size] then
            faults.fail("grid.%s has %d names, for %d %s", names, #panel[names], panel[size] or 0, size)
        end
    end
end

---@param panels table[] what the script draws goes here
---@return table
local function create_scene(panels)
    return with_methods("scene", LAYOUTS, function(layout, number, fields)
        fields = type(fields) == "string" and { title = fields } or fields or {}
        local panel = read_fields(layout, fields, layout == "grid" and GRID or PANEL)
        check_names(panel)
        panel.layout, panel.items = number, {}
        panels[#panels + 1] = panel
        return with_methods("panel", SHAPES, function(shape, shape_number, given)
            given = (type(given) == "string" or type(given) == "number") and { label = given } or given
            local item = read_fields(shape, given, ITEM)
            if (layout == "grid" or layout == "table") and not (item.x and item.y) then
                faults.fail("%s: an item of a %s needs x and y", shape, layout)
            end
            item.shape = shape_number
            table.insert(panel.items, item)
        end)
    end)
end

---Calls one of the game's methods, if it has it.
---@param name string
---@param number integer the state's slot
---@param seat? integer
---@return any ...
local function call(name, number, seat, ...)
    local game = rules.game
    if game[name] ~= nil then
        local s = visible_state(slots.all[number], seat)
        guard.reading(name)
        return expect.kind(name, game[name], "function")(game, s, ...)
    end
end

---@param number integer
---@param request table its seat is absent if all is shown
---@return table[] panels
function viewing.view(number, request)
    local panels = {}
    call("view", number, request.seat, create_scene(panels), request.seat)
    return panels
end

---@param number integer
---@param request table
---@return string[] ids
function viewing.picks(number, request)
    local action = play.action_of(slots.all[number], request.action)
    local picks = { call("picks", number, request.seat, action) }
    return readers.names("what picks returns", type(picks[1]) == "table" and picks[1] or picks)
end

---@param number integer
---@param request table
---@return string[][] topics
function viewing.info(number, request)
    local topics = {}
    call("info", number, request.seat, function(id, title, text)
        topics[#topics + 1] = {
            text_of("a topic's id", id), text_of("a topic's title", title), text_of("a topic's text", text),
        }
    end, request.seat)
    return topics
end

return viewing
