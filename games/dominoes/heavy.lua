-- An agent that plays as beginners are taught to.
local pt = require("playtest")
local tiles = require("tiles")

---How many of the hand's other tiles would fit after this play.
---@param s DominoesState
---@param play Play
---@return integer
local function followers(s, play)
    local kept, count = s.ends[1] == play.covers and s.ends[2] or s.ends[1], 0
    for _, tile in ipairs(s.hands[s.seat]) do
        local high, low = tiles.high[tile], tiles.low[tile]
        if tile ~= play.tile and (high == kept or low == kept or high == play.opens or low == play.opens) then
            count = count + 1
        end
    end
    return count
end

---@param s DominoesState
---@param play Play
---@param options { double: number, follow: number }
---@return number
local function merit(s, play, options)
    local double = play.covers == play.opens and options.double or 0
    return tiles.pips[play.tile] + double + options.follow * followers(s, play)
end

return {
    summary = "sheds doubles and heavy tiles, and leaves ends that it can follow",
    options = {
        double = pt.setting(8, { min = 0, max = 50, help = "the worth in pips of shedding a double" }),
        follow = pt.setting(3, { min = 0, max = 50, help = "the worth of each tile that would then fit" }),
    },
    choose = function(_, s, actions, options)
        local best, most = actions[1], -1
        for _, action in ipairs(actions) do
            local play = tiles.plays[action]
            local worth = play and merit(s, play, options) or -1
            if worth > most then
                best, most = action, worth
            end
        end
        return best
    end,
}
