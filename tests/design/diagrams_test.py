"""The diagrams of docs/design agree with the code, and their pictures with their sources."""
import shutil
import tempfile
import unittest
from pathlib import Path

from declarations import Declarations
from diagram_check import faults_of_names, faults_of_pictures

TOP = Path(__file__).resolve().parents[2]
DIAGRAMS = TOP / "docs/design/diagrams"
CODE = Declarations(TOP / "src")


class Diagrams(unittest.TestCase):
    maxDiff = None

    def test_everything_named_exists(self):
        sources = sorted(DIAGRAMS.glob("*.puml"))
        self.assertTrue(sources)
        self.assertEqual([f"{source.name}:{fault}" for source in sources
                          for fault in faults_of_names(source.read_text(encoding="utf-8"), CODE)],
                         [])

    def test_each_picture_is_of_its_source(self):
        self.assertEqual(list(faults_of_pictures(DIAGRAMS)), [])

    def test_each_picture_is_on_a_page(self):
        pages = "".join(page.read_text(encoding="utf-8") for page in DIAGRAMS.parent.glob("*.md"))
        self.assertEqual([picture.name for picture in DIAGRAMS.glob("*.svg")
                          if f"(diagrams/{picture.name})" not in pages], [])


class TheCheck(unittest.TestCase):
    def test_catches_each_kind_of_wrong_name(self):
        for source, fault in {
            "class Desk": "there is no class Desk",
            "participant Desk": "there is no class Desk",
            "class QWidget": "there is no class QWidget",  # It is only declared ahead.
            'class "net::Table" as Table': "there is no class net::Table",
            "interface Table <<concept>>": "there is no concept Table",
            'class "store/no.h" as No <<module>>': "there is no module store/no.h",
            "package attic {": "there is no folder attic",
            "class Table {\n+ take_tea()": "Table has no member take_tea",
            "class Table {\n+ seat": "Table has no member seat",  # It is only a parameter.
            "class Table {\n+ record() : Diary": "there is no type Diary",
            "interface Rules <<concept>> {\nscores()": "Rules has no member scores",
            "enum Pace <<enumeration>> {\nturns, slow": "Pace has no member slow",
            "class Table\nTable --> Record": "Record is not declared in the diagram",
            "class Table\nclass Record\nRecord <|-- Table": "Table does not derive from Record",
            "participant Table\nTable -> Table : fold()": "neither end has a member fold",
            "note over Table : Table::fold() ends it.": "Table has no member fold",
            "... It asks the Umpire ...": "there is no type Umpire",
            "entity Table": "this check cannot read the line",
        }.items():
            with self.subTest(source):
                self.assertEqual(list(faults_of_names(source, CODE)),
                                 [f"{len(source.splitlines())}: {fault}"])

    def test_catches_each_kind_of_stale_picture(self):
        def add_a_line(file):
            file.write_bytes(file.read_bytes() + b"\n")

        for name, change, fault in [("table.puml", add_a_line, "table.svg is not of table.puml"),
                                    ("style.iuml", add_a_line, "table.svg is not of table.puml"),
                                    ("table.svg", Path.unlink, "table.svg is not of table.puml"),
                                    ("table.puml", Path.unlink, "table has no source")]:
            with self.subTest(name), tempfile.TemporaryDirectory() as scratch:
                folder = shutil.copytree(DIAGRAMS, Path(scratch, "diagrams"))
                change(folder / name)
                self.assertIn(fault, "\n".join(faults_of_pictures(folder)))


if __name__ == "__main__":
    unittest.main()
