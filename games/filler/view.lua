-- The field of crystals and the palette, as people see them.
local views = require("views")
local crystals = require("crystals")

local COLOURS = crystals.COLOURS
local PAINTS = { cyan = "teal", violet = "purple" } -- where a scene has another name for the colour

local view = {}

---@param colour integer
---@return pt.Colour
local function paint(colour)
    return PAINTS[COLOURS[colour]] or COLOURS[colour]
end

---A free crystal is a diamond, and an owned one fills its cell and has its seat's number.
---@param game Filler
---@param s FillerState
---@param scene pt.Scene
local function draw_field(game, s, scene)
    local options = { ground = "black", glyph = " ", margins = false, names = false }
    options.cell_width = game.board.width > 12 and 2 or 3 -- so that the scores fit beside it in a terminal
    local canvas = views.board(scene, game.board, options)
    for cell, value in ipairs(s.cells) do
        if value == crystals.WALL then
            canvas:square(cell, { colour = "stone", glyph = "#" })
        elseif value < 0 then
            canvas:square(cell, { colour = paint(s.colours[-value]), label = -value })
        else
            local name = COLOURS[value]
            canvas:figure(cell, { colour = paint(value), label = "◆", glyph = name:sub(1, 1), about = name })
        end
    end
end

---Each colour of the palette has its name as its id, so it picks that action.
---@param game Filler
---@param s FillerState
---@param scene pt.Scene
function view.draw(game, s, scene)
    draw_field(game, s, scene)
    local names = { COLOURS[s.colours[1]], COLOURS[s.colours[2]] }
    local colours = { paint(s.colours[1]), paint(s.colours[2]) }
    views.scores(scene, s, { { "Colour", names }, { "Crystals of " .. s.total, s.owned } }, colours)
    local palette = scene:row({ id = "palette", title = "Free colours", width = 30 })
    for colour = 1, game.settings.colours do
        if colour ~= s.colours[1] and colour ~= s.colours[2] then
            palette:token({ id = COLOURS[colour], label = COLOURS[colour], colour = paint(colour) })
        end
    end
end

---@param game Filler
---@param s FillerState
---@param tell pt.Tell
---@param viewer? pt.Seat
function view.info(game, s, tell, viewer)
    local seat = viewer or s.seat
    for colour = 1, game.settings.colours do
        local gain = #crystals.reach(game.board, s.cells, game.corners[seat], seat, colour) - s.owned[seat]
        local text = "Free crystals: %d. Those that seat %d would absorb: %d."
        tell(COLOURS[colour], COLOURS[colour], text:format(crystals.count(s.cells, colour), seat, gain))
    end
    if viewer then
        local text = "You are %s, from the %s, and own %d of %d crystals. More than half wins."
        local corner = viewer == 1 and "bottom left" or "top right"
        tell("me", views.seat_name(viewer), text:format(COLOURS[s.colours[viewer]], corner, s.owned[viewer], s.total))
    end
end

return view
