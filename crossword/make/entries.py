"""Turning a teacher's list into the entries that a grid can hold."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from crossword.core.errors import PuzzleError
from crossword.core.letters import entry_of
from crossword.core.limits import MAX_PUZZLE_WORDS


def screen(words: Sequence[str], side: int) -> tuple[dict[str, int], dict[int, str]]:
    """Each usable entry with its place in `words`, and the reason against each other place."""
    if not words:
        raise PuzzleError("The list has no words. Give at least one.")
    if len(words) > MAX_PUZZLE_WORDS:
        raise PuzzleError(
            f"The list has {len(words):,} words, but a puzzle holds at most {MAX_PUZZLE_WORDS}. "
            "Split it into several puzzles."
        )
    entries: dict[str, int] = {}
    reasons = {}
    for number, word in enumerate(words):
        entry = entry_of(unicodedata.normalize("NFC", word))
        if len(entry) < 2:
            reasons[number] = "It has fewer than two letters."
        elif len(entry) > side:
            reasons[number] = f"It has {len(entry)} letters, but a row holds only {side}."
        elif entry in entries:
            reasons[number] = f"It repeats {words[entries[entry]]}."
        else:
            entries[entry] = number
    return entries, reasons
