"""Usage: processes_test.py PARLOUR_CLI [TEST]"""

import contextlib
import json
import socket
import sys
import tempfile
import unittest
from pathlib import Path

from harness import LONG_WHILE, LOOPBACK, Client, Host, play_through_cuts, start

CLI = sys.argv.pop(1)


class Processes(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def own(self, process):
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def host(self, words):
        host = Host(CLI, self.folder, *words.split())
        self.own(host.process)
        return host

    def join(self, invite, words=""):
        return self.own(start(CLI, self.folder, "join", invite, *words.split()))

    def client(self, host, **hello):
        return self.enterContext(contextlib.closing(Client(host, **hello)))

    def errors(self):
        return (self.folder / "errors.txt").read_text()

    def actions_in(self, name):
        steps = json.loads((self.folder / name).read_text())["steps"]
        return " ".join(step["action"] for step in steps)

    def test_games_survive_a_bad_line(self):
        games = ["morris", "robot-pigs --set size=4", "tanks --set opponents=3", "go --set size=5",
                 "minesweeper", "light-cycles --set size=12"]
        cuts = 0
        for seed, game in enumerate(games):
            folder = self.folder / str(seed)
            folder.mkdir()
            cuts += play_through_cuts(CLI, folder, game.split(), "2", seed, cuts=2)
        self.assertGreater(cuts, 3)

    def test_two_people_type_a_game(self):
        host = self.host("four-in-a-row --name Ada --save host.parlour")
        host.process.stdin.write("1\n1\n1\n1\n")
        host.process.stdin.close()
        guest = self.join(host.invite, "--name Bob --save guest.parlour")
        said = guest.communicate("8\n2\r\n\n2\n2", LONG_WHILE)[0]
        self.assertEqual((guest.returncode, host.process.wait(LONG_WHILE)), (0, 0))
        self.assertIn("Sorry, ", said)
        self.assertIn("Ada wins", said)
        self.assertEqual(self.actions_in("guest.parlour"), "1 2 1 2 1 2 1")
        self.assertEqual([path.name for path in self.folder.glob("*.hosting")], [])

    def test_a_killed_host_resumes(self):
        host = self.host("four-in-a-row")
        guest = self.join(host.invite, "--save guest.parlour")
        guest.stdin.write("2\n2\n2\n")
        guest.stdin.flush()
        host.process.stdin.write("1\n1\n")
        host.process.stdin.flush()
        watcher = self.client(host, watch=True)
        watcher.until(lambda message: message.get("actions") == 4)
        host.process.kill()
        host.process.wait()

        again = self.host(self.errors().split("go on with: parlour-cli host ")[1].split("\n")[0])
        self.assertEqual(again.invite, host.invite)
        again.process.stdin.write("1\n1\n")
        again.process.stdin.flush()
        self.assertEqual((guest.wait(LONG_WHILE), again.process.wait(LONG_WHILE)), (0, 0))
        self.assertEqual(self.actions_in("guest.parlour"), "1 2 1 2 1 2 1")
        self.assertEqual(list((self.folder / "data/parlour/hosted").iterdir()), [])

    def test_a_browser_could_play_among_bad_company(self):
        host = self.host("four-in-a-row --seat 1")
        player = self.client(host, board=True, name="Web")
        state = player.until_turn()

        oversized = self.client(host)
        oversized.send_frame(b" " * 5000)
        with contextlib.suppress(ConnectionResetError):
            while oversized.receive():
                pass
            self.assertEqual(oversized.close_code, 1009)
        with socket.create_connection((LOOPBACK, host.port)) as junk:
            junk.sendall(bytes(range(256)) * 8 + b"\r\n\r\n")
        flooder = self.client(host)
        with self.assertRaises(OSError):
            while True:
                flooder.send({"type": "ready"})

        while "record" not in state:
            self.assertEqual(len(state["board"]), 6)
            player.act(state, state["legal"][0])
            acted = state["acted"]
            while state["acted"] == acted and "record" not in state:
                state = player.until_turn()
        player.send({"type": "bye"})
        self.assertEqual(host.process.wait(LONG_WHILE), 0)
        self.assertEqual(json.loads(state["record"])["seats"][1]["name"], "Web")

    def test_mistakes_are_named(self):
        host = self.host("gomoku --seat 1")
        wrong = f"parlour://{LOOPBACK}:{host.port}/{'0' * 32}"
        self.assertEqual(self.join(wrong).wait(LONG_WHILE), 2)
        self.assertIn("the invite is not for this game", self.errors())

        second = start(CLI, self.folder, "host", "go", "--listen", f"{LOOPBACK}:{host.port}")
        self.assertEqual(self.own(second).wait(LONG_WHILE), 2)
        self.assertIn(f"cannot listen at {LOOPBACK}:{host.port}", self.errors())

        with socket.socket() as deaf:
            deaf.bind((LOOPBACK, 0))
            self.assertEqual(self.join(host.invite_by(deaf.getsockname()[1])).wait(LONG_WHILE), 2)
        self.assertIn("cannot reach the host", self.errors())


unittest.main(warnings="ignore")
