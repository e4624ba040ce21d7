#!/usr/bin/env python3
"""Keeps translations/parlour_*.ts in step with the source. See docs/languages.md."""
import argparse
import hashlib
import sys
from base64 import b32encode
from collections import Counter
from itertools import groupby
from pathlib import Path

import catalogue
from catalogue import LANGUAGES, Language
from extract import extract
from source import Fault, Source

MOST_FAULTS_SHOWN = 40


def by_id(sources: list[Source]) -> dict[str, Source]:
    """An id depends on the text alone. The few that would clash are longer."""
    hashes = [b32encode(hashlib.sha256(source.text.encode()).digest()).decode().lower()
              for source in sources]
    uses = Counter(digest[:5] for digest in hashes)
    return {digest[:5 if uses[digest[:5]] == 1 else 9]: source
            for digest, source in zip(hashes, sources)}


def one_line(text: str) -> str:
    return text.replace("\n", "\\n")


class Work:
    """One language's catalogue beside today's sources."""

    def __init__(self, root: Path, language: Language, sources: list[Source]) -> None:
        self.language = language
        self.sources = by_id(sources)
        self.path = root / "translations" / f"parlour_{language.code}.ts"
        self.known = catalogue.read(self.path)

    def fault(self, source: Source) -> str:
        return self.language.fault(source, self.known.get(source.text, []))

    def update(self) -> None:
        catalogue.write(self.path, self.language, list(self.sources.values()), self.known)

    def check(self) -> list[str]:
        stale = self.known.keys() - {source.text for source in self.sources.values()}
        faults = [(source.text, self.fault(source)) for source in self.sources.values()]
        faults += [(text, "it is no longer in the source") for text in sorted(stale)]
        return [f"{self.path.name}: {text!r}: {fault}" for text, fault in faults if fault]

    def show(self, under: str, done: bool) -> None:
        chosen = [(name, source) for name, source in self.sources.items()
                  if under in source.file and done != bool(self.fault(source))]
        for file, group in groupby(chosen, key=lambda pair: pair[1].file):
            print(f"# {file}")
            for name, source in group:
                fields = [name, source.text, source.plural and f"PLURAL {source.plural}",
                          *(f"NOTE {note}" for note in source.notes),
                          *(f"= {form}" for form in self.known.get(source.text, []))]
                print("\t".join(one_line(field) for field in fields if field))

    def merge(self, file: Path) -> list[str]:
        """Keeps the good lines, and tells what is wrong with the others."""
        faults = []
        for number, line in enumerate(file.read_text(encoding="utf-8-sig").splitlines(), 1):
            if not line.strip() or line.startswith("#"):
                continue
            name, *forms = line.rstrip("\t").replace("\\n", "\n").split("\t")
            source = self.sources.get(name)
            fault = self.language.fault(source, forms) if source else "no text has this id"
            if source and not fault:
                self.known[source.text] = forms
            else:
                faults.append(f"{file}:{number}: {name}: {fault}")
        self.update()
        left = sum(bool(self.fault(source)) for source in self.sources.values())
        print(f"{left} of {len(self.sources)} left to translate")
        return faults


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    verbs = parser.add_mutually_exclusive_group(required=True)
    for verb, does in {
        "--update": "add new texts as unfinished, and drop obsolete ones",
        "--check": "fail on anything missing, unfinished, stale or malformed",
        "--todo": "print what is left to translate, each text after its id",
        "--done": "print what is translated, to revise it",
        "--merge": "take FILE's lines of an id and its forms, between tabs; then update",
    }.items():
        verbs.add_argument(verb, dest="verb", action="store_const", const=verb, help=does)
    parser.add_argument("language", nargs="?", choices=LANGUAGES, help="all unless given")
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE")
    parser.add_argument("--under", default="", metavar="PATH", help="print only these files' texts")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[2],
                        help="the folder that holds src and translations")
    given = parser.parse_args()
    if (given.verb == "--merge") != (given.file is not None):
        parser.error("--merge takes a language and a file, and nothing else takes a file")
    return given


def run(given: argparse.Namespace) -> list[str]:
    sources = extract(given.root)
    faults = []
    for code in [given.language] if given.language else LANGUAGES:
        work = Work(given.root, LANGUAGES[code], sources)
        if given.verb == "--update":
            work.update()
        elif given.verb == "--check":
            faults += work.check()
        elif given.verb == "--merge":
            faults += work.merge(given.file)
        else:
            work.show(given.under, done=given.verb == "--done")
    return faults


def main() -> int:
    try:
        faults = run(read_arguments())
    except (Fault, OSError, SyntaxError, UnicodeError) as error:
        faults = [str(error)]
    for fault in faults[:MOST_FAULTS_SHOWN]:
        print(fault, file=sys.stderr)
    if len(faults) > MOST_FAULTS_SHOWN:
        print(f"and {len(faults) - MOST_FAULTS_SHOWN} more", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
