"""The texts in the games' help, lessons and puzzles, cut as src/coach cuts them."""
import re
from collections.abc import Iterator

from source import Source

SENTENCE_KEYS = {"caption", "step", "say", "task", "praise", "because", "otherwise", "end"}


def from_entries(text: str, file: str) -> Iterator[Source]:
    for line in text.splitlines():
        key, _, value = (part.strip() for part in line.partition(":"))
        if key in SENTENCE_KEYS:
            yield Source(value, file, notes=["a step's title"] if key == "step" else [])


def from_help(text: str, file: str) -> Iterator[Source]:
    """A paragraph, a heading or a list item is one line. A table is cut into its cells."""
    in_picture = False
    for line in text.splitlines():
        if line.startswith("```"):
            in_picture = not in_picture
        elif in_picture:
            yield from from_entries(line, file)
        else:
            is_row = line.startswith("|")
            parts = line.split("|") if is_row else [re.sub(r"^ *(#+|-|\d+\.) ", "", line)]
            for part in parts:
                # What has no word, such as a rule or F2, is the same in every language.
                if re.search("[a-z]", part):
                    yield Source(part.strip(), file, notes=["table cell"] if is_row else [])
