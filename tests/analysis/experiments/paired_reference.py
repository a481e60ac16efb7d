#!/usr/bin/python3
"""Derives paired_reference.inc, the expected values of test_paired.c.

The program works from running sums. This fits a regression of each seat's
value on its side instead, with statsmodels' cluster-robust errors.

With no argument it prints the table. With --check it fails if the table
beside it says anything else.
"""

import math
import re
import sys
from pathlib import Path
from typing import Iterator, NamedTuple

import numpy as np
import statsmodels.api as sm
from scipy import stats


class Case(NamedTuple):
    games: int
    base: int  # a seat's value is this, and up to `spread` - 1 more
    spread: int
    touched: int  # in hundredths: the games that go differently


class Seat(NamedTuple):
    game: int
    side: int
    value: int


CASES = [
    Case(12, 0, 2, 50),
    Case(400, 0, 2, 30),
    Case(400, 0, 2, 100),
    Case(3000, 0, 2, 1),
    Case(500, -20, 30, 40),
    Case(500, 2_000_000_000, 3, 40),
]


def draws() -> Iterator[int]:
    """The generator that test_paired.c has too."""
    state = 1
    while True:
        state = state * 48271 % 2147483647
        yield state


def play(case: Case) -> list[Seat]:
    """The subject holds 0 to 2 seats, drawn anew in a touched game."""
    luck = draws()

    def values() -> list[int]:
        return [next(luck) % case.spread for _ in range(next(luck) % 3)]

    seats = []
    for game in range(case.games):
        before = values()
        after = values() if next(luck) % 100 < case.touched else before
        seats += [Seat(game, 0, value) for value in before]
        seats += [Seat(game, 1, value) for value in after]
    return seats


def count_moved(seats: list[Seat], games: int) -> int:
    held = np.zeros((games, 2, 2))
    for seat in seats:
        held[seat.game, seat.side] += (1, seat.value)
    return int((held[:, 0] != held[:, 1]).any(axis=1).sum())


def derive(case: Case) -> list[float]:
    # The base is left out: it moves no difference and no variance.
    seats = play(case)
    game, side, value = np.array(seats).T
    model = sm.OLS(value, sm.add_constant(side))
    games = min(len(set(game[side == which])) for which in (0, 1))
    doubt = sum(1 / int((side == which).sum()) ** 2 for which in (0, 1))

    def error(groups: list[int]) -> float:
        options = {"groups": np.array(groups), "use_correction": False}
        fit = model.fit(cov_type="cluster", cov_kwds=options)
        return math.sqrt(fit.bse[1] ** 2 * games / (games - 1) + doubt)

    delta = model.fit().params[1]
    paired = error(list(game))
    freedom = min(games - 1, count_moved(seats, case.games) + 2)
    null_error = math.sqrt(paired**2 + delta**2 / games)
    return [
        delta,
        paired,
        error(list(2 * game + side)),
        stats.t.ppf(0.975, freedom) * paired,
        2 * stats.norm.sf(abs(delta) / null_error),
    ]


def table() -> str:
    lines = [
        "/* Printed by paired_reference.py: games, base, spread, touched;"
        " then delta, error,",
        " * unpaired error, the interval's reach and the p-value. */",
    ]
    for case in CASES:
        figures = [*map(str, case), *(f"{x:.9g}" for x in derive(case))]
        lines.append("{" + ", ".join(figures) + "},")
    return "\n".join(lines) + "\n"


def numbers(text: str) -> list[float]:
    return [float(x) for x in re.findall(r"-?\d[\d.]*(?:e[-+]\d+)?", text)]


def main() -> None:
    if sys.argv[1:] != ["--check"]:
        print(table(), end="")
        return
    kept = Path(__file__).with_suffix(".inc").read_text()
    np.testing.assert_allclose(numbers(kept), numbers(table()), rtol=1e-7)


if __name__ == "__main__":
    main()
