"""Installs a build, moves it, and uses what was installed. Usage: install_test.py CMAKE BUILD"""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CMAKE, BUILD = sys.argv[1:3]


def run(*words):
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        first = Path(scratch.name, "first")
        run(CMAKE, "--install", BUILD, "--component", "programs", "--prefix", first)
        cls.prefix = first.rename(first.with_name("moved here"))
        cls.cli = cls.prefix / "bin/parlour-cli"
        cls.games = {game["id"]: game for game in json.loads(run(cls.cli, "list", "--json"))}
        cls.commands = re.findall(r"^  (\w+) ", run(cls.cli, "--help"), re.MULTILINE)

    def flags(self, program, *command):
        help_text = run(self.prefix / "bin" / program, *command, "--help")
        return set(re.findall(r"^  (?:-\w, ?)?(--[\w-]+)", help_text, re.MULTILINE))

    def page(self, program):
        return (self.prefix / f"share/man/man6/{program}.6").read_text().replace("\\-", "-")

    def completions(self, line):
        return set(run(self.prefix / "share/parlour/complete", *line.split(" ")).split())

    def test_every_game_runs(self):
        said = run(Path(__file__).with_name("every-game"), self.prefix / "bin",
                   "go", "tanks", "snake")
        self.assertIn(f"{len(self.games)} games played", said)

    def test_the_manual_has_every_flag_command_and_game(self):
        def listed(text):
            return set(re.findall(r"^\\fB(?:-\w, )?(--[\w-]+)", text, re.MULTILINE))

        self.assertEqual(listed(self.page("parlour")), self.flags("parlour"))
        for game in self.games:
            self.assertIn(f"\n.B {game}\n", self.page("parlour"))
        sections = self.page("parlour-cli").split(".SS parlour-cli ")[1:]
        self.assertEqual([section.split()[0] for section in sections], self.commands)
        for command, section in zip(self.commands, sections):
            self.assertEqual(listed(section) | {"--help"}, self.flags("parlour-cli", command))

    def test_commands_and_flags_complete(self):
        self.assertIn("match", self.commands)
        self.assertEqual(self.completions("parlour-cli "), set(self.commands))
        self.assertEqual(self.completions("parlour -"), self.flags("parlour"))
        for command in self.commands:
            self.assertEqual(self.completions(f"parlour-cli {command} -"),
                             self.flags("parlour-cli", command))

    def test_games_presets_and_options_complete(self):
        self.assertEqual(self.completions("parlour "), {*self.games, ":files"})
        for name in ("go", "tanks", "minesweeper"):
            game = self.games[name]
            self.assertEqual(self.completions(f"parlour {name} --preset "), set(game["presets"]))
            self.assertEqual(self.completions(f"parlour-cli show --seed 1 {name} --set "),
                             {f"{option}=" for option in game["options"]})

    def test_values_complete(self):
        for line, expected in {
            "parlour go --set scoring=": "scoring=area scoring=territory",
            "parlour go --set size=": "",
            "parlour tanks --set=terrain=": "--set=terrain=flat --set=terrain=hills "
                                            "--set=terrain=mountains",
            "parlour --theme ": "light dark",
            "parlour --language ": "en fr hu pl ru",
            "parlour go ": "",
            "parlour-cli puzzle --answer go": "go gomoku",
            "parlour-cli match go --seat ": "random 1 2 3 4 5 6",
            "parlour-cli engine go --protocol ": "gtp gomocup parlour",
            "parlour-cli match go --out ": ":folders",
            "parlour-cli convert a.sgf ": ":files",
            "parlour-cli frobnicate --set ": "",
        }.items():
            with self.subTest(line):
                self.assertEqual(self.completions(line), set(expected.split()))


unittest.main(argv=sys.argv[:1])
