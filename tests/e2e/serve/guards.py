"""What the server refuses, and what it keeps from a seat."""

import json
import socket
import stat
import subprocess
import unittest
from typing import Any

from serving import PATIENCE, PROGRAM, Server, receive

PIG = {"game": "pig", "agents": ["human", "random"]}


class Guards(unittest.TestCase):
    def test_only_its_own_names_are_served(self) -> None:
        server = Server(self, "pig", "--host-name", "den.test")
        for status, hosts in {
            200: ["localhost:1", "LOCALHOST", "127.0.0.1:80", "[::1]:80", "den.test:80"],
            403: ["other.test", "localhost.other.test", "127.0.0.1.other.test", "192.0.2.1",
                  "localhost:80@other.test", "[::1", "[::2]", "localhost:", "x" * 300],
        }.items():
            for host in hosts:
                for path in ["/", "/api/games"]:
                    self.assertEqual(server.ask("GET", path, None, {"Host": host}).status, status)

    def test_other_sites_can_start_nothing(self) -> None:
        server = Server(self, "pig")
        own = server.address[:-1]
        for status, headers in [
            (403, {"Origin": "http://other.test"}), (403, {"Origin": "null"}),
            (403, {"Origin": own + "0"}), (403, {"Origin": "http://127.0.0.1"}),
            (403, {"Sec-Fetch-Site": "cross-site"}), (403, {"Sec-Fetch-Site": "same-site"}),
            (415, {"Content-Type": "text/plain"}), (201, {"Origin": own}),
        ]:
            self.assertEqual(server.ask("POST", "/api/games", PIG, headers).status, status, headers)
        self.assertEqual(len(list(server.folder.glob("results/serve/*.json"))), 1)
        followed = server.ask("GET", "/play", None, {"Sec-Fetch-Site": "cross-site"})
        self.assertEqual(followed.status, 200)

    def test_every_response_has_the_policy(self) -> None:
        server = Server(self, "pig")
        for path, status in {"/": 200, "/play": 200, "/api/games": 200, "/report/main.js": 404,
                             "/serve/../../Makefile": 404, "/results/serve/": 404}.items():
            reply = server.ask("GET", path)
            self.assertEqual(reply.status, status, path)
            self.assertIn("default-src 'none'", reply.headers["Content-Security-Policy"])
            self.assertNotIn("unsafe", reply.headers["Content-Security-Policy"])
            self.assertEqual(reply.headers["Referrer-Policy"], "no-referrer")
            self.assertEqual(reply.headers["Cache-Control"], "no-store")
        self.assertEqual(server.ask("DELETE", "/api/games").status, 405)

    def test_a_request_names_no_bot_file_or_option(self) -> None:
        server = Server(self)
        server.run("new", "mine", "--from", "pig")
        cases: list[tuple[Any, str]] = [
            ({**PIG, "agents": ["human", "exec:touch started"]}, "unknown agent"),
            ({**PIG, "agents": ["human", "plugin:./bot.so"]}, "unknown agent"),
            ({**PIG, "agents": ["human", "mcts:iterations=1e9"]}, "unknown agent"),
            ({**PIG, "agents": ["random", "random"]}, "human"),
            ({**PIG, "agents": ["human"] * 13}, "found 13"),
            ({**PIG, "game": "./mine"}, "unknown game"), ({**PIG, "game": "mine"}, "unknown game"),
            ({**PIG, "set": "target=1"}, "set"), ({**PIG, "seed": 1}, "seed"),
            ([], "object"), (b"{", "the body"), (b"\xff\x00", "the body"),
        ]
        for body, words in cases:
            reply = server.ask("POST", "/api/games", body)
            self.assertEqual(reply.status, 400, body)
            self.assertIn(words, reply.json["error"])
        self.assertEqual(list(server.folder.glob("results/serve/*")), [])
        self.assertFalse((server.folder / "started").exists())

    def test_a_link_opens_one_seat(self) -> None:
        server = Server(self, "connect4")
        first, second = server.new_game("connect4", "human", "human")
        other, = server.new_game("connect4", "human", "random")
        wrong = first.token[:-1] + ("0" if first.token[-1] != "0" else "1")
        for token in [wrong, first.token[:-1], first.token + "0", first.token[:12] + "0" * 32,
                      other.token[:12] + first.token[12:], "-"]:
            self.assertEqual(server.ask("GET", f"/api/seats/{token}").status, 404)
        self.assertEqual(second.get()["actions"], [])
        self.assertEqual(second.move(0, "4").status, 409)
        for rest in ["/hint", "/preview?at=0&action=4"]:
            self.assertEqual(server.ask("GET", second.path + rest).status, 409)
        for path in [first.save, first.save.with_suffix(".links"), first.save.parent]:
            self.assertEqual(stat.S_IMODE(path.stat().st_mode) & 0o077, 0)

    def test_a_seat_is_sent_the_same_whatever_its_rival_holds(self) -> None:
        """Kuhn poker has three cards, so seat 1 can be told only three things."""
        sent: dict[str, set[str]] = {}
        server = Server(self, "kuhn")
        while not any(len(rivals) > 1 for rivals in sent.values()):
            first, second = server.new_game("kuhn", "human", "human")
            action = first.get()["actions"][0]["text"]
            told = json.dumps([first.get(rest) for rest in
                               ["", "/story", "/info", f"/preview?at=0&action={action}"]])
            sent.setdefault(told, set()).add(second.get()["svg"])
            self.assertLessEqual(len(sent), 3)
            self.assertNotIn(json.loads(first.save.read_text())["seed"], told)
            self.assertNotIn(second.token[12:], told)

    def test_requests_are_bounded(self) -> None:
        server = Server(self, "pig")
        seat, = server.new_game("pig", "human", "random")
        huge = server.ask("POST", "/api/games", b"", {"Content-Length": "1000000000"})
        self.assertEqual(huge.status, 413)
        self.assertEqual(seat.move(0, "x" * 2000).status, 400)
        for rest in ["?after=-1", "?after=", "/preview", "/preview?at=0", "/preview?at=x&action=1"]:
            self.assertEqual(server.ask("GET", seat.path + rest).status, 400, rest)
        for number in range(999):
            (seat.save.parent / f"{number}.links").touch()
        self.assertEqual(server.ask("POST", "/api/games", PIG).status, 503)
        self.assertEqual(seat.get()["seat"], 1)

    def test_connections_are_bounded_and_silent_ones_hold_up_nobody(self) -> None:
        server = Server(self, "pig")

        def connect() -> socket.socket:
            connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
            self.addCleanup(connection.close)
            connection.sendall(b"GET / HTTP/1.1\r\nHost: loc")
            return connection

        silent = []
        for _ in range(8):
            silent += [connect() for _ in range(30)]
            self.assertEqual(server.ask("GET", "/").status, 200)
        silent += [connect() for _ in range(30)]
        late = server.send("GET", "/")
        for connection in silent:
            connection.close()
        self.assertEqual(receive(late).status, 200)

    def test_bad_flags_are_refused_at_the_start(self) -> None:
        server = Server(self, "pig")
        for status, words, arguments in [
            (2, "name it", ["--set", "target=5"]), (2, "pig", ["pgi"]),
            (2, "nonsense", ["pig", "--set", "nonsense=5"]),
            (2, "never starts a bot", ["pig", "--agent", "exec:true"]),
            (2, "--seed", ["--seed", "x"]), (2, "a folder", ["pig", "--out", "log"]),
            (2, "port", ["--listen", "70000"]), (3, "--listen", ["--listen", str(server.port)]),
        ]:
            port = [] if "--listen" in arguments else ["--listen", "0"]
            done = subprocess.run([PROGRAM, "serve", *arguments, *port], cwd=server.folder,
                                  text=True, capture_output=True, timeout=PATIENCE, check=False)
            self.assertEqual(done.returncode, status, done.stderr)
            self.assertIn(words, done.stderr)
