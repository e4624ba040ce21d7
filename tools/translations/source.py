"""A text to translate, and what a translation of it must keep."""
import re
from dataclasses import dataclass, field

# say("Play##a button that replays the game"): what follows tells senses apart, and is never shown.
SENSE_MARK = "##"


class Fault(Exception):
    """Something for the tool's user to put right."""


@dataclass
class Source:
    text: str
    file: str
    plural: str = ""
    notes: list[str] = field(default_factory=list)


def slots(text: str) -> set[str]:
    return set(re.findall(r"\{\d\}", text))


def has_mnemonic(text: str) -> bool:
    return re.search(r"&\w", text) is not None


def form_fault(source: Source, form: str, is_for_one: bool) -> str:
    """What is wrong with one form, or "". A form that is for a count of one may leave it out."""
    needed = slots(source.text) | slots(source.plural)
    allowed = needed | {"{0}"} if source.plural else needed
    if is_for_one:
        needed = slots(source.text) - {"{0}"}
    if not form.strip():
        return "it is empty"
    if not needed <= slots(form) <= allowed:
        return f"its placeholders should be {' '.join(sorted(needed)) or 'none'}"
    if SENSE_MARK in form:
        return f"{SENSE_MARK} and what follows it are not for translating"
    if has_mnemonic(form) != has_mnemonic(source.text):
        return "it should have an & before a letter exactly when the English does"
    if form.count("**") % 2 or (source.file.endswith(".md") and "|" in form):
        return "it would break the Markdown"
    return ""
