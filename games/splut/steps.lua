-- The steps that the three pieces may take, and what each does.
local pt = require("playtest")
local Square = require("square")
local arena = require("arena")

local board, KIND, OWNER = arena.board, arena.KIND, arena.OWNER
local DIRECTIONS = Square.ORTHOGONAL

---How far this turn's one levitation has got.
---@class Levitation
---@field rock Cell|false the Rock that the last step lifted
---@field spent boolean whether it has been let go

local steps = {}

local PASS = 0
local WALK, PUSH, PULL, THROW, LIFT = 0, 1, 2, 3, 4
steps.PASS, steps.THROW = PASS, THROW

---A step as a number. `way` indexes DIRECTIONS; `extra` is a throw's way, or a lifted Rock's cell.
local function encode(from, way, manner, extra)
    return from + 64 * (way - 1) + 256 * manner + 2048 * (extra or 0)
end

local function decode(step)
    local direction = DIRECTIONS[math.floor(step / 64) % 4 + 1]
    return step % 64, direction, math.floor(step / 256) % 8, math.floor(step / 2048)
end

---@param step integer other than a pass
---@return Cell from
---@return Cell to
---@return integer manner
function steps.ends(step)
    local from, direction, manner = decode(step)
    return from, board.step[direction][from] --[[@as Cell]], manner
end

---The cells that tell a step apart: from and to, and a lifted Rock's, or a thrown one's landing.
---@param pieces (string|false)[]
---@param step integer
---@return Cell[]
function steps.cells(pieces, step)
    if step == PASS then
        return {}
    end
    local from, direction, manner, extra = decode(step)
    local to = board.step[direction][from] --[[@as Cell]]
    if manner == THROW then
        return { from, to, arena.landing(pieces, to, DIRECTIONS[extra], from) }
    end
    return { from, to, manner == LIFT and extra or nil }
end

---@param step integer
---@return string
function steps.text(step)
    if step == PASS then
        return "pass"
    end
    local from, direction, manner, extra = decode(step)
    local text = board.names[from] .. "-" .. board.names[board.step[direction][from]]
    if manner == THROW then
        return text .. " throw " .. DIRECTIONS[extra]
    elseif manner == LIFT then
        return text .. " lift " .. board.names[extra]
    end
    return text .. (manner == PUSH and " push" or manner == PULL and " pull" or "")
end

---The first empty cell in a line from `cell`, or `false` if pieces fill it to the edge.
local function gap(pieces, cell, direction)
    while cell and pieces[cell] do
        cell = board.step[direction][cell]
    end
    return cell
end

local function behind(cell, direction)
    return board.step[Square.OPPOSITE[direction]][cell]
end

-- By kind of piece, what it may do other than walk.
local powers = {}

function powers.dwarf(pieces, from, way, to, add)
    if pieces[to] and gap(pieces, to, DIRECTIONS[way]) then
        add(encode(from, way, PUSH))
    end
end

function powers.troll(pieces, from, way, to, add)
    if KIND[pieces[to]] == "rock" then
        for aim, direction in ipairs(DIRECTIONS) do
            if arena.landing(pieces, to, direction, from) ~= to then
                add(encode(from, way, THROW, aim))
            end
        end
    elseif not pieces[to] and KIND[pieces[behind(from, DIRECTIONS[way])]] == "rock" then
        add(encode(from, way, PULL))
    end
end

function powers.sorcerer(pieces, from, way, to, add, levitation)
    if levitation.spent then
        return
    end
    local step = board.step[DIRECTIONS[way]]
    for rock = levitation.rock or 1, levitation.rock or board.count do
        if KIND[pieces[rock]] == "rock" and not arena.BARRED[pieces[rock]] then
            -- They move together, so each may enter the square that the other leaves.
            local he_can = to == rock or not pieces[to]
            local it_can = step[rock] == from or step[rock] and not pieces[step[rock]]
            if he_can and it_can then
                add(encode(from, way, LIFT, rock))
            end
        end
    end
end

---Adds the seat's legal steps, or a pass if it has none.
---@param pieces (string|false)[]
---@param seat pt.Seat
---@param levitation Levitation
---@param add pt.Add
function steps.list(pieces, seat, levitation, add)
    local stuck = true
    local function offer(step)
        stuck = false
        add(step)
    end
    for from = 1, board.count do
        if OWNER[pieces[from]] == seat then
            for way, direction in ipairs(DIRECTIONS) do
                local to = board.step[direction][from]
                if to then
                    if not pieces[to] then
                        offer(encode(from, way, WALK))
                    end
                    powers[KIND[pieces[from]]](pieces, from, way, to, offer, levitation)
                end
            end
        end
    end
    if stuck then
        add(PASS)
    end
end

---Picks up what stands on a cell. A Rock is marked as having moved.
local function pick_up(pieces, cell)
    local piece = pieces[cell]
    pieces[cell] = false
    return arena.MOVED[piece] or piece
end

---Shifts the line that begins at `first` by one square, and returns its length.
local function push(pieces, first, direction)
    local cell, pushed = gap(pieces, first, direction), 0
    while cell ~= first do
        pieces[assert(cell)] = pick_up(pieces, behind(cell, direction))
        cell, pushed = behind(cell, direction), pushed + 1
    end
    return pushed
end

---Returns where the Rock lands, and what it hits. A Sorcerer takes his team with him.
local function throw(pieces, rock, from, direction)
    local landing = arena.landing(pieces, from, direction)
    local hit = pieces[landing]
    pieces[landing] = rock
    if KIND[hit] == "sorcerer" then
        for cell = 1, board.count do
            if OWNER[pieces[cell]] == OWNER[hit] then
                pieces[cell] = false
            end
        end
    end
    return landing, hit
end

---Moves the pieces for a legal step, and tells nobody, so an agent can try one.
---@param pieces (string|false)[]
---@param step integer
---@return integer? result where a Rock has come to, or how many pieces were pushed
---@return string|false? hit what a thrown Rock has landed on
function steps.move(pieces, step)
    local from, direction, manner, extra = decode(step)
    local to = board.step[direction][from] --[[@as Cell]]
    local mover, result = pick_up(pieces, from), nil
    if manner == THROW then
        local rock = pick_up(pieces, to)
        pieces[to] = mover
        return throw(pieces, rock, to, DIRECTIONS[extra])
    elseif manner == PUSH then
        result = push(pieces, to, direction)
    elseif manner == PULL then
        result = from
        pieces[from] = pick_up(pieces, behind(from, direction))
    elseif manner == LIFT then
        result = board.step[direction][extra] --[[@as Cell]]
        pieces[result] = pick_up(pieces, extra)
    end
    pieces[to] = mover
    return result
end

local function note_hit(s, seat, hit)
    local victim = OWNER[hit]
    if KIND[hit] == "sorcerer" then
        s.out[victim] = true
        pt.event("splut", seat, victim)
        pt.count(seat, victim == seat and "own_sorcerer_flattened" or "rivals_flattened")
    elseif KIND[hit] == "dwarf" then
        pt.event("crush", seat, victim)
        pt.count(seat, "dwarves_crushed")
    end
end

---Takes a legal step.
---@param s SplutState
---@param seat pt.Seat
---@param levitation Levitation
---@param step integer
---@return boolean goes_on false if it ends the turn
function steps.take(s, seat, levitation, step)
    if step == PASS then
        return false
    end
    local _, to, manner = steps.ends(step)
    local result, hit = steps.move(s.board, step)
    if manner == THROW then
        pt.event("throw", seat, arena.distance(to, assert(result)), board.names[result])
        pt.count(seat, "throws")
        note_hit(s, seat, hit)
    elseif manner == PUSH then
        pt.event("push", seat, assert(result))
        pt.count(seat, "pushes")
    elseif manner ~= WALK then
        pt.event(manner == PULL and "pull" or "lift", seat, board.names[result])
        pt.count(seat, manner == PULL and "pulls" or "levitations")
    end
    levitation.spent = levitation.spent or (levitation.rock and manner ~= LIFT)
    levitation.rock = manner == LIFT and result or false
    return manner ~= THROW
end

return steps
