---@meta playtest
-- The host's API, for the Lua language server. `require("playtest")` gives the real thing, and never
-- runs this file. docs/scripting.md is the manual.

---@alias pt.Seat integer from 1
---@alias pt.Card string a card's id
---@alias pt.Zone pt.Card[] read it as you like, but change it only with pt.draw, pt.move and pt.move_all
---@alias pt.Action string|integer a string, such as a card, or a whole number from 0 to 2^31 - 1
---@alias pt.Offer pt.Action|pt.Action[]|fun(add: pt.Add)
---@alias pt.Add fun(offer: pt.Offer)
---@alias pt.Audience "everyone"|"owner"|"team"|"nobody"

---Plain data. A game adds its own fields, and the host adds the zones.
---@class pt.State
---@field seat pt.Seat the seat to act
---@field turn integer the turns begun, from 1
---@field round? integer if the game does not set it, a round is a turn for each seat
---@field winners? pt.Seat[] once the game is over
---@field [string] any

---@class pt.Setting

---@class pt.Limits
---@field min? number
---@field max? number
---@field whole? boolean by default, whether the default and limits are whole
---@field choices? any[]
---@field help? string

---@class pt.ZoneRule
---@field seen_by? pt.Audience "everyone" by default; "owner" and "team" imply per_seat
---@field per_seat? boolean

---@class pt.SecretRule
---@field seen_by? pt.Audience "nobody" by default; "owner" and "team" imply per_seat
---@field per_seat? boolean
---@field among any[]|fun(self: pt.Game, s: pt.State, seat: pt.Seat?, add: fun(value: any)) what it may be

---@class pt.EventRule
---@field text string with {seat}, {other}, {subject}, {cause}, {text}, and other words for numbers
---@field seen_by? pt.Audience
---@field otherwise? string what the other seats are told

---@class pt.CountRule
---@field of? string the deck or group of names that each rise is put down to
---@field verb? string completes "The Sword is never ..."

---@class pt.CategoryRule
---@field values string[]
---@field of fun(self: pt.Game, s: pt.State, seat: pt.Seat): string
---@field dealt? boolean whether it is given before play

---@class pt.Form
---@field map? boolean always saved as an object, whatever its keys; `save` and `load` are then optional
---@field save? fun(value: any, self: pt.Game): any
---@field load? fun(data: any, self: pt.Game): any calls `error` if the data is wrong

---@class pt.Agent
---@field summary? string
---@field options? table<string, pt.Setting|number|boolean>
---@field choose fun(self: pt.Game, s: pt.State, actions: pt.Action[], options: table): pt.Action

---A name of the palette, or a seat for that seat's colour. docs/views.md shows them.
---@alias pt.Colour pt.Seat|string

---In these tables, false is the same as leaving a field out, and a number serves as text.
---@class pt.PanelFields
---@field id? string
---@field title? string|false
---@field colour? pt.Colour|false a grid's ground, or else an accent
---@field marked? boolean draws the eye, as to the seat that is to act
---@field below? boolean goes under the panels before it, even if it would fit beside them
---@field width? integer where a row or prose wraps, in a terminal's characters

---@class pt.GridFields: pt.PanelFields
---@field columns integer
---@field rows integer
---@field cell_width? integer in a terminal's characters; 3 by default
---@field cell_height? integer 1 by default
---@field ruled? boolean lines between the cells
---@field column_names? (string|integer)[]
---@field row_names? (string|integer)[]

---@class pt.Item
---@field id? string|integer|false no two share one; an action whose text has it as a word picks it
---@field x? integer in a grid or a table, from 1 at the left
---@field y? integer from 1 at the top; a table's first row is its headings; a new one breaks a row
---@field width? integer in cells; for a line, how far to the right it goes
---@field height? integer
---@field layer? integer a higher one covers a lower
---@field colour? pt.Colour|false
---@field label? string|number|false
---@field note? string|false smaller words, or a tooltip
---@field glyph? string|false what a terminal shows for it in a grid
---@field about? string|false the id of its topic, if that is not its own
---@field count? integer of a back, a die or a bar
---@field limit? integer of a bar
---@field marked? boolean draws the eye, as to the last move

---Adds an item of one shape. Text alone is its label.
---@alias pt.Draw fun(self: pt.Panel, item: pt.Item|string|number)

---@class pt.Panel
---@field label pt.Draw only words
---@field square pt.Draw fills its cells
---@field disc pt.Draw a round piece
---@field figure pt.Draw its label, drawn large
---@field token pt.Draw a small piece; those that share a cell line up
---@field card pt.Draw
---@field back pt.Draw `count` cards face down
---@field die pt.Draw
---@field bar pt.Draw
---@field line pt.Draw from the middle of one cell to that of another
---@field frame pt.Draw an outline around its cells

---Each method adds a panel. Text alone is its title.
---@class pt.Scene
---@field row fun(self: pt.Scene, fields?: pt.PanelFields|string): pt.Panel items one after another
---@field grid fun(self: pt.Scene, fields: pt.GridFields): pt.Panel items at cells
---@field table fun(self: pt.Scene, fields?: pt.PanelFields|string): pt.Panel cells sized to fit
---@field prose fun(self: pt.Scene, fields?: pt.PanelFields|string): pt.Panel a paragraph for each label

---Adds a topic. The id "me" is for the seat's own character.
---@alias pt.Tell fun(id: string|integer, title: string, text: string)

---In view, picks and info, `s` is a copy with "?" for each card and secret that the seat may not see,
---and `seat` is nil if all is shown.
---@class pt.Game
---@field name? string
---@field summary? string
---@field format? integer of the script API that it is written for; 1 today
---@field version? integer raise it when the same seed and choices would play out differently
---@field players? any a number, or { min, max, default }; in a method, the number of seats
---@field settings? table<string, any> in a method, the values in force
---@field agents? table<string, pt.Agent>
---@field default_agent? string
---@field mcts? table<string, number|string> the game's own defaults for that agent's options
---@field chance? boolean false if nothing is rolled or drawn
---@field teams? pt.Seat[][]
---@field turn_limit? integer
---@field endless? boolean whether play may rightly run to the turn limit
---@field max_actions? integer
---@field simultaneous? boolean whether it uses pt.choose_together
---@field decks? table<string, pt.Card[]|table<pt.Card, integer|table>>
---@field zones? table<string, pt.ZoneRule>
---@field secrets? table<string, pt.SecretRule>
---@field derived? string[] fields that `refresh` rebuilds
---@field unhashed? string[] fields that are no part of the position
---@field forms? table<string, pt.Form>
---@field events? table<string, string|pt.EventRule>
---@field names? table<string, string[]>
---@field counts? table<string, pt.CountRule>
---@field categories? table<string, pt.CategoryRule>
---@field prepare? fun(self: pt.Game) runs once, when the settings are known
---@field setup? fun(self: pt.Game, s: pt.State)
---@field turn? fun(self: pt.Game, s: pt.State, seat: pt.Seat): pt.Seat? may return whose turn is next
---@field actions? fun(self: pt.Game, s: pt.State, add: pt.Add)
---@field apply? fun(self: pt.Game, s: pt.State, action: any)
---@field blocked? fun(self: pt.Game, s: pt.State) runs when there is no action
---@field action_text? fun(self: pt.Game, s: pt.State, action: integer): string
---@field score? fun(self: pt.Game, s: pt.State, seat: pt.Seat): integer
---@field evaluate? fun(self: pt.Game, s: pt.State, seat: pt.Seat): number a standing of 0 or more
---@field invariants? fun(self: pt.Game, s: pt.State) asserts what must always hold
---@field refresh? fun(self: pt.Game, s: pt.State)
---@field view? fun(self: pt.Game, s: pt.State, scene: pt.Scene, seat: pt.Seat?)
---@field picks? fun(self: pt.Game, s: pt.State, action: any): any the ids to click, in order or in a list
---@field info? fun(self: pt.Game, s: pt.State, tell: pt.Tell, seat: pt.Seat?)
---@field [string] any
local Game = {} -- luacheck: ignore 241

---A new game with these fields in place of this one's. Tables of declarations are merged by key.
---@param fields? pt.Game
---@return pt.Game
function Game:extend(fields) end

---@class playtest
local pt = {}

---@param fields pt.Game
---@return pt.Game
function pt.game(fields) end

---A setting with a range, choices or help. A plain value is a setting too.
---@param default number|string|boolean|any[]
---@param limits? pt.Limits
---@return pt.Setting
function pt.setting(default, limits) end

---A setting that holds a spreadsheet's rows by id.
---@param file string in the game's folder
---@return pt.Setting
function pt.sheet(file) end

---In `prepare`: rejects a setting.
---@param path string
---@param message string
function pt.refuse(path, message) end

---A deep copy.
---@generic T
---@param value T
---@return T
function pt.copy(value) end

---In `apply` or `blocked`: begins the next turn.
---@param seat? pt.Seat by default, the one after s.seat
function pt.next_turn(seat) end

---Ends the game, and a `turn` with it. A winner's team wins too.
---@param winners? pt.Seat|pt.Seat[] nothing for a draw
function pt.finish(winners) end

---A die that all see. Use math.random for a secret one.
---@param sides integer
---@param seat? pt.Seat whose stream it comes from; s.seat by default
---@return integer
function pt.roll(sides, seat) end

---In `turn`: waits for a seat to pick an action. Keep no secret in a local across it.
---@param seat pt.Seat
---@param ... pt.Offer
---@return any action
function pt.choose(seat, ...) end

---In `turn`: each seat picks, unseen by the others. One with no action is left out.
---@param offer fun(seat: pt.Seat, add: pt.Add)
---@return table<pt.Seat, any> picks
function pt.choose_together(offer) end

---Moves random cards, or as many as there are.
---@param from pt.Zone
---@param to pt.Zone
---@param count? integer 1 by default
---@return pt.Card? last only if everyone sees `to`
function pt.draw(from, to, count) end

---Moves a card to the end of `to`, or shuffles it into a draw pile.
---@param card pt.Card
---@param from pt.Zone
---@param to pt.Zone
function pt.move(card, from, to) end

---@param from pt.Zone
---@param to pt.Zone
function pt.move_all(from, to) end

---@param zone pt.Zone
---@param card? pt.Card all of them by default
---@param seat? pt.Seat everyone by default
function pt.show(zone, card, seat) end

---A new sorted list of a zone's cards; the way to look in a draw pile.
---@param zone pt.Zone
---@return pt.Card[]
function pt.contents(zone) end

---Tells an event, with its values in the order in which its text first names them.
---@param name string
---@param ... integer|string
function pt.event(name, ...) end

---Whether anything is listening to events.
---@return boolean
function pt.telling() end

---Adds 1 to a count.
---@param seat pt.Seat
---@param name string
---@param where? string the card or name, for a count with `of`
function pt.count(seat, name, where) end

return pt
