"""A whole list against a board, as the page and the command line report it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from crossword.core.letters import entry_of, upper
from crossword.search.adjacent import search_adjacent
from crossword.search.scoring import points
from crossword.search.straight import search_straight

if TYPE_CHECKING:
    from collections.abc import Sequence

    from crossword.core.grid import Grid
    from crossword.core.steps import Steps

ADJACENT, DIAGONAL, STRAIGHT = "adjacent", "diagonal", "straight"
_WORDS_A_STEP = 5_000


@dataclass(frozen=True)
class Survey:
    found: dict[str, list[tuple[int, int]]]  # in the list's order and spelling
    absent: list[str]
    score: int


def survey(board: Grid, words: Sequence[str], mode: str, min_length: int) -> Steps[Survey]:
    """A phrase is sought without its spaces and punctuation. Short words are left out."""
    spellings: dict[str, str] = {}
    for start in range(0, len(words), _WORDS_A_STEP):
        for word in words[start : start + _WORDS_A_STEP]:
            entry = upper(word) if word.isalpha() else entry_of(word)
            if len(entry) >= max(1, min_length):
                spellings.setdefault(entry, word)
        yield 0.0
    if mode == STRAIGHT:
        paths = yield from search_straight(board, list(spellings))
    else:
        paths = yield from search_adjacent(board, list(spellings), diagonal=mode == DIAGONAL)
    return Survey(
        {spellings[entry]: path for entry, path in paths.items()},
        [word for entry, word in spellings.items() if entry not in paths],
        sum(map(points, paths)),
    )
