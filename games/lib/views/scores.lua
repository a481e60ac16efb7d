-- The seats' numbers, as a table or as tracks; and dice.
local scores = {}

---@param seat pt.Seat
---@param viewer? pt.Seat
---@return string name such as "Seat 2 (you)"
function scores.seat_name(seat, viewer)
    return "Seat " .. seat .. (seat == viewer and " (you)" or "")
end

---Whether a seat should draw the eye: it is to act, or it has won.
---@param s pt.State
---@param seat pt.Seat
---@return boolean
function scores.stands_out(s, seat)
    for _, winner in ipairs(s.winners or {}) do
        if winner == seat then
            return true
        end
    end
    return not s.winners and seat == s.seat
end

---A heading, and then a list by seat of what goes under it.
---@alias ScoreColumn { [1]: string, [2]: (string|number)[] }

---@param scene pt.Scene
---@param s pt.State
---@param id string
---@param players integer
---@param colours? pt.Colour[] by seat
---@return pt.Panel
local function seat_table(scene, s, id, players, colours)
    local panel = scene:table({ id = id })
    panel:label({ x = 1, y = 1, label = "Seat" })
    for seat = 1, players do
        local colour, marked = colours and colours[seat] or seat, scores.stands_out(s, seat)
        local token = id == "scores" and "seat " .. seat
        panel:token({ id = token, x = 1, y = seat + 1, label = seat, colour = colour, marked = marked })
    end
    return panel
end

---A row for each seat: `{ { "Points", s.points }, { "Gold", s.gold } }`. A scene has one such
---table, in which the seats have the ids "seat 1" and so on.
---@param scene pt.Scene
---@param s pt.State
---@param columns ScoreColumn[]
---@param colours? pt.Colour[] by seat, in place of the seats' own
---@return pt.Panel
function scores.table(scene, s, columns, colours)
    local panel = seat_table(scene, s, "scores", #columns[1][2], colours)
    for index, column in ipairs(columns) do
        panel:label({ x = index + 1, y = 1, label = column[1] })
        for seat, value in ipairs(column[2]) do
            panel:label({ x = index + 1, y = seat + 1, label = value })
        end
    end
    return panel
end

---A gauge for each seat, up to `goal`.
---@param scene pt.Scene
---@param s pt.State
---@param title string
---@param points integer[] by seat
---@param goal integer
---@return pt.Panel
function scores.track(scene, s, title, points, goal)
    local panel = seat_table(scene, s, "track-" .. title, #points)
    panel:label({ x = 2, y = 1, label = title })
    for seat, count in ipairs(points) do
        panel:bar({ x = 2, y = seat + 1, count = count, limit = goal, colour = seat })
    end
    return panel
end

---Adds a die to a row for each roll, with the ids "die-1" and so on.
---@param row pt.Panel
---@param rolls integer[]
function scores.dice(row, rolls)
    for index, roll in ipairs(rolls) do
        row:die({ id = "die-" .. index, count = roll })
    end
end

return scores
