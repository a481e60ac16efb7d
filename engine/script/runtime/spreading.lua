-- Gives room to the hash tables that play looks things up in. In a full table a third of the keys
-- lie down a chain, and the processor cannot guess which, so each such lookup stalls it.
local clear = require("natives").clear
local keys_of = require("natives").keys
local order = require("order")

local spreading = {}

local SLOTS_A_KEY, FEWEST_KEYS, MOST_KEYS, MOST_TABLES = 10, 8, 256, 64

---A table keeps its size when its keys go, so this fills it for a moment.
---@param entries table
---@param count integer the keys that it is to have room for
function spreading.widen(entries, count)
    local room, keys, values = SLOTS_A_KEY * math.min(count, MOST_KEYS), keys_of(entries), {}
    for i, key in ipairs(keys) do
        values[i] = rawget(entries, key)
    end
    clear(entries)
    for i = 1, room do
        rawset(entries, -i, true)
    end
    clear(entries)
    for i, key in ipairs(keys) do
        rawset(entries, key, values[i])
    end
end

---Widens the tables of a script that are keyed by its cards, such as their ranks.
---@param tables table[]
---@param cards table<string, Card>
function spreading.widen_card_tables(tables, cards)
    local ids, widened = order.keys(cards), 0
    if #ids < FEWEST_KEYS then
        return
    end
    spreading.widen(cards, #ids)
    for _, entries in ipairs(tables) do
        if widened < MOST_TABLES and rawget(entries, ids[1]) ~= nil and rawget(entries, ids[#ids]) ~= nil then
            spreading.widen(entries, #keys_of(entries))
            widened = widened + 1
        end
    end
end

return spreading
