"""What a found word is worth."""

from __future__ import annotations

from crossword.core.letters import entry_of

_POINTS_BY_LENGTH = (0, 0, 0, 1, 1, 2, 3, 5, 11)


def points(word: str) -> int:
    """Boggle's points: 1 for three or four letters, then 2, 3, 5, and 11 from eight letters up.

    Letters count, not cells, so a Qu tile is two; spaces and punctuation are none.
    """
    return _POINTS_BY_LENGTH[min(len(entry_of(word)), len(_POINTS_BY_LENGTH) - 1)]
