-- Checks of what a script declares. Each returns the value, or the fallback in place of nil.
local faults = require("faults")
local order = require("order")

local expect = {}

---@param path string
---@param what string
---@param value any
function expect.fail(path, what, value)
    faults.fail("%s: expected %s, found %s", path, what, faults.show(value))
end

---@param path string
---@param value any
---@param kind type
---@param fallback? any
---@return any
function expect.kind(path, value, kind, fallback)
    if value == nil then
        value = fallback
    end
    if type(value) ~= kind then
        expect.fail(path, "a " .. kind, value)
    end
    return value
end

---@param path string
---@param value any
---@param low integer
---@param high integer
---@param fallback? integer
---@return integer
function expect.whole(path, value, low, high, fallback)
    value = value == nil and fallback or value
    if type(value) ~= "number" or value % 1 ~= 0 or value < low or value > high then
        expect.fail(path, string.format("a whole number from %d to %d", low, high), value)
    end
    return value
end

---A name that can stand in a path, a command or a folder's name.
---@param path string
---@param value any
---@return string
function expect.word(path, value)
    if type(value) ~= "string" or not value:find("^[%w_\128-\255][%w_%-\128-\255]*$") then
        expect.fail(path, "a word of letters, digits, _ and -", value)
    end
    return value
end

---@param path string
---@param value any
---@return any[]
function expect.list(path, value)
    value = value == nil and {} or value
    if type(value) ~= "table" or not order.is_list(value) then
        expect.fail(path, "a list", value)
    end
    return value
end

---A table with none but these keys.
---@param path string
---@param value any
---@param keys string separated by spaces
---@return table
function expect.fields(path, value, keys)
    local known = {}
    for key in keys:gmatch("%S+") do
        known[key] = true
    end
    for key in order.pairs(expect.kind(path, value, "table")) do
        if not known[key] then
            faults.fail("%s: %s", path, faults.unknown("key", key, known))
        end
    end
    return value
end

---Goes through a table by its names, in order, and gives each one's path too.
---@param path string
---@param value any
---@return fun(): string?, any, string?
function expect.named(path, value)
    local step = order.pairs(expect.kind(path, value, "table", {}))
    return function()
        local name, entry = step()
        if name ~= nil then
            return expect.word(path .. ", a key", name), entry, path .. "." .. name
        end
    end
end

return expect
