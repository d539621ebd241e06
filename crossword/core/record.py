"""A stand-in for frozen dataclasses, which MicroPython lacks."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Self, TypeVar

    Item = TypeVar("Item")

_FEW_CHANGES = 25


class Record:
    """A value that is never changed. Each attribute is an argument of `__init__`."""

    def replace(self, **changes: object) -> Self:
        fields = dict(self.__dict__)
        fields.update(changes)
        return type(self)(**fields)

    def __eq__(self, other: object) -> bool:
        if other is self:
            return True
        return type(other) is type(self) and dict(self.__dict__) == dict(other.__dict__)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.__dict__.items())
        return f"{type(self).__name__}({fields})"


def with_items(items: tuple[Item, ...], changes: Mapping[int, Item]) -> tuple[Item, ...]:
    """A copy of `items` with new values at some indexes."""
    if len(changes) > _FEW_CHANGES:
        return tuple([changes.get(index, item) for index, item in enumerate(items)])
    # MicroPython slices a tuple 25 times faster than it makes one from a list.
    for index, item in changes.items():
        items = items[:index] + (item,) + items[index + 1 :]
    return items
