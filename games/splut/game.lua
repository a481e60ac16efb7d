-- Splut!, by Tommy De Coninck, whose rulebook reserves commercial use: see docs/games/splut.md.
local pt = require("playtest")
local scoring = require("scoring")
local seats = require("seats")
local arena = require("arena")
local steps = require("steps")
local standing = require("standing")
local view = require("view")

---@class SplutState: pt.State
---@field board (string|false)[] by cell
---@field out boolean[] by seat
---@field steps integer those left in this turn

local Game = pt.game({
    name = "splut",
    summary = "Splut! by Tommy De Coninck: have your Troll throw a Rock on the rival Sorcerers",
    players = { min = 2, max = 4, default = 2 },
    chance = false,
    settings = {
        steps = pt.setting(3, { min = 1, max = 6, help = "steps in a full turn" }),
        first_steps = pt.setting(1, {
            min = 1,
            max = 6,
            help = "steps in the first turn; each later one has one more, up to a full turn",
        }),
        max_turns = pt.setting(300, { min = 1, max = 5000, help = "turns before a draw" }),
    },
    forms = { board = arena.form },
    events = {
        push = "{seat}'s Dwarf pushes {pieces} {pieces|piece|pieces} along.",
        pull = "{seat}'s Troll drags a Rock to {text}.",
        lift = "{seat}'s Sorcerer levitates a Rock to {text}.",
        throw = "{seat}'s Troll hurls a Rock {squares} {squares|square|squares}, to {text}.",
        crush = "{seat}'s Rock crushes {other}'s Dwarf.",
        splut = "Splut! {seat}'s Rock flattens {other}'s Sorcerer, and that team is out.",
        time_up = "The game is stopped after {turns} {turns|turn|turns}.",
    },
    counts = {
        pushes = {},
        pulls = {},
        levitations = {},
        throws = {},
        dwarves_crushed = {},
        rivals_flattened = {},
        own_sorcerer_flattened = {},
    },
    agents = { thrower = require("thrower") },
    default_agent = "thrower",
    mcts = { iterations = 100, exploration = 0.4, rollout = "thrower", depth = 3 },
    view = view.draw,
    picks = view.picks,
    info = view.info,
})

function Game:prepare()
    self.turn_limit = self.settings.max_turns + 1
end

---@param s SplutState
function Game:setup(s)
    s.board = arena.start(self.players)
    s.out = seats.fill(self.players, false)
    s.steps = 0
end

---@param s SplutState
---@param seat pt.Seat
function Game:turn(s, seat)
    ---@type Levitation
    local levitation = { rock = false, spent = false }
    s.steps = math.min(self.settings.first_steps + s.turn - 1, self.settings.steps)
    while s.steps > 0 do
        local step = pt.choose(seat, function(add)
            steps.list(s.board, seat, levitation, add)
        end)
        local goes_on = steps.take(s, seat, levitation, step)
        s.steps = goes_on and s.steps - 1 or 0
    end
    arena.age_rocks(s.board)
    self:finish_if_over(s)
    return seats.next_in(s.out, seat)
end

---@param s SplutState
function Game:finish_if_over(s)
    local alive = {}
    for seat = 1, self.players do
        alive[seat] = self:score(s, seat)
    end
    if #scoring.highest(alive) == 1 then
        scoring.finish(alive)
    elseif s.turn >= self.settings.max_turns then
        pt.event("time_up", s.turn)
        scoring.finish(alive)
    end
end

function Game:action_text(_, step)
    return steps.text(step)
end

---@param s SplutState
function Game:score(s, seat)
    return s.out[seat] and 0 or 1
end

---@param s SplutState
function Game:evaluate(s, seat)
    return s.out[seat] and 0 or standing(s.board, seat, seat == s.seat and s.steps or 0)
end

---@param s SplutState
function Game:invariants(s)
    local found = {}
    for _, piece in ipairs(s.board) do
        if piece then
            local name = arena.KIND[piece] == "rock" and "rock" or piece
            found[name] = (found[name] or 0) + 1
        end
    end
    assert(found.rock == 4, "there are not four Rocks")
    assert(#s.out == self.players, "out needs an entry for each seat")
    for seat, team in ipairs(arena.TEAMS) do
        local each = seat <= self.players and not s.out[seat] and 1 or 0
        assert((found[team.sorcerer] or 0) == each, "a seat has one Sorcerer, or none if it is out")
        assert((found[team.troll] or 0) == each, "a seat has one Troll, or none if it is out")
        assert((found[team.dwarf] or 0) <= each, "a seat has a Dwarf too many")
    end
end

return Game
