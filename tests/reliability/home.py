"""A user's folders on a faulty disk, the real programs in them, and a look at what they hold."""

import contextlib
import json
import os
import sqlite3
import subprocess
import time
from pathlib import Path

LONG_WHILE = 60

GOMOKU = "gomoku --set size=5 --seat human --seat human".split()
GOMOKU_WIN = "a1 b1 a2 b2 a3 b3 a4 b4 a5".split()
# With only the opening's nine cells safe, the first move wins, and is ranked.
MINESWEEPER = "minesweeper --set width=5 --set height=5 --set mines=16".split()
MINESWEEPER_WIN = ["c3"]


def wait_for(what, condition, pause=0.005):
    end = time.monotonic() + LONG_WHILE
    while not (found := condition()):
        assert time.monotonic() < end, f"Waited in vain for {what}"
        time.sleep(pause)
    return found


@contextlib.contextmanager
def x_server(*words):
    """Gives the name of a display of its own."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1000x800x24", *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


def moves_in(save):
    """Read here and not by Parlour, so that one fault cannot hide another."""
    return [step["action"] for step in json.loads(save.read_text())["steps"]]


class Home:
    def __init__(self, build, folder):
        self.build, self.folder = Path(build).resolve(), Path(folder).resolve()
        self.stores = self.folder / "stores"
        self.data = self.stores / "data/parlour"
        self.settings = self.stores / "config/parlour/settings.json"
        self.stores.mkdir(parents=True, exist_ok=True)
        self.folder.chmod(0o700)

    def environment(self):
        kept = {name: value for name, value in os.environ.items()
                if name in ("PATH", "DISPLAY", "DBUS_SESSION_BUS_ADDRESS")
                or name.endswith("SAN_OPTIONS")}
        return kept | {
            "HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder), "LANG": "C.UTF-8",
            "XDG_DATA_HOME": str(self.data.parent), "XDG_CONFIG_HOME": str(self.stores / "config"),
            "SDL_AUDIODRIVER": "dummy"}

    def start(self, program, words, environment=(), **streams):
        """On the faulty disk."""
        faulty = {
            "LD_PRELOAD": str(self.build / "tests/reliability/libfaulty_disk.so"),
            "FAULTY_DISK": str(self.folder),
            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"}
        return subprocess.Popen([self.build / "bin" / program, *words], text=True,
                                env=self.environment() | faulty | dict(environment), **streams)

    def cli(self, *words, typed=""):
        """On a sound disk. It must succeed, and have nothing to warn of."""
        ran = subprocess.run([self.build / "bin/parlour-cli", *words], input=typed, text=True,
                             env=self.environment(), capture_output=True, timeout=LONG_WHILE)
        assert (ran.returncode, ran.stderr) == (0, ""), (words, ran.stderr)
        return ran.stdout

    @contextlib.contextmanager
    def fault(self, name):
        (self.folder / "fault").write_text(name)
        yield
        (self.folder / "fault").unlink()

    def files(self):
        """What each one holds, by its name."""
        return {str(path.relative_to(self.stores)): path.read_bytes()
                for path in self.stores.rglob("*") if path.is_file()}

    def rows(self, database, query):
        if not (self.data / database).exists():
            return []
        with contextlib.closing(sqlite3.connect(self.data / database, LONG_WHILE)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)], database
            if not connection.execute("SELECT * FROM sqlite_master").fetchall():
                return []
            return connection.execute(query).fetchall()

    def history(self):
        """The seed of each game."""
        rows = self.rows("history.sqlite", "SELECT save FROM games LEFT JOIN saves USING (id)")
        return [json.loads(save)["seed"] for save, in rows]

    def scores(self):
        """The seed and the name of each."""
        rows = self.rows("scores.sqlite",
                         "SELECT save, name FROM scores LEFT JOIN records ON score = id")
        return [(json.loads(save)["seed"], name) for save, name in rows]
