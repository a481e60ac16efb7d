-- The arena as people see it.
local views = require("views")
local arena = require("arena")
local steps = require("steps")

local board, KIND, OWNER = arena.board, arena.KIND, arena.OWNER

local TOPICS = {
    sorcerer = { "The Sorcerer", "As he steps, he may levitate a Rock one square the same way. If a thrown Rock "
        .. "lands on him, his team is out." },
    dwarf = { "The Dwarf", "He may push a whole line of pieces by a square. A thrown Rock flies over him, but "
        .. "crushes him if it lands there." },
    troll = { "The Troll", "He may pull a Rock that is behind him. If he steps on one he throws it, which ends "
        .. "the turn. He stops a thrown Rock." },
    rock = { "A Rock", "It flies until it lands on a Sorcerer, or before the edge, a Troll or a Rock. One that "
        .. "is marked ! moved in the last turn, and cannot be levitated." },
}

local view = {}

---@param s SplutState
---@param scene pt.Scene
function view.draw(_, s, scene)
    local canvas = views.board(scene, board, { chequered = true, glyph = "." })
    local dwarves, status = {}, {}
    for cell, piece in ipairs(s.board) do
        local seat = OWNER[piece]
        if piece and seat then
            local letter = piece:sub(1, 1)
            canvas:disc(cell, { id = piece, label = letter, glyph = piece, colour = seat, about = KIND[piece] })
            dwarves[seat] = dwarves[seat] or KIND[piece] == "dwarf"
        elseif piece then
            local mark = arena.BARRED[piece] and "!" or ""
            canvas:disc(cell, { label = mark, glyph = "●" .. mark, colour = "black", about = "rock" })
        end
    end
    local left = {}
    for seat, is_out in ipairs(s.out) do
        status[seat] = is_out and "out" or dwarves[seat] and "whole" or "no Dwarf"
        left[seat] = seat == s.seat and not s.winners and s.steps or ""
    end
    views.scores(scene, s, { { "Team", status }, { "Steps", left } })
end

---The piece's square and the one that it steps to; then a lifted Rock's, or where a thrown one lands.
---@param s SplutState
---@param step integer
---@return string[]
function view.picks(_, s, step)
    local names = {}
    for index, cell in ipairs(steps.cells(s.board, step)) do
        names[index] = board.names[cell]
    end
    return names
end

---@param s SplutState
---@param tell pt.Tell
---@param viewer? pt.Seat
function view.info(_, s, tell, viewer)
    for kind, topic in pairs(TOPICS) do
        tell(kind, topic[1], topic[2])
    end
    local own = {}
    for cell, piece in ipairs(s.board) do
        local name, owner = board.names[cell], OWNER[piece]
        local what = piece and (owner and "seat " .. owner .. "'s " or "a ") .. KIND[piece]
        tell(name, "Square " .. name, what and "It has " .. what .. "." or "It is empty.")
        own[#own + 1] = viewer and owner == viewer and KIND[piece] .. " on " .. name or nil
    end
    if viewer then
        tell("me", views.seat_name(viewer), own[1] and table.concat(own, ", ") or "Your team is out.")
    end
end

return view
