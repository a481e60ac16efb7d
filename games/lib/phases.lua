-- Phases and simultaneous choices for games of `actions` and `apply`: see docs/library.md.
-- A `turn` needs neither: its phases are its lines, and it has `pt.choose_together`.
local phases = {}

---@class Phase
---@field actions fun(game: any, s: table, add: pt.Add)
---@field apply fun(game: any, s: table, action: any)
---@field enter? fun(game: any, s: table) runs as the phase begins

---@param game { phases: table<string, Phase> }
---@param name string
---@return Phase
local function named(game, name)
    return game.phases[name] or error(("the game has no phase %q"):format(tostring(name)), 3)
end

---Begins a phase, and keeps its name in `s.phase`.
---@param game { phases: table<string, Phase> }
---@param s table
---@param name string
function phases.enter(game, s, name)
    local phase = named(game, name)
    s.phase = name
    if phase.enter then
        phase.enter(game, s)
    end
end

---A game's `actions`, which asks the present phase.
---@param game { phases: table<string, Phase> }
---@param s table
---@param add pt.Add
function phases.actions(game, s, add)
    named(game, s.phase).actions(game, s, add)
end

---A game's `apply`, which asks the present phase.
---@param game { phases: table<string, Phase> }
---@param s table
---@param action any
function phases.apply(game, s, action)
    named(game, s.phase).apply(game, s, action)
end

---Seals the pick of the seat to act, and asks the next seat that has none. Once all are in, it
---returns them by seat and empties `picks`.
---@generic T
---@param s table
---@param picks (T|false)[] a secret that its owner sees, `false` for a seat that is yet to pick
---@param pick T
---@return T[]?
function phases.seal(s, picks, pick)
    picks[s.seat] = pick
    for steps = 1, #picks - 1 do
        local seat = (s.seat + steps - 1) % #picks + 1
        if not picks[seat] then
            s.seat = seat
            return nil
        end
    end
    local revealed = {}
    for seat = 1, #picks do
        revealed[seat], picks[seat] = picks[seat], false
    end
    return revealed
end

return phases
