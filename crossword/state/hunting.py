"""The rules of a word hunt."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.core.letters import entry_of
from crossword.search.adjacent import find_paths
from crossword.search.scoring import points

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from crossword.core.games import Hunt


def spelled(hunt: Hunt, path: Sequence[int]) -> str:
    width = len(hunt.rows[0])
    return "".join(hunt.rows[cell // width][cell % width] for cell in path)


def path_of(hunt: Hunt, word: str) -> list[int]:
    """A path that spells the word, or [] if the board has none."""
    path = find_paths(hunt.rows, [word], diagonal=hunt.diagonal).get(word, [])
    return [row * len(hunt.rows[0]) + col for row, col in path]


def extend(hunt: Hunt, path: list[int], cell: int) -> list[int] | None:
    """The path after touching `cell`: longer, or cut back to it. None if it is out of reach."""
    if cell in path:
        return path[: path.index(cell) + 1]
    if not path:
        return [cell]
    width = len(hunt.rows[0])
    rows, cols = abs(cell // width - path[-1] // width), abs(cell % width - path[-1] % width)
    return path + [cell] if (max(rows, cols) if hunt.diagonal else rows + cols) == 1 else None


def objection(hunt: Hunt, found: Sequence[str], text: str) -> str:
    """Why the word does not count, or "" if it does."""
    word = entry_of(text)
    if len(word) < hunt.min_length:
        return f"Too short: words need {hunt.min_length} letters."
    if word in found:
        return f"{word} is already found."
    if not path_of(hunt, word):
        return f"{word} is not on the board."
    if word not in hunt.common and word not in hunt.bonus:
        return f"{word} is not in the word list."
    return ""


def score(words: Iterable[str]) -> int:
    return sum(points(word) for word in words)


def missed(words: Iterable[str], found: Sequence[str]) -> list[str]:
    """Longest first."""
    return sorted((word for word in words if word not in found), key=lambda w: (-len(w), w))
