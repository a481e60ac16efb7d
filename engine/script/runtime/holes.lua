-- Catches a script that takes the length of a list with holes. LuaJIT's answer hangs on how the table
-- grew, so a copy of a state could give another. Only use tells such a list from a map with numbers
-- as keys, which is sound; so when rules are under test, each `#` in their source becomes a call.
local faults = require("faults")
local order = require("order")
local rules = require("rules")

local holes = {}

-- A field of the globals. `^` binds tighter than `#`, so `LENGTH^x` takes the operand that `#x` does.
local LENGTH = "_PLAYTEST_LENGTH"

---@param wanted table
---@param holder table
---@param path string
---@param met table<table, true>
---@return string?
local function find_path(wanted, holder, path, met)
    met[holder] = true
    for key, value in order.pairs(holder) do
        if type(value) == "table" and not met[value] then
            local inner = path .. "." .. tostring(key)
            local found = rawequal(value, wanted) and inner or find_path(wanted, value, inner, met)
            if found then
                return found
            end
        end
    end
end

---Only a state's tables are copied, so others may have holes.
---@param list any
---@param use string
function holes.expect_whole(list, use)
    if type(list) ~= "table" then
        return
    end
    local gap = 1
    while rawget(list, gap) ~= nil do
        gap = gap + 1
    end
    local last = table.maxn(list)
    local path = last > gap and rules.slot and find_path(list, rules.slot.s, "s", {})
    if path then
        faults.fail("%s: %s has nil at %d and an item at %s, so its length may differ in a copy of the state;"
            .. " use false for an empty place, or table.remove to close it", use, path, gap, last)
    end
end

local length = setmetatable({}, {
    __metatable = false,
    __pow = function(_, value)
        holes.expect_whole(value, "#")
        return #value
    end,
})

---@param name string
---@param use function
---@param end_at? integer the argument that, if it is given, stands in for the length
---@return function
local function watched(name, use, end_at)
    return function(...)
        if not end_at or select("#", ...) < end_at or select(end_at, ...) == nil then
            holes.expect_whole((...), name)
        end
        return use(...)
    end
end

---@param globals table
---@param tables table the functions of `table`
function holes.watch(globals, tables)
    globals[LENGTH] = length
    globals.unpack = watched("unpack", globals.unpack, 3)
    tables.unpack = globals.unpack
    tables.concat = watched("table.concat", tables.concat, 4)
    for _, name in ipairs({ "insert", "remove", "sort" }) do
        tables[name] = watched("table." .. name, tables[name])
    end
end

---@param text string
---@param at integer
---@return integer last the end of the string or comment that starts here, or else `at`
local function skip(text, at)
    local level = text:match("^%[(=*)%[", at) or text:match("^%-%-%[(=*)%[", at)
    local first = text:sub(at, at)
    if level then
        return select(2, text:find("]" .. level .. "]", at, true))
    elseif text:find("^%-%-", at) then
        return text:find("[\r\n]", at) or #text
    elseif first == '"' or first == "'" then
        repeat
            at = assert(text:find("[\\" .. first .. "]", at + 1))
            local is_escape = text:sub(at, at) == "\\"
            at = is_escape and at + 1 or at
        until not is_escape
    end
    return at
end

---Lines keep their numbers.
---@param text string sound Lua
---@return string
function holes.rewrite(text)
    local pieces, from = {}, 1
    -- Lua passes over a first line that starts with #, even after a byte order mark.
    local start = text:match("^#[^\r\n]*()") or text:match("^\239\187\191#[^\r\n]*()")
    local at = text:find("[#%-%[\"']", start)
    while at do
        if text:sub(at, at) == "#" then
            table.insert(pieces, text:sub(from, at - 1))
            from = at + 1
        end
        at = text:find("[#%-%[\"']", skip(text, at) + 1)
    end
    table.insert(pieces, text:sub(from))
    return table.concat(pieces, " " .. LENGTH .. "^")
end

return holes
