-- Works out, once, all that a cell can hold and where each piece could go from each cell.
local pieces = require("pieces")

---@class CheckersPiece
---@field letters string one for each seat
---@field worth number for the evaluation
---@field steps Direction[]
---@field jumps? Direction[] by default its `steps`
---@field promotes? string the piece that it becomes on the last row

---One direction from one cell.
---@class Way
---@field from Cell
---@field number integer among the ways from there
---@field to Cell
---@field steps? boolean whether it may step there
---@field beyond Cell where a jump lands; the same as `to` if there is no jump

---One side's piece. The state holds a code for each cell's contents.
---@class Checker
---@field name string
---@field title string
---@field letter string
---@field seat integer
---@field piece CheckersPiece
---@field ways Way[][] by cell
---@field most_ways integer
---@field becomes Checker[] by cell, what it is once it has landed there
---@field onto (integer|false)[] by code, the contents once it has landed on them, if it may

---@class Contents
---@field text string[] by code: the letters, from the bottom up
---@field codes table<string, integer> by text
---@field top Checker[] by code; false where there is no piece
---@field lifted integer[] by code, what is left when the top piece moves away
---@field taken integer[] by code, what is left when it is jumped

local kinds = { EMPTY = 1, HOLE = 2, CELLS = 256 }

local MAX_CONTENTS = 1000

---By cell, a way for each neighbour that the piece may step to or jump over.
local function list_ways(game, checker)
    local piece, board = checker.piece, game.board
    local ways = board:fill(function()
        return {}
    end)
    local function way_to(from, to)
        for _, way in ipairs(ways[from]) do
            if way.to == to then
                return way
            end
        end
        local way = { from = from, to = to, beyond = to, number = #ways[from] + 1 }
        ways[from][way.number] = way
        checker.most_ways = math.max(checker.most_ways, way.number)
        return way
    end
    for _, direction in ipairs(piece.steps) do
        for from, to in ipairs(pieces.steps(board, direction, checker.seat)) do
            if to then
                way_to(from, to).steps = true
            end
        end
    end
    for _, direction in ipairs(piece.jumps or piece.steps) do
        local step = pieces.steps(board, direction, checker.seat)
        for from, to in ipairs(step) do
            if to and step[to] then
                way_to(from, to).beyond = step[to]
            end
        end
    end
    return ways
end

local function promotion_of(game, checker, by_letter)
    local name = checker.piece.promotes
    if name and not game.pieces[name] then
        error(("the %s promotes to %q, which is no piece"):format(checker.name, name), 0)
    end
    return name and by_letter[game.pieces[name].letters:sub(checker.seat, checker.seat)]
end

---@param game Checkerslike
---@return table<string, Checker> by letter
function kinds.checkers(game)
    if game.board.count >= kinds.CELLS then
        error(("the board has %d cells, and the most is 255"):format(game.board.count), 0)
    end
    local by_letter = {}
    for name, piece in pairs(game.pieces) do
        if type(piece.steps) ~= "table" or type(piece.worth) ~= "number" then
            error(("the %s needs `steps` and a `worth`"):format(name), 0)
        end
        for seat, side in ipairs(game.sides) do
            local letter = tostring(piece.letters or ""):sub(seat, seat)
            if not letter:match("%a") or by_letter[letter] then
                error(("the %s needs two `letters` of its own, one for each side"):format(name), 0)
            end
            local checker = { name = name, title = side .. " " .. name, letter = letter }
            checker.seat, checker.piece, checker.onto, checker.most_ways = seat, piece, {}, 1
            checker.ways = list_ways(game, checker)
            by_letter[letter] = checker
        end
    end
    for _, checker in pairs(by_letter) do
        local promoted = promotion_of(game, checker, by_letter)
        checker.becomes = game.board:fill(function(cell)
            return game:is_last_row(checker.seat, cell) and promoted or checker
        end)
    end
    return by_letter
end

---Asks the game's rules of cells about all that a cell can come to hold.
---@param game Checkerslike
---@return Contents
function kinds.contents(game)
    local contents = { text = {}, codes = {}, top = {}, lifted = {}, taken = {} }
    local function code_of(text)
        if not contents.codes[text] then
            if #contents.text == MAX_CONTENTS then
                error(("a cell can hold more than %d different things"):format(MAX_CONTENTS), 0)
            end
            table.insert(contents.text, text)
            contents.codes[text] = #contents.text
        end
        return contents.codes[text]
    end
    code_of("")
    code_of("#")
    for code, text in ipairs(contents.text) do
        local top = game.by_letter[text:sub(-1)] or false
        contents.top[code] = top
        contents.lifted[code] = top and code_of(text:sub(1, -2)) or code
        contents.taken[code] = top and code_of(game:after_capture(text)) or code
        for letter, checker in pairs(game.by_letter) do
            checker.onto[code] = game:has_room(text, letter) and code_of(text .. letter) or false
        end
    end
    return contents
end

return kinds
