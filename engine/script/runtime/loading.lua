-- Loads a saved state. Nothing in it is trusted.
local declarations = require("declarations")
local faults = require("faults")
local guard = require("guard")
local order = require("order")
local plain = require("plain")
local play = require("play")
local position = require("position")
local read = require("loading_cards")
local rules = require("rules")
local saving = require("saving")
local shapes = require("shapes")
local spelling = require("spelling")
local turns = require("turns")

local loading = {}

local LARGEST = guard.MAX_COUNTER
local STEP_KINDS = { choose = true, roll = true, draw = true, edit = true }

---A script declares no fields. But a name that is nowhere in its source can only be a slip.
---@param name any
---@param value any
---@param path string
local function check_field(name, value, path)
    if rules.derived[name] then
        faults.refuse(path, "this is derived from the other fields, so it cannot be given")
    elseif not shapes.fields()[name] and not (type(name) == "string" and spelling.word_like(name)) then
        faults.refuse(path, "%s", faults.unknown("field", name, shapes.fields()))
    end
    shapes.check(name, value, path)
end

---@param s table
---@param saved table
---@param prefix string
local function load_fields(s, saved, prefix)
    guard.reading("a form's load")
    for name, value in order.pairs(saved) do
        local path = prefix .. tostring(name)
        if not rules.zone_fields[name] and (name == "you" or not declarations.RESERVED[name]) then
            if rules.forms[name] then
                value = faults.at(path, rules.forms[name].load, value, rules.game)
            end
            check_field(name, value, path)
            s[name] = value
        end
    end
    s.seat = read.whole(saved.seat, prefix .. "seat", 1, rules.players)
    s.turn = read.whole(saved.turn or 1, prefix .. "turn", 1, LARGEST)
    s.round = saved.round and read.whole(saved.round, prefix .. "round", 0, LARGEST) or nil
    s.winners = saved.winners and read.list(saved.winners, prefix .. "winners") or nil
    for _, seat in ipairs(s.winners or {}) do
        read.whole(seat, prefix .. "winners", 1, rules.players)
    end
end

---@param self Position
---@param counts any
---@param path string
local function load_counts(self, counts, path)
    if type(counts) ~= "table" then
        faults.refuse(path, "expected each count's list by seat, found %s", faults.show(counts))
    end
    for name, seats in order.pairs(counts) do
        local count, at = rules.count_of[name], path .. "." .. name
        if not count then
            faults.refuse(at, "%s", faults.unknown("count", name, rules.count_of))
        elseif #read.list(seats, at) ~= rules.players then
            faults.refuse(at, "expected a number for each of %d seats", rules.players)
        end
        for seat, value in ipairs(read.list(seats, at)) do
            self.memory[(seat - 1) * #rules.counts + count.number] = read.whole(value, at .. "." .. seat, 0, LARGEST)
        end
    end
end

---@param self Position
---@param saved any
---@param prefix string
---@return Position self
local function load_position(self, saved, prefix)
    if type(saved) ~= "table" then
        faults.refuse(prefix:sub(1, -2), "expected a saved state, found %s", faults.show(saved))
    end
    position.reset(self)
    load_fields(self.s, saved, prefix)
    read.cards(self, saved, prefix)
    load_counts(self, saved.counts == nil and {} or saved.counts, prefix .. "counts")
    for seat, pick in ipairs(read.list(saved.sealed, prefix .. "sealed")) do
        self.sealed[seat] = pick
    end
    play.refresh(self)
    position.check(self)
    return self
end

---@param step any
---@param path string
---@return string kind, any value
local function load_step(step, path)
    local kind, value = next(type(step) == "table" and step or {})
    if not STEP_KINDS[kind] or next(step, kind) ~= nil then
        faults.refuse(path, 'expected an object with one of "choose", "roll", "draw" and "edit"')
    elseif kind == "edit" then
        return kind, load_position(position.create(), value, path .. ".edit.")
    elseif kind == "draw" then
        local card, copy = read.card(value, path)
        return kind, card.first + read.whole(copy or 1, path, 1, card.copies) - 1
    end
    return tostring(kind), value
end

---Plays the turn again. If it does not arrive at the position that was saved, that has been edited.
---@param slot Slot
---@param saved table
---@param resume any
local function load_turn(slot, saved, resume)
    if not rules.straight or type(resume) ~= "table" then
        faults.refuse("resume", "only a game with `turn` has this, and it is an object")
    end
    local wanted = load_position(position.create(), saved, "")
    load_position(slot.checkpoint, resume.from, "resume.from.")
    if slot.checkpoint.s.winners or slot.checkpoint.sealed[1] ~= nil then
        faults.refuse("resume.from", "no turn begins in this position")
    end
    local steps = read.list(resume.steps, "resume.steps")
    for i, step in ipairs(steps) do
        slot.kinds[i], slot.values[i] = load_step(step, "resume.steps." .. i)
    end
    slot.steps, slot.untrusted = #steps, true
    if not turns.replay(slot) or not slot.thread then
        faults.refuse("resume", "these steps do not lead to a choice")
    end
    slot.untrusted = false
    if not plain.equal(saving.save_position(slot), saving.save_position(wanted)) then
        local seat = slot.s.seat
        position.copy(slot, wanted)
        local path, flaw = turns.find_flaw(slot, seat)
        if path then
            faults.refuse(path, "%s", flaw)
        end
        turns.record_edit(slot)
    end
end

---@param slot Slot
---@param saved table
function loading.load(slot, saved)
    saved = spelling.read_state(saved)
    local resume = saved.resume
    if type(resume) == "table" and resume.failed then
        faults.refuse("", "%s", type(resume.failed) == "string" and resume.failed or "the script has failed")
    end
    play.clear(slot)
    if resume then
        load_turn(slot, saved, resume)
    else
        load_position(slot, saved, "")
        if slot.sealed[1] ~= nil then
            faults.refuse("sealed", "no simultaneous choice is under way")
        elseif rules.straight and not slot.s.winners then
            turns.begin(slot)
        end
    end
    play.settle(slot)
end

return loading
