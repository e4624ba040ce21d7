"""Plays the real program as a screen reader would: through AT-SPI, and nothing else.

Usage: screen_reader_test.py PARLOUR. It makes a display, a session bus and a home of its own.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
import unittest

LONG_WHILE = 60


def run_in_private_desktop(parlour):
    with tempfile.TemporaryDirectory() as home:
        xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x1000x24"]
        with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as display:
            try:
                environment = {
                    "PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home,
                    "LANG": "C.UTF-8", "DISPLAY": ":" + display.stdout.readline().strip(),
                    "SDL_AUDIODRIVER": "dummy", "GSETTINGS_BACKEND": "memory",
                    "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "PARLOUR": parlour}
                command = ["dbus-run-session", "--", sys.executable, "-B", __file__, "--inside"]
                return subprocess.run(command, env=environment, check=False).returncode
            finally:
                display.terminate()


class ScreenReader(unittest.TestCase):
    def setUp(self):
        # Only now, since it connects to the session bus as it is imported.
        import pyatspi
        from gi.repository import GLib
        self.atspi = pyatspi
        self.events = GLib.MainContext.default()
        self.heard = []
        self.focus = None
        pyatspi.Registry.registerEventListener(
            self.on_event, "object:state-changed:showing", "object:state-changed:focused")
        app = subprocess.Popen([os.environ["PARLOUR"]])
        self.addCleanup(app.wait)
        self.addCleanup(app.terminate)
        # There is no window manager to give it the keyboard.
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Parlour$",
                        "windowfocus", "--sync"], check=True, timeout=LONG_WHILE)

    def on_event(self, event):
        if not event.detail1:
            return
        if event.type.endswith("focused"):
            self.focus = event.source
        elif event.source.getRole() == self.atspi.ROLE_NOTIFICATION:
            self.heard.append(event.source.name)

    def wait_for(self, what, condition):
        end = time.monotonic() + LONG_WHILE
        while time.monotonic() < end:
            while self.events.iteration(False):
                pass
            if found := condition():
                return found
            time.sleep(0.02)
        self.fail(f"Waited in vain for {what}, and heard {self.heard}")

    def hear(self, pattern):
        """Gives all that was announced until the pattern, and forgets it."""
        self.wait_for(pattern, lambda: re.search(pattern, " ".join(self.heard)))
        said, self.heard = " ".join(self.heard), []
        return said

    def find(self, name, role):
        def fits(each):
            return (each.getRole() == role and each.name.startswith(name)
                    and each.getState().contains(self.atspi.STATE_SHOWING))
        desktop = self.atspi.Registry.getDesktop(0)
        return self.wait_for(name, lambda: self.atspi.findDescendant(desktop, fits))

    def press(self, button):
        actions = button.queryAction()
        names = [actions.getName(index) for index in range(actions.nActions)]
        actions.doAction(names.index("Press"))

    def test_a_whole_game_from_the_gallery_to_the_result(self):
        self.press(self.find("Four in a row", self.atspi.ROLE_PUSH_BUTTON))
        self.hear("Your turn.*Drop a disc")
        board = self.find("Board", self.atspi.ROLE_PANEL)
        columns = list(board)
        self.assertEqual([column.name for column in columns],
                         [f"column {number}, room for 6" for number in range(1, 8)])
        lefts = [each.queryComponent().getExtents(self.atspi.DESKTOP_COORDS).x for each in columns]
        self.assertEqual(lefts, sorted(set(lefts)))

        discs = {number: [] for number in range(1, 8)}
        said = ""
        while not re.search("wins?:|draw:", said):
            number = next(number for number in discs if len(discs[number]) < 6)
            self.press(columns[number - 1])
            said = self.hear("Your turn|wins?:|draw:")
            self.assertIn(f"You: {number}.", said)
            self.assertEqual(self.focus, columns[number - 1])
            # The board that it reads is the one that the announced moves make.
            for mover, played in re.findall(r"(You|Computer): (\d)", said):
                discs[int(played)].append("X" if mover == "You" else "O")
            self.assertEqual(list(board), columns)
            for column, stack in zip(columns, discs.values()):
                self.assertEqual(column.name.partition("bottom: ")[2], ", ".join(stack))
        self.assertGreaterEqual(sum(map(len, discs.values())), 7)
        self.find("You", self.atspi.ROLE_LABEL)

        self.press(self.find("Play again", self.atspi.ROLE_PUSH_BUTTON))
        self.hear("Your turn")
        self.assertNotIn("full", columns[0].name)


if __name__ == "__main__":
    if sys.argv[1] != "--inside":
        sys.exit(run_in_private_desktop(os.path.abspath(sys.argv[1])))
    unittest.main(argv=sys.argv[:1], warnings="ignore")  # They are all pyatspi's own.
