"""Starts `playtest serve` on loopback, on a port that the system picks, and speaks HTTP to it."""

import http.client
import json
import os
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, NamedTuple, Optional

PROGRAM = os.environ.get("PLAYTEST") or str(
    Path(os.environ.get("PLAYTEST_BUILD", "build"), "playtest").resolve())
TRAP = str(Path(__file__).resolve().parents[1] / "scripts" / "trap.lua")
PATIENCE = 120


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self) -> Any:
        return json.loads(self.text)


class Server:
    """It runs in a folder of its own, and is stopped when the test ends."""

    def __init__(self, test: unittest.TestCase, *arguments: str, **environment: str) -> None:
        self.test = test
        self.folder = Path(tempfile.mkdtemp(prefix="playtest-serve-"))
        self.arguments = arguments
        self.environment = {**os.environ, **environment}
        self.port = 0
        test.addCleanup(shutil.rmtree, self.folder)
        self.start()
        test.addCleanup(self.stop)

    def start(self) -> None:
        with open(self.folder / "log", "ab") as log:
            self.process = subprocess.Popen(
                [PROGRAM, "serve", *self.arguments, "--listen", str(self.port)], cwd=self.folder,
                env=self.environment, stdout=subprocess.PIPE, stderr=log, text=True)
        assert self.process.stdout
        with self.process.stdout as output:
            self.address = output.readline().strip()
        self.test.assertRegex(self.address, r"^http://127\.0\.0\.1:\d+/$", self.log())
        self.port = int(self.address[:-1].rsplit(":", 1)[1])

    def stop(self) -> None:
        if self.process.poll() != -signal.SIGKILL:
            self.process.terminate()
            self.test.assertEqual(self.process.wait(PATIENCE), 0, self.log())
        self.test.assertNotRegex(self.log(), "Sanitizer|runtime error")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def workers(self) -> list[int]:
        found = []
        for status in Path("/proc").glob("[0-9]*/status"):
            try:
                if f"\nPPid:\t{self.process.pid}\n" in status.read_text(errors="replace"):
                    found.append(int(status.parent.name))
            except OSError:
                continue
        return found

    def run(self, *arguments: str) -> str:
        """Runs another command in the server's folder."""
        done = subprocess.run([PROGRAM, *arguments], cwd=self.folder, text=True,
                              capture_output=True, check=False)
        self.test.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def send(self, method: str, path: str, body: Any = None,
             headers: Optional[dict[str, str]] = None) -> http.client.HTTPConnection:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        self.test.addCleanup(connection.close)
        content = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        connection.request(method, path, content,
                           {"Content-Type": "application/json", **(headers or {})})
        return connection

    def ask(self, method: str, path: str, body: Any = None,
            headers: Optional[dict[str, str]] = None) -> Reply:
        return receive(self.send(method, path, body, headers))

    def new_game(self, game: str, *agents: str) -> list["Seat"]:
        """The people's seats."""
        reply = self.ask("POST", "/api/games", {"game": game, "agents": agents})
        self.test.assertEqual(reply.status, 201, reply.text + self.log())
        return [Seat(self, token) for token in reply.json["tokens"] if token]


def receive(connection: http.client.HTTPConnection) -> Reply:
    try:
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read().decode())
    finally:
        connection.close()


class Seat:
    def __init__(self, server: Server, token: str) -> None:
        self.server = server
        self.token = token
        self.path = f"/api/seats/{token}"
        self.link = f"{server.address}play#{token}"
        self.save = server.folder / "results" / "serve" / f"{token[:12]}.json"

    def get(self, rest: str = "") -> Any:
        reply = self.server.ask("GET", self.path + rest)
        self.server.test.assertEqual(reply.status, 200, reply.text + self.server.log())
        return reply.json

    def move(self, at: int, action: str) -> Reply:
        return self.server.ask("POST", self.path, {"at": at, "action": action})

    def await_turn(self) -> Any:
        """The view once this seat is to act, or the game has ended."""
        view = self.get()
        while not view["actions"] and not view["result"]:
            reply = self.server.ask("GET", f"{self.path}?after={view['step']}")
            self.server.test.assertIn(reply.status, (200, 204), self.server.log())
            view = reply.json if reply.status == 200 else view
        return view

    def play(self, *actions: str) -> None:
        for action in actions:
            reply = self.move(self.await_turn()["step"], action)
            self.server.test.assertEqual(reply.status, 200, reply.text)

    def saved_step(self) -> int:
        """By another command, which must open the save."""
        return int(json.loads(self.server.run("view", str(self.save), "--json"))["step"])
