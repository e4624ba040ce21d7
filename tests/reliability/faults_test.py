#!/usr/bin/python3
"""The real programs on a failing disk, and two at once. See docs/reliability.md.

Usage: faults_test.py BUILD [TEST]..., such as build/release InTheTerminal.
It makes a display and a session bus of its own.
"""

import contextlib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import unittest

from front_ends import Terminal, Window
from home import GOMOKU, MINESWEEPER, Home, moves_in, wait_for, x_server

DATABASES = ["history.sqlite", "scores.sqlite"]


def keep_first_half(content):
    return content[:len(content) // 2]


def garble(content):
    return b"x" * len(content)


def garble_the_middle(content):
    page = 4096
    return content[:page] + garble(content[page:3 * page]) + content[3 * page:]


class Faults:
    """What holds for both front ends."""

    def setUp(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        self.home = Home(os.environ["PARLOUR_BUILD"], folder)
        self.save = self.home.data / self.front_end.folder / "gomoku.parlour"

    def start(self, position=GOMOKU, resumes=False):
        program = self.front_end.__new__(self.front_end)
        self.addCleanup(program.close)  # Even if it does not come up.
        program.__init__(self.home, position, resumes)
        return program

    def win_beforehand(self):
        self.home.cli("play", *MINESWEEPER, typed="c3\nAda\n")
        shutil.rmtree(self.home.data / "terminal")

    def leave_a_game(self):
        program = self.start()
        program.play("a1")
        program.quit()

    def databases(self):
        return [(self.home.data / name).read_bytes() for name in DATABASES]

    def assert_news(self, program, *patterns):
        """Just these, each once."""
        news = program.news()
        self.assertEqual(len(news), len(patterns), news)
        for line, pattern in zip(news, patterns):
            self.assertRegex(line, "(?i)" + pattern)

    def assert_rides_out(self, fault, cause):
        program = self.start()
        program.play("a1")
        for first, second, third in (("b1", "c1", "d1"), ("b2", "c2", "d2")):
            with fault():
                before = self.home.files()
                program.play(first)
                self.assert_news(program, "cannot autosave in .*" + cause)
                program.play(second)
                self.assert_news(program)
                self.assertEqual(self.home.files(), before)
            program.play(third)
            self.assert_news(program, "autosaving works again")
        self.assertEqual(moves_in(self.save), "a1 b1 c1 d1 b2 c2 d2".split())

    def test_a_full_disk(self):
        self.assert_rides_out(lambda: self.home.fault("full"), "No space left")

    def test_a_read_only_disk(self):
        self.assert_rides_out(lambda: self.home.fault("read-only"), "Read-only file system")

    @unittest.skipIf(os.geteuid() == 0, "Root may write in any folder")
    def test_a_folder_without_the_right_to_write(self):
        @contextlib.contextmanager
        def no_right():
            self.save.parent.chmod(0o500)
            yield
            self.save.parent.chmod(0o700)
        self.assert_rides_out(no_right, "Permission denied")

    def test_a_game_goes_on_from_a_disk_that_is_read_only_from_the_start(self):
        self.leave_a_game()
        with self.home.fault("read-only"):
            program = self.start(resumes=True)
            program.play("b1")
            self.assert_news(program, "cannot autosave")
        program.play("c1")
        self.assertEqual(moves_in(self.save), ["a1", "b1", "c1"])

    def test_a_data_folder_that_is_removed_or_blocked_during_play(self):
        program = self.start()
        program.play("a1")
        shutil.rmtree(self.home.data)
        program.play("b1")
        self.assert_news(program)
        self.assertEqual(moves_in(self.save), ["a1", "b1"])

        shutil.rmtree(self.home.data)
        self.home.data.write_text("a file where the folder should be")
        program.play("c1", "d1")
        self.assert_news(program, "cannot autosave in .*Not a directory")
        self.home.data.unlink()
        program.play("e1")
        self.assertEqual(moves_in(self.save), ["a1", "b1", "c1", "d1", "e1"])

    def test_a_win_on_a_full_disk_harms_no_earlier_score(self):
        self.win_beforehand()
        before = self.databases()
        program = self.start(MINESWEEPER)
        with self.home.fault("full"):
            program.play("c3")
            self.assert_news(program, "cannot autosave", "history is not up to date.*disk is full",
                             "top ten is not up to date.*disk is full")
        if self.front_end is Terminal:  # It has ended with its game.
            self.assertEqual(self.databases(), before)
            return
        program.quit()
        self.assertEqual(len(self.home.history()), 2)
        self.assertEqual([name for _, name in self.home.scores()], ["Ada", ""])

    def assert_survives_damage(self, damage):
        self.win_beforehand()
        damaged = [damage(content) for content in self.databases()]
        for name, content in zip(DATABASES, damaged):
            (self.home.data / name).write_bytes(content)
        program = self.start(MINESWEEPER)
        program.play("c3")
        self.assert_news(program, "kept as .*history.damaged", "kept as .*scores.damaged")
        for name, content in zip(DATABASES, damaged):
            aside = self.home.data / name.replace(".", ".damaged.")
            self.assertEqual(aside.read_bytes(), content)
        self.assertEqual((len(self.home.history()), len(self.home.scores())), (1, 1))

    def test_truncated_databases(self):
        self.assert_survives_damage(keep_first_half)

    def test_databases_of_garbage(self):
        self.assert_survives_damage(garble)

    def test_databases_damaged_in_the_middle(self):
        self.assert_survives_damage(garble_the_middle)

    def test_a_win_waits_for_locked_databases_even_past_a_restart(self):
        self.win_beforehand()
        with contextlib.ExitStack() as stack:
            for name in DATABASES:
                connection = sqlite3.connect(self.home.data / name)
                stack.callback(connection.close)
                connection.execute("BEGIN EXCLUSIVE")
            program = self.start(MINESWEEPER)
            program.play("c3")
            self.assert_news(program, "history is not up to date.*locked",
                             "top ten is not up to date.*locked")
            program.quit()
        self.assert_news(self.start())
        self.assertEqual(len(self.home.history()), 2)
        self.assertEqual([name for _, name in self.home.scores()], ["Ada", ""])

    def test_a_database_that_cannot_be_read_for_a_while_is_not_damaged(self):
        self.win_beforehand()
        before = self.databases()
        program = self.start(MINESWEEPER)
        with self.home.fault("unreadable"):
            program.play("c3")
            self.assert_news(program, "history is not up to date", "top ten is not up to date")
        self.assertEqual(self.databases(), before)
        program.quit()
        self.home.cli("history")
        self.assertEqual((len(self.home.history()), len(self.home.scores())), (2, 2))

    def test_nor_is_an_autosave(self):
        self.leave_a_game()
        before = self.home.files()
        with self.home.fault("unreadable"):
            program = self.start()
            program.play("e5", "e4")
            self.assertRegex(" ".join(program.news()), "annot autosave .*Input/output error")
            self.assertEqual(self.home.files(), before)
        program.play("e3")
        self.assertEqual(moves_in(self.save.with_name("gomoku.previous.parlour")), ["a1"])
        self.assertEqual(moves_in(self.save), ["e5", "e4", "e3"])

    def test_two_parlours_keep_a_game_each_and_both_can_be_continued(self):
        one = self.start()
        one.play("a1")
        other = self.start()
        for first, second in (("b1", "e5"), ("a2", "e4")):
            one.play(first)
            other.play(second)
        self.assert_news(one)
        self.assert_news(other, "another Parlour is playing Gomoku.*gomoku-2.parlour")
        one.close()
        other.close()

        later, earlier = self.start(resumes=True), self.start(resumes=True)
        later.play("e3")
        earlier.play("b2")
        self.assertEqual({save.name: moves_in(save) for save in self.save.parent.iterdir()},
                         {"gomoku.parlour": ["a1", "b1", "a2", "b2"],
                          "gomoku-2.parlour": ["e5", "e4", "e3"]})


class InTheTerminal(Faults, unittest.TestCase):
    front_end = Terminal

    def test_a_host_rides_out_a_full_disk_and_the_loss_of_its_folder(self):
        host = self.enterContext(self.home.start(
            "parlour-cli", ["host", *GOMOKU, "--spectators", "0"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE))
        self.addCleanup(host.kill)

        def play(move):
            print(move, file=host.stdin, flush=True)
            self.assertTrue(any(line.endswith(f": {move}\n") for line in host.stdout))

        play("a1")
        with self.home.fault("full"):
            play("b1")
            play("c1")
        shutil.rmtree(self.home.data)
        play("d1")
        host.kill()
        errors = host.stderr.read()
        self.assertEqual((errors.count("No space left"), errors.count("works again")), (1, 1))
        hosting, = self.home.data.glob("hosted/*.hosting")
        self.assertEqual(moves_in(hosting.with_suffix("")), ["a1", "b1", "c1", "d1"])


class InTheWindow(Faults, unittest.TestCase):
    front_end = Window

    def settings(self):
        return json.loads(self.home.settings.read_text())

    def test_two_parlours_keep_each_others_settings(self):
        one, other = self.start(), self.start(MINESWEEPER)
        one.choose("Settings", "Cell labels")
        wait_for("the first change", lambda: not self.settings()["labels"])
        other.choose("Settings", "Sound", "Mute")
        wait_for("the second change", lambda: self.settings()["muted"])
        self.assertFalse(self.settings()["labels"])

    def test_settings_that_cannot_be_read_for_a_while_are_not_wiped(self):
        self.home.settings.parent.mkdir(parents=True)
        self.home.settings.write_text('{"version": 1, "volume": 25}')
        with self.home.fault("unreadable"):
            program = self.start()
            self.assertRegex(program.news()[0], "Cannot read .*settings.json: Input/output error")
            program.choose("Settings", "Sound", "Mute")
            program.play("a1")
            self.assert_news(program)
        program.play("b1")
        self.assertEqual((self.settings()["volume"], self.settings()["muted"]), (25, True))

    def test_a_setting_that_waits_is_stored_on_quitting_from_the_gallery(self):
        program = self.start()
        program.choose("Game", "Gallery")
        program.find("Go", program.atspi.ROLE_PUSH_BUTTON)
        with self.home.fault("full"):
            program.choose("Settings", "Sound", "Mute")
            self.assertRegex(wait_for("the news", program.news)[0], "Cannot save .*No space left")
        program.quit()
        self.assertTrue(self.settings()["muted"])

    def test_a_kill_while_a_name_is_asked_for_brings_the_question_back(self):
        program = self.start(MINESWEEPER)
        program.play("c3")
        program.close()
        program = self.start(MINESWEEPER, resumes=True)
        field = program.find("Your name")
        self.assertTrue(program.shows(field))
        field.queryEditableText().setTextContents("Ada")
        program.press(program.find("Save name"))
        wait_for("the name", lambda: [name for _, name in self.home.scores()] == ["Ada"])
        self.assertEqual(len(self.home.history()), 1)


def run_in_private_desktop(build, tests):
    with tempfile.TemporaryDirectory() as home, x_server() as display:
        environment = {name: value for name, value in os.environ.items()
                       if name == "PATH" or name.endswith("SAN_OPTIONS")}
        environment |= {"HOME": home, "XDG_RUNTIME_DIR": home, "DISPLAY": display,
                        "GSETTINGS_BACKEND": "memory", "PARLOUR_BUILD": os.path.abspath(build)}
        command = ["dbus-run-session", "--", sys.executable, "-B", __file__, *tests]
        return subprocess.run(command, env=environment, check=False).returncode


if __name__ == "__main__":
    if "PARLOUR_BUILD" not in os.environ:
        sys.exit(run_in_private_desktop(sys.argv[1], sys.argv[2:]))
    unittest.main(warnings="ignore")  # They are all pyatspi's own.
