-- Sets kept as sorted lists: quick to walk, and equal whatever the order in which they were filled,
-- so that equal positions save and hash the same.
local sorted = {}

---Where `value` is in the list, or where it would go.
local function position(list, value)
    local low, high = 1, #list + 1
    while low < high do
        local middle = bit.rshift(low + high, 1)
        if list[middle] < value then
            low = middle + 1
        else
            high = middle
        end
    end
    return low
end

---Adds `value`, unless it is there.
---@generic T: number|string
---@param list T[]
---@param value T
function sorted.insert(list, value)
    local index = position(list, value)
    if list[index] ~= value then
        table.insert(list, index, value)
    end
end

---Removes `value`, if it is there.
---@generic T: number|string
---@param list T[]
---@param value T
function sorted.remove(list, value)
    local index = position(list, value)
    if list[index] == value then
        table.remove(list, index)
    end
end

return sorted
