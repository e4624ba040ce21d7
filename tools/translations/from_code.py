"""The patterns in C++: those of say(), say_count(), and any say_of_...() that hands them on."""
import ast
import re
from collections.abc import Iterator

from source import Fault, Source

TOKEN = re.compile(r"""//[^\n]* | /\*.*?\*/ | R"(\w*)\(.*?\)\1" | "(?:\\.|[^"\\\n])*"
                       | \d[\w']* | '(?:\\.|[^'\\\n])+' | \w+ | :: | \S""", re.S | re.X)
NOTE = "//:"  # As in Qt, this starts a comment for the translators of the next pattern.
HANDED_ON = (["pattern"], ["one"], ["many"])

Tokens = list[str]


def arguments(tokens: Tokens, opening: int) -> list[Tokens]:
    found: list[Tokens] = [[]]
    depth = 0
    for at in range(opening + 1, len(tokens)):
        token = tokens[at]
        depth += (token in ("(", "{", "[")) - (token in (")", "}", "]"))
        if depth < 0:
            break
        if token == "," and depth == 0:
            found.append([])
        elif not token.startswith(("//", "/*")):
            found[-1].append(token)
    return found


def literals(tokens: Tokens) -> list[str]:
    """The values of a literal, or of a ?: between literals. Anything else has none."""
    if "?" in tokens and ":" in tokens:
        colon = tokens.index(":")
        first, rest = literals(tokens[tokens.index("?") + 1:colon]), literals(tokens[colon + 1:])
        return first + rest if first and rest else []
    if tokens and all(token.startswith('"') for token in tokens):
        return ["".join(ast.literal_eval(token) for token in tokens)]
    return []


def patterns(name: str, given: list[Tokens]) -> list[tuple[str, str]]:
    """Each pattern of a call, with its plural if it counts."""
    values = [literals(argument) for argument in given] + [[], []]
    first = {"say": 0, "say_count": 1}.get(name)
    if first is None:
        first = next((at for at, value in enumerate(values) if value), 0)
    if name == "say" or (name != "say_count" and not values[first + 1]):
        return [(text, "") for text in values[first]]
    ones, manys = values[first:first + 2]
    return list(zip(ones, manys)) if len(ones) == len(manys) else []


def from_code(code: str, file: str) -> Iterator[Source]:
    tokens = [match[0] for match in TOKEN.finditer(code)]
    notes: list[str] = []
    may_hand_on = False
    for at, token in enumerate(tokens[:-1]):
        if token.startswith(NOTE):
            notes.append(token.removeprefix(NOTE).strip())
        if tokens[at + 1] != "(" or not re.fullmatch(r"tr|say(_count|_of_\w+)?", token):
            continue
        if token == "tr":
            raise Fault(f"{file}: use translated(say()) in place of tr()")
        given = arguments(tokens, at + 1)
        if any(argument[:3] == ["const", "char", "*"] for argument in given):
            may_hand_on = True
            continue
        found = patterns(token, given)
        if not found and not (may_hand_on and any(part in HANDED_ON for part in given)):
            call = ", ".join("".join(argument) for argument in given)
            raise Fault(f"{file}: the pattern of {token}({call}) is no literal")
        for text, plural in found:
            yield Source(text, file, plural, [" ".join(notes)] if notes else [])
        notes = []
