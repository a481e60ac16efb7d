-- A king's zone is its cell and those that it could move to. This lists the stops at which each foe
-- would capture there on an empty board, for each cell that a king comes to stand on.
local band = bit.band

---@class KingZones
---@field hits integer[] runs of stops, each ended by a 0
---@field private known integer[][][] by the king's code and cell
---@field private kinds Kind[]
---@field private stops Stops
---@field private cell_count integer
local Zones = {}
Zones.__index = Zones

---@param all Kind[]
---@param stops Stops
---@param cell_count integer
---@return KingZones
function Zones.new(all, stops, cell_count)
    local zones = { hits = {}, known = {}, kinds = all, stops = stops, cell_count = cell_count }
    for code in ipairs(all) do
        zones.known[code] = {}
        for cell = 1, cell_count do
            zones.known[code][cell] = false
        end
    end
    return setmetatable(zones, Zones)
end

---Adds the run of a foe that has these `attacks`, and returns where it begins, or 0 if it is empty.
local function add_run(hits, size, attacks, cells)
    local last = size
    for index = 1, #cells do
        local stop = attacks[cells[index]]
        if stop > 0 then
            last = last + 1
            hits[last] = stop
        end
    end
    if last == size then
        return 0, size
    end
    hits[last + 1] = 0
    return size + 1, last + 1
end

local function work_out(self, king, cell)
    local cells, runs, size = { cell }, {}, #self.hits
    for stop = king.first[cell], king.first[cell + 1] - 1 do
        cells[#cells + 1] = band(self.stops.action[stop], 255)
    end
    for code, kind in ipairs(self.kinds) do
        for from = 1, self.cell_count do
            local run = 0
            if kind.seat == 3 - king.seat then
                run, size = add_run(self.hits, size, kind.attacks[from], cells)
            end
            runs[(code - 1) * self.cell_count + from] = run
        end
    end
    self.known[king.code][cell] = runs
    return runs
end

---A row of cells for each code: where that piece's run begins in `hits`, or 0 if it has none.
---@param code integer the king's
---@param cell Cell
---@return integer[]
function Zones:runs(code, cell)
    return self.known[code][cell] or work_out(self, self.kinds[code], cell)
end

return Zones
