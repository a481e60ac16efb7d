-- The `builder` agent, and the judgement of features that it shares with the evaluation.
local features = require("features")
local moves = require("moves")
local tiles = require("tiles")

local builder = {}

local feature = features.tracer()

local GROWTH = { road = 0.8, city = 1.5 } -- the tiles that an open one may be expected to gain
local FOLLOWER = 0.3 -- the worth of a seat's last spare follower, for each tile in the stock

---How likely the traced feature is to be completed, from its gaps and the turns left.
---@param s CarcassonneState
---@param traced Feature
---@return number
local function hope(s, traced)
    local turns = #s.stock / #s.points
    local needed = traced.kind == "cloister" and traced.gaps or 1.5 * traced.gaps * traced.gaps
    return traced.gaps == 0 and 1 or turns / (turns + 2 * needed)
end

---The worth of having one more spare follower than `spare`.
---@param s CarcassonneState
---@param spare integer
---@return number
function builder.follower_worth(s, spare)
    return FOLLOWER * #s.stock / math.sqrt(spare + 1)
end

---What a traced feature should bring its holder in the end, with the return of a follower.
---@param game Carcassonne
---@param s CarcassonneState
---@param traced Feature
---@return number
function builder.promise(game, s, traced)
    local rates, kind = game.settings.points, traced.kind
    if kind == "field" then
        local complete, open = traced:cities(s)
        local left = #s.stock / (#s.stock + 20)
        return rates.farm * (complete + left * (open + math.min(traced.gaps, 6) / 6))
    end
    local chance = hope(s, traced)
    local rate, growth = rates[kind], GROWTH[kind] or traced.gaps
    if kind == "city" then
        rate = chance * rates.city + (1 - chance) * rates.open_city
    end
    local size = traced.tiles + traced.pennants + (traced.gaps > 0 and chance * growth or 0)
    return size * rate + chance * builder.follower_worth(s, 2)
end

---What the traced feature promises the seat to act, less its rivals' average.
---@param game Carcassonne
---@param s CarcassonneState
---@return number
local function advantage(game, s)
    local share = 0
    for seat = 1, game.players do
        if feature:pays(seat) then
            share = share + (seat == s.seat and 1 or -1 / (game.players - 1))
        end
    end
    return share == 0 and 0 or share * builder.promise(game, s, feature)
end

---What the seat to act gains by a follower on the traced feature.
---@param game Carcassonne
---@param s CarcassonneState
---@return number
local function claim_gain(game, s)
    local spare = s.supply[s.seat]
    if spare == 0 or feature.followers > 0 then
        return 0
    end
    local cost = builder.follower_worth(s, feature.kind ~= "field" and feature.gaps == 0 and 2 or spare - 1)
    return builder.promise(game, s, feature) - cost
end

---The advantage in the cloisters round an empty cell if it is filled, less that in the roads and
---cities that lead to it now.
---@param game Carcassonne
---@param s CarcassonneState
---@param cell integer
---@return number
local function site_gain(game, s, cell)
    local gain = 0
    feature:forget()
    for port = 1, 8 do
        local beside = cell + tiles.board.adjacent[tiles.SIDE[port]]
        local segment = features.segment(s, beside, tiles.FACING[port])
        if segment and feature:trace(s, beside, segment) then
            gain = gain - advantage(game, s)
        end
    end
    for index = 1, #features.AROUND do
        local seat, port = features.split(s.followers[cell + features.AROUND[index]] or 0)
        if port == tiles.CLOISTER then
            gain = gain + game.settings.points.cloister * (seat == s.seat and 1 or -1 / (game.players - 1))
        end
    end
    return gain
end

---The advantage in a tile's features once it is laid, with the best claim. Fields take too long to
---trace, so they are left for the claim itself.
---@param game Carcassonne
---@param s CarcassonneState
---@param cell integer
---@param face integer
---@return number
local function tile_gain(game, s, cell, face)
    local gain, best_claim, segments = 0, 0, tiles.faces[face].segments
    s.board.at[cell] = face
    feature:forget()
    for index = 1, #segments do
        if segments[index].kind ~= "field" and feature:trace(s, cell, segments[index]) then
            gain, best_claim = gain + advantage(game, s), math.max(best_claim, claim_gain(game, s))
        end
    end
    s.board.at[cell] = nil
    return gain + best_claim
end

---@param game Carcassonne
---@param s CarcassonneState
---@param actions integer[]
---@return integer
local function best_placement(game, s, actions)
    local best, most, site, at_site = actions[1], -math.huge, 0, 0.0
    for _, action in ipairs(actions) do
        local cell, face = moves.split(action)
        if cell ~= site then
            site, at_site = cell, site_gain(game, s, cell)
        end
        local gain = at_site + tile_gain(game, s, cell, face)
        if gain + 0.1 > most then
            gain = gain + 0.1 * math.random() -- breaks ties
            if gain > most then
                best, most = action, gain
            end
        end
    end
    return best
end

---@param game Carcassonne
---@param s CarcassonneState
---@param actions integer[]
---@return integer
function builder.choose(game, s, actions)
    local cell = s.placed
    if not cell then
        return best_placement(game, s, actions)
    end
    local best, most = moves.NO_FOLLOWER, 0.0
    feature:forget()
    for _, port in ipairs(actions) do
        local segment = features.segment(s, cell, port)
        local gain = segment and feature:trace(s, cell, segment) and claim_gain(game, s) or 0
        if gain > most then
            best, most = port, gain
        end
    end
    return best
end

return builder
