-- Iteration and sorting whose order is the same in every process.
local faults = require("faults")
local keys_of = require("natives").keys

local order = {}

local RANKS = { number = 1, string = 2, boolean = 3 }
local SHORT_RUN, MAX_DEPTH = 12, 40

---What each read-only table stands for: see freezing.lua.
---@type table<table, table>
order.contents = {}

---@param key any
---@return integer
local function rank_of(key)
    return RANKS[type(key)]
        or faults.fail("a table with a %s as a key has no fixed order; use a list", type(key))
end

---@param a any
---@param b any
---@return boolean
local function key_before(a, b)
    if type(a) == "string" and type(b) == "string" then
        return a < b
    end
    local rank, other = rank_of(a), rank_of(b)
    if rank ~= other then
        return rank < other
    elseif rank == RANKS.boolean then
        return b and not a
    end
    return a < b
end

---@param a any
---@param b any
---@return boolean
local function less(a, b)
    return a < b
end

---@param list any[]
---@param low integer
---@param high integer
---@param before fun(a: any, b: any): boolean
local function insertion_sort(list, low, high, before)
    for i = low + 1, high do
        local moving, at = list[i], i
        while at > low and before(moving, list[at - 1]) do
            list[at] = list[at - 1]
            at = at - 1
        end
        list[at] = moving
    end
end

---@param list any[]
---@param low integer
---@param high integer
---@param before fun(a: any, b: any): boolean
---@param spare any[]
local function merge_sort(list, low, high, before, spare)
    if high - low < SHORT_RUN then
        return insertion_sort(list, low, high, before)
    end
    local middle = math.floor((low + high) / 2)
    merge_sort(list, low, middle, before, spare)
    merge_sort(list, middle + 1, high, before, spare)
    local size = middle - low + 1
    for i = 1, size do
        spare[i] = list[low + i - 1]
    end
    local left, right, at = 1, middle + 1, low
    while left <= size do
        if right <= high and before(list[right], spare[left]) then
            list[at], right = list[right], right + 1
        else
            list[at], left = spare[left], left + 1
        end
        at = at + 1
    end
end

---A stable sort.
---@param list any[]
---@param before? fun(a: any, b: any): boolean
function order.sort(list, before)
    if type(list) ~= "table" then
        faults.fail("table.sort takes a list, not %s", faults.show(list))
    elseif #list <= SHORT_RUN then
        insertion_sort(list, 1, #list, before or less)
    else
        merge_sort(list, 1, #list, before or less, {})
    end
end

---@param entries any
---@return table
local function readable(entries)
    if type(entries) ~= "table" then
        faults.fail("expected a table to go through, found %s", faults.show(entries))
    end
    return order.contents[entries] or entries
end

---@param entries table
---@return any[]
function order.keys(entries)
    local keys = keys_of(readable(entries))
    if #keys == 1 then
        rank_of(keys[1])
    end
    order.sort(keys, key_before)
    return keys
end

---@param entries table
---@return fun(): any, any
function order.pairs(entries)
    local keys, at = order.keys(entries), 0
    entries = readable(entries)
    return function()
        while at < #keys do
            at = at + 1
            local value = rawget(entries, keys[at])
            if value ~= nil then
                return keys[at], value
            end
        end
    end
end

---@param entries table
---@param after? any
---@return any key, any value
function order.next(entries, after)
    entries = readable(entries)
    local least
    for _, key in ipairs(keys_of(entries)) do
        rank_of(key)
        if (after == nil or key_before(after, key)) and (least == nil or key_before(key, least)) then
            least = key
        end
    end
    if least == nil then
        return nil
    end
    return least, rawget(entries, least)
end

---Whether the keys are just 1 to n.
---@param entries table
---@return boolean
function order.is_list(entries)
    for i = 1, #keys_of(entries) do
        if rawget(entries, i) == nil then
            return false
        end
    end
    return true
end

---A deep copy, without metatables.
---@generic T
---@param value T
---@param depth? integer
---@return T
function order.copy(value, depth)
    if type(value) ~= "table" then
        return value
    elseif (depth or 0) > MAX_DEPTH then
        faults.fail("a table that holds itself cannot be copied")
    end
    local copy, entries = {}, readable(value)
    for _, key in ipairs(keys_of(entries)) do
        copy[key] = order.copy(entries[key], (depth or 0) + 1)
    end
    return copy
end

return order
