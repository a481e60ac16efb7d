-- Writes plain data as JSON, with its keys in order. C reads JSON for the runtime.
local faults = require("faults")
local order = require("order")

local json = {}

local OBJECT = {}

---Marks a table as an object, even if it is empty.
---@param entries table
---@return table entries
function json.object(entries)
    return setmetatable(entries, OBJECT)
end

---@param character string
---@return string
local function escape(character)
    return string.format("\\u%04x", character:byte())
end

---@param number number
---@return string
local function write_number(number)
    if number ~= number or math.abs(number) == math.huge then
        faults.fail("%s is no number that can be saved", tostring(number))
    elseif number % 1 == 0 and math.abs(number) <= 2 ^ 53 then
        return number == 0 and "0" or string.format("%.0f", number)
    end
    local text = string.format("%.17g", number)
    return text:find("[.e]") and text or text .. ".0"
end

---@param value any
---@param out string[]
local function write(value, out)
    local kind = type(value)
    if kind == "string" then
        out[#out + 1] = '"' .. value:gsub('[%c"\\]', escape) .. '"'
    elseif kind == "number" then
        out[#out + 1] = write_number(value)
    elseif kind == "boolean" then
        out[#out + 1] = tostring(value)
    elseif kind ~= "table" then
        faults.fail("expected plain data, found %s", faults.show(value))
    elseif getmetatable(value) ~= OBJECT and order.is_list(value) then
        out[#out + 1] = "["
        for i, item in ipairs(value) do
            out[#out + 1] = i > 1 and "," or nil
            write(item, out)
        end
        out[#out + 1] = "]"
    else
        out[#out + 1] = "{"
        for i, key in ipairs(order.keys(value)) do
            out[#out + 1] = i > 1 and "," or nil
            write(tostring(key), out)
            out[#out + 1] = ":"
            write(value[key], out)
        end
        out[#out + 1] = "}"
    end
end

---@param value any
---@return string
function json.write(value)
    local out = {}
    write(value, out)
    return table.concat(out)
end

---JSON's keys are all strings. So a number is spelt out, and a string that could be taken for one
---gains a leading apostrophe.
---@param value any
---@return any
function json.spell_keys(value)
    if type(value) ~= "table" then
        return value
    end
    local spelt, is_list = {}, order.is_list(value)
    for key, item in next, value do
        if type(key) == "number" and not is_list then
            key = write_number(key)
        elseif type(key) == "string" and (key:find("^%-?%d+$") or key:find("^'")) then
            key = "'" .. key
        end
        spelt[key] = json.spell_keys(item)
    end
    return spelt
end

---The inverse of spell_keys.
---@param value any
---@return any
function json.read_keys(value)
    if type(value) ~= "table" then
        return value
    end
    local read = {}
    for key, item in order.pairs(value) do
        if type(key) == "string" then
            key = key:find("^%-?%d+$") and tonumber(key) or key:gsub("^'", "")
        end
        read[key] = json.read_keys(item)
    end
    return read
end

return json
