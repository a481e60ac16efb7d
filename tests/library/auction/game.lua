-- Sealed bids and then a choice, as phases.
local phases = require("phases")
local pt = require("playtest")
local scoring = require("scoring")
local seats = require("seats")

local BIDS = { 0, 1, 2 }
local Bid, Claim = {}, {}

function Bid.actions(_, _, add)
    add(BIDS)
end

function Bid.apply(game, s, bid)
    local bids = phases.seal(s, s.bids, bid)
    if bids then
        s.revealed = bids
        phases.enter(game, s, "claim")
    end
end

function Claim.enter(_, s)
    pt.next_turn(scoring.highest(s.revealed)[1])
end

function Claim.actions(_, _, add)
    add({ "claim", "decline" })
end

function Claim.apply(game, s, action)
    if action == "claim" then
        pt.finish(s.seat)
    else
        phases.enter(game, s, "bid")
    end
end

local Game = pt.game({
    name = "auction",
    players = 3,
    secrets = { bids = { seen_by = "owner", among = BIDS } },
    phases = { bid = Bid, claim = Claim },
    actions = phases.actions,
    apply = phases.apply,
})

function Game:setup(s)
    s.bids = seats.fill(self.players, false)
    phases.enter(self, s, "bid")
end

return Game
