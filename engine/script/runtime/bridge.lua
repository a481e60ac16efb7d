-- The struct that C shares with the runtime: see bridge.h.
local ffi = require("ffi")
local natives = require("natives")

ffi.cdef([[
typedef struct {
    int categories[4], counts[16];
    int *held;
    int held_count;
} pt_facts;

typedef struct {
    uint16_t *known;
    int32_t viewers, cards;
} pt_sight;

typedef struct pt_bridge pt_bridge;
struct pt_bridge {
    int32_t mover, turn, round, action_count;
    int32_t wins[12], scores[12];
    double standings[12];
    int32_t values[6];
    int32_t choice;
    int32_t *actions;
    pt_facts *facts;
    void *chance, *sink, *rng;
    int32_t has_chance, has_sink, telling;
    int32_t players, live, room;
    uint64_t hash;
    int (*die)(pt_bridge *, int, int);
    int (*draw)(pt_bridge *, int, const uint8_t *, int);
    void (*shuffle)(pt_bridge *, int);
    int (*below)(pt_bridge *, int);
    void (*tell)(pt_bridge *, int, int, int, int, int, int, bool, const char *);
    void (*drew)(pt_bridge *, int, int, int);
    void (*counted)(pt_bridge *, int, int, int);
    int (*text_id)(const char *);
    void (*learn)(uint16_t *, int, int, int);
    void (*witness)(const pt_sight *, const pt_sight *, int, int);
};
]])
assert(ffi.sizeof("pt_bridge") == natives.bridge_size, "bridge.lua and bridge.h differ")

---@class Facts
---@field categories integer[] from 0, as are all arrays here
---@field counts integer[]
---@field held integer[]
---@field held_count integer

---@class Bridge
---@field mover integer
---@field turn integer
---@field round integer
---@field action_count integer
---@field wins integer[]
---@field scores integer[]
---@field standings number[]
---@field values integer[]
---@field choice integer
---@field actions integer[]
---@field facts Facts
---@field has_chance integer
---@field has_sink integer
---@field telling integer
---@field players integer
---@field live integer
---@field room integer
---@field die fun(self: Bridge, seat: integer, sides: integer): integer
---@field draw fun(self: Bridge, deck: integer, places: integer[], left: integer): integer
---@field shuffle fun(self: Bridge, deck: integer)
---@field below fun(self: Bridge, bound: integer): integer
---@field tell function
---@field drew fun(self: Bridge, seat: integer, name: integer, round: integer)
---@field counted fun(self: Bridge, seat: integer, count: integer, where: integer)
---@field text_id fun(text: string): integer
---@field learn fun(known: integer[], first: integer, copies: integer, seats: integer)
---@field witness fun(from: ffi.cdata*, to: ffi.cdata*, first: integer, copies: integer)

return ffi.cast("pt_bridge *", natives.bridge) --[[@as Bridge]]
