"""The classes, concepts and enumerations of a folder of C++ that clang-format has laid out."""
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

NOT_CODE = re.compile(r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""")
DEFINITION = re.compile(r"^(?P<indent> *)(?P<kind>class|struct|enum class) (?P<name>\w+)"
                        r"(?P<bases>[^;{()]*)\{", re.MULTILINE)
CONCEPT = re.compile(r"^concept (\w+) =([\s\S]*?;)\n\n", re.MULTILINE)


@dataclass(frozen=True)
class Declaration:
    name: str
    kind: str
    body: str
    scopes: frozenset[str] = frozenset()
    bases: str = ""


def braced(text: str, start: int) -> str:
    """From the brace at `start` to its partner."""
    depth = 0
    for brace in re.compile("[{}]").finditer(text, start):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return text[start:brace.end()]
    return text[start:]


def outermost(body: str) -> str:
    """Without what lies in further braces or in parentheses: the bodies and the parameters."""
    kept, depth = [], 0
    pointers_unwrapped = re.sub(r"\(\*(\w+)\)\(", r"\1(", body)
    for part in re.split(r"([{}()])", pointers_unwrapped):
        depth += (part in ("{", "(")) - (part in ("}", ")"))
        kept.append(part if depth == 1 else " ")
    return "".join(kept)


class Declarations:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.by_name: dict[str, list[Declaration]] = defaultdict(list)
        self.aliases: set[str] = set()
        for file in folder.rglob("*"):
            if file.suffix in (".h", ".cpp"):
                self.read(file)

    def read(self, file: Path) -> None:
        text = NOT_CODE.sub("", file.read_text(encoding="utf-8"))
        path = file.relative_to(self.folder).as_posix()
        self.by_name[path].append(Declaration(path, "module", text))
        self.aliases.update(re.findall(r"\busing (\w+) =", text))
        for name, body in CONCEPT.findall(text):
            self.by_name[name].append(Declaration(name, "concept", body))
        namespaces = re.findall(r"\w+", " ".join(re.findall(r"(?m)^namespace (.*)\{", text)))
        outer = ""
        for found in DEFINITION.finditer(text):
            outer = outer if found["indent"] else found["name"]
            self.by_name[found["name"]].append(Declaration(
                found["name"], "enumeration" if found["kind"] == "enum class" else "class",
                braced(text, found.end("bases")), frozenset([*namespaces, outer]), found["bases"]))

    def find(self, name: str, stereotype: str | None = None) -> list[Declaration]:
        """`name` may start with a namespace or an outer class."""
        *scopes, own = name.split("::")
        kind = "class" if stereotype in (None, "interface") else stereotype
        return [each for each in self.by_name.get(own, [])
                if each.kind == kind and each.scopes.issuperset(scopes)]

    def is_type(self, name: str) -> bool:
        return name in self.by_name or name in self.aliases

    def has(self, owner: Declaration, member: str) -> bool:
        if owner.kind == "concept":
            refined = (each for name in re.findall(r"(\w+)<", owner.body)
                       for each in self.find(name, "concept"))
            return f".{member}(" in owner.body or any(self.has(each, member) for each in refined)
        body = owner.body if owner.kind == "module" else outermost(owner.body)
        return re.search(rf"(?<![\w:.]){member}\b(?!::)", body) is not None

    def derives(self, derived: Declaration, base: Declaration) -> bool:
        """Whether a class satisfies a concept is left to the compiler."""
        if base.kind == "concept":
            return derived.kind == "class" or f"{base.name}<" in derived.body
        return base.name in re.findall(r"\w+", derived.bases)
