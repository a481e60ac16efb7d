"""A server that is killed in the middle of a move."""

import time
import unittest

from serving import Server

# No four in a row: columns are filled in pairs, and the pairs change colour half way up.
MOVES = "121212212121343434434343565656656"


class Kills(unittest.TestCase):
    def test_a_kill_leaves_the_step_before_or_after(self) -> None:
        server = Server(self, "connect4")
        seats = server.new_game("connect4", "human", "human")
        started = time.monotonic()
        seats[0].move(0, MOVES[0])
        one_move = time.monotonic() - started
        for step in range(1, len(MOVES)):
            seat, column = seats[step % 2], MOVES[step]
            self.assertEqual(seat.get()["step"], step)
            server.send("POST", seat.path, {"at": step, "action": column})
            time.sleep(1.5 * one_move * (step / len(MOVES)) ** 2)
            server.kill()
            self.assertIn(seat.saved_step(), (step, step + 1))
            server.port = 0
            server.start()
            self.assertEqual(seat.move(step, column).json["step"], step + 1)
        for seat in seats:
            story = seat.get("/story")["report"]
            self.assertEqual([line["text"][-1] for line in story if line["kind"] == "choice"],
                             list(MOVES))

    def test_kills_while_agents_move_change_nothing(self) -> None:
        stories = []
        for is_killed in [False, True]:
            server = Server(self, "talisman", "--seed", "5")
            seat, = server.new_game("talisman", "human", "heuristic", "random")
            for turn in range(6):
                step = seat.await_turn()["step"]
                answered = seat.move(step, "1").json["step"]
                if is_killed:
                    time.sleep(0.002 * turn)
                    server.kill()
                    self.assertGreaterEqual(seat.saved_step(), answered)
                    server.port = 0
                    server.start()
            stories.append((seat.await_turn(), seat.get("/story")))
        self.assertEqual(stories[0], stories[1])
