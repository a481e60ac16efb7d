-- All that a script can reach. What is not listed here does not exist for it.
local audit = require("audit")
local chance = require("chance")
local events = require("events")
local faults = require("faults")
local freezing = require("freezing")
local maths = require("maths")
local natives = require("natives")
local order = require("order")
local rules = require("rules")

local sandbox = {}

local ABSENT = {
    io = true, os = true, ffi = true, debug = true, jit = true, package = true, module = true,
    load = true, loadstring = true, loadfile = true, dofile = true, getfenv = true, setfenv = true,
    pcall = true, xpcall = true, coroutine = true, collectgarbage = true, gcinfo = true,
    newproxy = true, rawset = true, _G = true,
}

---Like tostring, but it never shows an address.
---@param value any
---@return string
local function show(value)
    local kind = type(value)
    local meta = kind == "table" and debug.getmetatable(value)
    if (kind == "table" or kind == "function") and not (meta and rawget(meta, "__tostring")) then
        return kind
    end
    local text = tostring(value)
    return type(text) == "string" and text
        or faults.fail("__tostring must return a string, not %s", faults.show(text))
end

local raw_format = string.format

---@param pattern string
---@return string
local function format(pattern, ...)
    if type(pattern) == "string" and pattern:gsub("%%%%", ""):find("%%[-+ #%d.]*p") then
        faults.fail("%s", "an address differs from run to run, so %p is not allowed")
    end
    local values = { ... }
    for i = 1, select("#", ...) do
        if type(values[i]) == "table" or type(values[i]) == "function" then
            values[i] = show(values[i])
        end
    end
    return raw_format(pattern, unpack(values, 1, select("#", ...)))
end

local function print_to_story(...)
    if not events.telling() then
        return
    end
    local words = { ... }
    for i = 1, select("#", ...) do
        words[i] = show(words[i])
    end
    events.aside(table.concat(words, " "))
end

---@param value table
---@param meta? table
---@return table
local function set_metatable(value, meta)
    if type(meta) == "table" and (rawget(meta, "__mode") or rawget(meta, "__gc")) then
        faults.fail("__mode and __gc hang on when garbage is collected, so they are not allowed")
    end
    return setmetatable(value, meta)
end

---@param value any
---@return any
local function get_metatable(value)
    return type(value) == "table" and getmetatable(value) or nil
end

---@param entries table
---@param key any
---@return any
local function raw_get(entries, key)
    return rawget(order.contents[entries] or entries, key)
end

---@param entries table
local function clear(entries)
    if order.contents[entries] then
        faults.fail("a read-only table cannot be cleared")
    end
    natives.clear(entries)
end

---@param library table
---@param names string
---@param more? table
---@return table
local function pick(library, names, more)
    local picked = more or {}
    for name in names:gmatch("%S+") do
        picked[name] = library[name]
    end
    return picked
end

---@param globals table
---@param name any
local function unknown_global(globals, name)
    if ABSENT[name] then
        faults.fail("%s is not available to a game's script", name)
    end
    faults.fail("%s", faults.unknown("variable", name, globals))
end

---@param require_module fun(name: string): any
---@return table globals
function sandbox.create(require_module)
    local strings = pick(string, "byte char find gmatch gsub len lower match rep reverse sub upper",
        { format = format })
    if not jit.status() then
        for name in ("find gmatch gsub match rep"):gmatch("%S+") do
            strings[name] = natives.noting(strings[name])
        end
    end
    -- Methods of strings are the same functions.
    getmetatable("").__index = pick(strings, table.concat(order.keys(strings), " "))
    local globals = pick(_G, "assert error ipairs select unpack type tonumber rawequal", {
        pairs = order.pairs,
        next = order.next,
        tostring = show,
        print = print_to_story,
        rawget = raw_get,
        setmetatable = set_metatable,
        getmetatable = get_metatable,
        require = require_module,
        string = freezing.library("string", strings),
        math = freezing.library("math", pick(math, "abs ceil floor fmod modf max min sqrt huge pi",
            { exp = maths.exp, log = maths.log, pow = maths.pow, random = chance.random })),
        bit = freezing.library("bit", pick(bit,
            "band bor bxor bnot lshift rshift arshift rol ror bswap tobit tohex")),
    })
    local tables = pick(table, "concat move", {
        insert = audit.keeping_zones("insert", table.insert),
        remove = audit.keeping_zones("remove", table.remove),
        clear = audit.keeping_zones("clear", clear),
        sort = order.sort,
        unpack = unpack,
    })
    if rules.under_test then
        require("holes").watch(globals, tables)
    end
    globals.table = freezing.library("table", tables)
    return freezing.freeze(globals,
        "%s would be a global: make it local, or keep it in the state if it changes", unknown_global)
end

return sandbox
