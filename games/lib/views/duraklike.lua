-- The view of Durak-like games. Each card is in the deck once, so it keeps its id wherever it goes.
local cards = require("cards")
local hand = require("hand")
local views = require("views")

---@param game DurakLike
---@param s DurakState
---@param seat pt.Seat
---@return string?
local function role_of(game, s, seat)
    local words = {}
    if game.settings.team_size > 1 then
        words[1] = "team " .. game.team_of[seat]
    end
    if s.out[seat] then
        words[#words + 1] = "out"
    elseif s.winners then
        words[#words + 1] = "the fool"
    elseif seat == s.defender then
        words[#words + 1] = s.taking and "takes" or "defends"
    elseif seat == s.attacker then
        words[#words + 1] = "attacks"
    end
    return words[1] and table.concat(words, ", ")
end

---@param s DurakState
---@param scene pt.Scene
local function draw_piles(s, scene)
    local row = scene:row({ id = "piles", title = "Trumps are " .. cards.SUIT_NAMES[s.trump] })
    views.pile(row, "stock", s.stock)
    views.zone(row, s.turned_up)
    views.pile(row, "discard", s.discard)
end

---Each attack, with the card that has beaten it below. The next one to beat is marked.
---@param s DurakState
---@param scene pt.Scene
local function draw_bout(s, scene)
    local attack = scene:row({ id = "attack", title = "Attack, up to " .. s.limit, below = true })
    for index, card in ipairs(s.attack) do
        local item = views.card(card)
        item.marked = index == #s.defence + 1 and not s.taking
        attack:card(item)
    end
    views.zone(scene:row({ id = "defence", title = "Defence", below = true }), s.defence)
end

---@param game DurakLike
---@param s DurakState
---@param scene pt.Scene
---@param viewer? pt.Seat
local function view(game, s, scene, viewer)
    draw_piles(s, scene)
    draw_bout(s, scene)
    views.hands(scene, s, viewer, {
        prefix = "",
        caption = function(seat)
            return role_of(game, s, seat)
        end,
        before = function(a, b)
            return game:worth(s, a) < game:worth(s, b) or game:worth(s, a) == game:worth(s, b) and a < b
        end,
    })
end

---@param game DurakLike
---@param s DurakState
---@param tell pt.Tell
---@param viewer? pt.Seat
local function info(game, s, tell, viewer)
    local trumps = cards.SUIT_NAMES[s.trump]
    for card in pairs(game.decks.stock) do
        local stronger = {}
        for other in pairs(game.decks.stock) do
            stronger[#stronger + 1] = game:beats(other, card, s.trump) and other or nil
        end
        tell(card, cards.title(card), "It is beaten by " .. hand.text(stronger) .. ".")
    end
    tell("pile stock", "The stock", ("It has %d left, and the turned-up trump is drawn last."):format(#s.stock))
    tell("pile discard", "The discard pile", ("It holds the %d cards of beaten attacks."):format(#s.discard))
    if viewer then
        local text = ("Cards held: %d. Trumps are %s. The last seat to hold cards is the fool."):format(
            #s.hands[viewer], trumps)
        local role = role_of(game, s, viewer)
        tell("me", views.seat_name(viewer) .. (role and ": " .. role or ""), text)
    end
end

---Gives a game `view` and `info`. An action's text names its cards, so they pick it.
---@param Game table
return function(Game)
    Game.view, Game.info = view, info
end
