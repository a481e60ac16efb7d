-- Starts the host's own Lua, which is trusted, and returns the functions that C calls, in the order
-- of pt_call. Scripts run apart from it: see sandbox.lua.
local natives = ...

-- LuaJIT of 2022, as Debian 12 has it, miscompiles `next` and `table.clear`: loops end early, or
-- crash. So the files that use `next` are never compiled, and the others cannot reach it. They, and
-- scripts, go through tables with the natives `keys` and `clear`.
local INTERPRETED = {
    faults = true, freezing = true, loading = true, loading_cards = true, plain = true,
    settings = true, shapes = true, sources = true, saving = true, questions = true, viewing = true,
}

---@type table<string, any>
local loaded = { natives = natives, ffi = natives.open_ffi() }
local without_next = {}

---@param name string
---@return any
rawset(_G, "require", function(name)
    if not loaded[name] then
        local chunk = natives.load_file(name)
        if INTERPRETED[name] then
            jit.off(chunk, true)
        else
            setfenv(chunk, without_next)
        end
        loaded[name] = chunk()
    end
    return loaded[name]
end)

for _, name in ipairs(natives.keys(_G)) do
    without_next[name] = name ~= "next" and name ~= "pairs" and _G[name] or nil
end

-- Rules branch far more than the programs that the default limits were made for.
jit.opt.start("maxtrace=16000", "maxrecord=16000", "maxsnap=2000", "maxside=400", "maxmcode=32768",
    "sizemcode=256", "maxirconst=2000")
-- This keeps a recursion from becoming a compiled loop, in which a stack overflow would lose its
-- line, and may crash.
jit.opt.start("recunroll=1000")

local facts = require("facts")
local play = require("play")

return {
    natives.handler(require("faults").explain),
    play.start,
    play.apply,
    play.copy,
    play.sample,
    facts.evaluate,
    facts.gather,
    require("hashing").hash,
    require("players").choose,
    require("slots").release,
    require("questions"),
}
