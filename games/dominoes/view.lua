-- The line and the hands, as people see them.
local hand = require("hand")
local seats = require("seats")
local views = require("views")
local tiles = require("tiles")

local PER_ROW = 7 -- tiles; the line then turns back

local view = {}

---Lays the tiles from the `index`th on. The state keeps only their order and the ends that they
---leave, so where a tile fits both ends, each is tried.
---@param s DominoesState
---@param index integer
---@param halves integer[] those laid so far, from the left
---@return boolean
local function lay(s, index, halves)
    local tile, left, right = s.line[index], halves[1], halves[#halves]
    if not tile then
        return math.min(left, right) == s.ends[1] and math.max(left, right) == s.ends[2]
    end
    for _, covered in ipairs(left == right and { right } or { right, left }) do
        if tiles.high[tile] == covered or tiles.low[tile] == covered then
            local at = covered == right and #halves + 1 or 1
            table.insert(halves, at, covered)
            table.insert(halves, at == 1 and 1 or at + 1, tiles.pips[tile] - covered)
            if lay(s, index + 1, halves) then
                return true
            end
            table.remove(halves, at)
            table.remove(halves, at)
        end
    end
    return false
end

---The line's halves from left to right. An edited line may be in no order of play, and is listed.
---@param s DominoesState
---@return integer[]
local function halves_of(s)
    local halves = { tiles.high[s.line[1]], tiles.low[s.line[1]] }
    if not lay(s, 2, halves) then
        for index, tile in ipairs(s.line) do
            halves[2 * index - 1], halves[2 * index] = tiles.high[tile], tiles.low[tile]
        end
    end
    return halves
end

---@param grid pt.Panel
---@param half pt.Item
local function draw_half(grid, half)
    if half.count > 0 then
        return grid:die(half)
    end
    half.label, half.glyph = " ", "0" -- blank, but a terminal shows the other halves as numbers
    grid:figure(half)
end

---A tile on a grid, with its first half at x, y and its second `dx`, `dy` from there.
---@param grid pt.Panel
---@param place { x: integer, y: integer, dx: integer, dy: integer }
---@param first integer
---@param second integer
local function draw_tile(grid, place, first, second)
    local x, y = math.min(place.x, place.x + place.dx), math.min(place.y, place.y + place.dy)
    local width, height = 1 + math.abs(place.dx), 1 + place.dy
    local id = math.max(first, second) .. "-" .. math.min(first, second)
    grid:square({ id = id, x = x, y = y, width = width, height = height, colour = "white" })
    draw_half(grid, { x = place.x, y = place.y, count = first, about = id })
    draw_half(grid, { x = place.x + place.dx, y = place.y + place.dy, count = second, about = id })
    grid:frame({ x = x, y = y, width = width, height = height, colour = "black" })
end

---Where the `index`th tile of the line lies. Every eighth stands upright, at a turn.
---@param index integer from 1
---@return { x: integer, y: integer, dx: integer, dy: integer }
local function place_of(index)
    local row, along = math.floor((index - 1) / (PER_ROW + 1)), (index - 1) % (PER_ROW + 1)
    local dx = row % 2 == 0 and 1 or -1
    local start = dx == 1 and 2 or 2 * PER_ROW + 1
    if along == PER_ROW then
        return { x = start + dx * (2 * PER_ROW - 1), y = 3 * row + 2, dx = 0, dy = 1 }
    end
    return { x = start + 2 * dx * along, y = 3 * row + 1, dx = dx, dy = 0 }
end

---@param s DominoesState
---@param scene pt.Scene
local function draw_line(s, scene)
    local halves, last = halves_of(s), place_of(#s.line)
    local title = ("Hand %d: the ends are %d and %d"):format(s.round, s.ends[1], s.ends[2])
    local rows = last.y + 2 * last.dy
    local grid = scene:grid({ id = "line", title = title, colour = "grass", columns = 2 * PER_ROW + 2, rows = rows })
    for index = 1, #s.line do
        draw_tile(grid, place_of(index), halves[2 * index - 1], halves[2 * index])
    end
    local right = "end " .. halves[#halves]
    grid:token({ id = right, x = last.x + 2 * last.dx, y = rows, label = "+", colour = "yellow", about = "line" })
    local left = halves[1] ~= halves[#halves] and "end " .. halves[1]
    grid:token({ id = left, x = 1, y = 1, label = "+", colour = "yellow", about = "line" })
end

---@param s DominoesState
---@param scene pt.Scene
---@param seat pt.Seat
---@param viewer? pt.Seat
---@param below boolean
local function draw_hand(s, scene, seat, viewer, below)
    local held = hand.sorted(s.hands[seat])
    local panel = { id = "hand-" .. seat, title = views.seat_name(seat, viewer), below = below }
    panel.marked = seat == s.seat and not s.winners
    if not tiles.pips[held[#held]] then
        panel.colour = seat
        return views.zone(scene:row(panel), held)
    end
    panel.columns, panel.rows = 2 * math.min(#held, 12) - 1, 3 * math.ceil(#held / 12) - 1
    panel.colour = "grass"
    local grid = scene:grid(panel --[[@as pt.GridFields]])
    for index, tile in ipairs(held) do
        local place = { x = 2 * ((index - 1) % 12) + 1, y = 3 * math.floor((index - 1) / 12) + 1, dx = 0, dy = 1 }
        draw_tile(grid, place, tiles.high[tile], tiles.low[tile])
    end
end

---@param game Dominoes
---@param s DominoesState
---@param scene pt.Scene
---@param viewer? pt.Seat
function view.draw(game, s, scene, viewer)
    views.track(scene, s, "Points", s.points, game.settings.goal)
    views.pile(scene:row(), "boneyard", s.boneyard)
    draw_line(s, scene)
    for step = 1, game.players do
        local seat = seats.after(game.players, viewer or game.players, step)
        draw_hand(s, scene, seat, viewer, step == 1 or seat == viewer)
    end
end

---A tile and then the end that it goes on, or the boneyard.
---@param action string
---@return string[]
function view.picks(_, _, action)
    local play = tiles.plays[action]
    return play and { play.tile, "end " .. play.covers } or { action == "draw" and "pile boneyard" or nil }
end

---@param game Dominoes
---@param s DominoesState
---@param tell pt.Tell
---@param viewer? pt.Seat
function view.info(game, s, tell, viewer)
    for _, tile in ipairs(tiles.SET) do
        local fits = tiles.add_plays({ tile }, s.ends, function() end)
        local text = ("Pips: %d. It matches %s."):format(tiles.pips[tile], fits and "an end" or "neither end")
        tell(tile, "The " .. tile, text)
    end
    local use = game.settings.style == "draw" and "A seat that cannot play draws from it." or "Nobody draws from it."
    tell("pile boneyard", "The boneyard", ("Tiles left: %d. %s"):format(#s.boneyard, use))
    tell("line", "The line", ("Tiles played: %d. Its ends are %d and %d."):format(#s.line, s.ends[1], s.ends[2]))
    if viewer then
        local text = "You hold %s, and have %d of the %d points that win."
        text = text:format(hand.text(s.hands[viewer]), s.points[viewer], game.settings.goal)
        tell("me", views.seat_name(viewer), text)
    end
end

return view
