-- The letter case of keys. Lua tells `hitPoints` from `hitpoints`, but every JSON file is read with
-- its keys in lower case. So a key that comes in is spelt as the game spells it, and one that goes
-- out is escaped if that would not bring it back.
local faults = require("faults")
local natives = require("natives")
local order = require("order")
local rules = require("rules")
local sources = require("sources")

local spelling = {}

local fold = natives.fold

local HOST_KEYS = "seat turn round winners counts known zone card seats sealed resume from steps choose"
    .. " roll draw edit failed"
local WORD = "[%w_\128-\255]+"

---@type table<string, string> by its lower case
local words = {}

---Of several spellings the last in byte order wins, which is the one with fewest early capitals.
---@param list string[]
local function learn(list)
    table.sort(list)
    for _, word in ipairs(list) do
        words[fold(word)] = word
    end
end

---@param texts string[]
---@param pattern string
---@return string[]
local function find_all(texts, pattern)
    local met = {}
    for _, text in ipairs(texts) do
        for word in text:gsub("%-%-[^\n]*", ""):gmatch(pattern) do
            met[word] = true
        end
    end
    return natives.keys(met)
end

---Learns the game's words, from those least likely to be keys to those that surely are.
local function learn_words()
    local texts = {}
    for i, source in ipairs(sources.list) do
        texts[i] = source.text
    end
    learn(find_all(texts, WORD))
    learn(order.keys(rules.name_of))
    learn(find_all(texts, "%.(" .. WORD .. ")"))
    learn(order.keys(rules.zone_fields))
    learn(find_all({ HOST_KEYS }, WORD))
end

---The game's word that is `key` in any letter case.
---@param key string
---@return string?
function spelling.word_like(key)
    if not words.seat then
        learn_words()
    end
    return words[fold(key)]
end

---A copy of plain data, with each key that is a string passed through `change`.
---@param value any
---@param change fun(key: string): any
---@return any
local function map_keys(value, change)
    if type(value) ~= "table" then
        return value
    end
    local mapped = setmetatable({}, debug.getmetatable(value))
    for key, item in order.pairs(value) do
        mapped[type(key) == "string" and change(key) or key] = map_keys(item, change)
    end
    return mapped
end

---@param key string
---@return string
local function escape(key)
    if key:sub(1, 1) ~= "=" and (spelling.word_like(key) or fold(key)) == key then
        return key
    end
    return "=" .. key:gsub("[%%^\128-\255]", function(byte)
        return ("%%%02x"):format(byte:byte())
    end):gsub("%u", function(capital)
        return "^" .. capital:lower()
    end)
end

---Also undoes what pt_make_json does to keys when they are to be exact.
---@param key string
---@return string|number
local function unescape(key)
    if key:find("^%-?%d+$") then
        return tonumber(key) --[[@as number]]
    elseif key:sub(1, 1) ~= "=" then
        key = key:gsub("^'", "")
        return spelling.word_like(key) or key
    end
    return (key:sub(2):gsub("%^(%a)", string.upper):gsub("%%(%x%x)", function(digits)
        return string.char(tonumber(digits, 16))
    end))
end

---@param saved table
---@return table
function spelling.write_state(saved)
    return map_keys(saved, escape)
end

---@param saved table
---@return table
function spelling.read_state(saved)
    return map_keys(saved, unescape)
end

---A default as a pack holds it.
---@param value any
---@return any
function spelling.fold_keys(value)
    return map_keys(value, fold)
end

---Adds each key of a table, by its lower case.
---@param entries table
---@param path string
---@param keys table<string, any>
---@return table<string, any> keys
function spelling.index(entries, path, keys)
    for _, key in ipairs(order.keys(entries)) do
        local folded = fold(tostring(key))
        if (keys[folded] or key) ~= key then
            faults.fail("%s: %s and %s are one key to --set; rename one", path, faults.show(keys[folded]),
                faults.show(key))
        end
        keys[folded] = key
    end
    return keys
end

---@param value any
---@param path string
---@param keys table<string, any>
---@return table<string, any> keys
local function index_objects(value, path, keys)
    if type(value) == "table" then
        spelling.index(order.is_list(value) and {} or value, path, keys)
        for _, item in order.pairs(value) do
            index_objects(item, path, keys)
        end
    end
    return keys
end

---A setting's value, with its keys as its default has them.
---@param value any
---@param default any
---@param path string
---@return any
function spelling.like_default(value, default, path)
    local keys = index_objects(default, path, {})
    return map_keys(value, function(key)
        return keys[fold(key)] or fold(key)
    end)
end

return spelling
