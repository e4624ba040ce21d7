"""The programs that are killed. Each plays on from what the last kill has left, and has a witness
outside the program of what the user was shown."""

import contextlib
import json
import re
import subprocess
import sys
import threading
import types
from pathlib import Path

from home import GOMOKU, GOMOKU_WIN, MINESWEEPER, MINESWEEPER_WIN, moves_in, wait_for

sys.path.append(str(Path(__file__).resolve().parent.parent / "net"))
from harness import Client  # noqa: E402

NAME = "z"


class Killed(Exception):
    pass


class Victim:
    """One user's games of one kind. `shown` counts the moves of this game that they have seen."""

    has_history = True

    def __init__(self, home, ranked):
        self.home, self.ranked = home, ranked
        self.position, self.script = (MINESWEEPER, MINESWEEPER_WIN) if ranked else (GOMOKU,
                                                                                    GOMOKU_WIN)
        self.save = None
        self.shown, self.name_shown = 0, False
        self.ended = set()  # By seed, and so are the named scores.
        self.named = set()
        self.killed = threading.Event()

    def stored_game(self):
        """The seed and the moves of the game that is being played; empty if none is stored."""
        if not self.save or not self.save.exists():
            return None, []
        seed = json.loads(self.save.read_text())["seed"]
        return (None, []) if seed in self.ended else (seed, moves_in(self.save))

    def wait_for(self, what, condition):
        wait_for(what, lambda: self.killed.is_set() or condition())
        if self.killed.is_set():
            raise Killed

    def witness(self):
        """While the program is frozen, just before the kill."""

    def check_settings(self):
        pass


class Terminal(Victim):
    """The witness is its standard output."""

    def __init__(self, home, ranked):
        super().__init__(home, ranked)
        self.save = home.data / f"terminal/{self.position[0]}.parlour"
        self.stores = ["terminal/", "finished/", "history.sqlite"] + ranked * ["scores.sqlite"]

    def start(self, environment, errors):
        self.done = len(self.stored_game()[1])
        with open(self.home.folder / "out", "w") as out:
            self.process = self.home.start(
                "parlour-cli", ["play", *([self.save] if self.done else self.position)],
                environment, stdin=subprocess.PIPE, stdout=out, stderr=errors)
        return self.process

    def play(self):
        with contextlib.suppress(BrokenPipeError), self.process.stdin as typed:
            typed.write("\n".join([*self.script[self.done:], NAME]) + "\n")
        self.wait_for("the end", lambda: False)

    def witness(self):
        out = (self.home.folder / "out").read_text()
        for move in re.findall(r"^(?:Player \d|You): (\w\d)$", out, re.MULTILINE):
            self.shown = self.script.index(move) + 1
        self.name_shown = bool(re.search(rf"^ \*.* {NAME}$", out, re.MULTILINE))


class Host(Victim):
    """The witnesses are its two guests."""

    has_history = False
    stores = ["hosted/"]

    def start(self, environment, errors):
        if not self.stored_game()[0]:
            self.save = self.invite = None
        new_game = [*self.position[:3], "--seat", "remote", "--seat", "remote"]
        self.earlier = set(self.home.data.glob("hosted/*.parlour"))
        self.process = self.home.start(
            "parlour-cli", ["host", *([self.save] if self.save else new_game)], environment,
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        return self.process

    def play(self):
        invite = self.process.stdout.readline().strip()
        if not invite:
            return
        assert self.invite in (None, invite), "A resumed game has another invite"
        self.invite = invite
        if not self.save:
            self.save, = set(self.home.data.glob("hosted/*.parlour")) - self.earlier
        port, secret = re.fullmatch(r"parlour://127\.0\.0\.1:(\d+)/(\w+)", invite).groups()
        door = types.SimpleNamespace(port=int(port), secret=secret)
        with contextlib.suppress(OSError), contextlib.ExitStack() as stack:
            guests = []
            for seat in "12":
                guests.append(Client(door, id=16 * seat, name=seat))
                stack.callback(guests[-1].close)
                guests[-1].until(self.hear)
            self.play_out(guests)

    def hear(self, message):
        self.shown = max(self.shown, message.get("actions", 0))
        return message["type"] == "game"

    def play_out(self, guests):
        def until(guest, wanted):
            return guest.until(lambda message: not self.hear(message) and wanted(message))

        for number in range(len(moves_in(self.save)), len(self.script)):
            guest = guests[number % 2]
            state = until(guest, lambda one: one.get("actions") == number and not one["paused"])
            guest.act(state, self.script[number])
            until(guest, lambda one: one.get("actions") == number + 1)


class Window(Victim):
    """The witness is the X server's picture. Muting shows nothing, but the program takes its input
    in order, so it has dealt with a key once it shows a later click."""

    SETTINGS = {"version": 1, "theme": "light", "reduced-motion": True, "volume": 25}
    screen = None
    board = None  # Its left, top and width.

    def __init__(self, home, ranked):
        super().__init__(home, ranked)
        self.save = home.data / f"autosave/{self.position[0]}.parlour"
        self.stores = ["autosave/", "finished/", "history.sqlite", "config/"]
        self.stores += ranked * ["scores.sqlite"]
        home.settings.parent.mkdir(parents=True)
        home.settings.write_text(json.dumps(self.SETTINGS))
        self.muted = {False}  # What it may be.

    def start(self, environment, errors):
        wait_for("the last window to go", lambda: not Window.board or not self.is_up())
        self.done = len(self.stored_game()[1])
        self.clicked, self.naming_in = self.done, None
        self.screen.point_at(0, 0)
        # With no position, it must come back to the game by itself.
        return self.home.start(
            "parlour", [*([] if self.done else self.position), "--window", "720x580"],
            environment | {"DISPLAY": self.screen.name}, stderr=errors)

    def is_board(self, x, y):
        red, _, blue = self.screen.colour(x, y)
        return red - blue > 40

    def find_board(self):
        for y in range(0, self.screen.height, 2):
            xs = [x for x in range(0, self.screen.width, 4) if self.is_board(x, y)]
            if len(xs) > 75:
                return xs[0], y, xs[-1] - xs[0]
        return None

    def is_up(self):
        if not Window.board and self.find_board():
            Window.board = self.find_board()  # Again: the first look may have met a half picture.
        return Window.board and self.is_board(Window.board[0] + 30, Window.board[1] + 4)

    def place_of(self, move):
        """Beside its middle, where the last move has a mark."""
        left, top, width = Window.board
        row, column = "abcde".index(move[0]) - 2, int(move[1]) - 3
        return left + width * (0.455 + 0.184 * column), top + width * (0.465 + 0.184 * row)

    def shows(self, number):
        colour = self.screen.colour(*self.place_of(self.script[number]))
        is_black = number % 2 == 0 and not self.ranked
        return self.is_up() and (max(colour) < 90 if is_black else min(colour) > 220)

    def play(self):
        self.wait_for("the window", self.is_up)
        for number in range(self.done):
            self.wait_for(f"{self.script[number]} to be back", lambda: self.shows(number))
        self.screen.point_at(*Window.board[:2])
        self.screen.focus()
        for number in range(self.done, len(self.script)):
            muted, = self.muted
            self.muted = {True, False}
            self.screen.press("Control_L", "m")
            self.clicked = number + 1
            self.screen.click(*self.place_of(self.script[number]))
            self.wait_for(self.script[number], lambda: self.shows(number))
            self.muted = {not muted}
        if self.ranked:
            self.screen.point_at(Window.board[0] + Window.board[2] - 10, Window.board[1] + 185)
            self.naming_in = self.screen.window_under_pointer()
            self.screen.press(NAME)
            self.screen.press("Return")
            self.wait_for("the top ten", self.shows_top_ten)

    def shows_top_ten(self):
        return self.naming_in and self.screen.window_under_pointer() not in (0, self.naming_in)

    def witness(self):
        self.screen.sync()
        if not Window.board:
            return
        self.name_shown = self.shows_top_ten()
        seen = [number + 1 for number in range(self.clicked) if self.shows(number)]
        self.shown = max([self.shown, *seen, bool(self.name_shown)])

    def check_settings(self):
        settings = json.loads(self.home.settings.read_text())
        assert self.SETTINGS.items() <= settings.items(), settings
        assert settings.get("muted", False) in self.muted, "A setting is lost"
        self.muted = {settings.get("muted", False)}
