-- Works out, once, where each piece could go from each cell of an empty board.
local pieces = require("pieces")

---@class Move
---@field [integer] Direction
---@field range? integer the most steps; by default as far as the way is clear
---@field only? "move"|"capture"
---@field rush? boolean from its home row it may go two steps, at the risk of capture en passant

---@class ChessPiece
---@field letter string a capital, as in FEN
---@field worth number in pawns, for the evaluation
---@field moves Move[]
---@field royal? boolean it must not be left attacked
---@field minor? boolean it cannot mate with only its king's help
---@field pawn? boolean its moves reset the count of quiet moves, and it captures en passant
---@field promotes? string[] the pieces that it may become

---What can stand on a cell: one side's piece, a wall or nothing.
---@class Kind
---@field code integer what the state holds
---@field seat integer 0 if it is nobody's
---@field letter string in lower case for seat 2
---@field title string
---@field name? string
---@field piece ChessPiece|{}
---@field first integer[] by cell, its first stop from there; the next cell's follow its last
---@field attacks (integer|false)[][] by cell and target, the stop at which it would capture there

---A stop is one cell of one line. A piece's lines from a cell lie end to end, for one loop to walk.
---@class Stops
---@field action integer[]
---@field allows integer[][] by the code of what stands there, 1 if the piece may move there, else 0
---@field line integer[] the first stop of its line
---@field skips integer[] how many stops to leave out, if something stands there

local kinds = { EMPTY = 1, WALL = 2 }

-- An action is the sum of its target cell, and of these times its start, the place in the alphabet
-- of the letter that it promotes to, and its special rule.
kinds.FROM, kinds.PROMOTION, kinds.SPECIAL = 2 ^ 8, 2 ^ 16, 2 ^ 24
kinds.RUSH, kinds.EN_PASSANT, kinds.CASTLE = 1, 2, 3

local MAX_CELLS = 255

---@param letter string
---@return integer
function kinds.letter_number(letter)
    return letter:upper():byte() - ("A"):byte() + 1
end

local function list_kinds(game)
    local list = {
        { seat = 0, letter = ".", title = "empty", piece = {} },
        { seat = 0, letter = "*", title = "wall", piece = {} },
    }
    local letters = {}
    for name, piece in pairs(game.pieces) do
        if not tostring(piece.letter):match("^%u$") or letters[piece.letter] then
            error(("the %s needs a capital `letter` of its own"):format(name), 0)
        elseif type(piece.moves) ~= "table" or type(piece.worth) ~= "number" then
            error(("the %s needs `moves` and a `worth`"):format(name), 0)
        end
        letters[piece.letter] = true
        for seat, letter in ipairs({ piece.letter, piece.letter:lower() }) do
            local kind = { seat = seat, letter = letter, name = name, piece = piece }
            kind.title = game.sides[seat] .. " " .. name
            list[#list + 1] = kind
        end
    end
    for code, kind in ipairs(list) do
        kind.code = code
    end
    return list
end

---What to add to an action that ends on `cell`: one entry for each choice of promotion.
local function promotions(game, kind, cell)
    if not (kind.piece.promotes and game:is_last_row(kind.seat, cell)) then
        return { 0 }
    end
    local choices = {}
    for _, name in ipairs(kind.piece.promotes) do
        local piece = game.pieces[name]
        if piece then
            choices[#choices + 1] = kinds.letter_number(piece.letter) * kinds.PROMOTION
        end
    end
    return choices
end

---Each of a kind's directions, with the rules of its move.
local function list_ways(game, list, kind)
    local ways = {}
    for _, move in ipairs(kind.piece.moves or {}) do
        if move.only and move.only ~= "move" and move.only ~= "capture" then
            error(('the %s\'s `only` must be "move" or "capture"'):format(kind.name), 0)
        end
        local allows = {}
        for code, other in ipairs(list) do
            allows[code] = other.seat == 3 - kind.seat and move.only ~= "move" and 1 or 0
        end
        allows[kinds.EMPTY] = move.only ~= "capture" and 1 or 0
        for _, direction in ipairs(move) do
            local step = pieces.steps(game.board, direction, kind.seat)
            ways[#ways + 1] = { move = move, allows = allows, step = step }
        end
    end
    return ways
end

local function add_line(game, stops, kind, way, from)
    local move, line = way.move, #stops.action + 1
    local rushes = move.rush and game:is_home_row(kind.seat, from)
    local to, ends = from, {}
    for distance = 1, rushes and 2 or move.range or game.board.count do
        to = way.step[to]
        if not to or to == from or not game:may_enter(kind.name, kind.seat, to) then
            break
        end
        if move.only ~= "move" then
            kind.attacks[from][to] = #stops.action + 1
        end
        local special = rushes and distance == 2 and kinds.RUSH * kinds.SPECIAL or 0
        for _, promotion in ipairs(promotions(game, kind, to)) do
            local stop = #stops.action + 1
            stops.action[stop] = to + from * kinds.FROM + promotion + special
            stops.allows[stop], stops.line[stop], stops.skips[stop] = way.allows, line, 0
        end
        ends[#ends + 1] = #stops.action
    end
    for _, stop in ipairs(ends) do
        stops.skips[stop] = #stops.action - stop
    end
end

---Two ways to one cell would be one action twice, unless one only moves and one only captures.
local function refuse_overlaps(game, stops, kind, from)
    local seen = {}
    for stop = kind.first[from], #stops.action do
        local action, allows = stops.action[stop] % kinds.SPECIAL, stops.allows[stop]
        for code, allowed in ipairs(seen[action] or {}) do
            if allowed + allows[code] == 2 then
                local names, problem = game.board.names, "the %s has two ways from %s to %s"
                error(problem:format(kind.name, names[from], names[action % kinds.FROM]), 0)
            end
        end
        seen[action] = allows
    end
end

---@param game Chesslike
---@return Kind[] by code
---@return Stops
function kinds.build(game)
    local board = game.board
    if board.count > MAX_CELLS then
        error(("the board has %d cells, and the most is %d"):format(board.count, MAX_CELLS), 0)
    end
    local list = list_kinds(game)
    local stops = { action = {}, allows = {}, line = {}, skips = {} }
    for _, kind in ipairs(list) do
        local ways = list_ways(game, list, kind)
        kind.first, kind.attacks = {}, {}
        for from = 1, board.count do
            kind.first[from], kind.attacks[from] = #stops.action + 1, board:fill(false)
            for _, way in ipairs(ways) do
                add_line(game, stops, kind, way, from)
            end
            refuse_overlaps(game, stops, kind, from)
        end
        kind.first[board.count + 1] = #stops.action + 1
    end
    return list, stops
end

return kinds
