-- The rules in force, which prepare.lua fills in once, and the state that is in play.

---@class Card a kind of card, of which a deck may have several copies
---@field id string
---@field deck Deck
---@field copies integer
---@field offset integer the number of its first copy in its deck, from 0
---@field first integer the same among all decks, from 1
---@field name integer

---@class Deck
---@field name string
---@field own_name integer among the rules' names
---@field number integer from 0
---@field size integer
---@field cards Card[]
---@field card_at table<integer, Card> by the number of a copy
---@field pile integer its draw pile, among the rules' zones

---@class Place one zone, or one secret
---@field name string
---@field owner? integer
---@field path string
---@field viewers integer a bit for each seat that sees it
---@field deck? Deck if it is a draw pile
---@field known_at? integer where its knowledge is in a position's memory, if it is hidden
---@field places_at? integer the same for a draw pile's places
---@field among? table|function for a secret

---@class Rules
---@field game table
---@field players integer
---@field everyone integer
---@field sides integer[] each seat's team-mates and itself, as bits
---@field side_count integer
---@field straight boolean whether the game has `turn`
---@field has_chance boolean
---@field has_secrets boolean
---@field decks Deck[]
---@field cards table<string, Card>
---@field card_count integer
---@field zones Place[]
---@field zone_fields table<string, true>
---@field secrets Place[]
---@field memory_size integer
---@field names table[]
---@field name_of table<string, integer>
---@field groups table<string, table<string, integer>>
---@field counts table[]
---@field count_count integer
---@field count_of table<string, table>
---@field categories table[]
---@field derived table<string, true>
---@field unhashed table<string, true>
---@field forms table<string, table>
---@field under_test boolean? see holes.lua
---@field slot Slot the state that is in play
local rules = {}

return rules
