"""The model-written files in data/.

A line `[heading]` starts a section, white space parts its items, `_` parts the words of an item,
and a line that starts with `#` is a comment.
"""

from pathlib import Path

DATA = Path(__file__).parent / "data"


def read_sections(text: str) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    items: list[str] = []
    for line in text.splitlines():
        if line.startswith("["):
            items = sections.setdefault(line.strip("[]"), [])
        elif not line.startswith("#"):
            items.extend(item.replace("_", " ") for item in line.split())
    return sections


def read_notes(name: str) -> dict[str, list[str]]:
    return read_sections((DATA / f"{name}.txt").read_text(encoding="utf-8"))


def read_scores(name: str) -> dict[str, int]:
    """The items that are under a heading which is a score."""
    sections = read_notes(name).items()
    return {item: int(score) for score, items in sections if score.isdigit() for item in items}
