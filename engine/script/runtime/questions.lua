-- What C asks through pt_vm_ask. Each question takes a number and some data, and returns plain data.
-- Most contexts never save, load or draw, so the code for that is required only when it is asked for.
local audit = require("audit")
local definition = require("definition")
local faults = require("faults")
local guard = require("guard")
local play = require("play")
local players = require("players")
local position = require("position")
local rules = require("rules")
local slots = require("slots")
local spelling = require("spelling")
local turns = require("turns")

---@type table<string, fun(number: integer, data: any): any>
local questions = { prepare = require("prepare"), adopt = slots.adopt }

function questions.put_under_test()
    rules.under_test = true
    return true
end

function questions.describe()
    return definition.describe(definition.load(nil))
end

function questions.describe_pack(_, pack)
    return definition.describe(definition.load(pack or {}))
end

function questions.open_player(_, request)
    return players.open(request)
end

function questions.save(number)
    return spelling.write_state(require("saving").save(slots.all[number]))
end

function questions.observe(number, seat)
    return require("saving").observe(slots.all[number], seat)
end

function questions.learn_setup(number)
    require("shapes").learn(slots.all[number].s, true)
    return true
end

function questions.learn_play(number)
    require("shapes").learn(slots.all[number].s, false)
    return true
end

function questions.load(number, saved)
    require("loading").load(slots.all[number], saved)
    return true
end

function questions.identical(number, other)
    local a, b = slots.all[number], slots.all[other]
    return position.equal(a, b) and turns.equal(a, b)
end

function questions.invariants(number)
    local slot, game = slots.all[number], rules.game
    position.check(slot)
    audit.zones(slot)
    guard.reading("invariants")
    if game.invariants and game:invariants(slot.s) == false then
        faults.blame(game.invariants, "invariants returned false; use assert to say what is wrong")
    end
    return true
end

function questions.action_text(number, id)
    local slot, game = slots.all[number], rules.game
    local action = play.action_of(slot, id)
    if type(action) == "string" or not game.action_text then
        return tostring(action)
    end
    guard.reading("action_text")
    local text = game:action_text(slot.s, action)
    if type(text) ~= "string" then
        faults.blame(game.action_text, "action_text must return a string, not %s", faults.show(text))
    end
    return text
end

for _, name in ipairs({ "view", "picks", "info" }) do
    questions[name] = function(number, request)
        return require("viewing")[name](number, request)
    end
end

local explain = require("natives").handler(function(fault)
    return { faults.describe(fault) }
end)

---@param name string
---@param number integer
---@param data any
---@return boolean answered, any exact_keys_or_path, any answer_or_message
return function(name, number, data)
    local done, result = xpcall(questions[name], explain, number, data)
    if done then
        return true, name == "save" or name == "observe", result
    end
    result = type(result) == "table" and result or { faults.describe(result) }
    return false, result[2], result[1]
end
