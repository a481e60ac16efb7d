-- What the runtime needs beside values.c, which turns JSON into tables and back.
local json = {}

local OBJECT = {}

---Marks a table as an object, even if it is empty.
---@param entries table
---@return table entries
function json.object(entries)
    return setmetatable(entries, OBJECT)
end

return json
