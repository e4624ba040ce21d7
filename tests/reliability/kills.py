#!/usr/bin/env python3
"""Kills the real programs at random moments, and checks that nothing shown has been lost.
See docs/reliability.md."""

import argparse
import contextlib
import json
import os
import random
import shutil
import signal
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

from home import Home
from screen import open_screen
from victims import NAME, Host, Killed, Terminal, Victim, Window

# Each kind, and whether it plays the ranked game.
KINDS = [(Window, False), (Terminal, False), (Host, False), (Window, True), (Terminal, True)]
# So few that no score is pushed out of a top ten.
RUNS_IN_ONE_HOME = 8
SHARE_IN_WRITES = 0.7


def run(victim: Victim, stop="", delay=None):
    """Lets it play until it is within the call `stop` or `delay` has passed, or else to the end.
    Gives how it was killed: "write", "moment", or None if it ended by itself."""
    calls, errors = victim.home.folder / "calls", victim.home.folder / "errors"
    calls.write_text("")
    victim.killed.clear()
    with open(errors, "w") as stream:
        process = victim.start({"FAULTY_DISK_STOP": stop}, stream)
    asked, outcome = threading.Event(), []

    def freeze():
        asked.set()
        os.kill(process.pid, signal.SIGSTOP)

    def kill_when_frozen():
        # The moment of the freeze decides what is on the disk, and lets the witness look.
        state = os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        frozen = state.si_code == os.CLD_STOPPED
        try:
            victim.witness()
            outcome.append(("moment" if asked.is_set() else "write") if frozen else None)
        finally:
            victim.killed.set()
            os.kill(process.pid, signal.SIGKILL)

    killer, timer = threading.Thread(target=kill_when_frozen), threading.Timer(delay, freeze)
    with process:
        killer.start()
        timer.start()
        try:
            with contextlib.suppress(Killed):
                victim.play()
        finally:
            timer.cancel()
            timer.join()
            freeze()
            killer.join()
    assert process.returncode == (-signal.SIGKILL if outcome[0] else 0), process.returncode
    assert "Warning" not in errors.read_text(), errors.read_text()
    return outcome[0]


def check_files(home):
    names = [Path(name) for name in home.files()]
    assert not [name for name in names if {".damaged", ".previous"} & set(name.suffixes)], names
    # The only other file that a kill may leave is the one draft of each folder.
    known = (".parlour", ".hosting", ".lock", ".json", ".sqlite", ".sqlite-journal")
    assert all(name.suffix in known or name.name == ".parlour-writing" for name in names), names
    for save in home.data.rglob("*.parlour"):
        home.cli("show", save)


def check(victim):
    seed, stored = victim.stored_game()
    assert stored == victim.script[:len(stored)], stored
    assert len(stored) >= victim.shown, f"{victim.shown} moves were shown, and {stored} stored"
    if victim.name_shown:
        victim.named.add(seed)
    if stored == victim.script:
        victim.ended.add(seed)
        victim.shown = 0
    victim.check_settings()

    # In a copy, so that the next run has to recover too, and may be killed as it does.
    copy = Home(victim.home.build, victim.home.folder / "copy")
    shutil.copytree(victim.home.stores, copy.stores, dirs_exist_ok=True)
    check_files(copy)
    totals = json.loads(copy.cli("history", "--json"))
    assert not list(copy.data.glob("finished/*.parlour")), "A finished game still waits"
    history, scores = copy.history(), copy.scores()
    assert totals["games"] == len(history) and totals["practice"] == 0, totals
    due = {"history": victim.has_history, "top ten": victim.ranked}
    for store, seeds in (("history", history), ("top ten", [seed for seed, _ in scores])):
        assert len(set(seeds)) == len(seeds), f"A game is in the {store} twice"
        assert not due[store] or victim.ended <= set(seeds), f"A game is not in the {store}"
    assert {(seed, NAME) for seed in victim.named} <= set(scores), "A name is lost"
    shutil.rmtree(copy.folder)


class Series:
    """The kills of one kind of victim."""

    def __init__(self, kind, ranked, build, folder):
        self.make = lambda: kind(Home(build, tempfile.mkdtemp(dir=folder)), ranked)
        self.victim, self.runs = self.make(), 0
        # A run to the end tells how long one takes, and how often it changes each store.
        began = time.monotonic()
        run(self.victim)
        self.length = time.monotonic() - began
        self.calls = {store: sum(store in call for call in self.calls_made())
                      for store in self.victim.stores}
        assert all(self.calls.values()), f"The faulty disk has not seen every store: {self.calls}"
        check(self.victim)

    def calls_made(self):
        return (self.victim.home.folder / "calls").read_text().splitlines()

    def kill(self, dice):
        """Gives the store that it was changing, or None."""
        while True:
            if self.runs % RUNS_IN_ONE_HOME == 0:
                shutil.rmtree(self.victim.home.folder)
                self.victim = self.make()
            self.runs += 1
            store = dice.choice(self.victim.stores)
            if dice.random() < SHARE_IN_WRITES:
                way = run(self.victim, stop=f"{store} {dice.randint(1, self.calls[store])}")
            else:
                way = run(self.victim, delay=dice.uniform(0, self.length))
            try:
                check(self.victim)
            except AssertionError as fault:
                raise AssertionError(f"{fault}, after {self.calls_made()[-1:]}") from fault
            if way:
                return store if way == "write" else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", help="a build folder with the tests, such as build/release")
    parser.add_argument("count", type=int, help="how many kills")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    dice, tally = random.Random(arguments.seed), Counter()
    with tempfile.TemporaryDirectory() as folder, open_screen(Path(folder)) as Window.screen:
        series = [Series(kind, ranked, arguments.build, folder) for kind, ranked in KINDS]
        for number in range(arguments.count):
            one = series[number % len(series)]
            tally[type(one.victim).__name__, one.kill(dice) or "(no chosen write)"] += 1
    for (program, store), count in sorted(tally.items()):
        print(f"{program:<10}{store:<20}{count:>5}")
    print(f"{tally.total()} kills, and nothing lost")


if __name__ == "__main__":
    main()
