"""Every link, picture and anchor in the Markdown files resolves, and the README leads to all."""
import re
import tempfile
import unittest
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

TOP = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^```.*?^```$|<!--.*?-->", re.M | re.S)
CODE = re.compile(r"^ {4}(?![-*] ).*|`[^`\n]*`", re.M)
LINK = re.compile(r"\]\(([^)\s]*)[^)]*\)|\b(?:src|href)=\"([^\"]*)\"|^\[[^]]+\]: +(\S+)", re.M)
MENTION = re.compile(r"\bdocs/[\w/-]+\.md\b")


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    """As git hosts make them: a heading that comes again gets -1, -2 and so on."""
    seen = Counter()
    for heading in re.findall(r"^#+ +(.*?) *$", prose(page), re.M):
        words = re.sub(r"\]\([^)]*\)", "", heading).lower()
        name = re.sub(r"[^\w -]", "", words).replace(" ", "-")
        yield f"{name}-{seen[name]}" if seen[name] else name
        seen[name] += 1


def links(page):
    """Each relative link as it is written, the file that it means, and its anchor."""
    for found in LINK.findall(CODE.sub("", prose(page))):
        link = "".join(found)
        if not re.match(r"[a-z]+:", link):
            path, _, anchor = unquote(link).partition("#")
            yield link, (page.parent / path).resolve() if path else page, anchor


def project_files(top):
    for entry in sorted(top.iterdir()):
        if entry.name != "build" and not entry.name.startswith("."):
            paths = [entry, *sorted(entry.rglob("*"))]
            yield from (path for path in paths if path.is_file() and path.suffix != ".pyc")


def broken_links(top):
    return [f"{page.relative_to(top)}: {link}"
            for page in project_files(top) if page.suffix == ".md"
            for link, file, anchor in links(page)
            if not (file.exists() and file.is_relative_to(top))
            or anchor and file.suffix == ".md" and anchor not in anchors(file)]


def orphans(top):
    """The pages and pictures of docs/ that no chain of links from the README reaches."""
    reached, waiting = set(), [top / "README.md"]
    while waiting:
        file = waiting.pop()
        if file not in reached and file.suffix == ".md" and file.exists():
            waiting += [target for _, target, _ in links(file)]
        reached.add(file)
    return [str(file.relative_to(top)) for file in sorted((top / "docs").rglob("*"))
            if file.suffix in (".md", ".png", ".svg") and file not in reached]


def stale_mentions(top):
    """Comments and scripts name pages by their path from the top."""
    return [f"{file.relative_to(top)}: {page}"
            for file in project_files(top) if file != Path(__file__).resolve()
            for page in MENTION.findall(file.read_bytes().decode("latin-1"))
            if not (top / page).exists()]


class Manual(unittest.TestCase):
    maxDiff = None

    def test_every_link_resolves(self):
        self.assertEqual(broken_links(TOP), [])

    def test_the_readme_leads_to_every_page_and_picture(self):
        self.assertEqual(orphans(TOP), [])

    def test_every_page_that_code_names_exists(self):
        self.assertEqual(stale_mentions(TOP), [])

    def test_each_kind_of_fault_is_found(self):
        files = {
            "README.md": "[ok](docs/a.md#the-solve-command-1) [ok](https://example.org/x.md)\n"
                         "[bad](docs/a.md#gone) ![bad](gone.png) [bad](#in-code) [bad](..)\n"
                         "`[code](x.md)`\n\n    [code](x.md)\n\n```\n# In code\n[code](x)\n```\n",
            "docs/a.md": "# The `solve` command\n## The `solve` command?\n"
                         '[<img src="b.svg">](../README.md) <img src="gone.svg">\n',
            "docs/b.svg": "",
            "docs/c.png": "",
            "docs/island.md": "[ok](island.md)",
            "src/a.h": "// See docs/a.md and docs/moved.md.",
        }
        with tempfile.TemporaryDirectory() as folder:
            top = Path(folder).resolve()
            for name, text in files.items():
                (top / name).parent.mkdir(exist_ok=True)
                (top / name).write_text(text)
            self.assertEqual(broken_links(top),
                             ["README.md: docs/a.md#gone", "README.md: gone.png",
                              "README.md: #in-code", "README.md: ..", "docs/a.md: gone.svg"])
            self.assertEqual(orphans(top), ["docs/c.png", "docs/island.md"])
            self.assertEqual(stale_mentions(top), ["src/a.h: docs/moved.md"])


if __name__ == "__main__":
    unittest.main()
