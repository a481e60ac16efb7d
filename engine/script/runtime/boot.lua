-- Starts the host's own Lua, which is trusted, and returns the functions that C calls, in the order
-- of pt_call. Scripts run apart from it: see sandbox.lua.
local natives = ...

---@type table<string, any>
local loaded = {
    natives = natives,
    ffi = natives.open_ffi(),
    ["table.clear"] = debug.getregistry()._PRELOAD["table.clear"](),
}

---@param name string
---@return any
rawset(_G, "require", function(name)
    loaded[name] = loaded[name] or natives.load_file(name)()
    return loaded[name]
end)

-- Rules branch far more than the programs that the default limits were made for.
jit.opt.start("maxtrace=16000", "maxrecord=16000", "maxsnap=2000", "maxside=400", "maxmcode=32768",
    "sizemcode=256", "maxirconst=2000")

local facts = require("facts")
local play = require("play")

return {
    require("faults").explain,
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
