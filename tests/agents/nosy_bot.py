"""A bot whose choice hangs on every byte that it can get, so that any leak changes it."""
import hashlib
import json
import sys

players = 0
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        players = message["players"]
    elif message["type"] == "act":
        for seat in range(1, players + 1):
            print(json.dumps({"request": "sample", "observe": seat}), flush=True)
            line += sys.stdin.readline()
        digest = int(hashlib.sha256(line.encode()).hexdigest(), 16)
        actions = message["actions"]
        print(json.dumps({"action": actions[digest % len(actions)]}), flush=True)
