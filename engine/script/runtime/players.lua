-- The agents that a script declares.
local bridge = require("bridge")
local clear = require("natives").clear
local faults = require("faults")
local freezing = require("freezing")
local guard = require("guard")
local play = require("play")
local rules = require("rules")
local slots = require("slots").all

local players = {}

---@type { choose: function, options: table }[]
local opened = {}

-- The agent may change the list that it is given, so the host keeps its own.
local legal, given = {}, {}

---@param request { name: string, options: table }
---@return integer
function players.open(request)
    local agents = rules.game.agents or {}
    local agent = agents[request.name] or faults.fail("%s", faults.unknown("agent", request.name, agents))
    local options = freezing.freeze(request.options, "an agent remembers nothing, so %s cannot be set")
    table.insert(opened, { choose = agent.choose, options = options })
    return #opened
end

---@param number integer
---@param player integer
---@param count integer of the actions in the bridge
function players.choose(number, player, count)
    local slot, agent = slots[number], opened[player]
    clear(given)
    for i = 1, count do
        legal[i] = play.action_of(slot, bridge.actions[i - 1])
        given[i] = legal[i]
    end
    guard.reading("an agent")
    local choice = agent.choose(rules.game, slot.s, given, agent.options)
    for i = 1, count do
        if legal[i] == choice then
            bridge.choice = i - 1
            return
        end
    end
    faults.blame(agent.choose, "the agent returned %s, which is not one of its actions", faults.show(choice))
end

return players
