-- The `grabber` agent. It takes the colour that gains most, and likes gains far from home, which
-- open up more of the board.
local pt = require("playtest")

---@param cell Cell
---@param cells integer[]
---@param board Square
---@param seat pt.Seat
---@return boolean
local function touches(cell, cells, board, seat)
    local around = board.neighbours[cell]
    for index = 1, #around do
        if cells[around[index]] == -seat then
            return true
        end
    end
    return false
end

---@param cell Cell
---@param patch { cells: integer[], colour: integer }
---@return boolean
local function is_in(cell, patch)
    return patch.cells[cell] == patch.colour
end

---By colour, the worth of the patches that the seat to act touches.
---@param game Filler
---@param s FillerState
---@param reach number
---@return number[]
local function worths(game, s, reach)
    local board, cells, home = game.board, s.cells, game.corners[s.seat]
    local worth, patch = {}, { cells = cells, colour = 0 }
    for colour = 1, game.settings.colours do
        worth[colour] = 0
    end
    for start = 1, #cells do
        if cells[start] > 0 and touches(start, cells, board, s.seat) then
            patch.colour = cells[start]
            for _, cell in ipairs(board:flood(start, is_in, patch)) do
                local across = math.abs(board.x[cell] - board.x[home]) / board.width
                local up = math.abs(board.y[cell] - board.y[home]) / board.height
                worth[patch.colour] = worth[patch.colour] + 1 + reach * across * up
                cells[cell] = 0 -- it is counted; `s` is the agent's own sample
            end
        end
    end
    return worth
end

---@type pt.Agent
return {
    summary = "takes the colour that gains most, and pushes towards the far corner",
    options = {
        reach = pt.setting(20, { min = 0, max = 1000, help = "the extra worth of a crystal at the far corner" }),
    },
    choose = function(game, s, actions, options)
        local worth = worths(game --[[@as Filler]], s --[[@as FillerState]], options.reach)
        local best, most = actions[1], -1.0
        for _, colour in ipairs(actions) do
            local gain = worth[colour] + math.random() / 100
            if gain > most then
                best, most = colour, gain
            end
        end
        return best
    end,
}
