-- The view of checkers-like games.
local pieces = require("views.pieces")
local views = require("views")

---A stack's top piece is a disc. A king has a crown, and a taller stack its height.
---@param game Checkerslike
---@param canvas Canvas
---@param cell Cell
---@param stack string[] titles, from the top down
local function draw_stack(game, canvas, cell, stack)
    local seat, name = pieces.split(game, stack[1])
    if not seat then
        return
    end
    local letter, height = game.pieces[name].letters:sub(seat, seat), #stack > 1 and tostring(#stack) or ""
    canvas:disc(cell, {
        id = stack[1] .. " " .. game.board.names[cell],
        colour = pieces.colours(game)[seat],
        label = (name == "king" and "♛" or name == "man" and "" or letter:upper()) .. height,
        glyph = letter .. height,
        note = #stack > 1 and table.concat(stack, " on "),
        about = name,
    })
end

---@param title string such as "black king on black man"
---@return string[]
local function stack_of(title)
    local stack = {}
    for part in (title .. " on "):gmatch("(.-) on ") do
        stack[#stack + 1] = part
    end
    return stack
end

---If the margins cannot name the squares, the empty ones have their names on them.
---@param game Checkerslike
---@param scene pt.Scene
---@param titles table<Cell, string>
---@param viewer? pt.Seat
---@return Canvas
local function draw_board(game, scene, titles, viewer)
    local options = { chequered = true, backdrop = "light", names = false, glyph = " ", turned = viewer == 2 }
    local canvas = views.board(scene, game.board, options)
    for cell, name in ipairs(game.board.names) do
        if not titles[cell] then
            canvas:label(cell, { label = canvas.plan.is_named and "·" or name, colour = "brown" })
        end
    end
    return canvas
end

---@param game Checkerslike
---@param s pt.State
---@param scene pt.Scene
---@param viewer? pt.Seat
local function view(game, s, scene, viewer)
    local titles, left = pieces.titles(game, s), { 0, 0 }
    local canvas = draw_board(game, scene, titles, viewer)
    for cell, title in pairs(titles) do
        local stack = stack_of(title)
        if stack[#stack] == "hole" then
            canvas:square(cell, { colour = "water", glyph = "~", note = "a hole" })
        end
        draw_stack(game, canvas, cell, stack)
        for _, piece in ipairs(stack) do
            local seat = pieces.split(game, piece)
            if seat then
                left[seat] = left[seat] + 1
            end
        end
    end
    views.scores(scene, s, { { "Side", game.sides }, { "Pieces", left } }, pieces.colours(game))
end

---@param game Checkerslike
---@param s pt.State
---@param tell pt.Tell
---@param viewer? pt.Seat
local function info(game, s, tell, viewer)
    for name, piece in pairs(game.pieces) do
        local steps, jumps = pieces.directions(piece.steps), pieces.directions(piece.jumps or piece.steps)
        local promotion = piece.promotes and "\nOn the last row it becomes a " .. piece.promotes .. "." or ""
        tell(name, "The " .. name, ("Steps: %s.\nJumps: %s.%s"):format(steps, jumps, promotion))
    end
    pieces.tell_position(game, s, tell, viewer)
end

---Gives a game `view`, `picks` and `info`.
---@param Game table
return function(Game)
    Game.view, Game.picks, Game.info = view, pieces.picks, info
end
