-- The default agent of the chess-like and checkers-like templates: an alpha-beta search on the bare
-- board, which plays captures out beyond its depth. It copies no state, so it is quick, and it knows
-- nothing of the draw rules.
local pt = require("playtest")

local lookahead = {}

local MOST_DEPTH, CAPTURE_DEPTH = 8, 4
local WIN, PER_REPLY, NOISE = 1e6, 0.03, 0.1
local max, copy, random = math.max, table.move, math.random

---What a template tells the search. Values are in pawns or men.
---@class Tactics
---@field moves fun(game: any, board: integer[], seat: integer, add: fun(action: integer)): boolean
---adds the moves, and returns whether the seat loses if there are none
---@field captures fun(board: integer[], action: integer): boolean
---@field play fun(game: any, board: integer[], seat: integer, action: integer): number what it gains
---@field worth Worth

---@alias Worth fun(game: any, seat: integer, code: integer, cell: integer): number to the seat, of a cell's content

---For a template's `play`: a function that changes a cell, and returns what the seat gains by that.
---@param worth Worth
---@return fun(game: any, board: integer[], seat: integer, cell: integer, code: integer): number
function lookahead.putter(worth)
    return function(game, board, seat, cell, code)
        local gain = worth(game, seat, code, cell) - worth(game, seat, board[cell], cell)
        board[cell] = code
        return gain
    end
end

local function lead_of(game, tactics, board, seat)
    local lead = 0
    for cell = 1, game.board.count do
        lead = lead + tactics.worth(game, seat, board[cell], cell)
    end
    return lead
end

-- Scratch, by ply: the board, and its captures and other moves.
local boards, captures, others = {}, {}, {}
for ply = 0, MOST_DEPTH + CAPTURE_DEPTH do
    boards[ply], captures[ply], others[ply] = {}, {}, {}
end

local listed, listed_count = {}, 0
local function list_move(action)
    listed_count = listed_count + 1
    listed[listed_count] = action
end

---Sorts the moves just listed, and returns how many are captures and how many are not.
local function sort_moves(tactics, ply)
    local capture_count, other_count = 0, 0
    for index = 1, listed_count do
        if tactics.captures(boards[ply], listed[index]) then
            capture_count = capture_count + 1
            captures[ply][capture_count] = listed[index]
        else
            other_count = other_count + 1
            others[ply][other_count] = listed[index]
        end
    end
    return capture_count, other_count
end

---Plays a move onto the next ply's board, and returns what it gains.
local function play(game, tactics, ply, seat, action)
    local board = copy(boards[ply], 1, game.board.count, 1, boards[ply + 1])
    return tactics.play(game, board, seat, action)
end

---The worth of the ply's board to `seat`, which is to move and is `lead` ahead.
local function search(game, tactics, ply, depth, seat, lead, alpha, beta)
    listed_count = 0
    local loses = tactics.moves(game, boards[ply], seat, list_move)
    if listed_count == 0 then
        return loses and ply - WIN or 0
    elseif ply == 1 then
        -- Leaving few replies develops the pieces, and corners a lone king.
        lead = lead + PER_REPLY * listed_count
    end
    if ply == depth + CAPTURE_DEPTH then
        return lead
    end
    local capture_count, other_count = sort_moves(tactics, ply)
    if ply >= depth and other_count > 0 then
        alpha, other_count = max(alpha, lead), 0
    end
    for index = 1, capture_count + other_count do
        if alpha >= beta then
            break
        end
        local action = index <= capture_count and captures[ply][index] or others[ply][index - capture_count]
        local after = lead + play(game, tactics, ply, seat, action)
        alpha = max(alpha, -search(game, tactics, ply + 1, depth, 3 - seat, -after, -beta, -alpha))
    end
    return alpha
end

---An entry for a game's `agents`.
---@param tactics Tactics
---@param depth integer the default
---@return table
function lookahead.agent(tactics, depth)
    return {
        summary = "looks a few moves ahead on the board, and plays captures out",
        options = {
            depth = pt.setting(depth, { min = 1, max = MOST_DEPTH, help = "the moves that it looks ahead" }),
        },
        choose = function(game, s, actions, options)
            local seat, choice, best = s.seat, actions[1], -math.huge
            local lead = lead_of(game, tactics, s.board, seat)
            copy(s.board, 1, game.board.count, 1, boards[0])
            for index = 1, #actions do
                local after, noise = lead + play(game, tactics, 0, seat, actions[index]), NOISE * random()
                local to_beat = best - noise
                local worth = -search(game, tactics, 1, options.depth, 3 - seat, -after, -math.huge, -to_beat)
                if worth > to_beat then
                    choice, best = actions[index], worth + noise
                end
            end
            return choice
        end,
    }
end

return lookahead
