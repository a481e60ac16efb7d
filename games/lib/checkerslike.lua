-- The template for checkers-like games: see docs/templates.md.
local pt = require("playtest")
local Moves = require("checkerslike.moves")
local kinds = require("checkerslike.kinds")
local lookahead = require("lookahead")
local pieces = require("pieces")
local repetition = require("repetition")
local square = require("square")
local tactics = require("checkerslike.tactics")

local band, rshift = bit.band, bit.rshift
local count, next_turn, telling = pt.count, pt.next_turn, pt.telling
local forget, remember = repetition.forget, repetition.remember
local JUMPS, next_jump = Moves.JUMPS, Moves.next_jump

-- For the evaluation, in men.
local NEARLY_CROWNED = 0.2
local IN_THE_MIDDLE = 0.1

---@class Checkerslike: pt.Game
---@field board Grid
---@field pieces table<string, CheckersPiece>
---@field sides string[]
---@field by_letter table<string, Checker>
---@field contents Contents
local Game = pt.game({
    name = "checkerslike",
    players = 2,
    chance = false,
    turn_limit = 2000,
    agents = { lookahead = lookahead.agent(tactics, 2) },
    default_agent = "lookahead",
    mcts = { iterations = 400, depth = 8 },
    settings = {
        rows = pt.setting(3, { min = 1, max = 10, help = "the rows of men that each side has" }),
        must_capture = pt.setting(true, { help = "a seat that can jump must" }),
        draws = pt.setting(true, { help = "draw by quiet moves and repetition" }),
        quiet_moves = pt.setting(40, { min = 1, max = 500, help = "quiet moves each, to draw" }),
    },
    events = {
        move = "{seat} moves a {subject} {text}.",
        capture = "{seat}'s {cause} jumps the {subject} {text}.",
        crown = "{seat} gains a {subject} on {text}.",
        wiped_out = "{seat} has no piece left, and loses.",
        stuck = "{seat} cannot move, and loses.",
        quiet_draw = "A draw: {moves} moves each with no capture and no man moved.",
        repetition = "A draw: the position has come up three times.",
    },
    counts = { captures = {}, crownings = {} },

    board = square.new(8, 8, { mask = square.is_dark }),
    sides = { "black", "white" },
    pieces = {
        man = { letters = "bw", worth = 1, steps = { "nw", "ne" }, promotes = "king" },
        king = { letters = "BW", worth = 1.5, steps = square.DIAGONAL },
    },
})
pieces.merge_on_extend(Game)

-- The rules of cells. They are asked once, before any game. A `stack` is the letters of the pieces
-- on a cell, from the bottom up: "" if there are none, and "#" for a hole. Only the top one moves.

---Whether the piece `_letter` may land on a stack.
---@param stack string
---@param _letter string
function Game.has_room(_, stack, _letter)
    return stack == ""
end

---What is left of a stack that has been jumped.
---@param stack string
---@return string
function Game.after_capture(_, stack)
    return stack:sub(1, -2)
end

---Whether a piece is crowned on this cell.
function Game:is_last_row(seat, cell)
    return pieces.row(self.board, seat, cell) == self.board.height
end

---The stack that a cell begins with.
---@param cell Cell
---@return string
function Game:start_on(cell)
    for seat = 1, 2 do
        if pieces.row(self.board, seat, cell) <= self.settings.rows then
            return self.pieces.man.letters:sub(seat, seat)
        end
    end
    return ""
end

---The seat whose piece is on top of a stack, or nil.
---@param stack string
---@return integer?
function Game:owner(stack)
    local top = self.by_letter[stack:sub(-1)]
    return top and top.seat
end

-- Preparing

local function title_of(self, stack)
    local titles = {}
    for letter in stack:reverse():gmatch(".") do
        titles[#titles + 1] = self.by_letter[letter] and self.by_letter[letter].title or "hole"
    end
    return stack == "" and "empty" or table.concat(titles, " on ")
end

local function value_on(board, checker, cell)
    if checker.piece.promotes then
        local progress = pieces.row(board, checker.seat, cell) / board.height
        return checker.piece.worth + NEARLY_CROWNED * progress
    end
    local across = math.abs(2 * board.x[cell] - board.width - 1) / board.width
    local along = math.abs(2 * board.y[cell] - board.height - 1) / board.height
    return checker.piece.worth + IN_THE_MIDDLE * (2 - across - along)
end

---By code and cell, what the seat's pieces there are worth.
local function list_values(self, seat)
    local values = {}
    for code, stack in ipairs(self.contents.text) do
        values[code] = self.board:fill(function(cell)
            local value = 0
            for letter in stack:gmatch(".") do
                if self:owner(letter) == seat then
                    value = value + value_on(self.board, self.by_letter[letter], cell)
                end
            end
            return value
        end)
    end
    return values
end

function Game:prepare()
    local most_rows = math.floor((self.board.height - 1) / 2)
    if self.settings.rows > most_rows then
        pt.refuse("rows", ("this board has room for at most %d"):format(most_rows))
    end
    self.by_letter = kinds.checkers(self)
    self.contents = kinds.contents(self)
    self.moves = Moves.new(self)
    self.values = { list_values(self, 1), list_values(self, 2) }
    self.key_of = repetition.keys(self.board.count, #self.contents.text)
    self.endless = not self.settings.draws
    self.start = self.board:fill(function(cell)
        local stack = self:start_on(cell)
        return self.contents.codes[stack] or error(("no cell can hold %q"):format(stack), 0)
    end)
    local titles = {}
    for code, stack in ipairs(self.contents.text) do
        titles[title_of(self, stack)] = code
    end
    pieces.declare(self, { board = self.board:named_form(titles, kinds.EMPTY) })
end

-- Questions about a position

function Game:actions(s, add)
    return self.moves:add_all(s.board, s.seat, add)
end

function Game:action_text(s, action)
    local names, at = self.board.names, band(action, 255)
    if action < JUMPS then
        return names[at] .. "-" .. names[rshift(action, 8)]
    end
    local checker, path, text = self.contents.top[s.board[at]], rshift(action - JUMPS, 8), names[at]
    while path > 0 do
        local way
        way, path = next_jump(checker, at, path)
        at = way.beyond
        text = text .. "x" .. names[at]
    end
    return text
end

local function force(self, s, seat)
    local board, values, total = s.board, self.values[seat], 0
    for cell = 1, self.board.count do
        total = total + values[board[cell]][cell]
    end
    return total
end

---The cube of a seat's force, so that a lead counts for more as pieces are traded.
function Game:evaluate(s, seat)
    local total = force(self, s, seat) + 1
    return total * total * total
end

function Game:invariants(s)
    for cell, code in ipairs(s.board) do
        local top = self.contents.top[code]
        if top and top.becomes[cell] ~= top then
            local name = self.board.names[cell]
            error(("the %s on %s should have been crowned"):format(top.title, name), 0)
        end
    end
    repetition.check(s)
end

-- Playing

function Game:setup(s)
    s.board, s.quiet, s.earlier = { unpack(self.start) }, 0, {}
end

---Takes the top piece of `way.to`, which `checker` jumps from `from`.
---@param s table
---@param checker Checker
---@param from Cell
---@param way Way
function Game:capture(s, checker, from, way)
    local code = s.board[way.to]
    if telling() then
        local names = self.board.names
        local text = ("on %s, from %s to %s"):format(names[way.to], names[from], names[way.beyond])
        pt.event("capture", s.seat, checker.name, self.contents.top[code].name, text)
    end
    count(s.seat, "captures")
    s.board[way.to] = self.contents.taken[code]
end

---Plays the jumps of a chain, and returns where it ends.
local function jump(self, s, checker, at, path)
    local way, rest = next_jump(checker, at, path)
    self:capture(s, checker, at, way)
    return rest == 0 and way.beyond or jump(self, s, checker, way.beyond, rest)
end

---Moves the piece, and takes those that it jumps.
function Game:move(s, action)
    local board, from, to = s.board, band(action, 255), rshift(action, 8)
    local checker, names = self.contents.top[board[from]], self.board.names
    board[from] = self.contents.lifted[board[from]]
    if action >= JUMPS then
        to = jump(self, s, checker, from, rshift(action - JUMPS, 8))
    elseif telling() then
        pt.event("move", s.seat, checker.name, ("from %s to %s"):format(names[from], names[to]))
    end
    local landed = checker.becomes[to]
    if landed ~= checker then
        pt.event("crown", s.seat, landed.name, names[to])
        count(s.seat, "crownings")
    end
    board[to] = landed.onto[board[to]]
end

local can_move = false
local function note_move()
    can_move = true
end

---Ends the game if a draw rule says so, after a quiet move. Leaving the foe stuck still wins.
function Game:judge_draws(s)
    local limit, foe = self.settings.quiet_moves, 3 - s.seat
    if s.quiet >= 8 and repetition.times(s.earlier, self.key_of(s.board, foe)) >= 3 then
        pt.event("repetition")
        pt.finish()
    elseif s.quiet >= 2 * limit then
        can_move = false
        self.moves:add_all(s.board, foe, note_move)
        if can_move then
            pt.event("quiet_draw", limit)
            pt.finish()
        end
    end
end

function Game:apply(s, action)
    local is_man = self.contents.top[s.board[band(action, 255)]].piece.promotes
    if action >= JUMPS or is_man or not self.settings.draws then
        forget(s)
        self:move(s, action)
    else
        remember(s, self.key_of(s.board, s.seat))
        self:move(s, action)
        self:judge_draws(s)
    end
    if not s.winners then
        next_turn()
    end
end

function Game:blocked(s)
    pt.event(force(self, s, s.seat) == 0 and "wiped_out" or "stuck", s.seat)
    pt.finish(3 - s.seat)
end

require("views.checkerslike")(Game)

return Game
