-- The straight style. A turn runs in a coroutine, which cannot be copied. So a slot keeps the
-- position where the turn began and the steps since, and a copy plays them again.
local actions = require("actions")
local bridge = require("bridge")
local clear = require("natives").clear
local events = require("events")
local faults = require("faults")
local guard = require("guard")
local position = require("position")
local rules = require("rules")
local steps = require("steps")

local turns = {}

local CONTINUE = "continue"
local yield, resume = coroutine.yield, coroutine.resume

---Adds the actions of the choice that the turn waits at.
---@param slot Slot
---@param add fun(action: any)
function turns.offer(slot, add)
    guard.reading("a choice's function")
    if not slot.thread then
        add(CONTINUE)
    elseif slot.together then
        slot.together(slot.s.seat, add)
    else
        for i = 1, slot.offer_size do
            add(slot.offer[i])
        end
    end
end

---What a seat may pick in the simultaneous choice that is under way.
---@param slot Slot
---@param seat integer
---@return any[]
function turns.sealed_options(slot, seat)
    local in_turn = guard.doing() == "turn"
    guard.reading("a choice's function")
    local options = actions.collect(function(add)
        slot.together(seat, add)
    end)
    if in_turn then
        guard.playing("turn")
    end
    return options
end

---@param list any[]
---@param wanted any
---@return boolean
local function holds(list, wanted)
    for _, item in ipairs(list) do
        if item == wanted then
            return true
        end
    end
    return false
end

---Why the position is none that this choice can be waiting in, or nil.
---@param slot Slot
---@param seat integer
---@return string? path, string? flaw
function turns.find_flaw(slot, seat)
    if slot.s.seat ~= seat then
        return "seat", ('seat %d is choosing; to begin another turn, remove "resume"'):format(seat)
    elseif slot.s.winners then
        return "winners", 'a turn is under way; to end the game, remove "resume"'
    elseif #slot.sealed ~= (slot.together and seat - 1 or 0) then
        return "sealed", "expected a pick, or false, for each seat that has chosen"
    end
    for other, pick in ipairs(slot.sealed) do
        if pick and not holds(turns.sealed_options(slot, other), pick) then
            return "sealed." .. other, faults.show(pick) .. " is not among that seat's actions"
        end
    end
end

---@param slot Slot
---@param action any
local function vet_choice(slot, action)
    local legal = actions.collect(function(add)
        turns.offer(slot, add)
    end)
    guard.playing("turn")
    if not holds(legal, action) then
        steps.mismatch(slot, faults.show(action) .. " is not a legal action there")
    end
end

---Returns the seat's choice: from the record while there is any, and else by waiting for it.
---@param slot Slot
---@param seat integer
---@return any
local function wait(slot, seat)
    local s = slot.s
    s.seat = seat
    slot.choices = slot.choices + 1
    while slot.played < slot.steps and slot.kinds[slot.played + 1] == "edit" do
        position.copy(slot, steps.take(slot, "edit"))
        local flaw = slot.untrusted and select(2, turns.find_flaw(slot, seat))
        if flaw then
            steps.mismatch(slot, flaw)
        end
    end
    local action
    if slot.played < slot.steps then
        action = steps.take(slot, "choose")
        if slot.untrusted then
            vet_choice(slot, action)
        end
    else
        action = yield()
        steps.record(slot, "choose", action)
    end
    s.seat = slot.checkpoint.s.seat
    return action
end

---@param what string
local function expect_turn(what)
    if guard.doing() ~= "turn" then
        faults.fail("%s is allowed only in turn, not in %s", what, guard.doing())
    end
end

---pt.choose
---@param seat integer
---@return any
function turns.choose(seat, ...)
    expect_turn("pt.choose")
    local slot, size = rules.slot, select("#", ...)
    local offer = slot.offer
    offer[1], offer[2], offer[3] = ...
    for i = 4, size do
        offer[i] = (select(i, ...))
    end
    slot.offer_size = size
    local action = wait(slot, guard.seat(seat, "pt.choose"))
    return action
end

---pt.choose_together
---@param offer fun(seat: integer, add: fun(action: any))
---@return table<integer, any>
function turns.choose_together(offer)
    expect_turn("pt.choose_together")
    if not rules.game.simultaneous then
        faults.fail("pt.choose_together keeps secrets, so the game must say simultaneous = true")
    elseif type(offer) ~= "function" then
        faults.fail("pt.choose_together takes a function(seat, add), not %s", faults.show(offer))
    end
    local slot, picks = rules.slot, {}
    slot.together = offer
    for seat = 1, rules.players do
        local pick = #turns.sealed_options(slot, seat) > 0 and wait(slot, seat)
        slot.sealed[seat] = pick
    end
    for seat = 1, rules.players do
        picks[seat] = slot.sealed[seat] or nil
    end
    slot.together = false
    clear(slot.sealed)
    return picks
end

---@param slot Slot
local function set_checkpoint(slot)
    position.copy(slot.checkpoint, slot)
    slot.steps, slot.played = 0, 0
end

---The coroutine, which begins at the slot's checkpoint.
---@param slot Slot
local function play_turns(slot)
    local game, s = rules.game, slot.s
    while true do
        local seat = s.seat
        slot.choices = 0
        if bridge.telling ~= 0 then
            events.own("turn", seat, s.turn)
        end
        local following = game:turn(s, seat)
        if following ~= nil then
            guard.seat(following, "what turn returns")
        end
        if slot.choices == 0 then
            turns.choose(seat, CONTINUE)
        end
        if slot.replaying then
            steps.mismatch(slot, "the turn is over by then")
        end
        s.seat, s.turn = following or seat % rules.players + 1, math.min(s.turn + 1, guard.MAX_COUNTER)
        set_checkpoint(slot)
    end
end

---Ends the turn along with the game. Its coroutine is never resumed.
function turns.abandon()
    yield()
end

---@param slot Slot
---@param value any
---@return boolean had_chance false if a loaded turn has come to a roll or a draw
local function run(slot, value)
    rules.slot = slot
    guard.playing("turn")
    local thread = slot.thread --[[@as thread]]
    local sound, fault = resume(thread, value)
    if not sound then
        slot.thread = false
        if fault ~= steps.NEEDS_CHANCE then
            faults.rethrow(thread, fault)
        end
    elseif slot.s.winners then
        slot.thread = false
    end
    return sound
end

---Plays the recorded steps from the checkpoint, up to a choice that has no answer yet.
---@param slot Slot
---@return boolean had_chance
function turns.replay(slot)
    position.copy(slot, slot.checkpoint)
    slot.thread, slot.played, slot.together = coroutine.create(play_turns), 0, false
    slot.replaying = true
    local sound = run(slot, slot)
    slot.replaying = false
    if slot.steps > 0 and (not sound or slot.played < slot.steps) then
        steps.mismatch(slot, sound and "the game is over by then" or "a roll or draw is missing after it")
    end
    return sound
end

---Begins a turn from the slot's position. If that needs chance and there is none, as in a load, the
---slot stays where it is, with the one action "continue".
---@param slot Slot
function turns.begin(slot)
    set_checkpoint(slot)
    slot.thread, slot.together, slot.replaying = coroutine.create(play_turns), false, false
    if not run(slot, slot) then
        position.copy(slot, slot.checkpoint)
        slot.choices = 0
    end
end

---@param slot Slot
---@param action any
function turns.apply(slot, action)
    if slot.thread then
        run(slot, action)
    else
        turns.begin(slot)
    end
end

---@param to Slot
---@param from Slot
function turns.copy(to, from)
    if not from.thread then
        position.copy(to, from)
        to.thread, to.together, to.steps, to.played, to.choices = false, false, 0, 0, 0
        return
    end
    position.copy(to.checkpoint, from.checkpoint)
    for i = 1, from.steps do
        to.kinds[i], to.values[i] = from.kinds[i], from.values[i]
    end
    to.steps, to.untrusted = from.steps, false
    if not turns.replay(to) or to.choices ~= from.choices then
        steps.mismatch(to, "it stopped at another place")
    end
end

---Whether two slots have come the same way, so that their turns' locals are the same.
---@param a Slot
---@param b Slot
---@return boolean
function turns.equal(a, b)
    if not a.thread or not b.thread then
        return a.thread == b.thread
    elseif a.steps ~= b.steps then
        return false
    end
    for i = 1, a.steps do
        local kind, value, other = a.kinds[i], a.values[i], b.values[i]
        if kind ~= b.kinds[i] or value ~= other and not (kind == "edit" and position.equal(value, other)) then
            return false
        end
    end
    return position.equal(a.checkpoint, b.checkpoint)
end

---Records that the position has been changed from outside while its turn waits.
---@param slot Slot
function turns.record_edit(slot)
    local snapshot = position.create_snapshot()
    position.copy(snapshot, slot)
    if slot.kinds[slot.steps] == "edit" then
        slot.steps = slot.steps - 1
    end
    steps.record(slot, "edit", snapshot)
end

---Fails at the line where the turn waits.
---@param slot Slot
---@param message string
function turns.fail(slot, message)
    faults.rethrow(slot.thread, message)
end

return turns
