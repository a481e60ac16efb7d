-- Runs a game's files, from the finder or from a pack, and lists what they asked for.
local expect = require("expect")
local faults = require("faults")
local json = require("json")
local natives = require("natives")
local plain = require("plain")
local rules = require("rules")
local sandbox = require("sandbox")

local sources = {}

---@class Source
---@field file string
---@field text string
---@field requires? table<string, string>
---@field sheets? table<string, table>

---@type Source[]
sources.list = {}

---What each file returned, by file.
---@type table<string, any>
sources.modules = {}

---@class Finder
---@field find_module fun(name?: string, from?: string): string?, string
---@field find_sheet fun(name: string, from: string): table?, string?

---@type Finder
local finder = natives
---@type Source[] the files whose top level is running, outermost first
local running = {}
local globals

---@param list any
---@return Finder
local function pack_finder(list)
    local by_file = {}
    for i, source in ipairs(type(list) == "table" and list or {}) do
        if type(source) ~= "table" or type(source.file) ~= "string" or type(source.text) ~= "string" then
            faults.refuse("script." .. i, 'expected an object with a "file" and its "text"')
        end
        by_file[source.file] = source
    end
    if not next(by_file) then
        faults.refuse("script", "expected a list of the game's sources")
    end
    local function look_up(from, part, name)
        local found = by_file[from][part]
        return type(found) == "table" and found[name] or nil
    end
    return {
        find_module = function(name, from)
            local source = not name and list[1] or by_file[look_up(from, "requires", name)]
            if not source then
                return nil, ('the pack holds no module "%s"'):format(name)
            end
            return source.file, source.text
        end,
        find_sheet = function(name, from)
            return look_up(from, "sheets", name), ('the pack holds no sheet "%s"'):format(name)
        end,
    }
end

---@param file string
---@param text string
---@return any
local function run_file(file, text)
    for _, source in ipairs(running) do
        if source.file == file then
            faults.fail("%s is required while it is still being loaded", file)
        end
    end
    if text:byte() == 27 then
        faults.refuse("", "%s: this is bytecode, and a game must be source text", file)
    end
    local chunk, flaw = load(text, "@" .. file, "t", globals)
    if chunk and rules.under_test then
        chunk, flaw = load(require("holes").rewrite(text), "@" .. file, "t", globals)
    end
    if not chunk then
        -- Lua shortens a long file name.
        return faults.fail("%s%s", file, tostring(flaw):match(":%d+: .*") or (": " .. tostring(flaw)))
    end
    local source = { file = file, text = text }
    table.insert(sources.list, source)
    table.insert(running, source)
    local module = chunk()
    table.remove(running)
    return module == nil or module
end

---@param what string
---@return Source
local function asker(what)
    return running[#running] or faults.fail("%s belongs at the top level of a file", what)
end

---@param name string
---@return any
local function require_module(name)
    if name == "playtest" then
        return require("api")
    end
    local from = asker("require")
    if type(name) ~= "string" or (name .. "."):gsub("[%w_%-]+%.", "") ~= "" then
        expect.fail("require", "words of letters, digits, _ and -, joined by dots", name)
    end
    local file, text = finder.find_module(name, from.file)
    if not file then
        return faults.fail("%s", text)
    end
    from.requires = from.requires or json.object({})
    from.requires[name] = file
    if sources.modules[file] == nil then
        sources.modules[file] = run_file(file, text)
    end
    return sources.modules[file]
end

---@param name string
---@return table<string, table>
function sources.sheet(name)
    local from = asker("pt.sheet")
    local rows, why = finder.find_sheet(expect.kind("pt.sheet", name, "string"), from.file)
    if type(rows) ~= "table" then
        return faults.fail("%s", why)
    end
    from.sheets = from.sheets or json.object({})
    from.sheets[name] = json.object(rows)
    return plain.copy(rows)
end

---Runs the game's own file, and returns what it does.
---@param pack? table
---@return any
function sources.run(pack)
    finder = pack and pack_finder(pack.script) or natives
    globals = sandbox.create(require_module)
    local file, text = finder.find_module(nil, nil)
    if not file then
        return faults.refuse("", "%s", text)
    end
    faults.main_file = file
    sources.modules[file] = run_file(file, text)
    return sources.modules[file]
end

return sources
