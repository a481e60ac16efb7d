-- The part of copying plain data that needs no `next`, and so can be compiled.
local lists = {}

local type = type

---Copies the items of a list up to the first that is a gap, a table or not plain at all.
---@param to table
---@param from table
---@return integer copied
function lists.copy_flat(to, from)
    local size = #from
    for i = 1, size do
        local value = from[i]
        local kind = type(value)
        if kind ~= "number" and kind ~= "string" and kind ~= "boolean" then
            return i - 1
        end
        to[i] = value
    end
    return size
end

return lists
