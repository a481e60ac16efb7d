"""The page that each command writes, held to the summary beside it."""

import csv
import json
import os
import shlex
import subprocess

from harness import BUILD, PageTest, run, scratch
from summaries import Json

RUN = ["rates", "length", "pace"]


class Commands(PageTest):
    def play(self, command: str, sections: list[str]) -> Json:
        """`sections` must be among those of its page, in that order."""
        folder = scratch() / self.id()
        run("playtest", *shlex.split(command), "--seed", "7", "--out", folder.name, statuses=(0, 1))
        summary: Json = json.loads((folder / "summary.json").read_text())
        self.open(folder / "report.html")
        shown = self.script("return [...document.querySelectorAll('section')].map((e) => e.id)")
        self.assertEqual([name for name in shown if name in sections], sections)
        self.assertEqual(self.texts(".claim .text"), [item["text"] for item in summary["findings"]])
        self.assertNotRegex(self.script("return document.querySelector('main').outerHTML"),
                            "NaN|undefined|Infinity")
        return summary

    def test_run(self) -> None:
        summary = self.play("run talisman --games 300 --metrics --set characters.elf.strength=12",
                            ["rates", "matchups", "cards", "length", "pace", "counts", "where"])
        elf = next(row for row in summary["facts"]["character"] if row["name"] == "elf")
        self.assertEqual(self.texts("#rates .estimate.up b")[0], f"{elf['win_rate'] * 100:.1f}%")

        replay = subprocess.run(self.texts(".claim code")[0], shell=True, cwd=scratch(), check=True,
                                env={"PATH": f"{BUILD}:{os.defpath}"}, capture_output=True)
        self.assertIn(b"Elf", replay.stdout)

        run("playtest", "report", self.id(), "--csv", "tables")
        with open(scratch() / "tables" / "cards.csv", encoding="utf-8-sig", newline="") as file:
            self.assertEqual([(row["title"], int(row["draws"])) for row in csv.DictReader(file)],
                             [(card["title"], card["draws"]) for card in summary["cards"]])

    def test_breakdowns(self) -> None:
        names = ["levels", "killers", "founders", "veterans"]
        summary = self.play("run dungeon --games 40", [f"breakdown-{name}" for name in names])
        first = summary["breakdowns"]["levels"]["rows"][0]["figures"]
        self.assertEqual(self.texts("#breakdown-levels .estimate b")[:2],
                         [f"{first[name]['rate'] * 100:.1f}%" for name in ("reached", "survived")])

    def test_one_game(self) -> None:
        self.play("run talisman --games 1", [*RUN, "unused"])

    def test_no_game_finishes(self) -> None:
        self.play("run connect4 --games 50 --max-turns 2 --metrics", RUN)
        self.assertEqual(self.texts("#length tbody th"), ["Finished", "Turn limit"])

    def test_cross_check(self) -> None:
        self.play("run pig --games 5k --cross-check hold:at=25", RUN)
        self.assertEqual(self.texts(".check b"), ["Holds"])

    def test_ratings(self) -> None:
        self.play("compare kuhn --agent greedy --agent random --agent random --games 60",
                  ["ratings", *RUN])

    def test_sequential_test(self) -> None:
        self.play("compare pig --agent hold --agent random --sprt 0,50", ["test", "ratings"])
        self.assertIn("The test passes", self.texts(".lead")[0])

    def test_ladder(self) -> None:
        summary = self.play("compare kuhn --ladder --games 20", ["ladder"])
        self.assertEqual(len(self.texts("#ladder tbody tr")), len(summary["ladder"]["rungs"]))

    def test_diff(self) -> None:
        self.play("diff pig --set goal=20 --games 500", ["changes"])
        self.assertTrue(self.texts("#changes .estimate.down"))

    def test_sweep_of_one_setting(self) -> None:
        self.play("sweep pig --vary goal=20..60:20 --games 200", ["response", "figures"])
        self.assertEqual(len(self.texts("#response > .multiples figure:first-child .marker")), 3)

    def test_sweep_of_two_settings(self) -> None:
        self.play("sweep pig --vary players=2,3 --vary goal=20..60:20 --games 200", ["response"])
        self.assertEqual(self.texts("#response > .multiples figure:first-child th"),
                         ["20", "40", "60", "2", "3"])

    def test_sweep_of_each_entry(self) -> None:
        summary = self.play("sweep talisman --each purchase.*.copies=0 --games 10",
                            ["ranking", "effects"])
        self.find("#effects select").send_keys("Length")
        before = next(change["before"] for change in summary["entries"][0]["changes"]
                      if change["kind"] == "length")
        self.assertEqual(self.texts("#effects td:nth-child(3)"),
                         [f"{before:.1f}"] * len(summary["entries"]))

    def test_tune(self) -> None:
        summary = self.play("tune pig --length 5 --vary goal=20..100:10 --games 20k",
                            ["levels", "changes"])
        self.assertEqual(self.texts(".verdict li"), [edit["text"] for edit in summary["edits"]])
        self.assertEqual(json.loads(self.texts("#levels code")[0]), summary["patch"])
