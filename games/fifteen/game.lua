-- The Fifteen Puzzle: see docs/games/fifteen.md.
local pt = require("playtest")
local Square = require("square")
local layout = require("layout")
local solver = require("solver")
local view = require("view")

---@class FifteenState: pt.State
---@field tiles integer[] by cell, with 0 for the blank
---@field blank Cell

---@class Fifteen: pt.Game
---@field board Square
---@field goal integer[] the solved tiles
---@field home Cell[] by tile, where it belongs
---@field given? integer[] the tiles of the `tiles` setting
---@field stages Stage[]
local Game = pt.game({
    name = "fifteen",
    summary = "the Fifteen Puzzle: slide numbered tiles into order",
    players = 1,
    endless = true,
    settings = {
        size = pt.setting(4, { min = 2, max = layout.MAX_SIZE, help = "tiles along a side" }),
        tiles = pt.setting("", { help = "a start, row by row from the top, with 0 for the blank" }),
        scramble = pt.setting(0, {
            min = 0,
            max = 1000,
            help = "random slides away from the goal; 0 shuffles fully",
        }),
    },
    derived = { "blank" },
    events = {
        slide = "{seat} slides {tile} {text}.",
        solved = "{seat} solves the puzzle in {slides} {slides|slide|slides}.",
    },
    counts = { slides = {}, slides_away = {} },
    agents = {
        rows = { summary = "solves a row at a time, as people do", choose = solver.choose },
    },
    default_agent = "rows",
    mcts = { iterations = 12, rollout = "rows", depth = 0 },
    view = view.draw,
    info = view.info,
})

function Game:prepare()
    local size = self.settings.size
    if self.settings.tiles ~= "" then
        self.given, size = layout.read(self.settings.tiles)
        self.chance = false
    end
    self.board = Square.new(size, size)
    self.goal, self.home = layout.goal(size)
    self.stages = solver.plan(self.board, self.home)
    self.forms = { tiles = self.board:picture_form(layout.symbols(size)) }
end

---@param s FifteenState
function Game:setup(s)
    if self.given then
        s.tiles = pt.copy(assert(self.given))
    elseif self.settings.scramble > 0 then
        s.tiles = layout.scrambled(self.board, self.settings.scramble)
    else
        s.tiles = layout.shuffled(self.board.width)
    end
end

---@param s FifteenState
function Game:refresh(s)
    s.blank = assert(layout.find(s.tiles, 0))
end

---An action is the number of the tile that slides.
---@param s FifteenState
---@param add pt.Add
function Game:actions(s, add)
    for _, cell in ipairs(self.board.neighbours[s.blank]) do
        add(s.tiles[cell])
    end
end

function Game:action_text(_, tile)
    return "slide " .. tile
end

---How many rows and columns lie between a cell and a tile's home.
---@param tile integer
---@param cell Cell
---@return integer
function Game:distance(tile, cell)
    local x, y, home = self.board.x, self.board.y, self.home[tile]
    return math.abs(x[cell] - x[home]) + math.abs(y[cell] - y[home])
end

local function direction(from, to)
    if math.abs(to - from) == 1 then
        return to > from and "right" or "left"
    end
    return to > from and "up" or "down"
end

---@param s FifteenState
---@param tile integer
function Game:apply(s, tile)
    local from, to = assert(layout.find(s.tiles, tile)), s.blank
    s.tiles[to], s.tiles[from], s.blank = tile, 0, from
    pt.event("slide", 1, tile, direction(from, to))
    pt.count(1, "slides")
    if self:distance(tile, to) > self:distance(tile, from) then
        pt.count(1, "slides_away")
    end
    if from == self.home[0] and layout.same(s.tiles, self.goal) then
        pt.event("solved", 1, s.turn)
        pt.finish(1)
    else
        pt.next_turn()
    end
end

---The tiles that are at home.
---@param s FifteenState
function Game:score(s)
    local placed = 0
    for cell, tile in ipairs(s.tiles) do
        if tile ~= 0 and cell == self.home[tile] then
            placed = placed + 1
        end
    end
    return placed
end

---1 when solved, and less the farther the tiles are from home.
---@param s FifteenState
function Game:evaluate(s)
    local total = 0
    for cell, tile in ipairs(s.tiles) do
        if tile ~= 0 then
            total = total + self:distance(tile, cell)
        end
    end
    return 1 / (1 + total / self.board.count)
end

---@param s FifteenState
function Game:invariants(s)
    local fault = layout.fault(s.tiles, self.board.width)
    assert(not fault, fault)
    assert(s.tiles[s.blank] == 0, "the blank is not where it is thought to be")
end

return Game
