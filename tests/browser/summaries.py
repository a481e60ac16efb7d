"""Invented summaries, for what no shipped game gives: awkward names, and thousands of cards.

Each takes `name`, which goes wherever a designer's text can."""

from typing import Any

Json = dict[str, Any]


def estimate(key: str, value: float, margin: float = 0.01) -> Json:
    return {key: value, "ci95": [value - margin, value + margin]}


def named(name: str, number: int) -> Json:
    return {"name": f"{name}{number}", "title": f"{name} {number}"}


def rate_row(name: str, rate: float) -> Json:
    return {"games": 900, "fair": 0.25, **estimate("win_rate", rate),
            "adjusted": estimate("win_rate", rate + 0.002), "counts": {name: estimate("mean", 2)}}


def card(name: str, number: int) -> Json:
    """Effects rise with the number, and draws fall. Card 0 has no effect to give."""
    effect = number / 10_000 - 0.1
    return {**named(name, number), "deck": "odd" if number % 2 else "even", "draws": 5000 - number,
            **(estimate("effect", effect) if number else {"effect": None, "ci95": None}),
            "significant": number > 0 and abs(effect) > 0.05,
            "held": {"games": 100, **estimate("win_rate", 0.3)}}


def run(name: str, cards: int = 3) -> Json:
    rates = [0.35, 0.25, 0.15]
    check = {"verdict": "reverses", "fair": 0.25, "text": name, **estimate("rate", 0.2)}
    return {
        "game": name, "seed": "7", "games": 1000, "players": 4, "notes": [name],
        "findings": [{"kind": name, "subject": f"{name}0", "text": name, "size": 0.1, "game": 12,
                      "fair": 0.25, **estimate("rate", 0.35), "cross_check": check}],
        "seats": [{"seat": seat, **rate_row(name, 0.25)} for seat in (1, 2, 3, 4)],
        "agents": [{**named(name, number), **rate_row(name, 0.25)} for number in (1, 2)],
        "facts": {name: [{**named(name, number), **rate_row(name, rate)}
                         for number, rate in enumerate(rates)]},
        "matchups": {name: [{"name": f"{name}{a}", "against": f"{name}{b}", "games": 100,
                             **estimate("share", rates[a] / (rates[a] + rates[b]))}
                            for a in range(3) for b in range(3) if a != b]},
        "cards": [card(name, number) for number in range(cards)],
        "unused": [{**named(name, 9), "group": name, "verb": name}],
        "counts": {name: estimate("mean", 2)},
        "where": {name: [{**named(name, 1), "group": name, "times": 10, "share": 1,
                          **estimate("per_game", 0.1)}]},
        "ends": {"finished": 990, "turn_limit": 10}, "first_game_by_end": {"turn_limit": 5},
    }


def comparison(name: str) -> Json:
    agents = [f"{name}{number}" for number in range(3)]
    return {
        "game": name, "seed": "7", "games": 600, "cycle": agents,
        "ratings": [{"name": agent, **estimate("elo", 0, 20)} for agent in agents],
        "pairings": [{"agents": [agents[a], agents[b]], "independent_pairs": 100, "elo": 70,
                      "elo_ci95": [60, 80], "forfeits": [0, 1], **estimate("score", 0.6)}
                     for a, b in ((0, 1), (1, 2), (2, 0))],
        "sprt": {"verdict": "h1", "llr": 3.1, "bounds": [-2.94, 2.94], "elo0": 0, "elo1": 10},
        "ladder": {"agent": name, "option": name, "text": name, **estimate("skill_trace", 0.4),
                   "rungs": [{"budget": 4, "against": 2, "games": 100, **estimate("score", 0.6)}]},
    }


def experiment(name: str, axes: int) -> Json:
    """The parts of a diff, a sweep and a tuning, all at once."""
    subject = {"kind": name, "subject": name, "title": name, "unit": "rate", "fair": 0.25}
    change = {**subject, "before": 0.3, "after": 0.26, "significant": True,
              "before_ci95": [0.29, 0.31], "after_ci95": [0.25, 0.27], **estimate("delta", -0.04)}
    return {
        "command": "tune", "game": name, "seed": "7", "games": 600, "agents_text": name,
        "findings": [{"text": name}], "before": name, "after": name, "patch": {name: 1},
        "reached": False, "tolerance": 0.02, "edits": [{"text": name}], "changes": [change],
        "axes": [{"path": name, "values": [name, None]}] * axes,
        "points": [{"values": [value] * axes, "games": 300,
                    "measures": [{**subject, **estimate("value", 0.3)}]} for value in (name, None)],
        "entries": [{"setting": name, "title": name, "text": name, "changes": [change]}],
    }
