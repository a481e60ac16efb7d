-- The view of chess-like games.
local pieces = require("views.pieces")
local views = require("views")

-- Each piece in outline, and filled in. Any other piece is a disc with its letter.
local FIGURES = {
    king = { "♔", "♚" },
    queen = { "♕", "♛" },
    rook = { "♖", "♜" },
    bishop = { "♗", "♝" },
    knight = { "♘", "♞" },
    pawn = { "♙", "♟" },
}

---@param game Chesslike
---@param canvas Canvas
---@param cell Cell
---@param title string
---@param checked pt.Seat|false the seat that is in check
local function draw_piece(game, canvas, cell, title, checked)
    local seat, name = pieces.split(game, title)
    if not seat then
        return canvas:square(cell, { colour = "grey", glyph = "#", note = title })
    end
    local piece, figure = game.pieces[name], FIGURES[name]
    ---@type pt.Item
    local item = { colour = pieces.colours(game)[seat], about = name, marked = piece.royal and seat == checked }
    item.id = title .. " " .. game.board.names[cell]
    if figure then
        item.label = figure[seat]
        canvas:figure(cell, item)
    else
        item.label, item.glyph = piece.letter, seat == 1 and piece.letter or piece.letter:lower()
        canvas:disc(cell, item)
    end
end

---@param game Chesslike
---@param s pt.State
---@param scene pt.Scene
---@param viewer? pt.Seat
local function view(game, s, scene, viewer)
    local canvas = views.board(scene, game.board, { chequered = true, turned = viewer == 2 })
    local checked, material = game:is_in_check(s, s.seat) and s.seat or false, { 0, 0 }
    for cell, title in pairs(pieces.titles(game, s)) do
        draw_piece(game, canvas, cell, title, checked)
        local seat, name = pieces.split(game, title)
        if seat and not game.pieces[name].royal then
            material[seat] = material[seat] + game.pieces[name].worth
        end
    end
    views.scores(scene, s, { { "Side", game.sides }, { "Material", material } }, pieces.colours(game))
end

---@param piece ChessPiece
---@return string
local function describe(piece)
    local lines = {}
    for _, move in ipairs(piece.moves) do
        local verb = move.only == "move" and "Moves" or move.only == "capture" and "Captures" or "Moves or captures"
        local range = move.range == 1 and "one step" or move.range and "up to " .. move.range .. " steps"
        local rush = move.rush and ", or two from its home row" or ""
        lines[#lines + 1] = ("%s %s%s: %s."):format(verb, range or "any distance", rush, pieces.directions(move))
    end
    lines[#lines + 1] = piece.promotes and "Promotes to: " .. table.concat(piece.promotes, ", ") .. "." or nil
    lines[#lines + 1] = piece.royal and "It must not be left attacked." or "Worth " .. piece.worth .. "."
    return table.concat(lines, "\n")
end

---@param game Chesslike
---@param s pt.State
---@param tell pt.Tell
---@param viewer? pt.Seat
local function info(game, s, tell, viewer)
    for name, piece in pairs(game.pieces) do
        tell(name, ("The %s (%s)"):format(name, piece.letter), describe(piece))
    end
    pieces.tell_position(game, s, tell, viewer)
end

---Gives a game `view`, `picks` and `info`.
---@param Game table
return function(Game)
    Game.view, Game.picks, Game.info = view, pieces.picks, info
end
