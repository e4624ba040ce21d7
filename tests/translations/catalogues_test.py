"""tools/translations/catalogues.py, run on a small project of its own."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOL = Path(__file__).resolve().parents[2] / "tools/translations/catalogues.py"
CODE = r"""
// say("in a comment")
auto a = say("one " "\"line\"\n{0}", 1'000, ',');
auto b = say(x ? "left" : "right");
//: Of a minefield.
auto c = say_count(f(1, 2), "a mine", "{0} mines");
"""
HELP = "# Title\n\n- An item\n\n```picture\nmoves: a1\ncaption: Look.\n```\n| Key | F2 |\n| --- |\n"


class Catalogues(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.root / "translations").mkdir()
        self.put("src/core/a.cpp", CODE)
        self.put("src/cli/b.cpp", 'say("for the terminal");')
        self.put("src/games/g/help.md", HELP)
        self.put("src/games/g/lesson.txt", "step: Begin\naccept: a1\n")

    def put(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def tool(self, *words):
        return subprocess.run([sys.executable, "-B", TOOL, "--root", self.root, *words],
                              capture_output=True, text=True, check=False)

    def todo(self):
        lines = self.tool("--todo", "ru").stdout.splitlines()
        return {line.split("\t")[1]: line.split("\t") for line in lines if line[0] != "#"}

    def merge(self, forms_by_text):
        todo = self.todo()
        self.put("lines", "".join(f"{todo[text][0]}\t{forms}\n"
                                  for text, forms in forms_by_text.items()))
        return self.tool("--merge", "ru", self.root / "lines")

    def translate_all(self):
        done = {text: text + " <я>" for text in self.todo()} | {"a mine": "{0} а\t{0} б\t{0} в"}
        self.assertEqual(self.merge(done).returncode, 0)

    def assert_fails(self, result, cause):
        self.assertEqual(result.returncode, 1)
        self.assertIn(cause, result.stderr)

    def test_finds_every_text_and_no_other(self):
        todo = self.todo()
        self.assertEqual(list(todo), ['one "line"\\n{0}', "left", "right", "a mine", "Title",
                                      "An item", "Look.", "Key", "Begin"])
        self.assertEqual(todo["a mine"][2:], ["PLURAL {0} mines", "NOTE Of a minefield."])

    def test_an_example_game_is_left_out(self):
        self.put("src/games/e/view.cpp", 'say("of an example");')
        self.put("src/games/catalog.def", "PARLOUR_GAME(g, board)\nPARLOUR_GAME(e, board)\n")
        self.assertIn("of an example", self.todo())
        self.put("src/games/catalog.def", "PARLOUR_GAME(g, board)\nPARLOUR_GAME(e, example)\n")
        self.assertNotIn("of an example", self.todo())
        self.assertIn("Begin", self.todo())

    def test_check_passes_only_while_all_is_translated(self):
        self.tool("--update")
        self.assert_fails(self.tool("--check", "ru"), "'left': it is not translated")
        self.translate_all()
        self.assertEqual(self.tool("--check", "ru").returncode, 0)
        self.put("src/games/g/lesson.txt", "step: Start\n")
        self.assert_fails(self.tool("--check", "ru"), "'Start': it is not translated")
        self.assert_fails(self.tool("--check", "ru"), "'Begin': it is no longer in the source")
        self.tool("--update")
        self.assertEqual(list(self.todo()), ["Start"])

    def test_refuses_wrong_forms_and_placeholders(self):
        self.assert_fails(self.merge({"a mine": "{0} а\t{0} б"}), "has 2 forms, and needs 3")
        # The first Russian form is for 21 too.
        self.assert_fails(self.merge({"a mine": "а\t{0} б\t{0} в"}), "placeholders should be {0}")
        self.assert_fails(self.merge({"left": "{1}", "right": "право"}), "should be none")
        self.assertNotIn("right", self.todo())

    def test_refuses_a_pattern_that_it_cannot_see(self):
        for code, cause in [("say(pattern);", "is no literal"), ('tr("Play");', "in place of tr")]:
            self.put("src/core/a.cpp", code)
            self.assert_fails(self.tool("--check"), cause)


if __name__ == "__main__":
    unittest.main()
