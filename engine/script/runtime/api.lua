-- What require("playtest") returns. games/lib/playtest.lua documents it.
local cards = require("cards")
local faults = require("faults")
local plain = require("plain")
local play = require("play")
local settings = require("settings")
local sources = require("sources")
local turns = require("turns")

return require("freezing").library("playtest", {
    game = require("definition").create,
    setting = settings.declare,
    sheet = function(name)
        return settings.declare_sheet(sources.sheet(name))
    end,
    refuse = function(path, message)
        faults.refuse(tostring(path), "%s", tostring(message))
    end,
    copy = function(value)
        return plain.copy(value)
    end,

    next_turn = play.next_turn,
    finish = play.finish,
    roll = require("chance").roll,
    choose = turns.choose,
    choose_together = turns.choose_together,

    draw = cards.draw,
    move = cards.move,
    move_all = cards.move_all,
    show = cards.show,
    contents = cards.contents,

    event = require("events").event,
    telling = require("events").telling,
    count = require("facts").count,
})
