"""report.html, from invented summaries whose right answers are known."""

import json
from pathlib import Path

from selenium.webdriver.common.keys import Keys

import summaries
from harness import PageTest, browser, emulate, run, scratch

HOSTILE = "=1+1\"'</script><!--<script><img src=x onerror=alert(1)>{{summary}}&amp;${1}龍" + "W" * 60


def render(summary: summaries.Json, command: str = "playtest run pig") -> Path:
    (scratch() / "invented.json").write_text(json.dumps(summary))
    run("tools/render-page", "invented.json", "invented", command, f"{command} again")
    return scratch() / "invented" / "report.html"


def luminance(colour: str) -> float:
    """WCAG's, of a colour written as rgb(...) or rgba(...)."""
    channels = [float(part) / 255 for part in colour.split("(")[1].rstrip(")").split(",")[:3]]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return float(sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear)))


class Names(PageTest):
    def tags(self) -> list[str]:
        tags: list[str] = self.script("return [...document.all].map((e) => e.tagName)")
        return tags

    def assert_stays_text(self, tame: summaries.Json, hostile: summaries.Json) -> None:
        self.open(render(tame))
        expected = self.tags()
        self.open(render(hostile, HOSTILE))
        self.assertEqual(self.tags(), expected)
        self.assertEqual(self.texts("h1, #command code"), [HOSTILE, HOSTILE])
        self.assertTrue(any(HOSTILE in text for text in self.texts("tbody th")))

    def test_in_a_run(self) -> None:
        self.assert_stays_text(summaries.run("elf"), summaries.run(HOSTILE))
        self.assertEqual(self.texts(".claim code"), [f"{HOSTILE} again --game 12"])

    def test_in_a_comparison(self) -> None:
        self.assert_stays_text(summaries.comparison("elf"), summaries.comparison(HOSTILE))

    def test_in_experiments(self) -> None:
        for axes in (1, 2):
            self.assert_stays_text(summaries.experiment("elf", axes),
                                   summaries.experiment(HOSTILE, axes))

    def test_that_javascript_reserves(self) -> None:
        self.open(render(summaries.run("__proto__")))
        self.assertEqual(self.texts("#matchups tbody th"), [f"__proto__ {n}" for n in range(3)])

    def test_with_controls_are_escaped_alike_in_both_halves(self) -> None:
        self.open(render(summaries.run("a\u202e\x1bb")))
        self.assertEqual(self.texts("h1, .chips li"), ["a\\u202e\\x1bb", "a\\u202e\\x1bb 9"])


class Cards(PageTest):
    def setUp(self) -> None:
        self.open(render(summaries.run("Épée", cards=2000)))

    def shown(self) -> list[int]:
        return [int(text.split()[1]) for text in self.texts("#cards tbody bdi")]

    def test_sort_by_keyboard_and_mouse(self) -> None:
        effect = self.find("#cards thead th:nth-child(3)")
        effect.find_element("css selector", "button").send_keys(Keys.ENTER)
        self.assertEqual(self.shown(), list(range(1999, 1984, -1)))
        self.assertEqual(effect.get_attribute("aria-sort"), "descending")
        effect.find_element("css selector", "button").click()
        self.assertEqual(self.shown(), list(range(1, 16)))
        self.find("#cards thead th:first-child button").click()
        self.assertEqual(self.shown(), list(range(15)))
        self.assertIsNone(effect.get_attribute("aria-sort"))

    def test_search_ignores_case_and_accents(self) -> None:
        search = self.find("#cards input")
        search.send_keys("EPEE 777")
        self.assertEqual(sorted(self.shown()), [777, 1777])
        self.assertEqual(self.texts("#cards [role=status]"), ["Showing 2 of 2,000"])
        search.send_keys(" even")
        self.assertEqual(self.texts("#cards [role=status]"), ["Nothing matches"])

    def test_show_all(self) -> None:
        self.assertIn("Wins when heldbiased", self.texts("#cards thead th"))
        self.find("#cards .table-foot button").click()
        self.assertEqual(sorted(self.shown()), list(range(2000)))


class Run(PageTest):
    def setUp(self) -> None:
        self.open(render(summaries.run("elf")))

    def test_marks_stand_where_their_rates_are(self) -> None:
        def place(row: int, part: str, name: str) -> float:
            mark = self.find(f"#rates tbody tr:nth-child({row}) {part}")
            return float(mark.get_dom_attribute(name).rstrip("%"))

        fair = place(1, ".reference", "x1")
        gap = place(1, ".marker.up", "x") - fair
        self.assertGreater(gap, 30)
        self.assertAlmostEqual(place(2, ".marker", "x"), fair, delta=0.02)
        self.assertAlmostEqual(place(3, ".marker", "x"), fair - gap, delta=0.02)
        self.assertAlmostEqual(place(2, ".whisker", "x2"), fair + gap / 10, delta=0.02)

    def test_halves_round_as_in_the_findings(self) -> None:
        summary = summaries.run("elf")
        for row, rate in zip(summary["facts"]["elf"], (0.5625, 0.1875, 0.03125)):
            row["win_rate"] = rate
        self.open(render(summary))
        self.assertEqual(self.texts("#rates td:nth-child(3) b")[:3], ["56.2%", "18.8%", "3.1%"])

    def test_heat_map_reads_row_against_column(self) -> None:
        first_row = self.texts("#matchups tbody tr:first-child td")
        self.assertEqual([text.split()[0] for text in first_row], ["none", "58", "70"])

    def test_copy(self) -> None:
        self.find(".claim .copy").click()
        self.find("#cards input").send_keys(Keys.CONTROL, "v")
        self.assertEqual(self.find("#cards input").get_property("value"),
                         "playtest run pig again --game 12")

    def test_light_dark_and_print_have_contrast(self) -> None:
        for scheme, media, dark in (("light", "screen", False), ("dark", "screen", True),
                                    ("dark", "print", False)):
            emulate(scheme=scheme, media=media)
            paper = luminance(self.style("body", "background-color"))
            self.assertEqual(paper < 0.1, dark)
            for selector in ("h1", ".guide", ".estimate.up b", ".estimate.down b"):
                low, high = sorted((paper, luminance(self.style(selector, "color"))))
                self.assertGreater((high + 0.05) / (low + 0.05), 4.5, selector)

    def test_policy_forbids_fetching(self) -> None:
        self.script("return fetch('data:,').catch(() => null)")
        messages = [entry["message"] for entry in browser().get_log("browser")]
        self.assertTrue(any("Content Security Policy" in message for message in messages))

    def test_front_needs_no_script(self) -> None:
        switch = "Emulation.setScriptExecutionDisabled"
        browser().execute_cdp_cmd(switch, {"value": True})
        self.addCleanup(browser().execute_cdp_cmd, switch, {"value": False})
        browser().refresh()
        self.assertEqual(self.texts("h2"), ["Findings", "How this was made"])
        self.assertEqual(self.texts("h1, .size b, .check b, code"), [
            "elf", "▲ +10.0", "Reverses", "playtest run pig again --game 12", "--html game.html",
            "playtest run pig"])
