-- The types of a state's values, at every depth. A script declares none, so they are learnt from a
-- state that has just been set up, and widened by those that play leads to.
local faults = require("faults")
local order = require("order")
local rules = require("rules")

local shapes = {}

local ITEM, MAX_DEPTH = 1, 40

---@class Shape
---@field types table<string, true> empty where set-up left `false`, which may become anything
---@field inner table<string|integer, Shape> by key; all keys that are numbers share ITEM

---@type Shape
local root = { types = { table = true }, inner = {} }

---@param key any
---@return any
local function slot_of(key)
    return type(key) == "number" and ITEM or key
end

---Only set-up adds places, so that what is checked does not hang on how much play has been seen.
---@param shape Shape
---@param value any
---@param is_setup boolean
---@param depth integer
local function learn(shape, value, is_setup, depth)
    if value ~= false and (is_setup or next(shape.types)) then
        shape.types[type(value)] = true
    end
    for key, item in next, type(value) == "table" and depth < MAX_DEPTH and value or {} do
        key = slot_of(key)
        if is_setup and not shape.inner[key] then
            shape.inner[key] = { types = {}, inner = {} }
        end
        if shape.inner[key] and not (depth == 0 and (rules.zone_fields[key] or rules.derived[key])) then
            learn(shape.inner[key], item, is_setup, depth + 1)
        end
    end
end

---@param s table
---@param is_setup boolean
function shapes.learn(s, is_setup)
    learn(root, s, is_setup, 0)
end

---The fields that set-up gives a state, as keys.
---@return table<string|integer, Shape>
function shapes.fields()
    return root.inner
end

---@param shape? Shape
---@param value any
---@param path string
local function check(shape, value, path)
    if not shape or value == false then
        return
    elseif next(shape.types) and not shape.types[type(value)] then
        faults.refuse(path, "expected a %s, as the game's set-up and play have here, found %s"
            .. " (a place that set-up leaves false may hold any type)",
            table.concat(order.keys(shape.types), " or a "), faults.show(value))
    elseif type(value) == "table" and next(shape.inner) then
        for key, item in order.pairs(value) do
            check(shape.inner[slot_of(key)], item, path .. "." .. tostring(key))
        end
    end
end

---Refuses a loaded field that has a value of another type anywhere in it.
---@param name any
---@param value any
---@param path string
function shapes.check(name, value, path)
    check(root.inner[name], value, path)
end

return shapes
