#!/usr/bin/env python3
"""A bot that searches any game without knowing its rules.

It tries each action on sampled states, plays on at random, and picks the
action that left it best off. Usage: search_bot.py [SAMPLES [DEPTH]]

playtest run connect4 --games 20 --agent random \\
    --agent 'exec:python3 examples/search_bot.py'
"""

import json
import random
import sys
from typing import Any

Message = dict[str, Any]


def send(**message: object) -> None:
    print(json.dumps(message), flush=True)


def ask(**request: object) -> Message:
    send(**request)
    reply: Message = json.loads(sys.stdin.readline())
    return reply


class Searcher:
    """Plays one game, so nothing is carried into the next."""

    def __init__(self, start: Message, samples: int, depth: int) -> None:
        self.seat: int = start["seat"]
        self.rng = random.Random(int(start["seed"]))
        self.samples = samples
        self.depth = depth

    def try_action(self, root: int, action: str, scratch: int) -> float:
        state = ask(request="apply", state=root, action=action, into=scratch)
        for _ in range(self.depth):
            if not state["actions"]:
                break
            step = self.rng.choice(state["actions"])
            state = ask(request="apply", state=scratch, action=step, into=scratch)
        return float(state["evaluation"][self.seat - 1])

    def choose(self, actions: list[str]) -> str:
        root, scratch = (ask(request="sample")["state"] for _ in range(2))
        totals = dict.fromkeys(actions, 0.0)
        for _ in range(self.samples):
            ask(request="sample", into=root)
            for action in actions:
                totals[action] += self.try_action(root, action, scratch)
        return max(actions, key=lambda action: totals[action])


def main(samples: int = 8, depth: int = 20) -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            searcher = Searcher(message, samples, depth)
        elif message["type"] == "act":
            send(action=searcher.choose(message["actions"]))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
