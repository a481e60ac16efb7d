-- Draws each kind of board with the library's view helpers. A turn puts a piece on a free cell.
local changing = require("changing")
local graph = require("graph")
local growing = require("growing")
local hex = require("hex")
local pt = require("playtest")
local square = require("square")
local views = require("views")

local BOARDS = {
    square = square.new(3, 2),
    hex = hex.hexagon(2),
    graph = graph.new({ { "inn", "mill", "keep" }, { "inn", "ford", "keep" } }),
    changing = square.new(3, 2),
    growing = growing.new(square),
    hive = growing.new(hex),
}

local Game = pt.game({
    name = "atlas",
    chance = false,
    settings = {
        kind = pt.setting("square", { choices = { "square", "hex", "graph", "changing", "growing", "hive" } }),
    },
})

function Game:prepare()
    self.board = BOARDS[self.settings.kind]
end

function Game:setup(s)
    s.pieces = {}
    if self.board.origin then
        s.tiles = self.board:start()
        self.board:put(s.tiles, self.board.origin, true)
    elseif self.settings.kind == "changing" then
        s.layout = changing.layout(self.board)
        changing.remove(s.layout, self.board:cell("b2"))
        changing.link(s.layout, self.board:cell("a2"), self.board:cell("c2"))
    end
end

function Game:actions(s, add)
    if s.tiles then
        return add(s.tiles.frontier[1])
    end
    add(s.turn)
end

function Game:action_text(_, cell)
    return self.board.origin and self.board:name(cell) or self.board.names[cell]
end

function Game:apply(s, cell)
    s.pieces[s.turn] = cell
    if s.tiles then
        self.board:put(s.tiles, cell, true)
    end
    if s.turn == 2 then
        pt.finish()
    else
        pt.next_turn()
    end
end

function Game:view(s, scene, viewer)
    local canvas = views.board(scene, self.board, { tiles = s.tiles, layout = s.layout, turned = viewer == 2 })
    for seat, cell in ipairs(s.pieces) do
        canvas:token(cell, { colour = seat })
    end
    views.dice(scene:row({ below = true }), { 2, 5 })
end

return Game
