-- A script's settings: what it declares, and the values that a pack gives them.
local expect = require("expect")
local faults = require("faults")
local json = require("json")
local natives = require("natives")
local order = require("order")
local plain = require("plain")
local spelling = require("spelling")

local settings = {}

---@class Setting
---@field default any
---@field min? number
---@field max? number
---@field whole? boolean
---@field choices? any[]
---@field help? string
---@field is_sheet? boolean

---What each handle that pt.setting or pt.sheet gave stands for.
---@type table<table, Setting>
local declared = {}

local LARGEST = 2 ^ 31 - 1

---@param setting Setting
---@return table
local function handle_of(setting)
    local handle = {}
    declared[handle] = setting
    return handle
end

---@param setting Setting
---@return string
local function range_text(setting)
    local what = setting.whole and "a whole number" or "a number"
    if setting.min and setting.max then
        return ("%s from %s to %s"):format(what, setting.min, setting.max)
    elseif setting.min or setting.max then
        return ("%s of %s or %s"):format(what, setting.min or setting.max,
            setting.min and "more" or "less")
    end
    return what
end

---The key of `entries` that is `name` in any letter case.
---@param entries table
---@param name any
---@return any
function settings.key_like(entries, name)
    if entries[name] ~= nil or type(name) ~= "string" then
        return entries[name] ~= nil and name or nil
    end
    local folded = natives.fold(name)
    for key in order.pairs(entries) do
        if type(key) == "string" and natives.fold(key) == folded then
            return key
        end
    end
end

---@param choices any[]
---@param value any
---@return any value, string? flaw
local function read_choice(choices, value)
    local known = {}
    for _, choice in ipairs(choices) do
        known[tostring(choice)] = choice
    end
    local wanted = type(value) == "table" and "a list" or tostring(value)
    local key = settings.key_like(known, wanted)
    return known[key], not key and faults.unknown("choice", wanted, known) or nil
end

---@param setting Setting
---@param value any
---@return any value, string? flaw
local function read_value(setting, value)
    local kind = type(setting.default)
    local what = kind == "boolean" and "true or false" or "text"
    if setting.choices then
        return read_choice(setting.choices, value)
    elseif kind == "table" then
        if type(value) ~= "table" or order.is_list(value) then
            return type(value) == "table" and value or { value }
        end
        what = "a list"
    elseif kind == "number" then
        local fits = type(value) == "number" and (not setting.whole or value % 1 == 0)
            and value >= (setting.min or -math.huge) and value <= (setting.max or math.huge)
        if fits and not (setting.whole and math.abs(value) > math.max(LARGEST, setting.max or 0)) then
            return value
        end
        what = range_text(setting) .. (fits and " within ±" .. LARGEST or "")
    elseif type(value) == kind or kind == "string" and type(value) == "number" then
        return kind == "string" and tostring(value) or value
    end
    return nil, ("expected %s, found %s"):format(what, faults.show(value))
end

---@param default any
---@param limits table
---@return Setting
local function make(default, limits)
    local setting = plain.copy(limits)
    setting.default = plain.copy(default)
    plain.expect(setting.default, "a setting's default")
    if type(default) == "number" and setting.whole == nil then
        setting.whole = default % 1 == 0 and (setting.min or 0) % 1 == 0 and (setting.max or 0) % 1 == 0
    end
    local _, flaw = read_value(setting, default)
    if flaw then
        faults.fail("a setting's default: %s", flaw)
    end
    return setting
end

---pt.setting
---@param default any
---@param limits? table
---@return table
function settings.declare(default, limits)
    limits = expect.fields("pt.setting", limits or {}, "min max whole choices help")
    local kinds = { min = "number", max = "number", whole = "boolean", choices = "table", help = "string" }
    for key, value in order.pairs(limits) do
        expect.kind("pt.setting: " .. key, value, kinds[key])
    end
    return handle_of(make(default, limits))
end

---@param rows table<string, table>
---@return table
function settings.declare_sheet(rows)
    for id, row in order.pairs(rows) do
        json.object(expect.kind("a sheet's row " .. id, row, "table"))
    end
    return handle_of({ default = json.object(rows), is_sheet = true })
end

---@param node any
---@return boolean
local function is_group(node)
    return type(node) == "table" and not declared[node] and not order.is_list(node)
end

---@param node any
---@return Setting
function settings.of(node)
    return declared[node] or make(node, {})
end

---The declarations of a game that extends another.
---@param base any
---@param changes any
---@return any
function settings.merge(base, changes)
    local old = declared[base]
    if is_group(base) and is_group(changes) then
        local merged = {}
        for key, node in order.pairs(base) do
            merged[key] = node
        end
        for key, node in order.pairs(changes) do
            merged[key] = settings.merge(base[key], node)
        end
        return merged
    elseif not old or declared[changes] then
        return changes
    elseif old.is_sheet then
        return settings.declare_sheet(plain.copy(settings.merge(old.default, changes)))
    end
    return handle_of(make(changes, old))
end

---@param rows table<string, table>
---@param flat table<string, Setting>
---@param prefix string
local function describe_cells(rows, flat, prefix)
    for id, row in next, rows do
        for column, cell in next, row do
            flat[prefix .. id .. "." .. column] = { default = cell }
        end
    end
end

---Returns the defaults, and adds each setting to `flat` by its path.
---@param group table
---@param flat table<string, Setting>
---@param prefix string
---@return table
function settings.describe(group, flat, prefix)
    local defaults = json.object({})
    spelling.index(group, "settings", {})
    for name, node in order.pairs(group) do
        if type(name) ~= "string" or name == "" or name:find("[.=*]") then
            expect.fail("settings", "a name without . = or *", name)
        elseif is_group(node) then
            defaults[name] = settings.describe(node, flat, prefix .. name .. ".")
        else
            local setting = settings.of(node)
            defaults[name] = setting.default
            if setting.is_sheet then
                describe_cells(setting.default, flat, prefix .. name .. ".")
            else
                flat[prefix .. name] = setting
            end
        end
    end
    return defaults
end

---@param path string
---@param value any
---@return table
local function expect_object(path, value)
    if type(value) ~= "table" or value[1] ~= nil then
        faults.refuse(path, "expected an object, found %s",
            type(value) == "table" and "a list" or faults.show(value))
    end
    return value
end

---@param setting Setting
---@param value any
---@param path string
---@return any
local function read(setting, value, path)
    local result, flaw = read_value(setting, value)
    if flaw then
        faults.refuse(path, "%s", flaw)
    end
    return type(result) == "table" and spelling.like_default(result, setting.default, path) or result
end

---Each column as a setting, or as false if its cells are of several kinds.
---@param rows table<string, table>
---@return table<string, Setting|false>
local function columns_of(rows)
    local columns = {}
    for _, row in order.pairs(rows) do
        for name, cell in next, row do
            local column = columns[name]
            if column == nil or column and type(column.default) == type(cell) then
                local whole = type(cell) == "number" and cell % 1 == 0 and (not column or column.whole)
                columns[name] = { default = cell, whole = whole }
            else
                columns[name] = false
            end
        end
    end
    return columns
end

---Rows may come and go, but the columns are the sheet's.
---@param sheet Setting
---@param given any
---@param path string
---@return table
local function read_sheet(sheet, given, path)
    local columns, ids, rows = columns_of(sheet.default), spelling.index(sheet.default, path, {}), {}
    for id, row in order.pairs(expect_object(path, given)) do
        id = ids[natives.fold(id)] or natives.fold(id)
        rows[id] = {}
        for name, cell in order.pairs(expect_object(path .. "." .. id, row)) do
            local at, key = path .. "." .. id .. "." .. name, settings.key_like(columns, name)
            if not key then
                faults.refuse(at, "%s", faults.unknown("column", name, columns))
            elseif columns[key] then
                cell = read(columns[key], cell, at)
            end
            rows[id][key] = cell
        end
    end
    return rows
end

---The values in force.
---@param group table declarations
---@param given table
---@param prefix string
---@return table
function settings.read(group, given, prefix)
    local values = {}
    for name, value in order.pairs(given) do
        local key = settings.key_like(group, name)
        if not key then
            faults.refuse(prefix .. name, "%s", faults.unknown("setting", name, group))
        elseif values[key] ~= nil then
            faults.refuse(prefix .. name, "this is given twice, in different letter cases")
        end
        values[key] = value
    end
    for name, node in order.pairs(group) do
        local value, path = values[name], prefix .. name
        local setting = not is_group(node) and settings.of(node)
        if not setting then
            value = expect_object(path, value == nil and {} or value)
            values[name] = settings.read(node, value, path .. ".")
        elseif value == nil then
            values[name] = plain.copy(setting.default)
        else
            values[name] = (setting.is_sheet and read_sheet or read)(setting, value, path)
        end
    end
    return values
end

return settings
