"""CSV that is safe to open in a spreadsheet."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

_FORMULA_STARTS = "=+-@＝＋－＠"
# Spreadsheets in many countries split a line at these too, whatever the quotes say.
_FIELD_BREAKS = ";\t\r\n"


def write_csv(rows: Sequence[Sequence[object]]) -> str:
    """The rows as RFC 4180 text, with an apostrophe before whatever could start a formula.

    >>> write_csv([["=1+1", "a, b", -3]])
    '\\'=1+1,"a, b",-3\\r\\n'
    """
    return "".join([",".join([_field(value) for value in row]) + "\r\n" for row in rows])


def _field(value: object) -> str:
    if isinstance(value, (int, float)):
        return str(value)
    text = _defused("" if value is None else str(value))
    if any(mark in text for mark in ',"' + _FIELD_BREAKS):
        return '"' + text.replace('"', '""') + '"'
    return text


def _defused(text: str) -> str:
    characters, at_start = [], True
    for character in text:
        if at_start and character in _FORMULA_STARTS:
            characters.append("'")
        characters.append(character)
        at_start = character in _FIELD_BREAKS or (at_start and character in ' "\u00a0\ufeff')
    return "".join(characters)
