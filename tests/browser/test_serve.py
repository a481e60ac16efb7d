"""Plays through `serve` as a person would."""

import re
from typing import Any, Callable

from harness import DESKTOP, PHONE, PageTest, browser, emulate, requests_since_last_asked
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from serving import PATIENCE, TRAP, Seat, Server


def chain() -> Any:
    actions: Any = webdriver.ActionChains
    return actions(browser(), duration=0)


class ServeTest(PageTest):
    def setUp(self) -> None:
        emulate(DESKTOP)

    def tearDown(self) -> None:
        browser().get("about:blank")
        super().tearDown()

    def until(self, condition: Callable[[], Any]) -> None:
        wait: Any = WebDriverWait
        wait(browser(), PATIENCE, 0.02).until(lambda _: condition())

    def await_text(self, selector: str, part: str) -> None:
        self.until(lambda: part in " ".join(self.texts(selector)))

    def await_step(self, step: int) -> None:
        self.until(lambda: self.texts(f"#table[data-step='{step}']"))

    def visit(self, seat: Seat) -> None:
        browser().get("about:blank")
        browser().get(seat.link)
        self.until(lambda: self.texts("#table[data-step]"))

    def point_at(self, item: str) -> Any:
        return chain().move_to_element(self.find(f"#board .item[data-id='{item}']"))

    def press(self, action: str) -> None:
        self.until(lambda: action in self.texts("#actions button"))
        place = self.texts("#actions button").index(action) + 1
        self.find(f"#actions button:nth-child({place})").click()

    def forgive_failed_requests(self) -> None:
        browser().get("about:blank")
        for entry in browser().get_log("browser"):
            self.assertEqual(entry["source"], "network", entry)

    def test_the_lobby_seats_you_against_an_agent(self) -> None:
        server = Server(self)
        requests_since_last_asked()
        browser().get(server.address)
        self.await_text("#games", "connect4")
        self.find("input[value=connect4]").click()
        self.find("#seats label:last-child option[value=random]").click()
        chain().double_click(self.find("#start")).perform()
        self.await_text("#status", "Your turn")
        self.assertEqual(self.texts("#seats li"), ["Seat 1 you", "Seat 2 random"])
        self.point_at("4").click().perform()
        self.await_step(2)
        browser().back()
        self.await_text("#tables", "Play seat 1")
        browser().forward()
        self.await_step(2)
        self.assertEqual(len(list(server.folder.glob("results/serve/*.json"))), 1)
        for address in requests_since_last_asked():
            self.assertTrue(address.startswith(server.address), address)

    def test_each_person_gets_a_link_and_the_others_moves(self) -> None:
        server = Server(self, "connect4")
        browser().get(server.address)
        self.await_text("#seats", "Seat 2")
        self.find("#seats label:last-child option[value=human]").click()
        self.find("#start").click()
        self.await_text("#tables", "Play seat 2")
        first, second = [Seat(server, link.split("#")[1]) for link in self.texts("#tables code")]
        self.visit(second)
        for turn in range(3):
            self.await_text("#status", "Waiting for Seat 1")
            first.play("1")
            self.await_step(2 * turn + 1)
            self.press("2")
        first.play("1")
        self.await_text("#status", "Seat 1 wins")
        command = self.texts("#ending code")[0].split()
        self.assertIn("Seat 1 wins", server.run(*command[1:]))
        self.find("#whole").click()
        self.until(lambda: len(self.texts("#story .is-choice")) == 7)

    def test_two_clicks_move_a_piece_after_a_preview(self) -> None:
        seat, rival = Server(self, "chess").new_game("chess", "human", "human")
        self.visit(seat)
        self.assertEqual(len(self.texts(".ring")), 10)  # eight pawns and two knights
        self.point_at("g1").click().perform()
        self.point_at("e2").click().perform()
        self.assertEqual(sorted(self.texts("#actions button")), ["e2e3", "e2e4"])
        self.point_at("e4").perform()
        self.await_text("#previewing", "Preview: e2e4")
        self.assertIn("♟", "".join(self.texts("#board .ghost text")))
        self.assertEqual(seat.saved_step(), 0)
        chain().click().perform()
        self.await_text("#story", "e2e4")

        rival.play("e7e5")
        self.await_step(2)
        self.script("document.querySelector('[data-id=e1]').focus()")
        chain().send_keys(Keys.ENTER).perform()
        self.assertEqual(browser().switch_to.active_element.accessible_name, "e1e2")
        chain().send_keys(Keys.ENTER).perform()
        self.await_text("#story", "e1e2")

    def test_a_finger_sees_the_preview_before_it_plays(self) -> None:
        seat, _ = Server(self, "connect4").new_game("connect4", "human", "human")
        emulate(PHONE)
        self.visit(seat)
        box = self.find("#board .item[data-id='4']").rect
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for selector, text in [("#previewing", "Preview: 4"), ("#status", "Waiting")]:
            self.assertEqual(seat.saved_step(), 0)
            for kind, points in [("touchStart", [point]), ("touchEnd", [])]:
                browser().execute_cdp_cmd("Input.dispatchTouchEvent",
                                          {"type": kind, "touchPoints": points})
            self.await_text(selector, text)

    def test_a_double_click_is_one_move_even_if_the_answer_comes_between(self) -> None:
        seat, rival = Server(self, "connect4").new_game("connect4", "human", "human")
        self.visit(seat)

        def click(selector: str, count: int) -> None:
            box = self.find(selector).rect
            for kind in ["mousePressed", "mouseReleased"]:
                browser().execute_cdp_cmd("Input.dispatchMouseEvent", {
                    "type": kind, "button": "left", "clickCount": count,
                    "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2})

        for turn, selector in enumerate([".item[data-id='4']", "#actions button"]):
            click(selector, 1)
            rival.play("7")
            self.await_step(2 * turn + 2)
            click(selector, 2)
        self.press("2")
        self.await_step(5)
        story = seat.get("/story")["report"]
        self.assertEqual([line["text"][-1] for line in story if line["kind"] == "choice"],
                         list("47172"))

    def test_a_trap_does_the_same_damage_after_ten_reloads(self) -> None:
        server = Server(self, "dungeon", "--set", "levels.1.map.4=#...#.^T^.#.#...#.#",
                        "--set", "levels.1.encounters=0")
        seat, = server.new_game("dungeon", "human")
        self.visit(seat)
        for action in ["recruit dwarf knight", "back", "leave", "east"]:
            step = seat.get()["step"]
            self.await_step(step)
            self.press(action)
            seat.get(f"?after={step}")
        self.await_text("#story", "A trap goes off")
        shown, saved = self.texts("#story, #board"), seat.save.read_bytes()
        damage = re.findall(r"does (\d) damage", " ".join(self.texts("#story")))
        hits = [re.fullmatch(r"(\d+)/(\d+)", text) for text in self.texts("#board text")]
        self.assertEqual([str(int(hit[2]) - int(hit[1])) for hit in hits if hit], damage)
        self.assertEqual(len(damage), 1)
        for reload in range(10):
            if reload == 5:
                server.kill()
                server.start()
            browser().refresh()
            self.await_text("#story", "A trap goes off")
            self.assertEqual(self.texts("#story, #board"), shown)
        self.assertEqual(seat.save.read_bytes(), saved)
        self.forgive_failed_requests()

    def test_a_move_made_while_the_server_is_down_arrives_once(self) -> None:
        server = Server(self, "connect4")
        seat, = server.new_game("connect4", "human", "random")
        self.visit(seat)
        server.kill()
        self.await_text("#trouble", "does not answer")
        self.press("4")
        server.start()
        self.await_step(2)
        self.until(lambda: not self.find("#trouble").is_displayed())
        self.assertEqual(seat.saved_step(), 2)
        self.forgive_failed_requests()

    def test_play_goes_on_after_a_scripts_error(self) -> None:
        server = Server(self, TRAP, "--set", "trap=error", "--set", "odds=1", "--set", "stones=6",
                        "--set", "opening=3")
        self.visit(server.new_game("trap", "human", "meek")[0])
        self.press("3")
        self.await_text("#trouble", "terminal says why")
        self.press("2")
        self.await_step(2)
        self.forgive_failed_requests()

    def test_info_hints_and_typed_commands(self) -> None:
        server = Server(self, "--seed", "1")
        self.visit(server.new_game("talisman", "human", "random")[0])
        chain().context_click(self.find("[data-id='space.tavern']")).perform()
        self.await_text("#topics :checked", "Tavern")
        self.assertTrue(self.find("#topic").text)
        self.visit(server.new_game("connect4", "human", "random")[0])
        self.find("#hint").click()
        self.until(lambda: len(self.texts("#actions small")) == 7)
        self.visit(server.new_game("caves", "human")[0])
        self.assertEqual(self.find("#previews").get_attribute("aria-pressed"), "true")
        self.find("#hint").click()
        self.await_text("#advice", "yet to find")
        self.assertNotIn("%", "".join(self.texts("#actions small")))
        self.find("#typed").send_keys("<b>frobnicate", Keys.ENTER)
        self.await_text("#refusal", "frobnicate")
        self.assertEqual(self.texts("#refusal b"), [])
        self.forgive_failed_requests()

    def test_wide_scenes_fit_a_phone_in_the_dark(self) -> None:
        server = Server(self, "--seed", "1")
        emulate(PHONE, "dark")
        overflow = "const root = document.documentElement; return root.scrollWidth-root.clientWidth"
        browser().get(server.address)
        self.await_text("#games", "chess")
        self.assertEqual(self.script(overflow), 0)
        for game in ["durak", "worm", "talisman"]:
            self.visit(server.new_game(game, "human", "human")[0])
            self.assertEqual(self.script(overflow), 0, game)
        width = self.find("#board svg").rect["width"]
        self.script("document.getElementById('zoom').click()")
        self.assertGreater(self.find("#board svg").rect["width"], 2 * width)
        self.assertEqual(self.script(overflow), 0)
        self.assertEqual(self.style("html", "color-scheme"), "dark")

    def test_a_designers_text_stays_text(self) -> None:
        name = "<img src=x onerror=alert(1)>"
        server = Server(self, "dungeon", "--set", f"levels.1.name={name}")
        self.visit(server.new_game("dungeon", "human")[0])
        self.await_text("#board", name)
        self.await_text("#story", name)
        self.assertEqual(self.texts("img"), [])

    def test_a_wrong_link_says_so(self) -> None:
        browser().get(Server(self, "pig").address + "play#1234")
        self.await_text("#trouble", "not a seat's")
        self.forgive_failed_requests()
