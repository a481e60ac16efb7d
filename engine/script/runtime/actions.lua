-- Lists legal actions for C, as ids. A number is its own id, and a string's is a negative hash.
local bridge = require("bridge")
local faults = require("faults")
local ffi = require("ffi")
local keys_of = require("natives").keys
local position = require("position")
local rules = require("rules")

local actions = {}

local TEXTS_KEPT = 100000

local type, tobit, text_id = type, bit.tobit, bridge.text_id

---The bridge points into this, which is kept here so that it lives.
---@type integer[]
actions.buffer = {}

---@class Text
---@field id integer
---@field listing integer the last list that it was in
---@field contested boolean whether another text has its id

---@type table<string, Text>
local texts = {}
---@type table<integer, string|false> false for an id that several texts have
local text_of = {}
local text_count, listing = 0, 0

---@param size integer
function actions.reserve(size)
    actions.buffer = ffi.new("int32_t[?]", size) --[[@as integer[] ]]
    bridge.actions, bridge.room = actions.buffer, size
end

---@param text string
---@return Text
local function register(text)
    if text == "" or text:find("%c") then
        faults.fail("an action's text may not be empty, or have a control character")
    end
    local entry = { id = text_id(text), listing = 0, contested = false }
    local rival = text_of[entry.id]
    if rival then
        texts[rival].contested = true
    end
    entry.contested = rival ~= nil
    texts[text], text_of[entry.id], text_count = entry, rival == nil and text, text_count + 1
    return entry
end

---Texts may share an id, so long as they are never legal together.
---@param text string
---@param id integer
local function check_contest(text, id)
    for _, other in ipairs(keys_of(texts)) do
        local entry = texts[other]
        if entry.id == id and entry.listing == listing then
            faults.fail('the actions "%s" and "%s" happen to have the same id; reword one', other, text)
        end
    end
end

---@param action any
local function refuse(action)
    if bridge.action_count >= bridge.room then
        faults.fail("there are more than %d legal actions; raise the game's max_actions", bridge.room)
    end
    faults.fail("an action is a string or a whole number from 0 to 2147483647, not %s", faults.show(action))
end

---Passes on each action of a list, a zone or a function.
---@param offer any
---@param add fun(action: any)
local function add_each(offer, add)
    if type(offer) == "function" then
        offer(add)
    elseif type(offer) ~= "table" or offer[1] == nil and not position.zone_of[offer] and keys_of(offer)[1] ~= nil then
        refuse(offer)
    elseif offer[1] == position.BACK and position.zone_of[offer] then
        faults.fail("a draw pile has no cards to choose from; pt.contents lists them")
    else
        if rules.under_test then
            require("holes").expect_whole(offer, "a list of actions")
        end
        for i = 1, #offer do
            add(offer[i])
        end
    end
end

---@param action any
local function add(action)
    local count = bridge.action_count
    if type(action) == "number" then
        if count >= bridge.room or action < 0 or tobit(action) ~= action then
            refuse(action)
        end
        bridge.actions[count] = action
        bridge.action_count = count + 1
    elseif type(action) == "string" then
        local entry = texts[action] or register(action)
        if entry.listing ~= listing then
            if count >= bridge.room then
                refuse(action)
            elseif entry.contested then
                check_contest(action, entry.id)
            end
            entry.listing = listing
            bridge.actions[count] = entry.id
            bridge.action_count = count + 1
        end
    else
        add_each(action, add)
    end
end

actions.add = add

---Begins a new list in C's buffer.
function actions.begin()
    bridge.action_count, listing = 0, listing + 1
end

---Keeps the table of texts from growing for ever.
function actions.begin_game()
    if text_count > TEXTS_KEPT then
        texts, text_of, text_count = {}, {}, 0
    end
end

---The different actions that `offer` adds, as a new list. C's buffer is left alone.
---@param offer fun(add: fun(action: any))
---@return any[]
function actions.collect(offer)
    local list, met = {}, {}
    local function keep(action)
        if type(action) == "table" or type(action) == "function" or action == nil then
            add_each(action, keep)
        elseif not met[action] then
            met[action] = true
            list[#list + 1] = action
        end
    end
    offer(keep)
    return list
end

---The action with this id, if that is known without asking the rules.
---@param id integer
---@return string|integer|false|nil
function actions.recall(id)
    return id >= 0 and id or text_of[id]
end

---@param id integer
---@param legal any[]
---@return string
function actions.find(id, legal)
    for _, action in ipairs(legal) do
        if type(action) == "string" and text_id(action) == id then
            return action
        end
    end
    return faults.fail("action %d is not legal here", id % 2 ^ 32)
end

return actions
