-- Dots (Tochki): see docs/games/dots.md.
local pt = require("playtest")
local scoring = require("scoring")
local Field = require("field")
local view = require("view")

local FREE = Field.FREE
local GROUND = 0

---@class DotsState: pt.State
---@field points integer[] by cell: see field.lua
---@field captured integer[] by seat, the rival's dots that it holds
---@field free integer the points that can still be played

---@class Dots: pt.Game
---@field field Field
local Game = pt.game({
    name = "dots",
    summary = "Dots (Tochki): surround your rival's dots with chains of your own",
    players = 2,
    chance = false,
    settings = {
        width = pt.setting(12, { min = 3, max = 39, help = "points across" }),
        height = pt.setting(12, { min = 3, max = 39, help = "points up" }),
        cross = pt.setting(true, { help = "start with two dots each, crossed in the centre" }),
        grounding = pt.setting(false, {
            help = "a seat may stop the game, and give up its dots that are not joined to the edge",
        }),
    },
    derived = { "captured", "free" },
    events = {
        capture = "{seat} closes a chain round {dots} {dots|dot|dots}.",
        rescue = "{seat} frees {dots} of its own.",
        trapped = "{seat} has played into {other}'s house.",
        ground = "{seat} stops the game, and gives up {dots} {dots|dot|dots}.",
    },
    counts = { captures = {}, rescues = {}, dots_trapped = {}, groundings = {} },
    agents = { hunter = require("hunter") },
    default_agent = "hunter",
    mcts = { iterations = 100, exploration = 0.3, rollout = "hunter", depth = 4 },
    view = view.draw,
    info = view.info,
})

function Game:prepare()
    self.field = Field.new(self.settings.width, self.settings.height)
    self.max_actions = self.field.board.count + 1
    self.turn_limit = self.field.board.count + 1
    self.forms = { points = self.field.board:picture_form(Field.SYMBOLS) }
end

---@param s DotsState
function Game:setup(s)
    local board = self.field.board
    s.points = board:fill(FREE)
    if self.settings.cross then
        local x, y = math.ceil(board.width / 2), math.floor(board.height / 2)
        s.points[board:at(x, y + 1)], s.points[board:at(x + 1, y + 1)] = 1, 2
        s.points[board:at(x, y)], s.points[board:at(x + 1, y)] = 2, 1
    end
end

---@param s DotsState
function Game:refresh(s)
    s.captured, s.free = Field.tally(s.points)
end

---An action is the cell of a free point, or GROUND.
---@param s DotsState
---@param add pt.Add
function Game:actions(s, add)
    local points = s.points
    for cell = 1, #points do
        if points[cell] == FREE then
            add(cell)
        end
    end
    if self.settings.grounding then
        add(GROUND)
    end
end

function Game:action_text(_, action)
    return action == GROUND and "ground" or self.field.board.names[action]
end

---Counts and tells what a seat has just enclosed.
---@param s DotsState
---@param seat pt.Seat
function Game:reckon(s, seat)
    local before, rival = s.captured, 3 - seat
    self:refresh(s)
    pt.event("capture", seat, s.captured[seat] - before[seat])
    pt.count(seat, "captures")
    if s.captured[rival] < before[rival] then
        pt.event("rescue", seat, before[rival] - s.captured[rival])
        pt.count(seat, "rescues")
    end
end

---@param s DotsState
---@param cell Cell
function Game:place(s, cell)
    local seat, rival = s.seat, 3 - s.seat
    s.points[cell], s.free = seat, s.free - 1
    if self.field:capture_around(s.points, cell, seat) then
        self:reckon(s, seat)
    elseif self.field:capture(s.points, cell, rival) then
        pt.event("trapped", seat, rival)
        pt.count(seat, "dots_trapped")
        self:reckon(s, rival)
    end
end

---@param s DotsState
function Game:ground(s)
    local rival = 3 - s.seat
    local before = s.captured[rival]
    self.field:give_up_loose(s.points, s.seat)
    self:refresh(s)
    pt.event("ground", s.seat, s.captured[rival] - before)
    pt.count(s.seat, "groundings")
end

---@param s DotsState
---@param action integer
function Game:apply(s, action)
    if action == GROUND then
        self:ground(s)
    else
        self:place(s, action)
    end
    if action == GROUND or s.free == 0 then
        scoring.finish(s.captured)
    else
        pt.next_turn()
    end
end

---@param s DotsState
function Game:score(s, seat)
    return s.captured[seat]
end

---Captures, and a part of one for each dot that is hemmed in.
---@param s DotsState
function Game:evaluate(s, seat)
    local worth = self.field:pressure(s.points)
    worth[1], worth[2] = worth[1] + s.captured[1], worth[2] + s.captured[2]
    return scoring.standing(worth, seat, 3)
end

---@param s DotsState
function Game:invariants(s)
    local captured, free = Field.tally(s.points)
    assert(captured[1] == s.captured[1] and captured[2] == s.captured[2], "captures are miscounted")
    assert(free == s.free, "the free points are miscounted")
    assert(free > 0 or s.winners, "no point is free, yet the game goes on")
    local fault = self.field:fault(s.points)
    assert(not fault, fault)
end

return Game
