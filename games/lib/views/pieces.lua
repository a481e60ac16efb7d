-- What the views of the chess-like and checkers-like templates share. They read the saved form of
-- the board and the texts of actions, so they hold for any game that extends one.
local pieces = {}

local COLOURS = { white = true, black = true, red = true, blue = true, green = true, yellow = true }

---By cell, what the saved form calls the things on it, such as "white pawn".
---@param game pt.Game
---@param s pt.State
---@return table<Cell, string>
function pieces.titles(game, s)
    local titles = {}
    for name, title in pairs(game.forms.board.save(s.board, game)) do
        titles[game.board:cell(tostring(name))] = title
    end
    return titles
end

---@param game pt.Game
---@param title string
---@return pt.Seat? seat nil for what is no piece, such as a wall
---@return string name
function pieces.split(game, title)
    for seat, side in ipairs(game.sides) do
        if title:sub(1, #side + 1) == side .. " " then
            return seat, title:sub(#side + 2)
        end
    end
    return nil, title
end

---By seat: the colour that a side is named after, or else the seat's.
---@param game pt.Game
---@return pt.Colour[]
function pieces.colours(game)
    return { COLOURS[game.sides[1]] and game.sides[1] or 1, COLOURS[game.sides[2]] and game.sides[2] or 2 }
end

---A game's `picks`: the cells that an action's text names, in order.
---@param game pt.Game
---@param s pt.State
---@param action integer
---@return string[]
function pieces.picks(game, s, action)
    local text, names, from = game:action_text(s, action), {}, 1
    while from <= #text do
        local to = #text
        while to > from and not game.board:find(text:sub(from, to)) do
            to = to - 1
        end
        names[#names + 1] = game.board:find(text:sub(from, to)) and text:sub(from, to) or nil
        from = to + 1
    end
    return names
end

---Directions in words, such as "n, ne, (1, 2)".
---@param directions Direction[]
---@return string
function pieces.directions(directions)
    local words = {}
    for index, direction in ipairs(directions) do
        words[index] = type(direction) == "table" and ("(%d, %d)"):format(direction[1], direction[2]) or direction
    end
    return table.concat(words, ", ")
end

---In `info`: the seat's side, and what stands on each cell.
---@param game pt.Game
---@param s pt.State
---@param tell pt.Tell
---@param seat? pt.Seat
function pieces.tell_position(game, s, tell, seat)
    local titles, own = pieces.titles(game, s), {}
    for cell, name in ipairs(game.board.names) do
        tell(name, "Square " .. name, titles[cell] and "It has a " .. titles[cell] .. "." or "It is empty.")
        local owner, piece = pieces.split(game, titles[cell] or "")
        if seat and owner == seat then
            local top, below = piece:match("^(.-) on (.*)$")
            own[#own + 1] = top and ("%s on %s (over %s)"):format(top, name, below) or piece .. " on " .. name
        end
    end
    if seat then
        tell("me", "You play " .. game.sides[seat], #own > 0 and table.concat(own, ", ") or "You have no pieces.")
    end
end

return pieces
