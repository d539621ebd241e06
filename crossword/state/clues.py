"""How clues are named and read out, and which other clues they point to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.core.letters import upper
from crossword.core.markup import escape, plain
from crossword.core.puzzle import ACROSS, DOWN

if TYPE_CHECKING:
    from collections.abc import Sequence

    from crossword.core.puzzle import Clue, Puzzle

_SHORT_DIRECTIONS = {"a": ACROSS, "ac": ACROSS, "d": DOWN, "dn": DOWN}
_JOINING_WORDS = ("and", "or")


def heading(direction: str) -> str:
    return upper(direction[:1]) + direction[1:]


def clue_name(clue: Clue) -> str:
    return f"{clue.label} {heading(clue.direction)}".strip()


def full_text(clue: Clue) -> str:
    """The clue's markup, with its enumeration."""
    return f"{clue.text} ({escape(clue.enumeration)})" if clue.enumeration else clue.text


def by_direction(clues: Sequence[Clue]) -> list[tuple[str, list[int]]]:
    """Each direction with the indexes of its clues."""
    groups: list[tuple[str, list[int]]] = [(ACROSS, []), (DOWN, [])]
    numbers = dict(groups)
    for number, clue in enumerate(clues):
        if clue.direction not in numbers:
            numbers[clue.direction] = []
            groups.append((clue.direction, numbers[clue.direction]))
        numbers[clue.direction].append(number)
    return [group for group in groups if group[1]]


def word_bank(puzzle: Puzzle) -> list[str]:
    return sorted(puzzle.entry(clue.cells) for clue in puzzle.clues if clue.cells)


def spoken(clue: Clue, cell: int) -> str:
    """What a screen reader says on entering a slot."""
    count = len(clue.cells)
    text = plain(full_text(clue)) or "No clue"
    return (
        f"{clue_name(clue)}: {text}. {count} letters. "
        f"Letter {clue.cells.index(cell) + 1} of {count}."
    )


def references(clue: Clue, clues: Sequence[Clue]) -> list[int]:
    """The indexes of the clues that it names: "17-Across", "3-, 5- and 8-Down", "See 12"."""
    has_number = any(digit in clue.text for digit in "0123456789")
    named = _named(plain(clue.text)) if has_number else None
    if not named:
        return []
    return [
        number
        for number, other in enumerate(clues)
        if other is not clue
        and any(
            (label, other.direction) in named or (label, "") in named
            for label in _words(other.label)
        )
    ]


def _named(text: str) -> set[tuple[str, str]]:
    named: set[tuple[str, str]] = set()
    labels: list[str] = []
    after_see = False
    # "3D" is far more often a kind of film than a clue.
    for word in _words(text.replace("3D", "").lower()) + [""]:
        if word.isdigit():
            labels.append(word)
        elif word not in _JOINING_WORDS:
            direction = word if word in (ACROSS, DOWN) else ""
            if direction or after_see:
                named.update((label, direction) for label in labels)
            labels, after_see = [], word == "see"
    return named


def _words(text: str) -> list[str]:
    """Words and numbers, with "17a" and "3dn" spelled out as "17 across" and "3 down"."""
    if text.isdigit():
        return [text]
    words = []
    for word in "".join(c if c.isalpha() or c.isdigit() else " " for c in text).split():
        ending = word.lstrip("0123456789")
        if ending != word and ending in _SHORT_DIRECTIONS:
            words += [word[: -len(ending)], _SHORT_DIRECTIONS[ending]]
        else:
            words.append(word)
    return words
