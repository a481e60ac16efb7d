"""Games over HTTP: each move counts once, and no game holds up another."""

import json
import os
import signal
import unittest
from urllib.parse import quote

from serving import TRAP, Server, receive


class Games(unittest.TestCase):
    def test_every_shipped_game_can_be_played(self) -> None:
        server = Server(self, "--seed", "1")
        games = server.ask("GET", "/api/games").json["games"]
        listed = json.loads(server.run("list", "--json"))["games"]
        self.assertCountEqual([game["name"] for game in games],
                              [name for game in listed for name in [game["name"], *game["packs"]]])
        for game in games:
            seat, = server.new_game(game["name"], "human", *["random"] * (game["min_players"] - 1))
            view = seat.await_turn()
            if game["min_players"] == 1 and view["result"]:
                continue  # it has no choice in it
            action = view["actions"][-1]["text"]
            preview = seat.get(f"/preview?at={view['step']}&action={quote(action)}")
            self.assertIn("<svg", preview["svg"])
            self.assertIn("topics", seat.get("/info"))
            self.assertGreater(seat.move(view["step"], action).json["step"], view["step"])

    def test_a_move_counts_once(self) -> None:
        server = Server(self, "connect4")
        first, second = server.new_game("connect4", "human", "human")
        news = server.send("GET", f"{second.path}?after=0")
        clicks = [server.send("POST", first.path, {"at": 0, "action": "4"}) for _ in range(5)]
        self.assertEqual([receive(click).json["step"] for click in clicks], [1] * 5)
        self.assertEqual(receive(news).json["to_act"], 2)
        for seat, at, action, status in [(first, 0, "5", 409), (second, 0, "4", 409),
                                         (second, 2, "4", 409), (second, 1, "99", 400)]:
            self.assertEqual(seat.move(at, action).status, status)
        self.assertEqual(first.saved_step(), 1)

    def test_a_finished_game_is_a_run_that_replays(self) -> None:
        server = Server(self, "connect4")
        first, second = server.new_game("connect4", "human", "human")
        for _ in range(3):
            first.play("1")
            second.play("2")
        self.assertNotIn("run", first.get())
        first.play("1")
        view = second.get()
        self.assertEqual(view["result"]["wins"], [1, 0])
        self.assertIn("Seat 1 wins", server.run("replay", view["run"], "--game", "1"))
        server.run("verify", view["run"])
        server.stop()
        server.start()
        self.assertEqual(second.get(), view)
        self.assertEqual(second.move(7, "2").status, 409)

    def test_edits_hold_and_agents_answer(self) -> None:
        server = Server(self, TRAP, "--set", "stones=5")
        seat, = server.new_game("trap", "human", "meek")
        self.assertEqual(len(seat.get("/hint")["actions"]), 3)
        seat.play("1", "3")
        self.assertEqual(seat.await_turn()["result"]["wins"], [1, 0])

    def test_a_slow_agent_holds_up_nothing(self) -> None:
        slow = "mcts:iterations=10000000"
        server = Server(self, "talisman", "--agent", slow, "--seed", "1")
        waiting, = server.new_game("talisman", slow, "human")
        self.assertEqual(waiting.get()["to_act"], 1)
        seat, = server.new_game("talisman", "human", "random")
        seat.play("1", "1")
        self.assertEqual(waiting.get()["to_act"], 1)

    def test_a_failing_script_stops_only_its_own_game(self) -> None:
        for trap, words in [("error", "sprung"), ("loop", "one call of the script")]:
            server = Server(self, TRAP, "--set", f"trap={trap}", "--set", "odds=1", "--set",
                            "stones=6", "--set", "opening=3", PLAYTEST_PATIENCE="0.3")
            failing, = server.new_game("trap", "human", "meek")
            other, = server.new_game("trap", "human", "meek")
            reply = failing.move(0, "3")
            self.assertEqual(reply.status, 500)
            self.assertNotIn(words, reply.text)
            self.assertIn(words, server.log())
            for seat in [other, failing]:
                seat.play("2", "3")
                self.assertEqual(seat.get()["result"]["wins"], [1, 0])

    def test_more_games_than_processes_go_on(self) -> None:
        server = Server(self, "connect4")
        games = [server.new_game("connect4", "human", "human") for _ in range(20)]
        for mover in [0, 1]:
            for seats in games:
                self.assertEqual(seats[mover].move(mover, "4").json["step"], mover + 1)
        self.assertEqual(len(server.workers()), 16)

    def test_a_game_outlives_its_process_and_a_step_from_outside(self) -> None:
        server = Server(self, "connect4")
        first, second = server.new_game("connect4", "human", "human")
        first.play("4")
        os.kill(server.workers()[0], signal.SIGKILL)
        self.assertIn(second.move(1, "3").status, (200, 500, 503))
        self.assertEqual(second.move(1, "3").json["step"], 2)
        news = server.send("GET", f"{second.path}?after=2")
        server.run("step", str(first.save), "5")
        self.assertEqual(receive(news).json["step"], 3)
        self.assertEqual(first.move(2, "6").status, 409)
        self.assertEqual(second.get()["step"], 3)
