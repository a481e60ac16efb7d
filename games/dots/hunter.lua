-- The `hunter` agent. It captures if it can, stops its rival's capture, and else hems dots in.
local Square = require("square")

local CAPTURE, BLOCK = 40, 30 -- for each dot
local HOUSE = -100
local LOOSE_END = -9 -- for a dot that has one way out
local ROUND = Square.ALL

-- The worth of taking a side of a rival's dot, by how many of its sides the seat holds already.
local SQUEEZE = { [0] = 1, 2.5, 5, 5 }

---How many runs of the seat's live dots lie round a cell. Only a dot that joins two closes a chain.
---@param board Square
---@param points integer[]
---@param cell Cell
---@param seat pt.Seat
---@return integer
local function runs_round(board, points, cell, seat)
    local runs, before = 0, points[board.step.nw[cell]] == seat
    for index = 1, #ROUND do
        local here = points[board.step[ROUND[index]][cell]] == seat
        runs, before = runs + (here and not before and 1 or 0), here
    end
    return runs
end

---The rival's live dots that the seat would capture by a dot on `cell`.
---@param field Field
---@param points integer[]
---@param cell Cell
---@param seat pt.Seat
---@return integer
local function prey(field, points, cell, seat)
    if runs_round(field.board, points, cell, seat) < 2 then
        return 0
    end
    local most = 0
    points[cell] = seat
    for _, start in ipairs(field.board.neighbours[cell]) do
        local region, count = field:enclosure(points, start, seat), 0
        for index = 1, region and #region or 0 do
            count = count + (points[assert(region)[index]] == 3 - seat and 1 or 0)
        end
        most = math.max(most, count)
    end
    points[cell] = field.FREE
    return most
end

---@param board Square
---@param points integer[]
---@param cell Cell
---@param seat pt.Seat
---@return integer
local function sides_held(board, points, cell, seat)
    local around, count = board.neighbours[cell], 0
    for index = 1, #around do
        count = count + (points[around[index]] == seat and 1 or 0)
    end
    return count
end

---What a dot does to those beside it: it hems the rival's in, and gives the seat's own a way out.
---@param field Field
---@param points integer[]
---@param cell Cell
---@param seat pt.Seat
---@return number
local function shape(field, points, cell, seat)
    local board, rival = field.board, 3 - seat
    local around, worth = board.neighbours[cell], 0.0
    for index = 1, #around do
        local other = around[index]
        if not field.on_edge[other] then
            if points[other] == rival then
                worth = worth + SQUEEZE[sides_held(board, points, other, seat)]
            elseif points[other] == seat then
                worth = worth + SQUEEZE[sides_held(board, points, other, rival)] - SQUEEZE[0]
            end
        end
    end
    if not field.on_edge[cell] and sides_held(board, points, cell, rival) >= 3 then
        worth = worth + LOOSE_END
    end
    return worth
end

---@param field Field
---@param points integer[]
---@param cell Cell
---@param seat pt.Seat
---@return number
local function merit(field, points, cell, seat)
    local captured = prey(field, points, cell, seat)
    if captured == 0 and field:enclosure(points, cell, 3 - seat) then
        return HOUSE
    end
    return CAPTURE * captured + BLOCK * prey(field, points, cell, 3 - seat) + shape(field, points, cell, seat)
end

---@type pt.Agent
return {
    summary = "captures, blocks a capture, or hems in its rival's dots",
    choose = function(game, s, actions)
        local field, points = game.field, s.points
        local best, most = actions[1], -math.huge
        for _, cell in ipairs(actions) do
            local worth = points[cell] and merit(field, points, cell --[[@as Cell]], s.seat) or 2 * HOUSE
            if worth + 2 > most then
                worth = worth + 2 * math.random() -- so that games differ
                if worth > most then
                    best, most = cell, worth
                end
            end
        end
        return best
    end,
}
