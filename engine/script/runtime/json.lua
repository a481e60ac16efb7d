-- What the runtime needs beside values.c, which turns JSON into tables and back.
local order = require("order")

local json = {}

local OBJECT = {}

---Marks a table as an object, even if it is empty.
---@param entries table
---@return table entries
function json.object(entries)
    return setmetatable(entries, OBJECT)
end

---Undoes what pt_make_json does to keys when they are to be exact.
---@param value any
---@return any
function json.read_keys(value)
    if type(value) ~= "table" then
        return value
    end
    local read = {}
    for key, item in order.pairs(value) do
        if type(key) == "string" then
            key = key:find("^%-?%d+$") and tonumber(key) or key:gsub("^'", "")
        end
        read[key] = json.read_keys(item)
    end
    return read
end

return json
