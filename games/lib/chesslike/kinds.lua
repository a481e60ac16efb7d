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
---@field reach integer[] by cell, how many cells it attacks from there on an empty board
---@field attacks integer[][] by cell and target, the stop at which it would capture there, or 0

---A stop is one cell of one line, or one choice of promotion there. A piece's lines from a cell lie
---end to end.
---@class Stops
---@field count integer
---@field action integer[]
---@field line integer[] the first stop of its line
---@field plan integer[] its cell, and ROW times its row, and NEXT_LINE times the distance to the
---piece's next line; the last only on a line's first stop
---@field verdicts integer[] at a row plus the code of what stands there: MAY_MOVE and GOES_ON

local kinds = { EMPTY = 1, WALL = 2 }

-- An action is the sum of its target cell, and of these times its start, the place in the alphabet
-- of the letter that it promotes to, and its special rule.
kinds.FROM, kinds.PROMOTION, kinds.SPECIAL = 2 ^ 8, 2 ^ 16, 2 ^ 24
kinds.RUSH, kinds.EN_PASSANT, kinds.CASTLE = 1, 2, 3

kinds.ROW, kinds.NEXT_LINE = 2 ^ 8, 2 ^ 18
kinds.MAY_MOVE, kinds.GOES_ON = 1, 2

-- When a stop leads to the one after it. A row of verdicts for each follows that for NEVER.
local NEVER, IF_EMPTY, ALWAYS = 0, 1, 2

local MAX_CELLS = 255
local UNPROMOTED = { 0 }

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
        return UNPROMOTED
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

---Adds the three rows of verdicts for a seat's moves of one sort, and returns where they begin.
local function add_rows(verdicts, list, seat, only)
    local first = #verdicts
    for leads = NEVER, ALWAYS do
        for code, other in ipairs(list) do
            local is_empty = code == kinds.EMPTY
            local may_move = is_empty and only ~= "capture" or other.seat == 3 - seat and only ~= "move"
            local goes_on = leads == ALWAYS or leads == IF_EMPTY and is_empty
            table.insert(verdicts, (may_move and kinds.MAY_MOVE or 0) + (goes_on and kinds.GOES_ON or 0))
        end
    end
    return first
end

---Each of a kind's directions, with the rules of its move.
local function list_ways(game, rows, kind)
    local ways = {}
    for _, move in ipairs(kind.piece.moves or {}) do
        if move.only and move.only ~= "move" and move.only ~= "capture" then
            error(('the %s\'s `only` must be "move" or "capture"'):format(kind.name), 0)
        end
        for _, direction in ipairs(move) do
            local step = pieces.steps(game.board, direction, kind.seat)
            ways[#ways + 1] = { move = move, row = rows[kind.seat][move.only or "both"], step = step }
        end
    end
    return ways
end

---Two ways to one cell would be one action twice, unless one only moves and one only captures.
local function note_target(game, kind, way, from, to, reached)
    local only, before = way.move.only or "both", reached[to]
    if before and (before == only or before == "both" or only == "both") then
        local names = game.board.names
        error(("the %s has two ways from %s to %s"):format(kind.name, names[from], names[to]), 0)
    end
    reached[to] = before and "both" or only
end

---`row_size` is the number of kinds, and `reached` has the sorts of move that reach each cell so far.
local function add_line(game, stops, row_size, kind, way, from, reached)
    local move, line, plans = way.move, stops.count + 1, stops.plan
    local rushes = move.rush and game:is_home_row(kind.seat, from)
    local to, stop = from, stops.count
    for distance = 1, rushes and 2 or move.range or game.board.count do
        to = way.step[to]
        if not to or to == from or not game:may_enter(kind.name, kind.seat, to) then
            break
        end
        note_target(game, kind, way, from, to, reached)
        if move.only ~= "move" then
            kind.attacks[from][to], kind.reach[from] = stop + 1, kind.reach[from] + 1
        end
        local special = rushes and distance == 2 and kinds.RUSH * kinds.SPECIAL or 0
        for choice, promotion in ipairs(promotions(game, kind, to)) do
            if stop >= line then
                plans[stop] = plans[stop] + (choice == 1 and IF_EMPTY or ALWAYS) * row_size * kinds.ROW
            end
            stop = stop + 1
            stops.action[stop] = to + from * kinds.FROM + promotion + special
            stops.line[stop], plans[stop] = line, to + way.row * kinds.ROW
        end
    end
    if stop >= line and line > kind.first[from] then
        local previous = stops.line[line - 1]
        plans[previous] = plans[previous] + (line - previous) * kinds.NEXT_LINE
    end
    stops.count = stop
end

---@param game Chesslike
---@return Kind[] by code
---@return Stops
function kinds.build(game)
    local board = game.board
    if board.count > MAX_CELLS then
        error(("the board has %d cells, and the most is %d"):format(board.count, MAX_CELLS), 0)
    end
    local list, nowhere = list_kinds(game), board:fill(0)
    local stops, rows = { count = 0, action = {}, line = {}, plan = {}, verdicts = {} }, { {}, {} }
    for seat = 1, 2 do
        for _, only in ipairs({ "move", "capture", "both" }) do
            rows[seat][only] = add_rows(stops.verdicts, list, seat, only)
        end
    end
    for _, kind in ipairs(list) do
        local ways = list_ways(game, rows, kind)
        kind.first, kind.attacks, kind.reach = {}, {}, board:fill(0)
        for from = 1, board.count do
            kind.first[from], kind.attacks[from] = stops.count + 1, { unpack(nowhere) }
            local reached = {}
            for _, way in ipairs(ways) do
                add_line(game, stops, #list, kind, way, from, reached)
            end
        end
        kind.first[board.count + 1] = stops.count + 1
    end
    return list, stops
end

return kinds
