-- The history that draw rules need, for two seats. The state holds `quiet`, the turns since
-- a move that cannot be undone, and `earlier`, the keys of the positions since then. Both decide
-- what can follow, so they stay in the hash: a search must not take one history for another.
local repetition = {}

local MODULUS, MULTIPLIER = 2147483647, 48271 -- Park and Miller's generator, exact in a double
local HALF = 2 ^ 22
local tobit = bit.tobit

---Makes a function that sums up a board, and a whole number for the rest of the position, in one
---number below 2^53. Two positions share one about once in 10^13 pairs.
---@param cell_count integer at most 255
---@param value_count integer contents are whole numbers from 1 to this
---@return fun(contents: integer[], rest: integer): integer
function repetition.keys(cell_count, value_count)
    local seed = 1
    local function random_half()
        seed = seed * MULTIPLIER % MODULUS
        return seed % HALF
    end
    local keys = {}
    for index = 1, (cell_count + 1) * value_count do
        keys[index] = random_half() * HALF + random_half()
    end
    return function(contents, rest)
        local key = rest
        for cell = 1, cell_count do
            key = key + keys[tobit(cell * value_count + contents[cell])]
        end
        return key
    end
end

---How many times the position `key` has come up, this time included.
---@param earlier integer[] the keys before it, one for each turn of two seats
---@param key integer
---@return integer
function repetition.times(earlier, key)
    local times = 1
    for index = #earlier - 1, 1, -2 do
        if earlier[index] == key then
            times = times + 1
        end
    end
    return times
end

---Notes a quiet move, made in the position `key`.
---@param s table
---@param key integer
function repetition.remember(s, key)
    s.quiet = s.quiet + 1
    s.earlier[#s.earlier + 1] = key
end

---Notes a move that cannot be undone.
---@param s table
function repetition.forget(s)
    s.quiet = 0
    local earlier = s.earlier
    for index = earlier[1] and #earlier or 0, 1, -1 do
        earlier[index] = nil
    end
end

---Vets the history, for `invariants`.
---@param s table
function repetition.check(s)
    local is_count = type(s.quiet) == "number" and s.quiet >= 0 and s.quiet % 1 == 0
    assert(is_count, "quiet must be a whole number, 0 or more")
    assert(type(s.earlier) == "table", "earlier must be a list")
    assert(#s.earlier <= s.quiet, "earlier has more positions than there were quiet moves")
end

return repetition
