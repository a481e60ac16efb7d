-- Reads a chess-like position from Forsyth-Edwards Notation, and vets one from any source.
local kinds = require("chesslike.kinds")

local position = {}

local SEATS = { w = 1, b = 2 }

local function matches(text, pattern)
    local found = {}
    for match in text:gmatch(pattern) do
        found[#found + 1] = match
    end
    return found
end

---A row's codes, from left to right; or nil and what is wrong.
local function read_row(game, row)
    local codes, at = {}, 1
    while at <= #row do
        local token = row:match("^[1-9]%d?", at) or row:match("^.[\128-\191]*", at)
        local kind = token ~= "." and game.by_letter[token]
        if kind then
            codes[#codes + 1] = kind.code
        elseif token:match("^[1-9]") then
            for _ = 1, tonumber(token) do
                codes[#codes + 1] = kinds.EMPTY
            end
        else
            return nil, ('has "%s", which is no piece of this game'):format(token)
        end
        at = at + #token
    end
    return codes
end

local function read_board(game, text)
    local rows, grid = matches(text .. "/", "([^/]*)/"), game.board
    if #rows ~= grid.height then
        local problem = "the board needs %d rows with / between them, and has %d"
        return nil, problem:format(grid.height, #rows)
    end
    local widths, board = {}, {}
    for _, y in ipairs(grid.y) do
        widths[y] = (widths[y] or 0) + 1
    end
    for y = 1, grid.height do
        local row = rows[grid.height + 1 - y]
        local codes, problem = read_row(game, row)
        if codes and #codes ~= (widths[y] or 0) then
            problem = ("has %d cells, and needs %d"):format(#codes, widths[y] or 0)
        end
        if problem or not codes then
            return nil, ('row %d, "%s", %s'):format(y, row, problem)
        end
        for _, code in ipairs(codes) do
            board[#board + 1] = code
        end
    end
    return board
end

local function read_fields(game, s, fields)
    local side, passed = fields[2] or "w", fields[4] or "-"
    local quiet, number = fields[5] or "0", fields[6] or "1"
    local problem
    s.seat = SEATS[side]
    s.castling, problem = game.castling:parse(fields[3] or "-")
    s.en_passant = passed ~= "-" and game.board:find(passed)
    s.quiet = tonumber(quiet)
    if not s.seat then
        return ('the side to move is "%s", and must be w or b'):format(side)
    elseif problem then
        return problem
    elseif passed ~= "-" and not s.en_passant then
        return ('the en passant cell is "%s", and must be - or a cell'):format(passed)
    elseif not (quiet:match("^%d%d?%d?%d?$") and number:match("^%d+$")) then
        return ('the move counts are "%s %s", and must be whole numbers'):format(quiet, number)
    end
end

---The fields after the board may be left out. A wall is "*".
---@param game Chesslike
---@param fen string
---@return table? state
---@return string? problem
function position.from_fen(game, fen)
    local fields = matches(fen, "%S+")
    if #fields < 1 or #fields > 6 then
        return nil, ("a FEN has 1 to 6 fields between spaces, and this has %d"):format(#fields)
    end
    local board, problem = read_board(game, fields[1])
    local s = { board = board }
    problem = problem or read_fields(game, s, fields) or position.problem(game, s)
    return not problem and s or nil, problem
end

local function pieces_problem(game, s)
    local royals, royal_name = { 0, 0 }, nil
    for _, kind in ipairs(game.kinds) do
        royal_name = kind.piece.royal and kind.name or royal_name
    end
    for cell, code in ipairs(s.board) do
        local kind = game.kinds[code]
        if kind.piece.royal then
            royals[kind.seat] = royals[kind.seat] + 1
        elseif kind.piece.promotes and game:is_last_row(kind.seat, cell) then
            local name = game.board.names[cell]
            return ("the %s on %s should have been promoted"):format(kind.title, name)
        end
    end
    for seat, count in ipairs(royals) do
        if royal_name and count ~= 1 then
            return ("%s needs one %s, and has %d"):format(game.sides[seat], royal_name, count)
        end
    end
end

local function en_passant_problem(game, s)
    local rush = game.rushes[3 - s.seat][s.en_passant]
    local board = s.board
    local left = rush and board[rush.from] == kinds.EMPTY and board[s.en_passant] == kinds.EMPTY
    if not (left and board[rush.to] == rush.code) then
        local problem = "no %s pawn can just have passed over %s, the en passant cell"
        return problem:format(game.sides[3 - s.seat], game.board.names[s.en_passant])
    end
end

---Why no game can be in this position, if that is plain to see.
---@param game Chesslike
---@param s table
---@return string?
function position.problem(game, s)
    local problem = pieces_problem(game, s) or game.castling:problem(s, game)
    problem = problem or s.en_passant and en_passant_problem(game, s)
    if not problem and game:is_in_check(s, 3 - s.seat) then
        local waiting, moving = game.sides[3 - s.seat], game.sides[s.seat]
        return ("%s is in check, but it is %s's move"):format(waiting, moving)
    end
    return problem or nil
end

return position
