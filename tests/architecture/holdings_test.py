"""The view holds no game data."""
import copy
import tempfile
import unittest
from pathlib import Path

from declarations import Declarations
from holdings import GAME_DATA, Holdings

CODE = Declarations(Path(__file__).resolve().parents[2] / "src")


def faults_with(source):
    """Those of the class Probe, if `source` were a file of the window."""
    code = copy.deepcopy(CODE)
    with tempfile.TemporaryDirectory() as folder:
        code.folder = Path(folder)
        file = code.folder / "probe.h"
        file.write_text(f"namespace parlour::desktop {{\n{source}\n}}\n", encoding="utf-8")
        code.read(file)
    return [fault for fault in Holdings(code).faults() if fault.startswith("Probe:")]


def probe(members, base="QWidget"):
    return f"class Probe : public {base} {{\n    Q_OBJECT\nprivate:\n    {members}\n}};"


class Widgets(unittest.TestCase):
    def test_hold_no_game_data(self):
        self.assertEqual(Holdings(CODE).faults(), [])

    def test_are_found_and_so_is_the_game_data(self):
        names = {widget.name for widget in Holdings(CODE).widgets()}
        self.assertLessEqual({"MainWindow", "LessonPage", "StudyBoard", "JoinDialog"}, names)
        self.assertNotIn("StudyPresenter", names)
        self.assertEqual([name for name in GAME_DATA if not CODE.find(name)], [])


class TheCheck(unittest.TestCase):
    def test_catches_each_way_of_holding(self):
        members = ["Record game_", "const History& history_", "Standing* now_",
                   "std::unique_ptr<Table> table_", "std::map<int, Replay> replays_",
                   "coach::Editor editor_", "std::optional<coach::Puzzle> puzzle_",
                   "std::unique_ptr<net::Client> client_", "Bundle bundle_", "Shelf shelf_"]
        source = "struct Bundle { Record game; };\nusing Shelf = std::vector<Record>;\n"
        self.assertEqual(faults_with(source + probe(";\n".join(members) + ";")),
                         [f"Probe: {member}" for member in members])

    def test_is_not_misled_by_functions_and_initial_values(self):
        members = "void f() { g(); }\nRecord a_{};\nRecord b_ = make(1);"
        self.assertEqual(faults_with(probe(members)), ["Probe: Record a_", "Probe: Record b_"])

    def test_knows_a_widget_by_any_ancestor(self):
        for base in ("QDialog", "Page", "ExercisePage"):
            self.assertEqual(faults_with(probe("Record game_;", base)), ["Probe: Record game_"])

    def test_allows_snapshots_presenters_and_passing_on(self):
        self.assertEqual(faults_with(probe("Record game_;", "QObject")), [])
        self.assertEqual(faults_with(probe(
            "Observation seen_; StudyPresenter study_; Record record() const;\n"
            "void open(Record game) { Replay replay(game); }\n"
            "std::function<void(Record)> listener_;  // Record game_;")), [])


if __name__ == "__main__":
    unittest.main()
