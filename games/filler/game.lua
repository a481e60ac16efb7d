-- Filler, also known as 7 Colors: see docs/games/filler.md.
local pt = require("playtest")
local Square = require("square")
local scoring = require("scoring")
local crystals = require("crystals")
local view = require("view")

local COLOURS = crystals.COLOURS

---@class FillerState: pt.State
---@field cells integer[] by cell: a free crystal's colour, minus its owner's seat, or a wall
---@field colours integer[] by seat
---@field idle integer the moves in a row that have gained nothing
---@field began_with integer[] by seat, the crystals in its first patch
---@field owned integer[] by seat
---@field total integer the crystals on the board

local function start_of(_, s, seat)
    local lead = s.began_with[seat] - s.began_with[3 - seat]
    return lead > 0 and "larger" or lead < 0 and "smaller" or "equal"
end

---@class Filler: pt.Game
---@field settings table<string, any>
---@field board Square
---@field corners Cell[] by seat
local Game = pt.game({
    name = "filler",
    summary = "Filler: repaint your crystals to absorb more than half of the board",
    players = 2,
    settings = {
        width = pt.setting(16, { min = 3, max = 60, help = "columns" }),
        height = pt.setting(12, { min = 3, max = 60, help = "rows" }),
        colours = pt.setting(7, { min = 4, max = #COLOURS, help = "colours of crystal" }),
        walls = pt.setting(0, { min = 0, max = 30, help = "the percentage of cells that are walls" }),
        enclose = pt.setting(false, { help = "win what the rival can no longer reach" }),
        must_gain = pt.setting(false, { help = "a move must gain, and a seat with none loses" }),
        patience = pt.setting(20, { min = 2, max = 200, help = "idle moves in a row that end it" }),
    },
    derived = { "owned", "total" },
    unhashed = { "began_with" },
    events = {
        paint = "{seat} turns {subject} and gains {gained}, for {owned} of {total}.",
        enclose = "{seat} cuts off {gained} more.",
        stuck = "{seat} has no colour that gains.",
        stalled = "Nobody has gained for {moves} moves.",
    },
    counts = { idle_moves = {}, enclosures = {} },
    categories = {
        first_patch = { values = { "smaller", "equal", "larger" }, dealt = true, of = start_of },
    },
    agents = { grabber = require("grabber") },
    default_agent = "grabber",
    mcts = { iterations = 50, exploration = 0.3, rollout = "grabber", depth = 0 },
    view = view.draw,
    info = view.info,
})

function Game:prepare()
    local settings = self.settings
    self.board = Square.new(settings.width, settings.height)
    self.names = { colours = { unpack(COLOURS, 1, settings.colours) } }
    self.corners = { 1, self.board.count }
    self.turn_limit = self.board.count * settings.patience
    self.forms = {
        cells = self.board:picture_form(crystals.symbols(settings.colours)),
        colours = crystals.colours_form(settings.colours),
    }
end

---@param s FillerState
function Game:setup(s)
    s.cells = crystals.scatter(self.board, self.settings.colours, self.settings.walls)
    s.colours, s.began_with, s.idle = {}, {}, 0
    for seat, corner in ipairs(self.corners) do
        s.colours[seat] = s.cells[corner]
        s.began_with[seat] = crystals.absorb(self.board, s.cells, corner, seat, s.colours[seat])
    end
end

---@param s FillerState
function Game:refresh(s)
    s.owned = { crystals.count(s.cells, -1), crystals.count(s.cells, -2) }
    s.total = #s.cells - crystals.count(s.cells, crystals.WALL)
end

---An action is a colour's number.
---@param s FillerState
---@param add pt.Add
function Game:actions(s, add)
    local gains = self.settings.must_gain and crystals.bordering(self.board, s.cells, s.seat)
    for colour = 1, self.settings.colours do
        if colour ~= s.colours[1] and colour ~= s.colours[2] and (not gains or gains[colour]) then
            add(colour)
        end
    end
end

function Game:action_text(_, colour)
    return COLOURS[colour]
end

---@param s FillerState
function Game:blocked(s)
    pt.event("stuck", s.seat)
    pt.finish(3 - s.seat)
end

---@param s FillerState
---@param seat pt.Seat
function Game:enclose(s, seat)
    local owned = crystals.enclose(self.board, s.cells, self.corners, seat)
    if owned > s.owned[seat] then
        pt.event("enclose", seat, owned - s.owned[seat])
        pt.count(seat, "enclosures")
        s.owned[seat] = owned
    end
end

---@param s FillerState
---@param colour integer
function Game:apply(s, colour)
    local seat = s.seat
    local before = s.owned[seat]
    s.colours[seat] = colour
    s.owned[seat] = crystals.absorb(self.board, s.cells, self.corners[seat], seat, colour)
    pt.event("paint", seat, COLOURS[colour], s.owned[seat] - before, s.owned[seat], s.total)
    if self.settings.enclose then
        self:enclose(s, seat)
    end
    if s.owned[seat] > before then
        s.idle = 0
    else
        s.idle = s.idle + 1
        pt.count(seat, "idle_moves")
    end
    self:end_turn(s)
end

---@param s FillerState
function Game:end_turn(s)
    local first, second = s.owned[1], s.owned[2]
    if 2 * math.max(first, second) > s.total or first + second == s.total then
        scoring.finish(s.owned)
    elseif s.idle >= self.settings.patience then
        pt.event("stalled", s.idle)
        scoring.finish(s.owned)
    else
        pt.next_turn()
    end
end

---@param s FillerState
function Game:score(s, seat)
    return s.owned[seat]
end

---@param s FillerState
function Game:evaluate(s, seat)
    return scoring.standing(s.owned, seat, s.total / 8)
end

---@param s FillerState
function Game:invariants(s)
    assert(s.colours[1] ~= s.colours[2], "the seats have the same colour")
    assert(s.idle >= 0 and s.idle <= self.settings.patience, "idle is not from 0 to patience")
    for seat, corner in ipairs(self.corners) do
        assert(s.cells[corner] == -seat, "a seat does not own its corner")
        assert(s.owned[seat] == crystals.count(s.cells, -seat), "a seat's crystals are miscounted")
        local joined = crystals.reach(self.board, s.cells, corner, seat)
        assert(#joined == s.owned[seat], "a seat has crystals that are not joined to its corner")
        local touched = crystals.bordering(self.board, s.cells, seat)
        assert(not touched[s.colours[seat]], "a seat touches a free crystal of its own colour")
    end
end

return Game
