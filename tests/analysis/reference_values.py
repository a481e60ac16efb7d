#!/usr/bin/python3
"""Derives reference_values.json, which test_reference.c holds the analysis to.

    tests/analysis/reference_values.py            write it
    tests/analysis/reference_values.py --check    fail if it differs

It needs Debian's python3-scipy and python3-statsmodels.
"""

import argparse
import json
import math
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable

import numpy as np
import statsmodels.api as sm
from scipy import stats
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

STORED = Path(__file__).with_suffix(".json")
GAMES, BLOCK, SEATS, CHARACTERS, CARDS, DRAWS, LOTS = 1200, 2, 3, 4, 4, 6, 61


class Dice:
    """Knuth's MMIX generator, as in test_reference.c."""

    def __init__(self) -> None:
        self.state = 1

    def below(self, bound: int) -> int:
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self.state >> 33) % bound


@dataclass
class Game:
    deal: int
    values: dict[str, list[int]]  # by factor and seat
    draws: list[tuple[int, int, int]]  # seat, card, round
    wins: list[float]


def make_game(dice: Dice, number: int, one_team: bool) -> Game:
    """The strong agent prefers character 0, and late draws have fewer kinds of card."""
    agents = [int(dice.below(3) == 0) for _ in range(SEATS)]
    characters = [dice.below(CHARACTERS - 2 * agent) for agent in agents]
    scores = [dice.below(12) + 3 * agents[seat] + characters[seat] + seat for seat in range(SEATS)]
    draws = []
    for _ in range(DRAWS):
        seat, when = dice.below(SEATS), 1 + dice.below(40)
        card = dice.below(CARDS - 1 if when > 20 else CARDS)
        scores[seat] += 2 * (card == 0) + (when > 20)
        draws.append((seat, card, when))
    best = max(scores)
    if one_team:
        wins = [float(sum(scores) > 33)] * SEATS
    else:
        wins = [(score == best and best > 12) / scores.count(best) for score in scores]
    values = {"seat": list(range(SEATS)), "agent": agents, "character": characters}
    return Game((number - 1) // BLOCK + 1, values, draws, wins)


def make_games(one_team: bool) -> list[Game]:
    dice = Dice()
    return [make_game(dice, number, one_team) for number in range(1, GAMES + 1)]


def clustered(outcomes: Any, design: Any, clusters: Any, correct_for_fit: bool = False) -> Any:
    """Least squares with cluster-robust errors, corrected for the number of clusters."""
    options = {"groups": np.asarray(clusters), "use_correction": correct_for_fit}
    return sm.OLS(outcomes, design).fit(cov_type="cluster", cov_kwds=options, use_t=True)


def wilson_with(rate: float, variance: float, trials: float, z: float) -> list[float]:
    pull = z * z / trials
    reach = math.sqrt(z * z * variance + pull * pull / 4)
    return [rate] + [(rate + pull / 2 + sign * reach) / (1 + pull) for sign in (-1, 1)]


def share_p_value(seen: float, expected: float, trials: float) -> float:
    """The G-test, with the count moved half a trial towards what was expected."""
    gap = (seen - expected) * trials
    count = expected * trials + math.copysign(max(abs(gap) - 0.5, 0), gap)
    due = [expected * trials, (1 - expected) * trials]
    return float(stats.power_divergence([count, trials - count], due, lambda_=0).pvalue)


def adjusted_rates(games: list[Game], one_team: bool) -> dict[str, Any]:
    """Each row's adjusted rate, its interval and its p-value."""
    factors = [name for name in games[0].values if not (one_team and name == "seat")]
    values = {name: np.array([game.values[name] for game in games]) for name in factors}
    columns = [(name, value) for name in factors for value in range(1, values[name].max() + 1)]
    dummies = np.stack([values[name] == value for name, value in columns], axis=2).astype(float)
    wins = np.array([game.wins for game in games])
    deals = np.array([game.deal for game in games])
    if one_team:
        design = dummies.sum(axis=1) - dummies.sum(axis=1).mean(axis=0)
        by_seat = np.repeat(design[:, None, :], SEATS, axis=1)
        fit = clustered(wins[:, 0], sm.add_constant(design), deals % LOTS)
        freedom = len(games) - 1
    else:
        by_seat = dummies - dummies.mean(axis=1, keepdims=True)
        design = sm.add_constant(by_seat.reshape(-1, len(columns)))
        fit = clustered(wins.ravel(), design, np.repeat(deals % LOTS, SEATS))
        freedom = len(games) * (SEATS - 1)
    scale = LOTS / (LOTS - 1) * freedom / (freedom - len(columns))

    def row(name: str, value: int) -> list[float]:
        own = np.array([factor == name for factor, _ in columns])
        weights = by_seat[values[name] == value].mean(axis=0) * own
        rate, gap = fit.t_test(np.append(1, weights)), fit.t_test(np.append(0, weights))
        trials = len(set(deals[(values[name] == value).any(axis=1)]))
        interval = wilson_with(rate.effect.item(), scale * rate.sd.item() ** 2, trials,
                               stats.t.ppf(0.975, LOTS - 1))
        return interval + [2 * stats.t.sf(abs(gap.tvalue.item()) / math.sqrt(scale), LOTS - 1)]

    return {name: [row(name, value) for value in np.unique(values[name])] for name in factors}


def stage_of(when: int) -> int:
    """The first round of its stage."""
    width: int = 2 ** max(when.bit_length() - 4, 0)
    return when - when % width


def card_effect(games: list[Game], card: int) -> list[float]:
    """The effect, its interval and its p-value."""
    draws = [(game.wins[seat], drawn == card, stage_of(when), game.deal % LOTS)
             for game in games for seat, drawn, when in game.draws]
    wins, is_card, stages, lots = np.array(draws, dtype=float).T
    by_stage = (stages[:, None] == np.unique(stages)).astype(float)
    fit = clustered(wins, np.column_stack([is_card, by_stage]), lots.astype(int))
    effect, variance = fit.params[0], fit.bse[0] ** 2 * LOTS / (LOTS - 1)

    weights = sm.OLS(is_card, by_stage).fit().resid * is_card
    rate, trials = float(np.average(wins, weights=weights)), weights.sum()
    others = rate - effect
    interval = wilson_with(rate, variance, trials, stats.t.ppf(0.975, LOTS - 1))
    by_lots = 2 * stats.t.sf(abs(effect) / math.sqrt(variance), LOTS - 1)
    plain = share_p_value(rate, (others * trials + 0.5) / (trials + 1), trials)
    return [bound - others for bound in interval] + [max(by_lots, plain)]


def mean_by_deal(games: list[Game], measure: Callable[[Game], float]) -> list[float]:
    numbers = np.array([measure(game) for game in games], dtype=float)
    fit = clustered(numbers, np.ones(len(games)), [game.deal for game in games], True)
    return [fit.params[0], *fit.conf_int()[0]]


def matchup(games: list[Game], first: int, second: int) -> list[float]:
    """The first character's share, as a weighted mean of its share in each game."""
    rows = []
    for game in games:
        characters, wins = np.array(game.values["character"]), np.array(game.wins)
        if first in characters and second in characters:
            own, other = wins[characters == first].mean(), wins[characters == second].mean()
            if own + other > 0:
                rows.append((own / (own + other), own + other, game.deal))
    shares, weights, deals = np.array(rows).T
    fit = clustered(shares * np.sqrt(weights), np.sqrt(weights), deals.astype(int))
    return wilson_with(fit.params[0], fit.bse[0] ** 2, len(set(deals)), stats.norm.ppf(0.975))


def holm_cases() -> list[dict[str, Any]]:
    families = [[0.01, 0.04, 0.03, 0.005], [0.02, 0.02, 0.02], [0.001, 0.049, 0.024, 0.012],
                [0.3, 0.0001, 0.0126, 0.0124, 0.02], [0.05]]
    return [{"p": family, "rejected": multipletests(family, 0.05, "holm")[0].tolist()}
            for family in families]


def derive() -> dict[str, Any]:
    rivals, team = make_games(False), make_games(True)
    counts = [(0, 10), (1, 10), (30, 100), (2500, 10000), (40, 40)]
    shares = [(0.3, 0.25, 100), (0.28, 0.25, 7000), (0.05, 0.5, 20), (0.501, 0.5, 100)]
    tails = [(0.5, 2), (4.3, 2), (2.0, 12), (-3.9, 30), (2.0, 60), (5.0, 60)]
    return {
        "wilson": [[k, n, *proportion_confint(k, n, method="wilson")] for k, n in counts],
        "share_tests": [[*case, share_p_value(*case)] for case in shares],
        "student_tails": [[t, freedom, 2 * stats.t.sf(abs(t), freedom)] for t, freedom in tails],
        "holm": holm_cases(),
        "rounds": mean_by_deal(rivals, lambda game: max(when for _, _, when in game.draws)),
        "rivals": adjusted_rates(rivals, False),
        "team": adjusted_rates(team, True),
        "matchups": [matchup(rivals, 0, other) for other in range(1, CHARACTERS)],
        "cards": [card_effect(rivals, card) for card in range(CARDS)],
    }


def agree(stored: Any, derived: Any) -> bool:
    """Allows for the last digits, which differ between linear algebra libraries."""
    if isinstance(derived, dict):
        return list(stored) == list(derived) and agree([*stored.values()], [*derived.values()])
    if isinstance(derived, list):
        return len(stored) == len(derived) and all(map(agree, stored, derived))
    return math.isclose(stored, derived, abs_tol=1e-10)


def main() -> int:
    parser = argparse.ArgumentParser(description="Derives the statistics' reference values.")
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    check = parser.parse_args().check
    derived = json.loads(json.dumps(derive()), parse_float=lambda text: round(float(text), 12))
    if not check:
        lines = [f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in derived.items()]
        STORED.write_text("{\n" + ",\n".join(lines) + "\n}\n")
        return 0
    if agree(json.loads(STORED.read_text()), derived):
        return 0
    print(f"{STORED} is not what SciPy and statsmodels give", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
