-- The template for chess-like games: see docs/templates.md.
local pt = require("playtest")
local Castling = require("chesslike.castling")
local Moves = require("chesslike.moves")
local evaluation = require("chesslike.evaluation")
local kinds = require("chesslike.kinds")
local lookahead = require("lookahead")
local pieces = require("pieces")
local position = require("chesslike.position")
local repetition = require("repetition")
local square = require("square")
local tactics = require("chesslike.tactics")

local EMPTY = kinds.EMPTY
local band, decode, next_turn, telling = bit.band, Moves.decode, pt.next_turn, pt.telling

---@class Chesslike: pt.Game
---@field board Grid
---@field pieces table<string, ChessPiece>
---@field castles Castle[]
---@field start table
---@field sides string[]
---@field kinds Kind[] by code
---@field by_letter table<string, Kind>
local Game = pt.game({
    name = "chesslike",
    players = 2,
    chance = false,
    turn_limit = 2000,
    max_actions = 512,
    agents = { lookahead = lookahead.agent(tactics, 1) },
    default_agent = "lookahead",
    mcts = { iterations = 100, depth = 3, rollout = "lookahead" },
    settings = {
        fen = pt.setting("4k3/8/8/8/8/8/8/R3K3", { help = "the starting position, as a FEN" }),
        draws = pt.setting(true, { help = "draw by quiet moves, repetition and bare kings" }),
        quiet_moves = pt.setting(50, { min = 1, max = 500, help = "quiet moves each, to draw" }),
    },
    derived = { "key" },
    events = {
        move = "{seat} moves the {subject} {text}.",
        capture = "{seat}'s {cause} takes the {subject} on {text}.",
        en_passant = "{seat} captures en passant.",
        castle = "{seat} castles with the rook on {text}.",
        promote = "{seat} gains a {subject} by promotion.",
        check = "{seat} gives check.",
        checkmate = "{seat} gives checkmate.",
        wiped_out = "{seat} has no piece left.",
        stalemate = "{seat} has no move and is not in check: a draw by stalemate.",
        quiet_draw = "A draw: {moves} moves each with no capture and no pawn move.",
        repetition = "A draw: the position has come up three times.",
        bare_kings = "A draw: neither side has enough left to mate.",
    },
    counts = { captures = {}, promotions = {}, castles = {} },

    board = square.new(8, 8),
    sides = { "white", "black" },
    pieces = require("chesslike.standard"),
    castles = {},
})
pieces.merge_on_extend(Game)

-- The rules of cells. They are asked once, before any game.

---Whether a piece may stand on a cell or pass over it.
---@param _name string
---@param _seat integer
---@param _cell Cell
function Game.may_enter(_, _name, _seat, _cell)
    return true
end

---Whether a pawn may rush from this cell.
function Game:is_home_row(seat, cell)
    return pieces.row(self.board, seat, cell) == 2
end

---Whether a piece is promoted on this cell.
function Game:is_last_row(seat, cell)
    return pieces.row(self.board, seat, cell) == self.board.height
end

-- Preparing

---By seat and the cell passed over, each rush; and by action, that cell.
local function list_rushes(self)
    local rushes, passed, actions = { {}, {} }, {}, self.moves.stops.action
    for _, kind in ipairs(self.kinds) do
        for stop = kind.first[1], kind.first[self.board.count + 1] - 1 do
            local from, to, _, special = decode(actions[stop])
            if special == kinds.RUSH then
                local _, over = decode(actions[self.moves.stops.line[stop]])
                rushes[kind.seat][over] = { from = from, to = to, code = kind.code }
                passed[actions[stop]] = over
            end
        end
    end
    return rushes, passed
end

local function make_forms(self)
    local titles, names, castling = {}, self.board.names, self.castling
    for code, kind in ipairs(self.kinds) do
        titles[kind.title] = code
    end
    local rights, passed = {}, {}
    function rights.save(flags)
        return castling:text(flags)
    end
    function rights.load(text)
        local flags, problem = castling:parse(tostring(text))
        return flags or error(problem, 0)
    end
    function passed.save(cell)
        return cell and names[cell] or "-"
    end
    function passed.load(name)
        return name ~= "-" and self.board:cell(name)
    end
    return { board = self.board:named_form(titles, EMPTY), castling = rights, en_passant = passed }
end

function Game:prepare()
    self.moves = Moves.new(self)
    self.kinds, self.by_letter, self.promoted = self.moves.kinds, {}, { {}, {} }
    for _, kind in ipairs(self.kinds) do
        self.by_letter[kind.letter] = kind
        if kind.name then
            self.promoted[kind.seat][kinds.letter_number(kind.letter)] = kind
        end
    end
    self.castling = Castling.new(self.board, self.castles)
    self.rushes, self.passed = list_rushes(self)
    self.values = evaluation.values(self)
    self.key_of = repetition.keys(self.board.count, #self.kinds)
    self.endless = not self.settings.draws
    pieces.declare(self, make_forms(self))

    local start, problem = position.from_fen(self, self.settings.fen)
    if problem then
        pt.refuse("fen", problem)
    end
    self.start = start --[[@as table]]
end

-- Questions about a position

local counted = 0
local function count()
    counted = counted + 1
end

function Game:is_in_check(s, seat)
    self.moves:survey(s.board, seat)
    return self.moves.king and self.moves:is_attacked(s.board, self.moves.king)
end

local function add_en_passant(self, s, add)
    local victim = self.rushes[3 - s.seat][s.en_passant].to
    self.moves:add_en_passant(s.board, s.en_passant, victim, add)
end

function Game:actions(s, add)
    local moves = self.moves
    moves:survey(s.board, s.seat)
    local in_check = moves:add_all(s.board, add)
    if s.en_passant then
        add_en_passant(self, s, add)
    end
    if s.castling ~= 0 and not in_check then
        self.castling:add_all(s, moves, add)
    end
end

function Game:has_move(s)
    counted = 0
    self:actions(s, count)
    return counted > 0
end

---Whether there is nothing but the kings and at most one minor piece.
function Game:is_bare(s)
    local minors, kings = 0, 0
    for cell = 1, self.board.count do
        local kind = self.kinds[s.board[cell]]
        if kind.piece.royal then
            kings = kings + 1
        elseif kind.piece.minor then
            minors = minors + 1
        elseif kind.seat ~= 0 then
            return false
        end
    end
    return kings == 2 and minors <= 1
end

function Game:action_text(_, action)
    local from, to, promotion = decode(action)
    local text = self.board.names[from] .. self.board.names[to]
    return promotion == 0 and text or text .. self.promoted[2][promotion].letter
end

function Game:evaluate(s, seat)
    return evaluation.standing(self, s, seat)
end

function Game:invariants(s)
    local problem = position.problem(self, s)
    assert(not problem, problem)
    repetition.check(s)
end

-- Playing

function Game:refresh(s)
    s.key = self.key_of(s.board, (s.castling * 256 + (s.en_passant or 0)) * 2 + s.seat)
end

---A capture en passant that cannot be made does not tell two positions apart.
local function drop_idle_en_passant(self, s)
    counted = 0
    self.moves:survey(s.board, s.seat)
    add_en_passant(self, s, count)
    s.en_passant = counted > 0 and s.en_passant
end

---Ends the game if a draw rule says so. A mate on the last quiet move stands.
function Game:judge_draws(s, material_changed)
    local limit = self.settings.quiet_moves
    if material_changed and self:is_bare(s) then
        pt.event("bare_kings")
        pt.finish()
    elseif repetition.times(s.earlier, s.key) >= 3 then
        pt.event("repetition")
        pt.finish()
    elseif s.quiet >= 2 * limit and self:has_move(s) then
        pt.event("quiet_draw", limit)
        pt.finish()
    end
end

local function begin_turn(self, s, material_changed)
    if s.en_passant then
        drop_idle_en_passant(self, s)
    end
    self:refresh(s)
    if self.settings.draws then
        self:judge_draws(s, material_changed)
    end
end

function Game:setup(s)
    local start = self.start
    s.board, s.seat = pt.copy(start.board), start.seat
    s.castling, s.en_passant = start.castling, start.en_passant
    s.quiet, s.earlier = self.settings.draws and start.quiet or 0, {}
    begin_turn(self, s, true)
end

---Takes the piece on `cell` off the board, for the one on `from`.
function Game:capture(s, cell, from)
    local taker, taken = self.kinds[s.board[from]], self.kinds[s.board[cell]]
    pt.event("capture", s.seat, taker.name, taken.name, self.board.names[cell])
    pt.count(s.seat, "captures")
    s.board[cell] = EMPTY
end

local function castle(self, s, action, from, to)
    local board, rule = s.board, self.castling.by_action[action]
    local king, rook = board[from], board[rule.rook]
    board[from], board[rule.rook] = EMPTY, EMPTY
    board[to], board[rule.rook_to] = king, rook
    pt.event("castle", s.seat, self.board.names[rule.rook])
    pt.count(s.seat, "castles")
end

---Moves the pieces. Returns whether one was taken or promoted.
function Game:move(s, action)
    local from, to, promotion, special = decode(action)
    local board, kind = s.board, self.kinds[s.board[from]]
    if telling() then
        local names = self.board.names
        pt.event("move", s.seat, kind.name, ("from %s to %s"):format(names[from], names[to]))
    end
    if special == kinds.CASTLE then
        castle(self, s, action, from, to)
        return false
    end
    local victim = to
    if special == kinds.EN_PASSANT then
        victim = self.rushes[3 - s.seat][to].to
        pt.event("en_passant", s.seat)
    end
    local captures = board[victim] ~= EMPTY
    if captures then
        self:capture(s, victim, from)
    end
    if promotion ~= 0 then
        kind = self.promoted[s.seat][promotion]
        pt.event("promote", s.seat, kind.name)
        pt.count(s.seat, "promotions")
    end
    board[from], board[to] = EMPTY, kind.code
    return captures or promotion ~= 0
end

function Game:apply(s, action)
    local from, to, _, special = decode(action)
    local is_pawn = self.kinds[s.board[from]].piece.pawn
    local material_changed = self:move(s, action)
    s.castling = band(s.castling, self.castling.keeps[from], self.castling.keeps[to])
    s.en_passant = special == kinds.RUSH and self.passed[action]
    if material_changed or is_pawn then
        repetition.forget(s)
    elseif self.settings.draws then
        repetition.remember(s, s.key)
    end
    local seat = s.seat
    if telling() and self:is_in_check(s, 3 - seat) then
        pt.event("check", seat)
    end
    s.seat = 3 - seat
    begin_turn(self, s, material_changed)
    if not s.winners then
        next_turn(s.seat)
    end
end

function Game:blocked(s)
    if self:is_in_check(s, s.seat) then
        pt.event("checkmate", 3 - s.seat)
        pt.finish(3 - s.seat)
    elseif self.moves.own_count == 0 then
        pt.event("wiped_out", s.seat)
        pt.finish(3 - s.seat)
    else
        pt.event("stalemate", s.seat)
        pt.finish()
    end
end

require("views.chesslike")(Game)

return Game
