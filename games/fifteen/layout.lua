-- Arrangements of the tiles: the goal, given and random starts, and which can be solved.
-- An arrangement is a list by cell, with 0 for the blank.
local pt = require("playtest")

local layout = { MAX_SIZE = 6 }

---The cell that is read `place`th, from the top left. A board counts from the bottom left.
local function cell_at(place, size)
    local row, column = math.floor((place - 1) / size), (place - 1) % size + 1
    return (size - 1 - row) * size + column
end

---@param size integer
---@return integer[] tiles in order, with the blank last
---@return Cell[] home by tile, from 0
function layout.goal(size)
    local tiles, home = {}, {}
    for cell = 1, size * size do
        -- Turning the rows over is its own inverse, so this is also the cell's place.
        tiles[cell] = cell_at(cell, size) % (size * size)
        home[tiles[cell]] = cell
    end
    return tiles, home
end

---@param size integer
---@return Symbols
function layout.symbols(size)
    local symbols = {}
    for tile = 0, size * size - 1 do
        symbols[tostring(tile)] = tile
    end
    return symbols
end

---@param tiles integer[]
---@param tile integer
---@return Cell?
function layout.find(tiles, tile)
    for cell = 1, #tiles do
        if tiles[cell] == tile then
            return cell
        end
    end
end

---@param tiles integer[]
---@param others integer[]
---@return boolean
function layout.same(tiles, others)
    for cell = 1, #tiles do
        if tiles[cell] ~= others[cell] then
            return false
        end
    end
    return true
end

---A slide along a row keeps the tiles' order. One along a column passes `size - 1` tiles, and
---moves the blank by a row. So no slide changes whether this sum is even, as it is at the goal.
local function solvable(tiles, size)
    local sum = 0
    for place = 1, #tiles do
        local tile = tiles[cell_at(place, size)]
        if tile == 0 then
            sum = sum + (size - 1) * (size - math.ceil(place / size))
        end
        for later = place + 1, #tiles do
            local other = tiles[cell_at(later, size)]
            if other ~= 0 and other < tile then
                sum = sum + 1
            end
        end
    end
    return sum % 2 == 0
end

---What is wrong with an arrangement, if anything.
---@param tiles integer[]
---@param size integer
---@return string?
function layout.fault(tiles, size)
    for tile = 0, #tiles - 1 do
        if not layout.find(tiles, tile) then
            return ("%d is missing: give each of 0 to %d once"):format(tile, #tiles - 1)
        end
    end
    if not solvable(tiles, size) then
        return "no slides can solve this: swap two tiles, other than the blank"
    end
end

---Reads the `tiles` setting, or refuses it.
---@param text string
---@return integer[] tiles
---@return integer size
function layout.read(text)
    local numbers = {}
    for word in text:gmatch("[^%s,/]+") do
        if not word:match("^%d+$") then
            pt.refuse("tiles", ("%q is no tile: give numbers, with 0 for the blank"):format(word))
        end
        numbers[#numbers + 1] = tonumber(word)
    end
    local size = math.floor(math.sqrt(#numbers))
    if size * size ~= #numbers or size < 2 or size > layout.MAX_SIZE then
        pt.refuse("tiles", ("needs 4, 9, 16, 25 or 36 numbers, not %d"):format(#numbers))
    end
    local tiles = {}
    for cell = 1, #numbers do
        tiles[cell] = numbers[cell_at(cell, size)]
    end
    local fault = layout.fault(tiles, size)
    if fault then
        pt.refuse("tiles", fault)
    elseif layout.same(tiles, (layout.goal(size))) then
        pt.refuse("tiles", "this is solved already")
    end
    return tiles, size
end

---Any arrangement that can be solved and is not yet, each with the same chance.
---@param size integer
---@return integer[]
function layout.shuffled(size)
    local goal = layout.goal(size)
    local tiles = pt.copy(goal)
    repeat
        for cell = #tiles, 2, -1 do
            local other = math.random(cell)
            tiles[cell], tiles[other] = tiles[other], tiles[cell]
        end
    until solvable(tiles, size) and not layout.same(tiles, goal)
    return tiles
end

---The goal after random slides, none undoing the last. If they end at the goal, one more is made.
---@param board Square
---@param slides integer
---@return integer[]
function layout.scrambled(board, slides)
    local goal, home = layout.goal(board.width)
    local tiles, blank, last = pt.copy(goal), home[0], nil
    while slides > 0 or layout.same(tiles, goal) do
        local onward = {}
        for _, cell in ipairs(board.neighbours[blank]) do
            if cell ~= last then
                onward[#onward + 1] = cell
            end
        end
        local from = onward[math.random(#onward)]
        tiles[blank], tiles[from] = tiles[from], 0
        blank, last, slides = from, blank, slides - 1
    end
    return tiles
end

return layout
