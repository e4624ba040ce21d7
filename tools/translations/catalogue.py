"""A language's Qt Linguist file."""
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from source import Source, form_fault

Translations = dict[str, list[str]]


@dataclass(frozen=True)
class Language:
    code: str
    forms: tuple[str, ...]  # The counts that each plural form is for, in Qt's order.

    def fault(self, source: Source, forms: list[str]) -> str:
        """What is wrong with a translation, or ""."""
        if not forms:
            return "it is not translated"
        counts = self.forms if source.plural else ("",)
        if len(forms) != len(counts):
            return f"it has {len(forms)} forms, and needs {len(counts)}"
        faults = (form_fault(source, form, count in ("1", "0 1"))
                  for form, count in zip(forms, counts))
        return next((fault for fault in faults if fault), "")


LANGUAGES = {language.code: language for language in (
    Language("fr", ("0 1", "2 3 4")),
    Language("hu", ("any",)),
    Language("pl", ("1", "2 3 4 22", "0 5 12 21")),
    Language("ru", ("1 21", "2 3 4 22", "0 5 11 12")),
)}


def read(path: Path) -> Translations:
    """Every entry's forms by its source. An unfinished one has none."""
    entries: Translations = {}
    for message in ElementTree.parse(path).iter("message") if path.exists() else ():
        translation = message.find("translation")
        forms = []
        if translation is not None and "type" not in translation.attrib:
            forms = [form.text or "" for form in list(translation) or [translation]]
        entries[message.findtext("source", "")] = forms
    return entries


def message_lines(source: Source, forms: list[str], language: Language) -> list[str]:
    notes = source.notes + ([f"Plural: {source.plural}"] if source.plural else [])
    body = "".join(map(escape, forms))
    if source.plural:
        body = "".join(f"<numerusform>{escape(form)}</numerusform>"
                       for form in forms or [""] * len(language.forms))
    state = "" if forms else ' type="unfinished"'
    return ['<message numerus="yes">' if source.plural else "<message>",
            f'  <location filename="../{source.file}"/>',
            f"  <source>{escape(source.text)}</source>",
            *([f"  <extracomment>{escape('; '.join(notes))}</extracomment>"] if notes else []),
            f"  <translation{state}>{body}</translation>",
            "</message>"]


def write(path: Path, language: Language, sources: list[Source], known: Translations) -> None:
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>",
             "<!-- Model-translated. See docs/languages.md. -->",
             f'<TS version="2.1" language="{language.code}" sourcelanguage="en">',
             "<context>", "<name>Parlour</name>"]
    for source in sources:
        lines += message_lines(source, known.get(source.text, []), language)
    path.write_text("\n".join([*lines, "</context>", "</TS>", ""]), encoding="utf-8")
