-- Boards, hands, piles and scores, each drawn on a scene in one call: see docs/library-views.md.
local boards = require("views.boards")
local scores = require("views.scores")
local zones = require("views.zones")

return {
    board = boards.draw,
    canvas = boards.canvas,
    card = zones.card,
    zone = zones.zone,
    pile = zones.pile,
    hands = zones.hands,
    tell_cards = zones.tell_cards,
    seat_name = scores.seat_name,
    scores = scores.table,
    track = scores.track,
    dice = scores.dice,
}
