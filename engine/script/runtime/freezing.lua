-- Read-only tables.
local faults = require("faults")
local order = require("order")

local freezing = {}

---Makes a table read-only in place. Its named fields move behind a metatable; those that Lua
---reads raw, as items of a list or as metamethods, stay.
---@param entries table
---@param complaint string takes the key
---@param missing? fun(entries: table, key: any): any
---@return table entries
function freezing.freeze(entries, complaint, missing)
    if order.contents[entries] then
        return entries
    end
    local contents, guard = {}, { __metatable = false }
    for key, value in next, entries do
        contents[key] = value
        if type(key) == "string" and key:sub(1, 2) ~= "__" then
            entries[key] = nil
        end
    end
    local old = debug.getmetatable(entries)
    for key, value in next, old and (order.contents[old] or old) or {} do
        guard[key] = value
    end
    local inherited = missing or guard.__index
    guard.__index = setmetatable(contents, inherited and { __index = inherited })
    guard.__newindex = function(_, key)
        faults.fail(complaint, faults.show(key))
    end
    order.contents[entries] = contents
    debug.setmetatable(entries, guard)
    return entries
end

---A read-only library, in which an unknown name is an error.
---@param name string
---@param entries table
---@return table
function freezing.library(name, entries)
    return freezing.freeze(entries, name .. " is read-only, so %s cannot be set", function(known, key)
        faults.fail("%s", faults.unknown("function of " .. name, key, known))
    end)
end

return freezing
