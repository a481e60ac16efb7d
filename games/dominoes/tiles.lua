-- The double-six set, and the ways to play each tile. A tile's id has its higher half first: "6-4".
local tiles = { SET = {}, high = {}, low = {}, pips = {}, precedence = {} }

---@class Play
---@field tile string
---@field covers integer the end that it is laid against
---@field opens integer the end that it leaves

---By action, such as "6-4 on 4".
---@type table<string, Play>
tiles.plays = {}

---By tile, and then by the end that it fits.
---@type table<string, table<integer, string>>
local action_for = {}

local function add_play(tile, covers, opens)
    local action = ("%s on %d"):format(tile, covers)
    action_for[tile][covers] = action
    tiles.plays[action] = { tile = tile, covers = covers, opens = opens }
end

for high = 0, 6 do
    for low = 0, high do
        local tile = high .. "-" .. low
        table.insert(tiles.SET, tile)
        tiles.high[tile], tiles.low[tile], tiles.pips[tile] = high, low, high + low
        -- Who opens: doubles first, then more pips, then the higher half.
        tiles.precedence[tile] = (high == low and 1000 or 0) + 10 * (high + low) + high
        action_for[tile] = {}
        add_play(tile, high, low)
        add_play(tile, low, high)
    end
end

---Adds each way to lay a tile of the hand against an end.
---@param hand pt.Zone
---@param ends integer[]
---@param add pt.Add
---@return boolean any
function tiles.add_plays(hand, ends, add)
    local any = false
    for i = 1, #hand do
        for side = 1, 2 do
            local action = action_for[hand[i]][ends[side]]
            if action then
                add(action)
                any = true
            end
        end
    end
    return any
end

---Within a line halves meet in pairs, so with its ends each number comes up an even number of times.
---@param line pt.Zone
---@param ends integer[]
---@return boolean
function tiles.can_chain(line, ends)
    local odd = bit.bxor(bit.lshift(1, ends[1]), bit.lshift(1, ends[2]))
    for _, tile in ipairs(line) do
        odd = bit.bxor(odd, bit.lshift(1, tiles.high[tile]), bit.lshift(1, tiles.low[tile]))
    end
    return odd == 0
end

return tiles
