"""The terminal and the window behind one interface: play a move, read the news, and quit."""

import contextlib
import os
import re
import subprocess
import tempfile

from home import LONG_WHILE, wait_for


class Terminal:
    folder = "terminal"

    def __init__(self, home, position, resumes=False):
        self.output = tempfile.TemporaryFile(dir=home.folder)
        self.read = 0
        words = [] if resumes else position
        self.process = home.start("parlour-cli", ["play", *words], stdin=subprocess.PIPE,
                                  stdout=self.output, stderr=subprocess.STDOUT)
        self.wait(0)
        if resumes:
            self.type(position[0])
            if self.text().endswith("[Y/n] "):
                self.type("y")

    def text(self):
        return os.pread(self.output.fileno(), 1 << 20, 0).decode()

    def wait(self, since):
        wait_for("a prompt", lambda: self.process.poll() is not None
                 or self.text()[since:].endswith(("> ", "): ", "quit: ", "[Y/n] ")))

    def type(self, line):
        since = len(self.text())
        self.process.stdin.write(line + "\n")
        self.process.stdin.flush()
        self.wait(since)

    def play(self, *moves):
        for move in moves:
            self.type(move)
            assert re.search(rf"^(Player \d|You): {move}$", self.text(), re.MULTILINE), self.text()

    def news(self):
        """The lines since the last call."""
        text = self.text()
        lines, self.read = text[self.read:].splitlines(), len(text)
        return [line for line in lines if re.match("Warning: |Note: ", line)]

    def quit(self):
        self.process.stdin.close()
        assert self.process.wait(LONG_WHILE) == 0

    def close(self):
        self.process.kill()
        self.process.wait()
        self.output.close()
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.close()


class Window:
    """As a screen reader would use it."""

    folder = "autosave"

    def __init__(self, home, position, resumes=False):
        import pyatspi  # Only now, since it connects to the session bus as it is imported.
        self.atspi = pyatspi
        self.process = home.start("parlour", [] if resumes else position,
                                  {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"})
        self.app = self.wait_for("the program", lambda: next(
            (app for app in pyatspi.Registry.getDesktop(0)
             if app and app.get_process_id() == self.process.pid), None))
        self.dismiss = self.find("Dismiss")
        self.board = self.find("Board")
        if resumes and not self.shows(self.board):
            self.press(self.find(position[0].capitalize(), pyatspi.ROLE_PUSH_BUTTON))
        self.wait_for("the board", lambda: self.shows(self.board))

    def wait_for(self, what, condition):
        from gi.repository import GLib

        def look():
            while GLib.MainContext.default().iteration(False):
                pass
            return condition()
        return wait_for(what, look, pause=0.03)

    def find(self, name, role=None, within=None):
        def search(node):
            for child in node:
                if re.match(rf"{name}\b", child.name) and role in (None, child.getRole()):
                    return child
                # The menus are many, and each look is a trip over the bus.
                if child.getRole() != self.atspi.ROLE_MENU_BAR and (found := search(child)):
                    return found
            return None
        return self.wait_for(name, lambda: search(within or self.app))

    def shows(self, node):
        node.clearCache()
        return node.getState().contains(self.atspi.STATE_SHOWING)

    def press(self, node):
        actions = node.queryAction()
        names = [actions.getName(index) for index in range(actions.nActions)]
        actions.doAction(names.index("Press") if "Press" in names else 0)

    def choose(self, *path):
        node = next(part for part in self.app[0] if part.getRole() == self.atspi.ROLE_MENU_BAR)
        for name in path:
            node = self.find(name, within=node)
        self.press(node)

    def play(self, *moves):
        for move in moves:
            cell = self.find(move, within=self.board)
            before = cell.name
            self.press(cell)
            self.wait_for(move, lambda: cell.clearCache() or cell.name != before)

    def news(self):
        """The lines of the banner, which is then dismissed."""
        if not self.shows(self.dismiss):
            return []
        label = self.dismiss.parent[0]
        label.clearCache()
        lines = label.name.splitlines()
        self.press(self.dismiss)
        self.wait_for("the banner to go", lambda: not self.shows(self.dismiss))
        return lines

    def quit(self):
        from gi.repository import GLib
        with contextlib.suppress(GLib.Error):  # It may be gone before it answers.
            self.choose("Game", "Quit")
        assert self.process.wait(LONG_WHILE) == 0

    def close(self):
        self.process.kill()
        self.process.wait()
