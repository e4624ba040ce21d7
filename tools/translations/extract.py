"""Every text that can reach the window."""
import re
from collections.abc import Iterator
from pathlib import Path

from from_code import from_code
from from_prose import from_entries, from_help
from source import Fault, Source

# The terminal, and what Parlour says to other programs, stay in English.
LEFT_OUT = ("src/api/", "src/cli/", "src/engines/match/", "src/core/message.h",
            "src/desktop/arguments.cpp")
LEFT_OUT_ENDINGS = ("_server.cpp", "_commands.cpp", "/gtp_session.cpp")
READERS = {".h": from_code, ".cpp": from_code, ".md": from_help, ".txt": from_entries}


def place(file: Path) -> tuple[bool, tuple[str, ...], int, str]:
    """The app comes before the games, and a game's names before the prose that uses them."""
    rank = {"model.cpp": 0, "help.md": 2, "lesson.txt": 3, "puzzle.txt": 3}.get(file.name, 1)
    return file.parts[1] == "games", file.parent.parts, rank, file.name


def example_folders(root: Path) -> tuple[str, ...]:
    """The games that no user is offered stay in English too."""
    catalog = root / "src/games/catalog.def"
    lines = catalog.read_text(encoding="utf-8") if catalog.exists() else ""
    names = re.findall(r"^PARLOUR_GAME\((\w+), example\)", lines, re.MULTILINE)
    return tuple(f"src/games/{name}/" for name in names)


def all_uses(root: Path) -> Iterator[Source]:
    left_out = LEFT_OUT + example_folders(root)
    files = (path.relative_to(root) for path in (root / "src").rglob("*"))
    for file in sorted((file for file in files if file.suffix in READERS), key=place):
        name = file.as_posix()
        if not name.startswith(left_out) and not name.endswith(LEFT_OUT_ENDINGS):
            yield from READERS[file.suffix]((root / file).read_text(encoding="utf-8"), name)


def extract(root: Path) -> list[Source]:
    """Each text once, at its first use."""
    sources: dict[str, Source] = {}
    for use in all_uses(root):
        first = sources.setdefault(use.text, use)
        if first.plural != use.plural:
            raise Fault(f"{use.file}: {use.text!r} has another plural in {first.file}")
        if not use.file.endswith((".md", ".txt")):
            first.notes += [note for note in use.notes if note not in first.notes]
    return list(sources.values())
