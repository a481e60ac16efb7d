-- Plain data: what a state may hold, and how it is checked, compared and copied.
local copy_flat = require("lists").copy_flat
local faults = require("faults")
local order = require("order")

local plain = {}

local type, next, getmetatable = type, next, getmetatable

local MAX_DEPTH, LONG_LIST = 40, 8
local FIXED = math.huge

---When each table was last met by a copy or a check. Those of the rules are FIXED.
---@type table<table, number>
local marks = setmetatable({}, { __mode = "k" })
local stamp = 0

---Marks a table that no state may hold, and no copy may write to.
---@param entries table
function plain.fix(entries)
    marks[entries] = FIXED
end

---Fixes all tables that the script can reach from `root`.
---@param root any
---@return table[] fixed
function plain.fix_all(root)
    local waiting, met, fixed = { root }, {}, {}
    while #waiting > 0 do
        local value = table.remove(waiting)
        if type(value) == "table" and not met[value] then
            met[value], marks[value], fixed[#fixed + 1] = true, FIXED, value
            for _, item in next, order.contents[value] or value do
                local kind = type(item)
                if kind == "table" or kind == "function" then
                    waiting[#waiting + 1] = item
                end
            end
        elseif type(value) == "function" and not met[value] then
            met[value] = true
            local info = debug.getinfo(value, "Su")
            for i = 1, info.source:sub(1, 1) == "@" and info.nups or 0 do
                waiting[#waiting + 1] = select(2, debug.getupvalue(value, i))
            end
        end
    end
    return fixed
end

---What is wrong with a value, and where in it.
---@param value any
---@param met table<table, string>
---@param path string
---@param depth integer
---@return string?
local function find_flaw(value, met, path, depth)
    local kind = type(value)
    if kind == "number" then
        return value - value ~= 0 and path .. " is " .. tostring(value) or nil
    elseif kind == "string" or kind == "boolean" then
        return nil
    elseif kind ~= "table" then
        return path .. " is a " .. kind
    elseif marks[value] == FIXED then
        return path .. " is a zone or a table of the rules; pt.copy makes one of its own"
    elseif met[value] then
        return ("%s is the same table as %s; pt.copy makes one of its own"):format(path, met[value])
    elseif debug.getmetatable(value) then
        return path .. " has a metatable"
    elseif depth > MAX_DEPTH then
        return ("%s is nested more than %d deep"):format(path, MAX_DEPTH)
    end
    met[value] = path
    for key in next, value do
        if type(key) ~= "string" and (type(key) ~= "number" or key % 1 ~= 0) then
            return path .. " has a key that is no string or whole number"
        end
    end
    for key, item in order.pairs(value) do
        local flaw = find_flaw(item, met, path .. "." .. key, depth + 1)
        if flaw then
            return flaw
        end
    end
end

---The slow way, which can say where the fault is.
---@param s table
---@param skipped table<string, any>
local function explain_flaw(s, skipped)
    local met = { [s] = "s" }
    for key, value in order.pairs(s) do
        local flaw = type(key) ~= "string" and "s has a key that is no string"
            or not skipped[key] and find_flaw(value, met, "s." .. key, 1)
        if flaw then
            faults.fail("a state holds only plain data, but %s", flaw)
        end
    end
    faults.fail("a state holds only plain data, but s has a metatable")
end

---@param value any
---@param path string
function plain.expect(value, path)
    local flaw = find_flaw(value, {}, path, 1)
    if flaw then
        faults.fail("expected plain data, but %s", flaw)
    end
end

---@param entries table
---@return boolean
local function meet(entries)
    if (marks[entries] or 0) >= stamp or getmetatable(entries) ~= nil then
        return false
    end
    marks[entries] = stamp
    return true
end

local NOTHING = {}

---@param entries table
---@param skipped table<string, any>
---@param depth integer
---@return boolean
local function is_plain(entries, skipped, depth)
    for key, value in next, entries do
        local kind = type(value)
        if type(key) ~= "string" and (depth == 0 or type(key) ~= "number" or key % 1 ~= 0) then
            return false
        elseif kind == "table" then
            local sound = skipped[key]
                or depth < MAX_DEPTH and meet(value) and is_plain(value, NOTHING, depth + 1)
            if not sound then
                return false
            end
        elseif kind ~= "string" and kind ~= "boolean" and (kind ~= "number" or value - value ~= 0) then
            return false
        end
    end
    return true
end

---@param s table
---@param skipped table<string, any> fields that are not the script's to fill
function plain.check(s, skipped)
    stamp = stamp + 1
    if not (meet(s) and is_plain(s, skipped, 0)) then
        explain_flaw(s, skipped)
    end
end

---@param entries table
---@return integer
local function count_keys(entries)
    local count = 0
    for _ in next, entries do
        count = count + 1
    end
    return count
end

---A board is most of many states, and counting its keys costs less than copying by them.
---@param to table
---@param from table
---@return boolean whole false if there is more to copy, or to remove
local function copy_long_list(to, from)
    local size = copy_flat(to, from)
    return size >= LONG_LIST and count_keys(from) == size and count_keys(to) == size
end

---Reuses the tables that `to` has, so that it makes no garbage.
---@param to table
---@param from table
---@param skipped table<string, any>
---@return boolean sound
local function copy_into(to, from, skipped)
    for key, value in next, from do
        local kind = type(value)
        if kind == "number" or kind == "string" or kind == "boolean" then
            to[key] = value
        elseif not skipped[key] then
            if kind ~= "table" or not meet(value) then
                return false
            end
            local old = to[key]
            if type(old) ~= "table" or not meet(old) then
                old = {}
                to[key] = old
            end
            local is_copied = value[LONG_LIST] ~= nil and copy_long_list(old, value)
            if not is_copied and not copy_into(old, value, NOTHING) then
                return false
            end
        end
    end
    for key in next, to do
        if from[key] == nil then
            to[key] = nil
        end
    end
    return true
end

---@param to table
---@param from table
---@param skipped table<string, any>
function plain.copy_state(to, from, skipped)
    stamp = stamp + 1
    if not (meet(from) and copy_into(to, from, skipped)) then
        explain_flaw(from, skipped)
    end
end

plain.copy = order.copy

---@param a any
---@param b any
---@param depth? integer
---@return boolean
function plain.equal(a, b, depth)
    depth = depth or 0
    if type(a) ~= "table" or type(b) ~= "table" or depth > MAX_DEPTH + 1 then
        return a == b
    end
    for key, value in next, a do
        if value ~= b[key] and not plain.equal(value, b[key], depth + 1) then
            return false
        end
    end
    for key in next, b do
        if a[key] == nil then
            return false
        end
    end
    return true
end

return plain
