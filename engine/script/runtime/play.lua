-- Starts, moves, copies and samples states, and tells C what it keeps of each.
local actions = require("actions")
local bridge = require("bridge")
local events = require("events")
local faults = require("faults")
local guard = require("guard")
local order = require("order")
local position = require("position")
local rules = require("rules")
local sampling = require("sampling")
local slots = require("slots").all
local turns = require("turns")

local play = {}

local WIN, MOST_PASSES, MOST_REDRAWS = 27720, 1000, 200
local band, arshift = bit.band, bit.arshift
local add, begin_list, recall = actions.add, actions.begin, actions.recall
local is_whole, expect_seat, expect_live = guard.is_whole, guard.seat, guard.live
local reading, playing, round_of = guard.reading, guard.playing, position.round
local turn_offer, turn_apply = turns.offer, turns.apply

-- The game and the methods that every step calls, which are nil in the straight style.
local game, game_actions, game_apply

---@param prepared table
function play.bind(prepared)
    game, game_actions, game_apply = prepared, prepared.actions, prepared.apply
end

---@param slot Slot
---@param keep fun(action: any)
local function offer(slot, keep)
    if game_actions then
        reading("actions")
        game_actions(game, slot.s, keep)
    else
        turn_offer(slot, keep)
    end
end

---Lists the legal actions for C.
---@param slot Slot
---@return integer count
local function list(slot)
    begin_list()
    offer(slot, add)
    return bridge.action_count
end

---@param slot Slot
---@param id integer
---@return string|integer
function play.action_of(slot, id)
    return recall(id) or actions.find(id, actions.collect(function(keep)
        offer(slot, keep)
    end))
end

---@param s table
local function publish_outcome(s)
    local winners, sides = 0, 0
    if type(s.winners) ~= "table" then
        faults.fail("s.winners is the host's; end the game with pt.finish")
    end
    for _, seat in ipairs(s.winners) do
        local side = rules.sides[expect_seat(seat, "s.winners")]
        sides = sides + (bit.band(winners, side) == 0 and 1 or 0)
        winners = bit.bor(winners, side)
    end
    reading("score")
    for seat = 1, rules.players do
        local score = game.score == nil and 0 or game:score(s, seat)
        if not is_whole(score) then
            faults.blame(game.score, "score must return a whole number, not %s", faults.show(score))
        end
        bridge.scores[seat - 1] = score
        bridge.wins[seat - 1] = bit.band(winners, bit.lshift(1, seat - 1)) ~= 0 and WIN / sides or 0
    end
end

---@param s table
---@param count integer of legal actions
local function publish(s, count)
    local turn, round = s.turn, s.round
    if not is_whole(turn) or turn < 1 or round ~= nil and not (is_whole(round) and round >= 0) then
        faults.fail("s.turn and s.round count turns and rounds, so they must be whole numbers from 1")
    elseif turn > guard.MAX_COUNTER or round and round > guard.MAX_COUNTER then
        turn = math.min(turn, guard.MAX_COUNTER)
        s.turn, s.round = turn, round and math.min(round, guard.MAX_COUNTER)
    end
    bridge.turn, bridge.round, bridge.action_count = turn, round_of(s), count
    if s.winners then
        bridge.mover = -1
        publish_outcome(s)
    else
        bridge.mover = s.seat - 1
    end
end

---Lets the game deal with a seat that has no action, until one has or the game is over.
---@param slot Slot
---@return integer count
local function unblock(slot)
    local s = slot.s
    if rules.straight then
        turns.fail(slot, ("seat %d has nothing to choose from"):format(s.seat))
    elseif not game.blocked then
        faults.blame(game.actions, "seat %d has no action, and the game is not over; call add for each"
            .. " action, call pt.finish in apply, or define blocked", s.seat)
    end
    for _ = 1, MOST_PASSES do
        local turn = s.turn
        playing("blocked")
        game:blocked(s)
        if s.winners then
            return 0
        end
        expect_seat(s.seat, "s.seat")
        if bridge.telling ~= 0 and s.turn ~= turn then
            events.own("turn", s.seat, s.turn)
        end
        if list(slot) > 0 then
            return bridge.action_count
        end
    end
    return faults.blame(game.blocked, "still no action after %d calls of blocked", MOST_PASSES)
end

---Goes on to the next choice or the end, and tells C of it.
---@param slot Slot
---@param turn_told? integer
local function settle(slot, turn_told)
    local s = slot.s
    if s.winners then
        return publish(s, 0)
    end
    expect_seat(s.seat, "s.seat")
    if bridge.telling ~= 0 and s.turn ~= turn_told and not rules.straight then
        events.own("turn", s.seat, s.turn)
    end
    -- This is `list`, spelt out: compiled code pays for each frame that is open across a loop.
    begin_list()
    if game_actions then
        reading("actions")
        game_actions(game, s, add)
    else
        turn_offer(slot, add)
    end
    local count = bridge.action_count
    return publish(s, count > 0 and count or unblock(slot))
end

play.settle = settle

---@param slot Position
function play.refresh(slot)
    if game.refresh then
        reading("refresh")
        game:refresh(slot.s)
    end
end

---Makes the slot an empty position that is in no turn.
---@param slot Slot
function play.clear(slot)
    rules.slot = slot
    position.reset(slot)
    slot.thread, slot.together, slot.untrusted = false, false, false
    slot.steps, slot.played, slot.choices = 0, 0, 0
end

---@param number integer
function play.start(number)
    local slot = slots[number]
    local s = slot.s
    play.clear(slot)
    events.begin_game()
    actions.begin_game()
    s.seat, s.turn = 1, 1
    if game.setup then
        playing("setup")
        game:setup(s)
    end
    play.refresh(slot)
    position.check(slot)
    if rules.straight and not s.winners then
        expect_seat(s.seat, "s.seat")
        turns.begin(slot)
    end
    settle(slot)
end

---@param number integer
---@param id integer
function play.apply(number, id)
    local slot = slots[number]
    local action = recall(id) or play.action_of(slot, id)
    local turn = slot.s.turn
    rules.slot = slot
    if game_apply then
        playing("apply")
        game_apply(game, slot.s, action)
    else
        turn_apply(slot, action)
    end
    return settle(slot, turn)
end

---@param to integer
---@param from integer
function play.copy(to, from)
    if rules.straight then
        turns.copy(slots[to], slots[from])
    else
        position.copy(slots[to], slots[from])
    end
end

---A redraw that would leave a seat with no action, or none to have sealed, cannot be the truth.
---@param to integer
---@param from integer
---@param seat integer
function play.sample(to, from, seat)
    local slot = slots[to]
    if to ~= from then
        play.copy(to, from)
    end
    rules.slot = slot
    for _ = 1, MOST_REDRAWS do
        local possible = sampling.redraw(slot, seat)
        play.refresh(slot)
        local count = possible and not slot.s.winners and list(slot) or 0
        if possible and (count > 0 or slot.s.winners) then
            if slot.thread then
                turns.record_edit(slot)
            end
            return publish(slot.s, count)
        end
    end
    faults.fail("%d samples for seat %d all left a seat with no action; who acts, and whether they"
        .. " can, should not hang on a secret", MOST_REDRAWS, seat)
end

---pt.next_turn
---@param seat? integer
function play.next_turn(seat)
    expect_live("pt.next_turn")
    if not game_apply then
        faults.fail("pt.next_turn is for apply; a turn ends when it returns, and may return the next seat")
    end
    local s = rules.slot.s
    if seat then
        s.seat = expect_seat(seat, "pt.next_turn")
    else
        -- Without a branch, which would double the traces that follow.
        local current = expect_seat(s.seat, "s.seat")
        s.seat = band(current, arshift(current - bridge.players, 31)) + 1
    end
    s.turn = math.min(s.turn + 1, guard.MAX_COUNTER)
end

---pt.finish
---@param winners? integer|integer[]
---@param extra? any
function play.finish(winners, extra)
    expect_live("pt.finish")
    if extra ~= nil or order.contents[winners] or type(winners) == "table" and not order.is_list(winners) then
        faults.fail("pt.finish takes a seat, one list of seats such as { 1, 3 }, or nothing for a draw")
    end
    local sides, seats = 0, {}
    for _, seat in ipairs(type(winners) == "table" and winners or { winners }) do
        sides = bit.bor(sides, rules.sides[expect_seat(seat, "pt.finish")])
    end
    for seat = 1, rules.players do
        seats[#seats + 1] = bit.band(sides, bit.lshift(1, seat - 1)) ~= 0 and seat or nil
    end
    rules.slot.s.winners = seats
    if guard.doing() == "turn" then
        turns.abandon()
    end
end

return play
