-- Castling, for chess-like games. The state holds the rights that are left, one bit for each.
local kinds = require("chesslike.kinds")

local band = bit.band

---@class Castle
---@field right string its letter in FEN: a capital for seat 1
---@field king string[] the cells from and to, in one row
---@field rook string[] likewise

---@class Castling
---@field private castles table[]
---@field keeps integer[] by cell, the rights that outlast a move from it or to it
---@field by_action table<integer, table>
local Castling = {}
Castling.__index = Castling

---The cells after `from` in its row, up to `to`.
local function way(board, from, to)
    return board:ray(from, to > from and "e" or "w", math.abs(to - from))
end

local function compile(board, castle, flag)
    local king, king_to = board:cell(castle.king[1]), board:cell(castle.king[2])
    local rook, rook_to = board:cell(castle.rook[1]), board:cell(castle.rook[2])
    local safe, clear = way(board, king, king_to), {}
    for _, cells in ipairs({ safe, way(board, rook, rook_to) }) do
        for _, cell in ipairs(cells) do
            clear[#clear + 1] = cell ~= king and cell ~= rook and cell or nil
        end
    end
    return {
        right = castle.right,
        flag = flag,
        seat = castle.right:match("%u") and 1 or 2,
        action = king_to + king * kinds.FROM + kinds.CASTLE * kinds.SPECIAL,
        king = king,
        rook = rook,
        rook_to = rook_to,
        safe = safe,
        clear = clear,
    }
end

---@param board Grid
---@param castles Castle[]
---@return Castling
function Castling.new(board, castles)
    local castling = { castles = {}, by_action = {}, keeps = board:fill(-1) }
    for index, description in ipairs(castles) do
        local castle = compile(board, description, bit.lshift(1, index - 1))
        castling.castles[index], castling.by_action[castle.action] = castle, castle
        for _, cell in ipairs({ castle.king, castle.rook }) do
            castling.keeps[cell] = band(castling.keeps[cell], bit.bnot(castle.flag))
        end
    end
    return setmetatable(castling, Castling)
end

local function is_open(castle, board, moves)
    for _, cell in ipairs(castle.clear) do
        if board[cell] ~= kinds.EMPTY then
            return false
        end
    end
    for _, cell in ipairs(castle.safe) do
        if moves:is_attacked(board, cell) then
            return false
        end
    end
    return true
end

---Adds the castles of a seat that is not in check.
---@param s table
---@param moves Moves which has surveyed the position
---@param add fun(action: integer)
function Castling:add_all(s, moves, add)
    for _, castle in ipairs(self.castles) do
        local has_right = castle.seat == s.seat and band(s.castling, castle.flag) ~= 0
        if has_right and is_open(castle, s.board, moves) then
            add(castle.action)
        end
    end
end

---@param rights integer
---@return string letters as in FEN
function Castling:text(rights)
    local text = ""
    for _, castle in ipairs(self.castles) do
        text = band(rights, castle.flag) ~= 0 and text .. castle.right or text
    end
    return text == "" and "-" or text
end

---@param text string
---@return integer? rights
---@return string? problem
function Castling:parse(text)
    local rights, count = 0, 0
    for _, castle in ipairs(self.castles) do
        if text:find(castle.right, 1, true) then
            rights, count = rights + castle.flag, count + 1
        end
    end
    if count ~= #text and text ~= "-" then
        local choices = #self.castles == 0 and "" or " or letters of " .. self:text(-1)
        return nil, ('the castling rights are "%s", and must be -%s'):format(text, choices)
    end
    return rights
end

---What is wrong with the rights, if anything.
---@param s table
---@param game Chesslike
---@return string?
function Castling:problem(s, game)
    for _, castle in ipairs(self.castles) do
        local king, rook = game.kinds[s.board[castle.king]], game.kinds[s.board[castle.rook]]
        local at_home = king.seat == castle.seat and king.piece.royal
        at_home = at_home and rook.seat == castle.seat and rook.name == "rook"
        if band(s.castling, castle.flag) ~= 0 and not at_home then
            local names, side = game.board.names, game.sides[castle.seat]
            local problem = "the castling right %s needs %s's king on %s and a rook on %s"
            return problem:format(castle.right, side, names[castle.king], names[castle.rook])
        end
    end
end

return Castling
