"""A stand-in for frozen dataclasses, which MicroPython lacks."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Self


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
