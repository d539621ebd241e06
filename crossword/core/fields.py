"""Reading JSON that anyone may have written: every value is checked before it is used."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING, Any

from crossword.core.errors import PuzzleError

if TYPE_CHECKING:
    from typing import TypeAlias, TypeVar

    Json: TypeAlias = dict[str, Any]
    Value = TypeVar("Value")


def damaged(name: str) -> PuzzleError:
    return PuzzleError(f'The puzzle data is damaged: its "{name}" part cannot be read.')


def checked(value: object, kind: type[Value], name: str) -> Value:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise damaged(name)
    return value


def field(data: Json, name: str, default: Value) -> Value:
    """The named value, which must have the type of `default`."""
    return checked(data.get(name, default), type(default), name)


def items(data: Json, name: str, kind: type[Value]) -> list[Value]:
    """The named list, whose every item must be a `kind`."""
    return [checked(item, kind, name) for item in checked(data.get(name, []), list, name)]


def indexes(values: object, count: int, name: str) -> tuple[int, ...]:
    """A list of whole numbers below `count`."""
    numbers = tuple(checked(value, int, name) for value in checked(values, list, name))
    if not all(0 <= number < count for number in numbers):
        raise damaged(name)
    return numbers


def dumps(value: object) -> str:
    """Compact JSON with sorted outer keys, so that both interpreters write a document alike."""
    if isinstance(value, dict):
        return "{" + ",".join(f"{dumps(key)}:{dumps(value[key])}" for key in sorted(value)) + "}"
    if sys.implementation.name == "micropython":
        return json.dumps(value, separators=(",", ":"))
    # MicroPython would not join an escaped surrogate pair.
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def loads(text: str | bytes, what: str) -> Json:
    try:
        data = json.loads(text if isinstance(text, str) else text.decode())
    except (ValueError, RuntimeError):  # RuntimeError: nested too deeply
        data = None
    if not isinstance(data, dict):
        raise PuzzleError(f"{what} is damaged, and cannot be read.")
    return data
