"""Finds what the diagrams of docs/design name that src/ does not have, and stale pictures.

It reads only the part of PlantUML that the diagrams use, and calls any other line a fault, so that
no name goes unchecked.
"""
import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

from declarations import Declaration, Declarations

DRAWN_ONLY = ("actor", "usecase", "rectangle", "box")
NAMED = r'(?:"(?P<label>[^"]+)"(?: as (?P<alias>\w+))?|(?P<name>\w+)(?:<\w+>)?)'
ELEMENT = re.compile(r"(?P<kind>(?:abstract )?class|interface|enum|participant|package|actor"
                     rf"|usecase|rectangle|box) {NAMED}(?: <<(?P<stereotype>\w+)>>)?(?: [A-Z]+)?"
                     r"(?P<opens> \{)?")
LINK = re.compile(r'(?P<left>\w+)(?: "[^"]+")? (?P<arrow>[-.<>|*o]+(?:\[\w+\])?[-.<>|*o]*)'
                  r'(?: "[^"]+")? (?P<right>\w+)(?: : (?P<text>.+))?')
MEMBER = re.compile(r"(?:[-+#] )?(?:\{abstract\} )?(?P<names>\w+(?:, \w+)*)(?:\(.*\))?"
                    r"(?: : (?P<type>\w+))?")
PROSE = re.compile(r"(?:note over [\w, ]+ :|break|opt|\.\.\.) (?P<text>.+)")
LAYOUT = re.compile(r"|@(start|end)uml|!include style\.iuml|(skinparam|hide) .+|\}|end( box)?"
                    r"|(de)?activate \w+|left to right direction")
# In a sentence, a capital marks a type unless it begins the sentence.
TYPE_IN_PROSE = re.compile(r"(?<=[a-z,] )[A-Z]\w+|\b[A-Z][a-z]+[A-Z]\w+|^[A-Z]\w+$")


class Diagram:
    def __init__(self, code: Declarations) -> None:
        self.code = code
        # By the name that links use. What is not code, such as an actor, has no declaration.
        self.elements: dict[str, list[Declaration]] = {}
        self.open_class: str | None = None

    def faults_in(self, line: str) -> Iterator[str]:
        if line == "}":
            self.open_class = None
        elif self.open_class and (found := MEMBER.fullmatch(line)):
            yield from self.check_member(self.open_class, found)
        elif found := ELEMENT.fullmatch(line):
            yield from self.check_element(found)
        elif found := PROSE.fullmatch(line):
            yield from self.check_text(found["text"], [])
        elif found := LINK.fullmatch(line):
            yield from self.check_link(found)
        elif not LAYOUT.fullmatch(line):
            yield "this check cannot read the line"

    def check_element(self, found: re.Match[str]) -> Iterator[str]:
        kind, name = found["kind"], found["label"] or found["name"]
        key = found["alias"] or name
        self.elements[key] = []
        if kind == "package":
            if found["name"] and not (self.code.folder / name).is_dir():
                yield f"there is no folder {name}"
        elif kind not in DRAWN_ONLY and found["stereotype"] != "files":
            self.elements[key] = self.code.find(name, found["stereotype"])
            self.open_class = key if found["opens"] else None
            if not self.elements[key]:
                yield f"there is no {found['stereotype'] or 'class'} {name}"

    def check_member(self, key: str, found: re.Match[str]) -> Iterator[str]:
        for name in found["names"].split(", "):
            # Of several classes with one name, the same one must have all the members.
            if owners := [each for each in self.elements[key] if self.code.has(each, name)]:
                self.elements[key] = owners
            else:
                yield f"{key} has no member {name}"
        if found["type"] and not self.code.is_type(found["type"]):
            yield f"there is no type {found['type']}"

    def check_link(self, found: re.Match[str]) -> Iterator[str]:
        left, arrow, right = found.group("left", "arrow", "right")
        if missing := [end for end in (left, right) if end not in self.elements]:
            yield f"{missing[0]} is not declared in the diagram"
            return
        if "|" in arrow:
            base, derived = (left, right) if arrow.startswith("<|") else (right, left)
            if not any(self.code.derives(one, other) for one in self.elements[derived]
                       for other in self.elements[base]):
                yield f"{derived} does not derive from {base}"
        yield from self.check_text(found["text"] or "", self.elements[left] + self.elements[right])

    def check_text(self, text: str, ends: list[Declaration]) -> Iterator[str]:
        text = text.replace("\\n", " ")
        for owner, name in re.findall(r"(?:(\w+)::)?(\w+)\(", text):
            owners = self.code.find(owner) if owner else ends
            if not any(self.code.has(each, name) for each in owners):
                yield f"{owner or 'neither end'} has {'no' if owner else 'a'} member {name}"
        for name in TYPE_IN_PROSE.findall(text):
            if not self.code.is_type(name):
                yield f"there is no type {name}"


def faults_of_names(source: str, code: Declarations) -> Iterator[str]:
    diagram = Diagram(code)
    for number, line in enumerate(source.splitlines(), 1):
        yield from (f"{number}: {fault}" for fault in diagram.faults_in(line.strip()))


def faults_of_pictures(folder: Path) -> Iterator[str]:
    """tools/diagrams stamps each picture with the digest of what it was rendered from."""
    style = (folder / "style.iuml").read_bytes()
    for stem in sorted({file.stem for file in folder.iterdir() if file.suffix != ".iuml"}):
        source, picture = folder / f"{stem}.puml", folder / f"{stem}.svg"
        if not source.exists():
            yield f"{stem} has no source"
            continue
        stamp = f"source sha256 {hashlib.sha256(style + source.read_bytes()).hexdigest()}"
        if not picture.exists() or stamp not in picture.read_text(encoding="utf-8"):
            yield f"{picture.name} is not of {source.name} as it now is; run tools/diagrams"
