"""The page of `replay --html`, held to what the command line says of the same game."""

import json
import re
import xml.etree.ElementTree as ElementTree
from pathlib import Path
from typing import Any

from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from harness import PHONE, PageTest, browser, emulate, run, scratch

MARKUP = "</script><img src=x onerror=alert(1)>{{film}} \"`&amp; 007 #123abc"

SCRIPT = f"""
local pt = require("playtest")
local Game = pt.game({{ name = "marked" }})
local words = [[{MARKUP}]]
function Game:turn(s)
    pt.choose(1, words .. "a", words .. "b")
    pt.finish(1)
end
function Game:view(s, scene)
    scene:prose({{ id = words, title = "Words" }}):label({{ id = words, label = words }})
end
return Game
"""


def game_flags(game: str) -> list[str]:
    """Those that the tests step through, or play to the end, get more turns."""
    turns = "40" if game in ("pig", "connect4", "talisman") else "8"
    return ["replay", game, "--seed", "7", "--game", "1", "--agent", "random", "--max-turns", turns]


def marks(markup: str) -> list[object]:
    """All that an SVG draws, in order. The page adds bare groups, and leaves out items' ids."""
    found: list[object] = []
    for element in list(ElementTree.fromstring(markup).iter())[1:]:
        attributes = {name: value for name, value in element.attrib.items()
                      if name not in ("class", "data-id", "data-about")}
        if attributes or not element.tag.endswith("}g"):
            found.append((element.tag, attributes, (element.text or "").strip()))
    return found


class ReplayTest(PageTest):
    def watch(self, game: str, *flags: str) -> Path:
        page = scratch() / f"{self.id()}-{Path(game).stem}.html"
        run("playtest", *game_flags(game), *flags, "--html", page.name, "--force")
        self.open(page)
        return page

    def wait_for(self, condition: str) -> None:
        WebDriverWait(browser(), 120, 0.02).until(lambda _: self.script(f"return {condition}"))

    def place(self) -> tuple[int, int]:
        step, last = re.findall(r"\d+", self.texts("#link")[0])
        return int(step), int(last)

    def scrub(self, step: int) -> None:
        self.script("const slider = document.getElementById('slider'); slider.value = arguments[0];"
                    "slider.dispatchEvent(new Event('input'))", step)

    def look_as(self, view: int) -> None:
        self.find(f"#view [value='{view}']").click()

    def press(self, *keys: str) -> None:
        self.find("body").send_keys(*keys)


class Contents(ReplayTest):
    def check_board(self, game: str, step: int, view: int) -> None:
        self.look_as(view)
        self.scrub(step)
        run("playtest", *game_flags(game), "--until", str(step), "--view", str(view or "all"),
            "--picture", "board.svg", "--force")
        shown = self.script(
            "return new XMLSerializer().serializeToString(document.querySelector('#board > svg'))")
        self.assertEqual(marks(shown), marks((scratch() / "board.svg").read_text()))

    def test_every_game_shows_the_renderers_board(self) -> None:
        for game in json.loads(run("playtest", "list", "--json"))["games"]:
            with self.subTest(game["name"]):
                self.watch(game["name"])
                self.check_board(game["name"], self.place()[1], len(self.texts("#view option")) - 1)

    def test_a_board_is_right_after_a_jump_back(self) -> None:
        self.watch("talisman")
        last = self.place()[1]
        for step, view in [(last, 0), (last // 2, 2), (last // 2, 0)]:
            self.check_board("talisman", step, view)

    def test_story_has_the_events_of_the_record(self) -> None:
        self.watch("connect4")
        record: Any = json.loads(run("playtest", *game_flags("connect4"), "--json"))
        self.assertEqual(self.place(), (0, record["steps"]))
        self.press(Keys.END)
        told = self.texts("#story li:not(.choice) span")
        self.assertEqual(told, [event["text"] for event in record["events"] if "event" in event])
        winner = record["wins"].index(1)
        self.assertIn("wins", self.texts("#story .ending")[0])
        self.assertEqual(self.texts("#seats b"), ["0%", "100%"] if winner else ["100%", "0%"])

    def test_a_seat_is_shown_only_its_own_card(self) -> None:
        self.watch("kuhn")
        cards = [self.texts(f"[data-panel='seat.{seat}'] title")[0] for seat in (1, 2)]
        everything = self.texts("#story span")
        for seat in (1, 2):
            self.look_as(seat)
            self.assertIn(cards[seat - 1], self.texts("#board title"))
            self.assertNotIn(cards[2 - seat], self.texts("#board title"))
            self.assertEqual(len(set(everything) - set(self.texts("#story span"))), 1)

    def test_a_designers_text_stays_text(self) -> None:
        (scratch() / "marked.lua").write_text(SCRIPT)
        self.watch("marked.lua")
        self.press(Keys.END)
        self.assertIn(MARKUP, self.texts("#board title"))
        self.assertIn(MARKUP, self.texts("#story .choice")[0])
        self.assertEqual(self.texts("img"), [])

    def test_until_ends_the_page_early(self) -> None:
        self.watch("pig", "--until", "5")
        self.press(Keys.END)
        self.assertEqual(self.place(), (5, 5))
        self.assertEqual(self.texts(".ending"), ["The game goes on from here."])


class Controls(ReplayTest):
    def test_buttons(self) -> None:
        self.watch("pig", "--until", "30")
        for name, step in [("back", 0), ("next", 1), ("next", 2), ("last", 30), ("next", 30),
                           ("back", 29), ("first", 0)]:
            self.find(f"#{name}").click()
            self.assertEqual(self.place()[0], step)

    def test_keys(self) -> None:
        self.watch("pig", "--until", "30")
        for key, step in [(Keys.RIGHT, 1), (Keys.END, 30), (Keys.LEFT, 29), (Keys.HOME, 0)]:
            self.press(key)
            self.assertEqual(self.place()[0], step)
        self.find("#slider").send_keys(Keys.RIGHT)
        self.assertEqual(self.place()[0], 1)
        for view in "120":
            self.press("v")
            self.assertEqual(self.find("#view").get_attribute("value"), view)

    def test_shift_goes_to_where_the_story_starts_a_turn(self) -> None:
        self.watch("talisman")
        story = run("playtest", *game_flags("talisman"))
        for start in re.findall(r"^Round.*\[after step (\d+)\]", story, re.MULTILINE)[:3]:
            self.press(Keys.SHIFT, Keys.RIGHT)
            self.assertEqual(self.place()[0], int(start))

    def test_slider_chart_and_story_take_clicks(self) -> None:
        self.watch("pig", "--until", "30")
        for target in ("#slider", "#chart > svg"):
            self.scrub(0)
            self.find(target).click()
            self.assertEqual(self.place()[0], 15)
        self.find("#story [data-step='12']").click()
        self.assertEqual(self.place()[0], 12)

    def test_play_runs_to_the_end_and_pauses(self) -> None:
        self.watch("pig", "--until", "8")
        self.assertEqual(self.script("const play = document.getElementById('play'); play.click();"
                                     "const label = play.textContent; play.click();"
                                     "return [label, play.textContent]"), ["Pause", "Play"])
        self.find("#speed [value='16']").click()
        self.find("#story").send_keys(Keys.SPACE)
        self.wait_for("document.getElementById('link').textContent === 'Step 8 of 8'")
        self.assertEqual(self.texts("#play"), ["Play"])

    def test_the_address_leads_back_to_a_step(self) -> None:
        page = self.watch("pig", "--until", "30")
        self.look_as(2)
        self.scrub(17)
        self.wait_for("location.hash === '#step=17&view=2'")
        browser().refresh()
        self.assertEqual(self.place()[0], 17)
        self.assertEqual(self.find("#view").get_attribute("value"), "2")
        for address, step in [("step=999&view=7", 30), ("step=-4", 0), ("step=3", 3), ("what", 0)]:
            browser().get(f"{page.as_uri()}#{address}")
            self.wait_for(f"location.hash === '#step={step}'")
            self.assertEqual(self.place()[0], step)

    def test_names_dark_mode_and_phone(self) -> None:
        self.watch("talisman")
        self.press(Keys.RIGHT)
        self.assertIn(self.texts("#story [aria-current] span")[0], self.texts("#news")[0])
        for control in browser().find_elements("css selector", "button, select, input"):
            self.assertNotEqual(control.accessible_name, "")
        light = self.style("body", "background-color")
        emulate(PHONE, "dark")
        self.assertNotEqual(self.style("body", "background-color"), light)
        self.assertLessEqual(self.find("#board > svg").size["width"], PHONE)
        self.find("#zoom").click()
        self.assertGreater(self.find("#board > svg").size["width"], 2 * PHONE)
        self.assertEqual(self.script(
            "const root = document.documentElement; return root.scrollWidth > innerWidth"), False)


class Links(ReplayTest):
    def test_findings_lead_to_their_games(self) -> None:
        folder = scratch() / self.id()
        run("playtest", "run", "talisman", "--games", "300", "--seed", "7",
            "--set", "characters.elf.strength=12", "--out", folder.name)
        findings = json.loads((folder / "summary.json").read_text())["findings"]
        games = [finding["game"] for finding in findings if finding["kind"] != "unused"]
        self.assertNotEqual(games, [])
        self.open(folder / "report.html")
        linked = [game for game in games if (folder / f"replays/game-{game}.html").exists()]
        self.assertEqual(linked[:2], games[:2])
        self.assertEqual(self.texts(".watch")[:len(linked)],
                         [f"Watch game {game}" for game in linked])
        self.find(".watch").click()
        self.wait_for("document.querySelector('#board > svg')")
        self.assertEqual(browser().title, f"talisman · Game {games[0]}")
        self.press(Keys.END)
        self.assertIn("Elf", " ".join(self.texts("#seats li")))
