"""Which keys a puzzle needs on the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

_LAYOUTS = (
    ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"),
    ("ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"),
    ("ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"),
)
_DIGITS = "0123456789"
_LONGEST_ROW = 12
_MOST_EXTRA = 24  # more would crowd out the grid; the device's own keyboard has the rest


def key_rows(answers: Iterable[str]) -> list[str]:
    """The layout that covers most of the answers, under rows for the letters that it lacks."""
    used = set("".join(answers))
    if not used.isdisjoint(_DIGITS):
        used.update(_DIGITS)  # a lone key would give an answer away
    layout = max(_LAYOUTS, key=lambda rows: len(used.intersection("".join(rows))))
    extra = "".join(sorted(used.difference("".join(layout)))[:_MOST_EXTRA])
    rows = [extra[start : start + _LONGEST_ROW] for start in range(0, len(extra), _LONGEST_ROW)]
    return rows + list(layout)
