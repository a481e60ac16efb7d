#!/usr/bin/env python3
"""A bot for any game that plays at random, repeatably.

playtest run pig --agent 'exec:python3 examples/random_bot.py' --agent random
"""

import json
import random
import sys


def main() -> None:
    rng = random.Random()
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            rng.seed(int(message["seed"]))
        elif message["type"] == "act":
            action = rng.choice(message["actions"])
            print(json.dumps({"action": action}), flush=True)


if __name__ == "__main__":
    main()
