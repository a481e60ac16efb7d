"""Checks the manual's relative links, with their anchors as GitHub makes them.

Every page under docs/ must also be reachable from README.md, and a page that a source file names
must exist. Addresses with a scheme are not followed.

Usage: check_links.py ROOT [SOURCE...]
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

FENCED_BLOCK = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
CODE_SPAN = re.compile(r"`[^`]*`")
HEADING = re.compile(r"^#+ +(.*)$", re.MULTILINE)
LINK_TARGET = re.compile(r"\]\(([^)\s]*)[^)]*\)")
NAMED_PAGE = re.compile(r"\bdocs/[\w/-]+\.md(?:#[\w-]+)?")


def without(pattern: re.Pattern[str], text: str) -> str:
    """Keeps the line breaks of what it removes, so that line numbers hold."""
    return pattern.sub(lambda found: "\n" * found[0].count("\n"), text)


def prose_of(page: Path) -> str:
    return without(FENCED_BLOCK, page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for heading in HEADING.findall(prose_of(page)):
        words = LINK_TARGET.sub("", heading).strip().lower()
        anchor = re.sub(r"[^\w -]", "", words).replace(" ", "-")
        yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
        seen[anchor] += 1


def line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1


def links_of(page: Path) -> Iterator[tuple[int, Path, str]]:
    """Gives the line, the file and the anchor of each relative link."""
    for found in LINK_TARGET.finditer(without(CODE_SPAN, prose_of(page))):
        address = urlsplit(found[1])
        if not address.scheme:
            target = page.parent / unquote(address.path) if address.path else page
            yield line_of(found), target, unquote(address.fragment)


def faults_of_link(place: str, target: Path, anchor: str) -> Iterator[str]:
    if not target.exists():
        yield f"{place}: there is no {target}"
    elif anchor and (target.suffix != ".md" or anchor not in anchors_of(target)):
        yield f"{place}: {target} has no heading #{anchor}"


def reachable_from(start: Path) -> set[Path]:
    reached: set[Path] = set()
    waiting = [start]
    while waiting:
        page = waiting.pop().resolve()
        if page not in reached and page.suffix == ".md" and page.is_file():
            reached.add(page)
            waiting += (target for _, target, _ in links_of(page))
    return reached


def faults_of(root: Path, sources: list[Path]) -> Iterator[str]:
    readme = root / "README.md"
    reached = reachable_from(readme)
    for page in [readme, *sorted((root / "docs").rglob("*.md"))]:
        if page.resolve() not in reached:
            yield f"{page}: no links lead here from {readme}"
        for line, target, anchor in links_of(page):
            yield from faults_of_link(f"{page}:{line}", target, anchor)
    for source in sources:
        for found in NAMED_PAGE.finditer(source.read_text(encoding="utf-8", errors="replace")):
            name, _, anchor = found[0].partition("#")
            yield from faults_of_link(f"{source}:{line_of(found)}", root / name, anchor)


def main(arguments: list[str]) -> int:
    if not arguments:
        print(__doc__, file=sys.stderr)
        return 2
    faults = list(faults_of(Path(arguments[0]), [Path(name) for name in arguments[1:]]))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
