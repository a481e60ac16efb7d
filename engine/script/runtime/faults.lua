-- Errors, told in terms of the script's own files and lines.
local natives = require("natives")
local rules = require("rules")

local faults = {}

local MOST_FRAMES = 12

---Errors that need no more explaining: their message and the path of the data at fault.
---@type table<table, true>
local explained = setmetatable({}, { __mode = "k" })

---@param message string
---@param path? string
---@return any never
local function throw(message, path)
    local fault = { message = message, path = path or "" }
    explained[fault] = true
    error(fault)
end

---The script did something wrong. The message gains the line that it was at.
---@param format string
---@return any never
function faults.fail(format, ...)
    error(format:format(...), 0)
end

---Data from outside, such as a setting or a saved state, is wrong.
---@param path string
---@param format string
function faults.refuse(path, format, ...)
    throw(format:format(...), path)
end

---A function of the script's did something wrong, and has returned.
---@param culprit function
---@param format string
---@return any never
function faults.blame(culprit, format, ...)
    local info = debug.getinfo(culprit, "S")
    return throw(("%s:%d: "):format(info.source:sub(2), info.linedefined) .. format:format(...))
end

---@param value any
---@return string
function faults.show(value)
    if type(value) == "string" then
        return '"' .. value:sub(1, 200) .. '"'
    elseif type(value) == "number" or type(value) == "boolean" or value == nil then
        return tostring(value)
    end
    return "a " .. type(value)
end

---@param what string
---@param wanted any
---@param known table what would have been right, as its keys
---@return string
function faults.unknown(what, wanted, known)
    if type(wanted) ~= "string" then
        return ("expected a %s, found %s"):format(what, faults.show(wanted))
    end
    local names = {}
    for name in next, known do
        names[#names + 1] = type(name) == "string" and name or nil
    end
    table.sort(names)
    return natives.unknown(what, wanted, names)
end

---Lua names a function after the variable that held it, which for these is one of the host's.
---@param frame table
---@return string?
local function name_of(frame)
    for _, name in ipairs({ "actions", "apply", "evaluate", "prepare", "turn" }) do
        if rules.game and rules.game[name] == frame.func then
            return name
        end
    end
    return frame.name
end

---The script's own frames, innermost first, each as its place and what it is in.
---@param thread? thread
---@param message string
---@return string[] places, string[] lines
local function trace(thread, message)
    local places, lines = {}, {}
    for level = 0, 200 do
        local frame = thread and debug.getinfo(thread, level, "Slnf")
            or not thread and debug.getinfo(level, "Slnf")
        if not frame or #places == MOST_FRAMES then
            break
        elseif frame.source:sub(1, 1) == "@" then
            -- A coroutine forgets the line that it died at, but the message has it.
            local line = frame.currentline > 0 and frame.currentline
                or message:match(":(%d+): ") or frame.linedefined
            local place = ("%s:%s"):format(frame.source:sub(2), line)
            local within = frame.what == "main" and "at the top level"
                or name_of(frame) and "in " .. name_of(frame)
                or "in the function at line " .. frame.linedefined
            places[#places + 1] = place
            lines[#lines + 1] = ("\n    %s: %s"):format(place, within)
        end
    end
    return places, lines
end

---Where an error belongs if no frame is the script's.
faults.main_file = "script"

---@param fault any
---@param thread? thread
---@return string message, string path
function faults.describe(fault, thread)
    if explained[fault] then
        return fault.message, fault.path
    end
    local message = type(fault) == "string" and fault or "error: " .. faults.show(fault)
    if message == "not enough memory" then
        message = natives.out_of_memory()
    end
    message = message:gsub("^playtest/[%w_]+:%d+: ", "")
    local places, lines = trace(thread, message)
    if not message:find("^[^\n]-%.%w+:%d+: ") and not message:find("^[^%s]+:%d+: ") then
        message = (places[1] or faults.main_file) .. ": " .. message
    end
    return message .. (lines[1] and "\n  traceback:" or "") .. table.concat(lines), ""
end

---The message handler of calls in play.
---@param fault any
---@return string
function faults.explain(fault)
    local message, path = faults.describe(fault)
    return path == "" and message or path .. ": " .. message
end

---Passes on the error that has ended a coroutine.
---@param thread thread
---@param fault any
function faults.rethrow(thread, fault)
    throw(faults.describe(fault, thread))
end

---Calls `work`, and blames any error of it on the data at `path`.
---@param path string
---@param work function
---@return any
function faults.at(path, work, ...)
    local done, result = xpcall(work, function(fault)
        local message, inner = faults.describe(fault)
        return { message:match("^[^\n]*"), inner == "" and path or inner }
    end, ...)
    if not done and type(result) ~= "table" then
        error(result, 0)
    elseif not done then
        throw(result[1], result[2])
    end
    return result
end

return faults
