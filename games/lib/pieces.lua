-- What the chess-like and checkers-like templates share: named pieces, and two sides that face
-- each other across a grid.
local pieces = {}

---A direction as seat 1 sees it: a name such as "ne", or { dx, dy }.
---@alias Direction string|integer[]

---Makes `extend` merge the template's `pieces` by name, so that a game can replace just one.
---`false` removes one.
---@param Template table
function pieces.merge_on_extend(Template)
    local extend = Template.extend
    function Template:extend(fields)
        local game = extend(self, fields)
        local merged = {}
        for _, source in ipairs({ self.pieces, fields and fields.pieces }) do
            for name, piece in pairs(source) do
                merged[name] = piece or nil
            end
        end
        game.pieces = merged
        return game
    end
end

---In `prepare`: lets events name the pieces, and adds the template's forms to the game's own.
---@param game table
---@param forms table<string, Form>
function pieces.declare(game, forms)
    local names = { pieces = {} }
    for name in pairs(game.pieces) do
        table.insert(names.pieces, name)
    end
    for group, list in pairs(game.names or {}) do
        names[group] = list
    end
    for field, form in pairs(game.forms or {}) do
        forms[field] = form
    end
    game.names, game.forms = names, forms
end

---By cell, the next one in a direction. Seat 2 sees the board turned round.
---@param board Grid
---@param direction Direction
---@param seat integer
---@return (Cell|false)[]
function pieces.steps(board, direction, seat)
    local offset = board.directions[direction] or direction
    if type(offset) ~= "table" then
        error(("the board has no direction %q"):format(tostring(direction)), 0)
    end
    local sign = seat == 1 and 1 or -1
    return board:offsets(sign * offset[1], sign * offset[2])
end

---A cell's row, counted from 1 on the seat's own side.
---@param board Grid
---@param seat integer
---@param cell Cell
---@return integer
function pieces.row(board, seat, cell)
    return seat == 1 and board.y[cell] or board.height + 1 - board.y[cell]
end

return pieces
