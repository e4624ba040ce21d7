"""Which widgets have a data member that holds game data."""
import re
from collections.abc import Iterator

from declarations import Declaration, Declarations

# Whatever derives from one of these, or holds one, is game data too: a Table, a Guest, a Puzzle.
# An Observation is not, since it is a snapshot of what one viewer may know.
GAME_DATA = ("Record", "MoveTree", "History", "Standing", "State", "Replay", "AnyTable",
             "coach::Editor", "coach::Lesson", "coach::LessonAttempt", "coach::PuzzleAttempt",
             "coach::Review")
# The window's way to the stores. The games that wait in it to be filed are out of a widget's reach.
STORES = "UserData"
# Every other class of Qt's counts as a widget, so that a new kind cannot slip through.
PRESENTER_BASES = re.compile(r"QObject|QAbstract\w+Model")
NAME = re.compile(r"\w+(?:::\w+)*")


def data_members(body: str) -> Iterator[str]:
    """The type and name of each. A std::function is not one, since it only passes things on."""
    text, count = body[1:-1], 1
    while count:
        text, count = re.subn(r"\{[^{}]*\}|\([^(){}]*\)",
                              lambda inner: ";" if inner[0][0] == "{" else "@", text)
    text = re.sub(r"\b(public|protected|private|signals):|\bQ_OBJECT\b", "", text)
    for statement in text.split(";"):
        member = " ".join(statement.split("=")[0].split())
        if member and not re.search(r"@|\b(using|friend|class|struct|enum|operator)\b", member):
            yield member


class Holdings:
    def __init__(self, code: Declarations) -> None:
        self.code = code
        everything = [each for named in code.by_name.values() for each in named]
        self.classes = [each for each in everything if each.kind == "class"]
        self.aliases = [alias for each in everything if each.kind == "module"
                        for alias in re.findall(r"\busing (\w+) =([^;(]*);", each.body)]
        self.game_data = {each for name in GAME_DATA for each in code.find(name)}

    def named_in(self, text: str, owner: Declaration) -> Iterator[Declaration]:
        """The classes that `text` may mean where `owner` stands."""
        for name in NAME.findall(text):
            in_sight = owner.scopes.union(name.split("::"))
            yield from (each for each in self.code.find(name) if each.scopes <= in_sight)
            for alias, meaning in self.aliases:
                if alias == name.split("::")[-1]:
                    yield from self.named_in(re.sub(rf"\b{alias}\b", "", meaning), owner)

    def qt_bases(self, owner: Declaration) -> set[str]:
        bases = (each for each in self.named_in(owner.bases, owner) if each.name != owner.name)
        return set(re.findall(r"\bQ[A-Z]\w+", owner.bases)).union(*map(self.qt_bases, bases))

    def widgets(self) -> list[Declaration]:
        return [each for each in self.classes
                if not all(map(PRESENTER_BASES.fullmatch, self.qt_bases(each)))]

    def holds(self, text: str, owner: Declaration, seen: set[Declaration]) -> bool:
        """It looks into no presenter, which may hold game data, and no other widget."""
        for held in self.named_in(text, owner):
            if held in self.game_data:
                return True
            if held not in seen and held.name != STORES and not self.qt_bases(held):
                seen.add(held)
                if any(self.holds(part, held, seen) for part in self.parts_of(held)):
                    return True
        return False

    @staticmethod
    def parts_of(owner: Declaration) -> list[str]:
        return [owner.bases.strip(), *data_members(owner.body)]

    def faults(self) -> list[str]:
        return [f"{widget.name}: {part}" for widget in self.widgets()
                for part in self.parts_of(widget) if self.holds(part, widget, set())]
